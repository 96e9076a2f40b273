#include "core/edit/requirement_list.h"

#include "core/base/csv.h"
#include "core/base/phrase.h"
#include "core/design/fields.h"

#include <QRegularExpression>
#include <ranges>

namespace millrace {
namespace {

/// The column of each field, by its key.
using Columns = std::map<QString, qsizetype>;

const QRegularExpression& numbering() {
    static const QRegularExpression pattern(
        R"(^\s*([A-Za-z]{0,6}[-_ .]?\d+(?:[-.]\d+)*[a-z]?)[.):]?(?:\s+(.*\S))?\s*$)");
    return pattern;
}

Columns headingsIn(const QStringList& cells) {
    static const std::pair<const char*, const char*> names[] = {
        {"number", R"((req(uirement)?\.? ?)?(no\.?|nr\.?|number|id|#|ref\.?|reference|item))"},
        {"text", "(customer |technical )?(requirement|description|text)s?( text| description)?"},
        {"check", "check"},
        {"workload", "workload"},
        {"figure", "figure"},
        {"answer", "(our |vendor |supplier |bidder )?(answer|response)"},
        {"met", R"((met|compl(y|ies|iant|iance))\??( ?\(y(es)?/no?\))?)"}};
    Columns columns;
    for (const auto& [key, name] : names) {
        const QRegularExpression heading(QString(R"(\s*(%1):?\s*)").arg(name),
                                         QRegularExpression::CaseInsensitiveOption);
        if (const qsizetype column = cells.indexOf(heading); column >= 0) {
            columns[key] = column;
        }
    }
    return columns;
}

/// Anything but a plain yes or no, such as "partly", leaves it open.
QString flagFrom(const QString& cell) {
    static const QStringList yes{"true", "yes", "y", "met", "compliant"};
    static const QStringList no{"false", "no", "n", "not met", "non-compliant"};
    return yes.contains(cell, Qt::CaseInsensitive) ? "true" : no.contains(cell, Qt::CaseInsensitive) ? "false" : "";
}

Outcome<std::vector<Requirement>> fromRows(std::span<const CsvRow> rows, const Columns& columns, qsizetype width) {
    std::vector<Requirement> list;
    for (const CsvRow& row : rows) {
        if (!row.cells.mid(width).join(QString()).trimmed().isEmpty()) {
            return Failure(
                phrase("line %1: it has more cells than the heading. Put a text that holds the separator in quotes.",
                       row.line));
        }
        Requirement requirement;
        for (const Field<Requirement>& field : fieldsOf<Requirement>()) {
            QString cell = columns.contains(field.key) ? row.cells.value(columns.at(field.key)).trimmed() : QString();
            cell = field.shape == Shape::Flag ? flagFrom(cell) : cell;
            if (const Outcome<> read =
                    cell.isEmpty() ? Outcome<>() : field.assign(requirement, {QString(cell).remove(u'\r')});
                !read) {
                return Failure(phrase("line %1, %2: %3", row.line, field.key, read.error()));
            }
        }
        // A row without a text is empty, heads a chapter or is a rule.
        if (std::ranges::any_of(requirement.text, [](QChar one) { return one.isLetterOrNumber(); })) {
            list.push_back(requirement);
        }
    }
    return list;
}

/// "2 PB of flash" and "1.5 PB" start with a quantity, not with a number of the list.
bool isNumbered(const QString& line) {
    const QString amount = line.section(u' ', 0, 1).remove(u',');
    const auto isQuantity = [&](Measure measure) { return parseMeasure(measure, amount).has_value(); };
    return !numbering().match(line).captured(2).isEmpty() &&
           std::ranges::none_of(
               std::array{Measure::Size, Measure::Rate, Measure::Power, Measure::Time, Measure::Percent}, isQuantity);
}

/// A few words without a stop or a figure.
bool readsAsHeading(const QString& text) {
    static const QRegularExpression heading(R"(^\p{Lu}[\p{L}&/-]*( [\p{L}&/-]+){0,3}:?$)");
    return text.contains(heading);
}

/// A line without a number heads a chapter, or carries on the requirement before it.
std::vector<Requirement> fromNumberedLines(const QStringList& lines) {
    static const QRegularExpression carriesOn(R"(^(\p{Ll}|[(•*–-]|\p{L}\)))");
    std::vector<Requirement> list;
    QStringList chapters;
    QString chapter;
    for (qsizetype index = 0; const QString& line : lines) {
        const QString next = lines.value(++index);
        if (const auto match = numbering().match(line); isNumbered(line)) {
            const bool heads = isNumbered(next) && readsAsHeading(match.captured(2)) &&
                               next.startsWith(match.captured(1) + u'.') && next[match.capturedLength(1) + 1].isDigit();
            if (!heads) {
                list.push_back({match.captured(1), match.captured(2)});
                chapters << chapter;
            }
        } else if (readsAsHeading(line) && isNumbered(next)) {
            chapter = QString(line).remove(u':');
        } else if (!list.empty() && (line.contains(carriesOn) || !list.back().text.endsWith(u'.'))) {
            list.back().text += u' ' + line;
        } else {
            list.push_back({.text = line});
            chapters << QString();
        }
    }
    auto numbers = mapped<QStringList>(list, &Requirement::number);
    numbers.removeAll(QString());
    if (numbers.removeDuplicates() > 0) {
        for (qsizetype index = 0; Requirement & each : list) {
            each.number = (chapters[index++] + u' ' + each.number).trimmed();
        }
    }
    return list;
}

/// Each line that starts with a number begins one. Without any numbers, each line is one.
std::vector<Requirement> fromLines(const QString& text) {
    static const QRegularExpression lineEnd(R"([\r\n]+)");
    static const QRegularExpression pageNumber(R"(^(page \d+( of \d+)?)?$)", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression bullet(R"(^[•▪◦·*–-] )");
    auto lines = mapped<QStringList>(text.split(lineEnd), [](const QString& line) { return line.simplified(); });
    lines.removeIf([](const QString& line) { return line.contains(pageNumber); });
    if (std::ranges::count_if(lines, isNumbered) * 4 > lines.size()) {
        return fromNumberedLines(lines);
    }
    return mapped<std::vector<Requirement>>(lines,
                                            [](QString line) { return Requirement{.text = line.remove(bullet)}; });
}

Outcome<std::vector<Requirement>> inAnyForm(const QString& text) {
    constexpr size_t mostRowsAbove = 20;
    std::optional<CsvRows> unheaded;
    QString trouble;
    for (const QChar separator : {u'\t', u';', u',', u'|'}) {
        const Outcome<CsvRows> rows = splitCsv(text, separator);
        if (!rows) {
            trouble = rows.error();
            continue;
        }
        for (size_t index = 0; index < std::min(rows->size(), mostRowsAbove); ++index) {
            const QStringList& cells = (*rows)[index].cells;
            Columns columns = headingsIn(cells);
            if (columns.contains("text") && cells.size() > 1) {
                // A first column of numbers may go by any name.
                if (!columns.contains("number") && std::ranges::count(columns | std::views::values, 0) == 0) {
                    columns["number"] = 0;
                }
                return fromRows(std::span(*rows).subspan(index + 1), columns, cells.size());
            }
        }
        const auto startsWithNumber = [](const CsvRow& row) {
            const auto match = numbering().match(row.cells.front());
            return row.cells.size() > 1 && match.hasMatch() && match.captured(2).isEmpty();
        };
        const auto filled = std::ranges::count_if(
            *rows, [](const CsvRow& row) { return !row.cells.join(QString()).trimmed().isEmpty(); });
        if (!unheaded && std::ranges::count_if(*rows, startsWithNumber) * 2 > filled) {
            unheaded = *rows;
        }
    }
    if (unheaded) {
        // Without headings, a further cell might be a priority or a remark, but must not be lost or taken for an
        // answer.
        for (CsvRow& row : *unheaded) {
            QStringList rest = row.cells.mid(1);
            rest.removeIf([](const QString& cell) { return cell.trimmed().isEmpty(); });
            row.cells = {row.cells.front(),
                         mapped<QStringList>(rest, [](const QString& cell) { return cell.trimmed(); }).join(", ")};
        }
        return fromRows(*unheaded, {{"number", 0}, {"text", 1}}, 2);
    }
    return trouble.isEmpty() ? Outcome<std::vector<Requirement>>(fromLines(text)) : Failure(trouble);
}

} // namespace

Outcome<std::vector<Requirement>> readRequirements(const QString& text) {
    if (text.contains(QChar())) {
        return Failure(phrase("this is not text. Copy the cells from the spreadsheet, or save it as CSV."));
    }
    Outcome<std::vector<Requirement>> list = inAnyForm(text);
    if (list && list->empty()) {
        return Failure(phrase("there is no requirement in it. Give a number and a text on each line."));
    }
    if (list && list->size() > mostRequirements) {
        return Failure(phrase("it holds %1 requirements, and the limit is %2.", list->size(), mostRequirements));
    }
    return list;
}

void mergeRequirements(std::vector<Requirement>& list, const std::vector<Requirement>& more) {
    // Chapters may each number from 1, so an earlier one is matched only once.
    std::vector<bool> taken(list.size());
    for (const Requirement& next : more) {
        size_t index = 0;
        while (index < taken.size() && (taken[index] || list[index].number != next.number ||
                                        (next.number.isEmpty() && list[index].text != next.text))) {
            ++index;
        }
        if (index == taken.size()) {
            list.push_back(next);
            continue;
        }
        taken[index] = true;
        if (list[index].text != next.text || next != Requirement{next.number, next.text}) {
            list[index] = next;
        }
    }
}

} // namespace millrace
