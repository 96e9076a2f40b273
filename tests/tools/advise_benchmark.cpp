// Times `advise` over the whole shipped catalog, on the reference jobs and on a 16,000-GPU brief.

#include "catalog/catalog.h"
#include "core/advise/advisor.h"
#include "core/base/phrase.h"
#include "tests/support/designs.h"
#include "tests/support/singles.h"
#include "tests/support/text.h"

#include <QElapsedTimer>

#include <iostream>
#include <sys/resource.h>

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

void timeOnce(const QString& name, const Design& design) {
    QElapsedTimer timer;
    timer.start();
    const Advice advice = advise(design, shippedCatalog()).value();
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    std::cout << said(phrase("| %1 | %2 | %3 | %4 | at most %5 of memory |\n", name,
                             advice.candidates.size() + advice.rejected.size(), advice.designsSolved,
                             Seconds(static_cast<double>(timer.elapsed()) / 1000),
                             unit::kiB * static_cast<double>(usage.ru_maxrss)))
                     .toStdString()
              << std::flush;
}

template <class Work>
Seconds medianTime(Work work, size_t runs = 3) {
    std::vector<Seconds> times(runs);
    for (Seconds& time : times) {
        QElapsedTimer timer;
        timer.start();
        work();
        time = Seconds(static_cast<double>(timer.nsecsElapsed()) * 1e-9);
    }
    std::ranges::sort(times);
    return times[runs / 2];
}

void time(const QString& name, const Design& design) {
    Advice advice;
    const Seconds ranking = medianTime([&] { advice = advise(design, shippedCatalog()).value(); });
    const Seconds sensitivity = medianTime([&] { sensitivityOf(advice, shippedCatalog()).value(); }, 1);
    std::cout << said(phrase("| %1 | %2 | %3 | %4 | %5 |\n", name, advice.candidates.size() + advice.rejected.size(),
                             advice.designsSolved, ranking, sensitivity))
                     .toStdString()
              << std::flush;
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    std::cout << "| brief | options | designs solved | ranking | sensitivity |\n|---|---|---|---|---|\n";
    timeOnce("500 nodes drawn singly", singles(500));
    timeOnce("20 workloads", withWorkloads(20));
    timeOnce("100 workloads", withWorkloads(100));
    for (const char* id :
         {"seismic-as-proposed", "oci-brief", "brownfield", "lustre-256", "two-tiers", "inference-fleet"}) {
        time(id, example(id));
    }
    time("16,000 GPUs", largeBrief());
    return 0;
}
