#include "ui/racks/rack_pane.h"

#include "core/base/phrase.h"
#include "core/design/fields.h"
#include "core/design/site.h"
#include "core/report/racks/netbox.h"
#include "core/report/racks/rack_table.h"
#include "ui/document/controls.h"
#include "ui/document/document.h"
#include "ui/racks/rack_view.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/page_pieces.h"

#include <QFileDialog>
#include <QLineEdit>

namespace millrace {
namespace {

QWidget* rackOffer(Document& document) {
    auto* offer = named(new QWidget, "rackOffer");
    auto* power = named(new QLineEdit, "rackPower");
    power->setPlaceholderText(RackPane::tr("such as 40 kW"));
    power->setAccessibleName(RackPane::tr("Power of a rack"));
    QLabel* error = plainLabel({}, TextRole::Error);
    QPushButton* plan = named(primaryButton(RackPane::tr("Plan the racks")), "planRacks");
    QVBoxLayout* column = columnIn(offer, 8, {20, 20, 20, 12});
    addAll(column,
           {plainLabel(RackPane::tr("Racks and cables"), TextRole::Heading),
            plainLabel(
                RackPane::tr("Every unit gets a place, and every cable its ports and length. The bill then has those "
                             "cables in place of a flat price."),
                TextRole::Muted),
            plainLabel(RackPane::tr("Power of a rack")),
            power,
            {plan, 0, Qt::AlignLeft},
            error});
    column->addStretch(1);
    const auto ask = [&document, power, error] {
        const QString typed = power->text().trimmed();
        const Outcome<> asked = document.edit(RackPane::tr("Plan the racks"), [&](Design& design) {
            const Outcome<> set =
                typed.isEmpty() ? Outcome<>() : findField<Site>("rack.power")->assign(*design.site, {typed});
            askForRacks(design);
            return set;
        });
        error->setText(asked ? QString() : asSentence(asked.error()));
    };
    onClick(plan, offer, ask);
    QObject::connect(power, &QLineEdit::returnPressed, offer, ask);
    return offer;
}

} // namespace

RackPane::RackPane(Document& document) {
    setMinimumWidth(200);
    QWidget* offer = rackOffer(document);
    auto* view = new RackView(document);
    QLabel* caption = named(oneLineLabel({}, TextRole::Caption), "rackCaption");
    caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    caption->setContentsMargins(12, 3, 6, 2);
    addAll(columnIn(this, 0), {{offer, 1}, caption, {view, 1}});
    const auto follow = [&document, offer, view, caption] {
        const RackPlan* plan = document.shown().racks.get();
        offer->setVisible(!plan);
        view->setVisible(plan);
        caption->setVisible(plan);
        if (plan) {
            const QString whole = document.worded(report::rackSentences(*plan));
            caption->setText(
                !plan->problems.empty()
                    ? document.worded(plan->problems.front().text)
                    : tr("%1, %2 new. Drag a unit to pin it; right-click to fail a rack.")
                          .arg(counted(std::ssize(plan->racks), QT_TR_NOOP("%1 rack"), QT_TR_NOOP("%1 racks")))
                          .arg(plan->newRacks()));
            caption->setToolTip(plainToolTip(caption->text() + u'\n' + whole));
        }
    };
    connect(&document, &Document::resultChanged, this, follow);
    follow();
}

void exportForNetbox(Document& document, QWidget* parent) {
    const QString folder = QFileDialog::getExistingDirectory(parent, RackPane::tr("Folder for NetBox's files"));
    document.currentResult();
    const Result& result = document.shown();
    if (folder.isEmpty() || !result.racks) {
        return;
    }
    if (const Outcome<> written = report::writeForNetbox(document.design(), result, *result.racks, folder)) {
        emit document.noticed(
            RackPane::tr("The files are in %1. Import them in the order of their numbers.").arg(folder));
    } else {
        FileDialogs(parent).complain(RackPane::tr("The files were not written."), written.error());
    }
}

} // namespace millrace
