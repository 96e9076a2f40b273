#include "core/advise/advisor.h"

#include "core/advise/search/combined.h"
#include "core/advise/search/feasibility_checker.h"
#include "core/advise/search/options.h"
#include "core/advise/search/phased.h"
#include "core/advise/search/ranking.h"
#include "core/advise/search/shortlist.h"
#include "core/base/phrase.h"
#include "core/compare/alternatives.h"
#include "core/design/later_phase.h"
#include "core/design/presentation.h"
#include "core/design/records.h"
#include "core/design/site.h"
#include "core/design/workload.h"
#include "core/edit/phasing.h"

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

} // namespace

Outcome<Advice> advise(const Design& design, const CatalogSnapshot& stock, const AdviseOptions& options) {
    // With phases, each option is sized for the last, and then cut back for the earlier ones.
    const Design demand = withDemandAlone(design);
    Outcome<Design> stripped = briefOf(designInPhase(demand, demand.phases.size(), options.today), stock);
    if (!stripped) {
        return Failure(stripped.error());
    }
    Advice advice{.brief = *stripped, .requirements = design.requirements};
    const Brief brief(*std::move(stripped), design, stock);
    const FabricPlanners planners(brief);
    try {
        const Servers servers = tiersPay(brief) || !design.phases.empty() ? Servers::Few : Servers::All;
        std::vector<Option> all =
            optionsOf(brief, familiesFor(brief, planners, servers), options, advice.designsSolved);
        std::ranges::move(combinedOptions(design, brief, stock, options, advice.designsSolved),
                          std::back_inserter(all));
        spreadOverPhases(all, demand, brief, options);
        if (auto drawn = asDrawn(design, brief, options.today)) {
            all.push_back(*std::move(drawn));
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
