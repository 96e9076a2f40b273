#include "core/model/services.h"

#include "core/base/parse.h"
#include "core/base/phrase.h"
#include "core/model/capacity.h"

#include <cmath>

namespace millrace {
namespace {

void rateForSize(Part& part, Bytes size) {
    const auto scale = [&]<class Rate>(std::optional<Rate>& rating, const std::optional<Rate>& perTib, const char* key,
                                       const char* perTibKey) {
        if (perTib && (!rating || *perTib * (size / unit::tiB) < *rating)) {
            rating = *perTib * (size / unit::tiB);
            part.sources[key] = sourceOf(part.sources, perTibKey);
            part.sources[key].note = phrase(
                "%1 for each of its %2 TiB",
                spellMeasure(std::same_as<Rate, ByteRate> ? Measure::Rate : Measure::Operations, perTib->value()),
                (size / unit::tiB).value());
        }
    };
    scale(part.read, part.readPerTib, "read", "read_per_tib");
    scale(part.write, part.writePerTib, "write", "write_per_tib");
    scale(part.readIops, part.iopsPerTib, "read_iops", "iops_per_tib");
    if (part.writeIopsPerTib) {
        scale(part.writeIops, part.writeIopsPerTib, "write_iops", "write_iops_per_tib");
    } else if (part.iopsPerTib) {
        // Writes stand to reads in requests as they do in bytes.
        const Share writes = part.read && part.write ? *part.write / *part.read : unit::whole;
        scale(part.writeIops, std::optional(*part.iopsPerTib * writes), "write_iops", "iops_per_tib");
    }
}

/// One provisioned rate buys both ratings, so choosing one of them sets the other.
void provisionThroughput(NodeGroup& service, const Part& listed, Bytes stored) {
    Part& part = service.part;
    const Part& chosen = service.node->overrides;
    const std::pair<std::optional<ByteRate> Part::*, const char*> ratings[] = {{&Part::read, "read"},
                                                                               {&Part::write, "write"}};
    std::optional<Share> share;
    for (const auto& [rating, key] : ratings) {
        if (chosen.*rating && listed.*rating) {
            share = std::max(share.value_or(Share()), *(chosen.*rating) / *(listed.*rating));
        }
    }
    for (const auto& [rating, key] : ratings) {
        if (share && !(chosen.*rating) && listed.*rating) {
            part.*rating = *(listed.*rating) * *share;
            part.sources[key].note = phrase("What the provisioned throughput allows");
        }
    }
    service.order.ofRatings = share.value_or(unit::whole);
    const ByteRate rate = meteredRating(listed) ? *meteredRating(listed) * service.order.ofRatings
                                                : meteredRating(part).value_or(ByteRate());
    service.order.billedRate =
        std::max(rate - part.includedPerTib.value_or(ByteRate()) * (stored / unit::tiB), ByteRate());
}

} // namespace

Bytes soldSize(const Part& service, Bytes wanted) {
    Bytes size = std::max(wanted, service.minSize.value_or(Bytes()));
    const auto step = service.largeStepFrom && size > *service.largeStepFrom ? service.largeStep : service.sizeStep;
    if (step && size > service.minSize.value_or(Bytes())) {
        size = *step * std::ceil((size / *step).value() - 1e-9);
    }
    return std::min(std::max(size, service.included.value_or(Bytes())), service.maxSize.value_or(Bytes(HUGE_VAL)));
}

std::optional<ByteRate> meteredRating(const Part& service) {
    return service.write ? service.write : service.read;
}

void sizeService(NodeGroup& service, Bytes wanted, Bytes stored) {
    Part& part = service.part;
    service.order.asked = wanted;
    service.order.provisioned =
        part.minSize || part.sizeStep || part.isCloudVolume() || (part.usable && part.readPerTib);
    const Bytes size = soldSize(part, wanted);
    if (size > Bytes()) {
        part.usable = size;
        rateForSize(part, service.order.provisioned || stored == Bytes() ? size : std::min(stored, size));
    }
}

void sizeServices(const Design& design, const StorageSystem& system, std::vector<NodeGroup>& groups) {
    Bytes wanted = requiredBytes(system);
    int growing = 0;
    for (const NodeGroup* group : system.dataGroups()) {
        if (group->is(Kind::Service)) {
            wanted -= group->part.usable.value_or(group->part.included.value_or(Bytes())) * group->units;
            growing += group->part.usable ? 0 : group->units;
        }
    }
    // The slight excess keeps a service that is sized to its data from falling short by a rounding error.
    const Bytes share = std::max(wanted, Bytes()) * (1 + 1e-12) / std::max(growing, 1);
    for (const NodeGroup* group : system.dataGroups()) {
        if (!group->is(Kind::Service)) {
            continue;
        }
        NodeGroup& service = groups[group->index];
        const Part& part = service.part;
        const Bytes stored = storedBytes(system) / system.dataUnits();
        if (part.pricePerMibps) {
            provisionThroughput(service, *findById(design.parts, service.node->part), stored);
        }
        sizeService(service, part.usable.value_or(part.included.value_or(Bytes()) + share), stored);
    }
}

} // namespace millrace
