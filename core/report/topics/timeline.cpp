#include "core/present/wording.h"
#include "core/report/topics/scale.h"
#include "core/report/topics/topics.h"

namespace millrace::report {
namespace {

/// Two, so that the pattern shows.
constexpr int cyclesShown = 2;

Exhibit cycleChart(const std::vector<Phase>& cycle) {
    Seconds length;
    ByteRate highest;
    for (const Phase& phase : cycle) {
        length += phase.length;
        highest = std::max({highest, phase.read, phase.write});
    }
    if (length <= Seconds() || highest <= ByteRate()) {
        return {};
    }
    const Scale<Seconds> time = scaleFor(length);
    const Scale<ByteRate> rate = scaleFor(highest);
    Trace reads{phrase("Reads")};
    Trace writes{phrase("Checkpoint writes")};
    StepChart chart{.title = phrase("Reads and checkpoints over two cycles"), .unit = rate.unit, .timeUnit = time.unit};
    Seconds clock;
    for (int round = 0; round < cyclesShown; ++round) {
        for (const Phase& phase : cycle) {
            chart.steps.push_back({time(clock), time(clock + phase.length)});
            reads.levels.push_back(rate(phase.read));
            writes.levels.push_back(rate(phase.write));
            clock += phase.length;
        }
    }
    chart.traces = {reads, writes};
    return chart;
}

/// Without checkpoints nothing changes over time; what matters is whether the job gets its pace.
Exhibit paceChart(const WorkloadResult& job) {
    if (!job.pace.value || !job.read.value) {
        return {};
    }
    const Scale<ByteRate> scale = scaleFor(*job.pace.value);
    const auto bar = [&](const Message& label, const Figure<ByteRate>& rate, Tone tone) {
        return Bar{.label = label,
                   .span = {0, scale(*rate.value)},
                   .text = textOf(rate),
                   .tone = tone,
                   .working = rate.working};
    };
    return BarChart{.title = phrase("Steady reads, without checkpoints"),
                    .unit = scale.unit,
                    .bars = {bar(phrase("The job's pace"), job.pace, Tone::Plain),
                             bar(phrase("What it gets"), job.read, Tone::Strong)}};
}

std::vector<Fact> factsOf(const WorkloadResult& job, const Check* deadline) {
    std::vector facts{
        expectedFact(job.gpuUtilization.value ? phrase("Duration") : phrase("Duration at this pace"), job.duration)};
    if (deadline) {
        facts.push_back(requirementFact(phrase("Deadline"), *deadline));
    }
    if (job.checkpointSize.value) {
        facts.push_back(expectedFact(phrase("Checkpoint time"), job.checkpointTime));
        facts.push_back(expectedFact(phrase("Checkpoint stall"), job.checkpointStall));
        facts.push_back(expectedFact(phrase("Time to restore"), job.restoreTime));
        facts.push_back(expectedFact(phrase("Best checkpoint interval"), job.bestInterval));
        addIfKnown(facts, phrase("Run lost to restarts"), job.restartLoss);
    }
    addIfKnown(facts, phrase("Operations available"), job.iops);
    addIfKnown(facts, phrase("Data load, at best"), job.loadTime);
    facts.push_back(expectedFact(phrase("GPU utilization"), job.gpuUtilization));
    facts.push_back(expectedFact(phrase("Cost of idle GPUs"), job.idleCost));
    return facts;
}

Message summaryOf(const WorkloadResult& job, const Check* deadline) {
    Messages sentences;
    if (deadline) {
        sentences << deadline->reason;
    } else if (job.duration.value) {
        sentences << phrase(job.onePass ? "One pass over the data takes %1." : "The run takes %1.",
                            expectedWithRange(job.duration));
    }
    // Faster checkpoints cannot save a run that is too slow without any.
    const Seconds* allowed = deadline ? std::get_if<Seconds>(&deadline->limit) : nullptr;
    if (allowed && job.bytesRead.value && job.mostRead.value > ByteRate() && job.checkpointStall.value > Share()) {
        if (const Seconds reading = *job.bytesRead.value / *job.mostRead.value; reading > *allowed * 1.005) {
            sentences << phrase("Reading alone, without any checkpoint, would take at least %1.", reading);
        }
    }
    if (job.duration.value && job.gpuUtilization.value && job.mostRead.lowest() >= job.pace.value) {
        sentences << phrase("Storage keeps up even at the low end of its read range, so that range does not widen the "
                            "duration.");
    }
    if (job.checkpointSize.value && job.checkpointTime.value) {
        sentences << phrase("Each checkpoint of %1 takes %2 to write.", textOf(job.checkpointSize),
                            expectedInWords(job.checkpointTime));
    }
    // A missed deadline gives the stall among its reasons.
    if (job.checkpointStall.value.value_or(Share()) > Share() && (!deadline || deadline->status != Status::Fail)) {
        sentences << phrase("Checkpoints hold up %1 of the run.", expectedInWords(job.checkpointStall));
    }
    if (job.gpuUtilization.value) {
        sentences << phrase("The GPUs are busy for %1 of the time.", expectedInWords(job.gpuUtilization));
    }
    return joined(sentences);
}

} // namespace

Topic timelineTopic(const Focus& focus) {
    if (!focus.workload) {
        return {.whyEmpty = phrase("Add a workload to see how its run goes: reads, checkpoints and time to finish.")};
    }
    const WorkloadResult& job = *focus.workload;
    if (job.platform.isEmpty()) {
        return {.whyEmpty = phrase("Point %1 at a storage platform to see how its run goes.", job.name)};
    }
    if (job.work == Work::Archive) {
        return {.whyEmpty = phrase("No GPU reads an archive, so it has no run.")};
    }
    Topic topic{.subject = job.name};
    if (job.serving) {
        topic.aspects = servingAspects(focus);
    } else {
        const Check* deadline = focus.check(CheckKind::Deadline);
        const bool checkpoints = job.checkpointSize.value && !job.cycle.empty();
        topic.aspects = {{.name = phrase("Run"),
                          .summary = summaryOf(job, deadline),
                          .exhibit = checkpoints ? cycleChart(job.cycle) : paceChart(job),
                          .facts = factsOf(job, deadline)}};
    }
    if (job.tiers) {
        topic.aspects.push_back(tierAspect(focus));
    }
    return topic;
}

} // namespace millrace::report
