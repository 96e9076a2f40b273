#pragma once

#include "core/compare/comparison.h"

#include <QByteArray>

namespace millrace {

/// The result of `compare --json`, with a file for each design. Its keys are a promise: add to them, never change them.
QByteArray comparisonJson(const Comparison& comparison, const QStringList& files);

} // namespace millrace
