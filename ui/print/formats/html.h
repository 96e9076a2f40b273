#pragma once

#include "core/report/proposal.h"

namespace millrace::report {

/// One web page that runs no script and fetches nothing.
QByteArray htmlOf(const Proposal& proposal);

} // namespace millrace::report
