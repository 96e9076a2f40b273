#include "core/advise/search/capacity_estimator.h"

#include "core/model/capacity.h"
#include "core/model/layout.h"
#include "core/model/losses.h"
#include "core/platforms/rules.h"

#include <cmath>

namespace millrace {

double SpeedResources::gainOver(const SpeedResources& other) const {
    if (make != other.make || driveLatency < other.driveLatency) {
        return HUGE_VAL;
    }
    double gain = 0;
    for (size_t item = 0; item < amounts.size(); ++item) {
        gain = amounts[item] > gain * other.amounts[item] ? amounts[item] / other.amounts[item] : gain;
    }
    return gain * std::max((efficiency / other.efficiency).value(), 1.0);
}

CapacityEstimator::CapacityEstimator(const OptionFamily& family, Assembly assembly)
    : countsSteps_(family.countsSteps()), assembly_(std::move(assembly)), model_(assembly_.design, shippedLosses()),
      system_(*findBy(model_.systems, &StorageSystem::id, assembly_.platform)),
      data_(findBy(model_.groups, &NodeGroup::id, assembly_.data)),
      helper_(findBy(model_.groups, &NodeGroup::id, assembly_.helper)), written_(writesTo(model_, system_)),
      knowsSpace_(!system_.rules->traits().managed && spaceOf(system_)) {}

Bytes CapacityEstimator::required() {
    if (const auto* known = findBy(required_, &std::pair<Protection, Bytes>::first, system_.protection())) {
        return known->second;
    }
    const Bytes required = std::max(requiredBytes(system_), peakBytes(system_, model_.sizedFor()));
    return required_.emplace_back(system_.protection(), required).second;
}

SpeedResources CapacityEstimator::supplyOf(const Configuration& config) const {
    SpeedResources supply{.ports = config.ports};
    const double units = countsSteps_ ? config.units : system_.dataUnits();
    supply.amounts[SpeedResources::Units] = units;
    supply.amounts[SpeedResources::Cables] = units * config.ports;
    supply.amounts[SpeedResources::Helpers] = config.helpers;
    const DataGroup* store = findBy(system_.stores, &DataGroup::group, data_);
    if (!store || !data_->drives) {
        return supply;
    }
    const Part& drive = data_->drives->drive;
    const double working = units * (data_->drives->count - store->spares);
    supply.amounts[SpeedResources::Shelves] = units * data_->drives->shelvesPerPair;
    supply.amounts[SpeedResources::Read] = working * drive.read.value_or(ByteRate()).value();
    supply.amounts[SpeedResources::Write] = working * drive.write.value_or(ByteRate()).value();
    supply.amounts[SpeedResources::ReadIops] = working * drive.readIops.value_or(OpRate()).value();
    supply.amounts[SpeedResources::WriteIops] = working * drive.writeIops.value_or(OpRate()).value();
    supply.efficiency = system_.rules->efficiency(system_, store->protection);
    supply.driveLatency = drive.latency.value_or(Seconds());
    supply.make = {system_.across, store->protection.mirrored(), data_->drives->shelf != nullptr, data_->media()};
    return supply;
}

bool CapacityEstimator::holdsFiles(int helpers, Bytes usable) {
    Bytes& enough = roomForFiles_.try_emplace(helpers, HUGE_VAL).first->second;
    if (const auto files = filesAfter(system_, model_.sizedFor()); files && usable < enough) {
        if (mostFilesOf(system_, {.value = usable}).value.value_or(*files) < *files) {
            return false;
        }
        enough = usable;
    }
    return true;
}

CapacityEstimate CapacityEstimator::measure(const Configuration& config) {
    if (data_ && !countsSteps_) {
        data_->units = config.units;
        if (DriveSet* drives = config.build->drive ? &*data_->drives : nullptr) {
            drives->count = config.drives;
            drives->shelvesPerPair = drives->shelf ? shelvesFor(*drives->shelf, config.drives) : 0;
        }
    }
    if (helper_) {
        helper_->units = config.helpers;
    }
    resolveProtection(system_);
    resolveShares(system_);
    CapacityEstimate estimate{.holds = true, .supply = supplyOf(config)};
    if (!knowsSpace_) {
        return estimate;
    }
    const PlatformSpace space = *spaceOf(system_);
    estimate.usable = space.usable;
    estimate.spare = required() > Bytes() ? space.safe / required() - unit::whole : estimate.spare;
    if (const auto raw = data_ ? data_->rawPerUnit() : std::nullopt) {
        estimate.safeShare = space.safe / (*raw * config.units);
    }
    estimate.holds =
        space.safe * (1 + 1e-9) >= required() && std::ranges::all_of(system_.stores, [&](const DataGroup& store) {
            const auto life = driveLifeOf(store, written_);
            estimate.spare = life ? std::min(estimate.spare, *life / model_.term() - unit::whole) : estimate.spare;
            return store.placeable && life.value_or(model_.term()) >= model_.term();
        });
    // More drives of the same unrated kind prove nothing, but an appliance is sized for the wear that it is taken to
    // bear.
    const NodeGroup* strained = heavilyWrittenUnrated(system_, written_, model_.term());
    estimate.holds = estimate.holds && (system_.perRack == 0 || canOutlastARack(system_)) &&
                     (!strained || strained->drives) && holdsFiles(config.helpers, space.usable);
    return estimate;
}

} // namespace millrace
