#include "core/present/headline_figures.h"

#include "core/base/phrase.h"

#include <cmath>

namespace millrace {
namespace {

template <class Typed>
HeadlineFigure from(const Figure<Typed>& figure, const std::optional<Stage>& limit = {}) {
    if (!figure.value) {
        return {};
    }
    return {*figure.value, figure.lowest(), figure.highest(), {}, limit ? limit->label : QString()};
}

HeadlineFigure figureOf(const Result& result, const WorkloadResult* job, const QString& id) {
    if (id == "cost") {
        // With unpriced items the total is only a floor.
        return result.cost.unpriced.isEmpty() ? from(result.cost.total) : HeadlineFigure();
    }
    const PlatformResult* platform = job                        ? findById(result.platforms, job->platform)
                                     : result.platforms.empty() ? nullptr
                                                                : result.platforms.data();
    if (!platform) {
        return {};
    }
    if (id == "capacity") {
        return from(platform->capacity.safe);
    }
    if (id == "growth" || id == "files") {
        return id == "files" ? from(platform->capacity.files) : from(platform->capacity.runsOutIn);
    }
    if (const ServingResult* fleet = job && job->serving ? &*job->serving : nullptr;
        fleet && id != "read" && id != "write") {
        return id == "cold_start"    ? from(fleet->coldStart, fleet->byLoader ? std::nullopt : fleet->loadPath.limit)
               : id == "update_time" ? from(fleet->rollingUpdate)
               : id == "local_start" ? from(fleet->fromLocalCopy)
               : fleet->cache        ? from(fleet->cache->gpusSaved)
                                     : HeadlineFigure();
    }
    if (id == "read") {
        return job && (job->work == Work::Training || job->mostRead.value)
                   ? from(job->mostRead, job->readPath.limit)
                   : from(platform->read.expected, platform->read.limit);
    }
    if (id == "write") {
        const Throughput& path = job && job->writePath.expected.value ? job->writePath : platform->write;
        return from(path.expected, path.limit);
    }
    return !job ? HeadlineFigure() : id == "metadata" ? from(job->opens) : from(job->duration);
}

const Headline* cellOf(const Result& result, const QString& workload, const QString& id) {
    const auto cells = result.headlines.find(workload);
    return cells == result.headlines.end() ? nullptr : findById(cells->second, id);
}

} // namespace

HeadlineFigure headlineFigure(const Result& result, const QString& workload, const QString& id) {
    HeadlineFigure figure = figureOf(result, findById(result.workloads, workload), id);
    const Check* check = firstWhere(result.checks, [&](const Check& each) {
        return id == "cost" ? each.kind == CheckKind::Budget : keyOf(each.kind) == id && each.workload == workload;
    });
    figure.need = check ? check->limit : AnyQuantity();
    return figure;
}

const std::vector<Headline>& headlinesFor(const Result& result, const QString& workload) {
    const auto cells = result.headlines.find(workload);
    return (cells == result.headlines.end() ? result.headlines.begin() : cells)->second;
}

QString unmeasuredMove() {
    return phrase("changed");
}

QString headlineMove(const Result& before, const Result& after, const QString& workload, const QString& id) {
    const Headline* was = cellOf(before, workload, id);
    const Headline* now = cellOf(after, workload, id);
    if (!was || !now || (areAlike(was->value, now->value) && before.cost.currency == after.cost.currency)) {
        return {};
    }
    const auto old = numberOf(headlineFigure(before, workload, id).value);
    const auto present = numberOf(headlineFigure(after, workload, id).value);
    if (!old || !present || *old <= 0) {
        return unmeasuredMove();
    }
    // A new rate moves what is shown, even where the worth in dollars stays.
    const Currency& from = before.cost.currency;
    const Currency& to = after.cost.currency;
    const double rates = id == "cost" && from.code == to.code ? to.numberOf(Money(1)) / from.numberOf(Money(1)) : 1;
    const double ratio = *present / *old * rates;
    const long long percent = std::llround(std::min(std::abs(ratio - 1), 1e6) * 100);
    if (std::abs(ratio - 1) < 1e-9) {
        return {}; // Only its unit or its currency changed.
    }
    return ratio >= 2     ? phrase("× %1", ratio < 10 ? std::round(ratio * 10) / 10 : std::round(ratio))
               : percent == 0 ? phrase(ratio > 1 ? "+%1 %" : "−%1 %",
                                   QString::number(std::max(std::abs(ratio - 1) * 100, 0.01), 'g', 1))
                          : phrase(ratio > 1 ? "+%1 %" : "−%1 %", percent);
}

} // namespace millrace
