#include "ui/print/office/package.h"

#include "core/base/phrase.h"

#include <QDir>
#include <QUrl>

namespace millrace::report {
namespace {

QString relationshipsOf(const QString& name) {
    return QDir::cleanPath(name + "/../_rels/" + name.section(u'/', -1) + ".rels");
}

} // namespace

Outcome<OfficePackage> OfficePackage::from(const QByteArray& zip) {
    const Outcome<OfficeParts> parts = unzipOffice(zip);
    return parts ? Outcome<OfficePackage>(OfficePackage{*parts}) : Failure(parts.error());
}

Outcome<QByteArray> OfficePackage::zipped() const {
    return zipOffice(parts);
}

QDomDocument OfficePackage::xml(const QString& name) const {
    QDomDocument document;
    return parts.contains(name) && document.setContent(parts.at(name)) ? document : QDomDocument();
}

void OfficePackage::setXml(const QString& name, const QDomDocument& document) {
    parts[name] = document.toByteArray(-1);
}

QStringList OfficePackage::targetsIn(const QString& name) const {
    QStringList targets;
    for (const QDomElement& link : elementsNamed(xml(name).documentElement(), "Relationship")) {
        const QString target = QUrl::fromPercentEncoding(link.attribute("Target").toUtf8());
        if (link.attribute("TargetMode") != "External") {
            targets << (target.startsWith(u'/') ? target.mid(1) : QDir::cleanPath(name + "/../../" + target));
        }
    }
    return targets;
}

void OfficePackage::adopt(const QString& name, const OfficePackage& donor) {
    parts[name] = donor.parts.at(name);
    QDomDocument types = xml(contentTypes);
    const QDomElement known = donor.xml(contentTypes).documentElement();
    QString type;
    for (const QDomElement& usual : elementsNamed(known, "Default")) {
        type = name.endsWith(u'.' + usual.attribute("Extension"), Qt::CaseInsensitive) ? usual.attribute("ContentType")
                                                                                       : type;
    }
    for (const QDomElement& own : elementsNamed(known, "Override")) {
        type = own.attribute("PartName") == u'/' + name ? own.attribute("ContentType") : type;
    }
    QDomElement entry = types.createElement("Override");
    entry.setAttribute("PartName", u'/' + name);
    entry.setAttribute("ContentType", type);
    if (!parts[contentTypes].contains("\"/" + name.toUtf8() + '"')) {
        types.documentElement().appendChild(entry);
        setXml(contentTypes, types);
    }
}

void OfficePackage::completeFrom(const OfficePackage& donor) {
    QStringList wanted;
    for (const auto& [name, bytes] : parts) {
        wanted << (name.endsWith(".rels") ? targetsIn(name) : QStringList());
    }
    while (!wanted.isEmpty()) {
        if (const QString name = wanted.takeLast(); !parts.contains(name) && donor.parts.contains(name)) {
            adopt(name, donor);
            if (const QString list = relationshipsOf(name); donor.parts.contains(list)) {
                parts[list] = donor.parts.at(list);
                wanted << targetsIn(list);
            }
        }
    }
}

void OfficePackage::addRelated(const QString& owner, const QString& id, const QString& kind, const QString& name,
                               const QByteArray& bytes) {
    parts[QDir::cleanPath(owner + "/../" + name)] = bytes;
    QDomDocument list = xml(relationshipsOf(owner));
    list.documentElement().appendChild(elementFrom(
        list, QString(R"(<Relationship Id="%1" Target="%2" Type="%3%4"/>)")
                  .arg(id, name, "http://schemas.openxmlformats.org/officeDocument/2006/relationships/", kind)));
    setXml(relationshipsOf(owner), list);
}

std::vector<QDomElement> elementsNamed(const QDomElement& root, const QString& tag) {
    const QDomNodeList nodes = root.elementsByTagName(tag);
    std::vector<QDomElement> elements(root.isNull() ? 0 : nodes.size());
    for (int index = 0; QDomElement & element : elements) {
        element = nodes.at(index++).toElement();
    }
    return elements;
}

QDomElement elementFrom(QDomDocument& document, const QString& markup) {
    QDomDocument piece;
    piece.setContent(markup);
    return document.importNode(piece.documentElement(), true).toElement();
}

} // namespace millrace::report
