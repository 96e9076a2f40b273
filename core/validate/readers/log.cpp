#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/validate/readers/readers.h"

#include <cmath>
#include <map>

namespace millrace::readers {
namespace {

/// Cuts a log where one tool's output gives way to another's. IO500's log can hold the output of IOR and mdtest.
QStringList stretchesOf(const QString& text) {
    static const QRegularExpression sign = linePattern(
        R"re(^(?:(.{0,40}\[(?:RESULT|SCORE)|IO500 version|\[(?:run|SCORE)\])|)re"
        R"re((fio[-:]|[2-5];[^;\n]*;[^;\n]*;\d+;|.{1,300}?: \(g(?:roupid)?=\d+[,)])|)re"
        R"re((.{0,40}IOR-\d\S*: MPI Coordinated|[ \t]*access +bw\(MiB/s\))|)re"
        R"re((-- started at |.{0,40}mdtest-\S+ was launched|[ \t]*SUMMARY\b))|)re"
        R"re((\{\s*"(?:fio version|jobs|client_stats)"\s*:)|(\{\s*"Version"\s*:)|)re"
        R"re((COMMAND LINE:|OPERATION +RESULT TYPE|ISO date,)|((?:IoType: )?[A-Z]+ XferType: )|(Mixed operations|(?:Operation|Report): [A-Z]{3})|)re"
        R"re((.{0,60}(?:"num_accelerators"|\[METRIC\] Number of)))re");
    constexpr const char* toolOfGroup[] = {"",    "io500",    "fio",   "ior",  "mdtest", "fio",
                                           "ior", "elbencho", "gdsio", "warp", "dlio"};
    QStringList stretches;
    QByteArray current;
    qsizetype from = 0;
    bool awaitingScore = false;
    for (const QRegularExpressionMatch& match : sign.globalMatch(text)) {
        const QByteArray tool = toolOfGroup[match.lastCapturedIndex()];
        if (tool == "io500") {
            awaitingScore = !match.capturedView().contains(u"SCORE");
        } else if (awaitingScore && tool != "fio") {
            continue;
        }
        if (!current.isEmpty() && tool != current) {
            stretches << text.mid(from, match.capturedStart() - from);
            from = match.capturedStart();
        }
        current = tool;
    }
    return stretches << text.mid(from);
}

bool sameFigures(const BenchmarkRun& one, const BenchmarkRun& other) {
    const auto near = [](const IoFigures& left, const IoFigures& right) {
        return left.rate && right.rate ? std::abs((*left.rate / *right.rate).value() - 1) < 0.02
                                       : left.rate == right.rate;
    };
    return one.name == other.name && near(one.read, other.read) && near(one.write, other.write);
}

/// fio can print one run in several forms, and its JSON tells most.
Runs readFio(const QString& text) {
    Runs runs = readFioJson(text);
    const auto isKnown = [&](const BenchmarkRun& run) {
        return std::ranges::any_of(runs, [&](const BenchmarkRun& other) { return sameFigures(run, other); });
    };
    Runs printed = readFioText(text);
    std::erase_if(printed, isKnown);
    const bool printedFirst = text.indexOf("(groupid=") < text.indexOf(u'{');
    runs.insert(printedFirst ? runs.begin() : runs.end(), printed.begin(), printed.end());
    Runs terse = readFioTerse(text);
    std::erase_if(terse, isKnown);
    runs.insert(runs.end(), terse.begin(), terse.end());
    return runs;
}

Runs runsOfOneTool(const QString& text) {
    const std::pair<const char*, Runs (*)(const QString&)> tools[] = {
        {"io500", readIo500},       {"fio", readFio},     {"ior", readIor},   {"mdtest", readMdtest},
        {"elbencho", readElbencho}, {"gdsio", readGdsio}, {"warp", readWarp}, {"dlio", readDlio}};
    Runs failed;
    for (const auto& [tool, read] : tools) {
        Runs runs = read(text);
        for (BenchmarkRun& run : runs) {
            run.tool = tool;
        }
        if (std::ranges::any_of(runs, &BenchmarkRun::measuredSomething)) {
            return runs;
        }
        if (failed.empty()) {
            failed = std::move(runs);
        }
    }
    return failed;
}

/// pdsh and clush put a host's name before each line. Lines of several hosts are several runs, and stay as they are.
QString withoutHostName(QString text) {
    static const QRegularExpression host = linePattern(R"(^[\w.-]+:(?= |$))");
    constexpr int fewestLines = 2;
    constexpr double mostLines = 0.8;
    std::map<QString, int> lines;
    for (const QRegularExpressionMatch& match : host.globalMatch(text)) {
        ++lines[match.captured()];
    }
    for (const auto& [label, count] : lines) {
        if (count >= fewestLines && count >= mostLines * static_cast<double>(text.trimmed().count(u'\n'))) {
            return text.remove(linePattern(qPrintable(u'^' + QRegularExpression::escape(label))));
        }
    }
    return text;
}

} // namespace

QString plainText(const QByteArray& bytes) {
    static const QRegularExpression colours("\x1b\\[[0-9;]*[A-Za-z]");
    // From srun --label, mpirun --tag-output and logs with the time on each line. A job of fio may be named "0".
    static const QRegularExpression labels =
        linePattern(R"(^(?: *\d{1,6}: (?!\(g)|\[\d+,\d+\]<std(?:out|err)>:|)"
                    R"(\[?\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d[.,\d]*(?:Z|[+-]\d\d:?\d\d)?\]? ))");
    static const QRegularExpression otherSpaces(R"([^\H ])");
    static const QRegularExpression margins = linePattern(R"(^[ >]+|(?<! ) ++$)");
    QString text = decodeText(bytes);
    text.remove(colours).replace("\r\n", "\n").replace(u'\r', u'\n').replace(otherSpaces, " ");
    return withoutHostName(text.remove(margins).remove(labels)).remove(margins);
}

std::vector<Runs> readLog(const QString& text) {
    return mapped<std::vector<Runs>>(stretchesOf(text), runsOfOneTool);
}

} // namespace millrace::readers
