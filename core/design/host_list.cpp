#include "core/design/host_list.h"

#include "core/base/phrase.h"

#include <QRegularExpression>

namespace millrace {
namespace {

constexpr qsizetype longestHostName = 253;

Failure tooManyHosts(const QString& name) {
    return Failure(phrase("'%1' names too many hosts; the limit is %2.", name.left(80), mostHosts));
}

Failure noHostList(const QString& name) {
    return Failure(phrase("'%1' is not a list of hosts such as gpu[001-016,020].", name.left(80)));
}

/// What stands between one pair of brackets.
Outcome<QStringList> expandRanges(const QString& ranges, const QString& name, qsizetype most) {
    static const QRegularExpression pattern(R"(^\s*(\d{1,18})(?:-(\d{1,18}))?\s*$)");
    QStringList numbers;
    for (const QString& range : ranges.split(u',')) {
        const QRegularExpressionMatch match = pattern.match(range);
        const qlonglong first = match.captured(1).toLongLong();
        const qlonglong last = match.hasCaptured(2) ? match.captured(2).toLongLong() : first;
        if (!match.hasMatch() || last < first) {
            return noHostList(name);
        }
        if (last - first >= most - numbers.size()) {
            return tooManyHosts(name);
        }
        for (qlonglong number = first; number <= last; ++number) {
            numbers << QString::number(number).rightJustified(match.capturedLength(1), u'0');
        }
    }
    return numbers;
}

/// Its brackets are paired.
Outcome<QStringList> expandName(const QString& name, qsizetype most) {
    QStringList hosts{QString()};
    for (const QString& piece : name.split(u']')) {
        const Outcome<QStringList> numbers = piece.contains(u'[')
                                                 ? expandRanges(piece.section(u'[', 1), name, most / hosts.size())
                                                 : QStringList{QString()};
        if (!numbers) {
            return numbers;
        }
        const QString stem = piece.section(u'[', 0, 0);
        if (hosts.front().size() + stem.size() > longestHostName) {
            return noHostList(name);
        }
        QStringList longer;
        for (const QString& host : hosts) {
            for (const QString& number : *numbers) {
                longer << host + stem + number;
            }
        }
        hosts = std::move(longer);
    }
    return hosts;
}

struct NumberedHost {
    QString stem;
    QString digits;
};

NumberedHost numberedHost(const QString& host) {
    constexpr qsizetype mostDigits = 18;
    qsizetype start = host.size();
    while (start > 0 && host.size() - start < mostDigits && host[start - 1] >= u'0' && host[start - 1] <= u'9') {
        --start;
    }
    return {host.first(start), host.sliced(start)};
}

} // namespace

Outcome<QStringList> expandHosts(const QString& list, qsizetype most) {
    QStringList hosts;
    QString name;
    bool inBrackets = false;
    for (const QChar letter : QString(list + u',')) {
        if ((letter == u'[' && inBrackets) || (letter == u']' && !inBrackets)) {
            return noHostList(list);
        }
        inBrackets = letter == u'[' || (inBrackets && letter != u']');
        if (inBrackets || (letter != u',' && !letter.isSpace())) {
            name += letter;
        } else if (!name.isEmpty()) {
            const Outcome<QStringList> more =
                hosts.size() < most ? expandName(name, most - hosts.size()) : tooManyHosts(list);
            if (!more) {
                return more;
            }
            hosts << *more;
            name.clear();
        }
    }
    return inBrackets ? Outcome<QStringList>(noHostList(list)) : hosts;
}

QString compressHosts(const QStringList& hosts) {
    QStringList names;
    for (qsizetype next = 0; next < hosts.size();) {
        const qsizetype first = next;
        const NumberedHost lead = numberedHost(hosts[first]);
        QStringList ranges;
        for (NumberedHost host = lead; !host.digits.isEmpty() && host.stem == lead.stem;
             host = numberedHost(hosts.value(next))) {
            QString last = host.digits;
            const auto following = [&] {
                return QString::number(last.toLongLong() + 1).rightJustified(host.digits.size(), u'0');
            };
            for (++next; hosts.value(next) == host.stem + following(); ++next) {
                last = following();
            }
            ranges << (last == host.digits ? last : host.digits + u'-' + last);
        }
        next = std::max(next, first + 1);
        names << (next == first + 1 ? hosts[first] : lead.stem + u'[' + ranges.join(u',') + u']');
    }
    return names.join(u',');
}

Codec<QString> codec::hostList() {
    return {Shape::Text,
            [](const QString& list) {
                const Outcome<QStringList> hosts = expandHosts(list);
                return hosts ? Outcome<QString>(list) : Failure(hosts.error());
            },
            text().spell};
}

} // namespace millrace
