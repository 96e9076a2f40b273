#include "ui/print/paths_picture.h"

#include "core/present/wording.h"
#include "ui/print/grid.h"
#include "ui/theme/paint.h"

namespace millrace::report {
namespace {

constexpr double rolePadding = 8;
constexpr double rowGap = 12;
constexpr double bareArrow = 22;
/// Of a box that stands in every row, against one that stands in one.
constexpr double narrowShare = 0.6;

Type labelType() {
    return paperType(10, printTheme.text);
}

/// Where each column stands. The gap before it is as wide as the words on its arrows.
std::vector<Span> columnsOf(const Paths& paths, double width, const Style& style) {
    const auto count = static_cast<size_t>(std::ranges::max(paths.boxes, {}, &Paths::Box::column).column) + 1;
    std::vector<double> gaps(count, 0);
    std::vector<double> shares(count, 1);
    for (const Paths::Arrow& arrow : paths.arrows) {
        double& gap = gaps[static_cast<size_t>(paths.boxes[arrow.to].column)];
        for (const QString& line : render(arrow.label, style).split('\n')) {
            gap = std::max({gap, bareArrow, labelType().widthOf(line) + (2 * rolePadding)});
        }
    }
    for (const Paths::Box& box : paths.boxes) {
        shares[static_cast<size_t>(box.column)] = box.rows > 1 ? narrowShare : 1;
    }
    double allShares = 0;
    for (size_t column = 0; column < count; ++column) {
        width -= gaps[column];
        allShares += shares[column];
    }
    std::vector<Span> columns(count);
    double left = 0;
    for (size_t column = 0; column < count; ++column) {
        columns[column].from = left + gaps[column];
        columns[column].to = left = columns[column].from + (width * shares[column] / allShares);
    }
    return columns;
}

struct SetBox {
    QRectF area;
    Strips words;
    Tone tone = Tone::Plain;
};

void paintSetBox(QPainter& painter, const SetBox& box) {
    const bool faint = box.tone == Tone::Faint;
    const bool strong = box.tone == Tone::Strong;
    paintBox(painter, box.area.adjusted(0.5, 0.5, -0.5, -0.5), 6, strong ? printTheme.tint : printTheme.panel,
             QPen(faint ? printTheme.border : printTheme.accentSoft, 1));
    painter.save();
    painter.translate(box.area.left() + rolePadding, box.area.center().y() - (heightOf(box.words) / 2));
    paintStrips(painter, box.words);
    painter.restore();
}

/// Its way's name stands above it, and its figures below.
void paintArrow(QPainter& painter, const QLineF& line, const QString& way, const QString& label) {
    painter.setPen(QPen(printTheme.accent, 1.5, Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(line.p1(), line.p2() - QPointF(6, 0));
    painter.setPen(Qt::NoPen);
    painter.setBrush(printTheme.accent);
    painter.drawPolygon(QPolygonF({line.p2(), line.p2() - QPointF(8, 4), line.p2() - QPointF(8, -4)}));
    if (label.isEmpty()) {
        return;
    }
    const Type type = labelType();
    QRectF words(line.x1() + rolePadding, line.y1() + 3, line.length(), type.leading);
    paperType(11, printTheme.accent, true).paint(painter, words.translated(0, -type.leading - 6), way);
    for (const QString& text : label.split('\n')) {
        type.paint(painter, words, text);
        words.translate(0, type.leading);
    }
}

} // namespace

Strip pathsStrip(const Paths& paths, double width, const Style& style) {
    const std::vector<Span> columns = columnsOf(paths, width, style);
    std::vector<SetBox> boxes;
    boxes.reserve(paths.boxes.size());
    double rowHeight = 64;
    bool flagged = std::ranges::any_of(paths.arrows, isFlagged, &Paths::Arrow::label);
    for (const Paths::Box& box : paths.boxes) {
        const Span& column = columns[static_cast<size_t>(box.column)];
        const Message lines = joined(box.lines, "\n");
        const Strips words = bandOf({Lane{0, column.to - column.from - (2 * rolePadding)}
                                         .add(box.title, style, paperType(11, printTheme.text, true))
                                         .add(lines, style, paperType(11, printTheme.muted))});
        rowHeight = std::max(rowHeight, (heightOf(words) + (2 * rolePadding)) / box.rows);
        flagged = flagged || isFlagged(lines);
        boxes.push_back({QRectF(column.from, 0, column.to - column.from, 0), words, box.tone});
    }
    const double pitch = rowHeight + rowGap;
    for (size_t index = 0; const Paths::Box& box : paths.boxes) {
        boxes[index].area.setTop(box.row * pitch);
        boxes[index++].area.setHeight((box.rows * pitch) - rowGap);
    }
    const auto paint = [=](QPainter& painter) {
        for (const SetBox& box : boxes) {
            paintSetBox(painter, box);
        }
        for (const Paths::Arrow& arrow : paths.arrows) {
            const double y = (arrow.row * pitch) + (rowHeight / 2);
            paintArrow(painter, {boxes[arrow.from].area.right(), y, boxes[arrow.to].area.left(), y},
                       paths.rows.value(arrow.row), render(arrow.label, style));
        }
    };
    return {.height = (static_cast<double>(paths.rows.size()) * pitch) - rowGap,
            .spaceBefore = 6,
            .paint = paint,
            .flagged = flagged};
}

} // namespace millrace::report
