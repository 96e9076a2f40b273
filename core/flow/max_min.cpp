#include "core/flow/max_min.h"

#include <algorithm>
#include <cmath>

namespace millrace {
namespace {

constexpr double full = 1 - 1e-10;
constexpr double unlimited = std::numeric_limits<double>::infinity();

class Filling {
public:
    Filling(int resources, const std::vector<Column>& columns)
        : columns_(columns),
          shares_{std::vector(columns.size(), 0.0), std::vector(columns.size(), -1), std::vector(resources, 0.0)} {
        rising_.reserve(columns.size());
        for (size_t stream = 0; stream < columns.size(); ++stream) {
            if (columns[stream].weight > 0) {
                rising_.push_back(stream);
            }
        }
    }

    FairShares run() {
        // Each round freezes a stream or more.
        for (size_t round = 0; round < columns_.size() && !rising_.empty(); ++round) {
            if (const double rise = freeRise(); rise > 0) {
                raise(rise);
            }
            const double step = nextStep();
            if (std::isinf(step)) {
                for (const size_t stream : rising_) {
                    shares_.rates[stream] = unlimited;
                }
                break;
            }
            raise(step);
            std::erase_if(rising_, [&](size_t stream) { return isBlocked(stream); });
        }
        return std::move(shares_);
    }

private:
    double wanted(size_t stream) const { return std::max(columns_[stream].demand - shares_.rates[stream], 0.0); }
    double gain(size_t stream, double rise) const { return std::min(rise * columns_[stream].weight, wanted(stream)); }

    /// What the rising streams add to each resource, at these rates.
    template <class Rate>
    const std::vector<double>& loadAt(Rate rateOf) {
        loadsRise_ = -1;
        load_.assign(shares_.utilization.size(), 0.0);
        for (const size_t stream : rising_) {
            const double rate = rateOf(stream);
            for (const Column::Entry& entry : columns_[stream].entries) {
                load_[entry.resource] += entry.share * rate;
            }
        }
        return load_;
    }

    /// Freezes those that then have all they ask for.
    void raise(double rise) {
        if (rise != loadsRise_) {
            loadAt([&](size_t stream) { return gain(stream, rise); });
        }
        loadsRise_ = -1;
        std::ranges::transform(shares_.utilization, load_, shares_.utilization.begin(), std::plus());
        std::erase_if(rising_, [&](size_t stream) {
            double& rate = shares_.rates[stream];
            rate += gain(stream, rise);
            const bool satisfied = rate >= columns_[stream].demand * full;
            rate = satisfied ? columns_[stream].demand : rate;
            return satisfied;
        });
    }

    /// The largest rise that meets some streams' demands and fills no resource, or zero. Found by bisection, it saves
    /// a round for each of those streams.
    double freeRise() {
        constexpr size_t worthSearching = 4;
        if (rising_.size() < worthSearching) {
            return 0;
        }
        std::vector<double> rises;
        rises.reserve(rising_.size());
        for (const size_t stream : rising_) {
            if (std::isfinite(columns_[stream].demand)) {
                rises.push_back(wanted(stream) / columns_[stream].weight);
            }
        }
        const auto fillsNothing = [&](double rise) {
            loadAt([&](size_t stream) { return gain(stream, rise); });
            loadsRise_ = rise;
            return std::ranges::equal(load_, shares_.utilization,
                                      [](double added, double used) { return added <= 0 || used + added < full; });
        };
        // Mostly all are met; else mostly few are.
        if (const double most = rises.empty() ? 0 : std::ranges::max(rises); most == 0 || fillsNothing(most)) {
            return most;
        }
        if (!fillsNothing(std::ranges::min(rises))) {
            return 0;
        }
        std::ranges::sort(rises);
        return *(std::partition_point(rises.begin() + 1, rises.end() - 1, fillsNothing) - 1);
    }

    /// The rise at which the next resource fills, or the next demand is met.
    double nextStep() {
        double step = unlimited;
        for (size_t resource = 0; const double pressure : loadAt([&](size_t one) { return columns_[one].weight; })) {
            const double used = shares_.utilization[resource++];
            step = pressure > 0 ? std::min(step, std::max(1 - used, 0.0) / pressure) : step;
        }
        for (const size_t stream : rising_) {
            step = std::min(step, wanted(stream) / columns_[stream].weight);
        }
        return step;
    }

    bool isBlocked(size_t stream) {
        int& stop = shares_.stoppedBy[stream];
        for (const Column::Entry& entry : columns_[stream].entries) {
            if (entry.share > 0 && shares_.utilization[entry.resource] >= full && (stop < 0 || entry.resource < stop)) {
                stop = entry.resource;
            }
        }
        return stop >= 0;
    }

    const std::vector<Column>& columns_;
    FairShares shares_;
    std::vector<size_t> rising_;
    std::vector<double> load_;
    double loadsRise_ = -1; ///< The rise that `load_` is for, if any.
};

} // namespace

FairShares fillProgressively(int resources, const std::vector<Column>& columns) {
    return Filling(resources, columns).run();
}

} // namespace millrace
