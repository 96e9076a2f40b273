#include "core/present/wording.h"
#include "core/report/topics/durations.h"
#include "core/report/topics/topics.h"

namespace millrace::report {

Aspect tierAspect(const Focus& focus) {
    const WorkloadResult& job = *focus.workload;
    const TierMoves& moves = *job.tiers;
    const QString behind = findById(focus.result.platforms, moves.behind.last())->name;
    const Check* drain = focus.check(CheckKind::Drain);
    Aspect aspect{.name = phrase("Tiers"),
                  .heading = phrase("Between the tiers"),
                  .exhibit = durationChart(phrase("Moving a checkpoint"),
                                           {{phrase("Write it"), job.checkpointTime},
                                            {phrase("Drain it to %1", behind), moves.drainTime, Tone::Strong},
                                            {phrase("Restore it from there"), moves.recallTime}},
                                           drain)};
    Messages sentences;
    if (moves.staged.value) {
        aspect.facts = {factOf(phrase("To stage"), moves.staged),
                        expectedFact(phrase("Staging takes"), moves.stageTime)};
        addIfKnown(aspect.facts, phrase("Staged at"), moves.stagePath.expected);
        sentences << (moves.stageTime.value ? phrase("Staging %1 from %2 takes %3.", *moves.staged.value, behind,
                                                     expectedWithRange(moves.stageTime))
                                            : moves.stageTime.working.formula);
    }
    if (moves.drainTime.value) {
        aspect.facts.push_back(expectedFact(phrase("Draining a checkpoint"), moves.drainTime));
        aspect.facts.push_back(expectedFact(phrase("Restoring an older one"), moves.recallTime));
        sentences << phrase("A checkpoint drains to %1 in %2, and restoring from there takes %3.", behind,
                            expectedInWords(moves.drainTime), expectedInWords(moves.recallTime));
    } else {
        aspect.exhibit =
            durationChart(phrase("Bringing the data forward"), {{phrase("Staging"), moves.stageTime, Tone::Strong}});
    }
    if (drain) {
        aspect.facts.push_back(requirementFact(phrase("Next checkpoint after"), *drain));
    }
    aspect.summary = joined(sentences);
    return aspect;
}

} // namespace millrace::report
