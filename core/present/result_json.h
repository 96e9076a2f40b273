#pragma once

#include "core/result/result.h"

#include <QByteArray>

namespace millrace {

/// The result of `solve --json`. Its keys are a promise to users' scripts: add to them, never change them.
QByteArray resultJson(const Result& result);

} // namespace millrace
