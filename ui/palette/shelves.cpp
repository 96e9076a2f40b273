#include "ui/palette/shelves.h"

#include "core/base/phrase.h"
#include "core/base/sold_size.h"
#include "core/design/part.h"
#include "core/design/platform.h"
#include "core/present/render.h"

namespace millrace {
namespace {

QString detailOf(const Part& part) {
    QStringList facts;
    if (part.cloud) {
        facts << labelOf(*part.cloud);
    }
    if (part.gpus > 0) {
        facts << counted(*part.gpus, QT_TR_NOOP("%1 GPU"), QT_TR_NOOP("%1 GPUs"));
    }
    if (part.kind == Kind::Server && part.driveBays > 0) {
        facts << counted(*part.driveBays, QT_TR_NOOP("%1 bay"), QT_TR_NOOP("%1 bays"));
    }
    if (part.capacity) {
        facts << formatAsSold(*part.capacity);
    }
    if (part.read) {
        facts << render(phrase("rated %1", *part.read), {});
    } else if (part.readPerTib) {
        facts << render(phrase("%1 per TiB", *part.readPerTib), {});
    } else if (part.portCount && part.portSpeed) {
        facts << render(phrase("%1 × %2", *part.portCount, asLinkSpeed(*part.portSpeed)), {});
    }
    if (part.kind == Kind::Switch && !part.networks.empty()) {
        facts << labelOf(part.networks.front());
    }
    return facts.isEmpty() ? part.vendor : facts.join(" · ");
}

} // namespace

std::vector<Shelf> shelvesOf(const CatalogSnapshot& stock) {
    Shelf platforms{phrase("Platforms"), "platform"};
    Shelf workloads{phrase("Workloads"), "workload"};
    for (const Preset& preset : stock.presets) {
        Shelf& shelf = preset.content.platforms.empty() ? workloads : platforms;
        shelf.entries.push_back({{preset.id, true}, preset.name, preset.summary, preset.name});
    }
    const auto parts = [&](const QString& title, Kind kind) {
        Shelf shelf{title, keyOf(kind)};
        for (const Part& part : stock.parts) {
            if (part.kind == kind) {
                const QString name = part.displayName();
                const QString fullName = name.contains(part.vendor) ? name : part.vendor + ' ' + name;
                shelf.entries.push_back({{part.id}, part.briefName(), detailOf(part), fullName});
            }
        }
        return shelf;
    };
    std::vector<Shelf> shelves{platforms,
                               workloads,
                               parts(phrase("GPU nodes"), Kind::Compute),
                               parts(phrase("Switches"), Kind::Switch),
                               parts(phrase("Storage servers"), Kind::Server),
                               parts(phrase("Appliances"), Kind::Appliance),
                               parts(phrase("Drives"), Kind::Drive),
                               parts(phrase("Cloud services"), Kind::Service)};
    std::erase_if(shelves, [](const Shelf& shelf) { return shelf.entries.empty(); });
    return shelves;
}

} // namespace millrace
