#include "core/design/workload.h"
#include "core/flow/run_result.h"
#include "core/flow/stages.h"
#include "core/result/working.h"

namespace millrace {
namespace {

struct Move {
    const std::optional<Stream>& stream;
    Run::Doing doing;
    std::optional<ByteRate> JobProgress::* rate;
};

Throughput pathOf(const Move& move, const Model& model, const Job& job, const Run& run, const RunRange& outlooks) {
    if (!move.stream) {
        return {.expected = unknown<ByteRate>(phrase("The tiers do not reach each other."))};
    }
    const ByteRate rate = *(outlooks.expected[job.index].*move.rate);
    Throughput path = describePath(
        model, {*move.stream, rate,
                model.explained ? run.contention(job, move.doing, outlooks.expected) : std::vector<double>()});
    if (path.expected.value && rate >= move.stream->most) {
        path.nextLimit = path.limit;
        path.limit = {phrase("The WAN's round trip"), job.id(), Resource::Network, rate, {},
                      phrase("the WAN's round trip")};
        path.expected = worked(rate, phrase("Over the WAN"),
                               {given("Round trip", roundTripOf(model, *move.stream), Source{Grade::Estimate})},
                               phrase("Each connection waits a round trip for each file, and for each window of it."));
    }
    setRange(path.expected, *(outlooks.low[job.index].*move.rate), *(outlooks.high[job.index].*move.rate));
    return path;
}

Figure<Seconds> timeToMove(const char* label, const char* what, Bytes size, const Throughput& path) {
    const Figure<ByteRate>& rate = path.expected;
    if (!rate.value) {
        return unknown<Seconds>(rate.working.formula);
    }
    Figure<Seconds> time = worked(size / *rate.value, phrase(label),
                                  {given(what, size), over("Between the tiers", *rate.value, doubtIn(rate))},
                                  path.limit ? phrase("It is limited by %1.", path.limit->inSentence) : QString());
    setRange(time, size / rate.highest(), size / rate.lowest());
    return time;
}

} // namespace

TierMoves describeMoves(const WorkloadResult& result, const Model& model, const Job& job, const Run& run,
                        const RunRange& outlooks) {
    const Run::Streams& streams = run.streamsOf(job);
    const auto path = [&](const Move& move) { return pathOf(move, model, job, run, outlooks); };
    TierMoves moves{.stagingIsAsked = job.workload->dataset.stagedEvery.has_value()};
    for (const StorageSystem* system : job.systems()) {
        moves.behind << (system->backing ? QStringList(system->backing->id()) : QStringList());
    }
    if (job.system && job.system->backing && job.active) {
        const bool copied =
            job.workload->dataset.sharing == Sharing::CopyPerNode || (job.serving && job.system->copiedToEachNode);
        moves.staged = worked(*job.active * (copied ? job.clientUnits : 1), phrase("To stage"), {});
        moves.stagePath = path({streams.stage, Run::Doing::Staging, &JobProgress::stage});
        moves.stageTime = timeToMove("Staging takes", "Active data", *moves.staged.value, moves.stagePath);
    }
    if (job.drains()) {
        moves.drainPath = path({streams.drain, Run::Doing::Draining, &JobProgress::drain});
        moves.drainTime = timeToMove("Draining takes", "Checkpoint", *job.checkpointSize, moves.drainPath);
        const Figure<Seconds> back = timeToMove("Bringing it forward takes", "Checkpoint", *job.checkpointSize,
                                                path({streams.recall, Run::Doing::Recalling, &JobProgress::recall}));
        const Figure<Seconds>& restore = result.restoreTime;
        moves.recallTime = back.value ? restore : back;
        if (back.value && restore.value) {
            moves.recallTime = worked(*back.value + *restore.value, phrase("Restoring from the last tier takes"), back,
                                      {plus("The restore itself", *restore.value)});
            setRange(moves.recallTime, back.lowest() + restore.lowest(), back.highest() + restore.highest());
        }
    }
    return moves;
}

} // namespace millrace
