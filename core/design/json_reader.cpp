#include "core/base/phrase.h"
#include "core/design/codecs.h"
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

namespace millrace {
namespace {

/// Unwinds to the public functions, which return it as a failure.
struct Refusal {
    QString message;
};

[[noreturn]] void refuse(const QString& place, const QString& cause) {
    throw Refusal{place.isEmpty() ? cause : place + ": " + cause};
}

template <class Value>
Value accepted(Outcome<Value> outcome, const QString& place) {
    if (!outcome) {
        refuse(place, outcome.error());
    }
    return std::move(outcome).value();
}

template <class Read>
auto orRefusal(Read read) -> Outcome<decltype(read())> {
    try {
        return read();
    } catch (const Refusal& refusal) {
        return Failure(refusal.message);
    }
}

QString within(const QString& place, const QString& key) {
    return place.isEmpty() ? key : place + ", " + key;
}

void expectObject(const Json& json, const QString& place) {
    if (!json.is_object()) {
        refuse(place, phrase("an object in braces is expected here."));
    }
}

[[noreturn]] void refuseKey(const QString& place, const QString& key, const QStringList& known) {
    refuse(place, phrase("the key '%1' is unknown.%2", key.left(80), suggestion(key, known)));
}

void expectKeys(const Json& json, const QStringList& known, const QString& place) {
    expectObject(json, place);
    for (const auto& entry : json.items()) {
        if (const QString key = QString::fromStdString(entry.key()); !known.contains(key)) {
            refuseKey(place, key, known);
        }
    }
}

QString scalarText(const Json& json, const QString& place) {
    if (json.is_structured() || json.is_null()) {
        refuse(place, phrase("a single value is expected here."));
    }
    return QString::fromStdString(json.is_string() ? json.get<std::string>() : json.dump());
}

QString textAt(const Json& object, const char* key, const QString& place) {
    const auto found = object.find(key);
    return found == object.end() || found->is_null() ? QString() : scalarText(*found, within(place, key));
}

QStringList textsOf(const Json& json, const FieldInfo& field, const QString& place) {
    if (json.is_null()) {
        return {};
    }
    if (!field.list || !json.is_array()) {
        return {scalarText(json, place)};
    }
    return mapped<QStringList>(json, [&](const Json& entry) { return scalarText(entry, place); });
}

/// The values of an object by dotted key. `nested` are keys that the caller reads itself.
void flatten(const Json& json, const QString& prefix, const QStringList& keys, const QStringList& nested,
             const QString& place, std::map<QString, const Json*>& values) {
    const QString here = prefix.isEmpty() ? place : within(place, prefix.chopped(1));
    expectObject(json, here);
    for (const auto& entry : json.items()) {
        const QString name = QString::fromStdString(entry.key());
        const QString key = prefix + name;
        if (keys.contains(key) && !name.contains(u'.')) {
            values[key] = &entry.value();
        } else if (std::ranges::any_of(
                       keys, [group = key + u'.'](const QString& known) { return known.startsWith(group); })) {
            if (!entry.value().is_null()) {
                flatten(entry.value(), key + u'.', keys, {}, place, values);
            }
        } else if (!nested.contains(key)) {
            QStringList siblings = nested;
            for (const QString& known : keys) {
                if (known.startsWith(prefix)) {
                    siblings << known.mid(prefix.size()).section(u'.', 0, 0);
                }
            }
            refuseKey(here, name, siblings);
        }
    }
}

enum class Filling { Whole, Overrides };

template <class Owner>
Owner readFields(const Json& json, const QString& place, const QStringList& nested = {},
                 Filling filling = Filling::Whole) {
    QStringList keys;
    for (const Field<Owner>& field : fieldsOf<Owner>()) {
        if (filling == Filling::Whole || overridable(field)) {
            keys << field.key;
        }
    }
    std::map<QString, const Json*> values;
    flatten(json, {}, keys, nested, place, values);
    Owner owner;
    for (const Field<Owner>& field : fieldsOf<Owner>()) {
        const auto found = values.find(field.key);
        const QStringList texts =
            found == values.end() ? QStringList() : textsOf(*found->second, field, within(place, field.key));
        if (field.required && filling == Filling::Whole && texts.value(0).isEmpty()) {
            refuse(place, phrase("'%1' is missing.", field.key));
        }
        if (!texts.isEmpty()) {
            accepted(field.assign(owner, texts), within(place, field.key));
        }
    }
    return owner;
}

Source readSource(const Json& json, const QString& place) {
    expectKeys(json, {"value", "grade", "source", "date", "note", "low", "high", "discount"}, place);
    const auto share = [&](const char* key) {
        const QString text = textAt(json, key, place);
        return text.isEmpty() ? std::nullopt
                              : std::optional(accepted(codec::share(100).parse(text), within(place, key)));
    };
    return {accepted(keyword<Grade>().parse(textAt(json, "grade", place)), within(place, "grade")),
            textAt(json, "source", place),
            textAt(json, "date", place),
            textAt(json, "note", place),
            share("low"),
            share("high"),
            share("discount")};
}

template <class Owner>
Owner readSourced(const Json& json, const QString& place) {
    auto owner = readFields<Owner>(json, place, {"sources"});
    if (!json.contains("sources")) {
        return owner;
    }
    expectObject(json["sources"], within(place, "sources"));
    for (const auto& entry : json["sources"].items()) {
        const QString key = QString::fromStdString(entry.key());
        const Field<Owner>* field = findField<Owner>(key);
        if (!field) {
            refuseKey(within(place, "sources"), key, {});
        }
        const QString here = within(place, "sources." + key);
        const Source source = readSource(entry.value(), here);
        // A figure changed by hand is no longer the one that the source gave.
        const QString sourced = textAt(entry.value(), "value", here);
        Owner asSourced = owner;
        if (sourced.isEmpty() || (field->assign(asSourced, field->list ? sourced.split(", ") : QStringList(sourced)) &&
                                  asSourced == owner)) {
            owner.sources[key] = source;
        }
    }
    return owner;
}

Node readNode(const Json& json, const QString& place) {
    Node node = readFields<Node>(json, place, {"set"});
    if (json.contains("set")) {
        node.overrides = readFields<Part>(json["set"], within(place, "set"), {}, Filling::Overrides);
    }
    return node;
}

void readChanges(const Json& json, const QString& element, const QString& prefix, const QString& place,
                 std::vector<Change>& changes) {
    expectObject(json, place);
    for (const auto& entry : json.items()) {
        const QString key = prefix + QString::fromStdString(entry.key());
        if (entry.value().is_object()) {
            readChanges(entry.value(), element, key + u'.', place, changes);
        } else {
            changes.push_back({element, key, textsOf(entry.value(), {.list = true}, within(place, key))});
        }
    }
}

LaterPhase readPhase(const Json& json, const QString& place) {
    auto phase = readFields<LaterPhase>(json, place, {"counts", "changes"});
    const Json counts = json.value("counts", Json::object());
    expectObject(counts, within(place, "counts"));
    for (const auto& entry : counts.items()) {
        phase.changes.push_back(
            {QString::fromStdString(entry.key()), "count", {scalarText(entry.value(), within(place, "counts"))}});
    }
    const Json changes = json.value("changes", Json::object());
    expectObject(changes, within(place, "changes"));
    for (const auto& entry : changes.items()) {
        const QString id = QString::fromStdString(entry.key());
        readChanges(entry.value(), id, {}, within(place, "changes, " + id.left(80)), phase.changes);
    }
    return phase;
}

Revision readRevision(const Json& json, const QString& place) {
    expectKeys(json, {"name", "date", "model_version", "figures"}, place);
    return {textAt(json, "name", place), textAt(json, "date", place), textAt(json, "model_version", place),
            json.contains("figures") ? QString::fromStdString(json["figures"].dump()) : QString()};
}

template <class Owner>
Owner readPlain(const Json& json, const QString& place) {
    return readFields<Owner>(json, place);
}

template <class Entry>
std::vector<Entry> readList(const Json& parent, const char* key, const char* noun,
                            Entry (*readEntry)(const Json&, const QString&)) {
    constexpr size_t mostEntries = 20'000;
    std::vector<Entry> entries;
    const auto list = parent.find(key);
    if (list == parent.end() || list->is_null()) {
        return entries;
    }
    if (!list->is_array()) {
        refuse(key, phrase("a list in square brackets is expected here."));
    }
    if (list->size() > mostEntries) {
        refuse(key, phrase("the list is too large; the limit is %1 entries.", mostEntries));
    }
    for (const Json& json : *list) {
        const bool named = json.is_object() && json.contains("id") && json["id"].is_string();
        const QString label =
            named ? u'\'' + textAt(json, "id", {}).left(80) + u'\'' : QString::number(entries.size() + 1);
        entries.push_back(readEntry(json, phrase(noun, label)));
    }
    return entries;
}

Design readAlternative(const Json& json, const QString& place) {
    if (json.contains("alternatives")) {
        refuse(place, phrase("an alternative keeps no alternatives of its own."));
    }
    return accepted(designFromJson(json), place);
}

Design readContent(const Json& json) {
    expectKeys(json,
               {"title", "site", "nodes", "links", "platforms", "workloads", "measurements", "quotes", "revisions",
                "decisions", "requirements", "proposal", "parts", "profiles", "tariffs", "alternatives", "notes",
                "phases"},
               {});
    Design design;
    design.title = textAt(json, "title", {});
    *design.site = json.contains("site") ? readFields<Site>(json["site"], "site") : Site{};
    design.parts = readList(json, "parts", "part %1", readSourced<Part>);
    design.profiles = readList(json, "profiles", "profile %1", readSourced<Profile>);
    design.tariffs = readList(json, "tariffs", "tariff %1", readSourced<Tariff>);
    design.nodes = readList(json, "nodes", "node %1", readNode);
    design.links = readList(json, "links", "link %1", readPlain<Link>);
    design.platforms = readList(json, "platforms", "platform %1", readPlain<Platform>);
    design.workloads = readList(json, "workloads", "workload %1", readPlain<Workload>);
    design.phases = readList(json, "phases", "later phase %1", readPhase);
    design.measurements = readList(json, "measurements", "measurement %1", readPlain<Measurement>);
    design.quotes = readList(json, "quotes", "quote %1", readPlain<Quote>);
    design.revisions = readList(json, "revisions", "revision %1", readRevision);
    design.decisions = readList(json, "decisions", "decision %1", readPlain<Decision>);
    design.requirements = readList(json, "requirements", "requirement %1", readPlain<Requirement>);
    *design.proposal =
        json.contains("proposal") ? readFields<Presentation>(json["proposal"], "proposal") : Presentation{};
    design.alternatives = readList(json, "alternatives", "alternative %1", readAlternative);
    design.notes = readList(json, "notes", "note %1", readPlain<Note>);
    return design;
}

Preset readPreset(const Json& json, const QString& place) {
    expectKeys(json, {"id", "name", "summary", "source", "content"}, place);
    return {textAt(json, "id", place), textAt(json, "name", place), textAt(json, "summary", place),
            textAt(json, "source", place), readContent(json.value("content", Json::object()))};
}

/// `byId`: its own keys are ids, which keep their case.
Json withKeysInLowerCase(Json json, const QString& place, bool byId = false) {
    if (json.is_array()) {
        for (Json& entry : json) {
            entry = withKeysInLowerCase(std::move(entry), place);
        }
    }
    if (!json.is_object()) {
        return json;
    }
    Json lowered = Json::object();
    for (const auto& entry : json.items()) {
        const QString typed = QString::fromStdString(entry.key());
        const QString key = byId ? typed : typed.toLower();
        if (lowered.contains(key.toStdString())) {
            refuse(place, phrase("the key '%1' is repeated, in another case.", key.left(80)));
        }
        // A revision's figures are kept as they were written, and some of their keys are ids.
        lowered[key.toStdString()] = key == "figures" && !byId
                                         ? std::move(entry.value())
                                         : withKeysInLowerCase(std::move(entry.value()), within(place, key.left(80)),
                                                               !byId && (key == "counts" || key == "changes"));
    }
    return lowered;
}

} // namespace

Outcome<Json> parseFields(const QByteArray& bytes) {
    return orRefusal([&] { return withKeysInLowerCase(accepted(parseJson(bytes), {}), {}); });
}

Outcome<Design> designFromJson(const Json& json) {
    return orRefusal([&] { return readContent(json); });
}

Outcome<Design> readFragment(const QByteArray& bytes) {
    const Outcome<Json> json = parseFields(bytes);
    return json ? designFromJson(*json) : Failure(json.error());
}

Outcome<CatalogSnapshot> readSnapshot(const QByteArray& bytes) {
    return orRefusal([&] {
        const Json json = accepted(parseFields(bytes), {});
        expectKeys(json, {"parts", "profiles", "tariffs", "presets"}, {});
        CatalogSnapshot stock{readList(json, "parts", "part %1", readSourced<Part>),
                              readList(json, "profiles", "profile %1", readSourced<Profile>),
                              readList(json, "tariffs", "tariff %1", readSourced<Tariff>)};
        stock.presets = readList(json, "presets", "preset %1", readPreset);
        return stock;
    });
}

} // namespace millrace
