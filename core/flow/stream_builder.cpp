#include "core/flow/stream.h"
#include "core/model/calibrator.h"
#include "core/platforms/rules.h"

#include <cmath>

namespace millrace {
namespace {

using Of = StageRating::Of;

const Source* sourceIn(const Part& part, const char* key) {
    static const Source entered;
    const auto found = part.sources.find(QLatin1StringView(key));
    return found == part.sources.end() ? &entered : &found->second;
}

/// How a provider attaches its service is covered by the service's rating.
bool setsNoLimit(const CableBundle& wire) {
    return !wire.cabling.speed && (wire.from->is(Kind::Service) || wire.to->is(Kind::Service));
}

class Builder {
public:
    Builder(const Route& route, const Traffic& traffic)
        : model_(route.model), system_(route.system), fabric_(route.fabric), placement_(route.placement),
          clientSet_(route.clientSet), traffic_(traffic), losses_(model_.losses), resources_(model_, fabric_),
          reading_(traffic.direction == Direction::Read) {
        if (system_.across == Across::Servers) {
            chargeProtection();
        }
    }

    Stream run() {
        const bool local = system_.rules->traits().local;
        for (const TrafficShare& client : clientSet_.clients) {
            useVertex(client, Of::Client, 1, [&](const NodeGroup& /*group*/) { return clientRating(); });
        }
        if (!local) {
            useLanes();
            for (const TrafficShare& gateway : placement_.gateways) {
                useServer(gateway, Of::Gateway, 1);
            }
            for (const TrafficShare& server : placement_.serving) {
                useServer(server, Of::Server, traffic_.concentration);
            }
        }
        for (const TrafficShare& holder : local ? clientSet_.clients : placement_.holding) {
            useDrives(holder);
        }
        for (const TrafficShare& volume : placement_.volumes) {
            useVertex(volume, Of::Controller, onVolumesPerByte() * traffic_.concentration,
                      [&](const NodeGroup& group) { return volumeRating(group.part); });
        }
        calibrate();
        return std::move(stream_);
    }

private:
    void chargeProtection() {
        const Protection protection = system_.protection();
        const PlatformTraits& traits = system_.rules->traits();
        const double data = protection.data;
        // The strips that the server in front holds itself cross no cable.
        const double ownStrips = std::max(1.0, static_cast<double>(protection.width()) / system_.dataUnits());
        if (reading_) {
            const double own = std::max(1 / data, 1.0 / system_.dataUnits());
            betweenServers_ = traits.gathersParityReads && !isSmall(protection) ? 1 - own : 0;
        } else if ((protection.mirrored() ? traits.copiesSentBy : traits.paritySentBy) == Sender::Front) {
            sentToServers_ = writesPerByte(protection);
        } else {
            betweenServers_ = writesPerByte(protection) - (isSmall(protection) ? 1 : ownStrips / data);
        }
    }

    bool isSmall(const Protection& protection) const {
        return traffic_.random && traffic_.ioSize && isPartOfStripe(*traffic_.ioSize, protection);
    }

    double writesPerByte(const Protection& protection) const {
        return isSmall(protection) ? protection.redundancy + 1
                                   : static_cast<double>(protection.width()) / protection.data;
    }

    double onVolumesPerByte() const { return reading_ ? 1 : writesPerByte(system_.protection()); }

    const Factor& ofType(std::string_view name) const { return losses_.of(system_.platform->type, name); }
    static Derating whole(const Factor& factor) { return {&factor, factor.value}; }

    StageRating banded(StageRating rating) const {
        rating.low = losses_["band_low"].value;
        rating.high = losses_["band_high"].value;
        return rating;
    }

    void derateSmallFiles(StageRating& rating) const {
        if (traffic_.fileSize) {
            const Factor& half = losses_["half_speed_file"];
            rating.deratings.push_back(
                {&half, (*traffic_.fileSize / (*traffic_.fileSize + Bytes(half.value))).value()});
        }
    }

    /// Takes the limit on requests in place of that on bytes, where it is the lower one.
    void limitRequests(StageRating& rating, OpRate requests, Bytes size, const Source* source,
                       const Factor* reached) const {
        const ByteRate carried = rateOf(requests, size);
        if (!rating.each || carried * (reached ? reached->value : 1) < rating.capacity(Outlook::Expected)) {
            rating.each = carried;
            rating.source = source;
            rating.byRequests = true;
            rating.deratings.clear();
            if (reached) {
                rating.deratings.push_back(whole(*reached));
            }
        }
    }

    StageRating softwareRating(const Factor& bytes, const Factor& requests) const {
        StageRating rating = banded({.each = ByteRate(bytes.value), .source = &bytes.source, .physical = false});
        if (traffic_.ioSize) {
            limitRequests(rating, OpRate(requests.value), *traffic_.ioSize, &requests.source, nullptr);
        }
        return rating;
    }

    StageRating clientRating() const {
        static const Source perConnection{.grade = Grade::Derived, .note = phrase("What a client's connections carry")};
        StageRating rating = softwareRating(ofType("client_limit"), ofType("client_iops"));
        if (const auto limit = system_.rules->connectionLimit(system_); limit && *limit < *rating.each) {
            rating.each = limit;
            rating.source = &perConnection;
            rating.byRequests = false;
        }
        for (const DataGroup& store : system_.stores) {
            const Part& part = store.group->part;
            const StageRating allowed = !reading_ && part.clientWriteLimit
                                            ? providerRating(part, part.clientWriteLimit, "client_write_limit")
                                            : providerRating(part, part.clientLimit, "client_limit");
            if (allowed.capacity(Outlook::Expected) < rating.capacity(Outlook::Expected)) {
                rating = allowed;
            }
        }
        return rating;
    }

    /// A limit that a cloud enforces: nearly reached, and never passed.
    StageRating providerRating(const Part& service, std::optional<ByteRate> limit, const char* key) const {
        StageRating rating =
            banded({.each = limit, .source = sourceIn(service, key), .deratings = {whole(losses_["service"])}});
        rating.low = losses_["service_low"].value;
        return rating;
    }

    StageRating volumeRating(const Part& volume) const {
        StageRating rating = providerRating(volume, reading_ ? volume.read : volume.write, reading_ ? "read" : "write");
        const auto size = traffic_.random ? traffic_.ioSize : traffic_.fileSize;
        if (const auto requests = reading_ ? volume.readIops : volume.writeIops; size && requests && rating.each) {
            limitRequests(rating, *requests, *size, sourceIn(volume, reading_ ? "read_iops" : "write_iops"),
                          &losses_["service"]);
        }
        return rating;
    }

    StageRating controllerRating(const NodeGroup& group) const {
        const Part& part = group.part;
        const bool service = group.is(Kind::Service);
        const bool standby = system_.platform->pairing == Pairing::ActivePassive && group.controllers() > 1;
        StageRating rating =
            banded({.each = reading_ ? part.read : part.write, .source = sourceIn(part, reading_ ? "read" : "write")});
        rating.deratings.push_back(whole(losses_[service ? "service" : "appliance"]));
        if (standby) {
            static const Factor half{0.5, phrase("Half the controllers stand by"), {Grade::Derived}};
            rating.deratings.push_back(whole(half));
        }
        if (service) {
            rating.low = losses_["service_low"].value;
        } else {
            rating.high = std::max(rating.high, 1 / losses_["appliance"].value); // One run cannot rule out its rating.
        }
        derateSmallFiles(rating);
        if (const auto rated = reading_ ? part.readIops : part.writeIops; traffic_.ioSize && rated) {
            limitRequests(rating, *rated, *traffic_.ioSize, sourceIn(part, reading_ ? "read_iops" : "write_iops"),
                          &losses_[service ? "service" : "requests"]);
        } else if (service && traffic_.random && part.protocol == Protocol::Lustre) {
            rating.each.reset(); // It grows with its servers, so the estimate for one endpoint says nothing of it.
        } else if (traffic_.ioSize && rating.each) {
            const Factor& usual = ofType("server_iops");
            limitRequests(rating, OpRate(usual.value) * group.controllers(), *traffic_.ioSize, &usual.source, nullptr);
        }
        return rating;
    }

    void useServer(const TrafficShare& server, Of role, double concentration) {
        const Fabric::Vertex& vertex = fabric_.vertices()[server.vertex];
        const NodeGroup& group = *vertex.group;
        if (group.is(Kind::Appliance) || group.is(Kind::Service)) {
            const bool limping = vertex.struck && fabric_.fault().of == Fault::Of::Controller &&
                                 system_.platform->pairing != Pairing::ActivePassive;
            const double strain = limping ? group.controllers() / (group.controllers() - 1.0) : 1;
            useVertex(server, Of::Controller, strain * concentration,
                      [&](const NodeGroup& unit) { return controllerRating(unit); });
            return;
        }
        useVertex(server, role, concentration * (role == Of::Server ? sentToServers_ + betweenServers_ : 1),
                  [&](const NodeGroup& /*group*/) {
                      StageRating rating =
                          softwareRating(ofType(reading_ ? "server_read" : "server_write"), ofType("server_iops"));
                      derateSmallFiles(rating);
                      return rating;
                  });
    }

    StageRating drivesRating(const NodeGroup& group, const DataGroup& store) const {
        if (!group.drives) {
            return {};
        }
        const Part& drive = group.drives->drive;
        const int working = std::max(group.drives->count - store.spares, 1);
        const auto rated = reading_ ? drive.read : drive.write;
        StageRating rating = banded({.each = rated ? std::optional(*rated * working) : std::nullopt,
                                     .source = sourceIn(drive, reading_ ? "read" : "write")});
        const bool disk = group.media() == Media::Hdd;
        rating.deratings.push_back(
            whole(losses_[disk ? (reading_ ? "disk_read" : "disk_write") : (reading_ ? "flash_read" : "flash_write")]));
        if (group.is(Kind::Appliance) && (reading_ ? group.part.read : group.part.write)) {
            rating.high = std::max(rating.high, 1 / losses_["appliance"].value);
            rating.deratings = {whole(losses_["appliance"])}; // Its maker's rating already allows for the file system.
        }
        const auto size = traffic_.random ? traffic_.ioSize : traffic_.fileSize;
        if (auto requests = reading_ ? drive.readIops : drive.writeIops; size && requests && rated) {
            // A small write to parity first reads each strip that it changes.
            if (!reading_ && isSmall(store.protection) && !store.protection.mirrored() &&
                store.protection.redundancy > 0 && drive.readIops) {
                requests = *requests * (*drive.readIops / (*drive.readIops + *requests));
            }
            limitRequests(rating, *requests * working, *size, sourceIn(drive, reading_ ? "read_iops" : "write_iops"),
                          &losses_["requests"]);
        }
        return rating;
    }

    /// With a drive gone the others carry its share, and a read of it takes a whole stripe.
    double strainOfLostDrive(const Fabric::Vertex& vertex, const DataGroup& store) const {
        const Fault& fault = fabric_.fault();
        const bool across = system_.across == Across::Servers;
        if (fault.of != Fault::Of::Drive || fault.index != vertex.group->index || !(across || vertex.struck)) {
            return 1;
        }
        const double others =
            std::max((across ? system_.dataDrives() : vertex.group->drivesPerUnit() - store.spares) - 1, 1);
        return (others + (reading_ ? store.protection.data : 1)) / others;
    }

    void useDrives(const TrafficShare& holder) {
        const Fabric::Vertex& vertex = fabric_.vertices()[holder.vertex];
        const NodeGroup& group = *vertex.group;
        if (group.onVolumes() || (!group.drives && (group.is(Kind::Appliance) || group.is(Kind::Service)))) {
            return;
        }
        const DataGroup& store = *std::ranges::find(system_.stores, &group, &DataGroup::group);
        const double load = (reading_ ? 1 : writesPerByte(store.protection)) * strainOfLostDrive(vertex, store) *
                            traffic_.concentration;
        useVertex(holder, Of::Drives, load, [&](const NodeGroup& unit) { return drivesRating(unit, store); });
        const Part* shelf = group.drives ? group.drives->shelf : nullptr;
        if (const auto rated = !shelf ? std::nullopt : reading_ ? shelf->read : shelf->write) {
            useVertex(holder, Of::Shelf, load, [&](const NodeGroup& unit) {
                return banded({.each = *rated * unit.drives->shelvesPerPair / std::min(unit.units, 2),
                               .source = sourceIn(*shelf, reading_ ? "read" : "write"),
                               .deratings = {whole(losses_["appliance"])}});
            });
        }
    }

    StageRating wireRating(const CableBundle& wire) const {
        static const Factor payload{1, phrase("Payload after headers"), {Grade::Derived}};
        const bool lossless = carries(wire.cabling.network, system_.transport) && system_.transport != Transport::Tcp;
        StageRating rating = banded({.each = wire.cabling.speed});
        rating.deratings.push_back(
            {&payload, payloadShare(wire.cabling.network, system_.transport, wire.cabling.mtu).value()});
        if (wire.from->is(Kind::Service) || wire.to->is(Kind::Service)) {
            rating.low = losses_["service_low"].value; // The provider's side of the link is covered by its rating.
            return rating;
        }
        rating.deratings.push_back(
            whole(losses_[lossless ? (reading_ ? "rdma_read" : "rdma_write") : (reading_ ? "tcp_read" : "tcp_write")]));
        if (std::ranges::any_of(system_.stores, [&](const DataGroup& store) {
                return store.group->is(Kind::Compute) && wire.touches(*store.group);
            })) {
            rating.deratings.push_back(whole(losses_["converged"]));
        }
        return rating;
    }

    void useLanes() {
        const auto on = [](const LaneLoads& loads, int lane) { return loads.empty() ? 0 : loads[lane]; };
        const bool direct = placement_.gateways.empty();
        std::vector<double> concentration;
        for (const CableBundle& wire : model_.wires) {
            const bool atData =
                std::ranges::any_of(system_.stores, [&](const DataGroup& store) { return wire.touches(*store.group); });
            concentration.push_back(atData ? traffic_.concentration : 1);
        }
        std::vector<int> ratingOfWire(model_.wires.size(), -1);
        std::vector<double> hostLoads(2 * fabric_.vertices().size(), 0);
        for (int lane = 0; lane < 2 * std::ssize(fabric_.arcs()); ++lane) {
            // Lane loads are noted in the direction of reading.
            const int noted = reading_ ? lane : lane ^ 1;
            const Fabric::Arc& arc = fabric_.arcs()[lane / 2];
            const double load =
                concentration[arc.wire] *
                ((on(clientSet_.lanes, noted) * (direct ? sentToServers_ : 1)) +
                 (on(placement_.behind, noted) * sentToServers_) + (on(placement_.between, lane) * betweenServers_) +
                 (on(placement_.fromVolumes, noted) * onVolumesPerByte()));
            if (load <= 0 || setsNoLimit(model_.wires[arc.wire])) {
                continue;
            }
            if (ratingOfWire[arc.wire] < 0) {
                ratingOfWire[arc.wire] =
                    ratingOf(Of::Wire, arc.wire, [&] { return wireRating(model_.wires[arc.wire]); });
            }
            stream_.uses.push_back({lane, ratingOfWire[arc.wire], load / arc.cables});
            hostLoads[2L * fabric_.endOf(lane)] += load;
            hostLoads[(2L * fabric_.endOf(lane ^ 1)) + 1] += load;
        }
        for (int side = 0; side < std::ssize(hostLoads); ++side) {
            if (hostLoads[side] > 0 && fabric_.vertices()[side / 2].group->part.hostBus) {
                useVertex(
                    {side / 2, hostLoads[side]}, Of::Bus, 1,
                    [&](const NodeGroup& group) {
                        return banded({.each = group.part.hostBus,
                                       .source = sourceIn(group.part, "host_bus"),
                                       .deratings = {whole(losses_["host_bus"])}});
                    },
                    side % 2 == 1);
            }
        }
    }

    template <class Make>
    int ratingOf(Of of, int element, Make make) {
        const auto [entry, fresh] = ratings_.try_emplace({of, element}, static_cast<int>(stream_.ratings.size()));
        if (fresh) {
            StageRating& rating = stream_.ratings.emplace_back(make());
            rating.of = of;
            rating.element = element;
        }
        return entry->second;
    }

    template <class Make>
    void useVertex(const TrafficShare& share, Of of, double load, Make make, bool outward = false) {
        const Fabric::Vertex& vertex = fabric_.vertices()[share.vertex];
        const int rating = ratingOf(of, vertex.group->index, [&] { return make(*vertex.group); });
        stream_.uses.push_back(
            {resources_.ofVertex(share.vertex, of, outward), rating, share.weight * load / vertex.members});
    }

    /// A benchmark that states its request size ran on large files. One that does not is taken to be of the real ones.
    bool measuredByRequestSize() const {
        return std::ranges::any_of(model_.design.measurements, [&](const Measurement& one) {
            return one.platform == system_.id() && one.metric == Metric::Read && one.ioSize &&
                   Calibrator::standingOf(one, system_, system_.clients) == Calibrator::Standing::Counts;
        });
    }

    /// A measured peak becomes a stage of its own. One above the model's also lifts the other stages with it.
    void calibrate() {
        static const Factor lifted{1, phrase("Measured against the model"), {Grade::Entered}};
        const Calibration& calibration = traffic_.calibration;
        if (calibration.basis == Basis::Modelled) {
            for (StageRating& rating : stream_.ratings) {
                rating.low = std::min(rating.low, calibration.doubt);
            }
            return;
        }
        stream_.basis = calibration.basis;
        for (StageRating& rating : stream_.ratings) {
            if (calibration.ratio > 1 && rating.each) {
                const bool bounded = rating.physical && calibration.basis == Basis::Calibrated;
                const double room = bounded ? (*rating.each / rating.capacity(Outlook::Expected)).value() : HUGE_VAL;
                rating.deratings.push_back({&lifted, std::min(calibration.ratio, room)});
            }
        }
        const NodeGroup& front =
            *fabric_.vertices()[(placement_.front().empty() ? clientSet_.clients : placement_.front()).front().vertex]
                 .group;
        const int peak = ratingOf(Of::Measurement, front.index,
                                  [&] { return banded({.each = calibration.peak, .physical = false}); });
        stream_.uses.push_back({resources_.ofSystem(system_, Of::Measurement, traffic_.direction), peak, 1});
        if (measuredByRequestSize()) {
            derateSmallFiles(stream_.ratings[peak]);
        }
        const double spread = calibration.basis == Basis::Measured ? 0 : 0.5;
        for (StageRating& rating : stream_.ratings) {
            rating.low = std::pow(rating.low, spread);
            rating.high = std::pow(rating.high, spread);
        }
    }

    const Model& model_;
    const StorageSystem& system_;
    const Fabric& fabric_;
    const Placement& placement_;
    const ClientSet& clientSet_;
    const Traffic& traffic_;
    const LossFactors& losses_;
    SharedResources resources_;
    bool reading_;
    double sentToServers_ = 1;
    double betweenServers_ = 0;
    std::map<std::pair<Of, int>, int> ratings_;
    Stream stream_;
};

} // namespace

Stream streamOf(const Route& route, const Traffic& traffic) {
    return Builder(route, traffic).run();
}

} // namespace millrace
