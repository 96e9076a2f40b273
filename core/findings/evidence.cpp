#include "core/model/calibrator.h"

#include "core/findings/findings.h"

namespace millrace {
namespace {

/// "the rated read (estimate) of the Alletra 9080"; empty if those of its figures that matter are sourced.
QString unverifiedIn(const Part& part, const QStringList& keys) {
    QStringList labels;
    for (const QString& key : keys) {
        if (const Source source = sourceOf(part.sources, key); source.unverified()) {
            labels << phrase("%1 (%2)", phrase(findField<Part>(key)->label).toLower(), labelOf(source.grade));
        }
    }
    return labels.isEmpty() ? QString() : phrase("the %2 of the %1", part.briefName(), listed(labels));
}

void checkRatings(const StorageSystem& system, Findings& found) {
    QStringList elements;
    QStringList doubts;
    for (const NodeGroup* group : system.allGroups()) {
        const bool data = system.platform->data.contains(group->id());
        QStringList own{unverifiedIn(group->part, {"read", "write", "usable", "stat", "create"}),
                        data && group->drives ? unverifiedIn(group->drives->drive, {"read", "write"}) : QString(),
                        data && group->drives && group->drives->shelf ? unverifiedIn(*group->drives->shelf, {"read"})
                                                                      : QString()};
        own.removeAll(QString());
        if (!own.isEmpty()) {
            doubts << own;
            elements << group->id();
        }
    }
    doubts.removeDuplicates();
    if (!doubts.isEmpty()) {
        found.add("unverified-figures", Severity::Medium, elements, phrase("Ratings still to be confirmed"),
                  phrase("The figures for %1 rest on %2.", system.name(), doubts.join(", and on ")),
                  phrase("Have the maker confirm them, or make a measured figure a condition of the order."),
                  phrase("Run the validation plan on a pilot before signing."));
    }
}

void checkMeasurement(const Analysis& analysis, const StorageSystem& system, const Measurement& measurement,
                      Findings& found) {
    const PlatformResult& figures = analysis.of(system);
    const QString metric = labelOf(measurement.metric);
    switch (Calibrator::standingOf(measurement, system, figures.clients)) {
    case Calibrator::Standing::Lapsed:
        found.add("measurement-lapsed", Severity::Medium, {system.id()}, phrase("A measurement no longer applies"),
                  phrase("%1 was measured on other parts, another type or another transport, so the figures for "
                         "%2 are the model's alone.",
                         metric, system.name()),
                  phrase("Measure again."), phrase("Run the validation plan on the design as it now stands."));
        return;
    case Calibrator::Standing::Doubtful:
        found.add(
            "measurement-doubtful", Severity::Medium, {system.id()}, phrase("A measurement is set aside"),
            phrase("%1 on %2 was measured, but %3. It changes no figure.", metric, system.name(), measurement.warning),
            phrase(
                "Measure again. If the run was sound after all, edit the measurement and clear why it is set aside."),
            phrase("Run that step of the validation plan in full."));
        return;
    case Calibrator::Standing::OtherLoad:
        return;
    case Calibrator::Standing::Partial:
        if (!measurement.step.isEmpty()) {
            return; // The plan means its step to be partial.
        }
        found.add("measurement-partial", Severity::Medium, {system.id()}, phrase("A measurement does not stand in"),
                  phrase("%1 was measured with another request size, or on only some of the clients. It replaces the "
                         "model only where it would fall short even if every client added as much.",
                         metric),
                  phrase("Measure from all clients at once: bandwidth with large requests, and IOPS with 4 KiB."),
                  phrase("Run the validation plan's large reads from all clients."));
        return;
    case Calibrator::Standing::Counts:
        break;
    }
    const Throughput* path = measurement.metric == Metric::Read    ? &figures.read
                             : measurement.metric == Metric::Write ? &figures.write
                                                                   : nullptr;
    if (path && path->ceiling && path->expected.value > *path->ceiling * 1.001) {
        found.add("measurement-above-ceiling", Severity::High, {system.id()}, phrase("A measurement that cannot be"),
                  phrase("%1 was measured at %2, and the hardware as drawn cannot pass %3.", metric,
                         *path->expected.value, *path->ceiling),
                  phrase("Look for cached reads, bits taken for bytes, or a slip in the drawing."),
                  phrase("Repeat it with several times more data than the clients' memory."));
    }
}

void checkShortfall(const Analysis& analysis, const StorageSystem& system, Findings& found) {
    const PlatformOffer& offer = analysis.offers[system.index];
    const bool writes = offer.write.basis == Basis::Modelled;
    const double reached = (writes ? offer.read : offer.write).ratio;
    if ((writes || offer.read.basis == Basis::Modelled) && reached < analysis.model.losses["band_low"].value) {
        found.add("unmeasured-direction", Severity::Medium, {system.id()},
                  writes ? phrase("Writes are not measured") : phrase("Reads are not measured"),
                  phrase(writes ? "Reads on %1 were measured at %2 of what the model gives. Its writes are the "
                                  "model's alone, and may fall as short."
                                : "Writes on %1 were measured at %2 of what the model gives. Its reads are the "
                                  "model's alone, and may fall as short.",
                         system.name(), Share(reached)),
                  phrase("Measure both directions."), phrase("Run IOR from all clients, writing and then reading."));
    }
}

} // namespace

void findWeakEvidence(const Analysis& analysis, Findings& found) {
    for (const StorageSystem& system : systemsThatMatter(analysis)) {
        checkRatings(system, found);
        checkShortfall(analysis, system, found);
        for (const Measurement& measurement : analysis.model.design.measurements) {
            if (measurement.platform == system.id()) {
                checkMeasurement(analysis, system, measurement, found);
            }
        }
    }
}

} // namespace millrace
