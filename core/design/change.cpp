#include "core/base/phrase.h"
#include "core/design/fields.h"
#include "core/design/link.h"
#include "core/design/node.h"
#include "core/design/platform.h"
#include "core/design/records.h"
#include "core/design/workload.h"

namespace millrace {
namespace {

template <class Owner>
Outcome<> assignField(Owner& owner, const QString& key, const QStringList& values) {
    const Field<Owner>* field = findField<Owner>(key);
    if (!field) {
        return Failure(phrase("there is no field '%1'.", key));
    }
    if (field->required && values.isEmpty()) {
        return Failure(phrase("'%1' cannot be left empty.", key));
    }
    return field->assign(owner, values);
}

} // namespace

Outcome<> applyChange(Design& design, const Change& change) {
    const QString overridePrefix = QStringLiteral("set.");
    if (Node* node = findById(design.nodes, change.element)) {
        return change.key.startsWith(overridePrefix)
                   ? assignField(node->overrides, change.key.mid(overridePrefix.size()), change.values)
                   : assignField(*node, change.key, change.values);
    }
    if (Link* link = findById(design.links, change.element)) {
        return assignField(*link, change.key, change.values);
    }
    if (Platform* platform = findById(design.platforms, change.element)) {
        return assignField(*platform, change.key, change.values);
    }
    if (Workload* workload = findById(design.workloads, change.element)) {
        return assignField(*workload, change.key, change.values);
    }
    if (Note* note = findById(design.notes, change.element)) {
        return assignField(*note, change.key, change.values);
    }
    return Failure(phrase("there is no element '%1'.", change.element));
}

} // namespace millrace
