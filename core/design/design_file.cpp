#include "core/design/design_file.h"

#include "core/base/files.h"
#include "core/base/phrase.h"
#include "core/design/json_comments.h"
#include "core/design/json_fields.h"
#include "core/design/migrations.h"
#include "core/design/owned_counts.h"

#include <nlohmann/json.hpp>

namespace millrace {
namespace {

constexpr const char* formatName = "millrace-design";

Outcome<> checkHeader(const Json& json) {
    const Json format = json.is_object() ? json.value("format", Json()) : Json();
    if (!format.is_string() || QString::fromStdString(format.get<std::string>()).toLower() != formatName) {
        return Failure(phrase(R"(this is not a design: it lacks "format": "%1".)", formatName));
    }
    const Json version = json.value("version", Json());
    if (!version.is_number_unsigned() || version == 0) {
        return Failure(phrase(R"(version: a whole number is expected, such as "version": %1.)", designFormatVersion));
    }
    if (version > designFormatVersion) {
        return Failure(
            phrase("version: the file has format %1 and was saved by a newer Millrace; this one reads format %2.",
                   QString::fromStdString(version.dump()), designFormatVersion));
    }
    return {};
}

} // namespace

Outcome<Design> readDesign(const QByteArray& bytes, const CatalogSnapshot& stock) {
    const QByteArray text = decodeText(bytes).toUtf8();
    Outcome<Json> json = parseFields(text);
    if (!json) {
        return Failure(json.error());
    }
    if (const Outcome<> header = checkHeader(*json); !header) {
        return Failure(header.error());
    }
    Comments comments = commentsIn(text, *json);
    migrate(*json, json->at("version").get<int>());
    json->erase("format");
    json->erase("version");
    if (const Outcome<> counted = applyOwnedCounts(*json); !counted) {
        return Failure(counted.error());
    }
    Outcome<Design> design = designFromJson(*json);
    if (const Outcome<> completed = design ? complete(*design, stock) : Outcome<>(); !completed) {
        return Failure(completed.error());
    }
    if (design) {
        design->comments = std::move(comments);
    }
    for (size_t index = 0; design && index < design->alternatives.size(); ++index) {
        if (const Outcome<> completed = complete(design->alternatives[index], stock); !completed) {
            return Failure(phrase("alternative %1: %2", index + 1, completed.error()));
        }
    }
    return design;
}

QByteArray writeDesign(const Design& design) {
    Json json{{"format", formatName}, {"version", designFormatVersion}};
    json.update(designToJson(design));
    noteOwnedCounts(json, design);
    return printJson(json, design.comments);
}

Outcome<Design> loadDesign(const QString& path, const CatalogSnapshot& stock) {
    const Outcome<QByteArray> bytes = readFile(path);
    if (!bytes) {
        return Failure(bytes.error());
    }
    Outcome<Design> design = readDesign(*bytes, stock);
    return design ? std::move(design) : Failure(path + ": " + design.error());
}

Outcome<> saveDesign(const Design& design, const QString& path) {
    return writeFile(path, writeDesign(design));
}

} // namespace millrace
