#include "core/design/protection.h"

#include "core/base/phrase.h"

#include <QRegularExpression>

namespace millrace {

Outcome<Protection> parseProtection(const QString& text) {
    static const QRegularExpression parity(R"(^([1-9]\d{0,2})\+([1-9])p?$)");
    static const QRegularExpression copies(R"(^([1-9])x$)");
    const QString word = text.simplified().remove(u' ').remove(u'-').replace(u'×', u'x').toLower();
    if (word == "none" || word == "raid0" || word == "1x") {
        return Protection{};
    }
    if (word == "raid5") {
        return Protection{Protection::Scheme::Raid5, 2, 1};
    }
    if (word == "raid6") {
        return Protection{Protection::Scheme::Raid6, 2, 2};
    }
    if (word == "raid10" || word == "raid1") {
        return Protection{Protection::Scheme::Raid10, 1, 1};
    }
    if (const auto match = parity.match(word); match.hasMatch()) {
        return Protection::parity(match.captured(1).toInt(), match.captured(2).toInt());
    }
    if (const auto match = copies.match(word); match.hasMatch()) {
        return Protection::copies(match.captured(1).toInt());
    }
    return Failure(phrase("'%1' is not a protection such as 8+2, 3x, raid5, raid6, raid10 or none.", text.left(80)));
}

QString spellProtection(const Protection& protection) {
    switch (protection.scheme) {
    case Protection::Scheme::Parity:
        return QStringLiteral("%1+%2").arg(protection.data).arg(protection.redundancy);
    case Protection::Scheme::Copies:
        return QStringLiteral("%1x").arg(protection.width());
    case Protection::Scheme::Raid5:
        return QStringLiteral("raid5");
    case Protection::Scheme::Raid6:
        return QStringLiteral("raid6");
    case Protection::Scheme::Raid10:
        return QStringLiteral("raid10");
    case Protection::Scheme::None:
        break;
    }
    return QStringLiteral("none");
}

} // namespace millrace
