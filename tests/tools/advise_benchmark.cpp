// Times `advise` over the whole shipped catalog, on the reference jobs and on a 16,000-GPU brief.

#include "catalog/catalog.h"
#include "core/advise/advisor.h"
#include "core/base/phrase.h"
#include "tests/support/designs.h"
#include "tests/support/text.h"

#include <QElapsedTimer>

#include <iostream>

using namespace millrace;
using namespace millrace::test;

namespace {

/// No switch is owned, so every option brings a leaf-spine fabric.
Design largeBrief() {
    return designFrom(R"(
        "nodes": [{"id": "gpu", "part": "nvidia-dgx-h100", "count": 2000, "existing": true}],
        "workloads": [{"id": "job", "clients": ["gpu"], "dataset": {"size": "20 PB", "file_size": "1 GB"}, "gpu_read": "125 MB/s",
                       "checkpoint": {"parameters": 1e12, "interval": "30 min", "keep": 20}, "targets": {"write": "500 GB/s"},
                       "needs": ["no_single_failure"]}])");
}

template <class Work>
Seconds medianTime(Work work) {
    std::vector<Seconds> times(3);
    for (Seconds& time : times) {
        QElapsedTimer timer;
        timer.start();
        work();
        time = Seconds(static_cast<double>(timer.nsecsElapsed()) * 1e-9);
    }
    std::ranges::sort(times);
    return times[1];
}

void time(const QString& name, const Design& design) {
    Advice advice;
    const Seconds ranking = medianTime([&] { advice = advise(design, shippedCatalog()).value(); });
    const Seconds sensitivity = medianTime([&] { sensitivityOf(advice, shippedCatalog()).value(); });
    std::cout << said(phrase("| %1 | %2 | %3 | %4 | %5 |\n", name, advice.candidates.size() + advice.rejected.size(),
                             advice.designsSolved, ranking, sensitivity))
                     .toStdString()
              << std::flush;
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    std::cout << "| brief | options | designs solved | ranking | sensitivity |\n|---|---|---|---|---|\n";
    for (const char* id : {"seismic-as-proposed", "oci-brief", "brownfield", "lustre-256"}) {
        time(id, example(id));
    }
    time("16,000 GPUs", largeBrief());
    return 0;
}
