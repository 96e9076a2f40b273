#include "tests/support/briefs.h"

#include "catalog/catalog.h"
#include "core/design/node.h"

namespace millrace::test {

Design smallBrief(Edits edits) {
    return edited(designFrom(R"(
        "site": {"term": "1 y", "support": "0 %", "power_price": "0 USD/kWh", "allow": ["unit"], "accept_single_failure": true},
        "parts": [{"id": "client", "kind": "compute", "gpus": 8, "ports": {"count": 2, "speed": "100G"}},
                  {"id": "switch", "kind": "switch", "ports": {"count": 32, "speed": "100G"}, "price": "5000 USD", "power": "300 W", "rack_units": 1},
                  {"id": "unit", "kind": "appliance", "platform_type": "lustre", "usable": "50 TB", "read": "20 GB/s", "write": "10 GB/s",
                   "ports": {"count": 4, "speed": "100G"}, "price": "100000 USD", "power": "1 kW", "rack_units": 2},
                  {"id": "box", "kind": "server", "drive_bays": 12, "price": "10000 USD", "power": "500 W", "rack_units": 2},
                  {"id": "flash", "kind": "drive", "capacity": "10 TB", "read": "7 GB/s", "write": "4 GB/s", "price": "1000 USD", "power": "20 W"}],
        "nodes": [{"id": "gpu", "part": "client", "count": 8, "existing": true}, {"id": "net", "part": "switch", "count": 2, "existing": true}],
        "links": [{"id": "gpu-net", "from": "gpu", "to": "net", "ports": 2, "network": "roce", "lossless": true, "existing": true}],
        "workloads": [{"id": "job", "clients": ["gpu"], "dataset": {"size": "100 TB", "file_size": "1 GiB"}, "targets": {"read": "5 GB/s"}}])"),
                  edits);
}

Advice adviceFor(const Design& design) {
    return advise(design, shippedCatalog()).value();
}

const Option& optionOf(const Advice& advice, const QString& key) {
    for (const auto* options : {&advice.candidates, &advice.rejected}) {
        if (const auto found = std::ranges::find(*options, key, &Option::key); found != options->end()) {
            return *found;
        }
    }
    qFatal("There is no option %s", qPrintable(key));
}

QStringList reasonsOf(const Option& option) {
    QStringList reasons;
    std::ranges::transform(option.objections, std::back_inserter(reasons), &Objection::id);
    return reasons;
}

int unitsBought(const Option& option, const QString& part) {
    int units = 0;
    for (const Node& node : option.design.nodes) {
        units += node.part == part && node.existing != true ? node.units() : 0;
    }
    return units;
}

} // namespace millrace::test
