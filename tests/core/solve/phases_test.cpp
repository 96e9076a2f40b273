#include "core/design/design_file.h"
#include "core/design/later_phase.h"
#include "core/design/link.h"
#include "core/design/node.h"
#include "core/design/platform.h"
#include "core/design/site.h"
#include "core/design/workload.h"
#include "core/edit/remove.h"
#include "core/solve/scenario.h"
#include "tests/support/cluster.h"
#include "tests/support/text.h"

using namespace millrace;
using namespace millrace::test;

namespace {

/// Only its servers cost anything: $10,000 each, with 10 % a year of support. The second phase comes after 365 days.
Design growing(const QByteArray& members) {
    Design design = clusterWithJob({"job.gpu_read=150 MB/s", "gpu.existing=true", "net.existing=true",
                                    "oss.set.price=10000 USD", "gpu-net.price=0 USD", "oss-net.price=0 USD",
                                    "fs.licence=0 USD", "fs.installation=0 USD", "fs.operation=0 USD"});
    findById(design.parts, "flash")->price = Price{};
    design.site->start = "2029-01-01";
    return plus(design, R"("phases": [{"date": "2030-01-01", )" + members + "}]");
}

QString refusalOf(const QByteArray& phases) {
    QByteArray file = writeDesign(clusterWithJob());
    file.insert(file.indexOf('{') + 1, "\"phases\": [" + phases + "],");
    return readDesign(file, {}).error();
}

} // namespace

class PhasesTest : public QObject {
    Q_OBJECT

private slots:
    void theWorstPhaseDecides() {
        const Result result = solve(growing(R"("counts": {"gpu": 128})"));
        QCOMPARE(result.phases[0].verdict, Verdict::Pass);
        QCOMPARE(result.phases[1].verdict, Verdict::Fail);
        QCOMPARE(result.summary, "Fails on Phase 2.");
        QCOMPARE(solve(growing(R"("counts": {"gpu": 128, "oss": 16})")).verdict, Verdict::Pass);
    }

    void portsThatALaterPhaseNeedsAreCheckedNow() {
        const Design design =
            edited(growing(R"("counts": {"gpu": 33})"), {"net.set.ports.count=36", "net.set.ports.speed=200G"});
        const Result result = solve(design);
        QCOMPARE(result.phases[0].verdict, Verdict::Pass);
        QCOMPARE(statusOf(result, "phases"), Status::Fail);
        QVERIFY(said(findingOf(result, "ports-exceeded")->title).startsWith("Phase 2: "));
    }

    void aPhasePaysFromItsDateOn() {
        Design design = growing(R"("counts": {"oss": 6})");
        const Result result = solve(design);
        COMPARE_NEAR(result.phases[1].purchase, Money(20'000));
        COMPARE_NEAR(*result.cost.purchase.value, Money(40'000));
        COMPARE_NEAR(*result.cost.total.value, Money((40'000 * 1.5) + (20'000 * 1.4)));
        COMPARE_NEAR(result.cost.byYear[0], Money(44'000));
        COMPARE_NEAR(result.cost.byYear[1], Money(26'000));
        COMPARE_NEAR(result.cost.byYear[4], Money(6000));
        design.site->budget = Money(80'000);
        QCOMPARE(statusOf(solve(design), "budget"), Status::Fail);
    }

    void whatIsAddedToTheOwnedOrTheQuotedIsBought() {
        const Design design = growing(R"("counts": {"oss": 6})");
        COMPARE_NEAR(solve(edited(design, {"oss.existing=true"})).phases[1].purchase, Money(20'000));
        const Design quoted = plus(design, R"("quotes": [{"covers": ["oss"], "amount": "30000 USD"}])");
        COMPARE_NEAR(solve(quoted).phases[0].purchase, Money(30'000));
        COMPARE_NEAR(solve(quoted).phases[1].purchase, Money(20'000));
    }

    void spaceMustLastUntilTheNextPhase() {
        // 100 TB doubles to 200 in the first year, and to 3,200 by the end.
        const Edits doubling{"job.dataset.size=100 TB", "job.dataset.growth=100 %"};
        const Result result = solve(edited(growing(R"("counts": {"oss": 56})"), doubling));
        QCOMPARE(statusOf(result, "growth"), Status::Pass);
        COMPARE_WITHIN(result.phases[1].spaces[0].capacity.held, unit::tB * 200, 0.001);
        QCOMPARE(result.phases[1].verdict, Verdict::Pass);
        QVERIFY(!findingOf(result, "capacity-runs-out"));
        QCOMPARE(solve(edited(growing(R"("counts": {"oss": 40})"), doubling)).verdict, Verdict::Fail);
    }

    void wearAddsUpOverThePhases() {
        // The drives bear 256 TB a day for five years. Half of that in the first year leaves 4.5 for the other four.
        const auto verdictWith = [](const char* size) {
            const QByteArray later =
                QByteArray(R"("changes": {"job": {"checkpoint": {"size": "SIZE"}}})").replace("SIZE", size);
            return solve(edited(growing(later), {"job.checkpoint.size=5.333 TB", "job.checkpoint.interval=1 h",
                                                 "job.checkpoint.blocking=false", "job.gpu_read=1 MB/s"}))
                .verdict;
        };
        QCOMPARE(verdictWith("11.9 TB"), Verdict::Pass);
        QCOMPARE(verdictWith("12.1 TB"), Verdict::Fail);
    }

    void aPhaseAfterTheTermIsFlaggedAndNotCounted() {
        Design design = growing(R"("counts": {"oss": 6})");
        QVERIFY(!findingOf(solve(design), "phase-date"));
        design.phases[0].date = "2040-01-01";
        const Result result = solve(design);
        QVERIFY(findingOf(result, "phase-date"));
        COMPARE_NEAR(*result.cost.total.value, Money(60'000));
    }

    void theyAreSavedWholeAndKeepTheCaseOfIds() {
        Design design = plus(
            growing(
                R"("name": "Hall B", "changes": {"job": {"dataset": {"size": "20 TB"}, "needs": ["slurm", "kubernetes"]}})"),
            R"("nodes": [{"id": "Spare", "part": "box"}])");
        QVERIFY(setInPhase(design, 1, {"Spare", "count", {"3"}}));
        const Design read = readDesign(writeDesign(design), {}).value();
        QCOMPARE(valueInPhase(read, 1, "Spare", "count"), QStringList("3"));
        QCOMPARE(valueInPhase(read, 1, "job", "needs"), QStringList({"slurm", "kubernetes"}));
        QCOMPARE(writeDesign(read), writeDesign(design));
        removeElements(design, {"Spare"});
        QVERIFY(complete(design, {}));
    }

    void aBadPhaseIsRefusedWithItsCause() {
        QCOMPARE(refusalOf(R"({"date": "2030-01-01", "counts": {"gpus": 64}})"),
                 "phase 'Phase 2': there is no node 'gpus'. Did you mean 'gpu'?");
        QVERIFY(refusalOf(R"({"date": "2030-01-01", "counts": {"gpu": 8}})").contains("fewer than the 32"));
        QVERIFY(refusalOf(R"({"date": "2030-01-01"}, {"date": "2029-01-01"})").contains("must be after 2030-01-01"));
        QVERIFY(refusalOf(R"({"date": "2030-01-01", "changes": {"fs": {"type": "weka"}}})").contains("cannot change"));
        QVERIFY(refusalOf(R"({"counts": {"gpu": 64}})").contains("'date' is missing"));
    }

    void aScenarioShowsItsPhase() {
        const Design design = growing(R"("counts": {"oss": 6})");
        const Result later = solveScenario(design, {.phase = 1}).result;
        QVERIFY(findById(later.nodes, "oss")->title.startsWith("6 × "));
        QCOMPARE(later.cost.total.value, solve(design).cost.total.value);
    }
};

QTEST_GUILESS_MAIN(PhasesTest)
#include "phases_test.moc"
