#include "core/base/files.h"
#include "core/design/node.h"
#include "core/report/comparison_report.h"
#include "core/solve/solve.h"
#include "tests/support/designs.h"
#include "ui/print/formats/export.h"
#include "ui/print/office/package.h"

#include <QDate>
#include <QImage>
#include <QTemporaryDir>

using namespace millrace;
using namespace millrace::report;
using namespace millrace::test;

namespace {

const QString hostile = "R&D <w:p/> **bold** ![](x.png) $x$ \\input{y}";

Proposal lustreProposal() {
    Design design = example("lustre-256");
    design.title = findById(design.nodes, "oss")->name = hostile;
    return proposalOf(design, solve(design), QDate(2027, 3, 3));
}

std::vector<QDomElement> within(const OfficePackage& file, const QString& part, const QString& tag) {
    return elementsNamed(file.xml(part).documentElement(), tag);
}

qsizetype usesOf(const OfficePackage& file, const QByteArray& style) {
    return file.parts.at("word/document.xml").count("w:val=\"" + style + '"');
}

} // namespace

class OfficeTest : public QObject {
    Q_OBJECT

    OfficePackage written(const Proposal& proposal, const QString& name, const QString& firms = {}) {
        exportFile(proposal, folder_.filePath(name), firms).value();
        return OfficePackage::from(readFile(folder_.filePath(name)).value()).value();
    }

    QString stored(const OfficePackage& file, const QString& name) {
        writeFile(folder_.filePath(name), file.zipped().value()).value();
        return folder_.filePath(name);
    }

    QTemporaryDir folder_;
    Proposal proposal_ = lustreProposal();

private slots:
    void aWordFileHasStylesContentsAndPageNumbers() {
        const OfficePackage file = written(proposal_, "plain.docx");
        const QByteArray& body = file.parts.at("word/document.xml");
        QCOMPARE(usesOf(file, "Heading1"), std::ssize(proposal_.sections));
        QCOMPARE(usesOf(file, "TOC1"), std::ssize(proposal_.sections));
        QVERIFY(body.contains("TOC \\o") && body.contains("SEQ Figure") && body.contains("SEQ Table"));
        QVERIFY(file.parts.at("word/footer9001.xml").contains("PAGE"));
        QCOMPARE(within(file, "word/document.xml", "w:p").front().text(), hostile);
        for (const QDomElement& use : within(file, "word/document.xml", "w:pStyle")) {
            QVERIFY2(readFile(":/office/styles.xml")->contains('"' + use.attribute("w:val").toUtf8() + '"'),
                     qPrintable(use.attribute("w:val")));
        }
        int pictures = 0;
        for (const auto& [name, bytes] : file.parts) {
            pictures += name.endsWith(".png") && QImage::fromData(bytes).width() > 1500 ? 1 : 0;
        }
        QVERIFY(pictures >= 6);
    }

    void aWordTemplateKeepsItsStylesAndFooter() {
        OfficePackage firms = written(proposal_, "seed.docx");
        firms.parts["word/styles.xml"]
            .replace("\"Heading1\"", "\"Kop1\"")
            .replace("Arial", "Georgia")
            .replace("Table Lead", "Other");
        firms.parts["word/footer9001.xml"].replace("PAGE", "AUTHOR").replace("Page ", "Contoso");
        const OfficePackage file = written(proposal_, "firm.docx", stored(firms, "firm.dotx"));
        QCOMPARE(usesOf(file, "Kop1"), std::ssize(proposal_.sections));
        QVERIFY(file.parts.at("word/styles.xml").contains("Georgia") && usesOf(file, "MillraceTableLead") > 0);
        const QByteArray& footer = file.parts.at("word/footer9001.xml");
        QVERIFY(footer.contains("Contoso") && footer.count("PAGE") == 1);
    }

    void slidesHaveTablesThatFit() {
        const OfficePackage deck = written(proposal_, "plain.pptx");
        QCOMPARE(within(deck, "ppt/presentation.xml", "p:sldId").size(), 8);
        QCOMPARE(within(deck, "ppt/slides/slide1.xml", "a:t").front().text(), hostile);
        const std::vector<QDomElement> rows = within(deck, "ppt/slides/slide4.xml", "a:tr");
        double height = 0;
        for (const QDomElement& row : rows) {
            height += row.attribute("h").toDouble();
        }
        const QDomElement frame = within(deck, "ppt/slides/slide4.xml", "p:xfrm").at(0).firstChildElement("a:ext");
        QVERIFY(rows.size() > 4 && height > 0 && height <= frame.attribute("cy").toDouble() + 10);
    }

    void aSlideTemplateMayNameItsLayoutsAsItLikes() {
        OfficePackage firms = written(proposal_, "seed.pptx");
        firms.parts["ppt/slideLayouts/slideLayout2.xml"].replace("Title and Content", "Titel und Inhalt");
        firms.parts["ppt/theme/theme1.xml"].replace("2257D6", "8A1538");
        const OfficePackage deck = written(proposal_, "firm.pptx", stored(firms, "firm.potx"));
        QVERIFY(deck.parts.at("ppt/slides/_rels/slide2.xml.rels").contains("slideLayout2.xml"));
        QVERIFY(deck.parts.at("ppt/slideLayouts/slideLayout2.xml").contains("Titel und Inhalt"));
        QVERIFY(deck.parts.at("ppt/theme/theme1.xml").contains("8A1538"));
        QCOMPARE(within(deck, "ppt/presentation.xml", "p:sldId").size(), 8);
    }

    void aFailureSaysWhyAndLosesNothing() {
        const QString path = folder_.filePath("old.docx");
        QVERIFY(writeFile(path, "old"));
        QVERIFY(exportFile(proposal_, path, path).error().contains("this is the template"));
        QVERIFY(exportFile(proposal_, folder_.filePath("a.pptx"), path).error().contains("not an Office file"));
        QVERIFY(exportFile(proposal_, folder_.filePath("a.pdf"), path).error().contains("only .docx and .pptx"));
        const QByteArray programs = qgetenv("PATH");
        qputenv("PATH", folder_.path().toUtf8());
        const Outcome<> without = exportFile(proposal_, path);
        qputenv("PATH", programs);
        QVERIFY(without.error().contains("apt install pandoc"));
        QCOMPARE(readFile(path).value(), "old");
    }

    void everyLinkOfADiagramJoinsTwoShapes() {
        const Comparison both = compare({{proposal_.subject.design, "one"}, {example("oci-hpmt"), "other"}}).value();
        QVERIFY(exportFile(comparisonDocument(both, QDate(2027, 3, 3)), folder_.filePath("both.drawio")));
        QDomDocument file;
        QVERIFY(file.setContent(readFile(folder_.filePath("both.drawio")).value()));
        const std::vector<QDomElement> pages = elementsNamed(file.documentElement(), "diagram");
        QCOMPARE(pages.size(), 2);
        std::map<QString, QString> shapes;
        QStringList ends;
        for (const QDomElement& cell : elementsNamed(pages.front(), "mxCell")) {
            if (cell.hasAttribute("vertex")) {
                shapes[cell.attribute("id")] = cell.attribute("value");
            } else if (cell.hasAttribute("edge")) {
                ends << cell.attribute("source") << cell.attribute("target");
            }
        }
        QCOMPARE(ends.size(), 10); // Three links, and the workload's two ties.
        QVERIFY(std::ranges::all_of(ends, [&](const QString& end) { return shapes.contains(end); }));
        QVERIFY(std::ranges::any_of(shapes,
                                    [](const auto& shape) { return shape.second.contains("R&amp;D &lt;w:p/&gt;"); }));
    }
};

QTEST_MAIN(OfficeTest)
#include "office_test.moc"
