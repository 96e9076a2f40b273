#include "core/design/keywords.h"

#include "core/base/phrase.h"
#include "core/design/check_kind.h"
#include "core/design/keyword_table.h"

#include <vector>

namespace millrace {

QString translated(const Keyword& keyword) {
    return phrase(keyword.label);
}

MILLRACE_KEYWORDS(Kind, {"compute", "GPU node"}, {"server", "Server"}, {"switch", "Switch"}, {"drive", "Drive"},
                  {"appliance", "Appliance"}, {"service", "Cloud service"}, {"enclosure", "Drive shelf"},
                  {"nic", "Network adapter"}, {"cable", "Cable"}, {"licence", "Licence"})
MILLRACE_KEYWORDS(Media, {"nvme", "NVMe"}, {"ssd", "SATA or SAS flash"}, {"hdd", "Disk"})
MILLRACE_KEYWORDS(Network, {"ethernet", "Ethernet"}, {"roce", "RoCE"}, {"infiniband", "InfiniBand"},
                  {"fibre_channel", "Fibre Channel"}, {"iwarp", "iWARP"})
MILLRACE_KEYWORDS(CableType, {"dac", "passive copper"}, {"acc", "active copper"}, {"aoc", "active optical"},
                  {"multimode", "multimode"}, {"single_mode", "single-mode"})
MILLRACE_KEYWORDS(Transport, {"rdma", "RDMA"}, {"tcp", "TCP"}, {"fc", "Fibre Channel"})
MILLRACE_KEYWORDS(Role, {"data", "data"}, {"metadata", "metadata"}, {"gateway", "gateway"},
                  {"management", "management"})
MILLRACE_KEYWORDS(Across, {"drives", "Drives in each unit"}, {"servers", "Servers"})
MILLRACE_KEYWORDS(Backend, {"ldiskfs", "ldiskfs"}, {"zfs", "ZFS"})
MILLRACE_KEYWORDS(Pairing, {"active_active", "Active/active"}, {"active_passive", "Active/passive"})
MILLRACE_KEYWORDS(Protocol, {"nfs", "NFS"}, {"lustre", "Lustre"}, {"block", "Block volumes"}, {"object", "Object"})
MILLRACE_KEYWORDS(Cloud, {"oci", "OCI"}, {"aws", "AWS"}, {"azure", "Azure"}, {"gcp", "Google Cloud"})
MILLRACE_KEYWORDS(Cache, {"none", "None"}, {"memory", "In memory"}, {"local", "On local drives"})
MILLRACE_KEYWORDS(Sharing, {"shared", "One shared file system"}, {"read_only_volume", "Read-only volume"},
                  {"partitioned", "Partitioned"}, {"copy_per_node", "A copy per node"})
MILLRACE_KEYWORDS(Access, {"file", "Files"}, {"object", "Objects"})
MILLRACE_KEYWORDS(Medium, {"flash", "Flash"}, {"disk", "Disk"})
MILLRACE_KEYWORDS(RatedAs, {"datasheet", "The maker's peak"}, {"measured", "A measured result"})
MILLRACE_KEYWORDS(Restore, {"sharded", "Each node its shard"}, {"full", "Every node all of it"})
MILLRACE_KEYWORDS(Pattern, {"sequential", "Sequential"}, {"random", "Random"})
MILLRACE_KEYWORDS(Effort, {"low", "Low"}, {"medium", "Medium"}, {"high", "High"})
MILLRACE_KEYWORDS(Precision, {"bf16", "16 bits"}, {"fp8", "8 bits"}, {"fp4", "4 bits"})
MILLRACE_KEYWORDS(Loader, {"standard", "Standard"}, {"parallel", "Parallel"})
MILLRACE_KEYWORDS(Work, {"training", "a training run"}, {"serving", "inference"}, {"archive", "an archive"})
MILLRACE_KEYWORDS(Paper, {"a4", "A4"}, {"letter", "Letter"})
MILLRACE_KEYWORDS(Need, {"no_single_failure", "No single point of failure"},
                  {"no_rack_failure", "Outlasts the loss of a rack"}, {"gpudirect", "GPUDirect Storage"},
                  {"managed", "Managed service"}, {"scale_down", "Can shrink"}, {"encryption", "Encryption"},
                  {"multi_tenant", "Multi-tenancy"}, {"kubernetes", "Kubernetes"}, {"slurm", "Slurm"})
MILLRACE_KEYWORDS(Metric, {"read", "Read bandwidth"}, {"write", "Write bandwidth"}, {"read_iops", "Read IOPS"},
                  {"write_iops", "Write IOPS"}, {"latency_p99", "p99 latency"}, {"create", "File creates"},
                  {"stat", "File stats"}, {"metadata_latency", "Metadata latency"},
                  {"gpu_utilization", "GPU utilization"}, {"step_time", "Step time"},
                  {"inference_p90", "Inference P90"}, {"checkpoint_time", "Checkpoint time"})
MILLRACE_KEYWORDS(Grade, {"entered", "as entered"}, {"vendor", "maker"}, {"operator", "operator"},
                  {"benchmark", "benchmark"}, {"press", "press"}, {"derived", "derived"}, {"secondary", "third party"},
                  {"fitted", "fitted to published systems"}, {"vendor_claim", "maker's claim"},
                  {"unlinked", "unlinked third party"}, {"estimate", "estimate"})

template <>
std::span<const Keyword> keywords<CheckKind>() {
    static const auto table = [] {
        std::vector<Keyword> all(keywords<Need>().begin(), keywords<Need>().end());
        all.insert(all.end(), {{"read", "Read bandwidth"},
                               {"write", "Write bandwidth"},
                               {"gpu_utilization", "GPU utilization"},
                               {"read_real_files", "Reads at the real file size"},
                               {"metadata", "Metadata"},
                               {"iops", "I/O operations"},
                               {"capacity", "Capacity"},
                               {"files", "File count"},
                               {"growth", "Room for growth"},
                               {"endurance", "Write endurance"},
                               {"shared", "Shared data"},
                               {"file_size", "File size"},
                               {"supported", "Whether it works as drawn"},
                               {"buildable", "Can be built"},
                               {"model_fit", "Room for the weights"},
                               {"rack_fit", "Room in the racks"},
                               {"requirements", "The list of requirements"},
                               {"phases", "Later phases"},
                               {"latency", "p99 latency"},
                               {"latency_mean", "Mean latency"},
                               {"stall", "Checkpoint stalls"},
                               {"staging", "Staging"},
                               {"drain", "Checkpoint drain"},
                               {"cold_start", "Cold start"},
                               {"deadline", "Deadline"},
                               {"power", "Power"},
                               {"rack_space", "Rack space"},
                               {"budget", "Budget"}});
        return all;
    }();
    return table;
}

} // namespace millrace
