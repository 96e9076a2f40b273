#include "tests/app/program.h"
#include "tests/support/made_fabric.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace millrace::test;

class SiteCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void anImportedSiteCanBeRacked() {
        const Program program;
        program.write("fabric.txt", leafSpineFabric(40).printed());
        program.write("slurm.conf", "NodeName=gpu[1-40] Features=dgx Gres=gpu:a100:8");
        const QJsonObject found =
            QJsonDocument::fromJson(
                program.run({"import", "fabric.txt", "slurm.conf", "-o", "a.millrace", "--json"}).output)
                .object();
        QCOMPARE(found["hosts"].toInt(), 48);
        QCOMPARE(found["gpus"].toInt(), 320);
        QCOMPARE(found["cables"].toInt(), 96);
        QVERIFY(found["file_systems"].isNull());
        const QJsonObject racks =
            QJsonDocument::fromJson(program.run({"racks", "a.millrace", "--json"}).output).object();
        QCOMPARE(racks["cables"].toArray().size(), 96);
        QCOMPARE(racks["unknown_height"].toArray(), QJsonArray{"Unidentified node"});
        QCOMPARE(program.run({"racks", "a.millrace", "--netbox", "out"}).status, 0);
        QVERIFY(program.read("out/6-devices.csv").contains("gpu40,"));
    }

    void aBadImportWritesNothing() {
        const Program program;
        program.write("slurm.conf", "NodeName=gpu[1-4]");
        program.write("notes.txt", "hello");
        program.write("a.millrace", "old");
        for (const QString arguments : {"slurm.conf notes.txt -o a.millrace", "slurm.conf --gpus gpu5=8 -o a.millrace",
                                        "slurm.conf --compute-fabric x -o a.millrace", "slurm.conf -o slurm.conf"}) {
            QCOMPARE(program.run(("import " + arguments).split(u' ')).status, 2);
        }
        QCOMPARE(program.read("a.millrace"), "old");
        QCOMPARE(program.read("slurm.conf"), "NodeName=gpu[1-4]");
    }
};

QTEST_GUILESS_MAIN(SiteCommandsTest)
#include "site_commands_test.moc"
