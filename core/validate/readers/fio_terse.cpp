#include "core/base/phrase.h"
#include "core/validate/readers/readers.h"

#include <cmath>

namespace millrace::readers {
namespace {

constexpr ByteRate kiBps = unit::kiB / unit::second;

/// Places among the fields of one direction.
struct TerseField {
    static constexpr int rate = 1;
    static constexpr int iops = 2;
    static constexpr int time = 3;
    static constexpr int percentiles = 12;
    static constexpr int percentileCount = 20;
    static constexpr int shareOfGroup = 38;
    static constexpr int meanRate = 39;
};

struct TerseLine {
    FioJob job;
    ByteRate rate;      ///< Of its reads, or else of its writes.
    ByteRate groupRate; ///< The same for its whole group; zero if unknown.
};

IoFigures terseTransfers(const QStringList& fields) {
    IoFigures transfers{.rate = scaled(positive(fields[TerseField::rate]), kiBps),
                        .iops = scaled(positive(fields[TerseField::iops]), OpRate(1)),
                        .time = scaled(positive(fields[TerseField::time]), unit::millisecond)};
    for (const QString& field : fields.mid(TerseField::percentiles, TerseField::percentileCount)) {
        if (positive(field.section(u'%', 0, 0)) == 99) {
            transfers.p99 = scaled(positive(field.section(u'=', 1)), unit::microsecond);
        }
    }
    return transfers.rate ? transfers : IoFigures{};
}

TerseLine terseLine(const QString& text) {
    static const QRegularExpression cpu(R"(%;[\d.]+%;(\d+);\d+;\d+;100\.0%;)");
    const QStringList fields = text.split(u';');
    // Version 2 does not name the program, and version 5 has six more fields for each direction.
    const qsizetype name = fields.front() == "2" ? 1 : 2;
    const qsizetype width = fields.front() == "5" ? 47 : 41;
    const QStringList reads = fields.mid(name + 3, width);
    const QStringList writes = fields.mid(name + 3 + width, width);
    TerseLine line{{fields.value(name), fields.value(name + 1).toInt()}};
    if (writes.size() < width || !reads[TerseField::percentiles].contains("%=") ||
        !writes[TerseField::percentiles].contains("%=")) {
        line.job.doubts << phrase("its terse line is cut short or wrapped");
        return line;
    }
    line.job.read = terseTransfers(reads);
    line.job.write = terseTransfers(writes);
    if (const QString& error = fields[name + 2]; error != "0") {
        line.job.doubts << phrase("it failed with error %1", error.left(10));
    }
    if (const QString switches = captured(cpu, text); !switches.isEmpty()) {
        doubtIfItNeverWaited(line.job, switches.toDouble());
    }
    const QStringList& own = line.job.read.rate ? reads : writes;
    line.rate = line.job.read.rate.value_or(line.job.write.rate.value_or(ByteRate()));
    const auto percent = positive(own[TerseField::shareOfGroup].section(u'%', 0, 0));
    if (const auto mean = positive(own[TerseField::meanRate]); mean && percent && *percent < 100) {
        line.groupRate = kiBps * (*mean * 100 / *percent);
    }
    return line;
}

/// The lines of one call and those of the next look alike. Only their share of the group's rate tells them apart.
bool ranTogether(const std::vector<TerseLine>& group, const TerseLine& next) {
    ByteRate sum;
    for (const TerseLine& line : group) {
        sum += line.rate;
    }
    const TerseLine& first = group.front();
    return first.job.group == next.job.group && sum + next.rate / 2 < first.groupRate &&
           std::abs((next.groupRate / first.groupRate).value() - 1) < 0.01;
}

} // namespace

Runs readFioTerse(const QString& text) {
    static const QRegularExpression record = linePattern(R"(^(?:[345];fio-[^;\n]*|2);[^;\n]*;\d+;\d+;\d+;\d+;\d+;.*$)");
    std::vector<std::vector<TerseLine>> groups;
    for (const QRegularExpressionMatch& match : record.globalMatch(text)) {
        const TerseLine line = terseLine(match.captured());
        if (line.job.name == "All clients") {
            // It follows the servers' lines, and is their sum.
            for (ByteRate left = line.rate * 1.05; !groups.empty(); groups.pop_back()) {
                for (const TerseLine& server : groups.back()) {
                    left -= server.rate;
                }
                if (left < ByteRate() || groups.back().front().job.name == line.job.name) {
                    break;
                }
            }
        }
        (groups.empty() || !ranTogether(groups.back(), line) ? groups.emplace_back() : groups.back()).push_back(line);
    }
    const QStringList troubles = fioTroubles(text);
    Runs runs;
    for (const std::vector<TerseLine>& group : groups) {
        const auto jobs = mapped<std::vector<FioJob>>(group, &TerseLine::job);
        std::ranges::move(runsOf(jobs, {}, troubles), std::back_inserter(runs));
    }
    return runs;
}

} // namespace millrace::readers
