#pragma once

#include "core/base/office_zip.h"
#include "core/base/outcome.h"

#include <QDomDocument>

#include <map>
#include <vector>

/// An Office file is a zip of parts, most of them XML, that name each other in lists of relationships.
namespace millrace::report {

class OfficePackage {
public:
    static Outcome<OfficePackage> from(const QByteArray& zip);
    Outcome<QByteArray> zipped() const;

    /// Null for a part that is missing or no XML.
    QDomDocument xml(const QString& name) const;
    void setXml(const QString& name, const QDomDocument& document);

    /// Takes over each part that this one refers to and lacks, as far as `donor` has it.
    void completeFrom(const OfficePackage& donor);
    /// Adds a part that the main part `owner` refers to as `id`.
    void addRelated(const QString& owner, const QString& id, const QString& kind, const QString& name,
                    const QByteArray& bytes);

    OfficeParts parts;

private:
    /// Of the parts that the list of relationships `name` refers to.
    QStringList targetsIn(const QString& name) const;
    void adopt(const QString& name, const OfficePackage& donor);
};

/// At any depth, in the order of the document.
std::vector<QDomElement> elementsNamed(const QDomElement& root, const QString& tag);
/// An element of `document`, from markup.
QDomElement elementFrom(QDomDocument& document, const QString& markup);

} // namespace millrace::report
