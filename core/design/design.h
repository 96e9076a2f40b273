#pragma once

#include "core/base/lists.h"
#include "core/design/comments.h"
#include "core/design/owned.h"
#include "core/design/protection.h"
#include "core/design/source.h"

#include <QStringList>

#include <algorithm>
#include <variant>
#include <vector>

/// The document. It holds only what the user set: an empty field takes its default when the design is solved.
namespace millrace {

/// The top left corner of a card on the canvas.
struct Position {
    double x = 0;
    double y = 0;

    bool operator==(const Position&) const = default;
};

struct VendorDiscount {
    Share share;
    QString vendor;

    bool operator==(const VendorDiscount&) const = default;
};

struct Site {
    std::optional<Cloud> cloud;
    QString start; ///< The day of going into service, as YYYY-MM-DD.
    std::optional<Seconds> term;
    std::optional<Seconds> sizedFor; ///< How long the space must last as the data grows.
    std::optional<EnergyPrice> powerPrice;
    std::optional<double> pue;
    std::optional<Share> support;
    std::optional<Price> colocation;    ///< For a kW.
    std::optional<Price> rackUnitPrice; ///< For a rack unit.
    std::optional<Share> discount;
    std::vector<VendorDiscount> vendorDiscounts;
    std::optional<Share> margin; ///< The seller's share of the selling price.
    std::optional<Watts> power;
    std::optional<int> rackUnits;
    std::optional<Money> budget;
    std::optional<int> maxNewPlatforms;
    QStringList allow;
    QStringList vendors;
    std::optional<Network> network; ///< Of a fabric that the advisor buys.
    std::optional<bool> preferAppliances;
    std::optional<bool> acceptSingleFailure;
    std::optional<bool> today; ///< The design is what runs now, and so the "before" of a comparison.
    std::optional<Currency> currency;
    /// What `budget` and `powerPrice` (for a kWh) were given as, where that was not in dollars.
    std::optional<ForeignSum> foreignBudget;
    std::optional<ForeignSum> foreignPowerPrice;

    bool operator==(const Site&) const = default;
};

/// A quantity whose unit follows from a measurement's metric.
class MeasuredValue {
public:
    explicit MeasuredValue(double inBaseUnits) : value_(inBaseUnits) {}

    template <class Typed>
    Typed as() const {
        return Typed(value_);
    }
    bool operator==(const MeasuredValue&) const = default;

private:
    double value_;
};

/// So much of one line of the bill.
struct QuotedItem {
    QString what;
    std::variant<Count, Bytes> extent; ///< A size for what is priced by its size.

    bool operator==(const QuotedItem&) const = default;
};

/// How the proposal is addressed and printed.
struct Presentation {
    QString customer;
    QString author;
    QString logo; ///< A data URI, so that the file stands alone.
    QString notes;
    std::optional<Paper> paper;
    std::optional<bool> hidePrices;
    std::optional<bool> showDiscounts;
    QStringList omit; ///< Keys of sections.

    bool operator==(const Presentation&) const = default;
};

// Each has a header of its own, so that a new field rebuilds only what uses its element.
struct Part;
struct Profile;
struct Tariff;
struct Node;
struct Link;
struct Platform;
struct Workload;
struct Note;
struct Measurement;
struct Quote;
struct Revision;
struct Decision;

struct Design {
    Design();
    Design(const Design& other);
    Design(Design&& other) noexcept;
    Design& operator=(const Design& other);
    Design& operator=(Design&& other) noexcept;
    ~Design();

    QString title;
    Site site;
    std::vector<Part> parts;
    std::vector<Profile> profiles;
    std::vector<Tariff> tariffs;
    std::vector<Node> nodes;
    std::vector<Link> links;
    std::vector<Platform> platforms;
    std::vector<Workload> workloads;
    std::vector<Measurement> measurements;
    std::vector<Quote> quotes;
    std::vector<Revision> revisions;
    std::vector<Decision> decisions;
    Presentation proposal;
    std::vector<Design> alternatives; ///< The designs that this one was chosen over. They have none of their own.
    std::vector<Note> notes;
    Comments comments;

    /// Of nodes, links, platforms, workloads and notes, which share one space of ids.
    QStringList elementIds() const;
    size_t workloadCount() const;
    /// Whether some workload is given a platform. Else the design is only a brief.
    bool servesAWorkload() const;
    Currency currency() const { return site.currency.value_or(Currency()); }
    bool operator==(const Design& other) const;
};

/// The node's part with its overrides and drives applied. The design must hold the part.
Part partOf(const Design& design, const Node& node);

} // namespace millrace
