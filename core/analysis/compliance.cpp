#include "core/analysis/compliance.h"

#include "core/analysis/checks.h"
#include "core/analysis/thresholds.h"
#include "core/base/abridged.h"
#include "core/design/requirement.h"
#include "core/result/working.h"

#include <ranges>

namespace millrace {
namespace {

template <class Typed>
Check reaching(CheckKind kind, const Figure<Typed>& figure, MeasuredValue asked, const char* sentence) {
    Check check = atLeast(kind, asked.as<Typed>(), figure);
    if (figure.value) {
        check.reason = phrase(sentence, *figure.value, asked.as<Typed>());
        check.reason +=
            check.status == Status::Marginal ? phrase(" It could be as little as %1.", figure.lowest()) : Message();
    }
    return check;
}

Check againstFigure(CheckKind kind, MeasuredValue asked, const WorkloadResult& job, const PlatformResult& platform) {
    using enum CheckKind;
    switch (kind) {
    case Read:
        return reaching(kind, job.mostRead.value ? job.mostRead : platform.read.expected, asked,
                        "Reads should reach %1, against %2.");
    case Write:
        return reaching(kind, job.writePath.expected, asked, "Writes should reach %1, against %2.");
    case Metadata:
        return reaching(kind, job.opens, asked, "File opens should reach %1, against %2.");
    case Iops:
        return job.iops.value
                   ? reaching(kind, job.iops, asked, "The workload's own I/O should reach %1, against %2.")
                   : reaching(kind, platform.readIops, asked, "Random reads of 4 KiB should reach %1, against %2.");
    case Capacity:
        return reaching(kind, platform.capacity.usable, asked, "The usable capacity is %1, against %2.");
    case Files:
        return reaching(kind, platform.capacity.files, asked, "It holds up to %1 files, against %2.");
    case GpuUtilization:
        return reaching(kind, job.gpuUtilization, asked, "The GPUs should be busy %1 of the time, against %2.");
    case Stall:
        return atMost(kind, job.checkpointStall, asked.as<Share>(),
                      "Checkpoints should hold up %1 of the run, against %2.");
    case ColdStart:
        return atMost(kind, job.serving ? job.serving->coldStart : unknown<Seconds>(phrase("It serves no model.")),
                      asked.as<Seconds>(), "All replicas should have their weights after %1, against %2.");
    case Deadline:
        return atMost(kind, job.duration, asked.as<Seconds>(), "The run should take %1, against %2.");
    default:
        return atMost(kind, kind == Latency ? platform.p99Latency : platform.meanLatency, asked.as<Seconds>(),
                      kind == Latency ? "99 in 100 small reads should finish within %1, against %2."
                                      : "A small read should take %1 on average, against %2.");
    }
}

/// A size that names no workload is asked of all the storage in use.
Check wholeCapacity(MeasuredValue asked, const Result& result) {
    Bytes usable;
    Steps steps;
    for (const PlatformResult& platform : result.platforms | std::views::filter(&PlatformResult::used)) {
        const Figure<Bytes>& own = platform.capacity.usable;
        if (!own.value) {
            return atLeast(CheckKind::Capacity, asked.as<Bytes>(), own);
        }
        usable += *own.value;
        steps.push_back({platform.name, Message(*own.value), {}, doubtIn(own)});
    }
    return reaching(CheckKind::Capacity, worked(usable, phrase("Usable in all"), steps), asked,
                    "The usable capacity of all platforms together is %1, against %2.");
}

/// The workloads run together, so the rates that are asked of each must add up within their platform's peak.
void holdRatesTogether(Result& result, const Design& design, CheckKind kind) {
    const auto platformOf = [&](const QString& workload) {
        const WorkloadResult& job = *findById(result.workloads, workload);
        return findById(result.platforms, kind == CheckKind::Read ? job.platform : job.checkpointPlatform);
    };
    std::map<QString, ByteRate> asked;
    std::vector<Compliance*> askers;
    for (size_t index = 0; Compliance & each : result.requirements) {
        const QString& workload = design.requirements[index++].workload;
        if (each.ownFigure && !workload.isEmpty() && each.checks.size() == 1 && each.checks[0].kind == kind) {
            asked[workload] = std::max(asked[workload], std::get<ByteRate>(each.checks[0].limit));
            askers.push_back(&each);
        }
    }
    for (Compliance* each : askers) {
        Check& check = each->checks.front();
        const PlatformResult* platform = platformOf(check.workload);
        ByteRate together;
        for (const auto& [workload, rate] : asked) {
            together += platformOf(workload) == platform ? rate : ByteRate();
        }
        const auto peak = (kind == CheckKind::Read ? platform->read : platform->write).expected.value;
        if (peak && together > *peak && together > asked[check.workload] && check.status != Status::Fail) {
            each->status = check.status = Status::Fail;
            check.margin = check.leastMargin = *peak / together - unit::whole;
            check.reason = phrase("With the rates that are required of the other workloads at the same time, that is "
                                  "%1, and %2 peaks at %3.",
                                  together, platform->name, *peak);
        }
    }
}

std::vector<Check> checksFor(const Requirement& requirement, const Result& result) {
    const CheckKind kind = *requirement.check;
    const auto concerns = [&](const QString& workload) {
        return requirement.workload.isEmpty() || workload.isEmpty() || workload == requirement.workload;
    };
    std::vector<Check> checks;
    if (!requirement.figure) {
        std::ranges::copy_if(result.checks, std::back_inserter(checks), [&](const Check& check) {
            return check.kind == kind && kind != CheckKind::Requirements && concerns(check.workload);
        });
    } else if (kind == CheckKind::Power) {
        checks = {powerCheck(result.cost, requirement.figure->as<Watts>())};
    } else if (kind == CheckKind::RackSpace) {
        checks = {rackSpaceCheck(result.cost, requirement.figure->as<Count>())};
    } else if (kind == CheckKind::Capacity && requirement.workload.isEmpty() &&
               std::ranges::count_if(result.platforms, &PlatformResult::used) > 1) {
        checks = {wholeCapacity(*requirement.figure, result)};
    } else {
        for (const WorkloadResult& job : result.workloads) {
            if (const PlatformResult* platform = findById(result.platforms, job.platform);
                platform && concerns(job.id) && (kind != CheckKind::ColdStart || job.serving)) {
                checks.emplace_back(againstFigure(kind, *requirement.figure, job, *platform)).workload = job.id;
            }
        }
    }
    std::ranges::stable_sort(checks, {}, [](const Check& check) { return std::pair(check.status, check.margin); });
    return checks;
}

QString numbersWith(const std::vector<Compliance>& all, Status status) {
    QStringList numbers;
    for (const Compliance& each : all) {
        if (each.status == status) {
            numbers << each.number;
        }
    }
    return listed(abridged(numbers));
}

} // namespace

Compliance complianceOf(const Requirement& requirement, const Result& result) {
    Compliance standing{requirement.number, requirement.text, requirement.answer, requirement.figure.has_value()};
    if (requirement.check) {
        standing.checks = checksFor(requirement, result);
        const WorkloadResult* unchecked = firstWhere(result.workloads, [&](const WorkloadResult& job) {
            return *requirement.check <= checkKindOf(Need::Slurm) && requirement.workload.isEmpty() &&
                   !findBy(standing.checks, &Check::workload, job.id);
        });
        if (unchecked && !standing.checks.empty() && standing.checks.front().status != Status::Fail) {
            standing.checks.clear();
            standing.whyOpen = phrase("It is checked for some workloads, but not for %1.", unchecked->name);
        } else if (!standing.checks.empty()) {
            standing.status = standing.checks.front().status;
        } else if (!requirement.workload.isEmpty() && !findById(result.workloads, requirement.workload)) {
            standing.whyOpen = phrase("Its workload is no longer in the design.");
        } else {
            standing.whyOpen =
                phrase("The design is not checked for this: %1.", inSentence(labelOf(*requirement.check)));
        }
    } else if (requirement.met == true) {
        standing.status = Status::Pass;
    }
    standing.status = requirement.met == false ? Status::Fail : standing.status;
    return standing;
}

void addCompliance(Result& result, const Design& design) {
    result.requirements.clear();
    if (design.requirements.empty()) {
        return;
    }
    for (const Requirement& requirement : design.requirements) {
        QString& number = result.requirements.emplace_back(complianceOf(requirement, result)).number;
        // A bare number could be taken for one of the customer's.
        const bool ownNumbers =
            std::ranges::count(design.requirements, QString(), &Requirement::number) < std::ssize(design.requirements);
        number = !number.isEmpty() ? number : phrase(ownNumbers ? "Row %1" : "%1", result.requirements.size());
    }
    holdRatesTogether(result, design, CheckKind::Read);
    holdRatesTogether(result, design, CheckKind::Write);
    const std::vector<Compliance>& all = result.requirements;
    Messages sentences{phrase("The design meets %1 of %2.", std::ranges::count_if(all, &Compliance::isMet),
                              counted(std::ssize(all), "%1 requirement", "the %1 requirements"))};
    for (const auto& [status, pattern] : {std::pair(Status::Fail, "Not met: %1."),
                                          {Status::Unknown, "Not assessed: %1."},
                                          {Status::Marginal, "Met with little margin: %1."}}) {
        if (const QString numbers = numbersWith(all, status); !numbers.isEmpty()) {
            sentences << phrase(pattern, numbers);
        }
    }
    result.checks.push_back({.kind = CheckKind::Requirements,
                             .title = labelOf(CheckKind::Requirements),
                             .status = std::ranges::min_element(all, {}, &Compliance::status)->status,
                             .reason = joined(sentences)});
}

} // namespace millrace
