#pragma once

#include "core/report/proposal.h"
#include "ui/print/pages.h"

namespace millrace::report {

/// As tall as its words need.
Strip pathsStrip(const Paths& paths, double width);

} // namespace millrace::report
