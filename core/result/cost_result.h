#pragma once

#include "core/design/design.h"
#include "core/result/figure.h"

#include <QStringList>

namespace millrace {

enum class CostGroup {
    Compute,
    Storage,
    Drives,
    Network,
    Licences,
    Installation,
    Operation,
    Cloud,
    Hosting,
    Quotes,
    Support,
    Energy,
    LaterPhases
};

/// An uncertain price that moves every line that follows it at once, in all designs.
struct PriceDriver {
    QString name; ///< "flash", "DDN's appliances"
    Share low;    ///< Nine draws in ten lie between these shares of the estimate.
    Share high;
    Share ofLine = unit::whole;
};

/// How much of a sum follows a driver.
struct Exposure {
    PriceDriver driver;
    Money amount;
};

/// A sum that rests on uncertain prices.
struct UncertainSum {
    Money estimate;
    std::vector<Exposure> exposures{};
};

struct BillLine {
    QString part; ///< A part id; for other lines, the id of the link or platform, or the quote's vendor.
    Message name;
    QString element;
    CostGroup group = CostGroup::Storage;
    long long quantity = 1;
    std::optional<Price> unitPrice; ///< None: unpriced, unless `quotedBy` names the vendor whose quote covers it.
    std::optional<Price> amount;
    QString quotedBy;
    Source source;
    /// With `element`, what tells a quote's items apart. Left out: the part.
    QString item{};
    std::optional<Bytes> size{}; ///< That the price of one follows.
    QString vendor{};
    QString partNumber{};
    std::vector<PriceDriver> drivers{}; ///< None for a firm price.
    /// For the seller's eyes only: what `unitPrice` is multiplied by to give the list price and the buying price.
    Share list = unit::whole;
    Share buying = unit::whole;

    bool resold() const { return buying < unit::whole; }
    bool unpriced() const { return !amount && quotedBy.isEmpty(); }
};

/// How a quote stands to the design, which may have changed since.
struct QuoteStanding {
    std::vector<QuotedItem> covered; ///< What the elements that it names now have on the bill.
    Messages added;                  ///< What of that it was not for, and is estimated.
    QStringList gone;                ///< What it was for, and the design no longer has. Then it has lapsed.

    Money replaced{}; ///< What was to be paid once for what it covers, by the estimates.

    bool lapsed() const { return !gone.isEmpty(); }
};

struct CostShare {
    CostGroup group = CostGroup::Storage;
    Money overTerm;
};

/// Of what is priced and not owned already.
struct Cost {
    Seconds term;
    Currency currency; ///< To show the sums in.
    std::vector<BillLine> bill;
    std::vector<QuoteStanding> quotes; ///< In the design's order.
    std::vector<CostShare> breakdown;  ///< Adds up to `total`.
    Figure<Money> purchase;            ///< What the customer pays.
    Money buying;                      ///< What the seller pays for that.
    bool hasDeal = false;              ///< Some list, buying and selling prices differ.
    QString remarkOnDeal;              ///< For the seller alone.
    Figure<MoneyRate> monthly;
    Figure<Money> support; ///< Over the term, as are `energy` and `total`.
    Figure<Money> energy;
    Figure<Money> laterPhases; ///< All that they add over the term. The bill and the sums above are the first's.
    Figure<Money> total;
    UncertainSum uncertainTotal;
    std::vector<Money> byYear;       ///< Adds up to `total`. The last may be part of a year.
    std::vector<Money> boughtByYear; ///< The purchases among that.
    Figure<Money> perUsableTb;
    Figure<Money> perGBps;
    Figure<Watts> power; ///< Also the heat to remove.
    QString heat;        ///< "18,400 BTU/h"
    int rackUnits = 0;
    QStringList unpriced;     ///< Ids of parts and links. With any, the totals are floors.
    Messages unpricedLater;   ///< The names of those among them that only a later phase buys.
    QStringList unknownPower; ///< Ids of parts.
    QStringList unknownSize;
    bool estimated = false; ///< Not all of it is quoted or entered: a budgetary estimate.
    QString basis;          ///< A sentence that names the date of the prices.

    /// Of the lines without a price.
    Messages unpricedNames() const;
};

} // namespace millrace
