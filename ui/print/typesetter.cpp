#include "ui/print/typesetter.h"

#include "core/present/wording.h"
#include "ui/canvas/diagram.h"
#include "ui/canvas/sheets.h"
#include "ui/charts/charts.h"
#include "ui/print/grid.h"
#include "ui/print/paths_picture.h"
#include "ui/racks/rack_painting.h"
#include "ui/widgets/marks.h"

#include <QPainter>

namespace millrace::report {
namespace {

constexpr double blockSpace = 12;
constexpr double labelWidth = 78;
constexpr double boxPadding = 12;

Type bodyType(bool bold = false) {
    Type type = paperType(12, printTheme.text, bold);
    type.leading = 17;
    return type;
}

/// Puts the strips on a tinted ground, with `padding` above and below, and a bar of `edge` at the left.
Strips boxed(Strips strips, double width, double padding, const QColor& edge) {
    const auto nothing = [](QPainter&) {};
    strips.insert(strips.begin(), {.height = padding, .paint = nothing, .withNext = true});
    strips.back().withNext = true;
    strips.push_back({.height = padding, .paint = nothing});
    for (Strip& strip : strips) {
        const double above = std::exchange(strip.spaceBefore, 0);
        strip.height += above;
        strip.paint = [=, inner = strip.paint, height = strip.height](QPainter& painter) {
            // Each reaches under the next, or viewers would show a hairline between them.
            painter.fillRect(QRectF(0, 0, width, height + 1), printTheme.canvas);
            painter.fillRect(QRectF(0, 0, 3, height + 1), edge);
            painter.translate(0, above);
            inner(painter);
        };
    }
    return strips;
}

/// Lets a page break between lines, but not within two of either end.
void loosen(Strips& lines) {
    for (size_t index = 1; index + 2 < lines.size(); ++index) {
        lines[index].withNext = false;
    }
}

Strip elasticStrip(double height, double give, const std::function<void(QPainter&, double)>& paintTo) {
    return {.height = height,
            .spaceBefore = 4,
            .paint = [=](QPainter& painter) { paintTo(painter, height); },
            .give = give,
            .paintTo = paintTo};
}

template <class Chart>
Strip chartStrip(const Chart& chart, const QSizeF& size, double give, const Style& style) {
    return elasticStrip(size.height(), give, [=](QPainter& painter, double height) {
        paintChart(painter, {0, 0, size.width(), height}, chart, {printTheme, paperType(11, {}).font, style});
    });
}

Strips legendStrips(double width, bool inParts = false) {
    const QString parts =
        phrase("What is in several parts of the diagram exists once, and its figures are for the whole.");
    const QString legend = inParts ? drawingLegend() + u' ' + parts : drawingLegend();
    return bandOf({Lane{0, width}.add(legend, paperType(10, printTheme.muted))}, 6);
}

} // namespace

QString drawingLegend() {
    return phrase("Bars and percentages are the load while the workloads read. Blue cards tagged “new” are to be "
                  "bought; grey ones are owned.");
}

Picture pictureOf(Strips strips, double width) {
    strips.front().spaceBefore = 0;
    return {{width, heightOf(strips) + 2}, [strips](QPainter& painter) { paintStrips(painter, strips); }};
}

Typesetter::Typesetter(const Proposal& proposal, const QSizeF& column)
    : proposal_(proposal), style_(proposal.style), width_(column.width()), pageHeight_(column.height()) {}

Strips Typesetter::sectionTitle(const QString& title) const {
    return bandOf({Lane{0, width_}.add(title, paperType(17, printTheme.accent, true))}, 26);
}

Strips Typesetter::set(const Blocks& blocks) const {
    Strips all;
    bool afterHeading = true;
    bool afterText = false;
    for (const Block& block : blocks) {
        Strips more = std::visit([this](const auto& each) { return strips(each); }, block);
        if (more.empty()) {
            continue;
        }
        const bool heading = std::holds_alternative<Heading>(block);
        const bool close = std::holds_alternative<Command>(block) || std::holds_alternative<Paragraph>(block);
        const double apart = close ? 9 : blockSpace;
        more.front().spaceBefore = heading ? 16 : apart;
        if (afterHeading) {
            more.front().spaceBefore = close ? 4 : 8;
        }
        // A pass mark belongs with its step, and a chart with the words that introduce it.
        const auto* paragraph = std::get_if<Paragraph>(&block);
        const bool chart = std::holds_alternative<BarChart>(block) || std::holds_alternative<StepChart>(block);
        if (!all.empty() && ((paragraph && !paragraph->label.isEmpty()) || (chart && afterText))) {
            all.back().withNext = true;
        } else if (!all.empty() && !heading && !paragraph && !std::holds_alternative<Table>(block)) {
            all.back().nearNext = true;
        }
        afterText = paragraph != nullptr;
        afterHeading = heading;
        append(all, std::move(more));
    }
    if (!all.empty()) {
        all.back().withNext = false;
    }
    return all;
}

Strips Typesetter::caption(const Message& title, const Message& unit) const {
    const Type unitType = paperType(11, printTheme.muted);
    return bandOf(
        {Lane{0, width_ - unitType.widthOf(render(unit, style_)) - blockSpace}.add(title, style_, bodyType(true)),
         Lane{0, width_, Qt::AlignRight}.add(unit, style_, unitType)});
}

Strips Typesetter::strips(const Heading& heading) const {
    return bandOf({Lane{0, width_}.add(heading.text, style_, paperType(13, printTheme.text, true))});
}

Strips Typesetter::strips(const Paragraph& paragraph) const {
    const double left = paragraph.label.isEmpty() ? 0 : labelWidth;
    Type label = bodyType(true);
    label.colour = colourOf(paragraph.mark, printTheme);
    Strips lines = bandOf({Lane{0, labelWidth - 6}.add(paragraph.label, style_, label, paragraph.mark),
                           Lane{left, width_ - left}.add(paragraph.text, style_, bodyType())});
    if (!lines.empty()) {
        if (paragraph.label.isEmpty()) {
            loosen(lines);
        }
        lines.back().withNext = paragraph.withNext;
    }
    return lines;
}

Strips Typesetter::strips(const Recommendation& recommendation) const {
    const QColor colour = colourOf(recommendation.mark, printTheme);
    Lane lane{boxPadding + 4, width_ - (2 * boxPadding) - 4};
    lane.add(recommendation.headline, style_, paperType(16, colour, true), recommendation.mark)
        .add(recommendation.sentence, style_, paperType(13, printTheme.text));
    return boxed(bandOf({lane}), width_, boxPadding - 2, colour);
}

Strips Typesetter::strips(const Figures& figures) const {
    return figureStrips(figures.facts, width_, style_);
}

Strips Typesetter::strips(const Table& table) const {
    Strips all = caption(table.title, {});
    append(all, bandOf({Lane{0, width_}.add(table.lead, style_, paperType(11, printTheme.muted))}));
    append(all, tableStrips(table, width_, style_));
    return all;
}

Strips Typesetter::strips(const BarChart& chart) const {
    const double bars = std::min(20.0 * static_cast<double>(chart.bars.size()), pageHeight_ * 0.75);
    Strips all = caption(chart.title, chart.unit);
    all.push_back(chartStrip(chart, {width_, bars + 22}, bars * 0.2, style_));
    all.back().flagged = std::ranges::any_of(chart.bars, isFlagged, &Bar::text);
    return all;
}

Strips Typesetter::strips(const StepChart& chart) const {
    Strips all = caption(chart.title, chart.unit);
    all.push_back(chartStrip(chart, {width_, 165}, 35, style_));
    return all;
}

Strips Typesetter::strips(const Command& command) const {
    const Type type = commandType(printTheme.text);
    const double room = width_ - (2 * boxPadding);
    Lane lane{boxPadding, room};
    for (const QString& text : wrapCommand(command.text, static_cast<qsizetype>(room / type.widthOf("m")))) {
        Type fitted = commandType(text.startsWith('#') ? printTheme.muted : printTheme.text);
        // A quoted word that is longer than the line cannot be broken, so it is set narrower.
        if (const double needed = type.widthOf(text); needed > room) {
            fitted.font.setStretch(std::max(static_cast<int>(100 * room / needed), 1));
        }
        lane.lines.push_back({text, fitted});
    }
    Strips lines = bandOf({lane});
    if (std::ssize(lines) > 20) {
        loosen(lines);
        // A page's footer must not come between a backslash and what it continues.
        for (size_t index = 0; index < lines.size(); ++index) {
            const QString& text = lane.lines[index].text;
            lines[index].withNext = lines[index].withNext || text.endsWith('\\') || text.startsWith('#');
        }
    }
    return boxed(lines, width_, 6, printTheme.border);
}

Strips Typesetter::strips(const Paths& paths) const {
    Strips all = caption(paths.title, {});
    all.push_back(pathsStrip(paths, width_, style_));
    return all;
}

Strips Typesetter::strips(const Elevations& row) const {
    constexpr double gap = 10;
    constexpr double widest = 130;
    constexpr double legend = 18;
    constexpr double tallest = 340;
    const auto count = static_cast<double>(row.racks.size());
    const double each = std::min((width_ - 2 - (gap * (count - 1))) / count, widest);
    const double unitHeight = tallest / std::ranges::max(row.racks, {}, &Elevation::units).units;
    const double height = RackGeometry::header + tallest + RackGeometry::footer;
    Strips all = caption(row.title, {});
    all.push_back({height + legend, 4, [=, width = width_, style = style_](QPainter& painter) {
                       const RackLook look{printTheme, paperType(11, {}).font, style};
                       for (double left = 1; const Elevation& rack : row.racks) {
                           paintRack(painter, {{left, 0, each, height}, unitHeight}, rack, look);
                           left += each + gap;
                       }
                       paintHueLegend(painter, {1, height, width - 1, legend}, row.legend, look);
                   }});
    return all;
}

Strips Typesetter::strips(const Drawing&) const {
    constexpr double largestScale = 0.95;
    const QSizeF room(width_, pageHeight_ * 0.75);
    const auto sheets = std::make_shared<const std::vector<DiagramSheet>>(
        sheetsOf(proposal_.subject.design, proposal_.subject.result, room / leastDiagramScale));
    // One scale for all, so that like cards look alike.
    double scale = largestScale;
    for (const DiagramSheet& sheet : *sheets) {
        scale = std::min({scale, room.width() / sheet.size.width(), room.height() / sheet.size.height()});
    }
    Strips all;
    for (size_t index = 0; index < sheets->size(); ++index) {
        if (sheets->size() > 1) {
            append(all, bandOf({Lane{0, width_}.add(phrase("Diagram, part %1 of %2", index + 1, sheets->size()),
                                                    bodyType(true))},
                               blockSpace));
        }
        const auto paintTo = [sheets, index, width = width_, style = style_](QPainter& painter, double height) {
            painter.setFont(paperType(12, {}).font);
            paintDiagram(painter, {0, 0, width, height}, (*sheets)[index].design, (*sheets)[index].result, {}, style);
        };
        // It may shrink to the least scale, to fit what is left of a page.
        const double natural = (*sheets)[index].size.height();
        const double give = natural * std::max(scale - leastDiagramScale, 0.0) / 2;
        all.push_back(elasticStrip((natural * scale) - give, give, paintTo));
        if (index == 0) {
            all.back().withNext = true;
            append(all, legendStrips(width_, sheets->size() > 1));
            all.back().withNext = false;
        }
    }
    return all;
}

Strips Typesetter::strips(const Drawings& drawings) const {
    constexpr size_t across = 2;
    constexpr double gutter = 28;
    const double each = (width_ - gutter) / across;
    // One scale for all, so that like cards look alike.
    double scale = 0.85;
    for (const Drawings::Entry& entry : drawings.drawings) {
        const QSizeF natural = diagramSize(entry.subject.design, entry.subject.result).expandedTo({1, 1});
        scale = std::min({scale, each / natural.width(), pageHeight_ * 0.75 / natural.height()});
    }
    Strips all;
    for (size_t first = 0; first < drawings.drawings.size(); first += across) {
        std::vector<Lane> titles;
        std::vector<std::pair<Drawings::Entry, QRectF>> placed;
        double height = 0;
        for (size_t index = first; index < std::min(first + across, drawings.drawings.size()); ++index) {
            const Drawings::Entry& entry = drawings.drawings[index];
            const double left = (each + gutter) * static_cast<double>(index - first);
            titles.push_back(Lane{left, each}.add(entry.title, style_, bodyType(true)));
            placed.emplace_back(entry,
                                QRectF({left, 0}, diagramSize(entry.subject.design, entry.subject.result) * scale));
            height = std::max(height, placed.back().second.height());
        }
        append(all, bandOf(titles, 16));
        all.push_back({height, 6, [placed, style = style_](QPainter& painter) {
                           painter.setFont(paperType(12, {}).font);
                           for (const auto& [entry, area] : placed) {
                               paintDiagram(painter, area, entry.subject.design, entry.subject.result, {}, style);
                           }
                       }});
    }
    if (!all.empty()) {
        all.back().withNext = true;
        append(all, legendStrips(width_));
    }
    return all;
}

} // namespace millrace::report
