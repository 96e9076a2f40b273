#include "core/advise/search/builds.h"

#include "core/platforms/registry.h"
#include "core/platforms/rules.h"

namespace millrace {
namespace {

constexpr int mostUnits = 2000;
constexpr int usualBays = 24;
/// Fewer could not lose two, and nobody buys a server for fewer.
constexpr int fewestDrives = 4;
constexpr int fewestAcross = 3;

Media mediaOf(const Part& drive) {
    return drive.media.value_or(Media::Nvme);
}

std::vector<Bytes> sizesOf(const Part& drive) {
    std::vector<Bytes> sizes = drive.sizes;
    if (drive.capacity && std::ranges::count(sizes, *drive.capacity) == 0) {
        sizes.push_back(*drive.capacity);
    }
    std::ranges::sort(sizes);
    return sizes;
}

CostEstimate estimateOf(const Brief& brief, const DriveLayout& build) {
    return estimateOf(brief.model(), build.drive, build.size / build.drive->capacity.value_or(build.size));
}

/// A figure that only one of them states cannot be compared.
bool atLeastAsGood(const Brief& brief, const DriveLayout& one, const DriveLayout& other) {
    const Part& a = *one.drive;
    const Part& b = *other.drive;
    const auto noLess = [&](auto Part::* figure) {
        return (a.*figure).has_value() == (b.*figure).has_value() && a.*figure >= b.*figure;
    };
    const CostEstimate spent = estimateOf(brief, one);
    const CostEstimate otherSpent = estimateOf(brief, other);
    return one.size == other.size && mediaOf(a) == mediaOf(b) && a.year == b.year && a.latency == b.latency &&
           spent.cost <= otherSpent.cost * (1 + 1e-9) && spent.power <= otherSpent.power && noLess(&Part::read) &&
           noLess(&Part::write) && noLess(&Part::readIops) && noLess(&Part::writeIops) && noLess(&Part::writesPerDay);
}

const Part* shelfFor(const Brief& brief, const Part& drive) {
    const Part* best = nullptr;
    for (const Part& part : brief.stock().parts) {
        if (part.kind == Kind::Enclosure && part.driveBays > 1 &&
            part.media.value_or(mediaOf(drive)) == mediaOf(drive) &&
            (!best || std::pair(!part.price, estimateOf(brief.model(), &part).cost) <
                          std::pair(!best->price, estimateOf(brief.model(), best).cost))) {
            best = &part;
        }
    }
    return best;
}

std::vector<DriveLayout> protectionsOf(const Brief& brief, const QString& type, int units) {
    const SelfBuild& way = rulesFor(type).traits().selfBuild;
    const Profile* profile = findById(brief.stock().profiles, type);
    const bool across = profile && profile->protectAcross == Across::Servers;
    const int most = std::min({units, way.mostServers.value_or(mostUnits), mostUnits});
    const int least = std::max(profile ? profile->minServers.value_or(1) : 1, across ? fewestAcross : 1);
    const Protection widestParity = Protection::parity(16, 2);
    std::vector<DriveLayout> builds{
        {.across = across ? Across::Servers : Across::Drives, .drives = {fewestDrives}, .units = {least, most}}};
    if (!across) {
        builds.push_back({.protection = *parseProtection("raid10"),
                          .across = Across::Drives,
                          .drives = {.least = fewestDrives, .step = 2},
                          .units = {least, most}});
        builds.push_back({.protection = widestParity,
                          .across = Across::Drives,
                          .drives = {widestParity.width()},
                          .units = {least, most}});
    }
    for (const char* spelling : way.protections) {
        const Protection protection = *parseProtection(spelling);
        const int width = protection.width();
        // Mirrors come in whole sets; a stripe leaves one server over to heal onto.
        const CountRange counts = protection.mirrored() ? CountRange{width, most, width} : CountRange{width + 1, most};
        builds.push_back(
            {.protection = protection, .across = Across::Servers, .drives = {fewestDrives}, .units = counts});
    }
    return builds;
}

/// Shelves hold the drives of a pair of servers.
DriveLayout withDrive(const Brief& brief, DriveLayout build, const DriveLayout& drive, const Part& server,
                      bool paired = false) {
    build.drive = drive.drive;
    build.size = drive.size;
    const bool failsOver = (paired || brief.buildsRedundant()) && build.across == Across::Drives;
    build.shelf = failsOver || mediaOf(*drive.drive) == Media::Hdd ? shelfFor(brief, *drive.drive) : nullptr;
    build.drives.most = build.shelf ? *build.shelf->driveBays : server.driveBays.value_or(usualBays);
    if (build.shelf) {
        build.units = {dividedUp(build.units.least, 2) * 2, build.units.most, 2};
    }
    return build;
}

} // namespace

std::vector<DriveLayout> drivesOnOffer(const Brief& brief) {
    std::vector<DriveLayout> all;
    for (const Part& part : brief.stock().parts) {
        for (const Bytes size : part.kind == Kind::Drive && brief.allows(part) ? sizesOf(part) : std::vector<Bytes>()) {
            all.push_back({.drive = &part, .size = size});
        }
    }
    // A drive without a price would look free.
    const auto priced = [](const DriveLayout& build) { return build.drive->price.has_value(); };
    if (std::ranges::any_of(all, priced)) {
        std::erase_if(all, std::not_fn(priced));
    }
    std::vector<DriveLayout> kept;
    for (const DriveLayout& build : all) {
        if (std::ranges::none_of(kept, [&](const DriveLayout& other) { return atLeastAsGood(brief, other, build); })) {
            std::erase_if(kept, [&](const DriveLayout& other) { return atLeastAsGood(brief, build, other); });
            kept.push_back(build);
        }
    }
    return kept;
}

std::vector<DriveLayout> serverBuilds(const Brief& brief, const std::vector<DriveLayout>& drives, const Part& server,
                                      const QString& type, int units) {
    const bool oneExport = rulesFor(type).traits().selfBuild.mostServers.has_value();
    std::vector<DriveLayout> builds;
    for (DriveLayout way : protectionsOf(brief, type, units)) {
        if (!server.drives.part.isEmpty()) {
            if (!way.protection || way.across == Across::Servers || server.drives.count >= way.drives.least) {
                way.drives = {0, 0};
                builds.push_back(way);
            }
        } else if (!server.cloud) {
            for (const DriveLayout& drive : drives) {
                if (std::ranges::count(rulesFor(type).traits().media, mediaOf(*drive.drive)) == 0) {
                    continue;
                }
                builds.push_back(withDrive(brief, way, drive, server));
                if (const DriveLayout pair = withDrive(brief, way, drive, server, true);
                    oneExport && pair.shelf != builds.back().shelf) {
                    builds.push_back(pair);
                }
            }
        }
    }
    for (DriveLayout& build : builds) {
        // Two such servers present one name space only on drives that they share.
        build.units.most = oneExport && !build.shelf && server.drives.enclosure.isEmpty()
                               ? std::min(build.units.most, 1)
                               : build.units.most;
    }
    std::erase_if(builds, [](const DriveLayout& build) { return build.units.empty() || build.drives.empty(); });
    const auto survives = [&](const DriveLayout& build) {
        return build.across == Across::Servers || build.shelf || !server.drives.enclosure.isEmpty();
    };
    if (brief.buildsRedundant() && std::ranges::any_of(builds, survives)) {
        std::erase_if(builds, std::not_fn(survives));
    }
    const auto spansRacks = [](const DriveLayout& build) { return build.across == Across::Servers; };
    if (brief.needs(Need::NoRackFailure) && std::ranges::any_of(builds, spansRacks)) {
        std::erase_if(builds, std::not_fn(spansRacks));
    }
    return builds;
}

std::vector<DriveLayout> applianceBuilds(const Brief& brief, const Part& appliance) {
    const CountRange units{appliance.minUnits.value_or(1), appliance.maxUnits.value_or(mostUnits)};
    std::vector<DriveLayout> builds{{.units = units}};
    const Part* drive = findById(brief.stock().parts, appliance.drives.part);
    if (!drive || !appliance.drives.count) {
        return builds;
    }
    const auto usual = appliance.drives.capacity ? appliance.drives.capacity : drive->capacity;
    const CountRange count{*appliance.drives.count, *appliance.drives.count};
    for (const Bytes size : appliance.sizes.empty() && !drive->sizes.empty() ? sizesOf(*drive) : appliance.sizes) {
        if (size != usual) {
            builds.push_back({.drive = drive, .size = size, .drives = count, .units = units});
        }
    }
    return builds;
}

std::optional<DriveLayout> metadataBuild(const Brief& brief, const std::vector<DriveLayout>& drives,
                                         const Part& server) {
    if (!server.drives.part.isEmpty() || drives.empty()) {
        return std::nullopt;
    }
    const DriveLayout& cheapest = *std::ranges::min_element(drives, {}, [&](const DriveLayout& build) {
        return std::pair(mediaOf(*build.drive) == Media::Hdd, estimateOf(brief, build).cost);
    });
    DriveLayout build = withDrive(brief, {.across = Across::Drives}, cheapest, server);
    build.drives = {2, 2};
    return build;
}

} // namespace millrace
