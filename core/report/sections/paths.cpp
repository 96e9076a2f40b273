
#include "core/model/losses.h"
#include "core/model/model.h"
#include "core/platforms/rules.h"
#include "core/platforms/terms.h"
#include "core/present/wording.h"
#include "core/report/sections/sections.h"

namespace millrace::report {
namespace {

constexpr int metadataRow = 0;
constexpr int dataRow = 1;

Messages titlesOf(const std::vector<const NodeGroup*>& groups) {
    constexpr size_t mostNamed = 3;
    return groups.size() > mostNamed ? Messages{phrase("in %1 groups", groups.size())}
                                     : mapped<Messages>(groups, &NodeGroup::title);
}

Messages serverLines(const StorageSystem& system, const std::vector<const NodeGroup*>& groups) {
    int servers = 0;
    bool paired = true;
    for (const NodeGroup* group : groups) {
        servers += group->units * group->controllers();
        paired = paired && (group->paired || group->controllers() > 1);
    }
    Messages lines{counted(servers, "%1 server", "%1 servers")};
    lines << titlesOf(groups);
    if (paired) {
        lines << (system.platform->pairing == Pairing::ActivePassive ? phrase("active/passive pairs")
                                                                     : phrase("active/active pairs"));
    }
    return lines;
}

QString targetLine(int targets, const std::vector<const NodeGroup*>& groups) {
    long long drives = 0;
    for (const NodeGroup* group : groups) {
        drives += static_cast<long long>(group->units) * group->drivesPerUnit();
    }
    const QString count = counted(targets, "%1 target", "%1 targets");
    return drives > 0 ? phrase("%1 on %2", count, counted(drives, "%1 drive", "%1 drives")) : count;
}

template <class Typed>
Message known(const char* pattern, const Figure<Typed>& figure) {
    return figure.value ? phrase(pattern, expectedText(figure)) : QString();
}

Paths pathsOf(const StorageSystem& system, const PlatformResult& platform) {
    const PlatformTerms terms = termsOf(platform.type);
    Paths paths{.title = phrase("The two paths through %1, at their expected peak", platform.name),
                .rows = {phrase("Metadata"), phrase("Data")},
                .boxes = {{.title = phrase("Clients"),
                           .lines = {counted(platform.clients, "%1 node", "%1 nodes"),
                                     phrase("over %1", labelOf(platform.transport))},
                           .rows = 2,
                           .tone = Tone::Faint}}};
    const auto add = [&](size_t from, int row, const Message& label, Paths::Box box) {
        box.column = paths.boxes[from].column + 1;
        box.row = row;
        paths.boxes.push_back(box);
        paths.arrows.push_back({from, paths.boxes.size() - 1, row, label});
        return paths.boxes.size() - 1;
    };
    size_t fork = 0;
    if (!system.gateways.empty()) {
        fork = add(0, metadataRow, {},
                   {.title = terms.gateways, .lines = titlesOf(system.gateways), .rows = 2, .tone = Tone::Faint});
        paths.arrows.push_back({0, fork, dataRow});
    }
    const auto space = system.metadataSpace();
    const size_t metadata = add(
        fork, metadataRow, phrase("Stats %1\nCreates %2", expectedText(platform.stat), expectedText(platform.create)),
        {.title = terms.metadataServers, .lines = serverLines(system, system.metadata)});
    add(metadata, metadataRow, {},
        {.title = terms.metadataTargets,
         .lines = {targetLine(system.rules->metadataServers(system), system.metadata),
                   space ? phrase("%1, mirrored", *space) : QString(),
                   known("up to %1 files", platform.capacity.files)}});
    const size_t data =
        add(fork, dataRow,
            phrase("Reads %1\nWrites %2", expectedText(platform.read.expected), expectedText(platform.write.expected)),
            {.title = terms.dataServers, .lines = serverLines(system, system.dataGroups()), .tone = Tone::Strong});
    add(data, dataRow, {},
        {.title = terms.dataTargets,
         .lines = {targetLine(system.targets(), system.dataGroups()), known("%1 usable", platform.capacity.usable),
                   platform.protection},
         .tone = Tone::Strong});
    return paths;
}

Message explanationOf(const StorageSystem& system, const Focus& focus) {
    Messages sentences{
        phrase(system.gateways.empty()
                   ? "A client asks a metadata server where a file lies, and then moves the data straight to and from "
                     "the servers that hold it."
                   : "A client asks a metadata server where a file lies, and then moves the data to and from the "
                     "servers that hold it; both pass through the nodes in between."),
        phrase("The figures take one data target for each server.")};
    if (const auto size = focus.readsHere() ? focus.workload->fileSize : std::nullopt) {
        sentences << phrase("A file of %1 lies on %2 of %3, and can be read no faster than that allows.", *size,
                            system.rules->stripesOf(system, *size),
                            counted(system.targets(), "%1 data target", "%1 data targets"));
    }
    return joined(sentences);
}

} // namespace

Blocks pathBlocks(const Design& design, const Result& result) {
    if (std::ranges::all_of(design.platforms, [](const Platform& each) { return each.metadata.isEmpty(); })) {
        return {};
    }
    const Model model(design, shippedLosses());
    Blocks blocks;
    for (const Focus& focus : platformFocuses(result)) {
        const StorageSystem* system = findBy(model.systems, &StorageSystem::id, focus.platform->id);
        if (system && !system->metadata.empty() && !system->stores.empty() && !system->isUnidentified() &&
            focus.platform->presents == Presents::FileSystem && system->rules->metadataServers(*system) > 0) {
            blocks.insert(blocks.end(), {Heading{phrase("Metadata and data paths")},
                                         Paragraph{.text = explanationOf(*system, focus), .withNext = true},
                                         pathsOf(*system, *focus.platform)});
        }
    }
    return blocks;
}

} // namespace millrace::report
