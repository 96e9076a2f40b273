#include "ui/inspector/entry.h"

#include "core/base/phrase.h"
#include "core/design/foreign_prices.h"
#include "core/design/later_phase.h"
#include "core/design/link.h"
#include "core/design/node.h"
#include "core/design/platform.h"
#include "core/design/presentation.h"
#include "core/design/records.h"
#include "core/design/site.h"
#include "core/design/workload.h"
#include "core/edit/connect.h"
#include "core/edit/elements.h"
#include "ui/document/document.h"
#include "ui/inspector/sweep_dialog.h"

namespace millrace {
namespace {

bool among(const std::vector<Kind>& kinds, std::optional<Kind> kind) {
    return kinds.empty() || std::ranges::find(kinds, kind) != kinds.end();
}

std::vector<Choice> partChoices(const Document& document, const std::vector<Kind>& kinds) {
    std::vector<Choice> choices;
    for (const auto* parts : {&document.design().parts, &document.stock().parts}) {
        for (const Part& part : *parts) {
            if (among(kinds, part.kind) && !findBy(choices, &Choice::value, part.id)) {
                choices.push_back({part.id, part.briefName()});
            }
        }
    }
    std::ranges::stable_sort(choices, {}, [](const Choice& choice) { return choice.label.toLower(); });
    return choices;
}

std::vector<Choice> choicesOf(const Document& document, Refers refers, const std::vector<Kind>& kinds) {
    if (refers == Refers::Part) {
        return partChoices(document, kinds);
    }
    if (refers == Refers::Drive || refers == Refers::Enclosure) {
        return partChoices(document, {refers == Refers::Drive ? Kind::Drive : Kind::Enclosure});
    }
    const Design& design = document.design();
    std::vector<Choice> choices;
    for (const QString& id : design.elementIds()) {
        if ((refers == Refers::Element && !findById(design.notes, id)) ||
            (refers == Refers::Platform && findById(design.platforms, id)) ||
            (refers == Refers::Workload && findById(design.workloads, id)) ||
            (refers == Refers::Node && findById(design.nodes, id) && among(kinds, kindOfNode(design, id)))) {
            choices.push_back({id, elementName(design, id)});
        }
    }
    return choices;
}

void bindChange(Entry& entry, Document& document, std::function<Outcome<>(Design&, const QStringList&)> change) {
    entry.change = std::move(change);
    entry.assign = [&document, label = entry.info.label, apply = entry.change](const QStringList& values) {
        return document.edit(phrase("Change “%1”", phrase(label)),
                             [&](Design& design) { return apply(design, values); });
    };
}

/// The last step for a list of entries, since a sweep holds a copy of the finished entry.
std::vector<Entry> withSweeps(std::vector<Entry> entries, Document& document, const QString& subject) {
    for (Entry& entry : entries) {
        if (entry.change && entry.isNumeric() && !entry.info.list && entry.info.key != "currency") {
            entry.sweep = [&document, swept = entry, subject] { showSweep(document, swept, subject); };
        }
    }
    return entries;
}

/// Makes the entry show and edit the value from a later phase on. A sweep charts the first phase, so it has none.
void bindToPhase(Entry& entry, Document& document, const QString& id, size_t phase) {
    const QString key = entry.info.key;
    bindChange(entry, document, [id, key, phase](Design& design, const QStringList& values) {
        return setInPhase(design, phase, {id, key, values});
    });
    entry.change = nullptr;
    entry.values = [&document, id, key, phase, first = entry.values] {
        return valueInPhase(document.design(), phase, id, key).value_or(first());
    };
}

/// Makes the entry edit the element, and fall back on what the solver chose.
void bindToElement(Entry& entry, Document& document, const QString& id) {
    bindChange(entry, document, [id, key = entry.info.key](Design& design, const QStringList& values) {
        return applyChange(design, {id, key, values});
    });
    if (const size_t phase = document.scenario().phase;
        phase > 0 && changesByPhase(document.design(), id, entry.info.key)) {
        bindToPhase(entry, document, id, phase);
    }
    entry.fallback = [&document, id, key = entry.info.key, otherwise = entry.fallback] {
        const auto& defaults = document.result()->defaults;
        const auto element = defaults.find(id);
        return element != defaults.end() && element->second.contains(key) ? document.worded(element->second.at(key))
                                                                          : otherwise();
    };
}

template <class Element>
std::vector<Entry> entriesIn(Document& document, std::vector<Element> Design::* list, const QString& id,
                             const std::vector<Kind>& kindsOffered) {
    const std::optional<Kind> kind = kindOfNode(document.design(), id);
    const Workload* workload = findById(document.design().workloads, id);
    std::vector<Entry> entries;
    for (const Field<Element>& field : fieldsOf<Element>()) {
        if (field.internal || (kind && !field.appliesTo(*kind)) ||
            (workload && !hasField(workload->work(), field.key))) {
            continue;
        }
        Entry& entry = entries.emplace_back(entryFor(document, field, kindsOffered));
        entry.values = [&document, list, id, &field] {
            const Element* element = findById(document.design().*list, id);
            return element ? field.values(*element) : QStringList();
        };
        bindToElement(entry, document, id);
    }
    return entries;
}

/// Falls back on the figure in the node's part, where that has one.
void inheritFromPart(Entry& entry, const Document& document, const QString& id, const Field<Part>& field) {
    entry.fallback = [&document, id, &field, otherwise = entry.fallback] {
        const Node* node = findById(document.design().nodes, id);
        const Part part = node ? partOf(document.design(), *node) : Part();
        const QString value = field.values(part).join(", ");
        return value.isEmpty() ? otherwise() : value;
    };
    entry.fallbackUnverified = [&document, id, &field] {
        const Node* node = findById(document.design().nodes, id);
        return node && field.shape != Shape::Text &&
               sourceOf(partOf(document.design(), *node).sources, field.key).unverified();
    };
}

Entry roleEntry(Document& document, const QString& node, const QString& platform) {
    Entry entry = entryFor(document, {.key = "role",
                                      .label = QT_TR_NOOP("Role"),
                                      .help = QT_TR_NOOP("With none, it leaves the platform."),
                                      .choices = keywords<Role>()});
    entry.values = [&document, node, platform] {
        const Platform* found = findById(document.design().platforms, platform);
        const auto role = found ? roleIn(*found, node) : std::nullopt;
        return role ? QStringList(keyOf(*role)) : QStringList();
    };
    bindChange(entry, document, [node, platform](Design& design, const QStringList& values) {
        const auto* role = std::ranges::find(allRoles, values.value(0), keyOf<Role>);
        assignRole(*findById(design.platforms, platform), node,
                   role == std::end(allRoles) ? std::nullopt : std::optional(*role));
        return Outcome<>();
    });
    return entry;
}

std::vector<Entry> entriesOfNode(Document& document, const QString& id, Kind kind) {
    std::vector<Entry> entries = entriesIn(document, &Design::nodes, id, {kind});
    for (Entry& entry : entries) {
        if (const auto* field = entry.info.key.startsWith("drives.") ? findField<Part>(entry.info.key) : nullptr) {
            inheritFromPart(entry, document, id, *field);
        }
    }
    if (const QString platform = platformOf(document.design(), id); !platform.isEmpty()) {
        entries.push_back(roleEntry(document, id, platform));
    }
    return entries;
}

std::vector<Entry> ownEntries(Document& document, const QString& id) {
    const Design& design = document.design();
    if (const auto kind = kindOfNode(design, id)) {
        return entriesOfNode(document, id, *kind);
    }
    if (findById(design.links, id)) {
        return entriesIn(document, &Design::links, id, {});
    }
    if (findById(design.platforms, id)) {
        return entriesIn(document, &Design::platforms, id,
                         {Kind::Compute, Kind::Server, Kind::Appliance, Kind::Service});
    }
    if (findById(design.notes, id)) {
        return entriesIn(document, &Design::notes, id, {});
    }
    return entriesIn(document, &Design::workloads, id, {Kind::Compute});
}

std::vector<Entry> overrideEntries(Document& document, const QString& id) {
    const std::optional<Kind> kind = kindOfNode(document.design(), id);
    std::vector<Entry> entries;
    for (const Field<Part>& field : fieldsOf<Part>()) {
        if (!kind || !overridable(field) || !field.appliesTo(*kind)) {
            continue;
        }
        Entry& entry = entries.emplace_back(entryFor(document, field));
        entry.info.key.prepend("set.");
        entry.values = [&document, id, &field] {
            const Node* node = findById(document.design().nodes, id);
            return node ? field.values(node->overrides) : QStringList();
        };
        inheritFromPart(entry, document, id, field);
        bindToElement(entry, document, id);
    }
    return entries;
}

/// One entry for the same field of several elements.
Entry merged(Document& document, const std::vector<Entry>& alike) {
    const auto agreed = [alike]<class Value>(std::function<Value()> Entry::* member) {
        return [alike, member]() -> std::optional<Value> {
            const Value first = (alike.front().*member)();
            return std::ranges::all_of(alike, [&](const Entry& each) { return (each.*member)() == first; })
                       ? std::optional(first)
                       : std::nullopt;
        };
    };
    Entry entry = alike.front();
    entry.mixed = [values = agreed(&Entry::values)] { return !values(); };
    entry.values = [values = agreed(&Entry::values)] { return values().value_or(QStringList()); };
    entry.fallback = [fallback = agreed(&Entry::fallback)] { return fallback().value_or(phrase("each its own")); };
    const auto changes = mapped<std::vector<decltype(Entry::change)>>(alike, &Entry::change);
    bindChange(entry, document, [changes](Design& design, const QStringList& values) {
        Outcome<> changed;
        for (auto change = changes.begin(); changed && change != changes.end(); ++change) {
            changed = (*change)(design, values);
        }
        return changed;
    });
    return entry;
}

} // namespace

Entry plainEntryFor(const FieldInfo& field) {
    Entry entry{.info = field, .fallback = [text = field.fallback] { return text; }};
    auto fixed = mapped<std::vector<Choice>>(field.choices,
                                             [](const Keyword& word) { return Choice{word.key, translated(word)}; });
    if (field.shape == Shape::Flag) {
        fixed = {{"true", phrase("Yes")}, {"false", phrase("No")}};
    }
    if (!fixed.empty()) {
        entry.choices = [fixed] { return fixed; };
    }
    return entry;
}

Entry entryFor(const Document& document, const FieldInfo& field, const std::vector<Kind>& kinds) {
    Entry entry = plainEntryFor(field);
    if (!entry.choices && field.refers != Refers::Nothing) {
        entry.choices = [&document, refers = field.refers, kinds] { return choicesOf(document, refers, kinds); };
    }
    return entry;
}

std::vector<Entry> entriesOfElement(Document& document, const QString& id) {
    return withSweeps(ownEntries(document, id), document, elementName(document.design(), id));
}

std::vector<Entry> overridesOfNode(Document& document, const QString& id) {
    return withSweeps(overrideEntries(document, id), document, elementName(document.design(), id));
}

std::vector<Entry> entriesOfSeveral(Document& document, const QStringList& ids) {
    // These tell elements apart, so one value for all would only be a slip.
    static const QStringList individual{"name", "text", "from", "to", "data", "metadata", "gateways", "management"};
    std::vector<std::vector<Entry>> fields;
    for (const QString& id : ids.size() <= mostEditedTogether ? ids : QStringList()) {
        std::vector<Entry> own = ownEntries(document, id);
        std::ranges::move(overrideEntries(document, id), std::back_inserter(own));
        for (Entry& entry : own) {
            auto* same = firstWhere(fields, [&](const std::vector<Entry>& alike) {
                const Entry& first = alike.front();
                return first.info.key == entry.info.key &&
                       (first.info.refers == Refers::Nothing || first.choices() == entry.choices());
            });
            if (same && entry.change) {
                same->push_back(std::move(entry));
            } else if (id == ids.first() && !individual.contains(entry.info.key) && entry.change) {
                fields.push_back({std::move(entry)});
            }
        }
    }
    std::vector<Entry> entries;
    for (const std::vector<Entry>& alike : fields) {
        if (std::ssize(alike) == ids.size()) {
            entries.push_back(merged(document, alike));
        }
    }
    return withSweeps(std::move(entries), document,
                      ids.size() == 1 ? elementName(document.design(), ids.first())
                                      : phrase("%1 elements", ids.size()));
}

std::vector<Entry> entriesOfPhase(Document& document, size_t phase) {
    std::vector<Entry> entries;
    for (const Field<LaterPhase>& field : fieldsOf<LaterPhase>()) {
        Entry& entry = entries.emplace_back(entryFor(document, field));
        entry.values = [&document, &field, phase] {
            const std::vector<LaterPhase>& phases = document.design().phases;
            return phase <= phases.size() ? field.values(phases[phase - 1]) : QStringList();
        };
        bindChange(entry, document, [&field, phase](Design& design, const QStringList& values) {
            return field.required && values.isEmpty() ? Outcome<>(Failure(phrase("a phase needs its date.")))
                                                      : field.assign(design.phases[phase - 1], values);
        });
    }
    return entries;
}

std::vector<Entry> entriesOfDesign(Document& document) {
    Entry title = entryFor(document, {.key = "title", .label = QT_TR_NOOP("Title")});
    title.values = [&document] { return QStringList(document.design().title); };
    bindChange(title, document, [](Design& design, const QStringList& values) {
        design.title = values.value(0);
        design.proposal->subject.clear();
        return Outcome<>();
    });
    std::vector<Entry> entries{title};
    for (const Field<Site>& field : fieldsOf<Site>()) {
        if (!field.internal) {
            Entry& entry = entries.emplace_back(entryFor(document, field));
            entry.values = [&document, &field] { return field.values(*document.design().site); };
            bindChange(entry, document, [&field](Design& design, const QStringList& values) {
                Site site = *design.site;
                const Outcome<> assigned = field.assign(site, values);
                if (assigned && site.currency != design.site->currency) {
                    adoptCurrency(design, site.currency);
                } else {
                    *design.site = site;
                }
                return assigned;
            });
        }
    }
    return withSweeps(std::move(entries), document, phrase("the site"));
}

} // namespace millrace
