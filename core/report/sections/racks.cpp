#include "core/base/lists.h"
#include "core/base/phrase.h"
#include "core/report/racks/cable_list.h"
#include "core/report/racks/rack_table.h"
#include "core/report/sections/sections.h"

#include <ranges>

namespace millrace::report {

Blocks rackBlocks(const Result& result) {
    constexpr size_t mostInRow = 6;
    constexpr size_t mostDrawn = 24;
    if (!result.racks || result.racks->racks.empty()) {
        return {};
    }
    const RackPlan& plan = result.phases.empty() ? *result.racks : *result.phases.back().racks;
    Messages sentences{rackSentences(*result.racks), cableSentence(*result.racks)};
    if (!result.phases.empty()) {
        sentences << phrase("With its later phases it takes %1 in all. The pictures and the table show that, with what "
                            "comes later in outline.",
                            counted(plan.newRacks(), "%1 new rack", "%1 new racks"));
    }
    for (const CheckKind kind : {CheckKind::RackFit, CheckKind::NoRackFailure}) {
        auto checks = result.checks | std::views::filter([&](const Check& check) { return check.kind == kind; });
        const auto worst = std::ranges::min_element(checks, {}, &Check::status);
        if (worst != checks.end() && (kind == CheckKind::NoRackFailure || worst->status == Status::Fail)) {
            sentences << worst->reason;
        }
    }
    Blocks blocks{Paragraph{joined(sentences)}};
    const std::vector<LikeRacks> sets = likeRacksOf(plan);
    const size_t drawn = std::min(sets.size(), mostDrawn);
    const size_t rows = (drawn + mostInRow - 1) / mostInRow;
    const size_t across = (drawn + rows - 1) / rows;
    for (size_t first = 0; first < drawn; first += across) {
        Elevations row{.title = rows > 1 ? phrase("Racks from the front, part %1 of %2", (first / across) + 1, rows)
                                         : phrase("Racks from the front"),
                       .legend = legendOf(result, plan)};
        for (const LikeRacks& set : std::span(sets).subspan(first, std::min(across, drawn - first))) {
            Elevation& front = row.racks.emplace_back(elevationOf(result, plan, set.lead));
            front.title = plan.racks[set.racks.front()].id;
            front.note = set.racks.size() > 1 ? phrase("and %1 like it", set.racks.size() - 1) : front.note;
        }
        blocks.emplace_back(std::move(row));
    }
    blocks.emplace_back(rackTable(result, plan, mostDrawn));
    return blocks;
}

} // namespace millrace::report
