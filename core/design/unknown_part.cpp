#include "core/design/unknown_part.h"

#include "core/base/phrase.h"

namespace millrace {
namespace {

constexpr const char* unknownPartStem = "site-";

} // namespace

Part unknownPart(Kind kind) {
    const char* name = kind == Kind::Switch      ? "Unidentified switch"
                       : kind == Kind::Compute   ? "Unidentified node"
                       : kind == Kind::Appliance ? "Unidentified storage server"
                                                 : "Unidentified server";
    return {.id = unknownPartStem + keyOf(kind), .kind = kind, .name = phrase(name)};
}

bool isUnknownPart(const Part& part) {
    return part.id.startsWith(unknownPartStem) && part.vendor.isEmpty() && !part.price;
}

} // namespace millrace
