#pragma once

#include "core/design/catalog_snapshot.h"

#include <QByteArray>

namespace millrace {

/// A complete design from the bytes of a file. Errors name the place and the cause.
Outcome<Design> readDesign(const QByteArray& bytes, const CatalogSnapshot& stock);
QByteArray writeDesign(const Design& design);

/// The same for a file on disk or a resource; errors name the file too. A failed save leaves the old file whole.
Outcome<Design> loadDesign(const QString& path, const CatalogSnapshot& stock);
Outcome<> saveDesign(const Design& design, const QString& path);

} // namespace millrace
