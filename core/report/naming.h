#pragma once

#include "core/compare/comparison.h"

/// Things as a customer would call them: by maker and model, and never by an id.
namespace millrace::report {

/// Names the workloads that have no name, and the platforms that only their ids would tell apart.
Design withPlainNames(Design design);

/// The same for designs that are compared. Several workloads keep their ids, by which they are matched.
std::vector<Contender> withPlainNames(std::vector<Contender> contenders);

/// "Lustre on eight Dell PowerEdge R7625 servers"; for several platforms, all of them.
QString storageInWords(const Design& design, const Result& result);

/// A line for each kind of unit that serves the workloads or is bought, with its drives.
QStringList makeUpLines(const Design& design, const Result& result);

} // namespace millrace::report
