#include "core/report/naming.h"

#include "core/base/abridged.h"
#include "core/base/sold_size.h"
#include "core/design/workload.h"
#include "core/model/losses.h"
#include "core/model/model.h"
#include "core/report/sections/sections.h"

#include <QRegularExpression>

namespace millrace::report {
namespace {

void numberLikePlatforms(Design& design) {
    std::map<QString, std::vector<Platform*>> unnamed;
    for (Platform& platform : design.platforms) {
        if (platform.name.isEmpty()) {
            unnamed[translated(*findBy(findField<Platform>("type")->choices, &Keyword::key, platform.type))].push_back(
                &platform);
        }
    }
    for (const auto& [type, platforms] : unnamed) {
        for (size_t index = 0; platforms.size() > 1 && index < platforms.size(); ++index) {
            platforms[index]->name = phrase("%1 %2", type, index + 1);
        }
    }
}

QString nounFor(Kind kind, int count) {
    return phrase(kind == Kind::Appliance ? (count == 1 ? "appliance" : "appliances")
                  : kind == Kind::Server  ? (count == 1 ? "server" : "servers")
                  : kind == Kind::Switch  ? (count == 1 ? "switch" : "switches")
                                          : (count == 1 ? "node" : "nodes"));
}

QString numberInWords(int count) {
    constexpr const char* words[] = {"no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"};
    return count < std::ssize(words) ? phrase(words[count]) : formatInteger(count);
}

/// "two HPE Cray ClusterStor E1000 flash units (SSU-F)"
QString unitsInWords(const Part& part, int count, const QString& number) {
    static const QRegularExpression pieces(R"(^(.+?)( \(.*\)|, .*)?$)", QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression noun(R"( (unit|node|block|server|appliance|chassis|switch|fabric)$)");
    const QString full = part.displayName().contains(part.vendor.section(u' ', 0, 0), Qt::CaseInsensitive)
                             ? part.displayName()
                             : phrase("%1 %2", part.vendor, part.displayName());
    if (part.kind == Kind::Service) {
        return count == 1 ? full : phrase("%1 instances of %2", number, full);
    }
    const QRegularExpressionMatch match = pieces.match(full);
    QString name = match.captured(1);
    if (!name.contains(noun)) {
        name = phrase("%1 %2", name, nounFor(part.kind, count));
    } else if (count != 1 && !name.endsWith(u's')) {
        name += name.endsWith("ch") ? "es" : "s";
    }
    return phrase("%1 %2%3", number, name, match.captured(2));
}

QString lineFor(const NodeGroup& group) {
    QString line = unitsInWords(group.part, group.units, formatInteger(group.units));
    line = group.node->isOwned() ? phrase("%1, already owned", line) : line;
    if (!group.drives || !group.drives->each) {
        return line;
    }
    return phrase(group.units > 1 ? "%1, each with %2 × %3 of %4" : "%1, with %2 × %3 of %4", line, group.drives->count,
                  formatAsSold(*group.drives->each), phrase(group.media() == Media::Hdd ? "disk" : "flash"));
}

} // namespace

Design withPlainNames(Design design) {
    for (size_t number = 0; Workload & workload : design.workloads) {
        ++number;
        if (workload.name.isEmpty()) {
            const bool trains = workload.checkpoint.size || workload.checkpoint.parameters;
            const QString kind = phrase(workload.work() == Work::Serving   ? "Inference"
                                        : workload.work() == Work::Archive ? "Archive"
                                        : trains                           ? "Training"
                                                                           : "Workload");
            workload.name = design.workloads.size() > 1                   ? phrase("%1 %2", kind, number)
                            : trains || workload.work() != Work::Training ? kind
                                                                          : phrase("Main workload");
        }
    }
    numberLikePlatforms(design);
    std::ranges::transform(design.alternatives, design.alternatives.begin(),
                           [](const Design& other) { return withPlainNames(other); });
    return design;
}

std::vector<Contender> withPlainNames(std::vector<Contender> contenders) {
    const bool several =
        std::ranges::any_of(contenders, [](const Contender& each) { return each.design.workloads.size() > 1; });
    for (Contender& contender : contenders) {
        const std::vector<Workload> workloads = contender.design.workloads;
        contender.design = withPlainNames(contender.design);
        contender.design.workloads = several ? workloads : contender.design.workloads;
    }
    return contenders;
}

QString storageInWords(const Design& design, const Result& result) {
    constexpr qsizetype mostNamed = 3;
    QStringList names;
    for (const Focus& focus : platformFocuses(result)) {
        std::vector<std::pair<Part, int>> kinds;
        for (const QString& id : findById(design.platforms, focus.platform->id)->data) {
            const Node& node = *findById(design.nodes, id);
            auto* known = firstWhere(kinds, [&](const auto& kind) { return kind.first.id == node.part; });
            (known ? *known : kinds.emplace_back(partOf(design, node), 0)).second += node.units();
        }
        const QString units = listed(abridged(mapped<QStringList>(kinds,
                                                                  [](const auto& kind) {
                                                                      return unitsInWords(kind.first, kind.second,
                                                                                          numberInWords(kind.second));
                                                                  }),
                                              mostNamed));
        const bool service = focus.platform->managed && findById(design.platforms, focus.platform->id)->name.isEmpty();
        names << (units.isEmpty() ? focus.platform->name
                  : service       ? units
                                  : phrase("%1 on %2", focus.platform->name, units));
    }
    return names.size() < 2 ? names.value(0)
                            : phrase("%1, together with %2", names.first(), listed(abridged(names.mid(1), mostNamed)));
}

QStringList makeUpLines(const Design& design, const Result& result) {
    const Model model(design, shippedLosses());
    QStringList lines;
    for (const Focus& focus : platformFocuses(result)) {
        lines << mapped<QStringList>(findBy(model.systems, &StorageSystem::id, focus.platform->id)->allGroups(),
                                     [](const NodeGroup* group) { return lineFor(*group); });
    }
    std::map<QString, std::pair<const Part*, int>> switches;
    for (const NodeGroup& group : model.groups) {
        if (group.is(Kind::Switch) && !group.node->isOwned() && group.part.replicated != true) {
            switches.try_emplace(group.part.id, &group.part, 0).first->second.second +=
                group.units - group.node->ownedUnits();
        }
    }
    for (const auto& [id, bought] : switches) {
        lines << unitsInWords(*bought.first, bought.second, formatInteger(bought.second));
    }
    return abridged(lines);
}

} // namespace millrace::report
