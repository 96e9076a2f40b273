#include "core/flow/peak.h"

#include "core/flow/stages.h"
#include "core/result/working.h"

#include <QHashFunctions>

#include <cmath>
#include <numeric>
#include <ranges>

namespace millrace {
namespace {

/// Sorts the clients into those that see the same fabric, by colour refinement: each round, a vertex takes a colour
/// from its own and its neighbours'. It stops before there are more kinds than is worth solving for.
std::vector<std::vector<int>> kindsOf(const Model& model, const Fabric& fabric, const std::vector<int>& clients) {
    constexpr size_t mostKinds = 8;
    constexpr int rounds = 3;
    std::vector<size_t> colours;
    for (const Fabric::Vertex& vertex : fabric.vertices()) {
        const Part& part = vertex.group->part;
        colours.push_back(qHashMulti(0, part.id, part.hostBus.value_or(ByteRate()).value(),
                                     vertex.group->drivesPerUnit(), vertex.struck));
    }
    std::map<size_t, std::vector<int>> kinds{{0, clients}};
    for (int round = 0; round < rounds && clients.size() > 1; ++round) {
        std::vector<size_t> next(colours.size());
        for (int vertex = 0; vertex < std::ssize(colours); ++vertex) {
            next[vertex] = qHash(colours[vertex] + 1);
            for (const int lane : fabric.lanesFrom(vertex)) {
                const Fabric::Arc& arc = fabric.arcs()[lane / 2];
                const auto speed =
                    static_cast<size_t>(model.wires[arc.wire].cabling.speed.value_or(ByteRate()).value());
                next[vertex] +=
                    qHash(colours[fabric.endOf(lane)] ^ speed) * (arc.cables / fabric.vertices()[vertex].members);
            }
        }
        colours = std::move(next);
        std::map<size_t, std::vector<int>> finer;
        for (const int client : clients) {
            finer[colours[client]].push_back(client);
        }
        if (finer.size() > mostKinds && round > 0) {
            break;
        }
        kinds = std::move(finer);
    }
    const auto lists = kinds | std::views::values;
    return {lists.begin(), lists.end()};
}

ByteRate sum(const std::vector<double>& rates) {
    return ByteRate(std::accumulate(rates.begin(), rates.end(), 0.0));
}

} // namespace

PeakThroughput::PeakThroughput(const Model& model, const StorageSystem& system, const Fabric& fabric,
                               const Placement& placement)
    : model_(model), system_(system), fabric_(fabric), placement_(placement) {
    for (const std::vector<int>& kind : kindsOf(model, fabric, placement.clients)) {
        int members = 0;
        for (const int vertex : kind) {
            members += fabric.vertices()[vertex].members;
        }
        Weights clients;
        for (const int vertex : kind) {
            clients.push_back({vertex, static_cast<double>(fabric.vertices()[vertex].members) / members});
        }
        clientSets_.push_back(clientSetOf(system, fabric, placement, std::move(clients)));
        members_.push_back(members);
    }
}

std::vector<Stream> PeakThroughput::streamsOf(const Traffic& traffic) const {
    std::vector<Stream> streams;
    streams.reserve(clientSets_.size());
    for (const ClientSet& clientSet : clientSets_) {
        streams.push_back(streamOf({model_, system_, fabric_, placement_, clientSet}, traffic));
    }
    return streams;
}

std::vector<double> PeakThroughput::ratesOf(const std::vector<Stream>& streams, Outlook outlook) const {
    std::vector<Column> columns;
    for (size_t index = 0; index < streams.size(); ++index) {
        columns.push_back(streams[index].column(outlook));
        columns.back().weight = members_[index];
    }
    return fillProgressively(SharedResources(model_, fabric_).count(), columns).rates;
}

std::optional<ByteRate> PeakThroughput::expected(const Traffic& traffic) const {
    const std::vector<Stream> streams = streamsOf(traffic);
    return std::ranges::all_of(streams, &Stream::known) ? std::optional(sum(ratesOf(streams, Outlook::Expected)))
                                                        : std::nullopt;
}

Throughput PeakThroughput::describe(const Traffic& traffic) const {
    const std::vector<Stream> streams = streamsOf(traffic);
    const std::vector<double> rates = ratesOf(streams, Outlook::Expected);
    Stream together{.basis = traffic.calibration.basis};
    for (size_t index = 0; index < streams.size(); ++index) {
        together.add(streams[index], rates[index] / sum(rates).value(), true);
    }
    Throughput path = describePath(model_, {together, sum(rates)});
    if (!path.expected.value) {
        return path;
    }
    ByteRate high = sum(ratesOf(streams, Outlook::High));
    if (std::ranges::all_of(together.ratings, [](const StageRating& rating) { return rating.each.has_value(); })) {
        // Fair shares between unlike clients need not add up to the most that the ratings allow.
        const ByteRate ceiling = sum(ratesOf(streams, Outlook::Ceiling));
        path.ceiling = together.basis == Basis::Modelled ? std::max(ceiling, sum(rates)) : ceiling;
        high = together.basis == Basis::Measured ? high : std::min(high, *path.ceiling);
    }
    setRange(path.expected, sum(ratesOf(streams, Outlook::Low)), high);
    return path;
}

std::vector<bool> PeakThroughput::wiresUsed() const {
    std::vector<bool> used(model_.wires.size(), false);
    for (const Stream& stream : streamsOf({.direction = Direction::Write})) {
        for (const StageRating& rating : stream.ratings) {
            if (rating.of == StageRating::Of::Wire) {
                used[rating.element] = true;
            }
        }
    }
    return used;
}

} // namespace millrace
