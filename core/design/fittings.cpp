#include "core/design/fittings.h"

#include "core/base/lists.h"
#include "core/design/link.h"

#include <cmath>

namespace millrace {
namespace {

template <class Fits, class Rank>
const Part* bestOf(const std::vector<Part>& parts, Fits fits, Rank rank) {
    const Part* best = nullptr;
    for (const Part& part : parts) {
        if (fits(part) && (!best || std::pair(rank(part), part.id) < std::pair(rank(*best), best->id))) {
            best = &part;
        }
    }
    return best;
}

} // namespace

bool runs(const Part& part, Network network) {
    // iWARP lives in the adapters: to a switch or a cable it is plain Ethernet.
    if (network == Network::Iwarp && (part.kind == Kind::Switch || part.kind == Kind::Cable)) {
        network = Network::Ethernet;
    }
    return part.networks.empty() || std::ranges::find(part.networks, network) != part.networks.end();
}

bool isEthernet(Network network) {
    return network != Network::Infiniband && network != Network::FibreChannel;
}

bool carries(Network network, Transport transport) {
    if (network == Network::FibreChannel || transport == Transport::Fc) {
        return network == Network::FibreChannel && transport == Transport::Fc;
    }
    return transport == Transport::Tcp || network != Network::Ethernet;
}

Cabling cablingOf(const Link& link, const Part& from, const Part& to) {
    Cabling cabling{link.speed};
    if (!cabling.speed) {
        cabling.speed = from.portSpeed && to.portSpeed ? std::min(from.portSpeed, to.portSpeed)
                                                       : std::max(from.portSpeed, to.portSpeed);
    }
    for (const Network network : {Network::FibreChannel, Network::Infiniband, Network::Roce, Network::Ethernet}) {
        if (runs(from, network) && runs(to, network)) {
            cabling.network = network;
        }
    }
    cabling.network = link.network.value_or(cabling.network);
    if (!link.speed && cabling.speed > unit::gbps && cabling.network != Network::FibreChannel) {
        cabling.speed = unit::gbps * std::floor((*cabling.speed / unit::gbps).value()); // A 32GFC port runs 25 GbE.
    }
    constexpr int usualMtu[] = {9000, 9000, 4096, 2112, 9000};
    cabling.mtu = link.mtu.value_or(usualMtu[static_cast<size_t>(cabling.network)]);
    return cabling;
}

int cablesPerPort(const Part& part, std::optional<ByteRate> speed) {
    const double ratio = part.kind == Kind::Switch && speed && part.portSpeed ? (*part.portSpeed / *speed).value() : 1;
    return ratio >= 4 ? 4 : ratio >= 2 ? 2 : 1;
}

PortTally& PortTally::add(long long cables, std::optional<ByteRate> speed) {
    auto* known = firstWhere(cables_, [&](const auto& entry) { return entry.first == speed; });
    (known ? *known : cables_.emplace_back(speed, 0)).second += cables;
    return *this;
}

long long PortTally::ports() const {
    long long ports = 0;
    for (const auto& [speed, cables] : cables_) {
        const int split = cablesPerPort(part_, speed);
        ports += (cables + split - 1) / split;
    }
    return ports;
}

bool lacksAdapters(const Part& part, bool fromCatalog) {
    return part.kind == Kind::Server && fromCatalog && !part.portCount;
}

int adaptersFor(const Part& adapter, long long cables) {
    return dividedUp(cables, adapter.portCount.value_or(1));
}

int shelvesFor(const Part& shelf, int drivesPerUnit, int units) {
    const long long drives = 2LL * drivesPerUnit;
    return dividedUp(drives, std::max<long long>(shelf.driveBays.value_or(drives), 1)) * dividedUp(units, 2);
}

bool powersItsDrives(const Part& host) {
    return host.kind == Kind::Appliance && host.power;
}

const Part* fittingFor(const std::vector<Part>& parts, Kind kind, const Cabling& cabling) {
    return bestOf(
        parts,
        [&](const Part& part) {
            return part.kind == kind && !part.cableType && part.price && cabling.speed &&
                   part.portSpeed >= cabling.speed && runs(part, cabling.network);
        },
        [](const Part& part) { return std::pair(*part.portSpeed, part.price->amount / part.portCount.value_or(1)); });
}

std::vector<const Part*> cablesByReach(const std::vector<Part>& parts, const Cabling& cabling) {
    std::vector<const Part*> cables = allWhere(parts, [&](const Part& part) {
        return part.cableType && part.reach && part.price && cabling.speed && part.portSpeed >= cabling.speed &&
               runs(part, cabling.network);
    });
    std::ranges::sort(cables, {},
                      [](const Part* part) { return std::tie(part->portSpeed, part->price->amount, part->id); });
    const auto slowest = cables.empty() ? std::nullopt : cables.front()->portSpeed;
    std::erase_if(cables, [&](const Part* part) { return part->portSpeed != slowest; });
    return cables;
}

const Part* typicalDrive(const std::vector<Part>& parts, const Part& drive) {
    constexpr int latest = 2100;
    const int year = drive.year.value_or(latest);
    return bestOf(
        parts,
        [&](const Part& part) {
            return part.typical == true && part.year && part.media == drive.media.value_or(Media::Nvme);
        },
        [&](const Part& part) { return std::pair(*part.year > year, std::abs(year - *part.year)); });
}

} // namespace millrace
