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
                  {"quotes", "Quoted bundles"}, {"support", "Support"}, {"energy", "Energy"},
                  {"later_phases", "Later phases"})

std::optional<Money> Result::idleCost() const {
    std::optional<Money> sum;
    for (const WorkloadResult& job : workloads) {
        sum = job.wasted.value ? sum.value_or(Money()) + *job.wasted.value : sum;
    }
    return sum;
}

} // namespace millrace
