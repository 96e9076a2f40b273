#include "core/design/node.h"
#include "core/design/platform.h"
#include "core/design/presentation.h"
#include "core/design/records.h"
#include "core/design/workload.h"
#include "core/present/wording.h"
#include "core/report/prices.h"
#include "core/report/proposal.h"
#include "core/report/topics/topics.h"
#include "core/solve/solve.h"
#include "tests/support/cluster.h"
#include "tests/support/text.h"

#include <QDate>

using namespace millrace;
using test::said;
using namespace millrace::report;

namespace {

Result onePlatform() {
    Result result;
    result.platforms = {{.id = "fs", .name = "Scratch", .used = true, .clients = 2}};
    result.workloads = {{.id = "job", .name = "Training", .platform = "fs"}};
    return result;
}

Fact factIn(const Aspect& aspect, const QString& label) {
    const auto found =
        std::ranges::find_if(aspect.facts, [&](const Fact& fact) { return said(fact.label).startsWith(label); });
    return found == aspect.facts.end() ? Fact{} : *found;
}

Proposal proposalFor(const Design& design) {
    return proposalOf(design, solve(design), QDate(2026, 3, 9));
}

QStringList titlesOf(const Proposal& proposal) {
    QStringList titles;
    for (const Section& section : proposal.sections) {
        titles << section.title;
    }
    return titles;
}

template <class Kind>
std::vector<Kind> blocksIn(const Proposal& proposal, const QString& key) {
    const auto section = std::ranges::find(proposal.sections, key, &Section::key);
    std::vector<Kind> found;
    for (const Block& block : section == proposal.sections.end() ? proposal.summary : section->blocks) {
        if (const auto* wanted = std::get_if<Kind>(&block)) {
            found.push_back(*wanted);
        }
    }
    return found;
}

} // namespace

class ProposalTest : public QObject {
    Q_OBJECT

private slots:
    void aWhiskersTextGivesItsRange() {
        Result result = onePlatform();
        result.platforms[0].stat = {.value = OpRate(40'000), .low = OpRate(13'000), .high = OpRate(90'000)};
        const Topic topic = metadataTopic(focusOn(result, {}, {}));
        QCOMPARE(said(std::get<BarChart>(topic.aspects.at(0).exhibit).bars.at(0).text),
                 "≈ 40,000/s, range 13,000/s to 90,000/s");
    }

    // Mount targets of 40 and 20 Gb/s split the traffic two to one.
    void aStageNamesItsShareOfTheTraffic() {
        const Design design = test::plus(
            test::edited(test::example("oci-hpmt"), {"mount-target.part=oci-fss-hpmt-40"}),
            R"("nodes": [{"id": "second", "part": "oci-fss-hpmt-20"}], "links": [{"id": "more", "from": "second", "to": "vcn"}])",
            {"fss.data=mount-target;second"});
        const Result result = solve(design);
        QStringList shares;
        for (const Stage& stage : result.platforms[0].read.stages) {
            if (stage.resource != Resource::Network && said(stage.label).contains("traffic")) {
                shares << stage.element + said(stage.label).section(", with", 1);
            }
        }
        shares.sort();
        QCOMPARE(shares, (QStringList{"mount-target 67 % of the traffic", "second 33 % of the traffic"}));
    }

    void whatIsTakenNotToFailIsSaid() {
        for (const auto& [id, shelf, chassis] :
             {std::tuple("lustre-256", true, false), {"seismic-e1000", false, true}, {"oci-hpmt", false, false}}) {
            Design design = test::example(id);
            design.workloads[0].needs = {Need::NoSingleFailure};
            const Result result = solve(design);
            const Focus focus = focusOn(result, {}, {});
            const Topic topic = failuresTopic(focus);
            for (const QString& text :
                 {said(focus.check(CheckKind::NoSingleFailure)->reason), said(topic.aspects.at(0).summary)}) {
                QVERIFY2(text.contains("shelf does not count as a single failure") == shelf, qPrintable(text));
                QVERIFY2(text.contains("chassis does not count as a single failure") == chassis, qPrintable(text));
            }
        }
    }

    void unnamedNodesOfOnePartAreToldApart() {
        Design design = test::example("lustre-256");
        findById(design.nodes, "oss")->name.clear();
        findById(design.nodes, "mds")->name.clear();
        const Result result = solve(design);
        QStringList rows;
        std::ranges::transform(result.failures, std::back_inserter(rows), &Outage::what);
        QVERIFY2(rows.contains("One of 8 × DL385 Gen11 (data)") &&
                     rows.contains("One cable of the DL385 Gen11 (metadata) links"),
                 qPrintable(rows.join("; ")));
        QVERIFY(rows.removeDuplicates() == 0);
        QVERIFY(std::ranges::none_of(result.cost.bill,
                                     [](const BillLine& line) { return said(line.name).contains("(oss)"); }));
        findById(design.nodes, "mds")->name = "Metadata";
        const Result named = solve(design);
        QCOMPARE(findById(named.nodes, "oss")->title, "8 × DL385 Gen11");
    }

    void figuresSayHowFirmTheyAre() {
        Figure<ByteRate> rate{.working = {"No rating is known."}};
        QCOMPARE(said(factOf("Read", rate).value), "unknown");
        QCOMPARE(said(factOf("Read", rate).note), "No rating is known.");
        rate = {.value = unit::gBps * 138, .low = unit::gBps * 108, .high = unit::gBps * 166};
        QCOMPARE(said(qualified(rate)), "138 GB/s (range 108 to 166 GB/s)");
        rate.working.steps = {{.source = Source{Grade::VendorClaim}}};
        QCOMPARE(said(textOf(rate)), "138 GB/s†");
        QCOMPARE(said(qualified(Figure<ByteRate>{.value = unit::gBps * 9, .basis = Basis::Measured})),
                 "9 GB/s (measured)");
    }

    void sumsGoByTypeAndShellWordsStay() {
        Proposal proposal{
            .summary = {Command{"# at $40\nawk '{print $1}'"}, Figures{{{"Total", Money(5)}, {"Power", Watts(5000)}}}}};
        hidePrices(proposal);
        QCOMPARE(std::get<Command>(proposal.summary[0]).text, "# at [withheld]\nawk '{print $1}'");
        QCOMPARE(said(std::get<Figures>(proposal.summary[1]).facts.at(0).value), "5 kW");
        QCOMPARE(std::get<Figures>(proposal.summary[1]).facts.size(), 1U);
    }

    void anExpiredQuoteIsFlaggedTwice() {
        Design design = test::example("lustre-256");
        design.quotes = {
            {.vendor = "Acme", .covers = {"oss"}, .amount = Price{Money(5e5)}, .validUntil = "2026-03-09"}};
        const auto warnings = [&](const QString& key) {
            return std::ranges::count_if(blocksIn<Paragraph>(proposalFor(design), key), [](const Paragraph& each) {
                return each.mark == Mark::Caution && said(each.text).contains("Acme expired on 8 March 2026");
            });
        };
        QCOMPARE(warnings("cost") + warnings({}), 0);
        design.quotes[0].validUntil = "2026-03-08";
        QCOMPARE(warnings("cost"), 1);
        QCOMPARE(warnings({}), 1);
    }

    void separateMetadataNodesGetAPictureOfBothPaths() {
        const Paths paths = blocksIn<Paths>(proposalFor(test::example("lustre-256")), "design").at(0);
        QCOMPARE(paths.boxes.size(), 5U);
        QCOMPARE(said(paths.boxes[0].lines[0]), "32 nodes");
        QCOMPARE(said(paths.boxes[1].title), "Metadata servers (MDS)");
        QCOMPARE(said(paths.boxes[2].lines[0]), "2 targets on 8 drives");
        QCOMPARE(said(paths.boxes[3].lines[0]), "8 servers");
        QCOMPARE(said(paths.boxes[4].lines[0]), "8 targets on 80 drives");
        QVERIFY(blocksIn<Paths>(proposalFor(test::example("seismic-as-proposed")), "design").empty());
    }

    void readingAloneCanMissTheDeadline() {
        // 21.6 PB at the measured 9 GB/s.
        const Proposal proposal = proposalFor(test::example("seismic-as-proposed"));
        QVERIFY(said(blocksIn<Paragraph>(proposal, "run").at(0).text).contains("27.8 days"));
    }

    void omittedSectionsAreLeftOut() {
        Design design = test::example("lustre-256");
        QStringList titles = titlesOf(proposalFor(design));
        QVERIFY(titles.removeOne("Failures") && titles.removeOne("Acceptance tests") &&
                titles.removeOne("Test procedure"));
        design.proposal->omit = {"failures", "validation"};
        QCOMPARE(titlesOf(proposalFor(design)), titles);
        QStringList keys;
        std::ranges::transform(sectionNames(), std::back_inserter(keys), &SectionName::key);
        QCOMPARE(keys.removeDuplicates(), 0);
    }

    void marginsReadTheWayTheyPoint() {
        QCOMPARE(said(marginOf({.kind = CheckKind::Read, .margin = Share(0.884)})), "88.4 % to spare");
        QCOMPARE(said(marginOf({.kind = CheckKind::Read, .margin = Share(6.7)})), "7.7 × the need");
        QCOMPARE(said(marginOf({.kind = CheckKind::Read, .margin = Share(0.00604)})), "0.604 % to spare");
        QCOMPARE(said(marginOf({.kind = CheckKind::Read, .margin = Share(-0.002)})), "0.2 % short");
        QCOMPARE(said(marginOf({.kind = CheckKind::Deadline, .margin = Share(-2.17)})), "217 % over");
        QCOMPARE(said(marginOf({.kind = CheckKind::Read, .margin = Share(0.000137)})), "just met");
    }

    void stagesStandAgainstTheNeed() {
        Result result = onePlatform();
        const Stage links{"Links", "links", Resource::Network, unit::gBps * 200};
        const Stage drives{"Drives", "box", Resource::Drives, unit::gBps * 90};
        result.workloads[0].readPath = {
            .expected = {unit::gBps * 90}, .stages = {links, drives}, .limit = drives, .nextLimit = links};
        result.checks = {{.kind = CheckKind::Read, .workload = "job", .limit = unit::gBps * 60}};
        const auto chart = std::get<BarChart>(bandwidthTopic(focusOn(result, {}, {})).aspects[0].exhibit);
        QCOMPARE(said(chart.unit), "GB/s");
        QCOMPARE(chart.threshold->at, 60.0);
        QCOMPARE(said(chart.bars[0].text), "200 GB/s, next limit");
        QCOMPARE(chart.bars[1].span.to, 90.0);
        QCOMPARE(chart.bars[1].tone, Tone::Limit);
    }

    void lossesFloatBetweenTheLevelsOfTheWaterfall() {
        Result result = onePlatform();
        result.platforms[0].capacity.waterfall = {{"Raw", unit::tB * 100},
                                                  {"Spares", unit::tB * 10, true},
                                                  {"Parity", unit::tB * 18, true},
                                                  {"Usable", unit::tB * 72}};
        const Aspect aspect = capacityTopic(focusOn(result, {}, {})).aspects[0];
        const auto& bars = std::get<BarChart>(aspect.exhibit).bars;
        QCOMPARE(bars[2].span.from, 72.0);
        QCOMPARE(bars[2].span.to, 90.0);
        QCOMPARE(said(bars[3].text), "72 TB (65.5 TiB)");
        QCOMPARE(said(factIn(aspect, "Data reduction").value), "1:1");
    }

    void theTimelineShowsTwoCycles() {
        Result result = onePlatform();
        result.workloads[0].checkpointSize.value = unit::tB;
        result.workloads[0].cycle = {{"Reading", unit::minute * 18, unit::gBps * 25, {}},
                                     {"Checkpoint", unit::minute * 2, {}, unit::gBps * 12}};
        const auto chart = std::get<StepChart>(timelineTopic(focusOn(result, {}, {})).aspects[0].exhibit);
        QCOMPARE(said(chart.timeUnit), "minutes");
        QCOMPARE(chart.steps.back().from, 38.0);
        QCOMPARE(chart.traces[1].levels, (std::vector<double>{0, 12, 0, 12}));
    }

    void aMissingPriceIsNeverZero() {
        Result result = onePlatform();
        result.cost = {.term = unit::year * 5, .bill = {{.part = "box", .name = "Box"}}, .unpriced = {"box"}};
        result.cost.total.value = Money();
        QCOMPARE(said(costSentence(result)), "The cost is unknown. No price is known for Box.");
        QCOMPARE(said(factIn(costTopic({result}).aspects[0], "Total").value), "unknown");
        result.cost.total.value = Money(4000);
        QCOMPARE(said(factIn(costTopic({result}).aspects[0], "Total").value), "at least $4,000");
    }

    void aUnitPriceMultipliesOutToItsAmount() {
        Result result;
        result.cost.bill = {{.quantity = 48, .unitPrice = Price{Money(5783.04)}, .amount = Price{Money(277'585.92)}}};
        const Row line = std::get<Table>(costTopic({result}).aspects.back().exhibit).rows.front();
        QCOMPARE(said(line.cells[3].text), "$5,783.04");
        QCOMPARE(said(line.cells[4].text), "$277,586");
    }

    void theBillNamesElementsAndRoundsEstimates() {
        Result result = onePlatform();
        result.nodes = {{.id = "ssu", .title = "2 × Flash unit"}};
        const BillLine drives{
            .name = "Drive", .element = "ssu", .unitPrice = Price{Money(5783.04)}, .source = {Grade::Estimate}};
        result.cost.bill = {drives, drives};
        result.cost.bill.back().unitPrice = Price{Money(1)};
        const Row line = std::get<Table>(costTopic({result}).aspects.back().exhibit).rows.front();
        QCOMPARE(said(line.cells[0].text), "Drive (2 × Flash unit)");
        QCOMPARE(said(line.cells[3].text), "≈ $5,783");
    }

    void pageOneSetsLimitsFirstAndOwnsUpToHighRisks() {
        const Design design = test::clusterWithJob({"job.name=Training", "fs.name=Scratch"});
        Result result = solve(design);
        result.verdict = Verdict::Pass;
        result.checks = {
            {.kind = CheckKind::Deadline,
             .workload = "job",
             .limit = unit::day * 10,
             .actual = unit::day * 10,
             .margin = Share(0.4),
             .status = Status::Pass},
            {.kind = CheckKind::Budget, .limit = Money(900), .actual = Money(700), .status = Status::Pass}};
        result.findings = {{.severity = Severity::High, .title = "A single point of failure"}};
        const Proposal proposal = proposalOf(design, result, {});
        QCOMPARE(proposal.title, "Training on Scratch");
        QVERIFY(said(std::get<Recommendation>(proposal.summary[0]).headline).contains("1 high risk"));
        const std::vector<Row>& rows = std::get<Table>(proposal.summary[1]).rows;
        QCOMPARE(said(rows[0].cells[1].text), "within 10 days");
        QCOMPARE(said(rows[0].cells[2].note), "paced to the deadline");
        QCOMPARE(said(rows[0].cells[3].text), "could end 40 % sooner");
        QCOMPARE(said(rows[1].cells[1].text), "at most $900");
        QCOMPARE(said(rows[1].cells[2].text), "$700");
    }

    void aSelectedPlatformBringsItsOwnWorkload() {
        Result result = onePlatform();
        result.platforms.push_back({.id = "other"});
        result.workloads.push_back({.id = "second", .platform = "other"});
        QCOMPARE(focusOn(result, "job", "other").workload->id, "second");
        QCOMPARE(focusOn(result, "second", "gone").platform->id, "other");
    }

    void aFailingDesignIsNotRecommended() {
        const Proposal proposal = proposalFor(test::example("seismic-as-proposed"));
        QCOMPARE(proposal.date, "9 March 2026");
        QCOMPARE(said(std::get<Recommendation>(proposal.summary[0]).headline), "Do not proceed as drawn");
        const Row read = std::get<Table>(proposal.summary[1]).rows.front();
        QCOMPARE(said(read.cells[1].text), "60 GB/s");
        QCOMPARE(read.cells[4].mark, Mark::Bad);
        QVERIFY(!read.note.isEmpty());
    }

    void passingNoRequirementEarnsNoRecommendation() {
        Design design = test::example("lustre-256");
        design.workloads = {{.id = "idle", .clients = {"gpu"}, .platform = design.platforms[0].id}};
        QVERIFY(
            said(std::get<Recommendation>(proposalFor(design).summary[0]).headline).startsWith("No recommendation"));
    }

    void sectionsWithNothingToSayAreLeftOut() {
        QCOMPARE(titlesOf(proposalFor(Design())), QStringList());
        QCOMPARE(titlesOf(proposalFor(test::example("lustre-256"))).size(), 15);
        const QStringList brief = titlesOf(proposalFor(test::example("oci-brief")));
        QVERIFY(brief.contains("The workload and its needs"));
        QVERIFY(!brief.contains("Performance") && !brief.contains("Acceptance tests"));
    }

    void theChanceOfLossStaysOutOfTheProposal() {
        const Design design = test::example("lustre-256");
        const Result result = solve(design);
        const Message ranking = std::get<Table>(failuresTopic(focusOn(result, {}, {})).aspects.back().exhibit).title;
        QVERIFY(said(ranking).startsWith("Protection layouts"));
        for (const Section& section : proposalFor(design).sections) {
            for (const Block& block : section.blocks) {
                QVERIFY(!std::holds_alternative<Table>(block) || std::get<Table>(block).title != ranking);
            }
        }
    }
};

QTEST_GUILESS_MAIN(ProposalTest)
#include "proposal_test.moc"
