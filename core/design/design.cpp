#include "core/design/design.h"

#include "core/design/fields.h"
#include "core/design/later_phase.h"
#include "core/design/link.h"
#include "core/design/node.h"
#include "core/design/platform.h"
#include "core/design/presentation.h"
#include "core/design/records.h"
#include "core/design/requirement.h"
#include "core/design/site.h"
#include "core/design/workload.h"

#include <utility>

namespace millrace {

Design::Design() = default;
Design::Design(const Design& other) = default;
Design::Design(Design&& other) noexcept = default;
Design& Design::operator=(const Design& other) = default;
Design& Design::operator=(Design&& other) noexcept = default;
Design::~Design() = default;
bool Design::operator==(const Design& other) const = default;

const QStringList& Platform::nodesIn(Role role) const {
    const QStringList* lists[] = {&data, &metadata, &gateways, &management};
    return *lists[static_cast<size_t>(role)];
}

QStringList& Platform::nodesIn(Role role) {
    return const_cast<QStringList&>(std::as_const(*this).nodesIn(role));
}

QStringList Platform::allNodes() const {
    QStringList all = gateways + data + metadata + management;
    all.removeDuplicates();
    return all;
}

QStringList Design::elementIds() const {
    const auto idsOf = []<class Element>(const std::vector<Element>& list) {
        return mapped<QStringList>(list, &Element::id);
    };
    return idsOf(nodes) << idsOf(links) << idsOf(platforms) << idsOf(workloads) << idsOf(notes);
}

Currency Design::currency() const {
    return site->currency.value_or(Currency());
}

size_t Design::workloadCount() const {
    return workloads.size();
}

bool Design::servesAWorkload() const {
    return std::ranges::any_of(workloads, [](const Workload& job) { return !job.platform.isEmpty(); });
}

Part partOf(const Design& design, const Node& node) {
    Part part = *findById(design.parts, node.part);
    if (node.overrides != Part{}) {
        for (const Field<Part>& field : fieldsOf<Part>()) {
            const QStringList values = overridable(field) ? field.values(node.overrides) : QStringList();
            if (!values.isEmpty() && field.assign(part, values)) {
                part.sources.erase(field.key);
            }
        }
        // The text of a price in another currency does not say what it is worth.
        for (const auto price : partPrices) {
            part.*price = node.overrides.*price ? node.overrides.*price : part.*price;
        }
        // A stated price is the whole price.
        if (node.overrides.price && !node.overrides.pricePerTb && part.kind != Kind::Service) {
            part.pricePerTb.reset();
        }
    }
    if (!node.drives.part.isEmpty() && node.drives.part != part.drives.part) {
        part.drives.part = node.drives.part;
        part.drives.capacity.reset();
    }
    if (node.drives.count) {
        part.drives.count = node.drives.count;
    }
    if (node.drives.capacity) {
        part.drives.capacity = node.drives.capacity;
    }
    if (!node.drives.enclosure.isEmpty()) {
        part.drives.enclosure = node.drives.enclosure;
    }
    part.drives.existing = node.drives.existing;
    return part;
}

} // namespace millrace
