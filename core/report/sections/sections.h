#pragma once

#include "core/present/focus.h"
#include "core/report/proposal.h"

/// The parts of the proposal that are not a result tab's topic. Each may be empty.
namespace millrace::report {

Blocks summaryBlocks(const Design& design, const Result& result, const Blocks& runnerUp = {});
Blocks workloadBlocks(const Result& result);
Blocks designBlocks(const Design& design, const Result& result);
Blocks riskBlocks(const Design& design, const Result& result);
Blocks validationBlocks(const Result& result, const std::vector<Workload>& workloads = {});
Blocks rolloutBlocks(const Result& result);
Blocks assumptionBlocks(const Design& design, const Result& result);

/// Each workload that has a platform, with that platform.
std::vector<Focus> workloadFocuses(const Result& result);

/// Each platform that a workload uses; in a design where none is used, all of them.
std::vector<Focus> platformFocuses(const Result& result);

/// "2 × E1000 flash unit and E1000 metadata unit"
QString nodeTitles(const Result& result, const QStringList& ids);

} // namespace millrace::report
