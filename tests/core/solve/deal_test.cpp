#include "core/base/lists.h"
#include "core/compare/comparison.h"
#include "core/cost/price_draws.h"
#include "core/design/fields.h"
#include "core/design/part.h"
#include "core/design/site.h"
#include "core/report/bill_lines.h"
#include "core/report/topics/deal.h"
#include "tests/support/cluster.h"

using namespace millrace;
using namespace millrace::test;

namespace {

/// Four servers at $10,000 and forty drives at $1,000 are bought, and nothing else costs anything.
Design priced(const QByteArray& site = {}, Edits edits = {}) {
    const Design bare = plus(clusterWithJob(),
                             R"(
        "parts": [{"id": "acme-box", "kind": "server", "vendor": "Acme Systems", "part_number": "AB-1", "price": "10000 USD", "power": "500 W", "rack_units": 2},
                  {"id": "ssd", "kind": "drive", "vendor": "Bolt", "capacity": "8 TB", "read": "7 GB/s", "write": "4 GB/s", "price": "1000 USD", "power": "0 W"}],
        "site": {"term": "3 y", "support": "0 %", "power_price": "0 USD/kWh")" +
                                 (site.isEmpty() ? site : ", " + site) + "}",
                             {"oss.part=acme-box", "oss.drives.part=ssd", "gpu.existing=true", "net.existing=true",
                              "gpu-net.existing=true", "oss-net.existing=true", "fs.licence=0 USD",
                              "fs.installation=0 USD", "fs.operation=0 USD"});
    return edited(bare, edits);
}

Cost costOf(const Design& design) {
    return solve(design).cost;
}

UncertainSum following(const QString& driver, double dollars, double firm = 0) {
    return {Money(dollars + firm), {{{driver, Share(0.5), Share(2)}, Money(dollars)}}};
}

} // namespace

class DealTest : public QObject {
    Q_OBJECT

private slots:
    void aDiscountComesOffAndThenAMarginGoesOn() {
        COMPARE_NEAR(costOf(priced()).purchase, 80'000);
        QVERIFY(!costOf(priced()).hasDeal);
        const Cost cost = costOf(priced(R"("discount": "35 %", "margin": "20 %")"));
        COMPARE_NEAR(cost.buying, 52'000);
        COMPARE_NEAR(cost.purchase, 65'000);
        const report::DealLine servers = report::dealOf(cost).front();
        QCOMPARE(servers.partNumber, "AB-1");
        COMPARE_NEAR(servers.list, 40'000);
        COMPARE_NEAR(servers.buying, 26'000);
        COMPARE_NEAR(servers.selling, 32'500);
        // What a customer may be told is the selling price against the list.
        COMPARE_NEAR(cost.bill.front().source.discount, 1 - 0.8125);
    }

    void theNarrowerDiscountWins() {
        const QByteArray site = R"("discount": "10 %", "vendor_discounts": ["50 % off acme"])";
        COMPARE_NEAR(costOf(priced(site)).purchase, 20'000 + 36'000);
        COMPARE_NEAR(costOf(priced(site, {"oss.discount=25 %"})).purchase, 60'000);
        COMPARE_NEAR(costOf(priced(R"("vendor_discounts": ["50 % off Ac"])")).purchase, 80'000);
    }

    void anAppliancesMakerSellsItsDrives() {
        Design design = priced(R"("vendor_discounts": ["50 % off acme"])");
        findById(design.parts, "acme-box")->kind = Kind::Appliance;
        COMPARE_NEAR(costOf(design).purchase, 20'000 + 20'000);
    }

    void aDiscountThatMatchesNothingIsNamed() {
        const Design design = priced(R"("vendor_discounts": ["50 % off acme", "5 % off Blot"])");
        QCOMPARE(costOf(design).remarkOnDeal,
                 "The discount for Blot changes nothing, since the bill has only Acme Systems and Bolt.");
        QVERIFY(costOf(priced()).remarkOnDeal.isEmpty());
    }

    // 10 % a year for three years, of $80,000, $52,000 and $65,000.
    void supportHasTheThreePricesOfWhatItCovers() {
        Design design = priced(R"("discount": "35 %", "margin": "20 %")");
        design.site->support = Share(0.1);
        const report::DealLine support = report::dealOf(costOf(design)).back();
        COMPARE_NEAR(support.list, 24'000);
        COMPARE_NEAR(support.buying, 15'600);
        COMPARE_NEAR(support.selling, 19'500);
    }

    void licencesAreDiscountedButStaffAreNot() {
        const Design design = priced(R"("discount": "50 %", "margin": "20 %")",
                                     {"fs.licence=1200 USD/year", "fs.operation=6000 USD/year"});
        COMPARE_NEAR(costOf(design).total, 50'000 + (3 * 750) + (3 * 6000));
        COMPARE_NEAR(costOf(edited(design, {"fs.discount=100 %"})).total, 50'000 + (3 * 6000));
    }

    void aQuoteIsABuyingPrice() {
        const Cost cost = costOf(plus(priced(R"("discount": "50 %", "margin": "20 %")"),
                                      R"("quotes": [{"vendor": "Acme", "amount": "60000 USD", "covers": ["oss"]}])"));
        COMPARE_NEAR(cost.buying, 60'000);
        COMPARE_NEAR(cost.purchase, 75'000);
    }

    // 2 kW at $200 a month, and 8 rack units at $25.
    void spaceIsACostAndSpendingIsByYear() {
        const Cost cost =
            costOf(priced(R"("colocation": "200 USD/month", "rack_unit_price": "25 USD/month", "margin": "20 %")"));
        COMPARE_NEAR(cost.total, 100'000 + (36 * 600));
        QCOMPARE(cost.byYear.size(), 3U);
        COMPARE_NEAR(cost.byYear[0], 107'200);
        COMPARE_NEAR(cost.byYear[2], 7200);
    }

    void likeLinesAreMerged() {
        const Cost cost = costOf(plus(priced(), R"("nodes": [{"id": "more", "part": "acme-box", "count": 2}])"));
        const auto lines = report::printedBill(cost);
        QCOMPARE(lines.size(), 2U);
        QCOMPARE(lines.front().line.quantity, 6);
        COMPARE_NEAR(lines.front().line.amount->amount, 60'000);
    }

    // 256 GPUs at $2 an hour wait 50 s in every 1,000, for three years.
    void wastedGpuTimeIsPricedOverTheTerm() {
        const Design design = measured(priced({}, {"job.gpu_price=2 USD/h", "job.checkpoint.size=1 TB",
                                                   "job.checkpoint.interval=1000 s", "job.node_mtbf=10000 y"}),
                                       "write", "20 GB/s");
        COMPARE_WITHIN(solve(design).idleCost(), 512 * 3 * (unit::year / unit::hour).value() * 0.05, 1e-3);
        QVERIFY(!solve(edited(design, {"job.gpu_price="})).idleCost());
        QVERIFY(!solve(priced({}, {"job.gpu_price=2 USD/h"})).idleCost());
    }

    void oneDriverGivesItsOwnRangeAndSeveralANarrowerOne() {
        const auto [low, high] = rangeOf(following("flash", 100, 10));
        COMPARE_NEAR(low, 60);
        COMPARE_NEAR(high, 210);
        UncertainSum two = following("flash", 50, 50);
        two.exposures.push_back(following("servers", 50).exposures.front());
        QVERIFY(rangeOf(two).first > Money(55) && rangeOf(two).second < Money(190));
    }

    void whatTwoSumsShareCancelsOut() {
        const std::vector same{following("flash", 1000), following("flash", 1000, 10)};
        QCOMPARE(chancesOfLeast(same), (std::vector{unit::whole, Share()}));
        QVERIFY(!areTied(same[0], same[1]));
        QVERIFY(decidingPrices(same[0], same[1]).isEmpty());

        const std::vector apart{following("flash", 1000), following("disks", 1000, 10)};
        COMPARE_WITHIN(chancesOfLeast(apart)[0], 0.5, 0.12);
        QVERIFY(areTied(apart[0], apart[1]));
        QCOMPARE(decidingPrices(apart[0], apart[1]).size(), 2);
        QCOMPARE(decidingPrices(following("flash", 1000), following("disks", 100, 900)), QStringList{"flash"});
        QVERIFY(!areTied(following("flash", 5.5e6), following("disks", 10.6e6)));
    }

    void moreOfTheSameIsNeverCheaper() {
        const Design small = example("lustre-256");
        Design large = edited(small, {"oss.count=10"});
        const Comparison comparison = compare({{small}, {large}}).value();
        QCOMPARE(comparison.designs[0].chanceCheapest, unit::whole);
        QCOMPARE(comparison.designs[1].chanceCheapest, Share());
        QVERIFY(!comparison.designs[1].tied);
    }
};

QTEST_GUILESS_MAIN(DealTest)
#include "deal_test.moc"
