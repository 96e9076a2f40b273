#include "ui/print/formats/html.h"

#include "core/present/wording.h"
#include "core/report/spreadsheet/cell_text.h"
#include "ui/print/formats/pictures.h"
#include "ui/print/front_page.h"

namespace millrace::report {
namespace {

constexpr QSizeF column(720, 1400);

constexpr auto styleSheet = R"(
:root { --text: #1b2433; --muted: #5f6d85; --line: #e3e7ee; --border: #cbd3df; --ground: #f4f6f9; --accent: #2257d6; }
* { box-sizing: border-box; }
body { margin: 0; background: var(--ground); color: var(--text); overflow-wrap: break-word;
  font: 15px/1.5 "Liberation Sans", Arial, sans-serif; font-variant-ligatures: none; }
main { max-width: 980px; margin: 32px auto; padding: 52px 60px; background: #fff; border: 1px solid var(--line);
  border-radius: 10px; }
header { border-bottom: 2px solid var(--accent); padding-bottom: 16px; display: flow-root; }
header img { float: right; max-width: 200px; max-height: 64px; margin: 0 0 8px 24px; }
header dl { display: flex; flex-wrap: wrap; gap: 6px 40px; margin: 14px 0 0; }
header dl div { max-width: 100%; }
.kind { margin: 0; color: var(--accent); font-weight: bold; }
h1 { margin: 2px 0 0; font-size: 29px; line-height: 1.2; }
h2 { margin: 48px 0 12px; padding-top: 20px; border-top: 1px solid var(--line); color: var(--accent); font-size: 22px; }
h3 { margin: 26px 0 4px; font-size: 16px; }
h4 { margin: 22px 0 2px; font-size: 15px; }
p { margin: 10px 0; }
p, td { white-space: pre-line; }
dd { margin: 0; }
dt, small, .lead, footer { color: var(--muted); font-size: 13px; font-weight: normal; }
small { display: block; }
.lead { margin: 0; }
.labelled { display: grid; grid-template-columns: 104px minmax(0, 1fr); gap: 10px; }
.advice { margin: 22px 0; padding: 14px 20px 6px; background: var(--ground); border-left: 4px solid var(--mark); }
.advice > span { font-size: 20px; font-weight: bold; line-height: 1.3; }
.figures { display: grid; grid-template-columns: repeat(auto-fill, minmax(190px, 1fr)); gap: 14px 22px; margin: 16px 0; }
.figures div { border-top: 1px solid var(--line); padding-top: 6px; }
.figures b { font-size: 17px; }
.wide { overflow-x: auto; margin: 10px 0 18px; }
table { width: 100%; border-collapse: collapse; font-size: 14px; }
th, td { padding: 6px 14px 6px 0; text-align: left; vertical-align: top; border-top: 1px solid var(--line); }
th { color: var(--muted); font-size: 13px; border: 0; border-bottom: 1px solid var(--border); vertical-align: bottom; }
th:last-child, td:last-child { padding-right: 0; }
.number { text-align: right; }
.total td { font-weight: bold; border-top-color: var(--border); }
.note td { padding-top: 0; border: 0; color: var(--muted); font-size: 13px; }
.short { white-space: nowrap; }
pre { margin: 10px 0; padding: 10px 14px; background: var(--ground); border-left: 3px solid var(--border);
  font: 13px/1.5 "Liberation Mono", Menlo, Consolas, monospace; white-space: pre-wrap; }
figure { margin: 20px 0; }
figure svg { display: block; width: 100%; height: auto; }
figure.drawing { overflow-x: auto; }
figure.drawing svg { margin: auto; }
nav ol { columns: 3 220px; margin: 6px 0; padding: 0; list-style: none; color: var(--muted); font-size: 14px; }
a { color: var(--accent); text-decoration: none; }
a:hover { text-decoration: underline; }
footer { margin-top: 40px; }
.mark { color: var(--mark); }
.mark::before { content: var(--shape); display: inline-block; width: 1.2em; }
.good { --mark: #0b7f55; --shape: "\2713"; }
.caution { --mark: #b25e09; --shape: "\25B2"; }
.bad { --mark: #c62f36; --shape: "\2715"; }
.unknown { --mark: #b25e09; --shape: "\25CB"; }
.remark { --mark: #5f6d85; --shape: "\2022"; }
@media (max-width: 760px) { main { margin: 0; padding: 24px 18px; border: 0; } }
@media print {
  body { background: none; zoom: 0.8; print-color-adjust: exact; -webkit-print-color-adjust: exact; }
  main { max-width: none; margin: 0; padding: 0; border: 0; }
  section:first-of-type { break-before: page; }
  section:first-of-type h2 { margin-top: 0; border: 0; }
  h2, h3, h4, .lead { break-after: avoid; }
  tr, figure, pre, .advice, .figures div { break-inside: avoid; }
  .wide, figure.drawing { overflow: visible; }
  figure.drawing svg { min-width: 0 !important; max-height: 260mm; }
}
)";

QString escaped(const QString& text) {
    return printable(text).toHtmlEscaped();
}

/// `inner` is markup. An element without content is left out.
QString element(const QString& tag, const QString& inner, const QString& classes = {}) {
    const QString attribute = classes.isEmpty() ? QString() : " class=\"" + classes + u'"';
    return inner.isEmpty() ? inner : u'<' + tag + attribute + u'>' + inner + "</" + tag + u'>';
}

QString classOf(Mark mark) {
    switch (mark) {
    case Mark::Good:
        return "good";
    case Mark::Caution:
        return "caution";
    case Mark::Bad:
        return "bad";
    case Mark::Unknown:
        return "unknown";
    case Mark::Note:
        return "remark";
    case Mark::None:
        break;
    }
    return {};
}

class Markup {
public:
    explicit Markup(const Proposal& proposal) : proposal_(proposal), typesetter_(proposal, column) {}

    /// Whether what it has made shows a dagger.
    bool flagged() const { return flagged_; }

    QString of(const Blocks& blocks) {
        QString html;
        for (const Block& block : blocks) {
            html += std::visit(*this, block) + u'\n';
        }
        return html;
    }

    QString operator()(const Heading& heading) { return element("h3", worded(heading.text)); }
    QString operator()(const Command& command) { return element("pre", escaped(command.text)); }

    QString operator()(const Paragraph& paragraph) {
        if (paragraph.label.isEmpty()) {
            return element("p", worded(paragraph.text));
        }
        return element("p",
                       element("b", marked(paragraph.label, paragraph.mark)) + element("span", worded(paragraph.text)),
                       "labelled");
    }

    QString operator()(const Recommendation& advice) {
        return element("div", marked(advice.headline, advice.mark) + element("p", worded(advice.sentence)),
                       "advice " + classOf(advice.mark));
    }

    QString operator()(const Figures& figures) {
        QString html;
        for (const Fact& fact : figures.facts) {
            const QString value = element("b", marked(fact.value, fact.mark)) + element("small", worded(fact.note));
            html += element("div", element("dt", worded(fact.label)) + element("dd", value));
        }
        return element("dl", html, "figures");
    }

    QString operator()(const Table& table) {
        QString head;
        if (std::ranges::any_of(table.columns, [](const Column& each) { return !each.heading.isEmpty(); })) {
            for (const Column& each : table.columns) {
                head += (each.numeric ? "<th class=\"number\">" : "<th>") + worded(each.heading) + "</th>";
            }
        }
        QString body;
        for (const Row& row : table.rows) {
            QString cells;
            for (size_t index = 0; index < std::min(row.cells.size(), table.columns.size()); ++index) {
                cells += cellHtml(row.cells[index], table.columns[index].numeric);
            }
            body += element("tr", cells, row.total ? "total" : "") + u'\n';
            if (!row.note.isEmpty()) {
                body +=
                    element("tr", QString("<td colspan=\"%1\">").arg(table.columns.size()) + worded(row.note) + "</td>",
                            "note");
            }
        }
        return element("h4", worded(table.title)) + element("p", worded(table.lead), "lead") +
               element("div", element("table", element("thead", element("tr", head)) + element("tbody", body)), "wide");
    }

    QString operator()(const Drawing&) {
        // It is never enlarged, and scrolls rather than shrink until it cannot be read.
        const Picture picture = diagramPicture(proposal_.subject.design, proposal_.subject.result, proposal_.style);
        const double width = picture.size.width();
        return QString("<style>.drawing svg { max-width: %1px; min-width: %2px; }</style>")
                   .arg(qRound(width))
                   .arg(qRound(width * 0.6)) +
               element("figure", svgOf(picture, phrase("The design")), "drawing") +
               element("p", worded(drawingLegend()), "lead");
    }

    /// Charts and other pictures are drawn as on paper, with their captions.
    template <class Painted>
    QString operator()(const Painted& painted) {
        const Strips strips = typesetter_.set({painted});
        if (strips.empty()) {
            return {};
        }
        flagged_ = flagged_ || std::ranges::any_of(strips, &Strip::flagged);
        QString title;
        if constexpr (requires { painted.title; }) {
            title = render(painted.title, proposal_.style);
        }
        return element("figure", svgOf(pictureOf(strips, column.width()), title));
    }

private:
    QString worded(const Message& text) {
        flagged_ = flagged_ || isFlagged(text);
        return escaped(render(text, proposal_.style));
    }

    QString marked(const Message& text, Mark mark) {
        return mark == Mark::None ? worded(text) : element("span", worded(text), "mark " + classOf(mark));
    }

    QString cellHtml(const Cell& cell, bool numeric) {
        constexpr qsizetype shortText = 18;
        QString text = marked(cell.text, cell.mark);
        text = render(cell.text, proposal_.style).size() <= shortText ? element("span", text, "short") : text;
        return (numeric ? "<td class=\"number\">" : "<td>") + (cell.strong ? element("b", text) : text) +
               element("small", worded(cell.note)) + "</td>";
    }

    const Proposal& proposal_;
    Typesetter typesetter_;
    bool flagged_ = false;
};

QString headerOf(const Proposal& proposal) {
    QString logo;
    if (!proposal.logo.isEmpty()) {
        logo = QString(R"(<img alt="" src="data:image/%1;base64,%2">)")
                   .arg(proposal.logo.startsWith("\x89PNG") ? "png" : "jpeg", proposal.logo.toBase64());
    }
    QString facts;
    for (const auto& [label, value] : addressOf(proposal)) {
        facts += element("div", element("dt", escaped(label)) + element("dd", escaped(value)));
    }
    return element("header", logo + element("p", escaped(proposal.kind), "kind") +
                                 element("h1", escaped(proposal.title)) + element("dl", facts));
}

} // namespace

QByteArray htmlOf(const Proposal& proposal) {
    Markup markup(proposal);
    QString contents;
    QString sections;
    const QStringList titles = proposal.numberedTitles();
    for (qsizetype index = 0; const Section& section : proposal.sections) {
        const QString title = escaped(titles[index++]);
        contents += "<li><a href=\"#" + escaped(section.key) + "\">" + title + "</a></li>";
        sections += "<section id=\"" + escaped(section.key) + "\">" + element("h2", title) + markup.of(section.blocks) +
                    "</section>\n";
    }
    QString body = headerOf(proposal) + markup.of(proposal.summary);
    if (!contents.isEmpty()) {
        body += element("nav", element("h4", escaped(phrase("Contents"))) + element("ol", contents)) + sections;
    }
    const Message footer = joined({markup.flagged() ? daggerLegend() : QString(),
                                   proposal.style.hidePrices ? phrase("Prices are not shown.") : QString()});
    body += element("footer", escaped(render(footer, {})));
    const QString page =
        QString("@page { size: %1; margin: 16mm; }").arg(proposal.paper == Paper::Letter ? "letter" : "A4");
    return ("<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">\n"
            R"(<meta name="viewport" content="width=device-width, initial-scale=1">)"
            R"(<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; )"
            R"(style-src 'unsafe-inline'">)" +
            element("title", escaped(proposal.title)) + element("style", styleSheet + page) + "</head>\n" +
            element("body", element("main", body)) + "</html>\n")
        .toUtf8();
}

} // namespace millrace::report
