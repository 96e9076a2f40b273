#include "catalog/own_price.h"

#include "core/text/phrase.h"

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
    for (const auto& [price, key] :
         {std::pair(&part.price, "price"), std::pair(&part.pricePerTb, "price_per_tb"),
          std::pair(&part.pricePerMibps, "price_per_mibps"), std::pair(&part.readPricePerTb, "read_price_per_tb"),
          std::pair(&part.writePricePerTb, "write_price_per_tb"),
          std::pair(&part.pricePerMillionReads, "price_per_million_reads"),
          std::pair(&part.pricePerMillionWrites, "price_per_million_writes")}) {
        if (*price && own.discount > Share()) {
            *price = **price * (1 - own.discount->value());
            QString& note = part.sources[key].note;
            note = note.isEmpty() ? phrase("Less a discount of %1", *own.discount)
                                  : phrase("%1, less a discount of %2", note, *own.discount);
        }
    }
}

} // namespace millrace
