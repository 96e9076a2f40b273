#include "core/advise/search/combined.h"

#include "core/advise/search/options.h"
#include "core/advise/search/ranking.h"
#include "core/advise/search/shortlist.h"
#include "core/base/phrase.h"
#include "core/design/defaults.h"
#include "core/design/platform.h"
#include "core/design/records.h"
#include "core/design/site.h"
#include "core/design/workload.h"
#include "core/edit/elements.h"

#include <cmath>

namespace millrace {
namespace {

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
               std::log1p(std::max(job->workload->dataset.size, job->workload->archive.size)
                              .value_or(job->serving ? job->serving->kvCapacity.value_or(unit::gB) : Bytes())
                              .value());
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

Bytes keptCheckpoints(const Job& job, int most) {
    const int kept = std::min(job.workload->checkpoint.keep.value_or(1), most);
    return job.workload->checkpoint.platform.isEmpty() ? job.checkpointSize.value_or(Bytes()) * kept : Bytes();
}

Bytes allDataOf(const Job& job) {
    return job.workload->dataset.size.value_or(Bytes()) + keptCheckpoints(job, std::numeric_limits<int>::max());
}

/// The job as the tier in front sees it.
Workload frontOf(const Job& job) {
    Workload front = *job.workload;
    front.media = front.media.value_or(Medium::Flash);
    if (front.work() == Work::Training) {
        front.dataset.size = job.active;
        front.dataset.growth = front.dataset.activeGrowth();
        front.dataset.active.reset();
        front.checkpoint.keep = std::min(front.checkpoint.keep.value_or(1), checkpointsInFront);
    }
    return front;
}

/// What the tier behind must hold of the jobs. It takes their checkpoints with a third to spare, and stages in a day.
std::vector<Workload> backOf(const std::vector<const Job*>& jobs, const QStringList& taken) {
    constexpr double spare = 1.33;
    std::vector<Workload> all;
    ByteRate drained;
    ByteRate staged;
    for (const Job* job : jobs) {
        const Workload& workload = *job->workload;
        const auto add = [&](Bytes size, std::optional<Bytes> fileSize, std::optional<Share> growth) {
            Workload back{.id = freshId(taken + mapped<QStringList>(all, &Workload::id), "behind"),
                          .archive = {size, fileSize, growth},
                          .needs = workload.needs,
                          .media = Medium::Disk,
                          .headroom = workload.headroom};
            std::erase_if(back.needs, isOfClients);
            if (size > Bytes()) {
                all.push_back(back);
            }
        };
        if (job->serving) {
            add(job->active.value_or(Bytes()) * workload.inference.versions.value_or(usualVersions), {}, {});
            continue;
        }
        add(std::max(workload.dataset.size, workload.io.workingSet).value_or(Bytes()), job->fileSize,
            workload.dataset.growth);
        add(keptCheckpoints(*job, std::numeric_limits<int>::max()), {}, {});
        drained += workload.checkpoint.platform.isEmpty() ? job->checkpointAverage().value_or(ByteRate()) : ByteRate();
        staged = std::max(staged, job->active.value_or(Bytes()) /
                                      std::min(workload.dataset.stagedEvery.value_or(unit::day), unit::day));
    }
    if (!all.empty()) {
        all.front().targets.write = drained > ByteRate() ? std::optional(drained * spare) : std::nullopt;
        all.front().targets.read = staged > ByteRate() ? std::optional(staged) : std::nullopt;
    }
    return all;
}

class Combiner {
public:
    Combiner(const Design& drawn, const Brief& whole, const CatalogSnapshot& stock, const AdviseOptions& settings,
             int& designsSolved)
        : drawn_(drawn), whole_(whole), stock_(stock), settings_(settings), designsSolved_(designsSolved),
          start_(whole.design()) {
        std::erase_if(start_.workloads, [](const Workload& workload) { return workload.platform.isEmpty(); });
        std::erase_if(start_.measurements, [&](const Measurement& one) {
            return one.goesWithWorkload() && !findById(start_.workloads, one.workload);
        });
    }

    /// Each group of workloads in turn gets the platform that is best for it, beside those chosen so far.
    std::vector<Option> platformForEach() {
        const auto groups = groupsOf(whole_.jobs());
        if (groups.size() < 2 || !mayAdd(std::ssize(groups))) {
            return {};
        }
        Option combined{.key = platformForEachKey, .design = start_};
        QStringList names;
        for (const std::vector<const Job*>& jobs : groups) {
            const std::vector<Option> options = ranked(
                combined.design, mapped<std::vector<Workload>>(jobs, [](const Job* job) { return *job->workload; }),
                isNewOrOwned());
            if (options.empty()) {
                return {};
            }
            takeOver(combined, options.front());
            names << phrase("%1 for %2", options.front().name,
                            jobs.size() > 1 ? phrase("%1 workloads", jobs.size()) : jobs.front()->name());
        }
        const auto homeOf = [&](const Job* job) { return findById(combined.design.workloads, job->id())->platform; };
        if (std::ranges::count(whole_.jobs(), homeOf(whole_.jobs().front()), homeOf) == std::ssize(whole_.jobs())) {
            return {};
        }
        combined.name = listed(names);
        entitle(combined.design, drawn_, phrase("A platform for each workload"));
        judge(combined, settings_.today);
        return {combined};
    }

    /// The best few kinds of front, each before the one kind of tier that is best behind the first.
    std::vector<Option> tiers() {
        constexpr qsizetype mostFronts = 4;
        std::vector<const Job*> jobs;
        std::vector<Workload> back;
        for (const Job* job : whole_.jobs()) {
            if (job->workload->work() == Work::Archive) {
                back.push_back(*job->workload);
            } else {
                jobs.push_back(job);
            }
        }
        const bool onFlash = findBy(back, &Workload::media, Medium::Flash) != nullptr;
        for (Workload behind : backOf(jobs, whole_.design().elementIds())) {
            behind.media = onFlash ? std::nullopt : behind.media;
            back.push_back(behind);
        }
        // The budget is for both tiers together.
        Design unlimited = start_;
        unlimited.site->budget.reset();
        unlimited.site->foreignBudget.reset();
        std::vector<Option> all;
        QStringList kinds;
        Filter backs = isNewOrOwned();
        const auto isNew = [](const OptionFamily& family) { return family.extends.isEmpty(); };
        for (const Option& front : ranked(
                 unlimited, mapped<std::vector<Workload>>(jobs, [](const Job* job) { return frontOf(*job); }), isNew)) {
            if (kinds.contains(kindOf(front)) || kinds.size() == mostFronts) {
                continue;
            }
            kinds << kindOf(front);
            const std::vector<Option> behind = ranked(front.design, back, backs);
            if (!behind.empty()) {
                backs = [key = behind.front().key](const OptionFamily& family) { return family.key == key; };
                all.push_back(stacked(front, behind.front(), back.front().id));
            }
        }
        std::erase_if(all, [&](const Option& option) {
            return !mayAdd(std::ssize(option.design.platforms) - std::ssize(start_.platforms));
        });
        return all;
    }

private:
    using Filter = std::function<bool(const OptionFamily&)>;

    bool mayAdd(qsizetype platforms) const { return drawn_.site->maxNewPlatforms.value_or(platforms) >= platforms; }

    /// Sharing a platform that was only just chosen is what the other options do.
    Filter isNewOrOwned() const {
        return [this](const OptionFamily& family) {
            return family.extends.isEmpty() || findById(start_.platforms, family.extends);
        };
    }

    /// The candidates for these workloads beside what the design has, the best first.
    std::vector<Option> ranked(Design design, const std::vector<Workload>& workloads, const Filter& wanted) {
        for (const Workload& workload : workloads) {
            design.workloads.push_back(workload);
            std::ranges::copy_if(whole_.design().measurements, std::back_inserter(design.measurements),
                                 [&](const Measurement& one) { return one.workload == workload.id; });
        }
        const Brief brief(design, drawn_, stock_, &whole_);
        const FabricPlanners planners(brief);
        std::vector<OptionFamily> families = familiesFor(brief, planners, Servers::Few);
        std::erase_if(families, std::not_fn(wanted));
        std::vector<Option> options = optionsOf(brief, families, {settings_.today, settings_.stop}, designsSolved_);
        std::erase_if(options, [](const Option& option) { return !option.objections.empty(); });
        std::ranges::stable_sort(options, ranksBefore);
        return options;
    }

    static void takeOver(Option& combined, const Option& part) {
        combined.design = part.design;
        combined.type = combined.type.isEmpty() ? part.type : combined.type;
        combined.parts << part.parts;
        combined.premises << part.premises;
        combined.parts.removeDuplicates();
        combined.premises.removeDuplicates();
    }

    /// With the real workloads in place of what each tier was sized for.
    Option stacked(const Option& front, const Option& back, const QString& aBackWorkload) const {
        Option option{.key = "tiers-" + front.key,
                      .name = phrase("%1, in front of %2", front.name, back.inHand ? inSentence(back.name) : back.name),
                      .vendor = front.vendor};
        takeOver(option, front);
        takeOver(option, back);
        option.premises << phrase(
            "Unless the two tier by themselves, a data mover copies between them, which the cost does not count.");
        Design& design = option.design;
        const QString behind = findById(design.workloads, aBackWorkload)->platform;
        std::vector<Workload> real = whole_.design().workloads;
        for (Workload& workload : real) {
            const bool fronted = workload.platform.isEmpty() && workload.work() != Work::Archive;
            workload.platform = findById(design.workloads, workload.id)->platform;
            if (fronted) {
                findById(design.platforms, workload.platform)->backing = behind;
            }
        }
        design.workloads = real;
        design.site = start_.site;
        entitle(design, drawn_, option.name);
        judge(option, settings_.today);
        return option;
    }

    const Design& drawn_;
    const Brief& whole_;
    const CatalogSnapshot& stock_;
    const AdviseOptions& settings_;
    int& designsSolved_;
    Design start_; ///< The brief without the workloads that are to be placed.
};

} // namespace

bool tiersPay(const Brief& whole) {
    Bytes all;
    Bytes hot;
    for (const Job* job : whole.jobs()) {
        all += allDataOf(*job);
        hot += job->serving ? Bytes() : job->active.value_or(Bytes()) + keptCheckpoints(*job, checkpointsInFront);
    }
    const bool paused = whole.cloud() && whole.design().site->inUse.value_or(unit::whole) < unit::whole;
    return hot > Bytes() && (all >= hot * 1.5 || paused);
}

std::vector<Option> combinedOptions(const Design& drawn, const Brief& whole, const CatalogSnapshot& stock,
                                    const AdviseOptions& settings, int& designsSolved) {
    Combiner combiner(drawn, whole, stock, settings, designsSolved);
    std::vector<Option> options = tiersPay(whole) ? combiner.tiers() : std::vector<Option>();
    return options.empty() ? combiner.platformForEach() : options;
}

} // namespace millrace
