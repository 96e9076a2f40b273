#pragma once

#include "core/base/quantity.h"

/// What an empty field comes to. The solver applies these, and the field tables show them.
namespace millrace {

inline constexpr int usualReadersPerGpu = 4;
inline constexpr Share usualHeadroom{0.25};
inline constexpr Bytes usualIoSize = unit::kiB * 4;
inline constexpr Bytes usualStripeSize = unit::miB;
inline constexpr int usualConnections = 8;
inline constexpr int usualControllers = 2;
inline constexpr Seconds usualTerm = unit::year * 5;
inline constexpr EnergyPrice usualPowerPrice = unit::usdPerKwh * 0.10;
inline constexpr double usualPue = 1.4;
inline constexpr Seconds usualStagingInterval = unit::month;
inline constexpr int checkpointsInFront = 2;
inline constexpr int usualVersions = 2;        ///< A rolling update needs the old weights and the new.
inline constexpr Share usualUpdateBatch{0.25}; ///< As in a Kubernetes Deployment.
inline constexpr Share usualHitRate{0.56};     ///< What DeepSeek reports of its own service.
inline constexpr Seconds usualKeepFor = unit::hour;
inline constexpr Share usualSupport{0.10};

} // namespace millrace
