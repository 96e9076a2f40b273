#include "core/network/placement.h"

#include "core/base/lists.h"
#include "core/model/layout.h"
#include "core/model/volumes.h"
#include "core/platforms/rules.h"

namespace millrace {
namespace {

void normalize(Weights& weights) {
    std::erase_if(weights, [](const TrafficShare& entry) { return entry.weight <= 0; });
    double total = 0;
    for (const TrafficShare& entry : weights) {
        total += entry.weight;
    }
    for (TrafficShare& entry : weights) {
        entry.weight /= total;
    }
}

class DataPlacer {
public:
    /// With `forTiers`, the tiers in front stand in for the compute nodes.
    DataPlacer(const StorageSystem& system, const Fabric& fabric, bool forTiers)
        : system_(system), fabric_(fabric), up_(fabric.vertices().size(), false) {
        for (int vertex = 0; vertex < std::ssize(fabric.vertices()); ++vertex) {
            const NodeGroup& group = *at(vertex).group;
            const auto moves = [&](const StorageSystem* front) {
                return (front->gateways.empty() ? front->platform->data : front->platform->gateways)
                    .contains(group.id());
            };
            if ((forTiers ? std::ranges::any_of(system.fronts, moves) : group.is(Kind::Compute)) &&
                !fabric.isDown(vertex)) {
                computers_.push_back(vertex);
            }
        }
    }

    Placement run() {
        if (system_.stores.empty()) {
            return {};
        }
        if (fabric_.fault().of == Fault::Of::Drive) {
            noteRebuild(firstWhere(system_.stores,
                                   [&](const DataGroup& store) { return fabric_.fault().strikes(*store.group); }),
                        0);
        }
        if (system_.rules->traits().local) {
            return placeLocally();
        }
        const std::vector<int> gateways = markReached(system_.gateways, computers_);
        const std::vector<int>& askers = system_.gateways.empty() ? computers_ : gateways;
        markReached(system_.dataGroups(), askers);
        const std::vector<int> metadata = markReached(system_.metadata, askers);
        const bool healthy = fabric_.fault().of == Fault::Of::Nothing;
        if ((healthy && !placement_.cutOff.empty()) || !placeData() || !placeVolumes() || !placeMetadata() ||
            !connectServers(gateways)) {
            return placement_;
        }
        std::ranges::copy_if(computers_, std::back_inserter(placement_.clients), [&](int client) {
            const auto reached = [&](int vertex) { return fabric_.reaches(client, vertex); };
            return std::ranges::all_of(placement_.front(), reached, &TrafficShare::vertex) &&
                   (!gateways.empty() || std::ranges::all_of(metadata, reached));
        });
        placement_.available = !placement_.clients.empty();
        return placement_;
    }

private:
    const Fabric::Vertex& at(int vertex) const { return fabric_.vertices()[vertex]; }
    bool partnerUp(int vertex) const { return at(vertex).partner >= 0 && up_[at(vertex).partner]; }

    bool hasLostItsData(int vertex) const { return at(vertex).driveless || (!up_[vertex] && !partnerUp(vertex)); }

    /// A rack takes switches along, and with them cables of the servers that are left.
    Share linksLeft() const {
        double all = 0;
        double left = 0;
        for (const DataGroup& store : system_.stores) {
            for (const CableBundle& wire : fabric_.model().wires) {
                all += wire.touches(*store.group) ? static_cast<double>(wire.cables()) : 0;
            }
            for (const int vertex : fabric_.verticesOf(*store.group)) {
                std::ranges::for_each(fabric_.lanesFrom(vertex), [&](int lane) { left += fabric_.cablesOf(lane); });
            }
        }
        return left > 0 && left < all ? Share(left / all) : unit::whole;
    }

    void noteRebuild(const DataGroup* store, int lostUnits) {
        if (store) {
            placement_.rebuild = rebuildOf(fabric_.model(), system_, *store, store->protection, lostUnits, linksLeft());
        }
    }

    Placement placeLocally() {
        placement_.available = true;
        for (const DataGroup& store : system_.stores) {
            for (const int vertex : fabric_.verticesOf(*store.group)) {
                if (fabric_.isDown(vertex) || at(vertex).driveless) {
                    placement_.available = placement_.available && system_.outlastsANode();
                } else if (store.group->is(Kind::Compute)) {
                    placement_.clients.push_back(vertex);
                }
            }
        }
        placement_.available = placement_.available && !placement_.clients.empty();
        return placement_;
    }

    /// After a fault, a unit that is left with a small part of the askers counts as lost, so that the rest go on.
    std::vector<int> markReached(const std::vector<const NodeGroup*>& groups, const std::vector<int>& askers) {
        Weights audiences;
        double largest = 0;
        for (const NodeGroup* group : groups) {
            for (const int vertex : fabric_.verticesOf(*group)) {
                double audience = 0;
                for (const int asker : askers) {
                    audience += fabric_.reaches(asker, vertex) ? at(asker).members : 0;
                }
                audiences.push_back({vertex, audience});
                largest = std::max(largest, audience);
            }
        }
        const bool byClients = &askers == &computers_ && fabric_.fault().of != Fault::Of::Nothing;
        std::vector<int> reached;
        for (const auto& [vertex, audience] : audiences) {
            up_[vertex] = audience > 0 && (!byClients || 2 * audience >= largest);
            if (up_[vertex]) {
                reached.push_back(vertex);
            } else if (std::ranges::find(placement_.cutOff, at(vertex).group) == placement_.cutOff.end()) {
                placement_.cutOff.push_back(at(vertex).group);
            }
        }
        return reached;
    }

    bool placeData() {
        const bool standby = system_.platform->pairing == Pairing::ActivePassive;
        std::map<int, double> served;
        int lost = 0;
        Share lostShare;
        bool inOneRack = fabric_.fault().of >= Fault::Of::Shelf;
        const DataGroup* stricken = nullptr;
        for (const DataGroup& store : system_.stores) {
            for (const int vertex : fabric_.verticesOf(*store.group)) {
                const double share = store.sharePerUnit.value() * at(vertex).members;
                if (hasLostItsData(vertex)) {
                    lost += at(vertex).members;
                    lostShare += Share(share);
                    inOneRack = inOneRack && (at(vertex).down || at(vertex).driveless);
                    stricken = &store;
                    continue;
                }
                const bool handedOver = !up_[vertex] || (standby && at(vertex).second && partnerUp(vertex));
                placement_.holding.push_back({vertex, share});
                served[handedOver ? at(vertex).partner : vertex] += share;
            }
        }
        for (const auto& [vertex, share] : served) {
            placement_.serving.push_back({vertex, share});
        }
        normalize(placement_.holding);
        normalize(placement_.serving);
        noteRebuild(stricken, lost);
        return (lost <= unitLossesTolerated(system_) || (inOneRack && outlastsRackWith(system_, lostShare))) &&
               !placement_.serving.empty();
    }

    /// A volume carries traffic by its size. Those of a lost server are lost with it, which leaves more to the others.
    bool placeVolumes() {
        if (system_.volumes.empty()) {
            return true;
        }
        for (const NodeGroup* group : system_.volumes) {
            const Bytes inUse = group->part.usable.value_or(unit::tB) * volumesInUse(system_, *group);
            for (const int vertex : fabric_.verticesOf(*group)) {
                if (!std::ranges::all_of(placement_.serving, [&](const TrafficShare& server) {
                        return fabric_.reaches(server.vertex, vertex);
                    })) {
                    placement_.cutOff.push_back(group);
                    return false;
                }
                placement_.volumes.push_back({vertex, inUse.value() * at(vertex).members / group->units});
            }
        }
        normalize(placement_.volumes);
        route(fabric_, placement_.volumes, placement_.serving, placement_.fromVolumes);
        double holders = 0;
        for (const TrafficShare& holder : placement_.holding) {
            holders += at(holder.vertex).members;
        }
        for (TrafficShare& volume : placement_.volumes) {
            const NodeGroup& group = *at(volume.vertex).group;
            volume.weight *= system_.dataUnits() / holders * group.units / volumesInUse(system_, group);
        }
        return !placement_.volumes.empty();
    }

    bool placeMetadata() {
        int all = 0;
        int down = 0;
        int lost = 0;
        for (const NodeGroup* group : system_.metadataGroups()) {
            for (const int vertex : fabric_.verticesOf(*group)) {
                all += at(vertex).members;
                down += up_[vertex] ? 0 : at(vertex).members;
                lost += hasLostItsData(vertex) ? at(vertex).members : 0;
            }
        }
        placement_.metadataLeft = Share(all - down) / all;
        // On the data units it is protected as the data is.
        return down < all && (system_.metadata.empty() || (lost < all && lost <= unitLossesTolerated(system_)));
    }

    /// Each data unit's traffic is spread evenly over the gateways that reach it.
    bool connectServers(const std::vector<int>& gateways) {
        std::map<int, double> carried;
        for (const TrafficShare& server : gateways.empty() ? Weights() : placement_.serving) {
            Weights through;
            for (const int gateway : gateways) {
                through.push_back({gateway, fabric_.reaches(gateway, server.vertex) ? 1.0 * at(gateway).members : 0});
            }
            normalize(through);
            route(fabric_, {server}, through, placement_.behind);
            for (const TrafficShare& gateway : through) {
                carried[gateway.vertex] += server.weight * gateway.weight;
            }
        }
        for (const auto& [vertex, share] : carried) {
            placement_.gateways.push_back({vertex, share});
        }

        const PlatformTraits& traits = system_.rules->traits();
        const bool serversSend =
            (system_.protection().mirrored() ? traits.copiesSentBy : traits.paritySentBy) == Sender::Servers;
        if (system_.across != Across::Servers || system_.protection().redundancy == 0 || !serversSend) {
            return true;
        }
        Weights senders;
        for (const TrafficShare& server : placement_.serving) {
            if (!std::ranges::all_of(placement_.serving, [&](const TrafficShare& peer) {
                    return fabric_.reaches(server.vertex, peer.vertex);
                })) {
                return false;
            }
            const double toOthers = 1 - (server.weight / at(server.vertex).members);
            senders.push_back({server.vertex, toOthers > 0 ? server.weight / toOthers : 0});
        }
        route(fabric_, senders, placement_.serving, placement_.between);
        return true;
    }

    const StorageSystem& system_;
    const Fabric& fabric_;
    std::vector<bool> up_;
    std::vector<int> computers_;
    Placement placement_;
};

} // namespace

Placement place(const StorageSystem& system, const Fabric& fabric) {
    const Placement direct = DataPlacer(system, fabric, false).run();
    return direct.available || system.fronts.empty() ? direct : DataPlacer(system, fabric, true).run();
}

} // namespace millrace
