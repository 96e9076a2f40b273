#include "core/design/later_phase.h"

#include "core/base/phrase.h"
#include "core/design/field_table.h"
#include "core/design/link.h"
#include "core/design/node.h"
#include "core/design/workload.h"

#include <ranges>

namespace millrace {

template <>
const std::vector<Field<LaterPhase>>& fieldsOf<LaterPhase>() {
    return builtOnce<LaterPhase>([](FieldTable<LaterPhase>& table) {
        table.add("name", &LaterPhase::name, codec::text(), "Name");
        table.add("date", &LaterPhase::date, codec::date(), "In service on").required();
    });
}

QString phaseName(const Design& design, size_t phase) {
    const QString name = phase == 0 ? QString() : design.phases[phase - 1].name;
    return name.isEmpty() ? phrase("Phase %1", phase + 1) : name;
}

bool changesByPhase(const Design& design, const QString& element, const QString& key) {
    static const QStringList ofNodes{"count", "existing", "drives.count", "set.usable"};
    static const QStringList ofLinks{"ports", "existing"};
    static const QStringList fixed{"id", "name", "position", "platform", "checkpoint.platform"};
    if (const Workload* workload = findById(design.workloads, element)) {
        return !fixed.contains(key) && hasField(workload->work(), key);
    }
    return findById(design.nodes, element) ? ofNodes.contains(key)
                                           : findById(design.links, element) && ofLinks.contains(key);
}

QString labelOf(const Design& design, const Change& change) {
    const FieldInfo* field = findField<Workload>(change.key);
    if (findById(design.nodes, change.element)) {
        field = change.key.startsWith("set.") ? static_cast<const FieldInfo*>(findField<Part>(change.key.mid(4)))
                                              : findField<Node>(change.key);
    } else if (findById(design.links, change.element)) {
        field = findField<Link>(change.key);
    }
    return field ? inSentence(phrase(field->label)) : change.key;
}

std::optional<QStringList> valueInPhase(const Design& design, size_t phase, const QString& element,
                                        const QString& key) {
    std::optional<QStringList> values;
    for (const LaterPhase& each : design.phases | std::views::take(phase)) {
        for (const Change& change : each.changes) {
            values = change.element == element && change.key == key ? change.values : values;
        }
    }
    return values;
}

Outcome<> setInPhase(Design& design, size_t phase, const Change& change) {
    if (Design trial = design; !change.values.isEmpty()) {
        if (Outcome<> applied = applyChange(trial, change); !applied) {
            return applied;
        }
    }
    std::vector<Change>& changes = design.phases[phase - 1].changes;
    std::erase_if(changes, [&](const Change& old) { return old.element == change.element && old.key == change.key; });
    if (!change.values.isEmpty()) {
        changes.push_back(change);
    }
    return {};
}

Outcome<> applyPhase(Design& design, const LaterPhase& phase) {
    for (const Change& change : phase.changes) {
        if (const QStringList ids = design.elementIds(); !ids.contains(change.element)) {
            return Failure(phrase(change.key == "count" ? "there is no node '%1'.%2" : "there is no element '%1'.%2",
                                  change.element.left(80), suggestion(change.element, ids)));
        }
        const Node* node = findById(design.nodes, change.element);
        const int had = node ? node->units() : 0;
        Outcome<> applied = changesByPhase(design, change.element, change.key)
                                ? applyChange(design, change)
                                : Failure(phrase("a phase cannot change that."));
        if (applied && node && node->units() < had) {
            applied = Failure(phrase("%1 units are fewer than the %2 of the phase before. Give the whole number, not "
                                     "what is added.",
                                     node->units(), had));
        }
        if (!applied) {
            return Failure(phrase("'%1', %2: %3", change.element.left(80), change.key.left(80), applied.error()));
        }
    }
    return {};
}

void prunePhases(Design& design) {
    for (LaterPhase& phase : design.phases) {
        std::erase_if(phase.changes,
                      [&](const Change& change) { return !changesByPhase(design, change.element, change.key); });
    }
}

} // namespace millrace
