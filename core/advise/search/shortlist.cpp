#include "core/advise/search/shortlist.h"

#include "core/advise/search/ranking.h"
#include "core/base/phrase.h"
#include "core/compare/standing.h"

namespace millrace {
namespace {

constexpr size_t places = 5;

const PlatformResult* mainPlatformOf(const Option& option) {
    return findById(option.result.platforms, option.result.workloads.front().platform);
}

QString whatSetsItApart(const Option& option) {
    const PlatformResult& platform = *mainPlatformOf(option);
    return option.key == asDrawnKey                 ? phrase("to keep your own drawing")
           : option.inHand                          ? phrase("to keep one system, with no migration")
           : option.key == platformForEachKey       ? phrase("to keep unlike workloads apart")
           : !platform.backing.isEmpty()            ? phrase("to keep only the active data on %1", platform.typeName)
           : platform.managed                       ? phrase("to have the provider run it")
           : isSupported(option.result)             ? phrase("for one maker's support")
           : platform.presents == Presents::Volumes ? phrase("if each node needs only its own data")
           : platform.kind == SystemKind::Disk
               ? phrase("for cheap capacity, if you can run %1 on disks", platform.typeName)
               : phrase("if your staff can run %1", platform.typeName);
}

QString whenToChoose(const Option& option, const std::vector<Option*>& shortlist) {
    const auto leadsIn = [&](auto score) {
        return shortlist.size() > 1 && std::ranges::all_of(shortlist, [&](const Option* other) {
                   return other == &option || score(option) > score(*other);
               });
    };
    const auto cheapToBuy = [](const Option& one) { return Money() - *one.result.cost.purchase.value; };
    const auto cheapInAll = [](const Option& one) { return Money() - paidFor(one); };
    if (!option.levelWith.isEmpty()) {
        return phrase("Choose it %1. On price it is level with %2.", whatSetsItApart(option), listed(option.levelWith));
    }
    const QString best = leadsIn(cheapInAll)                     ? phrase("for the least total")
                         : leadsIn(cheapToBuy)                   ? phrase("for the lowest purchase price")
                         : leadsIn(std::mem_fn(&Option::margin)) ? phrase("for the most margin")
                                                                 : QString();
    return best.isEmpty() ? phrase("Choose it %1.", whatSetsItApart(option))
                          : phrase("Choose it %1, and %2.", best, whatSetsItApart(option));
}

} // namespace

QString kindOf(const Option& option) {
    const PlatformResult* platform = mainPlatformOf(option);
    return option.inHand || !platform || option.key == platformForEachKey
               ? option.key
               : platform->typeName + u' ' + keyOf(platform->kind);
}

void drawUpShortlist(std::vector<Option>& candidates) {
    std::vector<Option*> shortlist{candidates.data()};
    const auto addBest = [&](auto wanted) {
        Option* best = firstWhere(candidates, [&](const Option& option) {
            const auto isAlike = [&](const Option* listed) { return kindOf(*listed) == kindOf(option); };
            return wanted(option) && option.variantOf.isEmpty() && option.result.cost.unpriced.isEmpty() &&
                   std::ranges::none_of(shortlist, isAlike);
        });
        if (best && shortlist.size() < places) {
            shortlist.push_back(best);
        }
    };
    // A customer asks about these two, however they rank.
    addBest([](const Option& option) { return option.inHand; });
    addBest([](const Option& option) { return isSupported(option.result); });
    // Two file systems on the same kind of hardware are variety enough, while there is anything else that is as sure.
    const auto addsVariety = [&](const Option& option) {
        const auto hardwareOf = [](const Option* one) { return mainPlatformOf(*one)->kind; };
        return option.result.verdict == candidates.front().result.verdict &&
               std::ranges::count(shortlist, hardwareOf(&option), hardwareOf) < 2;
    };
    for (size_t round = 1; round < places; ++round) {
        addBest(addsVariety);
    }
    for (size_t round = 1; round < places; ++round) {
        addBest([](const Option& /*option*/) { return true; });
    }
    std::ranges::sort(shortlist);
    for (int place = 0; Option * option : shortlist) {
        option->place = ++place;
        option->chooseWhen = whenToChoose(*option, shortlist);
    }
}

} // namespace millrace
