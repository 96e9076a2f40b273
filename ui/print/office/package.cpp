#include "ui/print/office/package.h"

#include "core/base/phrase.h"

#include <QDir>
#include <QUrl>

#include <memory>
#include <zip.h>

namespace millrace::report {
namespace {

constexpr auto contentTypes = "[Content_Types].xml";

using Archive = std::unique_ptr<zip_t, decltype(&zip_discard)>;
using ZipSource = std::unique_ptr<zip_source_t, decltype(&zip_source_free)>;

/// The source outlives the archive.
Archive archiveOn(const ZipSource& source, int flags) {
    Archive archive(source ? zip_open_from_source(source.get(), flags, nullptr) : nullptr, zip_discard);
    if (archive) {
        zip_source_keep(source.get());
    }
    return archive;
}

QString relationshipsOf(const QString& name) {
    return QDir::cleanPath(name + "/../_rels/" + name.section(u'/', -1) + ".rels");
}

} // namespace

Outcome<OfficePackage> OfficePackage::from(const QByteArray& zip) {
    constexpr zip_uint64_t mostMegabytes = 200;
    const ZipSource source(zip_source_buffer_create(zip.constData(), zip.size(), 0, nullptr), zip_source_free);
    const Archive archive = archiveOn(source, ZIP_RDONLY);
    OfficePackage package;
    zip_uint64_t room = mostMegabytes * 1'000'000;
    for (zip_int64_t index = 0; archive && index < zip_get_num_entries(archive.get(), 0); ++index) {
        zip_stat_t entry{};
        zip_stat_index(archive.get(), index, 0, &entry);
        if (entry.size > room) {
            return Failure(phrase("it is too large; the limit is %1 MB unpacked.", mostMegabytes));
        }
        room -= entry.size;
        QByteArray bytes(static_cast<qsizetype>(entry.size), Qt::Uninitialized);
        const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(archive.get(), index, 0),
                                                                      zip_fclose);
        if (!file || zip_fread(file.get(), bytes.data(), entry.size) != bytes.size()) {
            return Failure(phrase("it is damaged, or protected by a password."));
        }
        if (const QString name = QString::fromUtf8(entry.name); !name.endsWith(u'/')) {
            package.parts[name] = bytes;
        }
    }
    if (!package.parts.contains(contentTypes)) {
        return Failure(phrase("it is not an Office file of 2007 or later, or is protected by a password."));
    }
    return package;
}

Outcome<QByteArray> OfficePackage::zipped() const {
    const ZipSource source(zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    Archive archive = archiveOn(source, ZIP_TRUNCATE);
    bool packed = archive != nullptr;
    for (const auto& [name, bytes] : parts) {
        const zip_int64_t index =
            packed
                ? zip_file_add(archive.get(), name.toUtf8().constData(),
                               zip_source_buffer(archive.get(), bytes.constData(), bytes.size(), 0), ZIP_FL_ENC_UTF_8)
                : -1;
        packed = index >= 0 && zip_set_file_compression(archive.get(), index,
                                                        name.endsWith(".png") ? ZIP_CM_STORE : ZIP_CM_DEFLATE, 0) == 0;
    }
    zip_stat_t whole{};
    if (!packed || zip_close(archive.release()) != 0 || zip_source_stat(source.get(), &whole) != 0 ||
        zip_source_open(source.get()) != 0) {
        return Failure(phrase("the file could not be packed."));
    }
    QByteArray zip(static_cast<qsizetype>(whole.size), Qt::Uninitialized);
    zip_source_read(source.get(), zip.data(), whole.size);
    zip_source_close(source.get());
    return zip;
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
