#include "core/base/parse.h"
#include "core/design/fields.h"
#include "core/design/json_fields.h"
#include "core/design/later_phase.h"
#include "core/design/link.h"
#include "core/design/node.h"
#include "core/design/platform.h"
#include "core/design/presentation.h"
#include "core/design/records.h"
#include "core/design/requirement.h"
#include "core/design/site.h"
#include "core/design/workload.h"

#include <nlohmann/json.hpp>

#include <cmath>

namespace millrace {
namespace {

Json numberJson(double number) {
    return number == std::floor(number) && std::abs(number) < 9e15 ? Json(std::llround(number)) : Json(number);
}

Json scalarJson(Shape shape, const QString& text) {
    if (shape == Shape::FlagOrInteger) {
        shape = text.front().isDigit() ? Shape::Integer : Shape::Flag;
    }
    if (shape == Shape::Integer || shape == Shape::Number) {
        return numberJson(text.toDouble());
    }
    return shape == Shape::Flag ? Json(text == "true") : Json(text.toStdString());
}

Json& slotFor(Json& object, const QString& dottedKey) {
    return object[Json::json_pointer(QString(u'/' + dottedKey).replace(u'.', u'/').toStdString())];
}

void putText(Json& object, const char* key, const QString& text) {
    if (!text.isEmpty()) {
        object[key] = text.toStdString();
    }
}

template <class Owner, bool OverridesOnly = false>
Json fieldsJson(const Owner& owner) {
    Json object = Json::object();
    for (const Field<Owner>& field : fieldsOf<Owner>()) {
        if (OverridesOnly && !overridable(field)) {
            continue;
        }
        for (const QString& text : field.values(owner)) {
            Json& slot = slotFor(object, field.key);
            (field.list ? slot.emplace_back() : slot) = scalarJson(field.shape, text);
        }
    }
    return object;
}

template <class Owner>
Json sourcedJson(const Owner& owner) {
    const auto percent = [](std::optional<Share> share) {
        return share ? spellMeasure(Measure::Percent, share->value()) : QString();
    };
    Json object = fieldsJson(owner);
    for (const Field<Owner>& field : fieldsOf<Owner>()) {
        const auto found = owner.sources.find(field.key);
        if (found == owner.sources.end()) {
            continue;
        }
        const Source& source = found->second;
        Json& entry = object["sources"][field.key.toStdString()];
        putText(entry, "value", field.values(owner).join(", "));
        putText(entry, "grade", keyOf(source.grade));
        putText(entry, "source", source.reference);
        putText(entry, "date", source.date);
        putText(entry, "note", source.note);
        putText(entry, "low", percent(source.low));
        putText(entry, "high", percent(source.high));
        putText(entry, "discount", percent(source.discount));
    }
    return object;
}

Json nodeJson(const Node& node) {
    Json object = fieldsJson(node);
    if (const Json overrides = fieldsJson<Part, true>(node.overrides); !overrides.empty()) {
        object["set"] = overrides;
    }
    return object;
}

Json phaseJson(const LaterPhase& phase) {
    Json object = fieldsJson(phase);
    std::vector<Change> changes = phase.changes;
    std::ranges::stable_partition(changes, [](const Change& change) { return change.key == "count"; });
    for (const Change& change : changes) {
        const std::string id = change.element.toStdString();
        if (change.key == "count" && !change.values.isEmpty()) {
            Node counted;
            std::ignore = findField<Node>("count")->assign(counted, change.values);
            object["counts"][id] = counted.units();
            continue;
        }
        Json& slot = slotFor(object["changes"][id], change.key);
        for (const QString& text : change.values) {
            (change.values.size() > 1 ? slot.emplace_back() : slot) = text.toStdString();
        }
    }
    return object;
}

Json revisionJson(const Revision& revision) {
    Json object = Json::object();
    putText(object, "name", revision.name);
    putText(object, "date", revision.date);
    putText(object, "model_version", revision.modelVersion);
    if (!revision.figures.isEmpty()) {
        object["figures"] = parseJson(revision.figures.toUtf8()).value_or(Json());
    }
    return object;
}

template <class Entry>
void putList(Json& object, const char* key, const std::vector<Entry>& entries, Json (*toJson)(const Entry&)) {
    for (const Entry& entry : entries) {
        object[key].push_back(toJson(entry));
    }
}

} // namespace

Json designToJson(const Design& design) {
    Json json = Json::object();
    putText(json, "title", design.title);
    if (*design.site != Site{}) {
        json["site"] = fieldsJson(*design.site);
    }
    putList(json, "nodes", design.nodes, nodeJson);
    putList(json, "links", design.links, fieldsJson<Link>);
    putList(json, "platforms", design.platforms, fieldsJson<Platform>);
    putList(json, "workloads", design.workloads, fieldsJson<Workload>);
    putList(json, "phases", design.phases, phaseJson);
    putList(json, "notes", design.notes, fieldsJson<Note>);
    putList(json, "measurements", design.measurements, fieldsJson<Measurement>);
    putList(json, "quotes", design.quotes, fieldsJson<Quote>);
    putList(json, "revisions", design.revisions, revisionJson);
    putList(json, "decisions", design.decisions, fieldsJson<Decision>);
    putList(json, "requirements", design.requirements, fieldsJson<Requirement>);
    if (*design.proposal != Presentation{}) {
        json["proposal"] = fieldsJson(*design.proposal);
    }
    putList(json, "parts", design.parts, sourcedJson<Part>);
    putList(json, "profiles", design.profiles, sourcedJson<Profile>);
    putList(json, "tariffs", design.tariffs, sourcedJson<Tariff>);
    putList(json, "alternatives", design.alternatives, designToJson);
    return json;
}

QByteArray writeFragment(const Design& fragment) {
    return printJson(designToJson(fragment));
}

QByteArray partListJson(const std::vector<Part>& parts) {
    Json list = Json::array();
    for (const Part& part : parts) {
        list.push_back({{"id", part.id.toStdString()},
                        {"kind", keyOf(part.kind).toStdString()},
                        {"name", part.displayName().toStdString()}});
    }
    return printJson(list);
}

QByteArray partJson(const Part& part) {
    Json object = sourcedJson(part);
    for (const Field<Part>& field : fieldsOf<Part>()) {
        const QStringList texts = field.values(part);
        if (texts.isEmpty() || field.shape != Shape::Quantity || field.list) {
            continue;
        }
        if (field.number) {
            slotFor(object, field.key) = numberJson(*field.number(part));
            continue;
        }
        slotFor(object, field.key) = numberJson(parsePrice(texts.first())->amount.value());
        putText(object, qPrintable(field.key + "_period"), texts.first().section(u'/', 1));
    }
    return printJson(object);
}

} // namespace millrace
