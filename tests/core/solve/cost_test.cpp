#include "core/design/site.h"
#include "tests/support/cluster.h"

#include "core/design/part.h"
#include "core/design/platform.h"
#include "core/design/records.h"

using namespace millrace;
using namespace millrace::test;
using namespace millrace::unit;

namespace {

Design priced() {
    return plus(cluster(), R"("site": {"term": "3 y", "power_price": "0.10 USD/kWh", "pue": 1.5, "support": "10 %"},
        "parts": [{"id": "priced", "kind": "drive", "capacity": "8 TB", "price": "2000 USD", "power": "20 W"}])",
                {"gpu.existing=true", "gpu-net.existing=true", "oss-net.price=500 USD", "oss.drives.part=priced",
                 "oss.set.price=20000 USD", "oss.set.power=800 W", "net.set.price=30000 USD", "net.set.power=1 kW",
                 "fs.licence=0 USD", "fs.installation=0 USD", "fs.operation=0 USD"});
}

} // namespace

class CostTest : public QObject {
    Q_OBJECT

private slots:
    // 4 x 20,000 + 40 x 2,000 + 30,000 + 4 x 500, drawing 4 x 800 + 40 x 20 + 1,000 W.
    void addsUp() {
        const Cost cost = solve(priced()).cost;
        COMPARE_NEAR(cost.purchase, 192'000);
        COMPARE_NEAR(cost.energy, 5 * 1.5 * 3 * 8760 * 0.10);
        COMPARE_NEAR(cost.total, 192'000 * 1.3 + 19'710);
        COMPARE_NEAR(cost.perUsableTb, (192'000 * 1.3 + 19'710) / 243.2);
        QCOMPARE(cost.heat, "17,100 BTU/h");
        QVERIFY(!cost.estimated && !cost.total.low);
    }

    void ownedServersStillNeedDrives() {
        COMPARE_NEAR(solve(edited(priced(), {"oss.existing=true"})).cost.purchase, 112'000);
        COMPARE_NEAR(solve(edited(priced(), {"oss.existing=true", "oss.drives.existing=true"})).cost.purchase, 32'000);
        COMPARE_NEAR(solve(edited(priced(), {"oss.drives.capacity=16 TB"})).cost.purchase, 272'000);
    }

    void aMissingPriceIsUnknownNotZero() {
        const Result result =
            solve(plus(edited(priced(), {"oss.drives.part=hdd"}), R"("site": {"budget": "9 M USD"})"));
        QCOMPARE(result.cost.unpriced, QStringList{"hdd"});
        QCOMPARE(statusOf(result, "budget"), Status::Unknown);
        QVERIFY(!result.cost.perUsableTb.value);
        QCOMPARE(statusOf(solve(plus(edited(priced(), {"oss.drives.part=hdd"}), R"("site": {"budget": "100000 USD"})")),
                          "budget"),
                 Status::Fail);
    }

    void aQuoteReplacesWhatItCovers() {
        const Cost cost =
            solve(plus(edited(priced(), {"oss.drives.part=hdd"}),
                       R"("quotes": [{"vendor": "Acme", "covers": ["oss", "oss-net"], "amount": "100000 USD"}])"))
                .cost;
        COMPARE_NEAR(cost.purchase, 130'000);
        QVERIFY(cost.unpriced.isEmpty());
    }

    void theBasisNamesTheQuoteAndWhatIsLeft() {
        Design design = example("lustre-256");
        design.quotes = {{.vendor = "Acme", .covers = {"oss"}, .amount = Price{Money(900'000)}}};
        QVERIFY(solve(design).cost.basis.startsWith("Partly quoted. The rest is a budgetary estimate"));
        const Cost unquoted = solve(example("lustre-256")).cost;
        for (const BillLine& line : unquoted.bill) {
            design.quotes[0].covers << line.element;
        }
        design.quotes[0].covers.removeDuplicates();
        design.site->support.reset();
        QCOMPARE(solve(design).cost.basis,
                 "In US dollars, as quoted by Acme. Still estimated: staff time, support and energy.");
        design.site->support = Share(0.1);
        design.platforms[0].operation = Price{};
        QCOMPARE(solve(design).cost.basis, "In US dollars, as quoted by Acme. Still estimated: energy.");
    }

    void theBillCouldBeOrdered() {
        const Cost cost = solve(example("lustre-256")).cost;
        std::map<QString, long long> quantities;
        Money parts;
        for (const BillLine& line : cost.bill) {
            quantities[line.part] += line.quantity;
        }
        QCOMPARE(quantities["samsung-pm1733"], 88);
        QCOMPARE(quantities["wd-openflex-data24"], 5);
        QCOMPARE(quantities["nvidia-connectx-7-1x400"], 20);
        QCOMPARE(quantities["cable-400g"], 84);
        QCOMPARE(cost.rackUnits, 2 + 10 * 2 + 5 * 2);
        for (const CostShare& share : cost.breakdown) {
            parts += share.overTerm;
        }
        COMPARE_NEAR(parts, cost.total);
        QVERIFY(cost.estimated && cost.basis.contains("the prices of 2026,"));
    }

    // 48 x 7.68 and 24 x 3.84 TB of flash at 753; four controllers; two management servers; software for 256.8 TB;
    // twelve cables; installation. The idle array adds nothing.
    void anApplianceIsPricedFromTheBasis() {
        const Cost cost = solve(example("seismic-e1000")).cost;
        COMPARE_NEAR(cost.purchase, 460.8 * 753 + 6 * 30'000 + 2 * 20'000 + 256.8192 * 300 + 12 * 900 + 40'000);
        // The prices do not all fall at once, but flash alone takes it down by 60 % of its share.
        QCOMPARE_GT(numberOf(cost.purchase.low), 460.8 * 753 * 0.4 + (6 * 30'000 + 256.8192 * 300) * 0.5 +
                                                     2 * 20'000 * 0.6 + 12 * 900 * 0.25 + 40'000 * 0.5);
        QCOMPARE_LT(numberOf(cost.purchase.low), numberOf(cost.purchase) - (460.8 * 753 * 0.55));
        COMPARE_NEAR(solve(example("seismic-as-proposed")).cost.total, 0);
    }

    void cloudServicesByTheMonth() {
        const auto monthly = [](const char* part, const char* size) {
            return *solve(edited(example("oci-hpmt"),
                                 {part, size, "train.dataset.file_size=1 GiB", "train.headroom=0 %"}))
                        .cost.monthly.value *
                   month;
        };
        COMPARE_NEAR(monthly("mount-target.part=oci-fss-hpmt-80", "train.dataset.size=10 TB"), 24'000);
        COMPARE_NEAR(monthly("mount-target.part=oci-fss-hpmt-20", "train.dataset.size=50 TB"), 15'000);
        COMPARE_NEAR(monthly("mount-target.part=oci-fss-standard", "train.dataset.size=15 TB") * 155, 697'500);
        COMPARE_NEAR(monthly("mount-target.part=oci-bv-10", "train.dataset.size=15 TB") * 155, 98'812.5);
    }

    void awsBillsGibAsGb() {
        const Design design =
            edited(example("oci-hpmt"), {"workers.part=aws-p5-48xlarge", "mount-target.part=aws-fsx-lustre-125",
                                         "train.dataset.size=100 GB"});
        COMPARE_WITHIN(*solve(design).cost.monthly.value * month, 174, 1e-4);
        COMPARE_WITHIN(*solve(edited(design, {"train.egress=57000 GiB"})).cost.monthly.value * month, 174 + 4809.2,
                       1e-5);
    }

    void rentedServersDrawNoPowerAndNeedNoCables() {
        const Cost cost = solve(edited(example("oci-hpmt"), {"mount-target.part=oci-bm-denseio-e5-128", "fss.type=nfs",
                                                             "fss.operation=0 USD", "fss.installation=0 USD"}))
                              .cost;
        COMPARE_WITHIN(*cost.monthly.value * hour * 720 * 155, 1'328'700.672, 1e-5);
        COMPARE_NEAR(cost.total, *cost.monthly.value * year);
    }

    void theSiteLimitsWhatIsAdded() {
        QCOMPARE(statusOf(solve(example("brownfield")), "power"), Status::Pass);
        const Result three = solve(edited(example("brownfield"), {"flash.count=3"}));
        QCOMPARE(statusOf(three, "power"), Status::Fail);
        QCOMPARE(statusOf(three, "rack_space"), Status::Pass);
        QCOMPARE(statusOf(solve(edited(example("brownfield"), {"flash.set.power="})), "power"), Status::Unknown);
    }

    // 1 GB/s is 2,628 TB a month; AWS's last tier, from 150 TiB, costs 0.05 USD a GiB.
    void egressFollowsThePaceWhereTheSpeedIsUnknown() {
        const Design design =
            edited(example("oci-hpmt"), {"mount-target.part=aws-s3-standard", "train.targets.read=1 GB/s"});
        const auto egress = [](const Design& from) {
            return solve(from).cost.bill.back().amount.value_or(Price{}).amount;
        };
        COMPARE_WITHIN(egress(design),
                       10'240 * 0.09 + 40'960 * 0.085 + 102'400 * 0.07 + (2628e12 / 0x1p30 - 153'600) * 0.05, 1e-5);
        COMPARE_NEAR(egress(edited(design, {"train.targets.read=", "train.dataset.size=", "train.io.iops=1000",
                                            "train.io.size=1 MB"})),
                     egress(design));
        Design shuffled = design;
        std::ranges::reverse(shuffled.tariffs.front().egress);
        COMPARE_NEAR(egress(shuffled), egress(design));
        QCOMPARE(solve(edited(design, {"train.targets.read="})).cost.unpriced,
                 (QStringList{"aws-s3-standard", "train"}));
    }

    // Data that doubles in the year averages 1 / ln 2 of its start.
    void aGrowingServiceCostsMore() {
        const Design design =
            edited(example("oci-hpmt"), {"mount-target.part=oci-fss-standard", "train.dataset.file_size=1 GiB",
                                         "train.dataset.growth=100 %"});
        COMPARE_NEAR(solve(design).cost.total, 12 * 3000 / 0.69314718056);
    }

    void aShortTermPaysTheWholeCommitment() {
        COMPARE_NEAR(solve(plus(example("oci-hpmt"), R"("site": {"term": "5 d"})")).cost.total, 24'000 * 720.0 / 730);
    }

    void aCloudQuoteNeedsNoSupport() {
        COMPARE_NEAR(
            solve(plus(example("oci-hpmt"), R"("quotes": [{"covers": ["mount-target"], "amount": "200000 USD"}])"))
                .cost.total,
            200'000);
    }

    void unitCostsLeaveOutTheGpus() {
        const Result result =
            solve(edited(priced(), {"gpu.existing=false", "gpu.set.price=300000 USD", "gpu.set.power=10 kW"}));
        COMPARE_NEAR(result.cost.perUsableTb, (192'000 * 1.3 + 19'710) / 243.2);
        QVERIFY(findingOf(result, "gpus-in-cost"));
    }
};

QTEST_GUILESS_MAIN(CostTest)
#include "cost_test.moc"
