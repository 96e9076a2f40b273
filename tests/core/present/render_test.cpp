#include "core/base/currencies.h"
#include "core/present/wording.h"
#include "core/report/proposal.h"
#include "core/solve/solve.h"
#include "tests/support/designs.h"
#include "tests/support/text.h"

using namespace millrace;
using namespace millrace::report;
using namespace millrace::test;

class RenderTest : public QObject {
    Q_OBJECT

private slots:
    void oneMessageServesEveryReader() {
        const Message message =
            phrase("%1 holds %2 at %3 for %4.", "Scratch", unit::tiB * 100, unit::gBps * 60, Money(5e5));
        QCOMPARE(said(message), "Scratch holds 110 TB at 60 GB/s for $500,000.");
        QCOMPARE(render(message, {{*currencyCode("EUR"), 0.9}, true}),
                 "Scratch holds 100 TiB at 60 GB/s for €450,000.");
        QCOMPARE(render(message, {.hidePrices = true}), "Scratch holds 110 TB at 60 GB/s for [withheld].");
        QCOMPARE(render(inBothUnits(unit::tiB * 100), {.binarySizes = true}), "100 TiB (110 TB)");
    }

    void sumsAreWithheldHoweverTheyAreWritten() {
        const Price hourly{Money(2.5), Price::Period::Hour};
        for (const QString& code : currencyCodes()) {
            const Style hidden{.currency = {*currencyCode(code), 2}, .hidePrices = true};
            QCOMPARE(render(joined({spanOf(Money(1e6), Money(2e6)), hourly, inFull(Money(7))}, "; "), hidden),
                     "[withheld]; [withheld] an hour; [withheld]");
        }
        QCOMPARE(render(phrase("%1 in %2", "≈ $1.4 M, €5k and 12 dollars for 16 nodes", unit::day * 3),
                        {.hidePrices = true}),
                 "[withheld], [withheld] and [withheld] for 16 nodes in 3 days");
    }

    void onlySentencesWithSumsAreDropped() {
        const Message cost = joined({phrase("It costs %1 more.", Money(1.2e6)), phrase("It reads %1.", unit::gBps)});
        QCOMPARE(said(withoutSums(joined({"It fails.", cost, "Ask again."}))), "It fails. It reads 1 GB/s. Ask again.");
    }

    void aUsersTextIsNoPattern() { QCOMPARE(said(phrase("%1 at %2", "50%2 off", unit::gBps)), "50%2 off at 1 GB/s"); }

    void aRangeKeepsTheWordsThatScaleIt() {
        QCOMPARE(said(spanOf(unit::gBps * 108, unit::gBps * 166)), "108 to 166 GB/s");
        QCOMPARE(said(spanOf(Money(1.1e6), Money(1.9e6))), "$1.1 M to $1.9 M");
        QCOMPARE(said(spanOf(OpRate(2e6), OpRate(3e6))), "2 million/s to 3 million/s");
        QCOMPARE(said(spanOf(unit::mBps * 900, unit::gBps * 2)), "900 MB/s to 2 GB/s");
    }

    void aWideRangeIsMarkedAndKeepsItsDigits() {
        Figure<ByteRate> rate{.value = unit::gBps * 117.3, .low = unit::gBps * 68.8, .high = unit::gBps * 174};
        QCOMPARE(said(expectedWithRange(rate)), "about 117 GB/s (range 68.8 to 174 GB/s)");
        QCOMPARE(said(expectedText(rate)), "≈ 117 GB/s");
        rate.low = unit::gBps * 112;
        rate.high = unit::gBps * 121;
        QCOMPARE(said(expectedText(rate)), "117 GB/s");
    }

    void pageOneReadsAsTheVerdictStripDoes() {
        const Design design = example("seismic-e1000");
        const Result result = solve(design);
        QString page;
        for (const Block& block : proposalOf(design, result, QDate(2027, 1, 4)).summary) {
            page += std::holds_alternative<Paragraph>(block) ? said(std::get<Paragraph>(block).text) : QString();
        }
        for (const char* id : {"read", "cost"}) {
            const QString figure = said(findById(result.headlines.at("train"), id)->value);
            QVERIFY2(page.contains("about " + figure), qPrintable(figure + " is not in: " + page));
        }
    }
};

QTEST_GUILESS_MAIN(RenderTest)
#include "render_test.moc"
