#include "core/base/written_sums.h"

#include "core/base/currencies.h"
#include "core/base/lists.h"

#include <QLocale>

#include <algorithm>
#include <array>

namespace millrace {
namespace {

QString anyOf(const QStringList& patterns) {
    return "(?:" + patterns.join(u'|') + u')';
}

/// In capitals only, since many are words too.
QString worldCodes() {
    QStringList codes;
    for (const QLocale& locale :
         QLocale::matchingLocales(QLocale::AnyLanguage, QLocale::AnyScript, QLocale::AnyTerritory)) {
        codes << locale.currencySymbol(QLocale::CurrencyIsoCode);
    }
    codes.removeDuplicates();
    static const QStringList meanOtherThings{"", "ALL", "AMD", "BSD", "KGS", "TOP"};
    codes.removeIf([](const QString& code) { return meanOtherThings.contains(code); });
    return "(?-i:" + codes.join(u'|') + u')';
}

/// The pieces of the patterns. They end at a letter and not at `\b`, since digits and underscores may touch them.
struct SumGrammar {
    QString start = R"((?<![a-z]))";
    QString end = R"((?![a-zà-ÿ]))";
    QString dash = R"([-–—−])";
    QString gap = R"((?:\h*+|[_-]))";

    QString sign = anyOf({start + R"(US ?\$)", start + R"((?-i:AU?|CA?|HK|MX|NT|NZ|R|SG?)\$)", R"(\p{Sc})"});
    QString code = anyOf({currencyCodes().join(u'|'), worldCodes(), "RMB", "euros?"});
    QString name =
        R"((?:(?:US|U\.S\.|Australian|Canadian|Singapore|Hong Kong|New Zealand|Swiss|British|Japanese|)"
        R"(Chinese|Indian|Swedish|Norwegian|Danish|Schweizer)[ -])?)"
        R"((?:dollars?|dólares|dollari|bucks|(?:euro ?)?cents?|pounds?(?: sterling)?|sterling|quid|pence|)"
        R"(pfund|francs?|franken|yen|yuan|人民[币幣]|renminbi|rupees?|rupiah|ringgit|baht|kron(?:a|e|er|or|en)|korun|)"
        R"(z[lł]ot(?:y|ys|ych)|forints?|reais|pesos?|r[o]?ubles?|shekels?|dirhams?|riyals?|lira))";
    QString abbreviation = R"((?:kr(?:\.(?=\h?\d))?|zł|Kč|руб\.?|(?-i:S?Fr\.|SFr|Rs\.?|Rp\.?|RM|ct)))";
    QString character = "[円元원]";
    /// Currencies only behind a large number: "4k rand" is a pattern of reads, and "3 Ft" a cable.
    QString afterThousands = R"((?<=\d{3}|\d{3}\h|illion\h)(?:won|rand(?![\h_-]?(?:read|write|rw|io))|lei|(?-i:Ft)))";

    QString scale =
        R"((?:thousand|tausend|mill?ion(?:s|en|es)?|milliard(?:s|en?)?|billions?|trillions?|lakhs?|crores?|)"
        R"((?:mio|mrd|mill?|mln|mld|tsd|mn|bn)(?:\.(?=\h?(?:\p{Sc}|(?-i:[A-Z]{2})|euro|dollar|fr|kr|zł)))?|)"
        R"(mm|cr|[kmb]|[千万億亿만억]+))";
    QString unit = R"((?:[kmgtpe]i?(?:b|bit|bps|be)|[km]?wh?|iops|ops))";
    QString counted =
        R"((?:[nµm]?s|min|h|hours?|days?|weeks?|months?|years?|u|x|×|%|nodes?|servers?|clients?|[gc]pus?|)"
        R"(cores?|drives?|disks?|ssds?|hdds?|racks?|units?|ports?|cables?|switch(?:es)?|files?|tokens?))";
    /// After a number that is no size, rate or count.
    QString notMeasured = R"((?![.,]?\d|\h?)" + anyOf({unit, counted}) + end + u')';

    /// "$500 100 GB/s" is two numbers.
    QString spacedGroup = R"(\h\d{3}(?!\d|(?:[.,]\d+)?\h?)" + unit + end + u')';
    QString digits = anyOf({R"([1-9]\d{0,2}(?:)" + spacedGroup + R"()++(?:[.,]\d++)?)",
                            R"(\d++(?:[.,'’ʼ`_]\d++)*+(?:e[+-]?\d++)?)", R"((?<![\w.])\.\d++)"});
    QString number = "(?>" + digits + R"()(?:[.,])" + dash + R"({1,2}(?!\d))?)";
    QString amount = number + anyOf({scale + R"(\d*)" + end, R"(\h)" + scale + R"((?!\d))" + end}) + u'?';
    QString between = anyOf({R"(\h*(?:)" + dash + R"(|\.\.\.?|…|~|±|\+/-)\h*)", "/", R"(\h+(?:to|or|bis|à)\h+)",
                             R"(\h+and\h+(?=\d{1,3}[,.'’\h]\d{3}|\d{4}|[\d.]+\h?[kmb]\b))"});
    QString spelt = R"((?:(?:half\h|(?:a\h)?quarter\hof\h)?a\h(?=hundred|thousand|[mb]illion))?)"
                    R"((?:(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|)"
                    R"((?:thir|four|fif|six|seven|eigh|nine)teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|)"
                    R"(thousand|[mb]illion|\p{L}+\h(?:millionen|milliarden|millions))[\h-](?:and\h(?:a\hhalf\h)?)?)+)";

    /// "$5", "kEUR 5", "Rs. 5"
    QString leading() const {
        const QString thousands = "(?:" + start + R"((?:[kmt]|(?:mio|mrd|tsd)\.?\h?)))";
        return anyOf({thousands + anyOf({sign, code}), R"((?:)" + start + code + R"(\h?)?)" + sign,
                      start + anyOf({code, abbreviation})}) +
               R"((?:[_-]|\h*+(?:[:~≈]\h*)?))";
    }

    /// "5 €", "5 kEUR", "5 millions d'euros". To a shell, the $ of "5 $HOME" is no currency.
    QString trailing() const {
        const QString word = anyOf({code, name, abbreviation, afterThousands}) + end;
        return "(?:" + gap + anyOf({scale, "t"}) + R"((?:\h(?:of\h|de\h|d['’]))?)?)" + gap +
               anyOf({sign + anyOf({"US" + end, R"(\h?)" + code + end, R"((?![a-z_{(]))"}), word, character,
                      R"(\()" + anyOf({code, name, sign}) + R"(\))"});
    }

    QString sum() const {
        const QString range = "(?:" + between + "(?:" + leading() + ")?(?>" + amount + ")" + notMeasured + ")*";
        const QString signFirst =
            leading() + amount + range + R"((?:\h?)" + anyOf({code, name}) + end + R"((?!\h?\d))?)";
        // Neither "Option 2 - 500 €" nor "2027 - 80 k€" is a range.
        const QString label =
            R"(\d\h*)" + dash + R"(\h*(?:\d{3}|\d\d?[,.'’\h]\d{3})|20\d\d\h*)" + dash + R"(\h*+(?!\d[,.'’\h]?\d{3}\b))";
        const QString from =
            anyOf({"(?!" + label + ")" + amount + between, R"((?<=between\h))" + amount + R"(\hand\h)"});
        // In "8 $500" the sign belongs to what follows; in "8 $ 500" either may be the sum.
        const QString signLast = R"((?:(?<![a-z\d]|\d[.,])|(?<=\dx)))" + from + "?" + number + R"((?!\h+)" + sign +
                                 R"(\d))" + trailing() + R"((?:\h?(?>)" + amount + ")" + notMeasured + ")?";
        const QString inAName = R"((?<=[a-z])(?!\d+\h))" + number + R"((?!\h))" + trailing() + R"((?!\h?\d))";
        const QString inWords = start + spelt + anyOf({code, name}) + end;
        const QString withDash = R"((?<![\w.,]))" + digits + R"([.,])" + dash + R"({1,2}(?![\w-]))";
        return R"((?:≈\h?)?)" + anyOf({signFirst, signLast, inAName, inWords, withDash}) +
               R"((?:/\p{L}+(?:-(?:month|year|hour))?)*†?)";
    }

    /// "budget 1.2M", "price: 45,000"; not "budget 2027", "costs 3 nodes" or "power budget 400".
    QString bareSum() const {
        const QString word = R"((?<!power\h|token\h|inode\h|file\h|error\h))" + start +
                             R"((?:prices?|priced|costs?|costing|budget|quoted|fees?|capex|opex|tco|msrp|pays?|paid|)"
                             R"(discount|rebate|(?:sub)?total(?=[:=])|preis|kosten|prix))";
        const QString link =
            R"((?:[\h:=~≈(]|(?:of|is|was|are|at|about|around|approx\.?|ca\.|max\.?|only|up\hto|under)\h)++)";
        const QString large = R"((?!20\d\d(?![.,]?\d))(?=\d{3}|\d+[.,'’]\d|\d+\h\d{3}|\d+\h?)" + scale + end + u')';
        return word + link + R"(\K)" + large + "(?>" + amount + "(?:" + between + amount + ")?)" + notMeasured +
               R"((?:/\p{L}+)*)";
    }

    /// "73,737 each", "1.4M all-in", "@ 9,500"
    QString sumByItsSetting() const {
        const QString large = R"((?<![\w.,])(?=\d+[.,'’]\d{3}|[\d.]+)" + scale + end + ")(?>" + amount + ")";
        return anyOf({large + R"((?=\h(?:ea\b|each|apiece|all[ -]in\b)))", R"(@\h?\K)" + large + notMeasured});
    }

    QString discount() const {
        const QString percent = R"((?<![\d.,]))" + dash + "?" + number + R"((?:\h?%?)" + between + number +
                                R"()?\h?(?:%|per\h?cent|pct|prozent))";
        const QString word =
            R"((?:discount(?:s|ed)?|rebates?|rabatt|nachlass|skonto|remise|sconto|descuento|)"
            R"(mark-?(?:up|down)|(?:gross|profit|our|reseller|partner)\hmargin|(?<!least\h|safety\h)margin(?=[\h:=]+\d)))";
        const QString ofList = R"((?:below|under|of|on|from)\h(?:the\h)?(?:list|msrp|rrp))";
        return anyOf({percent + R"((?=[\h-]*(?:\p{L}+[\h-])?)" + word + R"(|\h*(?:off|)" + ofList + ")" + end + u')',
                      anyOf({word + R"((?:[\h:=~≈(]|(?:of|is|was|by|at|rate|about|up\hto|von|de|del)\h)*+)",
                             R"((?:list|price|msrp),?\h(?:(?:less|minus)\h|(?=)" + dash + "))"}) +
                          R"(\K)" + percent});
    }

    /// A date, or a weight in pounds.
    QString neverASum() const {
        return anyOf({R"(\d{4}-\d\d-\d\d(?!\d))", R"(weigh\w*\h(?:\p{L}+\h){0,2})" + number + R"(\h?pounds)"}) +
               "(*SKIP)(*FAIL)";
    }
};

/// In this order, so that a sum with a currency goes whole before a word in front of it claims its digits.
const std::array<QRegularExpression, 2>& sumPatterns() {
    static const auto patterns = [] {
        const SumGrammar grammar;
        return std::array{ofAnyCase(anyOf({grammar.neverASum(), grammar.sum()})),
                          ofAnyCase(anyOf({grammar.discount(), grammar.bareSum(), grammar.sumByItsSetting()}))};
    }();
    return patterns;
}

} // namespace

QRegularExpression ofAnyCase(const QString& pattern) {
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption |
                                           QRegularExpression::UseUnicodePropertiesOption);
}

bool namesASum(const QString& text) {
    return std::ranges::any_of(sumPatterns(), [&](const QRegularExpression& sums) { return text.contains(sums); });
}

QString withSumsReplaced(QString text, const QString& replacement) {
    for (const QRegularExpression& sums : sumPatterns()) {
        text.replace(sums, replacement);
    }
    return text;
}

QStringList currenciesIn(const QString& text) {
    static const QRegularExpression pattern = [] {
        const SumGrammar grammar;
        const QString brief = anyOf({grammar.abbreviation, grammar.character});
        return ofAnyCase(
            anyOf({grammar.sign, grammar.start + "(?-i:[kKMT])?" + anyOf({grammar.code, grammar.name}) + grammar.end,
                   R"((?<=^|\d|\d\h|\(|in\h))" + brief + grammar.end, grammar.start + brief + R"((?=\h?\d))"}));
    }();
    return mapped<QStringList>(pattern.globalMatch(text),
                               [](const QRegularExpressionMatch& match) { return match.captured(); });
}

bool meansUsDollars(const QString& currency) {
    static const QRegularExpression dollars = ofAnyCase(R"(^(?:USD|(?:U\.?S\.?[ -]?)?(?:\$|dollars?))$)");
    return currency.contains(dollars);
}

} // namespace millrace
