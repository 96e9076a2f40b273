#include "tests/accuracy/fitting.h"

#include "catalog/catalog.h"
#include "core/base/files.h"
#include "core/design/codecs.h"
#include "core/design/design_file.h"
#include "core/design/platform.h"
#include "core/solve/solve.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <Eigen/Cholesky>

#include <cmath>
#include <set>

namespace millrace::test {
namespace {

/// How far a measurement and a prior are trusted, as standard deviations of their logarithms.
struct Trust {
    double measurement;
    double prior;
};
constexpr Trust bandwidthTrust{0.15, 0.25};
constexpr Trust metadataTrust{0.7, 1.0};

/// A wider range would be of no use for sizing.
constexpr double widestBand = 2.19;

bool isMetadata(const std::string& factor) {
    return factor.ends_with(".create") || factor.ends_with(".stat") || factor.starts_with("metadata");
}

double quantile(std::vector<double> values, double share) {
    if (values.empty()) {
        return std::nan("");
    }
    std::ranges::sort(values);
    const double place = share * static_cast<double>(values.size() - 1);
    return std::lerp(values[static_cast<size_t>(std::floor(place))], values[static_cast<size_t>(std::ceil(place))],
                     place - std::floor(place));
}

/// Gauss-Newton on the logarithms. Errors count by a Cauchy loss, so that a run that was badly tuned does not
/// drag the rest, and each factor is drawn towards its prior, so that one system cannot settle it alone.
class Fitter {
public:
    Fitter(const std::vector<Published>& systems, LossFactors& losses) : systems_(systems), losses_(losses) {
        for (auto& [name, factor] : losses.factors) {
            if (factor.prior && !name.starts_with("band")) {
                factors_.push_back(&factor);
                priorWeights_.push_back(std::pow((isMetadata(name) ? metadataTrust : bandwidthTrust).prior, -2));
            }
        }
    }

    void run() {
        constexpr int mostRounds = 20;
        const auto count = std::ssize(factors_);
        const Eigen::VectorXd pull = Eigen::Map<Eigen::VectorXd>(priorWeights_.data(), count);
        Eigen::VectorXd offset = Eigen::VectorXd::Zero(count);
        Eigen::VectorXd errors = errorsAt(offset);
        const auto costOf = [&](const Eigen::VectorXd& at, const Eigen::VectorXd& residuals) {
            return (1 + residuals.array().square()).log().sum() + at.cwiseAbs2().dot(pull);
        };
        for (int round = 0; round < mostRounds; ++round) {
            constexpr double nudge = -0.02;
            Eigen::MatrixXd slopes(errors.size(), count);
            for (Eigen::Index factor = 0; factor < count; ++factor) {
                slopes.col(factor) = (errorsAt(offset + nudge * Eigen::VectorXd::Unit(count, factor)) - errors) / nudge;
            }
            const Eigen::MatrixXd weighted =
                slopes.transpose() * (1 + errors.array().square()).inverse().matrix().asDiagonal();
            const Eigen::MatrixXd curvature = weighted * slopes + Eigen::MatrixXd(pull.asDiagonal());
            Eigen::VectorXd step = -curvature.ldlt().solve(weighted * errors + pull.cwiseProduct(offset));
            // The tightest stage can change along a step, so back off until it helps.
            while (step.lpNorm<Eigen::Infinity>() > 1e-3 &&
                   costOf(offset + step, errorsAt(offset + step)) > costOf(offset, errors)) {
                step /= 2;
            }
            if (step.lpNorm<Eigen::Infinity>() <= 1e-3) {
                break;
            }
            offset += step;
            errors = errorsAt(offset);
        }
        errorsAt(offset);
    }

private:
    /// Sets the factors to their priors times e^offset. The errors are in standard deviations.
    Eigen::VectorXd errorsAt(const Eigen::VectorXd& offset) {
        for (size_t index = 0; index < factors_.size(); ++index) {
            const double prior = *factors_[index]->prior;
            factors_[index]->value =
                std::min(prior * std::exp(offset[static_cast<Eigen::Index>(index)]), prior <= 1 ? 1 : HUGE_VAL);
        }
        std::vector<double> errors;
        for (const Comparison& comparison : compare(systems_, losses_)) {
            errors.push_back(std::log(comparison.expected / comparison.measured) /
                             (comparison.isRate() ? bandwidthTrust : metadataTrust).measurement);
        }
        return Eigen::Map<Eigen::VectorXd>(errors.data(), std::ssize(errors));
    }

    const std::vector<Published>& systems_;
    LossFactors& losses_;
    std::vector<Factor*> factors_;
    std::vector<double> priorWeights_;
};

} // namespace

std::vector<Published> publishedSystems() {
    std::vector<Published> systems;
    const QJsonArray entries =
        QJsonDocument::fromJson(readFile(MILLRACE_SOURCE "/tests/accuracy/published.json").value()).array();
    for (const auto& value : entries) {
        const QJsonObject entry = value.toObject();
        Published& system = systems.emplace_back(
            entry["id"].toString(), entry["cluster"].toString(),
            readDesign(QJsonDocument(entry["design"].toObject()).toJson(), shippedCatalog()).value());
        const QJsonObject measured = entry["measured"].toObject();
        for (const QString& metric : measured.keys()) {
            system.measured[keyword<Metric>().parse(metric).value()] = measured[metric].toDouble();
        }
    }
    return systems;
}

std::vector<Comparison> compare(const std::vector<Published>& systems, const LossFactors& losses) {
    std::vector<Comparison> comparisons;
    for (const Published& system : systems) {
        const Result result = solve(system.design, {.failures = false, .losses = &losses});
        const PlatformResult& platform = result.platforms.front();
        for (const auto& entry : system.measured) {
            const Metric metric = entry.first;
            const auto add = [&](const auto& figure) {
                comparisons.push_back({system.id, system.design.platforms.front().type, metric, entry.second,
                                       figure.value->value(), figure.lowest().value(), figure.highest().value()});
            };
            if (metric == Metric::Read || metric == Metric::Write) {
                add((metric == Metric::Read ? platform.read : platform.write).expected);
            } else {
                add(metric == Metric::Create ? platform.create : platform.stat);
            }
        }
    }
    return comparisons;
}

LossFactors fit(const std::vector<Published>& systems, LossFactors losses) {
    Fitter(systems, losses).run();
    return losses;
}

std::vector<Comparison> leaveOneOut(const std::vector<Published>& systems, const LossFactors& losses) {
    std::set<QString> clusters;
    std::ranges::transform(systems, std::inserter(clusters, clusters.end()), &Published::cluster);
    std::vector<Comparison> comparisons;
    for (const QString& cluster : clusters) {
        std::vector<Published> unseen;
        std::vector<Published> seen;
        std::ranges::partition_copy(systems, std::back_inserter(unseen), std::back_inserter(seen),
                                    [&](const Published& system) { return system.cluster == cluster; });
        std::ranges::move(compare(unseen, fit(seen, losses)), std::back_inserter(comparisons));
    }
    return comparisons;
}

void setBand(LossFactors& losses, const std::vector<Comparison>& unseen) {
    std::vector<double> ratios;
    for (const Comparison& comparison : unseen) {
        if (comparison.isRate()) {
            ratios.push_back(comparison.measured / comparison.expected);
        }
    }
    std::ranges::sort(ratios);
    std::span<const double> best;
    for (auto first = ratios.begin(); first != ratios.end(); ++first) {
        const std::span<const double> inside(first, std::ranges::upper_bound(ratios, *first * widestBand));
        best = inside.size() > best.size() ? inside : best;
    }
    const double middle = std::sqrt(best.front() * best.back());
    losses.factors["band_low"].value = middle / std::sqrt(widestBand);
    losses.factors["band_high"].value = middle * std::sqrt(widestBand);
}

Score scoreOf(const std::vector<Comparison>& comparisons) {
    std::vector<double> errors;
    std::vector<double> widths;
    std::vector<double> factors;
    int covered = 0;
    for (const Comparison& comparison : comparisons) {
        const double ratio = comparison.expected / comparison.measured;
        if (comparison.isRate()) {
            errors.push_back(std::abs(ratio - 1));
            widths.push_back(comparison.high / comparison.low);
            covered += comparison.low <= comparison.measured && comparison.measured <= comparison.high ? 1 : 0;
        } else {
            factors.push_back(std::max(ratio, 1 / ratio));
        }
    }
    const auto rates = static_cast<int>(errors.size());
    return {rates,
            Share(quantile(errors, 0.5)),
            Share(covered) / rates,
            quantile(widths, 0.5),
            static_cast<int>(factors.size()),
            quantile(factors, 0.5)};
}

} // namespace millrace::test
