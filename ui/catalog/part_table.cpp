#include "ui/catalog/part_table.h"

#include "core/base/phrase.h"
#include "core/present/render.h"
#include "ui/theme/style.h"
#include "ui/widgets/page_pieces.h"

#include <QHeaderView>

namespace millrace {
namespace {

enum Column { NameColumn, KindColumn, MakerColumn, PriceColumn, BasisColumn, OwnColumn };

class PartRow : public QTreeWidgetItem {
public:
    void show(const Part& part, const CatalogContents& catalog) {
        const auto shown = part.price ? part.price : part.pricePerTb;
        const Source source = sourceOf(part.sources, part.price ? "price" : "price_per_tb");
        const bool edited = catalog.ownIds.contains(part.id);
        const Messages prices{part.price ? *part.price : Message(),
                              part.pricePerTb ? phrase("%1 a TB", *part.pricePerTb) : Message()};
        id = part.id;
        kind = part.kind;
        own = edited || findById(catalog.prices, part.id);
        // A year's rent sorts beside a purchase.
        amount_ = shown ? shown->once() + shown->recurring() * unit::year : Money(-1);
        setText(NameColumn, part.displayName());
        setToolTip(NameColumn, plainToolTip(part.displayName() + u'\n' + part.id));
        setText(KindColumn, labelOf(part.kind));
        setText(MakerColumn, part.vendor);
        setText(PriceColumn, shown ? render(joined(prices, " + "), {}) : PartTable::tr("unknown"));
        setTextAlignment(PriceColumn, Qt::AlignRight | Qt::AlignVCenter);
        setText(BasisColumn, !shown                           ? QString()
                             : source.grade == Grade::Entered ? PartTable::tr("yours")
                                                              : labelOf(source.grade));
        setText(OwnColumn, edited ? PartTable::tr("Part") : own ? PartTable::tr("Price") : QString());
    }

    bool operator<(const QTreeWidgetItem& other) const override {
        const int column = treeWidget()->sortColumn();
        return column == PriceColumn ? amount_ < static_cast<const PartRow&>(other).amount_
                                     : text(column).compare(other.text(column), Qt::CaseInsensitive) < 0;
    }

    QString id;
    Kind kind = Kind::Server;
    bool own = false;

private:
    Money amount_;
};

std::vector<PartRow*> rowsOf(const QTreeWidget& table) {
    std::vector<PartRow*> rows(static_cast<size_t>(table.topLevelItemCount()));
    std::ranges::generate(rows,
                          [&, index = 0]() mutable { return static_cast<PartRow*>(table.topLevelItem(index++)); });
    return rows;
}

} // namespace

PartTable::PartTable() {
    report::styleList(*this);
    setObjectName("parts");
    setAccessibleName(tr("Parts"));
    setHeaderLabels({tr("Name"), tr("Kind"), tr("Maker"), tr("Price"), tr("Basis"), tr("Yours")});
    setAllColumnsShowFocus(true);
    setSelectionMode(ExtendedSelection);
    setSortingEnabled(true);
    sortByColumn(NameColumn, Qt::AscendingOrder);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
    for (const auto& [column, width] :
         {std::pair(KindColumn, 112), {MakerColumn, 90}, {PriceColumn, 175}, {BasisColumn, 90}, {OwnColumn, 56}}) {
        setColumnWidth(column, width);
    }
}

// On a small screen the name needs the room more.
void PartTable::resizeEvent(QResizeEvent* event) {
    constexpr int leastForAll = 680;
    setColumnHidden(KindColumn, width() < leastForAll);
    setColumnHidden(MakerColumn, width() < leastForAll);
    QTreeWidget::resizeEvent(event);
}

void PartTable::present(const CatalogContents& catalog) {
    setSortingEnabled(false);
    std::map<QString, PartRow*> rows;
    for (PartRow* row : rowsOf(*this)) {
        if (findById(catalog.stock.parts, row->id)) {
            rows[row->id] = row;
        } else {
            delete row;
        }
    }
    for (const Part& part : catalog.stock.parts) {
        PartRow*& row = rows[part.id];
        if (!row) {
            addTopLevelItem(row = new PartRow);
        }
        row->show(part, catalog);
    }
    setSortingEnabled(true);
    narrowTo(filter_);
}

void PartTable::narrowTo(Filter filter) {
    filter_ = std::move(filter);
    for (PartRow* row : rowsOf(*this)) {
        const QString text =
            QStringList{row->id, row->text(NameColumn), row->text(KindColumn), row->text(MakerColumn)}.join(u' ');
        const bool shown = filter_.kind.value_or(row->kind) == row->kind && (row->own || !filter_.onlyOwn) &&
                           matchesSearch(text, filter_.words);
        row->setHidden(!shown);
        row->setSelected(shown && row->isSelected());
    }
    const std::vector<PartRow*> rows = rowsOf(*this);
    if (const auto first = std::ranges::find(rows, false, &PartRow::isHidden);
        !currentItem() || currentItem()->isHidden()) {
        setCurrentItem(first == rows.end() ? nullptr : *first);
    }
}

QStringList PartTable::selectedIds() const {
    QStringList ids;
    for (const PartRow* row : rowsOf(*this)) {
        if (row->isSelected() && !row->isHidden()) {
            ids << row->id;
        }
    }
    return ids;
}

void PartTable::select(const QString& id) {
    for (PartRow* row : rowsOf(*this)) {
        if (row->id == id) {
            setCurrentItem(row);
            scrollToItem(row);
        }
    }
}

} // namespace millrace
