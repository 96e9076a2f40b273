#include "catalog/catalog.h"
#include "core/design/link.h"
#include "core/design/node.h"
#include "core/design/platform.h"
#include "core/design/records.h"
#include "core/design/workload.h"
#include "core/edit/add.h"
#include "core/edit/arrange.h"
#include "core/edit/clipping.h"
#include "core/edit/leaf_spine.h"
#include "core/edit/replace.h"
#include "tests/support/cluster.h"
#include "tests/support/text.h"

#include <QRandomGenerator>

using namespace millrace;
using namespace millrace::test;

namespace {

bool overlaps(const Design& design) {
    const Layout layout = layOut(design);
    for (const auto& [id, box] : layout.boxes) {
        for (const auto& [other, otherBox] : layout.boxes) {
            if (id < other && layout.frameAround(id) != other && layout.frameAround(other) != id &&
                box.intersects(otherBox)) {
                return true;
            }
        }
    }
    return false;
}

int unitsOf(const Design& design, const char* id) {
    return findById(design.nodes, id)->units();
}

} // namespace

class ComposingTest : public QObject {
    Q_OBJECT

private slots:
    void aPastedPlatformKeepsItsFigures() {
        const Design source = example("lustre-256");
        Design target = example("seismic-e1000");
        const QStringList added =
            pasteClipping(target, shippedCatalog(), clippingOf(source, source.elementIds())).value();
        QVERIFY(added.contains("gpu-2") && !overlaps(target));
        const Result result = solve(target);
        COMPARE_NEAR(findById(result.workloads, "llm")->mostRead, jobOf(source).mostRead);
        COMPARE_NEAR(findById(result.workloads, "train")->mostRead, jobOf(example("seismic-e1000")).mostRead);
    }

    void aClippingRefersToNothingOutsideIt() {
        const Design clipping = clippingOf(example("lustre-256"), {"scratch", "llm"});
        QCOMPARE(clipping.elementIds(), (QStringList{"oss", "mds", "scratch", "llm"}));
        QVERIFY(clipping.workloads[0].clients.isEmpty() && clipping.workloads[0].platform == "scratch");
        QVERIFY(!findById(clipping.parts, "nvidia-dgx-h100"));
    }

    // Both designs call their drive "flash", and one's is twice the other's.
    void aPartOfTheSameNameKeepsItsOwnFigures() {
        Design source = cluster();
        findById(source.parts, "flash")->capacity = unit::tB * 16;
        Design target = cluster();
        QVERIFY(pasteClipping(target, shippedCatalog(), clippingOf(source, {"fs"})));
        COMPARE_NEAR(solve(target).platforms[0].capacity.raw, 320e12);
        COMPARE_NEAR(solve(target).platforms[1].capacity.raw, 640e12);
    }

    void aEuroPriceKeepsItsWorthInADollarDesign() {
        const Design source = plus(cluster(), R"("site": {"currency": "1 USD = 0.8 EUR"})", {"oss.set.price=800 EUR"});
        Design target;
        QVERIFY(pasteClipping(target, shippedCatalog(), clippingOf(source, {"oss"})));
        QVERIFY(target.nodes[0].overrides.price == Price{Money(1000)});
    }

    void aDuplicateServesBesideItsOriginalAndIsBought() {
        Design design = clusterWithJob({"oss.existing=true", "oss-net.existing=true"});
        QCOMPARE(duplicateElements(design, shippedCatalog(), {"oss", "gpu"}).value(), (QStringList{"gpu-2", "oss-2"}));
        COMPARE_NEAR(platformOf(design).read.expected,
                     platformOf(cluster({"oss.count=8", "gpu.count=64"})).read.expected);
        QCOMPARE(jobOf(design).gpus, 512);
        QVERIFY(!findById(design.nodes, "oss-2")->existing && !findById(design.links, "oss-net-2")->existing);
        QVERIFY(!overlaps(design));
    }

    void aReplacementLeavesWhatWasSaidOfTheOldPart() {
        Design design =
            plus(example("lustre-256"), R"("quotes": [{"covers": ["gpu"], "amount": "1 USD"}])", {"gpu.set.gpus=4"});
        QCOMPARE(replacePart(design, shippedCatalog(), "gpu", "hpe-apollo-6500-gen10plus-xl675d")->size(), 4);
        design = edited(design, {});
        QCOMPARE(jobOf(design).gpus, 32 * 8);
        QVERIFY(design.quotes.empty() && !design.nodes[0].existing);
        QCOMPARE(said(solve(design).links[0].title), "64 × 200 Gb/s");
        QVERIFY(!replacePart(design, shippedCatalog(), "gpu", "nvidia-qm9700"));
    }

    void alignsAndSpreads() {
        Design design = cluster({"gpu.position=0;0", "net.position=300;130", "oss.position=1000;400"});
        alignElements(design, {"gpu", "net", "oss"}, Alignment::SpreadAcross);
        QCOMPARE(layOut(design).boxes.at("net").topLeft(), QPointF(500, 130));
        alignElements(design, {"gpu", "net", "oss"}, Alignment::Middle);
        for (const char* id : {"gpu", "net", "oss"}) {
            QCOMPARE(layOut(design).boxes.at(id).top(), 200);
        }
    }

    // 128 DGX have 256 ports. A leaf of 64 gives them 32 at 1:1, so 8 leaves; at 3:1 it gives 48, so 6. The storage's
    // 20 ports fit a pair. At 1:1 the uplinks take 5 spines or more: 10 leaves of 26 + 30 ports, on 5 spines of 10 × 6
    // + 2 × 2.
    void aFabricHasTheFewestSwitches() {
        Design design = edited(example("lustre-256"), {"gpu.count=128"});
        QVERIFY(buildLeafSpine(design, shippedCatalog(), {hostsAmong(design, {}), "nvidia-qm9700", 3}));
        QVERIFY(!findById(design.nodes, "fabric"));
        QCOMPARE(unitsOf(design, "gpu-leaves"), 6);
        QCOMPARE(unitsOf(design, "storage-leaves"), 2);
        QCOMPARE(unitsOf(design, "spines"), 2);
        QVERIFY(buildLeafSpine(design, shippedCatalog(), {hostsAmong(design, {}), "nvidia-qm9700", 1}));
        QCOMPARE(unitsOf(design, "gpu-leaves") + unitsOf(design, "spines"), 10 + 5);
        QCOMPARE(design.nodes.size(), 6);
    }

    void everyFabricFitsItsPortsAndKeepsItsRatio() {
        QRandomGenerator random(11);
        for (int trial = 0; trial < 30; ++trial) {
            Design design = example("lustre-256");
            design.nodes[0].count = random.bounded(1, 400);
            design.nodes[2].count = 2 * random.bounded(1, 30);
            const double ratio = 1 + (random.bounded(7) / 2.0);
            QVERIFY(buildLeafSpine(design, shippedCatalog(), {hostsAmong(design, {}), "nvidia-qm9700", ratio}));
            const Result result = solve(edited(design, {}));
            QCOMPARE(statusOf(result, "buildable"), Status::Pass);
            QCOMPARE(statusOf(result, "no_single_failure"), Status::Pass);
            QVERIFY(static_cast<double>(findById(result.links, "gpu-links")->cables) <=
                    ratio * static_cast<double>(findById(result.links, "gpu-leaves-links")->cables));
        }
    }

    void aFabricThatCannotBeBuiltSaysWhy() {
        Design design = edited(example("lustre-256"), {"gpu.count=2000"});
        QVERIFY(buildLeafSpine(design, shippedCatalog(), {hostsAmong(design, {}), "nvidia-qm9700", 1})
                    .error()
                    .contains("too few ports"));
    }

    void aPlatformDroppedOnALooseServerRunsOnIt() {
        Design design;
        const QString server = addItem(design, shippedCatalog(), {"hpe-dl385-gen11", false}, {}).value();
        QVERIFY(addItem(design, shippedCatalog(), {"ceph", true}, {.onto = server}));
        QCOMPARE(design.nodes.size(), 1);
        QCOMPARE(design.platforms.front().data, QStringList{server});
    }

    void anApplianceSaysThatTheChosenDrivesAreGone() {
        Design design = example("lustre-256");
        QCOMPARE(replacePart(design, shippedCatalog(), "oss", "ddn-ai400x2")->filter("own drives").size(), 1);
    }
};

QTEST_GUILESS_MAIN(ComposingTest)
#include "composing_test.moc"
