#include "core/base/lists.h"
#include "core/base/phrase.h"
#include "core/validate/readers/readers.h"

namespace millrace::readers {
namespace {

/// It prints whole numbers, to which a spreadsheet may add grouping, as in "21.957", or decimals, as in "4.0".
std::optional<double> wholeCell(QString cell) {
    static const QRegularExpression added(R"([.,]\d{1,2}$|[.,' ](?=\d{3}(?!\d)))");
    return positive(cell.remove(added));
}

/// One line for each phase. Only the last column, the command, can hold the separator.
Runs readElbenchoCsv(const QString& text) {
    static const QRegularExpression heading = linePattern(R"((?i)^.*([,;]) *"?MiB/s \[last\].*$)");
    Runs runs;
    for (const QString& table : text.contains(heading) ? sectionsOf(text, heading) : QStringList()) {
        const QString separator = captured(heading, table);
        const QStringList lines = QString(table).remove(u'"').split(u'\n', Qt::SkipEmptyParts);
        const auto columns = mapped<QStringList>(lines.first().toLower().split(separator),
                                                 [](const QString& name) { return name.trimmed(); });
        for (const QString& line : lines.mid(1)) {
            const QStringList cells = line.split(separator);
            const auto cell = [&](const QString& column) { return cells.value(columns.indexOf(column)).trimmed(); };
            const auto number = [&](const QString& column) { return wholeCell(cell(column)); };
            const QString operation = cell("operation").toUpper();
            const bool mixed = operation.startsWith("RWMIX");
            if (cells.size() < columns.size() || (operation != "READ" && operation != "WRITE" && !mixed)) {
                continue;
            }
            const auto clients = wholeNumber(number("hosts"));
            const auto figures = [&](const QString& prefix) {
                IoFigures done{.rate = scaled(number(prefix + "mib/s [last]"), unit::miB / unit::second),
                               .iops = scaled(number(prefix + "iops [last]"), OpRate(1)),
                               .size = scaled(number("block size"), Bytes(1)),
                               .time = scaled(number("time ms [last]"), unit::millisecond)};
                const auto moved = scaled(number(prefix + "mib [last]"), unit::miB);
                // Its rates are cut to whole MiB/s.
                done.rate = moved && done.time ? *moved / *done.time : done.rate;
                done.cacheable =
                    moved && cell("direct io") == "0" ? std::optional(*moved / clients.value_or(1)) : std::nullopt;
                return done;
            };
            BenchmarkRun& run = runs.emplace_back(BenchmarkRun{
                .name = cell("label"), .mixed = mixed, .clients = clients, .date = dateIn(cell("iso date"))});
            (operation == "READ" ? run.read : run.write) = figures({});
            run.read = mixed ? figures("rwmix read ") : run.read;
        }
    }
    return runs;
}

/// "99973" in old versions, and "1m39.973s" or "512ms" in new ones.
std::optional<Seconds> elapsedOf(const QString& word) {
    static const QRegularExpression piece(R"(([\d.]+)(ms|h|m|s|))");
    Seconds total;
    for (const QRegularExpressionMatch& match : piece.globalMatch(word)) {
        const QString suffix = match.captured(2);
        const Seconds each = suffix == "h"   ? unit::hour
                             : suffix == "m" ? unit::minute
                             : suffix == "s" ? unit::second
                                             : unit::millisecond;
        total += each * match.captured(1).toDouble();
    }
    return total > Seconds() ? std::optional(total) : std::nullopt;
}

} // namespace

/// The second column counts: the first is only until the fastest thread was done.
Runs readElbencho(const QString& text) {
    static const QRegularExpression phase = linePattern(R"(^([A-Z][A-Z0-9-]+) +Elapsed (?:ms|time) *: +\S+ +(\S+))");
    static const QRegularExpression command = linePattern(R"(^COMMAND LINE:(.*))");
    Runs runs = readElbenchoCsv(text);
    for (const QString& call : text.contains(phase) ? sectionsOf(text, command) : QStringList()) {
        const QString options = captured(command, call);
        for (const QString& block : call.contains(phase) ? sectionsOf(call, phase) : QStringList()) {
            const auto last = [&](const char* label) {
                return positive(captured(linePattern(qPrintable(QString(R"(^%1 *: +\S+ +(\S+))").arg(label))), block));
            };
            const QRegularExpressionMatch head = phase.match(block);
            const QString name = head.captured(1);
            const auto figures = [&](const char* rate, const char* iops) {
                const bool buffered = !options.isEmpty() && !options.contains("--direct") && !options.contains("--s3");
                return IoFigures{.rate = scaled(last(rate), unit::miB / unit::second),
                                 .iops = scaled(last(iops), OpRate(1)),
                                 .time = elapsedOf(head.captured(2)),
                                 .cacheable = buffered ? scaled(last("Total MiB"), unit::miB) : std::nullopt};
            };
            if (name == "READ" || name == "WRITE") {
                BenchmarkRun& run = runs.emplace_back(BenchmarkRun{.date = dateIn(call)});
                (name == "READ" ? run.read : run.write) = figures("Throughput MiB/s", "IOPS");
            } else if (name.startsWith("RWMIX")) {
                runs.push_back({.read = figures("MiB/s read", "IOPS read"),
                                .write = figures("MiB/s write", "IOPS write"),
                                .mixed = true,
                                .date = dateIn(call)});
            }
        }
    }
    return runs;
}

} // namespace millrace::readers
