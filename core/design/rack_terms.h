#pragma once

#include "core/base/quantity.h"

#include <QString>

#include <optional>
#include <vector>

namespace millrace {

struct Design;

inline constexpr int usualRackUnits = 42;
inline constexpr int mostRackUnits = 60;
inline constexpr int usualRacksInRow = 20;

/// The room that is left in a rack that the site has.
struct OwnedRack {
    QString id;
    int lowest = 1; ///< The first free U.
    int units = 0;
    std::optional<Watts> power;
    std::optional<Kilograms> weight;

    bool operator==(const OwnedRack&) const = default;
};

/// What the site's racks take.
struct RackTerms {
    std::optional<int> units;
    std::optional<Watts> power;
    std::optional<Kilograms> weight;
    std::optional<Watts> systemPower; ///< For a rack that comes whole.
    std::optional<int> inRow;
    std::optional<int> mostNew;
    std::vector<OwnedRack> owned;

    bool operator==(const RackTerms&) const = default;
};

/// Where the user has put one unit or shelf of a node.
struct Pin {
    bool shelf = false;
    int number = 1;
    QString rack;
    int position = 1; ///< Its lowest U.

    bool operator==(const Pin&) const = default;
};

/// Whether the design states a rack's limits, pins a unit, or must outlast the loss of a rack.
bool plansRacks(const Design& design);

/// Makes it so, if it is not. The design must be completed afterwards.
void askForRacks(Design& design);

} // namespace millrace
