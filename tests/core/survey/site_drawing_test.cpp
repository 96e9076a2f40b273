#include "catalog/catalog.h"
#include "core/base/files.h"
#include "core/design/host_list.h"
#include "core/design/link.h"
#include "core/design/node.h"
#include "core/design/platform.h"
#include "core/edit/cabling.h"
#include "core/edit/replace.h"
#include "core/survey/import_site.h"
#include "tests/support/cluster.h"
#include "tests/support/made_fabric.h"

#include <QRandomGenerator>

using namespace millrace;
using namespace millrace::test;

namespace {

SiteFile kept(const QString& name) {
    return {name, readFile(MILLRACE_SOURCE "/tests/fuzz/corpus/site/" + name).value()};
}

struct Imported {
    Design design;
    SiteReview review;

    const Node& nodeWith(const QString& host) const {
        return *firstWhere(design.nodes, [&](const Node& node) { return expandHosts(node.hosts)->contains(host); });
    }
    long long cables() const {
        long long count = 0;
        std::ranges::for_each(design.links, [&](const Link& link) { count += cablesIn(design, link); });
        return count;
    }
};

Imported imported(const std::vector<SiteFile>& files, const SiteAnswers& answers = {}, Design design = {}) {
    const Outcome<SiteReview> review = importSite(design, shippedCatalog(), readSurvey(files).value(), answers);
    if (!review) {
        qFatal("%s", qPrintable(review.error()));
    }
    return {design, *review};
}

SiteFile campus(int cablesEach = 1) {
    return {"fabric", leafSpineFabric(200, cablesEach).printed()};
}

SiteFile campusNodes() {
    return {"slurm.conf", "NodeName=gpu[1-200] Gres=gpu:4"};
}

} // namespace

class SiteDrawingTest : public QObject {
    Q_OBJECT

private slots:
    void aSiteIsFiveOwnedNodes() {
        const Imported site = imported({campus(), campusNodes(), kept("lfs.txt"), kept("images.yaml")});
        QCOMPARE(site.design.nodes.size(), 5U);
        QCOMPARE(site.cables(), 200 + 16 + 120);
        QCOMPARE(site.nodeWith("sw-leaf1").part, "nvidia-qm8700");
        QCOMPARE(site.nodeWith("sw-store1").units(), 2);
        const Result result = solve(site.design);
        COMPARE_NEAR(result.cost.total, 0);
        QCOMPARE(result.workloads.at(0).gpus, 800);
        COMPARE_WITHIN(result.platforms.at(0).capacity.usable, unit::tiB * 200, 0.001);
        COMPARE_NEAR(result.platforms[0].capacity.files, 250e6);
        QVERIFY(!result.platforms[0].read.expected.value);
        QCOMPARE(statusOf(result, "buildable"), Status::Pass);
        QCOMPARE(findingOf(result, "uneven-fill")->severity, Severity::High);
    }

    // 145 TB of 220 are used, so with a quarter of headroom there is room for 30 TB more.
    void whatIsUsedCountsBesideTheWorkloads() {
        const Design design = imported({campus(), campusNodes(), kept("lfs.txt"), kept("images.yaml")}).design;
        QCOMPARE(statusOf(solve(design), "capacity"), Status::Pass);
        QCOMPARE(statusOf(solve(edited(design, {"train.dataset.size=40 TB"})), "capacity"), Status::Fail);
        QCOMPARE(statusOf(solve(edited(design, {"lustre.used="})), "capacity"), Status::Unknown);
    }

    void whatTheFilesDoNotSayIsNotJudged() {
        SiteFile space = kept("lfs.txt");
        space.bytes =
            space.bytes.first(space.bytes.indexOf("$ lfs df -i")).replace("] D", "] R").replace("60.0T", "55.0T");
        const Result result = solve(imported({campus(), campusNodes(), space, kept("images.yaml")}).design);
        COMPARE_WITHIN(result.platforms.at(0).capacity.usable, unit::tiB * (95 + 92), 0.001);
        QCOMPARE(statusOf(result, "files"), Status::Unknown);
        QVERIFY(statusOf(result, "metadata") != Status::Pass);
        QVERIFY(!result.platforms[0].p99Latency.value && !result.platforms[0].openLatency.value);
        const Outage& server = *findBy(result.failures, &Outage::element, "data");
        QVERIFY(server.available && !server.controller);
    }

    void slurmsOtherNamesAndStatesCount() {
        const Imported site = imported(
            {campus(),
             {"s", "NodeName=n[1-200] NodeHostname=gpu[1-200] Gres=gpu:4\nNodeName=c[1-50] State=CLOUD Gres=gpu:8"}});
        QCOMPARE(site.design.nodes.size(), 5U);
        QCOMPARE(partOf(site.design, site.nodeWith("gpu1")).gpus, 4);
    }

    void serversAreFoundInEitherOrder() {
        for (const auto& [first, second] :
             {std::pair(campus(), kept("lfs.txt")), std::pair(kept("lfs.txt"), campus())}) {
            const Imported site = imported({second}, {}, imported({first}).design);
            QCOMPARE(site.design.nodes.size(), 5U);
            QCOMPARE(site.design.platforms.at(0).data, QStringList(site.nodeWith("oss1").id));
            COMPARE_WITHIN(platformOf(site.design).capacity.usable, unit::tiB * 200, 0.001);
            COMPARE_WITHIN(site.design.platforms[0].used, unit::tiB * 132, 0.001);
        }
        QCOMPARE(imported({kept("lfs.txt")}, {}, example("university")).design.platforms.size(), 1U);
    }

    void aGrownFabricIsDrawnAfreshUnlessItWasAddedTo() {
        const SiteFile grown{"grown", leafSpineFabric(240).printed()};
        const Design before = imported({campus()}).design;
        QCOMPARE(imported({grown}, {}, before).cables(), 240 + 16 + 140);
        const Design busy = imported({campus(), campusNodes(), kept("images.yaml")}).design;
        QCOMPARE(imported({{"s", "NodeName=gpu[1-240] Gres=gpu:4"}}, {}, busy).review.warnings,
                 QStringList("No workload runs on gpu[201-240] yet. Connect one to it."));
        const Imported planned = imported(
            {grown}, {},
            plus(
                before,
                R"("nodes": [{"id": "new", "part": "ddn-ai400x2"}], "links": [{"id": "l", "from": "new", "to": "spine"}])"));
        QVERIFY(findById(planned.design.links, "l") && planned.review.warnings.at(0).contains("already"));
    }

    void noCableIsLostAndNoSwitchOverfilled() {
        for (quint32 seed = 1; seed <= 40; ++seed) {
            QRandomGenerator random(seed);
            MadeFabric fabric;
            const int leaves = random.bounded(2, 9);
            const auto name = [](const char* stem, int number) { return stem + QString::number(number); };
            for (int leaf = 0; leaf < leaves; ++leaf) {
                for (int port = 0; port < 40; ++port) {
                    const QString peer = port < 4 + (leaf % 2)
                                             ? name("sw-spine", (port + random.bounded(2)) % 6)
                                             : name(random.bounded(4) > 0 ? "gpu" : "cpu", random.bounded(150));
                    fabric.cable(peer, name("sw-leaf", leaf), random.bounded(50) > 0 ? "4xHDR" : "4xEDR");
                }
            }
            fabric.cable("sw-spine0", "sw-spine1");
            const Imported site = imported({{"fabric", fabric.printed()}});
            QCOMPARE(site.cables(), (leaves * 40) + 1);
            QVERIFY2(!findingOf(solve(site.design, {.failures = false}), "ports-exceeded"),
                     qPrintable(QString::number(seed)));
        }
    }

    void fabricsThatAreNotJoinedStayApart() {
        MadeFabric fabric;
        for (const QString side : {"a", "b"}) {
            fabric.cable("n1", "sw-leaf-" + side);
            fabric.cable("sw-leaf-" + side, "sw-spine-" + side);
        }
        QCOMPARE(imported({{"fabric", fabric.printed()}}).design.nodes.size(), 5U);
    }

    void aSlowCableIsAFinding() {
        const Imported site = imported({kept("fabric.txt"), kept("slurm.conf")});
        QCOMPARE(site.review.warnings,
                 QStringList("The cable from leaf1 port 3 to n3 port 1 runs at 50 Gb/s, and its neighbours at 200."));
        QCOMPARE(findingOf(solve(site.design), "slow-link")->elements,
                 QStringList(findBy(site.design.links, &Link::from, site.nodeWith("n3").id)->id));
    }

    void gpusAreAskedForAndNeverTakenAsNone() {
        const Imported open = imported({campus(), kept("lfs.txt")});
        QCOMPARE(open.review.gpuQuestions.size(), 1U);
        QCOMPARE(compressHosts(open.review.gpuQuestions[0].hosts), "gpu[1-200]");
        QCOMPARE(partOf(open.design, open.nodeWith("gpu1")).gpus, std::nullopt);
        const Imported told = imported({campus()}, {.gpus = {{open.review.gpuQuestions[0].hosts, 8}}});
        QCOMPARE(partOf(told.design, told.nodeWith("gpu1")).gpus, 8);
        QCOMPARE(imported({{"s", "NodeName=dgx[1-4] Gres=gpu:h100:8"}}).design.nodes.at(0).part, "nvidia-dgx-h100");
    }

    void aComputeFabricIsNoticedAndCanBeLeftOut() {
        QVERIFY(!imported({campus()}).review.fabricQuestions.at(0).looksLikeCompute);
        QVERIFY(imported({campus(4)}).review.fabricQuestions.at(0).looksLikeCompute);
        const Imported site = imported({campus(4), campusNodes()}, {.carriesStorage = {{"fabric", false}}});
        QVERIFY(site.design.links.empty());
        QVERIFY(imported({campus(4), campusNodes()}).design.links.empty());
        QCOMPARE(imported({campus(4)}).cables(), 800 + 16 + 420);
        QCOMPARE(site.nodeWith("gpu1").units(), 200);
    }

    void filesMayComeOneByOne() {
        const Imported first = imported({campusNodes(), kept("images.yaml")});
        MadeFabric fabric = leafSpineFabric(200);
        fabric.cable("gpu7", "sw-leaf2");
        const Imported second = imported({{"fabric", fabric.printed()}}, {}, first.design);
        const Imported third = imported({kept("lfs.txt"), {"fabric", fabric.printed()}}, {}, second.design);
        QCOMPARE(third.cables(), 337);
        QCOMPARE(third.nodeWith("gpu7").units(), 1);
        QCOMPARE(third.design.platforms.at(0).data, QStringList(third.nodeWith("oss1").id));
        const Result result = solve(third.design);
        QCOMPARE(result.workloads.at(0).gpus, 800);
        COMPARE_WITHIN(result.platforms.at(0).capacity.usable, unit::tiB * 200, 0.001);
        QVERIFY(imported({kept("lfs.txt"), campusNodes()}, {}, third.design).design.nodes == third.design.nodes);
    }

    // Three disks of 10 TiB with 3 TiB on each, in three copies.
    void cephIsDrawnWithItsLargestClass() {
        const Imported site = imported({kept("ceph-df.txt")});
        COMPARE_WITHIN(site.design.platforms.at(0).used, unit::tiB * 3, 0.001);
        COMPARE_WITHIN(platformOf(site.design).capacity.protectedSpace, unit::tiB * 10, 0.001);
        QVERIFY(site.review.warnings.at(0).contains("only the 3"));
    }

    void aModelIsTrainedOrServed() {
        COMPARE_NEAR(jobOf(imported({kept("config.json")}).design).checkpointSize, 46.7e9 * 14);
        const Workload served = imported({kept("config.json")}, {.serve = true}).design.workloads.at(0);
        COMPARE_NEAR(served.inference.weights, 93.4e9);
        COMPARE_NEAR(served.inference.kvCache.bytesPerToken, 131'072);
    }

    void sayingWhatAHostIsKeepsWhatWasFound() {
        Imported site = imported({campus(4), campusNodes()}, {.carriesStorage = {{"fabric", true}}});
        QVERIFY(replacePart(site.design, shippedCatalog(), site.nodeWith("gpu1").id, "dell-xe9680") &&
                complete(site.design, shippedCatalog()));
        QVERIFY(site.nodeWith("gpu1").isOwned());
        QCOMPARE(partOf(site.design, site.nodeWith("gpu1")).gpus, 4);
        QCOMPARE(site.cables(), 800 + 16 + 420);
        QCOMPARE(statusOf(solve(site.design), "buildable"), Status::Pass);
    }
};

QTEST_GUILESS_MAIN(SiteDrawingTest)
#include "site_drawing_test.moc"
