#pragma once

#include "core/result/figure.h"

#include <QStringList>

namespace millrace {

enum class Resource { Network, HostBus, Drives, Controller, Software };

/// One stage of a data path.
struct Stage {
    Message label;   ///< "Links of 16 × Apollo 6500", "E1000 flash unit controllers"
    QString element; ///< A node or a link; for a workload's own readers, the workload.
    Resource resource = Resource::Network;
    ByteRate carries; ///< What the whole path could move, were this its only limit.
    Working working;
    QString inSentence{}; ///< "the E1000 flash unit controllers"
};

struct Throughput {
    std::optional<ByteRate> ceiling;
    Figure<ByteRate> expected;
    std::vector<Stage> stages; ///< From the clients to the drives.
    std::optional<Stage> limit;
    std::optional<Stage> nextLimit;
};

/// A bar of the way from raw to safe capacity, or a part of what is required.
struct CapacityBar {
    Message label;
    Bytes size;
    bool loss = false; ///< Taken off the level before it; else a level.
};

struct Capacity {
    Figure<Bytes> raw;
    Figure<Bytes> protectedSpace; ///< After spares and parity.
    Figure<Bytes> usable;         ///< What `df` shows.
    Figure<Bytes> safe;           ///< Can still heal from one failure.
    Figure<Bytes> required;       ///< Data and kept checkpoints, plus headroom.
    Figure<Count> files;
    Bytes held;      ///< The most that the workloads keep at once, from the first day.
    Bytes heldLater; ///< The same when the time that it is sized for is over.
    Bytes stranded;
    double dataReduction = 1;
    std::vector<CapacityBar> waterfall;
    std::vector<CapacityBar> demand; ///< Adds up to `required`.
    Figure<Seconds> runsOutIn;       ///< Known only where the data grows.
    QString runsOutOn;               ///< YYYY-MM-DD, given a start date.
    Figure<Bytes> writtenDaily;
    Figure<Seconds> driveLife; ///< Until the drives reach their rated writes.
};

/// How one drive's loss is mended.
struct Durability {
    QString protection; ///< "8+2"
    Share efficiency;
    std::optional<Seconds> rebuild;
    std::optional<Share> annualLoss; ///< Assumes independent failures: it ranks layouts and promises nothing.
    bool chosen = false;
};

/// When an instruction is carried out.
enum class Timing {
    SetUp,
    Folder, ///< It names "$TARGET/dataset" or "$TARGET/checkpoints", and gives that folder its layout.
    AsRoot, ///< The same, for one that needs root.
    Files   ///< It names "$FILE", and is run once the tests have written theirs. Its purpose is the pass mark.
};

/// Something to do or check that is special to a platform.
struct Instruction {
    Message purpose;
    QString command; ///< May be empty. Uses $TARGET for the mount point.
    Timing timing = Timing::SetUp;
    /// It follows the set-up and may need root, so no test waits for it.
    bool asRoot = false;
    bool mountsNfs = false;
    QStringList mountOptions{}; ///< What follows `-o`, unless that names a host's own ports.
};

/// How a benchmark must reach a platform to get what is predicted.
struct TestAccess {
    /// The endings of the mount points' variables, each once for every share of the traffic that it takes.
    QStringList mounts{QString()};
    Share reach{1};                  ///< Of the platform's speed, through these mounts.
    std::optional<Bytes> volumeSize; ///< Of one volume, where its speed may follow its size.
    QString volumeName;
    QString api;     ///< For IOR and mdtest in place of POSIX, with $TARGET as in an `Instruction`.
    QString preload; ///< A library that takes fio past the mount.
};

enum class Presents { FileSystem, Volumes, Objects };

/// What the model's accuracy depends on: a whole that comes with a rating, or servers with flash or with disks.
enum class SystemKind { Rated, Flash, Disk };

struct PlatformResult {
    QString id;
    QString name; ///< The user's, else the type's.
    QString type;
    QString typeName; ///< "Lustre"
    Presents presents = Presents::FileSystem;
    SystemKind kind = SystemKind::Flash;
    bool managed = false; ///< A cloud service.
    bool used = false;    ///< Some workload reads or writes it.
    QString backing;
    Transport transport = Transport::Tcp;
    QString protection; ///< "8+2, 2 spares per unit"
    int clients = 0;    ///< Compute units that reach it.
    Throughput read;    ///< The peak for large files, from all those clients at once.
    Throughput write;
    Capacity capacity;
    Figure<OpRate> create;
    Figure<OpRate> stat;
    Figure<Seconds> openLatency;
    Figure<OpRate> readIops; ///< Random, 4 KiB.
    Figure<OpRate> writeIops;
    Figure<Seconds> meanLatency; ///< Of a small read at the workloads' load.
    Figure<Seconds> p99Latency;
    std::vector<Durability> layouts; ///< The chosen protection and the usual others; filled by the failure sweep.
    std::vector<Instruction> setup;  ///< Mounting, layout and health commands.
    TestAccess access;
    QString csiDriver;
    QString clientType; ///< The platform type whose client mounts it.
};

} // namespace millrace
