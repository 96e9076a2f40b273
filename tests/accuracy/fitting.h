#pragma once

#include "tests/accuracy/evidence.h"

namespace millrace::test {

/// The factors that have a prior, fitted to these systems, starting from their values.
LossFactors fit(std::span<const Published> systems, LossFactors losses);

/// For each cluster, the factors as fitted without it. `fitted` are those of them all.
std::map<QString, LossFactors> fitWithoutEach(std::span<const Published> systems, const LossFactors& fitted);

/// Each system, as predicted without its cluster, in the ranges of `ranges`.
std::vector<Comparison> compareUnseen(std::span<const Published> systems, const std::map<QString, LossFactors>& without,
                                      const LossFactors& ranges);

/// Places each kind's range where it covers most of its rates.
void setRanges(LossFactors& losses, const std::vector<Comparison>& unseen);

} // namespace millrace::test
