#include "core/design/presentation.h"
#include "core/present/wording.h"
#include "core/report/sections/sections.h"

#include <ranges>

namespace millrace::report {
namespace {

constexpr size_t mostOnPageOne = 10;

/// The figure that a check sets against the requirement, with its range and basis.
Cell calculatedCell(const Check& check, const Result& result) {
    const Message exact(check.actual);
    if (exact.isEmpty()) {
        return {Message(check.limit).isEmpty() ? QString() : unknownText()};
    }
    Cell cell{exact};
    bool measured = false;
    const auto take = [&](const auto& figure) {
        cell = {isRough(figure) ? phrase("≈ %1", exact) : exact, qualifierOf(figure)};
        measured = figure.basis == Basis::Measured && rangeOf(figure).isEmpty();
    };
    const WorkloadResult* job = findById(result.workloads, check.workload);
    if (isPaced(check)) {
        cell.note = phrase("paced to the deadline");
    } else if (job && job->work == Work::Archive) {
        const PlatformResult& platform = *findById(result.platforms, job->platform);
        for (const Figure<ByteRate>* peak : {&platform.read.expected, &platform.write.expected}) {
            if (peak->value && AnyQuantity(*peak->value) == check.actual) {
                take(*peak);
            }
        }
    } else if (job && check.kind == CheckKind::Staging) {
        take(job->tiers->stageTime);
    } else if (job && check.kind == CheckKind::Drain) {
        take(job->tiers->drainTime);
    } else if (job && check.kind == CheckKind::ColdStart) {
        take(job->serving->coldStart);
    } else if (job && check.kind == CheckKind::Read) {
        take(job->mostRead);
    } else if (job && check.kind == CheckKind::Write) {
        take(job->writePath.expected);
    } else if (job && check.kind == CheckKind::Metadata) {
        take(job->opens);
    } else if (job && check.kind == CheckKind::GpuUtilization) {
        take(job->gpuUtilization);
    } else if (job && check.kind == CheckKind::Stall) {
        take(job->checkpointStall);
    } else if (job && check.kind == CheckKind::Deadline) {
        take(job->duration);
    } else if (const auto* platform = job ? findById(result.platforms, job->platform) : nullptr;
               platform && check.isLatency()) {
        for (const Figure<Seconds>* latency : {&platform->meanLatency, &platform->p99Latency}) {
            if (latency->value && AnyQuantity(*latency->value) == check.actual) {
                take(*latency);
            }
        }
    } else if (check.kind == CheckKind::Budget && result.cost.unpriced.isEmpty()) {
        take(result.cost.total);
    }
    cell.text = flagged(cell.text, check.working.unverified() && !measured);
    return cell;
}

Row requirementRow(const Check& check, const Design& design, const Result& result) {
    const Cell status{.text = labelOf(check.status), .mark = markOf(check.status), .strong = true};
    if (std::holds_alternative<Money>(check.limit) && design.proposal->hidePrices == true) {
        return {.cells = {{check.title}, {}, {}, {}, status}};
    }
    const WorkloadResult* job = result.workloads.size() > 1 ? findById(result.workloads, check.workload) : nullptr;
    Message asked(check.limit);
    if (!asked.isEmpty() && check.bound() == Bound::AtMost) {
        asked = phrase(check.isAnyOf({CheckKind::Deadline, CheckKind::Staging, CheckKind::Drain, CheckKind::ColdStart})
                           ? "within %1"
                           : "at most %1",
                       asked);
    }
    return {.cells = {{.text = check.title, .note = job ? job->name : QString()},
                      {asked},
                      calculatedCell(check, result),
                      {marginOf(check)},
                      status},
            .note = check.status == Status::Pass ? QString() : check.reason};
}

/// Passed, and with no figure to show.
bool isSimplyMet(const Check& check) {
    return check.status == Status::Pass && Message(check.limit).isEmpty();
}

std::vector<Check> tabledChecks(const Result& result) {
    std::vector<Check> checks = result.workloads.empty() ? std::vector<Check>() : result.checks;
    std::erase_if(checks,
                  [](const Check& check) { return isSimplyMet(check) || check.kind == CheckKind::Requirements; });
    // Workloads on one platform have its space in common.
    for (auto check = checks.begin(); check != checks.end(); ++check) {
        const auto repeats = [&](const Check& other) {
            return check->isAnyOf({CheckKind::Capacity, CheckKind::Files, CheckKind::Endurance}) &&
                   other.kind == check->kind && other.elements == check->elements && other.actual == check->actual;
        };
        if (const auto end = std::remove_if(check + 1, checks.end(), repeats); end != checks.end()) {
            checks.erase(end, checks.end());
            check->title =
                phrase("%1 of %2", labelOf(check->kind), findById(result.platforms, check->elements.first())->name);
            check->workload.clear();
        }
    }
    // The customer's own figure stands in for the workload's where it is the harder to reach.
    for (const Compliance& requirement : result.requirements | std::views::filter(&Compliance::ownFigure)) {
        for (Check own : requirement.checks) {
            own.title = phrase("%1 (%2)", own.title, requirement.number);
            Check* usual = firstWhere(checks, [&](const Check& check) {
                return check.kind == own.kind && check.workload == own.workload && check.actual == own.actual;
            });
            if (usual && own.margin < usual->margin) {
                *usual = own;
            } else if (!usual && own.status != Status::Pass) {
                checks.push_back(own);
            }
        }
    }
    return checks;
}

Table tableOf(const std::vector<Check>& checks, const Design& design, const Result& result) {
    return {.columns = {{phrase("Check")},
                        {phrase("Asked for"), true},
                        {phrase("This design"), true},
                        {phrase("Margin"), true},
                        {phrase("Result")}},
            .rows = mapped<std::vector<Row>>(
                checks, [&](const Check& check) { return requirementRow(check, design, result); })};
}

} // namespace

Blocks mainRequirementBlocks(const Design& design, const Result& result) {
    std::vector<Check> checks = tabledChecks(result);
    QString lead;
    if (checks.size() > mostOnPageOne) {
        std::ranges::stable_sort(checks, {}, [](const Check& check) {
            return std::pair(check.status, check.margin.value_or(Share()).value());
        });
        constexpr size_t shown = 6;
        const auto rest = std::span(checks).subspan(shown);
        const auto passing = std::ranges::count(rest, Status::Pass, &Check::status);
        lead = passing == std::ssize(rest)
                   ? phrase("The %1 checks with the least margin. The other %2 pass.", shown, rest.size())
                   : phrase("The %1 checks most in doubt. Of the other %2, %3 pass.", shown, rest.size(), passing);
        checks.resize(shown);
    }
    Table table = tableOf(checks, design, result);
    table.lead = lead;
    Blocks blocks;
    addIfFilled(blocks, table);
    QStringList met;
    for (const Check& check : result.checks) {
        // What one workload meets, another may not.
        if (check.kind != CheckKind::Requirements && std::ranges::all_of(result.checks, [&](const Check& other) {
                return other.kind != check.kind || isSimplyMet(other);
            })) {
            met << check.title;
        }
    }
    met.removeDuplicates();
    if (!met.isEmpty() && !result.workloads.empty() && result.verdict != Verdict::Incomplete) {
        blocks.emplace_back(Paragraph{met.join(" · "), phrase("Also met")});
    }
    return blocks;
}

Blocks requirementBlocks(const Design& design, const Result& result) {
    const std::vector<Check> checks = tabledChecks(result);
    if (checks.size() <= mostOnPageOne) {
        return {};
    }
    const Table table = tableOf(checks, design, result);
    return {Heading{phrase("Every check")}, table};
}

} // namespace millrace::report
