#include "core/compare/alternatives.h"

#include "core/base/phrase.h"
#include "core/compare/workloads.h"
#include "core/design/foreign_prices.h"
#include "core/design/link.h"
#include "core/design/node.h"
#include "core/design/part.h"
#include "core/design/platform.h"
#include "core/design/records.h"
#include "core/design/requirement.h"
#include "core/design/site.h"
#include "core/design/workload.h"
#include "core/edit/elements.h"
#include "core/edit/remove.h"
#include "core/solve/solve.h"

namespace millrace {
namespace {

/// The design with its workloads on an owned platform that it leaves idle, and without the platforms that they use.
std::vector<Design> idlePlatformsOf(const Design& design) {
    QStringList used;
    for (const Workload& workload : design.workloads) {
        used << workload.platform << workload.checkpoint.platform;
    }
    used.removeAll(QString());
    std::vector<Design> designs;
    for (const Platform& platform : design.platforms) {
        const auto owned = [&](const QString& id) { return findById(design.nodes, id)->isOwned(); };
        if (used.isEmpty() || used.contains(platform.id) || platform.data.isEmpty() ||
            designs.size() == mostAlternatives || !std::ranges::all_of(platform.allNodes(), owned)) {
            continue;
        }
        Design& other = designs.emplace_back(design);
        recordBasis(other);
        removeElements(other, used);
        other.title = phrase("The owned %1, as it is", elementName(design, platform.id));
        other.site->today.reset();
        for (Workload& workload : other.workloads) {
            workload.platform = platform.id;
        }
    }
    return designs;
}

/// The same thing at two prices would show the customer a discount, so what the design buys too is on its terms.
void adoptDeal(Design& alternative, const Design& design) {
    for (Node& node : alternative.nodes) {
        const Node* like = findBy(design.nodes, &Node::part, node.part);
        const Node* same = findById(design.nodes, node.id);
        like = same && same->part == node.part ? same : like;
        node.discount = like ? like->discount : node.discount;
    }
    for (Link& link : alternative.links) {
        const Link* same = findById(design.links, link.id);
        link.discount = same ? same->discount : link.discount;
    }
    for (Platform& platform : alternative.platforms) {
        const Platform* like = findBy(design.platforms, &Platform::type, platform.type);
        platform.discount = like ? like->discount : platform.discount;
    }
    for (Part& part : alternative.parts) {
        const Part* same = findById(design.parts, part.id);
        const auto differs = [&](const char* key) {
            return sourceOf(same->sources, key).discount != sourceOf(part.sources, key).discount;
        };
        if (same && same->kind == part.kind && (differs("price") || differs("price_per_tb"))) {
            part = *same;
        }
    }
}

} // namespace

Outcome<> keepAlternatives(Design& design, std::vector<Design> others) {
    std::vector<Design> kept = design.alternatives;
    for (Design& other : others) {
        other.alternatives.clear();
        if (Design* namesake = findBy(kept, &Design::title, other.title)) {
            *namesake = std::move(other);
        } else {
            kept.push_back(std::move(other));
        }
    }
    if (kept.size() > mostAlternatives) {
        return Failure(phrase("a design keeps %1 alternatives at most, and this would make %2. Remove some first.",
                              mostAlternatives, kept.size()));
    }
    design.alternatives = std::move(kept);
    return {};
}

Design variantOf(const Design& design, const QString& name, const QStringList& takenNames) {
    Design variant = design;
    variant.title = phrase("%1, variant", name);
    for (int number = 2; takenNames.contains(variant.title); ++number) {
        variant.title = phrase("%1, variant %2", name, number);
    }
    recordTimedSaves(variant);
    variant.site->today.reset();
    variant.alternatives.clear();
    variant.revisions.clear();
    std::erase_if(variant.measurements, [](const Measurement& measurement) {
        return !measurement.workload.isEmpty() && !measurement.goesWithWorkload();
    });
    return variant;
}

Alternatives judgeAlternatives(const Design& design) {
    Alternatives judged;
    std::vector<Contender> contenders{{design, phrase("This design")}};
    contenders.front().design.alternatives.clear();
    // What was answered in words is not known of the others, so it would make the ranking unfair.
    std::vector<Requirement>& checked = contenders.front().design.requirements;
    std::erase_if(checked, [](const Requirement& requirement) { return !requirement.check; });
    for (Requirement& requirement : checked) {
        requirement.met.reset();
    }
    // Whoever owns storage already will ask why it is not used.
    const std::vector<Design> others = design.alternatives.empty() ? idlePlatformsOf(design) : design.alternatives;
    for (size_t number = 0; const Design& kept : others) {
        const QString label = phrase("Alternative %1", ++number);
        Outcome<Design> alternative = underWorkloadsOf(kept, design);
        if (!alternative) {
            judged.unjudged << phrase("“%1” cannot be judged under the present workloads: %2",
                                      namesOf({{kept, label}}).first(), alternative.error());
            continue;
        }
        alternative->requirements = contenders.front().design.requirements;
        adoptDeal(*alternative, design);
        adoptCurrency(*alternative, design.site->currency);
        Site& site = *alternative->site = *design.site;
        site.cloud = kept.site->cloud;
        site.today = design.site->today == true ? std::nullopt : kept.site->today;
        contenders.push_back({*std::move(alternative), label});
    }
    if (Outcome<Comparison> comparison = compare(contenders, {.baseline = 0})) {
        judged.comparison = *std::move(comparison);
    }
    return judged;
}

} // namespace millrace
