#include "core/analysis/checks.h"
#include "core/analysis/thresholds.h"
#include "core/design/unknown_part.h"
#include "core/design/workload.h"
#include "core/model/capacity.h"
#include "core/model/wear.h"
#include "core/platforms/rules.h"
#include "core/result/working.h"

namespace millrace {
namespace {

class SpaceChecker {
public:
    SpaceChecker(const Analysis& analysis, const Job& job) : analysis_(analysis), job_(job), workload_(*job.workload) {}

    std::vector<Check> run() {
        for (const StorageSystem* system : job_.systems()) {
            checkSpace(*system);
            checkEndurance(*system);
        }
        return std::move(checks_);
    }

private:
    /// A job can use only its own nodes' local drives, and fills them evenly.
    Figure<Bytes> safeSpace(const StorageSystem& system) const {
        const Figure<Bytes>& all = analysis_.of(system).capacity.safe;
        if (!system.rules->traits().local || !all.value || job_.clients.empty()) {
            return all;
        }
        Share smallest = unit::whole;
        for (const NodeGroup* client : job_.clients) {
            const auto store = std::ranges::find(system.stores, client, &DataGroup::group);
            smallest = std::min(smallest, store == system.stores.end() ? Share() : store->sharePerUnit);
        }
        return worked(*all.value * smallest * job_.clientUnits, phrase("On the job's own nodes"), all,
                      {given("On the smallest of them", *all.value * smallest), times("Nodes", job_.clientUnits)});
    }

    void checkSpace(const StorageSystem& system) {
        const Capacity& capacity = analysis_.of(system).capacity;
        if (std::ranges::none_of(system.holdings,
                                 [&](const StoredData& holding) { return holding.workload == job_.id(); })) {
            return;
        }
        const bool tier = &system != job_.system;
        const Figure<Bytes> safe = safeSpace(system);
        Check space = atLeast(CheckKind::Capacity, *capacity.required.value, safe);
        if (const Bytes stored = storedBytes(system); safe.value) {
            const Bytes required = *capacity.required.value;
            space.reason =
                *safe.value < stored ? phrase("It needs %1 with headroom and has %2; the data alone is %3.", required,
                                              *safe.value, stored)
                : required <= peakBytes(system) && required > stored
                    ? phrase("It needs %1 with the checkpoint being written, and has %2.", required, *safe.value)
                    : phrase("It needs %1 with headroom and has %2, which leaves %3 on top of the data.", required,
                             *safe.value, *safe.value / stored - unit::whole);
        }
        if (const Share taken = sharedSpaceTaken(system);
            taken > unit::whole * tolerance && space.status != Status::Fail) {
            space.status = Status::Fail;
            space.margin = space.leastMargin = unit::whole / taken - unit::whole;
            space.reason = phrase("The platforms on these drives together need %1 of them.", taken);
        }
        const auto isImported = [](const DataGroup& store) { return isUnknownPart(store.group->part); };
        if (space.status != Status::Fail && !system.platform->used && std::ranges::any_of(system.stores, isImported)) {
            space.status = Status::Unknown;
            space.margin = space.leastMargin = std::nullopt;
            space.reason = phrase("What %1 holds already is not known.", system.name());
        }
        addFor(system, space);
        if (const auto files = system.files();
            files && (!tier || (capacity.files.value && capacity.files.value < files))) {
            Check check = atLeast(CheckKind::Files, *files, capacity.files);
            if (capacity.files.value) {
                check.reason = phrase("It holds %1 files, and has room for %2.", *files, *capacity.files.value);
            }
            addFor(system, check);
        }
        if (std::ranges::any_of(system.holdings, [&](const StoredData& holding) {
                return holding.workload == job_.id() && holding.growth > Share();
            })) {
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
            const Message grown = phrase("In %1 the data grows to %2.", wanted, peakBytes(system, wanted));
            const auto files = filesAfter(system, wanted);
            const Message limit =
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
        const Seconds wanted = model.lifeWanted(system);
        const bool writes =
            (system.isAtOrBehind(job_.checkpointSystem) && job_.checkpointsRecur()) ||
            (&system == job_.system && (job_.kvWrite() || job_.stagedEvery)) ||
            (&system == job_.system && workload_.io.iops && workload_.io.readShare.value_or(unit::whole) < unit::whole);
        const NodeGroup* unrated = writes ? heavilyWrittenUnrated(system, writesTo(model, system), wanted) : nullptr;
        if (!writes || (!capacity.driveLife.value && !unrated)) {
            return;
        }
        Check check = atLeast(CheckKind::Endurance, wanted, capacity.driveLife);
        if (unrated && check.status != Status::Fail) {
            check.status = Status::Unknown;
            check.margin = check.leastMargin = std::nullopt;
            check.reason = phrase("Writing %1 a day would wear some flash out within the term, and the drives of %2 "
                                  "have no rated endurance.",
                                  *capacity.writtenDaily.value, unrated->name());
        } else {
            check.reason =
                phrase(model.wear ? "At %1 a day new drives would reach their rated writes after %2. With the wear so "
                                    "far, this phase needs %3."
                                  : "At %1 a day the drives reach their rated writes after %2; the term is %3.",
                       *capacity.writtenDaily.value, *capacity.driveLife.value, wanted);
        }
        addFor(system, check);
    }

    void addFor(const StorageSystem& system, Check check) {
        check.elements = {system.id()};
        check.ofOtherTier = &system != job_.system;
        check.title = !check.ofOtherTier                 ? check.title
                      : &system == job_.checkpointSystem ? phrase("Checkpoint %1", check.title.toLower())
                                                         : phrase("%1 of %2", check.title, system.name());
        checks_.push_back(std::move(check));
    }

    const Analysis& analysis_;
    const Job& job_;
    const Workload& workload_;
    std::vector<Check> checks_;
};

} // namespace

std::vector<Check> spaceChecksOf(const Analysis& analysis, const Job& job) {
    return SpaceChecker(analysis, job).run();
}

} // namespace millrace
