#include "core/base/phrase.h"
#include "core/validate/readers/readers.h"

#include <map>

namespace millrace::readers {
namespace {

struct Phase {
    std::optional<double> score; ///< In GiB/s or thousands a second, whatever the label says.
    std::optional<Seconds> time;
};

using Phases = std::map<QString, Phase>;

bool marksInvalid(const QString& text) {
    static const QRegularExpression mark(R"(\[INVALID\]|-invalid\]|; ERROR INVALID)");
    return text.contains(mark);
}

Phases phasesInSummary(const QString& text) {
    static const QRegularExpression row = linePattern(
        R"(^.{0,40}\[RESULT[^\]\n]*\].{0,40}?\b((?:ior|mdtest)[-_]easy[-_][a-z]+) +([\d.]+) +\S+(?: +: +time +([\d.]+))?.*$)");
    Phases phases;
    for (const QRegularExpressionMatch& match : row.globalMatch(text)) {
        phases[match.captured(1).replace(u'_', u'-')] = {positive(match.capturedView(2)),
                                                         scaled(positive(match.capturedView(3)), unit::second)};
    }
    return phases;
}

Phases phasesInSections(const QString& text) {
    static const QRegularExpression heading = linePattern(R"(^\[([\w-]+)\][ \t]*$)");
    static const QRegularExpression score = linePattern(R"(^score\s*=\s*([\d.]+))");
    static const QRegularExpression time = linePattern(R"(^t_delta\s*=\s*([\d.]+))");
    Phases phases;
    for (const QString& section : sectionsOf(text, heading)) {
        if (const QString name = captured(heading, section); name.contains("-easy-")) {
            phases[name] = {positive(captured(score, section)),
                            scaled(positive(captured(time, section)), unit::second)};
        }
    }
    return phases;
}

BenchmarkRun runOf(const QString& text, Phases phases) {
    static const QRegularExpression nodes = linePattern(R"(^nodes\s*=\s*(\d+))");
    const auto transfers = [&](const char* name) {
        return IoFigures{.rate = scaled(phases[name].score, unit::giB / unit::second), .time = phases[name].time};
    };
    const auto operations = [&](const char* name) { return scaled(phases[name].score, OpRate(1000)); };
    BenchmarkRun run{.name = phrase("easy phases"),
                     .read = transfers("ior-easy-read"),
                     .write = transfers("ior-easy-write"),
                     .create = operations("mdtest-easy-write"),
                     .stat = operations("mdtest-easy-stat"),
                     .remove = operations("mdtest-easy-delete"),
                     .clients = wholeNumber(positive(captured(nodes, text))),
                     .date = dateIn(text)};
    if (marksInvalid(text)) {
        run.doubts << phrase("IO500 marks it invalid");
    } else if (!text.contains("[SCORE")) {
        run.doubts << phrase("it ended before its score");
    }
    return run;
}

} // namespace

Runs readIo500(const QString& text) {
    static const QRegularExpression start = linePattern(R"(^(?:IO500 version|\[run\][ \t]*$))");
    Runs runs;
    for (const QString& section : sectionsOf(text, start)) {
        Phases phases = phasesInSummary(section);
        if (phases.empty()) {
            phases = phasesInSections(section);
        }
        // Its settings file has the same sections, and no scores.
        if (std::ranges::any_of(phases, [](const auto& phase) { return phase.second.score.has_value(); })) {
            runs.push_back(runOf(section, std::move(phases)));
        }
    }
    return runs;
}

} // namespace millrace::readers
