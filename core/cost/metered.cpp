#include "core/cost/metered.h"

#include "core/base/phrase.h"
#include "core/design/part.h"
#include "core/design/site.h"
#include "core/design/workload.h"
#include "core/flow/run.h"
#include "core/model/capacity.h"
#include "core/model/wear.h"

#include <cmath>

namespace millrace {
namespace {

/// A large object is uploaded in parts, and each is billed as a request.
constexpr Bytes uploadPart = unit::mB * 100;

std::optional<Cloud> cloudOf(const StorageSystem* system) {
    if (!system || system->stores.empty()) {
        return std::nullopt;
    }
    return (system->volumes.empty() ? system->stores.front().group : system->volumes.front())->part.cloud;
}

/// Where the platform's speed is unknown the job is taken to get its pace; without one, its reads are unknown.
std::optional<ByteRate> datasetReads(const Job& job, const WorkloadResult& figures) {
    if (figures.work == Work::Archive) {
        return ByteRate(); // Its target is what it must be able to do, not what it does all day.
    }
    const auto rate = figures.read.value ? figures.read.value : figures.pace.value;
    if (!rate && job.bytesRead) {
        return std::nullopt;
    }
    return rate.value_or(ByteRate()) * Run::uncached(job);
}

OpRate steadyReads(const Job& job) {
    const IoProfile& io = job.workload->io;
    return io.iops.value_or(OpRate()) * io.readShare.value_or(unit::whole);
}

/// A request counts as `least` bytes or more.
std::optional<Bytes> readMonthly(const Job& job, const WorkloadResult& figures, Bytes least = {}) {
    const auto dataset = datasetReads(job, figures);
    const Share padding = job.fileSize ? std::max(least / *job.fileSize, unit::whole) : unit::whole;
    const ByteRate steady = rateOf(steadyReads(job), std::max(job.ioSize(), least));
    return dataset ? std::optional((*dataset * padding + steady) * unit::month) : std::nullopt;
}

/// A price for use that names no period is for a month's use.
std::optional<Price> priceOfUse(const std::optional<Price>& each, std::optional<double> amount) {
    if (!each || !amount) {
        return std::nullopt;
    }
    return Price{each->amount * *amount, each->period == Price::Period::Once ? Price::Period::Month : each->period};
}

BillLine useLine(const NodeGroup& service, const char* key, const Message& name, std::optional<Price> price) {
    const double rented = 1 - (1.0 * service.node->ownedUnits() / service.units);
    return {.part = service.part.id,
            .name = name,
            .element = service.id(),
            .group = CostGroup::Cloud,
            .unitPrice = price ? std::optional(*price * rented) : std::nullopt,
            .source = sourceOf(service.part.sources, key),
            .item = service.part.id + u' ' + key};
}

void addRequests(const NodeGroup& service, const ObjectRequests& requests, Share share, std::vector<BillLine>& lines) {
    const auto add = [&](const char* name, const std::optional<Price>& perMillion, const char* key,
                         std::optional<OpRate> all) {
        const auto rate = all ? std::optional(*all * share) : std::nullopt;
        const bool free = perMillion ? perMillion->amount == Money() : service.part.protocol != Protocol::Object;
        if (!free && rate != OpRate()) {
            const Message number = rate ? inShort(*rate * unit::month) : phrase("an unknown number of");
            lines.push_back(useLine(service, key, phrase(name, service.part.displayName(), number),
                                    requestCharge(perMillion, rate)));
        }
    };
    add("%1, %2 read requests a month", service.part.pricePerMillionReads, "price_per_million_reads", requests.reads);
    add("%1, %2 write requests a month", service.part.pricePerMillionWrites, "price_per_million_writes",
        requests.writes);
}

Message amountOf(std::optional<Bytes> amount) {
    return amount ? Message(*amount) : phrase("an unknown amount");
}

Money egressCost(const Tariff& tariff, Bytes monthly) {
    std::vector<EgressTier> tiers = tariff.egress;
    std::ranges::stable_sort(tiers, {}, &EgressTier::from);
    Money cost;
    for (size_t tier = 0; tier < tiers.size(); ++tier) {
        const Bytes upTo = tier + 1 < tiers.size() ? std::min(monthly, tiers[tier + 1].from) : monthly;
        cost += tiers[tier].perTb * (std::max(upTo - tiers[tier].from, Bytes()) / unit::tB);
    }
    return cost;
}

BillLine egressLine(const Model& model, const Job& job, Cloud cloud, std::optional<Bytes> monthly) {
    const Tariff* tariff = findById(model.design.tariffs, keyOf(cloud));
    return {.part = job.id(),
            .name = phrase("Egress from %1, %2 a month", labelOf(cloud), amountOf(monthly)),
            .element = job.id(),
            .group = CostGroup::Cloud,
            .unitPrice = tariff && monthly ? std::optional(Price{egressCost(*tariff, *monthly), Price::Period::Month})
                                           : std::nullopt,
            .source = tariff ? sourceOf(tariff->sources, "egress") : Source{}};
}

} // namespace

ObjectRequests requestsTo(const Model& model, const StorageSystem& system,
                          const std::vector<WorkloadResult>& workloads) {
    ObjectRequests requests;
    for (const Job& job : model.jobs) {
        if (job.system == &system) {
            const auto dataset = datasetReads(job, workloads[job.index]);
            if (requests.reads && dataset && (job.fileSize || *dataset == ByteRate())) {
                *requests.reads += steadyReads(job) + (job.fileSize ? piecesOf(*dataset, *job.fileSize) : OpRate());
            } else {
                requests.reads.reset();
            }
            requests.writes += job.steadyWrites();
        }
        if (job.system != &system && system.isAtOrBehind(job.system) && requests.reads) {
            *requests.reads += piecesOf(job.staging, job.serving ? weightsFile : job.fileSize.value_or(uploadPart));
        }
        if (job.system == &system && job.kvWrite()) {
            requests.writes += piecesOf(*job.kvWrite(), *job.fileSize);
        }
        if (system.isAtOrBehind(job.checkpointSystem) && job.checkpointsRecur()) {
            const double parts = std::ceil((*job.checkpointSize / job.checkpointFiles / uploadPart).value() - 1e-9);
            requests.writes += unit::item * job.checkpointFiles * parts / *job.workload->checkpoint.interval;
        }
    }
    return requests;
}

std::optional<Price> requestCharge(const std::optional<Price>& perMillion, std::optional<OpRate> rate) {
    return priceOfUse(perMillion, rate ? std::optional((*rate * unit::month / Count(1e6)).value()) : std::nullopt);
}

std::vector<BillLine> usageOf(const Model& model, const StorageSystem& system,
                              const std::vector<WorkloadResult>& workloads) {
    Bytes included;
    Bytes least;
    for (const NodeGroup* group : system.dataGroups()) {
        included += group->part.included.value_or(Bytes()) * group->units;
        least = std::max(least, group->part.leastMetered.value_or(Bytes()));
    }
    std::optional<Bytes> read = Bytes();
    ByteRate written = writesTo(model, system).all;
    for (const Job& job : model.jobs) {
        if (job.system == &system) {
            const auto own = readMonthly(job, workloads[job.index], least);
            read = read && own ? std::optional(*read + *own) : std::nullopt;
            written += rateOf(job.steadyWrites(), std::max(least - job.ioSize(), Bytes()));
        } else if (read && system.isAtOrBehind(job.system)) {
            *read += job.staging * unit::month;
        }
    }
    const Bytes stored = storedBytes(system);
    const Bytes average = averageStored(system, model.term());
    std::vector<BillLine> lines;
    for (const NodeGroup* member : system.allGroups()) {
        const NodeGroup& group = *member;
        const Part& part = group.part;
        if (group.node->isOwned() || !group.is(Kind::Service)) {
            continue;
        }
        const auto add = [&](const char* name, const std::optional<Price>& perTb, const char* key,
                             std::optional<Bytes> amount) {
            if (perTb && (!amount || *amount > Bytes())) {
                lines.push_back(
                    useLine(group, key, phrase(name, part.displayName(), amountOf(amount)),
                            priceOfUse(perTb, amount ? std::optional((*amount / unit::tB).value()) : std::nullopt)));
                lines.back().size = amount;
            }
        };
        const Bytes provisioned = part.usable.value_or(Bytes()) * group.units;
        const DataGroup* store = findBy(system.stores, &DataGroup::group, &group);
        if (!store) {
            add("%1, %2", part.pricePerTb, "price_per_tb", provisioned);
            continue;
        }
        const Share share = store->sharePerUnit * group.units;
        const bool grows = average > stored && !group.node->overrides.usable;
        const Bytes wanted =
            average * share * (unit::whole + (system.holdings.empty() ? Share() : system.holdings.front().headroom));
        const Bytes billed =
            group.order.provisioned ? std::max(provisioned, grows ? wanted : Bytes()) : (average - included) * share;
        add(included > Bytes() ? "%1, %2 beyond what is included"
            : grows            ? "%1, %2 on average as it grows"
                               : "%1, %2",
            part.pricePerTb, "price_per_tb", billed);
        if (const ByteRate rate = group.order.billedRate * group.units; !part.price && rate > ByteRate()) {
            lines.push_back(useLine(
                group, "price_per_mibps",
                phrase(part.includedPerTib ? "%1, %2 provisioned beyond what is included" : "%1, %2 provisioned",
                       part.displayName(), rate),
                priceOfUse(part.pricePerMibps, (rate * unit::second / unit::miB).value())));
            lines.back().size = rate * unit::second;
        }
        add("%1, %2 read a month", part.readPricePerTb, "read_price_per_tb",
            read ? std::optional(*read * share) : std::nullopt);
        add("%1, %2 written a month", part.writePricePerTb, "write_price_per_tb", written * unit::month * share);
        addRequests(group, requestsTo(model, system, workloads), share, lines);
    }
    return lines;
}

std::optional<Cloud> remoteCloudOf(const Model& model, const Job& job) {
    const auto home = cloudOf(job.system);
    const auto elsewhere = [&](const NodeGroup* client) {
        return (client->part.cloud ? client->part.cloud : model.design.site->cloud) != home;
    };
    return std::ranges::any_of(job.clients, elsewhere) ? home : std::nullopt;
}

std::optional<BillLine> egressOf(const Model& model, const Job& job, const WorkloadResult& figures) {
    const auto cloud = cloudOf(job.system);
    std::optional<Bytes> monthly = remoteCloudOf(model, job) ? readMonthly(job, figures) : Bytes();
    if (monthly) {
        *monthly += job.workload->egress.value_or(Bytes());
    }
    if (!cloud || monthly == Bytes()) {
        return std::nullopt;
    }
    return egressLine(model, job, *cloud, monthly);
}

std::optional<BillLine> egressOfTiers(const Model& model, const Job& job) {
    for (const StorageSystem* front = job.system; front && front->backing; front = front->backing) {
        const auto from = cloudOf(front->backing);
        const auto to = cloudOf(front) ? cloudOf(front) : model.design.site->cloud;
        if (from && from != to && job.staging > ByteRate()) {
            BillLine line = egressLine(model, job, *from, job.staging * unit::month);
            line.name = phrase("%1, for staging", line.name);
            line.item = "staging";
            return line;
        }
    }
    return std::nullopt;
}

} // namespace millrace
