#include "core/edit/replace.h"

#include "core/base/phrase.h"
#include "core/design/fittings.h"
#include "core/design/link.h"
#include "core/design/node.h"
#include "core/design/records.h"
#include "core/design/unknown_part.h"
#include "core/edit/cabling.h"
#include "core/edit/elements.h"

#include <utility>

namespace millrace {
namespace {

bool fits(Kind old, Kind other) {
    const auto stores = [](Kind kind) { return kind == Kind::Server || kind == Kind::Appliance; };
    return old == other || (stores(old) && stores(other));
}

void fitDrives(Node& node, const Part& old, const Part& part, QStringList& notices) {
    // An appliance is rated with the drives that it comes with.
    if (part.kind == Kind::Appliance) {
        if (std::exchange(node.drives, {}) != Drives()) {
            notices << phrase("It comes with its own drives, so the ones that were chosen are gone.");
        }
    } else if (node.drives.part.isEmpty() && old.kind == Kind::Appliance) {
        node.drives = old.drives;
    }
    if (node.drives.enclosure.isEmpty() && part.driveBays && node.drives.count > part.driveBays) {
        node.drives.count = part.driveBays;
        notices << phrase("It has bays for only %1.", counted(*part.driveBays, "%1 drive", "%1 drives"));
    }
}

void fitCables(Design& design, const Node& node, const Part& part, QStringList& notices) {
    int free = part.portCount.value_or(std::numeric_limits<int>::max());
    for (Link& link : design.links) {
        if (link.from != node.id && link.to != node.id) {
            continue;
        }
        const Link was = link;
        if (link.from == node.id && part.kind != Kind::Switch) {
            link.ports = link.ports > free ? std::max(free, 1) : link.ports;
            free -= link.ports.value_or(1);
        }
        if (link.speed && part.portSpeed && link.speed > part.portSpeed) {
            link.speed.reset();
        }
        if (link != was) {
            notices << phrase("Its cables were cut back to its ports.");
        }
        if (link.network && !runs(part, *link.network)) {
            notices << phrase("It does not run %1, which its links use.", labelOf(*link.network));
        }
    }
}

/// It is the same hardware under its right name, so it stays owned and keeps what was found of it.
void identify(const Design& design, Node& node, const Part& old, const Part& part) {
    const int cables = static_cast<int>(portsInUse(design, node));
    if (part.kind != old.kind) {
        node.overrides = {};
        node.drives.existing = true;
    }
    if (part.portSpeed >= node.overrides.portSpeed) {
        node.overrides.portSpeed.reset();
    }
    if (part.kind != Kind::Switch && part.portCount && *part.portCount < cables) {
        node.overrides.portCount = cables;
    }
}

} // namespace

std::vector<const Part*> replacementsFor(const Design& design, const CatalogSnapshot& stock, const QString& node) {
    std::vector<const Part*> parts;
    const auto kind = kindOfNode(design, node);
    for (const Part& part : stock.parts) {
        if (kind && fits(*kind, part.kind) && part.id != findById(design.nodes, node)->part) {
            parts.push_back(&part);
        }
    }
    return parts;
}

Outcome<QStringList> replacePart(Design& design, const CatalogSnapshot& stock, const QString& node,
                                 const QString& part) {
    Node* replaced = findById(design.nodes, node);
    const Part* found = findById(design.parts, part) ? findById(design.parts, part) : findById(stock.parts, part);
    if (!replaced || !found || !fits(*kindOfNode(design, node), found->kind)) {
        return Failure(
            phrase("%1 cannot take the place of %2.", found ? found->briefName() : part, elementName(design, node)));
    }
    QStringList notices;
    if (replaced->part == part) {
        return notices;
    }
    const Part old = partOf(design, *replaced);
    if (isUnknownPart(old)) {
        identify(design, *replaced, old, *found);
        replaced->part = part;
        return notices;
    }
    replaced->part = part;
    if (std::exchange(replaced->overrides, {}) != Part()) {
        notices << phrase("The figures that were set for the old part are gone.");
    }
    if (std::exchange(replaced->existing, {}).value_or(false).of(1) > 0) {
        notices << phrase("The new part counts as bought; tick “Owned already” if it is not.");
    }
    if (std::erase_if(design.quotes, [&](const Quote& quote) { return quote.covers.contains(node); }) > 0) {
        notices << phrase("The quote that covered the old part is gone.");
    }
    fitDrives(*replaced, old, *found, notices);
    fitCables(design, *replaced, *found, notices);
    notices.removeDuplicates();
    return notices;
}

} // namespace millrace
