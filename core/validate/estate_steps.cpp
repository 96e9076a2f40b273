#include "core/present/wording.h"
#include "core/validate/steps.h"

namespace millrace::report {
namespace {

Message expected(const Figure<Seconds>& time) {
    return time.value ? phrase("Expected: %1.", qualified(time)) : Message();
}

} // namespace

void addTierTests(Plan& steps, const Focus& focus) {
    const std::optional<TierMoves>& moves = focus.workload->tiers;
    if (moves && moves->staged.value) {
        const auto every = moves->stagingIsAsked ? focus.required<Seconds>(CheckKind::Staging) : std::nullopt;
        const Message mark =
            every ? phrase("%1 is brought forward within %2.", *moves->staged.value, *every) : Message();
        steps.push_back(
            {.id = "stage",
             .title = phrase("Stage the active data"),
             .purpose = phrase("With the tier in front empty, bring %1 forward with the platform's own data "
                               "mover, and time it.",
                               *moves->staged.value),
             .passMark = joined({every ? mark : noPassMark(), shouldFailIf(every && moves->stageTime.value > every),
                                 expected(moves->stageTime)}),
             .acceptance = mark,
             .working = moves->stageTime.working});
    }
    if (const auto interval = focus.required<Seconds>(CheckKind::Drain)) {
        const Message mark = phrase("Each checkpoint is whole on the tier behind within %1, and one is restored from "
                                    "there with every byte intact.",
                                    *interval);
        steps.push_back(
            {.id = "drain",
             .title = phrase("Drain checkpoints, and restore one"),
             .purpose = phrase("Write three checkpoints at the job's interval, and time their drain while the "
                               "job reads. Then delete the newest from the tier in front, and restore it."),
             .passMark = joined({mark, shouldFailIf(moves->drainTime.value > interval), expected(moves->drainTime)}),
             .acceptance = mark,
             .working = moves->drainTime.working});
    }
}

void addArchiveTest(Plan& steps, const Focus& focus) {
    const auto read = focus.asked(CheckKind::Read, focus.required<ByteRate>(CheckKind::Read));
    const auto write = focus.asked(CheckKind::Write, focus.required<ByteRate>(CheckKind::Write));
    const Message mark =
        joined({read ? phrase("Large files or objects are read at %1 or more.", *read) : Message(),
                write ? phrase("Large files or objects are written at %1 or more.", *write) : Message()});
    if (!mark.isEmpty()) {
        steps.push_back(
            {.id = "archive",
             .title = phrase("Reads and writes of the archive"),
             .purpose = phrase("From enough nodes to load it, copy ten minutes' worth of large files in and "
                               "out again, with nothing else running."),
             .passMark = mark,
             .acceptance = mark});
    }
}

void addServingTests(Plan& steps, const Focus& focus) {
    const ServingResult& fleet = *focus.workload->serving;
    const auto allowed = focus.asked(CheckKind::ColdStart, focus.required<Seconds>(CheckKind::ColdStart));
    const Message mark =
        allowed ? phrase("All %1 replicas have their weights within %2.", fleet.replicas, *allowed) : Message();
    steps.push_back(
        {.id = "cold-start",
         .title = phrase("Cold start of the fleet"),
         .purpose = phrase("Empty every node's page cache, start all replicas together, and take the longest "
                           "load time from the engine's logs."),
         .passMark = joined({allowed ? mark : noPassMark(), shouldFailIf(allowed && fleet.coldStart.value > allowed),
                             expected(fleet.coldStart)}),
         .acceptance = mark,
         .working = fleet.coldStart.working});
    steps.push_back(
        {.id = "rolling-update",
         .title = phrase("Rolling update"),
         .purpose = phrase("Roll out new weights under the usual load, and add up the load times of the waves."),
         .passMark = joined({noPassMark(), expected(fleet.rollingUpdate)}),
         .working = fleet.rollingUpdate.working});
    if (fleet.cache) {
        steps.push_back(
            {.id = "first-token",
             .title = phrase("First token, from the cache and computed"),
             .purpose = phrase("Replay real prompts until the cache is full. Note the hit rate and the drives' "
                               "bytes written. Then send a cached and a new prompt to a node that has seen neither."),
             .passMark = joined({noPassMark(), phrase("Look into a cached prompt that is slower than a new one."),
                                 expected(fleet.cache->fetchTime)}),
             .working = fleet.cache->fetchTime.working});
    }
}

} // namespace millrace::report
