#pragma once

#include "core/result/cost_result.h"

/// What the seller pays and earns. None of it belongs in a proposal.
namespace millrace::report {

/// For the whole quantity, and over the term where it recurs.
struct DealLine {
    Message name;
    QString partNumber; ///< Else the part's id.
    long long quantity = 0;
    Money list;
    Money buying;
    Money selling;
};

std::vector<DealLine> dealOf(const Cost& cost);

} // namespace millrace::report
