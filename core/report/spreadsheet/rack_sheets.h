#pragma once

#include "core/report/proposal.h"
#include "core/report/spreadsheet/sheet.h"

namespace millrace::report {

/// Every rack with what stands in it, and for each phase the cable list with its labels.
std::vector<Sheet> rackSheetsOf(const Proposal& proposal);

} // namespace millrace::report
