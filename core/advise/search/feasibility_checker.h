#pragma once

#include "core/advise/search/goal.h"

#include <deque>
#include <stop_token>

namespace millrace {

/// Unwinds a search that was asked to stop.
struct Stopped {};

/// Unwinds a search whose trial went past the limits of a design.
struct TooLarge {
    QString cause;
};

/// What trials have shown. Families whose units are equally fast share one.
struct TrialHistory {
    std::deque<Trial> solved;
    /// Trials that fell short with so many units that more no longer helped.
    std::vector<const Trial*> atTheirBest;
    std::deque<std::pair<DriveLayout, std::unique_ptr<CapacityEstimator>>> estimators;
};

/// Tells whether a configuration of one family is fast enough, and solves it only when earlier trials do not.
class FeasibilityChecker {
public:
    FeasibilityChecker(const Brief& brief, const OptionFamily& family, TrialHistory& trials, std::stop_token stop);

    void aimAt(CheckTargets goal);
    const CheckTargets& goal() const { return goal_; }

    CapacityEstimator& estimatorFor(const DriveLayout& build);
    CapacityEstimate measure(const Configuration& config) { return estimatorFor(*config.build).measure(config); }

    bool isKnownToFail(const SpeedResources& supply) const;
    /// Takes a pass on trust where a smaller configuration has passed.
    bool meets(const Configuration& config);
    /// Solves it, unless one with the same supply has been.
    const Trial& trialOf(const Configuration& config);
    void noteBest(const Trial& trial);
    /// As a design to solve, without what a trial does not need.
    Assembly completed(const Configuration& config) const;

private:
    /// Supplies that gain less than `reach` over the trial's fall short as it did.
    struct Lesson {
        SpeedResources supply;
        double reach = 1;
        bool samePorts = false;
    };

    void learn(const Trial& trial, bool atItsBest);

    const Brief& brief_;
    const OptionFamily& family_;
    TrialHistory& trials_;
    std::stop_token stop_;
    CheckTargets goal_;
    std::vector<Lesson> lessons_;
    std::vector<const SpeedResources*> passes_;
    std::map<const DriveLayout*, CapacityEstimator*> estimators_;
};

} // namespace millrace
