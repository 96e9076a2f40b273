#include "core/design/owned_counts.h"

#include "core/base/phrase.h"
#include "core/design/link.h"
#include "core/design/node.h"

#include <nlohmann/json.hpp>

#include <set>

namespace millrace {
namespace {

/// What is malformed is left for the reader to refuse.
std::vector<Json*> objectsIn(Json& json, const char* list) {
    std::vector<Json*> objects;
    if (const auto found = json.find(list); found != json.end() && found->is_array()) {
        for (Json& entry : *found) {
            if (entry.is_object()) {
                objects.push_back(&entry);
            }
        }
    }
    return objects;
}

double countAt(const Json& object, const char* key) {
    const Json value = object.value(key, Json(1));
    return value.is_number() ? value.get<double>() : QString::fromStdString(value.dump()).remove(u'"').toDouble();
}

/// Returns whether there are more than were noted.
Outcome<bool> applyCount(Json& object, double present) {
    const Json noted = object.value(ownedCountKey, Json());
    object.erase(ownedCountKey);
    if (!noted.is_null() && !noted.is_number_unsigned()) {
        return Failure(phrase("%1: a whole number is expected.", ownedCountKey));
    }
    const bool grown = !noted.is_null() && object.value("existing", Json()) == true && noted.get<double>() < present;
    if (grown) {
        object["existing"] = noted;
    }
    return grown;
}

} // namespace

void noteOwnedCounts(Json& json, const Design& design) {
    std::map<QString, int> units;
    for (size_t index = 0; const Node& node : design.nodes) {
        Json& entry = json["nodes"][index++];
        units[node.id] = node.units();
        const Part* part = findById(design.parts, node.part);
        if (node.existing == true && part && part->kind != Kind::Compute) {
            entry[ownedCountKey] = node.units();
        }
        if (node.drives.existing == true && node.drives.count) {
            entry["drives"][ownedCountKey] = *node.drives.count;
        }
    }
    for (size_t index = 0; const Link& link : design.links) {
        Json& entry = json["links"][index++];
        if (link.existing == true) {
            entry[ownedCountKey] = link.ports.value_or(1) * units[link.from];
        }
    }
}

Outcome<> applyOwnedCounts(Json& json) {
    std::map<std::string, double> units;
    std::set<std::string> grown;
    for (Json* node : objectsIn(json, "nodes")) {
        const std::string id = node->value("id", Json()).dump();
        const Outcome<bool> more = applyCount(*node, units[id] = countAt(*node, "count"));
        Json* drives = node->value("drives", Json()).is_object() ? &node->at("drives") : nullptr;
        const Outcome<bool> fuller = more && drives ? applyCount(*drives, countAt(*drives, "count")) : more;
        if (!fuller) {
            return Failure(phrase("node %1, %2", QString::fromStdString(id), fuller.error()));
        }
        // What was to be bought for the owned units must not become owned by following them.
        if (*more) {
            grown.insert(id);
        }
        if (*more && drives) {
            drives->emplace("existing", false);
        }
    }
    for (Json* link : objectsIn(json, "links")) {
        const std::string from = link->value("from", Json()).dump();
        if (const Outcome<bool> more = applyCount(*link, units[from] * countAt(*link, "ports")); !more) {
            return Failure(
                phrase("link %1, %2", QString::fromStdString(link->value("id", Json()).dump()), more.error()));
        }
        if (grown.contains(from) || grown.contains(link->value("to", Json()).dump())) {
            link->emplace("existing", false);
        }
    }
    return {};
}

} // namespace millrace
