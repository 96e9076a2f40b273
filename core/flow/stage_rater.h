#pragma once

#include "core/flow/stream.h"

namespace millrace {

/// What one member of each stage of a platform's path carries, for one kind of traffic.
class StageRater {
public:
    StageRater(const StorageSystem& system, const LossFactors& losses, const Traffic& traffic)
        : system_(system), losses_(losses), traffic_(traffic), reading_(traffic.direction == Direction::Read) {}

    StageRating ofClient() const;
    StageRating ofVolume(const Part& volume) const;
    StageRating ofController(const NodeGroup& group) const;
    StageRating ofServer(const Part& server) const;
    StageRating ofDrives(const NodeGroup& group, const DataGroup& store) const;
    StageRating ofWire(const CableBundle& wire) const;
    StageRating ofShelves(const NodeGroup& group) const;
    StageRating ofBus(const Part& host) const;

    /// With the range that published systems of this kind show.
    StageRating banded(StageRating rating, SystemKind kind = SystemKind::Flash) const;
    void derateSmallFiles(StageRating& rating) const;
    /// Whether its requests touch only part of a stripe.
    bool isSmall(const Protection& protection) const;

private:
    const Factor& factorOfType(std::string_view name) const;
    /// A rating that is itself a measured result has had its losses taken off.
    void derateAppliance(StageRating& rating, const Part& appliance) const;
    /// Takes the limit on requests in place of that on bytes, where it is the lower one.
    void limitRequests(StageRating& rating, OpRate requests, Bytes size, const Source* source,
                       const Factor* reached) const;
    StageRating ofSoftware(ByteRate limit, const Source* source, const Factor& requests) const;
    /// A limit that a cloud enforces: nearly reached, and never passed.
    StageRating ofProvider(const Part& service, std::optional<ByteRate> limit, const char* key) const;
    Derating driveDerating(Media media, std::optional<ByteRate> rated) const;

    const StorageSystem& system_;
    const LossFactors& losses_;
    const Traffic& traffic_;
    bool reading_;
};

} // namespace millrace
