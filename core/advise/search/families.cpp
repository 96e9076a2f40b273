#include "core/advise/search/builds.h"
#include "core/advise/search/service_families.h"
#include "core/design/site.h"
#include "core/design/workload.h"
#include "core/edit/elements.h"
#include "core/platforms/registry.h"
#include "core/platforms/rules.h"

#include <QRegularExpression>

namespace millrace {
namespace {

constexpr int plenty = 2000;
/// Beyond so many workloads each trial is slow, and models of server differ little.
constexpr size_t mostJobsForEveryServer = 8;

class FamilyLister {
public:
    FamilyLister(const Brief& brief, const FabricPlanners& planners, Servers servers)
        : brief_(brief), model_(brief.model()), planners_(planners), drives_(drivesOnOffer(brief)) {
        for (const NodeGroup& group : model_.groups) {
            if (isSpare(group)) {
                servers_.push_back({.part = &group.part, .owned = &group});
            }
        }
        for (const Part& part : brief.stock().parts) {
            if (part.kind == Kind::Server && canBuy(part)) {
                servers_.push_back({.part = &part});
            }
        }
        if (servers == Servers::Few || brief.jobs().size() > mostJobsForEveryServer) {
            keepCheapestAndRoomiestServer();
        }
    }

    std::vector<OptionFamily> run() {
        for (const StorageSystem& system : model_.systems) {
            addOwned(system);
        }
        const size_t owned = families_.size();
        for (const Keyword& keyword : platformTypes()) {
            const QString type = keyword.key;
            const PlatformTraits& traits = rulesFor(type).traits();
            if (traits.presents == Presents::Volumes && holdsArchives()) {
                continue;
            }
            if (traits.local) {
                addLocal(type);
            } else if (traits.managed) {
                std::ranges::move(serviceFamilies(brief_, planners_.network, type), std::back_inserter(families_));
            } else if (traits.presents != Presents::Objects || brief_.takesObjects()) {
                addAppliances(type);
                addServers(type);
                addConverged(type);
            }
        }
        if (model_.design.site->maxNewPlatforms == 0) {
            for (OptionFamily& family : std::span(families_).subspan(owned)) {
                family.barred.push_back(
                    {"max_new_platforms", phrase("It is a new platform, and the site allows none.")});
            }
        }
        keepToMediaAndVendors();
        nameForFiles();
        return std::move(families_);
    }

private:
    void keepCheapestAndRoomiestServer() {
        const auto best = [&](auto score) {
            const auto found = std::ranges::min_element(servers_, {}, [&](const RoleUnits& server) {
                return std::tuple(server.owned != nullptr, !server.part->price, score(*server.part));
            });
            return found == servers_.end() ? nullptr : found->part;
        };
        const Part* cheapest = best([&](const Part& part) { return estimateOf(model_, &part).cost; });
        const Part* roomiest = best([](const Part& part) { return -part.driveBays.value_or(0); });
        std::erase_if(servers_, [&](const RoleUnits& server) {
            return !server.owned && server.part != cheapest && server.part != roomiest;
        });
    }

    /// An owned server that holds no data and serves no workload that stays.
    bool isSpare(const NodeGroup& group) const {
        return group.is(Kind::Server) && std::ranges::none_of(model_.systems, [&](const StorageSystem& system) {
                   const Platform& platform = *system.platform;
                   return platform.allNodes().contains(group.id()) &&
                          (system.used || group.onVolumes() || !platform.gateways.contains(group.id()));
               });
    }

    bool holdsArchives() const {
        return std::ranges::any_of(brief_.jobs(),
                                   [](const Job* job) { return job->workload->work() == Work::Archive; });
    }

    bool canBuy(const Part& part) const {
        return brief_.allows(part) && part.cloud == brief_.cloud() && !brief_.hasMeasured(part);
    }

    OptionFamily start(const QString& type, const RoleUnits& data) const {
        const bool san = rulesFor(type).traits().transports.front() == Transport::Fc;
        const QString& vendor = data.part->vendor;
        const bool unnamed = data.part->kind == Kind::Appliance && !vendor.isEmpty() &&
                             !data.part->briefName().contains(vendor) && !vendor.startsWith(platformTypeName(type));
        OptionFamily family{
            .key = type + (data.owned ? "-owned-" + data.owned->id() : "-" + data.part->id),
            .name = data.owned ? phrase("%1 on the owned %2", platformTypeName(type), data.owned->name())
                               : phrase("%1 on %2", platformTypeName(type),
                                        unnamed ? vendor + u' ' + data.part->briefName() : data.part->briefName()),
            .type = type,
            .planner = san ? &planners_.san : &planners_.network,
            .data = data};
        if (!data.owned || !brief_.isCabled(*data.owned)) {
            family.ports = family.planner->portChoices(*data.part);
            if (const Network network = family.planner->cablingFor(*data.part).network; !runs(*data.part, network)) {
                family.barred.push_back(
                    {"unsupported-transport", phrase("%1 does not run %2, which the GPU nodes are on.",
                                                     data.part->briefName(), labelOf(network))});
            }
        }
        return family;
    }

    void addOwned(const StorageSystem& system) {
        const QString& type = system.platform->type;
        families_.push_back({.key = "as-it-is-" + system.id(),
                             .name = phrase("The owned %1, as it is", system.name()),
                             .type = type,
                             .extends = system.id(),
                             .planner = &planners_.network,
                             .builds = {{.units = {0, 0}}}});
        const NodeGroup& data = *system.stores.front().group;
        const Part* part = findById(brief_.stock().parts, data.part.id);
        const CableBundle* wire = findBy(model_.wires, &CableBundle::from, &data);
        if (data.is(Kind::Compute) || data.onVolumes() || !brief_.allows(*part) || !wire ||
            wire->cabling.network == Network::FibreChannel) {
            return;
        }
        const int step = data.paired ? 2 : 1;
        DriveLayout like{.units = {step, part->maxUnits.value_or(plenty) - data.units, step}};
        if (data.drives && data.drives->each && !data.node->drives.part.isEmpty()) {
            like.drive = findById(brief_.stock().parts, data.drives->drive.id);
            like.size = *data.drives->each;
            like.shelf = data.drives->shelf;
            like.drives = {data.drives->count, data.drives->count};
        }
        if (!like.units.empty()) {
            families_.push_back({.key = "more-" + system.id(),
                                 .name = phrase("More %1 in the owned %2", part->briefName(), system.name()),
                                 .type = type,
                                 .extends = system.id(),
                                 .planner = &planners_.network,
                                 .data = {.part = part, .overrides = data.node->overrides, .cabling = wire->cabling},
                                 .builds = {like},
                                 .ports = {wire->ports}});
        }
    }

    void addLocal(const QString& type) {
        const NodeGroup& client = *brief_.clients().front();
        const bool taken = std::ranges::any_of(
            model_.systems, [&](const StorageSystem& system) { return system.platform->data.contains(client.id()); });
        const bool filled =
            std::ranges::all_of(brief_.clients(), [](const NodeGroup* one) { return one->drives.has_value(); });
        OptionFamily family{.key = type,
                            .name = phrase("The GPU nodes' own drives"),
                            .type = type,
                            .planner = &planners_.network,
                            .data = {.part = &client.part, .owned = &client}};
        const CountRange all{client.units, client.units};
        if (filled) {
            family.builds = {{.units = all}};
            for (const NodeGroup* other : std::span(brief_.clients()).subspan(1)) {
                family.companions.push_back({.part = &other->part, .owned = other, .units = {other->units}});
            }
        } else if (brief_.clients().size() == 1 && client.part.driveBays > 0 && !client.part.cloud) {
            family.name = phrase("New drives in the GPU nodes");
            for (const DriveLayout& drive : drives_) {
                if (drive.drive->media != Media::Hdd) {
                    family.builds.push_back({.drive = drive.drive,
                                             .size = drive.size,
                                             .drives = {1, *client.part.driveBays},
                                             .units = all});
                }
            }
        }
        if (!taken && !family.builds.empty()) {
            families_.push_back(std::move(family));
        }
    }

    /// Only where the user names no parts, since it buys none.
    void addConverged(const QString& type) {
        const NodeGroup& client = *brief_.clients().front();
        const bool taken = std::ranges::any_of(
            model_.systems, [&](const StorageSystem& system) { return system.platform->data.contains(client.id()); });
        if (rulesFor(type).traits().selfBuild.converges && client.drives && !taken && !holdsArchives() &&
            !brief_.cloud() && model_.design.site->allow.isEmpty() && brief_.buysFrom(platformTypeName(type))) {
            families_.push_back({.key = type + "-converged",
                                 .name = phrase("%1 on the GPU nodes' own drives", platformTypeName(type)),
                                 .type = type,
                                 .planner = &planners_.network,
                                 .data = {.part = &client.part, .owned = &client},
                                 .builds = {{.units = {client.units, client.units}}}});
        }
    }

    /// Of the parts that an appliance requires, the metadata or gateway units grow with the load.
    void addRequired(OptionFamily& family) const {
        for (const QString& id : family.data.part->requiredParts) {
            const Part* part = findById(brief_.stock().parts, id);
            if (!part) {
                continue;
            }
            const int least = part->minUnits.value_or(1);
            const RoleUnits member{.part = part,
                                   .role = part->role.value_or(Role::Management),
                                   .units = {least, part->maxUnits.value_or(plenty)}};
            if (!family.helper && (member.role == Role::Metadata || member.role == Role::Gateway)) {
                family.helper = member;
            } else {
                family.companions.push_back(member);
            }
        }
    }

    /// Owned servers if there are any, else the cheapest that may be bought.
    std::optional<RoleUnits> headsFor(const SelfBuild& way) const {
        if (servers_.empty()) {
            return std::nullopt;
        }
        RoleUnits heads = *std::ranges::min_element(servers_, {}, [&](const RoleUnits& server) {
            return std::tuple(!server.owned, !server.part->price, estimateOf(model_, server.part).cost);
        });
        heads.role = Role::Gateway;
        heads.units = {brief_.buildsRedundant() ? 2 : 1,
                       std::min(way.mostServers.value_or(plenty), heads.owned ? heads.owned->units : plenty)};
        return heads.units.empty() ? std::nullopt : std::optional(heads);
    }

    void addAppliances(const QString& type) {
        const PlatformTraits& traits = rulesFor(type).traits();
        for (const Part& part : brief_.stock().parts) {
            if (part.kind != Kind::Appliance || part.role.value_or(Role::Data) != Role::Data || !canBuy(part) ||
                !canServe(part, type)) {
                continue;
            }
            const bool fronted = part.protocol == Protocol::Block && traits.selfBuild.frontsArrays;
            OptionFamily family = start(type, {.part = &part, .overrides = brief_.overridesFor(part.id)});
            family.builds = applianceBuilds(brief_, part);
            addRequired(family);
            if (fronted) {
                family.helper = headsFor(traits.selfBuild);
            }
            if (!fronted || family.helper) {
                families_.push_back(std::move(family));
            }
        }
    }

    void addServers(const QString& type) {
        const SelfBuild& way = rulesFor(type).traits().selfBuild;
        for (const RoleUnits& server : way.offered || brief_.cloud() ? servers_ : std::vector<RoleUnits>()) {
            OptionFamily family = start(type, server);
            const int units = server.owned ? server.owned->units : plenty;
            family.group = server.owned ? QString() : type;
            family.builds = serverBuilds(brief_, drives_, *server.part, type, units);
            if (way.metadataApart) {
                const int pair = brief_.buildsRedundant() ? 2 : 1;
                family.helper = server;
                family.helper->role = Role::Metadata;
                family.helper->units = {pair, server.owned ? std::max(units / 2, pair) : plenty, pair};
                family.helperDrives = metadataBuild(brief_, drives_, *server.part);
                // A shelf would tie both to one rack.
                if (family.helperDrives && brief_.needs(Need::NoRackFailure) &&
                    findBy(family.builds, &DriveLayout::across, Across::Servers)) {
                    family.helperDrives->shelf = nullptr;
                }
                std::erase_if(family.builds,
                              [&](const DriveLayout& build) { return build.units.least + pair > units; });
            }
            if (!family.builds.empty()) {
                families_.push_back(std::move(family));
            }
        }
    }

    /// None for a service, whose provider does not say.
    std::optional<Media> mediaIn(const OptionFamily& family, const DriveLayout& build) const {
        if (!family.extends.isEmpty()) {
            const NodeGroup& held = *findBy(model_.systems, &StorageSystem::id, family.extends)->stores.front().group;
            return held.is(Kind::Service) ? std::nullopt : std::optional(held.media());
        }
        const Part& unit = *family.data.part;
        const Part* drive = build.drive ? build.drive : findById(brief_.stock().parts, unit.drives.part);
        return unit.kind == Kind::Service ? std::nullopt
                                          : std::optional((drive ? *drive : unit).media.value_or(Media::Nvme));
    }

    void keepToMediaAndVendors() {
        for (OptionFamily& family : families_) {
            const auto isOtherMedium = [&](const DriveLayout& build) {
                const auto media = mediaIn(family, build);
                return media && !brief_.allows(*media);
            };
            if (family.extends.isEmpty()) {
                std::erase_if(family.builds, isOtherMedium);
            } else if (isOtherMedium(family.builds.front())) {
                family.barred.push_back({"media", phrase("It is not on the medium that a workload asks for.")});
            }
        }
        std::erase_if(families_, [&](const OptionFamily& family) {
            const bool bought = family.extends.isEmpty() && !family.data.owned;
            return family.builds.empty() || (bought && !brief_.buysFrom(family.data.part->vendor) &&
                                             !brief_.buysFrom(platformTypeName(family.type)));
        });
    }

    /// Ids are the user's text, and keys become the names of files.
    void nameForFiles() {
        static const QRegularExpression unsafe("[^a-z0-9_]+");
        QStringList taken;
        for (OptionFamily& family : families_) {
            family.key = freshId(taken, family.key.toLower().replace(unsafe, "-").left(100));
            taken << family.key;
        }
    }

    const Brief& brief_;
    const Model& model_;
    const FabricPlanners& planners_;
    std::vector<DriveLayout> drives_;
    std::vector<RoleUnits> servers_;
    std::vector<OptionFamily> families_;
};

} // namespace

std::vector<OptionFamily> familiesFor(const Brief& brief, const FabricPlanners& planners, Servers servers) {
    return FamilyLister(brief, planners, servers).run();
}

} // namespace millrace
