#pragma once

#include <QString>

#include <expected>

namespace millrace {

/// A value, or a sentence for the user that names the place and the cause of the failure.
template <class Value = void>
using Outcome = std::expected<Value, QString>;

using Failure = std::unexpected<QString>;

} // namespace millrace
