#include "core/flow/timed_save.h"

#include "core/base/phrase.h"
#include "core/design/records.h"

#include <cmath>

namespace millrace {

TimedSave fitToTimedSave(Stream& stream, const Route& route, const Job& job) {
    static const Factor lifted{1, phrase("Timed against the model"), {Grade::Entered}};
    const auto timeAt = [&](Outlook outlook) {
        const int resources = SharedResources(route.model, route.fabric).count();
        return *job.checkpointSize / ByteRate(fillProgressively(resources, {stream.column(outlook)}).rates.front());
    };
    const Measurement& save = *job.timedSave;
    const auto timed = save.value->as<Seconds>();
    const Seconds modelled = timeAt(Outlook::Expected);
    const Seconds then = save.predicted ? save.predicted->as<Seconds>() : modelled;
    const Share grown = save.predicted && save.ioSize ? job.checkpointShard() / *save.ioSize : unit::whole;
    const auto isSame = [](Share ratio) { return std::abs(ratio.value() - 1) < 0.005; };
    const bool intact = route.fabric.fault().of == Fault::Of::Nothing;

    StageRating& framework = *std::ranges::find(stream.ratings, StageRating::Of::Readers, &StageRating::of);
    const bool asTimed = intact && isSame(modelled / then) && isSame(grown);
    // What is faster than the hardware's ratings was only the pause of a save in the background.
    if (asTimed && timed >= timeAt(Outlook::Ceiling)) {
        for (StageRating& rating : stream.ratings) {
            rating.low = rating.high = 1;
            if (timed < modelled && &rating != &framework) {
                rating.deratings.push_back({&lifted, (modelled / timed).value()});
            }
        }
        framework.each = *job.checkpointSize / timed;
        stream.basis = stream.basis == Basis::Modelled ? Basis::Measured : stream.basis;
    } else if (timed > then) {
        const Seconds beyond = (timed - then) * grown;
        const Seconds slowest = timeAt(Outlook::Low) + beyond;
        const Seconds fastest = timeAt(Outlook::High) + beyond;
        framework.each = *job.checkpointSize / (modelled + beyond);
        framework.low = ((modelled + beyond) / slowest).value();
        framework.high = ((modelled + beyond) / fastest).value();
    } else {
        return {modelled};
    }
    framework.source = &lifted.source;
    return {modelled, asTimed ? Basis::Measured : Basis::Calibrated};
}

} // namespace millrace
