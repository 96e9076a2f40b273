#include "catalog/catalog.h"
#include "core/compare/alternatives.h"
#include "core/compare/workloads.h"
#include "core/design/design_file.h"
#include "core/design/records.h"
#include "core/design/site.h"
#include "core/design/workload.h"
#include "core/report/proposal.h"
#include "tests/core/advise/rented_design.h"
#include "tests/support/text.h"

#include <QDate>

using namespace millrace;
using namespace millrace::test;

namespace {

Design keeping(Design design, std::vector<Design> others) {
    design.alternatives = std::move(others);
    return design;
}

report::Proposal proposalFor(const Design& design) {
    return report::proposalOf(design, solve(design), {2026, 1, 1});
}

QString paragraphsOf(const report::Blocks& blocks) {
    QStringList lines;
    for (const report::Block& block : blocks) {
        if (const auto* paragraph = std::get_if<report::Paragraph>(&block)) {
            lines << said(paragraph->label + ": " + paragraph->text);
        }
    }
    return lines.join('\n');
}

QString pageOne(const Design& design) {
    return paragraphsOf(proposalFor(design).summary);
}

/// The same design with other ids throughout.
Design renamed(const Design& design) {
    QByteArray file = writeDesign(design);
    file.replace(R"("gpu")", R"("workers")").replace(R"("fs")", R"("scratch")").replace(R"("job")", R"("run")");
    return readDesign(file.replace(R"("Job")", R"("Run")"), shippedCatalog()).value();
}

Design withSecondPlatform(const Design& design) {
    return plus(design, R"("platforms": [{"id": "archive", "type": "service"}])");
}

Design withEval(const Design& design, const QByteArray& platform = "fs") {
    return plus(design, R"("workloads": [{"id": "eval", "clients": ["gpu"], "platform": ")" + platform + R"("}])");
}

} // namespace

class AlternativesTest : public QObject {
    Q_OBJECT

private slots:
    void workloadsMoveOntoTheDesignsOwnNodes() {
        const Design source = withEval(rented("A", 50, 1, {"job.dataset.size=288 TB"}));
        Design judged = underWorkloadsOf(withSecondPlatform(renamed(rented("B", 20, 1))), source).value();
        QVERIFY(complete(judged, shippedCatalog()));
        QCOMPARE(judged.workloads.size(), 2U);
        for (const Workload& workload : judged.workloads) {
            QCOMPARE(workload.clients, QStringList{"workers"});
            QCOMPARE(workload.platform, "scratch");
        }
        // The measured 20 GB/s still hold.
        COMPARE_NEAR(jobOf(judged).duration, 288e12 / 20e9);
        QVERIFY(!judged.measurements.front().measuredOn.isEmpty());
    }

    void aReplacedPlatformIsNotUsedAgain() {
        Design source = example("seismic-as-proposed");
        source.workloads.push_back({.id = "eval", .clients = {"gpu"}, .platform = "nfs"});
        QCOMPARE(underWorkloadsOf(example("seismic-e1000"), source)->workloads[1].platform, "lustre");
    }

    void theSameWorkloadsChangeNothing() {
        const Design design = rented("B", 20, 1, {"job.dataset.sharing=partitioned"});
        QVERIFY(underWorkloadsOf(design, rented("A", 50, 1)) == design);
    }

    void measurementsOfAChangedWorkloadAreDropped() {
        const Design design = renamed(plus(
            rented("B", 20, 1), R"("measurements": [{"workload": "job", "metric": "step_time", "value": "1 s"}])"));
        QCOMPARE(underWorkloadsOf(design, rented("A", 50, 1))->measurements.back().workload, "job");
        QCOMPARE(underWorkloadsOf(design, rented("A", 50, 1, {"job.dataset.epochs=2"}))->measurements.size(), 1U);
    }

    void whatIsAmbiguousIsRefused() {
        Design idle = withSecondPlatform(renamed(rented("B", 20, 1)));
        idle.workloads.clear();
        const Design source = rented("A", 50, 1);
        VERIFY_SAYS(compare({{source}, {idle}}, {.workloadsOf = 0}).error(),
                    "“B” cannot be judged under the workloads of “A”: it is not clear which of its platforms");
        VERIFY_SAYS(underWorkloadsOf(plus(idle, R"("nodes": [{"id": "more", "part": "client"}])"), source).error(),
                    "which of its nodes would run Job");
        VERIFY_SAYS(underWorkloadsOf(source, idle).error(), "no workload");
        VERIFY_SAYS(paragraphsOf(proposalFor(keeping(source, {idle})).sections.at(7).blocks), "“B” cannot be judged");
    }

    void pageOneNamesTheRunnerUp() {
        const Design design = keeping(rented("Mine", 80, 1000),
                                      {rented("Slow", 10, 1), rented("Dearest", 80, 3000), rented("Dear", 80, 2000)});
        VERIFY_SAYS(pageOne(design), "Runner-up: “Dear”. It costs $60,000 more: $120,000 against $60,000.");
        const std::vector<report::Section> sections = proposalFor(design).sections;
        const auto section = std::ranges::find(sections, "Options side by side", &report::Section::title);
        QVERIFY(section != sections.end());
        QCOMPARE(std::prev(section)->title, "Failures");
        const auto& table = std::get<report::Table>(section->blocks[1]);
        const auto headings =
            mapped<QStringList>(table.columns, [](const report::Column& each) { return said(each.heading); });
        QCOMPARE(headings, QStringList({"", "Our proposal", "Dear", "Dearest", "Slow"}));
        const auto labels =
            mapped<QStringList>(table.rows, [](const report::Row& row) { return said(row.cells[0].text); });
        for (const char* label : {"Made of", "Peak reads", "Usable capacity", "Power", "Rack units", "Risks"}) {
            QVERIFY2(labels.contains(label), label);
        }
        QCOMPARE(said(table.rows.at(labels.indexOf("Total cost over 5 years")).cells[2].text), "$120,000");
        const auto& chart = std::get<report::BarChart>(section->blocks[3]);
        QCOMPARE(said(chart.unit), "thousands of dollars");
        COMPARE_NEAR(chart.bars[2].span.to, 180);
        QVERIFY(!pageOne(rented("Mine", 80, 1000)).contains("Runner-up"));
    }

    void alternativesAreNeverStale() {
        Design design = keeping(rented("Mine", 80, 2000), {rented("Small", 50, 1000)});
        VERIFY_SAYS(pageOne(design),
                    "Also studied: “Small” has the same verdict and is cheaper than this design by $60,000");
        design.site->term = unit::year;
        VERIFY_SAYS(pageOne(design), "by $12,000");
        VERIFY_SAYS(pageOne(edited(design, {"job.gpu_read=600 MB/s"})),
                    "Runner-up: “Small”. It fails. Read bandwidth: 50 GB/s against 60 GB/s needed.");
        VERIFY_SAYS(pageOne(keeping(rented("Mine", 10, 1), {rented("Fast", 50, 1000)})),
                    "“Fast” passes every check, which this design does not");
    }

    void anAlternativeWithOtherGpusIsFlagged() {
        const Design design = keeping(rented("Mine", 90, 1000, {"gpu.count=20"}), {rented("Old", 50, 1000)});
        VERIFY_SAYS(pageOne(design), "See the warnings under “Options side by side”.");
    }

    void keepingReplacesNamesakesAndStopsAtFive() {
        Design design = keeping(rented("Mine", 80, 1), {rented("A", 10, 1)});
        QVERIFY(keepAlternatives(design, {keeping(rented("A", 20, 1), {Design()}), rented("B", 30, 1)}));
        QVERIFY(design.alternatives == (std::vector{rented("A", 20, 1), rented("B", 30, 1)}));
        QVERIFY(readDesign(writeDesign(design), shippedCatalog()) == design);
        const auto titled = [](const char* title) {
            Design other;
            other.title = title;
            return other;
        };
        QVERIFY(!keepAlternatives(design, mapped<std::vector<Design>>(std::array{"C", "D", "E", "F"}, titled)));
        QCOMPARE(design.alternatives.size(), 2U);
    }

    void aVariantIsNotToday() {
        const Design original = keeping(
            plus(
                rented("A", 10, 1),
                R"("site": {"today": true}, "measurements": [{"workload": "job", "metric": "step_time", "value": "1 s"}])"),
            {Design()});
        QVERIFY(variantOf(original, "A", {"A", "A, variant"}) == rented("A, variant 2", 10, 1));
    }
};

QTEST_GUILESS_MAIN(AlternativesTest)
#include "alternatives_test.moc"
