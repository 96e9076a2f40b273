#pragma once

#include "core/design/defaults.h"
#include "core/design/node.h"
#include "core/design/ownership.h"
#include "core/design/platform.h"

namespace millrace {

class PlatformRules;

/// The drives of one unit, with missing rates filled from the typical drive.
struct DriveSet {
    Part drive;
    int count = 0;
    std::optional<Bytes> each;
    const Part* shelf = nullptr;
    int shelvesPerPair = 0;

    /// Cloud volumes that are attached to the unit.
    bool rented() const { return drive.isCloudVolume(); }
    bool neverFail() const { return rented() && drive.replicated != false; }
};

/// What one unit of a cloud service is ordered with.
struct ServiceOrder {
    Bytes asked;              ///< Before the steps and the largest size in which it is sold.
    bool provisioned = false; ///< Its size is chosen and paid for; else only what is stored counts.
    Share ofRatings;          ///< Where throughput is provisioned: the chosen rate against the catalog's ratings.
    ByteRate billedRate;
};

/// A node with its part resolved.
struct NodeGroup {
    const Node* node = nullptr;
    int index = 0;
    Part part;
    int units = 1;
    std::optional<DriveSet> drives;
    bool paired = false;                 ///< Units 0 and 1, 2 and 3, ... take over from each other.
    std::optional<DriveSet> ownDrives{}; ///< Set aside where cloud volumes take the place of `drives`.
    ServiceOrder order{};

    const QString& id() const { return node->id; }
    QString name() const { return node->name.isEmpty() ? part.briefName() : node->name; }
    QString title() const; ///< "16 × Apollo 6500"
    bool is(Kind kind) const { return part.kind == kind; }
    int controllers() const { return is(Kind::Appliance) ? part.controllers.value_or(usualControllers) : 1; }
    int drivesPerUnit() const { return drives ? drives->count : 0; }
    OwnedDrives ownedDrives() const { return ownedDrivesOf(*node, part, drivesPerUnit()); }
    long long boughtDrives() const { return (static_cast<long long>(drivesPerUnit()) * units) - ownedDrives().count(); }
    std::optional<Bytes> rawPerUnit() const;
    Media media() const;
    bool onVolumes() const { return drives && drives->rented(); }
    /// With the drives that it is bought with.
    NodeGroup asBought() const;
};

/// A group that holds data, with the protection that it ends up with.
struct DataGroup {
    const NodeGroup* group = nullptr;
    Protection protection; ///< RAID 5 and 6 have their width filled in.
    int spares = 0;        ///< Drives per unit; zero where protection is across servers.
    bool placeable = true;
    Share sharePerUnit; ///< Of the platform's data.
};

/// Files of one size that a workload keeps on a platform.
struct StoredData {
    QString workload; ///< Empty for what the platform holds already.
    Bytes bytes;
    std::optional<Bytes> fileSize;
    bool checkpoints = false;
    Share headroom;
    Share growth;
    Share beingWritten{}; ///< The next checkpoint is whole before the oldest is deleted: its size over `bytes`.
    bool dense = false;   ///< Weights and cached attention, which like checkpoints do not compress.

    bool reduces() const { return !checkpoints && !dense; }
};

/// A platform with its defaults resolved, and what the workloads keep on it.
struct StorageSystem {
    const Platform* platform = nullptr;
    const PlatformRules* rules = nullptr;
    int index = 0;
    Profile profile;
    std::vector<DataGroup> stores;
    std::vector<const NodeGroup*> metadata;
    std::vector<const NodeGroup*> gateways;
    std::vector<const NodeGroup*> management;
    /// Cloud volumes under a file system of one's own. The servers that attach the first kind are the stores.
    std::vector<const NodeGroup*> volumes;
    std::vector<const NodeGroup*> metadataVolumes;
    StorageSystem* backing = nullptr;
    std::vector<const StorageSystem*> fronts; ///< Those that stand right before it.
    Across across = Across::Drives;
    int spareUnits = 0;
    const RackTerms* outlastsRackOf = nullptr; ///< Set where a workload needs it to outlast the loss of a rack.
    int perRack = 0; ///< The most data units in a rack, where its stripes are laid over racks.
    Transport transport = Transport::Tcp;
    std::vector<StoredData> holdings;
    int clients = 0; ///< Units that its workloads run on.
    bool used = false;
    bool copiedToEachNode = false; ///< All that it holds.

    const QString& id() const { return platform->id; }
    QString name() const;
    /// The tier that holds everything: itself, unless another is behind it.
    const StorageSystem& lastTier() const { return backing ? backing->lastTier() : *this; }
    /// Whether it is `other`, or behind that.
    bool isAtOrBehind(const StorageSystem* other) const {
        return other == this || (other && isAtOrBehind(other->backing));
    }
    /// The last of the pools that it is one of; else itself.
    const StorageSystem& fileSystem() const {
        return platform->pool == true && backing ? backing->fileSystem() : *this;
    }
    /// For local drives: what a lost node held is on the others too, or can be staged again.
    bool outlastsANode() const { return copiedToEachNode || backing; }
    int dataUnits() const;
    int dataDrives() const;
    /// What a file can be striped over: one for each server or controller.
    int targets() const;
    int connections() const { return platform->nconnect.value_or(usualConnections); }
    bool onAppliances() const;
    /// An import found the servers of its metadata, and nobody has said what they are.
    bool isUnidentified() const;
    /// A cloud's object store that has no rating of its own.
    bool isUnratedBucket() const;
    /// An array behind plain servers is still put together by its owner.
    bool boughtWhole() const;
    Protection protection() const { return stores.empty() ? Protection{} : stores.front().protection; }
    std::vector<const NodeGroup*> dataGroups() const;
    std::vector<const NodeGroup*> metadataGroups() const { return metadata.empty() ? dataGroups() : metadata; }
    std::vector<const NodeGroup*> allGroups() const;
    /// Null where no holding states its file size.
    std::optional<Count> files() const;
    std::optional<Bytes> meanFileSize() const;
    /// Of the separate metadata nodes, mirrored.
    std::optional<Bytes> metadataSpace() const;
};

} // namespace millrace
