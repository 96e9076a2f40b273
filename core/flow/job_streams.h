#pragma once

#include "core/flow/run.h"

namespace millrace {

/// The job's streams, for its clients, readers and file size. A stream is missing where the job has no such traffic,
/// or cannot reach its platform.
Run::Streams streamsFor(const Model& model, const Fabric& fabric, const std::vector<PlatformOffer>& offers,
                        const Job& job);

/// The GPUs of a job move in step, so each client's share of the traffic is its share of them. After a fault the
/// job goes on without the clients that were lost.
std::optional<ClientSet> clientSetFor(const Job& job, const StorageSystem& system, const Fabric& fabric,
                                      const Placement& placement);

/// Charges one operation of the metadata servers for each file.
void addMetadata(Stream& stream, const Route& route, const Figure<OpRate>& files, Bytes fileSize);

/// Files a second that the platform's metadata servers can open.
Figure<OpRate> opensOf(const Model& model, const PlatformResult& platform);

} // namespace millrace
