#pragma once

#include "core/flow/run.h"

namespace millrace {

/// Staging, draining and recall, as far as the job's platforms have tiers behind them that they reach. The servers of
/// the tier in front move the data, through all the tiers at once.
void addTierStreams(Run::Streams& streams, const Model& model, const Fabric& fabric,
                    const std::vector<PlatformOffer>& offers, const Job& job);

/// Whether whatever moves the data of one tier has a path to all of the next.
bool reachesBacking(const Fabric& fabric, const Placement& front, const Placement& backing);

} // namespace millrace
