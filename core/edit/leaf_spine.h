#pragma once

#include "core/design/catalog_snapshot.h"

namespace millrace {

struct LeafSpineOrder {
    QStringList hosts;           ///< Nodes. Their present links give way to the fabric.
    QString part;                ///< The switch, for leaves and spines.
    double oversubscription = 1; ///< What a leaf's hosts could send, over what its uplinks carry: the most allowed.
};

struct LeafSpine {
    QStringList switches; ///< The nodes that were added.
    QString summary;      ///< A sentence with the counts and the ratio that came out.
};

/// The compute and storage nodes that need cables: those among the ids, a platform standing for its nodes; or all.
QStringList hostsAmong(const Design& design, QStringList ids);

/// Cables every port of the hosts to the fewest leaves, and joins those by the fewest spines. GPU nodes and storage get
/// leaves of their own, in pairs, so that one switch can be lost. New switches that are left without links go.
Outcome<LeafSpine> buildLeafSpine(Design& design, const CatalogSnapshot& stock, const LeafSpineOrder& order);

} // namespace millrace
