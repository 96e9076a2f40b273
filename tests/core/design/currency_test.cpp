#include "core/base/currencies.h"
#include "core/base/local_digits.h"
#include "core/base/parse.h"
#include "core/base/phrase.h"
#include "core/compare/alternatives.h"
#include "core/compare/comparison.h"
#include "core/compare/json.h"
#include "core/design/design_file.h"
#include "core/design/records.h"
#include "core/design/site.h"
#include "core/present/headline_figures.h"
#include "core/present/result_json.h"
#include "core/report/prices.h"
#include "core/report/revisions/changes.h"
#include "core/report/spreadsheet/bill.h"
#include "tests/support/cluster.h"
#include "tests/support/text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace millrace;
using namespace millrace::test;

namespace {

/// Four servers at 10,000 dollars, and nothing else to pay for.
Design priced(const QByteArray& site, const QByteArray& price = "10000 USD") {
    return designFrom(R"("site": {"support": "0 %", )" + site +
                      R"(}, "nodes": [{"id": "oss", "part": "box", "count": 4}],
        "parts": [{"id": "box", "kind": "server", "power": "0 W", "price": ")" +
                      price + R"("}])");
}

Design atRate(Design design, const QString& rate) {
    findField<Site>("currency")->assign(*design.site, {rate}).value();
    return edited(design, {});
}

QJsonObject costJsonOf(const Design& design) {
    return QJsonDocument::fromJson(resultJson(solve(design)))["cost"].toObject();
}

} // namespace

class CurrencyTest : public QObject {
    Q_OBJECT

private slots:
    void everySumIsShownInTheDesignsCurrency() {
        const Design design = priced(R"("currency": "1 USD = 0.8 EUR")");
        const Result result = solve(design);
        QCOMPARE(render(result.headlines.at({}).back().value, {design.currency()}), "€32,000");
        QCOMPARE(costJsonOf(design)["total"].toDouble(), 32'000);
        QCOMPARE(costJsonOf(design)["currency"], "EUR");
        QVERIFY(
            report::billCsv({.style = {design.currency()}, .subject = {.result = result}}).contains(",4,8000,32000,"));
        QCOMPARE(said(*result.cost.total.value), "$40,000");
        const Design pounds = atRate(design, "1 GBP = 1.25 USD");
        QCOMPARE(render(solve(pounds).headlines.at({}).back().value, {pounds.currency()}), "£32,000");
        QCOMPARE(render(*result.cost.total.value, {atRate(design, "1 USD = 150 JPY").currency()}), "JPY 6 M");
    }

    void aPriceInEurosStaysWhenTheRateMoves() {
        const Design design =
            priced(R"("currency": "1 USD = 0.8 EUR", "budget": "€35k", "power_price": "0.2 EUR/kWh")", "9000 EUR");
        COMPARE_NEAR(solve(design).cost.total, 45'000);
        COMPARE_NEAR(design.site->powerPrice, unit::usdPerKwh * 0.25);
        const Design later = atRate(design, "1 USD = 0.9 EUR");
        COMPARE_NEAR(costJsonOf(later)["total"].toDouble(), 36'000);
        const Result result = solve(later);
        QCOMPARE(render(checkIn(result, "budget").reason, {later.currency()}),
                 "It costs €36,000 over the term, and the budget is €35,000.");
        QVERIFY(writeDesign(later).contains("\"9000 EUR\"") && writeDesign(later).contains("\"0.2 EUR/kWh\""));
        QVERIFY(readDesign(writeDesign(later), {}) == later);
    }

    void aPriceInAnotherCurrencyIsRefusedWithItsPlace() {
        Design design = priced(R"("currency": "1 USD = 0.8 EUR")", "9000 EUR");
        design.site->currency.reset();
        const Outcome<> completed = complete(design, {});
        QVERIFY(!completed && completed.error().startsWith("part 'box': 9000 EUR needs"));
    }

    void doubtfulSumsAndRatesAreRefused() {
        for (const char* price : {"500.000 EUR", "$5 EUR", "5 XYZ", "5"}) {
            QVERIFY2(!parsePrice(price), price);
        }
        for (const char* rate :
             {"EUR", "0.92", "1 EUR = 0.85 GBP", "1 USD = 0 EUR", "1 USD = 1,250 KRW", "2 USD = 1 EUR"}) {
            QVERIFY2(!parseCurrency(rate), rate);
        }
        QCOMPARE(parsePrice("500.000,50 €")->foreign->number, 500'000.5);
        QCOMPARE(parsePrice("5 MXN")->foreign->number, 5);
        QCOMPARE(parsePrice("5k KRW/month")->foreign->number, 5000);
        QVERIFY(parsePrice(spellPrice(*parsePrice("1.1250 EUR/h"))) == parsePrice("1.1250 EUR/h"));
    }

    void designsInTwoCurrenciesAreRankedByWorth() {
        // 4 × 1,200,000 yen are 32,000 dollars.
        const Comparison both = compare({{priced(R"("term": "5 y")"), "a"},
                                         {priced(R"("currency": "1 USD = 150 JPY")", "1200000 JPY"), "b"}},
                                        {})
                                    .value();
        COMPARE_NEAR(both.designs[1].cost, 32'000);
        QCOMPARE(std::ranges::count(both.warnings, "currencies", &ComparisonWarning::id), 1);
    }

    void digitsFollowTheLocale() {
        const QLocale german(QLocale::German);
        const QLocale english(QLocale::English);
        const auto bytes = [](const Outcome<QString>& text) {
            return parseMeasure(Measure::Size, text.value()).value();
        };
        QCOMPARE(toLocalDigits("7.68 TB", german), "7,68 TB");
        QCOMPARE(bytes(fromLocalDigits("1,250 GB", german)), 1.25e9);
        QCOMPARE(bytes(fromLocalDigits("1,250 GB", english)), 1250e9);
        QCOMPARE(bytes(fromLocalDigits("1 250,5 GB", QLocale(QLocale::French))), 1250.5e9);
        QCOMPARE(bytes(fromLocalDigits("1.250,5 GB", german)), 1250.5e9);
        QCOMPARE(parsePrice(fromLocalDigits("1,250 EUR/h", german).value())->foreign->number, 1.25);
        QVERIFY(!fromLocalDigits("1.250 GB", german));
    }

    void aNodesOwnPriceIsConvertedToo() {
        const Design design = edited(priced(R"("currency": "1 USD = 0.8 EUR")"), {"oss.set.price=9000 EUR"});
        COMPARE_NEAR(solve(design).cost.total, 45'000);
    }

    void aComparisonIsWhollyInTheBaselinesCurrency() {
        const Comparison both = compare({{priced(R"("currency": "1 USD = 0.8 EUR")"), "a"},
                                         {priced(R"("currency": "1 USD = 150 JPY")", "1200000 JPY"), "b"}})
                                    .value();
        const QJsonDocument json = QJsonDocument::fromJson(comparisonJson(both, {"a", "b"}));
        QCOMPARE(json["currency"], "EUR");
        COMPARE_NEAR(json["designs"][1]["result"]["cost"]["total"].toDouble(), 25'600);
        QJsonValue total;
        for (const QJsonValue row : json["figures"].toArray()) {
            total = row["id"] == "total_cost" ? row : total;
        }
        COMPARE_NEAR(std::as_const(total)["values"][1]["value"].toDouble(), 25'600);
        COMPARE_NEAR(std::as_const(total)["values"][1]["difference"].toDouble(), -6400);
        QCOMPARE(std::ranges::count(both.warnings, "site", &ComparisonWarning::id), 0);
    }

    void anAlternativeFollowsTheDesignsRate() {
        Design design = clusterWithJob();
        design = plus(design, R"("site": {"currency": "1 USD = 0.8 EUR"})", {"oss.set.price=9000 EUR"});
        QVERIFY(keepAlternatives(design, {design}));
        const Comparison judged = *judgeAlternatives(atRate(design, "1 USD = 0.9 EUR")).comparison;
        COMPARE_NEAR(judged.designs[1].cost, judged.designs[0].cost);
    }

    void aRevisionKeepsTheSumsThatItsReaderSaw() {
        const Design first = plus(priced(R"("currency": "1 USD = 0.8 EUR")"),
                                  R"("quotes": [{"covers": ["oss"], "amount": "36000 EUR"}])");
        const Revision revision = report::revisionOf(first, solve(first), "A", "2027-01-04");
        const Design later = atRate(first, "1 USD = 0.9 EUR");
        const report::Changes changes = report::changesSince(revision, later, solve(later), "2027-01-05");
        QCOMPARE(changes.figures.back().before->text, "€36,000");
        QVERIFY(changes.figures.back().moves.empty());
        QCOMPARE(changes.differences.size(), 1);
    }

    void aRevisionInAnotherCurrencyIsConverted() {
        const Design first = priced(R"("term": "5 y")");
        const Design later = atRate(first, "1 USD = 0.5 EUR");
        const report::Changes changes = report::changesSince(report::revisionOf(first, solve(first), "A", "2027-01-04"),
                                                             later, solve(later), "2027-01-05");
        QVERIFY(changes.figures.back().before->text.contains("€20,000"));
        QVERIFY(changes.figures.back().moves.empty());
    }

    void aNewRateMovesTheCostThatIsShown() {
        const Design design = priced(R"("currency": "1 USD = 0.8 EUR")");
        QCOMPARE(headlineMove(solve(design), solve(atRate(design, "1 USD = 1 EUR")), {}, "cost"), "+25 %");
    }

    void drivesAreOrderedAsTheyAreSold() {
        QVERIFY(report::billCsv({.style = {.binarySizes = true},
                                 .subject = {.result = solve(cluster({"oss.drives.capacity=15.36 TB"}))}})
                    .contains("15.36 TB"));
    }
};

QTEST_GUILESS_MAIN(CurrencyTest)
#include "currency_test.moc"
