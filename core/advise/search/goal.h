#pragma once

#include "core/advise/search/capacity_estimator.h"

/// Judges a trial by the checks that more hardware can mend.
namespace millrace {

/// Whether more or faster units can change this check's outcome.
bool dependsOnSize(const Check& check);

/// A check of a trial, reduced to what a search needs.
struct CheckScore {
    QString key;
    Status status = Status::Fail;
    /// What it gets over what it needs, as expected and at the bad end of the range. None for a check without figures.
    std::optional<Share> expected;
    std::optional<Share> least;
    bool scales = false; ///< It improves no faster than the supply grows.
};

struct Trial {
    SpeedResources supply;
    std::vector<CheckScore> scores;
    /// A job's figures can improve faster than the supply grows, where others take a fixed part of it or checkpoints
    /// block. They improve by at most this power of its growth.
    double elasticity = 1;
    Money idle{};
    bool idleScales = false; ///< It is all for checkpoints, which shorten no faster than the supply grows.
};

/// `withSpace` is false where a `CapacityEstimator` has judged the capacity.
Trial trialOf(const Design& design, const Result& result, const SpeedResources& supply, bool withSpace);

/// The status that each check is to reach: `usual`, or the lower one that is the best that it can have.
struct CheckTargets {
    Status usual = Status::Pass;
    std::map<QString, Status> lowered;
    Money mostIdle{HUGE_VAL}; ///< The GPU time that it may waste.

    /// The statuses of a trial that more hardware no longer improves.
    static CheckTargets reachedBy(const Trial& trial);

    Status wantedOf(const CheckScore& score) const;
    bool isMetBy(const Trial& trial) const;
    /// The supply must grow at least so many times to meet it; 1 where the figures do not tell.
    double growthNeeded(const Trial& trial) const;
    /// The same as a guess, which may be too high or too low.
    double growthLikely(const Trial& trial) const;
    /// Whether a check that falls short does clearly better in `later`.
    bool improves(const Trial& earlier, const Trial& later) const;
};

/// Lower is better: failed checks, then those that do not pass, then the worst shortfall.
std::tuple<int, int, Share> badnessOf(const Trial& trial);

} // namespace millrace
