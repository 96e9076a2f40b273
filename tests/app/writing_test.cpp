#include "core/base/files.h"
#include "core/design/design_file.h"
#include "tests/app/program.h"
#include "tests/support/cluster.h"

#include <QDirIterator>
#include <QJsonDocument>

using namespace millrace;
using namespace millrace::test;

namespace {

const char* const iorOutput = R"(IOR-3.3.0: MPI Coordinated Test of Parallel I/O
Command line        : ior --posix.odirect -w -r -C -t 1m -b 64g -F
nodes               : 32
tasks               : 256
xfersize            : 1 MiB
blocksize           : 64 GiB

Results:

access    bw(MiB/s)  IOPS       Latency(s)  block(KiB) xfer(KiB)  open(s)    wr/rd(s)   close(s)   total(s)   iter
------    ---------  ----       ----------  ---------- ---------  --------   --------   --------   --------   ----
write     80000      80000      0.003       67108864   1024.00    0.01       209.7      0.01       209.7      0
read      150000     150000     0.002       67108864   1024.00    0.01       111.8      0.01       111.8      0
)";

std::map<QString, QByteArray> contentsOf(const Program& program) {
    std::map<QString, QByteArray> files;
    for (QDirIterator found(program.path("."), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         found.hasNext();) {
        const QString path = found.next();
        files[path] = readFile(path).value();
    }
    return files;
}

} // namespace

/// No command loses what was in a file.
class WritingTest : public QObject {
    Q_OBJECT

private slots:
    void aWriteThatFailsKeepsTheOldFiles_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("output");
        for (const QString suffix : {"pdf", "html", "xlsx", "csv", "svg", "png"}) {
            QTest::newRow(qPrintable(suffix)) << "report a.millrace -o out." + suffix << "out." + suffix;
        }
        QTest::newRow("save") << "save a.millrace -o a.millrace" << "";
        QTest::newRow("results") << "results ior.txt --into a.millrace" << "";
        QTest::newRow("compare") << "compare a.millrace b.millrace -o out.pdf" << "out.pdf";
        QTest::newRow("catalog") << "catalog export out.json" << "out.json";
        QTest::newRow("prices") << "catalog export out.csv" << "out.csv";
        QTest::newRow("kit") << "kit b.millrace -o kit" << "";
        QTest::newRow("advise") << "advise b.millrace --out options" << "";
    }

    void aWriteThatFailsKeepsTheOldFiles() {
        QFETCH(QString, command);
        QFETCH(QString, output);
        const Program program;
        program.write("a.millrace", writeDesign(example("lustre-256")));
        program.write("b.millrace", writeDesign(example("oci-hpmt")));
        program.write("ior.txt", iorOutput);
        if (!output.isEmpty()) {
            program.write(output, "as it was");
        }
        QCOMPARE(program.run({"kit", "a.millrace", "-o", "kit"}).status, 0);
        const auto before = contentsOf(program);
        const Ran ran = program.run(command.split(u' '), 200);
        QCOMPARE(ran.status, 2);
        QVERIFY2(ran.errors.contains("File too large"), qPrintable(ran.errors));
        QVERIFY(contentsOf(program) == before);
    }

    void anImportThatFailsKeepsTheCatalog() {
        const Program program;
        program.write("list.csv", "id,price\nnvidia-qm9700,31234\n");
        const QByteArray before = program.run({"catalog", "show", "nvidia-qm9700", "--json"}).output;
        QVERIFY(before.contains("\"price\""));
        const Ran ran = program.run({"catalog", "import", "list.csv"}, 200);
        QVERIFY2(ran.status == 2 && ran.errors.contains("the catalog was not changed"), qPrintable(ran.errors));
        QCOMPARE(program.run({"catalog", "show", "nvidia-qm9700", "--json"}).output, before);
    }

    void aWorkbookIsWholeOrNotWritten() {
        const Program program;
        program.write("a.millrace", writeDesign(example("lustre-256")));
        QCOMPARE(program.run({"report", "a.millrace", "-o", "whole.xlsx"}).status, 0);
        // The packed workbook fits, and the text that it is packed from does not.
        const Ran ran =
            program.run({"report", "a.millrace", "-o", "cut.xlsx"}, program.read("whole.xlsx").size() + 100);
        QCOMPARE(ran.status, 2);
        QVERIFY(program.read("cut.xlsx").isEmpty());
    }

    void theAdvisorSparesEditedOptionsAndItsInput() {
        const Program program;
        program.write("brief.millrace", writeDesign(example("oci-brief")));
        const Ran first = program.run({"advise", "brief.millrace", "--json", "--out", "options"});
        const QString best = "options/" + QJsonDocument::fromJson(first.output)["candidates"][0]["file"].toString();
        const QByteArray written = program.read(best);
        QVERIFY(written.contains("\"platforms\""));

        program.write("brief.millrace", writeDesign(edited(example("oci-brief"), {"train.dataset.size=11 TB"})));
        QCOMPARE(program.run({"advise", "brief.millrace", "--out", "options"}).status, 0);
        QVERIFY2(program.read(best) != written, "its own files are replaced");

        const QByteArray mine = "// mine\n" + written;
        program.write(best, mine);
        const Ran refused = program.run({"advise", "brief.millrace", "--out", "options"});
        QVERIFY2(refused.status == 2 && refused.errors.contains(best + ": this file has been edited"),
                 qPrintable(refused.errors));
        QVERIFY(program.run({"advise", best, "--out", "options"}).errors.contains("this is the input"));
        QCOMPARE(program.read(best), mine);
    }

    void commandsKeepCommentsAndTieWhatTheyAdd() {
        const Program program;
        program.write("a.millrace", "// agreed on 3 May\n" + writeDesign(example("lustre-256")));
        program.write("ior.txt", iorOutput);
        QCOMPARE(program.run({"report", "a.millrace", "-o", "out.html", "--revision", "A"}).status, 0);
        QCOMPARE(program.run({"results", "ior.txt", "--into", "a.millrace"}).status, 0);
        QVERIFY(program.read("a.millrace").startsWith("// agreed on 3 May\n"));
        const auto read = [&] {
            const Ran ran = program.run({"solve", "a.millrace", "--json"});
            return QJsonDocument::fromJson(ran.output)["platforms"]["scratch"]["read"];
        };
        QCOMPARE(read()["basis"], "measured");
        QByteArray text = program.read("a.millrace");
        program.write("a.millrace", text.replace(text.indexOf("\"count\": 8"), 10, "\"count\": 4"));
        QCOMPARE(read()["basis"], "calibrated");
        COMPARE_WITHIN(read()["expected"].toDouble(), 150'000 * 1'048'576.0 / 2, 1e-3);
    }
};

QTEST_GUILESS_MAIN(WritingTest)
#include "writing_test.moc"
