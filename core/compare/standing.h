#pragma once

#include "core/result/result.h"

#include <tuple>

/// How designs are ranked, by the advisor and in a comparison alike.
namespace millrace {

/// Its check with the least margin on speed or space; null without one.
const Check* tightestCheck(const Result& result);

/// It stays up through every single failure.
bool survives(const Design& design, const Result& result);

/// It has several GPU nodes, and does not accept that one failure stops them.
bool shouldSurvive(const Design& design, const Result& result);

/// What it uses is an appliance or a service, for which one maker answers. An owned platform beside that is no matter.
bool isSupported(const Result& result);

/// What ranks a design before money does. Lower is better.
struct League {
    int verdict = 0;
    long long failedChecks = 0;
    bool fragile = false;   ///< It should survive a failure, and does not.
    bool selfBuilt = false; ///< Only where the site prefers appliances.
    bool unpriced = false;

    /// Whether the designs in it work and have a full price, so that money decides among them.
    bool competesOnPrice() const;
    auto operator<=>(const League&) const = default;
};

League leagueOf(const Design& design, const Result& result);

/// Lower is better: the league, what the owner pays, then the risks and the margin.
using DesignStanding = std::tuple<League, double, long long, double>;
DesignStanding standingOf(const Design& design, const Result& result, Money paid);

/// One of the designs that are ranked.
struct Entrant {
    League league;
    UncertainSum paid; ///< Its total over the term, and the GPU time that it wastes.
};

/// In one league that competes on price, and each is the cheaper in at least one draw of the prices in four.
bool tie(const Entrant& one, const Entrant& other);

struct PriceOdds {
    std::vector<std::optional<Share>> chances; ///< Of being the cheapest. None outside the winner's league.
    size_t rival = 0;      ///< The likeliest after the winner; the winner itself if none has a chance.
    QStringList decidedBy; ///< The prices that decide between those two.
};

PriceOdds oddsOf(const std::vector<Entrant>& entrants, size_t winner);

/// How sure the winner is, and which quotes to get. Empty without a contest.
Message oddsInWords(const PriceOdds& odds, size_t winner, const QString& rivalName);

} // namespace millrace
