#include "core/base/phrase.h"
#include "core/validate/readers/readers.h"

#include <QDate>
#include <QLocale>

#include <cmath>

namespace millrace::readers {

QRegularExpression linePattern(const char* pattern) {
    return QRegularExpression(pattern, QRegularExpression::MultilineOption);
}

QString captured(const QRegularExpression& pattern, const QString& text) {
    return pattern.match(text).captured(1).trimmed();
}

std::optional<double> positive(QStringView number) {
    constexpr double most = 1e18;
    const double value = number.toDouble();
    return value > 0 && value < most ? std::optional(value) : std::nullopt;
}

std::optional<int> wholeNumber(std::optional<double> number) {
    constexpr double most = 1e7;
    return number >= 1 && number <= most ? std::optional(static_cast<int>(std::ceil(*number))) : std::nullopt;
}

QStringList sectionsOf(const QString& text, const QRegularExpression& start) {
    QStringList sections;
    qsizetype from = -1;
    for (const QRegularExpressionMatch& match : start.globalMatch(text)) {
        if (from >= 0) {
            sections << text.mid(from, match.capturedStart() - from);
        }
        from = match.capturedStart();
    }
    return sections << text.mid(std::max<qsizetype>(from, 0));
}

QString dateIn(const QString& text) {
    static const QRegularExpression pattern(
        R"(\b(?:([A-Z][a-z]{2}) +(\d{1,2}) \d\d:\d\d:\d\d (\d{4})|(\d\d/\d\d/\d{4})|(\d{4}-\d\d-\d\d)(?!\d)))");
    const QRegularExpressionMatch match = pattern.match(text);
    const QDate date = match.hasCaptured(1)
                           ? QLocale::c().toDate(match.capturedTexts().mid(1, 3).join(u' '), "MMM d yyyy")
                       : match.hasCaptured(4) ? QDate::fromString(match.captured(4), "MM/dd/yyyy")
                                              : QDate::fromString(match.captured(5), Qt::ISODate);
    return date.toString(Qt::ISODate);
}

QStringList failuresIn(const QString& text) {
    constexpr int longest = 120;
    static const QRegularExpression pattern = linePattern(
        R"(^(.{0,60}(?:\bERROR\b|\bFAILED\b|MPI_ABORT|MPI_Abort|\bCANCELLED\b|BAD TERMINATION|srun: error|[Ii]ncorrect data|)"
        R"(verif\w+ error|No space left|quota exceeded|Segmentation fault|WARNING: unable to (?:create|open|write|read|stat) (?:file|dir)(?! system)).*)$)");
    const QString line = captured(pattern, text);
    return line.isEmpty() ? QStringList() : QStringList(phrase("it failed (%1)", line.simplified().left(longest)));
}

} // namespace millrace::readers
