#include "tests/support/singles.h"

#include "core/design/link.h"
#include "core/design/node.h"
#include "core/design/workload.h"
#include "tests/support/designs.h"

namespace millrace::test {

Design withWorkloads(int count) {
    Design design = example("lustre-256");
    const Workload usual = design.workloads.front();
    design.workloads.clear();
    for (int number = 1; number <= count; ++number) {
        Workload& job = design.workloads.emplace_back(usual);
        job.id = job.name = QString("job-%1").arg(number);
        job.dataset = {.size = unit::tB * number, .fileSize = unit::mB * number};
        job.gpuRead = unit::mB * number / unit::second;
        job.position.reset();
        job.checkpoint = {.size = unit::gB * 100, .interval = unit::minute * 30};
    }
    return design;
}

Design singles(int count, bool alike) {
    constexpr int perLeaf = 32;
    Design design = example("lustre-256");
    const Node gpu = *findById(design.nodes, "gpu");
    const Node fabric = *findById(design.nodes, "fabric");
    const Link cable = *findById(design.links, "gpu-links");
    std::erase(design.nodes, gpu);
    std::erase(design.links, cable);
    const auto add = [&](Node node, const QString& id, const QString& above) {
        node.id = id;
        node.count.reset();
        node.position.reset();
        design.nodes.push_back(node);
        Link& link = design.links.emplace_back(cable);
        link.id = id + "-up";
        link.from = id;
        link.to = above;
    };
    QStringList& clients = design.workloads.front().clients;
    clients.clear();
    for (int number = 0; number < count; ++number) {
        const QString leaf = "leaf" + QString::number(number / perLeaf);
        if (number % perLeaf == 0) {
            add(fabric, leaf, fabric.id);
        }
        Node node = gpu;
        if (!alike) {
            node.overrides.memory = unit::gB * (1000 + number);
        }
        clients << "gpu" + QString::number(number);
        add(node, clients.last(), leaf);
    }
    return design;
}

} // namespace millrace::test
