#include "core/base/files.h"
#include "core/design/platform.h"
#include "core/design/site.h"
#include "core/design/workload.h"
#include "core/validate/benchmark.h"
#include "core/validate/kit/kit.h"
#include "core/validate/plan.h"
#include "tests/support/cluster.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

using namespace millrace;
using namespace millrace::report;

namespace {

struct Ran {
    int status;
    QString output;
};

QString textOf(const Kit& kit, const QString& ending) {
    const auto found = std::ranges::find_if(kit, [&](const KitFile& file) { return file.path.endsWith(ending); });
    return found == kit.end() ? QString() : found->text;
}

QString printedCommand(const Design& design, const QString& id) {
    const std::vector<ValidationStep> steps = wholeValidationPlan(solve(design));
    return findById(steps, id)->command;
}

/// A kit in "kit", an empty "target", and "bin" for stand-ins of the tools.
class Workshop {
public:
    explicit Workshop(const Design& design) : kit(kitOf(solve(design))) {
        if (!writeKit(kit, path("kit")) || !QDir().mkdir(path("target")) || !QDir().mkdir(path("bin"))) {
            qFatal("The kit cannot be written.");
        }
    }

    QString path(const QString& name) const { return root_.filePath(name); }
    QStringList list(const QString& name) const {
        return QDir(path(name)).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }

    Ran shell(const QString& command) const {
        QProcessEnvironment environment;
        environment.insert("PATH", path("bin") + ':' + qEnvironmentVariable("PATH"));
        environment.insert("ALLOW_ROOT_FS", "1"); // Temporary folders may well be there.
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(root_.path());
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start("bash", {"-c", command});
        process.waitForFinished(120'000);
        return {process.exitCode(), process.readAll()};
    }

    void standIn(const QString& tool, const QString& body) const {
        shell(QString("printf '#!/bin/sh\\n%s\\n' '%2' >bin/%1 && chmod +x bin/%1").arg(tool, body));
    }

    Kit kit;

private:
    QTemporaryDir root_;
};

} // namespace

#define VERIFY_HAS(text, part) QVERIFY2((text).contains(part), qPrintable(text))
#define VERIFY_RAN(site, command, wanted)                                                                              \
    do {                                                                                                               \
        const Ran ran = (site).shell(command);                                                                         \
        QVERIFY2(ran.status == (wanted), qPrintable(QString::number(ran.status) + ": " + ran.output));                 \
    } while (false)

class KitTest : public QObject {
    Q_OBJECT

private slots:
    void scriptsAndJobFilesParse() {
        for (const char* id : {"seismic-as-proposed", "seismic-e1000", "oci-hpmt", "brownfield", "lustre-256"}) {
            const Workshop site(test::example(id));
            VERIFY_RAN(site, "for file in kit/*.sh kit/*/*.s[hb]*; do bash -n $file || exit; done", 0);
            VERIFY_RAN(site, "TARGET=. fio --parse-only kit/fio/*.fio", 0);
        }
    }

    void quickFioRunsComeBack() {
        const Workshop site(test::example("brownfield"));
        site.standIn("ior", "true");
        for (const QString id : {"one-client", "random", "latency"}) {
            VERIFY_RAN(site, "TARGET=target kit/steps/*-" + id + ".sh --quick", 0);
            const QStringList files = site.list("kit/results").filter(id);
            QCOMPARE(files.size(), 1);
            const Outcome<Benchmark> benchmark = loadBenchmark(site.path("kit/results/" + files.front()));
            QVERIFY2(benchmark, qPrintable(benchmark ? QString() : benchmark.error()));
            const BenchmarkRun& run = benchmark->runs.at(0);
            QCOMPARE(run.step, id);
            QCOMPARE(run.clients, 1);
            QCOMPARE(run.read.size, id == "one-client" ? unit::miB : unit::kiB * 4);
            QVERIFY(run.read.rate > ByteRate() && run.read.p99 > Seconds());
            VERIFY_HAS(run.doubts.join(' '), "quick");
        }
        QCOMPARE(site.list("target"), QStringList("millrace-quick"));
        VERIFY_RAN(site, "TARGET=target kit/steps/*-clean-up.sh", 0);
        QCOMPARE(site.list("target"), QStringList());
    }

    void aQuickRunDoesWithoutDirectIo() {
        const Workshop site(test::example("oci-hpmt"));
        site.standIn("dd", "exit 1");
        VERIFY_RAN(site, "TARGET=target kit/steps/*-one-client.sh --quick", 0);
        VERIFY_HAS(site.shell("cat kit/results/*").output, "\"direct\" : \"0\"");
    }

    void unfitTargetsAreRefused() {
        const Workshop site(test::example("seismic-e1000"));
        VERIFY_RAN(site, "touch file && mkdir a:b a@b", 0);
        for (const auto& [setting, cause] : {std::pair("", "set TARGET"),
                                             {"TARGET=absent", "does not exist"},
                                             {"TARGET=file", "not a folder"},
                                             {"TARGET=/dev/null", "is a device"},
                                             {"TARGET=a:b", "must not hold"},
                                             {"TARGET=a@b", "must not hold"}}) {
            for (const char* script : {"run.sh", "steps/*-folder.sh", "steps/*-burst.sh", "steps/*-clean-up.sh"}) {
                const Ran ran = site.shell(QString("%1 kit/%2 --quick").arg(setting, script));
                QCOMPARE(ran.status, 2);
                VERIFY_HAS(ran.output, cause);
            }
        }
        VERIFY_RAN(site, "TARGET=target kit/run.sh --quik", 2);
        VERIFY_RAN(site, "TARGET=target kit/steps/*-burst.sh --quik", 2);
        QVERIFY(site.list("target").isEmpty() && site.list("kit/results").isEmpty());
    }

    void whatTheKitDidNotMakeStays() {
        const Workshop site(test::example("oci-hpmt"));
        VERIFY_RAN(site, "mkdir target/millrace-test", 0);
        VERIFY_RAN(site, "TARGET=target kit/steps/*-folder.sh", 2);
        VERIFY_RAN(site, "TARGET=target kit/steps/*-clean-up.sh", 2);
        VERIFY_RAN(site, "rmdir target/millrace-test && TARGET=target kit/steps/*-folder.sh", 0);
        VERIFY_RAN(site, "touch target/millrace-test/dataset/{mine,large.00000000}", 0);
        VERIFY_RAN(site, "TARGET=target kit/steps/*-clean-up.sh", 2);
        QCOMPARE(site.list("target/millrace-test/dataset"), QStringList("mine"));
    }

    void fullRunsNeedRoomAndClients() {
        const Workshop site(test::example("seismic-e1000"));
        site.standIn("lfs", "true");
        site.standIn("srun", "echo srun $*");
        site.standIn("df", "echo fs 9 0 9 0 /mnt");
        VERIFY_HAS(site.shell("TARGET=target kit/steps/*-burst.sh").output, "has room for 9");
        site.standIn("df", "echo fs 9 0 999999999 0 /mnt");
        VERIFY_HAS(site.shell("TARGET=target kit/steps/*-burst.sh").output, "needs 16 clients");
        VERIFY_RAN(site, "TARGET=target SLURM_JOB_ID=1 CLIENTS=2 kit/steps/*-burst.sh", 0);
        VERIFY_HAS(
            site.shell("cat kit/results/*").output,
            "# millrace step=burst clients=2 quick=0\nsrun --overlap --overcommit -N 2 -n 16 --ntasks-per-node=8 ior");
        VERIFY_HAS(textOf(site.kit, ".sbatch"), "#SBATCH --nodes=16\n");
    }

    // A step of 10 files of 10 MB takes each GPU 0.1 s, and two minutes of 256 GPUs would be more than 5 % of the
    // space.
    void theGpuTestsRunOnlyWhenNamed() {
        const Workshop site(
            test::clusterWithJob({"job.gpu_read=1 GB/s", "job.dataset.file_size=10 MB", "job.needs=gpudirect"}));
        site.standIn("lfs", "true");
        site.standIn("srun", "echo srun $*");
        site.standIn("df", "echo fs 0 0 999999999 0 /mnt");
        VERIFY_RAN(site, "export TARGET=target SLURM_JOB_ID=1; kit/steps/*-dlio.sh && kit/steps/*-gdsio.sh", 0);
        const QString calls = site.shell("cat kit/results/*").output;
        for (const char* words : {"-N 32 -n 256 --ntasks-per-node=8 dlio_benchmark", "record_length_bytes=10000000 ",
                                  "batch_size=10 ", "computation_time=0.10000 ", "/millrace-test/dataset/dlio.data",
                                  "gdsio -d 0 -w 16 -s 65536M -i 1M -x 0 -I 0"}) {
            VERIFY_HAS(calls, words);
        }
        VERIFY_RAN(
            site, "rm kit/results/*; TARGET=target SLURM_JOB_ID=1 kit/run.sh --quick; ls kit/results | grep file-count",
            0);
        VERIFY_RAN(site, "ls kit/results | grep -e dlio -e gdsio", 1);
        VERIFY_RAN(site,
                   "cd target/millrace-test/dataset; mkdir dlio.data; touch gdsio.0; cd -; TARGET=target "
                   "kit/steps/*-clean-up.sh",
                   0);
    }

    void noTestStartsUntilTheLayoutsAreSet() {
        const Workshop site(test::example("seismic-e1000"));
        const QString start = "TARGET=target SLURM_JOB_ID=1 kit/steps/*-";
        site.standIn("srun", "touch started");
        site.standIn("df", "echo fs 9 0 999999999 0 /mnt");
        site.standIn("lfs", "exit 1");
        for (const char* script : {"folder.sh", "folder.sh", "burst.sh"}) {
            VERIFY_RAN(site, start + script, 1);
        }
        QVERIFY(!site.list(".").contains("started"));
        site.standIn("lfs", "touch striped");
        VERIFY_RAN(site, start + "burst.sh && rm started striped", 0);
        VERIFY_RAN(site, start + "burst.sh && [ ! -e striped ]", 0);
        VERIFY_RAN(site, "rmdir target/millrace-test/dataset && " + start + "burst.sh && [ -e striped ]", 0);
        VERIFY_RAN(site, start + "clean-up.sh", 0);
        QCOMPARE(site.list("target"), QStringList());
    }

    void whatNeedsRootHoldsUpNoTest() {
        const Workshop site(test::example("lustre-256"));
        site.standIn("srun", "touch started");
        site.standIn("df", "echo fs 9 0 999999999 0 /mnt");
        site.standIn("lfs", "[ $1 != setdirstripe ]");
        const Ran burst = site.shell("TARGET=target SLURM_JOB_ID=1 kit/steps/*-burst.sh && [ -e started ]");
        QVERIFY2(burst.status == 0, qPrintable(burst.output));
        VERIFY_HAS(burst.output, "have root run it: lfs setdirstripe -D");
        VERIFY_HAS(textOf(site.kit, "README.md"), "As root: finish the test folder");

        for (const char* type : {"fs.type=ceph", "fs.type=beegfs"}) {
            const Workshop other(test::clusterWithJob({type, "fs.protection="}));
            other.standIn("ceph", "exit 13");
            other.standIn("beegfs", "exit 1");
            other.standIn("getfattr", "true");
            VERIFY_RAN(other, "TARGET=target kit/steps/*-striping.sh", 0);
        }
    }

    void daosIsTestedThroughItsOwnInterface() {
        const Workshop site(test::clusterWithJob({"fs.type=daos", "fs.protection="}));
        site.standIn("srun", "echo $*");
        site.standIn("df", "echo fs 0 0 999999999 0 /mnt");
        const QString start = "TARGET=target SLURM_JOB_ID=1 kit/steps/*-";
        VERIFY_HAS(site.shell(start + "large-reads.sh").output, "set TARGET_POOL first");
        for (const QString tool : {"ior", "mdtest"}) {
            VERIFY_RAN(
                site,
                "TARGET_POOL=p TARGET_CONTAINER=c " + start + (tool == "ior" ? "large-reads.sh" : "file-count.sh"), 0);
            VERIFY_HAS(site.shell("cat kit/results/*").output,
                       tool + " -a DFS --dfs.pool=p --dfs.cont=c --dfs.prefix=/");
        }
        site.standIn("fio", "true");
        site.standIn("env", "echo not preloaded >&2");
        VERIFY_HAS(site.shell(start + "one-client.sh").output, "libpil4dfs.so cannot be loaded");
    }

    void wekaMountsWithEveryPort() {
        const Design design = test::clusterWithJob({"fs.type=weka", "fs.protection=", "oss.count=8"});
        const Workshop site(design);
        site.standIn("mount", "echo $*");
        VERIFY_HAS(site.shell("PORTS=ib0,ib1 BACKEND=b FSNAME=f TARGET=/t\n" + printedCommand(design, "setup")).output,
                   "-t wekafs -o num_cores=8,net=ib0,net=ib1 b/f /t");
        const Kit pods = kitOf(solve(test::edited(design, {"job.needs=kubernetes"})));
        QVERIFY(!textOf(pods, "target.yaml").contains("mountOptions"));
    }

    void aClaimHasInodesForItsTests() {
        // 10 TB in files of 1 MB, a tenth more, and 100,000 for the rest.
        const Kit kit = kitOf(solve(test::clusterWithJob(
            {"fs.type=storage_scale", "fs.protection=", "job.dataset.file_size=1 MB", "job.needs=kubernetes"})));
        const QString limit = textOf(kit, "target.yaml").section("inodeLimit: \"", 1).section(u'"', 0, 0);
        COMPARE_WITHIN(Count(limit.toDouble()), 11.1e6, 0.001);
    }

    void blockClaimsAreTheVolumesOfTheDesign() {
        // Two clients and four volumes: two claims for each worker, and two for the launcher.
        const Kit kit =
            kitOf(solve(test::edited(test::example("oci-hpmt"), {"mount-target.part=oci-bv-120", "mount-target.count=4",
                                                                 "mount-target.set.usable=4 TiB"})));
        QCOMPARE(textOf(kit, "bench.yaml").count("storage: 4096Gi"), 4);
        VERIFY_HAS(textOf(kit, "large-reads.sh"), "large@${TARGET_MOUNT2:?}");
    }

    void aFullRunRefusesTheRootFileSystem() {
        const Workshop site(test::example("oci-hpmt"));
        const QString folder = "TARGET=target kit/steps/*-folder.sh";
        site.standIn("stat", "echo 7");
        const Ran refused = site.shell("unset ALLOW_ROOT_FS; " + folder);
        QCOMPARE(refused.status, 2);
        VERIFY_HAS(refused.output, "on the root file system");
        QCOMPARE(site.list("target"), QStringList());
        VERIFY_RAN(site, "unset ALLOW_ROOT_FS; " + folder + " --quick", 0);
        VERIFY_RAN(site, "ALLOW_ROOT_FS=no " + folder, 2);
        VERIFY_RAN(site, "ALLOW_ROOT_FS=1 " + folder, 0);
        site.standIn("stat", "echo $*"); // Each path is a device of its own.
        VERIFY_RAN(site, "unset ALLOW_ROOT_FS; " + folder, 0);
    }

    void manyFilesNeedInodesAndRoom() {
        const Workshop site(test::example("seismic-e1000"));
        site.standIn("lfs", "true");
        site.standIn("srun", "true");
        const auto run = [&](const QString& inodes, const QString& room) {
            site.standIn("df", QString("[ $1 = -Pi ] && echo fs %1 0 /mnt || echo fs 9 0 %2 0 /mnt").arg(inodes, room));
            return site.shell("TARGET=target SLURM_JOB_ID=1 kit/steps/*-file-count.sh");
        };
        VERIFY_HAS(run("9000 0 9000", "999999999").output, "has inodes for 9000");
        QCOMPARE(run("9000 9000 0", "999999999").status, 2);
        VERIFY_HAS(run("0 0 0", "9").output, "has room for 9");
        for (const char* inodes : {"0 0 0", "- - -", "50 50 -", "18446744073709551615 1 18446744073709551614"}) {
            QCOMPARE(run(inodes, "999999999").status, 0);
        }
    }

    void thePrintedFolderIsTheKitsToo() {
        const Design design = test::example("oci-hpmt");
        const Workshop site(design);
        const QString printed = "TARGET=target; " + printedCommand(design, "folder");
        VERIFY_RAN(site, "mkdir target/millrace-test", 0);
        VERIFY_RAN(site, printed, 1);
        QCOMPARE(site.list("target/millrace-test"), QStringList());
        VERIFY_RAN(site, "rmdir target/millrace-test; " + printed, 0);
        VERIFY_RAN(site, "TARGET=target kit/steps/*-folder.sh", 0);
        VERIFY_RAN(site, printed, 0);
        VERIFY_RAN(site, "TARGET=target kit/steps/*-clean-up.sh", 0);
        QCOMPARE(site.list("target"), QStringList());
    }

    // With 16 processes on each client, the third has IOR's files 32 to 47.
    void eachClientReadsOnItsOwnInADrill() {
        for (const char* id : {"seismic-e1000", "oci-hpmt"}) {
            const Design design = test::example(id);
            const Workshop site(design);
            site.standIn("fio", "echo $*");
            const QString words = site.shell("TARGET=target CLIENT=2\n" + printedCommand(design, "drills")).output;
            VERIFY_HAS(words, "--directory=target/millrace-test/dataset --name=large.00000032 ");
            QVERIFY2(words.startsWith("--readonly") && words.endsWith("large.00000047\n"), qPrintable(words));
        }
    }

    void aFailedToolFailsItsStep() {
        const Workshop site(test::example("seismic-e1000"));
        site.standIn("ior", "echo WARNING: Incorrect data on read");
        VERIFY_RAN(site, "TARGET=target kit/steps/*-restore.sh --quick", 1);
        site.standIn("ior", "exit 2");
        VERIFY_RAN(site, "TARGET=target kit/steps/*-crowd.sh --quick", 1);
        QCOMPARE(site.list("kit/results").filter("crowd").size(), 4);
    }

    void aResultWithoutItsLoadSaysSo() {
        const Workshop site(test::example("seismic-e1000"));
        const auto warnings = [&] {
            const QString file = site.list("kit/results").filter("-latency-").value(0);
            return loadBenchmark(site.path("kit/results/" + file)).value().warnings.join(u' ');
        };
        site.standIn("ior", "exit 0");
        VERIFY_RAN(site, "TARGET=target kit/steps/*-latency.sh --quick", 0);
        QVERIFY(!warnings().contains("beside it"));
        site.standIn("ior", "exit 2");
        VERIFY_RAN(site, "rm -r kit/results; TARGET=target kit/steps/*-latency.sh --quick", 1);
        VERIFY_HAS(warnings(), "beside it failed");
    }

    void eachMountTargetHasAVolumeAndItsShare() {
        const Workshop site(test::plus(
            test::edited(test::example("oci-hpmt"), {"mount-target.part=oci-fss-hpmt-40"}),
            R"("nodes": [{"id": "second", "part": "oci-fss-hpmt-20"}], "links": [{"id": "more", "from": "second", "to": "vcn"}])",
            {"fss.data=mount-target;second"}));
        VERIFY_HAS(textOf(site.kit, "large-reads.sh"), "${TARGET:?}/$folder/dataset/large@${TARGET:?}/$folder/dataset/"
                                                       "large@${TARGET_MOUNT2:?}/$folder/dataset/large\"");
        // mdtest refuses -N with several folders.
        const QString metadata = textOf(site.kit, "file-count.sh");
        QVERIFY2(!metadata.contains(" -N ") && metadata.contains("before-phase='sleep 61'"), qPrintable(metadata));
        VERIFY_HAS(textOf(site.kit, "large-reads.sh"), "need_room TARGET_MOUNT2 ");
        const QString fill = " bash kit/kubernetes/fill.sh kit/kubernetes/target.yaml";
        VERIFY_HAS(site.shell(fill).output, "SERVER_MOUNT2");
        const QString manifest = site.shell("AVAILABILITY_DOMAIN=a COMPARTMENT_OCID=c MOUNT_TARGET_OCID=m "
                                            "FILE_SYSTEM_OCID=f SERVER=one SERVER_MOUNT2=two EXPORT=/e" +
                                            fill)
                                     .output;
        QCOMPARE(manifest.count("kind: PersistentVolume\n"), 2);
        QCOMPARE(manifest.count("kind: PersistentVolumeClaim\n"), 2);
        for (const char* part : {"f:one:/e", "f:two:/e", "nconnect=8", "driver: fss.csi.oraclecloud.com"}) {
            VERIFY_HAS(manifest, part);
        }
        VERIFY_HAS(textOf(site.kit, "oci-bv.yaml"), "storageClassName: oci-bv");
    }

    void usersTextStaysInComments() {
        Design design = test::example("oci-hpmt");
        design.workloads.push_back(design.workloads[0]);
        design.workloads[1].id = "other";
        design.workloads[1].needs.clear();
        const QString text = "it's \"<b>\"\nMARKER $(touch MARKER) %1\rMARKER: " + QString(9000, u'x') + "MARKER\\";
        design.platforms[0].name = design.workloads[0].name = design.workloads[1].name = text;
        const Workshop site(design);
        for (const KitFile& file : site.kit) {
            QVERIFY2(!file.text.contains(u'\r') && !(file.path == "README.md" && file.text.contains("<b>")),
                     qPrintable(file.path));
            for (const QString& line :
                 file.path == "README.md" ? QStringList() : file.text.split(u'\n').filter("MARKER")) {
                QVERIFY2(line.startsWith("# ") && line.size() < 120, qPrintable(file.path + line));
            }
        }
        VERIFY_HAS(textOf(site.kit, "folder.sh"), "MARKER");
        VERIFY_RAN(site,
                   "TARGET=. fio --parse-only kit/fio/*.fio && TARGET=target kit/steps/*-folder.sh && [ ! -e MARKER ]",
                   0);
    }

    void aNewKitKeepsWhatIsNotItsOwn() {
        const Workshop site(test::example("seismic-e1000"));
        const Kit other = kitOf(solve(test::example("oci-hpmt")));
        VERIFY_RAN(site, "mkdir kit/results && touch kit/results/old.txt kit/steps/mine.sh", 0);
        QVERIFY(writeKit(other, site.path("kit")));
        QCOMPARE(site.list("kit/results"), QStringList("old.txt"));
        QVERIFY(site.list("kit/steps").contains("mine.sh") && site.list("kit/steps").filter("burst").isEmpty());

        VERIFY_RAN(site, "echo mine >kit/README.md", 0);
        const Outcome<> refused = writeKit(site.kit, site.path("kit"));
        QVERIFY(!refused);
        VERIFY_HAS(refused.error(), "README.md");
        QCOMPARE(*readFile(site.path("kit/README.md")), "mine\n");
        QVERIFY(site.list("kit/steps").filter("burst").isEmpty());
        QVERIFY(kitOf(solve(test::cluster())).empty());
    }
};

QTEST_GUILESS_MAIN(KitTest)
#include "kit_test.moc"
