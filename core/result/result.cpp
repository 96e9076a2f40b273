#include "core/result/result.h"

#include "core/base/phrase.h"
#include "core/design/keyword_table.h"

namespace millrace {

MILLRACE_KEYWORDS(Verdict, {"incomplete", "Incomplete"}, {"fail", "Fails"}, {"marginal", "Marginal"},
                  {"pass", "Passes"})
MILLRACE_KEYWORDS(Status, {"fail", "Fails"}, {"unknown", "Unknown"}, {"marginal", "Marginal"}, {"pass", "Passes"})
MILLRACE_KEYWORDS(Severity, {"high", "High"}, {"medium", "Medium"}, {"low", "Low"})
MILLRACE_KEYWORDS(Basis, {"modelled", "modelled"}, {"measured", "measured"}, {"calibrated", "calibrated"})
MILLRACE_KEYWORDS(Resource, {"network", "network"}, {"host_bus", "host bus"}, {"drives", "drives"},
                  {"controller", "controllers"}, {"software", "software"})
MILLRACE_KEYWORDS(SystemKind, {"rated", "Appliances and services"}, {"flash", "Servers with flash"},
                  {"disk", "Servers with disks"})
MILLRACE_KEYWORDS(Presents, {"file_system", "a file system"}, {"volumes", "block volumes"}, {"objects", "objects"})
MILLRACE_KEYWORDS(CostGroup, {"compute", "GPU nodes"}, {"storage", "Storage units"}, {"drives", "Drives"},
                  {"network", "Network"}, {"licences", "Licences"}, {"installation", "Installation"},
                  {"operation", "Operation"}, {"cloud", "Cloud services"}, {"hosting", "Rack space"},
                  {"quotes", "Quoted bundles"}, {"support", "Support"}, {"energy", "Energy"})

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
                               {"latency", "p99 latency"},
                               {"latency_mean", "Mean latency"},
                               {"stall", "Checkpoint stalls"},
                               {"deadline", "Deadline"},
                               {"power", "Power"},
                               {"rack_space", "Rack space"},
                               {"budget", "Budget"}});
        return all;
    }();
    return table;
}

std::optional<Money> Result::idleCost() const {
    std::optional<Money> sum;
    for (const WorkloadResult& job : workloads) {
        sum = job.wasted.value ? sum.value_or(Money()) + *job.wasted.value : sum;
    }
    return sum;
}

} // namespace millrace
