#pragma once

#include "core/present/render.h"

namespace millrace::test {

/// In dollars and TB.
inline QString said(const Message& message) {
    return render(message, {});
}

} // namespace millrace::test
