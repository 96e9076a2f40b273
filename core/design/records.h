#pragma once

#include "core/design/design.h"

namespace millrace {

/// Words on the canvas, which no figure depends on.
struct Note {
    QString id;
    QString text;
    std::optional<bool> printed; ///< In the proposal's diagram too.
    std::optional<Position> position;

    bool operator==(const Note&) const = default;
};

struct Measurement {
    QString platform;
    QString workload;
    Metric metric = Metric::Read;
    std::optional<MeasuredValue> value;
    std::optional<int> clients;
    std::optional<Bytes> ioSize;
    QString date;
    QString source;
    QString step;    ///< Of the validation plan.
    QString warning; ///< What is doubtful about the run.
    /// Recorded on saving, or at the first edit: what the model said of the measured design, and its make-up.
    std::optional<MeasuredValue> predicted;
    QString measuredOn;
    QString layout;              ///< A digest of its striping and its drives' sizes.
    std::optional<bool> partial; ///< Only some of that design's clients took part, and `predicted` is their share.

    /// One without a date counts as the newest.
    bool isLaterThan(const Measurement& other) const { return date.isEmpty() || date >= other.date; }
    /// A timed save says how slow the framework is, which goes with the workload to any storage.
    bool goesWithWorkload() const { return metric == Metric::CheckpointTime && predicted; }
    /// For a reading that is of the design as it stands now.
    void untie() {
        predicted.reset();
        measuredOn.clear();
        layout.clear();
        partial.reset();
    }
    bool operator==(const Measurement&) const = default;
};

struct Quote {
    QString vendor;
    QStringList covers;
    std::optional<Price> amount;
    QString date;
    QString validUntil;
    std::vector<QuotedItem> items; ///< What it was for. Recorded on saving, or at the first edit.

    bool operator==(const Quote&) const = default;
};

struct Revision {
    QString name;
    QString date;
    QString modelVersion;
    QString figures; ///< A JSON object, kept as it was written.

    bool operator==(const Revision&) const = default;
};

/// A risk that the architect has accepted, or an item that has been confirmed.
struct Decision {
    QString rule;
    QStringList elements;
    QString note;
    QString owner;
    QString date;

    bool operator==(const Decision&) const = default;
};

} // namespace millrace
