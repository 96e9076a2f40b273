#include "tests/support/cluster.h"

using namespace millrace;
using namespace millrace::test;

namespace {

Design withEdits(Design design, const QString& edits) {
    for (const QString& edit : edits.split(u'|', Qt::SkipEmptyParts)) {
        design = edited(design, {qPrintable(edit)});
    }
    return design;
}

} // namespace

class FindingsTest : public QObject {
    Q_OBJECT

private slots:
    // Each rule is quiet after the first edits to a design, and fires with these words after the second.
    void firesOnlyWhereItApplies_data() {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("base");
        QTest::addColumn<QString>("quiet");
        QTest::addColumn<QString>("firing");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* rule, const char* base, const char* quiet, const char* firing,
                            const char* words) {
            QTest::addRow("%s: %s", rule, words) << rule << base << quiet << firing << words;
        };
        row("unreachable", "job", "", "net.count=2", "No client reaches all");
        row("ports-exceeded", "job", "net.set.ports.count=9|net.set.ports.speed=800G", "gpu.count=33", "take 10 ports");
        row("unplaceable-protection", "job", "", "oss.drives.count=9", "needs 10 drives");
        row("unplaceable-protection", "job", "fs.type=ceph|fs.protection=2+2", "fs.protection=8+3",
            "more than the 4 servers");
        row("unplaceable-protection", "job", "fs.type=weka|oss.count=12", "fs.protection=8+3", "8+3 is not one");
        row("unplaceable-protection", "job", "fs.type=beegfs|fs.protect_across=servers|fs.protection=2x",
            "fs.protection=3x", "it has no 3x");
        row("unplaceable-protection", "job", "fs.type=glusterfs|fs.protection=3+1", "fs.protection=2+2",
            "more data bricks");
        row("missing-part", "e1000", "", "lustre.management=", "E1000 management unit");
        row("missing-part", "job", "fs.failover=true|oss.drives.enclosure=shelf",
            "oss.drives.enclosure=", "are internal");
        row("missing-part", "job", "oss.set.drive_bays=10", "oss.drives.count=11", "has 10 bays");
        row("missing-part", "job", "fs.type=weka|fs.protection=|oss.count=6", "oss.count=5", "needs 6 servers");
        row("missing-part", "job", "", "oss.drives.part=", "has no drives");
        row("missing-part", "job", "fs.type=daos|fs.protection=3x", "oss.drives.part=hdd", "has disks");
        row("too-many-units", "e1000", "ssu.set.max_units=2", "ssu.count=3", "at most 2");
        row("wrong-platform", "e1000", "", "lustre.type=beegfs", "comes with Lustre");
        row("too-large", "e1000", "", "alletra.set.usable=5 PB", "gives it 5 PB");
        row("shared-drives", "e1000", "", "nfs.data=ssu", "of 2 platforms");
        row("host-bus-limit", "job", "gpu.set.host_bus=25 GB/s", "gpu.set.host_bus=7.88 GB/s", "moves 7.88 GB/s");
        row("mtu-mismatch", "e1000", "", "ssu-links.mtu=1500", "from 1,500 to 9,000");
        row("lossy-fabric", "e1000", "", "ssu-links.lossless=false", "not marked lossless");
        row("unsupported-transport", "e1000", "", "train.platform=nfs", "runs only Ethernet and Fibre Channel");
        row("unsupported-transport", "e1000", "", "gpu-links.network=ethernet", "links are Ethernet");
        row("unsupported-transport", "job", "fs.type=ceph|fs.protection=3x", "fs.transport=rdma", "does not offer");
        row("unreachable", "job", "", "gpu-net.network=ethernet", "Ethernet and InfiniBand");
        row("mixed-networks", "e1000", "", "dl385-links.network=infiniband", "Ethernet and InfiniBand");
        row("missing-part", "e1000", "", "nfs.gateways=", "only block volumes");
        row("wrong-platform", "job", "oss.count=10", "fs.protect_across=servers", "RAID below each target");
        row("unused-platform", "e1000", "", "train.platform=nfs", "No workload uses Lustre");
        row("gpus-in-cost", "e1000", "", "gpu.existing=false", "$5.12 M");
        row("cloud-from-premises", "oci", "", "mount-target.part=aws-fsx-lustre-250", "egress costs");
        row("metered-reads", "oci", "", "mount-target.part=aws-efs-elastic", "up to $279");
        row("request-charges", "oci", "", "mount-target.part=oci-object", "each request");
        row("slower-port", "e1000", "", "ssu-links.speed=400G", "runs at 200 Gb/s");
        row("single-point-of-failure", "e1000", "", "fabric.count=1", "SN5600");
        row("degraded-speed", "job", "oss.count=10|fs.type=ceph|fs.protection=3x",
            "fs.type=lustre|oss.drives.enclosure=shelf", "fall to 50 %");
        row("long-rebuild", "job", "", "oss.drives.part=hdd", "40.4 h");
        row("single-failure-domain", "e1000", "", "ssu.count=1", "one E1000 flash unit");
        row("small-files", "e1000", "train.dataset.file_size=1 GB", "train.dataset.file_size=2 MB", "30,000 opens");
        row("checkpoint-stall", "e1000", "", "train.checkpoint.interval=2 min", "average only 16.7 GB/s");
        row("write-target-stalls", "e1000", "train.targets.write=60 GB/s", "train.targets.write=12 GB/s",
            "167 s, which is 13.9 %");
        row("checkpoint-incomplete", "e1000", "", "train.checkpoint.interval=", "no interval");
        row("checkpoint-interval", "e1000", "train.node_mtbf=16 d", "train.checkpoint.interval=12 h", "every 12 h");
        row("slow-restore", "e1000", "train.checkpoint.size=4 TB", "train.checkpoint.restore=full",
            "Each of the 16 nodes");
        row("target-differs-from-need", "e1000", "train.targets.read=27 GB/s", "train.targets.read=60 GB/s",
            "deadline needs 25 GB/s");
        row("cache-assumed", "e1000", "", "train.dataset.cache=memory", "5.33 %");
        row("no-demand", "job", "job.deadline=1 d", "job.deadline=", "no bandwidth is checked");
        row("no-file-size", "e1000", "", "train.dataset.file_size=", "assume large files");
        row("low-headroom", "e1000", "", "train.dataset.size=220 TB", "leaves 10.5 % headroom");
        row("capacity-runs-out", "e1000", "train.dataset.growth=5 %", "train.dataset.growth=50 %", "within the term");
        row("small-file-padding", "job", "", "job.dataset.file_size=1 KiB", "takes 40 TB");
        row("data-reduction", "job", "", "fs.data_reduction=2", "shrinks 2 times");
        row("drive-endurance", "e1000", "", "train.checkpoint.interval=10 min", "288 TB a day");
        row("mixed-media", "e1000", "lustre.data=ssu;mdu", "mdu.drives.part=seagate-exos-x20",
            "the disks set the pace");
        row("wide-stripes", "e1000", "lustre.stripe_count=1", "lustre.stripe_count=-1", "over 4 targets");
        row("metadata-on-disk", "job", "", "oss.drives.part=hdd", "metadata on disks");
        row("metadata-memory", "lustre", "mds.set.memory=64 GB", "llm.dataset.file_size=5 MB", "takes 83 GB");
        row("split-brain", "job",
            "fs.type=glusterfs|fs.protection=3x|job.dataset.size=3 TB|job.dataset.file_size=10 kB", "fs.protection=2x",
            "network split");
        row("cannot-heal", "job", "fs.type=ceph|fs.protection=3x", "oss.count=3", "3x on 3 hosts");
        row("thin-protection", "job", "fs.type=ceph|fs.protection=3x", "fs.protection=2x", "one host in maintenance");
        row("thin-protection", "job", "fs.type=weka|fs.protection=16+2|oss.count=99", "oss.count=100",
            "from 100 servers");
        row("fixed-stripe", "job", "oss.count=20|fs.protection=16+2", "fs.type=weka", "9 of the 20");
        row("fixed-stripe", "job", "oss.count=10|fs.protection=5+4", "fs.type=weka", "3 of the 10");
        row("recovery-groups", "job", "fs.type=storage_scale|oss.count=32", "oss.count=33", "These 33");
        row("posix-layer", "job", "", "fs.type=daos", "dfuse");
        row("generic-platform", "job", "", "fs.type=parallel", "assumes typical");
        row("separate-exports", "job", "fs.type=nfs|oss.count=1", "oss.count=4", "These 4 servers");
        row("shared-back-end", "e1000", "train.platform=nfs|dl385.count=2", "dl385.count=24", "24 NFS heads");
        row("too-many-connections", "job", "fs.type=nfs|fs.nconnect=16", "fs.nconnect=32", "assume 16");
        row("legacy-protocol", "job", "", "fs.type=smb", "less from SMB");
        row("small-objects", "job", "fs.type=object", "job.dataset.file_size=1 MB", "about 20 ms");
        row("tcp-overhead", "job", "fs.type=nvme_of", "fs.transport=tcp", "rules out GPUDirect");
        row("separate-fabric", "job", "", "fs.type=fc_san", "zoning");
        row("few-sessions", "job", "fs.nconnect=2", "fs.type=iscsi", "carry 4 GB/s");
        row("local-data", "job", "", "fs.type=local", "4 such nodes");
        row("single-enclosure", "e1000", "lustre.type=vast|ssu.part=vast-ceres-dbox|ssu.drives.count=22|ssu.count=40",
            "ssu.count=2", "up to 20 strips");
        row("billing-commitment", "oci", "mount-target.part=oci-fss-standard", "mount-target.part=oci-fss-hpmt-80",
            "30 days");
        row("quota", "oci", "mount-target.part=oci-fss-hpmt-40", "mount-target.count=2", "quota is 1");
        row("cannot-shrink", "oci", "", "mount-target.part=oci-lustre-250", "only grow");
        row("size-sets-speed", "oci", "mount-target.part=oci-lustre-500", "mount-target.part=oci-lustre-125",
            "to reach 6.25 GB/s");
        row("unverified-figures", "oci", "", "mount-target.part=zk-storage-ws5000", "rated read (maker's claim)");
        row("unpriced", "e1000", "",
            "ssu-links.speed=|ssu.part=zk-storage-ws5000|ssu.drives.part=|ssu.drives.count=|ssu.drives.capacity=",
            "no price for zk-storage-ws5000");
    }

    void firesOnlyWhereItApplies() {
        QFETCH(QString, rule);
        QFETCH(QString, base);
        QFETCH(QString, quiet);
        QFETCH(QString, firing);
        QFETCH(QString, words);
        const std::map<QString, QString> ids{{"e1000", "seismic-e1000"}, {"lustre", "lustre-256"}, {"oci", "oci-hpmt"}};
        const Design calm = withEdits(ids.contains(base) ? example(ids.at(base)) : clusterWithJob(), quiet);
        QVERIFY(!findingOf(solve(calm), rule));
        const Design risky = withEdits(calm, firing);
        const Result result = solve(risky);
        const Finding* finding = findingOf(result, rule);
        QVERIFY(finding);
        QVERIFY2(finding->message.contains(words), qPrintable(finding->message));
        QVERIFY(!finding->remedy.isEmpty() && !finding->title.isEmpty() && !finding->elements.isEmpty());
        for (const QString& element : finding->elements) {
            QVERIFY(risky.elementIds().contains(element));
        }
        if (finding->fix) {
            QVERIFY(!findingOf(solve(changed(risky, finding->fix->changes)), rule));
        }
    }

    // 40 GiB/s cannot cross one 200 Gb/s port.
    void anImpossibleMeasurementIsCalledOut() {
        const auto at = [](const QByteArray& rate) { return solve(measured(cluster({"oss.count=1"}), "read", rate)); };
        QVERIFY(findingOf(at("40 GiB/s"), "measurement-above-ceiling"));
        QVERIFY(!findingOf(at("23 GB/s"), "measurement-above-ceiling") &&
                !findingOf(at("23 GB/s"), "unmeasured-direction"));
        QVERIFY(findingOf(at("2 GB/s"), "unmeasured-direction"));
    }

    void whatNoMakerOffersDoesNotPass() {
        QCOMPARE(solve(clusterWithJob()).verdict, Verdict::Pass);
        QCOMPARE(solve(clusterWithJob({"fs.transport=fc"})).verdict, Verdict::Marginal);
    }

    void checkpointsOnVolumesCannotBeShared() {
        const Design design =
            withEdits(example("brownfield"), "train.dataset.sharing=partitioned|train.checkpoint.size=1 TB");
        QCOMPARE(statusOf(solve(design), "shared"), Status::Pass);
        QCOMPARE(statusOf(solve(withEdits(design, "train.checkpoint.files=1")), "shared"), Status::Fail);
        QCOMPARE(statusOf(solve(withEdits(design, "train.checkpoint.restore=full")), "shared"), Status::Fail);
        QCOMPARE(statusOf(solve(withEdits(design, "train.dataset.sharing=read_only_volume")), "shared"),
                 Status::Marginal);
    }

    void iwarpIsRdmaOnPlainSwitches() {
        const Result result = solve(withEdits(
            example("brownfield"), "volumes.transport=rdma|gpu-links.network=iwarp|flash-links.network=iwarp"));
        QVERIFY(!findingOf(result, "lossy-fabric") && !findingOf(result, "unsupported-transport"));
        QCOMPARE(statusOf(result, "gpudirect"), Status::Fail);
        // The catalog has no iWARP adapter, so a server's are unpriced and not free.
        QCOMPARE(solve(withEdits(example("lustre-256"), "oss-links.network=iwarp")).cost.unpriced,
                 QStringList{"oss-links"});
    }

    void aQuoteExpires() {
        const Design design =
            plus(cluster(), R"("quotes": [{"covers": ["oss"], "amount": "1 USD", "valid_until": "2027-01-31"}])");
        QVERIFY(!findingOf(solve(design, {.today = "2027-01-31"}), "quote-expired"));
        QVERIFY(findingOf(solve(design, {.today = "2027-02-01"}), "quote-expired"));
    }

    void needsAreJudged() {
        const Result tcp = solve(example("brownfield"));
        QCOMPARE(statusOf(tcp, "shared"), Status::Fail);
        QCOMPARE(statusOf(tcp, "gpudirect"), Status::Fail);
        const Result rdma =
            solve(withEdits(example("brownfield"), "volumes.transport=rdma|gpu-links.network=roce|flash-links.network="
                                                   "roce|train.dataset.sharing=read_only_volume"));
        QCOMPARE(statusOf(rdma, "shared"), Status::Pass);
        QCOMPARE(statusOf(rdma, "gpudirect"), Status::Pass);
        QCOMPARE(solve(example("oci-hpmt")).verdict, Verdict::Pass);
        QCOMPARE(statusOf(solve(withEdits(example("oci-hpmt"), "mount-target.part=oci-lustre-500")), "scale_down"),
                 Status::Fail);
        QCOMPARE(statusOf(solve(withEdits(example("oci-hpmt"), "mount-target.part=oci-object")), "shared"),
                 Status::Fail);
        QCOMPARE(statusOf(solve(clusterWithJob({"job.needs=managed"})), "managed"), Status::Fail);
    }
};

QTEST_GUILESS_MAIN(FindingsTest)
#include "findings_test.moc"
