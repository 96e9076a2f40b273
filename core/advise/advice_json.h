#pragma once

#include "core/advise/advice.h"
#include "core/advise/remedies.h"

#include <QByteArray>

namespace millrace {

/// The name of an option's file under `--out`. `place` counts from 1 through the candidates and then the rejected.
QString fileNameOf(const Option& option, size_t place);

/// The result of `advise --json`. Its keys are a promise to users' scripts: add to them, never change them.
QByteArray adviceJson(const Advice& advice, const std::vector<Remedy>& remedies,
                      const std::optional<std::vector<Sensitivity>>& sensitivity);

} // namespace millrace
