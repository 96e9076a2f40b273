#include "core/base/phrase.h"
#include "core/validate/commands.h"
#include "core/validate/kit/parts.h"

#include <QRegularExpression>

#include <cmath>

namespace millrace::report {
namespace {

constexpr const char* shebang = "#!/usr/bin/env bash\n";

/// Quick runs have a folder of their own, so that they never shorten the files of a full one.
QString inFolder(QString line) {
    return line.replace(testFolder, "$folder");
}

QString indented(const QStringList& lines) {
    return mapped<QStringList>(lines, [](const QString& line) { return "    " + line + u'\n'; }).join(QString());
}

QStringList siteLines(const QStringList& commands, bool asRoot) {
    return mapped<QStringList>(commands, [&](const QString& line) {
        return line.startsWith(u'#') ? line : (asRoot ? "root_tool " : "site_tool ") + inFolder(line);
    });
}

/// A function for each platform, which any script calls before it touches that platform.
QString folderFunctions(const Plan& steps) {
    QString text =
        "# shellcheck shell=bash disable=SC2154\n" +
        comment(phrase("Each function makes one platform's test folder on so many clients, unless it is there."));
    for (const ValidationStep& step : steps) {
        if (step.script != Script::Folder) {
            continue;
        }
        QStringList lines{"open_folder \"$1\" " + step.place.distinctMounts().join(u' ')};
        // The first line makes the folder, and the others lay it out.
        QStringList layouts = siteLines(step.command.split(u'\n').mid(1), false);
        for (const ValidationStep& other : steps) {
            if (other.script == Script::AsRoot && other.place.platform == step.place.platform) {
                layouts << siteLines(other.command.split(u'\n'), true);
            }
        }
        if (!layouts.isEmpty()) {
            lines << "! is_laid_out " + step.place.variable() + " || return 0" << layouts
                  << "end_layout " + step.place.variable();
        }
        text += u'\n' + comment(step.title) + "prepare_" + step.place.variable() + "() {\n" + indented(lines) + "}\n";
    }
    return text;
}

QString jobFile(const ValidationStep& step, const ToolRun& run, bool quick) {
    const QString options =
        fioOptions(run, quick).join(u'\n').replace(testFolder, quick ? "millrace-quick" : testFolder);
    return comment(step.title) +
           comment(quick ? phrase("A quick run only shows that the test works.")
                         : phrase("Pass mark: %1", step.passMark)) +
           '[' + run.name + "]\n" + options + u'\n';
}

QStringList runLines(const ToolRun& run, bool quick) {
    const QString name = run.copies > 1 ? '"' + run.name + "-job$job\"" : run.name;
    const QString clients = QString::number(run.place.clients);
    const qsizetype perClient = quick ? std::max<qsizetype>(run.place.mounts.size(), 2) : run.perClient;
    QString line =
        run.tool == Tool::Fio
            ? shellWords({"run_fio", run.id, name, clients, run.place.variable(), quick ? QString() : run.preload})
            : shellWords({"run_mpi", run.id, name, clients, QString::number(perClient), run.place.variable(),
                          inFolder(programLine(run, quick))});
    line = run.alongside ? "alongside " + line : line;
    if (run.copies > 1) {
        return {QString("for job in {1..%1}; do").arg(run.copies), "    " + line, "done"};
    }
    return {line};
}

/// The variables that a command leaves to the user.
QStringList variablesIn(const QString& command) {
    static const QRegularExpression variable(R"(\$([A-Z][A-Z0-9_]*)\b)");
    QStringList names;
    for (const QRegularExpressionMatch& match : variable.globalMatch(command)) {
        names << match.captured(1);
    }
    names.removeDuplicates();
    return names;
}

/// Each mount may be a file system of its own, and needs room only for its share.
QStringList roomLines(const ToolRun& run) {
    QStringList lines;
    for (const QString& mount : run.place.distinctMounts()) {
        const double share =
            static_cast<double>(run.place.mounts.count(mount)) / static_cast<double>(run.place.mounts.size());
        if (const Bytes space = spaceFor({run}) * share; space > Bytes()) {
            lines << QString("need_room %1 %2 %3").arg(mount, run.file).arg(std::llround((space / unit::miB).value()));
        }
        if (run.makes > Count()) {
            lines << QString("need_files %1 %2 %3 %4")
                         .arg(mount, run.file)
                         .arg(run.place.clients)
                         .arg(std::llround(run.makes.value() * share / run.place.clients));
        }
    }
    return lines;
}

QStringList startTogether(const ValidationStep& step) {
    if (std::ranges::none_of(step.runs, &ToolRun::alongside)) {
        return {};
    }
    QStringList words{"run_together"};
    for (const ToolRun& run : step.runs) {
        words << (run.tool == Tool::Fio ? "fio" : run.tool == Tool::Ior ? "ior" : "mdtest");
    }
    words.removeDuplicates();
    return {words.join(u' ')};
}

QString testBody(const ValidationStep& step) {
    QStringList preparations;
    QStringList quick;
    QStringList room;
    QStringList full;
    for (const ToolRun& run : step.runs) {
        preparations << QString("prepare_%1 %2\n").arg(run.place.variable()).arg(run.place.folders());
        if (const QStringList needed = variablesIn(run.options); !needed.isEmpty()) {
            room << "need " + needed.join(u' ');
        }
        room << roomLines(run);
        quick << runLines(run, true);
        full << runLines(run, false);
    }
    preparations.removeDuplicates();
    room.removeDuplicates();
    const QStringList start = startTogether(step);
    return preparations.join(QString()) + "if quick; then\n" + indented(start + quick) + "else\n" +
           indented(room + start + full) + "fi\n";
}

/// For steps that only look: all that they print goes to one file.
QString lookBody(const ValidationStep& step) {
    const QStringList needed = variablesIn(step.command);
    const bool inspects = step.script == Script::Inspection;
    const QStringList lines = step.command.split(u'\n');
    const QString start = inspects           ? "need_mount_point " + step.place.variable() + u'\n'
                          : needed.isEmpty() ? QString()
                                             : "need " + needed.join(u' ') + u'\n';
    return start + "commands() {\n" + indented(inspects ? siteLines(lines, step.asRoot) : lines) + "}\nlook " +
           step.id + " commands\n";
}

QString bodyOf(const ValidationStep& step) {
    switch (step.script) {
    case Script::Folder:
        return QString("prepare_%1 %2\n").arg(step.place.variable()).arg(step.place.folders());
    case Script::Test:
    case Script::NamedTest:
        return testBody(step);
    case Script::CleanUp:
        return QString("clean_up %1 %2\n").arg(step.place.folders()).arg(step.place.distinctMounts().join(u' '));
    default:
        return lookBody(step);
    }
}

QString scriptOf(const ValidationStep& step, size_t number) {
    QString text = shebang + comment(phrase("Step %1. %2", number, step.title)) + comment(step.purpose);
    if (!step.passMark.isEmpty()) {
        text += comment(phrase("Pass mark: %1", step.passMark));
    }
    return text + "# shellcheck source-path=SCRIPTDIR source=../lib/common.sh\n" +
           "source \"$(dirname -- \"$0\")/../lib/common.sh\" \"$@\" || exit 2\n\n" + bodyOf(step) + "finish\n";
}

/// Checks need a port's or a server's name, and the drills still need the files that the clean-up removes.
bool runsUnattended(const ValidationStep& step) {
    return step.script == Script::Test || step.script == Script::Inspection;
}

} // namespace

void addScripts(Kit& kit, const Plan& steps) {
    QStringList all;
    QStringList unattended;
    for (size_t index = 0; index < steps.size(); ++index) {
        const ValidationStep& step = steps[index];
        const QString path = scriptPath(steps, index);
        if (path.isEmpty()) {
            continue;
        }
        kit.push_back({path, scriptOf(step, index + 1)});
        all << QString("[%1]=%2").arg(index + 1).arg(path);
        if (runsUnattended(step)) {
            unattended << QString::number(index + 1);
        }
        for (const ToolRun& run : step.runs) {
            if (run.tool == Tool::Fio) {
                kit.push_back({"fio/" + run.name + ".fio", jobFile(step, run, false)});
                kit.push_back({"fio/" + run.name + ".quick.fio", jobFile(step, run, true)});
            }
        }
    }
    kit.push_back({"lib/common.sh", shipped("common.sh")});
    kit.push_back({"lib/folders.sh", folderFunctions(steps)});
    kit.push_back(
        {"run.sh", shipped("run.sh").replace("# SCRIPTS\n", indented(all)).replace("TESTS", unattended.join(u' '))});
}

void addBatchFiles(Kit& kit, const Result& result, const Plan& steps) {
    for (int number = 0; const WorkloadResult& job : result.workloads) {
        const Focus focus{result, &job};
        ++number;
        QStringList numbers;
        int perClient = 1;
        for (size_t index = 0; index < steps.size(); ++index) {
            const ValidationStep& step = steps[index];
            if (step.script == Script::Test ? step.workload == job.id
                                            : runsUnattended(step) && uses(job, step.place.platform)) {
                numbers << QString::number(index + 1);
                for (const ToolRun& run : step.runs) {
                    perClient = std::max(perClient, run.perClient);
                }
            }
        }
        if (numbers.isEmpty() ||
            (focus.check(checkKindOf(Need::Kubernetes)) && !focus.check(checkKindOf(Need::Slurm)))) {
            continue;
        }
        kit.push_back(
            {result.workloads.size() > 1 ? QString("slurm/validate-%1.sbatch").arg(number) : "slurm/validate.sbatch",
             shipped("validate.sbatch")
                 .arg(QString::number(job.clients), QString::number(perClient), numbers.join(u' '),
                      comment(phrase("The tests of %1.", job.name)).chopped(1))});
    }
}

} // namespace millrace::report
