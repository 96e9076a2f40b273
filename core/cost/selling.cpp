#include "core/cost/selling.h"

#include "core/base/phrase.h"
#include "core/design/deal.h"
#include "core/design/link.h"
#include "core/design/node.h"
#include "core/design/platform.h"
#include "core/design/site.h"

namespace millrace {
namespace {

std::map<QString, Share> ownDiscountsIn(const Design& design) {
    std::map<QString, Share> discounts;
    const auto note = [&](const auto& elements) {
        for (const auto& element : elements) {
            if (element.discount) {
                discounts[element.id] = *element.discount;
            }
        }
    };
    note(design.nodes);
    note(design.links);
    note(design.platforms);
    return discounts;
}

} // namespace

bool isSold(const BillLine& line) {
    const bool rentedNode =
        line.group == CostGroup::Compute && line.unitPrice && line.unitPrice->period != Price::Period::Once;
    return line.group != CostGroup::Operation && line.group != CostGroup::Hosting && line.group != CostGroup::Cloud &&
           !rentedNode;
}

bool carriesSupport(const BillLine& line) {
    return line.group != CostGroup::Installation && line.group != CostGroup::Operation &&
           line.group != CostGroup::Cloud && line.group != CostGroup::Hosting;
}

void applyDeal(std::vector<BillLine>& bill, const Design& design) {
    const std::map<QString, Share> own = ownDiscountsIn(design);
    for (BillLine& line : bill) {
        if (!line.unitPrice || line.group == CostGroup::Operation) {
            continue;
        }
        const bool sold = isSold(line);
        const bool isQuote = line.element.isEmpty();
        const std::optional<Share> discount = own.contains(line.element) ? own.at(line.element)
                                              : sold && !isQuote         ? discountFrom(*design.site, line.vendor)
                                                                         : std::nullopt;
        const double markup = sold ? markupOf(*design.site) : 1;
        const double selling =
            sellingShare(*design.site, discount, line.source.discount) / markupOf(*design.site) * markup;
        const Share offList = discount.value_or(line.source.discount.value_or(Share()));
        if (selling != 1) {
            line.unitPrice = *line.unitPrice * selling;
            line.amount = *line.unitPrice * static_cast<double>(line.quantity);
        }
        line.buying = unit::whole / markup;
        line.list = offList < unit::whole ? line.buying / (unit::whole - offList) : unit::whole;
        // What a customer may be told is how far the selling price is below the list price.
        const Share toCustomer = markup == 1 ? offList : unit::whole - (unit::whole - offList) * markup;
        line.source.discount = toCustomer > Share(1e-9) ? std::optional(toCustomer) : std::nullopt;
    }
}

QString remarkOnDiscounts(const std::vector<BillLine>& bill, const Site& site) {
    QStringList vendors;
    for (const BillLine& line : bill) {
        if (isSold(line) && !line.vendor.isEmpty() && !vendors.contains(line.vendor)) {
            vendors << line.vendor;
        }
    }
    QStringList unused;
    for (const VendorDiscount& discount : site.vendorDiscounts) {
        if (std::ranges::none_of(vendors, [&](const QString& one) { return namesVendor(discount.vendor, one); })) {
            unused << discount.vendor;
        }
    }
    return unused.isEmpty() || vendors.isEmpty()
               ? QString()
               : phrase("The discount for %1 changes nothing, since the bill has only %2.", listed(unused),
                        listed(vendors));
}

} // namespace millrace
