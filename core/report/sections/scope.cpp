#include "core/design/node.h"
#include "core/design/platform.h"
#include "core/present/wording.h"
#include "core/report/sections/sections.h"

namespace millrace::report {
namespace {

Message introductionOf(const Focus& focus) {
    const WorkloadResult& job = *focus.workload;
    const QString clients = counted(job.clients, "%1 node", "%1 nodes");
    const auto read = focus.required<ByteRate>(CheckKind::Read);
    Messages sentences{job.gpus > 0
                           ? phrase("%1 runs on %2 with %3.", job.name, clients, counted(job.gpus, "%1 GPU", "%1 GPUs"))
                           : phrase("%1 runs on %2.", job.name, clients)};
    if (!job.facts.isEmpty()) {
        sentences << phrase("In brief: %1.", joined(job.facts, ", "));
    }
    if (job.readNeeded.value && job.bytesRead.value) {
        sentences << phrase("To read %1 by its deadline it needs %2 on average.", *job.bytesRead.value,
                            *job.readNeeded.value);
    }
    if (read) {
        sentences << phrase("The design is held to reads of %1.", *read);
    }
    return joined(sentences);
}

std::vector<Fact> demandOf(const WorkloadResult& job) {
    std::vector<Fact> facts;
    addIfKnown(facts, phrase("Files"), job.files);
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
            users << (job.platform == platform.id ? job.name : phrase("Checkpoints of %1", job.name));
        }
    }
    return {.cells = {
                {.text = platform.name,
                 .note = platform.name == platform.typeName ? QString() : platform.typeName,
                 .strong = true},
                {roles.join('\n')},
                {labelOf(platform.transport)},
                {users.isEmpty()
                     ? phrase("No workload here. It is free for other work, or for checkpoints once tested on its own.")
                     : listed(users)}}};
}

} // namespace

Blocks workloadBlocks(const Result& result) {
    Blocks blocks;
    for (const WorkloadResult& job : result.workloads) {
        blocks.emplace_back(Paragraph{introductionOf({result, &job})});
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
    Table table{.columns = {{phrase("Platform")}, {phrase("Built from")}, {phrase("Transport")}, {phrase("Serves")}}};
    for (const PlatformResult& platform : result.platforms) {
        table.rows.push_back(platformRow(*findById(design.platforms, platform.id), platform, result));
    }
    addIfFilled(blocks, table);
    return blocks;
}

} // namespace millrace::report
