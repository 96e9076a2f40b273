#include "core/base/files.h"
#include "core/design/part.h"
#include "core/design/presentation.h"
#include "core/design/records.h"
#include "tests/support/cluster.h"
#include "ui/print/formats/export.h"
#include "ui/print/formats/pictures.h"

#include <QDate>
#include <QImage>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QXmlStreamReader>

using namespace millrace;
using namespace millrace::report;
using namespace millrace::test;

namespace {

/// Bought: 4 servers at $10,000.50, 40 drives at $900, a quote of $7,000 for the switch and 4 cables without a price.
/// Staff cost $12,000 a year.
Design order(const QString& serverName = "Box") {
    Design design = clusterWithJob({"gpu.existing=true", "gpu-net.existing=true", "oss-net.speed=123 Gb/s",
                                    "fs.licence=0 USD", "fs.installation=0 USD", "fs.operation=12000 USD/year"});
    findById(design.parts, "box")->name = serverName;
    findById(design.parts, "box")->price = Price{Money(10'000.5)};
    findById(design.parts, "flash")->price = Price{Money(900)};
    std::erase_if(design.parts, [](const Part& part) { return part.kind == Kind::Cable; });
    design.quotes = {{.vendor = "Acme", .covers = {"net"}, .amount = Price{Money(7'000)}}};
    return design;
}

/// The text of a well-formed document, else nothing.
QString textOfXml(const QString& xml) {
    QXmlStreamReader reader(xml);
    reader.readNextStartElement();
    const QString text = reader.readElementText(QXmlStreamReader::IncludeChildElements);
    return reader.hasError() ? QString() : text;
}

} // namespace

class FormatsTest : public QObject {
    Q_OBJECT

    Outcome<> write(const Design& design, const QString& suffix) {
        return exportFile(proposalOf(design, solve(design), QDate(2027, 3, 3)), path(suffix));
    }

    QString path(const QString& suffix) const { return folder_.filePath("out." + suffix); }

    QString exported(const Design& design, const QString& suffix) {
        if (const Outcome<> done = write(design, suffix); !done) {
            qFatal("%s", qPrintable(done.error()));
        }
        return QString::fromUtf8(readFile(path(suffix)).value());
    }

    QString member(const QString& name) const {
        QProcess unzip;
        unzip.start("unzip", {"-p", path("xlsx"), name});
        if (!unzip.waitForFinished() || unzip.exitCode() != 0) {
            qFatal("unzip found no %s", qPrintable(name));
        }
        return QString::fromUtf8(unzip.readAllStandardOutput());
    }

    QTemporaryDir folder_;

private slots:
    void theCsvIsTheBillOfThePurchase() {
        const QStringList lines = exported(order(), "csv").split("\r\n", Qt::SkipEmptyParts);
        QVERIFY(readFile(path("csv")).value().startsWith("\xEF\xBB\xBFpart,name,quantity,unit_price,amount,"));
        const auto has = [&](const char* pattern) { return lines.filter(QRegularExpression(pattern)).size() == 1; };
        QCOMPARE(lines.size(), 6);
        QVERIFY(has("^box,Box,4,10000.5,40002,"));
        QVERIFY(has("^flash,.*,40,900,36000,"));
        QVERIFY(has("^switch,.*,1,,,In the quote of Acme,"));
        QVERIFY(has("^oss-net,.*,4,,,No price,"));
        QVERIFY(has("^Acme,Quote by Acme,1,7000,7000,"));
        COMPARE_NEAR(solve(order()).cost.purchase, 40'002 + 36'000 + 7'000);
    }

    void theWorkbookHasLiveSumsWithTheirValues() {
        exported(order(), "xlsx");
        const QString bill = member("xl/worksheets/sheet1.xml");
        const auto has = [&](const char* pattern) { return bill.contains(QRegularExpression(pattern)); };
        QVERIFY(has("C(\\d+)\\*D\\1,[^<]*</f><v>40002</v>"));
        QVERIFY(has("SUM\\(E\\d+:E\\d+\\)[^<]*</f><v>83002</v>"));
        QVERIFY(has("SUM\\(E\\d+\\)\\*60</f><v>60000</v>"));
        // Five years of support at a tenth of the purchase; no power is known.
        QVERIFY(has("<f>SUM\\(E\\d+:E\\d+\\)</f><v>184503</v>"));
        QCOMPARE(bill.count("</f><v></v>"), 2);
        for (const char* name : {"Bill of materials", "Results", "Risks", "Plan"}) {
            QVERIFY(member("xl/workbook.xml").contains(QString("name=\"%1\"").arg(name)));
        }
        QVERIFY(member("xl/sharedStrings.xml").contains("fio "));
    }

    void theWorkbookHasEachPhaseWithItsCables() {
        exported(example("two-tiers"), "xlsx");
        for (const char* name : {"Racks", "Cables", "Cables, phase 2"}) {
            QVERIFY2(member("xl/workbook.xml").contains(QString("name=\"%1\"").arg(name)), name);
        }
        for (const char* words : {"Second hall, from 2028-06-01: purchase", ">flash-48:2<"}) {
            QVERIFY2(member("xl/sharedStrings.xml").contains(words), words);
        }
    }

    void userTextStaysText_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("inCsv");
        QTest::newRow("formula") << "=1+1" << "'=1+1";
        QTest::newRow("after controls") << "\t\x01 @SUM(1;2)" << "\"'@SUM(1;2)\"";
        QTest::newRow("markup") << "<script>\"Zürich\"</script> %1" << "\"<script>\"\"Zürich\"\"</script> %1\"";
        QTest::newRow("rich text") << "<r>R&D</r>" << "<r>R&D</r>";
        QTest::newRow("long") << QString("long ").repeated(8'000) << QString("long ").repeated(6'400) + "…";
    }

    void userTextStaysText() {
        QFETCH(const QString, text);
        QFETCH(const QString, inCsv);
        const QString start = QString(text).remove(u'\x01').trimmed().left(9);
        Design design = order(text);
        design.title = design.proposal->customer = design.proposal->notes = text;
        QVERIFY(exported(design, "csv").contains("\nbox," + inCsv + ",4,"));

        const QString html = exported(design, "html");
        QVERIFY(html.contains(start.toHtmlEscaped()));
        QVERIFY(!html.contains("<script") && !html.contains("<r>") && !html.contains(u'\x01'));
        QVERIFY(textOfXml(exported(design, "svg")).contains(start));

        exported(design, "xlsx");
        QVERIFY(textOfXml(member("xl/sharedStrings.xml")).contains(start));
        QVERIFY(textOfXml(member("docProps/core.xml")).contains(start));
        QVERIFY(!member("xl/worksheets/sheet1.xml").contains(start.mid(1)));
    }

    void theWebPageStandsAlone() {
        Design design = example("seismic-e1000");
        design.proposal->omit = {"failures"};
        const QString html = exported(design, "html");
        QVERIFY(html.count("<svg") >= 5);
        QVERIFY(html.contains("lfs setstripe") && html.contains("id=\"risks\"") && !html.contains("id=\"failures\""));
        QVERIFY(!html.contains(QRegularExpression("(src|href)=\"(?!#|data:)|url\\((?!#)|@import")));
    }

    void hiddenPricesAreInNoFormat() {
        const QRegularExpression money(R"(\$\d[\d,.]{2}|USD)");
        for (Design design : {order(), example("lustre-256"), example("oci-hpmt")}) {
            QVERIFY(exported(design, "html").contains(money));
            design.proposal->hidePrices = true;
            QVERIFY(!exported(design, "html").contains(money));
            QVERIFY(!exported(design, "svg").contains(money));
            for (const QString& line : exported(design, "csv").split("\r\n", Qt::SkipEmptyParts).sliced(1)) {
                QVERIFY(line.contains(",,,Price not shown,"));
            }
            exported(design, "xlsx");
            QVERIFY(!member("xl/sharedStrings.xml").contains(money));
            const QRegularExpression number(R"(<c r="[DE]\d+" s="\d+">(<f>[^<]*</f>)?<v>\d)");
            QVERIFY(!member("xl/worksheets/sheet1.xml").contains(number));
        }
    }

    void thePictureShowsTheDiagram() {
        exported(order(), "png");
        const QImage image(path("png"));
        QVERIFY(image.width() > 600 && !image.allGray());
    }

    void aFailedExportLeavesTheOldFile() {
        QVERIFY(writeFile(path("svg"), "old"));
        QVERIFY(write(Design(), "svg").error().endsWith("out.svg: the design is empty, so there is no diagram."));
        QCOMPARE(readFile(path("svg")).value(), "old");
        for (const FileFormat& format : fileFormats()) {
            QVERIFY(write(order(), "missing/out." + format.suffix).error().contains("cannot be written"));
        }
    }

    void aLogoIsMadeSmallOrRefused() {
        const auto sizeOf = [&](const QString& suffix) {
            const QString uri = logoFrom(path(suffix)).value_or(QString());
            return QImage::fromData(QByteArray::fromBase64(uri.section(u',', 1).toLatin1())).size();
        };
        QImage large(3000, 500, QImage::Format_RGB32);
        large.fill(Qt::blue);
        QVERIFY(large.save(path("jpg")));
        QCOMPARE(sizeOf("jpg"), QSize(900, 150));
        QVERIFY(writeFile(path("svg"), "<svg viewBox='0 0 10 10'><circle cx='5' cy='5' r='4'/></svg>"));
        QCOMPARE(sizeOf("svg"), QSize(300, 300));
        QVERIFY(writeFile(path("png"), "words"));
        QVERIFY(logoFrom(path("png")).error().contains("not a PNG, JPEG or SVG"));
        QVERIFY(writeFile(path("png"), QByteArray(5'000'001, ' ')));
        QVERIFY(logoFrom(path("png")).error().contains("the limit for a logo is 5 MB"));
    }
};

QTEST_MAIN(FormatsTest)
#include "formats_test.moc"
