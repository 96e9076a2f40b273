#include "core/flow/stream.h"

#include "core/design/link.h"
#include "core/platforms/rules.h"

#include <bit>
#include <cmath>

namespace millrace {
namespace {

constexpr int perVertex = 2 * static_cast<int>(StageRating::Of::Metadata);
constexpr int perSystem = 3;

} // namespace

ByteRate StageRating::capacity(Outlook outlook) const {
    if (!each || (outlook == Outlook::Ceiling && !physical)) {
        return ByteRate(HUGE_VAL);
    }
    if (outlook == Outlook::Ceiling) {
        return *each;
    }
    ByteRate expected = *each;
    for (const Derating& derating : deratings) {
        expected = expected * derating.value;
    }
    const ByteRate hoped = physical ? std::min(expected * high, std::max(*each, expected)) : expected * high;
    return outlook == Outlook::Low ? expected * low : outlook == Outlook::High ? hoped : expected;
}

bool Stream::known() const {
    return basis != Basis::Modelled ||
           std::ranges::all_of(ratings, [](const StageRating& rating) { return rating.each.has_value(); });
}

Column Stream::column(Outlook outlook) const {
    std::vector<double> perByte;
    perByte.reserve(ratings.size());
    for (const StageRating& rating : ratings) {
        perByte.push_back(1 / rating.capacity(outlook).value());
    }
    Column column;
    column.entries.reserve(std::ssize(uses));
    for (const Use& use : uses) {
        if (const double share = use.load * perByte[use.rating]; share > 0) {
            column.entries.push_back({use.resource, share});
        }
    }
    return column;
}

void Stream::add(const Stream& other, double share, bool alike) {
    if (share <= 0) {
        return;
    }
    std::map<std::pair<StageRating::Of, int>, int> held;
    for (int index = 0; alike && index < std::ssize(ratings); ++index) {
        held.emplace(std::pair(ratings[index].of, ratings[index].element), index);
    }
    std::vector<int> place;
    for (const StageRating& rating : other.ratings) {
        const auto end = static_cast<int>(ratings.size());
        place.push_back(alike ? held.try_emplace({rating.of, rating.element}, end).first->second : end);
        if (place.back() == end) {
            ratings.push_back(rating);
        }
    }
    for (const Use& use : other.uses) {
        uses.push_back({use.resource, place[use.rating], use.load * share});
    }
}

ClientSet clientSetOf(const StorageSystem& system, const Fabric& fabric, const Placement& placement, Weights clients) {
    ClientSet clientSet{std::move(clients)};
    if (!system.rules->traits().local) {
        route(fabric, placement.front(), clientSet.clients, clientSet.lanes);
    }
    return clientSet;
}

// The lanes come first, then the resources of the vertices, the platforms and the jobs.
SharedResources::SharedResources(const Model& model, const Fabric& fabric)
    : vertices_(2 * static_cast<int>(fabric.arcs().size())),
      systems_(vertices_ + (perVertex * static_cast<int>(fabric.vertices().size()))),
      jobs_(systems_ + (perSystem * static_cast<int>(model.systems.size()))),
      count_(jobs_ + (2 * static_cast<int>(model.jobs.size()))) {}

int SharedResources::ofVertex(int vertex, StageRating::Of of, bool outward) const {
    return vertices_ + (perVertex * vertex) + (2 * static_cast<int>(of)) + (outward ? 1 : 0);
}

int SharedResources::ofSystem(const StorageSystem& system, StageRating::Of of, Direction direction) const {
    return of == StageRating::Of::Metadata ? systems_ + (perSystem * system.fileSystem().index) + 2
                                           : systems_ + (perSystem * system.index) + static_cast<int>(direction);
}

int SharedResources::ofReaders(const Job& job, Direction direction) const {
    return jobs_ + (2 * job.index) + static_cast<int>(direction);
}

Seconds roundTripOf(const Model& model, const Stream& stream) {
    Seconds longest;
    for (const StageRating& rating : stream.ratings) {
        if (rating.of == StageRating::Of::Wire) {
            longest = std::max(longest, model.wires[rating.element].link->latency.value_or(Seconds()));
        }
    }
    return longest;
}

Share payloadShare(Network network, Transport transport, int mtu) {
    if (network == Network::FibreChannel) {
        return unit::whole; // Its speeds are net already.
    }
    if (network == Network::Infiniband) {
        const double payload = std::min(std::bit_floor(static_cast<unsigned>(mtu)), 4096U);
        return Share(payload / (payload + 26));
    }
    if (network == Network::Roce && transport == Transport::Rdma) {
        constexpr int headersInMtu = 44;
        const double payload = std::min(std::bit_floor(static_cast<unsigned>(mtu - headersInMtu)), 4096U);
        return Share(payload / (payload + 82));
    }
    return Share(mtu - 52) / (mtu + 38);
}

} // namespace millrace
