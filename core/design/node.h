#pragma once

#include "core/design/design.h"
#include "core/design/part.h"
#include "core/design/rack_terms.h"

namespace millrace {

/// A group of like units.
struct Node {
    QString id;
    QString name;
    QString part;
    std::optional<int> count;
    std::optional<Owned> existing;
    Drives drives;
    std::optional<Share> discount;
    Part overrides; ///< The file's `set`.
    std::vector<Pin> pins;
    QString hosts; ///< Their names at the site, as Slurm writes them: "gpu[001-200]".
    std::optional<Position> position;

    int units() const { return count.value_or(1); }
    int ownedUnits() const { return static_cast<int>(existing.value_or(false).of(units())); }
    bool isOwned() const { return ownedUnits() == units(); }
    bool operator==(const Node&) const = default;
};

} // namespace millrace
