#include "core/base/message.h"

#include "core/base/phrase.h"

#include <algorithm>

namespace millrace {

std::optional<double> numberOf(const AnyQuantity& quantity) {
    return std::visit(
        []<class Typed>(Typed each) -> std::optional<double> {
            if constexpr (std::same_as<Typed, std::monostate>) {
                return std::nullopt;
            } else {
                return each.value();
            }
        },
        quantity);
}

Message::Message(AnyQuantity quantity, Form form) : amount_{quantity, form} {}

Message::Message(Compound compound) : compound_(std::make_shared<const Compound>(std::move(compound))) {}

Message::Message(MoneyRate rate) : Message(phrase("%1 a month", rate * unit::month)) {}

Message::Message(EnergyPrice price)
    : Message(phrase("%1 per kWh", Message(Money((price / unit::usdPerKwh).value()), Form::Cents))) {}

Message::Message(const Price& price) {
    constexpr const char* patterns[] = {"%1", "%1 an hour", "%1 a month", "%1 a year"};
    *this = phrase(patterns[static_cast<size_t>(price.period)], Message(price.amount, Form::Cents));
}

bool Message::holdsQuantity() const {
    return compound_ ? std::ranges::any_of(compound_->parts, &Message::holdsQuantity) : amount() != nullptr;
}

bool Message::holdsSum() const {
    return compound_ ? std::ranges::any_of(compound_->parts, &Message::holdsSum)
                     : std::holds_alternative<Money>(amount_.value);
}

bool Message::operator==(const Message& other) const {
    if (!compound_ || !other.compound_) {
        return compound_ == other.compound_ && text_ == other.text_ && amount_ == other.amount_;
    }
    const Compound& theirs = *other.compound_;
    return compound_->join == theirs.join && qstrcmp(compound_->pattern, theirs.pattern) == 0 &&
           compound_->separator == theirs.separator && compound_->parts == theirs.parts;
}

Message operator+(const Message& left, const Message& right) {
    return joined({left, right}, {});
}

Message inBinary(Bytes size) {
    return Message(size, Message::Form::Binary);
}

Message inOtherUnits(Bytes size) {
    return Message(size, Message::Form::OtherUnits);
}

Message inBothUnits(Bytes size) {
    return phrase("%1 (%2)", size, inOtherUnits(size));
}

Message asLinkSpeed(ByteRate speed) {
    return Message(speed, Message::Form::Bits);
}

Message inFull(Money amount) {
    return Message(amount, Message::Form::Whole);
}

Message inShort(Count count) {
    return Message(count, Message::Form::Short);
}

Message joined(const Messages& parts, const QString& separator) {
    Messages present = parts;
    present.removeIf([](const Message& part) { return part.isEmpty(); });
    return present.size() > 1 ? Message(Message::Compound{.parts = present, .separator = separator}) : present.value(0);
}

bool areAlike(const Message& one, const Message& other) {
    const auto rounded = [](const Message::Amount& amount) {
        return std::pair(amount.value.index(), numberOf(amount.value).transform(toThreeDigits));
    };
    if (one.amount() && other.amount()) {
        return rounded(*one.amount()) == rounded(*other.amount());
    }
    if (!one.compound() || !other.compound()) {
        return one == other;
    }
    return qstrcmp(one.compound()->pattern, other.compound()->pattern) == 0 &&
           std::ranges::equal(one.compound()->parts, other.compound()->parts, areAlike);
}

Messages withoutRepeats(const Messages& messages) {
    Messages distinct;
    for (const Message& message : messages) {
        if (!distinct.contains(message)) {
            distinct << message;
        }
    }
    return distinct;
}

Message spanOf(const Message& low, const Message& high) {
    return Message(Message::Compound{Message::Join::Range, {low, high}});
}

QString capitalised(const QString& text) {
    return text.left(1).toUpper() + text.mid(1);
}

Message capitalised(const Message& message) {
    return message.isEmpty() ? message : Message(Message::Compound{Message::Join::Capital, {message}});
}

} // namespace millrace
