#include "ui/advisor/allowed_parts.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QTreeWidget>

#include "core/design/site.h"
#include "ui/theme/style.h"

namespace millrace {
namespace {

constexpr Kind kindsOffered[] = {Kind::Appliance, Kind::Service, Kind::Server, Kind::Drive};

bool suits(const Part& part, const Site& site) {
    return std::ranges::count(kindsOffered, part.kind) > 0 && part.cloud == site.cloud && part.typical != true;
}

/// Returns the items of the parts, under one heading for each kind.
std::vector<QTreeWidgetItem*> fill(QTreeWidget& tree, const std::vector<Part>& parts, const QStringList& ticked) {
    std::map<Kind, QTreeWidgetItem*> groups;
    std::vector<QTreeWidgetItem*> items;
    items.reserve(parts.size());
    for (const Part& part : parts) {
        QTreeWidgetItem*& group = groups[part.kind];
        if (!group) {
            group = new QTreeWidgetItem(&tree, {labelOf(part.kind)});
            group->setFlags(group->flags() | Qt::ItemIsAutoTristate);
        }
        auto* item = new QTreeWidgetItem(group, {part.displayName()});
        item->setData(0, Qt::UserRole, part.id);
        item->setCheckState(0, ticked.contains(part.id) ? Qt::Checked : Qt::Unchecked);
        items.push_back(item);
    }
    tree.sortItems(0, Qt::AscendingOrder);
    tree.expandAll();
    return items;
}

} // namespace

AllowedParts::AllowedParts(const CatalogSnapshot& stock) : stock_(stock), button_(named(new QPushButton, "allow")) {
    QLabel* label = plainLabel(tr("Allowed parts"), TextRole::Muted);
    label->setFixedWidth(112);
    button_->setProperty("role", "picker");
    button_->setAccessibleName(label->text());
    button_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    addAll(rowIn(this, 6), {label, {onClick(button_, this, &AllowedParts::ask), 1}});
}

void AllowedParts::present(const Site& site, const std::vector<Part>& own) {
    allowed_ = site.allow;
    offered_.clear();
    for (const auto* parts : {&own, &stock_.parts}) {
        for (const Part& part : *parts) {
            if ((suits(part, site) || allowed_.contains(part.id)) && !findById(offered_, part.id)) {
                offered_.push_back({.id = part.id, .kind = part.kind, .name = part.name});
            }
        }
    }
    button_->setText(allowed_.isEmpty() ? tr("Any") : tr("%1 chosen").arg(allowed_.size()));
}

void AllowedParts::ask() {
    QDialog dialog(this);
    dialog.setWindowTitle(tr("Allowed parts"));
    resizeWithinScreen(dialog, {480, 560});
    auto* search = new QLineEdit;
    search->setPlaceholderText(tr("Search"));
    auto* tree = new QTreeWidget;
    tree->setHeaderHidden(true);
    const std::vector<QTreeWidgetItem*> items = fill(*tree, offered_, allowed_);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    const QPushButton* any = buttons->addButton(tr("Allow any"), QDialogButtonBox::ResetRole);
    const QString help = tr("Tick what the advisor may buy; with nothing ticked, it may buy anything. An "
                            "appliance brings its own drives, and a server needs a drive to be ticked too.");
    addAll(new QVBoxLayout(&dialog), {plainLabel(help, TextRole::Muted), search, {tree, 1}, buttons});

    connect(search, &QLineEdit::textChanged, &dialog, [&](const QString& text) {
        for (QTreeWidgetItem* item : items) {
            item->setHidden(!item->text(0).contains(text.trimmed(), Qt::CaseInsensitive));
            // A heading would tick what is hidden too.
            item->parent()->setFlags(item->parent()->flags().setFlag(Qt::ItemIsUserCheckable, text.isEmpty()));
        }
    });
    connect(any, &QPushButton::clicked, &dialog, [&] {
        for (QTreeWidgetItem* item : items) {
            item->setCheckState(0, Qt::Unchecked);
        }
        dialog.accept();
    });
    connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    if (dialog.exec() == QDialog::Accepted) {
        QStringList ids;
        for (const QTreeWidgetItem* item : items) {
            if (item->checkState(0) == Qt::Checked) {
                ids << item->data(0, Qt::UserRole).toString();
            }
        }
        emit chosen(ids);
    }
}

} // namespace millrace
