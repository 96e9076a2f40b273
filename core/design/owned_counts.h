#pragma once

#include "core/design/design.h"
#include "core/design/json_text.h"

/// A saved file notes how many there were beside each `"existing": true`, so that more of them, typed in a text editor,
/// are bought. GPU nodes go without: for them it only means that they are no part of the storage's price.
namespace millrace {

inline constexpr const char* ownedCountKey = "owned_count";

/// `json` is that of the design.
void noteOwnedCounts(Json& json, const Design& design);

/// Takes the notes out of a file's JSON, and puts the number in place of `true` where there are more now.
Outcome<> applyOwnedCounts(Json& json);

} // namespace millrace
