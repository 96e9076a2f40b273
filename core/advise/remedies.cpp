#include "core/advise/remedies.h"

#include "core/advise/remedies/effect.h"
#include "core/advise/remedies/tweaks.h"
#include "core/model/losses.h"
#include "core/solve/solve.h"

namespace millrace {
namespace {

using remedies::Choice;
using remedies::RemedyGain;
using remedies::RemedyOption;

/// Some tweaks, and what the design comes to with them.
struct RemedyAttempt {
    std::vector<const RemedyOption*> tweaks;
    Result result;
    RemedyGain gain;
};

class RemedyTrials {
public:
    RemedyTrials(Design design, const Result& result, const CatalogSnapshot& stock)
        : design_(std::move(design)), before_(result), stock_(stock) {
        recordBasis(design_);
    }

    /// Takes from each choice the way that adds most, then drops what the rest have made needless. A second round
    /// finds what helps only once another limit is gone.
    RemedyAttempt best(const std::vector<const Choice*>& choices) const {
        RemedyAttempt best;
        std::vector<const Choice*> open = choices;
        for (size_t taken = choices.size() + 1; taken != best.tweaks.size();) {
            taken = best.tweaks.size();
            std::erase_if(open, [&](const Choice* choice) { return extend(best, *choice); });
            if (choices.size() == 1) {
                break;
            }
        }
        for (size_t index = best.tweaks.size(); index-- > 0 && best.tweaks.size() > 1;) {
            std::vector<const RemedyOption*> fewer = best.tweaks;
            fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(index));
            if (auto attempt = run(std::move(fewer));
                attempt && !best.gain.exceeds(attempt->gain) && attempt->gain.exceeds({})) {
                best = std::move(*attempt);
            }
        }
        return best;
    }

private:
    bool extend(RemedyAttempt& best, const Choice& choice) const {
        const std::vector<const RemedyOption*> held = best.tweaks;
        for (const RemedyOption& tweak : choice) {
            std::vector<const RemedyOption*> more = held;
            more.push_back(&tweak);
            if (auto attempt = run(std::move(more)); attempt && attempt->gain.exceeds(best.gain)) {
                best = std::move(*attempt);
            }
        }
        return best.tweaks.size() > held.size();
    }

    std::optional<RemedyAttempt> run(std::vector<const RemedyOption*> tweaks) const {
        Design design = design_;
        for (const RemedyOption* tweak : tweaks) {
            for (const Change& change : tweak->fix.changes) {
                if (!applyChange(design, change)) {
                    return std::nullopt;
                }
            }
        }
        if (!complete(design, stock_)) {
            return std::nullopt;
        }
        Result after = solve(design, {.failures = false, .explained = false});
        const auto gain = remedies::gainOf(before_, after);
        return gain ? std::optional(RemedyAttempt{std::move(tweaks), std::move(after), *gain}) : std::nullopt;
    }

    Design design_;
    const Result& before_;
    const CatalogSnapshot& stock_;
};

Remedy remedyOf(const QString& id, const RemedyAttempt& attempt, const Result& before) {
    Remedy remedy{.id = id, .verdict = attempt.result.verdict, .effect = remedies::effectOf(before, attempt.result)};
    Messages labels;
    Messages drawbacks;
    for (const RemedyOption* tweak : attempt.tweaks) {
        labels << tweak->fix.label;
        drawbacks << tweak->drawback;
        std::ranges::copy(tweak->fix.changes, std::back_inserter(remedy.fix.changes));
    }
    remedy.fix.label = joined(withoutRepeats(labels), "; ");
    remedy.drawback = joined(withoutRepeats(drawbacks));
    return remedy;
}

} // namespace

std::vector<Remedy> remediesFor(const Design& design, const Result& result, const CatalogSnapshot& stock) {
    const Model model(design, shippedLosses());
    std::vector<Choice> choices = remedies::workloadChoices(model, result);
    std::ranges::move(remedies::stripingChoices(model, result), std::back_inserter(choices));
    std::ranges::move(remedies::cablingChoices(model, result), std::back_inserter(choices));
    std::erase_if(choices, [](const Choice& choice) { return choice.empty(); });
    std::map<QString, std::vector<const Choice*>> byRemedy;
    for (const Choice& choice : choices) {
        byRemedy[choice.front().remedy].push_back(&choice);
    }

    const RemedyTrials trials(design, result, stock);
    std::vector<std::pair<QString, RemedyAttempt>> attempts;
    // Of remedies that gain as much, the surer one comes first: shards before readers.
    for (const Choice& choice : choices) {
        if (const QString& id = choice.front().remedy; byRemedy[id].front() == &choice) {
            attempts.emplace_back(id, trials.best(byRemedy[id]));
        }
    }
    std::ranges::stable_sort(attempts, std::greater(), [](const auto& entry) {
        return std::pair(entry.second.gain.checks, entry.second.gain.figures);
    });
    std::vector<Remedy> found;
    std::vector<const Choice*> all;
    for (const auto& [id, attempt] : attempts) {
        std::ranges::copy(byRemedy[id], std::back_inserter(all));
        if (!attempt.tweaks.empty()) {
            found.push_back(remedyOf(id, attempt, result));
        }
    }
    if (!found.empty()) {
        const RemedyAttempt together = trials.best(all);
        const auto unlike = [&](const RemedyOption* tweak) { return tweak->remedy != together.tweaks.front()->remedy; };
        if (together.gain.exceeds(attempts.front().second.gain) && std::ranges::any_of(together.tweaks, unlike)) {
            found.insert(found.begin(), remedyOf("together", together, result));
        }
    }
    return found;
}

} // namespace millrace
