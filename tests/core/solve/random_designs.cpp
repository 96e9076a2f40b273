#include "tests/core/solve/random_designs.h"

#include "catalog/catalog.h"
#include "core/design/link.h"
#include "core/design/node.h"
#include "core/design/platform.h"
#include "core/design/workload.h"

namespace millrace::test {
namespace {

template <class List>
const auto& anyOf(const List& list, QRandomGenerator& random) {
    return list[random.bounded(static_cast<int>(std::size(list)))];
}

template <class Owner>
Change changeOf(const Design& design, const QString& element, const QString& prefix, QRandomGenerator& random) {
    static const QStringList numbers{"0", "1", "2", "3", "7", "24", "-1"};
    static const QStringList quantities{"1 B", "4 kB", "1 GB", "900 TB", "1 MB/s", "400 Gb/s", "1 ms", "1 h",
                                        "9 y", "0 %",  "50 %", "100 %",  "0 USD",  "5 USD/h",  "1 kW", "1000 IOPS"};
    static const QStringList texts{"none", "8+2", "3x", "raid6", "raid10", "40+1"};
    static const QStringList flags{"true", "false"};
    const FieldInfo& field = anyOf(fieldsOf<Owner>(), random);
    const QString value = !field.choices.empty()            ? QString(anyOf(field.choices, random).key)
                          : field.refers >= Refers::Part    ? anyOf(shippedCatalog().parts, random).id
                          : field.refers != Refers::Nothing ? QString(anyOf(design.elementIds(), random))
                                                            : anyOf(field.shape == Shape::Quantity ? quantities
                                                                    : field.shape == Shape::Text   ? texts
                                                                    : field.shape == Shape::Flag   ? flags
                                                                                                   : numbers,
                                                                    random);
    return {element, prefix + (field.key == "id" ? "name" : field.key),
            random.bounded(6) == 0 ? QStringList() : QStringList{value}};
}

} // namespace

Design randomFabric(QRandomGenerator& random, bool manyWays) {
    Design design = plus(
        clusterWithJob(
            {"oss.drives.count=40", "job.gpu_read=1 GB/s", "job.checkpoint.size=10 GB", "job.checkpoint.interval=1 h"}),
        R"("nodes": [{"id": "spine", "part": "switch"}], "links": [{"id": "up", "from": "net", "to": "spine", "network": "infiniband"}])");
    const int spines = manyWays ? random.bounded(1, 3) : 1;
    findById(design.nodes, "gpu")->count = random.bounded(1, 8);
    findById(design.nodes, "oss")->count = random.bounded(1, 8);
    findById(design.nodes, "net")->count = random.bounded(1, 5);
    findById(design.nodes, "spine")->count = spines;
    for (Link& link : design.links) {
        link.speed = unit::gbps * 25 * random.bounded(1, 9);
        link.ports = link.id == "up" ? spines + random.bounded(2) : manyWays ? random.bounded(1, 4) : 1;
    }
    return changed(design, {});
}

Design withRandomType(const Design& design, QRandomGenerator& random) {
    static const QStringList types{"lustre", "beegfs",   "weka", "vast", "glusterfs", "ceph",    "storage_scale",
                                   "daos",   "parallel", "nfs",  "smb",  "object",    "nvme_of", "iscsi"};
    const QString servers = QString::number(random.bounded(6, 12));
    return changed(design, {{"fs", "type", {anyOf(types, random)}},
                            {"fs", "protection"},
                            {"fs", "spares"},
                            {"oss", "count", {servers}},
                            {"oss", "drives.count", {"12"}}});
}

Design unitByUnit(const Design& design) {
    Design single = design;
    single.nodes.clear();
    single.links.clear();
    std::map<QString, QStringList> units;
    for (const Node& node : design.nodes) {
        for (int index = 0; index < node.units(); ++index) {
            Node& one = single.nodes.emplace_back(node);
            one.id += u'-' + QString::number(index);
            one.count = 1;
            units[node.id] << one.id;
        }
    }
    for (const Link& link : design.links) {
        const int ports = link.ports.value_or(1);
        for (qsizetype cable = 0; cable < units[link.from].size() * ports; ++cable) {
            Link& one = single.links.emplace_back(link);
            one.id += u'-' + QString::number(cable);
            one.from = units[link.from][cable / ports];
            one.to = units[link.to][cable % units[link.to].size()];
            one.ports = 1;
        }
    }
    return changed(single, {{"fs", "data", units["oss"]}, {"job", "clients", units["gpu"]}});
}

Change randomChange(const Design& design, QRandomGenerator& random) {
    const QString element = anyOf(design.elementIds(), random);
    if (findById(design.nodes, element)) {
        return random.bounded(3) == 0 ? changeOf<Part>(design, element, "set.", random)
                                      : changeOf<Node>(design, element, {}, random);
    }
    return findById(design.links, element)       ? changeOf<Link>(design, element, {}, random)
           : findById(design.platforms, element) ? changeOf<Platform>(design, element, {}, random)
                                                 : changeOf<Workload>(design, element, {}, random);
}

} // namespace millrace::test
