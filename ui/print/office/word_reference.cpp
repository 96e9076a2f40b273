#include "core/base/files.h"
#include "core/base/phrase.h"
#include "core/present/wording.h"
#include "core/report/spreadsheet/cell_text.h"
#include "ui/print/office/pandoc.h"
#include "ui/print/office/references.h"

#include <QPageSize>
#include <ranges>

namespace millrace::report {
namespace {

constexpr auto mainPart = "word/document.xml";
constexpr auto stylesPart = "word/styles.xml";
constexpr auto themePart = "word/theme/theme1.xml";
constexpr auto usualAccent = "2257D6";
constexpr double twipsPerPixel = 15;

QString nameOfStyle(const QDomElement& style) {
    return style.firstChildElement("w:name").attribute("w:val").toLower();
}

/// A template in another language has other ids, but the same names.
QDomElement styleNamed(const QDomDocument& styles, const QString& name) {
    const std::vector<QDomElement> all = elementsNamed(styles.documentElement(), "w:style");
    const QDomElement* found = findBy(all, nameOfStyle, name);
    return found ? *found : QDomElement();
}

QString accentOf(const OfficePackage& package) {
    const std::vector<QDomElement> accents = elementsNamed(package.xml(themePart).documentElement(), "a:accent1");
    return accents.empty() ? usualAccent : accents.front().firstChildElement("a:srgbClr").attribute("val", usualAccent);
}

void addMissingStyles(QDomDocument& styles, const QString& accent) {
    QDomDocument own;
    own.setContent(readFile(":/office/styles.xml").value().replace(usualAccent, accent.toHtmlEscaped().toUtf8()));
    const auto taken = mapped<QStringList>(elementsNamed(styles.documentElement(), "w:style"),
                                           [](const QDomElement& style) { return style.attribute("w:styleId"); });
    std::map<QString, QString> ids;
    for (QDomElement& style : elementsNamed(own.documentElement(), "w:style")) {
        const QString id = style.attribute("w:styleId");
        if (QDomElement theirs = styleNamed(styles, nameOfStyle(style)); !theirs.isNull()) {
            ids[id] = theirs.attribute("w:styleId");
            // The tables' columns are measured for this size of text.
            if (id == "Compact" && theirs.firstChildElement("w:rPr").isNull()) {
                theirs.appendChild(styles.importNode(style.firstChildElement("w:rPr"), true));
            }
            continue;
        }
        ids[id] = taken.contains(id) ? "Millrace" + id : id;
        style.setAttribute("w:styleId", ids[id]);
        for (const char* tag : {"w:basedOn", "w:next"}) {
            QDomElement other = style.firstChildElement(tag);
            other.setAttribute("w:val", ids[other.attribute("w:val")]);
        }
        styles.documentElement().appendChild(styles.importNode(style, true));
    }
}

/// The last section is the body's. It has the headers and footers of those before it, such as a cover, unless it names
/// its own.
QDomElement bodySection(QDomDocument& document) {
    const std::vector<QDomElement> sections = elementsNamed(document.documentElement(), "w:sectPr");
    QDomElement last = sections.empty() ? document.createElement("w:sectPr") : sections.back();
    for (const QDomElement& earlier : sections | std::views::reverse) {
        for (const char* tag : {"w:footerReference", "w:headerReference"}) {
            for (const QDomElement& part : elementsNamed(earlier, tag)) {
                const auto sameKind = [&](const QDomElement& own) {
                    return own.attribute("w:type") == part.attribute("w:type");
                };
                if (std::ranges::none_of(elementsNamed(last, tag), sameKind)) {
                    last.insertBefore(part.cloneNode(), {});
                }
            }
        }
    }
    QDomElement body = document.createElement("w:body");
    body.appendChild(last);
    document.documentElement().replaceChild(body, document.documentElement().firstChildElement("w:body"));
    return last;
}

void setPaper(QDomDocument& document, QDomElement& section, const Proposal& proposal) {
    QSize paper = QPageSize(proposal.paper == Paper::Letter ? QPageSize::Letter : QPageSize::A4).sizePoints() * 20;
    paper = proposal.compares ? paper.transposed() : paper;
    section.appendChild(elementFrom(document, QString(R"(<w:pgSz w:w="%1" w:h="%2" w:orient="%3"/>)")
                                                  .arg(paper.width())
                                                  .arg(paper.height())
                                                  .arg(proposal.compares ? "landscape" : "portrait")));
    section.appendChild(elementFrom(document, R"(<w:pgMar w:top="900" w:right="1000" w:bottom="1100" w:left="1000" )"
                                              R"(w:header="500" w:footer="500" w:gutter="0"/>)"));
}

/// By the id that a section gives it.
QString partOfMargin(const OfficePackage& package, const QDomElement& reference) {
    const auto links = elementsNamed(package.xml("word/_rels/document.xml.rels").documentElement(), "Relationship");
    const QDomElement* link =
        firstWhere(links, [&](const QDomElement& each) { return each.attribute("Id") == reference.attribute("r:id"); });
    return link ? "word/" + link->attribute("Target").section(u'/', -1) : QString();
}

/// Unless the template does. Its own footer only gains the number.
void numberPages(OfficePackage& package, QDomDocument& document, QDomElement& section, const Proposal& proposal) {
    QString footer;
    for (const char* tag : {"w:headerReference", "w:footerReference"}) {
        footer.clear();
        for (const QDomElement& reference : elementsNamed(section, tag)) {
            footer = reference.attribute("w:type") == "default" ? partOfMargin(package, reference) : footer;
        }
        if (package.parts.contains(footer) && package.parts[footer].contains("PAGE")) {
            return;
        }
    }
    QDomDocument theirs = package.xml(footer);
    const QString line =
        theirs.isNull()
            ? render(joined({proposal.title, proposal.customer, proposal.revision, phrase("Page ")}, " · "), {})
            : phrase("Page ");
    const QString style = styleNamed(package.xml(stylesPart), "footer").attribute("w:styleId");
    const QString markup = QString::fromUtf8(readFile(":/office/footer.xml").value())
                               .arg(style.toHtmlEscaped(), printable(line).toHtmlEscaped());
    if (!theirs.isNull()) {
        theirs.documentElement().appendChild(elementFrom(theirs, markup).firstChildElement());
        package.setXml(footer, theirs);
        return;
    }
    package.addRelated(mainPart, "rId9001", "footer", "footer9001.xml", markup.toUtf8());
    document.documentElement().setAttribute("xmlns:r",
                                            "http://schemas.openxmlformats.org/officeDocument/2006/relationships");
    section.insertBefore(elementFrom(document, R"(<w:footerReference w:type="default" r:id="rId9001"/>)"), {});
}

/// A style may belong to a list whose numbers do not show.
bool numbersItself(const QDomElement& style, const QDomDocument& numbering) {
    const auto child = [&](const char* tag, const char* key, const QString& id) {
        const std::vector<QDomElement> all = elementsNamed(numbering.documentElement(), tag);
        const QDomElement* found = firstWhere(all, [&](const QDomElement& each) { return each.attribute(key) == id; });
        return found ? *found : QDomElement();
    };
    const QDomElement use = style.firstChildElement("w:pPr").firstChildElement("w:numPr").firstChildElement("w:numId");
    const QDomElement list = child("w:num", "w:numId", use.attribute("w:val")).firstChildElement("w:abstractNumId");
    const QDomElement level =
        child("w:abstractNum", "w:abstractNumId", list.attribute("w:val")).firstChildElement("w:lvl");
    return level.firstChildElement("w:numFmt").attribute("w:val", "none") != "none";
}

QSizeF columnOf(const QDomElement& section) {
    const auto twips = [&](const char* tag, const char* name) {
        return std::abs(section.firstChildElement(tag).attribute(name).toDouble());
    };
    const QSizeF column(twips("w:pgSz", "w:w") - twips("w:pgMar", "w:left") - twips("w:pgMar", "w:right"),
                        twips("w:pgSz", "w:h") - twips("w:pgMar", "w:top") - twips("w:pgMar", "w:bottom"));
    return (column / twipsPerPixel).expandedTo({300, 300}).boundedTo({2000, 2000});
}

} // namespace

Outcome<OfficePackage> loadTemplate(const QString& path, const QString& main, const QString& program) {
    const Outcome<QByteArray> bytes = readFile(path);
    if (!bytes) {
        return Failure(phrase("the template %1", bytes.error()));
    }
    Outcome<OfficePackage> package = OfficePackage::from(*bytes);
    if (package && package->xml(main).isNull()) {
        package = Failure(phrase("it is not a %1 file.", program));
    }
    return package ? package : Failure(phrase("the template %1: %2", path, package.error()));
}

void setAccent(QByteArray& theme) {
    theme.replace("4F81BD", usualAccent);
}

Outcome<WordReference> wordReference(const Proposal& proposal, const QString& firmsTemplate) {
    Outcome<OfficePackage> package =
        firmsTemplate.isEmpty() ? pandoc::usualReference("docx") : loadTemplate(firmsTemplate, mainPart, "Word");
    if (!package) {
        return Failure(package.error());
    }
    if (firmsTemplate.isEmpty() || package->xml(stylesPart).isNull()) {
        package->parts[stylesPart] = readFile(":/office/styles.xml").value();
    }
    if (firmsTemplate.isEmpty()) {
        setAccent(package->parts[themePart]);
    }
    QDomDocument styles = package->xml(stylesPart);
    addMissingStyles(styles, accentOf(*package));
    package->setXml(stylesPart, styles);

    QDomDocument document = package->xml(mainPart);
    QDomElement section = bodySection(document);
    if (section.firstChildElement("w:pgSz").isNull()) {
        setPaper(document, section, proposal);
    }
    numberPages(*package, document, section, proposal);
    package->setXml(mainPart, document);
    const bool numbered = numbersItself(styleNamed(styles, "heading 1"), package->xml("word/numbering.xml"));
    return WordReference{*std::move(package), columnOf(section), styleNamed(styles, "toc 1").attribute("w:styleId"),
                         numbered};
}

} // namespace millrace::report
