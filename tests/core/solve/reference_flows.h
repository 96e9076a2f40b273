#pragma once

#include "core/design/design.h"

/// Read ceilings worked out without the solver, for designs drawn unit by unit and cable by cable in which only the
/// cables limit. Every client reads equally from every server.
namespace millrace::test {

/// By listing every shortest path, and giving each an equal share.
ByteRate byListingPaths(const Design& design);

/// The most that any routing could carry: a multi-commodity flow, solved by GLPK.
ByteRate byLinearProgram(const Design& design);

} // namespace millrace::test
