#include "core/base/digits.h"
#include "core/base/phrase.h"
#include "core/design/fittings.h"
#include "core/design/platform.h"
#include "core/design/platform_types.h"
#include "core/edit/elements.h"
#include "core/edit/remove.h"
#include "core/survey/site_drawing.h"

#include <QRegularExpression>

#include <ranges>

namespace millrace {
namespace {

constexpr int usualCopies = 3;

/// Down to four digits, so that the file reads well and no space is made up.
Bytes trimmedSize(Bytes size) {
    const double step = std::pow(10, std::max(std::floor(std::log10(std::max(size.value(), 1.0))) - 3, 0.0));
    return Bytes(std::floor(size.value() / step) * step);
}

/// A node has drives of one kind, so of Ceph's classes the one with most space is drawn.
SurveyedTargets drawnTargets(const SurveyedFileSystem& system) {
    SurveyedTargets targets = system.data;
    std::erase_if(targets, [&](const SurveyedTarget& target) {
        return target.room() == Bytes() || target.down || (system.isRaw() && target.host.isEmpty());
    });
    std::map<std::optional<Media>, Bytes> space;
    std::ranges::for_each(targets, [&](const SurveyedTarget& target) { space[target.media] += target.room(); });
    const auto main = std::ranges::max_element(space, {}, [](const auto& entry) { return entry.second; });
    std::erase_if(targets, [&](const SurveyedTarget& target) { return target.media != main->first; });
    return targets;
}

void assignOsdHosts(SiteDrawing& drawing, int index) {
    const SurveyedFileSystem& system = drawing.survey.fileSystems[index];
    const SurveyedTargets targets = drawnTargets(system);
    std::map<int, SurveyedTargets> byHost;
    for (const SurveyedTarget& target : targets) {
        byHost[*drawing.survey.placeOf(target.host)].push_back(target);
    }
    const Media media = targets.empty() ? Media::Hdd : targets.front().media.value_or(Media::Hdd);
    const Part* drive = typicalDrive(drawing.stock.parts, {.kind = Kind::Drive, .media = media});
    if (targets.empty() || !drive) {
        return;
    }
    for (const auto& [host, own] : byHost) {
        const Bytes mean = *totalOf(own, &SurveyedTarget::size) / static_cast<double>(own.size());
        drawing.duties[host] = {index,
                                Role::Data,
                                {.part = drive->id,
                                 .count = static_cast<int>(own.size()),
                                 .capacity = Bytes(toThreeDigits(mean.value())),
                                 .existing = true}};
    }
    drawing.review.assumed << phrase("Ceph keeps %1 copies, and each OSD is one drive as fast as the catalog's '%2'.",
                                     usualCopies, drive->displayName());
    if (targets.size() < system.data.size()) {
        drawing.review.warnings << phrase(
            "Of Ceph's %1 OSDs, only the %2 of its largest class that are up and under a host "
            "are drawn. Draw another class as a platform of its own.",
            system.data.size(), targets.size());
    }
}

/// Neither `lfs df` nor `beegfs-df` names a server, but sites mostly name them by what they do.
void guessServers(SiteDrawing& drawing, int index) {
    static const QRegularExpression data(R"((?:^|[^a-z]|lustre|lfs|beegfs)(?:oss|stor(?:age)?)(?:[^a-z]|$))");
    static const QRegularExpression metadata(R"((?:^|[^a-z]|lustre|lfs|beegfs)(?:mds|meta)(?:[^a-z]|$))");
    std::map<Role, std::vector<int>> servers;
    for (int place = 0; const SurveyedHost& host : drawing.survey.hosts) {
        if (!host.scheduled && !drawing.duties.contains(place)) {
            if (const QString name = host.name.toLower(); name.contains(data) || name.contains(metadata)) {
                servers[name.contains(data) ? Role::Data : Role::Metadata].push_back(place);
            }
        }
        ++place;
    }
    if (!servers.contains(Role::Data)) {
        return;
    }
    for (const auto& [role, hosts] : servers) {
        std::ranges::for_each(hosts, [&, duty = Duty{index, role}](int host) { drawing.duties[host] = duty; });
        const auto names = mapped<QStringList>(hosts, [&](int host) { return drawing.survey.hosts[host].name; });
        drawing.review.assumed << phrase(role == Role::Data ? "By their names, %1 hold the data of %2, in equal shares."
                                                            : "By their names, %1 serve the metadata of %2.",
                                         briefList(inNaturalOrder(names)), drawing.survey.fileSystems[index].name);
    }
}

/// By its name; or, if each is the only one, as the owned platform of its type.
Platform* drawnBefore(SiteDrawing& drawing, const SurveyedFileSystem& system) {
    std::vector<Platform*> alike;
    for (Platform& platform : drawing.design.platforms) {
        if (platform.type == system.type && platform.name == system.name) {
            return &platform;
        }
        const auto isOwned = [&](const QString& id) { return findById(drawing.design.nodes, id)->ownedUnits() > 0; };
        if (platform.type == system.type && !platform.name.startsWith(u'/') &&
            std::ranges::any_of(platform.data, isOwned)) {
            alike.push_back(&platform);
        }
    }
    const bool alone = std::ranges::count(drawing.survey.fileSystems, system.type, &SurveyedFileSystem::type) == 1;
    return alone && alike.size() == 1 ? alike.front() : nullptr;
}

/// The node that an earlier import drew for servers that it could not name.
const Node* standInOf(const Design& design, const Platform& platform) {
    const Node* node = platform.allNodes().size() == 1 ? findById(design.nodes, platform.data.value(0)) : nullptr;
    return node && node->part == unknownPart(Kind::Appliance).id && node->hosts.isEmpty() && !node->overrides.read &&
                   cabledTo(design, node->id).isEmpty()
               ? node
               : nullptr;
}

/// So that hosts that come later than their file system can still be found to serve it.
void recallFileSystem(SiteDrawing& drawing) {
    const auto waiting =
        allWhere(drawing.design.platforms, [&](const Platform& one) { return standInOf(drawing.design, one); });
    if (drawing.survey.fileSystems.empty() && waiting.size() == 1) {
        const Part& known = standInOf(drawing.design, *waiting.front())->overrides;
        drawing.survey.fileSystems.push_back({.type = waiting.front()->type,
                                              .name = waiting.front()->name,
                                              .data = {{.size = known.usable}},
                                              .inodes = known.maxFiles});
    }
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

void findServers(SiteDrawing& drawing) {
    recallFileSystem(drawing);
    const std::vector<SurveyedFileSystem>& systems = drawing.survey.fileSystems;
    const bool onlyOne = std::ranges::count_if(systems, std::not_fn(&SurveyedFileSystem::isRaw)) == 1;
    for (int index = 0; const SurveyedFileSystem& system : systems) {
        const Platform* before = drawnBefore(drawing, system);
        if (system.isRaw() && !before) {
            assignOsdHosts(drawing, index);
        } else if (!system.isRaw() && onlyOne && (!before || standInOf(drawing.design, *before))) {
            guessServers(drawing, index);
        }
        ++index;
    }
}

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
