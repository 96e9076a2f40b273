#include "core/flow/stage_rater.h"

#include "core/model/track_record.h"
#include "core/platforms/rules.h"

namespace millrace {
namespace {

const Source* sourceIn(const Part& part, const char* key) {
    static const Source entered;
    const auto found = part.sources.find(QLatin1StringView(key));
    return found == part.sources.end() ? &entered : &found->second;
}

/// Until 2020 most hosts had PCIe 3, which their adapters and drives share. A stated bus is a stage of its own.
bool isOlderHost(const Part& part) {
    constexpr int lastYear = 2020;
    return (part.kind == Kind::Server || part.kind == Kind::Compute) && !part.hostBus && part.year &&
           *part.year <= lastYear;
}

Derating whole(const Factor& factor) {
    return {&factor, factor.value};
}

} // namespace

StageRating StageRater::ofClient() const {
    static const Source perConnection{.grade = Grade::Derived, .note = phrase("What a client's connections carry")};
    const Factor& usual = factorOfType("client_limit");
    StageRating rating = ofSoftware(ByteRate(usual.value), &usual.source, factorOfType("client_iops"));
    if (const auto limit = system_.rules->connectionLimit(system_); limit && *limit < *rating.each) {
        rating.each = limit;
        rating.source = &perConnection;
        rating.byRequests = false;
    }
    if (const Factor& loaders = losses_["host_loaders"]; traffic_.byLoaders && !system_.rules->traits().local) {
        const ByteRate low = std::min(rating.capacity(Outlook::Low), ByteRate(losses_["host_loaders_low"].value));
        if (ByteRate(loaders.value) < *rating.each) {
            rating.each = ByteRate(loaders.value);
            rating.source = &loaders.source;
        }
        rating.low = (low / *rating.each).value();
    }
    for (const DataGroup& store : system_.stores) {
        const Part& part = store.group->part;
        const StageRating allowed = !reading_ && part.clientWriteLimit
                                        ? ofProvider(part, part.clientWriteLimit, "client_write_limit")
                                        : ofProvider(part, part.clientLimit, "client_limit");
        if (allowed.capacity(Outlook::Expected) < rating.capacity(Outlook::Expected)) {
            rating = allowed;
        }
    }
    return rating;
}

StageRating StageRater::ofVolume(const Part& volume) const {
    StageRating rating = ofProvider(volume, reading_ ? volume.read : volume.write, reading_ ? "read" : "write");
    const auto size = traffic_.random ? traffic_.ioSize : traffic_.fileSize;
    if (const auto requests = reading_ ? volume.readIops : volume.writeIops; size && requests && rating.each) {
        limitRequests(rating, *requests, *size, sourceIn(volume, reading_ ? "read_iops" : "write_iops"),
                      &losses_["service"]);
    }
    return rating;
}

StageRating StageRater::ofController(const NodeGroup& group) const {
    const Part& part = group.part;
    const bool service = group.is(Kind::Service);
    const bool standby = system_.platform->pairing == Pairing::ActivePassive && group.controllers() > 1;
    StageRating rating =
        banded({.each = reading_ ? part.read : part.write, .source = sourceIn(part, reading_ ? "read" : "write")},
               SystemKind::Rated);
    if (service) {
        rating.deratings.push_back(whole(losses_["service"]));
        rating.low = losses_["service_low"].value;
    } else {
        derateAppliance(rating, part);
    }
    if (standby) {
        static const Factor half{0.5, phrase("Half the controllers stand by"), {Grade::Derived}};
        rating.deratings.push_back(whole(half));
    }
    derateSmallFiles(rating);
    if (const auto rated = reading_ ? part.readIops : part.writeIops; traffic_.ioSize && rated) {
        limitRequests(rating, *rated, *traffic_.ioSize, sourceIn(part, reading_ ? "read_iops" : "write_iops"),
                      &losses_[service ? "service" : "requests"]);
    } else if (service && traffic_.random && part.protocol == Protocol::Lustre) {
        rating.each.reset(); // It grows with its servers, so the estimate for one endpoint says nothing of it.
    } else if (traffic_.ioSize && rating.each) {
        const Factor& usual = factorOfType("server_iops");
        limitRequests(rating, OpRate(usual.value) * group.controllers(), *traffic_.ioSize, &usual.source, nullptr);
    }
    return rating;
}

StageRating StageRater::ofServer(const Part& server) const {
    const char* way = reading_ ? "read" : "write";
    const std::string name = std::string("server_") + way;
    const auto overRdma = losses_.factors.find(system_.platform->type.toStdString() + ".rdma_" + name);
    const bool liftedByRdma = system_.transport == Transport::Rdma && overRdma != losses_.factors.end();
    const Factor& usual = liftedByRdma ? overRdma->second : factorOfType(name);
    const auto own = reading_ ? server.read : server.write;
    StageRating rating = own ? ofSoftware(*own, sourceIn(server, way), factorOfType("server_iops"))
                             : ofSoftware(ByteRate(usual.value), &usual.source, factorOfType("server_iops"));
    if (own) {
        rating.physical = !rating.byRequests;
    } else if (liftedByRdma) {
        rating.low = losses_["rdma_server_low"].value; // Only one highly tuned system stands behind the figure.
    }
    derateSmallFiles(rating);
    return rating;
}

StageRating StageRater::ofDrives(const NodeGroup& group, const DataGroup& store) const {
    if (!group.drives) {
        return {};
    }
    const Part& drive = group.drives->drive;
    const int working = std::max(group.drives->count - store.spares, 1);
    const auto rated = reading_ ? drive.read : drive.write;
    StageRating rating{.each = rated ? std::optional(*rated * working) : std::nullopt,
                       .source = sourceIn(drive, reading_ ? "read" : "write")};
    if (group.is(Kind::Appliance) && (reading_ ? group.part.read : group.part.write)) {
        rating = banded(rating, SystemKind::Rated);
        derateAppliance(rating, group.part); // Its rating already allows for the file system.
    } else {
        rating = banded(rating, group.media() == Media::Hdd ? SystemKind::Disk : SystemKind::Flash);
        rating.deratings.push_back(driveDerating(group.media(), rated));
    }
    const auto size = traffic_.random ? traffic_.ioSize : traffic_.fileSize;
    if (auto requests = reading_ ? drive.readIops : drive.writeIops; size && requests && rated) {
        // A small write to parity first reads each strip that it changes.
        if (!reading_ && isSmall(store.protection) && !store.protection.mirrored() && store.protection.redundancy > 0 &&
            drive.readIops) {
            requests = *requests * (*drive.readIops / (*drive.readIops + *requests));
        }
        limitRequests(rating, *requests * working, *size, sourceIn(drive, reading_ ? "read_iops" : "write_iops"),
                      &losses_["requests"]);
    }
    return rating;
}

StageRating StageRater::ofWire(const CableBundle& wire) const {
    static const Factor payload{1, phrase("Payload after headers"), {Grade::Derived}};
    const bool lossless = carries(wire.cabling.network, system_.transport) && system_.transport != Transport::Tcp;
    const auto atEitherEnd = [&](auto holds) { return holds(wire.from->part) || holds(wire.to->part); };
    const bool rated = atEitherEnd([](const Part& part) { return part.kind == Kind::Appliance; });
    StageRating rating = banded({.each = wire.cabling.speed}, rated ? SystemKind::Rated : SystemKind::Flash);
    rating.deratings.push_back(
        {&payload, payloadShare(wire.cabling.network, system_.transport, wire.cabling.mtu).value()});
    if (wire.from->is(Kind::Service) || wire.to->is(Kind::Service)) {
        rating.low = losses_["service_low"].value; // The provider's side of the link is covered by its rating.
        return rating;
    }
    rating.deratings.push_back(whole(
        factorOfType(lossless ? (reading_ ? "rdma_read" : "rdma_write") : (reading_ ? "tcp_read" : "tcp_write"))));
    if (atEitherEnd(isOlderHost)) {
        rating.deratings.push_back(whole(losses_["older_host"]));
    }
    if (std::ranges::any_of(system_.stores, [&](const DataGroup& store) {
            return store.group->is(Kind::Compute) && wire.touches(*store.group);
        })) {
        rating.deratings.push_back(whole(losses_["converged"]));
    }
    return rating;
}

StageRating StageRater::banded(StageRating rating, SystemKind kind) const {
    const RangeFactors range = rangeFactorsOf(kind);
    rating.low = losses_[range.low].value;
    rating.high = losses_[range.high].value;
    return rating;
}

void StageRater::derateSmallFiles(StageRating& rating) const {
    if (traffic_.fileSize) {
        const Factor& half = losses_["half_speed_file"];
        rating.deratings.push_back({&half, (*traffic_.fileSize / (*traffic_.fileSize + Bytes(half.value))).value()});
    }
}

bool StageRater::isSmall(const Protection& protection) const {
    return traffic_.random && traffic_.ioSize && isPartOfStripe(*traffic_.ioSize, protection);
}

const Factor& StageRater::factorOfType(std::string_view name) const {
    return losses_.of(system_.platform->type, name);
}

void StageRater::derateAppliance(StageRating& rating, const Part& appliance) const {
    if (appliance.ratedAs != RatedAs::Measured) {
        rating.deratings.push_back(whole(losses_["appliance"]));
    }
}

void StageRater::limitRequests(StageRating& rating, OpRate requests, Bytes size, const Source* source,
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

StageRating StageRater::ofSoftware(ByteRate limit, const Source* source, const Factor& requests) const {
    StageRating rating = banded({.each = limit, .source = source, .physical = false});
    if (traffic_.ioSize) {
        limitRequests(rating, OpRate(requests.value), *traffic_.ioSize, &requests.source, nullptr);
    }
    return rating;
}

StageRating StageRater::ofProvider(const Part& service, std::optional<ByteRate> limit, const char* key) const {
    StageRating rating =
        banded({.each = limit, .source = sourceIn(service, key), .deratings = {whole(losses_["service"])}});
    rating.low = losses_["service_low"].value;
    return rating;
}

Derating StageRater::driveDerating(Media media, std::optional<ByteRate> rated) const {
    if (media == Media::Hdd) {
        const Factor& seeks = losses_[reading_ ? "disk_seeks_read" : "disk_seeks_write"];
        return {&seeks, shareLeftBySeeks(rated.value_or(ByteRate()), seeks).value()};
    }
    return whole(losses_[system_.rules->traits().local ? "flash_local" : reading_ ? "flash_read" : "flash_write"]);
}

StageRating StageRater::ofShelves(const NodeGroup& group) const {
    const Part& shelf = *group.drives->shelf;
    return banded(
        {.each = *(reading_ ? shelf.read : shelf.write) * group.drives->shelvesPerPair / std::min(group.units, 2),
         .source = sourceIn(shelf, reading_ ? "read" : "write"),
         .deratings = {whole(losses_["appliance"])}});
}

StageRating StageRater::ofBus(const Part& host) const {
    return banded(
        {.each = host.hostBus, .source = sourceIn(host, "host_bus"), .deratings = {whole(losses_["host_bus"])}});
}

} // namespace millrace
