#include "core/design/foreign_prices.h"

#include "core/base/parse.h"
#include "core/base/phrase.h"
#include "core/design/link.h"
#include "core/design/node.h"
#include "core/design/platform.h"
#include "core/design/records.h"
#include "core/design/site.h"
#include "core/design/workload.h"

namespace millrace {
namespace {

/// `visit` takes a price that is foreign, and the kind and id of what it is the price of.
template <class Visit>
void forEachForeignPrice(Design& design, Visit visit) {
    const auto each = [&](const char* place, const QString& id, auto&... prices) {
        ((prices && prices->foreign ? visit(*prices, place, id) : void()), ...);
    };
    const auto ofPart = [&](const char* place, const QString& id, Part& part) {
        for (const auto price : partPrices) {
            each(place, id, part.*price);
        }
    };
    each("%1", "site", design.site->colocation, design.site->rackUnitPrice);
    for (Part& part : design.parts) {
        ofPart("part '%1'", part.id, part);
    }
    for (Profile& profile : design.profiles) {
        each("profile '%1'", profile.id, profile.licencePerTb, profile.installation, profile.operation,
             profile.applianceOperation);
    }
    for (Node& node : design.nodes) {
        ofPart("node '%1'", node.id, node.overrides);
    }
    for (Link& link : design.links) {
        each("link '%1'", link.id, link.price);
    }
    for (Platform& platform : design.platforms) {
        each("platform '%1'", platform.id, platform.licence, platform.installation, platform.operation);
    }
    for (Workload& workload : design.workloads) {
        each("workload '%1'", workload.id, workload.gpuPrice);
    }
    for (size_t index = 0; index < design.quotes.size(); ++index) {
        each("quote %1", QString::number(index + 1), design.quotes[index].amount);
    }
}

} // namespace

Outcome<> convertForeignPrices(Design& design) {
    const Currency currency = design.currency();
    Outcome<> converted;
    const auto worthOf = [&](const ForeignSum& sum, const QString& place) {
        if (converted && sum.code != currency.code) {
            converted = Failure(phrase("%1: %2 needs the site's currency to be %3, as in '1 USD = … %3'; it is %4.",
                                       place, spellPrice({.foreign = sum}), sum.code.data(), currency.code.data()));
        }
        return currency.worthOf(sum.number);
    };
    forEachForeignPrice(design, [&](Price& price, const char* place, const QString& id) {
        price.amount = worthOf(*price.foreign, phrase(place, id));
    });
    Site& site = *design.site;
    if (site.budget && site.foreignBudget) {
        site.budget = worthOf(*site.foreignBudget, "site, budget");
    }
    if (site.powerPrice && site.foreignPowerPrice) {
        site.powerPrice = unit::usdPerKwh * worthOf(*site.foreignPowerPrice, "site, power_price").value();
    }
    return converted;
}

void forgetForeignPrices(Design& design) {
    forEachForeignPrice(design,
                        [](Price& price, const char* /*place*/, const QString& /*id*/) { price.foreign.reset(); });
    design.site->foreignBudget.reset();
    design.site->foreignPowerPrice.reset();
}

void adoptCurrency(Design& design, const std::optional<Currency>& currency) {
    design.site->currency = currency;
    if (Design converted = design; convertForeignPrices(converted)) {
        design = std::move(converted);
    } else {
        forgetForeignPrices(design);
    }
}

} // namespace millrace
