#pragma once

#include "core/base/message.h"
#include "core/design/source.h"

#include <vector>

namespace millrace {

/// One line of a figure's working.
struct Step {
    Message label; ///< "Rated read, per unit"
    Message value; ///< "85 GB/s", "× 2"
    Message note;  ///< Plain words to show under the label; may be empty.
    std::optional<Source> source;
    bool total = false; ///< The result of the lines above it.
};

/// How a figure came about.
struct Working {
    Message formula; ///< In words. For an unknown figure: why it is unknown.
    std::vector<Step> steps;

    bool unverified() const {
        for (const Step& step : steps) {
            if (step.source && step.source->unverified()) {
                return true;
            }
        }
        return false;
    }
};

enum class Basis { Modelled, Measured, Calibrated };

/// A result with its range and its working. No value means unknown or not applicable, never zero.
template <class Typed>
struct Figure {
    std::optional<Typed> value;
    std::optional<Typed> low; ///< Both are set only where the figure is uncertain.
    std::optional<Typed> high;
    Basis basis = Basis::Modelled;
    Working working;

    /// The ends of the range of a known figure; the value itself where it is certain.
    Typed lowest() const { return low.value_or(*value); }
    Typed highest() const { return high.value_or(*value); }
};

} // namespace millrace
