#include "core/report/racks/elevation.h"

#include "core/base/lists.h"
#include "core/base/phrase.h"
#include "core/report/racks/rack_table.h"

namespace millrace::report {
namespace {

int hueOf(const Result& result, const Equipment& like) {
    const PlatformResult* platform = findById(result.platforms, like.platform);
    return platform                    ? static_cast<int>(platform - result.platforms.data())
           : like.kind == Kind::Switch ? Elevation::networkHue
                                       : Elevation::computeHue;
}

} // namespace

Elevation elevationOf(const Result& result, const RackPlan& plan, int rack) {
    const Rack& frame = plan.racks[rack];
    Elevation front{.title = frame.id,
                    .note = standingOfRack(frame),
                    .units = frame.units,
                    .lowest = frame.lowest,
                    .highest = frame.highest,
                    .power = powerText(frame.load)};
    if (frame.mostPower > Watts()) {
        front.power = phrase("%1 of %2", front.power, *frame.mostPower);
        front.ofPower = frame.load.power / *frame.mostPower;
    }
    for (const int index : frame.contents) {
        const RackedUnit& unit = plan.units[index];
        const Equipment& like = plan.equipmentOf(unit);
        front.contents.push_back(
            {index, unit.position, unit.takes.height, like.name, hueOf(result, like), unit.pinned, unit.phase > 0});
    }
    return front;
}

std::vector<std::pair<int, Message>> legendOf(const Result& result, const RackPlan& plan) {
    const bool onlyGpus = std::ranges::none_of(plan.equipment, [&](const Equipment& like) {
        return hueOf(result, like) == Elevation::computeHue && like.kind != Kind::Compute;
    });
    std::map<int, Message> names;
    for (const Equipment& like : plan.equipment) {
        const int hue = hueOf(result, like);
        names[hue] = hue >= 0                       ? result.platforms[hue].name
                     : hue == Elevation::networkHue ? phrase("Switches")
                                                    : phrase(onlyGpus ? "GPU nodes" : "In no platform");
    }
    return {names.begin(), names.end()};
}

} // namespace millrace::report
