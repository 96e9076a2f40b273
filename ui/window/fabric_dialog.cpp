#include "ui/window/fabric_dialog.h"

#include "core/base/phrase.h"
#include "core/design/part.h"
#include "core/design/records.h"
#include "core/edit/elements.h"
#include "ui/document/commands.h"
#include "ui/document/controls.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace millrace {
namespace {

class FabricDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(FabricDialog)

public:
    FabricDialog(Document& document, QWidget* parent) : QDialog(parent), document_(document) {
        const Design& design = document.design();
        hosts_ = hostsAmong(design, document.selection());
        if (hosts_.size() < 2) {
            hosts_ = hostsAmong(design, {});
        }
        const auto names = mapped<QStringList>(hosts_, [&](const QString& host) { return elementName(design, host); });
        setWindowTitle(tr("Build a leaf-spine fabric"));
        addSwitches();
        for (const double ratio : {1.0, 1.5, 2.0, 3.0, 4.0, 7.0}) {
            ratio_->addItem(ratio == 1 ? tr("1:1, non-blocking") : phrase("%1:1", ratio), ratio);
        }
        outcome_->setMinimumHeight(40);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        build_ = buttons->addButton(tr("Build"), QDialogButtonBox::AcceptRole);
        auto* form = new QFormLayout(this);
        form->setContentsMargins(18, 16, 18, 14);
        form->setVerticalSpacing(10);
        form->addRow(
            plainLabel(tr("For %1. Their present links are replaced; to keep some, select only the nodes to cable.")
                           .arg(names.size() > 8 || names.isEmpty() ? tr("%1 nodes").arg(names.size()) : listed(names)),
                       TextRole::Muted));
        form->addRow(tr("&Switch"), part_);
        form->addRow(tr("&Oversubscription, at most"), ratio_);
        form->addRow(outcome_);
        form->addRow(buttons);
        setMinimumWidth(520);
        for (QComboBox* box : {part_, ratio_}) {
            connect(box, &QComboBox::currentIndexChanged, this, [this] { preview(); });
        }
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(buttons, &QDialogButtonBox::accepted, this, [this] {
            if (const Outcome<> built = Commands(document_).buildFabric(order()); built) {
                accept();
            } else {
                outcome_->setText(asSentence(built.error()));
            }
        });
        preview();
    }

private:
    /// The design's own come first.
    void addSwitches() {
        for (const auto* parts : {&document_.design().parts, &document_.stock().parts}) {
            for (const Part& part : *parts) {
                if (part.kind == Kind::Switch && part.portCount && part.portSpeed && part_->findData(part.id) < 0) {
                    part_->addItem(phrase("%1 · %2 × %3", part.briefName(), *part.portCount,
                                          document_.worded(asLinkSpeed(*part.portSpeed))),
                                   part.id);
                }
            }
        }
    }

    LeafSpineOrder order() const { return {hosts_, part_->currentData().toString(), ratio_->currentData().toDouble()}; }

    void preview() {
        Design tried = document_.design();
        const Outcome<LeafSpine> built = buildLeafSpine(tried, document_.stock(), order());
        const auto quotesGone = std::ssize(document_.design().quotes) - std::ssize(tried.quotes);
        outcome_->setText(!built           ? asSentence(built.error())
                          : quotesGone > 0 ? tr("%1 A quote for the present cabling goes with it.").arg(built->summary)
                                           : built->summary);
        build_->setEnabled(built.has_value());
    }

    Document& document_;
    QStringList hosts_;
    QComboBox* part_ = named(new QComboBox, "switch");
    QComboBox* ratio_ = named(new QComboBox, "ratio");
    QLabel* outcome_ = named(plainLabel({}, TextRole::Strong), "outcome");
    QPushButton* build_ = nullptr;
};

} // namespace

void askForFabric(Document& document, QWidget* parent) {
    FabricDialog(document, parent).exec();
}

} // namespace millrace
