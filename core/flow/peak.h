#pragma once

#include "core/flow/stream.h"

namespace millrace {

/// A platform under a benchmark from every compute node that reaches it. Clients that the fabric treats alike go at
/// one pace; unlike ones each take their fair share.
class PeakThroughput {
public:
    /// The placement must be available.
    PeakThroughput(const Model& model, const StorageSystem& system, const Fabric& fabric, const Placement& placement);

    /// None where a rating is unknown.
    std::optional<ByteRate> expected(const Traffic& traffic) const;
    Throughput describe(const Traffic& traffic) const;
    /// Whether the traffic uses each wire.
    std::vector<bool> wiresUsed() const;

private:
    std::vector<Stream> streamsOf(const Traffic& traffic) const;
    std::vector<double> ratesOf(const std::vector<Stream>& streams, Outlook outlook) const;

    const Model& model_;
    const StorageSystem& system_;
    const Fabric& fabric_;
    const Placement& placement_;
    std::vector<ClientSet> clientSets_;
    std::vector<int> members_;
};

} // namespace millrace
