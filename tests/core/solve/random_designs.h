#pragma once

#include "tests/support/cluster.h"

#include <QRandomGenerator>

namespace millrace::test {

/// The test cluster with its job on leaves under spines, with drives too fast to matter. Without `manyWays` the
/// switches form a tree and each host has one cable.
Design randomFabric(QRandomGenerator& random, bool manyWays);

/// Some networked platform type, with its defaults.
Design withRandomType(const Design& design, QRandomGenerator& random);

/// Each unit as a node, and each cable as a link.
Design unitByUnit(const Design& design);

/// Some text for some field: often unfit for it, and sometimes at the edge of what is allowed.
Change randomChange(const Design& design, QRandomGenerator& random);

} // namespace millrace::test
