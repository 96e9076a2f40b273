#include "core/cost/price_draws.h"

#include <array>
#include <cmath>
#include <numeric>
#include <random>

namespace millrace {
namespace {

constexpr size_t drawCount = 401;
constexpr size_t tail = 20; ///< So many draws lie beyond each end of a range.

using Draws = std::array<double, drawCount>;

/// Evenly spaced quantiles of a bell curve, scaled so that the ends of a range are at -1 and 1.
const Draws& deviations() {
    static const Draws all = [] {
        const auto quantile = [](size_t index) {
            const double below = (static_cast<double>(index) + 0.5) / drawCount;
            return std::log(below / (1 - below));
        };
        Draws scaled{};
        for (size_t index = 0; index < drawCount; ++index) {
            scaled[index] = quantile(index) / -quantile(tail);
        }
        return scaled;
    }();
    return all;
}

/// What each draw adds to a dollar that follows this driver.
Draws changesOf(const PriceDriver& driver) {
    constexpr Share leastLow{0.01};
    const QByteArray name = driver.name.toUtf8();
    std::minstd_rand generator(std::accumulate(name.begin(), name.end(), 0U, [](unsigned seed, char byte) {
        return (seed * 131) + static_cast<unsigned char>(byte);
    }));
    const double down = -std::log(std::max(driver.low, leastLow).value());
    const double up = std::log(std::max(driver.high, leastLow).value());
    Draws changes = deviations();
    // std::shuffle differs between standard libraries.
    for (size_t index = drawCount - 1; index > 0; --index) {
        std::swap(changes[index], changes[generator() % (index + 1)]);
    }
    for (double& change : changes) {
        change = std::exp(change * (change < 0 ? down : up)) - 1;
    }
    return changes;
}

void addDrawn(Draws& draws, const Exposure& exposure, double sign = 1) {
    const Draws changes = changesOf(exposure.driver);
    for (size_t index = 0; index < drawCount; ++index) {
        draws[index] += sign * exposure.amount.value() * changes[index];
    }
}

Draws drawsOf(const UncertainSum& sum) {
    Draws draws{};
    draws.fill(sum.estimate.value());
    for (const Exposure& exposure : sum.exposures) {
        addDrawn(draws, exposure);
    }
    return draws;
}

} // namespace

void addExposure(UncertainSum& sum, const BillLine& line, Money amount) {
    sum.estimate += amount;
    for (const PriceDriver& driver : amount > Money() ? std::span(line.drivers) : std::span<const PriceDriver>()) {
        Exposure* like = firstWhere(sum.exposures, [&](const Exposure& one) {
            return one.driver.name == driver.name && one.driver.low == driver.low && one.driver.high == driver.high;
        });
        (like ? *like : sum.exposures.emplace_back(driver)).amount += amount * driver.ofLine;
    }
}

std::pair<Money, Money> rangeOf(const UncertainSum& sum) {
    Draws draws = drawsOf(sum);
    const auto ranked = [&](size_t place) {
        std::ranges::nth_element(draws, draws.begin() + place);
        return Money(draws[place]);
    };
    return {ranked(tail), ranked(drawCount - 1 - tail)};
}

std::vector<Share> chancesOfLeast(std::span<const UncertainSum> sums) {
    const auto all = mapped<std::vector<Draws>>(sums, drawsOf);
    std::vector<double> wins(all.size());
    for (size_t draw = 0; draw < drawCount && !all.empty(); ++draw) {
        const double least = (*std::ranges::min_element(all, {}, [&](const Draws& one) { return one[draw]; }))[draw];
        const auto isLeast = [&](const Draws& one) { return one[draw] < least + 0.5; };
        const auto equals = static_cast<double>(std::ranges::count_if(all, isLeast));
        for (size_t index = 0; index < all.size(); ++index) {
            wins[index] += isLeast(all[index]) ? 1 / equals : 0;
        }
    }
    return mapped<std::vector<Share>>(wins, [](double won) { return Share(won / drawCount); });
}

bool areTied(const UncertainSum& one, const UncertainSum& other) {
    return std::ranges::min(chancesOfLeast(std::array{one, other})) >= Share(0.25);
}

QStringList decidingPrices(const UncertainSum& one, const UncertainSum& other) {
    std::map<QString, Draws> differences;
    for (const auto& [sum, sign] : {std::pair(&one, 1), std::pair(&other, -1)}) {
        for (const Exposure& exposure : sum->exposures) {
            addDrawn(differences[exposure.driver.name], exposure, sign);
        }
    }
    std::vector<std::pair<double, QString>> spreads;
    spreads.reserve(differences.size());
    for (const auto& [name, draws] : differences) {
        spreads.emplace_back(std::sqrt(std::inner_product(draws.begin(), draws.end(), draws.begin(), 0.0) / drawCount),
                             name);
    }
    std::ranges::sort(spreads, std::greater());
    QStringList names;
    for (const auto& [spread, name] : spreads) {
        if (names.size() < 2 && spread > std::max(spreads.front().first / 2, 0.5)) {
            names << name;
        }
    }
    return names;
}

} // namespace millrace
