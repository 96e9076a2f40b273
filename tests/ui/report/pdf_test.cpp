#include "core/solve/solve.h"
#include "tests/support/designs.h"
#include "ui/report/grid.h"
#include "ui/report/pdf.h"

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

} // namespace

class PdfTest : public QObject {
    Q_OBJECT

    QString exported(const Design& design) {
        QString path = folder_.filePath("proposal.pdf");
        if (const Outcome<> done = exportProposal(design, solve(design), path); !done) {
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

    QTemporaryDir folder_;

private slots:
    void pageOneStandsAlone() {
        const QStringList pages = pagesOf(test::example("seismic-e1000"));
        for (const char* words : {"Seismic training", "Read bandwidth", "60 GB/s", "240 TB", "First limit",
                                  "budgetary estimate", "The main risks"}) {
            QVERIFY2(pages[0].contains(words), words);
        }
        QVERIFY(pages[1].contains("1. The workload and what it needs"));
        QVERIFY(pages.last().endsWith(QString("Page %1 of %1").arg(pages.size())));
    }

    void theContentsNameTheRightPage() {
        const QStringList pages = pagesOf(test::example("lustre-256"));
        const auto entry = QRegularExpression(R"((\d+\. Validation plan) (\d+))").match(pages.join(' '));
        QVERIFY(pages.value(entry.captured(2).toInt() - 1).contains(entry.captured(1) + " Run these steps"));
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
        const Outcome<> done = exportProposal(Design(), Result(), path);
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
        QCOMPARE(wrapText("it reads 60 GB/s", type, type.widthOf("it reads 60 G")),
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
        const Strips strips = tableStrips(table, 400);
        const std::vector<Page> pages = paginate(strips, 900);
        // 100 rows of about 25 pixels.
        QCOMPARE(pages.size(), 3U);
        QCOMPARE(pages[2].front().strip, strips.back().heading.get());
    }
};

QTEST_MAIN(PdfTest)
#include "pdf_test.moc"
