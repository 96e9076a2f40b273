#pragma once

#include "core/compare/alternatives.h"
#include "core/present/focus.h"
#include "core/report/proposal.h"
#include "core/validate/plan.h"

/// The parts of the proposal that are not a result tab's topic. Each may be empty.
namespace millrace::report {

/// The verdict as advice. Its sentence is Millrace's own, whether or not the architect has written a summary.
Recommendation recommendationFor(const Design& design, const Result& result);
/// The few stages that decide the reads of the workload with the least to spare, in the order of the path.
std::optional<BarChart> limitChart(const Result& result, size_t mostStages);
/// What those reads reach, and what limits them.
Message readLimitSentence(const Result& result);
/// The gravest risks, each once.
Table mainRiskTable(const Design& design, const Result& result, qsizetype most);
Blocks summaryBlocks(const Design& design, const Result& result, const Blocks& runnerUp);
/// For page one: the verdict on each requirement, or of many on those that are most in doubt.
Blocks mainRequirementBlocks(const Design& design, const Result& result);
/// For page one: the best of the alternatives and why it lost, or that it did not.
Blocks runnerUpBlocks(const Alternatives& alternatives, const Presentation& asked);
/// A warning that names each quote that was no longer valid on `date`.
Blocks expiredQuoteBlocks(const Design& design, const QDate& date);

/// For the architect: an alternative ranks above the design. Else empty.
Message outrankedWarning(const Alternatives& alternatives);

/// How many of the customer's own requirements are met, and which are not. Empty without any.
Message complianceSentence(const Result& result);
Table complianceTable(const std::vector<Compliance>& requirements, const Result& result);
Blocks complianceBlocks(const Result& result);
Blocks workloadBlocks(const Design& design, const Result& result);
/// A row for each workload.
Table needsTable(const Design& design, const Result& result);
/// Every requirement, where page one cannot hold them all.
Blocks requirementBlocks(const Design& design, const Result& result);
Blocks designBlocks(const Design& design, const Result& result);
/// The two ways through each file system that keeps its metadata on nodes of their own.
Blocks pathBlocks(const Design& design, const Result& result);
/// The elevations, and space, power, heat and weight by rack.
Blocks rackBlocks(const Result& result);

struct OptionForm {
    bool hidePrices = false;
    bool brief = false;        ///< To fit a slide.
    bool proposesFirst = true; ///< The comparison's first design is the proposal's own.
};
/// A column for each of these designs of the comparison.
Table optionTable(const Comparison& comparison, std::span<const size_t> designs, OptionForm form);
/// The design itself, then the others by rank.
std::vector<size_t> ownFirst(const Comparison& comparison);
Blocks alternativeBlocks(const Alternatives& alternatives, const Presentation& asked);
/// What is bought, and the power and space that it takes.
Blocks unpricedBillBlocks(const Result& result);
Blocks discountBlocks(const Result& result);
Blocks quoteBlocks(const Design& design, const QDate& date);
Blocks riskBlocks(const Design& design, const Result& result);
/// What will be tested, and what counts as passing. With `numbered` it points to the steps of the procedure.
Blocks acceptanceBlocks(const Plan& plan, bool numbered);
Blocks procedureBlocks(const Plan& steps);
Blocks operationBlocks(const Result& result);
Blocks rolloutBlocks(const Result& result);
Blocks assumptionBlocks(const Design& design, const Result& result);

/// Each workload that has a platform, with that platform.
std::vector<Focus> workloadFocuses(const Result& result);

/// Each platform that a workload uses; in a design where none is used, all of them.
std::vector<Focus> platformFocuses(const Result& result);

/// "2 × E1000 flash unit and E1000 metadata unit"
QString nodeTitles(const Result& result, const QStringList& ids);

} // namespace millrace::report
