#include "core/base/phrase.h"
#include "core/design/link.h"
#include "core/design/node.h"
#include "core/design/platform.h"
#include "core/design/presentation.h"
#include "core/design/records.h"
#include "core/design/site.h"
#include "core/design/workload.h"
#include "core/solve/solve.h"
#include "tests/support/designs.h"
#include "tests/support/text.h"
#include "ui/canvas/sheets.h"
#include "ui/print/formats/export.h"
#include "ui/print/grid.h"
#include "ui/print/pdf.h"

#include <QBuffer>
#include <QImage>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace millrace;
using namespace millrace::report;

namespace {

QString outputOf(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.start(program, arguments);
    if (!process.waitForFinished() || process.exitCode() != 0) {
        qFatal("%s failed; it comes with poppler-utils or bash", qPrintable(program));
    }
    return QString::fromUtf8(process.readAllStandardOutput());
}

const QStringList examples{"seismic-as-proposed", "seismic-e1000", "oci-brief", "oci-hpmt", "brownfield", "lustre-256"};

/// 40 groups: 18 of clients with 6 workloads, 20 of object servers, and the metadata servers and the switches.
Design crowded() {
    Design design = test::example("lustre-256");
    const auto copy = [&](const QString& id, int number) {
        Node node = *findById(design.nodes, id);
        Link link = *findById(design.links, id + "-links");
        node.id = node.name = link.from = id + QString::number(number);
        node.count = 2;
        link.id = node.id + "-links";
        design.nodes.push_back(node);
        design.links.push_back(link);
        return node.id;
    };
    for (int number = 1; number < 20; ++number) {
        design.platforms[0].data << copy("oss", number);
    }
    for (int number = 1; number < 18; ++number) {
        if (number % 3 == 0) {
            Workload job = design.workloads.front();
            job.id = job.name = "job" + QString::number(number);
            job.clients.clear();
            design.workloads.push_back(job);
        }
        design.workloads.back().clients << copy("gpu", number);
    }
    return design;
}

} // namespace

namespace {

Outcome<> exportPdf(const Design& design, const QString& path) {
    return report::exportFile(report::proposalOf(design, solve(design), QDate::currentDate()), path);
}

} // namespace

class PdfTest : public QObject {
    Q_OBJECT

    QString exported(const Design& design) {
        QString path = folder_.filePath("proposal.pdf");
        if (const Outcome<> done = exportPdf(design, path); !done) {
            qFatal("%s", qPrintable(done.error()));
        }
        return path;
    }

    QStringList pagesOf(const Design& design) {
        QStringList pages = outputOf("pdftotext", {"-layout", exported(design), "-"}).split('\f', Qt::SkipEmptyParts);
        for (QString& page : pages) {
            page = page.simplified();
        }
        return pages;
    }

    /// How far down each page its last word above the footer stands, as a share of A4's column.
    QList<double> fillsOf(const Design& design) {
        QList<double> fills;
        for (const QString& page : outputOf("pdftotext", {"-bbox", exported(design), "-"}).split("<page ").mid(1)) {
            // The column runs from 40.5 to 790 points.
            double lowest = 0;
            for (const auto& word : QRegularExpression(R"re(yMax="([\d.]+)")re").globalMatch(page)) {
                const double bottom = word.captured(1).toDouble();
                lowest = bottom < 795 ? std::max(lowest, bottom) : lowest;
            }
            fills << (lowest - 40.5) / 749.5;
        }
        return fills;
    }

    QTemporaryDir folder_;

private slots:
    void pageOneStandsAlone() {
        const QStringList pages = pagesOf(test::example("seismic-e1000"));
        for (const char* words : {"Seismic training", "Read bandwidth", "60 GB/s", "240 TB", "It is limited by",
                                  "budgetary estimate", "The main risks"}) {
            QVERIFY2(pages[0].contains(words), words);
        }
        QVERIFY(pages[1].contains("1. The workload and its needs"));
        QVERIFY(pages.last().endsWith(QString("Page %1 of %1").arg(pages.size())));
    }

    void pageOneNeverSpills() {
        Design design = crowded();
        design.title = design.proposal->customer = QString("A long name ").repeated(25);
        const QStringList pages = pagesOf(design);
        QVERIFY(pages[0].contains("The main risks") && pages[0].contains("The 6 checks"));
        QVERIFY(pages[1].startsWith("Contents") || pages[1].startsWith("1. The workload"));
        QVERIFY(pages.join(' ').contains("Every check"));
    }

    void noPageButTheLastIsLeftHalfEmpty() {
        for (const QString& id : examples) {
            const QList<double> fills = fillsOf(test::example(id));
            const QStringList pages = pagesOf(test::example(id));
            // A brief has no verdict to fill page one with.
            for (qsizetype page = id == "oci-brief" ? 1 : 0; page + 1 < fills.size(); ++page) {
                QVERIFY2(fills[page] > 0.7 || pages[page + 1].startsWith("Appendix A."),
                         qPrintable(QString("%1, page %2").arg(id).arg(page + 1)));
            }
        }
    }

    void aChartSharesThePageOfItsWords() {
        for (const QString& id : examples) {
            for (const QString& page : pagesOf(test::example(id)).mid(1)) {
                QCOMPARE(page.contains("5. Metadata and latency"), page.contains("File operations, with their range"));
                QCOMPARE(page.contains("Each kind of unit, cable"), page.contains("Read speed after"));
            }
        }
    }

    void theTitleBlockIsAddressed() {
        Design design = test::example("oci-hpmt");
        QImage logo(60, 20, QImage::Format_RGB32);
        logo.fill(Qt::red);
        QBuffer png;
        logo.save(&png, "PNG");
        *design.proposal = {.customer = "Example Labs",
                            .author = "Storage team",
                            .logo = "data:image/png;base64," + png.data().toBase64(),
                            .notes = "Agreed <on> site.",
                            .paper = Paper::Letter};
        const QStringList pages = pagesOf(design);
        QVERIFY(pages[0].contains("Prepared for Prepared by Date Example Labs Storage team"));
        QVERIFY(pages[1].contains("The architect's notes Agreed <on> site."));
        const QString path = folder_.filePath("proposal.pdf");
        QVERIFY(outputOf("pdfinfo", {path}).contains("612 x 792"));
        QCOMPARE(outputOf("pdfimages", {"-list", path}).count('\n'), 3);

        design.proposal->logo = "data:image/png;base64,AAAA";
        const Outcome<> done = exportPdf(design, path);
        QVERIFY(!done && done.error().contains("logo"));
    }

    void hiddenPricesLeaveNoSum() {
        QList<Design> designs;
        for (const QString& id : examples) {
            designs << test::example(id);
        }
        Design rich = test::example("seismic-e1000");
        rich.alternatives = {test::example("seismic-as-proposed"), rich};
        rich.alternatives.back().title = "The $2 M option";
        findById(rich.alternatives.back().nodes, rich.platforms.back().data.front())->count = 3;
        rich.site->budget = Money(1000);
        rich.quotes = {{.vendor = "Acme",
                        .covers = rich.platforms.back().metadata,
                        .amount = Price{Money(77'000)},
                        .validUntil = "2020-01-31"}};
        rich.proposal->notes = "They have 900,000 USD, or USD 1.2 million next year.";
        designs << rich;
        const QRegularExpression sum(R"(\$ ?\d|USD|dollars|77,000|900,000)");
        QVERIFY(pagesOf(rich).join(' ').contains(sum));
        for (Design& design : designs) {
            design.proposal->hidePrices = true;
            const QString text = pagesOf(design).join(' ');
            QVERIFY2(!text.contains(sum), qPrintable(text.mid(text.indexOf(sum) - 80, 160)));
        }
        const QString text = pagesOf(designs.last()).join(' ');
        QVERIFY(text.contains("Bill of materials") && text.contains("It costs more than this design."));
    }

    void aLargeDiagramIsSplitAndLosesNothing() {
        const Design design = crowded();
        QCOMPARE(design.nodes.size(), 40U);
        const QSizeF room(837, 930);
        QStringList drawn;
        const std::vector<DiagramSheet> sheets = sheetsOf(design, solve(design), room);
        for (const DiagramSheet& sheet : sheets) {
            QCOMPARE(sheet.size.boundedTo(room), sheet.size);
            drawn << sheet.design.elementIds();
        }
        QVERIFY(sheets.size() < 12);
        QStringList all = design.elementIds();
        all.sort();
        drawn.sort();
        drawn.removeDuplicates();
        QCOMPARE(drawn, all);
        const Design small = test::example("lustre-256");
        QCOMPARE(sheetsOf(small, solve(small), room).size(), 1U);
    }

    void theContentsAreLinks() {
        const QString path = exported(test::example("lustre-256"));
        const QString xml = outputOf("pdftohtml", {"-xml", "-stdout", "-i", path});
        const auto link = QRegularExpression("#(\\d+)\">\\d+\\. Acceptance tests").match(xml);
        QVERIFY(link.hasMatch());
        QVERIFY(xml.contains(
            QRegularExpression(QString(R"(<item page="%1">\d+\. Acceptance tests)").arg(link.captured(1)))));
        QVERIFY(outputOf("pdftotext", {"-f", link.captured(1), "-l", link.captured(1), path, "-"})
                    .contains("Acceptance tests"));
    }

    void aChartGivesWayBeforeAPageBreaks() {
        const Strips strips{{.height = 50}, {.height = 60, .give = 20}, {.height = 90}};
        const std::vector<Page> pages = paginate(strips, 100);
        QCOMPARE(pages.size(), 2U);
        QCOMPARE(pages[0].back().height, 50.0);
    }

    void theContentsNameTheRightPage() {
        const QStringList pages = pagesOf(test::example("lustre-256"));
        const auto entry = QRegularExpression(R"((\d+\. Acceptance tests) (\d+))").match(pages.join(' '));
        QVERIFY(pages.value(entry.captured(2).toInt() - 1).contains(entry.captured(1) + " Acceptance rests on"));
    }

    void itIsSearchableAndHoldsNoImages() {
        const QString text = pagesOf(test::example("seismic-e1000")).join(' ');
        for (const char* words :
             {"fio --name=one-client", "lfs setstripe -E", "ping -M do -s 8972", "TiB", "Rollback"}) {
            QVERIFY2(text.contains(words), words);
        }
        QVERIFY(!text.contains(QRegularExpression(R"([\x{fb00}-\x{fb06}])")));
        const QString images = outputOf("pdfimages", {"-list", folder_.filePath("proposal.pdf")});
        QCOMPARE(images.count('\n'), 2);
    }

    void itSpeaksOfThisDesignOnly() {
        const QString text = pagesOf(test::example("oci-hpmt")).join(' ');
        QVERIFY(text.contains("compartment") && text.contains("fss.csi.oraclecloud.com"));
        QVERIFY(!text.contains("lfs ") && !text.contains("PFC"));
    }

    void usersTextStaysTextAndInsideTheMargins() {
        Design design = test::example("lustre-256");
        design.title = "R&D <b>Zürich</b> %1 " + QString(150, 'W');
        design.workloads[0].name = QString("long name ").repeated(30);
        design.platforms[0].name = "<i>scratch</i>";
        const QString text = pagesOf(design).join(' ');
        QVERIFY(text.contains("R&D <b>Zürich</b> %1") && text.contains("<i>scratch</i>"));
        // A4 is 595 points wide and the margin 46.5; the last tick of a chart may reach a little into it.
        const QString boxes = outputOf("pdftotext", {"-bbox", folder_.filePath("proposal.pdf"), "-"});
        for (const auto& edge : QRegularExpression(R"re(xMax="([\d.]+)")re").globalMatch(boxes)) {
            QVERIFY2(edge.captured(1).toDouble() < 556, qPrintable(boxes.mid(edge.capturedStart(), 80)));
        }
    }

    void anEmptyDesignGivesOneHonestPage() {
        const QStringList pages = pagesOf(Design());
        QCOMPARE(pages.size(), 1);
        QVERIFY(pages[0].contains("the design is incomplete"));
    }

    void aFailedExportNamesTheFile() {
        const QString path = folder_.filePath("missing/proposal.pdf");
        const Outcome<> done = exportPdf(Design(), path);
        QVERIFY(!done && done.error().contains(path));
    }

    void aWrappedCommandMeansTheSame() {
        const QString command = "# a comment that is longer than a line\n"
                                "printf '[%s]' --first=1 'two  spaces stay in quotes' --third \"a b\" --fourth=4";
        const QStringList lines = wrapCommand(command, 24);
        QCOMPARE(lines.mid(0, 2), QStringList({"# a comment that is", "# longer than a line"}));
        QVERIFY(lines.size() > 4);
        QCOMPARE(outputOf("bash", {"-c", lines.join('\n')}),
                 "[--first=1][two  spaces stay in quotes][--third][a b][--fourth=4]");
    }

    void aNumberKeepsItsUnit() {
        const Type type = paperType(12, Qt::black);
        QCOMPARE(
            wrapText(renderUnbroken(phrase("it reads %1", unit::gBps * 60), {}), type, type.widthOf("it reads 60 G")),
            QStringList({"it reads", "60 GB/s"}));
    }

    void aHeadingMovesWithWhatFollows() {
        const Strips strips{{.height = 80}, {.height = 10, .withNext = true}, {.height = 20}};
        const std::vector<Page> pages = paginate(strips, 100);
        QCOMPARE(pages.size(), 2U);
        QCOMPARE(pages[1].front().strip, &strips[1]);
    }

    void aLongTableRepeatsItsHeading() {
        Table table{.columns = {{"Item"}}};
        table.rows.assign(100, {.cells = {{"Cable"}}});
        const Strips strips = tableStrips(table, 400, {});
        const std::vector<Page> pages = paginate(strips, 900);
        // 100 rows of about 25 pixels.
        QCOMPARE(pages.size(), 3U);
        QCOMPARE(pages[2].front().strip, strips.back().heading.get());
    }
};

QTEST_MAIN(PdfTest)
#include "pdf_test.moc"
