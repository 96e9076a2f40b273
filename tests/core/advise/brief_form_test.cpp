#include "catalog/catalog.h"
#include "core/advise/advisor.h"
#include "core/advise/brief_form.h"
#include "core/design/link.h"
#include "core/design/node.h"
#include "core/design/platform.h"
#include "core/design/site.h"
#include "core/solve/solve.h"
#include "tests/support/designs.h"
#include "tests/support/text.h"

using namespace millrace;
using namespace millrace::test;

namespace {

using Topic = BriefProblem::Topic;

/// DGX H100: 8 GPUs and two 400 Gb/s ports. SN4700: 32 such ports.
BriefAnswers onOwnedSwitches(int nodes) {
    BriefAnswers answers = usualAnswers(shippedCatalog());
    answers.gpuModel = "nvidia-dgx-h100";
    answers.nodes = nodes;
    answers.switchModel = "nvidia-sn4700";
    return answers;
}

Design briefOf(const BriefAnswers& answers) {
    const auto brief = briefFrom(answers, shippedCatalog());
    if (!brief) {
        qFatal("%s", qPrintable(brief.error().text));
    }
    return *brief;
}

/// Empty if the answers make a brief, or the problem is of another topic.
QString problemOf(const BriefAnswers& answers, Topic topic) {
    const auto brief = briefFrom(answers, shippedCatalog());
    return brief || brief.error().topic != topic ? QString() : brief.error().text;
}

} // namespace

class BriefFormTest : public QObject {
    Q_OBJECT

private slots:
    void theUsualAnswersMakeABriefWithNothingToBuy() {
        const Design brief = briefOf(usualAnswers(shippedCatalog()));
        QVERIFY(brief.platforms.empty());
        QVERIFY(brief.links.empty());
        QCOMPARE(brief.workloads.at(0).clients, QStringList(brief.nodes.at(0).id));
        const Result result = solve(brief);
        QCOMPARE(result.workloads.at(0).gpus, 128);
        QVERIFY(result.cost.bill.empty());
    }

    void gpusAreRoundedUpToWholeNodes() {
        BriefAnswers answers = onOwnedSwitches(3);
        QCOMPARE(gpusOf(answers, shippedCatalog()), 24);
        answers.nodes.reset();
        for (const auto& [gpus, nodes] : {std::pair(1, 1), {96, 12}, {97, 13}}) {
            answers.gpus = gpus;
            QCOMPARE(briefOf(answers).nodes.at(0).units(), nodes);
        }
        answers.gpus.reset();
        QVERIFY(problemOf(answers, Topic::Gpus).contains("how many"));
    }

    void everyPresetMakesABriefEverywhere() {
        const std::optional<Cloud> places[] = {{}, Cloud::Oci, Cloud::Aws, Cloud::Azure, Cloud::Gcp};
        BriefAnswers answers = usualAnswers(shippedCatalog());
        answers.job.needs = {Need::Encryption};
        for (const auto& place : places) {
            moveTo(answers, shippedCatalog(), place);
            for (const Preset* preset : jobPresets(shippedCatalog())) {
                startFromPreset(answers, shippedCatalog(), preset->id);
                const Design brief = briefOf(answers);
                QVERIFY(brief.workloads.at(0).dataset == preset->content.workloads.at(0).dataset);
                QVERIFY(brief.workloads.at(0).needs == std::vector{Need::Encryption});
                QVERIFY(solve(brief).cost.bill.empty());
            }
        }
    }

    void aCloudHasItsOwnNodesAndNetworkAndNothingOfThePremises() {
        BriefAnswers answers = onOwnedSwitches(2);
        answers.site.power = Watts(5000);
        answers.site.budget = Money(1e5);
        answers.site.allow = {"ddn-ai400x2"};
        moveTo(answers, shippedCatalog(), Cloud::Oci);
        const Design brief = briefOf(answers);
        QCOMPARE(brief.nodes.size(), 2U);
        QCOMPARE(partOf(brief, brief.nodes[0]).cloud, Cloud::Oci);
        QCOMPARE(brief.nodes[1].part, "generic-fabric");
        QCOMPARE(brief.links.at(0).network, Network::Ethernet);
        QVERIFY(!brief.site->power);
        QVERIFY(brief.site->allow.isEmpty());
        COMPARE_NEAR(brief.site->budget, 1e5);
    }

    void ownedSwitchesMustTakeTheCables() {
        // 32 nodes with 2 cables each fill 2 switches of 32 ports.
        QCOMPARE(solve(briefOf(onOwnedSwitches(32))).links.at(0).cables, 64);
        QVERIFY(problemOf(onOwnedSwitches(33), Topic::Owned).contains("take 33 ports"));

        BriefAnswers answers = onOwnedSwitches(30);
        answers.serverModel = "hpe-dl385-gen11";
        QVERIFY(problemOf(answers, Topic::Owned).contains("how many spare servers"));
        answers.servers = 4;
        QCOMPARE(briefOf(answers).links.size(), 1U);
        answers.serverCables = unit::gbps * 400;
        QVERIFY(problemOf(answers, Topic::Owned).contains("take 34 ports"));
        answers.serverCables = unit::gbps * 200; // Two to a port.
        QVERIFY(solve(briefOf(answers)).cost.bill.empty());
    }

    void switchesThatNoNodeSpansNeedSpines() {
        BriefAnswers answers = onOwnedSwitches(32);
        answers.switches = 4;
        QVERIFY(problemOf(answers, Topic::Owned).contains("spines"));
        answers.spines = 2;
        // 16 cables come into each leaf, and as many go up.
        QCOMPARE(solve(briefOf(answers)).links.at(1).cables, 64);
        answers.nodes = 64;
        QVERIFY(problemOf(answers, Topic::Owned).contains("uplinks"));
    }

    void theNetworkIsOneThatTheSwitchesRun() {
        BriefAnswers answers = onOwnedSwitches(4);
        QCOMPARE(briefOf(answers).links.at(0).network, Network::Roce);
        QVERIFY(briefOf(answers).links.at(0).lossless != true);
        answers.lossless = true;
        QCOMPARE(briefOf(answers).links.at(0).lossless, true);
        answers.switchModel = "nvidia-qm9700";
        QCOMPARE(briefOf(answers).links.at(0).network, Network::Infiniband);
        answers.network = Network::Roce;
        QVERIFY(problemOf(answers, Topic::Owned).contains("QM9700 does not run RoCE"));
    }

    void aJobNeedsSomethingToSizeBy() {
        BriefAnswers answers = usualAnswers(shippedCatalog());
        startFromPreset(answers, shippedCatalog(), {});
        QVERIFY(problemOf(answers, Topic::Job).contains("dataset size"));
        answers.job.targets.read = unit::gBps * 10;
        COMPARE_NEAR(briefOf(answers).workloads.at(0).targets.read, 10e9);
    }

    void theAdvisorAnswersEveryShapeOfBrief() {
        std::map<QString, BriefAnswers> shapes;
        shapes["two switches"] = onOwnedSwitches(8);
        shapes["two switches"].site.allow = {"ddn-ai400x2"};
        shapes["no switch"] = shapes["spines"] = shapes["loose servers"] = shapes["two switches"];
        shapes["no switch"].switchModel.clear();
        shapes["spines"].switches = 4;
        shapes["spines"].spines = 2;
        BriefAnswers& loose = shapes["loose servers"];
        loose.serverModel = "hpe-dl385-gen11";
        loose.servers = 8;
        loose.site.allow = {"samsung-pm1733"};
        (shapes["cabled servers"] = loose).serverCables = unit::gbps * 200;
        (shapes["servers and no switch"] = loose).switchModel.clear();
        for (const Cloud cloud : {Cloud::Oci, Cloud::Aws, Cloud::Azure, Cloud::Gcp}) {
            moveTo(shapes[keyOf(cloud)] = usualAnswers(shippedCatalog()), shippedCatalog(), cloud);
        }
        for (const auto& [name, answers] : shapes) {
            const Outcome<Advice> advice = advise(briefOf(answers), shippedCatalog());
            QVERIFY2(advice, qPrintable(name));

            QVERIFY2(!advice->candidates.empty(), qPrintable(name + ": " + said(advice->summary)));
        }
    }

    void anEmptyCatalogIsAProblemAndNoCrash() { QCOMPARE(briefFrom(usualAnswers({}), {}).error().topic, Topic::Gpus); }
};

QTEST_GUILESS_MAIN(BriefFormTest)
#include "brief_form_test.moc"
