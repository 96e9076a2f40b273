#include "core/model/symmetry_classes.h"

#include "core/design/workload.h"
#include "core/model/ports.h"

#include <algorithm>

namespace millrace {

SymmetryClasses symmetryClassesOf(const Model& model) {
    const auto eachItsOwn = [](size_t count) {
        std::vector<int> indices(count);
        std::ranges::generate(indices, [next = 0]() mutable { return next++; });
        return indices;
    };
    SymmetryClasses twins{eachItsOwn(model.groups.size()), eachItsOwn(model.wires.size())};
    const auto wires = wiresByGroup(model);
    std::map<QString, QStringList> duties;
    for (const Platform& platform : model.design.platforms) {
        for (const Role role : {Role::Data, Role::Metadata, Role::Gateway, Role::Management}) {
            for (const QString& id : platform.nodesIn(role)) {
                duties[id] << platform.id << keyOf(role);
            }
        }
    }
    for (const Workload& workload : model.design.workloads) {
        for (const QString& id : workload.clients) {
            duties[id] << workload.id;
        }
    }
    const bool caches = std::ranges::any_of(
        model.design.workloads, [](const Workload& workload) { return workload.dataset.cache == Cache::Memory; });
    struct Likeness {
        Node node;
        std::vector<Link> links;
        int group;
    };
    std::map<QStringList, std::vector<Likeness>> seen;
    for (const NodeGroup& group : model.groups) {
        if (group.is(Kind::Switch)) {
            continue;
        }
        Likeness own{*group.node, {}, group.index};
        own.node.id = own.node.name = own.node.hosts = QString();
        own.node.pins.clear();
        own.node.position.reset();
        // No flow depends on these.
        Part& set = own.node.overrides;
        set.price = std::nullopt;
        set.power = std::nullopt;
        set.rackUnits = std::nullopt;
        set.memory = caches ? set.memory : std::nullopt;
        own.node.existing = own.node.drives.existing = std::nullopt;
        QStringList key = duties[group.id()] << own.node.part;
        for (const CableBundle* wire : wires[group.index]) {
            Link& link = own.links.emplace_back(*wire->link);
            link.id = (wire->from == &group ? link.from : link.to) = QString();
            key << link.from << link.to;
        }
        std::vector<Likeness>& alike = seen[key];
        const auto first = std::ranges::find_if(
            alike, [&](const Likeness& other) { return other.node == own.node && other.links == own.links; });
        if (first == alike.end()) {
            alike.push_back(std::move(own));
            continue;
        }
        twins.ofGroup[group.index] = first->group;
        for (size_t index = 0; index < own.links.size(); ++index) {
            twins.ofWire[wires[group.index][index]->index] = wires[first->group][index]->index;
        }
    }
    return twins;
}

} // namespace millrace
