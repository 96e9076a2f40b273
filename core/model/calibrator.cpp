#include "core/model/calibrator.h"

#include "core/design/codecs.h"

#include <QCryptographicHash>

namespace millrace {
namespace {

constexpr Bytes largeRequest = unit::kiB * 256;

QStringList partsOf(const std::vector<const NodeGroup*>& groups) {
    QStringList parts;
    for (const NodeGroup* group : groups) {
        parts << group->part.id << (group->drives ? group->drives->drive.id : QString());
    }
    parts.removeAll(QString());
    return parts.replaceInStrings("#", "");
}

QString kindOf(const StorageSystem& system) {
    return system.platform->type + u' ' + keyOf(system.transport) + u' ';
}

QString makeUpOf(const StorageSystem& system) {
    QStringList parts = partsOf(system.dataGroups()) + partsOf(system.gateways) + partsOf(system.metadata);
    parts.removeDuplicates();
    parts.sort();
    return (kindOf(system) + parts.join(u' ')).trimmed();
}

/// With the type, the transport or a part on its path. Other metadata servers do not undo a measured bandwidth.
bool hasLapsed(const Measurement& measurement, const StorageSystem& system) {
    const QString recorded = measurement.measuredOn.section(u'#', 0, 0);
    if (measurement.measuredOn.isEmpty() || recorded == makeUpOf(system)) {
        return false;
    }
    const bool ofData = measurement.metric <= Metric::LatencyP99;
    return !ofData || system.metadata.empty() || !recorded.startsWith(kindOf(system)) ||
           std::ranges::any_of(partsOf(system.dataGroups()) + partsOf(system.gateways), [&](const QString& part) {
               return !QString(recorded + u' ').contains(u' ' + part + u' ');
           });
}

QString digestOfFacts(QStringList facts) {
    facts.sort();
    return QCryptographicHash::hash(facts.join(u'\n').toUtf8(), QCryptographicHash::Sha1).toHex().left(8);
}

/// A digest of the settings and sizes of drives and volumes, which the model's peak need not show.
QString layoutOf(const StorageSystem& system) {
    QStringList facts;
    for (const char* key : {"backend", "stripe_count", "stripe_size", "data_on_mdt", "nconnect", "pairing", "spares"}) {
        facts << key + findField<Platform>(key)->values(*system.platform).join(u' ');
    }
    for (const NodeGroup* group : system.allGroups()) {
        facts << QString::number(group->rawPerUnit().value_or(group->node->overrides.usable.value_or(Bytes())).value());
    }
    return digestOfFacts(facts);
}

/// A digest of the sizes and cables that a measurement depends on. When it changes, the measurement is only carried
/// over.
QString scaleOf(const Model& model, const StorageSystem& system) {
    const std::vector<const NodeGroup*> own = system.allGroups();
    const auto counts = [&](const NodeGroup* group) {
        return group->is(Kind::Switch) || group->is(Kind::Compute) || std::ranges::count(own, group) > 0;
    };
    QStringList facts{spellProtection(system.protection())};
    for (const NodeGroup* group : own) {
        facts << QStringLiteral("%1 %2 %3")
                     .arg(group->part.id, QString::number(group->units), QString::number(group->drivesPerUnit()));
    }
    for (const CableBundle& wire : model.wires) {
        if (counts(wire.from) && counts(wire.to)) {
            facts << QStringLiteral("%1 %2 %3 %4")
                         .arg(wire.cables())
                         .arg(wire.to->units)
                         .arg(wire.cabling.speed.value_or(ByteRate()).value())
                         .arg(wire.cabling.mtu);
        }
    }
    return digestOfFacts(facts);
}

/// Compute nodes that run no workload here need not take part in a test.
int wholeOf(const StorageSystem& system, int reaching) {
    return system.clients > 0 ? std::min(system.clients, reaching) : reaching;
}

/// These steps of the validation plan load the platform in some other way than its peak is predicted for.
bool underOtherLoad(const Measurement& measurement) {
    static const QStringList steps{"together", "restore", "crowd", "file-size", "layout",
                                   "random",   "profile", "dlio",  "gdsio"};
    const bool latencyUnderItsLoad = measurement.metric == Metric::LatencyP99 && measurement.step == "random";
    return steps.contains(measurement.step) && !latencyUnderItsLoad;
}

bool hadFewClients(const Measurement& measurement, int whole) {
    // Once it has been tied to a prediction it carries over as a ratio, however many clients are added.
    return measurement.predicted
               ? measurement.partial == true
               : measurement.metric != Metric::MetadataLatency && measurement.clients && *measurement.clients < whole;
}

constexpr QChar separator = u'#';

} // namespace

bool Calibrator::isOfDrawing(const Measurement& measurement, const Model& model, const StorageSystem& system) {
    return (measurement.measuredOn.isEmpty() ||
            measurement.measuredOn.section(separator, 1) == scaleOf(model, system)) &&
           (measurement.layout.isEmpty() || measurement.layout == layoutOf(system));
}

bool Calibrator::isPeak(const Measurement& measurement) {
    const bool bandwidth = measurement.metric == Metric::Read || measurement.metric == Metric::Write;
    const bool requests = measurement.metric == Metric::ReadIops || measurement.metric == Metric::WriteIops;
    const Bytes size = measurement.ioSize.value_or(bandwidth ? unit::miB : unit::kiB * 4);
    return !underOtherLoad(measurement) && (!bandwidth || size >= largeRequest) && (!requests || size <= unit::kiB * 8);
}

Calibrator::Calibrator(const Model& model, const StorageSystem& system, int clients,
                       std::vector<Result::Prediction>& predictions)
    : model_(model), system_(system), clients_(clients), predictions_(predictions) {}

Calibrator::Standing Calibrator::standingOf(const Measurement& measurement, const StorageSystem& system, int clients) {
    if (hasLapsed(measurement, system)) {
        return Standing::Lapsed;
    }
    if (!measurement.warning.isEmpty()) {
        return Standing::Doubtful;
    }
    if (underOtherLoad(measurement)) {
        return Standing::OtherLoad;
    }
    return hadFewClients(measurement, wholeOf(system, clients)) || !isPeak(measurement) ? Standing::Partial
                                                                                        : Standing::Counts;
}

Share Calibrator::clientsShareOf(const Measurement& measurement) const {
    const int whole = wholeOf(system_, clients_);
    const bool addsUp = measureOf(measurement.metric) != Measure::Time;
    return addsUp && measurement.clients && *measurement.clients < whole ? Share(*measurement.clients) / whole
                                                                         : unit::whole;
}

std::optional<Calibrator::Counted> Calibrator::extrapolated(const Measurement& measurement, Metric metric,
                                                            MeasuredValue modelled) const {
    // Large requests that were counted are a bandwidth too.
    const bool asRequests = !isPeak(measurement) && measurement.ioSize >= largeRequest &&
                            isOfDrawing(measurement, model_, system_) &&
                            ((metric == Metric::Read && measurement.metric == Metric::ReadIops) ||
                             (metric == Metric::Write && measurement.metric == Metric::WriteIops));
    if (!asRequests && (measurement.metric != metric || !isPeak(measurement))) {
        return std::nullopt;
    }
    const MeasuredValue measured =
        asRequests ? MeasuredValue(rateOf(measurement.value->as<OpRate>(), *measurement.ioSize).value())
                   : *measurement.value;
    const Share change = measurement.predicted && !asRequests
                             ? modelled.as<Share>() / measurement.predicted->as<Share>()
                             : unit::whole / clientsShareOf(measurement);
    return Counted{&measurement, measured, change, true};
}

std::optional<Calibrator::Counted> Calibrator::countedFor(Metric metric, std::optional<MeasuredValue> modelled) {
    const Measurement* latest = nullptr;
    std::optional<Counted> widest;
    for (size_t index = 0; index < model_.design.measurements.size(); ++index) {
        const Measurement& measurement = model_.design.measurements[index];
        if (measurement.platform != system_.id() || !measurement.value) {
            continue;
        }
        const Standing standing = standingOf(measurement, system_, clients_);
        if (measurement.metric == metric && standing != Standing::Lapsed) {
            const bool few = hadFewClients(measurement, wholeOf(system_, clients_));
            const bool comparable = modelled && isPeak(measurement);
            const Share share = few ? clientsShareOf(measurement) : unit::whole;
            predictions_[index] = {
                comparable ? std::optional(MeasuredValue(modelled->as<double>() * share.value())) : std::nullopt,
                makeUpOf(system_) + separator + scaleOf(model_, system_), comparable && few, layoutOf(system_)};
        }
        if (measurement.metric == metric && standing == Standing::Counts &&
            (!latest || measurement.isLaterThan(*latest))) {
            latest = &measurement;
        }
        const auto partial =
            standing == Standing::Partial && modelled ? extrapolated(measurement, metric, *modelled) : std::nullopt;
        if (partial && (!widest || std::pair(clientsShareOf(measurement), measurement.isLaterThan(*widest->run)) >
                                       std::pair(clientsShareOf(*widest->run), false))) {
            widest = partial;
        }
    }
    if (latest) {
        const bool tied = latest->predicted && modelled;
        return Counted{latest, *latest->value,
                       tied ? modelled->as<Share>() / latest->predicted->as<Share>() : unit::whole, false};
    }
    if (!widest) {
        return std::nullopt;
    }
    // More clients do not shorten a wait.
    const Share ratio = widest->measured.as<Share>() * widest->change / modelled->as<Share>();
    return (measureOf(metric) == Measure::Time ? ratio > unit::whole : ratio < unit::whole) ? widest : std::nullopt;
}

} // namespace millrace
