#include "core/advise/search/brief.h"

#include "core/base/phrase.h"
#include "core/compare/standing.h"
#include "core/design/deal.h"
#include "core/design/records.h"
#include "core/design/requirement.h"
#include "core/design/site.h"
#include "core/design/unknown_part.h"
#include "core/design/workload.h"
#include "core/edit/arrange.h"
#include "core/edit/elements.h"
#include "core/edit/like_nodes.h"
#include "core/edit/owned_growth.h"
#include "core/edit/remove.h"
#include "core/model/losses.h"
#include "core/platforms/registry.h"
#include "core/platforms/rules.h"
#include "core/solve/solve.h"

namespace millrace {
namespace {

bool asksForSomething(const Workload& workload) {
    return workload.inference.weights || !workload.inference.model.isEmpty() || workload.archive.size ||
           workload.dataset.size || workload.checkpoint.size || workload.checkpoint.parameters || workload.gpuRead ||
           workload.io.iops || workload.io.workingSet || workload.targets.read || workload.targets.write;
}

Outcome<> checkWorkloads(const Design& design) {
    if (design.workloads.empty()) {
        return Failure(phrase("There is no workload to size by. Add one, with its GPU nodes and its data."));
    }
    for (const Workload& workload : design.workloads) {
        const QString name = elementName(design, workload.id);
        const auto computes = [&](const Node& node) { return kindOfNode(design, node.id) == Kind::Compute; };
        if (workload.work() == Work::Archive && std::ranges::none_of(design.nodes, computes)) {
            return Failure(phrase("Nothing would reach %1. Add the GPU nodes, or a client without GPUs.", name));
        }
        if (workload.clients.isEmpty() && workload.work() != Work::Archive) {
            return Failure(phrase("%1 has no clients. Tie it to the GPU nodes that run it.", name));
        }
        if (!asksForSomething(workload)) {
            return Failure(phrase("%1 gives nothing to size by. State its data, its checkpoints or a target.", name));
        }
    }
    return {};
}

bool holdsData(const Design& design, const QString& id) {
    const Part part = partOf(design, *findById(design.nodes, id));
    return part.kind == Kind::Appliance || part.kind == Kind::Service || !part.drives.part.isEmpty();
}

/// A switch that is to be bought and leads to one other switch at most, or that served only a SAN.
bool isLeftOver(const Design& design, const Node& node) {
    if (node.ownedUnits() > 0 || kindOfNode(design, node.id) != Kind::Switch) {
        return false;
    }
    int switches = 0;
    for (const Link& link : design.links) {
        if ((link.from == node.id || link.to == node.id) && link.network != Network::FibreChannel) {
            if (kindOfNode(design, link.from == node.id ? link.to : link.from) != Kind::Switch) {
                return false;
            }
            ++switches;
        }
    }
    return switches <= 1;
}

void removeStorageToBuy(Design& design) {
    QStringList gone;
    for (Node& node : design.nodes) {
        const Kind kind = *kindOfNode(design, node.id);
        const bool stays = kind == Kind::Compute || kind == Kind::Switch;
        if (node.ownedUnits() == 0 && !stays) {
            gone << node.id;
        } else if (stays ? node.isOwned() : node.ownedUnits() > 0) {
            keepOwnedPart(design, node);
        }
    }
    removeElements(design, gone);
    gone.clear();
    for (const Platform& platform : design.platforms) {
        if (platform.existing == false ||
            std::ranges::none_of(platform.data, [&](const QString& id) { return holdsData(design, id); })) {
            gone << platform.id;
        }
    }
    for (const Node& node : design.nodes) {
        if (isLeftOver(design, node)) {
            gone << node.id;
        }
    }
    removeElements(design, gone);
}

/// An owned appliance or service is a platform, whether one is drawn around it or not.
void frameLooseAppliances(Design& design) {
    const auto isLoose = [&](const Node& node) { return platformOf(design, node.id).isEmpty(); };
    for (const Node& node : design.nodes) {
        const Part part = partOf(design, node);
        const auto type = std::ranges::find_if(platformTypes(), [&](const Keyword& one) {
            const PlatformTraits& traits = rulesFor(one.key).traits();
            const bool needsHeads = part.protocol == Protocol::Block && traits.presents != Presents::Volumes;
            return part.kind == Kind::Service ? traits.managed
                                              : part.kind == Kind::Appliance && canServe(part, one.key) && !needsHeads;
        });
        if (type == platformTypes().end() || part.role.value_or(Role::Data) != Role::Data || !isLoose(node)) {
            continue;
        }
        Platform platform{
            .id = freshId(design.elementIds(), node.id + "-platform"), .type = type->key, .data = {node.id}};
        for (const Node& other : design.nodes) {
            if (part.requiredParts.contains(other.part) && isLoose(other)) {
                platform.nodesIn(partOf(design, other).role.value_or(Role::Management)) << other.id;
            }
        }
        design.platforms.push_back(platform);
    }
}

/// A cloud's network is there whether it is drawn or not.
void addCloudNetwork(Design& design, const CatalogSnapshot& stock) {
    bool rented = design.site->cloud.has_value();
    for (const Node& node : design.nodes) {
        const Part part = partOf(design, node);
        if (part.kind == Kind::Switch) {
            return;
        }
        rented = rented || part.cloud;
    }
    const auto isIdeal = [](const Part& part) { return part.kind == Kind::Switch && part.replicated == true; };
    if (const Part* ideal = firstWhere(stock.parts, isIdeal); rented && ideal) {
        design.nodes.push_back({.id = freshId(design.elementIds(), "network"), .part = ideal->id, .existing = true});
    }
}

/// A workload that does well on an owned platform stays there while another needs a home.
void unplaceWorkloads(Design& design) {
    const Result result = solve(design, {.failures = false});
    const auto content = [&](const Workload& workload) {
        return !workload.platform.isEmpty() && std::ranges::none_of(result.checks, [&](const Check& check) {
            return check.workload == workload.id && check.status == Status::Fail;
        });
    };
    const bool allMove = std::ranges::all_of(design.workloads, content);
    for (Workload& workload : design.workloads) {
        if (allMove || !content(workload)) {
            if (workload.checkpoint.platform == workload.platform) {
                workload.checkpoint.platform.clear();
            }
            workload.platform.clear();
        }
    }
}

ByteRate demandOf(const Workload& workload, const WorkloadResult& figures, const Job& job) {
    const auto read = std::max({figures.pace.value, figures.readNeeded.value, workload.targets.read, job.statedPace()});
    const auto write = std::max({workload.targets.write, figures.checkpointAverage.value, job.kvWrite()});
    const auto within = workload.inference.startWithin;
    const ByteRate starting = within && job.active ? *job.active * job.serving->nodes / *within : ByteRate();
    return std::max(read.value_or(ByteRate()) + write.value_or(ByteRate()), starting) +
           rateOf(workload.io.iops.value_or(OpRate()), job.ioSize());
}

template <class Entry>
void overlay(std::vector<Entry>& stocked, const std::vector<Entry>& own) {
    for (const Entry& entry : own) {
        if (Entry* namesake = findById(stocked, entry.id)) {
            *namesake = entry;
        } else {
            stocked.push_back(entry);
        }
    }
}

} // namespace

bool canServe(const Part& appliance, const QString& type) {
    const PlatformTraits& traits = rulesFor(type).traits();
    if (!appliance.platformType.isEmpty()) {
        return appliance.platformType == type;
    }
    if (traits.transports.front() == Transport::Fc &&
        (appliance.networks.empty() || !runs(appliance, Network::FibreChannel))) {
        return false;
    }
    if (appliance.protocol == Protocol::Block) {
        return (traits.presents == Presents::Volumes && !traits.local) || traits.selfBuild.frontsArrays;
    }
    return appliance.protocol == Protocol::Object ? traits.presents == Presents::Objects : traits.onAnyFileAppliance;
}

Outcome<Design> briefOf(const Design& design, const CatalogSnapshot& stock) {
    if (const Outcome<> usable = checkWorkloads(design); !usable) {
        return Failure(usable.error());
    }
    Design brief = design;
    recordBasis(brief);
    brief.alternatives.clear();
    brief.requirements.clear();
    brief.comments = {};
    brief.site->today.reset();
    // What a job achieves today says nothing of a design that is yet to be built.
    std::erase_if(brief.measurements,
                  [](const Measurement& one) { return one.platform.isEmpty() && !one.goesWithWorkload(); });
    removeStorageToBuy(brief);
    constexpr size_t mostNodesAsDrawn = 64;
    if (brief.nodes.size() > mostNodesAsDrawn) {
        groupLikeNodes(brief);
    }
    frameLooseAppliances(brief);
    addCloudNetwork(brief, stock);
    tidyLayout(brief);
    if (const Outcome<> completed = complete(brief, stock); !completed) {
        return Failure(completed.error());
    }
    unplaceWorkloads(brief);
    return brief;
}

Brief::Brief(Design design, const Design& drawn, const CatalogSnapshot& stock, const Brief* whole)
    : design_(std::move(design)), model_(design_, shippedLosses()), stock_{stock.parts, stock.profiles, stock.tariffs},
      cloud_(design_.site->cloud) {
    for (const Design* source : {&drawn, &std::as_const(design_)}) {
        overlay(stock_.parts, source->parts);
        overlay(stock_.profiles, source->profiles);
    }
    for (const Node& node : drawn.nodes) {
        if (!node.isOwned() && kindOfNode(drawn, node.id) == Kind::Appliance) {
            overrides_.emplace(node.part, node.overrides);
        }
    }
    const Result result = solve(design_, {.failures = false});
    for (const Job& job : model_.jobs) {
        if (job.system) {
            continue;
        }
        jobs_.push_back(&job);
        demand_ += demandOf(*job.workload, result.workloads[job.index], job);
        // An archive has no clients, and is joined to the fabric of all.
        for (const NodeGroup* client :
             job.clients.empty()
                 ? allWhere(model_.groups, [](const NodeGroup& group) { return group.is(Kind::Compute); })
                 : job.clients) {
            cloud_ = cloud_ ? cloud_ : client->part.cloud;
            if (std::ranges::count(clients_, client) == 0) {
                clients_.push_back(client);
                clientUnits_ += client->units;
            }
        }
    }
    for (const NodeGroup* client : whole ? whole->clients() : clients_) {
        fabricClients_.push_back(&*std::ranges::find(model_.groups, client->id(), &NodeGroup::id));
    }
    fabricDemand_ = whole ? whole->demand() : demand_;
    buildsRedundant_ = needs(Need::NoSingleFailure) || needs(Need::NoRackFailure) || shouldSurvive(design_, result);
    if (design_.site->power) {
        sparePower_ = *design_.site->power - *result.cost.power.value;
    }
    if (design_.site->rackUnits) {
        spareRackUnits_ = *design_.site->rackUnits - result.cost.rackUnits;
    }
}

bool Brief::needs(Need need) const {
    return std::ranges::any_of(jobs_,
                               [&](const Job* job) { return std::ranges::count(job->workload->needs, need) > 0; });
}

bool Brief::allows(const Part& part) const {
    const QStringList& allowed = design_.site->allow;
    return allowed.isEmpty() ? part.typical != true && !isUnknownPart(part) : allowed.contains(part.id);
}

bool Brief::allows(Media media) const {
    const Medium medium = media == Media::Hdd ? Medium::Disk : Medium::Flash;
    return std::ranges::all_of(jobs_, [&](const Job* job) { return job->workload->media.value_or(medium) == medium; });
}

bool Brief::buysFrom(const QString& vendor) const {
    const QStringList& vendors = design_.site->vendors;
    return vendors.isEmpty() ||
           std::ranges::any_of(vendors, [&](const QString& typed) { return namesVendor(typed, vendor); });
}

bool Brief::hasMeasured(const Part& part) const {
    return std::ranges::any_of(model_.systems, [&](const StorageSystem& system) {
        return std::ranges::count(design_.measurements, system.id(), &Measurement::platform) > 0 &&
               std::ranges::any_of(system.stores,
                                   [&](const DataGroup& store) { return store.group->part.id == part.id; });
    });
}

bool Brief::isCabled(const NodeGroup& group) const {
    return std::ranges::any_of(model_.wires, [&](const CableBundle& wire) { return wire.touches(group); });
}

bool Brief::wantsObjects() const {
    return std::ranges::any_of(jobs_, [](const Job* job) { return job->workload->dataset.access == Access::Object; }) &&
           takesObjects();
}

bool Brief::takesObjects() const {
    return std::ranges::all_of(jobs_, [](const Job* job) {
        const Workload& workload = *job->workload;
        return workload.dataset.access == Access::Object || workload.work() == Work::Archive ||
               (workload.inference.loader == Loader::Parallel && !job->serving->wantsCache);
    });
}

Part Brief::overridesFor(const QString& part) const {
    const auto found = overrides_.find(part);
    return found == overrides_.end() ? Part{} : found->second;
}

} // namespace millrace
