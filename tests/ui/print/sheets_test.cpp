#include "core/design/link.h"
#include "core/design/node.h"
#include "core/report/proposal.h"
#include "core/solve/solve.h"
#include "tests/support/singles.h"
#include "tests/support/text.h"
#include "ui/canvas/sheets.h"

#include <QDate>
#include <QSet>
#include <QTest>

using namespace millrace;
using test::said;

class SheetsTest : public QObject {
    Q_OBJECT

    static std::vector<DiagramSheet> sheetsFor(const Design& design) {
        return sheetsOf(design, solve(design, {.failures = false}), {837, 930});
    }

private slots:
    void likeNodesAreDrawnAsGroups() {
        Design design = test::singles(100);
        findById(design.nodes, "gpu99")->overrides.gpus = 4;
        QStringList titles;
        QStringList cables;
        for (const DiagramSheet& sheet : sheetsFor(design)) {
            for (const NodeResult& node : sheet.result.nodes) {
                titles << (node.id.startsWith("gpu") ? node.title : QString());
            }
            for (const LinkResult& link : sheet.result.links) {
                cables << (link.id.startsWith("gpu") ? said(link.title) : QString());
            }
        }
        titles.removeAll(QString());
        cables.removeAll(QString());
        QCOMPARE(titles.join(';'), "32 × DGX H100;32 × DGX H100;32 × DGX H100;3 × DGX H100;DGX H100 (gpu99)");
        QCOMPARE(cables.join(';'), "64 × 400 Gb/s;64 × 400 Gb/s;64 × 400 Gb/s;6 × 400 Gb/s;2 × 400 Gb/s");
    }

    void likeRowsArePrintedOnce() {
        const Design design = test::singles(100);
        bool cablesSummed = false;
        const report::Proposal proposal = report::proposalOf(design, solve(design), QDate(2027, 3, 3));
        for (const report::Section& section : proposal.sections) {
            for (const report::Block& block : section.blocks) {
                if (const auto* table = std::get_if<report::Table>(&block)) {
                    QVERIFY2(table->rows.size() < 40, qPrintable(said(table->title)));
                    // Two cables for each of 100 GPU nodes, 4 leaves and 10 servers.
                    cablesSummed = cablesSummed || std::ranges::any_of(table->rows, [](const report::Row& row) {
                                       return row.cells.size() == 5 && said(row.cells[2].text) == "228";
                                   });
                }
            }
        }
        QVERIFY(cablesSummed);
    }

    /// With the whole result on every sheet, memory would grow with the square of the design.
    void aSheetHoldsOnlyWhatItShows() {
        const Design design = test::singles(100, false);
        QSet<QString> drawn;
        for (const DiagramSheet& sheet : sheetsFor(design)) {
            QVERIFY(sheet.design.nodes.size() < 12);
            QCOMPARE(sheet.result.nodes.size(), sheet.design.nodes.size());
            QCOMPARE(sheet.result.links.size(), sheet.design.links.size());
            for (const WorkloadResult& job : sheet.result.workloads) {
                QVERIFY(job.readPath.stages.empty());
            }
            for (const QString& id : sheet.design.elementIds()) {
                drawn << id;
            }
        }
        QCOMPARE(drawn.size(), design.elementIds().size());
    }
};

QTEST_MAIN(SheetsTest)
#include "sheets_test.moc"
