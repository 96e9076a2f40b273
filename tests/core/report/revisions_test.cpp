#include "core/design/design_file.h"
#include "core/design/link.h"
#include "core/design/node.h"
#include "core/design/presentation.h"
#include "core/report/revisions/changes.h"
#include "core/report/revisions/issue.h"
#include "tests/support/cluster.h"
#include "tests/support/text.h"

#include <QDate>

using namespace millrace;
using namespace millrace::report;
using namespace millrace::test;

namespace {

const QDate day(2027, 3, 3);

/// Through its file, as a revision always goes.
Design sent(Design design, const QString& name = "A") {
    design.revisions.push_back(*issueOf(design, solve(design), day, name).value().revision);
    return readDesign(writeDesign(design), CatalogSnapshot{}).value();
}

/// Only the four servers are bought, for $40,000.
Design priced() {
    Design design = clusterWithJob({"fs.licence=0 USD", "fs.installation=0 USD", "fs.operation=0 USD"});
    for (Node& node : design.nodes) {
        node.existing = node.id != "oss";
        if (node.id == "oss") {
            node.drives.existing = true;
            node.overrides.price = Price{Money(10'000)};
        }
    }
    for (Link& link : design.links) {
        link.existing = true;
    }
    return design;
}

Design quoted(Design design, double amount) {
    design.quotes = {{.vendor = "Acme", .covers = {"oss"}, .amount = Price{Money(amount)}}};
    return design;
}

/// The section's sentences, and its rows with "|" between the cells.
QStringList linesOf(const Design& design) {
    QStringList lines;
    for (const Block& block : changeSection(design, solve(design), day).blocks) {
        if (const auto* paragraph = std::get_if<Paragraph>(&block)) {
            lines << said(paragraph->text);
            continue;
        }
        for (const Row& row : std::get<Table>(block).rows) {
            QStringList cells;
            std::ranges::transform(row.cells, std::back_inserter(cells),
                                   [](const Cell& cell) { return said(cell.text); });
            lines << cells.join(u'|').remove(u'†');
        }
    }
    return lines;
}

QString rowOf(const Design& design, const QString& start) {
    const QStringList lines = linesOf(design);
    const auto found = std::ranges::find_if(lines, [&](const QString& line) { return line.startsWith(start); });
    return found == lines.end() ? QString() : *found;
}

} // namespace

class RevisionsTest : public QObject {
    Q_OBJECT

private slots:
    void theFirstProposalHasNoChanges() {
        const Proposal proposal = proposalOf(priced(), solve(priced()), day);
        QCOMPARE(proposal.revision, "");
        QVERIFY(std::ranges::count(proposal.sections, "changes", &Section::key) == 0);
    }

    void nothingChangedIsOneLine() {
        for (const char* id : {"seismic-e1000", "brownfield", "lustre-256", "oci-hpmt", "oci-brief"}) {
            Design design = sent(example(id));
            design.proposal->customer = "Another";
            design.nodes.front().position = Position{500, 500};
            QCOMPARE(linesOf(design), QStringList{"Nothing in the design or its headline figures has changed since "
                                                  "revision A of 3 March 2027."});
            QCOMPARE(proposalOf(design, solve(design), day).revision, "A");
        }
    }

    void anEditIsNamed() {
        const Design design = edited(sent(priced()), {"oss.count=6"});
        QCOMPARE(rowOf(design, "Purchase"), "Purchase|$40,000|$60,000|An edit");
        QVERIFY(linesOf(design).join(u'\n').contains("|Units|4|6"));
        const Proposal proposal = proposalOf(design, solve(design), day);
        QCOMPARE(proposal.sections.front().title, "What changed since revision A");
        QCOMPARE(proposal.revision, "Draft after A");
    }

    void aQuoteIsToldFromAnEdit() {
        QCOMPARE(rowOf(quoted(sent(priced()), 35'000), "Purchase"), "Purchase|$40,000|$35,000|A quote");
        const Design both = quoted(edited(sent(priced()), {"oss.count=6"}), 52'000);
        QCOMPARE(rowOf(both, "Purchase"), "Purchase|$40,000|$52,000|An edit (to $60,000), then a quote (to $52,000)");
        QVERIFY(rowOf(both, "Safe capacity").endsWith("|An edit"));
    }

    void aMeasurementIsNamed() {
        const Design design = measured(sent(priced()), "read", "20 GB/s");
        QVERIFY(rowOf(design, "Read bandwidth").endsWith("|20 GB/s|A measurement"));
        QCOMPARE(rowOf(design, "Purchase"), "Purchase|$40,000|$40,000|");
    }

    void aMeasurementThatIsCarriedOverIsNoCause() {
        Design design = sent(measured(priced(), "read", "20 GB/s"));
        recordBasis(design);
        QVERIFY(rowOf(edited(design, {"oss.count=8"}), "Read bandwidth").endsWith("|20 GB/s|40 GB/s|An edit"));
    }

    void theModelIsNamed() {
        Design design = priced();
        Result older = solve(design);
        older.workloads.front().mostRead = {unit::gBps * 7};
        design.revisions = {revisionOf(design, older, "A", "2027-03-03")};
        design.revisions.front().modelVersion = "0.0.1+0";
        QVERIFY(rowOf(design, "Read bandwidth").startsWith("Read bandwidth|7 GB/s|"));
        QVERIFY(rowOf(design, "Read bandwidth").endsWith("|The model"));
        QVERIFY(linesOf(design).first().endsWith("from version 0.0.1+0 to " + modelVersion() + "."));
    }

    void hiddenPricesStayHidden() {
        Design design = quoted(edited(sent(priced()), {"oss.count=6", "fs.licence=777 USD"}), 52'000);
        design.proposal->hidePrices = true;
        const QString text = linesOf(design).join(u'\n');
        QVERIFY2(text.contains("|Units|4|6") && !text.contains(u'$') && !text.contains("777"), qPrintable(text));
    }

    void foreignRecordsAreNotMisread() {
        Design design = priced();
        for (const char* figures : {"", "{}", "[1]", "7", R"({"read":9})", R"({"verdict":"pass","workloads":3})"}) {
            design.revisions = {{.figures = figures}};
            QCOMPARE(linesOf(design),
                     QStringList{"The record of revision 1 holds no figures that this proposal can be set against."});
        }
        design.revisions = {{.figures = R"({"verdict":"pass","workloads":{"x":[]},"design":{"nodes":[{"id":"a"}]},)"
                                        R"("cost":{"purchase":{"value":1000},"unpriced":0}})"}};
        QCOMPARE(rowOf(design, "Purchase"), "Purchase|$1,000|$40,000|Not recorded");
    }

    void aNameStandsForOneStateOfTheDesign() {
        const Design design = sent(edited(sent(priced()), {"oss.count=6"}), "B");
        const IssuedProposal again = issueOf(design, solve(design), day, "B").value();
        QVERIFY(!again.revision);
        QCOMPARE(again.proposal.revision, "B");
        QCOMPARE(again.proposal.sections.front().title, "What changed since revision A");
        QVERIFY(!issueOf(design, solve(design), day, "A"));
        const Design later = edited(design, {"oss.count=8"});
        QVERIFY(issueOf(later, solve(later), day, "B").error().contains("recorded already"));
        QCOMPARE(nextRevisionName(later), "C");
        QCOMPARE(nextRevisionName(sent(later, "final")), "4");
    }
};

QTEST_GUILESS_MAIN(RevisionsTest)
#include "revisions_test.moc"
