#pragma once

#include <QString>

#include <span>

/// The closed vocabularies of a design, each with its spelling in files and its label for people.
namespace millrace {

enum class Kind { Compute, Server, Switch, Drive, Appliance, Service, Enclosure, Nic, Cable, Licence };
enum class Media { Nvme, Ssd, Hdd };
enum class Network { Ethernet, Roce, Infiniband, FibreChannel, Iwarp };
enum class CableType { Dac, Acc, Aoc, Multimode, SingleMode };
enum class Transport { Rdma, Tcp, Fc };
enum class Role { Data, Metadata, Gateway, Management };
enum class Across { Drives, Servers };
enum class Backend { Ldiskfs, Zfs };
enum class Pairing { ActiveActive, ActivePassive };
enum class Protocol { Nfs, Lustre, Block, Object };
enum class Cloud { Oci, Aws, Azure, Gcp };
enum class Cache { None, Memory, Local };
enum class Sharing { Shared, ReadOnlyVolume, Partitioned, CopyPerNode };
enum class Access { File, Object };
enum class Medium { Flash, Disk };
enum class RatedAs { Datasheet, Measured };
enum class Restore { Sharded, Full };
enum class Pattern { Sequential, Random };
enum class Effort { Low, Medium, High };
enum class Paper { A4, Letter };
enum class Precision { Bits16, Bits8, Bits4 };
enum class Loader { Standard, Parallel };
/// What a workload does. It follows from the fields that it has.
enum class Work { Training, Serving, Archive };
enum class Need {
    NoSingleFailure,
    NoRackFailure,
    Gpudirect,
    Managed,
    ScaleDown,
    Encryption,
    MultiTenant,
    Kubernetes,
    Slurm
};
enum class Metric {
    Read,
    Write,
    ReadIops,
    WriteIops,
    LatencyP99,
    Create,
    Stat,
    MetadataLatency,
    GpuUtilization,
    StepTime,
    InferenceP90,
    CheckpointTime
};
/// Where a figure comes from. `Entered` is the design's own word; `Fitted` is a factor of the model.
enum class Grade {
    Entered,
    Vendor,
    Operator,
    Benchmark,
    Press,
    Derived,
    Secondary,
    Fitted,
    VendorClaim,
    Unlinked,
    Estimate
};

struct Keyword {
    const char* key;
    const char* label;
};

/// In the order of the enumeration.
template <class Enum>
std::span<const Keyword> keywords();

QString translated(const Keyword& keyword);

template <class Enum>
QString keyOf(Enum value) {
    return QString::fromLatin1(keywords<Enum>()[static_cast<size_t>(value)].key);
}

template <class Enum>
QString labelOf(Enum value) {
    return translated(keywords<Enum>()[static_cast<size_t>(value)]);
}

} // namespace millrace
