#include "core/base/phrase.h"
#include "core/validate/readers/readers.h"

#include <cmath>
#include <map>

namespace millrace::readers {
namespace {

/// As fio does it: all that was moved, over the longest run. The sum of the rates would count a job that ended early
/// as if it had gone on.
IoFigures together(const std::vector<const FioJob*>& jobs, IoFigures FioJob::* direction) {
    IoFigures all;
    for (const FioJob* job : jobs) {
        all.time = (job->*direction).rate ? std::max(all.time, (job->*direction).time) : all.time;
    }
    for (const FioJob* job : jobs) {
        const IoFigures& own = job->*direction;
        if (!own.rate) {
            continue;
        }
        const Share share = own.time ? *own.time / *all.time : unit::whole;
        all.rate = all.rate.value_or(ByteRate()) + *own.rate * share;
        all.iops = own.iops ? all.iops.value_or(OpRate()) + *own.iops * share : all.iops;
        all.p99 = std::max(all.p99, own.p99);
        all.size = std::max(all.size, own.size);
        all.data = own.data ? all.data.value_or(Bytes()) + *own.data : all.data;
        all.doubts << own.doubts;
    }
    if (std::ranges::any_of(jobs,
                            [&](const FioJob* job) { return (job->*direction).rate && !(job->*direction).data; })) {
        all.data.reset();
    }
    all.doubts.removeDuplicates();
    return all;
}

} // namespace

Runs runsOf(const std::vector<FioJob>& jobs, const QString& date, const QStringList& doubts) {
    const auto isTotal = [](const FioJob& job) { return job.name == "All clients"; };
    const bool onlyTotals = std::ranges::all_of(jobs, isTotal);
    std::map<int, std::vector<const FioJob*>> groups;
    for (const FioJob& job : jobs) {
        if (onlyTotals || !isTotal(job)) {
            groups[job.group].push_back(&job);
        }
    }
    // An excerpt can hold the total and only some of the servers.
    const auto total = std::ranges::find_if(jobs, isTotal);
    const auto outweighs = [&](IoFigures FioJob::* direction) {
        return ((*total).*direction).rate >
               together(groups.begin()->second, direction).rate.value_or(ByteRate()) * 1.05;
    };
    if (total != jobs.end() && !onlyTotals && groups.size() == 1 &&
        (outweighs(&FioJob::read) || outweighs(&FioJob::write))) {
        return runsOf({*total}, date, doubts);
    }
    Runs runs;
    for (const auto& [group, members] : groups) {
        BenchmarkRun& run = runs.emplace_back(BenchmarkRun{.name = members.front()->name,
                                                           .read = together(members, &FioJob::read),
                                                           .write = together(members, &FioJob::write),
                                                           .date = date});
        QStringList hosts;
        for (const FioJob* job : members) {
            hosts << job->host;
            run.doubts << job->doubts;
        }
        hosts.removeDuplicates();
        run.clients = onlyTotals ? std::nullopt : std::optional(static_cast<int>(hosts.size()));
        run.mixed = run.read.rate && run.write.rate;
        run.doubts = run.doubts.isEmpty() ? doubts : run.doubts;
        run.doubts.removeDuplicates();
    }
    return runs;
}

void IntervalReports::add(Runs reported, std::optional<Seconds> begun) {
    const auto lengthOf = [](const BenchmarkRun& run) { return std::max(run.read.time, run.write.time); };
    const bool sameStart = begun && begun_ && std::abs((*begun - *begun_).value()) <= 1.5;
    if (sameStart && !reported.empty() && latest_ < runs.size() && runs[latest_].name == reported.front().name &&
        (lengthOf(runs[latest_]) < lengthOf(reported.front()) || runs.size() - latest_ > 1 || reported.size() > 1)) {
        runs.resize(latest_);
    }
    begun_ = begun;
    latest_ = runs.size();
    std::ranges::move(reported, std::back_inserter(runs));
}

QString unifiedDoubt() {
    return phrase("it adds reads and writes together; run it without unified_rw_reporting");
}

void doubtIfItNeverWaited(FioJob& job, double contextSwitches) {
    Count requests;
    for (const IoFigures* transfers : {&job.read, &job.write}) {
        requests += transfers->iops.value_or(OpRate()) * transfers->time.value_or(Seconds());
    }
    if (contextSwitches < requests.value() / 10) {
        job.read.doubts = job.write.doubts = {
            phrase("it hardly ever waited for the storage, so the client's cache probably served it")};
    }
}

bool hasNoPageCache(const QString& engine) {
    static const QRegularExpression ownClient("^(rbd|rados|dfs|daos|http|nfs|gfapi|spdk|libblkio|xnvme|libcufile)");
    return engine.contains(ownClient);
}

void doubtBuffered(FioJob& job, bool flushed) {
    job.read.doubts << phrase("its reads were not direct, and may have come from the client's cache");
    if (!flushed) {
        job.write.doubts << phrase(
            "its writes were neither direct nor flushed, and may have stayed in the client's cache");
    }
}

QStringList fioTroubles(const QString& text) {
    constexpr int longest = 120;
    static const QRegularExpression error = linePattern(R"(^.{0,40}fio: (.{0,200}(?:\berr=|\berror\b|\bfailed\b).*)$)");
    if (text.contains("terminating on signal")) {
        return {phrase("it was interrupted")};
    }
    const QString line = captured(error, text);
    return line.isEmpty() ? QStringList() : QStringList(phrase("it failed (%1)", line.left(longest)));
}

} // namespace millrace::readers
