#pragma once

#include "core/base/outcome.h"

namespace millrace {

/// How data is protected against the loss of drives or servers.
struct Protection {
    enum class Scheme { None, Parity, Copies, Raid5, Raid6, Raid10 };

    Scheme scheme = Scheme::None;
    /// Strips of a stripe: 8 and 2 for "8+2", 1 and 2 for "3x". RAID 5 and 6 take `data` from the drives present.
    int data = 1;
    int redundancy = 0;

    static Protection parity(int dataStrips, int parityStrips) { return {Scheme::Parity, dataStrips, parityStrips}; }
    static Protection copies(int count) { return {Scheme::Copies, 1, count - 1}; }

    int width() const { return data + redundancy; }
    bool mirrored() const { return scheme == Scheme::Copies || scheme == Scheme::Raid10; }
    bool operator==(const Protection&) const = default;
};

Outcome<Protection> parseProtection(const QString& text);
QString spellProtection(const Protection& protection);

} // namespace millrace
