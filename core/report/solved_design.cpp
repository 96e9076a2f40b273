#include "core/report/solved_design.h"

#include "core/base/written_sums.h"
#include "core/design/link.h"
#include "core/design/node.h"
#include "core/design/platform.h"
#include "core/design/presentation.h"
#include "core/design/records.h"
#include "core/design/requirement.h"
#include "core/design/workload.h"
#include "core/present/render.h"
#include "core/report/naming.h"
#include "core/solve/solve.h"
#include "core/validate/verification.h"

namespace millrace::report {
namespace {

/// Goes by the field table, so that a new text is covered from the start. Ids stay, since records refer to them.
template <class Owner>
void withholdIn(Owner& owner) {
    for (const Field<Owner>& field : fieldsOf<Owner>()) {
        if (field.shape != Shape::Text || field.list || field.internal || field.refers != Refers::Nothing ||
            field.key == "id") {
            continue;
        }
        if (const QString text = field.values(owner).value(0); namesASum(text)) {
            std::ignore = field.assign(owner, {withheld(text)});
        }
    }
    if constexpr (std::same_as<Owner, Part>) {
        if (owner.name.isEmpty() && namesASum(owner.id)) {
            owner.name = withheld(owner.id);
        }
    }
    if constexpr (std::same_as<Owner, Node>) {
        withholdIn(owner.overrides);
    }
}

template <class... Lists>
void withholdInEach(Lists&... lists) {
    (std::ranges::for_each(lists, [](auto& owner) { withholdIn(owner); }), ...);
}

Design withSumsWithheld(Design design) {
    design.title = withheld(design.title);
    withholdIn(*design.proposal);
    withholdInEach(design.parts, design.profiles, design.nodes, design.links, design.platforms, design.workloads,
                   design.notes, design.measurements, design.quotes, design.decisions, design.requirements);
    std::ranges::transform(design.alternatives, design.alternatives.begin(), withSumsWithheld);
    return design;
}

} // namespace

SolvedDesign subjectOf(const Design& design, const Result& result, const QString& today) {
    Design shown = withPlainNames(design);
    shown = design.proposal->hidePrices == true ? withSumsWithheld(shown) : shown;
    Result solved = shown == design ? result : solve(shown, {.today = today});
    return {std::move(shown), std::move(solved)};
}

Kit kitFor(const Design& design, const Result& result) {
    const SolvedDesign shown = subjectOf(design, result);
    return kitOf(resultBeforeTests(shown.design, shown.result), shown.design);
}

} // namespace millrace::report
