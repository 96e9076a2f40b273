// Times every export, solving included, on ever larger designs. Each runs in a process of its own, for its peak memory.

#include "core/base/phrase.h"
#include "core/design/workload.h"
#include "core/solve/solve.h"
#include "tests/support/designs.h"
#include "tests/support/singles.h"
#include "tests/support/text.h"
#include "ui/print/formats/export.h"

#include <QApplication>
#include <QDate>
#include <QProcess>
#include <QTemporaryDir>

#include <sys/resource.h>

#include <iostream>

using namespace millrace;
using namespace millrace::test;

namespace {

Design withWorkloads(int count) {
    Design design = example("lustre-256");
    const Workload first = design.workloads.front();
    design.workloads.clear();
    for (int number = 1; number <= count; ++number) {
        Workload& job = design.workloads.emplace_back(first);
        job.id = job.name = phrase("job%1", number);
        job.dataset.fileSize = unit::mB * number;
        job.position.reset();
    }
    return design;
}

int exportOnce(const QString& kind, int count, const QString& suffix) {
    const Design design = kind == "workloads" ? withWorkloads(count) : singles(count, kind == "like nodes");
    const QTemporaryDir folder;
    const Outcome<> written = report::exportFile(report::proposalOf(design, solve(design), QDate::currentDate()),
                                                 folder.filePath("out." + suffix));
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    const Seconds time(static_cast<double>(usage.ru_utime.tv_sec) +
                       (static_cast<double>(usage.ru_utime.tv_usec) * 1e-6));
    const Bytes memory = unit::kiB * static_cast<double>(usage.ru_maxrss);
    std::cout << said((written ? phrase("%1, %2", time, memory) : written.error())).toStdString();
    return written ? 0 : 1;
}

} // namespace

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    if (const QStringList arguments = QApplication::arguments(); arguments.size() == 4) {
        return exportOnce(arguments[1], arguments[2].toInt(), arguments[3]);
    }
    std::cout << "User CPU time and peak memory.\n\n| design |";
    for (const report::FileFormat& format : report::fileFormats()) {
        std::cout << ' ' << format.suffix.toStdString() << " |";
    }
    std::cout << "\n|---|" << QString("---|").repeated(std::ssize(report::fileFormats())).toStdString() << '\n';
    const std::pair<QString, std::vector<int>> series[] = {
        {"like nodes", {250, 500, 1000, 2000}}, {"unlike nodes", {250, 500, 1000}}, {"workloads", {50, 100}}};
    for (const auto& [kind, counts] : series) {
        for (const int count : counts) {
            std::cout << phrase("| %1 %2 |", count, kind).toStdString();
            for (const report::FileFormat& format : report::fileFormats()) {
                QProcess run;
                run.start(QApplication::applicationFilePath(), {kind, QString::number(count), format.suffix});
                run.waitForFinished(-1);
                std::cout << ' ' << run.readAllStandardOutput().toStdString() << " |" << std::flush;
            }
            std::cout << '\n';
        }
    }
    return 0;
}
