#pragma once

#include "core/base/indirect.h"
#include "core/base/lists.h"
#include "core/design/comments.h"
#include "core/design/owned.h"
#include "core/design/protection.h"
#include "core/design/source.h"

#include <QStringList>

#include <algorithm>
#include <variant>
#include <vector>

/// The document. It holds only what the user set: an empty field takes its default when the design is solved.
namespace millrace {

/// The top left corner of a card on the canvas.
struct Position {
    double x = 0;
    double y = 0;

    bool operator==(const Position&) const = default;
};

/// A quantity whose unit follows from a measurement's metric.
class MeasuredValue {
public:
    explicit MeasuredValue(double inBaseUnits) : value_(inBaseUnits) {}

    template <class Typed>
    Typed as() const {
        return Typed(value_);
    }
    bool operator==(const MeasuredValue&) const = default;

private:
    double value_;
};

/// So much of one line of the bill.
struct QuotedItem {
    QString what;
    std::variant<Count, Bytes> extent; ///< A size for what is priced by its size.

    bool operator==(const QuotedItem&) const = default;
};

// Each has a header of its own, so that a new field rebuilds only what uses its element.
struct Site;
struct Presentation;
struct VendorDiscount;
struct Part;
struct Profile;
struct Tariff;
struct Node;
struct Link;
struct Platform;
struct Workload;
struct Note;
struct Measurement;
struct Quote;
struct Revision;
struct Decision;
struct Requirement;
struct LaterPhase;

struct Design {
    Design();
    Design(const Design& other);
    Design(Design&& other) noexcept;
    Design& operator=(const Design& other);
    Design& operator=(Design&& other) noexcept;
    ~Design();

    QString title;
    Indirect<Site> site;
    std::vector<Part> parts;
    std::vector<Profile> profiles;
    std::vector<Tariff> tariffs;
    std::vector<Node> nodes;
    std::vector<Link> links;
    std::vector<Platform> platforms;
    std::vector<Workload> workloads;
    std::vector<LaterPhase> phases; ///< What is drawn is the first.
    std::vector<Measurement> measurements;
    std::vector<Quote> quotes;
    std::vector<Revision> revisions;
    std::vector<Decision> decisions;
    std::vector<Requirement> requirements;
    Indirect<Presentation> proposal;
    std::vector<Design> alternatives; ///< The designs that this one was chosen over. They have none of their own.
    std::vector<Note> notes;
    Comments comments;

    /// Of nodes, links, platforms, workloads and notes, which share one space of ids.
    QStringList elementIds() const;
    size_t workloadCount() const;
    /// Whether some workload is given a platform. Else the design is only a brief.
    bool servesAWorkload() const;
    Currency currency() const;
    bool operator==(const Design& other) const;
};

/// The node's part with its overrides and drives applied. The design must hold the part.
Part partOf(const Design& design, const Node& node);

} // namespace millrace
