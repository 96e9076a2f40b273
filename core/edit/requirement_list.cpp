#include "core/edit/requirement_list.h"

#include "core/base/csv.h"
#include "core/base/phrase.h"
#include "core/design/fields.h"

#include <QRegularExpression>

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
        {"met", "met"}};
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
            const QString cell =
                columns.contains(field.key) ? row.cells.value(columns.at(field.key)).trimmed() : QString();
            if (const Outcome<> read =
                    cell.isEmpty() ? Outcome<>() : field.assign(requirement, {QString(cell).remove(u'\r')});
                !read) {
                return Failure(phrase("line %1, %2: %3", row.line, field.key, read.error()));
            }
        }
        // A row without a text is empty, or heads a chapter.
        if (!requirement.text.isEmpty()) {
            list.push_back(requirement);
        }
    }
    return list;
}

/// Each line that starts with a number begins one. Without any numbers, each line is one.
std::vector<Requirement> fromLines(const QString& text) {
    static const QRegularExpression lineEnd(R"(\r\n?|\n)");
    const QStringList lines = text.split(lineEnd);
    // "2 PB of flash" and "1.5 PB" start with a quantity, not with a number of the list.
    const auto isNumbered = [](const QString& line) {
        const QRegularExpressionMatch match = numbering().match(line);
        const QString amount = line.simplified().section(u' ', 0, 1);
        const auto isQuantity = [&](Measure measure) { return parseMeasure(measure, amount).has_value(); };
        return !match.captured(2).isEmpty() &&
               std::ranges::none_of(
                   std::array{Measure::Size, Measure::Rate, Measure::Power, Measure::Time, Measure::Percent},
                   isQuantity);
    };
    const auto filled = std::ranges::count_if(lines, [](const QString& line) { return !line.trimmed().isEmpty(); });
    const bool numbered = std::ranges::count_if(lines, isNumbered) * 2 > filled;
    std::vector<Requirement> list;
    for (const QString& line : lines) {
        if (const auto match = numbering().match(line); numbered && isNumbered(line)) {
            list.push_back({match.captured(1), match.captured(2)});
        } else if (!line.trimmed().isEmpty()) {
            list.push_back({.text = line.trimmed()});
        }
    }
    return list;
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
