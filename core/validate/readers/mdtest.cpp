#include "core/base/phrase.h"
#include "core/present/render.h"
#include "core/validate/readers/readers.h"

#include <utility>

namespace millrace::readers {
namespace {

/// The mean is the third figure of a row. Tables that show ranks and iterations side by side have those of the
/// iterations last, before the deviation.
std::optional<OpRate> meanOf(const QString& table, const char* operation) {
    const QRegularExpression row(QString(R"(^[ \t]*File %1[ \t]*:?((?:[ \t]+\S+){3,8})[ \t]*$)").arg(operation),
                                 QRegularExpression::MultilineOption);
    const QStringList figures = captured(row, table).simplified().split(u' ');
    return scaled(positive(figures.value(figures.size() >= 7 ? figures.size() - 2 : 2)), OpRate(1));
}

/// How many files the table that follows `before` is of. A stonewall stops short of the stated number.
std::optional<Count> filesAfter(const QString& before) {
    static const QRegularExpression stated(R"((\d+) tasks, (\d+) file)");
    static const QRegularExpression stonewall(R"(stonewall hit min: \d+ max: (\d+))");
    const QRegularExpressionMatch match = stated.match(before);
    const auto tasks = positive(match.capturedView(1));
    const auto each = positive(captured(stonewall, before));
    return scaled(tasks && each ? *tasks * *each : positive(match.capturedView(2)), unit::item);
}

QStringList phaseDoubts(const char* words, std::optional<OpRate> rate, Count files, double iterations) {
    const bool brief = rate && files < ampleFiles && files * iterations / *rate < shortestTrusted;
    return brief ? QStringList(render(phrase(words, files * iterations / *rate), {})) : QStringList();
}

void doubtScale(BenchmarkRun& run, std::optional<Count> files, const QString& table) {
    static const QRegularExpression rounds(R"(of (\d+) iteration)");
    if (!run.doubts.isEmpty() || !run.measuredSomething()) {
        return;
    }
    if (!files) {
        run.doubts << phrase("it does not say how many files it used; paste the lines above the table too");
    } else if (*files < fewestTrusted) {
        run.doubts << render(phrase("it used only %1 files, which any cache holds", *files), {});
    } else {
        const double iterations = positive(captured(rounds, table)).value_or(1);
        run.createDoubts << phaseDoubts("its creates lasted only %1", run.create, *files, iterations);
        run.statDoubts << phaseDoubts("its stats lasted only %1", run.stat, *files, iterations);
    }
}

/// With -N, the stats move on by one client and the reads by two.
void doubtOwnFiles(BenchmarkRun& run, const QString& call) {
    static const QRegularExpression command(R"(Command line used:(.*))");
    static const QRegularExpression stride(R"( -N[ =]?[1-9])");
    static const QRegularExpression ownClient(R"( -a[ =]?(?i:DFS|S3|RADOS))");
    const QString options = captured(command, call).remove(u'\'');
    if (options.isEmpty() || !run.create || options.contains(ownClient)) {
        return;
    }
    const int ring = options.contains(stride) || call.contains("Shifting ranks by") ? run.clients.value_or(3) : 1;
    if (run.stat && ring < 2 && !options.contains("run-cmd-before-phase")) {
        run.statDoubts << phrase("each node looked up the files that it had just made, probably in its cache");
    }
    if (run.read.rate && ring < 3 && !options.contains("odirect")) {
        run.read.doubts << phrase("each node read the files that it had just written, probably from its cache");
    }
}

} // namespace

Runs readMdtest(const QString& text) {
    static const QRegularExpression launch = linePattern(R"(^(?:-- started at .*\s+)?.{0,40}mdtest-\S+ was launched)");
    static const QRegularExpression summary = linePattern(R"(^[ \t]*SUMMARY\b)");
    static const QRegularExpression nodes(R"(task\(?s\)? on (\d+) node)");
    static const QRegularExpression readSize(R"(Command line used:.* '?-e'? '?(\d+))");
    static const QRegularExpression folder(R"(Path\s*: *(.*))");
    Runs runs;
    const bool known = text.contains(launch) || (text.contains(summary) && text.contains("File creation"));
    for (const QString& call : known ? sectionsOf(text, launch) : QStringList()) {
        const BenchmarkRun pattern{.name = captured(folder, call).section(u'/', -1),
                                   .clients = wholeNumber(positive(captured(nodes, call))),
                                   .date = dateIn(call),
                                   .doubts = failuresIn(call)};
        const size_t before = runs.size();
        // One call can step through several numbers of tasks, with a table for each.
        std::optional<Count> next = filesAfter(call.left(summary.match(call).capturedStart()));
        for (const QString& table : call.contains(summary) ? sectionsOf(call, summary) : QStringList()) {
            const std::optional<Count> files = std::exchange(next, filesAfter(table));
            if (table.section(u'\n', 0, 0).contains("time")) {
                continue;
            }
            BenchmarkRun& run = runs.emplace_back(pattern);
            run.create = meanOf(table, "creation");
            run.stat = meanOf(table, "stat");
            run.remove = meanOf(table, "removal");
            // The kit reads files of the dataset's size with mdtest, and marks that step by its bandwidth.
            const auto size = scaled(positive(captured(readSize, call)), Bytes(1));
            if (const auto reads = meanOf(table, "read"); reads && size && text.contains("step=file-size")) {
                run.read.rate = rateOf(*reads, *size);
            }
            if (!run.measuredSomething() && table.contains("Directory")) {
                run.doubts << phrase("it measured directories, and no files");
            }
            doubtScale(run, files, table);
            doubtOwnFiles(run, call);
        }
        if (runs.size() == before) {
            runs.push_back(pattern);
        }
    }
    return runs;
}

} // namespace millrace::readers
