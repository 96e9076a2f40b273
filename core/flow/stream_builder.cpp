#include "core/flow/stage_rater.h"
#include "core/model/calibrator.h"
#include "core/platforms/rules.h"

#include <cmath>

namespace millrace {
namespace {

using Of = StageRating::Of;

/// How a provider attaches its service is covered by the service's rating.
bool setsNoLimit(const CableBundle& wire) {
    return !wire.cabling.speed && (wire.from->is(Kind::Service) || wire.to->is(Kind::Service));
}

class Builder {
public:
    Builder(const Route& route, const Traffic& traffic)
        : model_(route.model), system_(route.system), fabric_(route.fabric), placement_(route.placement),
          clientSet_(route.clientSet), traffic_(traffic), rater_(system_, model_.losses, traffic),
          resources_(model_, fabric_), reading_(traffic.direction == Direction::Read) {
        if (system_.across == Across::Servers) {
            chargeProtection();
        }
    }

    Stream run() {
        const bool local = system_.rules->traits().local;
        for (const TrafficShare& client : clientSet_.clients) {
            useVertex(client, Of::Client, 1, [&](const NodeGroup& /*group*/) { return rater_.ofClient(); });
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
                      [&](const NodeGroup& group) { return rater_.ofVolume(group.part); });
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
            betweenServers_ = traits.gathersParityReads && !rater_.isSmall(protection) ? 1 - own : 0;
        } else if ((protection.mirrored() ? traits.copiesSentBy : traits.paritySentBy) == Sender::Front) {
            sentToServers_ = writesPerByte(protection);
        } else {
            betweenServers_ = writesPerByte(protection) - (rater_.isSmall(protection) ? 1 : ownStrips / data);
        }
    }

    double writesPerByte(const Protection& protection) const {
        return rater_.isSmall(protection) ? protection.redundancy + 1
                                          : static_cast<double>(protection.width()) / protection.data;
    }

    double onVolumesPerByte() const { return reading_ ? 1 : writesPerByte(system_.protection()); }

    void useServer(const TrafficShare& server, Of role, double concentration) {
        const Fabric::Vertex& vertex = fabric_.vertices()[server.vertex];
        const NodeGroup& group = *vertex.group;
        if (group.is(Kind::Appliance) || group.is(Kind::Service)) {
            const bool limping = vertex.struck && fabric_.fault().of == Fault::Of::Controller &&
                                 system_.platform->pairing != Pairing::ActivePassive;
            const double strain = limping ? group.controllers() / (group.controllers() - 1.0) : 1;
            useVertex(server, Of::Controller, strain * concentration,
                      [&](const NodeGroup& unit) { return rater_.ofController(unit); });
            return;
        }
        useVertex(server, role, concentration * (role == Of::Server ? sentToServers_ + betweenServers_ : 1),
                  [&](const NodeGroup& unit) { return rater_.ofServer(unit.part); });
    }

    /// With drives gone the others carry their share, and a read of one takes a whole stripe.
    double strainOfLostDrives(const Fabric::Vertex& vertex, const DataGroup& store) const {
        const Fault& fault = fabric_.fault();
        const bool across = system_.across == Across::Servers;
        const bool shelf = fault.of == Fault::Of::Shelf && fault.units.empty();
        if ((fault.of != Fault::Of::Drive && !shelf) || !fault.strikes(*vertex.group) || !(across || vertex.struck)) {
            return 1;
        }
        const double all = across ? system_.dataDrives() : vertex.group->drivesPerUnit() - store.spares;
        const double lost = shelf ? all / vertex.group->drives->shelvesPerPair : 1;
        const double others = std::max(all - lost, 1.0);
        return (others + (lost * (reading_ ? store.protection.data : 1))) / others;
    }

    /// A rebuild takes its share first, which leaves the jobs the rest.
    double strainOfRebuild(Share Rebuild::* taken) const {
        return placement_.rebuild ? 1 / (1 - ((*placement_.rebuild).*taken).value()) : 1;
    }

    void useDrives(const TrafficShare& holder) {
        const Fabric::Vertex& vertex = fabric_.vertices()[holder.vertex];
        const NodeGroup& group = *vertex.group;
        if (group.onVolumes() || (!group.drives && (group.is(Kind::Appliance) || group.is(Kind::Service)))) {
            return;
        }
        const DataGroup& store = *std::ranges::find(system_.stores, &group, &DataGroup::group);
        const double load =
            (reading_ ? 1 : writesPerByte(store.protection)) * strainOfLostDrives(vertex, store) *
            (system_.across == Across::Servers || vertex.struck ? strainOfRebuild(&Rebuild::ofDrives) : 1) *
            traffic_.concentration;
        useVertex(holder, Of::Drives, load, [&](const NodeGroup& unit) { return rater_.ofDrives(unit, store); });
        const Part* shelf = group.drives ? group.drives->shelf : nullptr;
        if (shelf && (reading_ ? shelf->read : shelf->write)) {
            useVertex(holder, Of::Shelf, load, [&](const NodeGroup& unit) { return rater_.ofShelves(unit); });
        }
    }

    void useLanes() {
        const auto on = [](const LaneLoads& loads, int lane) { return loads.empty() ? 0 : loads[lane]; };
        const bool direct = placement_.gateways.empty();
        std::vector<double> concentration;
        for (const CableBundle& wire : model_.wires) {
            const bool atData =
                std::ranges::any_of(system_.stores, [&](const DataGroup& store) { return wire.touches(*store.group); });
            concentration.push_back(atData ? traffic_.concentration * strainOfRebuild(&Rebuild::ofLinks) : 1);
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
                    ratingOf(Of::Wire, arc.wire, [&] { return rater_.ofWire(model_.wires[arc.wire]); });
            }
            stream_.uses.push_back({lane, ratingOfWire[arc.wire], load / arc.cables});
            hostLoads[2L * fabric_.endOf(lane)] += load;
            hostLoads[(2L * fabric_.endOf(lane ^ 1)) + 1] += load;
        }
        for (int side = 0; side < std::ssize(hostLoads); ++side) {
            if (hostLoads[side] > 0 && fabric_.vertices()[side / 2].group->part.hostBus) {
                useVertex(
                    {side / 2, hostLoads[side]}, Of::Bus, 1,
                    [&](const NodeGroup& group) { return rater_.ofBus(group.part); }, side % 2 == 1);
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
                                  [&] { return rater_.banded({.each = calibration.peak, .physical = false}); });
        stream_.uses.push_back({resources_.ofSystem(system_, Of::Measurement, traffic_.direction), peak, 1});
        if (measuredByRequestSize()) {
            rater_.derateSmallFiles(stream_.ratings[peak]);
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
    StageRater rater_;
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
