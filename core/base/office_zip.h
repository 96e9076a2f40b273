#pragma once

#include "core/base/outcome.h"

#include <QByteArray>

#include <map>

namespace millrace {

/// What a .docx, .pptx or .xlsx file holds, by name.
using OfficeParts = std::map<QString, QByteArray>;

inline constexpr auto contentTypes = "[Content_Types].xml";

Outcome<OfficeParts> unzipOffice(const QByteArray& zip);
Outcome<QByteArray> zipOffice(const OfficeParts& parts);

} // namespace millrace
