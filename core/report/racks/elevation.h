#pragma once

#include "core/base/message.h"

/// The front of a rack as data, for the window and for paper.
namespace millrace {
struct RackPlan;
struct Result;
} // namespace millrace

namespace millrace::report {

struct Elevation {
    /// What is in no platform. Other hues count the platforms.
    static constexpr int computeHue = -1;
    static constexpr int networkHue = -2;

    struct Slot {
        int unit = 0; ///< Of the plan.
        int position = 0;
        int height = 0;
        Message label;
        int hue = computeHue;
        bool pinned = false;
        bool later = false; ///< A later phase brings it.
    };

    Message title;
    Message note;
    int units = 0;
    int lowest = 1; ///< The rest is taken already.
    int highest = 0;
    std::vector<Slot> contents;
    Message power;
    std::optional<Share> ofPower; ///< Of its limit.
};

/// One row of racks.
struct Elevations {
    Message title;
    std::vector<Elevation> racks;
    std::vector<std::pair<int, Message>> legend;
};

Elevation elevationOf(const Result& result, const RackPlan& plan, int rack);

/// The hues that the plan uses, with their names.
std::vector<std::pair<int, Message>> legendOf(const Result& result, const RackPlan& plan);

} // namespace millrace::report
