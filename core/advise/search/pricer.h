#pragma once

#include "core/advise/search/family.h"

namespace millrace {

/// The part of the bill that differs among the configurations of one family.
class Pricer {
public:
    Pricer(const Brief& brief, const OptionFamily& family);

    /// `usable` is the platform's space, by which licences are sold.
    CostEstimate priceOf(const Configuration& config, Bytes usable);

    /// No more than that of any configuration with as many units or more that has `raw` in drives and `usable` space.
    CostEstimate floorOf(Configuration config, Bytes raw, Bytes usable);

private:
    CostEstimate unitOf(const RoleUnits& member, int ports) const;
    CostEstimate drivesOf(const DriveLayout& build, const RoleUnits& member, int units, int drives) const;
    /// Of the units, their cables and the switches.
    CostEstimate frameOf(const Configuration& config);

    const Brief& brief_;
    const OptionFamily& family_;
    Money perUsableTb_;
    std::map<std::tuple<int, int, int>, CostEstimate> frames_;
};

} // namespace millrace
