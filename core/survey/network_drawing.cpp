#include "core/base/digits.h"
#include "core/base/phrase.h"
#include "core/design/host_list.h"
#include "core/design/link.h"
#include "core/design/platform.h"
#include "core/edit/elements.h"
#include "core/survey/folding.h"
#include "core/survey/site_drawing.h"

namespace millrace {
namespace {

/// Hosts of one model differ by a few MiB.
std::optional<Bytes> roughMemory(const SurveyedHost& host) {
    return host.memory ? std::optional(unit::giB * std::round((*host.memory / unit::giB).value())) : std::nullopt;
}

/// The devices are the survey's hosts, and then the switches of each fabric.
class NetworkDrawer {
public:
    explicit NetworkDrawer(SiteDrawing& drawing)
        : drawing_(drawing), design_(drawing.design), survey_(drawing.survey) {}

    void run() {
        for (int index = 0; const SurveyedHost& host : survey_.hosts) {
            devices_.push_back({likenessOf(host, index), drawing_.duties.contains(index)});
            names_ << host.name;
            ++index;
        }
        std::ranges::for_each(survey_.fabrics, [&](const SurveyedFabric& fabric) { addFabric(fabric); });
        markSlowCables(devices_, cables_);
        noteSlowCables();
        const Folding folding = fold(devices_, cables_);
        drawing_.nodeOfHost.resize(survey_.hosts.size());
        const auto nodes = mapped<QStringList>(folding.groups, [&](const DeviceGroup& group) {
            return group.tier > 0                    ? drawSwitches(group)
                   : isAbsent(group.devices.front()) ? QString()
                                                     : drawHosts(group);
        });
        for (const GroupCables& cables : folding.links) {
            const int upper = folding.groups[cables.to].devices.front();
            drawLink(nodes[cables.from], nodes[cables.to], cables,
                     !fabrics_.contains(upper) || fabrics_[upper]->discovered);
        }
    }

private:
    bool isAbsent(int device) const {
        return device < std::ssize(survey_.hosts) && survey_.hosts[device].absent &&
               !drawing_.drawnAs.contains(device) && !drawing_.duties.contains(device);
    }

    QString likenessOf(const SurveyedHost& host, int index) const {
        QStringList traits{drawing_.drawnAs.contains(index) ? drawing_.drawnAs.at(index) : QString(),
                           QString::number(host.gpus.value_or(-1)), host.gpuType,
                           QString::number(roughMemory(host).value_or(Bytes()).value()),
                           partOfHost(drawing_.stock, host).id};
        traits << QString::number(static_cast<int>(isAbsent(index)));
        if (const auto duty = drawing_.duties.find(index); duty != drawing_.duties.end()) {
            const Drives& drives = duty->second.drives;
            traits << QString::number(duty->second.fileSystem) << keyOf(duty->second.role) << drives.part
                   << QString::number(drives.count.value_or(0))
                   << QString::number(drives.capacity.value_or(Bytes()).value());
        } else if (!host.scheduled && !drawing_.drawnAs.contains(index)) {
            traits << (host.named ? stemOf(host.name) : QString());
        }
        return traits.join(u'\n');
    }

    void addFabric(const SurveyedFabric& fabric) {
        const int first = static_cast<int>(devices_.size());
        for (const SurveyedSwitch& device : fabric.switches) {
            const auto [entry, fresh] = switchParts_.try_emplace({device.model, device.ports});
            if (fresh) {
                entry->second = partOfSwitch(drawing_.stock, device);
            }
            fabrics_[static_cast<int>(devices_.size())] = &fabric;
            devices_.push_back({.likeness = fabric.file + u'\n' + entry->second.id, .switchPart = &entry->second});
            names_ << device.name;
        }
        const auto deviceOf = [&](const SurveyedPort& port) { return port.device + (port.atSwitch ? first : 0); };
        for (const SurveyedCable& cable : fabric.cables) {
            if (!isAbsent(deviceOf(cable.one)) && !isAbsent(deviceOf(cable.other)) &&
                (cable.one.atSwitch || deviceOf(cable.one) != deviceOf(cable.other))) {
                cables_.push_back({deviceOf(cable.one), deviceOf(cable.other), cable.speed});
                ports_.emplace_back(cable.one.number, cable.other.number);
            }
        }
        if (!fabric.discovered) {
            drawing_.review.unknown << phrase("The network of %1, its speed, and how many cables each branch has. One "
                                              "is drawn for each, without a speed.",
                                              fabric.file);
        } else if (findBy(fabric.cables, &SurveyedCable::speed, std::nullopt)) {
            drawing_.review.unknown << phrase("The speed of some cables in %1.", fabric.file);
        }
    }

    void noteSlowCables() {
        constexpr int mostNamed = 10;
        int slow = 0;
        for (size_t index = 0; const DeviceCable& cable : cables_) {
            if (cable.expected && ++slow <= mostNamed) {
                drawing_.review.warnings << phrase(
                    "The cable from %1 port %2 to %3 port %4 runs at %5 Gb/s, and its neighbours at %6.",
                    names_[cable.one], ports_[index].first, names_[cable.other], ports_[index].second,
                    (*cable.speed / unit::gbps).value(), (*cable.expected / unit::gbps).value());
            }
            ++index;
        }
        if (slow > mostNamed) {
            drawing_.review.warnings << phrase("In all, %1 cables are slower than their neighbours.", slow);
        }
    }

    QStringList namesIn(const DeviceGroup& group) const {
        return inNaturalOrder(mapped<QStringList>(group.devices, [&](int device) { return names_[device]; }));
    }

    /// The first group of a node's hosts keeps the node, and each other gets a copy that is connected as it was.
    Node& shareOf(const QString& id, const QStringList& names) {
        if (!originals_.contains(id)) {
            Node& node = *findById(design_.nodes, id);
            originals_[id] = node;
            const qsizetype named = expandHosts(node.hosts).value_or(QStringList()).size();
            if (named != names.size()) {
                node.count = static_cast<int>(std::max<qsizetype>(node.units() - named + names.size(), 1));
                node.name = node.name == briefList(*expandHosts(node.hosts)) ? briefList(names) : node.name;
                node.pins.clear();
            }
            return node;
        }
        const Node& original = originals_[id];
        Node& copy = drawing_.addNode(id, briefList(names), *findById(design_.parts, original.part),
                                      static_cast<int>(names.size()));
        copy.drives = original.drives;
        copy.overrides = original.overrides;
        for (Link link : std::vector(design_.links)) {
            if (link.from == id) {
                link.id = freshId(design_.elementIds(), link.id);
                link.from = copy.id;
                design_.links.push_back(link);
            }
        }
        const auto follow = [&](QStringList& ids) { ids << (ids.contains(id) ? QStringList(copy.id) : QStringList()); };
        std::ranges::for_each(design_.workloads, follow, &Workload::clients);
        for (Platform& platform : design_.platforms) {
            std::ranges::for_each(allRoles, [&](Role role) { follow(platform.nodesIn(role)); });
        }
        return copy;
    }

    Node& freshHosts(const SurveyedHost& host, const Duty* duty, const QStringList& names) {
        const auto units = static_cast<int>(names.size());
        if (duty && !(host.gpus > 0)) {
            return drawing_.addNode(keyOf(duty->role), briefList(names),
                                    unknownPart(duty->drives.part.isEmpty() ? Kind::Appliance : Kind::Server), units);
        }
        const Part part = partOfHost(drawing_.stock, host);
        return drawing_.addNode(host.gpus > 0 || part.gpus ? "gpu" : "host",
                                host.named ? briefList(names) : phrase("Unnamed adapters"), part, units);
    }

    QString drawHosts(const DeviceGroup& group) {
        const int first = group.devices.front();
        const SurveyedHost& host = survey_.hosts[first];
        const Duty* duty = drawing_.duties.contains(first) ? &drawing_.duties.at(first) : nullptr;
        const QStringList names = namesIn(group);
        Node& node = drawing_.drawnAs.contains(first) ? shareOf(drawing_.drawnAs.at(first), names)
                                                      : freshHosts(host, duty, names);
        node.hosts = compressHosts(names);
        // Hosts that were drawn before their duty was known.
        if (duty && node.part == unknownPart(Kind::Compute).id && !node.overrides.gpus && !host.gpus &&
            std::ranges::none_of(design_.workloads,
                                 [&](const Workload& job) { return job.clients.contains(node.id); })) {
            const Part part = unknownPart(duty->drives.part.isEmpty() ? Kind::Appliance : Kind::Server);
            node.part = findById(design_.parts, part.id) ? part.id : design_.parts.emplace_back(part).id;
            node.overrides.memory.reset();
        }
        if (duty && !duty->drives.part.isEmpty()) {
            node.drives = duty->drives;
        }
        const Part* own = findById(design_.parts, node.part);
        const Part& part = own ? *own : *findById(drawing_.stock.parts, node.part);
        if (part.id == unknownPart(Kind::Appliance).id) {
            node.overrides.controllers = 1;
        }
        if (part.kind == Kind::Compute) {
            node.overrides.gpus = host.gpus && host.gpus != part.gpus ? host.gpus : node.overrides.gpus;
            node.overrides.memory = host.memory ? roughMemory(host) : node.overrides.memory;
        }
        std::ranges::for_each(group.devices, [&](int device) { drawing_.nodeOfHost[device] = node.id; });
        return node.id;
    }

    QString drawSwitches(const DeviceGroup& group) {
        constexpr const char* stems[] = {"leaf", "spine", "core"};
        constexpr const char* names[] = {"Leaf", "Spine", "Core"};
        const int tier = std::min(group.tier, 3) - 1;
        const Part& part = *devices_[group.devices.front()].switchPart;
        const QStringList own = namesIn(group);
        const bool telling = briefList(own) == compressHosts(own) && !own.first().startsWith("S-");
        const QString role = phrase(tier == 0 && group.aboveData ? "Storage leaf" : names[tier]);
        Node& node = drawing_.addNode(stems[tier], telling ? briefList(own) : role, part, static_cast<int>(own.size()));
        node.hosts = compressHosts(own);
        if (group.devices.size() > 1) {
            drawing_.review.assumed << phrase(
                "Like switches are drawn as one group, and cables are spread evenly over it.");
        }
        return node.id;
    }

    /// The cables that were seen overrule the catalog, which lists only the ports that are meant for storage.
    void fitPorts(Node& node, std::optional<ByteRate> speed, int more) {
        const Part* stocked = findById(design_.parts, node.part) ? findById(design_.parts, node.part)
                                                                 : findById(drawing_.stock.parts, node.part);
        const int used = portsSeen_[node.id] += more;
        if (stocked->kind != Kind::Switch && stocked->portCount && used > *stocked->portCount) {
            node.overrides.portCount = used;
        }
        if (speed > std::max(stocked->portSpeed, node.overrides.portSpeed)) {
            node.overrides.portSpeed = speed;
        }
    }

    void drawLink(const QString& from, const QString& to, const GroupCables& cables, bool discovered) {
        design_.links.push_back({.id = freshId(design_.elementIds(), from + u'-' + to),
                                 .from = from,
                                 .to = to,
                                 .ports = cables.each,
                                 .speed = cables.speed,
                                 .network = discovered ? std::optional(Network::Infiniband) : std::nullopt,
                                 .existing = true,
                                 .expectedSpeed = cables.expected});
        fitPorts(*findById(design_.nodes, from), cables.speed, cables.each);
        fitPorts(*findById(design_.nodes, to), cables.speed, 0);
    }

    SiteDrawing& drawing_;
    Design& design_;
    const Survey& survey_;
    std::vector<Device> devices_;
    QStringList names_;
    std::map<int, const SurveyedFabric*> fabrics_; ///< By switch.
    std::vector<DeviceCable> cables_;
    std::vector<std::pair<int, int>> ports_; ///< By cable.
    std::map<std::pair<QString, std::optional<int>>, Part> switchParts_;
    std::map<QString, Node> originals_;
    std::map<QString, int> portsSeen_;
};

} // namespace

void drawNetwork(SiteDrawing& drawing) {
    NetworkDrawer(drawing).run();
}

} // namespace millrace
