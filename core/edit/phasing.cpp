#include "core/edit/phasing.h"

#include "core/design/defaults.h"
#include "core/design/later_phase.h"
#include "core/design/requirement.h"
#include "core/design/site.h"
#include "core/design/workload.h"
#include "core/edit/owned_growth.h"

#include <QDate>

#include <cmath>

namespace millrace {
namespace {

QDate dayOf(const QString& date) {
    return QDate::fromString(date, Qt::ISODate);
}

QString firstDayOf(const Design& design, const QString& today) {
    return design.site->start.isEmpty() ? today : design.site->start;
}

void letDataGrow(Design& design, Seconds time) {
    const auto grow = [&](std::optional<Bytes>& size, std::optional<Share> growth) {
        constexpr double most = 1e6;
        if (size && growth) {
            *size = *size * std::min(std::pow(1 + growth->value(), (time / unit::year).value()), most);
        }
    };
    for (Workload& workload : design.workloads) {
        grow(workload.dataset.size, workload.dataset.growth);
        grow(workload.archive.size, workload.archive.growth);
    }
}

} // namespace

std::vector<Seconds> phaseStarts(const Design& design, const QString& today) {
    std::vector<Seconds> starts{Seconds()};
    QDate first = dayOf(firstDayOf(design, today));
    for (const LaterPhase& phase : design.phases) {
        first = first.isValid() ? first : dayOf(phase.date).addYears(-1);
        starts.push_back(unit::day * static_cast<double>(std::max<qint64>(first.daysTo(dayOf(phase.date)), 0)));
    }
    return starts;
}

Design designInPhase(const Design& design, size_t phase, const QString& today, bool changed) {
    Design grown = design;
    if (design.phases.empty()) {
        return grown;
    }
    grown.phases.clear();
    grown.alternatives.clear();
    // One phase alone cannot answer for the others.
    std::erase_if(grown.requirements, [](const Requirement& one) { return one.check == CheckKind::Phases; });
    const std::vector<Seconds> starts = phaseStarts(design, today);
    for (size_t next = 1; next <= phase; ++next) {
        letDataGrow(grown, starts[next] - starts[next - 1]);
        grown.site->start = design.phases[next - 1].date;
        if (next < phase || changed) {
            const Design before = grown;
            // A sweep or a remedy may have gone past what a phase sets. That change is then left out.
            for (const Change& change : design.phases[next - 1].changes) {
                if (Design trial = grown; applyPhase(trial, {.changes = {change}})) {
                    grown = std::move(trial);
                }
            }
            buyWhatIsAdded(before, grown);
        }
    }
    const Site& site = *design.site;
    const Seconds last = site.sizedFor.value_or(site.term.value_or(usualTerm));
    const Seconds end = phase < design.phases.size()
                            ? std::min(starts[phase + 1], std::max(last, site.term.value_or(usualTerm)))
                            : last;
    grown.site->sizedFor = std::max(end - starts[phase], unit::day);
    return grown;
}

void addPhase(Design& design, const QString& today) {
    const QString last = design.phases.empty() ? firstDayOf(design, today) : design.phases.back().date;
    design.phases.push_back({.date = dayOf(last).addYears(1).toString(Qt::ISODate)});
}

} // namespace millrace
