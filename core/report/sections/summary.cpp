#include "core/design/presentation.h"
#include "core/findings/checklist.h"
#include "core/present/wording.h"
#include "core/report/naming.h"
#include "core/report/sections/sections.h"
#include "core/report/topics/topics.h"
#include "core/validate/verification.h"

#include <cmath>

namespace millrace::report {
namespace {

constexpr qsizetype mainRisks = 3;
constexpr qsizetype mostNamed = 3;

/// A design can meet every requirement and still hang on one server.
Recommendation approval(const QString& storage, const Result& result) {
    const QString reason =
        phrase(result.requirements.empty()
                   ? "We recommend %1. It passes every check, even at the low end of the expected range."
                   : "We recommend %1. It meets every requirement, even at the low end of the expected range.",
               storage);
    Messages grave;
    for (const Finding& risk : result.findings) {
        if (risk.severity == Severity::High) {
            grave << risk.title;
        }
    }
    if (grave.isEmpty()) {
        return {Mark::Good, phrase("Proceed, subject to the acceptance tests"), reason};
    }
    const QString risks = counted(grave.size(), "%1 high risk", "%1 high risks");
    return {Mark::Good, phrase("Proceed, subject to the acceptance tests; weigh %1 first", risks),
            phrase("%1 Rated high: %2.", reason, joined(withoutRepeats(grave), "; "))};
}

Message reservationsOf(const Result& result) {
    const auto titlesWith = [&](Status status) {
        QStringList titles;
        for (const Check& check : result.checks) {
            if (check.status == status && check.kind != CheckKind::Requirements) {
                titles << inSentence(check.title);
            }
        }
        titles.removeDuplicates();
        return listed(titles);
    };
    const QString tight = titlesWith(Status::Marginal);
    const QString unknown = titlesWith(Status::Unknown);
    const auto open = std::ranges::count(result.requirements, Status::Unknown, &Compliance::status);
    const auto narrow = std::ranges::count(result.requirements, Status::Marginal, &Compliance::status);
    return joined(
        {tight.isEmpty() && unknown.isEmpty() ? phrase("It passes every check of the workloads.") : QString(),
         tight.isEmpty() ? QString() : phrase("It should be enough, but has little margin on %1.", tight),
         unknown.isEmpty() ? QString() : phrase("It cannot be judged yet on %1.", unknown),
         open > 0 ? counted(open, "One of your requirements is still open.", "%1 of your requirements are still open.")
         : narrow > 0 ? counted(narrow, "One of your requirements is met with little margin.",
                                "%1 of your requirements are met with little margin.")
                      : QString()});
}

/// Of those whose reads are solved.
std::optional<Focus> tightestReader(const Result& result) {
    std::optional<Focus> tightest;
    Share least;
    for (const Focus& focus : workloadFocuses(result)) {
        const Check* check = focus.check(CheckKind::Read);
        const Share margin = check && check->margin ? *check->margin : Share(HUGE_VAL);
        if (!limitSentence(focus.workload->readPath).isEmpty() && (!tightest || margin < least)) {
            tightest.emplace(focus);
            least = margin;
        }
    }
    return tightest;
}

} // namespace

Recommendation recommendationFor(const Design& design, const Result& result) {
    const QString storage = storageInWords(design, result);
    if (const Messages failed = failedSteps(design, verify(design));
        !failed.isEmpty() && result.verdict > Verdict::Fail) {
        const qsizetype more = failed.size() - mostNamed;
        return {Mark::Bad,
                phrase("Do not accept it yet: %1", counted(failed.size(), "a test has failed", "%1 tests have failed")),
                phrase("%1 should meet the requirements, but missed these pass marks: %2%3.", capitalised(storage),
                       joined(failed.mid(0, mostNamed), "; "), more > 0 ? phrase("; and %1 more", more) : QString())};
    }
    switch (result.verdict) {
    case Verdict::Pass:
        if (std::ranges::none_of(result.checks, [](const Check& check) {
                return !check.workload.isEmpty() && !Message(check.limit).isEmpty();
            })) {
            return {Mark::Unknown, phrase("No recommendation: there is nothing to size against"),
                    phrase("%1 can be built, but no workload states its data, a rate or a deadline.", storage)};
        }
        return approval(storage, result);
    case Verdict::Marginal:
        return {Mark::Caution, phrase("Settle the open points before committing"),
                phrase("We propose %1. %2", storage, reservationsOf(result))};
    case Verdict::Fail:
        return {Mark::Bad, phrase("Do not proceed as drawn"),
                phrase("We do not recommend %1. It fails on %2.", storage, result.failsOn)};
    case Verdict::Incomplete:
        break;
    }
    return {Mark::Unknown, phrase("No recommendation: the design is incomplete"), result.summary};
}

Message readLimitSentence(const Result& result) {
    const std::optional<Focus> focus = tightestReader(result);
    if (!focus) {
        return {};
    }
    const Throughput& path = focus->workload->readPath;
    return joined({result.workloads.size() > 1 ? phrase("The tightest read path is that of %1, which carries %2.",
                                                        focus->workload->name, expectedInWords(path.expected))
                                               : phrase("The read path carries %1.", expectedInWords(path.expected)),
                   limitSentence(path)});
}

std::optional<BarChart> limitChart(const Result& result, size_t mostStages) {
    const std::optional<Focus> focus = tightestReader(result);
    Exhibit exhibit = focus ? bandwidthTopic(*focus).aspects.front().exhibit : Exhibit();
    auto* chart = std::get_if<BarChart>(&exhibit);
    if (!chart || chart->bars.size() < 2) {
        return std::nullopt;
    }
    keepShortest(chart->bars, mostStages);
    chart->title = result.workloads.size() > 1
                       ? phrase("The tightest stages of the read path of %1", focus->workload->name)
                       : phrase("The tightest stages of the read path");
    return *chart;
}

Table mainRiskTable(const Design& design, const Result& result, qsizetype most) {
    Table table{.columns = {{}, {}}};
    Messages titles;
    for (const Risk& risk : mainRisksOf(design, result, result.findings.size())) {
        const Finding& finding = risk.finding;
        // A risk that several elements share takes only one of the places.
        if (titles.size() < most && !titles.contains(finding.title)) {
            titles << finding.title;
            const Message answer = risk.decision ? decisionText(risk) : finding.remedy;
            table.add({{.text = labelOf(finding.severity), .mark = markOf(finding.severity)},
                       {.text = finding.title, .note = joined({finding.message, answer}), .strong = true}});
        }
    }
    const auto all = std::ssize(result.findings);
    table.title =
        all > titles.size() ? phrase("The main risks (%1 of %2)", titles.size(), all) : phrase("The main risks");
    return table;
}

Blocks summaryBlocks(const Design& design, const Result& result, const Blocks& runnerUp) {
    Recommendation advice = recommendationFor(design, result);
    if (const QString own = design.proposal->summary.trimmed(); !own.isEmpty()) {
        // The architect's words can stand in for praise, but never for a reservation.
        const bool praise = advice.mark == Mark::Good && !findBy(result.findings, &Finding::severity, Severity::High);
        advice.sentence = joined({own, praise ? Message() : advice.sentence}, "\n");
    }
    Blocks blocks{advice};
    std::ranges::move(mainRequirementBlocks(design, result), std::back_inserter(blocks));
    for (const auto& [label, text] :
         {std::pair("Compliance", complianceSentence(result)), {"The limit", readLimitSentence(result)}}) {
        if (!text.isEmpty()) {
            blocks.emplace_back(Paragraph{text, phrase(label)});
        }
    }
    if (design.proposal->hidePrices != true && (!result.platforms.empty() || !result.cost.bill.empty())) {
        blocks.emplace_back(Paragraph{costSentence(result), phrase("The cost")});
    }
    blocks.insert(blocks.end(), runnerUp.begin(), runnerUp.end());
    if (const auto chart = limitChart(result, 4); chart && result.workloads.size() == 1) {
        blocks.emplace_back(*chart);
    }
    addIfFilled(blocks, mainRiskTable(design, result, mainRisks));
    return blocks;
}

} // namespace millrace::report
