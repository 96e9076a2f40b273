#pragma once

#include "core/design/keywords.h"
#include "core/result/check.h"

#include <QStringList>

/// Where each unit stands, and the cables between them.
namespace millrace {

/// What a unit, a shelf or a rack's contents take. Sums are floors where a part of them is not known.
struct Footprint {
    int height = 0;
    Watts power;
    Kilograms weight;
    bool knowsPower = true;
    bool knowsWeight = true;
    bool rated = false;     ///< Some of the power is a supply's rating.
    bool estimated = false; ///< Some of the power or the weight has no source.

    Footprint& operator+=(const Footprint& more) {
        *this = {height + more.height,
                 power + more.power,
                 weight + more.weight,
                 knowsPower && more.knowsPower,
                 knowsWeight && more.knowsWeight,
                 rated || more.rated,
                 estimated || more.estimated};
        return *this;
    }
};

/// What the units of one node, or its shelves, have in common.
struct Equipment {
    QString node;
    int group = 0; ///< The index of that node.
    bool shelf = false;
    Kind kind = Kind::Server;
    QString name; ///< As on the canvas.
    QString model;
    QString vendor;
    QString partNumber;
    QString platform;
    int perPair = 0;     ///< Shelves for each two units.
    bool movable = true; ///< Else it comes in a whole rack.
    QStringList hosts;
};

struct RackedUnit {
    int equipment = 0;
    int number = 0; ///< From 0.
    int rack = -1;  ///< None for what has no place, or needs none.
    int position = 0;
    Footprint takes; ///< With its drives, adapters and optics.
    bool owned = false;
    bool pinned = false;
    int phase = 0;
};

struct Rack {
    /// What is put into it. One that was made for a pin is `Open` until its turn comes.
    enum class Use { Open, Compute, Storage, Whole, Spare };

    QString id;
    Use use = Use::Open;
    bool owned = false; ///< It has spare room that is stated, or stands for wherever owned units are.
    int place = 0;      ///< On the floor, row after row.
    int units = 0;
    int lowest = 1; ///< Its room runs from here to `highest`.
    int highest = 0;
    std::optional<Watts> mostPower;
    std::optional<Kilograms> mostWeight;
    Footprint load;
    std::vector<int> contents; ///< Indices of units, from the floor up.
    int phase = 0;
};

struct CableEnd {
    int unit = 0;
    int port = 0; ///< From 1. On a cable to a shelf it counts only such cables.
    int leg = 0;  ///< From 1, where the port is split.
    int legs = 1;
};

/// A part of the catalog.
struct CableKind {
    QString part;
    CableType type = CableType::Dac;

    /// Its ends are part of it. Else it is a fibre with an optic at each end.
    bool isAssembly() const { return type < CableType::Multimode; }
};

struct CableRun {
    int link = -1; ///< The index of its link; none between a server and its shelf.
    CableEnd from;
    CableEnd to;
    std::optional<Metres> length; ///< As it is ordered. Unknown where an end has no place.
    int kind = -1;
    bool owned = false;
    int ordinal = 0; ///< From 1, among the cables that start at its unit. A later phase keeps it.
};

/// What keeps the plan from holding, or from being known to.
struct RackProblem {
    Status status = Status::Fail;
    QString element;
    Message text;
};

struct RackPlan {
    int phase = 0;
    std::vector<Equipment> equipment;
    std::vector<RackedUnit> units;
    std::vector<Rack> racks; ///< In their order on the floor.
    std::vector<CableKind> cableKinds;
    std::vector<CableRun> cables;
    std::vector<RackProblem> problems;
    /// Names of parts.
    QStringList unknownHeight;
    QStringList unknownPower;
    QStringList unknownWeight;
    QStringList ratedPower;

    const Equipment& equipmentOf(const RackedUnit& unit) const { return equipment[unit.equipment]; }
    /// Its host's name, else "oss-03" or "oss-shelf-01".
    QString labelOf(const RackedUnit& unit) const;
    int newRacks() const;
};

/// "12", "12/2" or "shelf 1"
QString portName(const CableRun& cable, const CableEnd& end);

/// "R1 to R6 and R9"
QString rackNames(const RackPlan& plan, const std::vector<int>& racks);

} // namespace millrace
