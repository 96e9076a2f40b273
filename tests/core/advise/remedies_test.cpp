#include "catalog/catalog.h"
#include "core/advise/remedies.h"
#include "tests/support/cluster.h"
#include "tests/support/text.h"

using namespace millrace;
using namespace millrace::test;

namespace {

std::vector<Remedy> remediesOf(const Design& design) {
    return remediesFor(design, solve(design), shippedCatalog());
}

/// Empty if it is not offered.
Remedy offered(const Design& design, const QString& id) {
    const std::vector<Remedy> all = remediesOf(design);
    const Remedy* found = findById(all, id);
    return found ? *found : Remedy{};
}

bool lacks(const Design& design, const QString& id) {
    return offered(design, id).id.isEmpty();
}

Design applied(Design design, const Remedy& remedy) {
    recordBasis(design);
    return changed(design, remedy.fix.changes);
}

/// 10 TB at a measured 10 GB/s either way: 1,000 s a pass.
Design plain(Edits edits) {
    return edited(measured(measured(clusterWithJob(), "read", "10 GB/s"), "write", "10 GB/s"), edits);
}

/// 1,024 readers that wait 100 ms for each file of 100 kB and 50 µs for its content read 1.02 GB/s.
Design slowOpens() {
    return measured(plain({"job.dataset.file_size=100 kB", "job.targets.read=8 GB/s"}), "metadata_latency", "100 ms");
}

/// Each checkpoint blocks for 100 s of 600, and the job fails every 160 h / 32 nodes = 18,000 s.
Design stalled() {
    return plain(
        {"job.checkpoint.size=1 TB", "job.checkpoint.interval=10 min", "job.node_mtbf=160 h", "job.gpu_read=10 MB/s"});
}

Design ethernet(Edits edits) {
    return edited(clusterWithJob({"gpu-net.network=ethernet", "oss-net.network=ethernet"}), edits);
}

} // namespace

#define SAYS(text, part) QVERIFY2(said(text).contains(part), qPrintable(said(text)))

class RemediesTest : public QObject {
    Q_OBJECT

private slots:
    void aDesignWithRoomToSpareNeedsNone() {
        QVERIFY(remediesOf(clusterWithJob({"job.gpu_read=10 MB/s"})).empty());
        QVERIFY(remediesOf(cluster()).empty());
        QVERIFY(remediesOf(example("oci-brief")).empty());
    }

    void shardsEndTheWaitForOpens() {
        const Remedy remedy = offered(slowOpens(), "shards");
        SAYS(remedy.effect, "It can read 10 GB/s in place of 1.02 GB/s.");
        SAYS(remedy.effect, "Metadata now passes.");
        COMPARE_NEAR(jobOf(applied(slowOpens(), remedy)).duration, 10e12 / 8e9);
        QVERIFY(lacks(edited(slowOpens(), {"job.dataset.file_size=1 GB"}), "shards"));
    }

    void readersHelpOnlyWhereTheyAreTheLimit() {
        const Remedy remedy = offered(slowOpens(), "readers");
        QCOMPARE(said(remedy.fix.label), "Run 16 readers per GPU");
        SAYS(remedy.effect, "It can read 4.09 GB/s in place of 1.02 GB/s.");
        QVERIFY(lacks(plain({"job.targets.read=20 GB/s"}), "readers"));
        QVERIFY(lacks(edited(slowOpens(), {"job.readers_per_gpu=16"}), "readers"));
    }

    void backgroundCheckpointsEndTheStall() {
        SAYS(offered(stalled(), "background_checkpoints").effect, "stall 0 % of the run in place of 16.7 %.");
        QVERIFY(lacks(edited(stalled(), {"job.checkpoint.blocking=false"}), "background_checkpoints"));
        // 32 nodes of 16 GB cannot hold 1 TB.
        QVERIFY(lacks(edited(stalled(), {"gpu.set.memory=16 GB"}), "background_checkpoints"));
    }

    // √(2 × 100 × (18,000 + 100)) = 1,903 s, or 32 min; 100 s of that is 5.21 %.
    void checkpointsMoveToTheBestInterval() {
        const Remedy remedy = offered(stalled(), "fewer_checkpoints");
        QCOMPARE(said(remedy.fix.label), "Checkpoint every 32 min");
        SAYS(remedy.effect, "stall 5.21 % of the run in place of 16.7 %.");
        SAYS(remedy.drawback, "loses 16 min of work");
        QVERIFY(lacks(edited(stalled(), {"job.checkpoint.interval=1 h"}), "fewer_checkpoints"));
        // A run of 23 min would never reach its first checkpoint.
        QVERIFY(lacks(edited(stalled(), {"job.dataset.size=3 TB"}), "fewer_checkpoints"));
    }

    // 32 nodes cache 60 % of 250 GB each: 4.8 of 10 TB. The cold pass takes 1,000 s and the warm one 520.
    void aCacheNeedsRoomAndASecondPass() {
        const Design design = plain({"job.dataset.epochs=2", "gpu.set.memory=250 GB"});
        const Remedy remedy = offered(design, "cache");
        SAYS(remedy.fix.label, "memory");
        COMPARE_NEAR(jobOf(applied(design, remedy)).duration, 1520);
        SAYS(offered(edited(design, {"gpu.drives.part=flash", "gpu.drives.count=2"}), "cache").fix.label, "drives");
        QVERIFY(lacks(edited(design, {"gpu.set.memory="}), "cache"));
        QVERIFY(lacks(edited(design, {"job.dataset.epochs=1"}), "cache"));
    }

    void oneCheckpointFileIsSpreadOverAllFourTargets() {
        const Design design = clusterWithJob({"job.checkpoint.size=1 TB", "job.checkpoint.interval=10 min",
                                              "job.checkpoint.files=1", "fs.stripe_count=1"});
        COMPARE_NEAR(jobOf(applied(design, offered(design, "restripe"))).checkpointTime,
                     *jobOf(design).checkpointTime.value / 4);
        QVERIFY(lacks(edited(design, {"job.checkpoint.files=256"}), "restripe"));
    }

    void onlyPortsThatAreThereAreCabled() {
        const Design design = clusterWithJob({"oss-net.speed=25 Gb/s", "oss-net.existing=true"});
        QVERIFY(lacks(design, "recable"));
        const Design twoPorts = edited(design, {"oss.set.ports.count=2", "oss.set.ports.speed=25 Gb/s"});
        const Remedy remedy = offered(twoPorts, "recable");
        COMPARE_NEAR(jobOf(applied(twoPorts, remedy)).read, *jobOf(design).read.value * 2);
        SAYS(remedy.drawback, "4 new cables");
        // 32 clients and 4 servers fill the switch.
        QVERIFY(lacks(edited(twoPorts, {"net.set.ports.count=36"}), "recable"));
        const Design faster = edited(design, {"oss.set.ports.count=1", "oss.set.ports.speed=100 Gb/s"});
        COMPARE_NEAR(jobOf(applied(faster, offered(faster, "recable"))).read, *jobOf(design).read.value * 4);
        // The cables carry ten times what was measured, so they are not the limit.
        QVERIFY(lacks(measured(twoPorts, "read", "1 GB/s"), "recable"));
    }

    void rdmaNeedsEveryPartAndKeepsMeasurements() {
        const Design design = ethernet({"job.needs=gpudirect"});
        const Remedy remedy = offered(design, "recable");
        SAYS(remedy.effect, "GPUDirect Storage now passes.");
        QVERIFY(!findingOf(solve(applied(design, remedy)), "lossy-fabric"));
        QVERIFY(lacks(edited(design, {"net.set.networks=ethernet"}), "recable"));
        QVERIFY(lacks(measured(design, "read", "1 GB/s"), "recable"));
    }

    void faultsOfTheFabricAreMended() {
        const Design design = ethernet({"gpu-net.network=roce", "oss-net.network=roce", "gpu-net.mtu=1500"});
        const Result result = solve(applied(design, offered(design, "recable")));
        QVERIFY(!findingOf(result, "lossy-fabric") && !findingOf(result, "mtu-mismatch"));
        QCOMPARE(result.links[0].mtu, 9000);
    }

    void volumesAreSharedReadOnlyOrPartitioned() {
        const Design design = clusterWithJob({"fs.type=nvme_of"});
        SAYS(offered(design, "sharing").fix.label, "read-only");
        SAYS(offered(design, "sharing").effect, "Shared data now passes.");
        // Checkpoints cannot be written to a read-only volume.
        SAYS(offered(edited(design, {"job.checkpoint.size=1 TB"}), "sharing").fix.label, "Partition");
        QVERIFY(lacks(edited(design, {"job.dataset.sharing=partitioned"}), "sharing"));
        QVERIFY(lacks(clusterWithJob(), "sharing"));
    }

    void severalAreCombinedOnlyWhereThatDoesMore() {
        const Design design = example("brownfield");
        const Remedy first = remediesOf(design).at(0);
        QCOMPARE(first.id, "together");
        const Result result = solve(applied(design, first));
        QCOMPARE(statusOf(result, "shared"), Status::Pass);
        QCOMPARE(statusOf(result, "gpudirect"), Status::Pass);
        QVERIFY(lacks(slowOpens(), "together"));
    }

    void eachWorkloadGetsWhatHelpsIt() {
        const Design design =
            plus(stalled(),
                 R"("workloads": [{"id": "other", "clients": ["gpu"], "platform": "fs", "gpu_read": "1 MB/s",
                              "checkpoint": {"size": "1 GB", "interval": "1 h"}},
                             {"id": "third", "clients": ["gpu"], "platform": "fs", "gpu_read": "1 MB/s",
                              "checkpoint": {"size": "1 TB", "interval": "20 min"}}])");
        const Remedy remedy = offered(design, "background_checkpoints");
        QCOMPARE(said(remedy.fix.label), "Checkpoint in the background (job); Checkpoint in the background (third)");
        SAYS(remedy.effect, "third: ");
    }

    void theMeasuredArrayStaysAtNineGigabytes() {
        const Design design = edited(example("seismic-as-proposed"), {"train.targets.write=15 GB/s"});
        SAYS(offered(design, "together").fix.label, "shards");
        // 21.6 PB at 9 GB/s, with no stall left. It costs the write target, and says so.
        SAYS(offered(design, "background_checkpoints").effect, "The run takes 27.8 days");
        SAYS(offered(design, "background_checkpoints").effect, "Write bandwidth now fails.");
        for (const Remedy& remedy : remediesOf(design)) {
            const Result result = solve(applied(design, remedy));
            COMPARE_NEAR(result.platforms[0].read.expected, 9e9);
            QCOMPARE(remedy.verdict, Verdict::Fail);
        }
    }

    void eachVerdictIsThatOfTheEditedDesign() {
        int judged = 0;
        for (const QString id : {"brownfield", "lustre-256", "oci-hpmt", "seismic-e1000", "seismic-as-proposed"}) {
            for (const Remedy& remedy : remediesOf(example(id))) {
                QCOMPARE(solve(applied(example(id), remedy)).verdict, remedy.verdict);
                QVERIFY(said(remedy.effect) != solve(example(id)).summary && !remedy.drawback.isEmpty());
                ++judged;
            }
        }
        QVERIFY(judged >= 3);
    }
};

QTEST_GUILESS_MAIN(RemediesTest)
#include "remedies_test.moc"
