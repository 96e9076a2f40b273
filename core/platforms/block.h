#pragma once

#include "core/platforms/rules.h"

namespace millrace {

/// A platform of volumes, on which each client runs a file system of its own.
class BlockRules : public PlatformRules {
public:
    explicit BlockRules(PlatformTraits traits) : PlatformRules(ofVolumes(std::move(traits))) {}

    int metadataServers(const StorageSystem& /*system*/) const override { return 0; }

private:
    static PlatformTraits ofVolumes(PlatformTraits traits) {
        traits.presents = Presents::Volumes;
        return traits;
    }
};

} // namespace millrace
