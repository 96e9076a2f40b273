#include "catalog/catalog.h"
#include "catalog/exchange.h"
#include "catalog/price_list.h"
#include "core/design/design_file.h"
#include "core/design/drive_price.h"
#include "core/solve/solve.h"
#include "tests/support/designs.h"

#include <QTemporaryDir>

using namespace millrace;
using namespace millrace::test;

/// What a row's price is for. The catalog's PM1733 has 15.36 TB, and is estimated at 753 USD a TB.
class PriceListTest : public QObject {
    Q_OBJECT

private slots:
    void init() { path_ = folder_.filePath(QString::number(++count_) + ".sqlite"); }

    void aPriceIsForTheSizeInItsRow_data() {
        QTest::addColumn<QByteArray>("list");
        for (const char* list :
             {"id,capacity,price\nsamsung-pm1733,3.84 TB,900", "id;Kapazität;price\nsamsung-pm1733;3,84;900",
              "id,Size (GB),price\nsamsung-pm1733,3840,900", "id,TB,price\nsamsung-pm1733,3.84,900",
              "id,capacity,price\nsamsung-pm1733,3.49 TiB,900",
              "id,description,price\nsamsung-pm1733,PM1733 3.84TB NVMe 7 GB/s 4GB cache,900",
              "id;name;price\nsamsung-pm1733;PM1733 3,84 ТБ;900",
              "id;Désignation;price\nsamsung-pm1733;SSD 3,84 To;900",
              "id,name,price\nsamsung-pm1733,\"PM1733 3,840 GB\",900", "id,name,price\nsamsung-pm1733,8 x 3.84 TB,900",
              "id,name,price\nsamsung-pm1733,PM1733-3.84T,900"}) {
            QTest::newRow(QByteArray(list).simplified()) << QByteArray(list);
        }
    }

    void aPriceIsForTheSizeInItsRow() {
        QFETCH(const QByteArray, list);
        QCOMPARE(refusalOf(list), "");
        COMPARE_NEAR(priceOfDrive(partNow("samsung-pm1733"), unit::tB * 3.84)->amount, 900);
        COMPARE_NEAR(partNow("samsung-pm1733").price->amount, 753 * 15.36);
    }

    void eachSizeIsBilledAtItsOwnPrice() {
        QCOMPARE(
            refusalOf("id,capacity,price,discount\nsamsung-pm1733,3.84 TB,1000,10%\nsamsung-pm1733,15.36 TB,3000,10%"),
            "");
        Design design = example("lustre-256");
        design.parts.clear();
        const Design saved = readDesign(writeDesign(design), openCatalog(path_).value()).value();
        std::map<QString, double> prices;
        const Result result = solve(readDesign(writeDesign(saved), {}).value());
        for (const BillLine& line : result.cost.bill) {
            if (line.part == "samsung-pm1733") {
                prices[line.element] = line.unitPrice->amount.value();
                QVERIFY(line.source.grade == Grade::Entered && line.source.discount == Share(0.1));
            }
        }
        QCOMPARE(prices["oss"], 2700.0);
        QCOMPARE(prices["mds"], 900.0);

        const CatalogContents catalog = readCatalog(path_).value();
        for (const char* name : {"all.csv", "all.json"}) {
            QVERIFY(exportCatalog(catalog, folder_.filePath(name)));
            QCOMPARE(changeFromFile(folder_.filePath(name), catalog, {}).value().size(), 0U);
        }
    }

    void quotesAsVendorsWriteThem_data() {
        QTest::addColumn<QByteArray>("list");
        const QByteArray two = "id;price\nnvidia-qm9700;30000\nnvidia-sn5600;70000\n";
        for (const char* footer :
             {"Total;100000", ";100000", "Razem;100000", "Zwischensumme;100.000,00\nMwSt 19 %;19.000,00",
              "Subtotal;100000\nShipping;500\nGrand total;100500", "Valid until;31.12.2026",
              "Prices exclude VAT; ask us\nPage 1 of 1", "Servers\nid;price", "All prices in USD"}) {
            QTest::newRow(QByteArray(footer).simplified()) << QByteArray(two + footer);
        }
        for (const char* list :
             {"id,qty,unit price,total\nnvidia-qm9700,2,30000,60000\n,,Total,60000",
              "id,qty,price,amount\nnvidia-qm9700,8,30000,240000", "id,qty,price\nnvidia-qm9700,8,30000",
              "id,Quantity,Line total\nnvidia-qm9700,4 pcs,120000\nTotal,4,120000",
              "id,price\nnvidia-qm9700,30000\nnvidia-qm9700,30000",
              "id,price,note\nnvidia-qm9700,$30000,about 27500 EUR",
              "id,price,name\nnvidia-qm9700,30000,With 8 GB of memory"}) {
            QTest::newRow(QByteArray(list).simplified()) << QByteArray(list);
        }
    }

    void quotesAsVendorsWriteThem() {
        QFETCH(const QByteArray, list);
        QCOMPARE(refusalOf(list), "");
        COMPARE_NEAR(partNow("nvidia-qm9700").price->amount, 30'000);
    }

    void doubtIsRefusedWithItsCause_data() {
        QTest::addColumn<QByteArray>("list");
        QTest::addColumn<QString>("cause");
        const std::pair<const char*, const char*> cases[] = {
            {"id,price,Währung\nnvidia-qm9700,1,EUR", "line 2: its currency is 'EUR'"},
            {"id,price,通貨\nnvidia-qm9700,1,円", "its currency is '円'"},
            {"id,price,通貨\nnvidia-qm9700,1,人民币", "its currency is '人民币'"},
            {"id,price,term\nnvidia-qm9700,1600,per month", "the price recurs"},
            {"id,name,price\nsamsung-pm1733,10 x 15.36 TB,110000", "could be for several"},
            {"id,Para birimi,price\nnvidia-qm9700,TRY,1", "its currency is 'TRY'"},
            {"id,price,\nnvidia-qm9700,$1,CAD", "its currency is 'CAD'"},
            {"id,price,note\nnvidia-qm9700,1,net in euros", "its currency is 'euros'"},
            {"id,qty,price,Summe\nnvidia-qm9700,2,1,2 €", "its currency is '€'"},
            {"id,qty,price,Gesamt (EUR)\nnvidia-qm9700,2,1,2", "on line 1, the prices are not in plain US dollars"},
            {"id,price\nnvidia-qm9700,1\nAlle Preise in Euro", "on line 3, the prices are not in plain US dollars"},
            {"id,qty,price\nnvidia-qm9700,8,240000", "of one or of all 8"},
            {"id,qty,price,total\nnvidia-qm9700,2,40000,40000", "of one or of all 2"},
            {"id,qty,total\nnvidia-qm9700,,40000", "not a quantity"},
            {"id,price,unit\nsamsung-pm1733,700,per TB", "not for one unit"},
            {"id,price,name\ncable-400g,9000,pack of 10", "not for one unit"},
            {"id,price,name\nsamsung-pm1733,900,3.84 TB or 7.68 TB", "for 3.84 TB or for 7.68 TB"},
            {"id,price,capacity\nsamsung-pm1733,900,17", "'17' is not a capacity"},
            {"id,price,name\nddn-ai400x2,500000,AI400X2 500 TB", "has 250 TB usable"},
            {"id,size,price,discount\nsamsung-pm1733,3.84 TB,9,5%\nsamsung-pm1733,7.68 TB,20,", "different discounts"},
            {"id,price\nnvidia-qm9700,5\nacme-total-box-2,7\nTotal,12", "no part 'acme-total-box-2'"},
            {"id,price\nnvidia-qm9700,5\nnvidia-sn560,5", "Did you mean 'nvidia-sn5600'"},
            {"id,price\nTotal,5", "no row has the id"}};
        for (const auto& [list, cause] : cases) {
            QTest::newRow(QByteArray(list).simplified()) << QByteArray(list) << QString(cause);
        }
    }

    void doubtIsRefusedWithItsCause() {
        QFETCH(const QByteArray, list);
        QFETCH(const QString, cause);
        const QString error = refusalOf(list);
        QVERIFY2(error.contains(cause), qPrintable(error));
    }

    void anImportSaysWhatItTookAndLeft() {
        QCOMPARE(describeChange(readPriceList("id,name,price\nsamsung-pm1733,3.84TB,2900\nTotal,,2900",
                                              readCatalog(path_).value(), {})
                                    .value()),
                 "Changed: 1 price and 0 other entries. Lines not read: 3 (Total 2900). "
                 "samsung-pm1733 was priced in 3.84 TB.");
    }

private:
    /// Empty if it worked.
    QString refusalOf(const QByteArray& list) {
        const Outcome<CatalogChange> change = readPriceList(list, readCatalog(path_).value(), {});
        const Outcome<CatalogContents> done = change ? changeCatalog(path_, *change) : Failure(change.error());
        return done ? QString() : done.error();
    }

    Part partNow(const QString& id) const {
        const CatalogSnapshot stock = openCatalog(path_).value();
        return *findById(stock.parts, id);
    }

    QTemporaryDir folder_;
    QString path_;
    int count_ = 0;
};

QTEST_GUILESS_MAIN(PriceListTest)
#include "price_list_test.moc"
