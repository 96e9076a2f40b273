#include "core/validate/operation.h"

#include "core/base/phrase.h"
#include "core/platforms/terms.h"
#include "core/validate/plan.h"

namespace millrace::report {
namespace {

/// Several workloads on one platform give the same advice.
void add(std::vector<OperatingAdvice>& practices, const QString& subject, const Message& advice) {
    if (const OperatingAdvice practice{subject, advice}; std::ranges::count(practices, practice) == 0) {
        practices.push_back(practice);
    }
}

/// An alert that the planned data sets off from the first day would only be ignored.
Message spaceAlert(const Capacity& capacity) {
    const Bytes safe = *capacity.safe.value;
    if (capacity.held >= safe) {
        return phrase("Over %1, which the planned data already fills", safe);
    }
    const Bytes halfway = (capacity.held + safe) / 2;
    return halfway > safe * 0.8
               ? phrase("Over %1, halfway from the planned %2 to the safe capacity", halfway, capacity.held)
               : phrase("Over %1, which is 80 % of the safe capacity", safe * 0.8);
}

QString queueAdvice(const PlatformResult& platform) {
    if (QString own = termsOf(platform.clientType).queueAdvice; !own.isEmpty()) {
        return own;
    }
    if (std::ranges::any_of(platform.setup,
                            [](const Instruction& each) { return each.mountsNfs && !each.mountOptions.isEmpty(); })) {
        return phrase("Check with nfsstat -m that nconnect took effect and rsize is 1 MiB, then raise the mount's "
                      "read_ahead_kb.");
    }
    return phrase("Keep more requests in flight: raise the queue depth, or the number of connections.");
}

} // namespace

std::vector<OperatingAdvice> tuningAdvice(const std::vector<Focus>& jobs) {
    std::vector<OperatingAdvice> advice;
    for (const Focus& focus : jobs) {
        const PlatformResult& platform = *focus.platform;
        add(advice, phrase("One client is slow on %1", platform.name), queueAdvice(platform));
        if (platform.type != "local") {
            add(advice, phrase("A port stays under its speed"),
                phrase("Keep the readers and the adapter's interrupts on the adapter's NUMA node."));
            add(advice, phrase("All clients together are slow"),
                platform.transport == Transport::Tcp ? phrase("Look for retransmissions and an uneven spread over the "
                                                              "links, then raise the TCP buffers (net.ipv4.tcp_rmem).")
                                                     : phrase("Look for pauses, congestion and an uneven spread over "
                                                              "the links, before any change to the servers."));
        }
        if (focus.workload->fileSize && *focus.workload->fileSize < smallFile) {
            add(advice, phrase("Metadata is slow"),
                phrase("Pack the files into shards of about 1 GB, before buying any hardware."));
        }
        if (focus.workload->checkpointSize.value) {
            add(advice, phrase("Checkpoints stall the job"),
                phrase("Write them from every GPU at once, and in the background while training goes on."));
        }
    }
    if (!jobs.empty()) {
        add(advice, phrase("The tests pass, but GPUs wait"),
            phrase("Give the data loader more workers and a deeper prefetch."));
    }
    return advice;
}

std::vector<OperatingAdvice> monitoringAdvice(const std::vector<Focus>& jobs) {
    std::vector<OperatingAdvice> advice;
    for (const Focus& focus : jobs) {
        const PlatformResult& platform = *focus.platform;
        const WorkloadResult& job = *focus.workload;
        add(advice, phrase("The read rate of %1, on one chart with its GPU utilization", job.name),
            job.read.value > ByteRate() ? phrase("Under %1 while GPUs wait", *job.read.value * 0.9)
                                        : phrase("When both fall together"));
        const auto target = focus.required<Seconds>(CheckKind::Latency);
        if (target || platform.p99Latency.value) {
            add(advice,
                phrase(platform.presents == Presents::Volumes ? "The p99 latency of %1, for each namespace or volume"
                                                              : "The p99 latency of %1, for each client",
                       platform.name),
                phrase("Over %1", target ? *target : platform.p99Latency.highest()));
        }
        if (job.checkpointTime.value) {
            add(advice, phrase("The time that a checkpoint of %1 takes", job.name),
                phrase("Over %1", job.checkpointTime.highest()));
        }
        if (platform.capacity.safe.value) {
            add(advice, phrase("Space used on %1", platform.name), spaceAlert(platform.capacity));
        }
        if (platform.presents == Presents::FileSystem && !platform.managed) {
            add(advice, phrase("Inodes used, and the metadata servers' processors"), phrase("Either over 80 %"));
        }
        if (!platform.managed) {
            add(advice, phrase("Link errors and drops, failed paths and drives, drive wear"),
                phrase("Any new error or failure; wear over 80 %"));
        }
    }
    return advice;
}

} // namespace millrace::report
