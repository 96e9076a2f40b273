#include "catalog/catalog.h"
#include "core/advise/advisor.h"
#include "core/advise/cloud_brief.h"
#include "core/design/design_file.h"
#include "core/design/later_phase.h"
#include "core/design/link.h"
#include "core/design/node.h"
#include "core/design/platform.h"
#include "core/design/site.h"
#include "core/design/workload.h"
#include "tests/support/cluster.h"
#include "tests/support/text.h"

using namespace millrace;
using namespace millrace::test;

namespace {

Design briefOf(const QByteArray& workload, const QByteArray& more = {}) {
    return designFrom(
        R"("site": {"start": "2029-01-01", "allow": ["dell-r6615-ceph-node", "seagate-exos-m-30", "wd-ultrastar-data102",
                                                                  "ddn-ai400x3", "nvidia-sn5600"]},
        "nodes": [{"id": "gpu", "part": "nvidia-dgx-h100", "count": 16, "existing": true}],
        "workloads": [{"id": "job", "clients": ["gpu"], )" +
        workload + "}]" + more);
}

Option firstFor(const Design& brief) {
    return advise(brief, shippedCatalog()).value().candidates.at(0);
}

constexpr auto mostlyCold =
    R"("gpu_read": "1 GB/s", "dataset": {"size": "8 PB", "active": "200 TB", "file_size": "100 MB"})";

} // namespace

class EstateTest : public QObject {
    Q_OBJECT

private slots:
    void coldDataGoesBehindFlash() {
        const Option first = firstFor(briefOf(mostlyCold));
        QCOMPARE(first.result.verdict, Verdict::Pass);
        QVERIFY(first.design.workloads.size() == 1 && first.design.workloads[0].dataset.active);
        const PlatformResult& front = *findById(first.result.platforms, first.design.workloads[0].platform);
        QVERIFY(front.capacity.usable.value < unit::tB * 2000);
        QVERIFY(findById(first.result.platforms, front.backing)->capacity.safe.value >= unit::tB * 10'000);
    }

    void weightsAloneNeedNoPurchase() {
        const Option first = firstFor(briefOf(R"("inference": {"model": "llama-3.1-70b", "start_within": "2 min"})"));
        QCOMPARE(first.type, "local");
        QCOMPARE(first.result.cost.total.value, Money());
    }

    void aLaterPhaseIsPaidForLater() {
        const Design brief = briefOf(R"("gpu_read": "1 GB/s", "dataset": {"size": "50 TB", "file_size": "100 MB"})",
                                     R"(, "phases": [{"date": "2030-01-01", "counts": {"gpu": 64}}])");
        const Option first = firstFor(brief);
        QCOMPARE(first.result.verdict, Verdict::Pass);
        QCOMPARE(first.result.phases.at(0).gpus, 128);
        QCOMPARE(first.result.phases.at(1).gpus, 512);
        QVERIFY(first.result.phases[1].purchase > first.result.phases[0].purchase);
        QVERIFY(readDesign(writeDesign(first.design), shippedCatalog()));
    }

    void aDrawnFabricKeepsItsGrowth() {
        const Advice advice = advise(example("two-tiers"), shippedCatalog()).value();
        QVERIFY(advice.candidates.at(0).key.startsWith("tiers-"));
        QCOMPARE(valueInPhase(advice.candidates[0].design, 1, "leaves", "count"), QStringList("8"));
    }

    void theSameBriefGoesToACloud() {
        const Design brief = briefInCloud(briefOf(mostlyCold), shippedCatalog(), Cloud::Aws).value();
        QCOMPARE(brief.nodes.at(0).part, "aws-p5-48xlarge");
        QVERIFY(brief.nodes[0].isOwned() && brief.nodes[0].units() == 16);
        const Option first = firstFor(brief);
        const PlatformResult& front = *findById(first.result.platforms, first.design.workloads[0].platform);
        QVERIFY(front.managed);
        QCOMPARE(findById(first.result.platforms, front.backing)->presents, Presents::Objects);
    }
};

QTEST_GUILESS_MAIN(EstateTest)
#include "estate_test.moc"
