#pragma once

#include "core/design/comments.h"
#include "core/design/json_text.h"

namespace millrace {

/// The step of `Comments::Place` that leads to each member of an object or a list.
std::vector<std::string> stepsInto(const Json& json);

/// `json` is what the UTF-8 text was parsed to.
Comments commentsIn(const QByteArray& text, const Json& json);

/// Moves the comments on values that `json` no longer has to the nearest value that held those.
Comments rehomed(const Comments& comments, const Json& json);

} // namespace millrace
