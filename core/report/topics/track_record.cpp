#include "core/model/track_record.h"

#include "core/base/phrase.h"
#include "core/report/topics/topics.h"

namespace millrace::report {

std::optional<Aspect> trackRecordAspect(const PlatformResult& platform) {
    const std::vector<Precedent> precedents = precedentsFor(platform);
    if (precedents.empty()) {
        return std::nullopt;
    }
    Table table{.title = phrase("The published systems most like this one"),
                .columns = {{phrase("System")},
                            {phrase("Read, predicted"), true},
                            {phrase("Read, measured"), true},
                            {phrase("Write, predicted"), true},
                            {phrase("Write, measured"), true}}};
    for (const Precedent& precedent : precedents) {
        Row& row = table.add({{precedent.title}});
        for (const auto& rate : {precedent.read, precedent.write}) {
            row.cells.push_back({rate ? Message(rate->expected) : Message()});
            row.cells.push_back({rate ? Message(rate->measured) : Message(phrase("not published"))});
        }
        row.note = phrase("Source: %1", precedent.source);
    }
    const bool ofItsType = std::ranges::count(precedents, platform.type, &Precedent::type) > 0;
    return Aspect{.name = phrase("Track record"),
                  .heading = phrase("Track record"),
                  .summary =
                      joined({phrase("Each system below was predicted by a model that was fitted without it."),
                              ofItsType ? QString()
                                        : phrase("None runs %1, so they are only a rough guide.", platform.typeName)}),
                  .exhibit = table};
}

} // namespace millrace::report
