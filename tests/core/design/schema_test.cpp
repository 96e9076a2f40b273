#include "catalog/catalog.h"
#include "catalog/examples.h"
#include "core/base/files.h"
#include "core/design/design_file.h"
#include "core/design/part.h"
#include "core/design/presentation.h"
#include "core/design/records.h"
#include "core/design/schema.h"
#include "core/report/revisions/record.h"
#include "tests/support/cluster.h"

#include <QProcess>
#include <QTemporaryDir>

using namespace millrace;
using namespace millrace::test;

namespace {

constexpr auto published = MILLRACE_SOURCE "/docs/design-file.schema.json";

/// By an independent validator. Empty if the file is valid.
QString objectionsTo(const QByteArray& file) {
    const QTemporaryDir folder;
    writeFile(folder.filePath("design.json"), file).value();
    QProcess validator;
    validator.start(MILLRACE_JSONSCHEMA,
                    {"--error-format", "{error.message:.200}", "-i", folder.filePath("design.json"), published});
    const bool valid = validator.waitForFinished(120'000) && validator.exitCode() == 0;
    return valid ? QString() : "invalid: " + validator.readAllStandardError();
}

Design everyField() {
    Design design = loadDesign(MILLRACE_SOURCE "/tests/core/design/version-1.millrace", {}).value();
    design.comments = {}; // The validator reads plain JSON.
    return design;
}

} // namespace

class SchemaTest : public QObject {
    Q_OBJECT

private slots:
    void thePublishedSchemaIsTheProgramsOwn() {
        QVERIFY2(readFile(published).value() == designSchema(), "run: millrace schema > docs/design-file.schema.json");
    }

    void whatIsSavedIsValid() {
        Design design = plus(everyField(), R"("site": {"currency": "1 USD = 0.9 EUR", "budget": "5 EUR"})");
        design.notes = {{"note", "Rack 7", true, Position{1, 2}}};
        design.decisions = {{"small-files", {"a"}, "why", "who", "2026-01-01"}};
        *design.proposal = {.customer = "Customer", .paper = Paper::Letter, .omit = {"risks"}};
        design.revisions.push_back(report::revisionOf(design, solve(design), "B", "2026-01-01"));
        const CatalogSnapshot& stock = shippedCatalog();
        design.alternatives = {{}, everyField()};
        design.alternatives[0].parts = stock.parts;
        design.alternatives[0].profiles = stock.profiles;
        design.alternatives[0].tariffs = stock.tariffs;
        QCOMPARE(objectionsTo(writeDesign(design)), "");
        for (const Example& shipped : examples()) {
            QCOMPARE(objectionsTo(readFile(shipped.path).value()), "");
        }
    }

    void whatTheReaderRefusesIsInvalid() {
        const QByteArray good = writeDesign(example("lustre-256"));
        const std::pair<const char*, const char*> slips[] = {{R"("epochs")", R"("epocs")"},
                                                             {R"("count": 32)", R"("count": 3.5)"},
                                                             {R"("infiniband")", R"("infinite")"},
                                                             {R"("400 Gb/s")", "400"},
                                                             {R"("id": "gpu", )", ""},
                                                             {R"("version": 2)", R"("version": 3)"}};
        for (const auto& [right, wrong] : slips) {
            const QByteArray bad = QByteArray(good).replace(right, wrong);
            QVERIFY2(!readDesign(bad, {}) && !objectionsTo(bad).isEmpty(), right);
        }
    }
};

QTEST_GUILESS_MAIN(SchemaTest)
#include "schema_test.moc"
