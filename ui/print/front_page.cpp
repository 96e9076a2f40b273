#include "ui/print/front_page.h"

#include "core/base/phrase.h"
#include "ui/print/grid.h"

#include <QPainter>

namespace millrace::report {
namespace {

constexpr QSizeF logoRoom(150, 46);
constexpr double columnGap = 24;

/// In a row under the title.
Strips addressStrips(const Proposal& proposal, double width) {
    const auto fields = addressOf(proposal);
    const double pitch = (width + columnGap) / static_cast<double>(std::max<size_t>(fields.size(), 3));
    std::vector<Lane> lanes;
    lanes.reserve(fields.size());
    for (const auto& [label, text] : fields) {
        lanes.push_back(Lane{pitch * static_cast<double>(lanes.size()), pitch - columnGap}
                            .add(label, paperType(10, printTheme.muted))
                            .add(text, paperType(12, printTheme.text)));
    }
    return bandOf(lanes, 6);
}

Strips scaled(Strips strips, double scale) {
    for (Strip& strip : strips) {
        strip.paintTo = [scale, inner = strip](QPainter& painter, double height) {
            painter.scale(scale, scale);
            Placed{&inner, 0, height / scale}.paint(painter);
        };
        strip.height *= scale;
        strip.spaceBefore *= scale;
        strip.give *= scale;
    }
    return strips;
}

} // namespace

std::vector<std::pair<QString, QString>> addressOf(const Proposal& proposal) {
    std::vector<std::pair<QString, QString>> fields{{phrase("Prepared for"), proposal.customer},
                                                    {phrase("Prepared by"), proposal.author},
                                                    {phrase("Date"), proposal.date},
                                                    {phrase("Revision"), proposal.revision}};
    std::erase_if(fields, [](const auto& field) { return field.second.isEmpty(); });
    return fields;
}

Strips titleBlock(const Proposal& proposal, const QImage& logo, double width) {
    const bool addressed = !logo.isNull() || !(proposal.customer + proposal.author + proposal.revision).isEmpty();
    const QSizeF logoSize = logo.isNull() ? QSizeF(0, 0) : QSizeF(logo.size()).scaled(logoRoom, Qt::KeepAspectRatio);
    const double room = logo.isNull() ? width : width - logoSize.width() - columnGap;
    Strips all = bandOf(
        {Lane{0, room}.add(proposal.kind, paperType(12, printTheme.accent, true)),
         Lane{0, room, Qt::AlignRight}.add(addressed ? QString() : proposal.date, paperType(12, printTheme.muted))});
    append(all, bandOf({Lane{0, room}.add(proposal.title, paperType(22, printTheme.text, true))}, 4));
    if (!logo.isNull()) {
        const QRectF area({width - logoSize.width(), 0}, logoSize);
        all.insert(all.begin(), {.paint = [=](QPainter& painter) { painter.drawImage(area, logo); }, .withNext = true});
    }
    all.push_back({1.5, 6, [=](QPainter& painter) { painter.fillRect(QRectF(0, 0, width, 1.5), printTheme.accent); }});
    if (addressed) {
        append(all, addressStrips(proposal, width));
    }
    all.push_back(ruleStrip(0, printTheme.surface, 4));
    return all;
}

Strips contentsStrips(Contents& contents, double width) {
    constexpr size_t across = 3;
    if (contents.entries.size() <= across) {
        return {};
    }
    const Type type = paperType(11, printTheme.muted);
    const size_t down = (contents.entries.size() + across - 1) / across;
    const double pitch = (width + columnGap) / across;
    Strips all = bandOf({Lane{0, width}.add(phrase("Contents"), paperType(12, printTheme.text, true))}, 16);
    all.push_back({type.leading * static_cast<double>(down), 3, [=, &contents](QPainter& painter) {
                       for (size_t index = 0; Contents::Entry & entry : contents.entries) {
                           const size_t column = index / down;
                           const QRectF line(pitch * static_cast<double>(column),
                                             type.leading * static_cast<double>(index++ % down), pitch - columnGap,
                                             type.leading);
                           type.paint(painter, line, entry.title);
                           type.paint(painter, line, QString::number(entry.page + 1), Qt::AlignRight);
                           entry.shownAt = painter.worldTransform().mapRect(line);
                       }
                   }});
    return all;
}

FrontPage frontPage(const Proposal& proposal, const QImage& logo, Contents& contents, const Typesetter& typesetter) {
    struct Attempt {
        bool chart;
        bool contents;
        int leastPercent;
    };
    constexpr int largestPercent = 106;
    Blocks withoutChart = proposal.summary;
    std::erase_if(withoutChart, [](const Block& block) { return std::holds_alternative<BarChart>(block); });
    FrontPage page;
    for (const Attempt& attempt : {Attempt{true, true, 97}, Attempt{false, true, 97}, Attempt{false, false, 10}}) {
        for (int percent = largestPercent; percent >= attempt.leastPercent; percent -= 3) {
            const double scale = percent / 100.0;
            const Typesetter sized = typesetter.resized(typesetter.column() / scale);
            const double width = sized.column().width();
            Strips strips = titleBlock(proposal, logo, width);
            append(strips, sized.set(attempt.chart ? proposal.summary : withoutChart));
            append(strips, attempt.contents ? contentsStrips(contents, width) : Strips());
            page = {scaled(std::move(strips), scale), attempt.contents};
            if (heightOf(page.strips) <= typesetter.column().height()) {
                return page;
            }
        }
    }
    return page;
}

} // namespace millrace::report
