#include "core/base/outcome.h"
#include "core/solve/solve.h"
