#include "core/present/wording.h"
#include "core/report/spreadsheet/cell_text.h"
#include "ui/canvas/diagram.h"
#include "ui/canvas/sheets.h"
#include "ui/print/grid.h"
#include "ui/print/office/office.h"
#include "ui/print/office/pandoc.h"
#include "ui/print/office/references.h"
#include "ui/print/typesetter.h"

#include <QImage>
#include <QPainter>

namespace millrace::report {
namespace {

using namespace pandoc;

constexpr double pixelsToAnInch = 96;

QJsonObject raw(const char* type, const QString& markup) {
    return node(type, list("openxml", markup));
}

QJsonObject inStyle(const char* type, const QString& style, const QJsonArray& content) {
    return node(type, list(attributes({}, {}, list(list("custom-style", style))), content));
}

QString fieldRun(const QString& content) {
    return "<w:r>" + content + "</w:r>";
}

/// Word takes the choice; programs that do not know its namespace see nothing.
QString forWordAlone(const QString& content) {
    return fieldRun(R"(<mc:AlternateContent xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006" )"
                    R"(xmlns:w15="http://schemas.microsoft.com/office/word/2012/wordml"><mc:Choice Requires="w15">)" +
                    content + "</mc:Choice><mc:Fallback/></mc:AlternateContent>");
}

/// Word renews the whole table when it opens the file. LibreOffice never does that by itself, but fills in page
/// references that it finds outside such a table.
QString contentsMarkup(const Proposal& proposal, const QStringList& titles, const WordReference& reference) {
    QString markup;
    for (qsizetype index = 0; const Section& section : proposal.sections) {
        markup +=
            QString(R"(<w:p><w:pPr><w:pStyle w:val="%1"/>%3<w:tabs><w:tab w:val="right" w:leader="dot" w:pos="%2"/>)"
                    R"(</w:tabs></w:pPr>)")
                .arg(reference.contentsStyle.toHtmlEscaped(), QString::number(qRound(reference.column.width() * 15)),
                     index + 1 < titles.size() ? "<w:keepNext/>" : "");
        if (index == 0) {
            markup += forWordAlone(R"(<w:fldChar w:fldCharType="begin" w:dirty="true"/>)") +
                      forWordAlone(R"(<w:instrText xml:space="preserve"> TOC \o "1-1" \h \z </w:instrText>)") +
                      forWordAlone(R"(<w:fldChar w:fldCharType="separate"/>)");
        }
        markup += QString(R"(<w:hyperlink w:anchor="%1"><w:r><w:t>%2</w:t></w:r><w:r><w:tab/></w:r>)"
                          R"(<w:fldSimple w:instr=" PAGEREF %1 \h "><w:r><w:t/></w:r></w:fldSimple></w:hyperlink>)")
                      .arg(section.key, words(titles[index]).first()["c"].toString().toHtmlEscaped());
        markup += ++index == titles.size() ? forWordAlone(R"(<w:fldChar w:fldCharType="end"/>)") + "</w:p>" : "</w:p>";
    }
    return markup;
}

/// The proposal's blocks as pandoc's.
class WordBlocks {
public:
    WordBlocks(const Proposal& proposal, const QSizeF& column) : proposal_(proposal), column_(column) {}

    const QJsonArray& blocks() const { return blocks_; }
    Pictures& pictures() { return pictures_; }
    /// It fails if a picture did.
    const Outcome<>& outcome() const { return outcome_; }

    void add(const QJsonObject& block) { blocks_ << block; }
    void add(const QString& style, const QJsonArray& inlines) {
        if (!inlines.isEmpty()) {
            add(inStyle("Div", style, list(node("Para", inlines))));
        }
    }

    /// The dagger is explained at the end of each part that shows one.
    void add(const Blocks& blocks) {
        for (const Block& block : blocks) {
            std::visit(*this, block);
        }
        add("Small Print", words(std::exchange(flagged_, false) ? daggerLegend() : QString()));
    }

    void operator()(const Heading& heading) { add(node("Header", list(2, attributes(), worded(heading.text)))); }
    void operator()(const Command& command) { add(node("CodeBlock", list(attributes(), printable(command.text)))); }

    void operator()(const Paragraph& paragraph) {
        if (paragraph.label.isEmpty()) {
            add(paragraph.withNext ? "Lead" : "Body Text", worded(paragraph.text));
            return;
        }
        QJsonArray inlines =
            list(node("Strong", marked(paragraph.label, paragraph.mark)), raw("RawInline", fieldRun("<w:tab/>")));
        extend(inlines, worded(paragraph.text));
        add("Labelled", inlines);
    }

    void operator()(const Recommendation& advice) {
        add("Verdict", marked(advice.headline, advice.mark));
        add("Verdict Text", worded(advice.sentence));
    }

    void operator()(const Figures& figures) {
        const size_t across = figures.facts.size() == 5 || figures.facts.size() == 6 ? 3 : 4;
        Grid grid{.columns = std::vector(across, Column{.share = 1.0 / static_cast<double>(across)})};
        for (size_t index = 0; const Fact& fact : figures.facts) {
            if (index % across == 0) {
                grid.rows.emplace_back(across);
            }
            QJsonArray& cell = grid.rows.back()[index++ % across] =
                list(inStyle("Span", "Aside", worded(fact.label)), node("LineBreak"));
            extend(cell, cellOf({fact.value, fact.note, fact.mark, true}, false));
        }
        addGrid(grid);
    }

    void operator()(const Table& shown) {
        addCaption("Table Caption", "Table", ++tables_, shown.title);
        add("Table Lead", worded(shown.lead));
        constexpr double forWiderFonts = 0.85;
        Grid grid{.columns = fittedColumns(shown, column_.width() * forWiderFonts, proposal_.style)};
        if (std::ranges::any_of(shown.columns, [](const Column& each) { return !each.heading.isEmpty(); })) {
            grid.heading = mapped<std::vector<QJsonArray>>(shown.columns, [&](const Column& each) {
                return cellOf({.text = each.heading, .strong = true}, false);
            });
        }
        for (const Row& row : shown.rows) {
            grid.rows.push_back(
                mapped<std::vector<QJsonArray>>(row.cells, [&](const Cell& cell) { return cellOf(cell, row.total); }));
            if (!row.note.isEmpty()) {
                grid.rows.push_back({list(inStyle("Span", "Aside", worded(row.note)))});
            }
        }
        tables_ -= shown.title.isEmpty() ? 1 : 0;
        addGrid(grid);
    }

    void operator()(const Drawing&) {
        addDiagram(proposal_.subject, phrase("The design"));
        add("Small Print", words(drawingLegend()));
    }

    void operator()(const Drawings& all) {
        for (const Drawings::Entry& entry : all.drawings) {
            addDiagram(entry.subject, entry.title);
        }
        add("Small Print", words(drawingLegend()));
    }

    template <class Painted>
    void operator()(Painted painted) {
        const Message title = std::exchange(painted.title, {});
        const Strips strips = Typesetter(proposal_, column_).set({painted});
        flagged_ = flagged_ || std::ranges::any_of(strips, &Strip::flagged);
        addFigure(pictureOf(strips, column_.width()), column_.width(), title);
    }

private:
    QJsonArray worded(const Message& text) {
        flagged_ = flagged_ || isFlagged(text);
        return words(render(text, proposal_.style));
    }

    QJsonArray marked(const Message& text, Mark mark) {
        QJsonArray inlines = worded(pandoc::signOf(mark) + text);
        if (mark == Mark::None || mark == Mark::Note) {
            return inlines;
        }
        return list(inStyle("Span",
                            mark == Mark::Good  ? "Mark Good"
                            : mark == Mark::Bad ? "Mark Bad"
                                                : "Mark Caution",
                            inlines));
    }

    QJsonArray cellOf(const Cell& cell, bool total) {
        QJsonArray inlines = marked(cell.text, cell.mark);
        inlines = cell.strong || total ? list(node("Strong", inlines)) : inlines;
        if (!cell.note.isEmpty()) {
            const QJsonArray note = list(inStyle("Span", "Aside", worded(cell.note)));
            inlines << node("LineBreak");
            extend(inlines, cell.noteIsLink
                                ? list(node("Link", list(attributes(), note, list(cell.note.plainText(), ""))))
                                : note);
        }
        return inlines;
    }

    /// Word would join two tables that nothing stands between.
    void addGrid(const Grid& grid) {
        add(table(grid));
        add("Gap", list(raw("RawInline", fieldRun({}))));
    }

    void addCaption(const QString& style, const char* kind, int number, const Message& title) {
        if (!title.isEmpty()) {
            const QString field =
                QString(R"(<w:fldSimple w:instr=" SEQ %1 \* ARABIC "><w:r><w:t>%2</w:t></w:r></w:fldSimple>)")
                    .arg(kind)
                    .arg(number);
            QJsonArray inlines = list(node("Str", phrase(kind) + u' '), raw("RawInline", field));
            extend(inlines, worded(". " + title));
            add(style, inlines);
        }
    }

    void addFigure(const Picture& picture, double width, const Message& title) {
        const Outcome<QByteArray> png = pngOf(picture, printScale);
        if (!png) {
            outcome_ = Failure(png.error());
            return;
        }
        add("Figure", list(image(pictures_, *png, render(title, proposal_.style), width / pixelsToAnInch)));
        addCaption("Image Caption", "Figure", ++figures_, title);
    }

    void addDiagram(const SolvedDesign& subject, const Message& title) {
        const QSizeF room(column_.width(), column_.height() * 0.8);
        const std::vector<DiagramSheet> sheets = sheetsOf(subject.design, subject.result, room / leastDiagramScale);
        for (size_t number = 0; const DiagramSheet& sheet : sheets) {
            const auto paint = [&](QPainter& painter) {
                painter.setFont(paperType(12, {}).font);
                paintDiagram(painter, {{}, sheet.size}, sheet.design, sheet.result, {}, proposal_.style);
            };
            const double width =
                std::min(sheet.size.scaled(room, Qt::KeepAspectRatio).width(), sheet.size.width() * 0.9);
            addFigure({sheet.size, paint}, width,
                      sheets.size() > 1 ? phrase("%1, part %2 of %3", title, ++number, sheets.size()) : title);
        }
    }

    const Proposal& proposal_;
    QSizeF column_;
    QJsonArray blocks_;
    Pictures pictures_;
    Outcome<> outcome_;
    int tables_ = 0;
    int figures_ = 0;
    bool flagged_ = false;
};

} // namespace

Outcome<QByteArray> docxOf(const Proposal& proposal, const QString& firmsTemplate) {
    const Outcome<WordReference> reference = wordReference(proposal, firmsTemplate);
    if (!reference) {
        return Failure(reference.error());
    }
    const QJsonObject newPage = raw("RawBlock", R"(<w:p><w:r><w:br w:type="page"/></w:r></w:p>)");
    const QStringList titles =
        reference->numbersHeadings
            ? mapped<QStringList>(proposal.sections,
                                  [](const Section& section) {
                                      return section.appendix ? phrase("Appendix: %1", section.title) : section.title;
                                  })
            : proposal.numberedTitles();
    WordBlocks body(proposal, reference->column);
    if (const QImage logo = QImage::fromData(proposal.logo); !logo.isNull()) {
        const double width = QSizeF(logo.size()).scaled(150, 46, Qt::KeepAspectRatio).width();
        body.add("Figure", list(image(body.pictures(), proposal.logo, phrase("Logo"), width / pixelsToAnInch)));
    }
    body.add(proposal.summary);
    if (!titles.isEmpty()) {
        body.add("TOC Heading", words(phrase("Contents")));
        body.add(raw("RawBlock", contentsMarkup(proposal, titles, *reference)));
    }
    bool inAppendix = false;
    for (qsizetype index = 0; const Section& section : proposal.sections) {
        if (std::exchange(inAppendix, section.appendix) != section.appendix) {
            body.add(newPage);
        }
        body.add(node("Header", list(1, attributes(section.key), words(titles[index++]))));
        body.add(section.blocks);
    }
    if (!body.outcome()) {
        return Failure(body.outcome().error());
    }
    Outcome<OfficePackage> file = write("docx", titlesOf(proposal), body.blocks(), body.pictures(), reference->package);
    if (file) {
        file->parts["word/document.xml"].replace("<w:tr><w:tc>", "<w:tr><w:trPr><w:cantSplit/></w:trPr><w:tc>");
    }
    return file ? file->zipped() : Failure(file.error());
}

} // namespace millrace::report
