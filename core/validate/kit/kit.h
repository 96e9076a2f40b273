#pragma once

#include "core/base/outcome.h"
#include "core/design/design.h"
#include "core/result/result.h"

/// The validation plan as a folder that runs.
namespace millrace::report {

struct KitFile {
    QString path; ///< Inside the folder.
    QString text;
};

using Kit = std::vector<KitFile>;

/// Empty where there is no plan.
Kit kitOf(const Result& result, const Design& design = {});

/// Replaces what an earlier kit left in `folder`, and keeps all else. Fails before any change if it would have to
/// replace a file that is not a kit's, or has been edited.
Outcome<> writeKit(const Kit& kit, const QString& folder);

} // namespace millrace::report
