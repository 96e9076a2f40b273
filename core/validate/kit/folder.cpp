#include "core/base/output_folder.h"
#include "core/validate/kit/kit.h"

#include <QDir>

namespace millrace::report {

Outcome<> writeKit(const Kit& kit, const QString& folder) {
    std::vector<OutputFile> files;
    std::ranges::transform(kit, std::back_inserter(files),
                           [](const KitFile& file) { return OutputFile{file.path, file.text.toUtf8()}; });
    Outcome<> written = OutputFolder{.path = folder, .list = ".millrace-kit", .dropsOutdated = true}.write(files);
    for (const KitFile& file : kit) {
        if (const QString path = QDir(folder).filePath(file.path); written && file.text.startsWith("#!")) {
            QFile::setPermissions(path, QFile::permissions(path) | QFile::ExeOwner | QFile::ExeGroup | QFile::ExeOther);
        }
    }
    return written;
}

} // namespace millrace::report
