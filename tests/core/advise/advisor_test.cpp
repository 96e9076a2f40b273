#include "catalog/catalog.h"
#include "core/design/design_file.h"
#include "core/design/link.h"
#include "core/design/node.h"
#include "core/design/site.h"
#include "tests/support/briefs.h"
#include "tests/support/text.h"

using namespace millrace;
using namespace millrace::test;

namespace {

Design allowing(Design design, const QStringList& parts) {
    design.site->allow = parts;
    return design;
}

Money totalOf(const Option& option) {
    return *option.result.cost.total.value;
}

const Node& nodeOf(const Option& option, const QString& id) {
    return *findById(option.design.nodes, id);
}

} // namespace

class AdvisorTest : public QObject {
    Q_OBJECT

private slots:
    void buysTheFewestUnitsThatHoldTheData() {
        // 125 TB with headroom takes three units of 50 TB, each with its four cables, at $450.
        const Advice advice = adviceFor(smallBrief());
        const Option& best = advice.candidates.front();
        QCOMPARE(best.key, "lustre-unit");
        QCOMPARE(unitsBought(best, "unit"), 3);
        QCOMPARE(best.parts, QStringList{"unit"});
        COMPARE_NEAR(totalOf(best), (3 * 100'000) + (12 * 450) + 40'000 + 60'000);
        COMPARE_NEAR(best.margin, 0.2);
        QCOMPARE(best.tightest.kind, CheckKind::Capacity);
    }

    void oneUnitFewerDoesNotPass() {
        const Option best = adviceFor(smallBrief({"job.targets.read=50 GB/s"})).candidates.front();
        QCOMPARE(best.result.verdict, Verdict::Pass);
        const int units = unitsBought(best, "unit");
        QVERIFY(units > 3);
        const Design smaller = changed(best.design, {{"lustre-data", "count", {QString::number(units - 1)}}});
        QVERIFY(solve(smaller).verdict < Verdict::Pass);
    }

    void keepsToTheMakersMinimumAndMaximum() {
        Design design = smallBrief();
        findById(design.parts, "unit")->minUnits = 5;
        QCOMPARE(unitsBought(adviceFor(design).candidates.front(), "unit"), 5);
        findById(design.parts, "unit")->minUnits.reset();
        findById(design.parts, "unit")->maxUnits = 2;
        const Advice advice = adviceFor(design);
        QVERIFY(advice.candidates.empty());
        QVERIFY(!advice.rejected.front().sized);
        QCOMPARE(reasonsOf(advice.rejected.front()), QStringList{"capacity"});
        QVERIFY2(said(advice.summary).contains("125 TB") && said(advice.summary).contains("100 TB"),
                 qPrintable(said(advice.summary)));
    }

    void fillsOwnedServersAndLeavesTheRestAlone() {
        const Design design = plus(allowing(smallBrief(), {"flash"}), R"(
            "nodes": [{"id": "spare", "part": "box", "count": 10, "existing": true}],
            "links": [{"id": "spare-net", "from": "spare", "to": "net", "ports": 2, "speed": "100G", "network": "roce", "lossless": true, "existing": true}])");
        const Advice advice = adviceFor(design);
        const Option& option = optionOf(advice, "beegfs-owned-spare");
        QCOMPARE(option.result.verdict, Verdict::Pass);
        QCOMPARE(option.parts, QStringList{"flash"});
        QCOMPARE(nodeOf(option, "spare").units() + nodeOf(option, "beegfs-data").units(), 10);
        QVERIFY(nodeOf(option, "spare").drives.part.isEmpty());
        // 125 TB over the 3 % reserve is 129 TB. One server gives 88 at most; two with nine drives at 7+2 give 140.
        QCOMPARE(nodeOf(option, "beegfs-data").units(), 2);
        QCOMPARE(nodeOf(option, "beegfs-data").drives.count, 9);
        COMPARE_NEAR(option.result.cost.purchase, (18 * 1000) + 25'000);
    }

    void twoNfsServersShareAShelf() {
        // One server's twelve bays hold 98 TB, and 125 are needed.
        const Option option = optionOf(adviceFor(allowing(smallBrief(), {"box", "flash"})), "nfs-box");
        QCOMPARE(unitsBought(option, "box"), 2);
        QVERIFY(!nodeOf(option, "nfs-data").drives.enclosure.isEmpty());
        QVERIFY(!findingOf(option.result, "separate-exports"));
    }

    void addsLeavesWhenThePortsRunOut() {
        // 24 ports are free on each switch. 2,500 TB and 5 % to spare take 53 units, with 212 cables.
        const Option best =
            adviceFor(allowing(smallBrief({"job.dataset.size=2000 TB"}), {"unit", "switch"})).candidates.front();
        QCOMPARE(best.result.verdict, Verdict::Pass);
        QCOMPARE(unitsBought(best, "unit"), 53);
        QCOMPARE_GE(nodeOf(best, "storage-leaves").units() * 32, 212);
        QVERIFY(findById(best.design.links, "gpu-net"));
    }

    void buildsAFabricWhereThereIsNone() {
        Design design = allowing(smallBrief({"gpu.count=200"}), {"unit", "switch"});
        design.links.clear();
        design.nodes.pop_back();
        const Option best = adviceFor(design).candidates.front();
        QCOMPARE(best.result.verdict, Verdict::Pass);
        // 400 cables on leaves that keep two of 32 ports for uplinks: 14 leaves; 32 uplinks in all fit two spines.
        QCOMPARE(nodeOf(best, "leaves").units(), 14);
        QCOMPARE(nodeOf(best, "spines").units(), 2);
    }

    void movesTheClientsOnlyWhenNoPortIsFree() {
        const Option best = adviceFor(allowing(smallBrief({"gpu.count=32"}), {"unit", "switch"})).candidates.front();
        QCOMPARE(best.result.verdict, Verdict::Pass);
        QVERIFY(nodeOf(best, "net").existing == true);
        QVERIFY2(best.premises.join(u' ').contains("move from 2 × switch"), qPrintable(best.premises.join(u' ')));
    }

    void anOptionRejectedForANeedIsStillSizedAndPriced() {
        const Advice advice = adviceFor(smallBrief({"job.needs=managed"}));
        QVERIFY(advice.candidates.empty());
        const Option& option = advice.rejected.front();
        QVERIFY(option.sized);
        QCOMPARE(reasonsOf(option), QStringList{"managed"});
        QCOMPARE(unitsBought(option, "unit"), 3);
        QVERIFY2(said(option.why).contains("$405,000"), qPrintable(said(option.why)));
    }

    void keepsToTheSitesLimits_data() {
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("enough");
        QTest::addColumn<QString>("tooLittle");
        QTest::addColumn<QString>("reason");
        QTest::newRow("power") << "power" << "3.1 kW" << "2.9 kW" << "power";
        QTest::newRow("rack") << "rack_units" << "6" << "5" << "rack_space";
        QTest::newRow("budget") << "budget" << "600000 USD" << "400000 USD" << "budget";
        QTest::newRow("platforms") << "max_new_platforms" << "1" << "0" << "max_new_platforms";
    }

    void keepsToTheSitesLimits() {
        QFETCH(const QString, key);
        QFETCH(const QString, enough);
        QFETCH(const QString, tooLittle);
        QFETCH(const QString, reason);
        Design design = smallBrief();
        QVERIFY(findField<Site>(key)->assign(*design.site, {enough}));
        QCOMPARE(adviceFor(design).candidates.size(), 1U);
        QVERIFY(findField<Site>(key)->assign(*design.site, {tooLittle}));
        QCOMPARE(reasonsOf(optionOf(adviceFor(design), "lustre-unit")), QStringList{reason});
    }

    void paysMoreToFitTheRack() {
        Design design = plus(allowing(smallBrief(), {"box", "flash", "dense"}), R"(
            "parts": [{"id": "dense", "kind": "drive", "capacity": "30 TB", "read": "7 GB/s", "write": "4 GB/s", "price": "9000 USD", "power": "20 W"}])");
        QCOMPARE(optionOf(adviceFor(design), "beegfs-box").parts, (QStringList{"box", "flash"}));
        design.site->rackUnits = 2;
        const Option option = optionOf(adviceFor(design), "beegfs-box");
        QCOMPARE(option.parts, (QStringList{"box", "dense"}));
        QCOMPARE(option.result.verdict, Verdict::Pass);
    }

    void drivesOutlastTheTerm() {
        // 1 TB every 5 minutes is 288 TB a day. At one write a day for five years, less than 288 TB of drives wear out.
        Design design =
            allowing(smallBrief({"job.dataset.size=1 TB", "job.checkpoint.size=1 TB", "job.checkpoint.interval=5 min"}),
                     {"box", "flash"});
        design.site->term = unit::year * 5;
        findById(design.parts, "flash")->writesPerDay = 1;
        const Capacity capacity = optionOf(adviceFor(design), "beegfs-box").result.platforms.front().capacity;
        QVERIFY(capacity.raw.value > unit::tB * 288);
        QVERIFY(capacity.driveLife.value >= unit::year * 5);
    }

    void anUnpricedDesignNeverWinsOnCost() {
        const Advice advice = adviceFor(plus(allowing(smallBrief(), {"unit", "gift"}), R"(
            "parts": [{"id": "gift", "kind": "appliance", "platform_type": "lustre", "usable": "500 TB", "read": "50 GB/s", "write": "20 GB/s"}])"));
        QCOMPARE(advice.candidates.size(), 2U);
        QCOMPARE(advice.candidates.front().key, "lustre-unit");
        QVERIFY(said(advice.candidates.back().why).contains("no price for gift"));
        QVERIFY(!advice.candidates.back().tied && !advice.candidates.back().onFrontier);
    }

    void marksTiesAndTheFrontier() {
        // All have the same uncertain installation and staff, which cancel out. So ranges overlap, but nothing ties.
        const Advice advice = adviceFor(plus(allowing(smallBrief(), {"unit", "roomy", "dear"}), R"(
            "parts": [{"id": "roomy", "kind": "appliance", "platform_type": "lustre", "usable": "200 TB", "read": "40 GB/s", "price": "400000 USD"},
                      {"id": "dear", "kind": "appliance", "platform_type": "lustre", "usable": "140 TB", "read": "40 GB/s", "price": "900000 USD"}])"));
        QVERIFY(optionOf(advice, "lustre-unit").onFrontier);
        QVERIFY(!optionOf(advice, "lustre-roomy").tied && optionOf(advice, "lustre-roomy").onFrontier);
        QVERIFY(!optionOf(advice, "lustre-dear").tied && !optionOf(advice, "lustre-dear").onFrontier);
        QVERIFY2(said(optionOf(advice, "lustre-dear").why).contains("$596,000 more"),
                 qPrintable(said(optionOf(advice, "lustre-dear").why)));
    }

    void buysNothingWhenWhatIsOwnedWillDo() {
        const Advice advice = adviceFor(plus(smallBrief(), R"(
            "nodes": [{"id": "old", "part": "unit", "count": 3, "existing": true}],
            "links": [{"id": "old-net", "from": "old", "to": "net", "ports": 2, "network": "roce", "lossless": true, "existing": true}],
            "platforms": [{"id": "fs", "type": "lustre", "data": ["old"]}])"));
        QCOMPARE(advice.candidates.front().key, "as-it-is-fs");
        QCOMPARE(totalOf(advice.candidates.front()), Money());
    }

    void anOwnedApplianceCountsWithoutAPlatformAroundIt() {
        const Advice advice = adviceFor(plus(smallBrief(), R"(
            "nodes": [{"id": "old", "part": "unit", "count": 3, "existing": true}],
            "links": [{"id": "old-net", "from": "old", "to": "net", "ports": 2, "network": "roce", "lossless": true, "existing": true}])"));
        QCOMPARE(advice.candidates.front().type, "lustre");
        QCOMPARE(totalOf(advice.candidates.front()), Money());
    }

    void newSoftwareOnOwnedDrivesIsNotFree() {
        const Advice advice = adviceFor(plus(smallBrief({"job.dataset.size=10 TB"}), R"(
            "nodes": [{"id": "old", "part": "box", "count": 4, "existing": true, "drives": {"part": "flash", "count": 10, "existing": true}}],
            "links": [{"id": "old-net", "from": "old", "to": "net", "ports": 2, "speed": "100G", "network": "roce", "existing": true}])"));
        const Option& nfs = optionOf(advice, "nfs-owned-old");
        COMPARE_NEAR(totalOf(nfs), 8000 + 40'000);
        COMPARE_NEAR(totalOf(optionOf(adviceFor(nfs.design), "as-drawn")), 8000 + 40'000);
    }

    void cablesEachFabricInItsOwnKind() {
        const Option best = adviceFor(plus(smallBrief(), R"(
            "nodes": [{"id": "more", "part": "client", "count": 4, "existing": true}, {"id": "ib", "part": "nvidia-qm8700", "existing": true}],
            "links": [{"id": "more-ib", "from": "more", "to": "ib", "ports": 2, "network": "infiniband", "existing": true}])",
                                           {"job.clients=gpu;more"}))
                                .candidates.front();
        QCOMPARE(best.result.verdict, Verdict::Pass);
        for (const Link& link : best.design.links) {
            QCOMPARE(link.network, link.to == "ib" ? Network::Infiniband : Network::Roce);
        }
    }

    void settlesForMarginalWithinTheBudget() {
        // Three units should give 45 GB/s, but only more of them surely do.
        Design design = smallBrief({"job.targets.read=45 GB/s"});
        QVERIFY(unitsBought(adviceFor(design).candidates.front(), "unit") > 3);
        design.site->budget = Money(450'000);
        const Option best = adviceFor(design).candidates.front();
        QCOMPARE(unitsBought(best, "unit"), 3);
        QCOMPARE(best.result.verdict, Verdict::Marginal);
    }

    void saysWhenTheAllowedPartsLackADrive() {
        QVERIFY(said(adviceFor(allowing(smallBrief(), {"box"})).summary).contains("no drive"));
        QVERIFY(!said(adviceFor(smallBrief()).summary).contains("no drive"));
    }

    void inACloudItSaysWhatAnOptionAsksAndRisks() {
        const Advice advice = adviceFor(designFrom(R"(
            "nodes": [{"id": "gpu", "part": "aws-p5-48xlarge", "count": 8, "existing": true}],
            "workloads": [{"id": "job", "clients": ["gpu"], "dataset": {"size": "100 TB", "file_size": "8 MB", "access": "object"}, "gpu_read": "400 MB/s"}])"));
        QCOMPARE(reasonsOf(optionOf(advice, "aws-fsx-lustre-scratch")), QStringList{"unprotected"});
        QVERIFY2(said(advice.summary).contains("read files in place of objects"), qPrintable(said(advice.summary)));
        QVERIFY2(said(advice.summary).contains("With 16 readers per GPU, S3 Standard"),
                 qPrintable(said(advice.summary)));
    }

    void aMeasuredPartIsOfferedOnlyAsGrowth() {
        const Advice advice = adviceFor(plus(smallBrief({"job.dataset.size=10 TB"}), R"(
            "nodes": [{"id": "old", "part": "unit", "existing": true}],
            "links": [{"id": "old-net", "from": "old", "to": "net", "ports": 4, "network": "roce", "lossless": true, "existing": true}],
            "platforms": [{"id": "fs", "type": "lustre", "data": ["old"]}],
            "measurements": [{"platform": "fs", "metric": "read", "value": "2 GB/s"}])"));
        QCOMPARE(advice.candidates.size(), 1U);
        const Option& more = advice.candidates.front();
        QCOMPARE(more.key, "more-fs");
        // At the measured 2 GB/s a unit and not the rated 20, 5 GB/s takes three at least.
        QVERIFY(unitsBought(more, "unit") >= 2);
        QCOMPARE(more.result.platforms.front().read.expected.basis, Basis::Calibrated);
    }

    void givesEachWorkloadAPlatformWhereOneCannotServeBoth() {
        Design design = plus(allowing(smallBrief({"job.needs=multi_tenant"}), {"unit", "other"}), R"(
            "parts": [{"id": "other", "kind": "appliance", "platform_type": "beegfs", "usable": "50 TB", "read": "20 GB/s", "price": "50000 USD"}],
            "workloads": [{"id": "second", "clients": ["gpu"], "dataset": {"size": "10 TB"}, "needs": ["scale_down"]}])");
        const Advice advice = adviceFor(design);
        QCOMPARE(advice.candidates.size(), 1U);
        QCOMPARE(advice.candidates.front().parts, (QStringList{"unit", "other"}));
        design.site->maxNewPlatforms = 1;
        QVERIFY(adviceFor(design).candidates.empty());
    }

    void adviceOnItsOwnAnswerIsTheSame() {
        const Option best =
            adviceFor(allowing(smallBrief({"job.dataset.size=2000 TB"}), {"unit", "switch"})).candidates.front();
        const Advice again = adviceFor(best.design);
        COMPARE_NEAR(totalOf(optionOf(again, best.key)), totalOf(best));
        COMPARE_NEAR(totalOf(optionOf(again, "as-drawn")), totalOf(best));
    }

    void refusesABriefWithNothingToSizeBy() {
        QVERIFY(advise({}, shippedCatalog()).error().contains("no workload"));
        QVERIFY(advise(smallBrief({"job.clients="}), shippedCatalog()).error().contains("job has no clients"));
        QVERIFY(advise(smallBrief({"job.dataset.size=", "job.targets.read="}), shippedCatalog())
                    .error()
                    .contains("nothing to size by"));
    }

    void reportsProgressAndStopsWhenAsked() {
        const Design design = allowing(smallBrief(), {"unit", "box", "flash"});
        std::vector<std::pair<int, int>> reports;
        QVERIFY(advise(design, shippedCatalog(),
                       {.progress = [&](int done, int total) { reports.emplace_back(done, total); }}));
        QCOMPARE(reports.back().first, reports.back().second);
        QCOMPARE(std::ssize(reports), reports.back().second);

        const std::stop_source source;
        int reached = 0;
        const auto cancel = [&](int done, int /*total*/) {
            reached = done;
            std::stop_source(source).request_stop();
        };
        QVERIFY(advise(design, shippedCatalog(), {.stop = source.get_token(), .progress = cancel})
                    .error()
                    .contains("cancelled"));
        QVERIFY(reached < reports.back().second);
    }

    void findsWhereTheWinnerChanges() {
        // Four units hold 152 TB with headroom and 5 % to spare, and cost less than the large one; five cost more.
        const Advice advice = adviceFor(plus(allowing(smallBrief(), {"unit", "large"}), R"(
            "parts": [{"id": "large", "kind": "appliance", "platform_type": "lustre", "usable": "900 TB", "read": "40 GB/s", "price": "450000 USD"}])"));
        const std::vector<Sensitivity> inputs = sensitivityOf(advice, shippedCatalog()).value();
        const Sensitivity& size = inputs.front();
        QCOMPARE(size.input, "Dataset size");
        COMPARE_NEAR(size.halved, (2 * 101'800) + 100'000);
        COMPARE_NEAR(size.doubled, (6 * 101'800) + 100'000);
        QCOMPARE(size.crossovers.front().option, "Lustre on large");
        COMPARE_WITHIN(size.crossovers.front().ofPresent, 1.6 / 1.05, 0.031);
        const auto files = std::ranges::find(inputs, "File size", &Sensitivity::input);
        QCOMPARE(files->halved, files->doubled);
        QCOMPARE(files->halved, files->unchanged);
        QVERIFY(files->crossovers.empty());
    }

    void everyOptionOpensAgainWithTheSameFigures_data() {
        QTest::addColumn<QString>("id");
        for (const char* id : {"seismic-as-proposed", "oci-brief", "brownfield", "lustre-256"}) {
            QTest::newRow(id) << id;
        }
    }

    void everyOptionOpensAgainWithTheSameFigures() {
        QFETCH(const QString, id);
        const Advice advice = adviceFor(example(id));
        QVERIFY(!advice.candidates.empty());
        for (const Option& option : advice.candidates) {
            const Result again = solve(readDesign(writeDesign(option.design), {}).value());
            QVERIFY2(again.verdict == option.result.verdict && statusOf(again, "buildable") == Status::Pass,
                     qPrintable(option.name));
            COMPARE_NEAR(again.cost.total, totalOf(option));
        }
        const Design kept = withAlternatives(advice.candidates.front(), advice);
        QCOMPARE(kept.alternatives.size(), 5U);
        QCOMPARE(readDesign(writeDesign(kept), {}).value().alternatives.size(), 5U);
    }

    void jobOneGetsTheExpertsE1000() {
        const Advice advice =
            adviceFor(allowing(example("seismic-as-proposed"), {"hpe-alletra-9080", "hpe-e1000-ssu-f"}));
        const Option& best = advice.candidates.front();
        QCOMPARE(unitsBought(best, "hpe-e1000-ssu-f"), 2);
        QCOMPARE(unitsBought(best, "hpe-e1000-mdu"), 1);
        QCOMPARE(unitsBought(best, "hpe-e1000-smu"), 1);
        QVERIFY(reasonsOf(optionOf(advice, "more-nfs")).contains("metadata"));
        QVERIFY(reasonsOf(optionOf(advice, "as-it-is-nfs")).contains("capacity"));
    }

    void theAlternativesAreOfDifferentKinds() {
        const Advice advice = adviceFor(example("seismic-as-proposed"));
        QStringList titles;
        std::ranges::transform(withAlternatives(advice.candidates.front(), advice).alternatives,
                               std::back_inserter(titles), &Design::title);
        QVERIFY2(titles.filter("Lustre on").size() <= 1 && titles.filter("BeeGFS on").size() == 1 &&
                     titles.last().startsWith("More Alletra"),
                 qPrintable(titles.join("; ")));
    }

    void jobTwoGetsMountTargets() {
        const Advice advice = adviceFor(example("oci-brief"));
        const Option& best = advice.candidates.front();
        QCOMPARE(best.parts, (QStringList{"oci-fss-hpmt-40", "oci-fss-hpmt-20"}));
        COMPARE_NEAR(totalOf(best), 18'000 * 12);
        COMPARE_NEAR(totalOf(optionOf(advice, "oci-fss-hpmt-80")), 24'000 * 12);
        QCOMPARE(reasonsOf(optionOf(advice, "oci-lustre-250")), QStringList{"scale_down"});
        QVERIFY(optionOf(advice, "vast-oci-bm-denseio-e4-128").sized);
    }

    void jobThreeSeesEveryKindOfFlash() {
        const Advice advice =
            adviceFor(changed(example("brownfield"), {{"train", "dataset.sharing", {"read_only_volume"}}}));
        const Option& best = advice.candidates.front();
        QCOMPARE(best.type, "nvme_of");
        QCOMPARE(best.result.platforms.front().transport, Transport::Rdma);
        const Option& san = optionOf(advice, "fc_san-hpe-alletra-9080");
        QVERIFY(reasonsOf(san).contains("gpudirect") && !reasonsOf(san).contains("buildable"));
        QCOMPARE(unitsBought(san, "emulex-lpe35002"), 16);
    }
};

QTEST_GUILESS_MAIN(AdvisorTest)
#include "advisor_test.moc"
