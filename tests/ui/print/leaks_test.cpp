#include "catalog/own_price.h"
#include "core/base/files.h"
#include "core/design/design_file.h"
#include "core/design/presentation.h"
#include "core/design/site.h"
#include "core/report/revisions/issue.h"
#include "core/solve/solve.h"
#include "core/validate/kit/kit.h"
#include "tests/support/designs.h"
#include "ui/print/formats/export.h"

#include "core/compare/alternatives.h"
#include "core/compare/comparison.h"
#include "core/design/node.h"
#include "core/design/platform.h"
#include "core/design/records.h"
#include "core/design/requirement.h"
#include "core/design/workload.h"
#include "core/report/comparison_report.h"
#include "core/report/spreadsheet/internal_workbook.h"
#include "tests/support/text.h"

#include <QDate>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace millrace;
using namespace millrace::report;

namespace {

const QDate day(2027, 3, 3);
const QStringList formats{"pdf", "docx", "pptx", "html", "xlsx", "csv", "drawio", "svg"};

QString outputOf(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.start(program, arguments);
    if (!process.waitForFinished() || process.exitCode() != 0) {
        qFatal("%s failed", qPrintable(program));
    }
    return QString::fromUtf8(process.readAllStandardOutput());
}

/// With the properties of a document, and without the numbers that are only markup.
QString textOf(const QString& path) {
    if (path.endsWith("pdf")) {
        return QString(outputOf("pdftotext", {path, "-"}) + outputOf("pdfinfo", {path})).simplified();
    }
    static const QRegularExpression tag("<[^>]*>");
    if (path.endsWith("drawio")) {
        return outputOf("grep", {"-oP", R"((value|name)=\x22[^\x22]*\x22)", path});
    }
    QString text =
        path.endsWith(u'x') ? outputOf("unzip", {"-p", path, "*.xml"}) : QString::fromUtf8(readFile(path).value());
    return text.replace(tag, " ").simplified();
}

/// Its servers list at 23,456 dollars.
Design atListPrice() {
    Design design = test::example("lustre-256");
    Part& server = *findById(design.parts, "hpe-dl385-gen11");
    server.price = Price{Money(23'456)};
    server.sources["price"] = {.grade = Grade::Vendor, .note = "Listed at $23,456"};
    return design;
}

/// 14,777.28 dollars each. It remembers the list price in a revision and in an alternative.
Design discounted() {
    Design design = atListPrice();
    design.revisions = {*issueOf(design, solve(design), day, "A").value().revision};
    design.alternatives = {atListPrice()};
    applyOwnPrice(*findById(design.parts, "hpe-dl385-gen11"), {.discount = Share(0.37)});
    return design;
}

/// Every sum has the digits 9871.
Design withSumsEverywhere() {
    Design design = test::example("lustre-256");
    design.title = "Lustre for 9871 kEUR";
    findById(design.nodes, "oss")->name = "Object servers $9871";
    findById(design.parts, "samsung-pm1733")->name = "PM1733 at CHF 9871.–";
    findById(design.parts, "nvidia-qm9700")->shortName = "Switch 9871 €";
    design.platforms.front().name = "Scratch, price 9871";
    design.workloads.front().name = "Run at 9871 USD/h";
    design.notes = {{.id = "note", .text = "Street price ¥9871", .printed = true}};
    design.quotes = {{.vendor = "Acme 9871 dollars", .covers = {"mds"}, .amount = Price{Money(5)}}};
    design.measurements = {
        {.platform = design.platforms.front().id, .value = MeasuredValue(1e11), .source = "Lab, £9871"}};
    design.decisions = {{.rule = "degraded-speed", .elements = {"fabric"}, .note = "9871 Mio. €", .owner = "$9871"}};
    *design.proposal = {.customer = "Bank (9871 kr)",
                        .author = "$9871",
                        .summary = "All for $9871.",
                        .notes = "Either $12-9871k or 9871 % off."};
    design.requirements = {{.number = "$9871", .text = "Under 9871 EUR", .answer = "It is $9871", .met = false}};
    design.alternatives = {test::example("lustre-256")};
    design.alternatives.front().title = "The 9871-dollar option";
    design.revisions = {*issueOf(design, solve(design), day, "At $9871").value().revision};
    findById(design.nodes, "oss")->count = 10;
    design.proposal->hidePrices = true;
    return design;
}

} // namespace

class LeaksTest : public QObject {
    Q_OBJECT

    QString exported(const Design& design, const QString& suffix, const QString& revision = {}) {
        const QString path = folder_.filePath("out." + suffix);
        exportFile(issueOf(design, solve(design), day, revision).value().proposal, path).value();
        return textOf(path);
    }

    QString compared(const Design& one, const Design& other) {
        const Proposal both = comparisonDocument(compare({{one, "one"}, {other, "other"}}).value(), day);
        QString text;
        for (const FileFormat& format : fileFormats(true)) {
            exportFile(both, folder_.filePath("both." + format.suffix)).value();
            text += textOf(folder_.filePath("both." + format.suffix));
        }
        return text;
    }

    static QString around(const QString& text, const QRegularExpression& leak) {
        return text.contains(leak) ? text.mid(std::max<qsizetype>(text.indexOf(leak) - 80, 0), 160) : QString();
    }

    QTemporaryDir folder_;

private slots:
    void twoDealsForLikeHardwareShowNoTotals() {
        const Design list = test::example("lustre-256");
        Design net = list;
        net.site->discount = Share(0.35);
        const auto documentOf = [](const Design& one, const Design& other) {
            return comparisonDocument(compare({{one, "one"}, {other, "other"}}).value(), day);
        };
        QVERIFY(documentOf(list, net).style.hidePrices);
        QVERIFY(!documentOf(list, net).forAuthor.isEmpty());
        QCOMPARE(around(compared(list, net), QRegularExpression(R"(\$\s?\d[\d.,]{2}|same terms)")), "");
        QVERIFY(!documentOf(net, net).style.hidePrices);
        QVERIFY(!documentOf(net, test::example("seismic-e1000")).style.hidePrices);

        Design capped = list;
        capped.site->budget = net.site->budget = Money(2e6);
        QCOMPARE(around(compared(capped, net), QRegularExpression(R"(%\s+over(?!\s+100)|Discount)")), "");

        Design resold = list;
        resold.site->margin = Share(0.2);
        QVERIFY(documentOf(list, resold).style.hidePrices);
    }

    void anAlternativeIsPricedOnTheDesignsOwnTerms() {
        Design design = test::example("lustre-256");
        design.alternatives = {design};
        findById(design.nodes, "oss")->discount = Share(0.35);
        const Comparison both = judgeAlternatives(design).comparison.value();
        COMPARE_NEAR(both.designs[1].cost, both.designs[0].cost);
    }

    void noExportShowsADiscountOrItsListPrice() {
        const QRegularExpression leak("iscount|23,?456|23,500");
        const Design design = discounted();
        for (const QString& suffix : formats) {
            QCOMPARE(around(exported(design, suffix), leak), "");
        }
        QVERIFY(exported(design, "csv").contains(",14777.28,"));
        QCOMPARE(around(compared(atListPrice(), design), QRegularExpression("iscount|14,?777|14,800|23,?456")), "");
    }

    // The server lists at $23,456, is bought at $14,777.28 and sold at $17,804. The switches are quoted at $61,234.
    void aMarginLeavesOnlySellingPrices() {
        Design design = atListPrice();
        design.revisions = {*issueOf(design, solve(design), day, "A").value().revision};
        design.site->discount = Share(0.37);
        design.site->margin = Share(0.17);
        Quote& quote = design.quotes.emplace_back(Quote{.vendor = "Acme", .covers = {"fabric"}});
        quote.amount = Price{Money(61'234)};
        quote.validUntil = "2026-01-01";
        const QRegularExpression leak("our margin|[Bb]uying price|\\b17 ?%|\\b37 ?%|14,?777|23,?456|61,?2(34|00)");
        for (const bool shown : {false, true}) {
            design.proposal->showDiscounts = shown;
            for (const QString& suffix : formats) {
                QCOMPARE(around(exported(design, suffix), leak), "");
            }
            QCOMPARE(around(compared(test::example("lustre-256"), design), leak), "");
        }
        QVERIFY(exported(design, "csv").contains(",17803.95"));

        const QTemporaryDir folder;
        QVERIFY(writeInternalWorkbook(design, solve(design).cost, folder.filePath("own.xlsx")));
        const QString internal = textOf(folder.filePath("own.xlsx"));
        QVERIFY(internal.contains("INTERNAL") && internal.contains("147772.8") && internal.contains("234560"));
    }

    void discountsAreShownOnRequest() {
        Design design = discounted();
        design.proposal->showDiscounts = true;
        QVERIFY(exported(design, "html").contains("DL385 Gen11 37 %"));
        QVERIFY(exported(design, "csv").contains("less a discount of 37 %"));
        QVERIFY(compared(atListPrice(), design).contains("23456 USD"));
        design.proposal->hidePrices = true;
        QVERIFY(!exported(design, "html").contains("iscount"));
    }

    void aDiscountInTheNoteOfAnOldFileIsTakenOut() {
        for (const QString note : {"A server, less a discount of 12.5 %", "Less a discount of 12.5 %"}) {
            Design old = atListPrice();
            findById(old.parts, "hpe-dl385-gen11")->sources["price"].note = note;
            const Design read = readDesign(writeDesign(old).replace(R"("version": 2)", R"("version": 1)"), {}).value();
            const Source source = findById(read.parts, "hpe-dl385-gen11")->sources.at("price");
            QCOMPARE(source.note, note.startsWith("A server") ? "A server" : "");
            QVERIFY(source.discount == Share(0.125));
            QVERIFY(readDesign(writeDesign(read), {}).value() == read);
            QVERIFY(!exported(read, "html").contains("iscount"));
        }
    }

    void hiddenPricesLeaveNoTypedSum() {
        const QRegularExpression leak("9871|\\$ ?\\d{2}|[€£¥]");
        const Design design = withSumsEverywhere();
        for (const QString& suffix : formats) {
            const QString text = exported(design, suffix, "B, 9871 EUR");
            QCOMPARE(around(text, leak), "");
            QVERIFY(text.contains("[withheld]"));
        }
        QCOMPARE(around(exported(design, "html"), leak), "");
        QCOMPARE(around(compared(test::example("lustre-256"), design), leak), "");
        const SolvedDesign shown = subjectOf(design, solve(design));
        for (const KitFile& file : kitOf(shown.result, shown.design)) {
            QCOMPARE(around(file.path + file.text, QRegularExpression("9871")), "");
        }
    }

    void hidingChangesNeitherFiguresNorTheRecord() {
        Design design = withSumsEverywhere();
        const Result result = solve(design);
        const IssuedProposal issue = issueOf(design, result, day, "B").value();
        QVERIFY(issue.proposal.subject.result.cost.total.value == result.cost.total.value);
        QVERIFY(issue.proposal.subject.result.verdict == result.verdict);
        QVERIFY(issue.revision->figures.contains("Object servers $9871"));
        design.revisions.push_back(*issue.revision);
        QCOMPARE(proposalOf(design, result, day).revision, "B");
    }
};

QTEST_MAIN(LeaksTest)
#include "leaks_test.moc"
