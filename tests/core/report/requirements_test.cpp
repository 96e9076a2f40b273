#include "catalog/catalog.h"
#include "core/advise/advisor.h"
#include "core/design/design_file.h"
#include "core/design/workload.h"
#include "core/edit/requirement_list.h"
#include "core/validate/plan.h"
#include "tests/support/cluster.h"
#include "tests/support/text.h"

using namespace millrace;
using namespace millrace::test;

namespace {

/// The cluster's four servers have 25 GB/s of cable each, and 256 TB after parity. Its job needs 25.6 GB/s.
Design asking(const QByteArray& requirements) {
    Design design = clusterWithJob({"job.gpu_read=100 MB/s"});
    design.requirements = designFrom("\"requirements\": [" + requirements + ']').requirements;
    return design;
}

Status standingUnder(const QByteArray& members) {
    return solve(asking(R"({"text": "It", )" + members + '}')).requirements.at(0).status;
}

QStringList linesOf(const QString& text) {
    const auto read = readRequirements(text);
    return read ? mapped<QStringList>(*read, [](const Requirement& each) { return each.number + '=' + each.text; })
                : QStringList(read.error());
}

} // namespace

class RequirementsTest : public QObject {
    Q_OBJECT

private slots:
    void aCheckDecidesAndNoWordOverrulesIt() {
        QCOMPARE(standingUnder(R"("check": "read")"), Status::Pass);
        QCOMPARE(standingUnder(R"("check": "read", "figure": "101 GB/s", "met": true)"), Status::Fail);
        QCOMPARE(standingUnder(R"("check": "capacity", "figure": "200 TB")"), Status::Pass);
        QCOMPARE(standingUnder(R"("check": "capacity", "figure": "257 TB")"), Status::Fail);
        QCOMPARE(standingUnder(R"("check": "read", "met": false)"), Status::Fail);
        QCOMPARE(standingUnder(R"("met": true)"), Status::Pass);
    }

    void whatNothingDecidesIsOpen() {
        QCOMPARE(standingUnder(R"("answer": "Probably")"), Status::Unknown);
        QCOMPARE(standingUnder(R"("check": "encryption", "met": true)"), Status::Unknown);
        QCOMPARE(standingUnder(R"("check": "read", "workload": "gone")"), Status::Unknown);
        QCOMPARE(standingUnder(R"("check": "power", "figure": "1 MW")"), Status::Unknown); // No part states its draw.
    }

    void anOpenOneHoldsBackTheVerdict() {
        QCOMPARE(solve(asking(R"({"text": "A", "met": true})")).summary, "Meets every requirement.");
        const Result open = solve(asking(R"({"text": "A", "met": true}, {"number": "4.2", "text": "B"})"));
        QCOMPARE(open.verdict, Verdict::Marginal);
        QVERIFY(!open.summary.contains("every requirement"));
        QCOMPARE(said(checkIn(open, "requirements").reason),
                 "The design meets 1 of the 2 requirements. Not assessed: 4.2.");
        QCOMPARE(solve(asking(R"({"text": "A", "met": false})")).verdict, Verdict::Fail);
    }

    void ratesOfSeveralWorkloadsMustHoldTogether() {
        // Each could have 60 of the cables' 100 GB/s, but not both.
        Design design = asking(R"({"text": "A", "check": "read", "workload": "job", "figure": "50 GB/s"},
                                  {"text": "B", "check": "read", "workload": "other", "figure": "50 GB/s"})");
        design = edited(design, {"job.gpu_read=1 MB/s"});
        design.workloads.push_back(design.workloads.front());
        design.workloads.back().id = "other";
        QVERIFY(solve(design).platforms[0].read.expected.value < unit::gBps * 100);
        QCOMPARE(solve(design).requirements.at(0).status, Status::Fail);
        design.requirements.pop_back();
        QVERIFY(solve(design).requirements.at(0).isMet());
    }

    void aNeedOfOneWorkloadSaysNothingOfAll() {
        Design design = edited(asking(R"({"text": "A", "check": "slurm"})"), {"job.needs=slurm"});
        QCOMPARE(solve(design).requirements.at(0).status, Status::Pass);
        design.workloads.push_back({.id = "other", .clients = {"gpu"}, .platform = "fs"});
        QCOMPARE(solve(design).requirements.at(0).status, Status::Unknown);
    }

    void textFromADocumentKeepsItsRequirementsWhole() {
        QCOMPARE(linesOf("3 Technical requirements\n3.1 Speed\n3.1.1 It shall deliver 400 GB/s to\nall clients.\n"
                         "Page 4 of 12\n3.1.2 It shall hold\n10 PB, on:\n  a) flash\n"),
                 QStringList(
                     {"3.1.1=It shall deliver 400 GB/s to all clients.", "3.1.2=It shall hold 10 PB, on: a) flash"}));
        QCOMPARE(linesOf("Speed\n1. Read fast\nSupport\n1. Spares"),
                 QStringList({"Speed 1=Read fast", "Support 1=Spares"}));
        QCOMPARE(linesOf("• Fast\n• Safe"), QStringList({"=Fast", "=Safe"}));
        QCOMPARE(linesOf("| No. | Requirement |\n|---|---|\n| 1 | Fast |"), QStringList("1=Fast"));
        const auto answered = readRequirements("No.,Requirement,Compliant (Y/N)\n1,A,No\n2,B,y\n3,C,partly").value();
        QVERIFY(answered[0].met == false && answered[1].met == true && !answered[2].met);
    }

    void theyAreSavedWhole() {
        const Design design =
            asking(R"({"number": "1", "text": "A", "check": "latency", "figure": "2 ms", "answer": "B"})");
        QVERIFY(readDesign(writeDesign(design), {}).value().requirements == design.requirements);
        const auto read = readDesign(
            R"({"format": "millrace-design", "version": 1, "requirements": [{"text": "A", "figure": "2 PB"}]})", {});
        QCOMPARE(read.error(), "requirement 1, figure: a figure needs a check to be set against.");
    }

    void acceptanceRestsOnWhatWasAsked() {
        const auto marksOf = [](const Design& design) {
            QStringList marks;
            for (const report::ValidationStep& step : report::wholeValidationPlan(solve(design), design)) {
                marks << (step.acceptance.isEmpty() ? QStringList() : QStringList(said(step.acceptance)));
            }
            return marks;
        };
        QCOMPARE(marksOf(asking({})), QStringList("All clients together read large files at 25.6 GB/s or more."));
        QCOMPARE(
            marksOf(asking(
                R"({"text": "A", "check": "read", "figure": "40 GB/s"}, {"text": "B", "check": "iops", "figure": "50000/s"})")),
            QStringList({"All clients together read large files at 40 GB/s or more.",
                         "Random reads of 4 KiB reach 50,000/s or more."}));
    }

    void theAdvisorsChoiceKeepsThemButNotOurWord() {
        Design brief = example("oci-brief");
        brief.requirements = {{.text = "Support", .answer = "Included", .met = true}};
        const Advice advice = advise(brief, shippedCatalog()).value();
        QCOMPARE(advice.candidates.at(0).result.verdict, Verdict::Pass);
        const Requirement kept = withAlternatives(advice.candidates.front(), advice).requirements.at(0);
        QVERIFY(kept.answer == "Included" && !kept.met);
    }

    void aListReadsTheSameInEveryForm() {
        const QStringList expected{"R1=Fast, and safe", "3.2=2 PB of flash"};
        for (const char* text :
             {"R1\tFast, and safe\r\n3.2\t2 PB of flash\r\n",
              "Request\n\nID;Priority;DESCRIPTION\nR1;Must;Fast, and safe\n;;\n3.2;May;2 PB of flash",
              "Section,Requirement\nR1,\"Fast, and safe\"\n3.2,2 PB of flash\n",
              "R1. Fast, and safe\n\n3.2) 2 PB of flash\n"}) {
            QCOMPARE(linesOf(text), expected);
        }
        QCOMPARE(linesOf("2 PB of flash\n40 kW a rack"), QStringList({"=2 PB of flash", "=40 kW a rack"}));
    }

    void badInputNamesItsLine() {
        QVERIFY(linesOf("No.,Requirement,Check\n1,Fast,quick").at(0).startsWith("line 2, check: "));
        QVERIFY(linesOf("No.,Requirement\n1,Fast, and safe").at(0).startsWith("line 2: it has more cells"));
        QVERIFY(linesOf(" \n").at(0).startsWith("there is no requirement"));
        QVERIFY(linesOf(QString("1\tA\n").repeated(1001)).at(0).endsWith("the limit is 1,000."));
    }

    void pastingAgainKeepsAnswersToUnchangedTexts() {
        std::vector<Requirement> list{{.number = "1", .text = "A", .met = true},
                                      {.number = "2", .text = "B", .met = true}};
        mergeRequirements(list, {{"1", "A"}, {"2", "B, and more"}, {"3", "C"}});
        const std::vector<Requirement> expected{
            {.number = "1", .text = "A", .met = true}, {"2", "B, and more"}, {"3", "C"}};
        QVERIFY(list == expected);
    }
};

QTEST_GUILESS_MAIN(RequirementsTest)
#include "requirements_test.moc"
