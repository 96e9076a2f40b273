#include "core/flow/max_min.h"

#include <Eigen/SparseCore>

#include <algorithm>
#include <cmath>

namespace millrace {
namespace {

using Matrix = Eigen::SparseMatrix<double>;

Matrix matrixOf(int resources, const std::vector<Column>& columns) {
    std::vector<Eigen::Triplet<double>> triplets;
    for (int stream = 0; stream < std::ssize(columns); ++stream) {
        for (const Column::Entry& entry : columns[stream].entries) {
            if (entry.share > 0) {
                triplets.emplace_back(entry.resource, stream, entry.share);
            }
        }
    }
    Matrix matrix(resources, std::ssize(columns));
    matrix.setFromTriplets(triplets.begin(), triplets.end());
    return matrix;
}

constexpr double full = 1 - 1e-10;

/// The largest rise that meets some streams' demands and fills no resource, or zero. Found by bisection, it saves a
/// round for each of those streams.
double freeRise(const Matrix& matrix, const Eigen::VectorXd& growth, const Eigen::VectorXd& wanted,
                const Eigen::VectorXd& used) {
    constexpr size_t worthSearching = 8;
    std::vector<double> rises;
    for (Eigen::Index stream = 0; stream < growth.size(); ++stream) {
        if (growth[stream] > 0 && std::isfinite(wanted[stream])) {
            rises.push_back(wanted[stream] / growth[stream]);
        }
    }
    if (rises.size() < worthSearching) {
        return 0;
    }
    const auto fillsNothing = [&](double rise) {
        const Eigen::VectorXd added = matrix * (rise * growth).cwiseMin(wanted);
        return (added.array() <= 0 || (used + added).array() < full).all();
    };
    if (const double most = std::ranges::max(rises); fillsNothing(most)) {
        return most;
    }
    std::ranges::sort(rises);
    const auto blocked = std::ranges::partition_point(rises, fillsNothing);
    return blocked == rises.begin() ? 0 : *(blocked - 1);
}

} // namespace

FairShares fillProgressively(int resources, const std::vector<Column>& columns) {
    constexpr double endless = std::numeric_limits<double>::infinity();
    const Matrix matrix = matrixOf(resources, columns);
    const auto streams = static_cast<int>(columns.size());
    FairShares filling{std::vector(streams, 0.0), std::vector(streams, -1), std::vector(resources, 0.0)};
    Eigen::Map<Eigen::VectorXd> rates(filling.rates.data(), streams);
    Eigen::Map<Eigen::VectorXd> used(filling.utilization.data(), resources);
    Eigen::VectorXd growth(streams);
    Eigen::VectorXd demands(streams);
    for (int stream = 0; stream < streams; ++stream) {
        growth[stream] = columns[stream].weight;
        demands[stream] = columns[stream].demand;
    }
    const auto freezeSatisfied = [&] {
        for (int stream = 0; stream < streams; ++stream) {
            if (growth[stream] > 0 && rates[stream] >= demands[stream] * full) {
                rates[stream] = demands[stream];
                growth[stream] = 0;
            }
        }
    };

    // Each round freezes a stream or more.
    for (int round = 0; round < streams && !growth.isZero(0); ++round) {
        const Eigen::VectorXd wanted = (demands - rates).cwiseMax(0);
        if (const double rise = freeRise(matrix, growth, wanted, used); rise > 0) {
            const Eigen::VectorXd gained = (rise * growth).cwiseMin(wanted);
            rates += gained;
            used += matrix * gained;
            freezeSatisfied();
        }
        const Eigen::VectorXd pressure = matrix * growth;
        double step =
            resources == 0
                ? endless
                : (pressure.array() > 0).select((1 - used.array()).max(0) / pressure.array(), endless).minCoeff();
        for (int stream = 0; stream < streams; ++stream) {
            if (growth[stream] > 0) {
                step = std::min(step, (columns[stream].demand - rates[stream]) / growth[stream]);
            }
        }
        if (std::isinf(step)) {
            rates = (growth.array() > 0).select(endless, rates);
            break;
        }
        rates += step * growth;
        used += step * pressure;
        freezeSatisfied();
        for (int stream = 0; stream < streams; ++stream) {
            for (Matrix::InnerIterator entry(matrix, stream); entry && growth[stream] > 0; ++entry) {
                if (used[entry.row()] >= full) {
                    filling.stoppedBy[stream] = static_cast<int>(entry.row());
                    growth[stream] = 0;
                }
            }
        }
    }
    return filling;
}

} // namespace millrace
