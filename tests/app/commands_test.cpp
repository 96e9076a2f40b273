#include "core/base/files.h"
#include "core/design/design_file.h"
#include "core/design/presentation.h"
#include "core/design/records.h"
#include "tests/support/benchmark_outputs.h"
#include "tests/support/designs.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace millrace;
using namespace millrace::test;

class CommandsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        QVERIFY(saveDesign(example("seismic-as-proposed"), folder_.filePath("fails.millrace")));
        QVERIFY(saveDesign(example("seismic-e1000"), folder_.filePath("passes.millrace")));
        QVERIFY(writeFile(folder_.filePath("bad.millrace"),
                          R"({"format": "millrace-design", "version": 1, "site": {"term": "5"}})"));
    }

    void solvePrintsTheVerdict() {
        const Ran ran = run({"solve", "fails.millrace"});
        QCOMPARE(ran.status, 0);
        QVERIFY(ran.output.contains("Fails on read bandwidth, metadata, capacity and deadline."));
        QCOMPARE(run({"solve", "fails.millrace", "--strict"}).status, 1);
        QCOMPARE(run({"solve", "--strict", "passes.millrace"}).status, 0);
    }

    void aDoubtfulRunNeedsItsFlag() {
        const QString path = folder_.filePath("doubted.millrace");
        QVERIFY(saveDesign(example("seismic-e1000"), path));
        QVERIFY(writeFile(folder_.filePath("brief.json"), fioJson(fioJob("a", 0, 1e9, 1 << 20, 2))));
        const QByteArray before = readFile(path).value();
        const QStringList call{"results", "brief.json", "--into", path, "--platform", "lustre"};
        QVERIFY(run(call).output.contains("--accept-doubtful"));
        QCOMPARE(readFile(path).value(), before);
        QVERIFY(run(call + QStringList("--accept-doubtful")).output.contains("1 measurement was added"));
    }

    void jsonKeepsItsKeys() {
        const Ran ran = run({"solve", "passes.millrace", "--json"});
        QCOMPARE(ran.errors, "");
        const QJsonDocument result = QJsonDocument::fromJson(ran.output);
        const auto expectKeys = [](const QJsonValue& object, const QString& keys) {
            for (const QString& key : keys.split(u' ')) {
                QVERIFY2(object.toObject().contains(key), qPrintable(key));
            }
        };
        const QJsonValue lustre = result["platforms"]["lustre"];
        expectKeys(result["checks"][0], "id workload required available status");
        expectKeys(lustre["write"], "ceiling expected low high limited_by");
        expectKeys(lustre["capacity"], "raw protected usable safe required files");
        expectKeys(lustre["metadata"], "create stat");
        expectKeys(lustre["latency"], "mean p99");
        expectKeys(result["workloads"]["train"],
                   "files read_needed opens_needed read checkpoint_size checkpoint_average checkpoint_time "
                   "checkpoint_stall restore_time duration");
        expectKeys(result["failures"][0], "element platform available read_share write_share");
        expectKeys(result["cost"], "purchase monthly energy total low high unpriced");
        expectKeys(result["findings"][0], "rule severity elements message remedy");
        QCOMPARE(result["verdict"], "pass");
        QCOMPARE(lustre["read"]["ceiling"], 170e9);
        QCOMPARE(lustre["read"]["limited_by"]["resource"], "controller");
        QVERIFY(result["workloads"]["train"]["gpu_utilization"].isNull());
        QVERIFY(result["platforms"]["nfs"]["capacity"]["raw"].isNull());
    }

    void aPartWithSizesIsShown() {
        const QJsonObject part =
            QJsonDocument::fromJson(run({"catalog", "show", "samsung-pm1733", "--json"}).output).object();
        QCOMPARE(part["sizes"].toArray().first(), "3.84 TB");
        QVERIFY(part["weight"].isDouble());
    }

    void theManPageNamesEveryCommand() {
        const QString page = readFile(MILLRACE_SOURCE "/packaging/millrace.1").value();
        int commands = 0;
        for (const QString& line : QString(run({"--help"}).output).split(u'\n')) {
            if (const QString name = line.section(u' ', 3, 3);
                line.startsWith("  millrace ") && name.front().isLetter()) {
                QVERIFY2(page.contains(QRegularExpression("\n[.]BI? .?" + name)), qPrintable(name));
                ++commands;
            }
        }
        QCOMPARE(commands, page.section("COMMANDS", 1).section(".SH", 0, 0).count(".TP"));
    }

    void saveIsStable() {
        QCOMPARE(run({"save", "passes.millrace", "-o", "copy.millrace"}).status, 0);
        QCOMPARE(run({"save", "copy.millrace", "-o", "again.millrace"}).status, 0);
        QCOMPARE(readFile(folder_.filePath("again.millrace")).value(),
                 readFile(folder_.filePath("copy.millrace")).value());
        QCOMPARE(run({"solve", "copy.millrace", "--json"}).output, run({"solve", "passes.millrace", "--json"}).output);
    }

    void requirementsAreAddedAndJudged() {
        QVERIFY(saveDesign(example("seismic-e1000"), folder_.filePath("asked.millrace")));
        QVERIFY(writeFile(folder_.filePath("list.csv"), "No.;Requirement;Check;Figure\n7;Much room;capacity;1 PB\n"));
        QVERIFY(run({"requirements", "asked.millrace", "--add", "list.csv"}).output.contains("Not met: 7."));
        const QJsonDocument result = QJsonDocument::fromJson(run({"solve", "asked.millrace", "--json"}).output);
        QCOMPARE(result["requirements"][0]["status"], "not_met");
        QCOMPARE(result["verdict"], "fail");
    }

    void appendicesCanBeLeftOut() {
        for (const bool kept : {true, false}) {
            QCOMPARE(run(QStringList{"report", "passes.millrace", "-o", "out.html"}
                         << (kept ? QStringList() : QStringList("--no-appendices")))
                         .status,
                     0);
            const QByteArray page = readFile(folder_.filePath("out.html")).value();
            QVERIFY(page.contains("Acceptance tests"));
            QCOMPARE(page.contains("mpirun") || page.contains("srun") || page.contains("Appendix"), kept);
        }
    }

    void reportNeedsNoDisplay() {
        const Ran ran = run({"report", "passes.millrace", "-o", "out.pdf"});
        QCOMPARE(ran.status, 0);
        QVERIFY(readFile(folder_.filePath("out.pdf")).value().startsWith("%PDF"));
    }

    void reportRecordsARevisionOnlyAfterItIsWritten() {
        const QString path = folder_.filePath("sent.millrace");
        const auto saved = [&] { return loadDesign(path, {}).value(); };
        QVERIFY(saveDesign(example("seismic-e1000"), path));
        QCOMPARE(run({"report", path, "-o", "missing/out.csv", "--revision", "A"}).status, 2);
        QVERIFY(saved().revisions.empty());

        QCOMPARE(run({"report", path, "-o", "a.html", "--revision", "A", "--paper", "letter", "--hide-prices"}).status,
                 0);
        const QByteArray first = readFile(folder_.filePath("a.html")).value();
        QVERIFY(first.contains("<dd>A</dd>") && first.contains("size: letter") &&
                first.contains("Prices are not shown"));
        QVERIFY(*saved().proposal == Presentation{});
        QCOMPARE(run({"report", path, "-o", "a.csv", "--revision", "A"}).status, 0);
        QCOMPARE(saved().revisions.size(), 1);

        QCOMPARE(run({"report", path, "-o", "b.html"}).status, 0);
        QVERIFY(readFile(folder_.filePath("b.html")).value().contains("What changed since revision A"));
    }

    void catalogShowsSources() {
        const QJsonDocument part =
            QJsonDocument::fromJson(run({"catalog", "show", "oci-fss-hpmt-80", "--json"}).output);
        QCOMPARE(part["read"], 1e10);
        QCOMPARE(part["price"], 24'000);
        QCOMPARE(part["price_period"], "month");
        QCOMPARE(part["sources"]["read"]["grade"], "vendor");
        QVERIFY(run({"catalog", "list"}).output.contains("HPE Alletra 9080"));
    }

    void badInputNamesFilePlaceAndCause_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QByteArray>("message");
        for (const auto& [line, message] :
             {std::pair{"solve bad.millrace --json", "bad.millrace: site, term: '5' has no unit"},
              {"solve gone.millrace", "gone.millrace: cannot be read"},
              {"solve", "usage: millrace solve FILE"},
              {"solve passes.millrace --jsn", "jsn"},
              {"slove", "Did you mean 'solve'?"},
              {"save passes.millrace", "-o OUT"},
              {"save passes.millrace -o no/folder.millrace", "no/folder.millrace: cannot be written"},
              {"report passes.millrace -o out.doc", "end in .pdf"},
              {"report passes.millrace -o out.pdf --paper a3", "neither a4 nor letter"},
              {"catalog show nvidia-qm970", "Did you mean 'nvidia-qm9700'?"}}) {
            QTest::newRow(line) << line << QByteArray(message);
        }
    }

    void badInputNamesFilePlaceAndCause() {
        QFETCH(QString, line);
        QFETCH(QByteArray, message);
        const Ran ran = run(line.split(u' '));
        QCOMPARE(ran.status, 2);
        QCOMPARE(ran.output, "");
        QVERIFY2(ran.errors.contains(message), ran.errors);
    }

private:
    struct Ran {
        int status;
        QByteArray output;
        QByteArray errors;
    };

    Ran run(const QStringList& arguments) const {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
            environment.remove(name);
        }
        environment.insert("XDG_DATA_HOME", folder_.path());
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(folder_.path());
        process.start(MILLRACE_PROGRAM, arguments);
        const bool ended = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
        return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
    }

    QTemporaryDir folder_;
};

QTEST_GUILESS_MAIN(CommandsTest)
#include "commands_test.moc"
