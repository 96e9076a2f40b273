#pragma once

#include "core/advise/advice.h"
#include "core/advise/search/fabric_planner.h"

/// The designs that the advisor chooses among.
namespace millrace {

/// The counts `least`, `least + step`, ... up to `most`.
struct CountRange {
    int least = 1;
    int most = 1;
    int step = 1;

    bool empty() const { return most < least; }
    int last() const { return most - ((most - least) % step); }
    /// The first that is no less than `wanted`; it may lie past the end.
    int from(int wanted) const { return least + (dividedUp(std::max(wanted - least, 0), step) * step); }
};

/// Units of one part in one role.
struct RoleUnits {
    const Part* part = nullptr;
    Role role = Role::Data;
    const NodeGroup* owned = nullptr; ///< Taken from these, not bought.
    Part overrides{};
    CountRange units{}; ///< For the data units, see `DriveLayout`.
    std::optional<Cabling> cabling{};
};

/// One way to fill and protect the data units.
struct DriveLayout {
    std::optional<Protection> protection{}; ///< Left out: the type's default.
    std::optional<Across> across{};
    const Part* drive = nullptr; ///< Null: the units are used as they come.
    Bytes size{};
    const Part* shelf = nullptr;
    CountRange drives{0, 0};
    CountRange units{};

    bool protectsLike(const DriveLayout& other) const {
        return protection == other.protection && across == other.across && shelf == other.shelf;
    }
};

/// One platform on one part, in every size.
struct OptionFamily {
    QString key;
    QString name;
    QString type;
    /// Families of one group differ only in the model of server, or in the mix of services.
    QString group;
    bool onlyBestOfGroup = false;
    QString extends; ///< The owned platform that it grows or, with no units, uses as it is.
    const FabricPlanner* planner = nullptr;

    RoleUnits data;
    std::vector<DriveLayout> builds;
    std::vector<int> ports{0};       ///< Cables for each new unit; 0 where none are needed.
    std::optional<RoleUnits> helper; ///< Metadata servers or gateways, whose number is sized too.
    std::optional<DriveLayout> helperDrives;
    std::vector<RoleUnits> companions; ///< In fixed numbers.
    /// For a service whose speed grows with its size: `Configuration::units` counts steps of this, not units.
    std::optional<Bytes> sizeStep;
    /// The same for a service whose throughput is provisioned.
    std::optional<ByteRate> rateStep;
    std::vector<Objection> barred; ///< By the site's limits, whatever its size.

    bool countsSteps() const { return sizeStep || rateStep; }
};

/// One design of a family.
struct Configuration {
    const DriveLayout* build = nullptr;
    int units = 0;
    int drives = 0;
    int ports = 0;
    int helpers = 0;
};

/// The two fabrics that storage can be joined to.
struct FabricPlanners {
    explicit FabricPlanners(const Brief& brief) : network(brief, false), san(brief, true) {}

    FabricPlanner network;
    FabricPlanner san;
};

/// Where one search is only a step of several, the cheapest and the roomiest model of server stand for all.
enum class Servers { All, Few };

/// Every platform on every part that suits it and the brief. They point into the arguments.
std::vector<OptionFamily> familiesFor(const Brief& brief, const FabricPlanners& planners,
                                      Servers servers = Servers::All);

} // namespace millrace
