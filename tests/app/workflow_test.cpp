#include "core/design/design_file.h"
#include "tests/app/program.h"
#include "tests/support/benchmark_outputs.h"
#include "tests/support/cluster.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>

using namespace millrace;
using namespace millrace::test;

/// From a brief to a measured design, by the commands alone.
class WorkflowTest : public QObject {
    Q_OBJECT

private slots:
    void adviseSavesOptionsThatSolveAsItSays() {
        const Program program;
        program.write("brief.millrace", writeDesign(example("oci-brief")));
        const Ran ran = program.run({"advise", "brief.millrace", "--json", "--out", "options"});
        QCOMPARE(ran.status, 0);
        const QJsonValue best = QJsonDocument::fromJson(ran.output)["candidates"][0];
        const Ran solved = program.run({"solve", "options/" + best["file"].toString(), "--json", "--strict"});
        QCOMPARE(solved.status, 0);
        QVERIFY(best["cost"]["total"].toDouble() > 0);
        QCOMPARE(QJsonDocument::fromJson(solved.output)["cost"], best["cost"]);
        QVERIFY(program.run({"advise", "brief.millrace"}).output.contains("   1  " + best["name"].toString().toUtf8()));

        program.write("idle.millrace", writeDesign(cluster()));
        const Ran refused = program.run({"advise", "idle.millrace"});
        QVERIFY(refused.status == 2 && refused.errors.contains("idle.millrace: There is no workload"));
    }

    void kitWritesScriptsAndSparesEditedOnes() {
        const Program program;
        program.write("a.millrace", writeDesign(example("lustre-256")));
        QCOMPARE(program.run({"kit", "a.millrace", "-o", "kit"}).status, 0);
        QVERIFY(QFileInfo(program.path("kit/run.sh")).isExecutable());
        QVERIFY(program.read("kit/README.md").contains("Lustre"));
        program.write("kit/run.sh", "mine");
        const Ran refused = program.run({"kit", "a.millrace", "-o", "kit"});
        QVERIFY(refused.status == 2 && refused.errors.contains("run.sh: this file has been edited"));
        QCOMPARE(program.read("kit/run.sh"), "mine");
        QCOMPARE(program.run({"kit", "a.millrace"}).status, 2);
    }

    void resultsReadsARunAndAddsItOnce() {
        const Program program;
        program.write("a.millrace", writeDesign(example("lustre-256")));
        program.write("io500.txt", io500Summary());
        const auto import = [&] {
            return QJsonDocument::fromJson(
                program.run({"results", "io500.txt", "--json", "--into", "a.millrace"}).output);
        };
        const QJsonDocument first = import();
        QCOMPARE(first["tool"], "io500");
        QVERIFY(first["added"].toInt() >= 2);
        QCOMPARE(first["verdict_before"], "pass");
        QCOMPARE(import()["added"], 0);

        const Ran refused = program.run({"results", "a.millrace"});
        QVERIFY(refused.status == 2 && refused.errors.contains("holds no results"));
        QCOMPARE(program.run({"results", "io500.txt", "--into", "a.millrace", "--platform", "none"}).status, 2);
    }
};

QTEST_GUILESS_MAIN(WorkflowTest)
#include "workflow_test.moc"
