#pragma once

#include "core/flow/stream.h"

namespace millrace {

/// Makes a checkpoint's stream take as long as the job's timed save, and returns what it took before. Its stage
/// of `Of::Readers` stands for the framework.
///
/// What the save took beyond the model's time is put down to the framework. Faster storage does not shorten it, so
/// it carries over to an edited design, in proportion to each GPU's share. A save that beat the model does not.
Seconds fitToTimedSave(Stream& stream, const Route& route, const Job& job);

} // namespace millrace
