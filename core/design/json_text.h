#pragma once

#include "core/base/outcome.h"
#include "core/design/comments.h"

#include <QByteArray>

#include <nlohmann/json_fwd.hpp>

namespace millrace {

using Json = nlohmann::ordered_json;

/// JSON with comments, in UTF-8 or UTF-16. Repeated keys and deep nesting are errors.
Outcome<Json> parseJson(const QByteArray& utf8);

/// Indented, with short lists and objects on one line.
QByteArray printJson(const Json& json, const Comments& comments = {});

} // namespace millrace
