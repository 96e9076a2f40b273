#pragma once

#include "core/flow/stream.h"

namespace millrace {

struct TimedSave {
    Seconds modelled; ///< What the model alone says of it.
    Basis basis = Basis::Modelled;
};

/// Makes a checkpoint's stream take as long as the job's timed save. Its stage
/// of `Of::Readers` stands for the framework.
///
/// What the save took beyond the model's time is put down to the framework. Faster storage does not shorten it, so
/// it carries over to an edited design, in proportion to each GPU's share. A save that beat the model does not.
TimedSave fitToTimedSave(Stream& stream, const Route& route, const Job& job);

} // namespace millrace
