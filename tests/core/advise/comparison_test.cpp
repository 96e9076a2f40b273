#include "catalog/examples.h"
#include "core/compare/json.h"
#include "core/compare/ranking.h"
#include "core/design/link.h"
#include "core/design/node.h"
#include "core/design/records.h"
#include "core/design/site.h"
#include "core/design/workload.h"
#include "core/report/comparison_report.h"
#include "tests/core/advise/rented_design.h"
#include "tests/support/text.h"

#include <QDate>
#include <QRegularExpression>

using namespace millrace;
using namespace millrace::test;

namespace {

/// Its rent is an estimate, good to a fifth either way.
Design estimated(Design design, const QString& date = "2026-02") {
    findById(design.parts, "files")->sources["price"] = {Grade::Estimate, {}, date, {}, Share(0.8), Share(1.2)};
    return design;
}

/// A write rating of 200 GB/s just meets this at its expected end, and not at its low one.
Design marginal(const Design& design) {
    const Figure<ByteRate> write = jobOf(edited(design, {"job.targets.write=1 GB/s"})).writePath.expected;
    Design tight = design;
    tight.workloads.front().targets.write = (*write.value + write.lowest()) / 2;
    return tight;
}

Design today(int gBps, const QByteArray& readings) {
    QByteArrayList list;
    for (const QByteArray& reading : readings.split(';')) {
        const QByteArrayList halves = reading.split('=');
        list << R"({"workload": "job", "metric": ")" + halves[0] + R"(", "value": ")" + halves[1] + R"("})";
    }
    return plus(rented("Today", gBps, 0), R"("site": {"today": true}, "measurements": [)" + list.join(',') + "]");
}

} // namespace

class ComparisonTest : public QObject {
    Q_OBJECT

private slots:
    void theCheapestThatPassesWins() {
        const Comparison all = compared({rented("Slow", 10, 100), rented("Dear", 80, 3000), rented("Fair", 50, 1000)});
        QCOMPARE(all.best, 2U);
        QCOMPARE(all.ranking, (std::vector<size_t>{2, 1, 0}));
        VERIFY_SAYS(all.designs[0].why, "Read bandwidth: 10 GB/s against 40 GB/s needed");
        QCOMPARE(said(all.designs[1].why), "It costs $120,000 more: $180,000 against $60,000.");
        QVERIFY(!all.designs[1].tied);
        QCOMPARE(warningsIn(all).count("workloads"), 0);
    }

    void passingBeatsMarginalWhateverTheCost() {
        const Comparison both = compared({marginal(rented("Tight", 50, 1000)), rented("Sure", 50, 3000)});
        QCOMPARE(both.designs[0].result.verdict, Verdict::Marginal);
        QCOMPARE(both.best, 1U);
        VERIFY_SAYS(both.designs[0].why, "It would cost $120,000 less.");
        QCOMPARE(compared({rented("Slow", 10, 1), marginal(rented("Tight", 50, 1000))}).best, 1U);
    }

    void nothingWinsWhenAllFailOrAreIncomplete() {
        const Comparison none = compared({rented("Brief", 50, 1, {"job.platform="}), rented("Slow", 10, 1)});
        QVERIFY(!none.best);
        VERIFY_SAYS(none.designs[0].why, "incomplete");
    }

    void anUnpricedDesignNeverWinsOnCost() {
        const Comparison both = compared({rented("Unpriced", 80, {}), rented("Priced", 50, 1000)});
        QCOMPARE(both.best, 1U);
        VERIFY_SAYS(both.designs[0].why, "added less than $60,000");
        QCOMPARE(said(entryOf(both, "total_cost", 0).text), "unknown");
        QVERIFY(!entryOf(both, "total_cost", 1).difference);
        QCOMPARE(compared({rented("Slow", 10, 1), rented("Unpriced", 80, {})}).best, 1U);
        QCOMPARE(compared({rented("Less margin", 44, {}), rented("More", 80, {})}).best, 1U);
    }

    // Each rent may be 20 % off. A and B rent from one provider, so theirs move together.
    void designsTieWhereEitherCouldBeTheCheaper() {
        const auto elsewhere = [](Design design, const QString& provider) {
            findById(design.parts, "files")->name = provider;
            return estimated(design);
        };
        const Comparison all =
            compared({estimated(rented("A", 50, 1000)), estimated(rented("B", 50, 1010)),
                      elsewhere(rented("C", 50, 1030), "Near"), elsewhere(rented("D", 50, 1400), "Dear")});
        QCOMPARE(all.best, 0U);
        QVERIFY(!all.designs[1].tied && all.designs[2].tied && !all.designs[3].tied);
        VERIFY_SAYS(all.summary, "tie with “C”.");
        VERIFY_SAYS(all.summary, "Get quotes for");
        COMPARE_NEAR(number(entryOf(all, "total_cost", 3).low), 67'200);
    }

    void differentTermsAreRankedOverOne() {
        Design brief = rented("One year", 50, 2000);
        brief.site->term = unit::year;
        const Comparison both = compared({brief, rented("Five years", 50, 1000)});
        COMPARE_NEAR(both.designs[0].result.cost.total, 24'000);
        COMPARE_NEAR(number(entryOf(both, "total_cost", 0).value), 120'000);
        QCOMPARE(both.best, 1U);
        VERIFY_SAYS(warningsIn(both), "terms: The terms differ: 1 year for “One year”; 5 years");
    }

    void figuresStandAgainstTheBaseline() {
        const Edits priced{"job.gpu_price=2 USD/h"};
        const Comparison both =
            compared({rented("Slow", 10, 730, priced), rented("Fast", 50, 1460, priced)}, {.baseline = 1});
        // 144 TB take 4 h at 10 GB/s, and 1 h at the GPUs' pace.
        COMPARE_NEAR(number(entryOf(both, "duration", 0).difference), 3 * 3600);
        QCOMPARE(entryOf(both, "duration", 0).trend, Trend::Worse);
        QCOMPARE(said(entryOf(both, "read", 0).change), "−40 GB/s (−80 %)");
        QCOMPARE(said(entryOf(both, "gpu_utilization", 0).change), "−75 points");
        QCOMPARE(entryOf(both, "total_cost", 0).trend, Trend::Better);
        COMPARE_NEAR(number(entryOf(both, "margin.read", 1).value), 0.25);
        QVERIFY(!entryOf(both, "read", 1).difference);
        // $1 an hour for 4 h, and 100 GPUs idle for 3 h at $2; against $2 an hour for 1 h.
        COMPARE_NEAR(number(entryOf(both, "cost_per_job", 0).value), 604);
        COMPARE_NEAR(number(entryOf(both, "cost_per_job", 1).value), 2);
    }

    void costPerJobRangesWithTheLengthOfTheRun() {
        Design slow = rented("Slow", 10, 0, {"job.gpu_price=2 USD/h", "store.set.read=10 GB/s"});
        slow.measurements.clear();
        const Comparison both = compared({slow, slow});
        // The GPUs cost $200 an hour, and have an hour's work.
        const double hours = numberOf(both.designs[0].result.workloads[0].duration.high) / 3600;
        COMPARE_NEAR(number(entryOf(both, "cost_per_job", 0).high), 200 * (hours - 1));
    }

    void aDearerDesignIsCreditedWithFewerHighRisks() {
        const ComparedDesign safe = compared({rented("Safe", 80, 2000), Design()}).designs[0];
        ComparedDesign risky = compared({rented("Risky", 80, 1000), Design()}).designs[0];
        risky.result.findings.push_back({.severity = Severity::High});
        VERIFY_SAYS(whyBehind(safe, risky), "It has fewer high risks: 0 against 1.");
    }

    void theWorstFailureIsShown() {
        const Comparison both = compared({clusterWithJob(), example("seismic-e1000")});
        const QString job = both.workloads.front().name;
        QCOMPARE(said(entryOf(both, "degraded_read", 0, job).text), "Outage");
        // One controller takes over its partner's targets, and files are striped over all.
        COMPARE_WITHIN(number(entryOf(both, "degraded_read", 1, job).value),
                       *both.designs[1].result.platforms[1].read.expected.value / 2, 1e-3);
    }

    void differencesLeaveNoiseOut() {
        const Design before = rented("A", 50, 1000);
        Design same = edited(before, {"gpu.position=500;500", "job.dataset.epochs=1", "gpu-net.ports=1"});
        same.nodes[1].id = same.links[0].to = same.links[1].to = "fabric";
        findById(same.parts, "files")->sources["read"] = {Grade::Vendor};
        QVERIFY(compared({before, same}).designs[1].differences.empty());

        const Design after =
            plus(rented("B", 50, 1200), R"("nodes": [{"id": "spare", "name": "Spare", "part": "client"}])",
                 {"store.count=2", "store.set.usable=600 TB", "gpu-net.lossless=true"});
        QStringList lines;
        for (const Comparison both = compared({before, after}); const Difference& each : both.designs[1].differences) {
            lines << QStringList{each.subject, each.what, said(each.before), said(each.after)}.join('|');
        }
        QCOMPARE(lines.size(), 5);
        QCOMPARE(lines[0], "Files|Units|1|2");
        QCOMPARE(lines[1], "Files|Usable per unit|500 TB|600 TB");
        QVERIFY(lines[2].startsWith("Spare|Added||"));
        QVERIFY(lines[3].endsWith("|Lossless|no|yes"));
        QCOMPARE(lines[4], "Part: Files|Price per unit|1000 USD/month|1200 USD/month");
        QCOMPARE(compared({after, before}).designs[1].differences[2].what, "Removed");
    }

    void warnsOfWhatIsNotAlike() {
        const Design plain = estimated(rented("A", 50, 1000));
        const auto against = [&](const Design& other) { return warningsIn(compared({plain, other})); };
        QCOMPARE(against(estimated(rented("B", 80, 1000), "2026-Q1")), "");
        VERIFY_SAYS(against(rented("B", 50, 1000, {"job.dataset.size=200 TB"})), "Dataset size 200 TB against 144 TB");
        VERIFY_SAYS(against(rented("B", 50, 1000, {"gpu.count=5"})), "100 GPUs in 10 nodes for “A”; 50 GPUs");
        VERIFY_SAYS(against(estimated(rented("B", 50, 1000), "2025-11-03")), "2026-Q1 for “A”; 2025-Q4 for “B”");
        VERIFY_SAYS(against(rented("B", 50, 900)), "prices: Files is priced differently");
        VERIFY_SAYS(against(plus(rented("B", 50, 1000), R"("site": {"pue": 2})")), "PUE 2 against 1.4");
        VERIFY_SAYS(against(plus(rented("B", 50, 1000), R"("quotes": [{"covers": ["store"], "amount": "5 USD"}])")),
                    "not equally firm");
    }

    void severalWorkloadsAlignInAnyOrder() {
        const QByteArray second = R"("workloads": [{"id": "eval", "name": "Eval", "clients": ["gpu"], "platform": "fs",
                                     "targets": {"read": "1 GB/s"}, "dataset": {"size": "3.6 TB", "file_size": "1 GB"}}])";
        Design swapped = plus(rented("B", 80, 1), second);
        std::ranges::reverse(swapped.workloads);
        const Comparison all = compared({plus(rented("A", 80, 1), second), swapped, rented("C", 80, 1)});
        QCOMPARE(all.workloads[1].ids, (QStringList{"eval", "eval", ""}));
        COMPARE_NEAR(number(entryOf(all, "duration", 1, "Eval").value), 3600);
        QCOMPARE(said(entryOf(all, "duration", 2, "Eval").text), "–");
        QCOMPARE(warningsIn(all), "workloads: The workload Eval is missing from “C”.");
    }

    void beforeAndAfterFollowTheMeasurements() {
        // The model says 25 % today and 50 % after; today shows four fifths of that.
        const Comparison both = compared({rented("After", 20, 1), today(10, "gpu_utilization=20 %;step_time=4 s")});
        QCOMPARE(both.baseline, 1U);
        QCOMPARE(said(entryOf(both, "after.gpu_utilization", 1).note), "measured");
        const ComparedValue busy = entryOf(both, "after.gpu_utilization", 0);
        COMPARE_NEAR(number(busy.value), 0.4);
        COMPARE_NEAR(number(busy.high), 0.5);
        const ComparedValue step = entryOf(both, "after.step_time", 0);
        COMPARE_NEAR(number(step.value), 2);
        COMPARE_NEAR(number(step.low), 1.6);
        COMPARE_NEAR(
            number(entryOf(compared({today(10, "step_time=4 s"), rented("After", 80, 1)}), "after.step_time", 1).value),
            1);
    }

    void utilizationNeverPassesTheWhole() {
        // Today idles 40 % where the model says 75 %, so the 50 % after become 26.7 %; the plain ratio gives 120 %
        // busy.
        const Comparison all =
            compared({today(10, "gpu_utilization=60 %"), rented("After", 20, 1), rented("Same", 10, 1)});
        COMPARE_NEAR(number(entryOf(all, "after.gpu_utilization", 1).value), 1 - (0.5 * 0.4 / 0.75));
        COMPARE_NEAR(number(entryOf(all, "after.gpu_utilization", 2).value), 0.6);
        QVERIFY(!entryOf(all, "after.gpu_utilization", 2).low);
    }

    void onlyTheStorageShareOfInferenceMoves() {
        const Comparison both = compared({measured(today(80, "inference_p90=100 ms"), "latency_p99", "20 ms"),
                                          measured(rented("After", 80, 1), "latency_p99", "5 ms")});
        const ComparedValue p90 = entryOf(both, "after.inference_p90", 1);
        COMPARE_NEAR(number(p90.value), 0.085);
        COMPARE_NEAR(number(p90.low), 0.025);
        COMPARE_NEAR(number(p90.high), 0.1);
    }

    void whatCannotBeDerivedIsUnknown() {
        const Design now = today(10, "step_time=4 s");
        for (const Comparison& both :
             {compared({now, rented("More GPUs", 80, 1, {"gpu.count=20"})}),
              compared({now, rented("Other model", 80, 1, {"job.gpu_read=1 MB/s"})}),
              compared({edited(now, {"job.gpu_read="}), rented("No pace", 80, 1, {"job.gpu_read="})})}) {
            const ComparedValue step = entryOf(both, "after.step_time", 1);
            QVERIFY(!step.value && said(step.text) == "unknown" && !step.note.isEmpty());
        }
        // Under another's workload, what was measured is no longer today's figure either.
        const Comparison other = compared({now, rented("B", 80, 1, {"job.gpu_read=1 MB/s"})}, {.workloadsOf = 1});
        QVERIFY(!entryOf(other, "after.step_time", 0).value);
    }

    void namesAreDistinct() {
        Design titled;
        titled.title = "T";
        QCOMPARE(namesOf({{titled, "a"}, {titled, "b"}, {{}, "c"}, {}, {}}),
                 (QStringList{"T (a)", "T (b)", "c", "Untitled", "Untitled (2)"}));
    }

    void anyTwoDesignsCanBeCompared() {
        std::vector<Design> designs{Design(), cluster()};
        for (const Example& shipped : examples()) {
            designs.push_back(example(shipped.id));
        }
        for (const Design& one : designs) {
            for (const Design& other : designs) {
                const Comparison both = compared({one, other});
                QCOMPARE(both.designs[1 - both.baseline].differences.empty(), &one == &other);
                const QByteArray json = comparisonJson(both, {"a", "b"});
                QVERIFY(!QString::fromUtf8(json).contains(QRegularExpression(R"(\b(nan|inf)\b)")));
                QCOMPARE(report::comparisonDocument(both, {2026, 1, 1}).sections.size(), 4U);
                if (one.workloads.empty() || other.workloads.empty()) {
                    continue;
                }
                // With several kinds of GPU node it is not clear which would run a borrowed job.
                if (const auto judged = compare({{one}, {other}}, {.workloadsOf = 0})) {
                    QCOMPARE(warningsIn(*judged).count("workloads:"), 0);
                } else {
                    QVERIFY(other.workloads.size() > 1);
                    QVERIFY2(judged.error().contains("cannot be judged under"), qPrintable(judged.error()));
                }
            }
        }
    }
};

QTEST_GUILESS_MAIN(ComparisonTest)
#include "comparison_test.moc"
