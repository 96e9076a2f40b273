#include "ui/print/grid.h"

#include "core/present/wording.h"
#include "ui/widgets/marks.h"

#include <QPainter>

#include <numeric>

namespace millrace::report {
namespace {

constexpr double cellGap = 14;
constexpr double rowPadding = 4;
/// A table of up to so many lines is better not split across pages.
constexpr size_t shortTable = 12;

Type cellType(const Cell& cell, bool total) {
    return paperType(12, colourOf(cell.mark, printTheme), cell.strong || total);
}

Type noteType() {
    return paperType(11, printTheme.muted);
}

double widestLine(const QString& text, const Type& type) {
    double widest = 0;
    for (const QString& line : text.split('\n')) {
        widest = std::max(widest, type.widthOf(line) + 1);
    }
    return widest;
}

std::vector<double> naturalWidths(const Table& table, const Style& style) {
    std::vector<double> widths;
    for (size_t column = 0; column < table.columns.size(); ++column) {
        double width = widestLine(render(table.columns[column].heading, style), paperType(11, {}, true));
        for (const Row& row : table.rows) {
            const Cell& cell = row.cells[column];
            const double mark = cell.mark == Mark::None ? 0 : markWidth;
            width = std::max({width, widestLine(render(cell.text, style), cellType(cell, row.total)) + mark,
                              widestLine(render(cell.note, style), noteType())});
        }
        widths.push_back(width);
    }
    return widths;
}

/// Narrow columns get what they ask for, and the wide ones share the rest equally.
std::vector<double> columnWidths(const Table& table, double room, const Style& style) {
    std::vector<double> widths = naturalWidths(table, style);
    if (table.columns.front().share > 0) {
        std::ranges::transform(table.columns, widths.begin(), [&](const Column& each) { return each.share * room; });
        return widths;
    }
    const double spare = room - std::reduce(widths.begin(), widths.end());
    if (spare >= 0) {
        const bool listLike = widths.size() <= 2;
        for (double& width : widths) {
            width += listLike ? 0 : spare / static_cast<double>(widths.size());
        }
        widths.back() += listLike ? spare : 0;
        return widths;
    }
    std::vector<double> rising = widths;
    std::ranges::sort(rising);
    double cap = 0;
    for (size_t index = 0; index < rising.size(); ++index) {
        cap = room / static_cast<double>(rising.size() - index);
        if (rising[index] > cap) {
            break;
        }
        room -= rising[index];
    }
    for (double& width : widths) {
        width = std::min(width, cap);
    }
    return widths;
}

/// Wider where text that is set flush right meets text that is set flush left.
double gapAfter(const Table& table, size_t column) {
    if (column + 1 == table.columns.size()) {
        return 0;
    }
    return table.columns[column].numeric && !table.columns[column + 1].numeric ? 2 * cellGap : cellGap;
}

std::vector<Lane> lanesOf(const Table& table, double width, const Style& style) {
    for (size_t column = 0; column < table.columns.size(); ++column) {
        width -= gapAfter(table, column);
    }
    const std::vector<double> widths = columnWidths(table, width, style);
    std::vector<Lane> lanes;
    double left = 0;
    for (size_t column = 0; column < widths.size(); ++column) {
        lanes.push_back({left, widths[column], table.columns[column].numeric ? Qt::AlignRight : Qt::AlignLeft});
        left += widths[column] + gapAfter(table, column);
    }
    return lanes;
}

/// One strip, so that it can be repeated.
Strip merged(Strips parts) {
    const double spaceBefore = std::exchange(parts.front().spaceBefore, 0);
    const auto paint = [parts](QPainter& painter) { paintStrips(painter, parts); };
    return {.height = heightOf(parts), .spaceBefore = spaceBefore, .paint = paint, .withNext = true};
}

Strip headingRow(const Table& table, std::vector<Lane> lanes, double width, const Style& style) {
    for (size_t column = 0; column < lanes.size(); ++column) {
        lanes[column].add(table.columns[column].heading, style, paperType(11, printTheme.muted, true));
    }
    Strips parts = bandOf(lanes, rowPadding);
    parts.push_back(ruleStrip(width, printTheme.muted, rowPadding));
    return merged(parts);
}

Strips rowStrips(const Row& row, std::vector<Lane> lanes, double width, const Style& style) {
    for (size_t column = 0; column < lanes.size(); ++column) {
        const Cell& cell = row.cells[column];
        lanes[column].add(cell.text, style, cellType(cell, row.total), cell.mark).add(cell.note, style, noteType());
    }
    Strips strips = bandOf(lanes, rowPadding);
    append(strips, bandOf({Lane{0, width}.add(row.note, style, noteType())}));
    strips.push_back(ruleStrip(width, row.total ? printTheme.border : printTheme.line, rowPadding));
    return strips;
}

} // namespace

Lane& Lane::add(const QString& text, const Type& type, Mark mark) {
    const double indent = mark == Mark::None ? 0 : markWidth;
    for (const QString& line : wrapText(text, type, width - indent)) {
        lines.push_back({line, type, std::exchange(mark, Mark::None), indent});
    }
    return *this;
}

Lane& Lane::add(const Message& text, const Style& style, const Type& type, Mark mark) {
    const size_t before = lines.size();
    add(renderUnbroken(text, style), type, mark);
    for (Line& line : std::span(lines).subspan(before)) {
        line.flagged = isFlagged(text);
    }
    return *this;
}

Strips bandOf(const std::vector<Lane>& lanes, double spaceBefore) {
    size_t count = 0;
    for (const Lane& lane : lanes) {
        count = std::max(count, lane.lines.size());
    }
    Strips strips;
    for (size_t index = 0; index < count; ++index) {
        Strip strip{.spaceBefore = index == 0 ? spaceBefore : 0, .withNext = true};
        std::vector<Lane> slice;
        for (const Lane& lane : lanes) {
            if (index < lane.lines.size()) {
                const Line& line = lane.lines[index];
                slice.push_back({lane.left, lane.width, lane.side, {line}});
                strip.height = std::max(strip.height, line.type.leading);
                strip.flagged = strip.flagged || line.flagged;
            }
        }
        strip.paint = [slice, height = strip.height](QPainter& painter) {
            for (const Lane& lane : slice) {
                const Line& line = lane.lines.front();
                paintMark(painter, {lane.left + 5, height / 2}, line.mark, printTheme);
                line.type.paint(painter, {lane.left + line.indent, 0, lane.width - line.indent, height}, line.text,
                                lane.side);
            }
        };
        strips.push_back(strip);
    }
    return strips;
}

Strip ruleStrip(double width, const QColor& colour, double spaceBefore) {
    constexpr double thickness = 0.75;
    return {thickness, spaceBefore,
            [=](QPainter& painter) { painter.fillRect(QRectF(0, 0, width, thickness), colour); }};
}

void append(Strips& strips, Strips more) {
    std::ranges::move(more, std::back_inserter(strips));
}

std::vector<Column> fittedColumns(const Table& table, double width, const Style& style) {
    // Other programs set the same words a little wider.
    constexpr double padding = 20;
    std::vector<Column> columns = table.columns;
    const double gaps = padding * static_cast<double>(columns.size());
    const std::vector<double> widths = columnWidths(table, width - gaps, style);
    for (size_t index = 0; Column & column : columns) {
        column.share = column.share > 0 ? column.share : (widths[index] + padding) / width;
        ++index;
    }
    return columns;
}

Strips tableStrips(const Table& table, double width, const Style& style) {
    const std::vector<Lane> lanes = lanesOf(table, width, style);
    Strips strips{headingRow(table, lanes, width, style)};
    const Message title = table.title.isEmpty() ? QString() : phrase("%1 (continued)", table.title);
    Strips repeated = bandOf({Lane{0, width}.add(title, style, paperType(12, printTheme.muted, true))});
    repeated.push_back(strips.front());
    const auto heading = std::make_shared<const Strip>(merged(repeated));
    size_t lines = 0;
    for (size_t index = 0; index < table.rows.size(); ++index) {
        Strips row = rowStrips(table.rows[index], lanes, width, style);
        lines += row.size() - 1;
        for (Strip& strip : row) {
            strip.heading = heading;
        }
        // Neither the last row nor a sum stands alone at the top of a page.
        row.back().withNext =
            index + 1 < table.rows.size() && (index + 2 == table.rows.size() || table.rows[index + 1].total);
        append(strips, std::move(row));
    }
    if (lines <= shortTable) {
        for (Strip& strip : strips) {
            strip.nearNext = &strip != &strips.back();
        }
    }
    return strips;
}

Strips figureStrips(const std::vector<Fact>& facts, double width, const Style& style) {
    // As few rows as five across allow, evenly filled.
    const size_t rows = std::max<size_t>((facts.size() + 4) / 5, 1);
    const size_t across = std::max<size_t>((facts.size() + rows - 1) / rows, 4);
    const double pitch = (width + cellGap) / static_cast<double>(across);
    Strips strips{ruleStrip(width, printTheme.line, 0)};
    for (size_t first = 0; first < facts.size(); first += across) {
        std::vector<Lane> labels;
        std::vector<Lane> values;
        std::vector<Lane> notes;
        for (const Fact& fact : std::span(facts).subspan(first, std::min(across, facts.size() - first))) {
            const Lane lane{pitch * static_cast<double>(labels.size()), pitch - cellGap};
            labels.push_back(Lane(lane).add(fact.label, style, noteType()));
            const Type valueType = paperType(14, fact.known ? printTheme.text : printTheme.muted, fact.known);
            values.push_back(Lane(lane).add(fact.value, style, valueType));
            notes.push_back(
                Lane(lane).add(fact.note, style, paperType(10, noteColourOf(fact.mark, printTheme)), fact.mark));
        }
        strips.back().withNext = true;
        append(strips, bandOf(labels, 6));
        append(strips, bandOf(values));
        append(strips, bandOf(notes));
        strips.push_back(ruleStrip(width, printTheme.line, 6));
    }
    return strips;
}

} // namespace millrace::report
