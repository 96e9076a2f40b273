#include "catalog/examples.h"

#include "core/base/files.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace millrace {

std::vector<Example> examples() {
    std::vector<Example> all;
    const QJsonArray index = QJsonDocument::fromJson(readFile(":/examples/index.json").value()).array();
    for (const auto& value : index) {
        const QJsonObject entry = value.toObject();
        const QString id = entry["id"].toString();
        all.push_back({id, entry["name"].toString(), entry["summary"].toString(), ":/examples/" + id + ".millrace"});
    }
    return all;
}

} // namespace millrace
