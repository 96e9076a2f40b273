#include "core/edit/owned_growth.h"

#include "core/base/abridged.h"
#include "core/base/phrase.h"
#include "core/design/link.h"
#include "core/design/node.h"
#include "core/design/ownership.h"
#include "core/edit/cabling.h"
#include "core/edit/elements.h"

namespace millrace {
namespace {

const Node& hostOf(const Design& design, const Link& link) {
    const bool from = followsFrom(*kindOfNode(design, link.from), *kindOfNode(design, link.to));
    return *findById(design.nodes, from ? link.from : link.to);
}

int drivesInEach(const Design& design, const Node& node) {
    const Part part = partOf(design, node);
    return part.drives.part.isEmpty() ? 0 : part.drives.count.value_or(part.driveBays.value_or(1));
}

/// What was to be bought for the owned units must not become owned by following them.
void numberOwnedUnits(Design& design, Node& node, int owned) {
    if (!node.drives.part.isEmpty() || node.drives.count || node.drives.capacity) {
        node.drives.existing = node.drives.existing.value_or(false);
    }
    for (Link& link : design.links) {
        if (&hostOf(design, link) == &node) {
            link.existing = link.existing.value_or(false);
        }
    }
    node.existing = Owned::some(owned);
}

} // namespace

QString buyWhatIsAdded(const Design& before, Design& after) {
    QStringList added;
    for (Node& node : after.nodes) {
        const Node* old = findById(before.nodes, node.id);
        if (!old || *old == node) {
            continue;
        }
        if (old->existing == true && node.existing == true && node.units() > old->units() &&
            kindOfNode(after, node.id) != Kind::Compute) {
            numberOwnedUnits(after, node, old->units());
            added << phrase("%1 of %2", counted(node.units() - old->units(), "%1 unit", "%1 units"),
                            elementName(after, node.id));
        }
        const int had = drivesInEach(before, *old);
        const int more = drivesInEach(after, node) - had;
        if (had > 0 && more > 0 && node.drives.existing == old->drives.existing &&
            ownedDrivesOf(*old, partOf(before, *old), had).each == had &&
            ownedDrivesOf(node, partOf(after, node), had + more).each > had && old->ownedUnits() > 0) {
            node.drives.existing = Owned::some(had);
            added << phrase("%1 in each %2", counted(more, "%1 drive", "%1 drives"), elementName(after, node.id));
        }
    }
    for (Link& link : after.links) {
        const Link* old = findById(before.links, link.id);
        if (!old || link.existing != old->existing || cablesIn(after, link) <= cablesIn(before, *old)) {
            continue;
        }
        const long long had = ownedCablesOf(*old, cablesIn(before, *old), hostOf(before, *old));
        if (ownedCablesOf(link, cablesIn(after, link), hostOf(after, link)) > had) {
            link.existing = Owned::some(static_cast<int>(had));
            added << counted(cablesIn(after, link) - cablesIn(before, *old), "%1 cable", "%1 cables");
        }
    }
    return added.isEmpty()
               ? QString()
               : phrase("To be bought: %1. Tick “Owned already” if you have them.", listed(abridged(added)));
}

void keepOwnedPart(Design& design, Node& node) {
    const int drives = drivesInEach(design, node);
    const int ownedDrives = ownedDrivesOf(node, partOf(design, node), drives).each;
    for (Link& link : design.links) {
        if (!link.existing && &hostOf(design, link) == &node && node.existing->number()) {
            link.existing = true;
        }
    }
    if (!node.drives.part.isEmpty() && ownedDrives == 0) {
        node.drives = {};
    } else if (node.drives != Drives{} && ownedDrives > 0) {
        node.drives.count = ownedDrives < drives ? ownedDrives : node.drives.count;
        node.drives.existing = true;
    }
    node.count = node.isOwned() ? node.count : node.ownedUnits();
    node.existing = true;
}

} // namespace millrace
