#include "catalog/own_price.h"

namespace millrace {

void applyOwnPrice(Part& part, const OwnPrice& own) {
    if (own.price) {
        part.price = own.price;
        part.sources["price"] = {Grade::Entered, own.source, own.date};
        if (part.kind != Kind::Service) {
            part.pricePerTb.reset();
            part.sources.erase("price_per_tb");
        }
    }
    if (!own.sizePrices.empty()) {
        part.sizePrices = own.sizePrices;
        part.sources["size_prices"] = {Grade::Entered, own.source, own.date};
    }
    if (own.discount.value_or(Share()) == Share()) {
        return;
    }
    const double kept = 1 - own.discount->value();
    for (const auto& [price, key] :
         {std::pair(&part.price, "price"), std::pair(&part.pricePerTb, "price_per_tb"),
          std::pair(&part.pricePerMibps, "price_per_mibps"), std::pair(&part.readPricePerTb, "read_price_per_tb"),
          std::pair(&part.writePricePerTb, "write_price_per_tb"),
          std::pair(&part.pricePerMillionReads, "price_per_million_reads"),
          std::pair(&part.pricePerMillionWrites, "price_per_million_writes")}) {
        if (*price) {
            *price = **price * kept;
            part.sources[key].discount = own.discount;
        }
    }
    for (SizePrice& entry : part.sizePrices) {
        entry.price = entry.price * kept;
        part.sources["size_prices"].discount = own.discount;
    }
}

} // namespace millrace
