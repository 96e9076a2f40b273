#pragma once

#include "core/design/design.h"

/// From a list price to what the seller pays, and from that to what the customer does.
namespace millrace {

/// In any letter case, and by the first words alone: "pure" names Pure Storage.
bool namesVendor(const QString& typed, const QString& vendor);

/// An appliance's maker sells the drives in it, whoever made them.
QString sellerOfDrive(const Part& drive, const Part& host);

/// The vendor's own, else the site's.
std::optional<Share> discountFrom(const Site& site, const QString& vendor);

/// The selling price over the buying price.
double markupOf(const Site& site);

bool isResold(const Site& site);

/// The selling price over a price that has had the catalog's discount `held` taken off. The design's `discount`
/// replaces that, since both are off the list price.
double sellingShare(const Site& site, std::optional<Share> discount, std::optional<Share> held);

/// What a price of this part in the catalog is multiplied by, where its node has no discount of its own. A drive
/// names its `host`.
double sellingShare(const Site& site, const Part& part, const Part* host = nullptr);

} // namespace millrace
