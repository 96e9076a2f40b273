#pragma once

#include "core/platforms/rules.h"

namespace millrace {

/// The finding for a platform whose files come within a fifth of the most that it holds. A platform may add to it.
inline std::optional<Finding> fileLimitOf(const StorageSystem& system, const Capacity& capacity) {
    const auto files = system.files();
    const auto most = capacity.files.value;
    // Without any usable space, the files are not what is wrong.
    if (!files || most <= Count() || *files <= *most * 0.8) {
        return std::nullopt;
    }
    const bool fits = *files <= *most;
    return Finding{"file-limit",
                   fits ? Severity::Medium : Severity::High,
                   {system.id()},
                   fits ? phrase("Close to the most files") : phrase("Too many files"),
                   phrase("%1 is to hold %2 files, and has room for %3, however much space is free.", system.name(),
                          *files, *most),
                   phrase("Pack the files into shards, or add metadata capacity."),
                   phrase("Read df -i before loading data, and again after a sample.")};
}

} // namespace millrace
