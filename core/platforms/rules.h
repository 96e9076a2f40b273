#pragma once

#include "core/base/phrase.h"
#include "core/platforms/storage_system.h"
#include "core/result/result.h"

#include <cmath>

namespace millrace {

/// About what one core moves through one TCP connection.
inline constexpr ByteRate perTcpConnection = unit::gBps * 2;

/// Who puts copies or parity on the network, where protection is across servers.
enum class Sender { Servers, Front };

/// How the advisor builds the platform from plain servers.
struct SelfBuild {
    bool offered = true;
    std::optional<int> mostServers{};       ///< That present one name space.
    bool metadataApart = false;             ///< It is built with metadata servers of their own.
    bool frontsArrays = false;              ///< Its servers can export a block array.
    std::vector<const char*> protections{}; ///< Across servers; tried besides the type's default.
    bool converges = false;                 ///< It also runs on the GPU nodes, over their own drives.
};

struct PlatformTraits {
    Presents presents = Presents::FileSystem;
    std::vector<Transport> transports{Transport::Rdma, Transport::Tcp}; ///< The preferred one first.
    Sender copiesSentBy = Sender::Servers;                              ///< `Front`: the client, or its gateway.
    Sender paritySentBy = Sender::Servers;
    bool gathersParityReads = false; ///< One server collects a stripe's strips before it answers.
    bool local = false;              ///< Each node uses its own drives and no network.
    bool managed = false;
    bool healsInPlace = false; ///< What is lost is rebuilt on its replacement, not on the others.
    const char* csiDriver = "";
    bool onAnyFileAppliance = false; ///< Every file appliance that names no platform of its own serves it.
    SelfBuild selfBuild{};
    std::vector<Media> media{Media::Nvme, Media::Ssd, Media::Hdd}; ///< That it runs on.
};

/// Everything that is special to a platform type. The defaults describe a plain networked file system.
class PlatformRules {
public:
    explicit PlatformRules(PlatformTraits traits) : traits_(std::move(traits)) {}
    virtual ~PlatformRules() = default;

    const PlatformTraits& traits() const { return traits_; }
    virtual QString nameOf(const StorageSystem& system) const;
    virtual Presents presents(const StorageSystem& /*system*/) const { return traits_.presents; }
    virtual QString clientType(const StorageSystem& system) const { return system.platform->type; }
    virtual QString csiDriver(const StorageSystem& /*system*/) const { return traits_.csiDriver; }

    virtual Across defaultAcross(const StorageSystem& system) const;
    /// For protection across servers; the stores are known, their protection is not yet.
    virtual Protection defaultProtection(const StorageSystem& system) const;
    virtual int defaultSpareUnits(const StorageSystem& /*system*/) const { return 0; }
    /// How many strips of one stripe a server may hold.
    virtual int stripsPerServer(const StorageSystem& /*system*/) const { return 1; }
    /// How many strips of one stripe can be lost at once with reads and writes going on. Copies need a majority.
    virtual int stripsLostInService(const Protection& protection) const;
    /// How many strips of one stripe a rack may hold, where racks are the failure domains.
    virtual int stripsPerRack(const Protection& protection) const { return stripsLostInService(protection); }
    /// Spare drives across the servers, for platforms that count them in drives.
    virtual int pooledSpareDrives(const StorageSystem& /*system*/) const { return 0; }

    /// Data over data and redundancy, padding included.
    virtual Share efficiency(const StorageSystem& system, const Protection& protection) const;
    /// The file system's own share of the protected space, and the source of that figure.
    virtual std::pair<Share, Source> reserve(const StorageSystem& system, Bytes protectedSpace) const;
    /// The share of the usable space that can be filled while one failure can still be healed. A search asks for no
    /// working.
    virtual Share safeShare(const StorageSystem& system, Working* working) const;
    /// The space that one file takes before protection.
    virtual Bytes allocation(const StorageSystem& system, Bytes fileSize) const;
    virtual Figure<Count> mostFiles(const StorageSystem& system, Bytes usable) const;
    /// How much of each file the separate metadata nodes keep and serve.
    virtual Bytes keptWithMetadata(const StorageSystem& /*system*/) const { return {}; }

    /// Over how many targets one file of this size is spread.
    virtual int stripesOf(const StorageSystem& system, Bytes /*fileSize*/) const { return system.targets(); }
    /// The most of one file that one target takes, however large it is.
    virtual Bytes largestStripe(const StorageSystem& /*system*/) const { return Bytes(HUGE_VAL); }
    /// What a client's connections carry, where that is less than its software can.
    virtual std::optional<ByteRate> connectionLimit(const StorageSystem& /*system*/) const { return std::nullopt; }
    /// Servers that answer metadata requests at once; zero where each client runs its own file system.
    virtual int metadataServers(const StorageSystem& system) const;

    virtual std::vector<Finding> risks(const StorageSystem& system, const PlatformResult& result) const = 0;
    virtual std::vector<Instruction> setup(const StorageSystem& system) const = 0;
    virtual TestAccess access(const StorageSystem& /*system*/) const { return {}; }

protected:
    /// The most strips on one server when a stripe is dealt out over all of them.
    static int dealtStrips(const StorageSystem& system);
    /// The stripe count that is set, or else `usual`, as far as there are targets. -1 asks for all.
    static int stripesAsked(const StorageSystem& system, int usual);
    /// `size` rounded up to whole blocks.
    static Bytes inBlocks(Bytes size, Bytes block);
    /// So many bytes of `space` for each file.
    static Figure<Count> filesIn(Bytes space, const QString& spaceLabel, Bytes perFile, const Source& source);
    static Source documented(const char* reference) { return {Grade::Vendor, reference}; }

private:
    PlatformTraits traits_;
};

} // namespace millrace
