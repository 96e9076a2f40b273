#include "core/flow/max_min.h"

#include <Eigen/SparseCore>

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

} // namespace

FairShares fillProgressively(int resources, const std::vector<Column>& columns) {
    constexpr double full = 1 - 1e-10;
    constexpr double endless = std::numeric_limits<double>::infinity();
    const Matrix matrix = matrixOf(resources, columns);
    const auto streams = static_cast<int>(columns.size());
    FairShares filling{std::vector(streams, 0.0), std::vector(streams, -1), std::vector(resources, 0.0)};
    Eigen::Map<Eigen::VectorXd> rates(filling.rates.data(), streams);
    Eigen::Map<Eigen::VectorXd> used(filling.utilization.data(), resources);
    Eigen::VectorXd growth(streams);
    for (int stream = 0; stream < streams; ++stream) {
        growth[stream] = columns[stream].weight;
    }

    // Each round freezes a stream or more.
    for (int round = 0; round < streams && !growth.isZero(0); ++round) {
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
        for (int stream = 0; stream < streams; ++stream) {
            if (growth[stream] > 0 && rates[stream] >= columns[stream].demand * full) {
                rates[stream] = columns[stream].demand;
                growth[stream] = 0;
            }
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
