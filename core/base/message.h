#pragma once

#include "core/base/lists.h"
#include "core/base/quantity.h"

#include <QList>
#include <QString>

#include <memory>
#include <variant>

namespace millrace {

using AnyQuantity = std::variant<std::monostate, ByteRate, OpRate, Bytes, Count, Seconds, Watts, Money, Share>;

/// In base units.
std::optional<double> numberOf(const AnyQuantity& quantity);

class Message;
using Messages = QList<Message>;

/// Words and quantities, which stay apart until `render` knows the reader's units and whether prices may show.
class Message {
public:
    /// How a quantity is written, where its type leaves a choice.
    enum class Form {
        Usual,
        Decimal,
        Binary,
        OtherUnits,
        Bits,
        Short,
        Whole,
        Cents, ///< A sum in full, with its cents while it is under 100.
        Exact  ///< The same with any cents.
    };
    /// What becomes of the parts: they fill a pattern, follow each other, are the ends of a range, or begin a sentence.
    enum class Join { Pattern, Sequence, Range, Capital };

    struct Amount {
        AnyQuantity value;
        Form form = Form::Usual;

        bool operator==(const Amount&) const = default;
    };
    struct Compound {
        Join join = Join::Sequence;
        Messages parts;
        const char* pattern = nullptr;
        QString separator{}; ///< Between the parts of a sequence.
    };

    Message() = default;
    /// Plain text, which may be the user's.
    Message(QString text) : text_(std::move(text)) {}
    Message(const char* text) : text_(text) {}
    template <Dimension Of>
    Message(Quantity<Of> quantity) : Message(AnyQuantity(quantity)) {}
    Message(MoneyRate rate);
    Message(EnergyPrice price);
    Message(const Price& price);
    /// Empty for no quantity.
    explicit Message(AnyQuantity quantity, Form form = Form::Usual);
    explicit Message(Compound compound);

    bool isEmpty() const { return text_.isEmpty() && !amount() && !compound_; }
    /// It is one of these three.
    const QString& plainText() const { return text_; }
    const Amount* amount() const { return amount_.value.index() == 0 ? nullptr : &amount_; }
    const Compound* compound() const { return compound_.get(); }

    bool holdsQuantity() const;
    /// Whether one of its quantities is money.
    bool holdsSum() const;

    /// The same words and the very same quantities.
    bool operator==(const Message& other) const;
    /// What it says is known only once it is rendered.
    bool operator==(const QString& text) const = delete;
    bool operator==(const char* text) const = delete;
    friend Message operator+(const Message& left, const Message& right);
    Message& operator+=(const Message& more) { return *this = *this + more; }

private:
    QString text_;
    Amount amount_;
    std::shared_ptr<const Compound> compound_;
};

Message inBinary(Bytes size);        ///< "234 TiB"
Message inOtherUnits(Bytes size);    ///< TiB for a reader of TB, and the other way round
Message inBothUnits(Bytes size);     ///< "257 TB (234 TiB)"
Message asLinkSpeed(ByteRate speed); ///< "200 Gb/s"
Message inFull(Money amount);        ///< "$1,141,250": for bills, whose lines must add up
Message inShort(Count count);        ///< "200k", "90M": where room is tight

/// The parts that are not empty, with a separator between them.
Message joined(const Messages& parts, const QString& separator = QStringLiteral(" "));

/// The same words, and quantities that are the same to three digits.
bool areAlike(const Message& one, const Message& other);

/// The first of each that are equal.
Messages withoutRepeats(const Messages& messages);

/// "108 to 166 GB/s"
Message spanOf(const Message& low, const Message& high);

QString capitalised(const QString& text);
Message capitalised(const Message& message);

} // namespace millrace
