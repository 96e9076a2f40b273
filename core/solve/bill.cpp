#include "core/solve/bill.h"

#include "core/design/drive_price.h"
#include "core/platforms/rules.h"
#include "core/solve/metered.h"
#include "core/units/sold_size.h"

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

class Biller {
public:
    Biller(const Model& model, const std::vector<PlatformResult>& platforms,
           const std::vector<WorkloadResult>& workloads)
        : model_(model), design_(model.design), platforms_(platforms), workloads_(workloads) {}

    Bill run() {
        for (const Group& group : model_.groups) {
            addUnits(group);
            addDrives(group.asBought());
            addAdapters(group);
        }
        for (const Wire& wire : model_.wires) {
            addCables(wire);
        }
        for (const System& system : model_.systems) {
            std::ranges::for_each(usageOf(model_, system, workloads_), [&](const BillLine& line) { addLine(line); });
            if (!system.rules->traits().managed) {
                addOwnership(system);
            }
        }
        for (const Job& job : model_.jobs) {
            if (const auto egress = egressOf(model_, job, workloads_[job.index])) {
                addLine(*egress);
            }
        }
        applyQuotes();
        bill_.unknownPower.removeDuplicates();
        bill_.unknownSize.removeDuplicates();
        return std::move(bill_);
    }

private:
    void addLine(BillLine line) {
        if (line.unitPrice) {
            line.amount = *line.unitPrice * static_cast<double>(line.quantity);
        }
        bill_.lines.push_back(std::move(line));
    }

    void addPart(const Part& part, const QString& name, const QString& element, long long quantity,
                 std::optional<Price> price, bool rented) {
        addLine({.part = part.id,
                 .name = name,
                 .element = element,
                 .group = groupOf(part),
                 .quantity = quantity,
                 .unitPrice = price,
                 .source = sourceOf(part.sources, part.price || !part.pricePerTb ? "price" : "price_per_tb")});
        if (rented || part.kind == Kind::Licence) {
            return;
        }
        bill_.power += part.power.value_or(Watts()) * static_cast<double>(quantity);
        bill_.computePower +=
            part.kind == Kind::Compute ? part.power.value_or(Watts()) * static_cast<double>(quantity) : Watts();
        bill_.rackUnits += static_cast<int>(part.rackUnits.value_or(0) * quantity);
        if (!part.power && part.kind != Kind::Cable) {
            bill_.unknownPower << part.id;
        }
        if (!part.rackUnits && part.kind != Kind::Drive && part.kind != Kind::Cable && part.kind != Kind::Nic) {
            bill_.unknownSize << part.id;
        }
    }

    static bool rented(const Group& group) { return group.part.cloud || group.is(Kind::Service); }

    /// Before the file system's reserve.
    std::optional<Bytes> usablePerUnit(const Group& group) const {
        const auto raw = group.rawPerUnit();
        if (!raw || group.node->overrides.usable) {
            return group.part.usable;
        }
        for (const System& system : model_.systems) {
            const auto store = std::ranges::find(system.stores, &group, &Store::group);
            if (const auto usable = platforms_[system.index].capacity.usable.value;
                usable && store != system.stores.end()) {
                return *usable * store->sharePerUnit;
            }
        }
        return raw;
    }

    void addUnits(const Group& group) {
        const Part& part = group.part;
        const bool free = part.price && part.price->amount == Money() && part.replicated == true;
        const bool billedByUse = group.is(Kind::Service) && !part.price && part.pricePerTb;
        if (group.node->existing == true || free || billedByUse) {
            return;
        }
        std::optional<Price> price = part.price;
        if (part.pricePerTb && !group.is(Kind::Service)) {
            const auto usable = usablePerUnit(group);
            price = usable ? together(price, *part.pricePerTb * (*usable / unit::tB).value()) : std::nullopt;
        }
        addPart(part, part.displayName(), group.id(), group.units, price, rented(group));
        if (price && part.commitment > model_.term()) {
            addPart(part, phrase("%1, the rest of its commitment", part.displayName()), group.id(), group.units,
                    Price{price->recurring() * (*part.commitment - model_.term())}, true);
        }
    }

    void addDrives(const Group& group) {
        const Drives& fitted = group.node->drives;
        const bool builtIn = fitted.part.isEmpty() && !fitted.count && !fitted.capacity;
        // A server's own drives are in its price; an appliance's are ordered with it.
        const bool paidFor = builtIn && (!group.is(Kind::Appliance) || group.node->existing == true);
        if (!group.drives || fitted.existing == true) {
            return;
        }
        const DriveSet& drives = *group.drives;
        Part drive = drives.drive;
        if (group.is(Kind::Appliance) && group.part.power && group.node->existing != true) {
            drive.power = Watts(); // An appliance's draw is stated with its drives.
        }
        if (!paidFor) {
            if (drives.each && priceForSize(drive.sizePrices, *drives.each)) {
                drive.sources["price"] = sourceOf(drive.sources, "size_prices");
            }
            const QString name =
                drives.each ? phrase("%1, %2", drive.displayName(), formatAsSold(*drives.each)) : drive.displayName();
            addPart(drive, name, group.id(), static_cast<long long>(drives.count) * group.units,
                    drives.each ? priceOfDrive(drive, *drives.each) : drive.price, false);
        }
        if (drives.shelf) {
            addPart(*drives.shelf, drives.shelf->displayName(), group.id(),
                    static_cast<long long>(drives.shelvesPerPair) * ((group.units + 1) / 2), drives.shelf->price,
                    false);
        }
    }

    /// The catalog's servers come without adapters, unless they list ports.
    void addAdapters(const Group& group) {
        if (!group.is(Kind::Server) || group.part.fromCatalog != true || group.part.portCount || rented(group)) {
            return;
        }
        for (const Wire& wire : model_.wires) {
            if (!wire.touches(group) || wire.link->existing == true) {
                continue;
            }
            if (const Part* adapter = fittingFor(design_.parts, Kind::Nic, wire.cabling)) {
                const int ports = adapter->portCount.value_or(1);
                addPart(*adapter, adapter->displayName(), group.id(),
                        (wire.cablesPerUnit(group) + ports - 1) / ports * group.units, adapter->price, false);
            } else {
                addLine({.part = wire.link->id,
                         .name = phrase("%1 adapter ports for %2", labelOf(wire.cabling.network), group.title()),
                         .element = group.id(),
                         .group = CostGroup::Network,
                         .quantity = wire.cablesPerUnit(group) * group.units});
            }
        }
    }

    void addCables(const Wire& wire) {
        const Link& link = *wire.link;
        if (link.existing == true || (!link.price && (design_.site.cloud || rented(*wire.from) || rented(*wire.to)))) {
            return;
        }
        if (const Part* cable = link.price ? nullptr : fittingFor(design_.parts, Kind::Cable, wire.cabling)) {
            addPart(*cable, cable->displayName(), link.id, wire.cables(), cable->price, false);
        } else {
            addLine({.part = link.id,
                     .name = phrase("Cables for the %1", wire.name()),
                     .element = link.id,
                     .group = CostGroup::Network,
                     .quantity = wire.cables(),
                     .unitPrice = link.price});
        }
    }

    /// Licence, installation and operation. A platform that stands already has paid for them, or goes on paying anyway.
    void addOwnership(const System& system) {
        const Platform& platform = *system.platform;
        const Profile& profile = system.profile;
        const std::vector<const Group*> groups = system.allGroups();
        const bool buys = std::ranges::any_of(groups, [](const Group* group) {
            return group->node->existing != true ||
                   (!group->node->drives.part.isEmpty() && group->node->drives.existing != true);
        });
        const bool fresh = !platform.existing.value_or(!buys);
        const auto add = [&](const char* name, CostGroup group, std::optional<Price> stated, std::optional<Price> usual,
                             const char* key) {
            const std::optional<Price> price = stated ? stated : usual;
            if ((stated || fresh) && (!price || price->amount > Money())) {
                addLine({.part = system.id(),
                         .name = phrase(name, system.name()),
                         .element = system.id(),
                         .group = group,
                         .unitPrice = price,
                         .source = stated ? Source{} : sourceOf(profile.sources, key)});
            }
        };
        const auto usable = platforms_[system.index].capacity.usable.value;
        std::optional<Price> licence;
        if (system.onAppliances() || (profile.licencePerTb && profile.licencePerTb->amount == Money())) {
            licence = Price{};
        } else if (profile.licencePerTb && usable) {
            licence = *profile.licencePerTb * (*usable / unit::tB).value();
        }
        const bool boughtWhole =
            std::ranges::all_of(groups, [](const Group* group) { return group->is(Kind::Appliance); });
        add("%1 licence and software support", CostGroup::Licences, platform.licence, licence, "licence_per_tb");
        add("%1 installation", CostGroup::Installation, platform.installation, profile.installation, "installation");
        add("%1 operation (staff time)", CostGroup::Operation, platform.operation,
            boughtWhole ? profile.applianceOperation : profile.operation,
            boughtWhole ? "appliance_operation" : "operation");
    }

    /// A quote for a platform covers its licence and installation. The staff who run it are nobody's to sell.
    void applyQuotes() {
        for (const Quote& quote : design_.quotes) {
            const QString vendor = quote.vendor.isEmpty() ? phrase("Quote") : quote.vendor;
            bool onlyRented = !quote.covers.isEmpty();
            for (BillLine& line : bill_.lines) {
                if (quote.covers.contains(line.element) && line.group != CostGroup::Operation &&
                    line.group != CostGroup::Quotes) {
                    line.unitPrice = line.amount = std::nullopt;
                    line.quotedBy = vendor;
                    onlyRented = onlyRented && line.group == CostGroup::Cloud;
                }
            }
            addLine({.part = vendor,
                     .name = phrase("Quote by %1", vendor),
                     .group = onlyRented ? CostGroup::Cloud : CostGroup::Quotes,
                     .unitPrice = quote.amount,
                     .source = {Grade::Entered, quote.vendor, quote.date}});
        }
    }

    const Model& model_;
    const Design& design_;
    const std::vector<PlatformResult>& platforms_;
    const std::vector<WorkloadResult>& workloads_;
    Bill bill_;
};

} // namespace

Bill billOf(const Model& model, const std::vector<PlatformResult>& platforms,
            const std::vector<WorkloadResult>& workloads) {
    return Biller(model, platforms, workloads).run();
}

} // namespace millrace
