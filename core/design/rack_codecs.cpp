#include "core/design/rack_codecs.h"

#include "core/base/phrase.h"
#include "core/base/written_sums.h"

#include <QRegularExpression>

namespace millrace::codec {
namespace {

/// One of the terms after the rack's name.
bool readRackTerm(const QString& term, OwnedRack& rack) {
    static const QRegularExpression range = ofAnyCase(R"(^U? ?(\d{1,2}) ?(?:-|–|to) ?U? ?(\d{1,2})$)");
    static const QRegularExpression height = ofAnyCase(R"(^(\d{1,2}) ?R?U$)");
    if (const auto span = range.match(term); span.hasMatch()) {
        rack.lowest = span.captured(1).toInt();
        rack.units = span.captured(2).toInt() - rack.lowest + 1;
    } else if (const auto units = height.match(term); units.hasMatch()) {
        rack.units = units.captured(1).toInt();
    } else if (const Outcome<Watts> spare = power().parse(term)) {
        rack.power = *spare;
    } else if (const Outcome<Kilograms> load = weight().parse(term)) {
        rack.weight = *load;
    } else {
        return false;
    }
    return true;
}

Outcome<OwnedRack> parseOwnedRack(const QString& text) {
    static const QRegularExpression separator("/|, ");
    OwnedRack rack{text.section(u':', 0, 0).simplified()};
    const QStringList terms = text.section(u':', 1).split(separator);
    if (rack.id.isEmpty() ||
        !std::ranges::all_of(terms, [&](const QString& term) { return readRackTerm(term.simplified(), rack); })) {
        return Failure(
            phrase("'%1' is not a rack with its spare room, such as A01: U21-U32 / 8 kW / 300 kg.", text.left(80)));
    }
    if (rack.lowest < 1 || rack.units < 1 || rack.lowest + rack.units - 1 > mostRackUnits) {
        return Failure(phrase("'%1' needs its free room, between U1 and U%2.", text.left(80), mostRackUnits));
    }
    return rack;
}

QString spellOwnedRack(const OwnedRack& rack) {
    QStringList terms{QString("U%1-U%2").arg(rack.lowest).arg(rack.lowest + rack.units - 1)};
    if (rack.power) {
        terms << power().spell(*rack.power);
    }
    if (rack.weight) {
        terms << weight().spell(*rack.weight);
    }
    return rack.id + ": " + terms.join(" / ");
}

Outcome<Pin> parsePin(const QString& text) {
    static const QRegularExpression pattern = ofAnyCase(R"(^(unit|shelf) (\d{1,6}) in (.+) at U? ?(\d{1,2})$)");
    const QRegularExpressionMatch match = pattern.match(text.simplified());
    Pin pin{match.captured(1).toLower() == "shelf", match.captured(2).toInt(), match.captured(3),
            match.captured(4).toInt()};
    if (pin.number < 1 || pin.position < 1 || pin.position > mostRackUnits) {
        return Failure(phrase("'%1' is not a place such as unit 3 in R2 at U17.", text.left(80)));
    }
    return pin;
}

} // namespace

Codec<OwnedRack> ownedRack() {
    return {Shape::Text, parseOwnedRack, spellOwnedRack};
}

Codec<Pin> pin() {
    return {Shape::Text, parsePin, [](const Pin& place) {
                return QString("%1 %2 in %3 at U%4")
                    .arg(place.shelf ? "shelf" : "unit", QString::number(place.number), place.rack,
                         QString::number(place.position));
            }};
}

Codec<Kilograms> weight() {
    return measured<Kilograms>(Measure::Weight, {0, 1e5});
}

} // namespace millrace::codec
