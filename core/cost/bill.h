#pragma once

#include "core/model/model.h"
#include "core/result/cost_result.h"
#include "core/result/workload_result.h"

namespace millrace {

/// Everything that the design adds, with what it draws and the room that it takes.
struct Bill {
    std::vector<BillLine> lines;
    std::vector<QuoteStanding> quotes;
    Watts power;
    Watts computePower; ///< Of that, the GPU nodes'.
    int rackUnits = 0;
    QStringList unknownPower;
    QStringList unknownSize;
};

Bill billOf(const Model& model, const std::vector<PlatformResult>& platforms,
            const std::vector<WorkloadResult>& workloads);

} // namespace millrace
