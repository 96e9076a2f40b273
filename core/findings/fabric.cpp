#include "core/base/abridged.h"
#include "core/base/parse.h"
#include "core/findings/findings.h"
#include "core/model/ports.h"
#include "core/platforms/rules.h"

#include <cmath>
#include <ranges>

namespace millrace {
namespace {

void checkPorts(const NodeGroup& group, std::span<const CableBundle* const> wires, Findings& found) {
    if (const long long taken = group.part.portCount ? portsTaken(group, wires) : 0;
        taken > group.part.portCount.value_or(0)) {
        found.add("ports-exceeded", Severity::High, {group.id()}, phrase("%1 runs out of ports", group.name()),
                  phrase("The cables take %1 ports on a unit of %2, which has %3.", taken, group.name(),
                         *group.part.portCount),
                  group.is(Kind::Switch)
                      ? phrase("Add switches, or use fewer and faster cables.")
                      : phrase("Use fewer cables, or raise the part's port count if adapters can be added."),
                  phrase("Assign every cable to a port in a cabling list."));
    }
    ByteRate cabled;
    for (const CableBundle* wire : wires) {
        cabled += wire->cabling.speed.value_or(ByteRate()) * static_cast<double>(wire->cablesPerUnit(group));
    }
    if (group.part.hostBus && cabled > *group.part.hostBus) {
        found.add("host-bus-limit", Severity::Medium, {group.id()}, phrase("The bus cannot fill the ports"),
                  phrase("Each %1 is cabled for %2, but its bus moves %3. The links will still show their full speed.",
                         group.name(), cabled, *group.part.hostBus),
                  phrase("Use wider or newer slots, or slower and cheaper ports."),
                  phrase("Check each adapter's negotiated width and speed with lspci -vv."));
    }
}

void checkEnds(const CableBundle& wire, Findings& found) {
    const Link& link = *wire.link;
    for (const NodeGroup* end : {wire.from, wire.to}) {
        if (!runs(end->part, wire.cabling.network)) {
            const auto offered = mapped<QStringList>(end->part.networks, labelOf<Network>);
            found.add("unsupported-transport", Severity::High, {link.id, end->id()},
                      phrase("%1 has no %2", end->name(), labelOf(wire.cabling.network)),
                      phrase("The %1 are drawn as %2, but as far as the catalog knows, %3 runs only %4.", wire.name(),
                             labelOf(wire.cabling.network), end->name(), listed(offered)),
                      phrase("Have the maker confirm it in writing, or draw a network that it supports."),
                      phrase("Connect one host this way before ordering."));
        }
    }
    if (link.speed > wire.cabling.speed) {
        found.add("slower-port", Severity::Medium, {link.id}, phrase("The ports are slower than the link"),
                  phrase("The %1 are drawn at %2, but one end runs at %3, which the figures use.", wire.name(),
                         asLinkSpeed(*link.speed), asLinkSpeed(*wire.cabling.speed)),
                  phrase("Draw the link at that speed, or correct the part's port speed."),
                  phrase("Read the negotiated speed at both ends of one cable."),
                  Fix{phrase("Use the ports' speed"), {{link.id, "speed"}}});
    }
}

void checkSlowCables(const CableBundle& wire, Findings& found) {
    const Link& link = *wire.link;
    if (wire.cabling.speed && link.expectedSpeed > wire.cabling.speed) {
        found.add("slow-link", Severity::Medium, {link.id}, phrase("Some cables run slower than their neighbours"),
                  phrase("The %1 run at %2 and their neighbours at %3. A job waits for its slowest node.", wire.name(),
                         asLinkSpeed(*wire.cabling.speed), asLinkSpeed(*link.expectedSpeed)),
                  phrase("Reseat or replace them, and check the firmware at both ends."),
                  phrase("Run iblinkinfo, and read their width and speed."),
                  Fix{phrase("Draw them as mended"),
                      {{link.id, "speed", {spellMeasure(Measure::LinkSpeed, link.expectedSpeed->value())}},
                       {link.id, "expected_speed"}}});
    }
}

void checkPath(const StorageSystem& system, const std::vector<const CableBundle*>& path, Findings& found) {
    const auto& offered = system.rules->traits().transports;
    if (!system.rules->traits().local && std::ranges::count(offered, system.transport) == 0) {
        found.add("unsupported-transport", Severity::High, {system.id()},
                  phrase("%1 does not run over %2", system.rules->nameOf(system), labelOf(system.transport)),
                  phrase("%1 is set to %2, which this type of platform does not offer.", system.name(),
                         labelOf(system.transport)),
                  phrase("Use %1.", labelOf(offered.front())), phrase("Connect one host this way before ordering."),
                  Fix{phrase("Use its default"), {{system.id(), "transport"}}});
    }
    QStringList wrong;
    QStringList wrongNames;
    QStringList lossy;
    Fix lossless{phrase("Mark the links lossless")};
    std::map<int, QStringList> byMtu;
    for (const CableBundle* wire : path) {
        if (!isBehindGateways(*wire, system) && !carries(wire->cabling.network, system.transport)) {
            wrong << wire->link->id;
            wrongNames << phrase("the %1 are %2", wire->name(), labelOf(wire->cabling.network));
        }
        if (wire->cabling.network == Network::Roce && system.transport == Transport::Rdma &&
            wire->link->lossless != true) {
            lossy << wire->link->id;
            lossless.changes.push_back({wire->link->id, "lossless", {"true"}});
        }
        if (isEthernet(wire->cabling.network)) {
            byMtu[wire->cabling.mtu] << wire->link->id;
        }
    }
    if (!wrong.isEmpty()) {
        found.add(
            "unsupported-transport", Severity::High, wrong,
            phrase("%1 cannot run on these links", labelOf(system.transport)),
            phrase("%1 is set to %2, but %3.", system.name(), labelOf(system.transport), listed(abridged(wrongNames))),
            phrase("Change the links' network, or the platform's transport."),
            phrase("Connect one host this way before ordering."));
    }
    if (!lossy.isEmpty()) {
        found.add("lossy-fabric", Severity::High, lossy, phrase("RoCE on a fabric that drops"),
                  phrase("%1 uses RDMA over %2 that are not marked lossless. Under load, dropped packets cut "
                         "RoCE's throughput far below these figures.",
                         system.name(), counted(lossy.size(), "links", "%1 sets of links")),
                  phrase("Set up PFC and ECN on every adapter and switch, or use TCP."),
                  phrase("Read the pause, ECN and discard counters under full load."), lossless);
    }
    if (byMtu.size() > 1) {
        const int largest = byMtu.rbegin()->first;
        QStringList narrow;
        Fix fix{phrase("Use %1 throughout", largest)};
        for (const auto& [mtu, links] : byMtu) {
            for (const QString& link : mtu == largest ? QStringList() : links) {
                narrow << link;
                fix.changes.push_back({link, "mtu", {QString::number(largest)}});
            }
        }
        found.add("mtu-mismatch", Severity::High, narrow, phrase("The MTU differs along the path"),
                  phrase("The way to %1 has MTUs from %2 to %3. Large frames are dropped where it narrows, which shows "
                         "as hangs and not as errors.",
                         system.name(), byMtu.begin()->first, largest),
                  phrase("Use one MTU throughout."),
                  phrase("Ping every server from every client with the largest frame and fragmenting forbidden."), fix);
    }
}

void checkMixedSwitch(const Analysis& analysis, const NodeGroup& group, Findings& found) {
    const Model& model = analysis.model;
    std::map<Network, QStringList> families;
    for (const CableBundle& wire : model.wires) {
        if (wire.touches(group)) {
            families[isEthernet(wire.cabling.network) ? Network::Ethernet : wire.cabling.network] << wire.link->id;
        }
    }
    const auto crosses = [&](const StorageSystem& system) {
        const auto& path = analysis.paths[system.index];
        return system.gateways.empty() &&
               std::ranges::count_if(families | std::views::values, [&](const QStringList& links) {
                   return std::ranges::any_of(path,
                                              [&](const CableBundle* wire) { return links.contains(wire->link->id); });
               }) > 1;
    };
    if (families.size() > 1) {
        found.add(std::ranges::any_of(model.systems, crosses) ? "unreachable" : "mixed-networks", Severity::High,
                  QStringList{group.id()} + families.begin()->second + families.rbegin()->second,
                  phrase("Two networks on one switch"),
                  phrase("%1 has both %2 and %3 links. No switch forwards between them, so figures that rely on "
                         "it do not hold.",
                         group.name(), labelOf(families.begin()->first), labelOf(families.rbegin()->first)),
                  phrase("Use one network, or separate switches with gateways between them."),
                  phrase("Ping a server from a client through this switch."));
    }
}

void checkOversubscription(const Analysis& analysis, const CableBundle& wire, Findings& found) {
    const auto* limited = firstWhere(analysis.result.platforms, [&](const PlatformResult& platform) {
        return platform.read.limit && platform.read.limit->element == wire.link->id;
    });
    if (!limited || !wire.from->is(Kind::Switch) || !wire.to->is(Kind::Switch)) {
        return;
    }
    const auto next = std::ranges::min_element(limited->read.stages, {}, [&](const Stage& stage) {
        return stage.element == wire.link->id ? ByteRate(HUGE_VAL) : stage.carries;
    });
    const double ratio = (next->carries / limited->read.limit->carries).value();
    if (ratio > 1.01) {
        const int ports = static_cast<int>(std::min(std::ceil((wire.ports * ratio) - 1e-9), 1e4));
        found.add("oversubscribed", Severity::Medium, {wire.link->id},
                  phrase("The links between switches are the limit"),
                  phrase("The %1 carry %2, where the rest of the path could carry %3: they are oversubscribed %4 to 1.",
                         wire.name(), limited->read.limit->carries, next->carries, ratio),
                  phrase("Add uplinks, or cable clients and storage to the same switches."),
                  phrase("Read the uplinks' counters during the bandwidth test."),
                  Fix{phrase("Use %1 uplinks", ports), {{wire.link->id, "ports", {QString::number(ports)}}}});
    }
}

/// The jobs as stated may fit through uplinks that a buyer still wants to know are thin.
void checkUplinks(const Analysis& analysis, const NodeGroup& group, std::span<const CableBundle* const> wires,
                  Findings& found) {
    constexpr double usualRatio = 2.05;
    constexpr double steepRatio = 4.05;
    ByteRate down;
    ByteRate up;
    QStringList uplinks;
    for (const CableBundle* wire : wires) {
        const bool between = wire->from->is(Kind::Switch) && wire->to->is(Kind::Switch);
        (between ? up : down) += wire->cabling.speed.value_or(ByteRate()) * static_cast<double>(wire->cables());
        const auto carriesData = [&](const StorageSystem& system) {
            return analysis.matters(system) && std::ranges::count(analysis.paths[system.index], wire) > 0;
        };
        if (between && std::ranges::any_of(analysis.model.systems, carriesData)) {
            uplinks << wire->link->id;
        }
    }
    const auto isLimit = [&](const Finding& finding) {
        return finding.rule == "oversubscribed" && uplinks.contains(finding.elements.front());
    };
    if (uplinks.isEmpty() || up == ByteRate() || down <= up * usualRatio || std::ranges::any_of(found.all, isLimit)) {
        return;
    }
    const double ratio = std::round((down / up).value() * 10) / 10;
    found.add("thin-uplinks", ratio > steepRatio ? Severity::Medium : Severity::Low, uplinks,
              phrase("The fabric is oversubscribed %1 to 1", ratio),
              phrase("The hosts on %1 are cabled for %2, and the uplinks for %3. The figures allow for that, but more "
                     "traffic, or more storage, would meet this limit.",
                     group.title(), down, up),
              phrase("Add uplinks, or accept the ratio knowingly."),
              phrase("Read the uplinks' counters during the bandwidth test."));
}

} // namespace

bool isBehindGateways(const CableBundle& wire, const StorageSystem& system) {
    return !system.gateways.empty() &&
           std::ranges::any_of(system.stores, [&](const DataGroup& store) { return wire.touches(*store.group); });
}

void findFabricRisks(const Analysis& analysis, Findings& found) {
    const Model& model = analysis.model;
    for (const StorageSystem& system : systemsThatMatter(analysis)) {
        checkPath(system, analysis.paths[system.index], found);
    }
    const auto wires = wiresByGroup(model);
    for (const NodeGroup& group : model.groups) {
        checkPorts(group, wires[group.index], found);
        if (group.is(Kind::Switch)) {
            checkMixedSwitch(analysis, group, found);
        }
    }
    for (const CableBundle& wire : model.wires) {
        const bool inUse = std::ranges::any_of(model.systems, [&](const StorageSystem& system) {
            return analysis.matters(system) && std::ranges::count(analysis.paths[system.index], &wire) > 0;
        });
        if (inUse || !wire.isOwned()) {
            checkEnds(wire, found);
        }
        checkOversubscription(analysis, wire, found);
        checkSlowCables(wire, found);
    }
    for (const NodeGroup& group : model.groups) {
        if (group.is(Kind::Switch)) {
            checkUplinks(analysis, group, wires[group.index], found);
        }
    }
}

} // namespace millrace
