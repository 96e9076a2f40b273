#include "core/advise/search/feasibility_checker.h"
#include "core/advise/search/options.h"
#include "core/advise/search/ranking.h"
#include "core/advise/search/service_families.h"
#include "core/base/phrase.h"
#include "core/compare/standing.h"
#include "core/design/site.h"
#include "core/design/workload.h"

#include <cmath>

namespace millrace {
namespace {

constexpr size_t mostRivals = 12;
constexpr double usualReach = 8;

/// Something that the answer depends on, and how to make it so many times larger.
struct Input {
    QString label;
    std::function<void(Design&, double)> scale;
    std::function<Message(double)> valueAt;
    double reach = usualReach;
    bool withWaivers = false;
};

template <class Slot>
void addWorkloadInput(std::vector<Input>& inputs, const Design& brief, const char* label, Slot slot) {
    std::vector<std::remove_cvref_t<decltype(*slot(std::declval<Workload&>()))>> values;
    for (Workload workload : brief.workloads) {
        if (workload.platform.isEmpty() && slot(workload)) {
            values.push_back(*slot(workload));
        }
    }
    const auto scale = [slot](Design& design, double factor) {
        for (Workload& workload : design.workloads) {
            if (auto& value = slot(workload); value && workload.platform.isEmpty()) {
                value = *value * factor;
            }
        }
    };
    const auto valueAt = [values](double factor) {
        return listed(mapped<Messages>(values, [&](auto value) { return Message(value * factor); }));
    };
    if (!values.empty()) {
        inputs.push_back({phrase(label), scale, valueAt});
    }
}

std::vector<Input> inputsOf(const Brief& brief) {
    const Design& design = brief.design();
    std::vector<Input> inputs;
    addWorkloadInput(inputs, design, "Dataset size", [](Workload& one) -> auto& { return one.dataset.size; });
    if (!inputs.empty()) {
        // Datasets span orders of magnitude, and each order has its own answer.
        inputs.front().reach = 512;
        inputs.front().withWaivers = true;
    }
    addWorkloadInput(inputs, design, "Archive size", [](Workload& one) -> auto& { return one.archive.size; });
    addWorkloadInput(inputs, design, "Requests", [](Workload& one) -> auto& { return one.inference.kvCache.requests; });
    addWorkloadInput(inputs, design, "File size", [](Workload& one) -> auto& { return one.dataset.fileSize; });
    addWorkloadInput(inputs, design, "Read per GPU", [](Workload& one) -> auto& { return one.gpuRead; });
    addWorkloadInput(inputs, design, "Read target", [](Workload& one) -> auto& { return one.targets.read; });
    addWorkloadInput(inputs, design, "Write target", [](Workload& one) -> auto& { return one.targets.write; });
    addWorkloadInput(inputs, design, "Deadline", [](Workload& one) -> auto& { return one.deadline; });
    addWorkloadInput(inputs, design, "Checkpoint size", [](Workload& one) -> auto& { return one.checkpoint.size; });
    addWorkloadInput(inputs, design, "Model parameters",
                     [](Workload& one) -> auto& { return one.checkpoint.parameters; });
    addWorkloadInput(inputs, design, "I/O operations", [](Workload& one) -> auto& { return one.io.iops; });
    addWorkloadInput(inputs, design, "Working set", [](Workload& one) -> auto& { return one.io.workingSet; });
    addWorkloadInput(inputs, design, "p99 latency target",
                     [](Workload& one) -> auto& { return one.targets.latencyP99; });
    const Seconds term = brief.model().term();
    inputs.push_back({phrase("Term"), [term](Design& one, double factor) { one.site->term = term * factor; },
                      [term](double factor) { return Message(term * factor); }, 2});
    inputs.push_back({phrase("Cost of staff"),
                      [&brief](Design& one, double factor) {
                          one.profiles = brief.stock().profiles;
                          for (Profile& profile : one.profiles) {
                              for (auto* price : {&profile.operation, &profile.applianceOperation}) {
                                  *price = *price ? std::optional(**price * factor) : std::nullopt;
                              }
                          }
                      },
                      [](double factor) { return phrase("%1 of the estimates", Share(factor)); }, 4});
    return inputs;
}

/// As `ranksBefore`, were the needs that they miss waived.
auto standingIfWaived(const Option& option) {
    const bool doubtful = std::ranges::any_of(option.result.checks, [](const Check& check) {
        return check.status == Status::Marginal || check.status == Status::Unknown;
    });
    const League league = leagueOf(option.design, option.result);
    // One that waives a need to survive is not held back for that too.
    const bool fragile = league.fragile && option.objections.empty();
    return std::tuple(!waiversOf(option), doubtful, fragile, league.selfBuilt, league.unpriced,
                      std::round(paidFor(option).value()));
}

class SensitivityStudy {
public:
    SensitivityStudy(const Advice& advice, const CatalogSnapshot& stock, const AdviseOptions& settings,
                     const Option& winner, QStringList ownKeys)
        : advice_(advice), stock_(stock),
          settings_{.today = settings.today, .stop = settings.stop, .leavesCoreFree = settings.leavesCoreFree},
          winner_(winner), ownKeys_(std::move(ownKeys)) {
        for (const auto* options : {&advice.candidates, &advice.rejected}) {
            size_t taken = 0;
            for (const Option& option : *options) {
                const auto waivers = waiversOf(option);
                // One that is cheaper already has nothing to overtake; the summary names it.
                if (waivers && option.variantOf.isEmpty() && !ownKeys_.contains(option.key) &&
                    standingIfWaived(winner) < standingIfWaived(option) && taken++ < mostRivals) {
                    rivals_[*waivers] << option.key;
                }
            }
        }
    }

    Sensitivity explore(const Input& input) {
        Sensitivity found{input.label, input.valueAt(1), winnersCostAt(input, 0.5), winnersCostAt(input, 2)};
        for (const auto& [waivers, keys] : rivals_) {
            for (const double far : {input.reach, 1 / std::min(input.reach, usualReach)}) {
                if (waivers.isEmpty() || (input.withWaivers && far > 1)) {
                    addCrossover(found, input, far, waivers, keys);
                }
            }
        }
        std::ranges::stable_sort(found.crossovers, {},
                                 [](const Sensitivity::Crossover& one) { return one.waiving.size(); });
        return found;
    }

    std::optional<Money> winnersCostAt(const Input& input, double factor) {
        const auto option = winnerAt(input, factor);
        return option && option->objections.empty() ? std::optional(totalOf(*option)) : std::nullopt;
    }

private:
    std::vector<Option> optionsAt(const Input& input, double factor, const QStringList& keys) {
        Design design = advice_.brief;
        input.scale(design, factor);
        // A budget would only hide how the cost moves.
        design.site->budget.reset();
        const Brief brief(std::move(design), winner_.design, stock_);
        const FabricPlanners planners(brief);
        std::vector<OptionFamily> families = familiesFor(brief, planners);
        std::erase_if(families, [&](const OptionFamily& one) { return !keys.contains(one.key); });
        int solved = 0;
        return optionsOf(brief, families, settings_, solved);
    }

    std::optional<Option> winnerAt(const Input& input, double factor) {
        std::vector<Option> options = optionsAt(input, factor, ownKeys_);
        return options.empty() ? std::nullopt
                               : std::optional(std::move(*std::ranges::min_element(options, ranksBefore)));
    }

    /// Those of the rivals that beat the winner there, best first.
    std::vector<Option> betterAt(const Input& input, double factor, const QStringList& keys) {
        const auto winner = winnerAt(input, factor);
        std::vector<Option> rivals = optionsAt(input, factor, keys);
        std::erase_if(rivals, [&](const Option& rival) {
            return !winner || !waiversOf(rival) || standingIfWaived(rival) >= standingIfWaived(*winner);
        });
        std::ranges::stable_sort(rivals, {}, standingIfWaived);
        return rivals;
    }

    void addCrossover(Sensitivity& found, const Input& input, double far, const QStringList& waivers,
                      const QStringList& keys) {
        constexpr double precision = 1.03;
        double near = 1;
        std::vector<Option> better;
        // Outward in steps, since a rival may win in between and lose again further out.
        for (double at = far > 1 ? 2 : 0.5; better.empty();
             at = far > 1 ? std::min(at * 4, far) : std::max(at / 4, far)) {
            better = betterAt(input, at, keys);
            if (better.empty() && at == far) {
                return;
            }
            (better.empty() ? near : far) = at;
        }
        while (std::max(far / near, near / far) > precision) {
            const double middle = std::sqrt(near * far);
            std::vector<Option> there = betterAt(input, middle, mapped<QStringList>(better, &Option::key));
            (there.empty() ? near : far) = middle;
            if (!there.empty()) {
                better = std::move(there);
            }
        }
        const Option& rival = better.front();
        const Message value = input.valueAt(far);
        Message text = phrase(far > 1 ? "%1: from about %2, %3 comes first, at %4."
                                      : "%1: at about %2 or less, %3 comes first, at %4.",
                              input.label, value, rival.name, totalOf(rival));
        if (!waivers.isEmpty()) {
            text = phrase("%1: from about %2, %3 would come first, at %4, were these needs dropped: %5.", input.label,
                          value, rival.name, totalOf(rival), listed(waivers));
        }
        if (const auto budget = advice_.brief.site->budget; budget && totalOf(rival) > *budget) {
            text += phrase(" That is over the budget of %1.", *budget);
        }
        found.crossovers.push_back({value, Share(far), rival.name, waivers, text});
    }

    const Advice& advice_;
    const CatalogSnapshot& stock_;
    AdviseOptions settings_;
    const Option& winner_;
    QStringList ownKeys_;                       ///< Of the families that are the winner in another size.
    std::map<QStringList, QStringList> rivals_; ///< Keys, by the needs that they miss.
};

} // namespace

Outcome<std::vector<Sensitivity>> sensitivityOf(const Advice& advice, const CatalogSnapshot& stock,
                                                const AdviseOptions& options) {
    const Brief brief(advice.brief, advice.brief, stock);
    const FabricPlanners planners(brief);
    const std::vector<OptionFamily> families = familiesFor(brief, planners);
    // A drawing cannot be sized afresh, so the best option that can stands in for it.
    const auto familyOf = [&](const Option& option) { return findBy(families, &OptionFamily::key, option.key); };
    const Option* winner = firstWhere(advice.candidates, familyOf);
    std::vector<Sensitivity> all;
    if (!winner) {
        return all;
    }
    const std::vector<Input> inputs = inputsOf(brief);
    const auto onMountTargets = [](const OptionFamily& family) {
        return family.data.part && family.extends.isEmpty() && isMountTarget(*family.data.part);
    };
    const bool targetsWin = onMountTargets(*familyOf(*winner));
    QStringList ownKeys;
    for (const OptionFamily& family : families) {
        if (family.key == winner->key || (targetsWin && onMountTargets(family))) {
            ownKeys << family.key;
        }
    }
    SensitivityStudy study(advice, stock, options, *winner, ownKeys);
    try {
        const std::optional<Money> unchanged = study.winnersCostAt(inputs.front(), 1);
        for (const Input& input : inputs) {
            all.push_back(study.explore(input));
            all.back().unchanged = unchanged;
            all.back().option = targetsWin ? phrase("the cheapest mount targets") : winner->name;
            all.back().key = winner->key;
            if (options.progress) {
                options.progress(static_cast<int>(all.size()), static_cast<int>(inputs.size()));
            }
        }
    } catch (const Stopped&) {
        return Failure(phrase("The search was cancelled."));
    }
    std::ranges::stable_sort(all, std::greater(), [](const Sensitivity& one) {
        return one.halved && one.doubled ? std::abs((*one.doubled - *one.halved).value()) : HUGE_VAL;
    });
    return all;
}

} // namespace millrace
