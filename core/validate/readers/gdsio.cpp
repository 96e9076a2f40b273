#include "core/base/phrase.h"
#include "core/validate/readers/readers.h"

namespace millrace::readers {

Runs readGdsio(const QString& text) {
    static const QRegularExpression line =
        linePattern(R"((?:RAND)?(READ|WRITE) XferType: (\w+) .*?DataSetSize: \d+(?:/(\d+))?.*?)"
                    R"(IOSize: (\d+)(-?).*?Throughput: ([\d.]+) GiB/sec.*?ops: (\d+) total_time ([\d.]+) (u?)secs)");
    Runs runs;
    for (const QRegularExpressionMatch& match : line.globalMatch(text)) {
        const bool direct = match.captured(2).startsWith("GPUD") || match.captured(2).startsWith("GPU_");
        BenchmarkRun& run = runs.emplace_back(
            BenchmarkRun{.name = direct ? phrase("GPUDirect") : phrase("%1, not GPUDirect", match.captured(2)),
                         .clients = 1,
                         .step = "gdsio"});
        IoFigures& done = match.captured(1) == "READ" ? run.read : run.write;
        done = {.rate = scaled(positive(match.capturedView(6)), unit::giB / unit::second),
                .size = match.capturedLength(5) > 0 ? std::nullopt : scaled(positive(match.capturedView(4)), unit::kiB),
                .time = scaled(positive(match.capturedView(8)),
                               match.capturedLength(9) > 0 ? unit::microsecond : unit::second),
                .data = scaled(positive(match.capturedView(3)), unit::kiB)};
        done.iops = done.time ? scaled(positive(match.capturedView(7)), unit::item / *done.time) : std::nullopt;
    }
    return runs;
}

} // namespace millrace::readers
