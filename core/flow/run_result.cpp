#include "core/flow/run_result.h"

#include "core/design/workload.h"
#include "core/flow/job_streams.h"
#include "core/flow/stages.h"
#include "core/result/working.h"

#include <cmath>

namespace millrace {
namespace {

class RunDescriber {
public:
    RunDescriber(WorkloadResult& result, const Model& model, const Job& job, const Run& run, const RunRange& outlooks)
        : result_(result), model_(model), job_(job), run_(run), all_(outlooks.expected), expected_(all_[job.index]),
          low_(outlooks.low[job.index]), high_(outlooks.high[job.index]) {}

    void paths() {
        const Run::Streams& streams = run_.streamsOf(job_);
        result_.readPath = path(streams.read, Direction::Read, &JobProgress::storageRead);
        result_.writePath = path(streams.write, Direction::Write, &JobProgress::write);
        Figure<ByteRate>& read = result_.readPath.expected;
        result_.mostRead = read;
        if (read.value && expected_.mostRead != expected_.storageRead) {
            result_.mostRead = worked(*expected_.mostRead, phrase("Over the run"), read,
                                      {given("Cached after the first pass", job_.cached),
                                       times("Gain over all passes", (*expected_.mostRead / *read.value).value())});
            ranged(result_.mostRead, &JobProgress::mostRead);
        }
        if (expected_.io && expected_.ioKnown) {
            result_.iops = worked(piecesOf(*expected_.io, job_.ioSize()), phrase("Operations"),
                                  {given("At this mix of reads and writes, the tightest stage carries", *expected_.io,
                                         model_.losses["requests"].source),
                                   over("I/O size", job_.ioSize())});
            result_.iops.basis = streams.io->basis == Basis::Modelled ? Basis::Modelled : Basis::Calibrated;
            setRange(result_.iops, piecesOf(*low_.io, job_.ioSize()), piecesOf(*high_.io, job_.ioSize()));
        } else if (job_.workload->io.iops) {
            result_.iops = unknown<OpRate>(streams.io ? phrase("A part on the path has no rating.") : whyUnsolved());
        }
    }

    /// The lesser of what the servers have left for this job, and what its readers can ask for.
    void opens(const PlatformResult& platform, Share serversLeft) {
        const Figure<OpRate> servers = opensOf(model_, platform);
        const Figure<Seconds>& latency = platform.openLatency;
        if (!servers.value || !run_.streamsOf(job_).read) {
            result_.opens = servers.value ? unknown<OpRate>(whyUnsolved()) : servers;
            return;
        }
        OpRate taken;
        for (const Job& other : model_.jobs) {
            if (&other != &job_ && other.system == job_.system && other.fileSize && all_[other.index].read) {
                taken += piecesOf(*all_[other.index].read * Run::uncached(other), *other.fileSize);
            }
        }
        const auto available = [&](std::optional<OpRate> served, std::optional<Seconds> wait) {
            const OpRate all = served.value_or(*servers.value) * serversLeft;
            const OpRate left = std::max(all - taken, all / static_cast<double>(model_.jobs.size()));
            wait = wait ? wait : latency.value;
            return wait ? std::min(left, unit::item * job_.readers / *wait) : left;
        };
        const OpRate expected = available(servers.value, latency.value);
        const bool byReaders = latency.value && expected == unit::item * job_.readers / *latency.value;
        Steps steps = servers.working.steps;
        if (serversLeft < unit::whole) {
            steps.push_back(times("Share of the metadata servers that is left", serversLeft.value()));
        }
        if (taken > OpRate()) {
            steps.push_back({phrase("Taken by other workloads"), "− " + Message(taken)});
        }
        if (latency.value) {
            steps.push_back(given("Readers, each with one open in flight", job_.readers));
            steps.push_back(
                over(latency.basis == Basis::Modelled ? "Time to open a file" : "Measured time to open a file",
                     *latency.value, latency.working.steps.front().source));
            steps.push_back(total(phrase("The readers can ask for"), unit::item * job_.readers / *latency.value));
        }
        result_.opens = worked(
            expected, phrase("Available"), steps,
            byReaders ? phrase("%1 readers that each wait %2 for an open set the limit.", job_.readers, *latency.value)
                      : phrase("The metadata servers set the limit."));
        result_.opens.basis = byReaders ? latency.basis : servers.basis;
        setRange(result_.opens, available(servers.low, latency.high), available(servers.high, latency.low));
    }

    void checkpoints() {
        const Checkpoint& checkpoint = job_.workload->checkpoint;
        const Figure<ByteRate>& write = result_.writePath.expected;
        if (!job_.checkpointSize) {
            return;
        }
        const auto& timed = run_.streamsOf(job_).timedSave;
        result_.saveIsTimed = timed && timed->basis != Basis::Modelled;
        const auto& limit = result_.writePath.limit;
        result_.slowFramework = result_.saveIsTimed ? *expected_.checkpointTime > timed->modelled * 1.5
                                                    : checkpoint.saveRate && limit && limit->element == job_.id();
        if (expected_.restoreTime && run_.streamsOf(job_).restore->known()) {
            Steps steps{given("Checkpoint", *job_.checkpointSize),
                        over("Cold read", *expected_.restore, doubtIn(result_.readPath.expected))};
            if (checkpoint.restore == Restore::Full) {
                steps.insert(steps.begin() + 1, times("Nodes that each read all of it", job_.clientUnits));
            }
            result_.restoreTime = worked(*expected_.restoreTime, phrase("Restore"), steps);
            ranged(result_.restoreTime, &JobProgress::restoreTime);
        }
        if (!write.value) {
            result_.checkpointTime = result_.bestInterval = unknown<Seconds>(write.working.formula);
            result_.checkpointStall = unknown<Share>(write.working.formula);
            return;
        }
        result_.checkpointTime =
            worked(*expected_.checkpointTime, phrase("Time to write it"),
                   {given("Checkpoint", *job_.checkpointSize), over("Write rate", *write.value, doubtIn(write))},
                   job_.timedSave || checkpoint.saveRate ? QString()
                                                         : phrase("A framework's own save can take several times as "
                                                                  "long. Time one, and enter it as a measurement."));
        // A benchmark measures the storage, not the save.
        const Basis basis = result_.saveIsTimed              ? timed->basis
                            : write.basis == Basis::Modelled ? Basis::Modelled
                                                             : Basis::Calibrated;
        result_.checkpointTime.basis = basis;
        ranged(result_.checkpointTime, &JobProgress::checkpointTime);
        const Seconds mtbf = Run::jobMtbf(model_, job_);
        const Step failures = given("Time between failures of the job", mtbf,
                                    job_.workload->nodeMtbf ? Source{} : model_.losses["node_mtbf"].source);
        result_.bestInterval = worked(
            bestInterval(*expected_.checkpointTime, mtbf, *expected_.restoreTime), phrase("Best interval"),
            {given("Time to write it", *expected_.checkpointTime), failures, given("Restore", *expected_.restoreTime)},
            phrase("Daly's rule for blocking checkpoints: the square root of 2 × write time × (time between failures + "
                   "restore)."));
        if (!checkpoint.interval) {
            return;
        }
        result_.checkpointStall =
            worked(expected_.stall, phrase("Share of the run spent waiting"), result_.checkpointTime,
                   {job_.blocks() ? over("Interval", *checkpoint.interval)
                                  : given("Hidden in the background, up to", *checkpoint.interval)});
        result_.checkpointStall.basis = basis;
        setRange(result_.checkpointStall, low_.stall, high_.stall);
        result_.restartLoss =
            worked(expected_.restartLoss, phrase("Share of the run lost to restarts"),
                   {given("Half an interval of work, and a restore", *checkpoint.interval / 2 + *expected_.restoreTime),
                    failures});
    }

    void pace() {
        const Workload& workload = *job_.workload;
        if (!expected_.pace) {
            result_.pace = unknown<ByteRate>(
                phrase("No read rate per GPU, read target or deadline is stated, so the job reads as fast as it can."));
        } else if (job_.serving && job_.serving->kvRead > ByteRate()) {
            result_.pace = result_.serving->cache->read;
        } else if (workload.gpuRead && job_.gpus > 0) {
            result_.pace = worked(*expected_.pace, phrase("Pace"),
                                  {given("Read per GPU", *workload.gpuRead), times("GPUs", job_.gpus)});
        } else if (workload.targets.read) {
            result_.pace = worked(*expected_.pace, phrase("Pace"), {given("Read target", *workload.targets.read)});
        } else if (job_.length && job_.bytesRead) {
            result_.pace =
                worked(*expected_.pace, phrase("Pace"), result_.bytesRead, {over("Length of the run", *job_.length)});
        } else {
            result_.pace = worked(
                *expected_.pace, phrase("Pace"), result_.readNeeded,
                {over("Share of the run left by checkpoints", (*result_.readNeeded.value / *expected_.pace).value())});
        }
    }

    void finish() {
        const Figure<ByteRate>& most = result_.mostRead;
        if (!most.value) {
            result_.read = unknown<ByteRate>(most.working.formula);
            result_.duration = unknown<Seconds>(most.working.formula);
            result_.gpuUtilization = unknown<Share>(most.working.formula);
            return;
        }
        Steps steps{given("Available", *most.value,
                          expected_.read < expected_.pace || !expected_.pace ? doubtIn(most) : std::nullopt)};
        if (expected_.pace) {
            steps.push_back(given("Pace", *expected_.pace));
        }
        result_.loaderWait = unit::whole - expected_.loaderShare;
        if (expected_.loaderShare < unit::whole) {
            const Factor& wait = model_.losses["loader_wait"];
            steps.push_back(given("The loader's wait after each step", Seconds(wait.value), wait.source));
            steps.push_back(given("Training step", *job_.step,
                                  job_.workload->stepTime ? Source{} : model_.losses["least_batch"].source));
            steps.push_back(total(phrase("The loader keeps up"), *expected_.pace * expected_.loaderShare));
        }
        result_.read = worked(*expected_.read, phrase("Reads at"), steps,
                              phrase("The job reads at its pace, or at what is available if that is less."));
        ranged(result_.read, &JobProgress::read);
        if (job_.checkpointsRecur() && !result_.checkpointTime.value) {
            result_.duration = unknown<Seconds>(result_.checkpointTime.working.formula);
            result_.gpuUtilization = unknown<Share>(result_.checkpointTime.working.formula);
            return;
        }
        describeDuration();
        describeUtilization();
        describeCycle();
    }

    void load(const PlatformResult& platform) {
        const Dataset& data = job_.workload->dataset;
        if (!data.size || !platform.write.expected.value) {
            result_.loadTime = unknown<Seconds>(data.size ? platform.write.expected.working.formula
                                                          : phrase("The workload has no dataset."));
            return;
        }
        const Bytes size =
            *data.size * (data.sharing == Sharing::CopyPerNode && !job_.system->backing ? job_.clientUnits : 1);
        const ByteRate rate = std::min(*platform.write.expected.value, data.loadRate.value_or(ByteRate(HUGE_VAL)));
        Steps steps{given("Data to load", size),
                    rate == data.loadRate ? over("What its present home delivers", rate)
                                          : over("The platform's write rate", rate, doubtIn(platform.write.expected))};
        Seconds time = size / rate;
        if (result_.files.value && platform.create.value && *result_.files.value / *platform.create.value > time) {
            time = *result_.files.value / *platform.create.value;
            steps = {given("Files", *result_.files.value),
                     over("Creates", *platform.create.value, doubtIn(platform.create))};
        }
        result_.loadTime = worked(time, phrase("Time to load"), steps,
                                  data.loadRate ? QString() : phrase("At best: it assumes that the source keeps up."));
        const auto timeAt = [&](ByteRate write, std::optional<OpRate> create) {
            const Seconds byBytes = size / std::min(write, data.loadRate.value_or(write));
            return result_.files.value && create ? std::max(byBytes, *result_.files.value / *create) : byBytes;
        };
        const Figure<OpRate>& create = platform.create;
        setRange(result_.loadTime, timeAt(platform.write.expected.lowest(), create.low ? create.low : create.value),
                 timeAt(platform.write.expected.highest(), create.high ? create.high : create.value));
    }

private:
    QString whyUnsolved() const {
        return !job_.system           ? phrase("The workload has no platform.")
               : job_.clients.empty() ? phrase("The workload has no clients.")
                                      : phrase("Its clients do not reach the platform.");
    }

    template <class Typed>
    void ranged(Figure<Typed>& figure, std::optional<Typed> JobProgress::* member) const {
        setRange(figure, *(low_.*member), *(high_.*member));
    }

    Throughput path(const std::optional<Stream>& stream, Direction direction,
                    std::optional<ByteRate> JobProgress::* rate) const {
        if (!stream) {
            const bool idle = direction == Direction::Read && !job_.bytesRead && !job_.statedPace();
            return {.expected = unknown<ByteRate>(idle ? phrase("The workload has no dataset.") : whyUnsolved())};
        }
        const Run::Doing doing = direction == Direction::Read ? Run::Doing::FlatOut : Run::Doing::Writing;
        Throughput path =
            describePath(model_, {*stream, *(expected_.*rate),
                                  model_.explained ? run_.contention(job_, doing, all_) : std::vector<double>()});
        if (path.expected.value) {
            ranged(path.expected, rate);
        }
        return path;
    }

    void describeDuration() {
        if (job_.workload->tokens && !job_.length) {
            result_.duration = unknown<Seconds>(phrase("A run of so many tokens needs GPUs, and the tokens per GPU."));
            return;
        }
        if (!expected_.duration || std::isinf(expected_.duration->value())) {
            result_.duration = unknown<Seconds>(
                expected_.duration ? phrase("A checkpoint takes longer than its interval, so the run never ends.")
                                   : phrase("The workload has no dataset."));
            return;
        }
        Steps steps{over("Reads at", *expected_.read, doubtIn(result_.read))};
        if (expected_.working < unit::whole) {
            steps.push_back(over("Share left by checkpoints and restarts", expected_.working.value(),
                                 doubtIn(result_.checkpointTime)));
        }
        result_.duration = worked(*expected_.duration, phrase("Finishes in"), result_.bytesRead, steps);
        if (!job_.workload->gpuRead) {
            result_.duration.working.formula =
                expected_.pace ? phrase("At the stated pace: what the GPUs can consume is not known.")
                               : phrase("The time to read the data: what the GPUs can consume is not known.");
        }
        // Where the low end never finishes, the range is given only as far as ten times the expectation.
        setRange(result_.duration, std::isinf(low_.duration->value()) ? *expected_.duration * 10 : *low_.duration,
                 *high_.duration);
    }

    void describeUtilization() {
        if (!job_.workload->gpuRead || job_.gpus == 0) {
            result_.gpuUtilization = unknown<Share>(phrase("The read rate of a busy GPU is not stated."));
            return;
        }
        const auto utilization = [](const JobProgress& progress) {
            return *progress.read / *progress.pace * progress.working;
        };
        result_.gpuUtilization = worked(utilization(expected_), phrase("GPU utilization"),
                                        {given("Reads at", *expected_.read, doubtIn(result_.read)),
                                         over("What busy GPUs consume", *expected_.pace),
                                         times("Share left by checkpoints and restarts", expected_.working.value())});
        setRange(result_.gpuUtilization, utilization(low_), utilization(high_));
    }

    void describeCycle() {
        if (!job_.checkpointsRecur()) {
            result_.cycle = {{phrase("Reading"), result_.duration.value.value_or(unit::hour), *expected_.read, {}}};
            return;
        }
        const Seconds reading = *job_.workload->checkpoint.interval - *expected_.checkpointTime;
        if (reading > Seconds()) {
            result_.cycle.push_back({phrase("Reading"), reading, *expected_.read, {}});
        }
        result_.cycle.push_back({phrase("Checkpoint"), *expected_.checkpointTime,
                                 std::min(expected_.readWhileWriting, *expected_.read), *expected_.write});
    }

    WorkloadResult& result_;
    const Model& model_;
    const Job& job_;
    const Run& run_;
    const std::vector<JobProgress>& all_;
    const JobProgress& expected_;
    const JobProgress& low_;
    const JobProgress& high_;
};

} // namespace

void describeRun(WorkloadResult& result, const Model& model, const Job& job, const Run& run, const RunRange& outlooks,
                 const std::vector<PlatformOffer>& offers) {
    RunDescriber describer(result, model, job, run, outlooks);
    describer.paths();
    describer.checkpoints();
    describer.pace();
    describer.finish();
    if (job.system) {
        const PlatformOffer& offer = offers[job.system->index];
        describer.opens(*offer.figures, offer.placement->metadataLeft);
        describer.load(*offers[job.system->lastTier().index].figures);
    }
    if ((job.system && job.system->backing) || job.drains()) {
        result.tiers = describeMoves(result, model, job, run, outlooks);
    }
    if (job.serving) {
        describeFleet(result, model, job, run, outlooks);
    }
}

} // namespace millrace
