#include "core/racks/floor.h"

#include "core/base/phrase.h"

#include <ranges>

namespace millrace {
namespace {

/// Of a rack that Millrace names; else 0.
int numberOfRack(const Rack& rack) {
    const QStringView digits = QStringView(rack.id).mid(1);
    const bool ours = rack.use != Rack::Use::Spare && rack.id.startsWith(u'R') && digits.size() <= 6 &&
                      !digits.startsWith(u'0') &&
                      std::ranges::all_of(digits, [](QChar digit) { return digit.isDigit(); });
    return ours ? digits.toInt() : 0;
}

} // namespace

Floor::Floor(RackPlan& plan, const RackTerms& terms, Separation apart, std::vector<Watts> reserved)
    : plan_(plan), terms_(terms), apart_(std::move(apart)), reserved_(std::move(reserved)) {
    for (const OwnedRack& spare : terms.owned) {
        const int highest = spare.lowest + spare.units - 1;
        add({.id = spare.id,
             .use = Rack::Use::Spare,
             .owned = true,
             .units = std::max(terms.units.value_or(usualRackUnits), highest),
             .lowest = spare.lowest,
             .highest = highest,
             .mostPower = spare.power ? spare.power : terms.power,
             .mostWeight = spare.weight ? spare.weight : terms.weight});
    }
}

int Floor::add(Rack rack) {
    const auto index = static_cast<int>(plan_.racks.size());
    byName_[rack.id] = index;
    plan_.racks.push_back(std::move(rack));
    fillings_.emplace_back();
    return index;
}

int Floor::rackNamed(const QString& id) {
    const int units = terms_.units.value_or(usualRackUnits);
    return byName_.contains(id) ? byName_.value(id)
                                : add({.id = id,
                                       .units = units,
                                       .highest = units,
                                       .mostPower = terms_.power,
                                       .mostWeight = terms_.weight,
                                       .phase = plan_.phase});
}

int Floor::open(Rack::Use use, bool owned) {
    for (;;) {
        const int index = rackNamed(QString("R%1").arg(nextNumber_++));
        Rack& rack = plan_.racks[index];
        if (rack.use == Rack::Use::Open && (use != Rack::Use::Whole || rack.contents.empty())) {
            rack.use = use;
            rack.owned = owned;
            return index;
        }
    }
}

void Floor::keep(const Rack& rack) {
    if (!byName_.contains(rack.id)) {
        Rack empty = rack;
        empty.contents.clear();
        empty.load = {};
        add(std::move(empty));
    }
}

const Separation::Team& Floor::teamOf(int unit) const {
    static const Separation::Team none;
    const Equipment& like = plan_.equipmentOf(plan_.units[unit]);
    return like.shelf ? none : apart_.teams[like.group];
}

bool Floor::isFree(int rack, int position, int height) const {
    const int last = position + height - 1;
    return position >= 1 && last <= plan_.racks[rack].units &&
           std::ranges::none_of(std::views::iota(position, last + 1),
                                [&](int at) { return fillings_[rack].taken[at]; });
}

std::optional<int> Floor::placeFor(int rack, std::span<const int> units) const {
    const Rack& frame = plan_.racks[rack];
    const Filling& filling = fillings_[rack];
    Footprint all{.power = filling.power, .weight = filling.weight};
    Separation::Team team;
    int members = 0;
    for (const int unit : units) {
        const Footprint& takes = plan_.units[unit].takes;
        all += {takes.height, reserved_[unit], takes.weight};
        team = teamOf(unit).id >= 0 ? teamOf(unit) : team;
        members += teamOf(unit).id >= 0 ? 1 : 0;
    }
    const int side = apart_.sides[units.front()];
    const auto among = [](const std::map<int, int>& counts, int key) {
        return counts.contains(key) ? counts.at(key) : 0;
    };
    const int ofTeam = among(filling.ofTeam, team.id);
    const int ofGroup = among(filling.ofGroup, plan_.equipmentOf(plan_.units[units.back()]).group);
    if (all.power > frame.mostPower.value_or(all.power) || all.weight > frame.mostWeight.value_or(all.weight) ||
        (side > 0 && filling.side != 0 && filling.side != side) || (ofTeam > 0 && ofTeam + members > team.mostInRack) ||
        (ofGroup > 0 && members > 0 && ofGroup >= team.mostOfGroup)) {
        return std::nullopt;
    }
    // Switches go to the top, where the trays are.
    const bool fromTop = plan_.equipmentOf(plan_.units[units.front()]).kind == Kind::Switch;
    const int last = frame.highest - all.height + 1;
    for (int step = 0; step <= last - frame.lowest; ++step) {
        if (const int position = fromTop ? last - step : frame.lowest + step; isFree(rack, position, all.height)) {
            return position;
        }
    }
    return std::nullopt;
}

Message Floor::limitPassedBy(std::span<const int> units) const {
    Footprint all;
    for (const int unit : units) {
        all += {plan_.units[unit].takes.height, reserved_[unit], plan_.units[unit].takes.weight};
    }
    if (const int height = terms_.units.value_or(usualRackUnits); all.height > height) {
        return phrase("is %1 U high, and a rack has %2 U", all.height, height);
    }
    if (terms_.power && all.power > *terms_.power) {
        return phrase("draws %1 with its drives and optics, and a rack takes %2", all.power, *terms_.power);
    }
    return terms_.weight && all.weight > *terms_.weight
               ? phrase("weighs %1, and a rack takes %2", all.weight, *terms_.weight)
               : QString();
}

void Floor::seat(int unit, int rack, int position) {
    RackedUnit& seated = plan_.units[unit];
    Filling& filling = fillings_[rack];
    seated.rack = rack;
    seated.position = position;
    for (int at = position; at < position + seated.takes.height && at <= mostRackUnits; ++at) {
        filling.taken[at] = true;
    }
    // The spare room of an owned rack is what its own units have left.
    if (!seated.owned || plan_.racks[rack].use != Rack::Use::Spare) {
        filling.power += reserved_[unit];
        filling.weight += seated.takes.weight;
    }
    filling.side = filling.side == 0 ? apart_.sides[unit] : filling.side;
    if (const int team = teamOf(unit).id; team >= 0) {
        ++filling.ofTeam[team];
        ++filling.ofGroup[plan_.equipmentOf(seated).group];
    }
    plan_.racks[rack].contents.push_back(unit);
}

void Floor::close() {
    std::vector<Rack>& racks = plan_.racks;
    std::erase_if(racks, [](const Rack& rack) { return rack.contents.empty() && rack.use != Rack::Use::Spare; });
    std::ranges::stable_sort(racks, {}, numberOfRack);
    const auto named = static_cast<int>(std::ranges::count(racks, 0, numberOfRack));
    for (int index = 0; Rack & rack : racks) {
        rack.place = index < named ? index : named + numberOfRack(rack) - 1;
        std::ranges::sort(rack.contents, {}, [&](int unit) { return plan_.units[unit].position; });
        for (const int unit : rack.contents) {
            plan_.units[unit].rack = index;
        }
        if (rack.use == Rack::Use::Open) {
            rack.owned = std::ranges::any_of(rack.contents, [&](int unit) { return plan_.units[unit].owned; });
        }
        ++index;
    }
}

} // namespace millrace
