#include "catalog/catalog.h"
#include "core/advise/search/brief.h"
#include "core/design/design_file.h"
#include "core/design/records.h"
#include "core/edit/owned_growth.h"
#include "core/edit/records.h"
#include "tests/support/cluster.h"
#include "tests/support/text.h"

using namespace millrace;
using namespace millrace::test;

namespace {

/// A server costs 10,000, each of its ten drives 1,000, and its cable 100: 20,100 in all. The licence is 10 a usable
/// TB, 608 for a server, and the installation 8,000.
Design priced(Edits edits = {}) {
    Design design = cluster({"gpu.existing=true", "net.existing=true", "gpu-net.existing=true",
                             "oss.set.price=10000 USD", "oss-net.price=100 USD"});
    findById(design.parts, "flash")->price = Price{Money(1000)};
    Profile& lustre = *findById(design.profiles, "lustre");
    lustre.licencePerTb = Price{Money(10)};
    lustre.installation = Price{Money(8000)};
    lustre.operation = Price{Money(12'000), Price::Period::Year};
    return edited(design, edits);
}

Money purchaseOf(const Design& design) {
    return *solve(design).cost.purchase.value;
}

Design saved(Design design) {
    recordBasis(design);
    return readDesign(writeDesign(design), shippedCatalog()).value();
}

Design quoted() {
    return saved(plus(priced(), R"("quotes": [{"vendor": "A", "covers": ["oss", "fs"], "amount": "70000 USD"}])"));
}

Design grown(const Design& design, Edits edits) {
    Design after = edited(design, edits);
    return buyWhatIsAdded(design, after).isEmpty() ? Design() : edited(after, {});
}

Design owned() {
    return priced({"oss.existing=true", "oss.drives.existing=true", "oss-net.existing=true"});
}

} // namespace

/// What is bought, where some of it is owned or quoted.
class PurchaseTest : public QObject {
    Q_OBJECT

private slots:
    void aNewPlatformIsBoughtWhole() { COMPARE_NEAR(purchaseOf(priced()), (4 * 20'708) + 8000); }

    void drivesAndCablesFollowTheOwnedUnits() {
        COMPARE_NEAR(purchaseOf(priced({"oss.existing=3"})), 20'708 + (8000 / 4.0));
        QCOMPARE(solve(priced({"oss.existing=3"})).cost.monthly.value, MoneyRate());
        QCOMPARE(purchaseOf(priced({"oss.existing=4"})), Money());
        QCOMPARE(purchaseOf(priced({"oss.existing=9"})), Money());
        COMPARE_NEAR(purchaseOf(priced({"oss.existing=0"})), purchaseOf(priced()));
        COMPARE_NEAR(purchaseOf(priced({"oss.existing=3", "oss.drives.existing=true", "oss-net.existing=true"})),
                     22'608);
        // Without owned drives the platform is new.
        COMPARE_NEAR(purchaseOf(priced({"oss.existing=3", "oss.drives.existing=false"})), 10'100 + (4 * 10'608) + 8000);
    }

    void shelvesAreOwnedWithTheirDrives() {
        Design design = priced({"oss.drives.enclosure=shelf", "oss.existing=2"});
        const Money bare = purchaseOf(design);
        findById(design.parts, "shelf")->price = Price{Money(5000)};
        COMPARE_NEAR(purchaseOf(design) - bare, 5000);
    }

    void anEditBuysWhatItAdds() {
        QCOMPARE(purchaseOf(owned()), Money());
        COMPARE_NEAR(purchaseOf(grown(owned(), {"oss.count=8"})), (4 * 20'708) + 4000);
        COMPARE_NEAR(purchaseOf(grown(owned(), {"oss.drives.count=20"})), (4 * 10'608) + 4000);
        COMPARE_NEAR(purchaseOf(grown(owned(), {"oss-net.ports=2"})), 400);
        // The drives that were to be bought for the owned servers still are.
        COMPARE_NEAR(purchaseOf(grown(priced({"oss.existing=true"}), {"oss.count=5"})), 10'000 + (5 * 10'708) + 8000);
        const Design moreGpus = grown(edited(owned(), {"gpu-net.price=100 USD"}), {"gpu.count=40"});
        QVERIFY(findById(moreGpus.nodes, "gpu")->isOwned());
        COMPARE_NEAR(purchaseOf(moreGpus), 800);
        QCOMPARE(saved(moreGpus), moreGpus);
    }

    void soDoesATextEditor() {
        const auto typed = [](const Design& design, const QByteArray& from, const QByteArray& to) {
            return purchaseOf(readDesign(writeDesign(design).replace(from, to), shippedCatalog()).value());
        };
        QCOMPARE(saved(owned()), owned());
        COMPARE_NEAR(typed(owned(), "\"count\": 4", "\"count\": 8"), (4 * 20'708) + 4000);
        COMPARE_NEAR(typed(owned(), "\"count\": 10", "\"count\": 20"), (4 * 10'608) + 4000);
        COMPARE_NEAR(typed(priced({"oss.existing=true"}), "\"count\": 4", "\"count\": 5"),
                     10'000 + (5 * 10'708) + 8000);
    }

    void aServiceBillsItsSmallestRequestAndItsRate() {
        const auto service = [](const QByteArray& part, const QByteArray& more) {
            return designFrom(R"("site": {"cloud": "aws"}, "parts": [{"id": "pc", "kind": "compute"}],
                "nodes": [{"id": "gpu", "part": "pc", "existing": true}, {"id": "efs", "part": ")" +
                              part + R"("}],
                "links": [{"id": "up", "from": "gpu", "to": "efs", "speed": "100G"}],
                "platforms": [{"id": "fs", "type": "service", "data": ["efs"]}], )" +
                              more);
        };
        const auto monthlyOf = [](const Design& design) { return *solve(design).cost.monthly.value * unit::month; };
        const Design elastic =
            service("aws-efs-elastic",
                    R"("workloads": [{"id": "job", "clients": ["gpu"], "platform": "fs", "io": {"iops": 10000}}])");
        COMPARE_NEAR(monthlyOf(elastic), 10'000 * 32'768e-12 * 730 * 3600 * 27.94);
        const Design provisioned = saved(
            edited(service("aws-efs-provisioned", R"("quotes": [{"covers": ["efs"], "amount": "1500 USD/month"}])"),
                   {"efs.set.read=900 MiB/s"}));
        COMPARE_NEAR(monthlyOf(provisioned), 1500);
        // Reads are metered at a third, and each MiB/s costs 6 dollars.
        COMPARE_WITHIN(monthlyOf(edited(provisioned, {"efs.set.read=1800 MiB/s"})), 1500 + (300 * 6), 1e-3);
    }

    void aBriefKeepsOnlyWhatIsOwned() {
        const Design design = plus(priced({"oss.existing=3"}), R"("workloads": [
            {"id": "job", "clients": ["gpu"], "platform": "fs", "dataset": {"size": "10 TB"}}])");
        const Design brief = briefOf(design, shippedCatalog()).value();
        QCOMPARE(findById(brief.nodes, "oss")->units(), 3);
        QCOMPARE(purchaseOf(brief), Money());
    }

    void aQuoteCoversOnlyWhatWasQuoted() {
        COMPARE_NEAR(purchaseOf(quoted()), 70'400);
        QVERIFY(!findingOf(solve(quoted()), "quote-outgrown"));
        const Design larger = edited(quoted(), {"oss.count=6"});
        COMPARE_NEAR(purchaseOf(larger), 70'400 + (2 * 20'708));
        QVERIFY(said(findingOf(solve(larger), "quote-outgrown")->message).contains("20 × flash"));
        QVERIFY(solve(larger).cost.basis.startsWith("Partly quoted"));
    }

    void aQuoteLapsesWhenWhatItWasForHasGone() {
        for (const char* edit : {"oss.count=3", "oss.drives.capacity=16 TB", "oss.drives.count=9", "fs.type=beegfs"}) {
            const Design design = edited(quoted(), {edit});
            QVERIFY2(findingOf(solve(design), "quote-lapsed"), edit);
            COMPARE_NEAR(purchaseOf(design), purchaseOf(priced({edit})));
        }
    }

    void aNewSumIsForTheDesignAsItStands() {
        Design design = edited(quoted(), {"oss.count=6"});
        QVERIFY(amendRecord(design.quotes.front(), *findField<Quote>("vendor"), {"B"}));
        QVERIFY(!design.quotes.front().items.empty());
        QVERIFY(amendRecord(design.quotes.front(), *findField<Quote>("amount"), {"99000 USD"}));
        COMPARE_NEAR(purchaseOf(saved(design)), 99'600);
    }
};

QTEST_GUILESS_MAIN(PurchaseTest)
#include "purchase_test.moc"
