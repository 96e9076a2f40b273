#include "core/base/abridged.h"
#include "core/base/phrase.h"
#include "core/platforms/terms.h"
#include "core/present/render.h"
#include "core/validate/commands.h"
#include "core/validate/steps.h"

namespace millrace::report {
namespace {

/// The bench with the most clients speaks for the platform.
const TestBench& widestOf(const Benches& benches) {
    return *std::ranges::max_element(benches, {}, &TestBench::clients);
}

bool anyNeeds(const Benches& benches, Need need) {
    return std::ranges::any_of(benches, [&](const TestBench& bench) { return bench.needs(need); });
}

/// The platform's own commands for this moment, with the bench's mount points in place of TARGET.
std::vector<Instruction> instructionsOf(const TestBench& bench, Timing timing) {
    // Each endpoint may be a file system of its own, with a test folder to lay out.
    const bool onEach = timing == Timing::Folder || timing == Timing::AsRoot;
    std::vector<Instruction> instructions = bench.platform().setup;
    std::erase_if(instructions, [&](const Instruction& each) { return each.timing != timing; });
    for (Instruction& each : instructions) {
        QStringList commands;
        for (const QString& mount : onEach ? bench.place().distinctMounts() : QStringList(bench.variable())) {
            commands << QString(each.command).replace("$TARGET/", pathIn(mount) + '/').replace("$TARGET", '$' + mount);
        }
        each.command = commands.join(u'\n');
    }
    return instructions;
}

QString linesOf(const TestBench& bench, Timing timing) {
    QStringList lines;
    for (const Instruction& instruction : instructionsOf(bench, timing)) {
        lines << "# " + oneLine(render(instruction.purpose, {})) << instruction.command;
    }
    lines.removeAll(QString());
    return lines.join(u'\n');
}

/// `program` on the test folder under each mount point. On volumes each client has a folder of its own.
QString onEveryFolder(const TestBench& bench, const QString& program) {
    QStringList words{bench.shared() ? QString() : launcherFor(bench.needs(Need::Slurm), bench.clients(), 1), program};
    for (const QString& mount : bench.place().distinctMounts()) {
        words << quoted(pathIn(mount));
    }
    return shellWords(words);
}

ValidationStep setUp(const TestBench& bench) {
    const QStringList mounts = bench.place().distinctMounts();
    QString place;
    if (bench.shared()) {
        place = phrase("Set %1 to its mount point.", bench.variable());
    } else if (bench.mounted()) {
        place = phrase(mounts.size() > 1 ? "Give each client empty test volumes with a file system each, mounted at %1."
                       : bench.platform().managed
                           ? "Give each client an empty test volume with a file system, mounted at %1."
                           : "Give each client an empty test volume that spans all the storage it can reach, with a "
                             "file system, mounted at %1.",
                       listed(mounts));
    }
    return {.id = "setup",
            .title = phrase("Set up %1", bench.platform().name),
            .purpose = joined({phrase("Prepares the storage and checks its health."), place,
                               bench.mounted() ? phrase("This step needs root. Let the user who runs the tests write "
                                                        "there; the tests themselves need no more.")
                                               : QString()}),
            .command = linesOf(bench, Timing::SetUp)};
}

ValidationStep claimTest(const TestBench& bench) {
    const QString& driver = bench.platform().csiDriver;
    const QString stem = bench.variable().toLower();
    const bool oci = driver.endsWith("oraclecloud.com");
    const bool split = bench.shared() && bench.place().mounts.size() > 1;
    const TestAccess& access = bench.platform().access;
    return {
        .id = "claim",
        .title = phrase("A claim on %1", bench.platform().name),
        .purpose = joined(
            {driver.isEmpty() ? phrase("Install the maker's CSI driver, and name its StorageClass in STORAGE_CLASS.")
                              : phrase("Install the CSI driver %1.", driver),
             split ? phrase("Each endpoint gets a PersistentVolume and a PersistentVolumeClaim of its own.")
                   : QString(),
             bench.shared()
                 ? phrase("A pod on each client then writes through the claim, and reads what the others wrote.")
                 : phrase("A pod on each client then claims a volume, writes to it and reads it back."),
             access.volumeSize ? phrase("Fill in the class so that it makes a %1; each claim asks for %2, as designed.",
                                        access.volumeName, *access.volumeSize)
                               : QString(),
             oci && bench.shared() ? phrase("Block volumes, each for one node, come from the StorageClass oci-bv; "
                                            "kubernetes/oci-bv.yaml tries one.")
                                   : QString(),
             phrase("The manifests are in the kit.")}),
        .command = QString("kubectl label node \"$NODE\" millrace-client=true  # %2\n"
                           "bash kubernetes/fill.sh kubernetes/%1.yaml | kubectl apply -f -\n"
                           "kubectl wait --for=condition=complete --timeout=10m job/millrace-%1")
                       .arg(stem, phrase("for each client")),
        .passMark = phrase("Every claim is Bound, and %1 of %1 pods complete within 10 min.", bench.clients()),
        .acceptance = phrase("A Kubernetes pod on every client can claim the storage and write to it."),
        .place = bench.place()};
}

ValidationStep gpuDirectCheck(const TestBench& bench) {
    return {.id = "gpudirect",
            .title = phrase("GPUDirect Storage on %1", bench.platform().name),
            .purpose = phrase("Where it is not supported, reads quietly pass through host memory instead."),
            .command = "/usr/local/cuda/gds/tools/gdscheck -p",
            .passMark = phrase("The driver for this storage shows as supported on %1 of %1 clients.", bench.clients()),
            .acceptance = phrase("GPUDirect Storage shows as supported on every client."),
            .script = Script::Check};
}

ValidationStep folderStep(const TestBench& bench, const std::vector<ToolRun>& runs) {
    // It leaves the kit's mark, but only in a folder that it made itself.
    const QString make =
        R"(sh -c 'for d; do [ -f "$d/.made-by-millrace" ] || { mkdir "$d" && )"
        R"(touch "$d/.made-by-millrace"; } && mkdir -p "$d/dataset" "$d/checkpoints" || exit; done' sh)";
    const QString layouts = linesOf(bench, Timing::Folder);
    return {.id = "folder",
            .title = phrase("Make a test folder on %1", bench.platform().name),
            .purpose =
                joined({phrase(bench.shared() ? "The tests write only in this new folder, up to %1 in all."
                                              : "The tests write only in this new folder, up to %1 on each volume.",
                               spaceFor(runs)),
                        layouts.isEmpty() ? QString()
                                          : phrase("Later, give the real dataset's and checkpoints' folders the "
                                                   "same layouts, before any file is copied in.")}),
            .command = (onEveryFolder(bench, make) + u'\n' + layouts).trimmed(),
            .script = Script::Folder,
            .place = bench.place()};
}

/// Each client reads its own part of the files that IOR left. Empty where it left none.
QString drillCommand(const TestBench& bench) {
    const bool large = bench.reads() && bench.job().platform == bench.platform().id;
    const bool burst = bench.writes() && bench.focus().writeTarget() == &bench.platform();
    if (!bench.mounted() || (!large && !burst)) {
        return {};
    }
    const FileSet files = large ? bench.largeFiles() : bench.burstFiles();
    return "# " + phrase("On each client, with its number in CLIENT: from 0, in the order that IOR used them.") +
           u'\n' +
           shellWords(
               {QString("first=$((${CLIENT:?} * %1)) &&").arg(files.perClient),
                preloading(bench.platform().access.preload) +
                    "fio --readonly --rw=read --bs=1m --iodepth=16 --direct=1 --ioengine=libaio --time_based",
                "--runtime=300 --group_reporting --filename_format='$jobname'",
                "--directory=" + quoted(pathIn(bench.variable(), files.name.section(u'/', 0, 0))),
                "$(seq -f --name=" + files.name.section(u'/', 1) + ".%08.0f",
                // IOR dealt its files out over the mounts, and these are the ones under the first.
                QString("$first %1 $((first + %2)))").arg(bench.place().mounts.size()).arg(files.perClient - 1)});
}

/// Failures that leave the same speed share a line.
Messages drillMarks(const std::vector<const Outage*>& outages) {
    using Level = std::pair<Share, QStringList>;
    std::vector<Level> levels;
    for (const Outage* outage : outages) {
        const Share level(toThreeDigits((*outage->readShare * (unit::whole - tolerance)).value()));
        Level* found = findBy(levels, &Level::first, level);
        (found ? *found : levels.emplace_back(level, QStringList())).second << outage->what;
    }
    return mapped<Messages>(levels, [](const Level& level) {
        return phrase("%1: reads should keep %2 of their healthy rate or more.", abridged(level.second, 12).join("; "),
                      level.first);
    });
}

} // namespace

void addSetUp(Plan& steps, const Benches& benches, const Plan& tests) {
    const TestBench& bench = widestOf(benches);
    steps.push_back(setUp(bench));
    if (bench.mounted() && anyNeeds(benches, Need::Kubernetes)) {
        steps.push_back(claimTest(bench));
    }
    if (anyNeeds(benches, Need::Gpudirect)) {
        steps.push_back(gpuDirectCheck(bench));
    }
    const std::vector<ToolRun> runs = runsOf(tests, bench.platform().id);
    if (!runs.empty()) {
        steps.push_back(folderStep(bench, runs));
    }
    if (const QString lines = linesOf(bench, Timing::AsRoot); !runs.empty() && !lines.isEmpty()) {
        steps.push_back(
            {.id = "as-root",
             .title = phrase("As root: finish the test folder on %1", bench.platform().name),
             .purpose = phrase("The kit tries this too, and goes on if it is refused. The pass marks take it as done."),
             .command = lines,
             .script = Script::AsRoot,
             .place = bench.place()});
    }
}

void addInspection(Plan& steps, const Benches& benches, const Plan& tests) {
    const TestBench& bench = widestOf(benches);
    QStringList files;
    for (const ToolRun& run : runsOf(tests, bench.platform().id)) {
        if (run.tool == Tool::Ior && run.writes > Bytes()) {
            files << quoted(pathIn(bench.variable(), run.file + ".00000000"));
        }
    }
    files.removeDuplicates();
    QStringList commands;
    Messages marks;
    bool asRoot = false;
    for (const Instruction& instruction : instructionsOf(bench, Timing::Files)) {
        asRoot = asRoot || instruction.asRoot;
        marks << instruction.purpose;
        for (const QString& line : instruction.command.split(u'\n')) {
            for (const QString& file : files) {
                commands << QString(line).replace("\"$FILE\"", file);
            }
        }
    }
    commands.removeDuplicates();
    if (!commands.isEmpty()) {
        steps.push_back(
            {.id = "striping",
             .title = phrase("Layouts and evenly filled targets"),
             .purpose = joined({phrase("A file keeps the layout that it was made with, and the fullest target "
                                       "limits both speed and space. Look while the test files are still there."),
                                asRoot ? phrase("These commands may need root.") : QString()}),
             .command = commands.join(u'\n'),
             .passMark = joined(marks << phrase("Every data target's share of used space is "
                                                "within 5 points of the others'.")),
             .script = Script::Inspection,
             .place = bench.place(),
             .asRoot = asRoot});
    }
}

void addDrills(Plan& steps, const TestBench& bench) {
    const PlatformResult& platform = bench.platform();
    const QString resume = bench.job().checkpointSize.value
                               ? phrase("Last, stop the real job during a checkpoint, resume it from the one before, "
                                        "and verify what it loaded.")
                               : QString();
    const QString load =
        bench.mounted()
            ? phrase("Read with a separate fio job on each client: IOR would abort everywhere once one is lost.")
            : phrase("Read with a separate warp run on each client, each in a bucket of its own.");
    // Nobody can pull a cable in a cloud.
    if (platform.managed) {
        steps.push_back({.id = "drills",
                         .title = phrase("Failure drills"),
                         .purpose = joined({phrase("By hand. The provider's hardware is out of reach, so restart one "
                                                   "client while the others read."),
                                            load, resume}),
                         .command = drillCommand(bench),
                         .passMark = phrase("The other clients see 0 errors. The restarted client's own job ends, and "
                                            "it reaches the storage again by itself."),
                         .acceptance = bench.needs(Need::NoSingleFailure)
                                           ? phrase("While one client restarts, the others see no error.")
                                           : QString()});
        return;
    }
    std::vector<const Outage*> survived;
    QStringList fatal;
    for (const Outage& outage : bench.focus().result.failures) {
        if (outage.platform == platform.id && !outage.available) {
            fatal << outage.what;
        } else if (outage.platform == platform.id && outage.readShare) {
            survived.push_back(&outage);
        }
    }
    if (survived.empty()) {
        return;
    }
    steps.push_back(
        {.id = "drills",
         .title = phrase("Failure drills"),
         .purpose = joined(
             {phrase("By hand, with the supplier present and before real data is loaded."), load,
              phrase("The clients' rates add up to the healthy rate. While they read, take out each part below in "
                     "turn, measure again, and put it back. The speeds are predictions less %1, and decide nothing.",
                     tolerance),
              termsOf(platform.type).takeoverDrill,
              fatal.isEmpty() ? QString() : phrase("Leave out what stops the storage: %1.", fatal.join("; ")), resume}),
         .command = drillCommand(bench),
         .passMark = phrase("A client that is taken out or cut off loses its own job. On all others, I/O resumes by "
                            "itself with 0 errors.") +
                     "\n" + joined(drillMarks(survived), "\n"),
         .acceptance =
             bench.needs(Need::NoSingleFailure)
                 ? phrase("As each kind of unit, cable and drive is taken out, I/O resumes by itself with no error.")
                 : QString()});
    if (bench.needs(Need::NoRackFailure)) {
        const QString mark = phrase("With one rack of %1 switched off, I/O on the GPU nodes in all other racks resumes "
                                    "by itself with no error.",
                                    platform.name);
        steps.push_back(
            {.id = "rack-drill",
             .title = phrase("The loss of a rack"),
             .purpose =
                 joined({phrase("By hand. Check that the platform's failure domains are the racks as they were built. "
                                "Then cut both feeds of its fullest rack, and later of one with switches."),
                         load}),
             .passMark = mark,
             .acceptance = mark});
    }
}

void addCleanUp(Plan& steps, const Benches& benches, const Plan& tests) {
    const TestBench& bench = widestOf(benches);
    if (!runsOf(tests, bench.platform().id).empty()) {
        steps.push_back({.id = "clean-up",
                         .title = phrase("Remove the test files"),
                         .purpose = phrase("Makes room for the real data."),
                         .command = onEveryFolder(bench, bench.place().mounts.size() > 1 ? "rm -rf" : "rm -r"),
                         .script = Script::CleanUp,
                         .place = bench.place()});
    }
}

} // namespace millrace::report
