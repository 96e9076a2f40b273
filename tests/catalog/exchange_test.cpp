#include "catalog/catalog.h"
#include "catalog/database.h"
#include "catalog/exchange.h"
#include "core/base/files.h"
#include "tests/support/designs.h"

#include <QStringEncoder>
#include <QTemporaryDir>

#include <thread>

using namespace millrace;
using namespace millrace::test;

class ExchangeTest : public QObject {
    Q_OBJECT

private slots:
    void init() { path_ = folder_.filePath(QString::number(++count_) + ".sqlite"); }

    void readsPriceLists_data() {
        QTest::addColumn<QByteArray>("list");
        QTest::addColumn<double>("price");
        QTest::newRow("plain") << QByteArray("id,price\nnvidia-qm9700,31000 USD\n") << 31'000.0;
        QTest::newRow("quoted") << QByteArray("ID,Price\r\nnvidia-qm9700,\"$32,000.50\"\r\n\r\n") << 32'000.5;
        QTest::newRow("Swiss") << QByteArray("id;price\nnvidia-qm9700;35\x92"
                                             "000.50\n")
                               << 35'000.5;
        QTest::newRow("German") << QByteArray("\xef\xbb\xbfQuote 17;\n;\nId;Price (USD)\nnvidia-qm9700;33.000,25\n")
                                << 33'000.25;
        QTest::newRow("French") << QByteArray("Prix\tid\tPrice\n\xe9\tNVIDIA-QM9700\t34\xa0"
                                              "000,5 $\n")
                                << 34'000.5;
        QTest::newRow("Swiss") << QByteArray("id|unit price\rnvidia-qm9700|US$ 35'000.00\r") << 35'000.0;
        QTest::newRow("by the other rows")
            << QByteArray("id;price\nnvidia-qm9700;36.000\nnvidia-sn5600;70.000,00\n") << 36'000.0;
        QTest::newRow("thousands") << QByteArray("id,price\nnvidia-qm9700,\"37,000\"\n") << 37'000.0;
        QTest::newRow("discount") << QByteArray("id;price;discount\nnvidia-qm9700;40000;12,5 %\n") << 35'000.0;
        QTest::newRow("other names")
            << QByteArray("Prices in US$\nid;List price;Currency;Discount rate\nnvidia-qm9700;40000;usd;25%")
            << 30'000.0;
        QTest::newRow("three decimals") << QByteArray("id;price\nnvidia-qm9700;31,500\nnvidia-sn5600;7,5") << 31.5;
        QTest::newRow("UTF-16") << QByteArray(QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(
                                       QString("id\tprice\r\nnvidia-qm9700\t38k\r\n")))
                                << 38'000.0;
    }

    void readsPriceLists() {
        QFETCH(const QByteArray, list);
        QFETCH(const double, price);
        QCOMPARE(refusalOf("list.csv", list), "");
        const Part part = partNow("nvidia-qm9700");
        COMPARE_NEAR(part.price->amount, price);
        QCOMPARE(part.sources.at("price").reference, "list.csv");
        QVERIFY(!part.sources.at("price").low);
    }

    void oneBadRowRefusesAll_data() {
        QTest::addColumn<QByteArray>("list");
        QTest::addColumn<QString>("cause");
        const QByteArray good = "id;price\nnvidia-qm9700;1 USD\n";
        QTest::newRow("word") << QByteArray(good + "nvidia-sn5600;soon") << "line 3: 'soon'";
        QTest::newRow("open quote") << QByteArray("id;price;name\nnvidia-qm9700;1;\"19 inch\nnvidia-sn5600;2;x")
                                    << "line 2: a quote is opened";
        QTest::newRow("endless") << QByteArray(good + QByteArray(100'000, '\n')) << "too large";
        QTest::newRow("doubtful") << QByteArray(good + "nvidia-sn5600;70.000") << "decimal mark or a thousands mark";
        QTest::newRow("misgrouped") << QByteArray(good + "nvidia-sn5600;7.00.000,00") << "not a price";
        QTest::newRow("euros") << QByteArray(good + "nvidia-sn5600;70000 \x80") << "€' is not a price in US dollars";
        QTest::newRow("negative") << QByteArray(good + "nvidia-sn5600;-5") << "'-5'";
        QTest::newRow("misspelt") << QByteArray(good + "nvidia-sn560;5") << "Did you mean 'nvidia-sn5600'";
        QTest::newRow("twice") << QByteArray(good + "nvidia-qm9700;2") << "twice";
        QTest::newRow("no id") << QByteArray(good + ";2") << "id is missing";
        QTest::newRow("no period") << QByteArray(good + "oci-fss-hpmt-20;5000") << "needs a period";
        QTest::newRow("unquoted") << QByteArray("id,price\nnvidia-qm9700,31,000.50") << "needs quotes";
        QTest::newRow("column in euros") << QByteArray("id;Price (EUR)\nnvidia-qm9700;1") << "not in US dollars";
        QTest::newRow("bare discount") << QByteArray("id;discount\nnvidia-qm9700;0.2") << "not a discount";
        QTest::newRow("currency column") << QByteArray("id;price;currency\nnvidia-qm9700;1;EUR")
                                         << "line 2: its currency is 'EUR'";
        for (const QByteArray title : {"Prices in EUR", "in thousands of USD", "Quote (A$)", "k$"}) {
            QTest::newRow(title) << QByteArray(title + "\nid;price\nnvidia-qm9700;1") << "line 1: by '";
        }
        for (const QByteArray heading : {"Price EUR", "price (k USD)", "price (USD/month)", "price (CAD $)"}) {
            QTest::newRow(heading) << QByteArray("id;discount;" + heading + "\nnvidia-qm9700;5%;1")
                                   << "not in US dollars";
        }
        QTest::newRow("prize") << QByteArray("id;prize;discount\nnvidia-qm9700;1;5%") << "Did you mean 'price'";
        QTest::newRow("cost") << QByteArray("id;Our cost\nnvidia-qm9700;1") << "Did you mean 'price'";
        QTest::newRow("discont") << QByteArray("id;price;discont\nnvidia-qm9700;1;5%") << "Did you mean 'discount'";
        QTest::newRow("no heading") << QByteArray("nvidia-qm9700;1") << "no row names";
    }

    void oneBadRowRefusesAll() {
        QFETCH(const QByteArray, list);
        QFETCH(const QString, cause);
        const QString error = refusalOf("list.csv", list);
        QVERIFY2(error.contains(cause) && error.contains("list.csv"), qPrintable(error));
        COMPARE_NEAR(partNow("nvidia-qm9700").price->amount, 34'662);
    }

    void anImportSaysWhatItPassedOverAndWhatLooksWrong() {
        const QString file = folder_.filePath("list.csv");
        QVERIFY(writeFile(file, "id,name,price,notes\nnvidia-qm9700,Switch,31,500\nhpe-dl385-gen11,,19000,"));
        QCOMPARE(describeChange(changeFromFile(file, readCatalog(path_).value(), {}).value()),
                 "Changed: 2 prices and 0 other entries. Columns not read: notes. "
                 "Check nvidia-qm9700: it is now 31 USD, and was 34662 USD.");
        QVERIFY(refusalOf("a.json", R"({"Pricse": []})").contains("Did you mean 'prices'"));
    }

    void aDiscountComesOffAServicesThroughputAndRequests() {
        QCOMPARE(refusalOf("list.csv", "id,discount\naws-efs-provisioned,50 %\naws-s3-standard,20 %\n"), "");
        COMPARE_NEAR(partNow("aws-efs-provisioned").pricePerMibps->amount, 3);
        COMPARE_NEAR(partNow("aws-s3-standard").pricePerMillionWrites->amount, 4);
    }

    void aDiscountKeepsAnEstimateAnEstimate() {
        QCOMPARE(refusalOf("list.csv", "id,Discount (%)\nhpe-dl385-gen11,25\n"), "");
        const Part server = partNow("hpe-dl385-gen11");
        COMPARE_NEAR(server.price->amount, 15'000);
        QVERIFY(server.sources.at("price").unverified() && server.sources.at("price").low);
    }

    void aStatedPriceIsTheWholeOfAnAppliance() {
        QVERIFY(partNow("ddn-ai400x2").pricePerTb);
        QCOMPARE(refusalOf("list.csv", "id,price\nddn-ai400x2,300000\n"), "");
        QVERIFY(!partNow("ddn-ai400x2").pricePerTb);
    }

    void anExportReadBackChangesNothing() {
        Part own{.id = "=mine", .kind = Kind::Server, .name = "=cmd|' /C calc'!A0, \"x\"", .price = Price{Money(5)}};
        const CatalogContents catalog =
            changeCatalog(path_, {.entries = {{own}, {}, {}},
                                  .prices = {{"dell-r760", {}, Share(0.125)}, {"nvidia-qm9700", Price{Money(9.125)}}}})
                .value();
        for (const char* name : {"all.csv", "all.json"}) {
            QVERIFY(exportCatalog(catalog, folder_.filePath(name)));
            QCOMPARE(changeFromFile(folder_.filePath(name), catalog, {}).value().size(), 0U);
        }
        const QByteArray list = readFile(folder_.filePath("all.csv")).value();
        QVERIFY(list.contains("\n'=mine,server,\"'=cmd") && !list.contains("\n="));

        init();
        QCOMPARE(refusalOf("all.json", readFile(folder_.filePath("all.json")).value()), "");
        QCOMPARE(readCatalog(path_)->ownIds, QStringList{"=mine"});
        QVERIFY(readCatalog(path_)->stock == catalog.stock);
    }

    void partsThatNoDesignCouldUseAreRefused() {
        const QString error = refusalOf("parts.json", "{\"parts\": [{\"id\": \"good\", \"kind\": \"server\"}, {\"id\": "
                                                      "\"bad\", \"kind\": \"switch\", \"gpus\": 8}]}");
        QVERIFY2(error.contains("has no 'gpus'"), qPrintable(error));
        QCOMPARE(readCatalog(path_)->ownIds, QStringList());
    }

    void otherCurrenciesStayOutOfTheCatalog() {
        QVERIFY(
            refusalOf("a.json", R"({"prices": [{"id": "dell-r760", "price": "9000 EUR"}]})").contains("US dollars"));
        QVERIFY(refusalOf("b.json", R"({"parts": [{"id": "box", "kind": "server", "price": "9000 EUR"}]})")
                    .contains("US dollars"));
    }

    void pricesAndPartsSurviveAnUpgradeUntilReset() {
        Part edited = *findById(readCatalog(path_)->stored.parts, "dell-r760");
        edited.driveBays = 16;
        QVERIFY(
            changeCatalog(path_, {.entries = {{edited}, {}, {}}, .prices = {{"nvidia-qm9700", Price{Money(30'000)}}}}));
        Database(path_).run("UPDATE parts SET power = 1 WHERE id = 'nvidia-qm9700'");
        Database(path_).run("UPDATE settings SET value = 'older' WHERE name = 'shipped'");
        QCOMPARE(partNow("dell-r760").driveBays, 16);
        COMPARE_NEAR(partNow("nvidia-qm9700").price->amount, 30'000);
        COMPARE_NEAR(partNow("nvidia-qm9700").power, 747);
        QVERIFY(changeCatalog(path_, {.resets = {"dell-r760", "nvidia-qm9700"}})->stock == shippedCatalog());
    }

    void twoWritersLoseNothing() {
        const auto write = [this](const QString& stem) {
            for (int number = 0; number < 4; ++number) {
                std::ignore = changeCatalog(path_, {.entries = {{{.id = stem + QString::number(number)}}, {}, {}}});
            }
        };
        {
            const std::jthread other(write, "other");
            write("one");
        }
        QCOMPARE(readCatalog(path_)->ownIds.size(), 8);
    }

    void onlyADamagedFileIsSetAside() {
        QVERIFY(readCatalog(path_));
        Database(path_).run("PRAGMA user_version = 99");
        QVERIFY(!setAsideIfDamaged(path_));
        for (const QByteArray& damaged : {QByteArray(5000, 'x'), QByteArray(5000, 'y')}) {
            QVERIFY(writeFile(path_, damaged));
            QCOMPARE(readFile(setAsideIfDamaged(path_).value()).value(), damaged);
        }
        QCOMPARE(readFile(path_ + ".damaged").value(), QByteArray(5000, 'x'));
        QVERIFY(readCatalog(path_));
    }

private:
    /// Empty if it worked.
    QString refusalOf(const QString& name, const QByteArray& content) {
        writeFile(folder_.filePath(name), content).value();
        const Outcome<CatalogChange> change =
            changeFromFile(folder_.filePath(name), readCatalog(path_).value(), "2026-03-02");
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

QTEST_GUILESS_MAIN(ExchangeTest)
#include "exchange_test.moc"
