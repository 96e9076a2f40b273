#include "core/advise/advisor.h"

#include "core/advise/search/feasibility_checker.h"
#include "core/advise/search/options.h"
#include "core/advise/search/ranking.h"
#include "core/advise/search/shortlist.h"
#include "core/base/phrase.h"
#include "core/compare/alternatives.h"
#include "core/design/presentation.h"
#include "core/design/records.h"
#include "core/design/site.h"
#include "core/design/workload.h"

#include <cmath>
#include <ranges>

namespace millrace {
namespace {

/// The user's own drawing takes part if it is whole and buys something.
std::optional<Option> asDrawn(const Design& design, const Brief& brief, const QString& today) {
    if (std::ranges::any_of(design.workloads, [](const Workload& one) { return one.platform.isEmpty(); })) {
        return std::nullopt;
    }
    Option option{.key = asDrawnKey,
                  .name = phrase("The design as drawn"),
                  .type = findById(design.platforms, design.workloads.front().platform)->type,
                  .design = design,
                  .inHand = true};
    option.design.alternatives.clear();
    option.design.requirements.clear();
    for (const Node& node : design.nodes) {
        const Part part = partOf(design, node);
        const Node* kept = findById(brief.design().nodes, node.id);
        if (!kept && part.kind != Kind::Compute && part.kind != Kind::Switch && part.kind != Kind::Nic) {
            option.parts << part.id;
            if (!brief.allows(part) && part.role.value_or(Role::Data) == Role::Data) {
                option.objections.push_back(
                    {"allow", phrase("%1 is not among the allowed parts.", part.displayName())});
            }
        }
        if (kept ? kept->drives != node.drives : part.kind != Kind::Compute) {
            option.parts << node.drives.part << node.drives.enclosure;
        }
    }
    option.parts.removeAll(QString());
    option.parts.removeDuplicates();
    const auto added = std::ranges::count_if(
        design.platforms, [&](const Platform& one) { return !findById(brief.design().platforms, one.id); });
    if (option.parts.isEmpty() && added == 0) {
        return std::nullopt;
    }
    if (design.site->maxNewPlatforms && added > *design.site->maxNewPlatforms) {
        option.objections.push_back({"max_new_platforms", phrase("It has more new platforms than the site allows.")});
    }
    judge(option, today);
    option.sized = std::ranges::none_of(
        option.result.checks, [](const Check& check) { return check.status == Status::Fail && dependsOnSize(check); });
    return option;
}

QString noteOnAllowedParts(const Brief& brief) {
    const auto allowed = [&](Kind kind) {
        return std::ranges::any_of(brief.stock().parts, [&](const Part& part) {
            return part.kind == kind && part.drives.part.isEmpty() && brief.allows(part);
        });
    };
    return allowed(Kind::Server) && !allowed(Kind::Drive)
               ? phrase(" The allowed parts name no drive, so nothing was built from the servers.")
               : QString();
}

/// Workloads are parted in two: by the media that they ask for, else where their need of speed for their size differs
/// most. Failing both, a few go each by itself.
std::vector<std::vector<const Job*>> groupsOf(std::vector<const Job*> jobs) {
    const auto avoidsDisk = [](const Job* job) { return job->workload->media != Medium::Disk; };
    const auto onDisk = std::ranges::stable_partition(jobs, avoidsDisk).begin();
    if (onDisk != jobs.begin() && onDisk != jobs.end()) {
        return {{jobs.begin(), onDisk}, {onDisk, jobs.end()}};
    }
    const auto heatOf = [](const Job* job) {
        return std::log1p(job->statedPace().value_or(ByteRate()).value()) -
               std::log1p(job->workload->dataset.size.value_or(Bytes()).value());
    };
    std::ranges::stable_sort(jobs, std::greater(), heatOf);
    auto cut = jobs.end();
    double widest = std::log(4);
    for (auto job = jobs.begin() + 1; job != jobs.end(); ++job) {
        if (const double gap = heatOf(*(job - 1)) - heatOf(*job); gap > widest) {
            widest = gap;
            cut = job;
        }
    }
    if (cut != jobs.end()) {
        return {{jobs.begin(), cut}, {cut, jobs.end()}};
    }
    constexpr size_t mostPlatforms = 3;
    if (jobs.size() > mostPlatforms) {
        return {jobs};
    }
    return mapped<std::vector<std::vector<const Job*>>>(jobs, [](const Job* job) { return std::vector{job}; });
}

/// Each group of workloads in turn gets the platform that is best for it, beside those chosen so far.
std::optional<Option> platformForEach(const Design& drawn, const Brief& whole, const CatalogSnapshot& stock,
                                      const AdviseOptions& settings, int& designsSolved) {
    const auto groups = groupsOf(whole.jobs());
    const auto count = std::ssize(groups);
    if (count < 2 || drawn.site->maxNewPlatforms.value_or(count) < count) {
        return std::nullopt;
    }
    Design design = whole.design();
    std::erase_if(design.workloads, [](const Workload& workload) { return workload.platform.isEmpty(); });
    const std::vector<Measurement> saves = design.measurements;
    std::erase_if(design.measurements, [&](const Measurement& one) {
        return one.goesWithWorkload() && !findById(design.workloads, one.workload);
    });

    Option combined{.key = platformForEachKey};
    QStringList names;
    for (const std::vector<const Job*>& jobs : groups) {
        for (const Job* job : jobs) {
            design.workloads.push_back(*job->workload);
            std::ranges::copy_if(saves, std::back_inserter(design.measurements),
                                 [&](const Measurement& one) { return one.workload == job->id(); });
        }
        const Brief brief(design, drawn, stock, &whole);
        const FabricPlanners planners(brief);
        std::vector<OptionFamily> families = familiesFor(brief, planners);
        // Sharing a platform that was only just chosen is what the other options do.
        std::erase_if(families, [&](const OptionFamily& family) {
            return !family.extends.isEmpty() && !findById(whole.design().platforms, family.extends);
        });
        const std::vector<Option> options = optionsOf(brief, families, {settings.today, settings.stop}, designsSolved);
        const auto best = std::ranges::min_element(options, ranksBefore);
        if (best == options.end() || !best->objections.empty()) {
            return std::nullopt;
        }
        design = best->design;
        names << phrase("%1 for %2", best->name,
                        jobs.size() > 1 ? phrase("%1 workloads", jobs.size()) : jobs.front()->name());
        combined.type = combined.type.isEmpty() ? best->type : combined.type;
        combined.parts << best->parts;
        combined.premises << best->premises;
    }
    const auto homeOf = [&](const Job* job) { return findById(design.workloads, job->id())->platform; };
    if (std::ranges::count(whole.jobs(), homeOf(whole.jobs().front()), homeOf) == std::ssize(whole.jobs())) {
        return std::nullopt;
    }
    combined.parts.removeDuplicates();
    combined.premises.removeDuplicates();
    combined.name = listed(names);
    combined.design = std::move(design);
    entitle(combined.design, drawn, phrase("A platform for each workload"));

    judge(combined, settings.today);
    return combined;
}

} // namespace

Outcome<Advice> advise(const Design& design, const CatalogSnapshot& stock, const AdviseOptions& options) {
    Outcome<Design> stripped = briefOf(design, stock);
    if (!stripped) {
        return Failure(stripped.error());
    }
    Advice advice{.brief = *stripped, .requirements = design.requirements};
    const Brief brief(*std::move(stripped), design, stock);
    const FabricPlanners planners(brief);
    try {
        std::vector<Option> all = optionsOf(brief, familiesFor(brief, planners), options, advice.designsSolved);
        for (auto other : {asDrawn(design, brief, options.today),
                           platformForEach(design, brief, stock, options, advice.designsSolved)}) {
            if (other) {
                all.push_back(*std::move(other));
            }
        }
        rank(std::move(all), advice);
        advice.summary += noteOnAllowedParts(brief);
    } catch (const Stopped&) {
        return Failure(phrase("The search was cancelled."));
    }
    return advice;
}

Design withAlternatives(const Option& chosen, const Advice& advice) {
    Design design = chosen.design;
    design.requirements = advice.requirements;
    for (Requirement& requirement : design.requirements) {
        // The architect's word was for another design.
        requirement.met = chosen.key == asDrawnKey ? requirement.met : std::nullopt;
    }
    const QString lead = chosen.variantOf.isEmpty() ? chosen.key : chosen.variantOf;
    const auto keep = [&](const Option& option) {
        if (option.key != lead && option.key != chosen.key && option.variantOf.isEmpty() &&
            design.alternatives.size() < mostAlternatives) {
            Design& kept = design.alternatives.emplace_back(option.design);
            kept.title = option.name;
            *kept.proposal = {};
            kept.revisions.clear();
        }
    };
    // What the customer has or had in mind is what they will ask about, however it fares.
    std::ranges::for_each(advice.rejected | std::views::filter(&Option::inHand) | std::views::take(1), keep);
    const auto failing = static_cast<std::ptrdiff_t>(design.alternatives.size());
    // After the runner-up, a reader learns more from other kinds of storage than from more of the same.
    QStringList kinds{kindOf(chosen)};
    for (const auto* options : {&advice.candidates, &advice.rejected}) {
        for (const Option& option : *options) {
            const bool runnerUp = std::ssize(design.alternatives) == failing;
            const bool shown = option.objections.empty() || (!option.inHand && waiversOf(option));
            if (shown && option.variantOf.isEmpty() && option.key != lead &&
                (runnerUp || !kinds.contains(kindOf(option)))) {
                kinds << kindOf(option);
                keep(option);
            }
        }
    }
    std::ranges::rotate(design.alternatives, design.alternatives.begin() + failing);
    return design;
}

} // namespace millrace
