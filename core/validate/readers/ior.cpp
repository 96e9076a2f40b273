#include "core/base/phrase.h"
#include "core/validate/readers/readers.h"

#include <cmath>
#include <map>

namespace millrace::readers {
namespace {

constexpr ByteRate miBps = unit::miB / unit::second;

/// A row of a table by its headings, or an object of JSON by its keys.
using Record = std::map<QString, QString>;

std::optional<double> numberOf(const Record& record, std::initializer_list<const char*> keys) {
    for (const char* key : keys) {
        if (const auto found = record.find(key); found != record.end()) {
            return positive(found->second);
        }
    }
    return std::nullopt;
}

/// One test: a row for each iteration and direction, and a row of means for each direction if it got that far.
struct IorTest {
    std::vector<Record> iterations;
    std::vector<Record> means;
    Record settings;
};

/// Columns differ among versions, so they are taken by their headings.
std::vector<Record> rowsUnder(const QString& text, const QRegularExpression& heading) {
    static const QRegularExpression row = linePattern(R"(^[ \t]*((?:write|read)[ \t]+[\d.]+[ \t].*)$)");
    std::vector<Record> records;
    const QRegularExpressionMatch match = heading.match(text);
    if (!match.hasMatch()) {
        return records;
    }
    // Version 2 has a space before each unit, and two words that head no column.
    QString line = match.captured().replace("Op grep", " ").simplified();
    const QStringList headings = line.replace(" (", "(").replace("Std Dev", "StdDev").split(u' ');
    for (const QRegularExpressionMatch& found : row.globalMatch(text, match.capturedEnd())) {
        const QStringList cells = found.captured(1).simplified().split(u' ');
        Record& record = records.emplace_back(Record{{"operation", cells.front()}});
        for (qsizetype column = 1; column < std::min(cells.size(), headings.size()); ++column) {
            record.emplace(headings[column], cells[column]);
        }
    }
    return records;
}

Record settingsIn(const QString& text) {
    static const QRegularExpression setting =
        linePattern(R"(^[ \t]*([a-zA-Z][a-zA-Z ]{2,24}?)[ \t]*[:=][ \t]*(\S.*)$)");
    Record settings;
    for (const QRegularExpressionMatch& match : setting.globalMatch(text)) {
        settings.emplace(match.captured(1), match.captured(2).trimmed());
    }
    return settings;
}

/// The summary follows all the tests of one call, and names each by its number.
void shareOut(const std::vector<Record>& means, std::vector<IorTest>& tests) {
    for (const Record& record : means) {
        const auto index = static_cast<size_t>(wholeNumber(numberOf(record, {"Test#", "TestID"})).value_or(0));
        tests[std::min(index, tests.size() - 1)].means.push_back(record);
    }
}

std::vector<IorTest> testsInText(const QString& text) {
    static const QRegularExpression testStart = linePattern(R"(^(?:TestID\s*:|Test \d+ started))");
    static const QRegularExpression iterations = linePattern(R"(^[ \t]*access +bw\(MiB/s\).*$)");
    static const QRegularExpression summary = linePattern(R"(^[ \t]*Operation +Max ?\(MiB\).*$)");
    const qsizetype summaryAt = summary.match(text).capturedStart();
    const QString body = summaryAt < 0 ? text : text.left(summaryAt);
    std::vector<IorTest> tests;
    for (const QString& section : sectionsOf(body, testStart)) {
        tests.push_back({.iterations = rowsUnder(section, iterations), .settings = settingsIn(section)});
    }
    std::vector<Record> means = rowsUnder(text, summary);
    std::erase_if(means,
                  [](const Record& record) { return !record.contains("Mean(OPs)") && !record.contains("Mean(s)"); });
    shareOut(means, tests);
    return tests;
}

/// IOR's JSON is often not valid, with warnings in the middle of it, so only its innermost objects are read.
std::vector<IorTest> testsInJson(const QString& text) {
    static const QRegularExpression object(R"(\{[^{}]*+\})");
    static const QRegularExpression member(R"re("([^"\n]{1,60})"\s*:\s*"?([^",\n}]*))re");
    std::vector<IorTest> tests;
    std::vector<Record> means;
    for (const QRegularExpressionMatch& match : object.globalMatch(text)) {
        Record record;
        for (const QRegularExpressionMatch& pair : member.globalMatch(match.captured())) {
            record.emplace(pair.captured(1), pair.captured(2).trimmed());
        }
        if (record.contains("testID") || tests.empty()) {
            tests.emplace_back();
        }
        if (record.contains("bwMeanMIB")) {
            means.push_back(record);
        } else if (record.contains("bwMiB")) {
            record["operation"] = record["access"];
            tests.back().iterations.push_back(record);
        } else {
            tests.back().settings.merge(record);
        }
    }
    shareOut(means, tests);
    return tests;
}

/// A setting such as "64 MiB" or "47008 bytes".
std::optional<Bytes> sizeSetting(const IorTest& test, const char* key) {
    const auto found = test.settings.find(key);
    const QString text = found == test.settings.end() ? QString() : found->second.simplified();
    const qsizetype power = QStringList{"bytes", "KiB", "MiB", "GiB", "TiB", "PiB"}.indexOf(text.section(u' ', 1, 1));
    return power < 0 ? std::nullopt
                     : scaled(positive(text.section(u' ', 0, 0)), Bytes(std::pow(1024, static_cast<double>(power))));
}

IoFigures transfersOf(const IorTest& test, const char* operation) {
    const auto isOf = [&](const Record& record) {
        return record.contains("operation") && record.at("operation") == operation;
    };
    const auto meanOf = [&](std::initializer_list<const char*> keys) {
        double sum = 0;
        int count = 0;
        for (const Record& record : test.iterations) {
            if (const auto number = isOf(record) ? numberOf(record, keys) : std::nullopt) {
                sum += *number;
                ++count;
            }
        }
        return count > 0 ? std::optional(sum / count) : std::nullopt;
    };
    IoFigures transfers{.rate = scaled(meanOf({"bw(MiB/s)", "bwMiB"}), miBps),
                        .size = scaled(meanOf({"xfer(KiB)", "xferKiB"}), unit::kiB),
                        .time = scaled(meanOf({"total(s)", "totalTime"}), unit::second)};
    if (const auto means = std::ranges::find_if(test.means, isOf); means != test.means.end()) {
        transfers.rate = scaled(numberOf(*means, {"Mean(MiB)", "bwMeanMIB"}), miBps);
        const auto time = scaled(numberOf(*means, {"Mean(s)", "MeanTime"}), unit::second);
        transfers.time = time ? time : transfers.time;
        const auto size = scaled(numberOf(*means, {"xsize", "transferSize"}), Bytes(1));
        transfers.size = size ? size : transfers.size;
    }
    transfers.size = transfers.size ? transfers.size : sizeSetting(test, "xfersize");
    transfers.data = sizeSetting(test, "aggregate filesize");
    // A stonewall stops short of the stated size.
    if (transfers.rate && transfers.time) {
        const Bytes moved = *transfers.rate * *transfers.time;
        transfers.data = std::min(transfers.data.value_or(moved), moved);
    }
    if (transfers.rate && transfers.size) {
        transfers.iops = piecesOf(*transfers.rate, *transfers.size);
    }
    return transfers;
}

std::optional<int> clientsOf(const IorTest& test) {
    static const QRegularExpression oldStyle(R"(^(\d+) \((\d+) per node)");
    if (const auto nodes = numberOf(test.settings, {"nodes"})) {
        return wholeNumber(nodes);
    }
    Record all = test.settings;
    if (const auto match = oldStyle.match(all["clients"]); match.hasMatch()) {
        all = {{"tasks", match.captured(1)}, {"tPN", match.captured(2)}};
    } else if (!test.means.empty()) {
        all.insert(test.means.front().begin(), test.means.front().end());
    }
    const auto tasks = numberOf(all, {"tasks", "#Tasks", "numTasks"});
    const auto each = numberOf(all, {"clients per node", "tPN", "tasksPerNode"});
    return tasks && each ? wholeNumber(*tasks / *each) : std::nullopt;
}

/// Notes what the clients' caches may have served.
void markCacheable(BenchmarkRun& run, IorTest test, const QString& call) {
    // A mail program may have wrapped it.
    static const QRegularExpression command(
        R"((?s)Command line(?: used)?"?\s*:(.{0,2000}?)(?:Machine|\n\n|\n[\w" ]+:|$))");
    static const QRegularExpression direct(
        R"(odirect|O_DIRECT(?!=0)|\s-[CEFRWegkmqrvwxz]*B|\s-a[\s=]*(?i:DFS|DAOS|S3|RADOS))");
    static const QRegularExpression flushed(R"(\s-[CEFRWgkmqrvwxz]*[eY]|fsync(?:PerWrite)?=1)");
    const QString options = captured(command, call);
    if (options.contains(direct)) {
        return;
    }
    if (!test.means.empty()) {
        test.settings.merge(test.means.front());
    }
    const auto perClient = [&](const IoFigures& transfers) {
        return transfers.data ? std::optional(*transfers.data / run.clients.value_or(1)) : std::nullopt;
    };
    if (!options.contains(flushed) && !numberOf(test.settings, {"fsync"})) {
        run.write.cacheable = perClient(run.write);
    }
    // Without reordering each node reads back what it has written; with one node, it does so anyway.
    const bool reordered = test.settings["ordering inter file"].contains("task offset") ||
                           numberOf(test.settings, {"reord"}) || numberOf(test.settings, {"reorderTasks"}) ||
                           numberOf(test.settings, {"reorderTasksRandom"});
    const bool ownData = !reordered || run.clients == 1;
    const bool readAgain = (!run.write.rate && numberOf(test.settings, {"repetitions", "reps"}) > 1) ||
                           (run.read.rate && run.read.time && *run.read.rate * *run.read.time / 1.5 > run.read.data);
    if (ownData || readAgain) {
        run.read.cacheable = perClient(run.read);
    }
    constexpr double suspicious = 3;
    if (ownData && run.write.rate && run.read.rate > *run.write.rate * suspicious) {
        run.read.doubts << phrase("each node read back its own writes, %1 times as fast, probably from its cache",
                                  (*run.read.rate / *run.write.rate).value());
    }
}

BenchmarkRun runOf(IorTest test, const QString& call) {
    BenchmarkRun run{.name = test.settings["test filename"].section(u'/', -1),
                     .read = transfersOf(test, "read"),
                     .write = transfersOf(test, "write"),
                     .clients = clientsOf(test),
                     .date = dateIn(call),
                     .doubts = failuresIn(call)};
    const auto planned = numberOf(test.settings, {"repetitions"});
    const auto directions = (run.read.rate ? 1 : 0) + (run.write.rate ? 1 : 0);
    if (run.doubts.isEmpty() && test.means.empty() && planned &&
        static_cast<double>(test.iterations.size()) < *planned * directions) {
        run.doubts << phrase("it ended before its %1 iterations were done", *planned);
    }
    if ((run.read.rate && !run.read.time) || (run.write.rate && !run.write.time)) {
        run.doubts << phrase("its table does not show how long it lasted; its lines may be wrapped");
    }
    markCacheable(run, std::move(test), call);
    return run;
}

} // namespace

Runs readIor(const QString& text) {
    static const QRegularExpression call = linePattern(R"re(^.{0,40}IOR-\d\S*: MPI Coordinated|\{\s*"Version"\s*:)re");
    static const QRegularExpression sign(R"re(MPI Coordinated Test|bw\(MiB/s\)|Max ?\(MiB\)|"bwMiB"|"bwMeanMIB")re");
    static const QRegularExpression excerpt = linePattern("^Command line");
    Runs runs;
    for (const QString& section :
         text.contains(sign) ? sectionsOf(text, text.contains(call) ? call : excerpt) : QStringList()) {
        const bool json = section.contains("\"bwMiB\"") || section.contains("\"bwMeanMIB\"");
        for (IorTest& test : json ? testsInJson(section) : testsInText(section)) {
            runs.push_back(runOf(std::move(test), section));
        }
    }
    return runs;
}

} // namespace millrace::readers
