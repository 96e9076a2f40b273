#include "core/advise/search/switching.h"

#include "core/design/site.h"

namespace millrace {
namespace {

ByteRate lineRateOf(Downlinks hosts) {
    return hosts.speed.value_or(ByteRate()) * static_cast<double>(hosts.cables);
}

void keepCheaper(std::optional<Switches>& best, const std::optional<Switches>& other) {
    if (other && (!best || other->estimate.cost < best->estimate.cost)) {
        best = other;
    }
}

} // namespace

SwitchSizer::SwitchSizer(const Model& model, const std::vector<Part>& parts, Network network, ByteRate traffic)
    : model_(model), parts_(parts), network_(network), traffic_(traffic) {
    for (const Part& part : parts) {
        if (part.kind == Kind::Switch && part.price && part.portCount && part.portSpeed && runs(part, network)) {
            models_.push_back(&part);
        }
    }
    const auto named = [&](const Part* part) { return model.design.site->allow.contains(part->id); };
    if (std::ranges::any_of(models_, named)) {
        std::erase_if(models_, std::not_fn(named));
    }
}

Switches SwitchSizer::priced(Switches switches) const {
    const Leaves& near = switches.clientLeaves;
    const Leaves& far = switches.storageLeaves;
    const Part* cable = fittingFor(parts_, Kind::Cable, {switches.uplinkSpeed, network_});
    switches.estimate = estimateOf(model_, switches.model) * (near.switches + far.switches + switches.spines) +
                        estimateOf(model_, cable) * ((near.switches * near.uplinks) + (far.switches * far.uplinks));
    return switches;
}

LeafDemand SwitchSizer::demandOf(Downlinks hosts, ByteRate atLeast) const {
    const ByteRate carried = std::min(std::max(traffic_, atLeast), lineRateOf(hosts));
    return {{hosts}, [carried](int leaves) { return carried / leaves; }};
}

std::optional<Switches> SwitchSizer::fabricOf(const Part& model, Downlinks clients, Downlinks storage,
                                              int fewest) const {
    if (downlinkPorts(model, std::array{clients, storage}, fewest) <= *model.portCount) {
        return priced({.model = &model, .clientLeaves = {fewest}});
    }
    const auto carrying = [&](ByteRate rate) {
        const std::array demands{demandOf(clients, rate), demandOf(storage, rate)};
        // An even number keeps the two cables of a host on like leaves, whichever host it is.
        return sizeLeafSpine(model, std::span(demands).first(storage.cables > 0 ? 2 : 1), fewest);
    };
    auto size = carrying(std::min(lineRateOf(storage), lineRateOf(clients))).or_else([&] { return carrying({}); });
    if (!size) {
        return std::nullopt;
    }
    size->tiers.resize(2);
    return priced({&model, size->tiers[0], size->tiers[1], size->spines, *model.portSpeed});
}

std::optional<Switches> SwitchSizer::fabricFor(Downlinks clients, Downlinks storage, int fewest) const {
    const auto fastest = std::max(clients.speed, storage.speed);
    std::optional<Switches> best;
    for (const Part* model : models_) {
        if (model->portSpeed >= fastest) {
            keepCheaper(best, fabricOf(*model, clients, storage, fewest));
        }
    }
    return best;
}

std::optional<Switches> SwitchSizer::leavesFor(Downlinks storage, int fewest, int above, int freePorts, ByteRate speed,
                                               bool nonBlocking) const {
    std::optional<Switches> best;
    for (const Part* model : models_) {
        const ByteRate uplinkSpeed = std::min(speed, *model->portSpeed);
        const auto tier = model->portSpeed >= storage.speed
                              ? sizeLeaves(*model, demandOf(storage, nonBlocking ? lineRateOf(storage) : ByteRate()),
                                           fewest, above, uplinkSpeed)
                              : std::nullopt;
        if (tier && dividedUp(static_cast<long long>(tier->switches) * tier->uplinks, above) <= freePorts) {
            keepCheaper(best, priced({.model = model, .storageLeaves = *tier, .uplinkSpeed = uplinkSpeed}));
        }
    }
    return best;
}

} // namespace millrace
