#pragma once

#include "core/compare/comparison.h"
#include "core/report/proposal.h"

/// A comparison as tables and charts, for the window and for paper.
namespace millrace::report {

Recommendation recommendationOf(const Comparison& comparison);

/// A row for each design, best first, with why it won or lost.
Table rankingTable(const Comparison& comparison, bool hidePrices = false);

Table figureTable(const Comparison& comparison, const RowGroup& group);

/// From the baseline. Without rows, its lead says that nothing differs.
Table differenceTable(const Comparison& comparison, size_t design);

BarChart costChart(const Comparison& comparison);

/// Cost first. A figure that fewer than two designs have gets no chart.
std::vector<BarChart> comparisonCharts(const Comparison& comparison, const Style& style);

/// It hides prices if any of the designs does, or if they would give a deal away. It shows discounts only if all that
/// have one do.
Proposal comparisonDocument(Comparison comparison, const QDate& date, bool binarySizes = false);

} // namespace millrace::report
