// Times `solve`, failure sweep included, on the examples and on ever larger clusters.

#include "catalog/catalog.h"
#include "catalog/examples.h"
#include "core/base/phrase.h"
#include "core/design/node.h"
#include "core/present/render.h"
#include "core/solve/solve.h"
#include "core/survey/import_site.h"
#include "tests/support/cluster.h"
#include "tests/support/designs.h"
#include "tests/support/made_fabric.h"
#include "tests/support/text.h"

#include <QElapsedTimer>
#include <QFile>

#include <iostream>

using namespace millrace;
using namespace millrace::test;

namespace {

/// At scale 10: 100,000 GPUs on 400 leaves, 1,000 servers in pairs on 40 leaves, and 32 spines.
Design supercluster(int scale, bool racks = false) {
    const Design plain = designFrom(QString(R"(
        "parts": [{"id": "client", "kind": "compute", "gpus": 8}, {"id": "box", "kind": "server"}, {"id": "switch", "kind": "switch"}],
        "nodes": [{"id": "gpu", "part": "client", "count": %1}, {"id": "leaf", "part": "switch", "count": %2},
                  {"id": "oss", "part": "box", "count": %3, "drives": {"part": "samsung-pm1733", "count": 10, "enclosure": "wd-openflex-data24"}},
                  {"id": "far", "part": "switch", "count": %4}, {"id": "spine", "part": "switch", "count": 32}],
        "links": [{"id": "a", "from": "gpu", "to": "leaf", "ports": 2, "speed": "200G"}, {"id": "b", "from": "oss", "to": "far", "ports": 2, "speed": "400G"},
                  {"id": "c", "from": "leaf", "to": "spine", "ports": 32, "speed": "100G"}, {"id": "d", "from": "far", "to": "spine", "ports": 32, "speed": "400G"}],
        "platforms": [{"id": "fs", "type": "lustre", "data": ["oss"]}],
        "workloads": [{"id": "job", "clients": ["gpu"], "platform": "fs", "dataset": {"size": "1 PB", "file_size": "1 GB"}, "gpu_read": "100 MB/s",
                       "checkpoint": {"size": "16 TB", "interval": "30 min"}}])")
                                        .arg(1250 * scale)
                                        .arg(40 * scale)
                                        .arg(100 * scale)
                                        .arg(4 * scale)
                                        .toUtf8());
    return racks ? edited(plain, {".rack.power=40 kW", "gpu.part=nvidia-dgx-h100", "oss.part=dell-r760",
                                  "leaf.part=nvidia-sn5600", "far.part=nvidia-sn5600", "spine.set.rack_units=16"})
                 : plain;
}

QString peakMemory() {
    QFile status("/proc/self/status");
    const QString line = status.open(QIODevice::ReadOnly)
                             ? QString(status.readAll()).section("VmHWM:", 1).section("kB", 0, 0)
                             : QString();
    return line.isEmpty() ? "unknown" : render(unit::kiB * line.toDouble(), {});
}

void time(const QString& name, const Design& design, int runs) {
    std::vector<Seconds> times;
    size_t failures = 0;
    for (int run = 0; run < runs; ++run) {
        QElapsedTimer timer;
        timer.start();
        failures = solve(design).failures.size();
        times.emplace_back(static_cast<double>(timer.nsecsElapsed()) * 1e-9);
    }
    std::ranges::sort(times);
    std::cout
        << said(phrase("| %1 | %2 | %3 | %4 |\n", name, failures, times[times.size() / 2], peakMemory())).toStdString();
}

void timeImport() {
    const std::vector<SiteFile> files{{"fabric", leafSpineFabric(10'000).printed()},
                                      {"slurm.conf", "NodeName=gpu[1-10000] Gres=gpu:8"}};
    const CatalogSnapshot& stock = shippedCatalog();
    QElapsedTimer timer;
    timer.start();
    Design design;
    importSite(design, stock, readSurvey(files).value(), {}).value();
    std::cout << said(phrase("Importing 10,000 hosts as %1 nodes takes %2, in %3.\n", design.nodes.size(),
                             unit::millisecond * static_cast<double>(timer.elapsed()), peakMemory()))
                     .toStdString();
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    std::cout << "| design | failures tried | median time | peak memory |\n|---|---|---|---|\n";
    for (const Example& shipped : examples()) {
        time(shipped.name, example(shipped.id), 101);
    }
    time("Two tiers, two phases, without racks",
         edited(example("two-tiers"), {".rack.power=", "llm.needs=no_single_failure;gpudirect",
                                       "mm.needs=no_single_failure;gpudirect", "lake.needs=no_single_failure"}),
         101);
    for (const int scale : {1, 2, 5, 10, 20}) {
        time(phrase("%1 GPUs", 10'000 * scale), supercluster(scale), 5);
    }
    time("100,000 GPUs in racks", supercluster(10, true), 5);
    timeImport();
    return 0;
}
