#pragma once

#include "core/design/rack_terms.h"
#include "core/racks/separation.h"

#include <QHash>

#include <bitset>

namespace millrace {

/// The racks of a plan while they are being filled.
class Floor {
public:
    /// `reserved` is each unit's power with the optics that it may come to have.
    Floor(RackPlan& plan, const RackTerms& terms, Separation apart, std::vector<Watts> reserved);

    /// The rack of this name, which is made if there is none.
    int rackNamed(const QString& id);
    /// The next in the numbering, for this use.
    int open(Rack::Use use, bool owned);
    /// A copy of a rack of the phase before, without its contents.
    void keep(const Rack& rack);

    int sideOf(int unit) const { return apart_.sides[unit]; }
    /// Whether the unit's height is free there.
    bool isFree(int rack, int position, int height) const;
    /// Where these units can stand one above the other, within the rack's limits and apart from their stand-ins.
    std::optional<int> placeFor(int rack, std::span<const int> units) const;
    /// The limit of an empty new rack that they pass, as "10 U"; empty if they fit.
    Message limitPassedBy(std::span<const int> units) const;
    void seat(int unit, int rack, int position);

    /// Drops the empty racks, and puts the rest in their order.
    void close();

private:
    struct Filling {
        std::bitset<mostRackUnits + 1> taken;
        Watts power;
        Kilograms weight;
        int side = 0;
        std::map<int, int> ofTeam;
        std::map<int, int> ofGroup;
    };

    int add(Rack rack);
    const Separation::Team& teamOf(int unit) const;

    RackPlan& plan_;
    const RackTerms& terms_;
    Separation apart_;
    std::vector<Watts> reserved_;
    std::vector<Filling> fillings_;
    QHash<QString, int> byName_;
    int nextNumber_ = 1;
};

} // namespace millrace
