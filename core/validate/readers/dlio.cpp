#include "core/base/phrase.h"
#include "core/validate/readers/readers.h"

namespace millrace::readers {

/// From summary.json or the log, in both of which MB and GB are binary.
Runs readDlio(const QString& text) {
    static const QRegularExpression start(R"("num_accelerators"|\[METRIC\] Number of Simulated)");
    static const QRegularExpression cached(R"("potential_caching": *\[[\s0,]*1)");
    Runs runs;
    QStringList sections = text.contains(start) ? sectionsOf(text, start) : QStringList();
    // The keys of one summary may come in any order.
    sections = sections.size() == 1 ? QStringList(text) : sections;
    for (const QString& section : sections) {
        const auto figure = [&](const char* key, const char* label) {
            const QRegularExpression pattern(
                QString(R"((?:"%1"|\[METRIC\] %2) *: *([\d.eE+]+))").arg(key, QRegularExpression::escape(label)));
            return positive(captured(pattern, section));
        };
        const auto trained = scaled(figure("train_io_mean_MB_per_second", "Training I/O Throughput (MB/second)"),
                                    unit::miB / unit::second);
        const auto loaded =
            scaled(figure("load_checkpoint_io_mean_GB_per_second", "Checkpoint load I/O Throughput (GB/second)"),
                   unit::giB / unit::second);
        const auto saved =
            scaled(figure("save_checkpoint_io_mean_GB_per_second", "Checkpoint save I/O Throughput (GB/second)"),
                   unit::giB / unit::second);
        BenchmarkRun& run = runs.emplace_back(BenchmarkRun{
            .name = phrase("A floor, not a peak"),
            .read = {.rate = trained ? trained : loaded},
            .write = {.rate = saved},
            .gpuUtilization =
                scaled(figure("train_au_mean_percentage", "Training Accelerator Utilization [AU] (%)"), Share(0.01)),
            .clients = wholeNumber(figure("num_hosts", "Number of Hosts")),
            .date = dateIn(text),
            .step = "dlio"});
        if (section.contains(cached)) {
            run.read.doubts << phrase("DLIO found that the clients' memory could hold the dataset");
        }
    }
    return runs;
}

} // namespace millrace::readers
