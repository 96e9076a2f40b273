#pragma once

#include "core/model/model.h"
#include "core/result/result.h"

namespace millrace {

/// Everything that the design adds, with what it draws and the room that it takes.
struct Bill {
    std::vector<BillLine> lines;
    std::vector<QuoteStanding> quotes;
    Watts power;
    Watts computePower; ///< Of that, the GPU nodes'.
    int rackUnits = 0;
    int computeRackUnits = 0;
    QStringList unknownPower;
    QStringList unknownSize;
};

/// The result must have its platforms and workloads.
Bill billOf(const Model& model, const Result& result);

} // namespace millrace
