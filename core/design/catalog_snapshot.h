#pragma once

#include "core/design/design.h"

namespace millrace {

/// A platform with its nodes, or a workload, ready to be dropped into a design. Its ids are only suggestions.
struct Preset {
    QString id;
    QString name;
    QString summary;
    QString source;
    Design content;

    bool operator==(const Preset&) const = default;
};

/// The content of a catalog, as a value.
struct CatalogSnapshot {
    CatalogSnapshot();
    CatalogSnapshot(std::vector<Part> itsParts, std::vector<Profile> itsProfiles, std::vector<Tariff> itsTariffs);
    CatalogSnapshot(const CatalogSnapshot& other);
    CatalogSnapshot(CatalogSnapshot&& other) noexcept;
    CatalogSnapshot& operator=(const CatalogSnapshot& other);
    CatalogSnapshot& operator=(CatalogSnapshot&& other) noexcept;
    ~CatalogSnapshot();

    std::vector<Part> parts;
    std::vector<Profile> profiles;
    std::vector<Tariff> tariffs;
    std::vector<Preset> presets;

    bool operator==(const CatalogSnapshot& other) const;
};

/// Makes a design ready to solve: copies in what it uses from the stock (parts, cables, adapters, profiles), drops
/// copies that it no longer uses, and checks its ids, references and limits. Call it after every edit.
/// On failure the design may be half done, so work on a copy.
Outcome<> complete(Design& design, const CatalogSnapshot& stock);

} // namespace millrace
