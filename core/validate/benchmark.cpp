#include "core/validate/benchmark.h"

#include "core/base/files.h"
#include "core/base/phrase.h"
#include "core/present/render.h"
#include "core/validate/readers/readers.h"

#include <cmath>

namespace millrace {
namespace {

using namespace readers;

/// No client worth testing has less.
constexpr Bytes leastMemory = unit::giB * 64;

/// Direct I/O bypasses only the client's cache, and a small file that is gone over again stays in the server's.
QStringList sizeDoubts(const IoFigures& transfers) {
    constexpr double manyPasses = 10;
    if (!transfers.data || !transfers.time || *transfers.data >= unit::giB ||
        *transfers.rate * *transfers.time < *transfers.data * manyPasses) {
        return {};
    }
    return {render(phrase("it went over the same %1 again and again, which any cache holds", inBinary(*transfers.data)),
                   {})};
}

/// fio gives no request size that holds for a whole group, but its two rates do.
void inferSize(IoFigures& transfers) {
    if (!transfers.size && transfers.rate && transfers.iops) {
        const Bytes mean = *transfers.rate / *transfers.iops * unit::item;
        const Bytes round(std::exp2(std::round(std::log2(mean.value()))));
        transfers.size =
            std::abs((mean / round).value() - 1) < 0.05 ? round : Bytes(std::max(std::round(mean.value()), 1.0));
    }
}

void addDoubts(BenchmarkRun& run) {
    constexpr double implausible = 20;
    if (run.read.doubts.isEmpty() && run.read.rate && run.write.rate && !run.mixed &&
        *run.read.rate > *run.write.rate * implausible) {
        run.read.doubts << phrase("it read %1 times as fast as it wrote, probably from a cache",
                                  (*run.read.rate / *run.write.rate).value());
    }
    for (const auto& [transfers, words] :
         {std::pair(&run.read, "its reads lasted only %1"), std::pair(&run.write, "its writes lasted only %1")}) {
        inferSize(*transfers);
        if (!transfers->rate) {
            *transfers = {};
            continue;
        }
        if (transfers->doubts.isEmpty()) {
            const QStringList tiny = sizeDoubts(*transfers);
            transfers->doubts = tiny.isEmpty() ? cacheDoubts(*transfers, leastMemory) : tiny;
        }
        if (run.doubts.isEmpty() && transfers->time && *transfers->time < shortestTrusted * 0.99) {
            transfers->doubts << render(phrase(words, *transfers->time), {});
        }
    }
}

/// The kit's scripts print a line such as "# millrace step=one-client clients=1 quick=0" before each tool's output.
const QRegularExpression& kitLine() {
    static const QRegularExpression pattern =
        linePattern(R"(^# millrace step=([\w-]+)(?: clients=(\d+))?(?: quick=(\d))?)");
    return pattern;
}

void applyKitLine(const QString& section, BenchmarkRun& run) {
    const QRegularExpressionMatch match = kitLine().match(section);
    run.step = match.hasMatch() ? match.captured(1) : run.step;
    run.clients = run.clients ? run.clients : wholeNumber(positive(match.capturedView(2)));
    if (match.capturedView(3) == u"1") {
        run.doubts << phrase("it was a quick run, which only shows that the test works");
    }
    if (section.contains("# millrace: incomplete")) {
        run.doubts << phrase("a run that was to go on beside it failed");
    }
}

QString warningOf(const BenchmarkRun& run, int number, bool alone) {
    QStringList doubts = run.doubts + run.write.doubts + run.read.doubts + run.createDoubts + run.statDoubts;
    doubts.removeDuplicates();
    if (!run.measuredSomething()) {
        doubts.prepend(phrase("it left no figures"));
    }
    const QString which = alone                ? phrase("The run")
                          : run.name.isEmpty() ? phrase("Run %1", number)
                                               : phrase("Run %1 (%2)", number, run.name.left(60));
    return doubts.isEmpty() ? QString() : phrase("%1: %2.", which, doubts.join("; "));
}

} // namespace

QStringList cacheDoubts(const IoFigures& transfers, Bytes memory) {
    if (!transfers.cacheable || *transfers.cacheable > memory) {
        return {};
    }
    return {render(phrase("its %1 on each client fit in the client's cache, and it did not use direct I/O",
                          inBinary(*transfers.cacheable)),
                   {})};
}

Outcome<Benchmark> readBenchmark(const QByteArray& bytes) {
    const QString text = plainText(bytes);
    Benchmark benchmark;
    Runs all;
    QStringList sections = sectionsOf(text, kitLine());
    sections.prepend(text.chopped(sections.join(QString()).size()));
    for (const QString& section : sections) {
        std::vector<Runs> byTool = readLog(section);
        for (BenchmarkRun& run : byTool.front()) {
            applyKitLine(section, run);
        }
        for (Runs& runs : byTool) {
            std::ranges::move(runs, std::back_inserter(all));
        }
    }
    int number = 0;
    for (BenchmarkRun& run : all) {
        addDoubts(run);
        benchmark.warnings << warningOf(run, ++number, all.size() == 1);
        if (run.measuredSomething()) {
            benchmark.runs.push_back(run);
        }
    }
    benchmark.warnings.removeAll(QString());
    if (all.empty()) {
        const QStringList troubles = fioTroubles(text) + failuresIn(text);
        return Failure(phrase("it holds no results of %1.", benchmarkTools) +
                       (troubles.isEmpty() ? QString() : phrase(" The run: %1.", troubles.front())));
    }
    if (benchmark.runs.empty()) {
        return Failure(phrase("this output of %1 holds no results. %2", all.front().tool, benchmark.warnings.front()));
    }
    benchmark.tool = benchmark.runs.front().tool;
    return benchmark;
}

Outcome<Benchmark> loadBenchmark(const QString& path, const QString& name) {
    const Outcome<QByteArray> bytes = readFile(path);
    if (!bytes) {
        return Failure(bytes.error());
    }
    Outcome<Benchmark> benchmark = readBenchmark(*bytes);
    return benchmark ? std::move(benchmark) : Failure((name.isEmpty() ? path : name) + ": " + benchmark.error());
}

} // namespace millrace
