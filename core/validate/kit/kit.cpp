#include "core/base/output_folder.h"
#include "core/present/render.h"
#include "core/validate/commands.h"
#include "core/validate/kit/parts.h"

#include <QDir>

namespace millrace::report {

QString scriptPath(const Plan& steps, size_t index) {
    const ValidationStep& step = steps[index];
    return step.script == Script::None || step.script == Script::AsRoot
               ? QString()
               : QString("steps/%1-%2.sh").arg(index + 1, 2, 10, QChar(u'0')).arg(step.id);
}

QString shipped(const QString& name) {
    QFile file(":/kit/" + name);
    if (!file.open(QIODevice::ReadOnly)) {
        qFatal("The program was built without resources/kit/%s.", qPrintable(name));
    }
    return QString::fromUtf8(file.readAll());
}

QString comment(const Message& text) {
    // fio reads the rest of a very long line as a new one.
    constexpr qsizetype width = 108;
    QString lines;
    for (QString rest = oneLine(render(text, {})); !rest.isEmpty();) {
        const qsizetype space = rest.size() > width ? rest.lastIndexOf(u' ', width) : rest.size();
        const qsizetype end = space > 0 ? space : width + (rest[width].isLowSurrogate() ? 1 : 0);
        lines += "# " + rest.left(end) + u'\n';
        rest = rest.mid(end).trimmed();
    }
    return lines;
}

Kit kitOf(const Result& result, const Design& design) {
    const Plan steps = wholeValidationPlan(result, design);
    Kit kit;
    if (!steps.empty()) {
        addScripts(kit, steps);
        addBatchFiles(kit, result, steps);
        addManifests(kit, result, steps);
        addReadme(kit, result, steps);
    }
    return kit;
}

Outcome<> writeKit(const Kit& kit, const QString& folder) {
    const auto files = mapped<std::vector<OutputFile>>(
        kit, [](const KitFile& file) { return OutputFile{file.path, file.text.toUtf8()}; });
    Outcome<> written = OutputFolder{.path = folder, .list = ".millrace-kit", .dropsOutdated = true}.write(files);
    for (const KitFile& file : kit) {
        if (const QString path = QDir(folder).filePath(file.path); written && file.text.startsWith("#!")) {
            QFile::setPermissions(path, QFile::permissions(path) | QFile::ExeOwner | QFile::ExeGroup | QFile::ExeOther);
        }
    }
    return written;
}

} // namespace millrace::report
