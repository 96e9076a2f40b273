#include "ui/print/type.h"

#include <QFontMetricsF>
#include <QPainter>

#include <cmath>

namespace millrace::report {
namespace {

QFont paperFont(const QStringList& families, QFont::StyleHint hint, int pixels) {
    QFont font(families);
    font.setStyleHint(hint, QFont::PreferNoShaping);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setPixelSize(pixels);
    return font;
}

QStringList wordsOf(const QString& line) {
    return QString(line)
        .remove(u'\u2060')
        .replace(u'\t', u' ')
        .remove(u'\r')
        .split(u' ', Qt::SkipEmptyParts)
        .replaceInStrings(QStringLiteral("\u00a0"), " ");
}

/// How many letters of `word` fit; at least one, and never half of a surrogate pair.
qsizetype lettersFitting(const QString& word, const Type& type, double width) {
    qsizetype count = 1;
    while (count < word.size() && type.widthOf(word.left(count + 1)) <= width) {
        ++count;
    }
    if (word[count - 1].isHighSurrogate()) {
        count += count > 1 ? -1 : 1;
    }
    return count;
}

struct ShellBreak {
    qsizetype at = -1;
    bool comment = false;
};

/// The last space within `columns` that is outside quotes, by choice one before an option.
ShellBreak lastBreak(const QString& line, qsizetype columns) {
    ShellBreak any;
    ShellBreak beforeOption;
    QChar quote;
    bool comment = false;
    bool begun = false;
    for (qsizetype index = 0; index < line.size() && (index <= columns || any.at < 0); ++index) {
        const QChar letter = line[index];
        if (letter == ' ' && quote.isNull() && begun) {
            any = {index, comment};
            if (!comment && index + 1 < line.size() && line[index + 1] == '-') {
                beforeOption = any;
            }
        } else if (letter == '#' && quote.isNull() && (index == 0 || line[index - 1] == ' ')) {
            comment = true;
        } else if (!comment && (quote.isNull() ? letter == '"' || letter == '\'' : letter == quote)) {
            quote = quote.isNull() ? letter : QChar();
        }
        begun = begun || (letter != ' ' && letter != '#');
    }
    return !any.comment && beforeOption.at > columns / 2 ? beforeOption : any;
}

} // namespace

double Type::widthOf(const QString& text) const {
    return QFontMetricsF(font).horizontalAdvance(text);
}

void Type::paint(QPainter& painter, const QRectF& line, const QString& text, Qt::Alignment side) const {
    painter.setFont(font);
    painter.setPen(colour);
    const double x = side == Qt::AlignRight ? line.right() - widthOf(text) : line.left();
    painter.drawText(QPointF(x, line.center().y() + (font.pixelSize() * 0.35)), text);
}

Type paperType(int pixels, const QColor& colour, bool bold) {
    QFont font = paperFont({"Liberation Sans", "Arial"}, QFont::SansSerif, pixels);
    font.setBold(bold);
    return {font, colour, std::round(pixels * 1.36)};
}

Type commandType(const QColor& colour) {
    return {paperFont({"Liberation Mono", "Courier New"}, QFont::Monospace, 11), colour, 15};
}

QStringList wrapText(const QString& text, const Type& type, double width) {
    QStringList lines;
    for (const QString& paragraph : text.split('\n', Qt::SkipEmptyParts)) {
        QString line;
        for (QString word : wordsOf(paragraph)) {
            if (const QString longer = line.isEmpty() ? word : line + ' ' + word; type.widthOf(longer) <= width) {
                line = longer;
                continue;
            }
            if (!line.isEmpty()) {
                lines << line;
            }
            while (word.size() > 2 && type.widthOf(word) > width) {
                const qsizetype count = lettersFitting(word, type, width);
                lines << word.left(count);
                word.remove(0, count);
            }
            line = word;
        }
        lines << line;
    }
    return lines;
}

QStringList wrapCommand(const QString& command, qsizetype columns) {
    QStringList lines;
    for (QString line : command.split('\n')) {
        while (line.size() > columns) {
            const ShellBreak found = lastBreak(line, columns - 2);
            if (found.at < 0) {
                break;
            }
            lines << (found.comment ? line.left(found.at) : line.left(found.at) + " \\");
            line = (found.comment ? "# " : "    ") + line.mid(found.at + 1);
        }
        lines << line;
    }
    return lines;
}

} // namespace millrace::report
