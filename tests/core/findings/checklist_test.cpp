#include "core/design/link.h"
#include "core/findings/checklist.h"
#include "core/report/sections/sections.h"
#include "tests/support/cluster.h"
#include "tests/support/text.h"

using namespace millrace;
using namespace millrace::test;

namespace {

void decide(Design& design, const Decision& decision) {
    recordDecision(design, solve(design), decision);
}

QStringList decided(const Design& design) {
    const Checklist checklist = checklistOf(design, solve(design));
    QStringList rules;
    for (const Risk& risk : checklist.risks) {
        rules << (risk.decision ? QStringList{risk.finding.rule} : QStringList());
    }
    for (const Confirmation& item : checklist.items) {
        rules << (item.decision ? QStringList{item.id} : QStringList());
    }
    return rules;
}

QString textOf(const report::Blocks& blocks) {
    QStringList texts;
    for (const auto& block : blocks) {
        const auto* table = std::get_if<report::Table>(&block);
        for (const report::Row& row : table ? table->rows : std::vector<report::Row>()) {
            texts << said(row.note);
            for (const report::Cell& cell : row.cells) {
                texts << said(cell.text) << said(cell.note);
            }
        }
    }
    return texts.join('\n');
}

Decision smallFiles() {
    return {"small-files", {"train"}, "Shards come in May", "Ana", "2027-01-31"};
}

} // namespace

class ChecklistTest : public QObject {
    Q_OBJECT

private slots:
    void aDecisionFollowsRuleAndElementsAndNotWords() {
        Design design = example("seismic-as-proposed");
        decide(design, smallFiles());
        QCOMPARE(decided(design), QStringList{"small-files"});
        QCOMPARE(decided(edited(design, {"train.dataset.file_size=1 MB", "train.name=Other"})),
                 QStringList{"small-files"});
        design.decisions = {{"small-files", {"gpu"}}, {"unsupported-transport", {"alletra", "alletra-links"}}};
        QCOMPARE(decided(design), QStringList{"unsupported-transport"});
    }

    void acceptingEverythingLeavesTheVerdict() {
        Design design = edited(example("seismic-e1000"), {"lustre.type=beegfs"});
        const Result before = solve(design);
        QVERIFY(before.verdict != Verdict::Pass && before.findings.size() >= 3);
        for (const Finding& finding : before.findings) {
            recordDecision(design, before, {finding.rule, finding.elements});
        }
        QCOMPARE(decided(design).size(), std::ssize(before.findings));
        QCOMPARE(solve(design).verdict, before.verdict);
        QCOMPARE(solve(design).summary, before.summary);
    }

    void aHiddenDecisionIsKeptUntilDecisionsAreEdited() {
        Design design = example("seismic-e1000");
        decide(design, smallFiles());
        Design packed = edited(design, {"train.dataset.file_size=1 GB"});
        QVERIFY(decided(packed).isEmpty());
        QCOMPARE(decided(edited(packed, {"train.dataset.file_size=2 MB"})), QStringList{"small-files"});

        const Decision backup{"confirm-backup", {"lustre"}};
        decide(packed, backup);
        QVERIFY(packed.decisions == std::vector{backup});
        packed.decisions.push_back(smallFiles());
        withdrawDecision(packed, solve(packed), packed.decisions.front());
        QVERIFY(packed.decisions.empty());
    }

    void aHalfDrawnDesignLosesNoDecision() {
        Design design = example("seismic-e1000");
        decide(design, {"degraded-speed", {"ssu"}});
        QCOMPARE(decided(design), QStringList{"degraded-speed"});
        Design uncabled = design;
        std::erase_if(uncabled.links, [](const Link& link) { return link.id == "ssu-links"; });
        QVERIFY(decided(uncabled).isEmpty());
        decide(uncabled, smallFiles());
        uncabled.links = design.links;
        QVERIFY(decided(uncabled).contains("degraded-speed"));
    }

    void aTickLapsesWithItsPlatform() {
        Design design = example("seismic-e1000");
        decide(design, {"confirm-backup", {"lustre"}});
        QCOMPARE(decided(design), QStringList{"confirm-backup"});
        QVERIFY(decided(edited(design, {"train.platform=nfs"})).isEmpty());
    }

    void openRisksComeBeforeAcceptedOnesOfTheirSeverity() {
        Design design = example("seismic-as-proposed");
        const Result result = solve(design);
        QCOMPARE(mainRisksOf(design, result, 3).front().finding.rule, "small-files");
        decide(design, smallFiles());
        // It has four high risks.
        const std::vector<Risk> risks = mainRisksOf(design, result, 5);
        QCOMPARE(risks.size(), 5U);
        QCOMPARE(risks[3].finding.rule, "small-files");
        QCOMPARE(risks[4].finding.severity, Severity::Medium);
    }

    void decisionsArePrinted() {
        Design design = example("seismic-e1000");
        decide(design, smallFiles());
        decide(design, {"confirm-backup", {"lustre"}, "%1 tapes", "Ops"});
        const Result result = solve(design);
        const QString text = textOf(report::riskBlocks(design, result));
        QVERIFY(text.contains("90 million small files"));
        QVERIFY(text.contains("Accepted by Ana on 2027-01-31: Shards come in May"));
        QVERIFY(text.contains("Confirmed by Ops: %1 tapes"));
    }
};

QTEST_GUILESS_MAIN(ChecklistTest)
#include "checklist_test.moc"
