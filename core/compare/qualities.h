#pragma once

#include "core/design/catalog_snapshot.h"

namespace millrace {

/// Something about a platform that no figure captures.
struct Quality {
    QString id;    ///< "integration", "skills", "growth", "shrinks", "multi_site", "gpudirect", "csi", "multi_tenant",
                   ///< "extras"
    QString label; ///< "Integration effort"
    QString value; ///< Empty where the catalog does not say.
    Source source;
};

/// Of the platform of the design's first workload; always the same ids in the same order, or none without a platform.
/// The stock fills in for designs whose copy of the profile has no qualities.
std::vector<Quality> qualitiesOf(const Design& design, const CatalogSnapshot& stock);

} // namespace millrace
