#pragma once

#include "core/advise/search/family.h"

/// Which drives, shelves and protection a family's units can be given.
namespace millrace {

/// The drives that the brief may buy, in each size, less those that another beats or equals in every respect.
std::vector<DriveLayout> drivesOnOffer(const Brief& brief);

/// For servers in a platform of this type. `units` is how many can be had.
std::vector<DriveLayout> serverBuilds(const Brief& brief, const std::vector<DriveLayout>& drives, const Part& server,
                                      const QString& type, int units);

/// The appliance as it comes, and with each other size of its drive.
std::vector<DriveLayout> applianceBuilds(const Brief& brief, const Part& appliance);

/// A mirrored pair of the cheapest flash, on a shelf where the servers must fail over.
std::optional<DriveLayout> metadataBuild(const Brief& brief, const std::vector<DriveLayout>& drives,
                                         const Part& server);

} // namespace millrace
