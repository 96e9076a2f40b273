#pragma once

#include "core/present/exhibits.h"
#include "core/report/proposal.h"
#include "ui/print/formats/pictures.h"
#include "ui/print/office/package.h"

#include <QJsonArray>
#include <QJsonObject>

/// Pandoc writes the Word and PowerPoint files. It is given its own tree and no markup, so text stays text.
namespace millrace::report::pandoc {

/// Unlike braces, it does not take one array for a copy of it.
template <class... Values>
QJsonArray list(const Values&... values) {
    QJsonArray array;
    (array.append(values), ...);
    return array;
}

QJsonObject node(const char* type, const QJsonValue& content = QJsonValue::Undefined);
QJsonArray attributes(const QString& id = {}, const QJsonArray& classes = {}, const QJsonArray& pairs = {});
void extend(QJsonArray& items, const QJsonArray& more);

/// Inlines, with a break for each new line.
QJsonArray words(const QString& text);
/// The shape of a mark and a space; empty for none.
QString signOf(Mark mark);
/// PNG and JPEG files, which `write` hands over beside the tree. Inside it they would take pandoc ten times as long.
using Pictures = std::vector<QByteArray>;
QJsonObject image(Pictures& pictures, const QByteArray& file, const QString& description,
                  std::optional<double> inches = {});

/// `share` is of the width. A row's cells are lists of inlines; a row of one cell spans all columns.
struct Grid {
    std::vector<Column> columns;
    std::vector<QJsonArray> heading;
    std::vector<std::vector<QJsonArray>> rows;
    QJsonArray caption;
};
QJsonObject table(const Grid& grid);

/// Pandoc's own "docx" or "pptx". If pandoc is missing, the failure says how to get it.
Outcome<OfficePackage> usualReference(const QString& format);

/// The title block of both formats.
std::map<QString, QString> titlesOf(const Proposal& proposal);

/// `meta` holds texts for "title", "subtitle", "author" and "date".
Outcome<OfficePackage> write(const QString& format, const std::map<QString, QString>& meta, const QJsonArray& blocks,
                             const Pictures& pictures, const OfficePackage& reference);

} // namespace millrace::report::pandoc
