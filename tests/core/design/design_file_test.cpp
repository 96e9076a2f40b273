#include "catalog/catalog.h"
#include "catalog/examples.h"
#include "core/base/files.h"
#include "core/design/design_file.h"
#include "core/design/node.h"
#include "core/design/owned_counts.h"
#include "core/design/records.h"
#include "core/design/workload.h"
#include "tests/support/cluster.h"

#include <QStringEncoder>
#include <QTemporaryDir>
#include <nlohmann/json.hpp>

using namespace millrace;
using namespace millrace::test;

class DesignFileTest : public QObject {
    Q_OBJECT

private slots:
    void examplesSurviveSaving() {
        for (const Example& shipped : examples()) {
            const Design design = example(shipped.id);
            // An empty stock shows that the file holds all that it needs.
            const Outcome<Design> again = readDesign(writeDesign(design), CatalogSnapshot{});
            QVERIFY2(again && *again == design, qPrintable(shipped.id));
        }
    }

    void everyFieldSurvivesSaving() {
        const Design design =
            readDesign(readFile(MILLRACE_SOURCE "/tests/core/design/version-1.millrace").value(), CatalogSnapshot{})
                .value();
        QCOMPARE(readDesign(writeDesign(design), CatalogSnapshot{}).value(), design);
        const Workload& job = design.workloads.front();
        COMPARE_NEAR(job.dataset.fileSizes.back().size, 1e9);
        COMPARE_NEAR(job.checkpoint.parameters, 7e10);
        QCOMPARE(design.nodes.back().position, (Position{120, -40.5}));
        COMPARE_NEAR(design.measurements.front().value->as<ByteRate>(), 9e9);
        QCOMPARE(design.revisions.front().figures, R"({"read":9})");
        QCOMPARE(design.title, "Zürich 東京 \"every field\"");
    }

    // As the first release saved it. 2 × (24 − 2 spares) × 7.68 TB at 8+2 are 270.336 TB.
    void aFileOfVersionOneOpensWhole() {
        const QByteArray saved = readFile(MILLRACE_SOURCE "/tests/core/design/version-1-saved.millrace").value();
        const Design design = readDesign(saved, shippedCatalog()).value();
        // Saving again changes only the version, and adds the notes of how much is owned.
        Json written = parseJson(writeDesign(design)).value();
        QVERIFY(applyOwnedCounts(written));
        written["version"] = 1;
        QCOMPARE(printJson(written), saved);
        COMPARE_NEAR(platformOf(design).capacity.protectedSpace, 270.336e12);
    }

    void writesOnlyWhatWasSet() {
        const QByteArray text = writeDesign(clusterWithJob());
        QVERIFY(!text.contains("headroom") && !text.contains("epochs") && !text.contains("\"mtu\""));
        QVERIFY(writeDesign(clusterWithJob({"job.headroom=25 %"})).contains(R"("headroom": "25 %")"));
    }

    void aSavedDesignIgnoresLaterPrices() {
        CatalogSnapshot dearer = shippedCatalog();
        for (Part& part : dearer.parts) {
            part.price = part.price.value_or(Price{}) * 2;
        }
        const Design design = example("lustre-256");
        COMPARE_NEAR(solve(readDesign(writeDesign(design), dearer).value()).cost.total, solve(design).cost.total);
    }

    void aFigureChangedByHandLosesItsSource() {
        const QByteArray text =
            writeDesign(example("seismic-e1000")).replace(R"("read": "85 GB/s")", R"("read": "95 GB/s")");
        const Design design = readDesign(text, CatalogSnapshot{}).value();
        QCOMPARE(sourceOf(findById(design.parts, "hpe-e1000-ssu-f")->sources, "read").grade, Grade::Entered);
        QCOMPARE(sourceOf(findById(design.parts, "hpe-e1000-ssu-f")->sources, "write").grade, Grade::Vendor);
    }

    void dropsCopiesButKeepsTheUsersParts() {
        const Design design = edited(cluster({"net.part=nvidia-qm9700"}), {"net.part=switch"});
        QVERIFY(!findById(design.parts, "nvidia-qm9700"));
        QVERIFY(findById(design.parts, "array"));
    }

    void readsOtherEncodings() {
        Design design = cluster();
        design.title = "Zürich 東京";
        const QString text = QString::fromUtf8(writeDesign(design));
        QStringEncoder utf16(QStringEncoder::Utf16BE, QStringEncoder::Flag::WriteBom);
        for (const QByteArray& bytes :
             {QByteArray(utf16(text)), QByteArray("\xEF\xBB\xBF// draft\n" + text.toUtf8().replace("\n", "\r\n"))}) {
            QCOMPARE(readDesign(bytes, shippedCatalog()).value(), design);
        }
    }

    void namesPlaceAndCause_data() {
        QTest::addColumn<QByteArray>("right");
        QTest::addColumn<QByteArray>("wrong");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* right, const char* wrong, const char* message) {
            QTest::newRow(wrong) << QByteArray(right) << QByteArray(wrong) << message;
        };
        row(R"("file_size")", R"("filesize")",
            "workload 'job', dataset: the key 'filesize' is unknown. Did you mean 'file_size'?");
        row(R"("to": "net")", R"("to": "nett")", "link 'gpu-net', to: there is no node 'nett'. Did you mean 'net'?");
        row(R"("part": "client")", R"("part": "nvidia-dgx-h10")", "Did you mean 'nvidia-dgx-h100'?");
        row(R"("part": "client")", R"("part": "hdd")", "node 'gpu', part: 'hdd' is a drive");
        row(R"("part": "flash")", R"("part": "box")", "node 'oss', drives.part: there is no drive 'box'.");
        row(R"("count": 32)", R"("count": 32, "count": 3)", "nodes 'gpu': the key 'count' is repeated.");
        row(R"("count": 32)", R"("count": 2.5)", "node 'gpu', count: '2.5' is not a whole number");
        row(R"("count": 32)", R"("count": [32])", "node 'gpu', count: a single value");
        row(R"("count": 32)", R"("set": {"usable": "1 TB"})",
            "node 'gpu', set: a part of kind compute has no 'usable'.");
        row(R"("id": "job")", R"("id": "oss")", "'oss' appears twice.");
        row(R"("size": "10 TB")", R"("size": "0 TB")", "workload 'job', dataset.size: it must be above zero.");
        row(R"("file_size": "1 GB")", R"("file_sizes": ["50 % at 1 GB"])", "the shares add up to 50 %");
        row(R"("clients": ["gpu"])", R"("clients": ["oss"])", "'oss' is a server, not a compute node.");
        row(R"("data": ["oss"])", R"("data": ["net"])", "'net' is a switch, which can have no role");
        row(R"("type": "lustre")", R"("type": "luster")", "Did you mean 'lustre'?");
        row(R"("type": "lustre",)", "", "platform 'fs': 'type' is missing.");
        row(R"("version": 2)", R"("version": 3)", "saved by a newer Millrace");
        row(R"("version": 2,)", R"("version": 2)", "line 4, column");
    }

    void namesPlaceAndCause() {
        QFETCH(QByteArray, right);
        QFETCH(QByteArray, wrong);
        QFETCH(QString, message);
        const Outcome<Design> design =
            readDesign(writeDesign(clusterWithJob()).replace(right, wrong), shippedCatalog());
        QVERIFY(!design);
        QVERIFY2(design.error().contains(message), qPrintable(design.error()));
    }

    void refusesDeepNestingAndEmptyFiles() {
        QVERIFY(readDesign(QByteArray(100'000, '['), {}).error().contains("nested"));
        QVERIFY(readDesign(" \n", {}).error().contains("empty"));
    }

    void aFailedSaveNamesTheFile() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("missing/design.millrace");
        QVERIFY(saveDesign(cluster(), path).error().startsWith(path));
        QVERIFY(loadDesign(path, {}).error().startsWith(path));
    }
};

QTEST_GUILESS_MAIN(DesignFileTest)
#include "design_file_test.moc"
