#include "core/report/sections/sections.h"
#include "core/report/topics/topics.h"
#include "core/report/wording.h"

namespace millrace::report {
namespace {

constexpr size_t mainRisks = 3;

/// "Lustre on 2 × E1000 flash unit"
QString storageOf(const Design& design, const Result& result) {
    QStringList names;
    for (const Focus& focus : platformFocuses(result)) {
        const QString nodes = nodeTitles(result, findById(design.platforms, focus.platform->id)->data);
        names << (nodes.isEmpty()
                      ? focus.platform->name
                      : phrase(focus.platform->managed ? "%1 (%2)" : "%1 on %2", focus.platform->name, nodes));
    }
    return listed(names);
}

Recommendation recommendation(const Design& design, const Result& result) {
    const QString storage = storageOf(design, result);
    switch (result.verdict) {
    case Verdict::Pass:
        if (std::ranges::none_of(result.checks, [](const Check& check) {
                return !check.workload.isEmpty() && !format(check.required).isEmpty();
            })) {
            return {Mark::Unknown, phrase("No recommendation: there is nothing to size against"),
                    phrase("%1 can be built, but no workload states its data, a rate or a deadline.", storage)};
        }
        return {Mark::Good, phrase("Proceed, once the validation plan has passed"),
                phrase("We recommend %1: it meets every requirement below, even at the low end of the expected range.",
                       storage)};
    case Verdict::Marginal:
        return {Mark::Caution, phrase("Settle the open points before committing"),
                phrase("We can recommend %1 only with reservations. %2", storage, result.summary)};
    case Verdict::Fail:
        return {Mark::Bad, phrase("Do not proceed as drawn"),
                phrase("We do not recommend %1. %2", storage, result.summary)};
    case Verdict::Incomplete:
        break;
    }
    return {Mark::Unknown, phrase("No recommendation: the design is incomplete"), result.summary};
}

/// The range and basis of the figure that a check sets against the requirement.
QString qualifierFor(const Check& check, const Result& result) {
    const WorkloadResult* job = findById(result.workloads, check.workload);
    if (!job) {
        return {};
    }
    return check.id == "read"       ? qualifierOf(job->mostRead)
           : check.id == "write"    ? qualifierOf(job->writePath.expected)
           : check.id == "metadata" ? qualifierOf(job->opens)
                                    : QString();
}

Row requirementRow(const Check& check, const Result& result) {
    const WorkloadResult* job = result.workloads.size() > 1 ? findById(result.workloads, check.workload) : nullptr;
    QString required = format(check.required);
    QString available = format(check.available);
    const bool numeric = !required.isEmpty() || !available.isEmpty();
    QString& calculated = isAllowance(check) ? required : available;
    const QString qualifier = qualifierFor(check, result);
    if (numeric) {
        const bool unverified = check.working.unverified() && qualifier != basisText(Basis::Measured);
        calculated = calculated.isEmpty() ? unknownText() : flagged(calculated, unverified);
    }
    return {.cells = {{.text = check.title, .note = job ? job->name : QString()},
                      {required},
                      {available, qualifier},
                      {marginOf(check)},
                      {.text = labelOf(check.status), .mark = markOf(check.status), .strong = true}},
            .note = check.status == Status::Pass ? QString() : check.reason};
}

void addRequirements(Blocks& blocks, const Result& result) {
    if (result.workloads.empty()) {
        return;
    }
    Table table{.columns = {{phrase("Requirement")},
                            {phrase("Needed"), true},
                            {phrase("Available"), true},
                            {phrase("Margin"), true},
                            {phrase("Result")}}};
    QStringList met;
    for (const Check& check : result.checks) {
        if (check.status == Status::Pass && format(check.required).isEmpty()) {
            met << check.title;
        } else {
            table.rows.push_back(requirementRow(check, result));
        }
    }
    if (!table.rows.empty()) {
        blocks.emplace_back(table);
    }
    met.removeDuplicates();
    if (!met.isEmpty() && result.verdict != Verdict::Incomplete) {
        blocks.emplace_back(Paragraph{met.join(" · "), phrase("Also met")});
    }
}

void addLimits(Blocks& blocks, const Result& result) {
    const std::vector<Focus> jobs = workloadFocuses(result);
    QStringList lines;
    for (const Focus& focus : jobs) {
        const Throughput& path = focus.workload->readPath;
        if (const QString limit = limitSentence(path); !limit.isEmpty()) {
            lines << phrase("%1 can read at %2. %3", focus.workload->name, textOf(path.expected), limit);
        }
    }
    if (!lines.isEmpty()) {
        blocks.emplace_back(Paragraph{lines.join('\n'), phrase("The limit")});
    }
}

void addRisks(Blocks& blocks, const Result& result) {
    if (result.findings.empty()) {
        return;
    }
    Table table{.title = result.findings.size() > mainRisks
                             ? phrase("The main risks (%1 of %2)", mainRisks, result.findings.size())
                             : phrase("The main risks"),
                .columns = {{}, {}}};
    for (const Finding& risk : std::span(result.findings).first(std::min(result.findings.size(), mainRisks))) {
        table.rows.push_back(
            {.cells = {{.text = labelOf(risk.severity), .mark = markOf(risk.severity)},
                       {.text = risk.title, .note = joined({risk.message, risk.remedy}), .strong = true}}});
    }
    blocks.emplace_back(table);
}

} // namespace

Blocks summaryBlocks(const Design& design, const Result& result) {
    Blocks blocks{recommendation(design, result)};
    addRequirements(blocks, result);
    addLimits(blocks, result);
    if (!result.platforms.empty() || !result.cost.bill.empty()) {
        blocks.emplace_back(Paragraph{costSentence(result), phrase("The cost")});
    }
    addRisks(blocks, result);
    return blocks;
}

} // namespace millrace::report
