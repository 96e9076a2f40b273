#pragma once

#include "core/base/outcome.h"
#include "core/base/quantity.h"

#include <QByteArray>
#include <QStringList>

#include <optional>
#include <vector>

/// The output of storage benchmarks, read into figures.
namespace millrace {

/// The reads or the writes of a run.
struct IoFigures {
    std::optional<ByteRate> rate;
    std::optional<OpRate> iops;
    std::optional<Seconds> p99;
    std::optional<Bytes> size; ///< Of one request.
    std::optional<Seconds> time;
    std::optional<Bytes> data;      ///< The size of all its files.
    std::optional<Bytes> cacheable; ///< Each client's part of them, where nothing kept that out of its cache.
    QStringList doubts;             ///< Of this direction alone.
};

struct BenchmarkRun {
    QString tool; ///< In lower case.
    QString name;
    IoFigures read;
    IoFigures write;
    bool mixed = false; ///< It read and wrote at the same time.
    std::optional<OpRate> create;
    std::optional<OpRate> stat;
    std::optional<OpRate> remove;
    std::optional<Share> gpuUtilization; ///< Of emulated GPUs, which read only as fast as they compute.
    std::optional<int> clients;
    QString date;       ///< YYYY-MM-DD
    QString step;       ///< Of the validation plan, where the kit ran it.
    QStringList doubts; ///< Each a clause: "it was interrupted".
    QStringList createDoubts;
    QStringList statDoubts;

    bool measuredSomething() const { return read.rate || write.rate || create || stat || remove; }
};

inline constexpr const char* benchmarkTools = "fio, IOR, mdtest, IO500, elbencho, gdsio, warp or DLIO";

/// A shorter run measures mostly its own start.
inline constexpr Seconds shortestTrusted = unit::second * 10;
/// With fewer files, mdtest times the caches.
inline constexpr Count fewestTrusted(10'000);
/// With so many, even a short phase of mdtest stands.
inline constexpr Count ampleFiles(1'000'000);

/// A clause if clients with so much memory each could have held what was moved; else empty.
QStringList cacheDoubts(const IoFigures& transfers, Bytes memory);

struct Benchmark {
    QString tool; ///< Of the first run.
    std::vector<BenchmarkRun> runs;
    QStringList warnings; ///< Sentences for the runs' doubts, and for runs that left no figures.
};

/// Tells each tool by its output, which may lie among other text. Fails if there is no result in it.
Outcome<Benchmark> readBenchmark(const QByteArray& bytes);

/// The same for a file; errors in it begin with `name`, or else its path.
Outcome<Benchmark> loadBenchmark(const QString& path, const QString& name = {});

} // namespace millrace
