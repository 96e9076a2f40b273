#pragma once

#include "core/base/message.h"
#include "core/design/design.h"

namespace millrace {

/// Something about a platform that no figure captures.
struct Quality {
    QString id;    ///< "integration", "skills", "growth", "shrinks", "multi_site", "gpudirect", "csi", "multi_tenant",
                   ///< "extras"
    QString label; ///< "Integration effort"
    Message value; ///< Empty where the catalog does not say.
    Source source;
};

/// Of the platform of the design's first workload; always the same ids in the same order, or none without a platform.
std::vector<Quality> qualitiesOf(const Design& design);

} // namespace millrace
