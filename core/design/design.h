#pragma once

#include "core/design/comments.h"
#include "core/design/part.h"

#include <algorithm>
#include <variant>

/// The document. It holds only what the user set: an empty field takes its default when the design is solved.
namespace millrace {

/// The top left corner of a card on the canvas.
struct Position {
    double x = 0;
    double y = 0;

    bool operator==(const Position&) const = default;
};

/// A group of like units.
struct Node {
    QString id;
    QString name;
    QString part;
    std::optional<int> count;
    std::optional<Owned> existing;
    Drives drives;
    Part overrides; ///< The file's `set`.
    std::optional<Position> position;

    int units() const { return count.value_or(1); }
    int ownedUnits() const { return static_cast<int>(existing.value_or(false).of(units())); }
    bool isOwned() const { return ownedUnits() == units(); }
    bool operator==(const Node&) const = default;
};

struct Link {
    QString id;
    QString from;
    QString to;
    std::optional<int> ports; ///< Cables per unit of `from`.
    std::optional<ByteRate> speed;
    std::optional<Network> network;
    std::optional<int> mtu;
    std::optional<bool> lossless;
    std::optional<Price> price;
    std::optional<Owned> existing;

    bool operator==(const Link&) const = default;
};

struct Platform {
    QString id;
    QString name;
    QString type;
    QStringList data;
    QStringList metadata;
    QStringList gateways;
    QStringList management;
    std::optional<Protection> protection;
    std::optional<Across> protectAcross;
    std::optional<int> spares;
    std::optional<bool> failover;
    std::optional<Pairing> pairing;
    std::optional<Transport> transport;
    std::optional<int> stripeCount;
    std::optional<Bytes> stripeSize;
    std::optional<Bytes> dataOnMdt;
    std::optional<Backend> backend;
    std::optional<int> nconnect;
    std::optional<double> dataReduction;
    std::optional<bool> existing;
    std::optional<Price> licence;
    std::optional<Price> installation;
    std::optional<Price> operation;
    std::optional<Position> position; ///< Of its frame while it has no nodes.

    QStringList& nodesIn(Role role);
    const QStringList& nodesIn(Role role) const;
    QStringList allNodes() const;
    bool operator==(const Platform&) const = default;
};

/// One bar of a histogram of file sizes.
struct SizeBin {
    Share ofFiles;
    Bytes size;

    bool operator==(const SizeBin&) const = default;
};

struct Dataset {
    std::optional<Bytes> size;
    std::optional<Bytes> fileSize;
    std::vector<SizeBin> fileSizes;
    std::optional<double> readsPerEpoch;
    std::optional<double> epochs;
    std::optional<Cache> cache;
    std::optional<Sharing> sharing;
    std::optional<Access> access;
    std::optional<Share> growth; ///< A year.
    std::optional<ByteRate> loadRate;

    bool operator==(const Dataset&) const = default;
};

struct Checkpoint {
    std::optional<Bytes> size;
    std::optional<Count> parameters;
    std::optional<Seconds> interval;
    std::optional<int> keep;
    std::optional<bool> blocking;
    std::optional<int> files;
    QString platform;
    std::optional<Restore> restore;

    bool operator==(const Checkpoint&) const = default;
};

/// Steady I/O that is not a training run: inference, or a legacy application.
struct IoProfile {
    std::optional<OpRate> iops;
    std::optional<Bytes> size;
    std::optional<Share> readShare;
    std::optional<Pattern> pattern;
    std::optional<Bytes> workingSet;

    bool operator==(const IoProfile&) const = default;
};

struct Targets {
    std::optional<ByteRate> read;
    std::optional<ByteRate> write;
    std::optional<Seconds> latencyP99;
    std::optional<Seconds> latencyMean;

    bool operator==(const Targets&) const = default;
};

struct Workload {
    QString id;
    QString name;
    QStringList clients;
    QString platform;
    Dataset dataset;
    std::optional<ByteRate> gpuRead;
    std::optional<int> readersPerGpu;
    std::optional<double> weight;
    std::optional<Seconds> deadline;
    Checkpoint checkpoint;
    IoProfile io;
    Targets targets;
    std::vector<Need> needs;
    std::optional<Share> headroom;
    std::optional<Price> gpuPrice;
    std::optional<Seconds> nodeMtbf;
    std::optional<Bytes> egress; ///< A month.
    std::optional<Position> position;

    bool operator==(const Workload&) const = default;
};

/// Words on the canvas, which no figure depends on.
struct Note {
    QString id;
    QString text;
    std::optional<bool> printed; ///< In the proposal's diagram too.
    std::optional<Position> position;

    bool operator==(const Note&) const = default;
};

struct Site {
    std::optional<Cloud> cloud;
    QString start; ///< The day of going into service, as YYYY-MM-DD.
    std::optional<Seconds> term;
    std::optional<Seconds> sizedFor; ///< How long the space must last as the data grows.
    std::optional<EnergyPrice> powerPrice;
    std::optional<double> pue;
    std::optional<Share> support;
    std::optional<Watts> power;
    std::optional<int> rackUnits;
    std::optional<Money> budget;
    std::optional<int> maxNewPlatforms;
    QStringList allow;
    std::optional<bool> today; ///< The design is what runs now, and so the "before" of a comparison.
    std::optional<Currency> currency;
    /// What `budget` and `powerPrice` (for a kWh) were given as, where that was not in dollars.
    std::optional<ForeignSum> foreignBudget;
    std::optional<ForeignSum> foreignPowerPrice;

    bool operator==(const Site&) const = default;
};

/// A quantity whose unit follows from a measurement's metric.
class Reading {
public:
    explicit Reading(double inBaseUnits) : value_(inBaseUnits) {}

    template <class Typed>
    Typed as() const {
        return Typed(value_);
    }
    bool operator==(const Reading&) const = default;

private:
    double value_;
};

struct Measurement {
    QString platform;
    QString workload;
    Metric metric = Metric::Read;
    std::optional<Reading> value;
    std::optional<int> clients;
    std::optional<Bytes> ioSize;
    QString date;
    QString source;
    QString step;    ///< Of the validation plan.
    QString warning; ///< What is doubtful about the run.
    /// Recorded on saving, or at the first edit: what the model said of the measured design, and its make-up.
    std::optional<Reading> predicted;
    QString measuredOn;
    QString layout;              ///< A digest of its striping and its drives' sizes.
    std::optional<bool> partial; ///< Only some of that design's clients took part, and `predicted` is their share.

    /// For a reading that is of the design as it stands now.
    void untie() {
        predicted.reset();
        measuredOn.clear();
        layout.clear();
        partial.reset();
    }
    bool operator==(const Measurement&) const = default;
};

/// So much of one line of the bill.
struct QuotedItem {
    QString what;
    std::variant<Count, Bytes> extent; ///< A size for what is priced by its size.

    bool operator==(const QuotedItem&) const = default;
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

/// How the proposal is addressed and printed.
struct Presentation {
    QString customer;
    QString author;
    QString logo; ///< A data URI, so that the file stands alone.
    QString notes;
    std::optional<Paper> paper;
    std::optional<bool> hidePrices;
    std::optional<bool> showDiscounts;
    QStringList omit; ///< Keys of sections.

    bool operator==(const Presentation&) const = default;
};

struct Design {
    QString title;
    Site site;
    std::vector<Part> parts;
    std::vector<Profile> profiles;
    std::vector<Tariff> tariffs;
    std::vector<Node> nodes;
    std::vector<Link> links;
    std::vector<Platform> platforms;
    std::vector<Workload> workloads;
    std::vector<Measurement> measurements;
    std::vector<Quote> quotes;
    std::vector<Revision> revisions;
    std::vector<Decision> decisions;
    Presentation proposal;
    std::vector<Design> alternatives; ///< The designs that this one was chosen over. They have none of their own.
    std::vector<Note> notes;
    Comments comments;

    /// Of nodes, links, platforms, workloads and notes, which share one space of ids.
    QStringList elementIds() const;
    Currency currency() const { return site.currency.value_or(Currency()); }
    bool operator==(const Design&) const = default;
};

/// The entry of a list with this id, or null.
template <class List>
auto* findById(List& list, const QString& id) {
    const auto found = std::ranges::find_if(list, [&](const auto& entry) { return entry.id == id; });
    return found == list.end() ? nullptr : &*found;
}

/// The node's part with its overrides and drives applied. The design must hold the part.
Part partOf(const Design& design, const Node& node);

} // namespace millrace
