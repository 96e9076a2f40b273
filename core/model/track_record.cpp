#include "core/model/track_record.h"

#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/design/codecs.h"
#include "core/design/json_text.h"
#include "core/platforms/rules.h"

#include <nlohmann/json.hpp>

#include <cmath>

namespace millrace {

SystemKind kindOf(const StorageSystem& system) {
    if (system.onAppliances() || system.rules->traits().managed) {
        return SystemKind::Rated;
    }
    const auto onDisks = [](const DataGroup& store) { return store.group->media() == Media::Hdd; };
    return std::ranges::any_of(system.stores, onDisks) ? SystemKind::Disk : SystemKind::Flash;
}

RangeFactors rangeFactorsOf(SystemKind kind) {
    return kind == SystemKind::Rated  ? RangeFactors{"band_rated_low", "band_rated_high"}
           : kind == SystemKind::Disk ? RangeFactors{"band_disk_low", "band_disk_high"}
                                      : RangeFactors{"band_low", "band_high"};
}

const std::vector<Precedent>& trackRecord() {
    static const std::vector<Precedent> record = [] {
        const Json entries = parseJson(readFile(":/model/track_record.json").value()).value();
        std::vector<Precedent> systems;
        for (const Json& entry : entries.at("systems")) {
            const auto text = [&](const char* key) { return QString::fromStdString(entry.at(key).get<std::string>()); };
            const auto rate = [&](const char* key) -> std::optional<Precedent::Rate> {
                if (!entry.contains(key)) {
                    return std::nullopt;
                }
                return Precedent::Rate{ByteRate(entry[key].at("measured").get<double>()),
                                       ByteRate(entry[key].at("expected").get<double>())};
            };
            systems.push_back({text("title"), text("cluster"), text("type"),
                               keyword<SystemKind>().parse(text("kind")).value(), text("source"), rate("read"),
                               rate("write")});
        }
        return systems;
    }();
    return record;
}

std::vector<Precedent> precedentsFor(const PlatformResult& platform) {
    constexpr size_t most = 3;
    const auto speed = platform.read.expected.value;
    if (!speed || *speed <= ByteRate()) {
        return {};
    }
    // The measured rate takes no part, so that a system is never picked for having been predicted well.
    const auto distance = [&](const Precedent& other) {
        const ByteRate expected = (other.read ? other.read : other.write)->expected;
        return std::tuple(other.kind != platform.kind, other.type != platform.type,
                          std::abs(std::log((expected / *speed).value())));
    };
    std::vector<const Precedent*> ranked;
    for (const Precedent& other : trackRecord()) {
        if (other.kind == platform.kind || other.type == platform.type) {
            ranked.push_back(&other);
        }
    }
    std::ranges::stable_sort(ranked, {}, [&](const Precedent* other) { return distance(*other); });
    std::vector<Precedent> alike;
    for (const Precedent* other : ranked) {
        if (alike.size() < most && !findBy(alike, &Precedent::cluster, other->cluster)) {
            alike.push_back(*other);
        }
    }
    return alike;
}

} // namespace millrace
