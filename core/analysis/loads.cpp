#include "core/analysis/loads.h"

#include "core/design/workload.h"
#include "core/model/calibrator.h"
#include "core/model/metadata.h"

namespace millrace {
namespace {

/// The share of the time in which reads meet a checkpoint. A blocking one meets only the reads of others.
Share checkpointDuty(const Model& model, const StorageSystem& system, const std::vector<JobProgress>& progress) {
    Share duty;
    for (const Job& job : model.jobs) {
        const bool met = std::ranges::any_of(model.jobs, [&](const Job& reader) {
            return reader.system == &system && (&reader != &job || !job.blocks() || job.workload->io.iops);
        });
        if (const auto time = progress[job.index].checkpointTime;
            met && time && job.checkpointSystem == &system && job.checkpointsRecur()) {
            duty += *time / *job.workload->checkpoint.interval;
        }
    }
    return std::min(duty, unit::whole);
}

/// What passes through a switch, against all of its ports.
std::optional<Share> switchLoad(const Model& model, const Result& result, const NodeGroup& group) {
    std::optional<ByteRate> passing;
    for (const CableBundle& wire : model.wires) {
        if (const auto load = result.links[wire.index].load;
            load && wire.touches(group) && group.part.portCount && group.part.portSpeed) {
            passing = passing.value_or(ByteRate()) + *wire.cabling.speed * static_cast<double>(wire.cables()) * *load;
        }
    }
    return passing ? std::optional(std::min(*passing / (*group.part.portSpeed * *group.part.portCount * group.units),
                                            unit::whole))
                   : std::nullopt;
}

void raise(std::optional<Share>& load, Share seen) {
    load = std::max(load.value_or(Share()), seen);
}

/// Returns the load on the stream's busiest resource.
Share spread(const std::optional<Stream>& stream, const std::vector<double>& full, Result& result) {
    Share busiest;
    for (const Stream::Use& use : stream ? std::span(stream->uses) : std::span<const Stream::Use>()) {
        const StageRating& rating = stream->ratings[use.rating];
        const Share load(std::min(full[use.resource], 1.0));
        if (rating.of != StageRating::Of::Readers && rating.each) {
            // A measured peak does not say which part set it.
            if (rating.of != StageRating::Of::Measurement) {
                raise(rating.of == StageRating::Of::Wire ? result.links[rating.element].load
                                                         : result.nodes[rating.element].load,
                      load);
            }
            busiest = std::max(busiest, load);
        }
    }
    return busiest;
}

/// Clients and switches are as busy as their cables make them.
void followCables(const Model& model, Result& result) {
    for (const CableBundle& wire : model.wires) {
        for (const NodeGroup* end : {wire.from, wire.to}) {
            if (const auto load = result.links[wire.index].load; load && end->is(Kind::Compute)) {
                raise(result.nodes[end->index].load, *load);
            }
        }
    }
    for (const NodeGroup& group : model.groups) {
        if (group.is(Kind::Switch)) {
            result.nodes[group.index].load = switchLoad(model, result, group);
        }
    }
}

} // namespace

void clearLoads(Result& result) {
    for (NodeResult& node : result.nodes) {
        node.load.reset();
    }
    for (LinkResult& link : result.links) {
        link.load.reset();
    }
}

void addLoads(const Analysis& analysis, Result& result, const Run& run, const std::vector<JobProgress>& progress) {
    const Model& model = analysis.model;
    const std::vector<double> full = run.steadyLoad(progress);
    std::vector<Share> busiest(model.systems.size());
    clearLoads(result);
    for (const Job& job : model.jobs) {
        if (job.system) {
            Share& most = busiest[job.system->index];
            most = std::max(
                {most, spread(run.streamsOf(job).read, full, result), spread(run.streamsOf(job).io, full, result)});
            spread(run.streamsOf(job).stage, full, result);
            spread(run.streamsOf(job).drain, full, result);
        }
    }
    followCables(model, result);
    for (const StorageSystem& system : model.systems) {
        PlatformResult& figures = result.platforms[system.index];
        const Latency latency = readLatency(model, system, busiest[system.index],
                                            checkpointDuty(model, system, progress), analysis.roundTripTo(system));
        figures.meanLatency = latency.mean;
        figures.p99Latency =
            Calibrator(model, system, figures.clients, result.predictions).weigh(Metric::LatencyP99, latency.p99);
    }
}

void setCheckpointLoads(const Model& model, Result& result, const Run& run, const std::vector<double>& full) {
    clearLoads(result);
    for (const Job& job : model.jobs) {
        const Run::Streams& streams = run.streamsOf(job);
        for (const auto* stream : {&streams.read, &streams.io, &streams.write, &streams.restore, &streams.drain}) {
            spread(*stream, full, result);
        }
    }
    followCables(model, result);
}

} // namespace millrace
