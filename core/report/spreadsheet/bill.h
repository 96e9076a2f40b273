#pragma once

#include "core/report/proposal.h"

/// The bill of materials for spreadsheets.
namespace millrace::report {

struct OrderLine {
    QString part;
    QString name;
    QString usedIn; ///< The title of its node, link or platform.
    long long quantity = 1;
    std::optional<Money> unitPrice; ///< Both are for a month where the line recurs.
    std::optional<Money> amount;
    QString basis; ///< Where the price comes from, or why there is none.
    QString partNumber;
};

struct PurchaseOrder {
    std::vector<OrderLine> purchase;  ///< Adds up to `Cost::purchase`.
    std::vector<OrderLine> recurring; ///< Adds up to a month of `Cost::monthly`.
};

/// What one phase adds. Where prices are hidden it has no price and no quote.
PurchaseOrder orderOf(const Proposal& proposal, size_t phase = 0);

/// The purchase, in UTF-8 with a byte-order mark.
QByteArray billCsv(const Proposal& proposal);

} // namespace millrace::report
