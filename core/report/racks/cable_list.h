#pragma once

#include "core/result/rack_plan.h"
#include "core/result/result.h"

/// The cables of a plan, for those who order and lay them.
namespace millrace::report {

/// By the unit that it starts at: "oss-03:2", or "oss-03:s1" to a shelf.
QString cableLabel(const RackPlan& plan, size_t cable);

/// "passive copper", "with the shelf" or "not chosen"
QString cableTypeName(const RackPlan& plan, const CableRun& cable);

struct CableOrderLine {
    QString item;
    long long count = 0;
};

/// The assemblies, optics and fibres for the cables that are not owned. A breakout is one item for all its legs.
std::vector<CableOrderLine> cableOrderOf(const Result& result, const RackPlan& plan);

/// How many cables there are of each type, and how long the longest is.
QString cableSentence(const RackPlan& plan);

} // namespace millrace::report
