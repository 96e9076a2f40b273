#include "core/design/drive_price.h"

#include "core/base/phrase.h"
#include "core/design/codecs.h"

#include <cmath>

namespace millrace {

bool sameDriveSize(Bytes one, Bytes other) {
    return std::abs((one / other).value() - 1) < 0.015;
}

const SizePrice* priceForSize(const std::vector<SizePrice>& prices, Bytes size) {
    const auto found =
        std::ranges::find_if(prices, [&](const SizePrice& entry) { return sameDriveSize(entry.size, size); });
    return found == prices.end() ? nullptr : &*found;
}

std::optional<Price> priceOfDrive(const Part& drive, Bytes size) {
    if (const SizePrice* stated = priceForSize(drive.sizePrices, size)) {
        return Price{stated->price};
    }
    return drive.price && drive.capacity ? *drive.price * (size / *drive.capacity).value() : drive.price;
}

Outcome<SizePrice> parseSizePrice(const QString& text) {
    const QStringList halves = text.split(" for ", Qt::KeepEmptyParts, Qt::CaseInsensitive);
    if (halves.size() != 2) {
        return Failure(phrase("'%1' is not a price with its size, such as 2900 USD for 3.84 TB.", text.left(80)));
    }
    const Outcome<Money> price = codec::amount().parse(halves[0]);
    const Outcome<Bytes> size = codec::size().parse(halves[1]);
    if (!price || !size) {
        return Failure(price ? size.error() : price.error());
    }
    return SizePrice{*size, *price};
}

QString spellSizePrice(const SizePrice& entry) {
    return spellPrice({entry.price}) + " for " + spellMeasure(Measure::Size, entry.size.value());
}

} // namespace millrace
