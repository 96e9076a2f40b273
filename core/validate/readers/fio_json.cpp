#include "core/base/phrase.h"
#include "core/present/render.h"
#include "core/validate/readers/readers.h"

#include <nlohmann/json.hpp>

#include <cmath>

namespace millrace::readers {
namespace {

// Unlike a design, fio's output repeats keys.
using Json = nlohmann::json;

const Json& memberOf(const Json& object, const char* key) {
    static const Json none;
    const auto found = object.find(key);
    return found == object.end() ? none : *found;
}

QString textOf(const Json& value) {
    return value.is_string()   ? QString::fromStdString(value.get<std::string>())
           : value.is_number() ? QString::fromStdString(value.dump())
                               : QString();
}

std::optional<double> numberOf(const Json& object, const char* key) {
    return positive(textOf(memberOf(object, key)));
}

/// Before version 3 the latencies were in microseconds. `lat_percentiles` moves them from `clat` to `lat`.
std::optional<Seconds> p99Of(const Json& direction) {
    const Seconds nanosecond = unit::microsecond / 1000;
    for (const auto& [key, scale] : {std::pair("clat_ns", nanosecond), std::pair("lat_ns", nanosecond),
                                     std::pair("clat", unit::microsecond), std::pair("lat", unit::microsecond)}) {
        const Json& percentiles = memberOf(memberOf(direction, key), "percentile");
        for (const auto& entry : percentiles.items()) {
            if (const auto value = positive(textOf(entry.value()));
                value && positive(QString::fromStdString(entry.key())) == 99) {
                return scale * *value;
            }
        }
    }
    return std::nullopt;
}

IoFigures transfersOf(const Json& direction) {
    const auto exact = scaled(numberOf(direction, "bw_bytes"), ByteRate(1));
    IoFigures transfers{.rate = exact ? exact : scaled(numberOf(direction, "bw"), unit::kiB / unit::second)};
    if (transfers.rate) {
        transfers.iops = scaled(numberOf(direction, "iops"), OpRate(1));
        transfers.p99 = p99Of(direction);
        transfers.time = scaled(numberOf(direction, "runtime"), unit::millisecond);
    }
    return transfers;
}

/// From version 3.39, a client lists the options of each server.
Json globalsFor(const Json& job, const Json& globals) {
    if (!globals.is_array() || globals.empty()) {
        return globals;
    }
    const Json* own = firstWhere(globals, [&](const Json& server) {
        return memberOf(server, "hostname") == memberOf(job, "hostname") &&
               memberOf(server, "port") == memberOf(job, "port");
    });
    return own ? *own : globals.front();
}

/// "32m"; none for a share of a device.
std::optional<Bytes> sizeInOption(const QString& option) {
    static const QRegularExpression pattern(R"(^(\d+)([kmgtp]?)i?b?$)");
    const QRegularExpressionMatch match = pattern.match(option.toLower());
    const qsizetype power = match.capturedLength(2) > 0 ? QString("kmgtp").indexOf(match.captured(2)) + 1 : 0;
    return scaled(positive(match.capturedView(1)), Bytes(std::pow(1024, static_cast<double>(power))));
}

FioJob jobOf(const Json& json, const Json& globals) {
    FioJob job{textOf(memberOf(json, "jobname")), wholeNumber(numberOf(json, "groupid")).value_or(0),
               textOf(memberOf(json, "hostname")), transfersOf(memberOf(json, "read")),
               transfersOf(memberOf(json, "write"))};
    const Json& options = memberOf(json, "job options");
    const auto option = [&](const char* key) {
        return textOf(memberOf(options.contains(key) ? options : globals, key));
    };
    // A switch that is named without a value is on.
    const auto isOn = [&](const char* key) {
        return (options.contains(key) || globals.contains(key)) && option(key) != "0" && option(key) != "none";
    };
    if (const auto size = sizeInOption(option("size"))) {
        job.read.data = job.write.data = *size * positive(option("numjobs")).value_or(1);
    }
    if (const QString error = textOf(memberOf(json, "error")); !error.isEmpty() && error != "0") {
        job.doubts << phrase("it failed with error %1", error);
    }
    if (json.contains("mixed") && !job.read.rate && !job.write.rate) {
        job.doubts << unifiedDoubt();
    }
    const auto planned = scaled(positive(option("runtime").remove(u's')), unit::second);
    const auto ran = std::max(job.read.time, job.write.time);
    if (job.doubts.isEmpty() && isOn("time_based") && planned && ran && *ran < *planned * 0.9) {
        job.doubts << render(phrase("it was cut short at %1 of %2", *ran, *planned), {});
    }
    // Old versions do not list the options.
    if ((options.is_object() || globals.is_object()) && !isOn("direct") && option("buffered") != "0" &&
        !hasNoPageCache(option("ioengine"))) {
        doubtBuffered(job, isOn("end_fsync") || isOn("fsync") || isOn("fdatasync") || isOn("sync"));
    }
    return job;
}

/// The end of the object that opens at `start`; none if the text ends first.
std::optional<qsizetype> endOfObject(const QString& text, qsizetype start) {
    constexpr int deepest = 64;
    int depth = 0;
    bool quoted = false;
    for (qsizetype at = start; at < text.size() && depth <= deepest; ++at) {
        const QChar letter = text[at];
        if (quoted) {
            at += letter == u'\\' ? 1 : 0;
            quoted = letter != u'"';
        } else if (letter == u'"') {
            quoted = true;
        } else if (letter == u'{' || letter == u'[') {
            ++depth;
        } else if ((letter == u'}' || letter == u']') && --depth == 0) {
            return at + 1;
        }
    }
    return std::nullopt;
}

} // namespace

Runs readFioJson(const QString& text) {
    static const QRegularExpression start(
        R"re(\{\s*"(?:fio version|jobs|client_stats|global options|disk_util)"\s*:)re");
    static const QRegularExpression notANumber(R"((?<=: )-?(?:nan|inf)\b)");
    IntervalReports reports;
    qsizetype from = 0;
    for (auto match = start.match(text); match.hasMatch(); match = start.match(text, from)) {
        const QString before = text.mid(from, match.capturedStart() - from);
        const auto end = endOfObject(text, match.capturedStart());
        from = end.value_or(text.size());
        QString object = text.mid(match.capturedStart(), from - match.capturedStart());
        const Json json = end ? Json::parse(object.replace(notANumber, "null").toStdString(), nullptr, false) : Json();
        if (!json.is_object()) {
            reports.runs.push_back(
                {.doubts = {end ? phrase("its JSON is damaged") : phrase("its JSON ends too soon")}});
            continue;
        }
        const Json& list = memberOf(json, json.contains("client_stats") ? "client_stats" : "jobs");
        std::vector<FioJob> jobs;
        for (size_t index = 0; list.is_array() && index < list.size(); ++index) {
            jobs.push_back(jobOf(list[index], globalsFor(list[index], memberOf(json, "global options"))));
        }
        if (jobs.empty()) {
            continue;
        }
        const auto stamp = numberOf(json, "timestamp");
        const auto elapsed = numberOf(list[0], "elapsed");
        reports.add(runsOf(jobs, dateIn(textOf(memberOf(json, "time"))), fioTroubles(before)),
                    stamp && elapsed ? std::optional(Seconds(*stamp - *elapsed)) : std::nullopt);
    }
    return reports.runs;
}

} // namespace millrace::readers
