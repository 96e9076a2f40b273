#include "core/analysis/checks.h"

#include "core/analysis/thresholds.h"
#include "core/base/abridged.h"
#include "core/design/site.h"
#include "core/design/workload.h"
#include "core/model/calibrator.h"
#include "core/model/serving.h"
#include "core/platforms/rules.h"
#include "core/result/working.h"

#include <cmath>

namespace millrace {
namespace {

/// A total that leaves something out can fail a limit, but not pass it.
template <class Text>
Check unlessPartial(Check check, const QList<Text>& missing, const char* sentence) {
    if (!missing.isEmpty() && check.status != Status::Fail) {
        check.status = Status::Unknown;
        check.margin = check.leastMargin = std::nullopt;
        check.reason += phrase(sentence, listed(abridged(missing)));
    }
    return check;
}

void nameLimit(Check& check, const Throughput& path) {
    if (path.limit) {
        check.elements << path.limit->element;
        if (check.status != Status::Pass && path.expected.basis == Basis::Modelled) {
            check.reason += phrase(" It is limited by %1.", path.limit->inSentence);
        }
    }
}

class JobChecker {
public:
    JobChecker(const Analysis& analysis, const Job& job, const JobProgress& progress)
        : analysis_(analysis), job_(job), workload_(*job.workload), figures_(analysis.of(job)), progress_(progress) {}

    std::vector<Check> run() {
        if (workload_.work() == Work::Archive) {
            checkPeaks();
        } else {
            checkSpeeds();
        }
        for (const Check& check : spaceChecksOf(analysis_, job_)) {
            add(check);
        }
        checkMoves();
        checkColdStart();
        checkDeadline();
        checkLatency(CheckKind::Latency, analysis_.of(*job_.system).p99Latency, workload_.targets.latencyP99);
        checkLatency(CheckKind::MeanLatency, analysis_.of(*job_.system).meanLatency, workload_.targets.latencyMean);
        for (const Check& check : needChecksOf(analysis_, job_)) {
            add(check);
        }
        return std::move(checks_);
    }

private:
    /// An archive has no clients, so its targets are held to the platform's peak.
    void checkPeaks() {
        const StorageSystem& system = job_.system->lastTier();
        const auto check = [&](CheckKind kind, std::optional<ByteRate> target, const Throughput& peak) {
            const Factor& usual = analysis_.model.losses["bucket"];
            const bool estimated = !peak.expected.value && system.isUnratedBucket();
            if (target) {
                add(atLeast(kind, *target,
                            estimated ? worked(ByteRate(usual.value), phrase("Available"),
                                               {{usual.label, Message(ByteRate(usual.value)), {}, usual.source}})
                                      : peak.expected),
                    &peak);
            }
        };
        check(CheckKind::Read, workload_.targets.read, analysis_.of(system).read);
        check(CheckKind::Write, workload_.targets.write, analysis_.of(system).write);
    }

    void checkMoves() {
        const auto check = [&](CheckKind kind, const Figure<Seconds>& time, const Throughput& path, Seconds every,
                               std::optional<Seconds> least, const char* sentence) {
            Check made = atMost(kind, time, every, sentence);
            if (!time.value && least > every * tolerance) {
                made.status = Status::Fail;
                made.reason = phrase(sentence, phrase("at least %1", *least), every);
            }
            add(made, &path);
        };
        if (job_.stagedEvery) {
            const TierMoves& moves = *figures_.tiers;
            check(CheckKind::Staging, moves.stageTime, moves.stagePath, *job_.stagedEvery,
                  progress_.stage ? std::optional(*moves.staged.value / *progress_.stage) : std::nullopt,
                  "Bringing the active data forward takes %1, and the next part is due after %2.");
        }
        if (job_.drains() && job_.checkpointsRecur()) {
            check(CheckKind::Drain, figures_.tiers->drainTime, figures_.tiers->drainPath,
                  *workload_.checkpoint.interval,
                  progress_.drain ? std::optional(*job_.checkpointSize / *progress_.drain) : std::nullopt,
                  "Moving a checkpoint to the tier behind takes %1, and the next is due after %2.");
        }
    }

    void checkColdStart() {
        if (!job_.serving || (!workload_.inference.startWithin && job_.serving->weights)) {
            return;
        }
        const ServingResult& fleet = *figures_.serving;
        Check check = workload_.inference.startWithin
                          ? atMost(CheckKind::ColdStart, fleet.coldStart, *workload_.inference.startWithin,
                                   "All replicas should have their weights after %1, and must within %2.")
                          : Check{.kind = CheckKind::ColdStart,
                                  .title = labelOf(CheckKind::ColdStart),
                                  .reason = fleet.weights.working.formula};
        if (fleet.byLoader && check.status != Status::Pass) {
            check.reason += phrase(" It is limited by the loader, however fast the storage is.");
        }
        add(check, fleet.byLoader ? nullptr : &fleet.loadPath);
    }

    void checkSpeeds() {
        if (job_.serving && job_.serving->wantsCache && !job_.serving->kvRead) {
            add({.kind = CheckKind::Read,
                 .title = labelOf(CheckKind::Read),
                 .reason = figures_.serving->cache->read.working.formula});
        } else if (const auto required = job_.readRequired(progress_.pace)) {
            add(atLeast(CheckKind::Read, *required, figures_.mostRead, progress_.mostRead), &figures_.readPath);
        }
        if (workload_.targets.write && figures_.slowFramework && job_.checkpointSystem) {
            // The target is for the storage, which a slow framework does not load.
            const Throughput& peak = analysis_.of(*job_.checkpointSystem).write;
            add(atLeast(CheckKind::Write, *workload_.targets.write, peak.expected), &peak);
        } else if (const auto required =
                       std::max({workload_.targets.write, job_.checkpointAverage(), job_.kvWrite()})) {
            add(atLeast(CheckKind::Write, *required, figures_.writePath.expected, progress_.write),
                &figures_.writePath);
        }
        checkUtilization();
        checkStall();
        checkReadsOfRealFiles();
        checkMetadata();
        if (workload_.io.iops) {
            add(atLeast(CheckKind::Iops, *workload_.io.iops, figures_.iops,
                        progress_.io ? std::optional(piecesOf(*progress_.io, job_.ioSize())) : std::nullopt));
        }
    }

    void add(Check check, const Throughput* path = nullptr) {
        check.workload = job_.id();
        if (path) {
            nameLimit(check, *path);
        }
        if (check.elements.isEmpty()) {
            check.elements << job_.system->id();
        }
        checks_.push_back(std::move(check));
    }

    /// The platform's figure is for a small read; a larger request also takes time to arrive.
    Figure<Seconds> atIoSize(const Figure<Seconds>& small) const {
        if (!small.value || job_.ioSize() <= unit::kiB * 4) {
            return small;
        }
        const Factor& speed = analysis_.model.losses["stream"];
        const Seconds transfer = job_.ioSize() / ByteRate(speed.value);
        Figure<Seconds> large = worked(*small.value + transfer, phrase("For a request of %1", job_.ioSize()), small,
                                       {plus("Transfer", transfer, speed.source)});
        setRange(large, small.lowest() + transfer / 2, small.highest() + transfer * 2);
        return large;
    }

    void checkLatency(CheckKind kind, const Figure<Seconds>& small, std::optional<Seconds> target) {
        if (target) {
            add(atMost(kind, atIoSize(small), *target, "It should be about %1, against a target of %2."));
        }
    }

    /// The validation plan's run on files of the real size. It replaces no figure, but one that falls short settles it.
    void checkReadsOfRealFiles() {
        const auto required = job_.readRequired(progress_.pace);
        const Model& model = analysis_.model;
        const Measurement* latest = nullptr;
        for (const Measurement& one : model.design.measurements) {
            if (one.platform == job_.system->id() && one.step == "file-size" && one.metric == Metric::Read &&
                one.clients.value_or(job_.clientUnits) >= job_.clientUnits &&
                Calibrator::standingOf(one, *job_.system, job_.clientUnits) == Calibrator::Standing::OtherLoad &&
                Calibrator::isOfDrawing(one, model, *job_.system)) {
                latest = &one;
            }
        }
        // A run does not say for which workload it was made.
        const auto readers = std::ranges::count_if(
            model.jobs, [&](const Job& other) { return other.system == job_.system && other.fileSize; });
        if (latest && required && job_.fileSize && readers == 1) {
            const auto measured = latest->value->as<ByteRate>();
            add(atLeast(CheckKind::ReadRealFiles, *required * Run::uncached(job_),
                        Figure<ByteRate>{.value = measured,
                                         .basis = Basis::Measured,
                                         .working = {phrase("As measured."), {given("Measured", measured)}}}));
        }
    }

    void checkUtilization() {
        const auto target = workload_.targets.gpuUtilization;
        if (!target) {
            return;
        }
        const Share fed = job_.appetite() && progress_.read ? *progress_.read / *progress_.pace : unit::whole;
        Check check = atLeast(CheckKind::GpuUtilization, *target, figures_.gpuUtilization,
                              std::optional(fed * progress_.working));
        const Throughput* limit = nullptr;
        if (check.status == Status::Fail) {
            if (progress_.working < fed) {
                check.reason +=
                    phrase(" Checkpoints and restarts take %1 of the run.", unit::whole - progress_.working);
                limit = figures_.slowFramework ? nullptr : &figures_.writePath;
                check.reason +=
                    figures_.slowFramework
                        ? phrase(" The framework saves more slowly than the storage writes, so no purchase mends that.")
                        : QString();
            } else if (fed * tolerance >= progress_.loaderShare) {
                check.reason += phrase(" The loader's wait between steps takes %1, however fast the storage is.",
                                       unit::whole - progress_.loaderShare);
                if (!workload_.stepTime && figures_.gpuUtilization.highest() >= *target) {
                    check.status = Status::Marginal;
                    check.reason +=
                        phrase(" That takes a step to last %1, which is a guess: state the training step.", *job_.step);
                }
            } else {
                limit = &figures_.readPath;
            }
        }
        add(check, limit);
    }

    /// Left out where the workload says itself what is acceptable.
    void checkStall() {
        if (!job_.checkpointsRecur() || workload_.targets.write || workload_.deadline ||
            (workload_.targets.gpuUtilization && job_.appetite())) {
            return;
        }
        Check check = atMost(CheckKind::Stall, figures_.checkpointStall, mostStall,
                             "The GPUs wait for checkpoints %1 of the run; the limit is %2.");
        if (!figures_.checkpointStall.value && progress_.stall > mostStall * tolerance) {
            check.status = Status::Fail;
            check.reason = phrase("The GPUs wait for checkpoints at least %1 of the run; the limit is %2.",
                                  progress_.stall, mostStall);
        }
        add(check, &figures_.writePath);
    }

    void checkMetadata() {
        const auto rate = job_.readRequired(progress_.pace);
        if (!rate || !job_.fileSize) {
            return;
        }
        Check check = atLeast(CheckKind::Metadata,
                              piecesOf(*rate * (job_.statedPace() ? unit::whole : Run::uncached(job_)), *job_.fileSize),
                              figures_.opens);
        check.reason = phrase("Each file of %1 takes an open. %2", *job_.fileSize, check.reason);
        if (check.status != Status::Pass && figures_.opens.value) {
            check.reason += " " + figures_.opens.working.formula;
        }
        add(check);
    }

    void checkDeadline() {
        if (!workload_.deadline) {
            return;
        }
        Check check = atMost(CheckKind::Deadline, figures_.duration, *workload_.deadline,
                             "The run takes %1, and the deadline is %2.");
        if (!figures_.duration.value && progress_.duration > *workload_.deadline * tolerance) {
            check.status = Status::Fail;
            check.reason = std::isinf(progress_.duration->value())
                               ? phrase("A checkpoint takes longer than its interval, so the run never ends.")
                               : phrase("The run takes %1 at least, and the deadline is %2.", *progress_.duration,
                                        *workload_.deadline);
        } else if (check.status == Status::Fail) {
            check.reason += progress_.stall >= Share(0.01)
                                ? phrase(" It reads %1 at %2, and waits for checkpoints %3 of the time.",
                                         *job_.bytesRead, *progress_.read, progress_.stall)
                                : phrase(" It reads %1 at %2.", *job_.bytesRead, *progress_.read);
        }
        if (!job_.statedPace() && figures_.duration.value && check.status != Status::Fail) {
            // The job was paced to take all the time that there is, so the margin lies in how much faster it could
            // read.
            const Seconds fastest = *figures_.duration.value * (*progress_.read / *progress_.mostRead);
            check.margin = unit::whole - fastest / *workload_.deadline;
            check.leastMargin.reset();
            check.reason = phrase("The run is paced to its deadline of %1. The storage could finish it in %2.",
                                  *workload_.deadline, fastest);
        }
        check.elements = {job_.id()};
        add(check);
    }

    const Analysis& analysis_;
    const Job& job_;
    const Workload& workload_;
    const WorkloadResult& figures_;
    const JobProgress& progress_;
    std::vector<Check> checks_;
};

} // namespace

Check powerCheck(const Cost& cost, Watts spare) {
    return unlessPartial(atMost(CheckKind::Power, cost.power, spare, "What is added draws %1, against a limit of %2."),
                         cost.unknownPower, " The draw of %1 is not known.");
}

Check rackSpaceCheck(const Cost& cost, Count spare) {
    return unlessPartial(atMost(CheckKind::RackSpace, worked(Count(cost.rackUnits), phrase("Rack units"), {}), spare,
                                "What is added takes %1 rack units, against a limit of %2."),
                         cost.unknownSize, " The height of %1 is not known.");
}

std::vector<Check> checksOf(const Analysis& analysis, const std::vector<JobProgress>& expected) {
    std::vector<Check> checks;
    for (const Job& job : analysis.model.jobs) {
        if (job.system) {
            std::ranges::move(JobChecker(analysis, job, expected[job.index]).run(), std::back_inserter(checks));
        }
    }
    const Site& site = *analysis.model.design.site;
    const Cost& cost = analysis.result.cost;
    if (site.power) {
        checks.push_back(powerCheck(cost, *site.power));
    }
    if (site.rackUnits) {
        checks.push_back(rackSpaceCheck(cost, Count(*site.rackUnits)));
    }
    if (analysis.result.racks) {
        checks.push_back(rackFitCheck(*analysis.result.racks));
    }
    if (site.budget) {
        checks.push_back(unlessPartial(
            atMost(CheckKind::Budget, cost.total, *site.budget, "It costs %1 over the term, and the budget is %2."),
            cost.unpricedNames(), " There is no price for %1."));
    }
    std::ranges::move(findingChecksOf(analysis), std::back_inserter(checks));
    return checks;
}

} // namespace millrace
