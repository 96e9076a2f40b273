#include "catalog/catalog.h"
#include "core/design/link.h"
#include "core/design/node.h"
#include "core/design/presentation.h"
#include "core/design/requirement.h"
#include "core/design/workload.h"
#include "core/edit/cabling.h"
#include "core/present/citation.h"
#include "core/report/naming.h"
#include "core/report/proposal.h"
#include "core/validate/operation.h"
#include "tests/support/cluster.h"
#include "tests/support/text.h"

#include <QDate>

using namespace millrace;
using namespace millrace::report;
using namespace millrace::test;

namespace {

Proposal proposalFor(const Design& design) {
    return proposalOf(design, solve(design), QDate(2027, 3, 3));
}

QString pageOne(const Design& design) {
    Messages words;
    for (const Block& block : proposalFor(design).summary) {
        if (const auto* advice = std::get_if<Recommendation>(&block)) {
            words << advice->headline << advice->sentence;
        } else if (const auto* paragraph = std::get_if<Paragraph>(&block)) {
            words << paragraph->label << paragraph->text;
        }
    }
    return said(joined(words));
}

} // namespace

class WordingTest : public QObject {
    Q_OBJECT

private slots:
    void pageOneNamesTheMaker() {
        QVERIFY(pageOne(example("seismic-e1000"))
                    .contains("We recommend Lustre on two HPE Cray ClusterStor E1000 flash units (SSU-F)."));
        QVERIFY(pageOne(example("lustre-256")).contains("Lustre on eight HPE ProLiant DL385 Gen11 servers"));
    }

    void aSummaryReplacesPraiseButNoReservation() {
        Design design = example("seismic-e1000");
        design.proposal->summary = "Our own words.";
        QVERIFY(pageOne(design).contains("Our own words.") && !pageOne(design).contains("We recommend"));
        design.requirements = {{.text = "Survives a rack"}};
        QVERIFY(pageOne(design).contains("Our own words.") &&
                pageOne(design).contains("One of your requirements is still open."));
        QVERIFY(!pageOne(design).contains("every requirement"));
    }

    void optionsThatAreLeftOutAreNamedOnlyToTheAuthor() {
        Design design = changed(example("lustre-256"), {{"oss", "count", {"16"}}});
        design.alternatives = {example("lustre-256")};
        design.alternatives.front().title = "Half";
        QVERIFY(pageOne(design).contains("Also studied “Half”"));
        design.proposal->omit = {"alternatives"};
        QVERIFY(!pageOne(design).contains("Half"));
        QVERIFY(said(proposalFor(design).forAuthor).contains("“Half” has the same verdict and is cheaper"));
        QVERIFY(std::ranges::none_of(proposalFor(design).slides,
                                     [](const Slide& slide) { return said(slide.title).contains("Options"); }));
    }

    void commandsStandOnlyInAnAppendix() {
        int commands = 0;
        for (const Section& section : proposalFor(example("seismic-e1000")).sections) {
            for (const Block& block : section.blocks) {
                QVERIFY2(section.appendix || !std::holds_alternative<Command>(block), qPrintable(section.key));
                commands += std::holds_alternative<Command>(block) ? 1 : 0;
            }
        }
        QVERIFY(commands > 10);
    }

    void nothingGoesByItsId() {
        const Result result =
            solve(withPlainNames(changed(example("lustre-256"), {{"oss", "name"}, {"mds", "name"}, {"llm", "name"}})));
        QCOMPARE(findById(result.nodes, "oss")->title, "8 × DL385 Gen11 (data)");
        QCOMPARE(findById(result.nodes, "mds")->title, "2 × DL385 Gen11 (metadata)");
        QCOMPARE(result.workloads.front().name, "Training");
    }

    void metadataServersCarryNoPetabytes() {
        const auto atMetadata = [](const Design& design) {
            return std::ranges::count_if(jobOf(design).readPath.stages,
                                         [](const Stage& stage) { return stage.inSentence.contains("metadata"); });
        };
        QCOMPARE(atMetadata(clusterWithJob()), 0);
        QCOMPARE(atMetadata(clusterWithJob({"job.dataset.file_size=64 kB"})), 1);
    }

    void theSpaceAlertIsAboveThePlannedData() {
        const auto alertFor = [](double held) {
            const Result result;
            const WorkloadResult job;
            PlatformResult platform{.name = "It"};
            platform.capacity.safe.value = unit::tB * 100;
            platform.capacity.held = unit::tB * held;
            const auto advice = monitoringAdvice({{result, &job, &platform}});
            return said(findBy(advice, &OperatingAdvice::subject, "Space used on It")->advice);
        };
        QCOMPARE(alertFor(10), "Over 80 TB, which is 80 % of the safe capacity");
        QCOMPARE(alertFor(90), "Over 95 TB, halfway from the planned 90 TB to the safe capacity");
    }

    void aSourceHasAPublisherATitleADateAndALink() {
        QCOMPARE(citationText({.reference = "github:NetAppDocs/beegfs@928724e:second gen/sizing-guidelines.adoc",
                               .date = "2026-12"}),
                 "NetApp, documentation: “Sizing guidelines”. As of December 2026. "
                 "https://github.com/NetAppDocs/beegfs/blob/928724e/second%20gen/sizing-guidelines.adoc");
        QCOMPARE(citationText({.reference = "https://docs.oracle.com/lustre/capacity.htm (third-party copy)"}),
                 "Oracle: “Capacity” (third-party copy). https://docs.oracle.com/lustre/capacity.htm");
        QCOMPARE(citationText({.reference = "A data sheet"}), "A data sheet.");
        for (const Part& part : shippedCatalog().parts) {
            for (const auto& [key, source] : part.sources) {
                for (const Citation& each : citationsOf(source.reference)) {
                    QVERIFY2(!withoutLink(each, {}).contains("github"), qPrintable(source.reference));
                }
            }
        }
    }

    void aDraggedCableSuitsTheServer() {
        const auto speedWith = [](const char* drive) {
            const Design design = designFrom(QByteArray(R"("nodes": [{"id": "net", "part": "nvidia-sn5600", "count": 2},
                {"id": "box", "part": "hpe-dl385-gen11", "drives": {"count": 24, "part": "DRIVE"}}])")
                                                 .replace("DRIVE", drive));
            return proposeLink(design, design.nodes[1], design.nodes[0]).speed;
        };
        QVERIFY(speedWith("seagate-exos-m-30") == unit::gbps * 100); // 24 disks read under 7 GB/s.
        QVERIFY(speedWith("samsung-pm1733") == unit::gbps * 400);
    }
};

QTEST_GUILESS_MAIN(WordingTest)
#include "wording_test.moc"
