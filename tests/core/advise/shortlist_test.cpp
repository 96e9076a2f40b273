#include "catalog/catalog.h"
#include "core/advise/brief_form.h"
#include "core/advise/search/ranking.h"
#include "core/advise/search/shortlist.h"
#include "core/design/link.h"
#include "core/design/node.h"
#include "core/design/platform.h"
#include "core/design/site.h"
#include "core/edit/like_nodes.h"
#include "tests/support/briefs.h"
#include "tests/support/singles.h"
#include "tests/support/text.h"

using namespace millrace;
using namespace millrace::test;

namespace {

Design withServers(Edits edits = {}) {
    Design brief = smallBrief(edits);
    brief.site->allow = {"unit", "box", "flash"};
    return brief;
}

Design hall(const char* medium) {
    const Design design = designFrom(R"(
        "site": {"allow": ["hpe-e1000-ssu-d2", "hpe-e1000-ssu-f", "ddn-ai400x3"], "vendors": ["hpe"], "network": "infiniband"},
        "nodes": [{"id": "gpu", "part": "nvidia-dgx-h100", "count": 8, "existing": true}],
        "workloads": [{"id": "job", "clients": ["gpu"], "dataset": {"size": "2 PB", "file_size": "1 GB"}, "targets": {"read": "20 GB/s"}}])");
    return changed(design, {{"job", "media", {medium}}});
}

} // namespace

class ShortlistTest : public QObject {
    Q_OBJECT

private slots:
    // Each unit costs $100,000, so the best count is found by solving every one.
    void anOptionGrowsWhileItSavesMoreGpuTimeThanItCosts() {
        for (const char* price : {"job.gpu_price=20 USD/h", "job.gpu_price=60 USD/h"}) {
            const Design brief = smallBrief({price, "job.checkpoint.size=2 TB", "job.checkpoint.interval=30 min",
                                             "gpu.count=12", "net.set.ports.count=64"});
            const Option best = adviceFor(brief).candidates.front();
            double least = HUGE_VAL;
            for (int units = 3; units <= 16; ++units) {
                const Result result = solve(changed(best.design, {{"lustre-data", "count", {QString::number(units)}}}));
                least = result.verdict == Verdict::Pass
                            ? std::min(least, (*result.cost.total.value + *result.idleCost()).value())
                            : least;
            }
            COMPARE_WITHIN(paidFor(best), least, 0.015);
            QVERIFY(unitsBought(best, "unit") >
                    unitsBought(adviceFor(edited(brief, {"job.gpu_price="})).candidates.front(), "unit"));
        }
    }

    void whatOneFailureStopsComesFirstOnlyIfThatIsAccepted() {
        Design brief = withServers({"job.dataset.size=30 TB"});
        QVERIFY(!adviceFor(brief).candidates.front().survives);
        brief.site->acceptSingleFailure.reset();
        const Advice advice = adviceFor(brief);
        QVERIFY(advice.candidates.front().survives);
        QVERIFY(std::ranges::is_sorted(advice.candidates, {}, [](const Option& option) {
            return std::tuple(option.result.verdict != Verdict::Pass, !option.survives);
        }));
    }

    void itBuildsAsTheTradeDoes() {
        const Advice advice = adviceFor(withServers({"job.dataset.size=118 TB"}));
        for (const Option& option : advice.candidates) {
            QVERIFY2(option.margin >= Share(0.05), qPrintable(option.name));
            for (const Node& node : option.design.nodes) {
                QVERIFY2(node.part != "box" || node.id.endsWith("metadata") || node.drives.count >= 4,
                         qPrintable(option.name));
            }
        }
        QCOMPARE(findById(optionOf(advice, "lustre-unit").design.links, "lustre-data-links")->ports, 4);
    }

    void theShortlistHasFiveThatDifferAndTheirChancesAddUp() {
        const Advice advice = adviceFor(example("lustre-256"));
        QStringList kinds;
        Share chances;
        for (const Option& option : advice.candidates) {
            chances += option.chanceCheapest.value_or(Share());
            if (option.place > 0) {
                QVERIFY(!kinds.contains(kindOf(option)) && option.chooseWhen.startsWith("Choose it"));
                kinds << kindOf(option);
                QCOMPARE(option.place, kinds.size());
            }
        }
        QCOMPARE(kinds.size(), 5);
        QCOMPARE(advice.candidates.front().place, 1);
        COMPARE_NEAR(chances, 1);
        QVERIFY(!advice.decidingPrices.isEmpty());
        QVERIFY(said(advice.summary).contains("one estimate prices them all"));
    }

    void appliancesComeFirstWhereTheyArePreferred() {
        Design brief = withServers();
        QVERIFY(adviceFor(brief).candidates.front().key != "lustre-unit");
        brief.site->preferAppliances = true;
        QCOMPARE(adviceFor(brief).candidates.front().key, "lustre-unit");
    }

    void theBriefLimitsTheVendorsTheMediumAndTheFabric() {
        for (const auto& [medium, key] :
             {std::pair("flash", "lustre-hpe-e1000-ssu-f"), std::pair("disk", "lustre-hpe-e1000-ssu-d2")}) {
            const Advice advice = adviceFor(hall(medium));
            QCOMPARE(mapped<QStringList>(advice.candidates, &Option::key), QStringList{key});
            QCOMPARE(advice.candidates.front().vendor, "HPE");
            QCOMPARE(advice.candidates.front().design.links.front().network, Network::Infiniband);
        }
    }

    // Neither group of GPU nodes is cabled, so the fabric that the first platform brings must serve the second too.
    void workloadsOnTheirOwnNodesAndMediaGetAPlatformEach() {
        const Advice advice = adviceFor(designFrom(R"(
            "site": {"allow": ["hpe-e1000-ssu-d2", "ddn-ai400x2-turbo"]},
            "nodes": [{"id": "new", "part": "nvidia-dgx-b200", "count": 96, "existing": true},
                      {"id": "old", "part": "nvidia-dgx-h100", "count": 32, "existing": true}],
            "workloads": [{"id": "hot", "clients": ["new"], "media": "flash", "dataset": {"size": "500 TB", "file_size": "1 GB"}, "targets": {"read": "200 GB/s"}},
                          {"id": "lake", "clients": ["old"], "media": "disk", "dataset": {"size": "10 PB", "file_size": "1 GB"}, "targets": {"read": "20 GB/s"}}])"));
        QCOMPARE(mapped<QStringList>(advice.candidates, &Option::key), QStringList{platformForEachKey});
        const Option& both = advice.candidates.front();
        QCOMPARE(both.result.verdict, Verdict::Pass);
        QVERIFY(both.parts.contains("hpe-e1000-ssu-d2") && both.parts.contains("ddn-ai400x2-turbo"));
    }

    void aProductOfUnknownCapacityIsNoCandidate() {
        Design brief = smallBrief();
        brief.site->allow = {"unit"};
        QCOMPARE(adviceFor(brief).candidates.size(), 1);
        Part& unit = *findById(brief.parts, "unit");
        unit.usable.reset();
        unit.drives = {};
        const Advice advice = adviceFor(brief);
        QVERIFY(advice.candidates.empty());
        QVERIFY(said(advice.summary).contains("knows too little of it"));
    }

    // The two leaves are full, so the new nodes get leaves of their own under the owned spines.
    void ownedStorageGrowsWithTheHall() {
        const Design brief = plus(smallBrief({"gpu.count=24"}), R"(
            "nodes": [{"id": "spine", "part": "switch", "count": 2, "existing": true}, {"id": "new", "part": "client", "count": 16, "existing": true},
                      {"id": "old", "part": "unit", "count": 2, "existing": true}],
            "links": [{"id": "up", "from": "net", "to": "spine", "ports": 4, "network": "roce", "lossless": true, "existing": true},
                      {"id": "old-net", "from": "old", "to": "spine", "ports": 4, "network": "roce", "lossless": true, "existing": true}],
            "platforms": [{"id": "fs", "type": "lustre", "data": ["old"]}])",
                                  {"job.clients=gpu;new"});
        const Option first = adviceFor(brief).candidates.front();
        QCOMPARE(first.key, "more-fs");
        QCOMPARE(unitsBought(first, "unit"), 1);
        QVERIFY(findById(first.design.links, "gpu-net"));
    }

    void ownedStorageStaysInReachOfANewFabric() {
        Design brief = plus(smallBrief({"gpu.count=28"}), R"(
            "nodes": [{"id": "old", "part": "unit", "count": 2, "existing": true}],
            "links": [{"id": "old-net", "from": "old", "to": "net", "ports": 4, "network": "roce", "lossless": true, "existing": true}],
            "platforms": [{"id": "fs", "type": "lustre", "data": ["old"]}])");
        const Option grown = optionOf(adviceFor(brief), "more-fs");
        QVERIFY2(grown.objections.empty(), qPrintable(said(grown.why)));
        QVERIFY(!findById(grown.design.links, "gpu-net"));
    }

    void groupingLikeNodesChangesNoFigure() {
        const Design drawn = singles(70);
        Design grouped = drawn;
        groupLikeNodes(grouped);
        QCOMPARE(drawn.nodes.size() - grouped.nodes.size(), 70U - 3);
        COMPARE_NEAR(jobOf(grouped).mostRead, jobOf(drawn).mostRead);
        COMPARE_NEAR(solve(grouped).cost.total, solve(drawn).cost.total);
        Design unlike = singles(70, false);
        groupLikeNodes(unlike);
        QCOMPARE(unlike.nodes.size(), drawn.nodes.size());
    }

    void theFormTakesSeveralJobsOwnedStorageAndEuros() {
        BriefAnswers answers = usualAnswers(shippedCatalog());
        answers.otherJobs[0] = {"resnet50", "nvidia-dgx-b200", 4, unit::tB * 7};
        answers.otherJobs[1] = {"inference"};
        answers.switchModel = "nvidia-sn5600";
        answers.storageModel = "hpe-e1000-ssu-f";
        answers.storageUnits = 2;
        QVERIFY(findField<Site>("currency")->assign(answers.site, {"1 EUR = 1.25 USD"}));
        QVERIFY(findField<Site>("budget")->assign(answers.site, {"2000000 EUR"}));
        Design brief = briefFrom(answers, shippedCatalog()).value();
        COMPARE_NEAR(brief.site->budget, 2.5e6);
        QCOMPARE(brief.workloads.size(), 3U);
        QCOMPARE(findById(brief.nodes, brief.workloads[1].clients.first())->part, "nvidia-dgx-b200");
        COMPARE_NEAR(brief.workloads[1].dataset.size, 7e12);
        QCOMPARE(brief.workloads[2].clients, brief.workloads[0].clients);
        brief.site->allow = {"hpe-e1000-ssu-f"};
        QVERIFY(std::ranges::any_of(adviceFor(brief).candidates, &Option::inHand));
    }
};

QTEST_GUILESS_MAIN(ShortlistTest)
#include "shortlist_test.moc"
