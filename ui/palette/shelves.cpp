#include "ui/palette/shelves.h"

#include "core/base/phrase.h"
#include "core/base/sold_size.h"
#include "core/design/platform.h"
#include "core/present/render.h"

#include <QCoreApplication>

namespace millrace {
namespace {

class Shelver {
    Q_DECLARE_TR_FUNCTIONS(Palette)

public:
    explicit Shelver(const CatalogSnapshot& stock) : stock_(stock) {}

    std::vector<Shelf> shelves() const {
        return {presets(tr("Platforms"), "platform", true), presets(tr("Workloads"), "workload", false),
                parts(tr("GPU nodes"), Kind::Compute),      parts(tr("Switches"), Kind::Switch),
                parts(tr("Storage servers"), Kind::Server), parts(tr("Appliances"), Kind::Appliance),
                parts(tr("Drives"), Kind::Drive),           parts(tr("Cloud services"), Kind::Service)};
    }

private:
    static QString detailOf(const Part& part) {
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
            facts << tr("rated %1").arg(render(Message(*part.read), {}));
        } else if (part.readPerTib) {
            facts << tr("%1 per TiB").arg(render(Message(*part.readPerTib), {}));
        } else if (part.portCount && part.portSpeed) {
            facts << tr("%1 × %2").arg(formatInteger(*part.portCount), render(asLinkSpeed(*part.portSpeed), {}));
        }
        if (part.kind == Kind::Switch && !part.networks.empty()) {
            facts << labelOf(part.networks.front());
        }
        return facts.isEmpty() ? part.vendor : facts.join(" · ");
    }

    Shelf parts(const QString& title, Kind kind) const {
        Shelf shelf{title, keyOf(kind)};
        for (const Part& part : stock_.parts) {
            if (part.kind == kind) {
                const QString name = part.displayName();
                const QString fullName = name.contains(part.vendor) ? name : part.vendor + ' ' + name;
                shelf.entries.push_back({{part.id}, part.briefName(), detailOf(part), fullName});
            }
        }
        return shelf;
    }

    Shelf presets(const QString& title, const QString& icon, bool platforms) const {
        Shelf shelf{title, icon};
        for (const Preset& preset : stock_.presets) {
            if (preset.content.platforms.empty() != platforms) {
                shelf.entries.push_back({{preset.id, true}, preset.name, preset.summary, preset.name});
            }
        }
        return shelf;
    }

    const CatalogSnapshot& stock_;
};

} // namespace

std::vector<Shelf> shelvesOf(const CatalogSnapshot& stock) {
    std::vector<Shelf> shelves = Shelver(stock).shelves();
    std::erase_if(shelves, [](const Shelf& shelf) { return shelf.entries.empty(); });
    return shelves;
}

} // namespace millrace
