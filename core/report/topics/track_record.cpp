#include "core/model/track_record.h"

#include "core/base/phrase.h"
#include "core/present/citation.h"
#include "core/report/topics/topics.h"

#include <cmath>

namespace millrace::report {
namespace {

Message errorOf(const Precedent::Rate& rate) {
    const Share error(std::round(((rate.expected / rate.measured).value() - 1) * 100) / 100);
    return error > Share()   ? phrase("%1 too high", error)
           : error < Share() ? phrase("%1 too low", error * -1)
                             : Message();
}

} // namespace

std::optional<Aspect> trackRecordAspect(const PlatformResult& platform) {
    const std::vector<Precedent> precedents = precedentsFor(platform);
    if (precedents.empty()) {
        return std::nullopt;
    }
    Table table{.title = phrase("The nearest published systems"),
                .columns = {{phrase("System")},
                            {phrase("Read, predicted"), true},
                            {phrase("Read, measured"), true},
                            {phrase("Write, predicted"), true},
                            {phrase("Write, measured"), true}}};
    for (const Precedent& precedent : precedents) {
        Row& row = table.add({{precedent.title}});
        for (const auto& rate : {precedent.read, precedent.write}) {
            row.cells.push_back(rate ? Cell{rate->expected, errorOf(*rate)} : Cell{});
            row.cells.push_back({rate ? Message(rate->measured) : Message(phrase("not published"))});
        }
        row.note = phrase("Source: %1", citationText({.reference = precedent.source}));
    }
    const bool ofItsType = std::ranges::count(precedents, platform.type, &Precedent::type) > 0;
    table.lead =
        joined({phrase("Each was predicted by a model that was fitted without it. They are the nearest that there are, "
                       "and may differ much in size."),
                ofItsType ? QString() : phrase("None runs %1, so they are only a rough guide.", platform.typeName)});
    return Aspect{.name = phrase("Track record"),
                  .heading = phrase("Track record"),
                  .exhibit = table,
                  .place = Aspect::Place::Appendix,
                  .ofPlatform = true};
}

} // namespace millrace::report
