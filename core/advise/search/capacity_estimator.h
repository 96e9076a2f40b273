#pragma once

#include "core/advise/search/assembly.h"
#include "core/model/wear.h"

#include <cmath>

namespace millrace {

/// What makes a configuration fast, in any units. Speed grows with each of these, and no faster than they do.
struct SpeedResources {
    enum Item : std::uint8_t { Units, Cables, Helpers, Shelves, Read, Write, ReadIops, WriteIops, Items };

    std::array<double, Items> amounts{};
    int ports = 0;
    Share efficiency = unit::whole;
    Seconds driveLatency;
    /// Supplies that differ in these say nothing of each other.
    std::tuple<Across, bool, bool, Media> make;

    /// How many times faster than `other` this can be at most; infinite where that is not known.
    double gainOver(const SpeedResources& other) const;
};

/// What can be known of a configuration without solving its flows, in a few microseconds.
struct CapacityEstimate {
    bool holds = false;    ///< It is protected, has room for the data as it grows, and its drives outlast the term.
    Share spare{HUGE_VAL}; ///< Space or drive life beyond what is required, as a share of that.
    Bytes usable;
    Share safeShare; ///< Of the raw space.
    SpeedResources supply;
};

class CapacityEstimator {
public:
    /// The assembly is complete. It then serves every configuration of the same build.
    CapacityEstimator(const OptionFamily& family, Assembly assembly);

    CapacityEstimate measure(const Configuration& config);
    /// False where the solver has to judge the space: a service's, or that of units of unknown size.
    bool knowsSpace() const { return knowsSpace_; }
    Bytes required();

private:
    bool holdsFiles(int helpers, Bytes usable);
    SpeedResources supplyOf(const Configuration& config) const;

    bool countsSteps_;
    Assembly assembly_;
    Model model_;
    StorageSystem& system_;
    NodeGroup* data_;
    NodeGroup* helper_;
    WriteLoad written_;
    bool knowsSpace_;
    std::vector<std::pair<Protection, Bytes>> required_; ///< Small files are padded by the protection.
    std::map<int, Bytes> roomForFiles_; ///< By helpers: the least usable space that was seen to hold the files.
};

} // namespace millrace
