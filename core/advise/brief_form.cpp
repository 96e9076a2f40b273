#include "core/advise/brief_form.h"

#include "core/base/phrase.h"
#include "core/design/fittings.h"
#include "core/design/link.h"
#include "core/design/node.h"
#include "core/design/platform.h"
#include "core/design/site.h"
#include "core/edit/cabling.h"
#include "core/edit/elements.h"

namespace millrace {
namespace {

using Topic = BriefProblem::Topic;

Outcome<> addOwned(Design& design, const CatalogSnapshot& stock, const QString& id, const QString& part,
                   std::optional<int> count) {
    design.nodes.push_back({.id = id, .part = part, .count = count, .existing = true});
    return complete(design, stock);
}

Link& cable(Design& design, const QString& from, const QString& to, Network network, std::optional<bool> lossless) {
    Link link = proposeLink(design, *findById(design.nodes, from), *findById(design.nodes, to));
    link.network = network;
    link.lossless = network == Network::Roce ? lossless : std::nullopt;
    link.existing = true;
    return design.links.emplace_back(std::move(link));
}

/// Returns the most cables that a node has.
int cableGpuNodes(Design& design, const QString& to, Network network, std::optional<bool> lossless) {
    int most = 1;
    for (const Node& node : design.nodes) {
        if (partOf(design, node).kind == Kind::Compute) {
            most = std::max(most, cable(design, node.id, to, network, lossless).ports.value_or(1));
        }
    }
    return most;
}

Outcome<> addCloudNetwork(Design& design, const CatalogSnapshot& stock) {
    if (Outcome<> added = addOwned(design, stock, "network", "generic-fabric", {}); !added) {
        return added;
    }
    design.nodes.back().name = phrase("Cloud network");
    cableGpuNodes(design, "network", Network::Ethernet, {});
    return complete(design, stock);
}

Outcome<> checkPorts(Design& design, const CatalogSnapshot& stock, const QString& remedy) {
    if (Outcome<> completed = complete(design, stock); !completed) {
        return completed;
    }
    for (const Node& node : design.nodes) {
        if (const Part part = partOf(design, node); part.portCount && portsInUse(design, node) > *part.portCount) {
            return Failure(phrase("The cables take %1 ports on a unit of %2, which has %3. %4",
                                  portsInUse(design, node), node.name.isEmpty() ? part.briefName() : node.name,
                                  *part.portCount, remedy));
        }
    }
    return {};
}

Outcome<> checkNetwork(const Design& design, Network network) {
    for (const Node& node : design.nodes) {
        if (const Part part = partOf(design, node); !runs(part, network)) {
            return Failure(phrase("%1 does not run %2. Choose another network or another model.", part.briefName(),
                                  labelOf(network)));
        }
    }
    return {};
}

Outcome<> addSwitches(Design& design, const BriefAnswers& answers, const CatalogSnapshot& stock) {
    const int leaves = answers.switches.value_or(usualOwnedSwitches);
    const Network network = ownedNetworkOf(answers, stock).value_or(Network::Ethernet);
    Outcome<> step = addOwned(design, stock, "leaf", answers.switchModel, leaves);
    step = step ? checkNetwork(design, network) : step;
    if (!step) {
        return step;
    }
    const int cablesEach = cableGpuNodes(design, "leaf", network, answers.lossless);
    for (const Node& node : design.nodes) {
        if (const Part part = partOf(design, node); part.kind == Kind::Appliance && part.role != Role::Management) {
            cable(design, node.id, "leaf", network, answers.lossless);
        }
    }
    if (!answers.serverModel.isEmpty() && answers.serverCables) {
        cable(design, "spare", "leaf", network, answers.lossless).speed = answers.serverCables;
    }
    step = checkPorts(design, stock, phrase("Give more switches, or choose none and a fabric will be bought."));
    if (!step) {
        return step;
    }
    if (answers.spines.value_or(0) > 0) {
        if (Outcome<> added = addOwned(design, stock, "spine", answers.switchModel, answers.spines); !added) {
            return added;
        }
        cable(design, "leaf", "spine", network, answers.lossless);
        return checkPorts(design, stock, phrase("That is with the uplinks to the spines. Give more switches."));
    }
    if (leaves > cablesEach) {
        return Failure(phrase("A GPU node has %1, so it cannot reach all %2 switches. Say how many spines join them.",
                              counted(cablesEach, "%1 cable", "%1 cables"), leaves));
    }
    return {};
}

/// With the metadata and management units that it cannot run without.
Outcome<> addOwnedStorage(Design& design, const BriefAnswers& answers, const CatalogSnapshot& stock) {
    const Part* model = findById(stock.parts, answers.storageModel);
    if (!model) {
        return {};
    }
    if (!answers.storageUnits || answers.switchModel.isEmpty()) {
        return Failure(answers.storageUnits ? phrase("Choose the switches that the storage is cabled to.")
                                            : phrase("Say how many storage units there are."));
    }
    Outcome<> added = addOwned(design, stock, "storage", model->id, answers.storageUnits);
    for (const QString& id : model->requiredParts) {
        const Part* part = findById(stock.parts, id);
        added = added && part ? addOwned(design, stock, id, id, part->minUnits) : added;
    }
    return added;
}

Outcome<> addOwnedEquipment(Design& design, const BriefAnswers& answers, const CatalogSnapshot& stock) {
    if (Outcome<> added = addOwnedStorage(design, answers, stock); !added) {
        return added;
    }
    if (!answers.serverModel.isEmpty()) {
        if (!answers.servers) {
            return Failure(phrase("Say how many spare servers there are."));
        }
        if (Outcome<> added = addOwned(design, stock, "spare", answers.serverModel, answers.servers); !added) {
            return added;
        }
    }
    return answers.switchModel.isEmpty() ? Outcome<>() : addSwitches(design, answers, stock);
}

Outcome<> addGpuNodes(Design& design, const BriefAnswers& answers, const CatalogSnapshot& stock) {
    if (!findById(stock.parts, answers.gpuModel)) {
        return Failure(phrase("Choose a model of GPU node."));
    }
    const std::optional<int> nodes = gpuNodesOf(answers, stock);
    if (!nodes) {
        return Failure(answers.gpus ? phrase("The catalog does not say how many GPUs this model has. Give the nodes.")
                                    : phrase("Say how many GPUs or nodes there are."));
    }
    return addOwned(design, stock, "gpu", answers.gpuModel, nodes);
}

Outcome<> addJob(Design& design, Workload job, const QString& clients, const CatalogSnapshot& stock) {
    if (job.work() == Work::Training && !job.dataset.size && !job.io.iops && !job.targets.read && !job.targets.write) {
        return Failure(phrase("Give a dataset size or a target, so that there is something to size the storage by."));
    }
    job.id = freshId(design.elementIds(), "job");
    job.name = job.name.isEmpty() ? phrase("Job") : job.name;
    job.clients = job.work() == Work::Archive ? QStringList() : QStringList(clients);
    job.platform.clear();
    job.checkpoint.platform.clear();
    job.position.reset();
    design.workloads.push_back(std::move(job));
    return complete(design, stock);
}

Outcome<> addOtherJob(Design& design, const OtherJob& other, const BriefAnswers& answers,
                      const CatalogSnapshot& stock) {
    const Preset* preset = findById(stock.presets, other.preset);
    if (!preset) {
        return {};
    }
    QString clients = "gpu";
    if (!other.gpuModel.isEmpty()) {
        clients = freshId(design.elementIds(), "gpu");
        Outcome<> added = other.nodes ? addOwned(design, stock, clients, other.gpuModel, other.nodes)
                                      : Failure(phrase("Say how many nodes run %1.", preset->name));
        if (!added) {
            return added;
        }
    }
    Workload job = preset->content.workloads.front();
    std::optional<Bytes>& size = job.work() == Work::Archive ? job.archive.size : job.dataset.size;
    size = other.datasetSize ? other.datasetSize : size;
    job.gpuRead = other.gpuRead ? other.gpuRead : job.gpuRead;
    job.needs = answers.job.needs;
    job.media = answers.job.media;
    if (job.work() == Work::Archive) {
        std::erase_if(job.needs, isOfClients);
        job.media.reset();
    }
    return addJob(design, job, clients, stock);
}

} // namespace

BriefAnswers usualAnswers(const CatalogSnapshot& stock) {
    constexpr int usualGpus = 128;
    BriefAnswers answers{.gpus = usualGpus};
    moveTo(answers, stock, {});
    if (const auto presets = jobPresets(stock); !presets.empty()) {
        // With a read per GPU, the storage grows with the number of GPUs, as a newcomer would expect.
        const auto scaling = std::ranges::find_if(
            presets, [](const Preset* preset) { return preset->content.workloads.front().gpuRead.has_value(); });
        startFromPreset(answers, stock, (scaling == presets.end() ? presets.front() : *scaling)->id);
    }
    return answers;
}

std::vector<const Part*> gpuModelsFor(const CatalogSnapshot& stock, std::optional<Cloud> cloud) {
    const auto in = [&](std::optional<Cloud> place) {
        return allWhere(stock.parts,
                        [&](const Part& part) { return part.kind == Kind::Compute && part.cloud == place; });
    };
    const auto models = in(cloud);
    return models.empty() ? in({}) : models;
}

std::vector<const Part*> ownableModels(const CatalogSnapshot& stock, Kind kind) {
    return allWhere(stock.parts, [&](const Part& part) {
        return part.kind == kind && !part.cloud && part.role.value_or(Role::Data) == Role::Data &&
               (runs(part, Network::Ethernet) || runs(part, Network::Roce) || runs(part, Network::Infiniband));
    });
}

std::vector<const Preset*> jobPresets(const CatalogSnapshot& stock) {
    return allWhere(stock.presets, [](const Preset& preset) {
        return preset.content.platforms.empty() && preset.content.workloads.size() == 1;
    });
}

void moveTo(BriefAnswers& answers, const CatalogSnapshot& stock, std::optional<Cloud> cloud) {
    answers.site.cloud = cloud;
    answers.site.allow.removeIf([&](const QString& id) {
        const Part* part = findById(stock.parts, id);
        return !part || part->cloud != cloud;
    });
    const auto models = gpuModelsFor(stock, cloud);
    if (std::ranges::count(models, answers.gpuModel, &Part::id) == 0) {
        answers.gpuModel = models.empty() ? QString() : models.front()->id;
    }
    for (OtherJob& other : answers.otherJobs) {
        other.gpuModel = std::ranges::count(models, other.gpuModel, &Part::id) > 0 ? other.gpuModel : QString();
    }
}

void startFromPreset(BriefAnswers& answers, const CatalogSnapshot& stock, const QString& id) {
    const Preset* preset = findById(stock.presets, id);
    const std::vector<Need> needs = answers.job.needs;
    const std::optional<Medium> media = answers.job.media;
    answers.job = preset && !preset->content.workloads.empty() ? preset->content.workloads.front() : Workload();
    answers.job.media = media;
    answers.preset = preset ? id : QString();
    if (!needs.empty()) {
        answers.job.needs = needs;
    }
}

std::optional<int> gpuNodesOf(const BriefAnswers& answers, const CatalogSnapshot& stock) {
    const Part* model = findById(stock.parts, answers.gpuModel);
    if (answers.nodes || !answers.gpus || !model || model->gpus.value_or(0) < 1) {
        return answers.nodes;
    }
    return ((*answers.gpus - 1) / *model->gpus) + 1;
}

std::optional<long long> gpusOf(const BriefAnswers& answers, const CatalogSnapshot& stock) {
    const Part* model = findById(stock.parts, answers.gpuModel);
    const std::optional<int> nodes = gpuNodesOf(answers, stock);
    return nodes && model && model->gpus ? std::optional(static_cast<long long>(*nodes) * *model->gpus) : std::nullopt;
}

std::optional<Network> ownedNetworkOf(const BriefAnswers& answers, const CatalogSnapshot& stock) {
    const Part* model = findById(stock.parts, answers.switchModel);
    if (answers.network || !model) {
        return answers.network;
    }
    for (const Network network : {Network::Roce, Network::Infiniband, Network::Ethernet}) {
        if (runs(*model, network)) {
            return network;
        }
    }
    return {};
}

std::expected<Design, BriefProblem> briefFrom(const BriefAnswers& answers, const CatalogSnapshot& stock) {
    Design design;
    design.title = answers.title;
    *design.site = answers.site;
    if (design.site->cloud) {
        design.site->power.reset();
        design.site->rackUnits.reset();
    }
    if (const Outcome<> added = addGpuNodes(design, answers, stock); !added) {
        return std::unexpected(BriefProblem{Topic::Gpus, added.error()});
    }
    if (const Outcome<> added = addJob(design, answers.job, "gpu", stock); !added) {
        return std::unexpected(BriefProblem{Topic::Job, added.error()});
    }
    for (const OtherJob& other : answers.otherJobs) {
        if (const Outcome<> added = addOtherJob(design, other, answers, stock); !added) {
            return std::unexpected(BriefProblem{Topic::OtherJobs, added.error()});
        }
    }
    if (const Outcome<> added =
            design.site->cloud ? addCloudNetwork(design, stock) : addOwnedEquipment(design, answers, stock);
        !added) {
        return std::unexpected(BriefProblem{Topic::Owned, added.error()});
    }
    if (const Outcome<> completed = complete(design, stock); !completed) {
        return std::unexpected(BriefProblem{Topic::Owned, completed.error()});
    }
    if (design.title.isEmpty()) {
        const Node& gpu = design.nodes.front();
        design.title =
            phrase("%1 on %2 × %3", design.workloads.front().name, gpu.units(), partOf(design, gpu).briefName());
    }
    return design;
}

} // namespace millrace
