#pragma once

#include "core/base/outcome.h"
#include "core/design/design.h"

namespace millrace {

/// For each entry of one list, the index of the same thing in another.
using Counterparts = std::vector<std::optional<size_t>>;

/// Pairs what is still unpaired, where `same` holds.
template <class Entry, class Same>
void pairUp(Counterparts& pairs, const std::vector<Entry>& these, const std::vector<Entry>& those, Same same) {
    pairs.resize(these.size());
    std::vector<bool> taken(those.size());
    for (const std::optional<size_t>& pair : pairs) {
        if (pair) {
            taken[*pair] = true;
        }
    }
    for (size_t one = 0; one < these.size(); ++one) {
        for (size_t other = 0; other < those.size() && !pairs[one]; ++other) {
            if (!taken[other] && same(these[one], those[other])) {
                pairs[one] = other;
                taken[other] = true;
            }
        }
    }
}

/// By name, then by id; and if that leaves one on each side, those two.
Counterparts counterpartsOf(const std::vector<Workload>& these, const std::vector<Workload>& those);

/// The design with the workloads of `source` in place of its own, on its own clients and platforms. Its platforms'
/// measurements carry over as after any edit; those of a workload that changes are dropped.
Outcome<Design> underWorkloadsOf(const Design& design, const Design& source);

} // namespace millrace
