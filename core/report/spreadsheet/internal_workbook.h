#pragma once

#include "core/base/outcome.h"
#include "core/result/cost_result.h"

namespace millrace::report {

/// The list, buying and selling prices, as a workbook that is marked as not for the customer.
Outcome<> writeInternalWorkbook(const Design& design, const Cost& cost, const QString& path);

} // namespace millrace::report
