#include "core/validate/readers/readers.h"

#include "core/base/phrase.h"

namespace millrace::readers {

Runs readWarp(const QString& text) {
    static const QRegularExpression heading =
        linePattern(R"(^(?:Mixed operations|(?:Operation|Report): ([A-Za-z]+)).*)");
    static const QRegularExpression mean =
        linePattern(R"(^\* (?:Average: |Throughput: )?([\d.]+) ?([KMGT])iB/s, ([\d.]+) obj/s)");
    static const QRegularExpression clients(R"(Warp Instances: (\d+))");
    static const QRegularExpression errors(R"(Errors: *[1-9])");
    Runs runs;
    // Newer versions head a mixed run with nothing, and end it with a total.
    bool mixed = text.contains("Report: Total");
    bool open = false;
    for (const QString& block : text.contains(heading) ? sectionsOf(text, heading) : QStringList()) {
        const QString operation = captured(heading, block);
        if (operation.isEmpty() || operation == "Total") {
            mixed = true;
            open = false;
        }
        const QRegularExpressionMatch match = mean.match(block);
        const bool reads = operation == "GET";
        if (!match.hasMatch() || (!reads && operation != "PUT")) {
            continue;
        }
        if (open && (reads ? runs.back().read : runs.back().write).rate) {
            open = mixed = false;
        }
        if (!open) {
            runs.push_back({.clients = wholeNumber(positive(captured(clients, block)))});
        }
        runs.back().mixed = open;
        open = mixed;
        if (block.contains(errors)) {
            runs.back().doubts << phrase("some of its requests failed");
        }
        const Bytes size = unit::kiB * std::pow(1024, QString("KMGT").indexOf(match.captured(2)));
        IoFigures& done = reads ? runs.back().read : runs.back().write;
        done = {.rate = scaled(positive(match.capturedView(1)), size / unit::second),
                .iops = scaled(positive(match.capturedView(3)), OpRate(1))};
    }
    return runs;
}

} // namespace millrace::readers
