#include "core/design/catalog_snapshot.h"

#include "core/design/consistency.h"
#include "core/design/fittings.h"
#include "core/design/foreign_prices.h"
#include "core/design/later_phase.h"
#include "core/design/link.h"
#include "core/design/node.h"
#include "core/design/platform.h"
#include "core/design/rack_terms.h"

#include <set>

namespace millrace {
namespace {

/// Copies parts from the stock as they are asked for, and remembers which were.
class PartCopier {
public:
    PartCopier(Design& design, const CatalogSnapshot& stock) : design_(design), stock_(stock) {}

    void use(const QString& id) {
        if (id.isEmpty() || !used_.insert(id).second) {
            return;
        }
        copyIn(findById(design_.parts, id) ? nullptr : findById(stock_.parts, id));
        if (const Part* held = findById(design_.parts, id)) {
            const Part part = *held; // Further copies move the list.
            use(part.drives.part);
            for (const QString& required : part.requiredParts) {
                use(required);
            }
            if (part.kind == Kind::Drive &&
                !(part.read && part.write && part.readIops && part.writeIops && part.latency && part.mtbf)) {
                useBest([&](const std::vector<Part>& parts) { return typicalDrive(parts, part); });
            }
        }
    }

    /// The solver picks among the design's parts, so the stock's pick is added for it to consider.
    template <class Pick>
    void useBest(Pick pick) {
        copyIn(pick(stock_.parts));
        if (const Part* best = pick(design_.parts)) {
            used_.insert(best->id);
        }
    }

    void useCables(const Cabling& cabling) {
        std::ranges::for_each(cablesByReach(stock_.parts, cabling), [&](const Part* cable) { copyIn(cable); });
        for (const Part* cable : cablesByReach(design_.parts, cabling)) {
            used_.insert(cable->id);
        }
    }

    void dropUnused() {
        std::erase_if(design_.parts,
                      [&](const Part& part) { return part.fromCatalog == true && !used_.contains(part.id); });
        // One order, whatever the order of the edits.
        std::ranges::stable_sort(design_.parts, {},
                                 [](const Part& part) { return part.fromCatalog == true ? part.id : QString(); });
    }

private:
    void copyIn(const Part* stocked) {
        if (stocked && !findById(design_.parts, stocked->id)) {
            design_.parts.emplace_back(*stocked).fromCatalog = true;
        }
    }

    Design& design_;
    const CatalogSnapshot& stock_;
    std::set<QString> used_;
};

template <class Entry>
void keepOnly(std::vector<Entry>& held, const std::vector<Entry>& stocked, const std::set<QString>& ids) {
    for (const QString& id : ids) {
        if (const Entry* entry = findById(held, id) ? nullptr : findById(stocked, id)) {
            held.push_back(*entry);
        }
    }
    std::erase_if(held, [&](const Entry& entry) {
        const Entry* original = findById(stocked, entry.id);
        return !ids.contains(entry.id) && original && *original == entry;
    });
    std::ranges::stable_sort(held, {}, &Entry::id);
}

} // namespace

CatalogSnapshot::CatalogSnapshot(std::vector<Part> itsParts, std::vector<Profile> itsProfiles,
                                 std::vector<Tariff> itsTariffs)
    : parts(std::move(itsParts)), profiles(std::move(itsProfiles)), tariffs(std::move(itsTariffs)) {}

CatalogSnapshot::CatalogSnapshot() = default;
CatalogSnapshot::CatalogSnapshot(const CatalogSnapshot& other) = default;
CatalogSnapshot::CatalogSnapshot(CatalogSnapshot&& other) noexcept = default;
CatalogSnapshot& CatalogSnapshot::operator=(const CatalogSnapshot& other) = default;
CatalogSnapshot& CatalogSnapshot::operator=(CatalogSnapshot&& other) noexcept = default;
CatalogSnapshot::~CatalogSnapshot() = default;
bool CatalogSnapshot::operator==(const CatalogSnapshot& other) const = default;

Outcome<> complete(Design& design, const CatalogSnapshot& stock) {
    PartCopier copier(design, stock);
    const auto idIfWritten = [](const Part& part) { return part.fromCatalog == true ? QString() : part.id; };
    for (const QString& id : mapped<QStringList>(design.parts, idIfWritten)) {
        copier.use(id);
    }
    for (const Node& node : design.nodes) {
        copier.use(node.part);
        copier.use(node.drives.part);
        copier.use(node.drives.enclosure);
    }
    if (Outcome<> consistent = checkConsistency(design, stock); !consistent) {
        return consistent;
    }

    std::map<QString, Part> partOfNode;
    std::set<QString> clouds;
    for (const Node& node : design.nodes) {
        const Part& part = partOfNode[node.id] = partOf(design, node);
        if (part.cloud) {
            clouds.insert(keyOf(*part.cloud));
        }
    }
    std::set<std::pair<std::optional<ByteRate>, Network>> cabled;
    const bool racked = plansRacks(design);
    for (const Link& link : design.links) {
        const Cabling cabling = cablingOf(link, partOfNode[link.from], partOfNode[link.to]);
        // A later phase may add cables to a link that is all owned today.
        const bool bought = link.existing != Owned(true) || !design.phases.empty();
        if ((bought || racked) && cabled.emplace(cabling.speed, cabling.network).second) {
            if (racked) {
                copier.useCables(cabling);
            }
            for (const Kind kind : {Kind::Cable, Kind::Nic}) {
                copier.useBest([&](const std::vector<Part>& parts) { return fittingFor(parts, kind, cabling); });
            }
        }
    }
    copier.dropUnused();

    std::set<QString> types;
    for (const Platform& platform : design.platforms) {
        types.insert(platform.type);
    }
    keepOnly(design.profiles, stock.profiles, types);
    keepOnly(design.tariffs, stock.tariffs, clouds);
    return convertForeignPrices(design);
}

} // namespace millrace
