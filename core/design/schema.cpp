#include "core/design/schema.h"

#include "core/base/phrase.h"
#include "core/design/fields.h"
#include "core/design/json_text.h"
#include "core/design/later_phase.h"
#include "core/design/link.h"
#include "core/design/migrations.h"
#include "core/design/node.h"
#include "core/design/owned_counts.h"
#include "core/design/platform.h"
#include "core/design/presentation.h"
#include "core/design/records.h"
#include "core/design/requirement.h"
#include "core/design/site.h"
#include "core/design/workload.h"

#include <nlohmann/json.hpp>

namespace millrace {
namespace {

Json closedObject(Json properties = Json::object()) {
    return {{"type", "object"}, {"additionalProperties", false}, {"properties", std::move(properties)}};
}

Json reference(const std::string& name) {
    return {{"$ref", "#/$defs/" + name}};
}

Json listOf(Json items) {
    return {{"type", "array"}, {"items", std::move(items)}};
}

template <class Owner>
Json valueOf(const Field<Owner>& field) {
    constexpr const char* types[] = {"string", "string", "integer", "number", "boolean", "boolean"};
    Json value{{"type", types[static_cast<size_t>(field.shape)]}};
    // Operations a second need no unit, and what a reading needs depends on its metric.
    if (Owner trial;
        field.shape == Shape::Quantity && (std::same_as<Owner, Measurement> || field.assign(trial, {"1"}))) {
        value["type"] = {"string", "number"};
    }
    if (Owner trial; field.shape == Shape::Number && !field.list && field.assign(trial, {"70B"})) {
        value["type"] = {"number", "string"};
    }
    if (field.shape == Shape::FlagOrInteger) {
        value["type"] = {"boolean", "integer"};
    }
    for (const Keyword& choice : field.choices) {
        value["enum"].push_back(choice.key);
    }
    Json described{{"title", field.label}};
    const QStringList words{field.help, field.fallback.isEmpty() ? QString() : phrase("Default: %1.", field.fallback)};
    if (const QString description = words.join(u' ').trimmed(); !description.isEmpty()) {
        described["description"] = description.toStdString();
    }
    described.update(field.list ? listOf(value) : value);
    return described;
}

template <class Owner>
Json objectOf(bool overridesOnly = false) {
    Json object = closedObject();
    for (const Field<Owner>& field : fieldsOf<Owner>()) {
        if (overridesOnly && !overridable(field)) {
            continue;
        }
        Json* group = &object;
        const QStringList path = field.key.split(u'.');
        for (const QString& name : path.first(path.size() - 1)) {
            group = &(*group)["properties"].emplace(name.toStdString(), closedObject()).first.value();
        }
        (*group)["properties"][path.last().toStdString()] = valueOf(field);
        if (field.shape == Shape::FlagOrInteger) {
            (*group)["properties"][ownedCountKey] = {{"title", "How many there were when it was saved"},
                                                     {"type", "integer"}};
        }
        if (field.required && !overridesOnly) {
            (*group)["required"].push_back(path.last().toStdString());
        }
    }
    return object;
}

Json textsNamed(std::initializer_list<const char*> keys) {
    Json object = closedObject();
    for (const char* key : keys) {
        object["properties"][key] = {{"type", "string"}};
    }
    return object;
}

template <class Owner>
Json sourced() {
    Json object = objectOf<Owner>();
    object["properties"]["sources"] = {{"type", "object"}, {"additionalProperties", reference("source")}};
    return object;
}

} // namespace

QByteArray designSchema() {
    Json lists{{"nodes", objectOf<Node>()},
               {"links", objectOf<Link>()},
               {"platforms", objectOf<Platform>()},
               {"workloads", objectOf<Workload>()},
               {"notes", objectOf<Note>()},
               {"measurements", objectOf<Measurement>()},
               {"quotes", objectOf<Quote>()},
               {"revisions", textsNamed({"name", "date", "model_version"})},
               {"decisions", objectOf<Decision>()},
               {"parts", sourced<Part>()},
               {"profiles", sourced<Profile>()},
               {"tariffs", sourced<Tariff>()},
               {"requirements", objectOf<Requirement>()},
               {"phases", objectOf<LaterPhase>()}};
    lists["phases"]["properties"]["counts"] = {{"type", "object"}, {"additionalProperties", {{"type", "integer"}}}};
    lists["phases"]["properties"]["changes"] = {{"type", "object"}, {"additionalProperties", {{"type", "object"}}}};
    lists["nodes"]["properties"]["set"] = objectOf<Part>(true);
    lists["revisions"]["properties"]["figures"] = Json::object();
    Json content{{"title", {{"type", "string"}}}, {"site", objectOf<Site>()}, {"proposal", objectOf<Presentation>()}};
    for (const auto& [key, entry] : lists.items()) {
        content[key] = listOf(entry);
    }
    Json top{{"format", {{"const", "millrace-design"}}},
             {"version", {{"type", "integer"}, {"minimum", 1}, {"maximum", designFormatVersion}}}};
    for (const auto& entry : content.items()) {
        top[entry.key()] = reference("content/properties/" + entry.key());
    }
    top["alternatives"] = listOf(reference("content"));

    Json schema{{"$schema", "https://json-schema.org/draft/2020-12/schema"},
                {"title", "Millrace design"},
                {"required", {"format", "version"}}};
    schema.update(closedObject(top));
    schema["$defs"] = {{"content", closedObject(content)},
                       {"source", textsNamed({"value", "grade", "source", "date", "note", "low", "high", "discount"})}};
    return printJson(schema);
}

} // namespace millrace
