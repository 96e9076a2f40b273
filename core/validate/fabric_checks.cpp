#include "core/base/abridged.h"
#include "core/base/phrase.h"
#include "core/design/fittings.h"
#include "core/validate/steps.h"

namespace millrace::report {
namespace {

/// IPv4 and ICMP headers.
constexpr int pingOverhead = 28;

using Links = std::vector<const LinkResult*>;

/// Adds the links that this workload's reads and writes cross, those of its clients first.
void addLinksOnPath(Links& links, const TestBench& data) {
    for (const Throughput* path : {&data.job().readPath, &data.job().writePath, &data.platform().read}) {
        for (const Stage& stage : path->stages) {
            const LinkResult* link = findById(data.focus().result.links, stage.element);
            if (link && std::ranges::count(links, link) == 0) {
                links.push_back(link);
            }
        }
    }
}

ValidationStep linkSpeeds(const Links& links) {
    QStringList commands;
    const auto drawn = mapped<Messages>(links, &LinkResult::title);
    for (const LinkResult* link : links) {
        commands << (link->network == Network::Infiniband     ? "ibstat\nibqueryerrors"
                     : link->network == Network::FibreChannel ? "cat /sys/class/fc_host/host*/speed\nmultipath -ll"
                                                              : "ethtool \"$NIC\"\nip -s link show \"$NIC\"");
    }
    commands.removeDuplicates();
    return {.id = "links",
            .title = phrase("Link speed and errors"),
            .purpose = phrase("One slow or faulty cable holds back every test that follows. Check each storage port, "
                              "and again after the load tests. The fabric's error counters and the paths need root."),
            .command = commands.join('\n'),
            .passMark = phrase("All links are up as drawn (%1), with 0 new errors.", listed(abridged(drawn))),
            .script = Script::Check,
            .namesPort = std::ranges::any_of(links, [](const LinkResult* link) {
                return link->network != Network::Infiniband && link->network != Network::FibreChannel;
            })};
}

ValidationStep pcieWidth(const LinkResult& link) {
    const QString device =
        link.network == Network::FibreChannel ? "/sys/class/fc_host/host*/device/.." : "/sys/class/net/\"$NIC\"/device";
    return {.id = "pcie",
            .title = phrase("Negotiated PCIe width"),
            .purpose = phrase(
                "An adapter in a narrow or slow slot shows its full link speed, and carries half of it or less."),
            .command = QString("grep -H . %1/{current,max}_link_{width,speed}").arg(device),
            .passMark =
                joined({phrase("On every adapter, the current width and speed equal the maximum."),
                        link.speed ? phrase("On a client, lanes times GT/s come to more than %1 for each port in use.",
                                            (*link.speed / unit::gBps).value() * 8)
                                   : QString()}),
            .script = Script::Check,
            .namesPort = link.network != Network::FibreChannel};
}

} // namespace

void addFabricChecks(Plan& steps, const Benches& benches) {
    Links links;
    Links owned;
    Links remoteDma;
    for (const TestBench& bench : benches) {
        addLinksOnPath(links, bench);
        // A cloud's cables are its provider's business.
        if (!bench.platform().managed) {
            addLinksOnPath(owned, bench);
        }
        if (bench.platform().transport == Transport::Rdma) {
            addLinksOnPath(remoteDma, bench);
        }
    }
    if (!owned.empty()) {
        steps.push_back(linkSpeeds(owned));
        steps.push_back(pcieWidth(*owned.front()));
    }
    int mtu = 0;
    for (const LinkResult* link : links) {
        if (isEthernet(link->network)) {
            mtu = std::max(mtu, link->mtu);
        }
    }
    if (mtu > pingOverhead) {
        steps.push_back({.id = "mtu",
                         .title = phrase("One MTU throughout"),
                         .purpose = phrase("A hop with a smaller MTU drops or splits large packets. Run this from each "
                                           "client, with SERVER set to each storage address in turn."),
                         .command = QString("ping -M do -s %1 -c 20 \"$SERVER\"").arg(mtu - pingOverhead),
                         .passMark = phrase("20 of 20 packets of %1 bytes come back unfragmented.", mtu),
                         .script = Script::Check});
    }
    if (std::ranges::count(remoteDma, Network::Roce, &LinkResult::network) > 0) {
        steps.push_back({.id = "lossless",
                         .title = phrase("Lossless RoCE"),
                         .purpose = phrase("RDMA slows sharply when packets are dropped. Check PFC and ECN on every "
                                           "port, and read the counters before and after the load tests."),
                         .command =
                             "dcb pfc show dev \"$NIC\"\nethtool -S \"$NIC\" | grep -E 'pause|discard|drop|ecn'\n"
                             "rdma statistic show",
                         .passMark = phrase("PFC is on for the same priority at both ends of every cable. The drop and "
                                            "out-of-sequence counters of adapters and switches rise by 0; pauses and "
                                            "ECN marks may rise under load."),
                         .script = Script::Check,
                         .namesPort = true});
    }
}

} // namespace millrace::report
