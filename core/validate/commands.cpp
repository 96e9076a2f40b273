#include "core/validate/commands.h"

#include <map>

namespace millrace::report {
namespace {

/// The shell fills in the mount points, and fio its own keywords.
QString shellWord(QString option) {
    if (option.contains("${")) {
        return quoted(option.replace("}", ":?}"));
    }
    return option.contains(u'$') ? '\'' + option + '\'' : option;
}

QString fioLine(const ToolRun& run) {
    QStringList words;
    // fio's servers take options only from a job file.
    const bool remote = run.place.clients > 1;
    for (const QString& option : fioOptions(run, false)) {
        words << shellWord(remote ? option : "--" + option);
    }
    return QString(remote ? "printf '%s\\n' '[%1]' %2 >%1.fio\n%3fio --output-format=json --client=hosts %1.fio"
                          : "%3fio --name=%1 --output-format=json %2")
        .arg(run.name, words.join(u' '), preloading(run.preload));
}

} // namespace

QString pathIn(const QString& variable, const QString& name) {
    // With ":?" the shell stops when the variable is unset, and nothing lands in the root folder.
    return QString("${%1:?}/%2").arg(variable, testFolder) + (name.isEmpty() ? name : u'/' + name);
}

QString shellWords(QStringList words) {
    words.removeAll(QString());
    return words.join(u' ');
}

QString quoted(const QString& words) {
    return '"' + words + '"';
}

QString preloading(const QString& library) {
    return library.isEmpty() ? QString() : "LD_PRELOAD=" + library + ' ';
}

QString launcherFor(bool slurm, int clients, int perClient) {
    if (slurm) {
        return QString("srun --overlap --overcommit -N %1 --ntasks-per-node=%2").arg(clients).arg(perClient);
    }
    return QString("mpirun --hostfile hosts --oversubscribe --bind-to none -np %1 --map-by ppr:%2:node")
        .arg(static_cast<long long>(clients) * perClient)
        .arg(perClient);
}

QString programLine(const ToolRun& run, bool quick) {
    const QString options = quick ? run.quickOptions : run.options;
    const QString path = pathIn(run.place.variable(), run.file);
    if (run.tool == Tool::Dlio) {
        return shellWords({"dlio_benchmark", options, quoted("++workload.dataset.data_folder=" + path + ".data"),
                           quoted("hydra.run.dir=" + path + ".log")});
    }
    if (run.tool == Tool::Gdsio) {
        return shellWords({"gdsio", options, "-f", quoted(path + ".0")});
    }
    // Both tools deal their processes out over paths that are joined by "@". mdtest needs a folder for each.
    const bool ior = run.tool == Tool::Ior;
    QStringList paths;
    for (const QString& mount : run.place.mounts) {
        paths << pathIn(mount, ior || paths.isEmpty() ? run.file : QString("%1.%2").arg(run.file).arg(paths.size()));
    }
    return shellWords({ior ? "ior" : "mdtest", options, ior ? "-o" : "-d", quoted(paths.join(u'@'))});
}

QStringList fioOptions(const ToolRun& run, bool quick) {
    const auto folderOn = [&](const QString& mount) {
        return pathIn(mount, run.file.section(u'/', 0, 0)).remove(":?");
    };
    const auto folders = mapped<QStringList>(run.place.mounts, folderOn);
    return QStringList{"directory=" + folders.join(u':'), "filename_format=" + run.file.section(u'/', 1) + ".$jobnum"} +
           (quick ? run.quickOptions : run.options).split(u' ');
}

QString commandOf(const std::vector<ToolRun>& runs) {
    QStringList lines;
    for (const ToolRun& run : runs) {
        const QString line = run.tool == Tool::Fio ? fioLine(run)
                                                   : launcherFor(run.place.slurm, run.place.clients, run.perClient) +
                                                         ' ' + programLine(run, false);
        if (run.copies > 1) {
            lines << QString("for job in {1..%1}; do").arg(run.copies) << "    " + line + " &" << "done";
        } else {
            lines << line + (run.alongside ? " &" : "");
        }
    }
    if (std::ranges::any_of(runs, &ToolRun::alongside)) {
        lines << "wait";
    }
    return lines.join(u'\n');
}

std::vector<ToolRun> runsOf(const Plan& steps, const QString& platform) {
    std::vector<ToolRun> runs;
    for (const ValidationStep& step : steps) {
        runs.insert(runs.end(), step.runs.begin(), step.runs.end());
    }
    std::erase_if(runs, [&](const ToolRun& run) { return !platform.isEmpty() && run.place.platform != platform; });
    return runs;
}

Bytes spaceFor(const std::vector<ToolRun>& runs) {
    std::map<QString, Bytes> files;
    for (const ToolRun& run : runs) {
        files[run.file] = std::max(files[run.file], run.writes / run.place.folders());
    }
    Bytes sum;
    for (const auto& [file, size] : files) {
        sum += size;
    }
    return sum;
}

Count filesFor(const std::vector<ToolRun>& runs) {
    Count most;
    Count kept;
    for (const ToolRun& run : runs) {
        most = std::max(most, run.makes / run.place.folders());
        kept += unit::item * run.perClient * run.place.clients / run.place.folders();
    }
    return most + kept;
}

QString oneLine(const QString& text) {
    QString line;
    for (const char32_t letter : text.toUcs4()) {
        line += QChar::isPrint(letter) ? QString::fromUcs4(&letter, 1) : QString(u' ');
    }
    return line.simplified();
}

} // namespace millrace::report
