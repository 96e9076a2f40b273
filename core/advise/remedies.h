#pragma once

#include "core/design/catalog_snapshot.h"
#include "core/result/result.h"

namespace millrace {

/// A change that needs no purchase, and what the solver says of it.
struct Remedy {
    /// "shards", "background_checkpoints", "fewer_checkpoints", "cache", "readers", "restripe", "recable", "sharing",
    /// or "together" for several that do more than any one.
    QString id;
    Fix fix;
    Verdict verdict = Verdict::Fail; ///< With it applied.
    Message effect;                  ///< "The run takes 9.1 days in place of 28, and metadata passes."
    Message drawback;                ///< What it costs other than money.
};

/// Only those that help, the most helpful first. `result` is that of the design.
std::vector<Remedy> remediesFor(const Design& design, const Result& result, const CatalogSnapshot& stock);

} // namespace millrace
