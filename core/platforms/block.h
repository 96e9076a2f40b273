#pragma once

#include "core/platforms/rules.h"

namespace millrace {

/// A platform of volumes, on which each client runs a file system of its own.
class BlockRules : public PlatformRules {
public:
    explicit BlockRules(Traits traits) : PlatformRules(std::move(traits)) {}

    Presents presents(const System& /*system*/) const override { return Presents::Volumes; }
    int metadataServers(const System& /*system*/) const override { return 0; }
};

} // namespace millrace
