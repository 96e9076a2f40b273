#pragma once

#include "core/design/catalog_snapshot.h"
#include "core/design/json_text.h"

/// Designs and catalog data to and from JSON, by their field tables. Reading checks each field but no references.
namespace millrace {

/// Parses a design or a catalog file, whose keys may be in any case, and puts them in lower case.
Outcome<Json> parseFields(const QByteArray& bytes);

/// All of a design but its `format` and `version`, which the object must not hold.
Outcome<Design> designFromJson(const Json& json);
Json designToJson(const Design& design);

/// A catalog data file: `parts`, `profiles` and `tariffs` as in a design, and `presets`.
Outcome<CatalogSnapshot> readSnapshot(const QByteArray& bytes);

/// Part of a design, as a preset holds it.
Outcome<Design> readFragment(const QByteArray& bytes);
QByteArray writeFragment(const Design& fragment);

/// A part with its figures as numbers in base units.
QByteArray partJson(const Part& part);
/// The id, kind and name of each.
QByteArray partListJson(const std::vector<Part>& parts);

} // namespace millrace
