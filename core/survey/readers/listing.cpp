#include "core/base/files.h"
#include "core/survey/readers/site_readers.h"

#include <nlohmann/json.hpp>

namespace millrace::site_readers {

QRegularExpression patternOf(const QString& pattern) {
    return QRegularExpression(pattern, QRegularExpression::MultilineOption | QRegularExpression::CaseInsensitiveOption);
}

Failure atLine(qsizetype index, const QString& cause) {
    return Failure(phrase("line %1: %2", QString::number(index + 1), cause));
}

Failure brokenLine(const Listing& listing, qsizetype index) {
    return atLine(index, phrase("'%1' is cut off or changed. Save the output to a file again, and import that.",
                                excerptOf(listing.lines[index])));
}

Failure cutOff(const Listing& listing, const QString& sign) {
    qsizetype last = listing.lines.size() - 1;
    while (last > 0 && listing.lines[last].isEmpty()) {
        --last;
    }
    return atLine(last, phrase("the file is cut off, or lines are missing: %1.", sign));
}

QString excerptOf(const QString& text) {
    constexpr qsizetype longest = 60;
    QString excerpt = text.left(longest).simplified();
    excerpt.removeIf([](QChar letter) { return !letter.isPrint(); });
    return text.size() > longest ? excerpt + u'…' : excerpt;
}

bool isPlainName(const QString& name) {
    static const QRegularExpression plain(R"(^\w[\w.-]{0,199}\z)");
    return name.contains(plain);
}

double amountOf(const QString& text, double thousand) {
    static const QRegularExpression parts = patternOf(R"(^([\d.,]+) ?([KMGTPE]?))");
    const QRegularExpressionMatch match = parts.match(text);
    const QString prefix = match.captured(2).toUpper();
    const qsizetype power = prefix.isEmpty() ? 0 : QString("KMGTPE").indexOf(prefix) + 1;
    return match.captured(1).replace(u',', u'.').toDouble() * std::pow(thousand, power);
}

QString indentedText(const Listing& listing) {
    static const QRegularExpression fence = patternOf("^```.*");
    return decodeText(listing.bytes)
        .replace("\r\n", "\n")
        .replace(u'\r', u'\n')
        .replace(QChar::Nbsp, u' ')
        .remove(fence);
}

Outcome<Json> jsonOf(const Listing& listing) {
    const QString text = indentedText(listing);
    const qsizetype start = std::max<qsizetype>(text.indexOf(u'{'), 0);
    // Python writes an endless limit, and Ceph a share of nothing, as words that JSON lacks.
    static const QRegularExpression notFinite(R"((?<=[\s:,\[])-?(?:Infinity|NaN|nan|inf)(?=\s*[,\]}]))");
    const QString body = text.sliced(start).replace(notFinite, "null");
    return parseJson(QByteArray(text.first(start).count(u'\n'), '\n') + body.toUtf8());
}

std::optional<double> numberIn(const Json& object, std::initializer_list<const char*> keys) {
    constexpr double largest = 1e18;
    for (const char* key : keys) {
        const auto found = object.find(key);
        const double number =
            found != object.end() && found->is_number() ? found->get<double>() : textIn(object, key).toDouble();
        if (number > 0 && number < largest) {
            return number;
        }
    }
    return std::nullopt;
}

QString textIn(const Json& object, const char* key) {
    const auto found = object.find(key);
    return found != object.end() && found->is_string() ? QString::fromStdString(found->get<std::string>()).trimmed()
                                                       : QString();
}

} // namespace millrace::site_readers
