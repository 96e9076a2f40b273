#include "core/base/phrase.h"
#include "core/present/render.h"
#include "core/validate/commands.h"
#include "core/validate/kit/parts.h"

#include <QRegularExpression>

namespace millrace::report {
namespace {

/// Text that Markdown shows as it is.
QString prose(const Message& text) {
    static const QRegularExpression markup(R"((?=[\\`*\[\]<>&|#~]|(?<!\w)_|^[-+=]))");
    return oneLine(render(text, {})).replace(markup, "\\");
}

QString code(const QString& lines) {
    return "    " + QString(lines).replace(u'\n', "\n    ") + "\n\n";
}

QString shellText(const QString& text) {
    return '\'' + oneLine(text).replace(u'\'', R"('\'')") + '\'';
}

QString placesOf(const Result& result, const Plan& steps) {
    QString rows;
    QStringList imports;
    for (const ValidationStep& step : steps) {
        if (step.script != Script::Folder) {
            continue;
        }
        rows += QString("| `%1` | %2 |\n")
                    .arg(step.place.distinctMounts().join("`, `"),
                         prose(findById(result.platforms, step.place.platform)->name));
        imports << "millrace results results/FILE.txt --into DESIGN.millrace --platform " +
                       shellText(step.place.platform);
    }
    return rows.isEmpty() ? QString()
                          : shipped("running.md").arg(rows.trimmed(), code(imports.join(u'\n')).chopped(2)) + u'\n';
}

QString sectionOf(const Plan& steps, size_t index) {
    const ValidationStep& step = steps[index];
    QString text = "### " + prose(phrase("Step %1. %2", index + 1, step.title)) + "\n\n" + prose(step.purpose) + "\n\n";
    if (const QString script = scriptPath(steps, index); !script.isEmpty()) {
        text += code(script);
    } else if (!step.command.isEmpty()) {
        text += phrase("By hand:") + "\n\n" + code(step.command);
    }
    if (!step.passMark.isEmpty()) {
        text += "**" + phrase("Pass mark:") + "** " + prose(step.passMark) + "\n\n";
    }
    return text;
}

} // namespace

void addReadme(Kit& kit, const Result& result, const Plan& steps) {
    const auto has = [&](const char* start) {
        return std::ranges::any_of(kit, [&](const KitFile& file) { return file.path.startsWith(start); });
    };
    QString text = "# " + phrase("Validation kit") + "\n\n" +
                   phrase("The steps of the proposal's validation plan, under the same numbers.") + "\n\n" +
                   placesOf(result, steps);
    if (has("slurm/")) {
        text += shipped("slurm.md") + u'\n';
    }
    if (has("kubernetes/bench")) {
        text += shipped("kubernetes.md") + u'\n';
    }
    text += "## " + phrase("Steps") + "\n\n";
    for (size_t index = 0; index < steps.size(); ++index) {
        text += sectionOf(steps, index);
    }
    kit.push_back({"README.md", text.chopped(1)});
}

} // namespace millrace::report
