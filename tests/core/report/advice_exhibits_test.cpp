#include "core/report/advice_exhibits.h"
#include "tests/support/designs.h"
#include "tests/support/text.h"

using namespace millrace;
using test::said;
using namespace millrace::report;

namespace {

Option priced(const QString& key, double total, double margin) {
    Option option{.key = key, .name = key, .margin = Share(margin)};
    option.result.verdict = Verdict::Pass;
    option.result.cost.term = unit::year * 3;
    option.result.cost.total = {Money(total), Money(total / 2), Money(total * 2)};
    return option;
}

} // namespace

class AdviceExhibitsTest : public QObject {
    Q_OBJECT

private slots:
    void aCostThatMeansNothingIsNotShownAsOne() {
        Advice advice{.candidates = {priced("whole", 1e5, 0.3), priced("part", 2e4, 0.3)},
                      .rejected = {priced("short", 5e4, -0.5)}};
        advice.candidates[1].result.cost.unpriced = {"box"};
        advice.rejected[0].sized = false;
        const Table table = candidateTable(advice).table;
        QCOMPARE(said(table.columns.at(2).heading), "3-year cost");
        QCOMPARE(said(table.rows.at(0).cells.at(2).note), "$50,000 to $200,000");
        QCOMPARE(said(table.rows.at(0).cells.at(3).text), "30 % to spare");
        QCOMPARE(said(table.rows.at(1).cells.at(2).text), "≥ $20,000");
        QCOMPARE(said(rejectedTable(advice).table.rows.at(0).cells.at(2).text), "not priced");
        QVERIFY(sheetOf(advice.rejected[0], advice).figures.empty());
        const ScatterChart chart = costAgainstMargin(advice);
        QCOMPARE(chart.dots.size(), 1U);
        QVERIFY(said(chart.note).startsWith("1 left out"));
    }

    void variantsFoldOnlyUnderALeadInTheirOwnList() {
        Advice advice{.candidates = {priced("a", 1, 0), priced("b", 2, 0)}, .rejected = {priced("c", 3, 0)}};
        advice.candidates[1].variantOf = advice.rejected[0].variantOf = "a";
        QCOMPARE(candidateTable(advice).leads.at("b"), "a");
        QVERIFY(rejectedTable(advice).leads.empty());
    }

    void dotsStandAtTheirTicks() {
        const ScatterChart chart =
            costAgainstMargin({.candidates = {priced("a", 1e5, 0), priced("b", 2e5, 1), priced("c", 4e5, 3)}});
        const auto tick = [](const Axis& axis, const char* label) {
            const auto found =
                std::ranges::find(axis.ticks, QString(label), [](const Threshold& each) { return said(each.label); });
            return found == axis.ticks.end() ? -1 : found->at;
        };
        COMPARE_NEAR(chart.dots.at(0).across, tick(chart.across, "$100,000"));
        COMPARE_NEAR(chart.dots.at(0).range->to, tick(chart.across, "$200,000"));
        COMPARE_NEAR(chart.dots.at(1).up, tick(chart.up, "100 %"));
        // Each doubles the one before, so the second is in the middle.
        COMPARE_NEAR(chart.dots.at(1).across, 0.5);
        COMPARE_NEAR(chart.dots.at(1).up, 0.5);
    }

    void whatCostsNothingStandsAtTheEdge() {
        const ScatterChart chart = costAgainstMargin({.candidates = {priced("owned", 0, 0.2)}});
        QCOMPARE(chart.dots.at(0).across, 0.0);
        QVERIFY(said(chart.note).contains("left edge"));
    }

    void sensitivityIsSetAgainstTheWinner() {
        const Table table = sensitivityTable({{"Dataset size", "10 TB", Money(75e3), {}, {}, "a", "a"}},
                                             {.candidates = {priced("as drawn", 9e4, 0), priced("a", 1e5, 0)}});
        QCOMPARE(said(table.rows.at(0).cells.at(1).note), "25 % less");
        QCOMPARE(said(table.rows.at(0).cells.at(2).text), "cannot pass");
    }

    void aWinnerSizedDownToTheBudgetIsNotTheBase() {
        const Table table = sensitivityTable({{"Cost of staff", "100 %", Money(120e3), {}, {}, "a", "a", Money(150e3)}},
                                             {.candidates = {priced("a", 1e5, 0)}});
        QCOMPARE(said(table.rows.at(0).cells.at(1).note), "20 % less");
        QVERIFY(said(table.lead).contains("$150,000 when sized without one"));
    }
};

QTEST_GUILESS_MAIN(AdviceExhibitsTest)
#include "advice_exhibits_test.moc"
