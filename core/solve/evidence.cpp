#include "core/solve/evidence.h"

namespace millrace {
namespace {

/// What a measurement is tied to: it lapses when any of this changes.
QString makeUpOf(const System& system) {
    QStringList parts;
    for (const auto& groups : {system.dataGroups(), system.gateways, system.metadata}) {
        for (const Group* group : groups) {
            parts << group->part.id << (group->drives ? group->drives->drive.id : QString());
        }
    }
    parts.removeAll(QString());
    parts.removeDuplicates();
    parts.sort();
    return (QStringList{system.platform->type, keyOf(system.transport)} + parts).join(u' ');
}

} // namespace

Evidence::Evidence(const Model& model, const System& system, int clients, std::vector<Result::Prediction>& predictions)
    : model_(model), system_(system), clients_(clients), predictions_(predictions) {}

Evidence::Standing Evidence::standingOf(const Measurement& measurement, const System& system, int clients) {
    if (!measurement.measuredOn.isEmpty() && measurement.measuredOn != makeUpOf(system)) {
        return Standing::Lapsed;
    }
    const bool bandwidth = measurement.metric == Metric::Read || measurement.metric == Metric::Write;
    const bool latency = measurement.metric == Metric::LatencyP99 || measurement.metric == Metric::MetadataLatency;
    // Once it has been tied to a prediction it carries over as a ratio, however many clients are added.
    const bool fewClients = !latency && !measurement.predicted && measurement.clients && *measurement.clients < clients;
    const bool smallRequests = bandwidth && measurement.ioSize && *measurement.ioSize < unit::kiB * 256;
    return fewClients || smallRequests ? Standing::Partial : Standing::Counts;
}

const Measurement* Evidence::latest(Metric metric, std::optional<Reading> modelled) {
    const Measurement* latest = nullptr;
    for (size_t index = 0; index < model_.design.measurements.size(); ++index) {
        const Measurement& measurement = model_.design.measurements[index];
        if (measurement.platform != system_.id() || measurement.metric != metric || !measurement.value ||
            standingOf(measurement, system_, clients_) != Standing::Counts) {
            continue;
        }
        predictions_[index] = {modelled, makeUpOf(system_)};
        if (!latest || measurement.date.isEmpty() || measurement.date >= latest->date) {
            latest = &measurement;
        }
    }
    return latest;
}

} // namespace millrace
