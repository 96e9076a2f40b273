#include "app/command.h"
#include "core/compare/json.h"
#include "core/design/design_file.h"
#include "core/design/presentation.h"
#include "core/present/wording.h"
#include "core/report/comparison_report.h"
#include "core/report/naming.h"
#include "ui/print/formats/export.h"

#include <QDate>
#include <QFileInfo>

namespace millrace {
namespace {

/// The place among the files of the one that an option names, however its path is spelled.
Outcome<std::optional<size_t>> chosenBy(const QString& option, const QCommandLineParser& options,
                                        const QStringList& files) {
    if (!options.isSet(option)) {
        return std::nullopt;
    }
    const QString named = options.value(option);
    const auto found =
        std::ranges::find_if(files, [&](const QString& file) { return QFileInfo(file) == QFileInfo(named); });
    if (found == files.end()) {
        return Failure(phrase("--%1 %2: it must be one of the files that are compared.", option, named));
    }
    return static_cast<size_t>(found - files.begin());
}

QString letterOf(size_t index) {
    return QChar(u'A' + static_cast<int>(index));
}

/// The figures, then a line each for their differences and notes, cut short where they are long.
std::vector<QStringList> linesOf(const ComparedRow& row, const Style& style) {
    constexpr qsizetype widest = 38;
    std::vector<QStringList> lines;
    for (qsizetype column = 1; const ComparedValue& entry : row.values) {
        for (size_t line = 0;
             const QString& text : render(joined({entry.text, entry.change, entry.note}, "\n"), style).split(u'\n')) {
            lines.resize(std::max(lines.size(), line + 1), QStringList(std::ssize(row.values) + 1, QString()));
            lines[line++][column] = text.size() > widest ? text.left(widest - 1) + u'…' : text;
        }
        ++column;
    }
    lines.front().first() = "  " + render(row.label, style);
    return lines;
}

/// Columns are headed by letters, since names would make them too wide for a terminal.
QStringList tableOf(const Comparison& comparison) {
    std::vector<QStringList> rows;
    for (const RowGroup& group : comparison.groups) {
        rows.emplace_back();
        QStringList& heading = rows.emplace_back(QStringList{group.title});
        for (size_t index = 0; index < comparison.designs.size(); ++index) {
            heading << letterOf(index);
        }
        for (const ComparedRow& row : group.rows) {
            std::ranges::copy(linesOf(row, {comparison.currency()}), std::back_inserter(rows));
        }
    }
    std::vector<qsizetype> widths(comparison.designs.size() + 1);
    for (const QStringList& row : rows) {
        for (size_t column = 0; const QString& cell : row) {
            widths[column] = std::max(widths[column], cell.size() + 2);
            ++column;
        }
    }
    QStringList lines;
    for (const QStringList& row : rows) {
        QString line;
        for (size_t column = 0; const QString& cell : row) {
            line += cell.leftJustified(widths[column++]);
        }
        while (line.endsWith(u' ')) {
            line.chop(1);
        }
        lines << line;
    }
    return lines;
}

bool anyFlagged(const Comparison& comparison) {
    return std::ranges::any_of(comparison.groups, [](const RowGroup& group) {
        return std::ranges::any_of(group.rows, [](const ComparedRow& row) {
            return std::ranges::any_of(row.values, report::isFlagged, &ComparedValue::text);
        });
    });
}

Messages summaryOf(const Comparison& comparison, const QStringList& files) {
    Messages lines{comparison.summary};
    for (const ComparisonWarning& warning : comparison.warnings) {
        lines << phrase("Warning: %1", warning.text);
    }
    lines << QString();
    for (size_t index = 0; const ComparedDesign& entry : comparison.designs) {
        lines << phrase("%1  %2 (%3)", letterOf(index), entry.name, files[static_cast<qsizetype>(index)])
              << "   " + entry.why;
        ++index;
    }
    lines << QString() << phrase("Differences are from %1.", letterOf(comparison.baseline))
          << tableOf(comparison).join(u'\n');
    if (anyFlagged(comparison)) {
        lines << QString() << report::daggerLegend();
    }
    for (const RowGroup& group : comparison.groups) {
        if (!group.lead.isEmpty()) {
            lines << phrase("%1: %2", group.title, group.lead);
        }
    }
    for (size_t index = 0; index < comparison.designs.size(); ++index) {
        const std::vector<Difference>& differences = comparison.designs[index].differences;
        if (index != comparison.baseline) {
            lines << QString()
                  << phrase(differences.empty() ? "Nothing in %1 differs from %2." : "How %1 differs from %2",
                            letterOf(index), letterOf(comparison.baseline));
        }
        for (const Difference& difference : differences) {
            lines << phrase("  %1 · %2: %3", difference.subject, difference.what,
                            joined({difference.before, difference.after}, " → "));
        }
    }
    return lines;
}

Exit runCompare(const QStringList& files, const QCommandLineParser& options) {
    const QString output = options.value("output");
    if (files.size() > static_cast<qsizetype>(mostCompared)) {
        return Failure(phrase("%1 files were given, and at most %2 can be compared.", files.size(), mostCompared));
    }
    if (const auto format = report::formatOf(output, true); options.isSet("output") && !format) {
        return Failure(format.error());
    }
    const CatalogSnapshot stock = catalogForCommands();
    std::vector<Contender> contenders;
    for (const QString& file : files) {
        Outcome<Design> design = loadDesign(file, stock);
        if (!design) {
            return Failure(design.error());
        }
        if (options.isSet("hide-prices")) {
            design->proposal->hidePrices = true;
        }
        contenders.push_back({*std::move(design), QFileInfo(file).completeBaseName()});
    }
    const auto baseline = chosenBy("baseline", options, files);
    const auto workloadsOf = chosenBy("workloads-of", options, files);
    if (!baseline || !workloadsOf) {
        return Failure(baseline ? workloadsOf.error() : baseline.error());
    }
    const ComparisonSettings settings{*baseline, *workloadsOf, today(), true};
    const Outcome<Comparison> comparison = compare(contenders, settings);
    if (!comparison) {
        return Failure(comparison.error());
    }
    const auto write = [&](const Outcome<Comparison>& plain) -> Outcome<> {
        if (!plain) {
            return Failure(plain.error());
        }
        const report::Proposal document = report::comparisonDocument(*plain, QDate::currentDate());
        if (!document.forAuthor.isEmpty()) {
            warn(render(document.forAuthor, {}));
        }
        return exportFile(document, output, options.value("template"));
    };
    if (const Outcome<> written =
            output.isEmpty() ? Outcome<>() : write(compare(report::withPlainNames(contenders), settings));
        !written) {
        return Failure(written.error());
    }
    if (options.isSet("json")) {
        print(comparisonJson(*comparison, files));
    } else if (output.isEmpty()) {
        printLines(summaryOf(*comparison, files), comparison->currency());
    }
    return Ran;
}

} // namespace

Command compareCommand() {
    return {.name = "compare",
            .usage = "FILE FILE... [OPTIONS]",
            .purpose = "Sets two to six designs side by side.",
            .options = {{"json", phrase("Print the comparison as JSON.")},
                        outputOption(),
                        templateOption(),
                        {"hide-prices", phrase("Leaves every price out of the file.")},
                        {"baseline", phrase("Take differences from this one, not from today's or the first."), "FILE"},
                        {"workloads-of", phrase("Judge every design under this one's workloads."), "FILE"}},
            .run = runCompare,
            .leastArguments = 2,
            .mostArguments = std::numeric_limits<int>::max(),
            .paints = true};
}

} // namespace millrace
