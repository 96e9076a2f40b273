#pragma once

#include "core/design/design.h"
#include "core/model/losses.h"
#include "core/result/platform_result.h"

#include <QJsonObject>

/// The published measurements, and what the model says of them.
namespace millrace::test {

/// A system of `published.json`, or an MLPerf Storage run of `training.json`.
struct Published {
    enum class Of { Benchmark, Training, Checkpoint };

    Of of = Of::Benchmark;
    QString id;
    QString cluster; ///< Runs on the same hardware share one.
    QString source;
    Design design;
    QJsonObject measured;   ///< In base units.
    bool saturated = false; ///< Model-labelled: the storage limited the run.
};

std::vector<Published> publishedEvidence();

enum class Observed { Read, Write, Metadata, Saturated, Utilization, Checkpoint };

struct Comparison {
    const Published* system = nullptr;
    SystemKind kind = SystemKind::Flash;
    Observed observed = Observed::Read;
    double measured = 0;
    double expected = 0;
    double low = 0;
    double high = 0;
    bool failed = false; ///< Of a utilization: the run passed, and is told that it fails.

    bool isRate() const { return observed == Observed::Read || observed == Observed::Write; }
};

/// It points into `systems`.
std::vector<Comparison> compare(std::span<const Published> systems, const LossFactors& losses);

/// Of the runs that saturated their storage, the share that fail at twice the load.
Share overloadsCaught(std::span<const Published> systems, const LossFactors& losses);

/// Errors are medians of |expected / measured - 1|.
struct Score {
    int rates = 0;
    Share error;
    Share covered; ///< Between low and high.
    double width = 0;
    double metadataFactor = 0; ///< The median, either way.
    Share wronglyFailed;
    Share saturatedError;
    Share utilizationError;
    Share checkpointError;
};

Score scoreOf(const std::vector<Comparison>& comparisons);

std::vector<Comparison> ofKind(std::vector<Comparison> comparisons, SystemKind kind);

} // namespace millrace::test
