#include "ui/compare/roster_panel.h"

#include "ui/theme/icons.h"

#include <QCheckBox>
#include <QFileInfo>
#include <QMenu>
#include <QToolButton>

namespace millrace {
namespace {

/// A check box cannot wrap its text, so its name stands beside it and passes clicks on.
class BoxRow : public QWidget {
public:
    explicit BoxRow(QCheckBox* box) : box_(box) {}

protected:
    void mousePressEvent(QMouseEvent* /*event*/) override { box_->click(); }

private:
    QCheckBox* box_;
};

/// All that its row is made from.
auto rowContents(const Roster::Entry& entry) {
    return std::tuple(entry.key, entry.name, entry.path, entry.owner, entry.document != nullptr, entry.chosen);
}

} // namespace

RosterPanel::RosterPanel(Roster& roster) : roster_(roster), rows_(columnIn(new QWidget, 2)) {
    setObjectName("palette");
    setFixedWidth(250);
    QVBoxLayout* column = columnIn(this, 6, {14, 14, 10, 12});
    column->addWidget(plainLabel(tr("Designs"), TextRole::Heading));
    column->addWidget(plainLabel(tr("Tick two to six."), TextRole::Caption));
    QVBoxLayout* list = addScrollingColumn(*column, 0);
    list->addWidget(rows_->parentWidget());
    list->addStretch();
    QPushButton* add = named(plainButton(tr("Add saved designs…")), "addFiles");
    column->addWidget(onClick(add, this, &RosterPanel::filesWanted));
}

void RosterPanel::refresh() {
    const std::vector<Roster::Entry> before = std::exchange(listed_, roster_.entries());
    if (std::ranges::equal(before, listed_, {}, rowContents, rowContents)) {
        return;
    }
    const QWidget* focused = window()->focusWidget();
    const QVariant focusedKey = focused && isAncestorOf(focused) ? focused->property("key") : QVariant();
    QVBoxLayout& rows = refillColumn(*rows_);
    QWidget* refocused = nullptr;
    const bool full = roster_.chosen().size() >= mostCompared;
    QString heading;
    for (const Roster::Entry& entry : listed_) {
        if (const QString group = entry.document ? tr("Open") : tr("Saved"); group != heading) {
            heading = group;
            QLabel* label = plainLabel(group, TextRole::Strong);
            label->setContentsMargins(0, 8, 0, 2);
            rows.addWidget(label);
        }
        QWidget* row = rowFor(entry, full);
        rows.addWidget(row);
        if (focusedKey == entry.key) {
            refocused = row->findChild<QCheckBox*>();
        }
    }
    rows.parentWidget()->show();
    if (refocused) {
        refocused->setFocus();
    }
}

QWidget* RosterPanel::rowFor(const Roster::Entry& entry, bool full) {
    const QString key = entry.key;
    const bool alternative = !entry.owner.isEmpty();
    auto* box = new QCheckBox;
    box->setAccessibleName(entry.name);
    box->setProperty("key", key);
    box->setChecked(entry.chosen);
    box->setEnabled(entry.chosen || !full);
    connect(box, &QCheckBox::toggled, this, [this, key](bool wanted) { roster_.choose(key, wanted); });

    QVBoxLayout* names = columnIn(nullptr, 0);
    names->addWidget(plainLabel(entry.name, box->isEnabled() ? TextRole::Body : TextRole::Muted));
    if (alternative || !entry.path.isEmpty()) {
        names->addWidget(
            plainLabel(alternative ? tr("kept alternative") : QFileInfo(entry.path).fileName(), TextRole::Caption));
    }

    auto* more = new QToolButton;
    more->setIcon(quietIcon("open"));
    more->setToolTip(tr("More"));
    more->setAccessibleName(tr("More for %1").arg(entry.name));
    connect(more, &QToolButton::clicked, this, [this, more, key, alternative, open = entry.document != nullptr] {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        if (alternative || !open) {
            menu->addAction(tr("Open in a tab"), this, [this, key] { roster_.openInTab(key); });
        }
        menu->addAction(tr("Duplicate as variant"), this, [this, key] { roster_.duplicate(key); });
        if (alternative == open) {
            menu->addAction(alternative ? tr("Remove this alternative") : tr("Remove from the list"), this,
                            [this, key] { emit removalWanted(key); });
        }
        menu->popup(more->mapToGlobal(more->rect().bottomLeft()));
    });

    auto* row = new BoxRow(box);
    row->setToolTip(box->isEnabled() ? plainToolTip(entry.path) : tr("Six are ticked already."));
    addAll(rowIn(row, 4, {alternative ? 18 : 0, 3, 0, 3}),
           {{box, 0, Qt::AlignTop}, {names, 1}, {more, 0, Qt::AlignTop}});
    return row;
}

} // namespace millrace
