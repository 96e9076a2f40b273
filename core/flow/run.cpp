#include "core/flow/run.h"

#include "core/design/workload.h"
#include "core/flow/job_streams.h"

#include <cmath>

namespace millrace {
namespace {

constexpr ByteRate endless{HUGE_VAL};

enum class Slot { Read, Write, Restore, Io, Stage, Drain, Recall };

const std::optional<Stream>& streamIn(const Run::Streams& streams, Slot slot) {
    using Streams = Run::Streams;
    constexpr std::array members{&Streams::read,  &Streams::write, &Streams::restore, &Streams::io,
                                 &Streams::stage, &Streams::drain, &Streams::recall};
    return streams.*members[static_cast<size_t>(slot)];
}

Slot slotFor(Run::Doing doing) {
    using enum Slot;
    constexpr std::array byDoing{Read, Read, Write, Restore, Io, Restore, Stage, Drain, Recall};
    return byDoing[static_cast<size_t>(doing)];
}

/// The average rate over the run, when the first pass comes from the platform and later ones partly from the caches.
ByteRate withCaches(const Job& job, ByteRate storage, ByteRate pace) {
    const ByteRate cold = std::min(pace, storage);
    if (job.cached == Share() || job.passes <= 1) {
        return cold;
    }
    const ByteRate warm =
        std::min({pace, storage / (unit::whole - job.cached), job.cacheRate.value_or(endless) / job.cached});
    return ByteRate(job.passes / ((1 / cold.value()) + ((job.passes - 1) / warm.value())));
}

/// The GPU waits for its loader after every step. Where the step is only guessed, it may be long enough to hide that.
Share loaderShareOf(const Job& job, const LossFactors& losses, Outlook outlook) {
    constexpr Share negligible{0.01};
    if (!job.step || !job.appetite() || (outlook == Outlook::High && !job.workload->stepTime)) {
        return unit::whole;
    }
    const double band = losses["latency_band"].value;
    const Seconds usual(losses["loader_wait"].value);
    const Seconds wait = outlook == Outlook::Low ? usual * band : outlook == Outlook::High ? usual / band : usual;
    return usual / *job.step < negligible ? unit::whole : *job.step / (*job.step + wait);
}

} // namespace

Seconds bestInterval(Seconds checkpointTime, Seconds mtbf, Seconds restoreTime) {
    return Seconds(std::sqrt((2 * checkpointTime * (mtbf + restoreTime)).value()));
}

Run::Run(const Model& model, const Fabric& fabric, const std::vector<PlatformOffer>& offers)
    : model_(model), resources_(SharedResources(model, fabric).count()), columns_(model.jobs.size()) {
    for (const Job& job : model.jobs) {
        streams_.push_back(streamsFor(model, fabric, offers, job));
    }
}

Seconds Run::jobMtbf(const Model& model, const Job& job) {
    return job.workload->nodeMtbf.value_or(Seconds(model.losses["node_mtbf"].value)) / std::max(job.clientUnits, 1);
}

Share Run::uncached(const Job& job) {
    return job.passes <= 1 ? unit::whole : unit::whole - job.cached * (job.passes - 1) / job.passes;
}

std::vector<Column> Run::columnsFor(const Job* job, Doing doing, const std::vector<JobProgress>& progress,
                                    Outlook outlook) const {
    std::vector<Column> columns;
    columns.reserve((2 * model_.jobs.size()) + 1);
    const auto claim = [&](const Job& owner, Slot slot, std::optional<ByteRate> demand) {
        if (const std::optional<Stream>& stream = streamIn(streams_[owner.index], slot); stream && demand) {
            std::optional<Column>& known =
                columns_[owner.index][static_cast<size_t>(outlook)][static_cast<size_t>(slot)];
            columns.push_back(known ? *known : known.emplace(stream->column(outlook)));
            columns.back().weight = owner.workload->weight.value_or(1);
            columns.back().demand = std::min(*demand, stream->most).value();
        }
    };
    const auto atPace = [&](const Job& owner) {
        return progress[owner.index].pace.value_or(endless) * uncached(owner);
    };
    const bool starting = doing == Doing::Restoring || doing == Doing::Staging || doing == Doing::Recalling;
    for (const Job& other : model_.jobs) {
        const bool own = &other == job;
        if (other.workload->io.iops && (!own || doing != Doing::Serving)) {
            claim(other, Slot::Io, rateOf(*other.workload->io.iops, other.ioSize()));
        }
        if (!own) {
            claim(other, Slot::Read, atPace(other));
        }
        // Other jobs' checkpoints come at any time, so they count at their average. So do moves between tiers.
        if (job && !own && other.checkpointsRecur()) {
            claim(other, Slot::Write, other.checkpointAverage());
        } else if (other.kvWrite() && (!own || (!starting && doing != Doing::Writing))) {
            claim(other, Slot::Write, other.kvWrite());
        } else if (job && !own && doing == Doing::Writing) {
            claim(other, Slot::Write, other.workload->targets.write);
        }
        if (!own || !starting) {
            claim(other, Slot::Stage, other.staging);
            claim(other, Slot::Drain, own && doing == Doing::Draining ? std::nullopt : other.checkpointAverage());
        }
    }
    if (job) {
        if (doing == Doing::Serving || doing == Doing::Updating || doing == Doing::Draining ||
            (doing == Doing::Writing && !job->blocks())) {
            claim(*job, Slot::Read, atPace(*job));
        }
        claim(*job, slotFor(doing), endless);
    }
    return columns;
}

FairShares Run::fill(const Job* job, Doing doing, const std::vector<JobProgress>& progress, Outlook outlook) const {
    return fillProgressively(resources_, columnsFor(job, doing, progress, outlook));
}

void Run::checkpoint(const Job& job, std::vector<JobProgress>& all, Outlook outlook) const {
    const Streams& streams = streams_[job.index];
    JobProgress& progress = all[job.index];
    if (!streams.write) {
        return;
    }
    const std::vector<double> rates = fill(&job, Doing::Writing, all, outlook).rates;
    progress.write = ByteRate(rates.back());
    progress.writeKnown = streams.write->known();
    progress.readWhileWriting =
        !job.blocks() && streams.read ? ByteRate(rates[rates.size() - 2]) / uncached(job) : ByteRate();
    if (!job.checkpointSize) {
        return;
    }
    progress.checkpointTime = *job.checkpointSize / *progress.write;
    progress.restore = ByteRate(fill(&job, Doing::Restoring, all, outlook).rates.back());
    progress.restoreTime = *job.checkpointSize *
                           (job.workload->checkpoint.restore == Restore::Full ? job.clientUnits : 1) /
                           *progress.restore;
    if (const auto interval = job.workload->checkpoint.interval) {
        // In the background the GPUs wait only when a checkpoint is not done by the time the next is due.
        const Share busy = *progress.checkpointTime / *interval;
        progress.stall =
            job.blocks() ? std::min(busy, unit::whole) : std::max(unit::whole - unit::whole / busy, Share());
        // A failure costs half an interval of work and a restore: a share of the time, to first order.
        const Share cost = (*interval / 2 + *progress.restoreTime) / jobMtbf(model_, job);
        progress.restartLoss = cost / (unit::whole + cost);
        progress.working = (unit::whole - progress.stall) * (unit::whole - progress.restartLoss);
    }
}

void Run::move(const Job& job, std::vector<JobProgress>& all, Outlook outlook) const {
    const auto rateWhile = [&](Doing doing) {
        return streamIn(streams_[job.index], slotFor(doing))
                   ? std::optional(ByteRate(fill(&job, doing, all, outlook).rates.back()))
                   : std::nullopt;
    };
    JobProgress& progress = all[job.index];
    progress.stage = rateWhile(Doing::Staging);
    progress.drain = rateWhile(Doing::Draining);
    progress.recall = rateWhile(Doing::Recalling);
    if (job.serving) {
        progress.restore = rateWhile(Doing::Restoring);
        progress.update = rateWhile(Doing::Updating);
    }
}

void Run::read(const Job& job, std::vector<JobProgress>& all, Outlook outlook) const {
    const Streams& streams = streams_[job.index];
    JobProgress& progress = all[job.index];
    if (streams.io) {
        progress.io = ByteRate(fill(&job, Doing::Serving, all, outlook).rates.back());
        progress.ioKnown = streams.io->known();
    }
    if (!streams.read) {
        return;
    }
    progress.storageRead = ByteRate(fill(&job, Doing::FlatOut, all, outlook).rates.back());
    progress.readKnown = streams.read->known();
    progress.mostRead = withCaches(job, *progress.storageRead, endless);
    progress.read = withCaches(job, *progress.storageRead, progress.pace.value_or(endless));
    const bool forDeadline = !job.statedPace() && progress.pace;
    if (forDeadline) {
        progress.read = std::min(progress.pace, progress.mostRead);
    } else if (progress.read < progress.pace) {
        progress.mostRead = progress.read; // Fast warm passes cannot make up for a cold one: the GPUs set their pace.
    }
    progress.loaderShare = loaderShareOf(job, model_.losses, outlook);
    if (progress.loaderShare < unit::whole) {
        progress.read = std::min(*progress.read, *progress.pace * progress.loaderShare);
    }
    if (!job.blocks() && job.checkpointsRecur() && progress.checkpointTime) {
        const Share writing = std::min(*progress.checkpointTime / *job.workload->checkpoint.interval, unit::whole);
        const ByteRate between = forDeadline ? *progress.mostRead : *progress.read;
        const ByteRate average =
            between * (unit::whole - writing) + std::min(progress.readWhileWriting, between) * writing;
        progress.working = progress.working * std::min(average / *progress.read, unit::whole);
    }
    if (job.bytesRead) {
        progress.duration = *job.bytesRead / (*progress.read * progress.working);
    }
}

std::vector<JobProgress> Run::progress(Outlook outlook) const {
    std::vector<JobProgress> all(model_.jobs.size());
    const auto setPaces = [&] {
        for (const Job& job : model_.jobs) {
            JobProgress& progress = all[job.index];
            progress.pace = job.statedPace();
            if (!progress.pace && job.bytesRead && job.workload->deadline) {
                progress.pace = *job.bytesRead / *job.workload->deadline /
                                (progress.working > Share() ? progress.working : unit::whole);
            }
        }
    };
    setPaces();
    for (const Job& job : model_.jobs) {
        checkpoint(job, all, outlook);
    }
    setPaces();
    for (const Job& job : model_.jobs) {
        read(job, all, outlook);
        move(job, all, outlook);
    }
    return all;
}

std::vector<double> Run::contention(const Job& job, Doing doing, const std::vector<JobProgress>& progress) const {
    const std::vector<Column> columns = columnsFor(&job, doing, progress, Outlook::Expected);
    if (columns.size() == 1) {
        return {};
    }
    FairShares filling = fillProgressively(resources_, columns);
    for (const Column::Entry& entry : columns.back().entries) {
        filling.utilization[entry.resource] -= entry.share * filling.rates.back();
    }
    return filling.utilization;
}

std::vector<double> Run::loadWhile(const Job& job, Doing doing, const std::vector<JobProgress>& progress) const {
    return fill(&job, doing, progress, Outlook::Expected).utilization;
}

std::vector<double> Run::steadyLoad(const std::vector<JobProgress>& progress) const {
    return fill(nullptr, Doing::Reading, progress, Outlook::Expected).utilization;
}

} // namespace millrace
