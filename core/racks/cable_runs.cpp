#include "core/racks/cable_runs.h"

#include "core/base/lists.h"
#include "core/base/phrase.h"
#include "core/design/site.h"
#include "core/model/footprint.h"
#include "core/model/ports.h"

namespace millrace {
namespace {

constexpr Metres oneU{0.04445};
constexpr Metres rackWidth{0.6};
constexpr Metres rowPitch{2.4};     ///< A rack and an aisle.
constexpr Metres toSideOfRack{0.4}; ///< At each end, with a loop for service.
constexpr Metres toTray{0.3};

/// A provider's or a carrier's are not the site's to lay.
bool isLaidOnSite(const Model& model, const CableBundle& wire) {
    const auto isRented = [](const NodeGroup* end) { return end->part.cloud || end->is(Kind::Service); };
    return !model.design.site->cloud && !wire.link->latency && !isRented(wire.from) && !isRented(wire.to);
}

Metres soldLength(Metres needed) {
    constexpr double sold[] = {1, 1.5, 2, 2.5, 3, 4, 5, 7, 10, 15, 20, 30, 40, 50, 75, 100};
    const double* length = std::ranges::lower_bound(sold, needed.value() - 1e-9);
    return Metres(length == std::end(sold) ? std::ceil(needed.value() / 50) * 50 : *length);
}

class CableLayer {
public:
    CableLayer(RackPlan& plan, const Model& model, const UnitIndex& index)
        : plan_(plan), model_(model), index_(index) {}

    void run() {
        for (const CableBundle& wire : model_.wires) {
            long long owned = wire.ownedCables();
            const auto lay = [&](int from, int /*port*/, int to) {
                if (wire.from != wire.to || from != to) {
                    add({wire.index, {index_.of(*wire.from, from)}, {index_.of(*wire.to, to)}, {}, -1, owned-- > 0});
                }
            };
            if (isLaidOnSite(model_, wire)) {
                dealCables(wire, lay);
            }
        }
        spans_ = mapped<std::vector<std::optional<Metres>>>(plan_.cables, &CableRun::length);
        assignPorts();
        chooseTypes();
        for (const NodeGroup& group : model_.groups) {
            joinShelves(group);
        }
    }

private:
    /// One end of a cable.
    struct Plug {
        int unit;
        int cable;
        CableEnd CableRun::* end;
        std::tuple<int, double, double> order{};
    };

    void add(CableRun cable) {
        const RackedUnit& from = plan_.units[cable.from.unit];
        const RackedUnit& to = plan_.units[cable.to.unit];
        if (from.rack >= 0 && to.rack >= 0) {
            cable.length = lengthBetween(plan_, from, to, model_.design.site->rack.inRow.value_or(usualRacksInRow));
        }
        cable.ordinal = ++started_[{cable.from.unit, cable.link < 0}];
        plan_.cables.push_back(cable);
    }

    std::optional<ByteRate> speedOf(const Plug& plug) const {
        return model_.wires[plan_.cables[plug.cable].link].cabling.speed;
    }
    const Part& partOf(const Plug& plug) const {
        return model_.groups[plan_.equipmentOf(plan_.units[plug.unit]).group].part;
    }

    /// The legs of a split port are of one type, so those of like lengths go together.
    void assignPorts() {
        std::vector<Plug> plugs;
        for (int cable = 0; cable < std::ssize(plan_.cables); ++cable) {
            plugs.push_back({plan_.cables[cable].from.unit, cable, &CableRun::from});
            plugs.push_back({plan_.cables[cable].to.unit, cable, &CableRun::to});
        }
        for (Plug& plug : plugs) {
            const bool split = cablesPerPort(partOf(plug), speedOf(plug)) > 1;
            plug.order = {plug.unit, split ? speedOf(plug)->value() : HUGE_VAL,
                          split ? plan_.cables[plug.cable].length.value_or(Metres()).value() : 0};
        }
        std::ranges::stable_sort(plugs, {}, &Plug::order);
        int port = 0;
        for (auto first = plugs.begin(); first != plugs.end();) {
            port = first != plugs.begin() && (first - 1)->unit == first->unit ? port + 1 : 1;
            const int legs = cablesPerPort(partOf(*first), speedOf(*first));
            auto last = first + 1;
            while (last != plugs.end() && last - first < legs && last->unit == first->unit &&
                   speedOf(*last) == speedOf(*first)) {
                ++last;
            }
            const std::optional<Metres> longest = plan_.cables[(last - 1)->cable].length;
            for (auto plug = first; plug != last; ++plug) {
                plan_.cables[plug->cable].*
                    plug->end = {plug->unit, port, legs > 1 ? static_cast<int>(plug - first) + 1 : 0, legs};
                std::optional<Metres>& span = spans_[plug->cable];
                span = span ? std::max(span, longest) : span;
            }
            first = last;
        }
    }

    int kindOf(const Part& part) {
        if (const CableKind* known = findBy(plan_.cableKinds, &CableKind::part, part.id)) {
            return static_cast<int>(known - plan_.cableKinds.data());
        }
        plan_.cableKinds.push_back({part.id, *part.cableType});
        return static_cast<int>(plan_.cableKinds.size()) - 1;
    }

    void chooseTypes() {
        const auto onOffer = mapped<std::vector<std::vector<const Part*>>>(
            model_.wires, [&](const CableBundle& wire) { return cablesByReach(model_.design.parts, wire.cabling); });
        std::map<int, Metres> beyondReach;
        for (size_t index = 0; CableRun & cable : plan_.cables) {
            const std::optional<Metres> span = spans_[index++];
            const std::vector<const Part*>& types = onOffer[cable.link];
            const auto* type =
                span ? firstWhere(types, [&](const Part* part) { return part->reach >= span; }) : nullptr;
            if (!type) {
                if (span && !types.empty()) {
                    beyondReach[cable.link] = std::max(beyondReach[cable.link], *span);
                }
                continue;
            }
            cable.kind = kindOf(**type);
            cable.length = plan_.cableKinds[cable.kind].isAssembly() ? span : cable.length;
            for (const CableEnd& end : {cable.from, cable.to}) {
                plan_.units[end.unit].takes.power += (*type)->power.value_or(Watts()) / 2;
            }
        }
        for (const auto& [link, span] : beyondReach) {
            const CableBundle& wire = model_.wires[link];
            plan_.problems.push_back(
                {Status::Fail, wire.link->id, phrase("No cable for the %1 reaches %2.", wire.name(), span)});
        }
    }

    /// They come with the shelf, and so have no type and no line of the bill.
    void joinShelves(const NodeGroup& group) {
        std::vector<int> used(hasShelves(group) ? group.units : 0);
        for (int shelf = 0; shelf < shelfCountOf(group); ++shelf) {
            const int unit = index_.firstShelf[group.index] + shelf;
            for (int port = 0; const int host : unitsOnShelf(group, shelf)) {
                add({.from = {index_.of(group, host), ++used[host]},
                     .to = {unit, ++port},
                     .owned = plan_.units[unit].owned});
            }
        }
    }

    RackPlan& plan_;
    const Model& model_;
    const UnitIndex& index_;
    std::map<std::pair<int, bool>, int> started_; ///< By unit, and whether they lead to a shelf.
    std::vector<std::optional<Metres>> spans_;    ///< By cable: the longest leg that it shares a port with.
};

} // namespace

std::vector<Watts> mostForOptics(const Model& model, const UnitIndex& index, size_t units) {
    std::vector<Watts> most(units);
    const auto wires = wiresByGroup(model);
    for (const NodeGroup& group : model.groups) {
        Watts power;
        for (const CableBundle* wire : wires[group.index]) {
            Watts each;
            for (const Part* cable : cablesByReach(model.design.parts, wire->cabling)) {
                each = std::max(each, cable->power.value_or(Watts()));
            }
            power += each / 2 * static_cast<double>(wire->cablesPerUnit(group));
        }
        if (const long long taken = portsTaken(group, wires[group.index]); group.is(Kind::Switch) && taken > 0) {
            power = power * std::max(group.part.portCount.value_or(0) / static_cast<double>(taken), 1.0);
        }
        std::fill_n(most.begin() + index.of(group, 0), group.units, power);
    }
    return most;
}

Metres lengthBetween(const RackPlan& plan, const RackedUnit& one, const RackedUnit& other, int racksInRow) {
    const auto middleOf = [](const RackedUnit& unit) { return unit.position - 1 + (unit.takes.height / 2.0); };
    if (one.rack == other.rack) {
        return soldLength(toSideOfRack * 2 + oneU * std::abs(middleOf(one) - middleOf(other)));
    }
    const Rack& near = plan.racks[one.rack];
    const Rack& far = plan.racks[other.rack];
    return soldLength((toSideOfRack + toTray) * 2 + oneU * (near.units - middleOf(one) + far.units - middleOf(other)) +
                      rackWidth * std::abs((near.place % racksInRow) - (far.place % racksInRow)) +
                      rowPitch * std::abs((near.place / racksInRow) - (far.place / racksInRow)));
}

void runCables(RackPlan& plan, const Model& model, const UnitIndex& index) {
    CableLayer(plan, model, index).run();
}

} // namespace millrace
