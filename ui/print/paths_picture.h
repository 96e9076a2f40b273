#pragma once

#include "core/present/render.h"
#include "core/report/proposal.h"
#include "ui/print/pages.h"

namespace millrace::report {

/// As tall as its words need.
Strip pathsStrip(const Paths& paths, double width, const Style& style);

} // namespace millrace::report
