#include "core/base/digits.h"
#include "core/base/phrase.h"
#include "core/design/fittings.h"
#include "core/design/platform.h"
#include "core/edit/elements.h"
#include "core/survey/site_drawing.h"

#include <QRegularExpression>

#include <ranges>

namespace millrace {
namespace {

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

} // namespace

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

} // namespace millrace
