#include "core/model/losses.h"
#include "core/present/wording.h"
#include "core/validate/commands.h"
#include "core/validate/steps.h"

#include <cmath>

namespace millrace::report {
namespace {

constexpr int crowdJobs = 4;

std::optional<ByteRate> readGoal(const TestBench& data) {
    return data.reading().required;
}

Message rateAcceptance(const char* pattern, const Expectation& expected) {
    return expected.required ? phrase(pattern, *expected.required) : Message();
}

bool missesReadGoal(const TestBench& data) {
    const std::optional<ByteRate> expected = data.reading().figure.value;
    return expected && readGoal(data) > expected;
}

/// The low end of what a client gets with the platform to itself: its own software, bus and cables set that.
std::optional<ByteRate> floorAlone(const TestBench& data) {
    const Figure<ByteRate> all = data.reading().figure;
    const std::optional<ByteRate> alone = data.readsAlone();
    // A service's band is narrow, but what one client makes of it is no surer than elsewhere.
    const Share mostTrusted(shippedLosses()["band_low"].value);
    return alone && data.shared() && data.place().mounts.size() <= 1 && alone < all.value
               ? std::optional(*alone * std::min(all.lowest() / *all.value, mostTrusted))
               : std::nullopt;
}

ValidationStep oneClient(const TestBench& data) {
    const std::optional<ByteRate> goal = readGoal(data);
    const std::optional<ByteRate> fair = goal ? std::optional(*goal / data.clients()) : goal;
    const std::optional<ByteRate> alone = floorAlone(data);
    return data.test(
        {.id = "one-client",
         .title = phrase("One client"),
         .purpose = phrase("Finds a wrong driver, mount option or slot before it hides in a total. Run it on each "
                           "client in turn."),
         .passMark = joined(
             {goal ? phrase("At least %1 on each client: its share of %2.", rateMark(*fair), *goal) : noPassMark(),
              shouldFailIf(missesReadGoal(data) && (!data.shared() || fair > data.readsAlone())),
              alone > fair
                  ? phrase("Look into a client under %1, the low end of what one gets alone.", rateMark(*alone))
                  : phrase("Look into a client that is 10 % slower than the others.")}),
         .working = data.reading().figure.working,
         .marks = data.marks(Metric::Read, 1, fair)},
        {data.fio("one-client", data.singleClientFiles(), "rw=read bs=1m iodepth=16")});
}

ValidationStep allClients(const TestBench& data) {
    const FileSet files = data.largeFiles();
    const Bytes memory = data.job().clientMemory;
    const Message caches =
        memory > Bytes() && files.total() > memory
            ? phrase("The files total %1, against %2 of client memory, and direct I/O bypasses the caches.",
                     files.total(), memory)
            : phrase("The files total %1; direct I/O keeps them out of the clients' caches.", files.total());
    const Expectation expected = data.reading();
    return data.test(
        {.id = "large-reads",
         .title = data.clients() > 1 ? phrase("Large reads from all clients") : phrase("Large reads"),
         .purpose = phrase("Proves the read bandwidth with IOR. The first run lays the files out. %1", caches),
         .passMark = bandwidthMark(expected),
         .acceptance = rateAcceptance("All clients together read large files at %1 or more.", expected),
         .working = expected.figure.working,
         .marks = data.marks(Metric::Read, data.clients(), expected.required)},
        {data.iorWrite("layout", files),
         TestBench::timed(data.iorRead("large-reads", files, "-i 3"), files, expected.figure)});
}

ValidationStep burst(const TestBench& checkpoints) {
    const FileSet files = checkpoints.burstFiles();
    const WorkloadResult& job = checkpoints.job();
    const Expectation expected = checkpoints.writing();
    const std::optional<Bytes>& size = job.checkpointSize.value;
    return checkpoints.test(
        {.id = "burst",
         .title = size ? phrase("Checkpoint burst") : phrase("Large writes"),
         .purpose = joined({phrase("%1 writers send %2 to %3 at once, and flush it to the drives.",
                                   static_cast<long long>(files.clients) * files.perClient, files.total(),
                                   checkpoints.platform().name),
                            size && files.total() > *size
                                ? phrase("One checkpoint of %1 would be over too soon to time.", *size)
                                : QString(),
                            job.gpus > 0 && files.clients * files.perClient >= 2 * job.gpus
                                ? phrase("One writer for each GPU would be too few to load the storage.")
                                : QString()}),
         .passMark = bandwidthMark(expected),
         .acceptance = rateAcceptance("All clients together write at %1 or more, through to the drives.", expected),
         .working = expected.figure.working,
         .marks = checkpoints.marks(Metric::Write, files.clients, expected.required)},
        {TestBench::timed(checkpoints.iorWrite("burst", files), files, expected.figure)});
}

void addTogether(Plan& steps, const TestBench& data, const TestBench& checkpoints) {
    const WorkloadResult& job = data.job();
    const std::optional<ByteRate> goal = readGoal(data);
    const std::optional<ByteRate> reads = floorOf(data.reading().figure);
    const std::optional<ByteRate> writes = floorOf(checkpoints.writing().figure);
    const std::optional<ByteRate> average = job.checkpointAverage.value;
    if (!goal || !average || !(reads > ByteRate() && writes > ByteRate())) {
        return;
    }
    // Both run flat out and share the drives' time, so each is sure only of the rate at which the two together fill it.
    const ByteRate even = *reads * (*writes / (*reads + *writes));
    const ByteRate held = std::min(*goal, even);
    const ByteRate written = std::min(*average, even);
    const FileSet files = checkpoints.burstFiles();
    // Long enough for the writers to get through their files, so that the loads really overlap.
    const Seconds time = unit::minute * std::clamp(std::ceil((files.total() / even / unit::minute).value()), 1.0, 30.0);
    ToolRun reading = lasting(data.iorRead("together", data.largeFiles()), time);
    ToolRun saving = lasting(checkpoints.iorWrite("together", files), time);
    reading.name += "-read";
    saving.name += "-write";
    steps.push_back(data.test(
        {.id = "together",
         .title = phrase(data.job().serving ? "Reads and writes together" : "Reads during a checkpoint"),
         .purpose = phrase("Runs both loads together for %1, to show that neither starves the other.", time),
         .passMark = joined(
             {phrase(held < *goal ? "Reads keep at least %1." : "Reads keep at least %1, as required.", rateMark(held)),
              phrase(written < *average
                         ? "Writes reach at least %1."
                         : "Writes reach at least %1, so that one checkpoint ends before the next is due.",
                     rateMark(written)),
              even < std::max(*goal, *average) ? phrase("With both flat out, neither is sure of more than %1.", even)
                                               : QString()}),
         .working = job.checkpointAverage.working,
         .marks = {{Metric::Read, data.platform().id, data.clients(), MeasuredValue(held.value())},
                   {Metric::Write, checkpoints.platform().id, data.clients(), MeasuredValue(written.value())}}},
        {reading, saving}));
}

ValidationStep objectTest(const TestBench& bench, bool reading) {
    const WorkloadResult& job = bench.job();
    const Expectation expected{
        (reading ? job.readPath : job.writePath).expected,
        reading ? bench.focus().asked(CheckKind::Read, bench.focus().readsFromStorage())
                : bench.focus().asked(CheckKind::Write, bench.focus().required<ByteRate>(CheckKind::Write))};
    const Bytes object = reading ? std::min(job.fileSize.value_or(unit::giB), unit::giB) : unit::miB * 256;
    // Objects of the job's own size are read by as many as it has; others by enough to make up for their size.
    int concurrent = (job.readers + bench.clients() - 1) / bench.clients();
    if (expected.figure.value && (!reading || object != job.fileSize)) {
        concurrent =
            std::max(concurrent, processesFor(bench.platform(), *expected.figure.value / bench.clients(), object));
    }
    const double objects = (bench.largeFiles().total() / object).value() / bench.clients();
    const bool cloud = bench.platform().managed;
    return {.id = reading ? "object-reads" : "object-writes",
            .title = reading ? phrase("Object reads from all clients") : phrase("Object writes from all clients"),
            .purpose = joined(
                {phrase("Start \"warp client\" on each client, and list them in WARP_CLIENTS. Warp takes its keys from "
                        "WARP_ACCESS_KEY and WARP_SECRET_KEY. It empties the bucket that it is given, so give it a "
                        "new one."),
                 cloud ? phrase("BUCKET_ENDING makes its name unique in the cloud.") : QString()}),
            .command = shellWords(
                {reading ? "warp get" : "warp put", R"(--warp-client="$WARP_CLIENTS" --host="$SERVER")",
                 cloud ? R"(--tls --region="$REGION" --bucket="millrace-test-${BUCKET_ENDING:?}")"
                       : "--bucket=millrace-test",
                 QString("--obj.size=%1").arg(std::llround(object.value())),
                 reading ? QString("--objects=%1").arg(std::llround(std::clamp(objects, 1.0, 1e6))) : QString(),
                 QString("--concurrent=%1 --duration=5m").arg(std::max(concurrent, 1))}),
            .passMark = bandwidthMark(expected),
            .acceptance = rateAcceptance(reading ? "All clients together read objects at %1 or more."
                                                 : "All clients together write objects at %1 or more.",
                                         expected),
            .working = expected.figure.working,
            .marks = bench.marks(reading ? Metric::Read : Metric::Write, bench.clients(), expected.required)};
}

} // namespace

void addReadTests(Plan& steps, const TestBench& data) {
    if (data.reads() && data.mounted()) {
        steps.push_back(oneClient(data));
        steps.push_back(allClients(data));
    } else if (data.reads()) {
        steps.push_back(objectTest(data, true));
    }
}

void addWriteTests(Plan& steps, const TestBench& data, const TestBench& checkpoints) {
    if (!checkpoints.writes()) {
        return;
    }
    steps.push_back(checkpoints.mounted() ? burst(checkpoints) : objectTest(checkpoints, false));
    if (checkpoints.mounted() && data.mounted() && data.reads()) {
        addTogether(steps, data, checkpoints);
    }
}

void addCrowdTest(Plan& steps, const TestBench& data) {
    const std::optional<ByteRate> goal = readGoal(data);
    if (!data.shared() || !data.reads() || data.clients() < 2 || !goal) {
        return;
    }
    const ByteRate least = *goal / crowdJobs * (unit::whole - tolerance);
    // -Q moves each job's readers on by so many clients.
    ToolRun run = lasting(data.iorRead("crowd", data.largeFiles(), "-Q \"$job\""), unit::minute);
    run.copies = crowdJobs;
    steps.push_back(data.test(
        {.id = "crowd",
         .title = phrase("A crowd of jobs on the same files"),
         .purpose = phrase("%1 jobs read the large files at once, so that several clients want each file. It shows "
                           "contention for locks, and whether one job starves another.",
                           crowdJobs),
         .passMark = joined(
             {phrase("Each job reads at least %1: %2 under an even share of %3.", rateMark(least), tolerance, *goal),
              shouldFailIf(missesReadGoal(data))}),
         .working = data.reading().figure.working,
         .marks = data.marks(Metric::Read, data.clients(), std::optional(least))},
        {run}));
}

void addRestore(Plan& steps, const TestBench& checkpoints) {
    const WorkloadResult& job = checkpoints.job();
    const Figure<Seconds>& restore = job.restoreTime;
    if (!checkpoints.mounted() || !job.checkpointSize.value) {
        return;
    }
    const FileSet files = checkpoints.burstFiles();
    steps.push_back(checkpoints.test(
        {.id = "restore",
         .title = phrase("Cold restore"),
         .purpose = phrase("Reads the burst's files back past the clients' caches, and compares every byte. It comes "
                           "late, so that the other tests have flushed the servers' caches. Then resume the real job "
                           "from a real checkpoint, and compare checksums."),
         .passMark = joined({phrase("IOR finds 0 errors, and 0 checksums differ."),
                             restore.value ? phrase("One checkpoint should take %1.", qualified(restore)) : QString()}),
         .acceptance = phrase("A checkpoint is read back with every byte intact."),
         .working = restore.working},
        {TestBench::timed(checkpoints.iorVerify("restore", files), files, checkpoints.platform().read.expected)}));
}

} // namespace millrace::report
