#include "core/flow/job_streams.h"

#include "core/design/part.h"
#include "core/design/workload.h"
#include "core/flow/tier_streams.h"
#include "core/flow/timed_save.h"
#include "core/model/layout.h"
#include "core/platforms/rules.h"
#include "core/result/working.h"

#include <cmath>
#include <utility>

namespace millrace {
namespace {

void addStage(Stream& stream, int resource, StageRating rating) {
    rating.physical = false;
    stream.uses.push_back({resource, static_cast<int>(stream.ratings.size()), 1});
    stream.ratings.push_back(std::move(rating));
}

/// Each process handles one file at a time: it waits for the open, then streams the content.
void addProcesses(Stream& stream, const Route& route, const Job& job, Direction direction, int processes,
                  std::optional<Bytes> fileSize, const PlatformResult& platform) {
    const bool objects = route.system.rules->presents(route.system) == Presents::Objects;
    const Factor& speed = route.model.losses[objects                         ? "object_stream"
                                             : direction == Direction::Write ? "save_stream"
                                                                             : "stream"];
    const ByteRate overWan = Bytes(route.model.losses["wan_window"].value) / roundTripOf(route.model, stream);
    const auto rateAt = [&](std::optional<Seconds> open, double band) {
        const ByteRate streaming = std::min(ByteRate(speed.value), overWan) * band;
        return (fileSize && open ? *fileSize / (*open + *fileSize / streaming) : streaming) * processes;
    };
    const Figure<Seconds>& open = platform.openLatency;
    const ByteRate expected = rateAt(open.value, 1);
    const double low =
        (rateAt(open.high ? open.high : open.value, route.model.losses["band_low"].value) / expected).value();
    const double high =
        (rateAt(open.low ? open.low : open.value, route.model.losses["band_high"].value) / expected).value();
    addStage(stream, SharedResources(route.model, route.fabric).ofReaders(job, direction),
             {.of = StageRating::Of::Readers,
              .element = job.index,
              .each = expected,
              .source = &speed.source,
              .byRequests = expected < ByteRate(speed.value) * processes / 2,
              .low = low,
              .high = high});
}

void limitToSaveRate(StageRating& processes, ByteRate rate) {
    static const Source entered;
    processes.each = rate;
    processes.low = processes.high = 1;
    processes.source = &entered;
}

/// The start of each file may be served by the metadata nodes, as if they were a platform of their own.
Stream fileContents(const Route& route, const Job& job, const Traffic& traffic) {
    const Bytes kept = route.system.rules->keptWithMetadata(route.system);
    if (kept == Bytes() || !job.fileSize) {
        return streamOf(route, traffic);
    }
    StorageSystem keepers = route.system;
    keepers.stores.clear();
    for (const NodeGroup* group : std::exchange(keepers.metadata, {})) {
        keepers.stores.push_back(
            {.group = group, .protection = Protection::copies(2), .spares = group->part.spares.value_or(0)});
    }
    keepers.across = Across::Drives;
    resolveShares(keepers);
    const Placement placement = place(keepers, route.fabric);
    const ClientSet clientSet = clientSetOf(keepers, route.fabric, placement, route.clientSet.clients);
    const double share = std::min(kept / *job.fileSize, unit::whole).value();
    Stream stream{.basis = traffic.calibration.basis};
    stream.add(streamOf(route, traffic), 1 - share, true);
    stream.add(streamOf({route.model, keepers, route.fabric, placement, clientSet}, traffic), share, true);
    return stream;
}

Stream readStream(const Route& route, const Job& job, const PlatformOffer& offer) {
    Stream stream = fileContents(
        route, job, {.fileSize = job.fileSize, .byLoaders = job.appetite().has_value(), .calibration = offer.read});
    addProcesses(stream, route, job, Direction::Read, job.readers, job.fileSize, *offer.figures);
    if (job.fileSize) {
        addMetadata(stream, route, opensOf(route.model, *offer.figures), *job.fileSize);
    }
    return stream;
}

/// Few files reach only the targets that they are striped over.
double concentrationOf(const StorageSystem& system, Bytes size, double files) {
    const Bytes file = size / files;
    const double stripes =
        std::min<double>(system.rules->stripesOf(system, file),
                         std::ceil((file / system.platform->stripeSize.value_or(usualStripeSize)).value()));
    return system.rules->traits().local ? 1 : std::max(system.targets() / (stripes * files), 1.0);
}

/// Without the loader, which is no limit of the storage.
Stream weightsStream(const Route& route, Bytes weights, const PlatformOffer& offer) {
    return streamOf(
        route, {.concentration = concentrationOf(route.system, weights, std::ceil((weights / weightsFile).value())),
                .calibration = offer.read});
}

Stream checkpointStream(const Route& route, const Job& job, const PlatformOffer& offer, Direction direction) {
    const double concentration =
        job.checkpointSize ? concentrationOf(route.system, *job.checkpointSize, job.checkpointFiles) : 1;
    Stream stream = streamOf(route, {.direction = direction,
                                     .concentration = concentration,
                                     .calibration = direction == Direction::Read ? offer.read : offer.write});
    addProcesses(stream, route, job, direction, job.ranks, std::nullopt, *offer.figures);
    if (const auto rate = job.workload->checkpoint.saveRate; rate && direction == Direction::Write) {
        limitToSaveRate(stream.ratings.back(), *rate * job.ranks);
    }
    if (job.checkpointSize) {
        addMetadata(stream, route,
                    direction == Direction::Write ? offer.figures->create : opensOf(route.model, *offer.figures),
                    *job.checkpointSize / job.checkpointFiles);
    } else if (job.kvWrite()) {
        addMetadata(stream, route, offer.figures->create, *job.fileSize);
    }
    return stream;
}

Stream ioStream(const Route& route, const Job& job, const PlatformOffer& offer) {
    const IoProfile& io = job.workload->io;
    const double reads = io.readShare.value_or(unit::whole).value();
    Stream mixed;
    for (const Direction direction : {Direction::Read, Direction::Write}) {
        const bool reading = direction == Direction::Read;
        Traffic traffic{.direction = direction,
                        .ioSize = job.ioSize(),
                        .random = io.pattern != Pattern::Sequential,
                        .calibration = reading ? offer.read : offer.write};
        traffic.calibration.ratio =
            std::min(traffic.calibration.ratio, 1.0); // Fast large reads say little of small ones.
        const Calibration& measured = reading ? offer.readRequests : offer.writeRequests;
        if (measured.basis != Basis::Modelled && traffic.random && job.ioSize() <= unit::kiB * 64) {
            traffic.calibration = {measured.basis, measured.peak * (job.ioSize() / (unit::kiB * 4)),
                                   job.ioSize() <= unit::kiB * 4 ? measured.ratio : std::min(measured.ratio, 1.0)};
        }
        const Stream part = streamOf(route, traffic);
        const double share = reading ? reads : 1 - reads;
        mixed.add(part, share, false);
        mixed.basis = share > 0 ? std::max(mixed.basis, part.basis) : mixed.basis;
    }
    return mixed;
}

} // namespace

std::optional<ClientSet> clientSetFor(const Job& job, const StorageSystem& system, const Fabric& fabric,
                                      const Placement& placement) {
    Weights clients;
    double total = 0;
    std::vector<bool> reaches(fabric.vertices().size());
    for (const int vertex : placement.clients) {
        reaches[vertex] = true;
    }
    for (const NodeGroup* group : job.clients) {
        for (const int vertex : fabric.verticesOf(*group)) {
            if (reaches[vertex]) {
                clients.push_back({vertex, 1.0 * fabric.vertices()[vertex].members * ranksPerUnit(*group)});
                total += clients.back().weight;
            } else if (fabric.fault().of == Fault::Of::Nothing) {
                return std::nullopt;
            }
        }
    }
    if (!placement.available || clients.empty()) {
        return std::nullopt;
    }
    for (TrafficShare& client : clients) {
        client.weight /= total;
    }
    return clientSetOf(system, fabric, placement, std::move(clients));
}

void addMetadata(Stream& stream, const Route& route, const Figure<OpRate>& files, Bytes fileSize) {
    if (files.value) {
        addStage(stream,
                 SharedResources(route.model, route.fabric)
                     .ofSystem(route.system, StageRating::Of::Metadata, Direction::Read),
                 {.of = StageRating::Of::Metadata,
                  .element = route.system.metadataGroups().front()->index,
                  .each = rateOf(*files.value, fileSize) * route.placement.metadataLeft,
                  .source = &route.model.losses["operations_per_open"].source,
                  .low = (files.lowest() / *files.value).value(),
                  .high = (files.highest() / *files.value).value()});
    }
}

Figure<OpRate> opensOf(const Model& model, const PlatformResult& platform) {
    const Figure<OpRate>& stat = platform.stat;
    if (!stat.value) {
        return stat;
    }
    const Factor& operations = model.losses["operations_per_open"];
    Figure<OpRate> opens = worked(*stat.value / operations.value, phrase("Opens"), stat,
                                  {{operations.label, phrase("÷ %1", operations.value), {}, operations.source}});
    opens.basis = stat.basis;
    setRange(opens, stat.low.value_or(*stat.value) / operations.value,
             stat.high.value_or(*stat.value) / operations.value);
    return opens;
}

Run::Streams streamsFor(const Model& model, const Fabric& fabric, const std::vector<PlatformOffer>& offers,
                        const Job& job) {
    const Workload& workload = *job.workload;
    Run::Streams streams;
    std::optional<ClientSet> clientSet;
    if (job.system) {
        const PlatformOffer& offer = offers[job.system->index];
        clientSet = clientSetFor(job, *job.system, fabric, *offer.placement);
        if (clientSet && (job.bytesRead || job.statedPace())) {
            streams.read = readStream({model, *job.system, fabric, *offer.placement, *clientSet}, job, offer);
        }
        if (clientSet && job.serving && job.active) {
            streams.restore =
                weightsStream({model, *job.system, fabric, *offer.placement, *clientSet}, *job.active, offer);
        }
        if (clientSet && workload.io.iops) {
            streams.io = ioStream({model, *job.system, fabric, *offer.placement, *clientSet}, job, offer);
        }
    }
    if (job.checkpointSystem) {
        const PlatformOffer& offer = offers[job.checkpointSystem->index];
        if (job.checkpointSystem != job.system) {
            clientSet = clientSetFor(job, *job.checkpointSystem, fabric, *offer.placement);
        }
        if (clientSet) {
            const Route route{model, *job.checkpointSystem, fabric, *offer.placement, *clientSet};
            streams.write = checkpointStream(route, job, offer, Direction::Write);
            if (job.timedSave && job.checkpointSize) {
                streams.timedSave = fitToTimedSave(*streams.write, route, job);
            }
            if (job.checkpointSize) {
                streams.restore = checkpointStream(route, job, offer, Direction::Read);
            }
        }
    }
    addTierStreams(streams, model, fabric, offers, job);
    return streams;
}

} // namespace millrace
