#include "core/base/phrase.h"
#include "ui/print/office/pandoc.h"
#include "ui/print/office/references.h"

#include <QRegularExpression>
#include <ranges>

namespace millrace::report {
namespace {

constexpr auto deckPart = "ppt/presentation.xml";

void nameLayout(OfficePackage& package, const QString& part, const QString& name) {
    QDomDocument layout = package.xml(part);
    if (!layout.isNull()) {
        layout.documentElement().firstChildElement("p:cSld").setAttribute("name", name);
        package.setXml(part, layout);
    }
}

/// The file name of the first part that this list of relationships names and that matches.
QString linkedFrom(const OfficePackage& package, const QString& list, const QString& kind) {
    return QRegularExpression(kind + R"(\d+\.xml)")
        .match(QString::fromUtf8(package.parts.contains(list) ? package.parts.at(list) : QByteArray()))
        .captured();
}

/// Pandoc uses only the first master. In many templates that is the cover's, and the last slide shows the one for
/// content.
void putContentMasterFirst(OfficePackage& package) {
    const auto slides = std::ranges::count_if(package.parts | std::views::keys,
                                              [](const QString& part) { return part.startsWith("ppt/slides/slide"); });
    const QString layout = linkedFrom(package, QString("ppt/slides/_rels/slide%1.xml.rels").arg(slides), "slideLayout");
    const QByteArray wanted = linkedFrom(package, "ppt/slideLayouts/_rels/" + layout + ".rels", "slideMaster").toUtf8();
    if (wanted.isEmpty()) {
        return;
    }
    const auto swapped = [&](QByteArray text) {
        return text.replace(wanted, "\x01").replace("slideMaster1.xml", wanted).replace("\x01", "slideMaster1.xml");
    };
    for (const auto& [part, bytes] : std::exchange(package.parts, {})) {
        package.parts[QString::fromUtf8(swapped(part.toUtf8()))] = part.endsWith(".rels") ? swapped(bytes) : bytes;
    }
}

/// Those of the first master, in its order.
QStringList layoutsOf(const OfficePackage& package) {
    const auto links =
        elementsNamed(package.xml("ppt/slideMasters/_rels/slideMaster1.xml.rels").documentElement(), "Relationship");
    QStringList parts;
    for (const QDomElement& entry :
         elementsNamed(package.xml("ppt/slideMasters/slideMaster1.xml").documentElement(), "p:sldLayoutId")) {
        if (const QDomElement* link = firstWhere(
                links, [&](const QDomElement& each) { return each.attribute("Id") == entry.attribute("r:id"); })) {
            parts << "ppt/slideLayouts/" + link->attribute("Target").section(u'/', -1);
        }
    }
    return parts;
}

/// The kinds of its placeholders, without those of the footer. One for any content has the kind "obj".
QStringList placeholdersOf(const QDomDocument& layout) {
    auto kinds = mapped<QStringList>(elementsNamed(layout.documentElement(), "p:ph"),
                                     [](const QDomElement& holder) { return holder.attribute("type", "obj"); });
    kinds.removeIf([](const QString& kind) { return kind == "dt" || kind == "ftr" || kind == "sldNum"; });
    kinds.sort();
    return kinds;
}

/// Pandoc finds layouts by their English names, and takes content only into a placeholder that is for any.
Outcome<> nameLayoutsForPandoc(SlideReference& reference) {
    OfficePackage& package = reference.package;
    const QStringList layouts = layoutsOf(package);
    const auto firstWith = [&](std::initializer_list<QStringList> wanted, bool exactly) {
        for (const QStringList& kinds : wanted) {
            for (const QString& part : layouts) {
                const QStringList held = placeholdersOf(package.xml(part));
                if (exactly ? held == kinds : std::ranges::includes(held, kinds)) {
                    return part;
                }
            }
        }
        return QString();
    };
    const QString opening = firstWith({{"ctrTitle"}, {"subTitle", "title"}}, false);
    QString content = firstWith({{"obj", "title"}, {"body", "title"}}, true);
    content = content.isEmpty() ? firstWith({{"obj", "title"}}, false) : content;
    if (content.isEmpty()) {
        return Failure(phrase("its slide master has no layout with a title and one place for content."));
    }
    for (const auto& [part, bytes] : OfficePackage(package).parts) {
        if (part.startsWith("ppt/slideLayouts/slideLayout")) {
            reference.layoutNames[part] =
                package.xml(part).documentElement().firstChildElement("p:cSld").attribute("name");
            nameLayout(package, part, part == content ? "Title and Content" : part == opening ? "Title Slide" : part);
        }
    }
    if (package.parts.contains(opening)) {
        package.parts[opening].replace(R"(type="title"/>)", R"(type="ctrTitle"/>)");
    }
    QDomDocument layout = package.xml(content);
    for (QDomElement& holder : elementsNamed(layout.documentElement(), "p:ph")) {
        if (holder.attribute("type") == "body" && !placeholdersOf(layout).contains("obj")) {
            holder.removeAttribute("type");
        }
    }
    package.setXml(content, layout);
    return {};
}

/// They would name slides that are gone.
void dropSectionsAndShows(OfficePackage& package) {
    QDomDocument deck = package.xml(deckPart);
    for (const char* tag : {"p:custShowLst", "p:extLst"}) {
        deck.documentElement().removeChild(deck.documentElement().firstChildElement(tag));
    }
    // Pandoc adds slides only to a list that is there.
    if (deck.documentElement().firstChildElement("p:sldIdLst").isNull()) {
        deck.documentElement().insertBefore(deck.createElement("p:sldIdLst"),
                                            deck.documentElement().firstChildElement("p:sldSz"));
    }
    package.setXml(deckPart, deck);
}

} // namespace

void SlideReference::restoreNamesIn(OfficePackage& deck) const {
    for (const auto& [part, name] : layoutNames) {
        nameLayout(deck, part, name);
    }
}

Outcome<SlideReference> slideReference(const QString& firmsTemplate) {
    Outcome<OfficePackage> usual = pandoc::usualReference("pptx");
    if (usual && firmsTemplate.isEmpty()) {
        setAccent(usual->parts["ppt/theme/theme1.xml"]);
        usual->parts["ppt/slideMasters/slideMaster1.xml"]
            .replace(R"(<p:titleStyle><a:lvl1pPr algn="ctr")", R"(<p:titleStyle><a:lvl1pPr algn="l")")
            .replace(R"(sz="3300" kern="1200"><a:solidFill><a:schemeClr val="tx1"/>)",
                     R"(sz="2600" b="1" kern="1200"><a:solidFill><a:schemeClr val="accent1"/>)");
        usual->parts["ppt/slideLayouts/slideLayout1.xml"]
            .replace(R"(algn="ctr")", R"(algn="l")")
            .replace(R"(<a:off x="1371600")", R"(<a:off x="685800")");
        return SlideReference{*std::move(usual)};
    }
    const Outcome<OfficePackage> firms = usual ? loadTemplate(firmsTemplate, deckPart, "PowerPoint") : usual;
    if (!firms) {
        return Failure(firms.error());
    }
    SlideReference reference{*firms};
    putContentMasterFirst(reference.package);
    if (const Outcome<> named = nameLayoutsForPandoc(reference); !named) {
        return Failure(phrase("the template %1: %2", firmsTemplate, named.error()));
    }
    dropSectionsAndShows(reference.package);
    // Pandoc insists on these, though a template need not have them.
    for (const char* part : {"docProps/app.xml", "ppt/presProps.xml", "ppt/viewProps.xml", "ppt/tableStyles.xml"}) {
        reference.package.parts.try_emplace(part, usual->parts[part]);
    }
    return reference;
}

} // namespace millrace::report
