#include "core/edit/catalog_updates.h"

#include "core/base/phrase.h"
#include "core/design/fields.h"
#include "core/design/part.h"
#include "core/design/platform_types.h"

namespace millrace {
namespace {

/// The entry as the catalog now gives it. One that is no copy from there stays as it is.
template <class Entry>
Entry upToDate(const Entry& held, const std::vector<Entry>& stocked) {
    const Entry* original = findById(stocked, held.id);
    Entry copy = original ? *original : held;
    if constexpr (std::same_as<Entry, Part>) {
        copy.fromCatalog = true;
        return held.fromCatalog.value_or(false) ? copy : held;
    }
    return copy;
}

/// These change no figure of a design that is drawn already.
bool isOnlyAdvice(const QString& key) {
    static const QStringList keys{"sizes", "integration", "skills", "growth", "multi_site", "extras"};
    return keys.contains(key);
}

template <class Entry, class Name>
void addUpdates(std::vector<CatalogUpdate>& updates, const std::vector<Entry>& copies,
                const std::vector<Entry>& stocked, Name nameOf) {
    for (const Entry& held : copies) {
        const Entry offered = upToDate(held, stocked);
        if (offered == held) {
            continue;
        }
        for (const Field<Entry>& field : fieldsOf<Entry>()) {
            const QStringList before = field.values(held);
            const QStringList after = field.values(offered);
            if (before != after && !field.internal && !isOnlyAdvice(field.key)) {
                updates.push_back(
                    {std::invoke(nameOf, held), phrase(field.label), before.join(", "), after.join(", ")});
            }
        }
    }
}

template <class Entry>
void take(std::vector<Entry>& copies, const std::vector<Entry>& stocked) {
    for (Entry& held : copies) {
        held = upToDate(held, stocked);
    }
}

} // namespace

std::vector<CatalogUpdate> catalogUpdatesFor(const Design& design, const CatalogSnapshot& stock) {
    std::vector<CatalogUpdate> updates;
    addUpdates(updates, design.parts, stock.parts, &Part::displayName);
    addUpdates(updates, design.profiles, stock.profiles,
               [](const Profile& profile) { return platformTypeName(profile.id); });
    addUpdates(updates, design.tariffs, stock.tariffs, &Tariff::id);
    return updates;
}

void takeCatalogUpdates(Design& design, const CatalogSnapshot& stock) {
    take(design.parts, stock.parts);
    take(design.profiles, stock.profiles);
    take(design.tariffs, stock.tariffs);
}

} // namespace millrace
