#include "core/cost/bill.h"

#include "core/base/parse.h"
#include "core/base/sold_size.h"
#include "core/cost/metered.h"
#include "core/cost/price_drivers.h"
#include "core/cost/quotes.h"
#include "core/cost/selling.h"
#include "core/design/deal.h"
#include "core/design/drive_price.h"
#include "core/design/platform_types.h"
#include "core/design/records.h"
#include "core/design/site.h"
#include "core/platforms/rules.h"
#include "core/result/rack_plan.h"

namespace millrace {
namespace {

CostGroup groupOf(const Part& part) {
    if ((part.cloud && part.kind != Kind::Compute) || part.kind == Kind::Service) {
        return CostGroup::Cloud;
    }
    switch (part.kind) {
    case Kind::Compute:
        return CostGroup::Compute;
    case Kind::Drive:
        return CostGroup::Drives;
    case Kind::Switch:
    case Kind::Nic:
    case Kind::Cable:
        return CostGroup::Network;
    case Kind::Licence:
        return CostGroup::Licences;
    default:
        return CostGroup::Storage;
    }
}

/// Two prices as one, if they are paid alike.
std::optional<Price> together(std::optional<Price> one, Price other) {
    if (one && one->period != other.period) {
        return std::nullopt;
    }
    return Price{one.value_or(Price{}).amount + other.amount, other.period};
}

/// The cables to buy, by their kind and the legs of the port that they share.
using LaidCables = std::map<std::pair<int, int>, long long>;

class Biller {
public:
    Biller(const Model& model, const Result& result) : model_(model), design_(model.design), result_(result) {}

    Bill run() {
        for (const NodeGroup& group : model_.groups) {
            addUnits(group);
            addDrives(group.asBought());
            addAdapters(group);
        }
        countLaidCables();
        for (const CableBundle& wire : model_.wires) {
            addCables(wire);
        }
        for (const StorageSystem& system : model_.systems) {
            std::ranges::for_each(usageOf(model_, system, result_.workloads),
                                  [&](const BillLine& line) { addLine(line); });
            if (!system.rules->traits().managed) {
                addOwnership(system);
            }
        }
        for (const Job& job : model_.jobs) {
            for (const auto& egress :
                 {egressOf(model_, job, result_.workloads[job.index]), egressOfTiers(model_, job)}) {
                if (egress) {
                    addLine(*egress);
                }
            }
        }
        addHosting();
        for (const Quote& quote : design_.quotes) {
            bill_.quotes.push_back(applyQuote(bill_.lines, quote));
        }
        applyDeal(bill_.lines, design_);
        bill_.unknownPower.removeDuplicates();
        bill_.unknownSize.removeDuplicates();
        return std::move(bill_);
    }

private:
    /// Rented GPU nodes can be given back between runs. So can a cloud tier whose data is also behind it.
    bool canPause(const QString& element) const {
        const NodeGroup* group = findBy(model_.groups, &NodeGroup::id, element);
        const auto isInFront = [&](const StorageSystem& system) {
            return system.backing && system.platform->allNodes().contains(element);
        };
        return group && rented(*group) && !group->part.commitment &&
               (group->is(Kind::Compute) || std::ranges::any_of(model_.systems, isInFront));
    }

    void addLine(BillLine line) {
        if (const auto share = design_.site->inUse; share && share < unit::whole && line.unitPrice &&
                                                    line.unitPrice->period != Price::Period::Once &&
                                                    canPause(line.element)) {
            line.unitPrice = *line.unitPrice * share->value();
            line.name = phrase("%1, for %2 of the time", line.name, *share);
        }
        if (line.unitPrice) {
            line.amount = *line.unitPrice * static_cast<double>(line.quantity);
        }
        if (line.drivers.empty()) {
            const bool work = line.group == CostGroup::Installation || line.group == CostGroup::Operation;
            const QString name = work                                ? phrase("staff time")
                                 : line.group == CostGroup::Licences ? phrase("%1 licences", line.vendor)
                                                                     : phrase("cloud charges");
            line.drivers = driversFrom(line.source, name);
        }
        bill_.lines.push_back(std::move(line));
    }

    void addHosting() {
        const auto add = [&](const char* id, const Message& name, std::optional<Price> each, double extent) {
            if (each && extent > 0) {
                addLine({.part = id,
                         .name = name,
                         .element = id,
                         .group = CostGroup::Hosting,
                         .unitPrice = *each * extent});
            }
        };
        const Site& site = *design_.site;
        add("colocation", phrase("Colocation for %1", bill_.power), site.colocation,
            (bill_.power / Watts(1000)).value());
        add("rack-space", counted(bill_.rackUnits, "Rent for %1 rack unit", "Rent for %1 rack units"),
            site.rackUnitPrice, bill_.rackUnits);
    }

    void addPart(const Part& part, const QString& name, const QString& element, long long quantity,
                 std::optional<Price> price, bool rented) {
        if (quantity <= 0) {
            return;
        }
        const Source source = sourceOf(part.sources, part.price || !part.pricePerTb ? "price" : "price_per_tb");
        addLine({.part = part.id,
                 .name = name,
                 .element = element,
                 .group = groupOf(part),
                 .quantity = quantity,
                 .unitPrice = price,
                 .source = source,
                 .vendor = part.vendor,
                 .partNumber = part.partNumber,
                 .drivers = driversOf(part, source)});
        if (rented || part.kind == Kind::Licence) {
            return;
        }
        bill_.power += part.power.value_or(Watts()) * static_cast<double>(quantity);
        bill_.computePower +=
            part.kind == Kind::Compute ? part.power.value_or(Watts()) * static_cast<double>(quantity) : Watts();
        bill_.rackUnits += static_cast<int>(part.rackUnits.value_or(0) * quantity);
        bill_.computeRackUnits +=
            part.kind == Kind::Compute ? static_cast<int>(part.rackUnits.value_or(0) * quantity) : 0;
        if (!part.power && part.kind != Kind::Cable) {
            bill_.unknownPower << part.id;
        }
        if (!part.rackUnits && part.kind != Kind::Drive && part.kind != Kind::Cable && part.kind != Kind::Nic) {
            bill_.unknownSize << part.id;
        }
    }

    static bool rented(const NodeGroup& group) { return group.part.cloud || group.is(Kind::Service); }

    /// Before the file system's reserve.
    std::optional<Bytes> usablePerUnit(const NodeGroup& group) const {
        const auto raw = group.rawPerUnit();
        if (!raw || group.node->overrides.usable) {
            return group.part.usable;
        }
        for (const StorageSystem& system : model_.systems) {
            const DataGroup* store = findBy(system.stores, &DataGroup::group, &group);
            if (const auto usable = result_.platforms[system.index].capacity.usable.value; usable && store) {
                return *usable * store->sharePerUnit;
            }
        }
        return raw;
    }

    void addUnits(const NodeGroup& group) {
        const Part& part = group.part;
        const bool free = part.price && part.price->amount == Money() && part.replicated == true;
        const bool billedByUse = group.is(Kind::Service) && !part.price && part.pricePerTb;
        if (group.node->isOwned() || free || billedByUse) {
            return;
        }
        const int bought = group.units - group.node->ownedUnits();
        std::optional<Price> price = part.price;
        if (part.pricePerTb && !group.is(Kind::Service)) {
            const auto usable = usablePerUnit(group);
            price = usable ? together(price, *part.pricePerTb * (*usable / unit::tB).value()) : std::nullopt;
        }
        addPart(part, part.displayName(), group.id(), bought, price, rented(group));
        if (group.is(Kind::Appliance) && part.pricePerTb && price && price->amount > Money()) {
            bill_.lines.back().drivers =
                driversOfAppliance(part, unit::whole - part.price.value_or(Price{}).amount / price->amount);
        }
        if (const auto usable = group.node->overrides.usable; usable && !group.is(Kind::Service)) {
            bill_.lines.back().item = part.id + u' ' + spellMeasure(Measure::Size, usable->value());
        }
        if (price && part.commitment > model_.term()) {
            addPart(part, phrase("%1, the rest of its commitment", part.displayName()), group.id(), bought,
                    Price{price->recurring() * (*part.commitment - model_.term())}, true);
            bill_.lines.back().item = part.id + " commitment";
        }
    }

    void addDrives(const NodeGroup& group) {
        if (!group.drives) {
            return;
        }
        const DriveSet& drives = *group.drives;
        if (group.boughtDrives() > 0) {
            Part drive = drives.drive;
            drive.vendor = sellerOfDrive(drive, group.part);
            if (powersItsDrives(group.part) && !group.node->isOwned()) {
                drive.power = Watts();
            }
            if (drives.each && priceForSize(drive.sizePrices, *drives.each)) {
                drive.sources["price"] = sourceOf(drive.sources, "size_prices");
            }
            const QString name =
                drives.each ? phrase("%1, %2", drive.displayName(), formatAsSold(*drives.each)) : drive.displayName();
            addPart(drive, name, group.id(), group.boughtDrives(),
                    drives.each ? priceOfDrive(drive, *drives.each) : drive.price, false);
            // The number is that of the size that the part states.
            if (drives.each && drive.capacity && !sameDriveSize(*drives.each, *drive.capacity)) {
                bill_.lines.back().partNumber.clear();
            }
            bill_.lines.back().item =
                drives.each ? drive.id + u' ' + spellMeasure(Measure::Size, drives.each->value()) : drive.id;
        }
        if (drives.shelf) {
            // A shelf is owned with the drives in it; a server's own drives come without one.
            const bool fitted = group.node->drives.existing || group.node->existing.value_or(false).number();
            const OwnedDrives owned = fitted ? group.ownedDrives() : OwnedDrives{};
            addPart(*drives.shelf, drives.shelf->displayName(), group.id(),
                    shelvesFor(*drives.shelf, drives.count, group.units) -
                        shelvesFor(*drives.shelf, owned.each, owned.units),
                    drives.shelf->price, false);
        }
    }

    void addAdapters(const NodeGroup& group) {
        if (!lacksAdapters(group.part, group.part.fromCatalog == true) || rented(group)) {
            return;
        }
        for (const CableBundle& wire : model_.wires) {
            if (!wire.touches(group) || wire.isOwned()) {
                continue;
            }
            const long long each = wire.cablesPerUnit(group);
            // The owned cables have their adapters: those of whole units, or some in each.
            const long long fitted = group.node->isOwned() ? 0 : wire.ownedCables() / each;
            const long long units = group.units - fitted;
            const long long added = group.node->isOwned() ? each - (wire.ownedCables() / group.units) : each;
            if (const Part* adapter = fittingFor(design_.parts, Kind::Nic, wire.cabling)) {
                addPart(*adapter, adapter->displayName(), group.id(),
                        (adaptersFor(*adapter, each) - adaptersFor(*adapter, each - added)) * units, adapter->price,
                        false);
            } else {
                addLine({.part = wire.link->id,
                         .name = phrase("%1 adapter ports for %2", labelOf(wire.cabling.network), group.title()),
                         .element = group.id(),
                         .group = CostGroup::Network,
                         .quantity = added * units});
            }
        }
    }

    void countLaidCables() {
        laid_.resize(model_.wires.size());
        for (const CableRun& cable : result_.racks ? std::span(result_.racks->cables) : std::span<const CableRun>()) {
            if (cable.kind >= 0 && !cable.owned) {
                ++laid_[cable.link][{cable.kind, std::max(cable.from.legs, cable.to.legs)}];
            }
        }
    }

    void addCables(const CableBundle& wire) {
        const Link& link = *wire.link;
        const long long bought = wire.cables() - wire.ownedCables();
        if (bought == 0 || (!link.price && (design_.site->cloud || rented(*wire.from) || rented(*wire.to)))) {
            return;
        }
        const Part* flat = link.price ? nullptr : fittingFor(design_.parts, Kind::Cable, wire.cabling);
        long long untyped = bought;
        for (const auto& [key, count] : link.price ? LaidCables() : laid_[wire.index]) {
            const auto [kind, legs] = key;
            const Part& cable = *findById(design_.parts, result_.racks->cableKinds[kind].part);
            addPart(cable,
                    legs > 1 ? phrase("%1, as one of %2 legs of a breakout", cable.displayName(), legs)
                             : cable.displayName(),
                    link.id, count, cable.price, false);
            // A quote for the link's cables holds whichever types they come to.
            bill_.lines.back().item = flat ? flat->id : link.id;
            untyped -= count;
        }
        if (flat) {
            addPart(*flat, flat->displayName(), link.id, untyped, flat->price, false);
        } else if (untyped > 0) {
            addLine({.part = link.id,
                     .name = phrase("Cables for the %1", wire.name()),
                     .element = link.id,
                     .group = CostGroup::Network,
                     .quantity = untyped,
                     .unitPrice = link.price});
        }
    }

    /// The share of a platform's space that the design adds. All of it, unless the platform runs already.
    static Share addedShareOf(const StorageSystem& system) {
        Share owned;
        for (const DataGroup& store : system.stores) {
            const NodeGroup& group = *store.group;
            const OwnedDrives drives = group.ownedDrives();
            owned += store.sharePerUnit * group.node->ownedUnits() *
                     (group.drives ? 1.0 * drives.each / group.drives->count : 1);
        }
        const bool runs = system.platform->existing.value_or(owned > Share() || system.stores.empty());
        // One that is said to run, with nothing marked as owned, has its licence wherever it came from.
        return !runs ? unit::whole : owned == Share() || owned > Share(1 - 1e-9) ? Share() : unit::whole - owned;
    }

    /// Licence, installation and operation, for what is added. The rest is paid for, or goes on being paid anyway.
    void addOwnership(const StorageSystem& system) {
        const Platform& platform = *system.platform;
        const Profile& profile = system.profile;
        const Share added = addedShareOf(system);
        const auto add = [&](const char* name, CostGroup group, std::optional<Price> stated, std::optional<Price> usual,
                             const char* key, std::optional<Bytes> size = {}) {
            const std::optional<Price> price = stated || !usual ? stated : *usual * added.value();
            if ((stated || added > Share()) && (!price || price->amount > Money())) {
                const QString whole = phrase(name, system.name());
                addLine({.part = system.id(),
                         .name = stated || added == unit::whole ? whole
                                                                : phrase("%1, for the %2 that is added", whole, added),
                         .element = system.id(),
                         .group = group,
                         .unitPrice = price,
                         .source = stated ? Source{} : sourceOf(profile.sources, key),
                         .item = platform.type + u' ' + keyOf(group),
                         .size = size ? std::optional(*size * (stated ? unit::whole : added)) : std::nullopt,
                         .vendor = platformTypeName(platform.type)});
            }
        };
        const auto usable = result_.platforms[system.index].capacity.usable.value;
        std::optional<Price> licence;
        if (system.onAppliances() || (profile.licencePerTb && profile.licencePerTb->amount == Money())) {
            licence = Price{};
        } else if (profile.licencePerTb && usable) {
            licence = *profile.licencePerTb * (*usable / unit::tB).value();
        }
        const bool boughtWhole = system.boughtWhole();
        // A pool adds space to a file system, which is installed and run once.
        const bool pool = &system.fileSystem() != &system;
        licence = pool && system.fileSystem().platform->licence ? Price{} : licence;
        add("%1 licence and software support", CostGroup::Licences, platform.licence, licence, "licence_per_tb",
            usable);
        add("%1 installation", CostGroup::Installation, platform.installation, pool ? Price{} : profile.installation,
            "installation");
        // A platform's staff are the same at any size.
        add("%1 operation (staff time)", CostGroup::Operation, platform.operation,
            added < unit::whole || pool ? Price{}
            : boughtWhole               ? profile.applianceOperation
                                        : profile.operation,
            boughtWhole ? "appliance_operation" : "operation");
    }

    const Model& model_;
    const Design& design_;
    const Result& result_;
    Bill bill_;
    std::vector<LaidCables> laid_; ///< By link, where racks are planned.
};

} // namespace

Bill billOf(const Model& model, const Result& result) {
    return Biller(model, result).run();
}

} // namespace millrace
