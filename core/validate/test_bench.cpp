#include "core/validate/test_bench.h"

#include "core/present/wording.h"
#include "core/validate/commands.h"

#include <cmath>

namespace millrace::report {
namespace {

constexpr int streamsPerClient = 16;
/// Direct I/O waits for each request, so only large ones keep every server busy.
constexpr Bytes iorRequest = unit::miB * 16;

// Shares of the safe capacity. With the small files' fifth, all that the tests leave behind fits at once.
constexpr double largeShare = 0.4;
constexpr double burstShare = 0.25;
constexpr double fioShare = 0.05;

/// IOR 4.0's "incompressible" data repeats eight bytes. The seed lets a later run check what an earlier one wrote.
constexpr const char* pattern = "-l random -G 1";

/// fio and IOR both read "m" as MiB.
QString sizeOption(Bytes size) {
    return QString::number(std::llround((size / unit::miB).value())) + 'm';
}

/// TARGET, TARGET2 and so on for what workloads read; CHECKPOINTS likewise for what only takes checkpoints.
QStringList mountsOf(const Result& result, const PlatformResult& platform) {
    QStringList sources;
    QStringList tiers;
    for (const WorkloadResult& job : result.workloads) {
        if (isTestable(result, job)) {
            sources << job.platform;
            tiers << job.checkpointPlatform;
        }
    }
    tiers.removeIf([&](const QString& id) { return id.isEmpty() || sources.contains(id); });
    const bool source = sources.contains(platform.id);
    QStringList& list = source ? sources : tiers;
    list.removeDuplicates();
    const qsizetype index = list.indexOf(platform.id);
    const QString variable = (source ? "TARGET" : "CHECKPOINTS") + (index > 0 ? QString::number(index + 1) : QString());
    return mapped<QStringList>(platform.access.mounts, [&](const QString& ending) { return variable + ending; });
}

} // namespace

bool isTestable(const Result& result, const WorkloadResult& job) {
    const PlatformResult* source = findById(result.platforms, job.platform);
    return source && source->clients > 0 && job.clients > 0;
}

TestBench::TestBench(const Focus& focus, const PlatformResult& platform)
    : focus_(focus), platform_(platform),
      place_{platform.id, mountsOf(focus.result, platform), platform.presents == Presents::FileSystem,
             std::max(focus.workload->clients, 1), needs(Need::Slurm)} {
    const std::vector<WorkloadResult>& jobs = focus.result.workloads;
    const auto isTenant = [&](const WorkloadResult& each) {
        return isTestable(focus.result, each) && uses(each, platform.id);
    };
    tenants_ = std::max(static_cast<int>(std::ranges::count_if(jobs, isTenant)), 1);
    if (jobs.size() > 1) {
        suffix_ = QString("-%1").arg(std::ranges::find(jobs, job().id, &WorkloadResult::id) - jobs.begin() + 1);
    }
}

bool TestBench::reads() const {
    return job().files.value || job().bytesRead.value || focus_.check(CheckKind::Read);
}

bool TestBench::writes() const {
    return job().checkpointSize.value || writing().required;
}

Expectation TestBench::reading() const {
    return expectationOf(focus_, platform_, platform_.read, job().readPath,
                         focus_.asked(CheckKind::Read, focus_.readsFromStorage()));
}

Expectation TestBench::writing() const {
    return expectationOf(focus_, platform_, platform_.write, job().writePath,
                         focus_.asked(CheckKind::Write, focus_.required<ByteRate>(CheckKind::Write)));
}

std::optional<ByteRate> TestBench::readsAlone() const {
    const std::optional<ByteRate> all = reading().figure.value;
    if (!all) {
        return all;
    }
    // The job's path also bears other loads, which the test does not have.
    return std::clamp(slowestClientOf(focus_, job().readPath).value_or(*all), *all / clients(), *all);
}

int TestBench::processes(std::optional<ByteRate> rate, int clients, int least) const {
    return std::max(least, rate ? processesFor(platform_, *rate / clients) : 1);
}

Bytes TestBench::fitting(Bytes wanted, double share) const {
    const std::optional<Bytes>& safe = platform_.capacity.safe.value;
    return safe ? std::min(wanted, *safe * share / tenants_) : wanted;
}

int TestBench::evenly(int wanted) const {
    const auto shares = static_cast<int>(place_.mounts.size());
    return (std::max(wanted, 1) + shares - 1) / shares * shares;
}

FileSet TestBench::split(const QString& name, Bytes total, int clients, int perClient) const {
    const int processes = evenly(perClient);
    const Bytes each = total / clients / processes;
    const Bytes piece = each < iorRequest ? unit::miB : iorRequest;
    return {own(name), processes, clients, piece * std::max(std::floor((each / piece).value()), 1.0)};
}

FileSet TestBench::largeFiles() const {
    const Bytes twoMinutes = platform_.read.expected.value.value_or(unit::gBps) * unit::minute * 2;
    return split("dataset/large", fitting(std::max(job().clientMemory * 2, twoMinutes), largeShare), clients(),
                 processes(reading().figure.value, clients(), streamsPerClient));
}

FileSet TestBench::singleClientFiles() const {
    // On volumes every client lays out a set of its own.
    const double share = shared() ? fioShare : fioShare / clients();
    return split("dataset/single", fitting(largeFiles().total() / clients(), share), 1,
                 processes(readsAlone(), 1, streamsPerClient));
}

FileSet TestBench::randomFiles() const {
    const std::optional<ByteRate> fastest = std::max(platform_.read.expected.value, platform_.write.expected.value);
    FileSet files = split("dataset/random", fitting(largeFiles().total(), fioShare), clients(),
                          processes(fastest, clients(), streamsPerClient));
    files.each = std::max(files.each, unit::miB * 4); // The largest request of a profile.
    return files;
}

FileSet TestBench::burstFiles() const {
    Bytes total = platform_.write.expected.value.value_or(unit::gBps) * unit::minute;
    if (const std::optional<Bytes>& size = job().checkpointSize.value; size > Bytes()) {
        ByteRate fastest;
        for (const Throughput* path : {&platform_.read, &platform_.write}) {
            fastest = path->expected.value ? std::max(fastest, path->expected.highest()) : fastest;
        }
        total = *size * std::max(std::ceil((fastest * shortestRun / *size).value()), 1.0);
    }
    // The restore reads these files, with as many processes as the job has on a client.
    const int ranks = job().gpus > 0 ? (job().gpus + clients() - 1) / clients() : streamsPerClient;
    return split("checkpoints/burst", fitting(total, burstShare), clients(),
                 processes(writing().figure.value, clients(), ranks));
}

ToolRun TestBench::run(Tool tool, const QString& id, const FileSet& files) const {
    ToolRun run{
        .tool = tool, .id = id, .name = own(id), .place = place_, .file = files.name, .perClient = files.perClient};
    run.place.clients = files.clients;
    return run;
}

QString TestBench::api(const QString& posix) const {
    const QString& own = platform_.access.api;
    return own.isEmpty() ? posix : QString(own).replace("$TARGET", '$' + variable());
}

ToolRun TestBench::ior(const QString& id, const FileSet& files, const QString& options) const {
    ToolRun ior = run(Tool::Ior, id, files);
    const QString posix = "-a POSIX --posix.odirect";
    ior.options = shellWords({api(posix), options, "-F -k -t",
                              sizeOption(files.smallRequests || files.each < iorRequest ? unit::miB : iorRequest), "-b",
                              sizeOption(files.each)});
    ior.quickOptions = shellWords({posix, options, "-F -k -t 1m -b 4m"});
    return ior;
}

ToolRun TestBench::timed(ToolRun run, const FileSet& files, const Figure<ByteRate>& expected) {
    if (expected.value && files.total() < expected.highest() * shortestRun * 0.9) {
        run.options += QString(" -O minTimeDuration=%1").arg(shortestRun.value());
    }
    return run;
}

ToolRun TestBench::iorWrite(const QString& id, const FileSet& files) const {
    ToolRun write = ior(id, files, shellWords({"-w -e", pattern}));
    write.writes = files.total();
    return write;
}

ToolRun TestBench::iorRead(const QString& id, const FileSet& files, const QString& options) const {
    return ior(id, files, shellWords({"-r", shared() && files.clients > 1 ? "-C" : "", options}));
}

ToolRun TestBench::iorVerify(const QString& id, const FileSet& files) const {
    return iorRead(id, files, shellWords({"-R", pattern}));
}

ToolRun TestBench::fio(const QString& id, const FileSet& files, const QString& options) const {
    ToolRun fio = run(Tool::Fio, id, files);
    const QString common = options + " direct=1 ioengine=libaio create_serialize=0 group_reporting time_based";
    fio.options = QString("%1 numjobs=%2 size=%3 runtime=120")
                      .arg(common, QString::number(files.perClient), sizeOption(files.each));
    fio.quickOptions = QString("%1 numjobs=%2 size=4m runtime=1").arg(common).arg(evenly(1));
    fio.writes = files.total();
    fio.preload = platform_.access.preload;
    return fio;
}

ValidationStep TestBench::test(ValidationStep step, std::vector<ToolRun> runs) const {
    step.command = commandOf(runs);
    step.script = Script::Test;
    step.runs = std::move(runs);
    return step;
}

ToolRun lasting(ToolRun run, Seconds time) {
    // A write that stopped at the deadline would leave short files behind.
    const QString options = run.writes > Bytes() ? " -O minTimeDuration=%1" : " -D %1 -O minTimeDuration=%1";
    run.options += options.arg(std::llround(std::ceil(time.value())));
    run.quickOptions += options.arg(1);
    run.alongside = true;
    return run;
}

Message rateMark(ByteRate rate) {
    return phrase("%1 (%2 MiB/s)", rate, std::llround(std::ceil((rate * unit::second / unit::miB).value())));
}

QString shouldFailIf(bool missed) {
    return missed ? phrase("That is more than the design gives, so this test should fail as drawn.") : QString();
}

QString noPassMark() {
    return phrase("None: nothing is required of this, so the result is for the record.");
}

Message bandwidthMark(const Expectation& expectation) {
    const auto& [expected, required] = expectation;
    const Message mark = required ? phrase("At least %1, as required.", rateMark(*required)) : noPassMark();
    if (!expected.value) {
        return joined({mark, phrase("Without a rating there is no prediction.")});
    }
    return joined({mark, phrase(expected.value < required ? "Expected: only %1, so this test should fail as drawn."
                                                          : "Expected: %1.",
                                qualified(expected))});
}

} // namespace millrace::report
