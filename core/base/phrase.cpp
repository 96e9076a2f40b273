#include "core/base/phrase.h"

#include <QCoreApplication>

#include <algorithm>
#include <vector>

namespace millrace {
namespace {

qsizetype editDistance(const QString& left, const QString& right) {
    std::vector<qsizetype> row(right.size() + 1);
    std::ranges::generate(row, [next = qsizetype{0}]() mutable { return next++; });
    for (const QChar letter : left) {
        qsizetype diagonal = row[0]++;
        for (qsizetype j = 0; j < right.size(); ++j) {
            const qsizetype replaced = diagonal + (letter.toLower() == right[j].toLower() ? 0 : 1);
            diagonal = row[j + 1];
            row[j + 1] = std::min({replaced, row[j] + 1, row[j + 1] + 1});
        }
    }
    return row.back();
}

} // namespace

QString fillPhrase(const char* pattern, std::span<const QString> values) {
    QString text = QCoreApplication::translate("millrace", pattern);
    if (values.empty()) {
        return text;
    }
    QString filled;
    filled.reserve(text.size() * 2);
    qsizetype copied = 0;
    for (qsizetype at = text.indexOf(u'%'); at >= 0 && at + 1 < text.size(); at = text.indexOf(u'%', at + 1)) {
        if (const int index = text[at + 1].digitValue(); index >= 1 && index <= std::ssize(values)) {
            filled.append(QStringView(text).sliced(copied, at - copied)).append(values[static_cast<size_t>(index) - 1]);
            copied = at + 2;
        }
    }
    return filled.append(QStringView(text).sliced(copied));
}

QString counted(long long number, const char* one, const char* many) {
    return phrase(number == 1 ? one : many, number);
}

QString listed(const QStringList& items) {
    if (items.size() < 2) {
        return items.value(0);
    }
    return phrase("%1 and %2", items.first(items.size() - 1).join(QStringLiteral(", ")), items.last());
}

Message listed(const Messages& items) {
    return items.size() < 2 ? items.value(0)
                            : phrase("%1 and %2", joined(items.first(items.size() - 1), ", "), items.last());
}

QString suggestion(const QString& word, const QStringList& candidates) {
    constexpr qsizetype longestWord = 100;
    QString best;
    qsizetype bestDistance = std::max<qsizetype>(2, word.size() / 3) + 1;
    QString whole;
    for (const QString& candidate : candidates) {
        const qsizetype distance = editDistance(word.left(longestWord), candidate.left(longestWord));
        // Two letters make another word of a short one, unless they were only swapped.
        const bool alike = distance < 2 || word.size() > 4 || std::ranges::is_permutation(word.toLower(), candidate);
        if (alike && distance < bestDistance && distance < candidate.size()) {
            best = candidate;
            bestDistance = distance;
        }
        if (word.size() > 3 && candidate.contains(word, Qt::CaseInsensitive) &&
            (whole.isEmpty() || candidate.size() < whole.size())) {
            whole = candidate;
        }
    }
    best = best.isEmpty() ? whole : best;
    return best.isEmpty() ? QString() : phrase(" Did you mean '%1'?", best);
}

QString inSentence(const QString& title) {
    return title.size() > 1 && title[1].isLower() ? title.left(1).toLower() + title.mid(1) : title;
}

} // namespace millrace
