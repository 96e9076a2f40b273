#include "core/base/phrase.h"
#include "core/validate/readers/readers.h"

#include <QTime>

#include <cmath>
#include <span>

namespace millrace::readers {
namespace {

/// "85.1k", "11.0MiB", "12.6MB". Before version 3, a kilobyte was 1,024 bytes however it was spelt.
std::optional<double> amountOf(const QString& text, bool binary = false) {
    static const QRegularExpression pattern(R"(^\s*([\d.]+)\s*([kKMGTP]?)(i?)(bit|b)?)");
    const QRegularExpressionMatch match = pattern.match(text);
    const auto power = static_cast<double>(
        match.capturedLength(2) > 0 ? QString("KMGTP").indexOf(match.captured(2).toUpper()) + 1 : 0);
    return scaled(positive(match.capturedView(1)),
                  std::pow(binary || match.capturedLength(3) > 0 ? 1024 : 1000, power) /
                      (match.hasCaptured(4) ? 8 : 1));
}

/// Some versions lose the carry when they round, and print 11.99 as 11.0. Of three tellings, two are right.
std::optional<double> likeliest(std::optional<double> finest, std::optional<double> one, std::optional<double> other) {
    const auto agrees = [&](std::optional<double> figure) {
        return finest && figure && std::abs(*finest / *figure - 1) < 0.006;
    };
    return agrees(one) || agrees(other) ? finest : std::max(one, other);
}

std::optional<Seconds> p99In(const QString& text) {
    static const QRegularExpression pattern(
        R"(\bc?lat percentiles \((nsec|usec|msec)\):(?:\s*\|.*)*?\s*\|.*?\b99\.0+th=\[\s*(\d+)\])");
    const QRegularExpressionMatch match = pattern.match(text);
    const QString scale = match.captured(1);
    return scaled(positive(match.capturedView(2)), scale == "msec"   ? unit::millisecond
                                                   : scale == "usec" ? unit::microsecond
                                                                     : unit::microsecond / 1000);
}

IoFigures transfersIn(const QString& text, std::optional<double> issued) {
    static const QRegularExpression modern(R"(: IOPS=([^,]+), BW=(\S+) \(([^)]+)\)\(([^/]+)/(\d+)msec\))");
    static const QRegularExpression old(R"(: io=[^,]+, bw=([^,]+), iops=([^,]+), runt=\s*(\d+)msec)");
    IoFigures transfers{.p99 = p99In(text)};
    std::optional<double> iops;
    if (const auto match = modern.match(text); match.hasMatch()) {
        transfers.time = scaled(positive(match.capturedView(5)), unit::millisecond);
        const auto finest =
            transfers.time ? scaled(amountOf(match.captured(4)), 1 / transfers.time->value()) : std::nullopt;
        transfers.rate =
            scaled(likeliest(finest, amountOf(match.captured(2)), amountOf(match.captured(3))), ByteRate(1));
        iops = amountOf(match.captured(1));
    } else if (const auto older = old.match(text); older.hasMatch()) {
        transfers.time = scaled(positive(older.capturedView(3)), unit::millisecond);
        transfers.rate = scaled(amountOf(older.captured(1), true), ByteRate(1));
        iops = amountOf(older.captured(2));
    }
    const auto counted = transfers.time ? scaled(issued, 1 / transfers.time->value()) : std::nullopt;
    transfers.iops = scaled(counted && iops && std::abs(*counted / *iops - 1) < 0.1 ? counted : iops, OpRate(1));
    return transfers.rate ? transfers : IoFigures{};
}

const QRegularExpression& jobHeading() {
    static const QRegularExpression pattern =
        linePattern(R"(^(?:<([^>\n]+)> )?(.{1,300}?): \(groupid=(\d+), jobs=\d+\): err=\s*(\d+)(.*)$)");
    return pattern;
}

FioJob jobIn(const QString& text) {
    static const QRegularExpression direction = linePattern(R"(^(?:read|write|trim|mixed) ?: (?:IOPS|io)=|^fsync/)");
    static const QRegularExpression issued(R"(issued.{0,8}: total=(?:r=)?(\d+)[,/](?:w=)?(\d+))");
    const QRegularExpressionMatch heading = jobHeading().match(text);
    FioJob job{heading.captured(2).trimmed(), heading.capturedView(3).toInt(), heading.captured(1)};
    if (heading.capturedView(4).toInt() != 0) {
        job.doubts << phrase("it failed with error %1", heading.captured(4));
    }
    const QRegularExpressionMatch totals = issued.match(text);
    for (const QString& part : sectionsOf(text, direction)) {
        if (const QStringView label = QStringView(part).trimmed(); label.startsWith(u"read")) {
            job.read = transfersIn(part, positive(totals.capturedView(1)));
        } else if (label.startsWith(u"write")) {
            job.write = transfersIn(part, positive(totals.capturedView(2)));
        } else if (label.startsWith(u"mixed") && !text.contains("\nread")) {
            job.doubts << unifiedDoubt();
        }
    }
    return job;
}

/// `notes` come before the report: the command, if it was pasted too, and what fio said as it began.
void doubtCaches(FioJob& job, const QString& report, const QString& notes) {
    static const QRegularExpression command = linePattern(R"(\bfio( +--?(?:.*\\\n|.*\n(?=--))*+.*)$)");
    static const QRegularExpression pattern(R"(-(?:rw|readwrite)[= ])");
    static const QRegularExpression direct(R"(-direct\b(?![= ]0)|-buffered[= ]0)");
    static const QRegularExpression flushed(R"(-(?:end_fsync|fsync|fdatasync|sync)\b(?![= ]0))");
    static const QRegularExpression engine(R"(ioengine=(\w+))");
    static const QRegularExpression switches(R"(ctx=(\d+).*\nIO depths *: 1=100)");
    const QString options = captured(command, notes);
    if (options.contains(direct) || hasNoPageCache(captured(engine, notes))) {
        return;
    }
    if (options.contains(pattern)) {
        doubtBuffered(job, options.contains(flushed));
    } else if (const QString count = captured(switches, report); !count.isEmpty()) {
        doubtIfItNeverWaited(job, count.toDouble());
    }
}

/// fio names each file that it has to make.
std::optional<Bytes> laidOutIn(const QString& notes) {
    static const QRegularExpression file(R"(Laying out IO file.{0,30}/ (?:total )?(\d+)Mi?B\))");
    std::optional<Bytes> sum;
    for (const QRegularExpressionMatch& match : file.globalMatch(notes)) {
        if (const auto size = scaled(positive(match.capturedView(1)), unit::miB)) {
            sum = sum.value_or(Bytes()) + *size;
        }
    }
    return sum;
}

/// As a time of day.
std::optional<Seconds> startOf(const QString& heading, const FioJob& job) {
    static const QRegularExpression clock(R"( (\d\d:\d\d:\d\d) )");
    const QTime reported = QTime::fromString(captured(clock, heading), Qt::ISODate);
    const auto ran = std::max(job.read.time, job.write.time);
    return reported.isValid() && ran ? std::optional(unit::millisecond * reported.msecsSinceStartOfDay() - *ran)
                                     : std::nullopt;
}

} // namespace

Runs readFioText(const QString& text) {
    static const QRegularExpression host = linePattern(R"(^hostname=([^,]+),)");
    QStringList hosts;
    for (const QRegularExpressionMatch& match : host.globalMatch(text)) {
        hosts << match.captured(1);
    }
    hosts.removeDuplicates();
    const bool asClient = !hosts.isEmpty() || text.contains("All clients: (groupid");
    IntervalReports reports;
    std::vector<FioJob> jobs;
    std::optional<Seconds> begun;
    QString notes = text.left(jobHeading().match(text).capturedStart());
    const QStringList sections = text.contains(jobHeading()) ? sectionsOf(text, jobHeading()) : QStringList();
    for (const QString& section : sections) {
        const QString heading = section.section(u'\n', 0, 0);
        FioJob& job = jobs.emplace_back(jobIn(section));
        doubtCaches(job, section, notes);
        begun = jobs.size() == 1 ? startOf(heading, job) : begun;
        // The status of the groups ends one call of fio. A client prints one for each server, and ends with their
        // total.
        const qsizetype status = section.indexOf("Run status group");
        if (&section == &sections.back() || (asClient ? job.name == "All clients" : status >= 0)) {
            Runs runs = runsOf(jobs, dateIn(heading), fioTroubles(notes));
            for (BenchmarkRun& run : asClient ? std::span(runs) : std::span<BenchmarkRun>()) {
                run.clients = wholeNumber(static_cast<double>(hosts.size()));
            }
            if (runs.size() == 1) {
                runs.front().read.data = runs.front().write.data = laidOutIn(notes);
            }
            reports.add(std::move(runs), begun);
            jobs.clear();
            notes = section.mid(std::max<qsizetype>(status, 0));
        }
    }
    return reports.runs;
}

} // namespace millrace::readers
