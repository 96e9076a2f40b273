#include "core/advise/remedies/tweaks.h"
#include "core/design/records.h"
#include "core/findings/findings.h"
#include "core/model/losses.h"
#include "core/model/ports.h"
#include "core/platforms/rules.h"

#include <cmath>

namespace millrace::remedies {
namespace {

/// The paths that the workloads take to this platform.
std::vector<const Throughput*> pathsTo(const StorageSystem& system, const Result& result) {
    std::vector<const Throughput*> paths;
    for (const WorkloadResult& workload : result.workloads) {
        if (workload.platform == system.id()) {
            paths.push_back(&workload.readPath);
        }
        if (workload.checkpointPlatform == system.id()) {
            paths.push_back(&workload.writePath);
        }
    }
    return paths;
}

const CableBundle* wireOf(const Model& model, const Stage& stage) {
    return findBy(model.wires, [](const CableBundle& wire) { return wire.link->id; }, stage.element);
}

QString losslessDrawback() {
    return phrase(
        "PFC and ECN must be set up on every adapter and switch of the path, which touches their other traffic.");
}

Choice rdma(const Model& model, const StorageSystem& system, const Result& result) {
    if (system.transport != Transport::Tcp ||
        std::ranges::count(system.rules->traits().transports, Transport::Rdma) == 0) {
        return {};
    }
    std::map<int, const CableBundle*> wires;
    for (const Throughput* path : pathsTo(system, result)) {
        for (const Stage& stage : path->stages) {
            if (const CableBundle* wire = wireOf(model, stage)) {
                wires[wire->index] = wire;
            }
        }
    }
    Fix fix{phrase("Run %1 over RDMA", system.name()), {{system.id(), "transport", {keyOf(Transport::Rdma)}}}};
    for (const auto& [index, wire] : wires) {
        const Network network = wire->cabling.network;
        if (isBehindGateways(*wire, system) || (network != Network::Ethernet && network != Network::Roce)) {
            continue;
        }
        if (!runs(wire->from->part, Network::Roce) || !runs(wire->to->part, Network::Roce)) {
            return {};
        }
        fix.label = phrase("Run %1 over RDMA on lossless RoCE", system.name());
        fix.changes.push_back({wire->link->id, "network", {keyOf(Network::Roce)}});
        fix.changes.push_back({wire->link->id, "lossless", {"true"}});
    }
    if (wires.empty()) {
        return {};
    }
    return {
        {"recable", fix,
         fix.changes.size() > 1 ? losslessDrawback() : phrase("Every client must mount it again, with RDMA drivers.")}};
}

/// Where a test fell far short of the model, something that the model does not see is the limit, and not the cables.
bool measuredFarBelowModel(const Model& model, const StorageSystem& system, const Result& result) {
    for (size_t index = 0; index < model.design.measurements.size(); ++index) {
        const Measurement& measurement = model.design.measurements[index];
        const auto predicted = measurement.predicted ? measurement.predicted : result.predictions[index].value;
        const bool bandwidth = measurement.metric == Metric::Read || measurement.metric == Metric::Write;
        if (measurement.platform == system.id() && bandwidth && measurement.value && predicted &&
            !result.predictions[index].measuredOn.isEmpty() &&
            measurement.value->as<ByteRate>() < predicted->as<ByteRate>() * model.losses["band_low"].value) {
            return true;
        }
    }
    return false;
}

/// By the index of each link that holds a path back: how many times more the rest of that path could carry.
std::map<int, double> shortfalls(const Model& model, const StorageSystem& system, const Result& result) {
    std::map<int, double> factors;
    for (const Throughput* path : pathsTo(system, result)) {
        ByteRate rest(HUGE_VAL);
        for (const Stage& stage : path->stages) {
            rest = wireOf(model, stage) ? rest : std::min(rest, stage.carries);
        }
        for (const Stage& stage : path->stages) {
            if (const CableBundle* wire = wireOf(model, stage);
                wire && stage.carries > ByteRate() && stage.carries < rest) {
                factors[wire->index] = std::max(factors[wire->index], (rest / stage.carries).value());
            }
        }
    }
    return factors;
}

/// A switch that states no ports has any number; of other parts, only stated ports are known to be there.
bool fits(std::span<const CableBundle* const> wires, const NodeGroup& group) {
    return group.part.portCount ? portsTaken(group, wires) <= *group.part.portCount : group.is(Kind::Switch);
}

/// The speed of both ends' ports, where that is known.
std::optional<ByteRate> fastestSpeed(const CableBundle& wire) {
    const auto known = [](const NodeGroup* end) { return end->part.portSpeed || end->is(Kind::Switch); };
    return known(wire.from) && known(wire.to)
               ? cablingOf({.network = wire.cabling.network}, wire.from->part, wire.to->part).speed
               : std::nullopt;
}

/// Links that are equally tight gain only together, so all are widened at once.
std::optional<RemedyOption> widen(const Model& model, const std::map<int, double>& factors, bool faster) {
    constexpr int mostCablesPerUnit = 1024;
    std::vector<CableBundle> wires = model.wires;
    const auto all = mapped<std::vector<const CableBundle*>>(wires, [](const CableBundle& wire) { return &wire; });
    Fix fix;
    Messages labels;
    long long cables = 0;
    for (auto [index, factor] : factors) {
        CableBundle& wire = wires[index];
        const CableBundle& was = model.wires[index];
        if (const auto speed = fastestSpeed(wire); faster && was.cabling.speed && speed > was.cabling.speed) {
            wire.cabling.speed = speed;
            const auto roomy = [&](const NodeGroup* end) { return !end->part.portCount || fits(all, *end); };
            if (roomy(wire.from) && roomy(wire.to)) {
                factor /= (*speed / *was.cabling.speed).value();
                fix.changes.push_back(
                    {wire.link->id, "speed", {QString::number((*speed / unit::gbps).value(), 'g', 10) + " Gb/s"}});
            } else {
                wire = was;
            }
        }
        wire.ports = static_cast<int>(std::min<double>(std::ceil(was.ports * factor), mostCablesPerUnit));
        while (wire.ports > was.ports && (!fits(all, *wire.from) || !fits(all, *wire.to))) {
            --wire.ports;
        }
        wire.ports = std::max(wire.ports, was.ports);
        if (wire.ports > was.ports) {
            fix.changes.push_back({wire.link->id, "ports", {QString::number(wire.ports)}});
        }
        const bool replaced = wire.cabling.speed != was.cabling.speed;
        if (replaced || wire.ports > was.ports) {
            labels << phrase("%1 × %2 for the %3", wire.cables(), asLinkSpeed(wire.cabling.speed.value_or(ByteRate())),
                             wire.name());
            cables += was.ownedCables() > 0 ? wire.cables() - (replaced ? 0 : was.cables()) : 0;
        }
    }
    if (labels.isEmpty()) {
        return std::nullopt;
    }
    fix.label = phrase("Use %1", listed(labels));
    return RemedyOption{"recable", fix,
                        cables > 0
                            ? phrase("It takes %1, to be bought unless spare; the cost leaves them out.",
                                     counted(cables, "%1 new cable", "%1 new cables"))
                            : phrase("The cables must be bought with the rest, and leave fewer switch ports free.")};
}

} // namespace

std::vector<Choice> cablingChoices(const Model& model, const Result& result) {
    std::vector<Choice> choices;
    for (const Finding& finding : result.findings) {
        if (finding.fix && finding.rule == "lossy-fabric") {
            choices.push_back({{"recable", *finding.fix, losslessDrawback()}});
        } else if (finding.fix && finding.rule == "mtu-mismatch") {
            choices.push_back({{"recable",
                                {phrase("Use one MTU throughout"), finding.fix->changes},
                                phrase("Every host and switch on those links must change its MTU at the same time.")}});
        }
    }
    std::map<int, double> factors;
    for (const StorageSystem& system : model.systems) {
        choices.push_back(rdma(model, system, result));
        if (!measuredFarBelowModel(model, system, result)) {
            for (const auto& [index, factor] : shortfalls(model, system, result)) {
                factors[index] = std::max(factors[index], factor);
            }
        }
    }
    Choice& wider = choices.emplace_back();
    for (const bool faster : {false, true}) {
        if (const auto tweak = widen(model, factors, faster)) {
            wider.push_back(*tweak);
        }
    }
    return choices;
}

} // namespace millrace::remedies
