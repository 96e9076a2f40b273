#pragma once

#include "core/flow/run.h"

namespace millrace {

/// The job's streams, for its clients, readers and file size. A stream is missing where the job has no such traffic,
/// or cannot reach its platform.
Run::Streams streamsFor(const Model& model, const Fabric& fabric, const std::vector<PlatformOffer>& offers,
                        const Job& job);

/// Files a second that the platform's metadata servers can open.
Figure<OpRate> opensOf(const Model& model, const PlatformResult& platform);

} // namespace millrace
