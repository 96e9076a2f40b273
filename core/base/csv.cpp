#include "core/base/csv.h"

#include "core/base/phrase.h"

namespace millrace {
namespace {

bool looksLikeFormula(QStringView text) {
    return !text.trimmed().isEmpty() && QStringView(u"=+-@＝＋－＠").contains(text.trimmed().front());
}

} // namespace

Outcome<CsvRows> splitCsv(const QString& text, QChar separator) {
    constexpr int mostLines = 100'000;
    constexpr int mostCells = 1'000'000;
    int cells = 0;
    int line = 1;
    CsvRows rows{{line, {QString()}}};
    bool quoted = false;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const QChar letter = text[at];
        const QChar next = at + 1 < text.size() ? text[at + 1] : QChar();
        QString& cell = rows.back().cells.back();
        const bool endsLine = letter == u'\n' || (letter == u'\r' && next != u'\n');
        line += endsLine ? 1 : 0;
        cells += letter == separator ? 1 : 0;
        if (line > mostLines || cells > mostCells) {
            return Failure(phrase("the table is too large; the limit is %1 lines and %2 cells.", mostLines, mostCells));
        }
        if (letter == u'"' && quoted && next == u'"') {
            cell += text[++at];
        } else if (letter == u'"' && (quoted || QStringView(cell).trimmed().isEmpty())) {
            quoted = !quoted;
        } else if (quoted || (letter != separator && letter != u'\r' && !endsLine)) {
            cell += letter;
        } else if (endsLine) {
            rows.push_back({line, {QString()}});
        } else if (letter == separator) {
            rows.back().cells << QString();
        }
    }
    if (quoted) {
        return Failure(phrase("line %1: a quote is opened and never closed.", rows.back().line));
    }
    return rows;
}

QByteArray joinCsv(const std::vector<QStringList>& rows) {
    QString text(QChar::ByteOrderMark);
    for (QStringList cells : rows) {
        for (QString& cell : cells) {
            if (std::ranges::any_of(cell, [](QChar letter) { return QStringView(u"\",;\t\r\n").contains(letter); })) {
                cell = u'"' + QString(cell).replace(u'"', "\"\"") + u'"';
            }
        }
        text += cells.join(u',') + "\r\n";
    }
    return text.toUtf8();
}

QString withFormulaGuard(const QString& text) {
    return looksLikeFormula(text) ? u'\'' + text : text;
}

QString withoutFormulaGuard(const QString& cell) {
    return cell.startsWith(u'\'') && looksLikeFormula(QStringView(cell).sliced(1)) ? cell.mid(1) : cell;
}

} // namespace millrace
