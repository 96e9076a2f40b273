#pragma once

#include "core/design/design.h"

namespace millrace {

/// The name of one of several nodes that would read alike, with what tells it apart: "DL385 Gen11 (metadata)".
QString nameAmongNamesakes(const Design& design, const QString& name, const QString& id, const QStringList& ids);

} // namespace millrace
