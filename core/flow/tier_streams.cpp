#include "core/flow/tier_streams.h"

#include "core/flow/job_streams.h"
#include "core/model/losses.h"
#include "core/platforms/rules.h"

namespace millrace {
namespace {

class Mover {
public:
    Mover(const Model& model, const Fabric& fabric, const std::vector<PlatformOffer>& offers, const Job& job)
        : model_(model), fabric_(fabric), offers_(offers), job_(job) {}

    /// `direction` is that at the last tier.
    std::optional<Stream> through(const StorageSystem& first, Direction direction,
                                  std::optional<Bytes> fileSize) const {
        Stream whole;
        bool known = true;
        for (const StorageSystem* front = &first; front->backing; front = front->backing) {
            const Placement& near = *offers_[front->index].placement;
            const Placement& far = *offers_[front->backing->index].placement;
            const bool local = front->rules->traits().local;
            // Servers write to their own drives without a network.
            const auto own = local ? clientSetFor(job_, *front, fabric_, near) : ClientSet{};
            if (!own || !near.available || !far.available || !reachesBacking(fabric_, near, far)) {
                return std::nullopt;
            }
            const ClientSet movers = clientSetOf(*front->backing, fabric_, far, local ? own->clients : near.front());
            const Direction opposite = direction == Direction::Read ? Direction::Write : Direction::Read;
            for (const Stream& side : {sideOf(*front, *own, opposite, fileSize, false),
                                       sideOf(*front->backing, movers, direction, fileSize, local)}) {
                whole.add(side, 1, false);
                known = known && side.known();
                whole.basis = side.basis == Basis::Modelled ? whole.basis : Basis::Calibrated;
            }
        }
        whole.basis = known ? whole.basis : Basis::Modelled;
        whole.most = overWan(roundTripOf(model_, whole), fileSize);
        return whole;
    }

private:
    Stream sideOf(const StorageSystem& system, const ClientSet& movers, Direction direction,
                  std::optional<Bytes> fileSize, bool asClients) const {
        const PlatformOffer& offer = offers_[system.index];
        const Route route{model_, system, fabric_, *offer.placement, movers};
        const bool reading = direction == Direction::Read;
        Stream stream = streamOf(
            route, {.direction = direction, .fileSize = fileSize, .calibration = reading ? offer.read : offer.write});
        // What one client can do says nothing of a whole appliance or service.
        std::erase_if(stream.uses, [&](const Stream::Use& use) {
            return !asClients && stream.ratings[use.rating].of == StageRating::Of::Client;
        });
        for (StageRating& rating : stream.ratings) {
            if (rating.of == StageRating::Of::Controller && system.isUnratedBucket() &&
                stream.basis == Basis::Modelled) {
                const Factor& usual = model_.losses["bucket"];
                rating.each = ByteRate(usual.value);
                rating.source = &usual.source;
            }
        }
        if (fileSize) {
            addMetadata(stream, route, reading ? opensOf(model_, *offer.figures) : offer.figures->create, *fileSize);
        }
        return stream;
    }

    /// Each connection waits a round trip to open a file, and one for each window of it.
    ByteRate overWan(Seconds roundTrip, std::optional<Bytes> fileSize) const {
        const Bytes window(model_.losses["wan_window"].value);
        const Bytes perTrip = fileSize ? *fileSize / (1 + (*fileSize / window).value()) : window;
        return perTrip * model_.losses["wan_streams"].value / roundTrip;
    }

    const Model& model_;
    const Fabric& fabric_;
    const std::vector<PlatformOffer>& offers_;
    const Job& job_;
};

} // namespace

bool reachesBacking(const Fabric& fabric, const Placement& front, const Placement& backing) {
    const auto movers =
        front.front().empty() ? front.clients : mapped<std::vector<int>>(front.front(), &TrafficShare::vertex);
    return std::ranges::all_of(movers, [&](int mover) {
        return std::ranges::all_of(backing.front(), [&](const TrafficShare& server) {
            return mover == server.vertex || fabric.reaches(mover, server.vertex);
        });
    });
}

void addTierStreams(Run::Streams& streams, const Model& model, const Fabric& fabric,
                    const std::vector<PlatformOffer>& offers, const Job& job) {
    const Mover mover(model, fabric, offers, job);
    if (job.system && job.system->backing && job.active) {
        streams.stage = mover.through(*job.system, Direction::Read, job.serving ? weightsFile : job.fileSize);
    }
    if (job.drains()) {
        const Bytes file = *job.checkpointSize / job.checkpointFiles;
        streams.drain = mover.through(*job.checkpointSystem, Direction::Write, file);
        streams.recall = mover.through(*job.checkpointSystem, Direction::Read, file);
    }
}

} // namespace millrace
