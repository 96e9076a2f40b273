#include "core/base/phrase.h"
#include "core/design/platform.h"
#include "core/design/platform_types.h"
#include "core/edit/elements.h"
#include "core/edit/remove.h"
#include "core/survey/site_drawing.h"

#include <ranges>

namespace millrace {
namespace {

/// Down to four digits, so that the file reads well and no space is made up.
Bytes trimmedSize(Bytes size) {
    const double step = std::pow(10, std::max(std::floor(std::log10(std::max(size.value(), 1.0))) - 3, 0.0));
    return Bytes(std::floor(size.value() / step) * step);
}

Bytes roomOf(const SurveyedTargets& targets) {
    Bytes room;
    std::ranges::for_each(targets, [&](const SurveyedTarget& target) { room += target.room(); });
    return room;
}

void noteFilling(SiteDrawing& drawing, const SurveyedFileSystem& system, Platform& platform) {
    constexpr Share uneven{0.1};
    const SurveyedTargets targets = drawnTargets(system);
    const std::optional<Bytes> used = totalOf(targets, &SurveyedTarget::used);
    if (!used) {
        drawing.review.unknown << phrase("How full %1 is.", system.name);
        return;
    }
    const auto fillOf = [](const SurveyedTarget& one) {
        return std::min(one.used.value_or(Bytes()) / one.room(), unit::whole);
    };
    const SurveyedTarget& fullest = *std::ranges::max_element(targets, {}, fillOf);
    const Share mean = *used / roomOf(targets);
    platform.used = trimmedSize(system.isRaw() ? *used / usualCopies : *used);
    platform.fullest.reset();
    if (fillOf(fullest) >= mean + uneven) {
        platform.fullest = Share(std::round(fillOf(fullest).value() * 100) / 100);
        drawing.review.warnings << phrase("%1 is filled unevenly: %2 % in all, but %3 % on %4.", system.name,
                                          std::lround(mean.value() * 100), std::lround(fillOf(fullest).value() * 100),
                                          fullest.name);
    }
}

/// Gives the servers the space and the inodes that the listing showed.
void shareOut(SiteDrawing& drawing, const SurveyedFileSystem& system, const Platform& platform) {
    const auto forEachUnit = [&](const QStringList& ids, auto assign) {
        int units = 0;
        std::ranges::for_each(ids, [&](const QString& id) { units += findById(drawing.design.nodes, id)->units(); });
        for (const QString& id : ids) {
            if (Node& node = *findById(drawing.design.nodes, id); node.part == unknownPart(Kind::Appliance).id) {
                assign(node.overrides, units);
            }
        }
    };
    if (system.size() > Bytes()) {
        forEachUnit(platform.data,
                    [&](Part& part, int units) { part.usable = trimmedSize(roomOf(system.data) / units); });
    }
    // The design counts only its workloads' files, so they get what is free.
    if (const Count free = system.inodes.value_or(Count()) - system.files.value_or(Count()); system.inodes) {
        forEachUnit(platform.metadata.isEmpty() ? platform.data : platform.metadata, [&](Part& part, int units) {
            part.maxFiles = Count(std::max(std::floor(free.value() / units), 1e3));
        });
    }
}

void assignDuties(const SiteDrawing& drawing, int index, Platform& platform) {
    for (const auto& [host, duty] : drawing.duties) {
        if (QStringList& ids = platform.nodesIn(duty.role);
            duty.fileSystem == index && !ids.contains(drawing.nodeOfHost[host])) {
            ids << drawing.nodeOfHost[host];
        }
    }
}

Platform& addPlatform(SiteDrawing& drawing, int index) {
    const SurveyedFileSystem& system = drawing.survey.fileSystems[index];
    Platform platform{.name = system.name, .type = system.type, .existing = true};
    assignDuties(drawing, index, platform);
    if (platform.data.isEmpty()) {
        platform.data
            << drawing.addNode("data", phrase("Servers of %1", system.name), unknownPart(Kind::Appliance), 1).id;
    }
    if (system.isRaw()) {
        platform.protection = Protection::copies(usualCopies);
    } else {
        drawing.review.assumed << phrase("The %1 servers fail over to each other.", platformTypeName(system.type));
    }
    platform.id = freshId(drawing.design.elementIds(), system.type);
    return drawing.design.platforms.emplace_back(platform);
}

void noteStorageGaps(SiteDrawing& drawing, const std::vector<bool>& known) {
    const auto note = [&](const char* sentence, const std::function<bool(const SurveyedFileSystem&)>& holds) {
        QStringList names;
        for (size_t index = 0; const SurveyedFileSystem& system : drawing.survey.fileSystems) {
            names << (!known[index++] && holds(system) ? QStringList(system.name) : QStringList());
        }
        if (!names.isEmpty()) {
            drawing.review.unknown << phrase(sentence, listed(names));
        }
    };
    note("The speed of %1. Enter the servers' rating, or add benchmark results.",
         std::not_fn(&SurveyedFileSystem::isRaw));
    note("The cables of %1. Draw a link from the servers to a switch.", [&](const SurveyedFileSystem& system) {
        return std::ranges::any_of(drawnBefore(drawing, system)->data,
                                   [&](const QString& id) { return cabledTo(drawing.design, id).isEmpty(); });
    });
    note("The number of files on %1. Add the output of lfs df -i.",
         [](const SurveyedFileSystem& system) { return system.type == "lustre" && !system.inodes; });
}

} // namespace

void drawFileSystems(SiteDrawing& drawing) {
    const std::vector<SurveyedFileSystem>& systems = drawing.survey.fileSystems;
    const auto known =
        mapped<std::vector<bool>>(systems, [&](const auto& system) { return drawnBefore(drawing, system) != nullptr; });
    for (int index = 0; const SurveyedFileSystem& system : systems) {
        Platform& platform = known[index] ? *drawnBefore(drawing, system) : addPlatform(drawing, index);
        const auto serves = [&](const auto& entry) { return entry.second.fileSystem == index; };
        if (known[index] && std::ranges::any_of(drawing.duties, serves)) {
            const QStringList standIn = std::exchange(platform.data, {});
            assignDuties(drawing, index, platform);
            removeElements(drawing.design, standIn);
        }
        shareOut(drawing, system, platform);
        if (known[index] && system.used()) {
            drawing.review.assumed << phrase(
                "%1 is the design's %2. What it holds counts on top of the workloads' data.", system.name,
                elementName(drawing.design, platform.id));
        }
        if (!known[index] || system.used()) {
            noteFilling(drawing, system, platform);
        }
        ++index;
    }
    noteStorageGaps(drawing, known);
}

} // namespace millrace
