#include "core/design/drive_price.h"

#include "core/design/codecs.h"

#include <cmath>

namespace millrace {

bool sameDriveSize(Bytes one, Bytes other) {
    return std::abs((one / other).value() - 1) < 0.015;
}

const SizePrice* priceForSize(const std::vector<SizePrice>& prices, Bytes size) {
    return firstWhere(prices, [&](const SizePrice& entry) { return sameDriveSize(entry.size, size); });
}

std::optional<Price> priceOfDrive(const Part& drive, Bytes size) {
    if (const SizePrice* stated = priceForSize(drive.sizePrices, size)) {
        return Price{stated->price};
    }
    return drive.price && drive.capacity ? *drive.price * (size / *drive.capacity).value() : drive.price;
}

Outcome<SizePrice> parseSizePrice(const QString& text) {
    return codec::sizePrice().parse(text);
}

QString spellSizePrice(const SizePrice& entry) {
    return codec::sizePrice().spell(entry);
}

} // namespace millrace
