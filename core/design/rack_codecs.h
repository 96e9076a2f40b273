#pragma once

#include "core/design/codecs.h"
#include "core/design/rack_terms.h"

namespace millrace::codec {

/// "A01: U21-U32 / 8 kW / 300 kg", or "A01: 12 U" for room from the floor up.
Codec<OwnedRack> ownedRack();
/// "unit 3 in R2 at U17"
Codec<Pin> pin();
Codec<Kilograms> weight();

} // namespace millrace::codec
