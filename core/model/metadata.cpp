#include "core/model/metadata.h"

#include "core/design/unknown_part.h"
#include "core/model/losses.h"
#include "core/platforms/rules.h"
#include "core/result/working.h"

#include <cmath>

namespace millrace {
namespace {

struct Operation {
    const char* key;
    const char* label;
    std::optional<OpRate> Part::* rated;
    std::optional<OpRate> Profile::* usual;
};

Figure<OpRate> rateOf(const Model& model, const StorageSystem& system, const MetadataClients& clients,
                      const Operation& operation) {
    const std::vector<const NodeGroup*> groups = system.metadataGroups();
    Steps steps;
    OpRate rate;
    if (groups.empty()) {
        return unknown<OpRate>(phrase("The platform has no data nodes."));
    }
    if (std::ranges::all_of(groups,
                            [&](const NodeGroup* group) { return (group->part.*operation.rated).has_value(); })) {
        for (const NodeGroup* group : groups) {
            rate += *(group->part.*operation.rated) * group->units;
            steps.push_back({group->title(),
                             Message(*(group->part.*operation.rated) * group->units),
                             {},
                             sourceOf(group->part.sources, operation.key)});
        }
    } else if (system.isUnidentified()) {
        return unknown<OpRate>(phrase("Its servers are not identified, and have no rating or measurement."));
    } else {
        const auto fitted = model.losses.factors.find(system.platform->type.toStdString() + "." + operation.key);
        const bool published = fitted != model.losses.factors.end();
        const auto each = system.profile.*operation.usual ? system.profile.*operation.usual
                          : published                     ? std::optional(OpRate(fitted->second.value))
                                                          : std::nullopt;
        if (!each) {
            return unknown<OpRate>(phrase("The catalog has no metadata rate for this type of platform."));
        }
        const int servers = system.rules->metadataServers(system);
        rate = *each * (servers > 0 ? servers : std::max(clients.units, 1));
        steps = {given("Usual for this type, for each", *each,
                       system.profile.*operation.usual ? sourceOf(system.profile.sources, operation.key)
                                                       : fitted->second.source),
                 servers > 0 ? times("Metadata servers", servers)
                             : times("Clients, each with a file system of its own", std::max(clients.units, 1))};
        if (servers > 1 && !system.rules->traits().managed) {
            const Factor& scaling = model.losses.of(system.platform->type, "metadata_scaling");
            const double left = std::pow(servers, scaling.value - 1);
            rate = rate * left;
            steps.push_back(times("Left by locks and uneven load among the servers", left, scaling.source));
        }
        if (std::ranges::any_of(groups, [](const NodeGroup* group) { return group->media() == Media::Hdd; })) {
            const Factor& onDisk = model.losses["metadata_on_disk"];
            rate = rate * onDisk.value;
            steps.push_back({onDisk.label, phrase("× %1", onDisk.value), {}, onDisk.source});
        }
    }
    if (clients.units > 0 && system.rules->metadataServers(system) > 0 && !system.rules->traits().local) {
        const Factor& each = model.losses.of(system.platform->type, std::string("client_") + operation.key);
        const Factor& message = model.losses["metadata_message"];
        const OpRate bySoftware = OpRate(each.value) * clients.units;
        const OpRate byLinks = piecesOf(clients.links, Bytes(message.value));
        if (std::min(bySoftware, byLinks) < rate) {
            rate = std::min(bySoftware, byLinks);
            steps.push_back(bySoftware < byLinks ? given("But the clients can ask for only", rate, each.source)
                                                 : given("But the clients' links carry only", rate, message.source));
        }
    }
    Figure<OpRate> figure =
        worked(rate, phrase(operation.label), steps,
               phrase("Published metadata rates scatter by an order of magnitude, so the range is wide."));
    const double band = model.losses["metadata_band"].value;
    setRange(figure, rate / band, rate * band);
    return figure;
}

} // namespace

Figure<OpRate> createRate(const Model& model, const StorageSystem& system, const MetadataClients& clients) {
    return rateOf(model, system, clients, {"create", "Creates", &Part::create, &Profile::create});
}

Figure<OpRate> statRate(const Model& model, const StorageSystem& system, const MetadataClients& clients) {
    return rateOf(model, system, clients, {"stat", "Stats", &Part::stat, &Profile::stat});
}

Figure<Seconds> openLatency(const Model& model, const StorageSystem& system) {
    const Factor& objects = model.losses["object_first_byte"];
    const bool cloudObjects = system.rules->traits().managed && system.rules->presents(system) == Presents::Objects;
    const auto usual = cloudObjects ? Seconds(objects.value) : system.profile.openLatency;
    if (!usual || system.isUnidentified()) {
        return unknown<Seconds>(phrase(usual ? "Its servers are not identified."
                                             : "The catalog has no latency for this type of platform."));
    }
    Figure<Seconds> figure =
        worked(*usual, phrase("Time to open a file"),
               {given("Usual for this type", *usual,
                      cloudObjects ? objects.source : sourceOf(system.profile.sources, "open_latency"))});
    const double band = model.losses["latency_band"].value;
    setRange(figure, *usual / band, *usual * band);
    return figure;
}

Latency readLatency(const Model& model, const StorageSystem& system, Share load, Share checkpointing, Seconds wan) {
    std::optional<Seconds> device;
    Source deviceSource;
    for (const NodeGroup* group : system.dataGroups()) {
        const Part& part = group->part.latency || !group->drives ? group->part : group->drives->drive;
        if (isUnknownPart(part) && !part.latency) {
            const Figure<Seconds> none = unknown<Seconds>(phrase("Its drives are not known."));
            return {none, none};
        }
        const Factor& usual = model.losses[part.kind != Kind::Service          ? "array_latency"
                                           : part.protocol == Protocol::Object ? "object_first_byte"
                                                                               : "service_latency"];
        if (const Seconds own = part.latency.value_or(Seconds(usual.value)); own > device) {
            device = own;
            deviceSource = part.latency ? sourceOf(part.sources, "latency") : usual.source;
        }
    }
    if (!device) {
        const Figure<Seconds> none = unknown<Seconds>(phrase("The platform has no data nodes."));
        return {none, none};
    }
    constexpr const char* transports[] = {"rdma_latency", "tcp_latency", "fc_latency"};
    const Factor& wire = model.losses[transports[static_cast<size_t>(system.transport)]];
    const int legs = system.rules->traits().local ? 0 : system.gateways.empty() ? 1 : 2;
    const Seconds software = system.profile.softwareLatency.value_or(Seconds());
    const Seconds fixed = Seconds(wire.value) * legs + software + wan;
    // A finite number of readers keeps the queue finite, so a full resource counts as nearly full.
    constexpr Share nearlyFull{0.95};
    const Steps path{plus("Network", Seconds(wire.value) * legs + wan, wire.source),
                     plus("Software", software, sourceOf(system.profile.sources, "software_latency"))};
    const auto figure = [&](Share full, double tail, const char* label) {
        const Share idle = unit::whole - std::min(full, nearlyFull);
        const Seconds queued = *device / idle;
        Steps steps{given("Drive or array, when idle", *device, deviceSource),
                    over(full > load ? "Idle share of the busiest resource, with checkpoints"
                                     : "Idle share of the busiest resource",
                         idle.value())};
        if (tail > 1) {
            steps.push_back(times("99th percentile of such a queue", tail));
        }
        steps.insert(steps.end(), path.begin(), path.end());
        Figure<Seconds> latency = worked(queued * tail + fixed, phrase(label), steps,
                                         phrase("One queue with random arrivals (M/M/1), behind a fixed delay."));
        const double band = model.losses["latency_band"].value;
        setRange(latency, *latency.value / band, *latency.value * band);
        return latency;
    };
    return {figure(load + checkpointing * (unit::whole - load), 1, "Mean"),
            figure(checkpointing > Share(0.01) ? unit::whole : load, std::log(100.0), "p99")};
}

} // namespace millrace
