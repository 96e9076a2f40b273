#include "tests/accuracy/fitting.h"

#include "core/model/track_record.h"

#include <Eigen/Cholesky>

#include <cmath>

namespace millrace::test {
namespace {

/// How far a measurement is trusted, as a standard deviation of its logarithm. That a run saturated its storage is
/// model-labelled, so it counts no more than a benchmark although it is far more exact.
double spreadOf(Observed observed) {
    return observed == Observed::Metadata ? 0.7 : 0.15;
}

double spreadOfPrior(const std::string& factor) {
    return factor.ends_with(".create") || factor.ends_with(".stat") || factor == "metadata_on_disk" ? 1.0 : 0.25;
}

bool isRange(const std::string& factor) {
    return factor.starts_with("band");
}

/// Gauss-Newton on the logarithms. Errors count by a Cauchy loss, so that a run that was badly tuned does not
/// drag the rest, and each factor is drawn towards its prior, so that one system cannot settle it alone.
class Fitter {
public:
    Fitter(std::span<const Published> systems, LossFactors losses) : systems_(systems), losses_(std::move(losses)) {
        for (const auto& [name, factor] : losses_.factors) {
            if (factor.prior && !isRange(name)) {
                names_.push_back(name);
            }
        }
        pull_.resize(std::ssize(names_));
        offset_.resize(std::ssize(names_));
        for (Eigen::Index index = 0; index < pull_.size(); ++index) {
            const Factor& factor = losses_[names_[index]];
            pull_[index] = std::pow(spreadOfPrior(names_[index]), -2);
            offset_[index] = std::log(factor.value / factor.prior.value());
        }
    }

    LossFactors fitted() {
        constexpr int mostRounds = 20;
        constexpr double settled = 5e-3;
        for (int round = 0; round < mostRounds; ++round) {
            const Eigen::VectorXd errors = errorsAt(offset_);
            Eigen::VectorXd step = linearFit(slopes(errors), errors) - offset_;
            // The tightest stage can change along a step, so back off until it helps.
            while (step.lpNorm<Eigen::Infinity>() > settled &&
                   costOf(offset_ + step, errorsAt(offset_ + step)) > costOf(offset_, errors)) {
                step /= 2;
            }
            if (step.lpNorm<Eigen::Infinity>() <= settled) {
                break;
            }
            offset_ += step;
        }
        return factorsAt(offset_);
    }

    /// Each refit uses the slopes at the whole fit: solving again for every cluster would take an hour.
    std::map<QString, LossFactors> withoutEachCluster() const {
        const std::vector<Comparison> rows = compare(systems_, losses_);
        const Eigen::VectorXd errors = errorsAt(offset_);
        const Eigen::MatrixXd all = slopes(errors);
        std::map<QString, LossFactors> without;
        for (const Published& system : systems_) {
            if (without.contains(system.cluster)) {
                continue;
            }
            Eigen::MatrixXd others = all;
            for (Eigen::Index row = 0; row < others.rows(); ++row) {
                if (rows[row].system->cluster == system.cluster) {
                    others.row(row).setZero();
                }
            }
            without[system.cluster] = factorsAt(linearFit(others, errors));
        }
        return without;
    }

private:
    /// The factors are their priors times e^offset, and a share stays a share.
    LossFactors factorsAt(const Eigen::VectorXd& offset) const {
        LossFactors losses = losses_;
        for (Eigen::Index index = 0; index < offset.size(); ++index) {
            Factor& factor = losses.factors[names_[index]];
            const double prior = factor.prior.value();
            factor.value = std::min(prior * std::exp(offset[index]), prior <= 1 ? 1 : HUGE_VAL);
        }
        return losses;
    }

    /// In standard deviations.
    Eigen::VectorXd errorsAt(const Eigen::VectorXd& offset) const {
        std::vector<double> errors;
        for (const Comparison& comparison : compare(systems_, factorsAt(offset))) {
            errors.push_back(std::log(comparison.expected / comparison.measured) / spreadOf(comparison.observed));
        }
        return Eigen::Map<Eigen::VectorXd>(errors.data(), std::ssize(errors));
    }

    Eigen::MatrixXd slopes(const Eigen::VectorXd& errors) const {
        constexpr double nudge = -0.02;
        Eigen::MatrixXd all(errors.size(), offset_.size());
        for (Eigen::Index factor = 0; factor < offset_.size(); ++factor) {
            all.col(factor) =
                (errorsAt(offset_ + nudge * Eigen::VectorXd::Unit(offset_.size(), factor)) - errors) / nudge;
        }
        return all;
    }

    /// The best offsets, were the errors linear in them: by least squares, weighted again and again.
    Eigen::VectorXd linearFit(const Eigen::MatrixXd& slope, const Eigen::VectorXd& errors) const {
        constexpr int reweightings = 25;
        Eigen::VectorXd at = offset_;
        for (int round = 0; round < reweightings; ++round) {
            const Eigen::VectorXd residuals = errors + slope * (at - offset_);
            const Eigen::MatrixXd weighted =
                slope.transpose() * (1 + residuals.array().square()).inverse().matrix().asDiagonal();
            const Eigen::MatrixXd curvature = weighted * slope + Eigen::MatrixXd(pull_.asDiagonal());
            at -= curvature.ldlt().solve(weighted * residuals + pull_.cwiseProduct(at));
        }
        return at;
    }

    double costOf(const Eigen::VectorXd& offset, const Eigen::VectorXd& errors) const {
        return (1 + errors.array().square()).log().sum() + offset.cwiseAbs2().dot(pull_);
    }

    std::span<const Published> systems_;
    LossFactors losses_;
    std::vector<std::string> names_;
    Eigen::VectorXd pull_;
    Eigen::VectorXd offset_;
};

} // namespace

LossFactors fit(std::span<const Published> systems, LossFactors losses) {
    return Fitter(systems, std::move(losses)).fitted();
}

std::map<QString, LossFactors> fitWithoutEach(std::span<const Published> systems, const LossFactors& fitted) {
    return Fitter(systems, fitted).withoutEachCluster();
}

std::vector<Comparison> compareUnseen(std::span<const Published> systems, const std::map<QString, LossFactors>& without,
                                      const LossFactors& ranges) {
    std::vector<Comparison> comparisons;
    for (const Published& system : systems) {
        LossFactors losses = without.at(system.cluster);
        for (auto& [name, factor] : losses.factors) {
            factor.value = isRange(name) ? ranges[name].value : factor.value;
        }
        std::ranges::move(compare({&system, 1}, losses), std::back_inserter(comparisons));
    }
    return comparisons;
}

void setRanges(LossFactors& losses, const std::vector<Comparison>& unseen) {
    // For flash, a wider range would be of no use for sizing.
    for (const auto& [kind, width] :
         {std::pair(SystemKind::Rated, 1.6), std::pair(SystemKind::Flash, 2.19), std::pair(SystemKind::Disk, 3.5)}) {
        std::vector<double> ratios;
        for (const Comparison& comparison : ofKind(unseen, kind)) {
            if (comparison.isRate()) {
                ratios.push_back(comparison.measured / comparison.expected);
            }
        }
        std::ranges::sort(ratios);
        std::span<const double> best;
        for (auto first = ratios.begin(); first != ratios.end(); ++first) {
            const std::span<const double> inside(first, std::ranges::upper_bound(ratios, *first * width));
            best = inside.size() > best.size() ? inside : best;
        }
        const double middle = std::sqrt(best.front() * best.back());
        losses.factors[rangeFactorsOf(kind).low].value = middle / std::sqrt(width);
        losses.factors[rangeFactorsOf(kind).high].value = middle * std::sqrt(width);
    }
}

} // namespace millrace::test
