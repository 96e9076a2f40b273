#pragma once

#include "core/design/design.h"
#include "core/model/losses.h"

namespace millrace::test {

/// A system from `published.json`, with what was measured on it in base units.
struct Published {
    QString id;
    QString cluster; ///< Runs on the same hardware share one.
    Design design;
    std::map<Metric, double> measured;
};

std::vector<Published> publishedSystems();

struct Comparison {
    QString system;
    QString type;
    Metric metric = Metric::Read;
    double measured = 0;
    double expected = 0;
    double low = 0;
    double high = 0;

    bool isRate() const { return metric == Metric::Read || metric == Metric::Write; }
};

std::vector<Comparison> compare(const std::vector<Published>& systems, const LossFactors& losses);

/// The factors that have a prior, fitted to these systems from their priors.
LossFactors fit(const std::vector<Published>& systems, LossFactors losses);

/// Each cluster, as predicted by factors that were fitted without it.
std::vector<Comparison> leaveOneOut(const std::vector<Published>& systems, const LossFactors& losses);

/// Places the range, just under 2.2x wide, where it covers most of these rates.
void setBand(LossFactors& losses, const std::vector<Comparison>& unseen);

struct Score {
    int rates = 0;
    Share error;   ///< The median of |expected / measured - 1|.
    Share covered; ///< Between low and high.
    double width = 0;
    int metadataRates = 0;
    double metadataFactor = 0; ///< The median, either way.
};

Score scoreOf(const std::vector<Comparison>& comparisons);

} // namespace millrace::test
