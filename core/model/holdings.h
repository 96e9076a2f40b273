#pragma once

#include "core/model/model.h"

namespace millrace {

/// Notes what the job keeps on its platforms, and on the tiers behind them. The last tier holds everything; one in
/// front holds what is read and the newest checkpoints.
void noteHoldings(const Job& job, StorageSystem* system, StorageSystem* checkpointSystem);

} // namespace millrace
