#pragma once

#include "core/result/result.h"

/// What every form of the bill says of a line.
namespace millrace::report {

bool recurs(const BillLine& line);
bool isQuote(const BillLine& line);

/// The title of its node, link, platform or workload.
Message usedIn(const BillLine& line, const Result& result);

struct PrintedLine {
    BillLine line;
    QStringList elements; ///< More than one where lines were added up.
};

/// The bill for people to read: lines of one item at one price are added up.
std::vector<PrintedLine> printedBill(const Cost& cost);

/// The same for all the lines that were added up.
Message usedIn(const PrintedLine& printed, const Result& result);

/// Where the price comes from, or why there is none.
QString basisOf(const BillLine& line);

} // namespace millrace::report
