#include "core/analysis/checks.h"

#include "core/base/abridged.h"
#include "core/model/calibrator.h"
#include "core/model/capacity.h"
#include "core/model/wear.h"
#include "core/platforms/rules.h"
#include "core/result/working.h"

#include <cmath>

namespace millrace {
namespace {

constexpr double tolerance = 1 + 1e-9;

/// More is better. `bound` is the most that an unknown figure can be.
template <class Typed>
Check atLeast(CheckKind kind, Typed required, const Figure<Typed>& available, std::optional<Typed> bound = {}) {
    Check check{.kind = kind, .title = labelOf(kind), .limit = required, .working = available.working};
    if (!available.value) {
        const bool hopeless = bound && *bound * tolerance < required;
        check.status = hopeless ? Status::Fail : Status::Unknown;
        check.reason =
            hopeless ? phrase("Needs %1, and the stages that are known allow %2 at most.", required, *bound)
                     : phrase("Needs %1; what is available is not known. %2", required, available.working.formula);
        return check;
    }
    check.actual = *available.value;
    if (required > Typed()) {
        check.margin = *available.value / required - unit::whole;
        check.leastMargin = available.lowest() / required - unit::whole;
    }
    check.status = *available.value * tolerance < required     ? Status::Fail
                   : available.lowest() * tolerance < required ? Status::Marginal
                                                               : Status::Pass;
    check.reason = check.status == Status::Marginal
                       ? phrase("Needs %1 and should get %2, but could get as little as %3.", required,
                                *available.value, available.lowest())
                   : available.basis == Basis::Measured
                       ? phrase("Needs %1; the measurement allows %2.", required, *available.value)
                       : phrase("Needs %1 and should get %2.", required, *available.value);
    return check;
}

/// Less is better: what the design takes, against what it is given.
template <class Typed>
Check atMost(CheckKind kind, const Figure<Typed>& taken, Typed allowed, const char* sentence) {
    Check check{.kind = kind, .title = labelOf(kind), .limit = allowed, .working = taken.working};
    if (!taken.value) {
        check.reason = taken.working.formula;
        return check;
    }
    check.actual = *taken.value;
    if (allowed > Typed()) {
        check.margin = unit::whole - *taken.value / allowed;
        check.leastMargin = unit::whole - taken.highest() / allowed;
    }
    check.status = *taken.value > allowed * tolerance      ? Status::Fail
                   : taken.highest() > allowed * tolerance ? Status::Marginal
                                                           : Status::Pass;
    check.reason = phrase(sentence, *taken.value, allowed);
    if (check.status == Status::Marginal) {
        check.reason += phrase(" It could be as much as %1.", taken.highest());
    }
    return check;
}

/// A total that leaves something out can fail a limit, but not pass it.
Check unlessPartial(Check check, const QStringList& missing, const char* sentence) {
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
            check.reason += phrase(" The limit: %1.", path.limit->label);
        }
    }
}

class JobChecker {
public:
    JobChecker(const Analysis& analysis, const Job& job, const Progress& progress)
        : analysis_(analysis), job_(job), workload_(*job.workload), figures_(analysis.of(job)), progress_(progress) {}

    std::vector<Check> run() {
        if (const auto required = std::max(progress_.pace, workload_.targets.read)) {
            add(atLeast(CheckKind::Read, *required, figures_.mostRead, progress_.mostRead), &figures_.readPath);
        }
        if (const auto required = std::max(workload_.targets.write, figures_.checkpointAverage.value)) {
            add(atLeast(CheckKind::Write, *required, figures_.writePath.expected, progress_.write),
                &figures_.writePath);
        }
        checkStall();
        checkReadsOfRealFiles();
        checkMetadata();
        if (workload_.io.iops) {
            add(atLeast(CheckKind::Iops, *workload_.io.iops, figures_.iops,
                        progress_.io ? std::optional(piecesOf(*progress_.io, job_.ioSize())) : std::nullopt));
        }
        checkSpace(*job_.system);
        checkEndurance(*job_.system);
        if (job_.checkpointSystem != job_.system) {
            checkSpace(*job_.checkpointSystem);
            checkEndurance(*job_.checkpointSystem);
        }
        checkDeadline();
        checkLatency(CheckKind::Latency, analysis_.of(*job_.system).p99Latency, workload_.targets.latencyP99);
        checkLatency(CheckKind::MeanLatency, analysis_.of(*job_.system).meanLatency, workload_.targets.latencyMean);
        for (const Check& check : needChecksOf(analysis_, job_)) {
            add(check);
        }
        return std::move(checks_);
    }

private:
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

    /// A job can use only its own nodes' local drives, and fills them evenly.
    Figure<Bytes> safeSpace(const StorageSystem& system) const {
        const Figure<Bytes>& all = analysis_.of(system).capacity.safe;
        if (!system.rules->traits().local || !all.value || job_.clients.empty()) {
            return all;
        }
        Share smallest = unit::whole;
        for (const NodeGroup* client : job_.clients) {
            const auto store = std::ranges::find(system.stores, client, &Store::group);
            smallest = std::min(smallest, store == system.stores.end() ? Share() : store->sharePerUnit);
        }
        return worked(*all.value * smallest * job_.clientUnits, phrase("On the job's own nodes"), all,
                      {given("On the smallest of them", *all.value * smallest), times("Nodes", job_.clientUnits)});
    }

    /// The validation plan's run on files of the real size. It replaces no figure, but one that falls short settles it.
    void checkReadsOfRealFiles() {
        const auto required = std::max(progress_.pace, workload_.targets.read);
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

    /// Left out where the workload says itself what is acceptable.
    void checkStall() {
        if (!job_.checkpointsRecur() || workload_.targets.write || workload_.deadline) {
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
        const auto rate = std::max(progress_.pace, workload_.targets.read);
        if (!rate || !job_.fileSize) {
            return;
        }
        Check check = atLeast(CheckKind::Metadata,
                              piecesOf(*rate * (job_.statedPace() ? unit::whole : Run::uncached(job_)), *job_.fileSize),
                              figures_.opens);
        check.reason = phrase("Each file of %1 takes an open. %2", *job_.fileSize, check.reason);
        if (check.status != Status::Pass && figures_.opens.value) {
            check.reason += u' ' + figures_.opens.working.formula;
        }
        add(check);
    }

    void checkSpace(const StorageSystem& system) {
        const Capacity& capacity = analysis_.of(system).capacity;
        if (std::ranges::none_of(system.holdings,
                                 [&](const Holding& holding) { return holding.workload == job_.id(); })) {
            return;
        }
        const bool tier = &system != job_.system;
        const Figure<Bytes> safe = safeSpace(system);
        Check space = atLeast(CheckKind::Capacity, *capacity.required.value, safe);
        if (const Bytes stored = storedBytes(system); safe.value) {
            const Bytes required = *capacity.required.value;
            space.reason =
                *safe.value < stored
                    ? phrase("Needs %1 with headroom and has %2; the data alone is %3.", required, *safe.value, stored)
                : required <= peakBytes(system) && required > stored
                    ? phrase("Needs %1 with the checkpoint being written, and has %2.", required, *safe.value)
                    : phrase("Needs %1 with headroom and has %2, which leaves %3 on top of the data.", required,
                             *safe.value, *safe.value / stored - unit::whole);
        }
        if (const Share taken = sharedSpaceTaken(system);
            taken > unit::whole * tolerance && space.status != Status::Fail) {
            space.status = Status::Fail;
            space.margin = space.leastMargin = unit::whole / taken - unit::whole;
            space.reason = phrase("The platforms on these drives together need %1 of them.", taken);
        }
        addFor(system, space);
        if (const auto files = system.files();
            files && (!tier || (capacity.files.value && capacity.files.value < files))) {
            Check check = atLeast(CheckKind::Files, *files, capacity.files);
            if (capacity.files.value) {
                check.reason = phrase("Holds %1 files, and has room for %2.", *files, *capacity.files.value);
            }
            addFor(system, check);
        }
        if (!tier && workload_.dataset.growth > Share()) {
            checkGrowth(system);
        }
    }

    /// Of drives that several platforms count as their own.
    Share sharedSpaceTaken(const StorageSystem& system) const {
        Share most;
        for (const QString& node : system.platform->data) {
            Share taken;
            int sharers = 0;
            for (const StorageSystem& other : analysis_.model.systems) {
                const Capacity& capacity = analysis_.of(other).capacity;
                if (capacity.required.value && capacity.safe.value > Bytes() && other.platform->data.contains(node)) {
                    taken += *capacity.required.value / *capacity.safe.value;
                    ++sharers;
                }
            }
            most = std::max(most, sharers > 1 ? taken : Share());
        }
        return most;
    }

    void checkGrowth(const StorageSystem& system) {
        const Capacity& capacity = analysis_.of(system).capacity;
        const Seconds wanted = analysis_.model.sizedFor();
        Check check = atLeast(CheckKind::Growth, wanted, capacity.runsOutIn);
        if (capacity.safe.value) {
            const QString grown = phrase("In %1 the data grows to %2.", wanted, peakBytes(system, wanted));
            const auto files = filesAfter(system, wanted);
            const QString limit =
                check.status == Status::Fail && capacity.files.value && files > capacity.files.value
                    ? phrase(" That is %1 files, and it has room for %2.", *files, *capacity.files.value)
                    : QString();
            check.status = capacity.runsOutIn.value ? check.status : Status::Pass;
            check.reason =
                capacity.runsOutIn.value
                    ? phrase("%1 %2 is full after %3.", grown + limit, system.name(), *capacity.runsOutIn.value)
                    : phrase("%1 %2 has room for that, or grows with it.", grown, system.name());
        }
        addFor(system, check);
    }

    void checkEndurance(const StorageSystem& system) {
        const Model& model = analysis_.model;
        const Capacity& capacity = analysis_.of(system).capacity;
        const bool writes =
            (&system == job_.checkpointSystem && job_.checkpointsRecur()) ||
            (&system == job_.system && workload_.io.iops && workload_.io.readShare.value_or(unit::whole) < unit::whole);
        const NodeGroup* unrated =
            writes ? heavilyWrittenUnrated(system, writesTo(model, system), model.term()) : nullptr;
        if (!writes || (!capacity.driveLife.value && !unrated)) {
            return;
        }
        Check check = atLeast(CheckKind::Endurance, model.term(), capacity.driveLife);
        if (unrated && check.status != Status::Fail) {
            check.status = Status::Unknown;
            check.margin = check.leastMargin = std::nullopt;
            check.reason = phrase("Writing %1 a day would wear some flash out within the term, and the drives of %2 "
                                  "have no rated endurance.",
                                  *capacity.writtenDaily.value, unrated->name());
        } else {
            check.reason = phrase("At %1 a day the drives reach their rated writes after %2; the term is %3.",
                                  *capacity.writtenDaily.value, *capacity.driveLife.value, model.term());
        }
        addFor(system, check);
    }

    void addFor(const StorageSystem& system, Check check) {
        check.elements = {system.id()};
        check.title = &system == job_.system ? check.title : phrase("Checkpoint %1", check.title.toLower());
        add(std::move(check));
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
    const Progress& progress_;
    std::vector<Check> checks_;
};

} // namespace

std::vector<Check> checksOf(const Analysis& analysis, const std::vector<Progress>& expected) {
    std::vector<Check> checks;
    for (const Job& job : analysis.model.jobs) {
        if (job.system) {
            std::ranges::move(JobChecker(analysis, job, expected[job.index]).run(), std::back_inserter(checks));
        }
    }
    const Site& site = analysis.model.design.site;
    const Cost& cost = analysis.result.cost;
    if (site.power) {
        checks.push_back(
            unlessPartial(atMost(CheckKind::Power, cost.power, *site.power, "What is added draws %1, and %2 is spare."),
                          cost.unknownPower, " The draw of %1 is not known."));
    }
    if (site.rackUnits) {
        checks.push_back(
            unlessPartial(atMost(CheckKind::RackSpace, worked(Count(cost.rackUnits), phrase("Rack units"), {}),
                                 Count(*site.rackUnits), "What is added takes %1 rack units, and %2 are spare."),
                          cost.unknownSize, " The height of %1 is not known."));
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
