#pragma once

#include "core/result/platform_result.h"

/// How the model has done on published systems.
namespace millrace {

struct StorageSystem;

SystemKind kindOf(const StorageSystem& system);

/// The names of the loss factors that give the ends of a range.
struct RangeFactors {
    const char* low;
    const char* high;
};

RangeFactors rangeFactorsOf(SystemKind kind);

/// A published system, with what the model expects of it when it is fitted without that cluster.
struct Precedent {
    struct Rate {
        ByteRate measured;
        ByteRate expected;
    };

    QString title;
    QString cluster;
    QString type;
    SystemKind kind = SystemKind::Flash;
    QString source;
    std::optional<Rate> read{};
    std::optional<Rate> write{};
};

/// From `resources/model/track_record.json`, which `packaging/dev fit --write` writes.
const std::vector<Precedent>& trackRecord();

/// Up to three, each from another cluster: by type and kind first, then by speed. None if nothing is alike.
std::vector<Precedent> precedentsFor(const PlatformResult& platform);

} // namespace millrace
