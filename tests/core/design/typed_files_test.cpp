#include "catalog/catalog.h"
#include "core/design/design_file.h"
#include "core/design/node.h"
#include "core/edit/remove.h"
#include "tests/support/cluster.h"

#include <QRandomGenerator>
#include <QRegularExpression>

using namespace millrace;
using namespace millrace::test;

namespace {

const char* const handWritten =
    "// Hall B\n"
    "{\n"
    "  \"format\": \"millrace-design\", \"version\": 1,\n"
    "  \"title\": \"Not // a comment, nor /* this \\\" one */\",\n"
    "  // agreed on 3 May\n"
    "  \"nodes\": [ // all of them\n"
    "    {\"id\": \"gpu\", \"part\": \"nvidia-dgx-h100\", \"count\": 4}, // the first four\n"
    "    /* the old\n"
    "       switch */\n"
    "    {\"id\": \"net\", \"part\": \"nvidia-qm9700\",\n"
    "     \"count\": 2 // a pair\n"
    "    }\n"
    "    // more to come\n"
    "  ]\n"
    "}\n"
    "// the end";

Design read(const QByteArray& text) {
    return readDesign(text, shippedCatalog()).value();
}

QString refusalOf(const QByteArray& members) {
    const auto design = readDesign(R"({"format": "millrace-design", "version": 1, )" + members + '}', shippedCatalog());
    return design ? QString() : design.error();
}

} // namespace

/// Design files as people type them. Some texts are not raw strings, because those mislead moc.
class TypedFilesTest : public QObject {
    Q_OBJECT

private slots:
    void commentsStayWhereTheyWere() {
        const QByteArray text = writeDesign(edited(read(handWritten), {"net.count=3"}));
        QVERIFY(text.startsWith("// Hall B\n{\n") && text.endsWith("}\n// the end\n"));
        QVERIFY2(text.contains("\n"
                               "  // agreed on 3 May\n"
                               "  // all of them\n"
                               "  \"nodes\": [\n"
                               "    {\"id\": \"gpu\", \"part\": \"nvidia-dgx-h100\", \"count\": 4}, // the first four\n"
                               "    /* the old\n"
                               "       switch */\n"
                               "    {\n"
                               "      \"id\": \"net\",\n"
                               "      \"part\": \"nvidia-qm9700\",\n"
                               "      \"count\": 3 // a pair\n"
                               "    }\n"
                               "    // more to come\n"
                               "  ],"),
                 text.left(700));
        QCOMPARE(writeDesign(read(text)), text);
    }

    void aCommentFollowsItsElement() {
        Design design = read(handWritten);
        std::ranges::reverse(design.nodes);
        QVERIFY(writeDesign(design).contains("\"count\": 4} // the first four\n"));
        removeElements(design, {"net"});
        QVERIFY(writeDesign(design).contains("// a pair\n  \"nodes\": ["));
    }

    void noCommentIsLostWhereverItStands() {
        // NOLINTNEXTLINE(modernize-raw-string-literal)
        static const QRegularExpression token("\"(?:[^\"\\\\]|\\\\.)*\"|[^\\s\",:\\[\\]{}]+|\\S");
        const QString plain = writeDesign(clusterWithJob({"job.needs=slurm", "gpu.position=10;20"}));
        QRandomGenerator random(11);
        for (int round = 0; round < 20; ++round) {
            QString text;
            int comments = 0;
            for (const QRegularExpressionMatch& match : token.globalMatch(plain)) {
                text += match.captured();
                constexpr const char* forms[] = {"// <%1>\r\n", "\n// <%1> \"\n", "/* <%1> */", "\n/*/ <%1>\n*/\n"};
                text += random.bounded(8) == 0 ? QString(forms[random.bounded(4)]).arg(comments++) : " ";
            }
            const QByteArray written = writeDesign(read(text.toUtf8()));
            QVERIFY(comments > 20 && read(written) == read(plain.toUtf8()));
            for (int number = 0; number < comments; ++number) {
                QCOMPARE(written.count('<' + QByteArray::number(number) + '>'), 1);
            }
        }
    }

    void keysAreTakenInAnyCase() {
        static const QRegularExpression key("\"[a-z_0-9.]+\":");
        const Design design = example("seismic-e1000");
        QString text = writeDesign(design);
        for (const QRegularExpressionMatch& match : key.globalMatch(QString(text))) {
            text.replace(match.capturedStart(), match.capturedLength(), match.captured().toUpper());
        }
        QVERIFY(text.contains("\"FILE_SIZE\""));
        QCOMPARE(read(text.toUtf8()), design);
        QCOMPARE(refusalOf(R"("site": {"pue": 1.2, "PUE": 1.3})"), "site: the key 'pue' is repeated, in another case.");
    }

    void aFigureThatLostItsUnitIsRefused() {
        const auto workload = [](const QByteArray& fields) {
            return refusalOf(R"("workloads": [{"id": "w", )" + fields + "}]");
        };
        QVERIFY(workload(R"("checkpoint": {"parameters": 70})").contains("checkpoint.parameters: '70' is too few"));
        for (const char* fields :
             {R"("checkpoint": {"parameters": 405000})", R"("checkpoint": {"parameters": "70000000000B"})",
              R"("checkpoint": {"size": "70B"})", R"("checkpoint": {"interval": "30 ms"})",
              R"("dataset": {"size": "180 B"})", R"("targets": {"read": "60 B/s"})", R"("gpu_read": "200 TB/s")"}) {
            QVERIFY2(workload(fields).contains(" is too "), fields);
        }
        QVERIFY(workload(R"("dataset": {"size": "1 TB", "file_size": "10 TB"})").contains("larger than the dataset"));
        QVERIFY(refusalOf(R"("site": {"power_price": "28 USD/kWh"})").contains("too large"));
        QVERIFY(refusalOf(R"("parts": [{"id": "p", "kind": "appliance", "max_files": 4}])").contains("too few"));
        COMPARE_NEAR(jobOf(clusterWithJob({"job.checkpoint.parameters=70B"})).checkpointSize, 980e9);
        COMPARE_NEAR(jobOf(clusterWithJob({"job.checkpoint.parameters=350M"})).checkpointSize, 4.9e9);
    }
};

QTEST_GUILESS_MAIN(TypedFilesTest)
#include "typed_files_test.moc"
