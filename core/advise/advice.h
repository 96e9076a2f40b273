#pragma once

#include "core/compare/qualities.h"
#include "core/design/requirement.h"
#include "core/result/result.h"

/// What the advisor answers. `advise` in advisor.h makes it; views word it and compute nothing.
namespace millrace {

/// Why an option cannot be chosen.
struct Objection {
    QString id;   ///< Of a check, a rule or a limit of the site.
    Message text; ///< A sentence with the figures.
};

/// One platform on one part, at its cheapest size.
struct Option {
    QString key;    ///< The same for any brief: "lustre-hpe-e1000-ssu-f". Fit for a file name.
    QString name;   ///< "Lustre on E1000 flash unit"
    Message makeUp; ///< "2 × E1000 flash unit with 24 × 7.68 TB, 1 × E1000 metadata unit"
    QString type;
    QStringList parts;    ///< Ids of the units, shelves and drives that it adds.
    QStringList premises; ///< What it asks of the owned equipment: "The GPU nodes' links are set up for RoCE."
    /// For the same build on another model of server: the key of the best of them, which stands for all in a short
    /// list.
    QString variantOf;
    Design design; ///< Complete and laid out.
    Result result;
    std::vector<Quality> qualities;
    bool inHand = false; ///< It is what the user owns or has drawn, or more of that.
    /// False where no size meets the workloads' figures. `design` then shows how far it gets, and its cost means
    /// nothing.
    bool sized = true;
    std::optional<Share> margin;         ///< The least of its expected margins on speed and space.
    Check tightest;                      ///< The one with that margin.
    bool onFrontier = false;             ///< No candidate that costs less has as much margin and as good a verdict.
    bool tied = false;                   ///< With the winner: either could be the cheaper.
    bool survives = false;               ///< Every single failure.
    QString vendor;                      ///< Of its appliances or its service.
    QStringList levelWith;               ///< Other makers, against which its place in the order says nothing.
    std::optional<Share> chanceCheapest; ///< None where it does not compete with the winner on price.
    int place = 0;                       ///< On the shortlist, from 1; else 0.
    QString chooseWhen;                  ///< For one on the shortlist.
    Message why;                         ///< It won, lost or was rejected; in figures.
    std::vector<Objection> objections;   ///< Empty for a candidate.
    Message whatIf;                      ///< A change to the job that would make a rejected option a candidate.
};

struct Advice {
    /// The equipment, workloads and limits that every option starts from: the design without the storage still to buy.
    Design brief;
    std::vector<Requirement> requirements; ///< The customer's. They steer nothing, and go with the chosen option.
    std::vector<Option> candidates;        ///< By `ranksBefore`.
    /// What is in hand first; then those that miss only a need or a limit, cheapest first.
    std::vector<Option> rejected;
    Message summary;            ///< The recommendation, or why there is none.
    QStringList decidingPrices; ///< The one or two to get quotes for.
    int designsSolved = 0;
};

/// What one input does to the answer.
struct Sensitivity {
    QString input; ///< "Dataset size"
    Message value; ///< As it stands.
    /// The winner's total over the term, sized afresh with the input halved and doubled. None where it cannot pass.
    std::optional<Money> halved;
    std::optional<Money> doubled;

    /// Where another option becomes the better one.
    struct Crossover {
        Message value;       ///< "38 TB"
        Share ofPresent;     ///< That value over the present one.
        QString option;      ///< Its name.
        QStringList waiving; ///< Titles of the needs that it misses; empty where it is a candidate.
        Message text;        ///< The whole sentence.
    };
    std::vector<Crossover> crossovers;
    Message option; ///< What was sized afresh, in words.
    QString key;    ///< Of the first candidate that can be.
    /// What `halved` and `doubled` are set against. It exceeds the winner's total where that was sized down to a
    /// budget.
    std::optional<Money> unchanged;
};

} // namespace millrace
