#pragma once

#include "core/result/result.h"

/// Sets the result of an edited design against that of the design as it stands.
namespace millrace::remedies {

struct RemedyGain {
    int checks = 0;     ///< Steps from failing towards passing, and faults of the fabric that are mended.
    double figures = 0; ///< The sum of the logarithms of what improves: 0.01 is about 1 %.

    /// By more than is lost in rounding.
    bool exceeds(const RemedyGain& other) const {
        return checks == other.checks ? figures > other.figures + 0.01 : checks > other.checks;
    }
};

/// None if the edit sets a measurement aside, or breaks a check other than the writes of a design that fails anyway.
std::optional<RemedyGain> gainOf(const Result& before, const Result& after);

/// The figures and checks that differ, in sentences.
Message effectOf(const Result& before, const Result& after);

} // namespace millrace::remedies
