#pragma once

#include <QList>

#include <limits>
#include <vector>

/// Weighted max-min fairness under `A x <= 1`. It knows nothing of hardware, so its numbers have no units.
namespace millrace {

/// A column of A: the share of each resource that one unit of this stream's rate takes. Repeated resources add up.
struct Column {
    struct Entry {
        int resource;
        double share;
    };
    QList<Entry> entries; ///< Shared between copies.
    double weight = 1;
    double demand = std::numeric_limits<double>::infinity();
};

struct FairShares {
    std::vector<double> rates;       ///< Infinite for a stream that nothing stops.
    std::vector<int> stoppedBy;      ///< The resource that filled, or -1 for the stream's own demand.
    std::vector<double> utilization; ///< By resource.
};

/// Raises all streams together, by their weights, and freezes each when its demand is met or a resource of its fills.
FairShares fillProgressively(int resources, const std::vector<Column>& columns);

} // namespace millrace
