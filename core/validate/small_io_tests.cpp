#include "core/model/losses.h"
#include "core/platforms/terms.h"
#include "core/present/wording.h"
#include "core/validate/benchmark.h"
#include "core/validate/commands.h"
#include "core/validate/steps.h"

#include <cmath>

namespace millrace::report {
namespace {

/// Of the platform's inodes, and of its safe capacity.
constexpr double inodeShare = 0.9;
constexpr double spaceShare = 0.2;

/// mdtest's tree: each process fills a folder of its own. With subfolders, its -N looks in the wrong ones.
struct Tree {
    int clients = 1;
    int perClient = 1;
    long long perProcess = 1;

    Count files() const { return unit::item * clients * perClient * static_cast<double>(perProcess); }
};

/// Volumes are not shared, so there one client stands for all, with its share of the files.
Tree treeFor(const TestBench& data, Count files) {
    Tree tree{data.shared() ? data.clients() : 1,
              data.evenly((data.job().readers + data.clients() - 1) / data.clients())};
    const double each = std::max(files.value() / data.clients() / tree.perClient, 1.0);
    tree.perProcess = std::llround(std::floor(each));
    return tree;
}

/// So many files that a phase lasts long enough to be trusted, even at the rate `fastest`.
Count enoughFiles(const TestBench& data, std::optional<OpRate> fastest) {
    // Each process's share is rounded down, and on volumes one client's share must be enough.
    const double folders = data.shared() ? 1 : data.clients();
    const Count timed = fastest ? *fastest * shortestRun / folders : ampleFiles;
    return (std::clamp(timed, fewestTrusted, ampleFiles) * 1.1 + unit::item * data.job().readers) * folders;
}

/// How many clients take turns with each other's files. mdtest refuses to move on with several folders.
int ringOf(const TestBench& data, const Tree& tree) {
    return data.place().mounts.size() > 1 ? 1 : tree.clients;
}

ToolRun mdtest(const TestBench& data, const QString& id, const Tree& tree, const QString& posix,
               const QString& phases) {
    ToolRun run = data.run(Tool::Mdtest, id, {data.own("dataset/" + id), tree.perClient, tree.clients});
    // -N counts clients: each phase moves on to files that another client made, and this one has not cached.
    const QString options = shellWords({"-F -u -n %1", ringOf(data, tree) > 1 ? "-N 1" : "", phases});
    run.options = shellWords({data.api(posix), options.arg(tree.perProcess)});
    run.quickOptions = shellWords({posix, options.arg(id == "file-count" ? 100 : 2)});
    run.makes = tree.files();
    return run;
}

/// The part of the job's load that falls to this tree's clients and mounts.
Share loadShareOf(const TestBench& data, const Tree& tree) {
    return data.platform().access.reach * tree.clients / data.clients();
}

std::optional<OpRate> opensRequired(const TestBench& data, const Tree& tree) {
    const auto required = data.focus().asked(CheckKind::Metadata, data.focus().required<OpRate>(CheckKind::Metadata));
    return required ? std::optional(*required * loadShareOf(data, tree)) : std::nullopt;
}

/// Each process has one request in flight, which may wait as long as an open does.
std::optional<OpRate> askableBy(const TestBench& data, const Tree& tree) {
    const Figure<Seconds>& wait = data.platform().openLatency;
    return wait.value ? std::optional(unit::item * tree.clients * tree.perClient / wait.highest()) : std::nullopt;
}

/// mdtest counts stats, and an open costs the servers several of them.
std::pair<Message, std::optional<OpRate>> statMark(const TestBench& data, const Tree& tree) {
    const double statsPerOpen = shippedLosses()["operations_per_open"].value;
    const std::optional<OpRate> required = opensRequired(data, tree);
    if (!required) {
        return {noPassMark(), std::nullopt};
    }
    const OpRate stats = *required * statsPerOpen;
    if (const OpRate askable = askableBy(data, tree).value_or(stats); askable < stats) {
        return {phrase("\"File stat\" reaches at least %1, all that this many processes can be sure to ask for. The "
                       "opens required come to stats at %2: repeat it with more processes to show that.",
                       askable, stats),
                askable};
    }
    return {phrase("\"File stat\" reaches at least %1: opens are required at %2, and each counts as %3 stats.", stats,
                   *required, statsPerOpen),
            stats};
}

ValidationStep fileCountTest(const TestBench& data, Count wanted) {
    const PlatformResult& platform = data.platform();
    const Count timed = enoughFiles(data, platform.stat.value ? std::optional(platform.stat.highest()) : std::nullopt);
    const Count most = std::max(wanted, timed);
    const Count room = platform.capacity.files.value ? *platform.capacity.files.value * inodeShare : most;
    const Tree tree = treeFor(data, std::min(most, room));
    const bool comparable = data.shared() && platform.stat.value && platform.create.value;
    const bool ownFiles = ringOf(data, tree) < 2 && platform.access.api.isEmpty();
    // An NFS client forgets what it knows of a file within a minute.
    const bool pauses = ownFiles && std::ranges::any_of(platform.setup, &Instruction::mountsNfs);
    const bool stats = !ownFiles || pauses;
    const Message onlyCreates = phrase("None: here a client would find its own files in its cache, so only creates are "
                                       "timed, for the record.");
    const auto [sentence, least] = stats ? statMark(data, tree) : std::pair(onlyCreates, std::optional<OpRate>());
    const bool missed = stats && platform.stat.value && least > *platform.stat.value * platform.access.reach;
    ToolRun run = mdtest(data, "file-count", tree, {}, stats ? "-C -T -r" : "-C -r");
    if (pauses) {
        run.options += " --run-cmd-before-phase='sleep 61'";
    }
    // The few opens that large files need are nothing that a customer has asked for.
    const bool matters = data.job().fileSize < smallFile || data.focus().asked<OpRate>(CheckKind::Metadata, {});
    const bool ownServers = data.shared() && !platform.managed;
    return data.test(
        {.id = "file-count",
         .title =
             room < wanted ? phrase("Metadata with all the files that fit") : phrase("Metadata at the real file count"),
         .purpose = joined(
             {phrase("Metadata slows as it outgrows the caches, so mdtest works on %1 empty files.", tree.files()),
              wanted < tree.files() ? phrase("The dataset's %1 would be too few to time.", wanted) : QString(),
              pauses ? phrase("It waits before each phase, until the clients have forgotten them.") : QString(),
              ownServers ? phrase("Meanwhile watch the processor load of each %1, with "
                                  "\"vmstat 5\" or its maker's console.",
                                  termsOf(platform.type).metadataServer)
                         : QString()}),
         .passMark =
             joined({sentence, shouldFailIf(missed),
                     ownServers && least ? phrase("Look into servers whose processors are over 80 % busy.") : QString(),
                     comparable ? phrase("The servers should manage stats at %1 and creates at %2.",
                                         qualified(platform.stat), qualified(platform.create))
                                : QString()}),
         .acceptance =
             least && matters ? phrase("Among %1 files, lookups reach %2 or more.", tree.files(), *least) : Message(),
         .working = data.job().opens.working,
         .marks = data.marks(Metric::Stat, tree.clients, least)},
        {run});
}

void addFileSizeTest(Plan& steps, const TestBench& data, Count files, Bytes size) {
    const Figure<ByteRate>& expected = data.job().readPath.expected;
    const Count timed =
        enoughFiles(data, expected.value ? std::optional(piecesOf(expected.highest(), size)) : std::nullopt);
    const Bytes wanted = std::max(std::min(data.largeFiles().total(), size * files.value()), size * timed.value());
    const Count room = data.platform().capacity.files.value.value_or(Count(HUGE_VAL)) * inodeShare;
    const Tree tree = treeFor(data, std::min(piecesOf(data.fitting(wanted, spaceShare), size), room));
    std::optional<OpRate> required = opensRequired(data, tree);
    if (!required) {
        return;
    }
    // The job's caches serve a part of its reads, and the test has none.
    const Share part = loadShareOf(data, tree) * data.job().evenness;
    required = std::min(*required, piecesOf(data.focus().readsFromStorage().value_or(ByteRate(HUGE_VAL)) * part, size));
    // mdtest reads two clients on from the writer. With fewer than three that is the writer itself, so only direct
    // I/O gets past its cache, and that takes whole pages.
    const bool direct = ringOf(data, tree) < 3;
    const Bytes page = unit::kiB * 4;
    const Bytes written = direct ? page * std::ceil((size / page).value()) : size;
    // Its usual data compresses several times over.
    ToolRun run = mdtest(data, "file-size", tree, direct ? "--posix.odirect" : "",
                         QString("-C -E -r -Y -w %1 -e %1 --dataPacketType=random").arg(std::llround(written.value())));
    run.writes = written * tree.files().value();
    const bool missed = expected.value && rateOf(*required, size) > *expected.value * part * 1.001;
    steps.push_back(data.test(
        {.id = "file-size",
         .title = phrase("Reads at the real file size"),
         .purpose = phrase("Large-file speed says little about files of %1. This opens and reads %2 of them, with as "
                           "many readers as the job has.",
                           size, tree.files()),
         .passMark =
             joined({phrase("\"File read\" reaches at least %1, which is %2.", *required, rateOf(*required, size)),
                     shouldFailIf(missed),
                     expected.value && data.shared() ? phrase("Expected: %1.", qualified(expected)) : QString()}),
         .acceptance = phrase("Files of %1 are opened and read at %2 or more.", size, rateOf(*required, size)),
         .working = expected.working,
         .marks = data.marks(Metric::Read, tree.clients, std::optional(rateOf(*required, written)))},
        {run}));
}

/// Reads of 1 MiB with a pause after each, so that all processes together come to `rate` at most.
ToolRun pacedLoad(const TestBench& data, ByteRate rate) {
    FileSet files = data.largeFiles();
    files.smallRequests = true;
    const Seconds pause = unit::miB * files.clients * files.perClient / rate;
    const auto microseconds = std::llround(std::clamp((pause / unit::microsecond).value(), 1.0, 1e7));
    const auto paced = [&](long long delay) {
        // It outlasts fio's two minutes.
        return lasting(data.iorRead("layout", files, QString("-O interIODelay=%1").arg(delay)), unit::second * 130);
    };
    ToolRun load = paced(microseconds);
    load.quickOptions = paced(10'000).quickOptions;
    load.name = data.own("load");
    return load;
}

ValidationStep latencyTest(const TestBench& data, std::optional<Seconds> most) {
    const Figure<Seconds>& expected = data.platform().p99Latency;
    const std::optional<ByteRate> rate = data.reads() ? data.job().read.value : std::nullopt;
    const bool loaded = rate > ByteRate();
    FileSet probe = data.singleClientFiles();
    probe.perClient = 1;
    std::vector runs{data.fio("latency", probe, "rw=randread bs=4k iodepth=1 lat_percentiles=1")};
    if (loaded) {
        runs.insert(runs.begin(), pacedLoad(data, *rate));
    }
    return data.test(
        {.id = "latency",
         .title = phrase("Tail latency under load"),
         .purpose =
             loaded ? phrase("Times small reads from one client, while all clients read at up to the job's %1.", *rate)
                    : phrase("Times small reads from one client. Run it while the real job runs on the others."),
         .passMark =
             joined({most ? phrase("The 99th percentile (p99) is at most %1, as required.", *most) : noPassMark(),
                     shouldFailIf(most && expected.value > most),
                     expected.value ? phrase("Expected: %1.", qualified(expected)) : QString()}),
         .acceptance = most ? phrase("Under load, 99 in 100 small reads finish within %1.", *most) : Message(),
         .working = expected.working,
         .marks = data.marks(Metric::LatencyP99, 1, most)},
        runs);
}

ValidationStep randomTest(const TestBench& data) {
    const PlatformResult& platform = data.platform();
    const Bytes size = unit::kiB * 4;
    OpRate each = platform.readIops.lowest() * platform.access.reach / std::max(platform.clients, data.clients());
    if (const auto slowest = slowestClientOf(data.focus(), data.job().readPath)) {
        each = std::min(each, piecesOf(*slowest * shippedLosses()["band_low"].value, size));
    }
    const FileSet files = data.randomFiles();
    each = std::max(each, data.focus().asked<OpRate>(CheckKind::Iops, {}).value_or(OpRate()) / data.clients());
    const int depth = depthFor(platform, each, size, files.perClient, 64);
    const bool several = data.clients() > 1;
    // A workload with I/O of its own is held to that, in another step.
    const auto asked = data.job().iops.value ? std::nullopt : data.focus().asked<OpRate>(CheckKind::Iops, {});
    const ValidationStep step{
        .id = "random",
        .title = phrase("Random reads"),
        .purpose = joined({phrase("Finds the rate of 4 KiB reads."),
                           several ? phrase("First start \"%1fio --server\" on each client, and stop it afterwards: it "
                                            "obeys anyone who can reach its port.",
                                            preloading(platform.access.preload))
                                   : QString()}),
        .passMark = joined({asked ? phrase("At least %1 in all, as required.", *asked) : noPassMark(),
                            shouldFailIf(asked > platform.readIops.value),
                            phrase("Expected of the whole platform: %1.", qualified(platform.readIops))}),
        .acceptance = asked ? phrase("Random reads of 4 KiB reach %1 or more.", *asked) : Message(),
        .working = platform.readIops.working,
        .marks = data.marks(Metric::ReadIops, data.clients(), asked)};
    return data.test(step, {data.fio("random", files, QString("rw=randread bs=4k iodepth=%1 norandommap").arg(depth))});
}

} // namespace

void addMetadataTests(Plan& steps, const TestBench& data) {
    const WorkloadResult& job = data.job();
    if (!data.mounted() || !job.files.value) {
        return;
    }
    steps.push_back(fileCountTest(data, *job.files.value));
    if (job.fileSize && *job.fileSize < smallFile) {
        addFileSizeTest(steps, data, *job.files.value, *job.fileSize);
    }
}

void addLatencyTests(Plan& steps, const TestBench& data) {
    const PlatformResult& platform = data.platform();
    if (!data.mounted()) {
        return;
    }
    if (platform.readIops.value) {
        steps.push_back(randomTest(data));
    }
    const auto target = data.focus().asked(CheckKind::Latency, data.focus().required<Seconds>(CheckKind::Latency));
    if (target || platform.p99Latency.value) {
        steps.push_back(latencyTest(data, target));
    }
}

} // namespace millrace::report
