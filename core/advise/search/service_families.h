#pragma once

#include "core/advise/search/family.h"

namespace millrace {

/// Each service of the brief's cloud, and each mix of its mount targets.
std::vector<OptionFamily> serviceFamilies(const Brief& brief, const FabricPlanner& planner, const QString& type);

/// One of several ways into the same file system, which can be mixed and swapped freely.
bool isMountTarget(const Part& part);

/// The family's service at this many steps of size or throughput: how many units, and what each is given.
RoleUnits orderOf(const OptionFamily& family, int steps);

} // namespace millrace
