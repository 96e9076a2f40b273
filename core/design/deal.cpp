#include "core/design/deal.h"

#include "core/design/part.h"
#include "core/design/site.h"

namespace millrace {

bool namesVendor(const QString& typed, const QString& vendor) {
    return QString(vendor + u' ').startsWith(typed.simplified() + u' ', Qt::CaseInsensitive);
}

QString sellerOfDrive(const Part& drive, const Part& host) {
    return host.kind == Kind::Appliance && !host.vendor.isEmpty() ? host.vendor : drive.vendor;
}

std::optional<Share> discountFrom(const Site& site, const QString& vendor) {
    const VendorDiscount* own =
        firstWhere(site.vendorDiscounts, [&](const VendorDiscount& one) { return namesVendor(one.vendor, vendor); });
    return own ? own->share : site.discount;
}

double markupOf(const Site& site) {
    return 1 / (1 - site.margin.value_or(Share()).value());
}

bool isResold(const Site& site) {
    return site.margin > Share();
}

double sellingShare(const Site& site, std::optional<Share> discount, std::optional<Share> held) {
    const Share kept = unit::whole - held.value_or(Share());
    return markupOf(site) * (discount && kept > Share() ? ((unit::whole - *discount) / kept).value() : 1);
}

double sellingShare(const Site& site, const Part& part, const Part* host) {
    const bool rented = part.cloud || part.kind == Kind::Service;
    const QString seller = host ? sellerOfDrive(part, *host) : part.vendor;
    return rented ? 1 : sellingShare(site, discountFrom(site, seller), sourceOf(part.sources, "price").discount);
}

} // namespace millrace
