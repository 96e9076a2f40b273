#pragma once

#include "core/compare/alternatives.h"
#include "core/present/focus.h"
#include "core/report/proposal.h"

/// The parts of the proposal that are not a result tab's topic. Each may be empty.
namespace millrace::report {

Blocks summaryBlocks(const Design& design, const Result& result, const Blocks& runnerUp);
/// For page one: the verdict on each requirement, or of many on those that are most in doubt.
Blocks mainRequirementBlocks(const Design& design, const Result& result);
/// For page one: the best of the alternatives and why it lost, or that it did not.
Blocks runnerUpBlocks(const Alternatives& alternatives, const Presentation& asked);
/// A warning that names each quote that was no longer valid on `date`.
Blocks expiredQuoteBlocks(const Design& design, const QDate& date);

Blocks workloadBlocks(const Result& result);
/// Every requirement, where page one cannot hold them all.
Blocks requirementBlocks(const Design& design, const Result& result);
Blocks designBlocks(const Design& design, const Result& result);
/// The two ways through each file system that keeps its metadata on nodes of their own.
Blocks pathBlocks(const Design& design, const Result& result);
Blocks alternativeBlocks(const Alternatives& alternatives, const Presentation& asked);
/// What is bought, and the power and space that it takes.
Blocks unpricedBillBlocks(const Result& result);
Blocks discountBlocks(const Result& result);
Blocks quoteBlocks(const Design& design, const QDate& date);
Blocks riskBlocks(const Design& design, const Result& result);
Blocks validationBlocks(const Result& result, const Design& design);
Blocks rolloutBlocks(const Result& result);
Blocks assumptionBlocks(const Design& design, const Result& result);

/// Each workload that has a platform, with that platform.
std::vector<Focus> workloadFocuses(const Result& result);

/// Each platform that a workload uses; in a design where none is used, all of them.
std::vector<Focus> platformFocuses(const Result& result);

/// "2 × E1000 flash unit and E1000 metadata unit"
QString nodeTitles(const Result& result, const QStringList& ids);

} // namespace millrace::report
