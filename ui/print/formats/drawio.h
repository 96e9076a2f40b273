#pragma once

#include "core/report/proposal.h"

namespace millrace::report {

/// For diagrams.net: a page for each design, with links that follow their shapes.
QByteArray drawioOf(const std::vector<Drawings::Entry>& designs, const Style& style);

} // namespace millrace::report
