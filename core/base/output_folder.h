#pragma once

#include "core/base/files.h"

#include <vector>

namespace millrace {

/// A folder that Millrace fills again and again, and in which the user may have edited or added files.
struct OutputFolder {
    QString path;
    QString list;               ///< The hidden file that says what was written last, as sha256sum does.
    bool dropsOutdated = false; ///< Removes what was written last and is not written now.
    QString input{};            ///< A file that is never replaced, even where Millrace wrote it.

    /// Writes all, or nothing where that would replace the user's work. Their paths are relative to the folder.
    Outcome<> write(std::vector<OutputFile> files) const;
};

} // namespace millrace
