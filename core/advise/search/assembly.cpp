#include "core/advise/search/assembly.h"

#include "core/advise/search/service_families.h"
#include "core/design/records.h"
#include "core/design/workload.h"
#include "core/edit/elements.h"
#include "core/platforms/registry.h"
#include "core/platforms/rules.h"

namespace millrace {
namespace {

class Assembler {
public:
    Assembler(const Brief& brief, const OptionFamily& family, const Configuration& config)
        : brief_(brief), family_(family), config_(config), made_{brief.design()}, design_(made_.design) {}

    Assembly run() {
        addPlatform();
        if (config_.units > 0) {
            made_.data = addData();
        }
        if (family_.helper) {
            made_.helper = add(*family_.helper, config_.helpers);
            if (family_.helperDrives) {
                fill(made_.helper, *family_.helperDrives, family_.helperDrives->drives.least);
            }
            tellApart();
        }
        for (const RoleUnits& companion : family_.companions) {
            add(companion, companion.units.least);
        }
        const bool addsUnits = config_.units > 0 && family_.data.part->kind != Kind::Compute;
        if (addsUnits || (family_.planner->hasUncabledClients() && !rulesFor(family_.type).traits().local)) {
            made_.premises << family_.planner->lay(design_, portDemands_);
        }
        for (const Job* job : brief_.jobs()) {
            findById(design_.workloads, job->id())->platform = made_.platform;
        }
        addPremises();
        made_.parts.removeDuplicates();
        return std::move(made_);
    }

private:
    Platform& platform() { return *findById(design_.platforms, made_.platform); }
    Node& node(const QString& id) { return *findById(design_.nodes, id); }

    void addPlatform() {
        made_.platform = family_.extends;
        if (!family_.extends.isEmpty()) {
            return;
        }
        const DriveLayout& build = *config_.build;
        made_.platform = freshId(design_.elementIds(), QString(family_.type).replace(u'_', u'-'));
        design_.platforms.push_back(
            {.id = made_.platform,
             .type = family_.type,
             .protection = build.protection,
             .protectAcross = build.across,
             .failover = build.shelf && build.across == Across::Servers ? std::optional(false) : std::nullopt});
        // New software on owned servers and drives still has to be licensed, installed and run.
        if (family_.data.owned && (family_.data.owned->is(Kind::Server) || family_.data.owned->is(Kind::Compute)) &&
            !build.drive && !rulesFor(family_.type).traits().local) {
            platform().existing = false;
        }
    }

    QString addData() {
        if (family_.countsSteps()) {
            const RoleUnits ordered = orderOf(family_, config_.units);
            QString id = add(family_.data, ordered.units.least);
            node(id).overrides = ordered.overrides;
            return id;
        }
        QString id = add(family_.data, config_.units);
        if (config_.build->drive) {
            fill(id, *config_.build, config_.drives);
        }
        return id;
    }

    void fill(const QString& id, const DriveLayout& build, int drives) {
        node(id).drives = {.part = build.drive->id,
                           .count = drives,
                           .capacity = build.size,
                           .enclosure = build.shelf ? build.shelf->id : QString()};
        made_.parts << build.drive->id;
        if (build.shelf) {
            made_.parts << build.shelf->id;
        }
    }

    QString freshNodeId(const RoleUnits& member) const {
        return freshId(design_.elementIds(), made_.platform + u'-' + keyOf(member.role));
    }

    /// Splits the units off their group, with cables like its own.
    QString take(const RoleUnits& member, int units) {
        const QString& whole = member.owned->id();
        for (const Platform& other : brief_.design().platforms) {
            if (other.gateways.contains(whole)) {
                made_.premises << phrase("Owned %1 stop serving as gateways of %2.", member.owned->name(),
                                         elementName(brief_.design(), other.id));
                made_.premises.removeDuplicates();
            }
        }
        if (units >= node(whole).units()) {
            return whole;
        }
        Node taken = node(whole);
        node(whole).count = taken.units() - units;
        taken.id = freshNodeId(member);
        taken.count = units;
        taken.pins.clear();
        taken.hosts.clear();
        design_.nodes.push_back(taken);
        for (const CableBundle& wire : brief_.model().wires) {
            if (wire.touches(*member.owned)) {
                // Counted from the servers, so that each part keeps its share of the cables.
                Link& link = *findById(design_.links, wire.link->id);
                link.to = (wire.from == member.owned ? wire.to : wire.from)->id();
                link.from = whole;
                link.ports = static_cast<int>(wire.cablesPerUnit(*member.owned));
                Link copy = link;
                copy.id = freshId(design_.elementIds(), taken.id + "-links");
                copy.from = taken.id;
                design_.links.push_back(copy);
            }
        }
        return taken.id;
    }

    QString add(const RoleUnits& member, int units) {
        QString id = member.owned ? take(member, units) : freshNodeId(member);
        if (!member.owned) {
            design_.nodes.push_back({.id = id, .part = member.part->id, .count = units, .overrides = member.overrides});
            made_.parts << member.part->id;
            if (member.part->kind == Kind::Appliance && !member.part->drives.part.isEmpty()) {
                made_.parts << member.part->drives.part;
            }
        }
        platform().nodesIn(member.role) << id;
        if (auto portDemand = portDemandOf(brief_, family_, member, units, config_.ports)) {
            portDemand->node = id;
            portDemands_.push_back(*portDemand);
        }
        return id;
    }

    void addPremises() {
        const Part* part = family_.data.part;
        const bool service = part && part->kind == Kind::Service;
        const bool objects = service ? part->protocol == Protocol::Object
                                     : rulesFor(family_.type).traits().presents == Presents::Objects;
        if (brief_.wantsObjects() && !objects) {
            made_.premises << phrase("The loader is changed to read files in place of objects.");
        }
        if (part && part->kind == Kind::Compute && !rulesFor(family_.type).traits().local) {
            made_.premises << phrase(
                "The GPU nodes give up cores and memory to the storage, which the cost does not count.");
        }
        if (service && !isMountTarget(*part) && part->protocol != Protocol::Block && node(made_.data).units() > 1) {
            made_.premises << phrase("The data is split evenly over %1 separate file systems.",
                                     node(made_.data).units());
        }
    }

    void tellApart() {
        if (family_.helper->part == family_.data.part) {
            const QString name = family_.data.owned ? family_.data.owned->name() : family_.data.part->briefName();
            node(made_.data).name = phrase("%1 (%2)", name, labelOf(Role::Data));
            node(made_.helper).name = phrase("%1 (%2)", name, labelOf(family_.helper->role));
        }
    }

    const Brief& brief_;
    const OptionFamily& family_;
    const Configuration& config_;
    Assembly made_;
    Design& design_;
    std::vector<PortDemand> portDemands_;
};

} // namespace

std::optional<PortDemand> portDemandOf(const Brief& brief, const OptionFamily& family, const RoleUnits& member,
                                       int units, int ports) {
    const bool cabled = member.owned && (member.owned->is(Kind::Compute) || brief.isCabled(*member.owned));
    if (cabled || units == 0 || member.role == Role::Management) {
        return std::nullopt;
    }
    if (&member != &family.data) {
        // Metadata servers move little, and gateways all.
        const std::vector<int> choices = family.planner->portChoices(*member.part);
        ports = member.role == Role::Metadata ? choices.front() : choices.back();
    }
    if (member.part->kind == Kind::Service && brief.cloud()) {
        ports = dividedUp(ports, units);
    }
    return PortDemand{{}, units, ports, member.cabling ? *member.cabling : family.planner->cablingFor(*member.part)};
}

std::vector<PortDemand> portDemandsOf(const Brief& brief, const OptionFamily& family, const Configuration& config) {
    std::vector<PortDemand> portDemands;
    const auto add = [&](const RoleUnits& member, int units) {
        if (const auto portDemand = portDemandOf(brief, family, member, units, config.ports)) {
            portDemands.push_back(*portDemand);
        }
    };
    add(family.data, family.countsSteps() ? orderOf(family, config.units).units.least : config.units);
    if (family.helper) {
        add(*family.helper, config.helpers);
    }
    for (const RoleUnits& companion : family.companions) {
        add(companion, companion.units.least);
    }
    return portDemands;
}

Assembly assemble(const Brief& brief, const OptionFamily& family, const Configuration& config) {
    return Assembler(brief, family, config).run();
}

void trimForTrial(Design& design) {
    const auto tiers = mapped<QStringList>(design.platforms, &Platform::backing);
    std::erase_if(design.platforms, [&](const Platform& platform) {
        return !tiers.contains(platform.id) && std::ranges::none_of(design.workloads, [&](const Workload& workload) {
            return workload.platform == platform.id || workload.checkpoint.platform == platform.id;
        });
    });
    std::erase_if(design.measurements, [&](const Measurement& one) {
        return !findById(design.platforms, one.platform) && !one.goesWithWorkload();
    });
    design.quotes.clear();
    for (Workload& workload : design.workloads) {
        std::erase(workload.needs, Need::NoSingleFailure);
    }
}

} // namespace millrace
