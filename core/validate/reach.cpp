#include "core/validate/reach.h"

#include "core/model/losses.h"
#include "core/result/working.h"

#include <QSet>
#include <cmath>
#include <utility>

namespace millrace::report {
namespace {

QSet<QString> computeNodesIn(const Result& result) {
    QSet<QString> ids;
    for (const NodeResult& node : result.nodes) {
        if (node.kind == Kind::Compute) {
            ids << node.id;
        }
    }
    return ids;
}

/// Whether the job's clients are drawn as several nodes, which may differ.
bool hasSeveralKinds(const Focus& focus, const Throughput& own) {
    const QSet<QString> clients = computeNodesIn(focus.result);
    QStringList nodes;
    for (const Stage& stage : own.stages) {
        if (clients.contains(stage.element) && stage.resource == Resource::Software) {
            nodes << stage.element;
        }
    }
    return !nodes.isEmpty() && nodes.count(nodes.front()) < nodes.size();
}

void cutTo(Figure<ByteRate>& figure, Share share, const char* why) {
    if (figure.value && share < Share(0.999)) {
        const Figure<ByteRate> whole = figure;
        figure.value = *whole.value * share;
        setRange(figure, whole.lowest() * share, whole.highest() * share);
        figure.working.steps.push_back(times(why, share.value()));
        figure.working.steps.push_back(total(phrase("Expected of the test"), *figure.value));
    }
}

ByteRate slowestProcess(const PlatformResult& platform) {
    const LossFactors& losses = shippedLosses();
    return ByteRate(losses[platform.presents == Presents::Objects ? "object_stream" : "save_stream"].value) *
           losses["band_low"].value;
}

} // namespace

std::optional<ByteRate> slowestClientOf(const Focus& focus, const Throughput& own) {
    // With several kinds of client, any cable on the path may be one's own.
    const QSet<QString> clients = computeNodesIn(focus.result);
    const bool several = hasSeveralKinds(focus, own);
    std::optional<ByteRate> slowest;
    bool pastOwnCables = false;
    for (const Stage& stage : own.stages) {
        const bool ownCables = stage.resource == Resource::Network && (several || !std::exchange(pastOwnCables, true));
        if (ownCables || clients.contains(stage.element)) {
            const ByteRate each = stage.carries * focus.workload->evenness / std::max(focus.workload->clients, 1);
            slowest = std::min(slowest.value_or(each), each);
        }
    }
    return slowest;
}

Expectation expectationOf(const Focus& focus, const PlatformResult& platform, const Throughput& peak,
                          const Throughput& own, std::optional<ByteRate> required) {
    const WorkloadResult& job = *focus.workload;
    // The peak is for all the clients that reach the platform, which may be more than this workload has.
    const bool few = platform.clients > job.clients;
    Figure<ByteRate> figure = few ? own.expected : peak.expected;
    if (few) {
        cutTo(figure, job.evenness, "Every client does the same work");
    } else if (figure.value && hasSeveralKinds(focus, own)) {
        const QSet<QString> clients = computeNodesIn(focus.result);
        // In the peak each kind of client goes at its own pace; in a test the slowest holds back the rest.
        ByteRate inStep = *figure.value;
        for (const Stage& stage : own.stages) {
            if (stage.resource == Resource::Network || clients.contains(stage.element)) {
                inStep = std::min(inStep, stage.carries * job.evenness);
            }
        }
        const bool slower = inStep < *figure.value * 0.999;
        cutTo(figure, inStep / *figure.value, "At the pace of the slowest clients");
        if (slower) {
            figure.low = std::min(figure.lowest(), inStep * shippedLosses()["band_low"].value);
        }
    }
    cutTo(figure, platform.access.reach, "Through the test's mounts");
    if (required) {
        const ByteRate fair = *required * job.evenness * platform.access.reach;
        required = std::clamp(figure.value.value_or(fair), fair, *required);
    }
    return {figure, required};
}

int processesFor(const PlatformResult& platform, ByteRate rate, std::optional<Bytes> fileSize) {
    ByteRate each = slowestProcess(platform);
    if (fileSize && platform.openLatency.value) {
        each = *fileSize / (platform.openLatency.highest() + *fileSize / each);
    }
    const ByteRate most(shippedLosses().of(platform.type, "client_limit").value);
    constexpr double mostProcesses = 4096;
    return static_cast<int>(std::clamp(std::ceil((std::min(rate, most) / each).value()), 1.0, mostProcesses));
}

int depthFor(const PlatformResult& platform, OpRate rate, Bytes size, int processes, int least) {
    // Linux allows 65,536 asynchronous requests by default.
    const double deepest = std::max(32'768 / processes, least);
    const Seconds wait =
        (platform.meanLatency.value ? platform.meanLatency.highest() : Seconds()) + size / slowestProcess(platform);
    return static_cast<int>(std::clamp(std::ceil((rate * wait).value() / processes), 1.0 * least, deepest));
}

} // namespace millrace::report
