#include "core/platforms/endpoints.h"

namespace millrace {
namespace {

/// IOR takes all paths as one word of 4,096 bytes at most.
constexpr int mostShares = 32;

struct Endpoint {
    const NodeGroup* group;
    double weight; ///< Its rating.
    int shares = 0;
};

struct ReaderSpread {
    std::vector<Endpoint> endpoints; ///< Those that take a share.
    Share reach{1};
};

/// Equal processes move in step, so the endpoint with most shares for its rating sets the pace. This finds the
/// fewest shares that come near the sum of the ratings.
ReaderSpread spreadOf(const StorageSystem& system) {
    constexpr Share nearEnough(0.97);
    const std::vector<const NodeGroup*> groups = system.dataGroups();
    const bool rated =
        std::ranges::all_of(groups, [](const NodeGroup* group) { return group->part.read > ByteRate(); });
    std::vector<Endpoint> endpoints;
    double all = 0;
    for (const NodeGroup* group : groups) {
        const double rating = rated ? group->part.read->value() : 1;
        endpoints.insert(endpoints.end(), static_cast<size_t>(std::min(group->units, mostShares)), {group, rating});
        all += rating * group->units;
    }
    ReaderSpread best;
    for (int total = 1; total <= mostShares && !endpoints.empty(); ++total) {
        Endpoint& next = *std::ranges::max_element(
            endpoints, {}, [](const Endpoint& each) { return each.weight / (each.shares + 1); });
        const Share reach(next.weight / ++next.shares * total / all);
        if (total == 1 || reach > best.reach * (1 + 1e-9)) {
            best = {endpoints, std::min(reach, unit::whole)};
        }
        if (reach >= nearEnough) {
            break;
        }
    }
    std::erase_if(best.endpoints, [](const Endpoint& each) { return each.shares == 0; });
    return best;
}

QString mountEnding(size_t index) {
    return index == 0 ? QString() : QStringLiteral("_MOUNT%1").arg(index + 1);
}

void addShortfall(std::vector<Instruction>& steps, Share reach) {
    if (reach < Share(0.999)) {
        steps.push_back({phrase("These mounts carry %1 of the whole, so the pass marks are cut to that.", reach)});
    }
}

} // namespace

TestAccess endpointAccess(const StorageSystem& system) {
    if (system.dataUnits() < 2) {
        return {};
    }
    const ReaderSpread spread = spreadOf(system);
    TestAccess access{.mounts = {}, .reach = spread.reach};
    for (size_t index = 0; index < spread.endpoints.size(); ++index) {
        access.mounts << QStringList(spread.endpoints[index].shares, mountEnding(index));
    }
    return access;
}

std::vector<Instruction> endpointMounts(const StorageSystem& system, const Instruction& mount) {
    std::vector<Instruction> steps{mount};
    if (system.dataUnits() < 2) {
        return steps;
    }
    const ReaderSpread spread = spreadOf(system);
    QStringList shares;
    for (size_t index = 0; index < spread.endpoints.size(); ++index) {
        const QString ending = mountEnding(index);
        if (index > 0) {
            QString command = mount.command;
            for (const QString variable : {"$SERVER", "$MGS", "$TARGET"}) {
                command.replace(variable, variable + ending);
            }
            // These may well be the same for all.
            for (const QString name : {"EXPORT", "FSNAME"}) {
                command.replace('$' + name, QStringLiteral("${%1%2:-$%1}").arg(name, ending));
            }
            steps.push_back({phrase("Mount %1 too, on every client.", spread.endpoints[index].group->name()), command});
        }
        shares << QStringList(spread.endpoints[index].shares, "\"$TARGET" + ending + '"');
    }
    steps.push_back({phrase("The first mount is %1. Deal the readers out over this list, which follows the ratings.",
                            spread.endpoints.front().group->name()),
                     "MOUNTS=(" + shares.join(u' ') + ')'});
    addShortfall(steps, spread.reach);
    return steps;
}

TestAccess volumeAccess(const StorageSystem& system) {
    TestAccess access;
    const std::vector<const NodeGroup*> groups = system.dataGroups();
    if (groups.empty()) {
        return access;
    }
    const NodeGroup* fastest = std::ranges::max(groups, {}, [](const NodeGroup* group) { return group->part.read; });
    const int clients = std::max(system.clients, 1);
    const int each = std::clamp((system.dataUnits() + clients - 1) / clients, 1, mostShares);
    for (int index = 1; index < each; ++index) {
        access.mounts << mountEnding(static_cast<size_t>(index));
    }
    access.reach = std::min(Share(1.0 * each * clients / system.dataUnits()), unit::whole);
    access.volumeSize = fastest->part.usable;
    access.volumeName = fastest->part.briefName();
    return access;
}

std::vector<Instruction> volumeMounts(const StorageSystem& system) {
    const TestAccess access = volumeAccess(system);
    std::vector<Instruction> steps;
    if (access.volumeSize) {
        steps.push_back({phrase("Make each test volume a %1 of %2: a smaller one may be slower.", access.volumeName,
                                *access.volumeSize)});
    }
    addShortfall(steps, access.reach);
    return steps;
}

} // namespace millrace
