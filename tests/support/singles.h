#pragma once

#include "core/design/design.h"

namespace millrace::test {

/// The example `lustre-256` with `count` GPU nodes drawn one by one, 32 to a leaf switch. With `alike` false, each has
/// its own memory, so that no two can be drawn as one.
Design singles(int count, bool alike = true);

/// The Lustre example with so many small workloads, each unlike the others.
Design withWorkloads(int count);

} // namespace millrace::test
