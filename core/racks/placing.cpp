#include "core/racks/placing.h"

#include "core/base/phrase.h"
#include "core/design/site.h"
#include "core/model/footprint.h"
#include "core/racks/floor.h"

#include <set>
#include <unordered_map>

namespace millrace {
namespace {

/// Units that stand one above the other, the lowest first.
using Stack = std::vector<int>;

class Placer {
public:
    Placer(RackPlan& plan, const Model& model, const UnitIndex& index, std::vector<Watts> reserved)
        : plan_(plan), model_(model), terms_(model.design.site->rack), index_(index),
          floor_(plan, terms_, separationOf(model, index, plan.units.size()), std::move(reserved)) {}

    void run(const RackPlan* earlier) {
        if (earlier) {
            keepPlaces(*earlier);
        }
        for (const NodeGroup& group : model_.groups) {
            std::ranges::for_each(group.node->pins, [&](const Pin& pin) { seatPinned(group, pin); });
        }
        std::vector<Stack> compute;
        std::vector<Stack> storage;
        for (const NodeGroup& group : model_.groups) {
            addStacks(group, group.is(Kind::Compute) || group.part.wholeRack ? compute : storage);
        }
        std::ranges::stable_sort(compute, std::greater(), [&](const Stack& stack) { return weightOf(stack); });
        std::ranges::stable_sort(storage, std::greater(), [&](const Stack& stack) { return weightOf(stack); });
        // Storage and switches stand amid the GPU nodes, which keeps the cables short. Spare room goes to them first.
        const auto middle = compute.begin() + (terms_.owned.empty() ? std::ssize(compute) / 2 : 0);
        compute.insert(middle, storage.begin(), storage.end());
        for (const Stack& stack : compute) {
            place(stack);
        }
        floor_.close();
    }

private:
    const Equipment& equipmentOf(int unit) const { return plan_.equipmentOf(plan_.units[unit]); }

    /// Of its lowest unit; switches come last. A part of unknown weight goes by a server's usual one, for the order
    /// alone.
    double weightOf(const Stack& stack) const {
        constexpr Kilograms usualForEachU{12};
        const Footprint& takes = plan_.units[stack.front()].takes;
        return equipmentOf(stack.front()).kind == Kind::Switch
                   ? 0
                   : (takes.knowsWeight ? takes.weight : std::max(takes.weight, usualForEachU * takes.height)).value();
    }

    bool waits(int unit) const { return plan_.units[unit].rack < 0 && plan_.units[unit].takes.height > 0; }

    void report(const QString& element, const Message& text) {
        if (reported_.insert(element).second) {
            plan_.problems.push_back({Status::Fail, element, text});
        }
    }

    void keepPlaces(const RackPlan& earlier) {
        std::ranges::for_each(earlier.racks, [&](const Rack& rack) { floor_.keep(rack); });
        for (const RackedUnit& was : earlier.units) {
            const Equipment& like = earlier.equipmentOf(was);
            const NodeGroup& group = model_.groups[like.group];
            int unit = index_.of(group, was.number);
            if (like.shelf) {
                // More drives may take more shelves for each pair, which changes their numbers.
                const int perPair = hasShelves(group) ? group.drives->shelvesPerPair : 0;
                const int slot = was.number % like.perPair;
                unit =
                    slot < perPair ? index_.firstShelf[group.index] + (was.number / like.perPair * perPair) + slot : -1;
            }
            if (was.rack >= 0 && unit >= 0) {
                floor_.seat(unit, floor_.rackNamed(earlier.racks[was.rack].id), was.position);
                plan_.units[unit].phase = was.phase;
                plan_.units[unit].pinned = was.pinned;
            }
        }
    }

    /// A pin beyond the count is for a later phase, or for a size that the node had.
    void seatPinned(const NodeGroup& group, const Pin& pin) {
        const int unit = (pin.shelf ? index_.firstShelf : index_.firstUnit)[group.index] + pin.number - 1;
        if (pin.number > (pin.shelf ? shelfCountOf(group) : group.units) || !waits(unit)) {
            return;
        }
        if (!equipmentOf(unit).movable) {
            report(group.id(), phrase("%1 comes in a whole rack, and cannot be pinned.", group.name()));
            return;
        }
        RackedUnit& pinned = plan_.units[unit];
        const int rack = floor_.rackNamed(pin.rack);
        const Rack& frame = plan_.racks[rack];
        const bool inRoom =
            pinned.owned || (pin.position >= frame.lowest && pin.position + pinned.takes.height - 1 <= frame.highest);
        if (inRoom && frame.use != Rack::Use::Whole && floor_.isFree(rack, pin.position, pinned.takes.height)) {
            floor_.seat(unit, rack, pin.position);
            pinned.pinned = true;
        } else {
            report(group.id(), phrase("%1 is pinned at U%2 of %3, which has no %4 U free there.", plan_.labelOf(pinned),
                                      pin.position, pin.rack, pinned.takes.height));
        }
    }

    /// A pair stands on its shelves, and a whole rack's units stand together.
    void addStacks(const NodeGroup& group, std::vector<Stack>& stacks) {
        const int shelves = hasShelves(group) ? group.drives->shelvesPerPair : 0;
        const int together = group.part.wholeRack.value_or(shelves > 0 ? 2 : 1);
        for (int first = 0; first < group.units; first += together) {
            Stack stack;
            for (int slot = 0; slot < shelves && !group.part.wholeRack; ++slot) {
                stack.push_back(index_.firstShelf[group.index] + (first / 2 * shelves) + slot);
            }
            for (int unit = first; unit < std::min(first + together, group.units); ++unit) {
                stack.push_back(index_.of(group, unit));
            }
            const auto seated = std::ranges::find_if(stack, [&](int unit) { return plan_.units[unit].rack >= 0; });
            const int beside = seated == stack.end() ? -1 : plan_.units[*seated].rack;
            std::erase_if(stack, [&](int unit) { return !waits(unit); });
            if (!stack.empty()) {
                besides_[stack.front()] = beside;
                stacks.push_back(std::move(stack));
            }
        }
    }

    void seatFrom(std::span<const int> stack, int rack, int position) {
        for (const int unit : stack) {
            floor_.seat(unit, rack, position);
            position += plan_.units[unit].takes.height;
        }
    }

    bool seatIn(std::span<const int> stack, int rack) {
        const std::optional<int> position = rack < 0 ? std::nullopt : floor_.placeFor(rack, stack);
        if (position) {
            seatFrom(stack, rack, *position);
        }
        return position.has_value();
    }

    /// It brings its own frame, so only the power is the site's matter.
    void placeWhole(const Stack& stack) {
        int rack = besides_[stack.front()];
        rack = rack >= 0 ? rack : floor_.open(Rack::Use::Whole, plan_.units[stack.front()].owned);
        Rack& frame = plan_.racks[rack];
        int position = 1;
        for (const int unit : frame.contents) {
            position += plan_.units[unit].takes.height;
        }
        frame.mostPower = terms_.systemPower ? terms_.systemPower : terms_.power;
        frame.mostWeight.reset();
        frame.units = frame.highest = std::max(
            frame.units, position - 1 + (static_cast<int>(stack.size()) * plan_.units[stack.front()].takes.height));
        seatFrom(stack, rack, position);
    }

    void place(const Stack& stack) {
        const Equipment& like = equipmentOf(stack.back());
        if (!like.movable) {
            placeWhole(stack);
            return;
        }
        if (seatIn(stack, besides_[stack.front()])) {
            return;
        }
        if (const Message limit = floor_.limitPassedBy(stack); limit.isEmpty()) {
            placeInFirstWithRoom(stack);
        } else if (stack.size() == 1) {
            report(like.node, phrase("%1 fits no rack: it %2.", like.name, limit));
        } else {
            for (const int unit : stack) {
                besides_[unit] = unit == stack.front() ? -1 : plan_.units[stack[0]].rack;
                place({unit});
            }
        }
    }

    void placeInFirstWithRoom(const Stack& stack) {
        const RackedUnit& top = plan_.units[stack.back()];
        const Kind kind = model_.groups[equipmentOf(stack.back()).group].part.kind;
        const Rack::Use use = kind == Kind::Compute ? Rack::Use::Compute : Rack::Use::Storage;
        const bool owned = std::ranges::all_of(stack, [&](int unit) { return plan_.units[unit].owned; });
        // Racks only fill, so one that had no room for a like stack has none now. Switches differ by their side.
        int& first = firstWithRoom_[{top.equipment, stack.size(), owned, floor_.sideOf(stack.front())}];
        for (; first < std::ssize(plan_.racks); ++first) {
            const Rack& rack = plan_.racks[first];
            const bool suits = rack.use == Rack::Use::Spare ? !owned : rack.use == use && rack.owned == owned;
            if (suits && seatIn(stack, first)) {
                return;
            }
        }
        // Pins may have filled the next one.
        int rack = floor_.open(use, owned);
        while (!seatIn(stack, rack)) {
            rack = floor_.open(use, owned);
        }
        first = std::min(first, rack);
    }

    RackPlan& plan_;
    const Model& model_;
    const RackTerms& terms_;
    const UnitIndex& index_;
    Floor floor_;
    std::unordered_map<int, int> besides_; ///< By a stack's first unit: where the rest of it stands already.
    std::map<std::tuple<int, size_t, bool, int>, int> firstWithRoom_;
    std::set<QString> reported_;
};

} // namespace

void placeUnits(RackPlan& plan, const Model& model, const UnitIndex& index, std::vector<Watts> reserved,
                const RackPlan* earlier) {
    Placer(plan, model, index, std::move(reserved)).run(earlier);
}

} // namespace millrace
