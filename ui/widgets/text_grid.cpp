#include "ui/widgets/text_grid.h"

#include "ui/widgets/marks.h"
#include "ui/widgets/page_pieces.h"

#include <QHeaderView>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QTextLayout>

namespace millrace {
namespace {

using namespace report;

constexpr int sidePadding = 8;
constexpr int padding = 5;
constexpr int headingSpace = 10;

/// Sets the entry within a width and returns its height. Without a painter it only measures.
int setEntry(QPainter* painter, const QPoint& corner, int width, const TextGrid::Entry& entry, bool heading,
             const Style& wording) {
    const Theme& theme = windowTheme();
    const Cell& cell = entry.cell;
    double y = padding + (heading ? headingSpace : 0);
    const auto set = [&](const Message& text, const QFont& font, const QColor& colour, int indent) {
        if (text.isEmpty()) {
            return;
        }
        QTextLayout layout(renderUnbroken(text, wording).replace('\n', QChar::LineSeparator), font);
        QTextOption option;
        option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        layout.setTextOption(option);
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
            line.setLineWidth(std::max(width - (2 * sidePadding) - indent, 20));
            line.setPosition({static_cast<double>(sidePadding + indent), y});
            y += line.height();
        }
        layout.endLayout();
        if (painter) {
            painter->setPen(colour);
            layout.draw(painter, corner);
        }
    };
    if (painter) {
        paintMark(*painter, corner + QPointF(sidePadding + 5, y + 8), cell.mark, theme);
    }
    set(cell.text, pageFont(13, heading || cell.strong ? QFont::DemiBold : QFont::Normal),
        heading ? theme.accent : colourOf(cell.mark, theme), cell.mark == Mark::None ? 0 : markWidth);
    set(entry.change, pageFont(12, QFont::Medium), entry.changeColour, 0);
    set(cell.note, pageFont(11), theme.muted, 0);
    return static_cast<int>(y) + padding + 1;
}

} // namespace

class TextGrid::Painter : public QStyledItemDelegate {
public:
    explicit Painter(TextGrid& grid) : QStyledItemDelegate(&grid), grid_(grid) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Line& line = grid_.lines_[static_cast<size_t>(index.row())];
        const QRect box = option.rect;
        painter->save();
        if (option.state.testFlag(QStyle::State_HasFocus) && !line.heading) {
            painter->fillRect(box, windowTheme().tint);
        }
        painter->fillRect(box.left(), box.bottom(), box.width(), 1, windowTheme().line);
        if (index.column() < std::ssize(line.entries)) {
            setEntry(painter, box.topLeft(), box.width(), line.entries[static_cast<size_t>(index.column())],
                     line.heading, grid_.wording_);
        }
        painter->restore();
    }

private:
    TextGrid& grid_;
};

TextGrid::TextGrid() {
    const Theme& theme = windowTheme();
    setItemDelegate(new Painter(*this));
    setFrameShape(QFrame::NoFrame);
    setShowGrid(false);
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    verticalScrollBar()->setSingleStep(20);
    verticalHeader()->hide();
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignBottom | Qt::Alignment(Qt::TextWordWrap));
    horizontalHeader()->setStyleSheet(
        QString("QHeaderView::section { background: %1; color: %2; border: none; border-bottom: 1px solid %3; "
                "padding: 4px 8px; font-size: 12px; font-weight: 600; }")
            .arg(theme.surface.name(), theme.text.name(), theme.border.name()));
}

TextGrid::Line TextGrid::lineOf(const std::vector<Cell>& cells) {
    return {mapped<std::vector<Entry>>(cells, [](const Cell& cell) { return Entry{cell}; })};
}

void TextGrid::present(std::vector<Column> columns, std::vector<Line> lines, const Style& wording) {
    wording_ = wording;
    const int position = verticalScrollBar()->value();
    clearSpans();
    setRowCount(0);
    columns_ = std::move(columns);
    lines_ = std::move(lines);
    setColumnCount(static_cast<int>(columns_.size()));
    setRowCount(static_cast<int>(lines_.size()));
    for (int column = 0; const Column& each : columns_) {
        auto* heading = new QTableWidgetItem(millrace::render(each.heading, wording_));
        heading->setToolTip(plainToolTip(millrace::render(each.heading, wording_)));
        setHorizontalHeaderItem(column++, heading);
    }
    for (int row = 0; const Line& line : lines_) {
        for (int column = 0; const Entry& entry : line.entries) {
            // The text is for screen readers; the delegate draws from the entry.
            auto* text = new QTableWidgetItem(
                millrace::render(joined({entry.cell.text, entry.change, entry.cell.note}, "\n"), wording_));
            text->setToolTip(plainToolTip(millrace::render(entry.toolTip, wording_)));
            setItem(row, column++, text);
        }
        if (line.entries.size() == 1) {
            setSpan(row, 0, 1, columnCount());
        }
        ++row;
    }
    fit();
    updateGeometries();
    verticalScrollBar()->setValue(position);
}

void TextGrid::resizeEvent(QResizeEvent* event) {
    QTableWidget::resizeEvent(event);
    if (viewport()->width() != fittedWidth_) {
        fit();
    }
}

void TextGrid::fit() {
    fittedWidth_ = viewport()->width();
    int headings = 0;
    for (int column = 0; const Column& each : columns_) {
        const int across = static_cast<int>(each.share * fittedWidth_);
        setColumnWidth(column++, across);
        headings = std::max(headings, QFontMetrics(pageFont(12, QFont::DemiBold))
                                          .boundingRect(0, 0, across - (2 * sidePadding) - 6, 0, Qt::TextWordWrap,
                                                        millrace::render(each.heading, wording_))
                                          .height());
    }
    constexpr int tallestHeading = 84;
    horizontalHeader()->setFixedHeight(std::min(headings, tallestHeading) + (2 * padding) + 2);
    for (int row = 0; const Line& line : lines_) {
        int tallest = 0;
        for (int column = 0; const Entry& entry : line.entries) {
            const int across = line.entries.size() == 1 ? horizontalHeader()->length() : columnWidth(column++);
            tallest = std::max(tallest, setEntry(nullptr, {}, across, entry, line.heading, wording_));
        }
        setRowHeight(row++, tallest);
    }
}

} // namespace millrace
