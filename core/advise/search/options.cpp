#include "core/advise/search/options.h"

#include "core/advise/search/ranking.h"
#include "core/advise/search/search.h"
#include "core/advise/search/service_families.h"
#include "core/base/phrase.h"
#include "core/base/sold_size.h"
#include "core/compare/standing.h"
#include "core/design/presentation.h"
#include "core/design/workload.h"
#include "core/model/losses.h"
#include "core/solve/solve.h"

#include <atomic>
#include <mutex>
#include <thread>

namespace millrace {
namespace {

Message describe(const NodeGroup& group) {
    const bool owned = group.node->isOwned();
    Message text = phrase(owned ? "%1 owned %2" : "%1 × %2", group.units, group.name());
    if (group.drives && group.drives->each) {
        text += phrase(group.units > 1 ? ", each with %1 × %2" : " with %1 × %2", group.drives->count,
                       formatAsSold(*group.drives->each)) +
                phrase(group.media() == Media::Hdd ? " of disk" : " of flash") +
                (group.drives->shelf ? phrase(" on shelves") : QString());
    } else if (group.is(Kind::Service) && (group.part.readPerTib || group.node->overrides.usable) &&
               group.part.usable) {
        text += phrase(" of %1", *group.part.usable);
    } else if (group.part.pricePerMibps && group.part.read) {
        text += phrase(", provisioned to read %1", *group.part.read);
    }
    return text;
}

Message makeUpOf(const Design& design) {
    const Model model(design, shippedLosses());
    Messages items;
    for (const StorageSystem& system : model.systems) {
        for (const NodeGroup* group : system.used ? system.allGroups() : std::vector<const NodeGroup*>()) {
            items << describe(*group);
        }
    }
    for (const NodeGroup& group : model.groups) {
        if (group.is(Kind::Switch) && !group.node->isOwned() && group.part.replicated != true) {
            items << describe(group);
        }
    }
    return joined(items, "; ");
}

/// A service that is no larger than its data needs is left to follow the data.
void letFollowData(Design& design, const QString& id) {
    const auto sizeIn = [&](const Design& one) {
        const Model model(one, shippedLosses());
        return *std::ranges::find(model.groups, id, &NodeGroup::id)->part.usable;
    };
    Design elastic = design;
    findById(elastic.nodes, id)->overrides.usable.reset();
    // One that was sized for the data to come need not be rented at that size from the start.
    const auto growsInstead = [&] {
        const auto grows = [](const Workload& workload) { return workload.dataset.growth > Share(); };
        return std::ranges::any_of(design.workloads, grows) &&
               solve(elastic, {.failures = false}).verdict >=
                   std::max(solve(design, {.failures = false}).verdict, Verdict::Marginal);
    };
    if (!Model(elastic, shippedLosses()).systems.back().holdings.empty() &&
        (sizeIn(elastic) * (1 + 1e-6) >= sizeIn(design) || growsInstead())) {
        design = std::move(elastic);
    }
}

/// With neither a rating nor a price, or without a capacity, any size would seem to do.
void objectIfUnrated(Option& option) {
    const auto leavesItOpen = [&](const Check& check) {
        return check.status == Status::Unknown &&
               (check.kind == CheckKind::Capacity ||
                (check.kind == CheckKind::Read && !option.result.cost.unpriced.isEmpty()));
    };
    if (std::ranges::any_of(option.result.checks, leavesItOpen)) {
        option.objections.push_back(
            {unratedKey, phrase("The catalog knows too little of it to size it. Enter the maker's figures.")});
    }
}

Option optionOf(const Brief& brief, const OptionFamily& family, const Sizing& sizing, const QString& today) {
    Assembly made = assemble(brief, family, sizing.config);
    Option option{.key = family.key,
                  .name = family.name,
                  .type = family.type,
                  .parts = made.parts,
                  .premises = made.premises,
                  .design = std::move(made.design),
                  .inHand = !family.extends.isEmpty(),
                  .sized = sizing.sized,
                  .objections = family.barred};
    if (family.extends.isEmpty() && family.companions.empty() && isMountTarget(*family.data.part) &&
        sizing.config.units > 1) {
        option.name = phrase("%1 × %2", sizing.config.units, family.name);
    }
    if (const Part* unit = family.data.part; unit && (unit->kind == Kind::Appliance || unit->kind == Kind::Service)) {
        option.vendor = unit->vendor;
    }
    entitle(option.design, brief.design(), option.name);
    if (const Outcome<> completed = complete(option.design, brief.stock()); !completed) {
        throw TooLarge{completed.error()};
    }
    if (family.sizeStep) {
        letFollowData(option.design, made.data);
    }
    judge(option, today);
    objectIfUnrated(option);
    return option;
}

/// Where the job's own readers are the limit, no hardware helps, and more of them might.
void tryMoreReaders(Option& option) {
    constexpr int more = 4;
    Option changed{.design = option.design};
    int readers = 0;
    for (Workload& workload : changed.design.workloads) {
        const auto starves = [&](const Check& check) {
            return check.workload == workload.id && check.status == Status::Fail &&
                   (check.kind == CheckKind::Read || check.kind == CheckKind::Metadata);
        };
        if (std::ranges::any_of(option.result.checks, starves)) {
            workload.readersPerGpu = readers = workload.readersPerGpu.value_or(usualReadersPerGpu) * more;
        }
    }
    if (readers == 0) {
        return;
    }
    if (judge(changed, {}); changed.objections.empty()) {
        option.whatIf =
            phrase(changed.result.verdict == Verdict::Pass ? "With %1 readers per GPU, %2 would pass at %3."
                                                           : "With %1 readers per GPU, %2 would be marginal at %3.",
                   readers, option.name, totalOf(changed));
    }
}

Option bestOf(const Brief& brief, const OptionFamily& family, TrialHistory& trials, const AdviseOptions& settings) {
    const auto sizedFor = [&](Aim aim) {
        return optionOf(brief, family, bestSizeOf(brief, family, trials, settings.stop, aim), settings.today);
    };
    Option option = sizedFor({});
    if (option.objections.size() == 1 && option.objections.front().id == "budget") {
        Option least = sizedFor({.frugal = true});
        if (least.objections.empty()) {
            return least;
        }
        Option leaner = sizedFor({Status::Marginal, true});
        if (leaner.objections.empty()) {
            leaner.whatIf =
                phrase("It is sized down to the budget; to pass with certainty it would cost %1.", totalOf(least));
            return leaner;
        }
        constexpr double notablyLess = 0.75;
        if (leaner.sized && leaner.objections.size() == 1 && totalOf(leaner) < totalOf(least) * notablyLess) {
            least.whatIf = phrase("In a smaller size, %1 would be marginal at %2.",
                                  least.inHand ? inSentence(least.name) : least.name, totalOf(leaner));
        }
        return least;
    }
    if (!option.sized && family.barred.empty()) {
        tryMoreReaders(option);
    }
    return option;
}

/// Families whose units are equally fast, so that a trial of one tells of all.
bool sharesTrials(const OptionFamily& one, const OptionFamily& other) {
    if (one.group.isEmpty() || one.group != other.group || one.data.part->kind != Kind::Server) {
        return false;
    }
    const auto speedOf = [](const Part& part) {
        return std::tie(part.portCount, part.portSpeed, part.networks, part.hostBus, part.drives);
    };
    return speedOf(*one.data.part) == speedOf(*other.data.part);
}

std::vector<std::vector<size_t>> tasksOf(const std::vector<OptionFamily>& families) {
    std::vector<std::vector<size_t>> tasks;
    for (size_t index = 0; index < families.size(); ++index) {
        const auto task = std::ranges::find_if(tasks, [&](const std::vector<size_t>& one) {
            return sharesTrials(families[one.front()], families[index]);
        });
        (task == tasks.end() ? tasks.emplace_back() : *task).push_back(index);
    }
    // The longest first, so that the cores finish together.
    std::ranges::stable_sort(tasks, std::greater(), &std::vector<size_t>::size);
    return tasks;
}

/// Points each option of a group to the group's best, or drops it.
std::vector<Option> folded(const std::vector<OptionFamily>& families, std::vector<Option> options) {
    std::map<QString, size_t> bestOf;
    for (size_t index = 0; index < options.size(); ++index) {
        size_t& best = bestOf.try_emplace(families[index].group, index).first->second;
        best = ranksBefore(options[index], options[best]) ? index : best;
    }
    std::vector<Option> kept;
    for (size_t index = 0; index < options.size(); ++index) {
        const OptionFamily& family = families[index];
        const size_t best = family.group.isEmpty() ? index : bestOf[family.group];
        if (best == index || !family.onlyBestOfGroup) {
            kept.push_back(std::move(options[index]));
            kept.back().variantOf = best == index ? QString() : families[best].key;
        }
    }
    return kept;
}

} // namespace

void entitle(Design& design, const Design& brief, const QString& option) {
    // What tells the options apart comes first, since tabs and charts cut a title short.
    const QString& known = brief.proposal->subject;
    const QString subject = known.isEmpty() ? brief.title.section(u':', 0, 0).trimmed() : known;
    design.title = subject.isEmpty() ? option : phrase("%1 · %2", option, subject);
    design.proposal->subject = subject;
}

void judge(Option& option, const QString& today) {
    option.result = solve(option.design, {.today = today});
    option.makeUp = makeUpOf(option.design);
    option.survives = survives(option.design, option.result);
    for (const Check& check : option.result.checks) {
        if (check.status == Status::Fail) {
            option.objections.push_back({keyOf(check.kind), phrase("%1: %2", check.title, check.reason)});
        }
    }
    if (const Check* tightest = tightestCheck(option.result)) {
        option.margin = tightest->margin;
        option.tightest = *tightest;
    }
    option.sized = option.sized || option.objections.empty();
}

std::vector<Option> optionsOf(const Brief& brief, const std::vector<OptionFamily>& families,
                              const AdviseOptions& settings, int& designsSolved) {
    const std::vector<std::vector<size_t>> tasks = tasksOf(families);
    std::vector<Option> options(families.size());
    std::atomic<size_t> next = 0;
    std::mutex reporting;
    int done = 0;
    const auto work = [&] {
        for (size_t task = next++; task < tasks.size() && !settings.stop.stop_requested(); task = next++) {
            TrialHistory trials;
            size_t counted = 0;
            for (const size_t index : tasks[task]) {
                try {
                    options[index] = bestOf(brief, families[index], trials, settings);
                } catch (const TooLarge& tooLarge) {
                    options[index] = {.key = families[index].key,
                                      .name = families[index].name,
                                      .type = families[index].type,
                                      .design = brief.design(),
                                      .sized = false,
                                      .objections = {{"buildable", tooLarge.cause}}};
                    judge(options[index], settings.today);
                } catch (const Stopped&) {
                    return;
                }
                const size_t first = tasks[task].front(); // They are those of the platform, on any server.
                options[index].qualities =
                    index == first ? qualitiesOf(options[index].design) : options[first].qualities;
                const std::scoped_lock lock(reporting);
                designsSolved +=
                    static_cast<int>(trials.solved.size() - std::exchange(counted, trials.solved.size())) + 1;
                if (settings.progress) {
                    settings.progress(++done, static_cast<int>(families.size()));
                }
            }
        }
    };
    {
        const size_t cores = std::thread::hardware_concurrency();
        const size_t taken = settings.leavesCoreFree ? 2 : 1; // This thread has one.
        std::vector<std::jthread> others(std::min(cores - std::min(cores, taken), tasks.size()));
        std::ranges::generate(others, [&] { return std::jthread(work); });
        work();
    }
    if (settings.stop.stop_requested()) {
        throw Stopped{};
    }
    return folded(families, std::move(options));
}

} // namespace millrace
