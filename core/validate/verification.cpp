#include "core/validate/verification.h"

#include "core/base/phrase.h"
#include "core/design/workload.h"
#include "core/edit/remove.h"
#include "core/model/calibrator.h"
#include "core/model/losses.h"
#include "core/solve/solve.h"
#include "core/validate/plan.h"

namespace millrace {
namespace {

bool isLatency(Metric metric) {
    return metric == Metric::LatencyP99 || metric == Metric::MetadataLatency;
}

/// It comes from a benchmark or a step of the plan.
bool isTest(const Measurement& measurement) {
    return !measurement.source.isEmpty() || !measurement.step.isEmpty();
}

AnyQuantity quantityOf(Metric metric, std::optional<MeasuredValue> reading) {
    if (!reading) {
        return {};
    }
    if (metric == Metric::Read || metric == Metric::Write) {
        return reading->as<ByteRate>();
    }
    return isLatency(metric) ? AnyQuantity(reading->as<Seconds>()) : AnyQuantity(reading->as<OpRate>());
}

template <class Typed>
Figure<MeasuredValue> asReading(const Figure<Typed>& figure) {
    if (!figure.value) {
        return {};
    }
    return {MeasuredValue(figure.value->value()), MeasuredValue(figure.lowest().value()),
            MeasuredValue(figure.highest().value())};
}

Figure<MeasuredValue> figureOf(const PlatformResult& platform, Metric metric) {
    switch (metric) {
    case Metric::Read:
        return asReading(platform.read.expected);
    case Metric::Write:
        return asReading(platform.write.expected);
    case Metric::ReadIops:
        return asReading(platform.readIops);
    case Metric::WriteIops:
        return asReading(platform.writeIops);
    case Metric::LatencyP99:
        return asReading(platform.p99Latency);
    case Metric::Create:
        return asReading(platform.create);
    case Metric::Stat:
        return asReading(platform.stat);
    case Metric::MetadataLatency:
        return asReading(platform.openLatency);
    default:
        return {};
    }
}

/// With only so many compute nodes, those of the platform's own workloads first.
Design withClients(Design design, const QString& platform, int clients) {
    QStringList order;
    for (const Workload& workload : design.workloads) {
        order << (workload.platform == platform || workload.checkpoint.platform == platform ? workload.clients
                                                                                            : QStringList());
    }
    for (const Node& node : design.nodes) {
        order << (partOf(design, node).kind == Kind::Compute ? QStringList(node.id) : QStringList());
    }
    order.removeDuplicates();
    QStringList idle;
    for (const QString& id : order) {
        Node& node = *findById(design.nodes, id);
        const int taken = std::min(node.units(), clients);
        clients -= taken;
        node.count = std::max(taken, 1);
        idle << (taken == 0 ? QStringList(id) : QStringList());
    }
    removeElements(design, idle);
    return design;
}

std::optional<Design> withoutTests(const Design& design) {
    if (design.measurements.empty()) {
        return std::nullopt;
    }
    const Model model(design, shippedLosses());
    Design untested = design;
    const auto removed = std::erase_if(untested.measurements, [&](const Measurement& one) {
        const StorageSystem* system = findBy(model.systems, &StorageSystem::id, one.platform);
        return system && isTest(one) && Calibrator::isOfDrawing(one, model, *system);
    });
    return removed > 0 ? std::optional(untested) : std::nullopt;
}

class Verifier {
public:
    explicit Verifier(const Design& design) : design_(design), model_(design, shippedLosses()), unmeasured_(design) {
        unmeasured_.measurements.clear();
        modelled_ = solve(unmeasured_, {.failures = false});
        plan_ = report::wholeValidationPlan(solve(withoutTests(design).value_or(design), {.failures = false}), design);
    }

    Verification of(size_t index) {
        const Measurement& measurement = design_.measurements[index];
        const Metric metric = measurement.metric;
        const PlatformResult& platform = *findById(modelled_.platforms, measurement.platform);
        const StorageSystem& system = *std::ranges::find(model_.systems, measurement.platform, &StorageSystem::id);
        const Calibrator::Standing standing = Calibrator::standingOf(measurement, system, platform.clients);
        const bool few = measurement.clients && *measurement.clients < platform.clients;
        const report::ValidationStep* step = findById(plan_, measurement.step);
        const bool stale = !Calibrator::isOfDrawing(measurement, model_, system);
        Figure<MeasuredValue> predicted = Calibrator::isPeak(measurement)
                                              ? figureOf(few ? fewer(measurement) : platform, metric)
                                              : Figure<MeasuredValue>{};
        // Neither today's prediction nor today's marks are for the design that was measured.
        predicted = stale ? Figure<MeasuredValue>{measurement.partial == true ? std::nullopt : measurement.predicted}
                          : predicted;
        const std::optional<MeasuredValue> mark =
            stale ? std::nullopt : markOf(measurement, standing == Calibrator::Standing::Counts);
        Verification verification{.measurement = index,
                                  .platform = platform.name,
                                  .inUse = platform.used || modelled_.workloads.empty(),
                                  .step = step ? phrase("%1: %2", step->title, labelOf(metric)) : labelOf(metric),
                                  .clients = measurement.clients,
                                  .measured = quantityOf(metric, measurement.value),
                                  .predicted = quantityOf(metric, predicted.value),
                                  .low = quantityOf(metric, predicted.low),
                                  .high = quantityOf(metric, predicted.high),
                                  .mark = quantityOf(metric, mark),
                                  .counts = standing == Calibrator::Standing::Counts,
                                  .note = noteOn(measurement, standing, platform.clients),
                                  .source = measurement.source};
        const bool sound = standing != Calibrator::Standing::Lapsed && standing != Calibrator::Standing::Doubtful;
        if (stale && sound) {
            verification.note =
                phrase(verification.counts ? "The design has been edited since, so it carries over as a ratio."
                                           : "The design has been edited since.");
        }
        if (!stale && sound && predicted.value &&
            (isLatency(metric) ? measurement.value->as<double>() > predicted.highest().as<double>()
                               : measurement.value->as<double>() < predicted.lowest().as<double>())) {
            verification.note =
                joined({phrase("It is worse than the expected range, so look into it."), verification.note});
        }
        if (mark && sound) {
            const double ratio = measurement.value->as<double>() / mark->as<double>();
            verification.status = (isLatency(metric) ? ratio <= 1 : ratio >= 1) ? Status::Pass : Status::Fail;
        }
        return verification;
    }

private:
    const PlatformResult& fewer(const Measurement& measurement) {
        const auto [entry, fresh] = smaller_.try_emplace({measurement.platform, *measurement.clients});
        if (fresh) {
            const Result result =
                solve(withClients(unmeasured_, measurement.platform, *measurement.clients), {.failures = false});
            entry->second = *findById(result.platforms, measurement.platform);
        }
        return entry->second;
    }

    /// What the plan states for this step. For a run of no step from all the clients, what the workloads require.
    std::optional<MeasuredValue> markOf(const Measurement& measurement, bool whole) const {
        // An output does not say for which workload it was run, so the strictest mark holds.
        std::optional<MeasuredValue> stated;
        const double sign = isLatency(measurement.metric) ? -1 : 1;
        for (const report::ValidationStep& step : plan_) {
            for (const report::PassMark& mark : step.marks) {
                if (step.id == measurement.step && mark.metric == measurement.metric &&
                    mark.platform == measurement.platform &&
                    mark.clients == measurement.clients.value_or(mark.clients) &&
                    (!stated || sign * mark.limit.as<double>() > sign * stated->as<double>())) {
                    stated = mark.limit;
                }
            }
        }
        if (stated) {
            return stated;
        }
        std::optional<MeasuredValue> mark;
        for (const WorkloadResult& job : whole ? modelled_.workloads : std::vector<WorkloadResult>()) {
            const report::Focus focus = report::focusOn(modelled_, job.id, {});
            const auto target = focus.asked(CheckKind::Latency, focus.required<Seconds>(CheckKind::Latency));
            if (measurement.metric == Metric::LatencyP99 && job.platform == measurement.platform && target) {
                return MeasuredValue(target->value());
            }
            const auto required = measurement.metric == Metric::Read && job.platform == measurement.platform
                                      ? focus.asked(CheckKind::Read, focus.readsFromStorage())
                                  : measurement.metric == Metric::Write && focus.writeTarget() &&
                                          focus.writeTarget()->id == measurement.platform
                                      ? focus.asked(CheckKind::Write, focus.required<ByteRate>(CheckKind::Write))
                                      : std::nullopt;
            if (required && (!mark || *required > mark->as<ByteRate>())) {
                mark = MeasuredValue(required->value());
            }
        }
        return mark;
    }

    static Message noteOn(const Measurement& measurement, Calibrator::Standing standing, int clients) {
        switch (standing) {
        case Calibrator::Standing::Lapsed:
            return phrase("It was measured on other parts, another type or another transport.");
        case Calibrator::Standing::Doubtful:
            return phrase("Set aside: %1.", measurement.warning);
        case Calibrator::Standing::OtherLoad:
            return phrase("It is no test of the peak, and replaces no figure.");
        case Calibrator::Standing::Partial:
            return Calibrator::isPeak(measurement)
                       ? phrase("From %1 of %2 clients. It is set against the prediction for that many, and does not "
                                "stand in for the whole.",
                                *measurement.clients, clients)
                       : phrase("The model predicts no figure for requests of %1.", inBinary(*measurement.ioSize));
        case Calibrator::Standing::Counts:
            break;
        }

        return measurement.clients || clients <= 1
                   ? QString()
                   : phrase("It states no number of clients, and is taken to be from all %1.", clients);
    }

    const Design& design_;
    Model model_;
    Design unmeasured_;
    Result modelled_;
    report::Plan plan_;
    std::map<std::pair<QString, int>, PlatformResult> smaller_;
};

} // namespace

Messages failedSteps(const Design& design, const std::vector<Verification>& verifications) {
    std::map<std::pair<QString, QString>, const Verification*> latest;
    Messages failed;
    for (const Verification& one : verifications) {
        const Measurement& measurement = design.measurements[one.measurement];
        if (!one.inUse || one.status == Status::Unknown || !isTest(measurement)) {
            continue;
        }
        const Verification*& kept = latest[{measurement.platform, one.step}];
        const bool sameRound = kept && one.clients == 1 && kept->clients == 1 &&
                               design.measurements[kept->measurement].date == measurement.date;
        if (!kept || (sameRound ? one.status == Status::Fail
                                : measurement.date >= design.measurements[kept->measurement].date)) {
            kept = &one;
        }
    }
    for (const auto& [key, one] : latest) {
        if (one->status == Status::Fail) {
            failed << phrase("%1 (%2 against %3)", one->step, Message(one->measured), Message(one->mark));
        }
    }
    return failed;
}

Result resultBeforeTests(const Design& design, const Result& result) {
    const auto untested = withoutTests(design);
    return untested ? solve(*untested) : result;
}

std::vector<Verification> verify(const Design& design) {
    std::vector<Verification> verifications;
    std::optional<Verifier> verifier;
    for (size_t index = 0; index < design.measurements.size(); ++index) {
        if (!design.measurements[index].platform.isEmpty()) {
            verifications.push_back((verifier ? *verifier : verifier.emplace(design)).of(index));
        }
    }
    return verifications;
}

} // namespace millrace
