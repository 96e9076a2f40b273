#include "ui/advisor/cell_list.h"

#include "ui/theme/icons.h"
#include "ui/theme/paint.h"
#include "ui/widgets/marks.h"
#include "ui/widgets/page_pieces.h"

#include <QHeaderView>
#include <QStyledItemDelegate>
#include <QTextLayout>

namespace millrace {
namespace {

using namespace report;

constexpr int rowPitch = 44;
constexpr double lineHeight = 17;

/// What fits on a line, and the rest.
std::pair<QString, QString> broken(const QString& text, const QFont& font, double width) {
    QTextLayout layout(text, font);
    layout.beginLayout();
    QTextLine line = layout.createLine();
    line.setLineWidth(width);
    return {text.left(line.textLength()), text.mid(line.textLength())};
}

void paintCell(QPainter& painter, QRectF area, const Cell& cell, Qt::Alignment side, const CellList& list) {
    const Theme& theme = windowTheme();
    const QFont small = pageFont(12);
    QFont font = pageFont(13, cell.strong ? QFont::DemiBold : QFont::Normal);
    const double indent = cell.mark == Mark::None ? 0 : markWidth;
    QString first = list.worded(cell.text);
    QString second = list.worded(cell.note);
    const bool sentence = second.isEmpty() && widthOf(first, font) > area.width() - indent;
    if (sentence) {
        font = small;
        std::tie(first, second) = broken(first, font, area.width() - indent);
    }
    area.moveTop(area.center().y() - (second.isEmpty() ? lineHeight / 2 : lineHeight));
    area.setHeight(lineHeight);
    const double start = side == Qt::AlignRight ? area.right() - widthOf(first, font) - indent : area.left();
    paintMark(painter, {start + 5, area.center().y()}, cell.mark, theme);
    paintLine(painter, area.adjusted(indent, 0, 0, 0), first, font,
              cell.mark == Mark::Bad || sentence ? theme.text : colourOf(cell.mark, theme), side);
    paintLine(painter, area.translated(0, lineHeight).adjusted(sentence ? indent : 0, 0, 0, 0), second, small,
              sentence ? theme.text : theme.muted, side);
}

void paintGround(QPainter& painter, const QRect& area, bool selected) {
    const Theme& theme = windowTheme();
    painter.fillRect(area, selected ? theme.tint : theme.surface);
    painter.fillRect(area.left(), area.bottom(), area.width(), 1, blend(theme.line, theme.surface, 0.4F));
}

class CellDelegate : public QStyledItemDelegate {
public:
    explicit CellDelegate(CellList* list) : QStyledItemDelegate(list), list_(list) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return {1, rowPitch};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const auto column = static_cast<size_t>(index.column());
        Cell cell = list_->rowAt(index).cells[column];
        cell.strong = cell.strong && !index.parent().isValid();
        painter->save();
        paintGround(*painter, option.rect, option.state.testFlag(QStyle::State_Selected));
        QRectF area = option.rect.adjusted(column == 0 ? 2 : 6, 0, -10, 0);
        paintCell(*painter, area, cell, list_->table().columns[column].numeric ? Qt::AlignRight : Qt::AlignLeft,
                  *list_);
        if (const int folded = index.model()->rowCount(index); folded > 0 && column == 0) {
            area.adjust(widthOf(list_->worded(cell.text), pageFont(13, QFont::DemiBold)) + 8, 0, 0, -lineHeight);
            const QString more = CellList::tr("+%1 alike").arg(folded);
            if (widthOf(more, pageFont(11)) <= area.width()) {
                paintLine(*painter, area, more, pageFont(11), windowTheme().muted);
            }
        }
        painter->restore();
    }

private:
    const CellList* list_;
};

} // namespace

CellList::CellList() {
    styleList(*this);
    setRootIsDecorated(true);
    setIndentation(20);
    setExpandsOnDoubleClick(false);
    setItemDelegate(new CellDelegate(this));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    header()->setSectionsMovable(false);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(QHeaderView::Fixed);
    header()->setFixedHeight(26);
    header()->setStyleSheet("QHeaderView::section:first { padding-left: 22px; }");
}

void CellList::present(Table table, const Style& wording, const std::map<QString, QString>& leads) {
    wording_ = wording;
    clear();
    items_.clear();
    table_ = std::move(table);
    setColumnCount(static_cast<int>(table_.columns.size()));
    for (int index = 0; const Column& column : table_.columns) {
        headerItem()->setText(index, worded(column.heading));
        headerItem()->setTextAlignment(index++, (column.numeric ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
    }
    std::map<QString, QTreeWidgetItem*> byKey;
    for (const Row& row : table_.rows) {
        auto* item = new QTreeWidgetItem;
        item->setData(0, Qt::UserRole, static_cast<int>(items_.size()));
        for (int column = 0; const Cell& cell : row.cells) {
            item->setText(column, worded(cell.text));
            item->setToolTip(column++, plainToolTip(worded(joined({cell.text, cell.note}, "\n"))));
        }
        items_.push_back(byKey[row.elements.value(0)] = item);
    }
    for (size_t index = 0; index < items_.size(); ++index) {
        const auto lead = leads.find(table_.rows[index].elements.value(0));
        (lead == leads.end() ? invisibleRootItem() : byKey.at(lead->second))->addChild(items_[index]);
    }
    shareOutWidth();
}

const Row& CellList::rowAt(const QModelIndex& index) const {
    return table_.rows[index.siblingAtColumn(0).data(Qt::UserRole).toUInt()];
}

QString CellList::currentKey() const {
    return currentIndex().isValid() ? rowAt(currentIndex()).elements.value(0) : QString();
}

bool CellList::select(const QString& key) {
    for (size_t index = 0; index < items_.size(); ++index) {
        if (table_.rows[index].elements.contains(key)) {
            setCurrentItem(items_[index]);
            scrollToItem(items_[index]);
            return true;
        }
    }
    return false;
}

int CellList::fullHeight() const {
    return header()->height() + (topLevelItemCount() * rowPitch) + 2;
}

void CellList::resizeEvent(QResizeEvent* event) {
    QTreeWidget::resizeEvent(event);
    shareOutWidth();
}

void CellList::shareOutWidth() {
    // On a wide screen figures need no more room, and names can use it.
    constexpr int widestShared = 860;
    int rest = viewport()->width();
    for (int index = 1; index < std::ssize(table_.columns); ++index) {
        const Column& column = table_.columns[static_cast<size_t>(index)];
        const int whole =
            column.numeric || column.share < 0.25 ? std::min(viewport()->width(), widestShared) : viewport()->width();
        setColumnWidth(index, static_cast<int>(column.share * whole));
        rest -= columnWidth(index);
    }
    setColumnWidth(0, rest);
}

void CellList::drawBranches(QPainter* painter, const QRect& area, const QModelIndex& index) const {
    paintGround(*painter, area, selectionModel()->isSelected(index));
    if (model()->rowCount(index) > 0) {
        paintIcon(*painter, isExpanded(index) ? "open" : "closed", QRectF(area.right() - 15, area.top() + 7, 13, 13),
                  windowTheme().muted);
    }
}

} // namespace millrace
