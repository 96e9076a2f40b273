#pragma once

#include "core/compare/standing.h"
#include "core/design/catalog_snapshot.h"

/// Several designs side by side. Views word and draw it, and compute nothing.
namespace millrace {

inline constexpr size_t mostCompared = 6;

struct Contender {
    Design design; ///< Complete.
    QString label; ///< Names it where it has no title, or shares its title: a file's name.

    bool operator==(const Contender&) const = default;
};

struct ComparisonSettings {
    std::optional<size_t> baseline;    ///< Left out: today's design, else the first.
    std::optional<size_t> workloadsOf; ///< Every design is judged under this one's workloads.
    QString date;                      ///< As `SolveOptions::today`.
    bool qualities = false;            ///< Adds the platforms' qualities, at the cost of a solve each.
};

/// One way in which a design departs from the baseline. `before` is empty for what it adds, `after` for what it lacks.
struct Difference {
    QString subject; ///< "E1000 flash unit"
    QString what;    ///< "Units", "Added"
    Message before;
    Message after;
    bool showsDiscount = false; ///< Two prices under different discounts, which follow from them.
    bool price = false;         ///< It is, or names, a sum.
    bool sellersOwn = false;    ///< A margin, or a figure from which one would follow.
};

struct ComparedDesign {
    QString name;       ///< No two are alike.
    Design design;      ///< As it was judged.
    Result result;      ///< In the baseline's currency.
    Figure<Money> cost; ///< Over the comparison's term. A floor unless it is `priced()`.
    /// The GPU time that it wastes over that term. None unless it is known of every design, on the same work.
    std::optional<Money> idle;
    Entrant entrant;
    std::optional<Share> chanceCheapest;
    bool tied = false; ///< With the best one.
    Message why;       ///< It won or lost; in figures.
    std::vector<Difference> differences;

    bool priced() const { return result.cost.unpriced.isEmpty(); }
    bool works() const { return result.verdict >= Verdict::Marginal; }
};

/// The same job in each design.
struct AlignedWorkload {
    QString name;
    QStringList ids; ///< By design; empty where it has no such job.
};

enum class Trend { Neither, Better, Worse };

/// One design's entry in a row.
struct ComparedValue {
    Message text;
    Message note; ///< Its range and basis, or why it is unknown.
    std::optional<Status> status;
    /// In the base unit of the row's quantity. None where it is unknown, only a floor, or not a number.
    std::optional<MeasuredValue> value;
    std::optional<MeasuredValue> low;
    std::optional<MeasuredValue> high;
    std::optional<MeasuredValue> difference; ///< Its value less the baseline's.
    Message change;                          ///< That in words: "+$120,000 (+12 %)".
    Trend trend = Trend::Neither;
    Working working;
    bool known = true;
};

struct ComparedRow {
    QString id;       ///< "total_cost", "margin.read"
    QString workload; ///< The name of an aligned workload; empty for the whole design.
    Message label;
    std::vector<ComparedValue> values; ///< By design.
    bool money = false;                ///< Its values are in dollars, or in dollars a second.
};

struct RowGroup {
    QString title;
    Message lead; ///< How its figures come about.
    std::vector<ComparedRow> rows;
};

/// A reason why the figures may not be like for like.
struct ComparisonWarning {
    QString id; ///< "workloads", "gpus", "terms", "currencies", "site", "price_dates", "prices", "quotes" or "today".
    Message text;
};

struct Comparison {
    std::vector<ComparedDesign> designs; ///< In the order given.
    std::vector<size_t> ranking;         ///< Best first, failing ones too.
    std::optional<size_t> best;          ///< None when all fail or are incomplete.
    size_t baseline = 0;
    std::optional<size_t> today;
    std::optional<size_t> workloadsOf;
    Seconds term; ///< The longest of the designs' terms.
    Message summary;
    std::vector<AlignedWorkload> workloads;
    std::vector<RowGroup> groups;
    std::vector<ComparisonWarning> warnings;

    /// What its sums are shown in.
    Currency currency() const { return designs[baseline].design.currency(); }
    /// Null if no design has the figure.
    const ComparedRow* row(const QString& id, const QString& workload = {}) const;
    const WorkloadResult* jobIn(size_t design, const AlignedWorkload& workload) const;
};

/// A pure function. It fails with fewer than two designs, or where one cannot take the chosen workloads.
Outcome<Comparison> compare(const std::vector<Contender>& contenders, const ComparisonSettings& settings = {});

/// The names that `compare` gives them.
QStringList namesOf(const std::vector<Contender>& contenders);

} // namespace millrace
