#include "core/analysis/platform_figures.h"

#include "core/analysis/overview.h"
#include "core/design/link.h"
#include "core/design/site.h"
#include "core/flow/peak.h"
#include "core/model/calibrator.h"
#include "core/model/capacity.h"
#include "core/model/metadata.h"
#include "core/model/track_record.h"
#include "core/model/wear.h"
#include "core/platforms/rules.h"
#include "core/result/working.h"

#include <cmath>

namespace millrace {
namespace {

constexpr Bytes smallRequest = unit::kiB * 4;

Calibration calibrationOf(const Figure<ByteRate>& modelled, const Figure<ByteRate>& weighed,
                          std::optional<ByteRate> ceiling) {
    if (weighed.basis == Basis::Modelled) {
        return {};
    }
    const ByteRate peak =
        weighed.basis == Basis::Calibrated && ceiling ? std::min(*weighed.value, *ceiling) : *weighed.value;
    return {weighed.basis, peak, modelled.value ? (peak / *modelled.value).value() : 1};
}

Throughput bandwidthOf(const PeakThroughput& peak, Calibrator& calibrator, Direction direction,
                       Calibration& calibration) {
    Throughput modelled = peak.describe({.direction = direction});
    Figure<ByteRate> weighed =
        calibrator.weigh(direction == Direction::Read ? Metric::Read : Metric::Write, modelled.expected);
    calibration = calibrationOf(modelled.expected, weighed, modelled.ceiling);
    if (calibration.basis == Basis::Modelled) {
        return modelled;
    }
    Throughput path = peak.describe({.direction = direction, .calibration = calibration});
    if (calibration.peak < *weighed.value) {
        weighed.working.steps.push_back(total(phrase("Held to the ceiling"), calibration.peak));
    }
    if (modelled.expected.value) {
        weighed.working.formula =
            phrase("A measurement stands in for the model, which alone would give %1.", *modelled.expected.value);
    }
    path.expected = {.value = calibration.peak,
                     .low = path.expected.low,
                     .high = path.expected.high,
                     .basis = weighed.basis,
                     .working = weighed.working};
    path.ceiling = modelled.ceiling;
    return path;
}

/// Whatever held one direction below the model may hold the other too, so its range reaches as far down.
void shareDoubt(const PeakThroughput& peak, const Calibration& measured, Direction other, Calibration& unmeasured,
                Throughput& path) {
    if (measured.basis != Basis::Modelled && unmeasured.basis == Basis::Modelled && measured.ratio < 1) {
        unmeasured.doubt = std::min(unmeasured.doubt, measured.ratio);
        path = peak.describe({.direction = other, .calibration = unmeasured});
    }
}

Figure<OpRate> requestsOf(const PeakThroughput& peak, Calibrator& calibrator, Direction direction,
                          Calibration& calibration) {
    const Figure<ByteRate> bytes =
        peak.describe({.direction = direction, .ioSize = smallRequest, .random = true}).expected;
    Figure<OpRate> modelled = unknown<OpRate>(bytes.working.formula);
    if (bytes.value) {
        modelled = worked(piecesOf(*bytes.value, smallRequest), phrase("Requests"), bytes,
                          {over("Request size", inBinary(smallRequest))});
        modelled.working.formula = bytes.working.formula;
        setRange(modelled, piecesOf(bytes.lowest(), smallRequest), piecesOf(bytes.highest(), smallRequest));
    }
    Figure<OpRate> weighed =
        calibrator.weigh(direction == Direction::Read ? Metric::ReadIops : Metric::WriteIops, modelled);
    if (weighed.basis != Basis::Modelled) {
        calibration =
            calibrationOf(bytes, {.value = rateOf(*weighed.value, smallRequest), .basis = weighed.basis}, std::nullopt);
    }
    return weighed;
}

QString whyUnavailable(const StorageSystem& system) {
    return system.stores.empty() ? phrase("The platform has no data nodes.")
                                 : phrase("No compute node reaches all of it.");
}

MetadataClients clientsOf(const Model& model, const Fabric& fabric, const Placement& placement) {
    MetadataClients clients;
    for (const int vertex : placement.clients) {
        clients.units += fabric.vertices()[vertex].members;
        for (const int lane : fabric.lanesFrom(vertex)) {
            const Fabric::Arc& arc = fabric.arcs()[lane / 2];
            clients.links += model.wires[arc.wire].cabling.speed.value_or(ByteRate(HUGE_VAL)) * arc.cables;
        }
    }
    return clients;
}

} // namespace

void degradePeaks(PlatformResult& figures, const StorageSystem& system, const Fabric& fabric,
                  const PlatformOffer& offer) {
    if (!offer.placement->available) {
        figures.read = figures.write = {.expected = unknown<ByteRate>(phrase("It is not available after this loss."))};
        return;
    }
    const PeakThroughput peak(fabric.model(), system, fabric, *offer.placement);
    figures.read = peak.describe({.direction = Direction::Read, .calibration = offer.read});
    figures.write = peak.describe({.direction = Direction::Write, .calibration = offer.write});
}

void addPlatform(Analysis& analysis, Result& result, const StorageSystem& system, const Fabric& fabric) {
    const Model& model = analysis.model;
    const Placement& placement = analysis.placements.emplace_back(place(system, fabric));
    const PlatformRules& rules = *system.rules;
    PlatformResult& figures = result.platforms.emplace_back(PlatformResult{
        .id = system.id(),
        .name = system.name(),
        .type = system.platform->type,
        .typeName = rules.nameOf(system),
        .presents = rules.presents(system),
        .kind = kindOf(system),
        .managed = rules.traits().managed,
        .used = system.used,
        .backing = system.platform->backing,
        .transport = system.transport,
        .protection = describeProtection(system),
        .capacity = capacityOf(system, model.design.site->start.isEmpty() ? analysis.today : model.design.site->start),
        .setup = rules.setup(system),
        .access = rules.access(system),
        .csiDriver = rules.csiDriver(system),
        .clientType = rules.clientType(system)});
    PlatformOffer& offer = analysis.offers.emplace_back(&placement, &figures);
    std::vector<const CableBundle*>& path = analysis.paths.emplace_back();
    figures.capacity.heldLater = peakBytes(system, model.sizedFor());
    addWear(figures.capacity, system, writesTo(model, system));
    const MetadataClients clients = clientsOf(model, fabric, placement);
    figures.clients = clients.units;

    Calibrator calibrator(model, system, figures.clients, result.predictions);
    figures.create = calibrator.weigh(Metric::Create, createRate(model, system, clients));
    figures.stat = calibrator.weigh(Metric::Stat, statRate(model, system, clients));
    figures.openLatency = calibrator.weigh(Metric::MetadataLatency, openLatency(model, system));
    if (!placement.available) {
        figures.read.expected = figures.write.expected = unknown<ByteRate>(whyUnavailable(system));
        figures.readIops = figures.writeIops = unknown<OpRate>(whyUnavailable(system));
        return;
    }
    const PeakThroughput peak(model, system, fabric, placement);
    figures.read = bandwidthOf(peak, calibrator, Direction::Read, offer.read);
    figures.write = bandwidthOf(peak, calibrator, Direction::Write, offer.write);
    shareDoubt(peak, offer.read, Direction::Write, offer.write, figures.write);
    shareDoubt(peak, offer.write, Direction::Read, offer.read, figures.read);
    figures.readIops = requestsOf(peak, calibrator, Direction::Read, offer.readRequests);
    figures.writeIops = requestsOf(peak, calibrator, Direction::Write, offer.writeRequests);
    const std::vector<bool> used = peak.wiresUsed();
    for (const CableBundle& wire : model.wires) {
        if (used[wire.index] ||
            std::ranges::any_of(system.metadata, [&](const NodeGroup* group) { return wire.touches(*group); })) {
            path.push_back(&wire);
        }
    }
    const Figure<Seconds> near = figures.openLatency;
    if (const Seconds wan = analysis.roundTripTo(system);
        wan > Seconds() && near.value && near.basis == Basis::Modelled) {
        figures.openLatency = worked(*near.value + wan, phrase("Over the WAN"), near, {plus("Round trip", wan)});
        setRange(figures.openLatency, near.lowest() + wan, near.highest() + wan);
    }
}

} // namespace millrace
