#include "core/cost/price_drivers.h"

#include "core/base/phrase.h"
#include "core/design/part.h"

namespace millrace {
namespace {

QString mediaName(const Part& part) {
    return part.media == Media::Hdd ? phrase("disks") : phrase("flash");
}

QString driverName(const Part& part) {
    switch (part.kind) {
    case Kind::Drive:
        return mediaName(part);
    case Kind::Compute:
        return phrase("GPU nodes");
    case Kind::Server:
        return phrase("servers");
    case Kind::Enclosure:
        return phrase("drive shelves");
    case Kind::Switch:
        return phrase("switches");
    case Kind::Nic:
    case Kind::Cable:
        return phrase("cables and adapters");
    case Kind::Appliance:
        return part.vendor.isEmpty() ? part.briefName() : phrase("%1 appliances", part.vendor);
    default:
        return part.briefName();
    }
}

} // namespace

std::vector<PriceDriver> driversFrom(const Source& source, const QString& name) {
    if (!source.low && !source.high) {
        return {};
    }
    return {{name, source.low.value_or(unit::whole), source.high.value_or(unit::whole)}};
}

std::vector<PriceDriver> driversOf(const Part& part, const Source& source) {
    return driversFrom(source, driverName(part));
}

std::vector<PriceDriver> driversOfAppliance(const Part& appliance, Share bySize) {
    constexpr Share mediaInPricePerTb{0.75};
    std::vector<PriceDriver> drivers =
        driversOf(appliance, sourceOf(appliance.sources, appliance.price ? "price" : "price_per_tb"));
    const auto media = driversFrom(sourceOf(appliance.sources, "price_per_tb"), mediaName(appliance));
    // Drives that the part lists are a line of their own.
    if (!media.empty() && appliance.drives.part.isEmpty()) {
        for (PriceDriver& own : drivers) {
            own.ofLine = unit::whole - bySize * mediaInPricePerTb;
        }
        drivers.push_back(media.front());
        drivers.back().ofLine = bySize * mediaInPricePerTb;
    }
    return drivers;
}

} // namespace millrace
