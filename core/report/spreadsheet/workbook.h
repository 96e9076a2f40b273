#pragma once

#include "core/report/proposal.h"
#include "core/report/spreadsheet/sheet.h"

namespace millrace::report {

/// The bill of materials, the results, the risks and the plan. A sheet is left out with its section of the proposal.
std::vector<Sheet> workbookOf(const Proposal& proposal);

} // namespace millrace::report
