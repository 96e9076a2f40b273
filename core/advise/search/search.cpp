#include "core/advise/search/search.h"

#include "core/advise/search/pricer.h"
#include "core/solve/solve.h"

#include <cmath>
#include <queue>

namespace millrace {
namespace {

/// The first count from `start` that satisfies a condition which, once true, stays true.
template <class Condition>
std::optional<int> firstCount(const CountRange& counts, int start, Condition holds) {
    int low = counts.from(start);
    if (low > counts.most) {
        return std::nullopt;
    }
    if (holds(low)) {
        return low;
    }
    int high = counts.last();
    if (high == low || !holds(high)) {
        return std::nullopt;
    }
    while (high - low > counts.step) {
        const int middle = low + ((high - low) / counts.step / 2 * counts.step);
        (holds(middle) ? high : low) = middle;
    }
    return high;
}

Configuration with(Configuration config, int Configuration::* count, int value) {
    config.*count = value;
    return config;
}

class Search {
public:
    Search(const Brief& brief, const OptionFamily& family, TrialHistory& trials, const std::stop_token& stop)
        : brief_(brief), family_(family), checker_(brief, family, trials, stop), pricer_(brief, family) {}

    Sizing run(Aim aim) {
        frugal_ = aim.frugal;
        const Configuration best = findBest();
        const CheckTargets reached = CheckTargets::reachedBy(checker_.trialOf(best));
        const bool fails = std::get<0>(badnessOf(checker_.trialOf(best))) > 0;
        for (const Status usual : {aim.wanted, Status::Marginal}) {
            checker_.aimAt({usual, reached.lowered});
            if (const auto found = fails ? std::nullopt : cheapest(best)) {
                return {frugal_ || !family_.barred.empty() ? *found : leastInAll(*found)};
            }
        }
        return {roomiest(best), false};
    }

private:
    /// A configuration, or with `row` all that have its units or more. None of those costs less than `cost`.
    struct Entry {
        Money cost;
        Configuration config;
        bool row = false;

        bool operator<(const Entry& other) const {
            const auto rank = [](const Entry& entry) {
                return std::tuple(entry.cost, entry.config.units, entry.config.ports, entry.config.build);
            };
            return rank(other) < rank(*this);
        }
    };

    /// The numbers of data units that can be had beside its helpers. No more than a fabric can be built for, since a
    /// larger trial would fail for that and mislead.
    CountRange unitsOf(const Configuration& config) {
        CountRange counts = config.build->units;
        if (family_.helper && family_.data.owned && family_.helper->owned == family_.data.owned) {
            counts.most = std::min(counts.most, family_.data.owned->units - config.helpers);
        }
        const auto [entry, fresh] = mostJoined_.try_emplace({config.ports, config.helpers, counts.most}, counts.most);
        if (fresh && counts.most > 1) {
            const auto tooMany = [&](int units) {
                return !family_.planner->canJoin(
                    portDemandsOf(brief_, family_, with(config, &Configuration::units, units)));
            };
            entry->second = firstCount({1, counts.most}, 1, tooMany).value_or(counts.most + 1) - 1;
        }
        counts.most = std::min(counts.most, std::max(entry->second, counts.least));
        return counts;
    }

    CountRange helperCounts() const { return family_.helper ? family_.helper->units : CountRange{0, 0}; }

    /// The same units, full of the fastest drive.
    Configuration strongest(Configuration config) const {
        const auto speed = [](const DriveLayout& build) {
            return build.drive ? build.drive->read.value_or(ByteRate()) + build.drive->write.value_or(ByteRate())
                               : ByteRate();
        };
        for (const DriveLayout& build : family_.builds) {
            if (build.protectsLike(*config.build) && speed(build) > speed(*config.build) && config.build->drive) {
                config.build = &build;
            }
        }
        config.drives = config.build->drives.last();
        return config;
    }

    Configuration grown(Configuration config, double growth, bool helpersToo) {
        const auto grow = [&](const CountRange& counts, int count) {
            const double wanted = std::min(std::ceil(count * growth), 1e8);
            return std::min(counts.from(std::max(static_cast<int>(wanted), count + 1)), counts.last());
        };
        if (helpersToo) {
            const Configuration more = with(config, &Configuration::helpers, grow(helperCounts(), config.helpers));
            config = unitsOf(more).empty() ? config : more;
        }
        config.units = grow(unitsOf(config), config.units);
        return config;
    }

    /// Adds units until it meets the goal, no more can be had, or twice as many are no better.
    Configuration climb(Configuration config, bool helpersToo) {
        Configuration mark = config;
        for (;;) {
            const Trial& trial = checker_.trialOf(config);
            const CheckTargets& goal = checker_.goal();
            if (goal.isMetBy(trial)) {
                return config;
            }
            double growth = goal.growthLikely(trial);
            if (goal.improves(checker_.trialOf(mark), trial)) {
                mark = config;
            } else if (config.units >= 2 * mark.units && config.units >= mark.units + stepsBeforeGivingUp()) {
                checker_.noteBest(trial);
                return mark;
            } else if (config.units > mark.units) {
                growth = std::max(growth, 2.0);
            }
            const Configuration next = grown(config, growth, helpersToo);
            if (next.units <= config.units && next.helpers == config.helpers) {
                return config;
            }
            config = next;
        }
    }

    /// A service is no faster until it has outgrown the least that is sold.
    int stepsBeforeGivingUp() const {
        return family_.sizeStep
                   ? static_cast<int>(2 * (family_.data.part->minSize.value_or(Bytes()) / *family_.sizeStep).value())
                   : 1;
    }

    /// A configuration that passes on speed or, failing that, the one that comes nearest.
    Configuration findBest() {
        std::optional<Configuration> best;
        std::vector<const DriveLayout*> tried;
        for (const DriveLayout& build : family_.builds) {
            Configuration start = strongest({&build, 0, 0, family_.ports.back(), helperCounts().least});
            if (std::ranges::count(tried, start.build) > 0) {
                continue;
            }
            tried.push_back(start.build);
            start.units = start.build->units.least;
            const Configuration top = climb(start, true);
            if (checker_.goal().isMetBy(checker_.trialOf(top))) {
                return top;
            }
            const auto badness = [&](const Configuration& one) {
                const Trial& trial = checker_.trialOf(one);
                return std::pair(badnessOf(trial), trial.idle);
            };
            best = !best || badness(top) < badness(*best) ? top : best;
        }
        return *best;
    }

    /// For showing why nothing passes: with room for the data if that can be had, so that the lack of it is no false
    /// cause.
    Configuration roomiest(Configuration config) {
        const auto space = [&](const Configuration& one) { return checker_.measure(one).usable; };
        const auto holds = [&](int units) {
            return checker_.measure(with(config, &Configuration::units, units)).holds;
        };
        if (const auto units = firstCount(unitsOf(config), config.units, holds)) {
            return with(config, &Configuration::units, *units);
        }
        config.units = unitsOf(config).last();
        for (const DriveLayout& build : family_.builds) {
            Configuration other{&build, 0, build.drives.last(), config.ports, config.helpers};
            other.units = unitsOf(other).last();
            config = !unitsOf(other).empty() && space(other) > space(config) ? other : config;
        }
        return config;
    }

    /// Helpers limit apart from the data units, so their number is found once, beside plenty of those.
    int fewestHelpers(const Configuration& best) {
        if (!family_.helper) {
            return 0;
        }
        const CountRange counts = helperCounts();
        const auto fast = [&](int helpers) { return checker_.meets(with(best, &Configuration::helpers, helpers)); };
        const int forSpeed = firstCount({counts.least, best.helpers, counts.step}, 0, fast).value_or(best.helpers);
        const auto holds = [&](int helpers) {
            return std::ranges::any_of(family_.builds, [&](const DriveLayout& build) {
                Configuration largest{&build, 0, build.drives.last(), best.ports, helpers};
                largest.units = unitsOf(largest).last();
                return !unitsOf(largest).empty() && checker_.measure(largest).holds;
            });
        };
        return holds(forSpeed) ? forSpeed : firstCount(counts, forSpeed, holds).value_or(forSpeed);
    }

    bool isOpen(const Configuration& config) {
        const CapacityEstimate estimate = checker_.measure(config);
        return estimate.holds && estimate.spare >= spare_ && !checker_.isKnownToFail(estimate.supply);
    }

    bool fitsSite(const CostEstimate& estimate) const {
        return !withinLimits_ || (estimate.power <= brief_.sparePower().value_or(estimate.power) * (1 + 1e-9) &&
                                  estimate.rackUnits <= brief_.spareRackUnits().value_or(estimate.rackUnits));
    }

    /// The least raw space that can hold the data. Wide clusters lose least to protection, but not always the widest.
    Bytes leastRaw(const Configuration& config) {
        const auto [entry, fresh] = leastRaw_.try_emplace(config.build);
        if (fresh && config.build->drive && family_.extends.isEmpty()) {
            constexpr double unsampled = 1.02;
            Share best;
            const CountRange counts = unitsOf(config);
            for (int units = counts.last(); units >= counts.least; units = units * 3 / 4) {
                const Configuration full{config.build, counts.from(units), config.build->drives.last(), config.ports,
                                         config.helpers};
                best = std::max(best, checker_.measure(full).safeShare);
            }
            entry->second =
                best > Share() ? checker_.estimatorFor(*config.build).required() / (best * unsampled) : Bytes();
        }
        return entry->second;
    }

    void offerRow(Configuration config, int start) {
        config.drives = config.build->drives.last();
        const auto units = firstCount(unitsOf(config), start,
                                      [&](int count) { return isOpen(with(config, &Configuration::units, count)); });
        if (!units) {
            return;
        }
        config.units = *units;
        CapacityEstimator& estimator = checker_.estimatorFor(*config.build);
        const CostEstimate floor =
            pricer_.floorOf(config, leastRaw(config), estimator.knowsSpace() ? estimator.required() : Bytes());
        if (fitsSite(floor)) {
            queue_.push({floor.cost, config, true});
        }
    }

    void offerDrives(Configuration config, int start) {
        const auto drives = firstCount(config.build->drives, start,
                                       [&](int count) { return isOpen(with(config, &Configuration::drives, count)); });
        if (!drives) {
            return;
        }
        config.drives = *drives;
        if (const CostEstimate estimate = pricer_.priceOf(config, checker_.measure(config).usable);
            fitsSite(estimate)) {
            queue_.push({estimate.cost, config});
        }
    }

    /// One failure rules out little. Trials of larger configurations find out what it lacks, and rule out all that lack
    /// it too.
    void learnFrom(const Configuration& failed) {
        const Configuration full = strongest(failed);
        if (!checker_.meets(full)) {
            const Configuration top = climb(full, false);
            const CountRange between{full.units, top.units, unitsOf(full).step};
            firstCount(between, 0, [&](int units) { return checker_.meets(with(full, &Configuration::units, units)); });
        } else if (checker_.goal().growthNeeded(checker_.trialOf(failed)) == 1) {
            firstCount(failed.build->drives, failed.drives,
                       [&](int drives) { return checker_.meets(with(failed, &Configuration::drives, drives)); });
        }
    }

    std::optional<Configuration> firstThatPasses(int helpers) {
        spare_ = frugal_ ? Share(-1) : leastToSpare;
        const auto roomy = firstInQueue(helpers);
        spare_ = Share(-1);
        return roomy || frugal_ ? roomy : firstInQueue(helpers);
    }

    std::optional<Configuration> firstInQueue(int helpers) {
        queue_ = {};
        for (const DriveLayout& build : family_.builds) {
            for (const int ports : family_.ports) {
                offerRow({&build, 0, 0, ports, helpers}, 0);
            }
        }
        while (!queue_.empty()) {
            const auto [cost, config, row] = queue_.top();
            queue_.pop();
            if (cost > mostCost_) {
                break;
            }
            if (row) {
                offerDrives(config, 0);
                offerRow(config, config.units + 1);
            } else if (!isOpen(config)) {
                offerDrives(config, config.drives + 1);
            } else if (checker_.goal().isMetBy(checker_.trialOf(config))) {
                return config;
            } else {
                learnFrom(config);
                offerDrives(config, config.drives + 1);
            }
        }
        return std::nullopt;
    }

    std::optional<Configuration> cheapest(const Configuration& best) {
        const int helpers = fewestHelpers(best);
        withinLimits_ = brief_.sparePower() || brief_.spareRackUnits();
        std::optional<Configuration> found = firstThatPasses(helpers);
        if (!found && withinLimits_ && checker_.goal().usual == Status::Pass) {
            // One that is marginal and fits is of more use than one that passes and does not.
            const CheckTargets goal = checker_.goal();
            checker_.aimAt({Status::Marginal, goal.lowered});
            found = firstThatPasses(fewestHelpers(best));
            checker_.aimAt(goal);
        }
        if (!found && std::exchange(withinLimits_, false)) {
            found = firstThatPasses(helpers);
        }
        return found;
    }

    struct Outlay {
        Configuration config;
        Money cost;
        Money idle;
        bool withinLimits = true;
    };

    Outlay outlayOf(const Configuration& config) {
        const Result result =
            solve(checker_.completed(config).design, {.failures = false, .explained = false, .racks = false});
        const auto breaksLimit = [](const Check& check) {
            return check.workload.isEmpty() && check.status == Status::Fail;
        };
        return {config, *result.cost.total.value, result.idleCost().value_or(Money()),
                std::ranges::none_of(result.checks, breaksLimit)};
    }

    /// The cheapest that wastes no more than `limit` or, if none does, as little as any.
    std::optional<Configuration> cheapestWasting(Money limit, Money now) {
        CheckTargets goal = checker_.goal();
        goal.mostIdle = limit;
        checker_.aimAt(goal);
        const Configuration top = findBest();
        const Trial& trial = checker_.trialOf(top);
        goal.mostIdle = std::max(limit, trial.idle * 1.02);
        checker_.aimAt(goal);
        return goal.isMetBy(trial) && goal.mostIdle < now * 0.95 ? firstThatPasses(fewestHelpers(top)) : std::nullopt;
    }

    /// Waste falls about as one over the size, and the cost rises in step with it. So two sizes tell where their sum is
    /// least, and a few more trials close in on that.
    Configuration leastInAll(const Configuration& smallest) {
        constexpr int mostSteps = 5;
        constexpr double negligible = 0.01;
        if (checker_.trialOf(smallest).idle == Money() || smallest.units == 0) {
            return smallest;
        }
        Outlay best = outlayOf(smallest);
        Outlay last = best;
        const Money first = best.idle;
        const Money unseen = best.cost - pricer_.priceOf(smallest, checker_.measure(smallest).usable).cost;
        Money limit = last.idle * 0.7;
        for (int step = 0; step < mostSteps && best.withinLimits && best.idle > best.cost * negligible; ++step) {
            mostCost_ = best.cost + best.idle - unseen;
            const auto found = cheapestWasting(limit, first);
            const std::optional<Outlay> next = found.transform([&](const Configuration& one) { return outlayOf(one); });
            if (!next || !next->withinLimits || next->idle == last.idle) {
                break;
            }
            best = next->cost + next->idle < best.cost + best.idle ? *next : best;
            const double slope =
                (next->cost - last.cost).value() / ((1 / next->idle.value()) - (1 / last.idle.value()));
            last = *next;
            const Money aimed = std::max(Money(std::sqrt(std::max(slope, 0.0))), last.idle / 3);
            if (aimed > last.idle * 0.85 && aimed < limit * 1.15) {
                break;
            }
            limit = aimed;
        }
        return best.config;
    }

    const Brief& brief_;
    const OptionFamily& family_;
    FeasibilityChecker checker_;
    Pricer pricer_;
    std::priority_queue<Entry> queue_;
    std::map<const DriveLayout*, Bytes> leastRaw_;
    std::map<std::tuple<int, int, int>, int> mostJoined_;
    bool withinLimits_ = false;
    bool frugal_ = false;
    Share spare_{-1};
    Money mostCost_{HUGE_VAL}; ///< By the pricer. Nothing dearer can lower the total.
};

} // namespace

Sizing bestSizeOf(const Brief& brief, const OptionFamily& family, TrialHistory& trials, const std::stop_token& stop,
                  Aim aim) {
    return Search(brief, family, trials, stop).run(aim);
}

} // namespace millrace
