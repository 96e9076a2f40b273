// Times every export, solving included, on ever larger designs. Each runs in a process of its own, for its peak memory.

#include "core/base/phrase.h"
#include "core/solve/solve.h"
#include "tests/support/designs.h"
#include "tests/support/singles.h"
#include "tests/support/text.h"
#include "ui/print/formats/export.h"

#include <QApplication>
#include <QDate>
#include <QElapsedTimer>
#include <QProcess>
#include <QTemporaryDir>

#include <sys/resource.h>

#include <iostream>

using namespace millrace;
using namespace millrace::test;

namespace {

int exportOnce(const QString& kind, int count, const QString& suffix) {
    QElapsedTimer timer;
    timer.start();
    const Design design = count == 0            ? example(kind)
                          : kind == "workloads" ? withWorkloads(count)
                                                : singles(count, kind == "like nodes");
    const QTemporaryDir folder;
    const Outcome<> written = report::exportFile(report::proposalOf(design, solve(design), QDate::currentDate()),
                                                 folder.filePath("out." + suffix));
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    const Seconds time(static_cast<double>(timer.elapsed()) / 1000);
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
    std::cout << "Time, and the peak memory without pandoc's.\n\n| design |";
    for (const report::FileFormat& format : report::fileFormats()) {
        std::cout << ' ' << format.suffix.toStdString() << " |";
    }
    std::cout << "\n|---|" << QString("---|").repeated(std::ssize(report::fileFormats())).toStdString() << '\n';
    const std::pair<QString, std::vector<int>> series[] = {{"seismic-e1000", {0}},
                                                           {"oci-hpmt", {0}},
                                                           {"brownfield", {0}},
                                                           {"lustre-256", {0}},
                                                           {"like nodes", {250, 500, 1000, 2000}},
                                                           {"unlike nodes", {250, 500, 1000}},
                                                           {"workloads", {50, 100}}};
    for (const auto& [kind, counts] : series) {
        for (const int count : counts) {
            std::cout << phrase(count == 0 ? "| %2 |" : "| %1 %2 |", count, kind).toStdString();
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
