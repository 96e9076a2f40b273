#include "core/advise/search/feasibility_checker.h"

#include "core/solve/solve.h"

#include <ranges>

namespace millrace {
namespace {

constexpr double rounding = 1 + 1e-9;

bool alike(const SpeedResources& one, const SpeedResources& other) {
    return one.ports == other.ports && one.gainOver(other) <= rounding && other.gainOver(one) <= rounding;
}

} // namespace

FeasibilityChecker::FeasibilityChecker(const Brief& brief, const OptionFamily& family, TrialHistory& trials,
                                       std::stop_token stop)
    : brief_(brief), family_(family), trials_(trials), stop_(std::move(stop)) {
    aimAt({});
}

void FeasibilityChecker::aimAt(CheckTargets goal) {
    goal_ = std::move(goal);
    lessons_.clear();
    passes_.clear();
    for (const Trial& trial : trials_.solved) {
        learn(trial, std::ranges::count(trials_.atTheirBest, &trial) > 0);
    }
}

void FeasibilityChecker::learn(const Trial& trial, bool atItsBest) {
    if (goal_.isMetBy(trial)) {
        passes_.push_back(&trial.supply);
        return;
    }
    const double reach = goal_.growthNeeded(trial);
    // What fails without a figure to show for it may be for want of a cable to one more switch.
    Lesson lesson{trial.supply, std::max(reach, rounding), atItsBest || reach == 1};
    if (atItsBest) {
        constexpr double anyNumber = 1e9;
        for (size_t item = 0; item < SpeedResources::Items; ++item) {
            lesson.supply.amounts[item] *= item == SpeedResources::Helpers ? 1 : anyNumber;
        }
        lesson.supply.efficiency = unit::whole;
    }
    lessons_.push_back(lesson);
}

void FeasibilityChecker::noteBest(const Trial& trial) {
    trials_.atTheirBest.push_back(&trial);
    learn(trial, true);
}

Assembly FeasibilityChecker::completed(const Configuration& config) const {
    if (stop_.stop_requested()) {
        throw Stopped{};
    }
    Assembly assembly = assemble(brief_, family_, config);
    trimForTrial(assembly.design);
    if (const Outcome<> whole = complete(assembly.design, brief_.stock()); !whole) {
        throw TooLarge{whole.error()};
    }
    return assembly;
}

CapacityEstimator& FeasibilityChecker::estimatorFor(const DriveLayout& build) {
    CapacityEstimator*& estimator = estimators_[&build];
    if (estimator) {
        return *estimator;
    }
    for (const auto& [other, shared] : trials_.estimators) {
        if (other.protectsLike(build) && other.drive == build.drive && other.size == build.size) {
            return *(estimator = shared.get());
        }
    }
    const Configuration least{&build, build.units.least, build.drives.least, family_.ports.front(),
                              family_.helper ? family_.helper->units.least : 0};
    trials_.estimators.emplace_back(build, std::make_unique<CapacityEstimator>(family_, completed(least)));
    return *(estimator = trials_.estimators.back().second.get());
}

bool FeasibilityChecker::isKnownToFail(const SpeedResources& supply) const {
    // The latest lessons reach furthest.
    return std::ranges::any_of(lessons_ | std::views::reverse, [&](const Lesson& lesson) {
        return (!lesson.samePorts || supply.ports <= lesson.supply.ports) &&
               supply.gainOver(lesson.supply) <= lesson.reach;
    });
}

bool FeasibilityChecker::meets(const Configuration& config) {
    const SpeedResources supply = measure(config).supply;
    if (isKnownToFail(supply)) {
        return false;
    }
    const auto isNoLarger = [&](const SpeedResources* pass) {
        return pass->ports <= supply.ports && pass->gainOver(supply) <= rounding;
    };
    return std::ranges::any_of(passes_, isNoLarger) || goal_.isMetBy(trialOf(config));
}

const Trial& FeasibilityChecker::trialOf(const Configuration& config) {
    const SpeedResources supply = measure(config).supply;
    if (const Trial* known = firstWhere(trials_.solved, [&](const Trial& one) { return alike(one.supply, supply); })) {
        return *known;
    }
    const Design design = completed(config).design;
    const Trial& trial = trials_.solved.emplace_back(
        millrace::trialOf(design, solve(design, {.failures = false, .explained = false, .racks = false}), supply,
                          !estimatorFor(*config.build).knowsSpace()));
    learn(trial, false);
    return trial;
}

} // namespace millrace
