#pragma once

#include "core/design/codecs.h"

/// Host names as Slurm and pdsh write them: "gpu[001-016,020],login1".
namespace millrace {

inline constexpr qsizetype mostHosts = 100'000;

/// Fails at once on a list of more than `most`.
Outcome<QStringList> expandHosts(const QString& list, qsizetype most = mostHosts);
/// In the same order.
QString compressHosts(const QStringList& hosts);

namespace codec {
Codec<QString> hostList();
}

} // namespace millrace
