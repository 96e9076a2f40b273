#pragma once

#include "core/design/design.h"
#include "core/design/rack_terms.h"

namespace millrace {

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
    std::optional<Share> inUse;      ///< Of the time, for which what can be given back to a cloud is rented.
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
    RackTerms rack;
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

} // namespace millrace
