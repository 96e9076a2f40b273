#include "core/analysis/overview.h"
#include "core/base/phrase.h"
#include "core/design/workload.h"

namespace millrace {
namespace {

QString inSentence(const Check& check) {
    // "Read bandwidth" loses its capital; "GPUDirect Storage" and "Slurm" keep theirs.
    const bool name = check.isAnyOf({CheckKind::Gpudirect, CheckKind::Kubernetes, CheckKind::Slurm, CheckKind::Iops});
    return check.kind == CheckKind::Buildable                                   ? phrase("cabling or parts")
           : check.kind == CheckKind::NoRackFailure                             ? phrase("the loss of a rack")
           : check.kind == CheckKind::Supported && check.status == Status::Fail ? phrase("its network")
           : check.kind == CheckKind::NoSingleFailure && check.status == Status::Fail
               ? phrase("a single point of failure")
           : name || check.kind == CheckKind::Phases ? check.title
                                                     : millrace::inSentence(check.title);
}

QString titlesWith(const std::vector<Check>& checks, Status status) {
    QStringList titles;
    for (const Check& check : checks) {
        if (check.status == status) {
            titles << inSentence(check);
        }
    }
    titles.removeDuplicates();
    return listed(titles);
}

void judge(Result& result, const Model& model) {
    const auto homeless = std::ranges::find(model.jobs, nullptr, &Job::system);
    const QString failed = titlesWith(result.checks, Status::Fail);
    const QString marginal = titlesWith(result.checks, Status::Marginal);
    const QString unknown = titlesWith(result.checks, Status::Unknown);
    if (model.jobs.empty() || homeless != model.jobs.end()) {
        result.verdict = Verdict::Incomplete;
        result.summary = model.jobs.empty() ? phrase("There is no workload to judge it by.")
                                            : phrase("%1 has no platform yet.", homeless->name());
    } else if (!failed.isEmpty()) {
        result.verdict = Verdict::Fail;
        result.failsOn = failed;
        result.summary = phrase("Fails on %1.", failed);
    } else if (!marginal.isEmpty() || !unknown.isEmpty()) {
        result.verdict = Verdict::Marginal;
        result.summary =
            unknown.isEmpty()    ? phrase("Should meet every requirement, with little margin on %1.", marginal)
            : marginal.isEmpty() ? phrase("Cannot be judged on %1.", unknown)
                                 : phrase("Has little margin on %1, and cannot be judged on %2.", marginal, unknown);
    } else {
        result.verdict = Verdict::Pass;
        result.summary = phrase("Meets every requirement.");
    }
}

template <class Typed>
Headline cell(const char* id, const char* title, const Figure<Typed>& figure) {
    Headline headline{id, phrase(title), phrase("unknown"), {}, {}, figure.working};
    if constexpr (std::same_as<Typed, OpRate>) {
        headline.value = figure.value ? phrase("%1 opens/s", inShort(*figure.value * unit::second)) : headline.value;
    } else if constexpr (std::same_as<Typed, Count>) {
        headline.value = figure.value ? Message(Count(std::round(figure.value->value()))) : headline.value;
    } else {
        headline.value = figure.value ? Message(*figure.value) : headline.value;
    }
    return headline;
}

Headline costCell(const Cost& cost) {
    const double years = (cost.term / unit::year).value();
    Headline headline = cell("cost", "Cost", cost.total);
    headline.title = years >= 1 ? phrase("%1-year cost", years) : phrase("Cost over %1", cost.term);
    if (!cost.unpriced.isEmpty()) {
        headline.value = *cost.total.value > Money() ? phrase("≥ %1", *cost.total.value) : phrase("unknown");
        headline.note = counted(cost.unpriced.size(), "%1 item unpriced", "%1 items unpriced");
        headline.status = Status::Unknown;
    } else if (cost.estimated) {
        headline.note = phrase("prices estimated");
        headline.status = Status::Marginal;
    } else {
        headline.note = cost.bill.empty() ? phrase("nothing to buy") : phrase("as quoted or entered");
    }
    return headline;
}

void noteRequirement(Headline& headline, const Check& check) {
    headline.status = check.status;
    const auto* opens = std::get_if<OpRate>(&check.limit);
    headline.note =
        check.kind == CheckKind::Deadline    ? phrase("deadline %1", check.limit)
        : Message(check.limit).isEmpty()     ? phrase("half described")
        : check.kind == CheckKind::ColdStart ? phrase("within %1", check.limit)
        : check.kind == CheckKind::Budget
            ? phrase("budget %1", check.limit)
            : phrase("needs %1", opens ? phrase("%1/s", inShort(*opens * unit::second)) : Message(check.limit));
}

Headline noted(Headline headline, const Message& note) {
    headline.note = note;
    return headline;
}

/// The five that matter for this kind of workload.
std::vector<Headline> cellsFor(const WorkloadResult& job, const PlatformResult& storage, bool hasWorkload) {
    const Headline capacity = cell("capacity", "Capacity", storage.capacity.safe);
    const Headline peakRead = cell("read", "Read", storage.read.expected);
    const Headline read = cell("read", "Read", job.mostRead);
    const Headline write = cell("write", "Write", job.writePath.expected);
    const Headline peakWrite = cell("write", "Write", storage.write.expected);
    if (job.work == Work::Archive) {
        Headline lasts = cell("growth", "Full after", storage.capacity.runsOutIn);
        lasts.value = storage.capacity.safe.value && !storage.capacity.runsOutIn.value ? phrase("never") : lasts.value;
        return {peakRead, peakWrite, cell("files", "Room for files", storage.capacity.files), capacity, lasts};
    }
    if (!job.serving) {
        return {hasWorkload ? read : peakRead, hasWorkload ? write : peakWrite, cell("metadata", "Metadata", job.opens),
                capacity, cell("deadline", job.onePass ? "One pass takes" : "Finishes in", job.duration)};
    }
    const ServingResult& fleet = *job.serving;
    const Headline start = cell("cold_start", "Cold start", fleet.coldStart);
    if (fleet.cache) {
        return {start, read, write, capacity,
                noted(cell("gpus_saved", "GPUs saved", fleet.cache->gpusSaved), phrase("by the KV cache"))};
    }
    return {start, noted(cell("update_time", "Rolling update", fleet.rollingUpdate), phrase("while it serves")),
            noted(cell("local_start", "From a local copy", fleet.fromLocalCopy), phrase("cold start")), capacity,
            job.mostRead.value ? read : peakRead};
}

std::vector<Headline> headlinesOf(const Result& result, const WorkloadResult* workload,
                                  const PlatformResult* platform) {
    const WorkloadResult noWorkload;
    const PlatformResult noPlatform;
    const WorkloadResult& job = workload ? *workload : noWorkload;
    const PlatformResult& storage = platform ? *platform : noPlatform;
    std::vector<Headline> cells = cellsFor(job, storage, workload != nullptr);
    cells.push_back(costCell(result.cost));
    for (Headline& headline : cells) {
        const bool ofCost = headline.id == "cost";
        const auto check = std::ranges::find_if(result.checks, [&](const Check& candidate) {
            return ofCost ? candidate.kind == CheckKind::Budget
                          : workload && candidate.workload == job.id && keyOf(candidate.kind) == headline.id;
        });
        if (check != result.checks.end()) {
            noteRequirement(headline, *check);
            if (headline.id == "deadline" && job.duration.value && check->margin > Share() &&
                *job.duration.value >= std::get<Seconds>(check->limit) * (1 - 1e-6)) {
                headline.note = phrase("paced to the deadline");
            }
        } else if (headline.note.isEmpty() && headline.id == "write" && platform && !job.writePath.expected.value &&
                   storage.write.expected.value) {
            headline = cell("write", "Write", storage.write.expected);
            headline.note = phrase("peak; no target");
        } else if (headline.note.isEmpty()) {
            headline.note = !workload                   ? phrase("no workload")
                            : !platform                 ? phrase("no platform")
                            : headline.id == "deadline" ? phrase("no deadline")
                                                        : phrase("no target");
        }
    }
    return cells;
}

} // namespace

void addVerdict(Result& result, const Model& model) {
    judge(result, model);
    if (!model.explained) {
        return;
    }
    for (const WorkloadResult& workload : result.workloads) {
        result.headlines[workload.id] = headlinesOf(result, &workload, findById(result.platforms, workload.platform));
    }
    if (result.workloads.empty()) {
        result.headlines[{}] =
            headlinesOf(result, nullptr, result.platforms.empty() ? nullptr : result.platforms.data());
    }
}

} // namespace millrace
