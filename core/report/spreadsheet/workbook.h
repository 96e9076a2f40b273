#pragma once

#include "core/report/proposal.h"
#include "core/report/spreadsheet/sheet.h"

namespace millrace::report {

/// With the proposal's title and address.
Sheet openedSheet(const QString& name, std::vector<double> widths, const Proposal& proposal);

/// The bill of materials, the results, the risks, the plan, the racks and the cables. A sheet is left out with its
/// section of the proposal.
std::vector<Sheet> workbookOf(const Proposal& proposal);

} // namespace millrace::report
