#pragma once

#include "core/result/result.h"

namespace millrace {

/// The numbers behind a cell of the verdict strip. What is unknown or not asked for is empty.
struct HeadlineFigure {
    AnyQuantity value;
    AnyQuantity low;
    AnyQuantity high;
    AnyQuantity need; ///< What is required; for the deadline and the cost, what is allowed.
    Message limit;    ///< What holds a rate back.
};

/// `id` is a `Headline`'s.
HeadlineFigure headlineFigure(const Result& result, const QString& workload, const QString& id);

/// How a cell moved from one result to the next: "+12 %", "× 3.4" or "changed". Empty if it reads the same.
QString headlineMove(const Result& before, const Result& after, const QString& workload, const QString& id);

/// For a move that has no amount.
QString unmeasuredMove();

/// Those of the first workload, if there is none of this id.
const std::vector<Headline>& headlinesFor(const Result& result, const QString& workload);

} // namespace millrace
