#include "core/design/node.h"
#include "core/design/platform.h"
#include "core/design/served_models.h"
#include "core/design/workload.h"
#include "core/present/wording.h"
#include "core/report/naming.h"
#include "core/report/prices.h"
#include "core/report/sections/sections.h"

namespace millrace::report {
namespace {

Message introductionOf(const Focus& focus, const Workload& workload) {
    const WorkloadResult& job = *focus.workload;
    if (job.work == Work::Archive) {
        return phrase("%1 is %2 that no GPU reads.", job.name, textOf(workload.archive.size));
    }
    const QString clients = counted(job.clients, "%1 node", "%1 nodes");
    const auto read = focus.required<ByteRate>(CheckKind::Read);
    Messages sentences{job.gpus > 0
                           ? phrase("%1 runs on %2 with %3.", job.name, clients, counted(job.gpus, "%1 GPU", "%1 GPUs"))
                           : phrase("%1 runs on %2.", job.name, clients)};
    if (const auto size = workload.dataset.size) {
        sentences << (job.files.value ? phrase("Its dataset is %1, in %2 files.", *size, *job.files.value)
                                      : phrase("Its dataset is %1.", *size));
    }
    if (workload.dataset.activeSize() < workload.dataset.size) {
        sentences << phrase("A run reads %1 of that.", *workload.dataset.activeSize());
    }
    if (job.serving) {
        const ServedModel* model = servedModel(workload.inference.model);
        sentences << phrase("It serves %1 of %2, whose weights are %3.",
                            counted(job.serving->replicas, "%1 replica", "%1 replicas"),
                            model ? translated(model->name) : phrase("a model"), textOf(job.serving->weights));
    }
    if (const KvCache& cache = workload.inference.kvCache; cache.requests && cache.tokens) {
        sentences << phrase("Its KV cache sees %1 requests a second, with %2 tokens in each.",
                            *cache.requests * unit::second, *cache.tokens);
    }
    if (job.checkpointSize.value && workload.checkpoint.interval) {
        sentences << phrase("It saves a checkpoint of %1 every %2.", *job.checkpointSize.value,
                            *workload.checkpoint.interval);
    }
    if (job.readNeeded.value && job.bytesRead.value) {
        sentences << phrase("To read %1 by its deadline it needs %2 on average.", *job.bytesRead.value,
                            *job.readNeeded.value);
    }
    if (read) {
        sentences << phrase("The storage must let it read at %1.", *read);
    }
    return joined(sentences);
}

std::vector<Fact> demandOf(const WorkloadResult& job) {
    std::vector<Fact> facts;
    addIfKnown(facts, phrase("Files"), job.files);
    if (job.serving) {
        return facts;
    }
    if (job.fileSize) {
        facts.push_back({phrase("Mean file size"), *job.fileSize});
    }
    addIfKnown(facts, phrase("Data read in all"), job.bytesRead);
    addIfKnown(facts, phrase("The job's pace"), job.pace);
    addIfKnown(facts, phrase("Reads to meet the deadline"), job.readNeeded);
    addIfKnown(facts, phrase("Opens to meet the deadline"), job.opensNeeded);
    addIfKnown(facts, phrase("Checkpoint size"), job.checkpointSize);
    addIfKnown(facts, phrase("Checkpoint writes, on average"), job.checkpointAverage);
    return facts;
}

Cell dataOf(const Workload& workload, const WorkloadResult& job) {
    if (job.serving) {
        const auto& cache = job.serving->cache;
        return {phrase("%1 of weights", textOf(job.serving->weights)),
                cache ? phrase("%1 of KV cache", textOf(cache->capacity)) : Message()};
    }
    const Dataset& data = workload.dataset;
    const std::optional<Bytes> size = std::max(data.size, workload.archive.size);
    return {size ? Message(*size) : Message(), data.activeSize() < data.size ? phrase("%1 active", *data.activeSize())
                                               : job.files.value             ? phrase("%1 files", *job.files.value)
                                                                             : Message()};
}

Row platformRow(const Platform& drawn, const PlatformResult& platform, const Result& result) {
    QStringList roles;
    for (const Role role : {Role::Data, Role::Metadata, Role::Gateway, Role::Management}) {
        if (!drawn.nodesIn(role).isEmpty()) {
            roles << phrase("%1: %2", capitalised(labelOf(role)), nodeTitles(result, drawn.nodesIn(role)));
        }
    }
    QStringList users;
    for (const WorkloadResult& job : result.workloads) {
        if (uses(job, platform.id)) {
            users << (job.platform == platform.id             ? job.name
                      : job.checkpointPlatform == platform.id ? phrase("Checkpoints of %1", job.name)
                                                              : phrase("all that %1 keeps", job.name));
        }
    }
    return {.cells = {
                {.text = platform.name,
                 .note = joined({platform.name == platform.typeName ? QString() : platform.typeName,
                                 platform.backing.isEmpty()
                                     ? QString()
                                     : phrase("in front of %1", findById(result.platforms, platform.backing)->name)},
                                ", "),
                 .strong = true},
                {roles.join('\n')},
                {labelOf(platform.transport)},
                {users.isEmpty()
                     ? phrase("No workload here. It is free for other work, or for checkpoints once tested on its own.")
                     : capitalised(listed(users))}}};
}

} // namespace

Table needsTable(const Design& design, const Result& result) {
    Table table{.columns = {{phrase("Workload")},
                            {phrase("Runs on")},
                            {phrase("Data")},
                            {phrase("Reads"), true},
                            {phrase("Writes"), true},
                            {phrase("Checkpoints")},
                            {phrase("Deadline")}}};
    const auto ifAny = [](const auto& value) { return value ? Message(*value) : Message(); };
    for (const WorkloadResult& job : result.workloads) {
        const Workload& workload = *findById(design.workloads, job.id);
        const Focus focus{result, &job};
        const auto interval = workload.checkpoint.interval;
        const QString nodes = counted(job.clients, "%1 node", "%1 nodes");
        table.add({{.text = job.name, .strong = true},
                   job.gpus > 0 ? Cell{counted(job.gpus, "%1 GPU", "%1 GPUs"), nodes}
                                : Cell{job.work == Work::Archive ? QString() : nodes},
                   dataOf(workload, job),
                   {ifAny(focus.required<ByteRate>(CheckKind::Read))},
                   {ifAny(focus.required<ByteRate>(CheckKind::Write))},
                   {ifAny(job.checkpointSize.value), interval ? phrase("every %1", *interval) : Message()},
                   {ifAny(workload.deadline)}});
    }
    for (auto column = std::ssize(table.columns) - 1; column > 0; --column) {
        if (std::ranges::all_of(table.rows, [&](const Row& row) { return row.cells[column].text.isEmpty(); })) {
            dropColumn(table, column);
        }
    }
    return table;
}

Blocks workloadBlocks(const Design& design, const Result& result) {
    if (result.workloads.size() > 1) {
        return {
            Paragraph{.text = phrase("The %1 workloads run at the same time, and the storage must meet the needs of "
                                     "all of them together.",
                                     result.workloads.size()),
                      .withNext = true},
            needsTable(design, result)};
    }
    Blocks blocks;
    for (const WorkloadResult& job : result.workloads) {
        blocks.emplace_back(Paragraph{introductionOf({result, &job}, *findById(design.workloads, job.id))});
        if (const std::vector<Fact> facts = demandOf(job); !facts.empty()) {
            blocks.emplace_back(Figures{facts});
        }
    }
    return blocks;
}

Blocks designBlocks(const Design& design, const Result& result) {
    if (design.nodes.empty()) {
        return {};
    }
    Blocks blocks{Drawing{}};
    if (const QStringList lines = makeUpLines(design, result); !lines.isEmpty()) {
        blocks.emplace_back(Paragraph{lines.join(u'\n'), phrase("Hardware")});
    }
    for (const Finding& finding : result.findings) {
        if (finding.rule == "thin-uplinks" || finding.rule == "oversubscribed") {
            blocks.emplace_back(Paragraph{phrase("%1. %2", finding.title, finding.message), phrase("Network")});
            break;
        }
    }
    Table table{.columns = {{phrase("Platform")}, {phrase("Built from")}, {phrase("Transport")}, {phrase("Serves")}}};
    for (const PlatformResult& platform : result.platforms) {
        table.rows.push_back(platformRow(*findById(design.platforms, platform.id), platform, result));
    }
    addIfFilled(blocks, table);
    return blocks;
}

} // namespace millrace::report
