#include "catalog/catalog.h"
#include "catalog/exchange.h"
#include "core/base/files.h"
#include "tests/support/designs.h"

#include <QTemporaryDir>

#include <xlsxwriter.h>

using namespace millrace;

/// The price basis, and price lists that come as workbooks, in other currencies or without our ids.
class PriceBasisTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    QString path_;

    CatalogContents held() const { return readCatalog(path_).value(); }
    Money priceOf(const QString& id) const {
        const CatalogContents catalog = held();
        return findById(catalog.stock.parts, id)->price->amount;
    }

    Outcome<CatalogChange> read(const QByteArray& text, const QString& rate = {}) const {
        writeFile(folder_.filePath("list.csv"), text).value();
        return changeFromFile(folder_.filePath("list.csv"), held(), "2026-12-01", rate);
    }

private slots:
    void init() { path_ = folder_.filePath(QString(QTest::currentTestFunction()) + ".sqlite"); }

    void aRowOfTheBasisIsSetAndPutBack() {
        COMPARE_NEAR(priceOf("solidigm-d5-p5336-61"), 61.44 * 603);
        QVERIFY(changeCatalog(path_, changeOfBasis(held(), "flash_per_tb", "1000 USD", "2026-12-01").value()));
        COMPARE_NEAR(priceOf("solidigm-d7-ps1010"), 15'360);
        COMPARE_NEAR(priceOf("solidigm-d5-p5336-61"), 61.44 * 603);
        QCOMPARE(held().basis.at("flash_per_tb").source.date, "2026-12-01");
        QVERIFY(changeCatalog(path_, changeOfBasis(held(), "flash_per_tb", "", {}).value()));
        COMPARE_NEAR(priceOf("solidigm-d7-ps1010"), 15.36 * 753);
        QVERIFY(changeOfBasis(held(), "flash_per_gb", "1 USD", {}).error().contains("flash_per_tb"));
        QVERIFY(!changeOfBasis(held(), "server", "0 USD", {}));
        QVERIFY(!changeOfBasis(held(), "server", "900 EUR", {}));
    }

    void aListInAnotherCurrencyNeedsItsRate() {
        for (const QByteArray list :
             {"Angebot 17\nid;Price (EUR)\nnvidia-qm9700;30.000,00\n", "id,price\nnvidia-qm9700,€30000\n",
              "id,price,currency\nnvidia-qm9700,30000,EUR\n", "Prices in euros\nid,price\nnvidia-qm9700,30000\n"}) {
            QVERIFY2(!read(list), list);
            const Outcome<CatalogChange> change = read(list, "1 EUR = 1.10 USD");
            QVERIFY2(change, qPrintable(change ? QString() : change.error()));
            COMPARE_NEAR(change->prices.front().price->amount, 33'000);
            QVERIFY2(!read(list, "1 GBP = 1.3 USD"), list);
        }
        QVERIFY(read("id;Price (EUR)\nnvidia-qm9700;30000\n").error().contains("give the rate"));
        QVERIFY(!read("id,price\nnvidia-qm9700,$30000\n", "1 EUR = 1.10 USD"));
        QVERIFY(!read("id,price (kEUR)\nnvidia-qm9700,30\n", "1 EUR = 1.10 USD"));
    }

    void partsAreMatchedByNumberOrNameAndPreviewed() {
        Part own = *findById(shippedCatalog().parts, "nvidia-qm9700");
        own.partNumber = "920-9B210";
        QVERIFY(changeCatalog(path_, {.entries = {{own}, {}, {}}}));
        const CatalogChange change =
            read("Part No.,Description,Unit price\n920-9b210,A switch,25000\nX1,nvidia sn5600,50000\nX2,A toaster,20\n")
                .value();
        QCOMPARE(change.prices.size(), 2U);
        COMPARE_NEAR(findById(change.prices, "nvidia-qm9700")->price->amount, 25'000);
        QVERIFY(change.remarks.join(u' ').contains("toaster"));
        QVERIFY(previewOf(change, held()).contains("NVIDIA Spectrum-4 SN5600: $72,348 becomes $50,000."));
        COMPARE_NEAR(priceOf("nvidia-sn5600"), 72'348);
    }

    void textMayStandInTheCellItself() {
        const QString path = folder_.filePath("inline.xlsx");
        lxw_workbook_options inlineText{.constant_memory = LXW_TRUE};
        lxw_workbook* book = workbook_new_opt(qPrintable(path), &inlineText);
        lxw_worksheet* sheet = workbook_add_worksheet(book, nullptr);
        worksheet_write_string(sheet, 0, 0, "id", nullptr);
        worksheet_write_string(sheet, 0, 1, "price", nullptr);
        worksheet_write_string(sheet, 1, 0, "nvidia-qm9700", nullptr);
        worksheet_write_number(sheet, 1, 1, 31'000, nullptr);
        QCOMPARE(workbook_close(book), LXW_NO_ERROR);
        COMPARE_NEAR(changeFromFile(path, held(), {}).value().prices.at(0).price->amount, 31'000);
    }

    void aWorkbookIsReadAsItIsShown() {
        const QString path = folder_.filePath("list.xlsx");
        lxw_workbook* book = workbook_new(qPrintable(path));
        worksheet_write_string(workbook_add_worksheet(book, "Cover"), 0, 0, "Our offer", nullptr);
        lxw_worksheet* sheet = workbook_add_worksheet(book, "Prices");
        lxw_format* euros = workbook_add_format(book);
        format_set_num_format(euros, "#,##0.00 [$€-407]");
        lxw_format* percent = workbook_add_format(book);
        format_set_num_format_index(percent, 9);
        for (lxw_col_t column = 0; const char* heading : {"id", "price", "discount"}) {
            worksheet_write_string(sheet, 2, column++, heading, nullptr);
        }
        worksheet_write_string(sheet, 3, 0, "nvidia-qm9700", nullptr);
        worksheet_write_formula_num(sheet, 3, 1, "=2*15000.125", euros, 30'000.25);
        worksheet_write_number(sheet, 3, 2, 0.15, percent);
        QCOMPARE(workbook_close(book), LXW_NO_ERROR);

        QVERIFY(changeFromFile(path, held(), {}).error().contains("line 4"));
        const OwnPrice own = changeFromFile(path, held(), {}, "1 EUR = 2 USD").value().prices.front();
        COMPARE_NEAR(own.price->amount, 60'000.5);
        COMPARE_NEAR(own.discount, 0.15);

        writeFile(path, readFile(path)->left(900)).value();
        QVERIFY(changeFromFile(path, held(), {}).error().contains("workbook"));
    }
};

QTEST_GUILESS_MAIN(PriceBasisTest)
#include "price_basis_test.moc"
