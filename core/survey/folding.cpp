#include "core/survey/folding.h"

#include "core/design/fittings.h"

#include <ranges>
#include <set>

namespace millrace {
namespace {

/// Numbers things by their first appearance.
template <class Key>
class Numbering {
public:
    int operator()(const Key& key) { return numbers_.try_emplace(key, size()).first->second; }
    int size() const { return static_cast<int>(numbers_.size()); }

private:
    std::map<Key, int> numbers_;
};

/// Starts from coarse groups, and splits one only where a link could not say what its units have.
class Folder {
public:
    Folder(const std::vector<Device>& devices, std::vector<DeviceCable> cables)
        : devices_(devices), cables_(std::move(cables)), all_(devices.size()), cablesAt_(devices.size()),
          tiers_(devices.size()), aboveData_(devices.size()), groups_(devices.size()) {
        std::ranges::generate(all_, [next = 0]() mutable { return next++; });
        for (DeviceCable& cable : cables_) {
            cablesAt_[cable.one].push_back(&cable);
            if (cable.other != cable.one) {
                cablesAt_[cable.other].push_back(&cable);
            }
        }
        findTiers();
        // From here on `one` is the lower end, which a link starts from.
        for (DeviceCable& cable : cables_) {
            if (std::pair(tiers_[cable.one], cable.one) > std::pair(tiers_[cable.other], cable.other)) {
                std::swap(cable.one, cable.other);
            }
        }
    }

    Folding run() {
        groupCoarsely();
        for (int before = -1; before != count_;) {
            before = count_;
            splitBy([](int) { return true; }, &DeviceCable::one, &DeviceCable::other);
            if (before == count_) {
                const std::set<int> overfull = overfullGroups(result());
                splitBy([&](int device) { return overfull.contains(groups_[device]); }, &DeviceCable::other,
                        &DeviceCable::one);
            }
        }
        return result();
    }

private:
    using Tally = std::map<std::tuple<int, std::optional<ByteRate>, std::optional<ByteRate>>, int>;

    bool isSwitch(int device) const { return devices_[device].switchPart != nullptr; }

    std::vector<int> neighboursOf(int device, bool switches) const {
        std::vector<int> found;
        for (const DeviceCable* cable : cablesAt_[device]) {
            if (const int peer = cable->one + cable->other - device; isSwitch(peer) == switches) {
                found.push_back(peer);
            }
        }
        return found;
    }

    /// Marks the switches that can be reached from `reached`, whose marks are set, and that have none.
    void spread(std::vector<int>& marks, std::vector<int> reached, int step) const {
        for (size_t next = 0; next < reached.size(); ++next) {
            for (const int peer : neighboursOf(reached[next], true)) {
                if (marks[peer] == 0) {
                    marks[peer] = marks[reached[next]] + step;
                    reached.push_back(peer);
                }
            }
        }
    }

    /// A spine may have a host or two, so a switch is a leaf only if no fuller leaf is its neighbour.
    void findTiers() {
        loads_ = mapped<std::vector<int>>(
            all_, [&](int device) { return static_cast<int>(neighboursOf(device, false).size()); });
        std::ranges::copy_if(all_, std::back_inserter(fullestFirst_), [&](int device) { return isSwitch(device); });
        std::ranges::stable_sort(fullestFirst_, std::greater(), [&](int device) { return loads_[device]; });
        std::vector<int> leaves;
        for (const int device : fullestFirst_) {
            if (loads_[device] > 0 &&
                std::ranges::none_of(neighboursOf(device, true), [&](int peer) { return tiers_[peer] == 1; })) {
                tiers_[leaves.emplace_back(device)] = 1;
            }
        }
        spread(tiers_, leaves, 1);
        for (const int device : fullestFirst_) {
            tiers_[device] = std::max(tiers_[device], 1);
        }
        std::vector<int> upwards = all_;
        std::ranges::stable_sort(upwards, {}, [&](int device) { return tiers_[device]; });
        for (const int device : upwards) {
            aboveData_[device] = devices_[device].holdsData || std::ranges::any_of(cablesAt_[device], [&](auto* cable) {
                                     const int peer = cable->one + cable->other - device;
                                     return tiers_[peer] < tiers_[device] && aboveData_[peer];
                                 });
        }
    }

    /// The hosts that a switch is there for: those that hold data, and any that take a good share of its ports.
    std::set<QString> mainHostsOf(int device) const {
        std::map<QString, int> counts;
        std::set<QString> main;
        for (const int host : neighboursOf(device, false)) {
            if (++counts[devices_[host].likeness] * 3 > loads_[device] || devices_[host].holdsData) {
                main.insert(devices_[host].likeness);
            }
        }
        return main;
    }

    /// A link spreads its cables evenly. So switches stay apart that are not joined, or that carry other loads.
    void groupCoarsely() {
        constexpr double likeLoad = 0.75;
        std::vector<int> islands(all_.size());
        Numbering<std::tuple<QString, int, int, bool, std::set<QString>, int>> kinds;
        Numbering<std::pair<int, int>> numbers;
        std::map<int, int> fullestOfKind;
        for (const int device : fullestFirst_) {
            if (islands[device] == 0 && !neighboursOf(device, true).empty()) {
                islands[device] = device + 1;
                spread(islands, {device}, 0);
            }
        }
        const auto kindOf = [&](int device) {
            const bool hasEquals = std::ranges::any_of(
                cablesAt_[device], [&](auto* cable) { return tiers_[cable->one] == tiers_[cable->other]; });
            return kinds({devices_[device].likeness, tiers_[device], islands[device], aboveData_[device],
                          isSwitch(device) ? mainHostsOf(device) : std::set<QString>(), hasEquals ? device : -1});
        };
        for (const int device : fullestFirst_) {
            const int kind = kindOf(device);
            int& fullest = fullestOfKind.try_emplace(kind, loads_[device]).first->second;
            fullest = loads_[device] < fullest * likeLoad ? loads_[device] : fullest;
            groups_[device] = numbers({kind, fullest});
        }
        for (const int device : all_) {
            groups_[device] = isSwitch(device) ? groups_[device] : numbers({kindOf(device), 0});
        }
        count_ = numbers.size();
    }

    Tally tallyOf(int device, int DeviceCable::* near, int DeviceCable::* far) const {
        Tally tally;
        for (const DeviceCable* cable : cablesAt_[device]) {
            if (cable->*near == device) {
                ++tally[{groups_[cable->*far], cable->speed, cable->expected}];
            }
        }
        return tally;
    }

    /// Parts the chosen devices of a group that differ in their cables to other groups.
    void splitBy(const std::function<bool(int)>& chosen, int DeviceCable::* near, int DeviceCable::* far) {
        Numbering<std::pair<int, Tally>> numbers;
        groups_ = mapped<std::vector<int>>(all_, [&](int device) {
            return numbers({groups_[device], chosen(device) ? tallyOf(device, near, far) : Tally()});
        });
        count_ = numbers.size();
    }

    Folding result() const {
        Folding folding{.groups = std::vector<DeviceGroup>(count_)};
        for (const int device : all_) {
            DeviceGroup& group = folding.groups[groups_[device]];
            group.devices.push_back(device);
            group.tier = tiers_[device];
            group.aboveData = aboveData_[device];
        }
        for (int from = 0; from < count_; ++from) {
            const int first = folding.groups[from].devices.front();
            for (const auto& [key, each] : tallyOf(first, &DeviceCable::one, &DeviceCable::other)) {
                folding.links.push_back({from, std::get<0>(key), each, std::get<1>(key), std::get<2>(key)});
            }
        }
        return folding;
    }

    /// Each link gives its odd cables to the first units, which may then seem to need more ports than they have.
    std::set<int> overfullGroups(const Folding& folding) const {
        std::map<int, PortTally> tallies;
        const auto partOfGroup = [&](int group) { return devices_[folding.groups[group].devices.front()].switchPart; };
        for (const GroupCables& link : folding.links) {
            const int dealt = dividedUp(link.each * std::ssize(folding.groups[link.from].devices),
                                        std::ssize(folding.groups[link.to].devices));
            for (const auto& [group, cables] : {std::pair(link.from, link.each), std::pair(link.to, dealt)}) {
                if (const Part* part = partOfGroup(group); part && part->portCount) {
                    tallies.try_emplace(group, *part).first->second.add(cables, link.speed);
                }
            }
        }
        std::set<int> overfull;
        for (const auto& [group, tally] : tallies) {
            if (tally.ports() > *partOfGroup(group)->portCount) {
                overfull.insert(group);
            }
        }
        return overfull;
    }

    const std::vector<Device>& devices_;
    std::vector<DeviceCable> cables_;
    std::vector<int> all_;
    std::vector<std::vector<const DeviceCable*>> cablesAt_;
    std::vector<int> loads_;        ///< Cables to hosts.
    std::vector<int> fullestFirst_; ///< The switches.
    std::vector<int> tiers_;
    std::vector<bool> aboveData_;
    std::vector<int> groups_;
    int count_ = 0;
};

} // namespace

void markSlowCables(const std::vector<Device>& devices, std::vector<DeviceCable>& cables) {
    // A host's neighbours are the hosts like it. On a switch, cables to hosts and to switches are told apart.
    const auto circleOf = [&](int end, int peer) {
        return devices[end].switchPart ? std::tuple(QString(), end, devices[peer].switchPart != nullptr)
                                       : std::tuple(devices[end].likeness + devices[peer].likeness, -1, false);
    };
    std::map<std::tuple<QString, int, bool>, std::vector<ByteRate>> speeds;
    auto known = cables | std::views::filter([](const DeviceCable& cable) { return cable.speed.has_value(); });
    for (const DeviceCable& cable : known) {
        speeds[circleOf(cable.one, cable.other)].push_back(*cable.speed);
        speeds[circleOf(cable.other, cable.one)].push_back(*cable.speed);
    }
    std::ranges::for_each(speeds | std::views::values, std::ranges::sort);
    for (DeviceCable& cable : known) {
        std::optional<ByteRate> usual;
        for (const auto& circle : {circleOf(cable.one, cable.other), circleOf(cable.other, cable.one)}) {
            if (const std::vector<ByteRate>& all = speeds[circle]; all.size() > 1) {
                usual = std::min(usual.value_or(all.back()), all[all.size() / 2]);
            }
        }
        cable.expected = usual > cable.speed ? usual : std::nullopt;
    }
}

Folding fold(const std::vector<Device>& devices, const std::vector<DeviceCable>& cables) {
    return Folder(devices, cables).run();
}

} // namespace millrace
