#include "core/edit/catalog_updates.h"

#include "core/design/fields.h"
#include "core/platforms/registry.h"
#include "core/platforms/rules.h"

namespace millrace {
namespace {

template <class Entry>
const Entry* originalOf(const Entry& held, const std::vector<Entry>& stocked) {
    if constexpr (std::same_as<Entry, Part>) {
        if (!held.fromCatalog.value_or(false)) {
            return nullptr;
        }
    }
    return findById(stocked, held.id);
}

/// These change no figure of a design that is drawn already.
bool isOnlyAdvice(const QString& key) {
    static const QStringList keys{"sizes", "integration", "skills", "growth", "multi_site", "extras"};
    return keys.contains(key);
}

template <class Entry>
Entry copyForDesign(Entry original) {
    if constexpr (std::same_as<Entry, Part>) {
        original.fromCatalog = true;
    }
    return original;
}

template <class Entry, class Name>
void addUpdates(std::vector<CatalogUpdate>& updates, const std::vector<Entry>& copies,
                const std::vector<Entry>& stocked, Name nameOf) {
    for (const Entry& held : copies) {
        const Entry* original = originalOf(held, stocked);
        if (!original || held == copyForDesign(*original)) {
            continue;
        }
        for (const Field<Entry>& field : fieldsOf<Entry>()) {
            const QStringList before = field.values(held);
            const QStringList after = field.values(*original);
            if (before != after && !field.internal && !isOnlyAdvice(field.key)) {
                updates.push_back({nameOf(held), phrase(field.label), before.join(", "), after.join(", ")});
            }
        }
    }
}

template <class Entry>
void take(std::vector<Entry>& copies, const std::vector<Entry>& stocked) {
    for (Entry& held : copies) {
        if (const Entry* original = originalOf(held, stocked)) {
            held = copyForDesign(*original);
        }
    }
}

} // namespace

std::vector<CatalogUpdate> catalogUpdatesFor(const Design& design, const CatalogSnapshot& stock) {
    std::vector<CatalogUpdate> updates;
    addUpdates(updates, design.parts, stock.parts, [](const Part& part) { return part.displayName(); });
    addUpdates(updates, design.profiles, stock.profiles,
               [](const Profile& profile) { return platformTypeName(profile.id); });
    addUpdates(updates, design.tariffs, stock.tariffs, [](const Tariff& tariff) { return tariff.id; });
    return updates;
}

void takeCatalogUpdates(Design& design, const CatalogSnapshot& stock) {
    take(design.parts, stock.parts);
    take(design.profiles, stock.profiles);
    take(design.tariffs, stock.tariffs);
}

} // namespace millrace
