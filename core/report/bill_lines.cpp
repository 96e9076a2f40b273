#include "core/report/bill_lines.h"

#include "core/base/abridged.h"
#include "core/base/phrase.h"

namespace millrace::report {

bool recurs(const BillLine& line) {
    return line.amount ? line.amount->period != Price::Period::Once
                       : line.group == CostGroup::Operation || line.group == CostGroup::Cloud;
}

/// A quote's own line is the only one that belongs to no element.
bool isQuote(const BillLine& line) {
    return line.element.isEmpty();
}

Message usedIn(const BillLine& line, const Result& result) {
    const QString& element = line.element;
    if (const NodeResult* node = findById(result.nodes, element)) {
        return node->title;
    }
    if (const LinkResult* link = findById(result.links, element)) {
        return link->title;
    }
    if (const PlatformResult* platform = findById(result.platforms, element)) {
        return platform->name;
    }
    const WorkloadResult* job = findById(result.workloads, element);
    return job ? job->name : QString();
}

std::vector<PrintedLine> printedBill(const Cost& cost) {
    std::vector<PrintedLine> printed;
    for (const BillLine& line : cost.bill) {
        PrintedLine* like = firstWhere(printed, [&](const PrintedLine& each) {
            const BillLine& other = each.line;
            return other.part == line.part && other.unitPrice == line.unitPrice && other.name == line.name &&
                   other.quotedBy == line.quotedBy && other.source.grade == line.source.grade && !isQuote(other);
        });
        if (!like || isQuote(line)) {
            printed.push_back({line, isQuote(line) ? QStringList() : QStringList{line.element}});
            continue;
        }
        PrintedLine& sum = *like;
        sum.elements << line.element;
        sum.line.quantity += line.quantity;
        if (sum.line.amount && line.amount) {
            sum.line.amount = Price{sum.line.amount->amount + line.amount->amount, line.amount->period};
        }
    }
    return printed;
}

Message usedIn(const PrintedLine& printed, const Result& result) {
    const auto titleOf = [&](const QString& element) { return usedIn(BillLine{.element = element}, result); };
    return joined(abridged(withoutRepeats(mapped<Messages>(printed.elements, titleOf))), "; ");
}

QString basisOf(const BillLine& line) {
    if (!line.quotedBy.isEmpty()) {
        return phrase("In the quote of %1", line.quotedBy);
    }
    if (!line.amount) {
        return phrase("No price");
    }
    return isQuote(line) ? phrase("Quoted") : capitalised(labelOf(line.source.grade));
}

} // namespace millrace::report
