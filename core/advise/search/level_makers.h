#pragma once

#include "core/advise/advice.h"

namespace millrace {

/// The catalog prices most makers' appliances by one rule. Of the ranked candidates, this notes which are therefore
/// level: the best of each other maker that is the cheaper in some draws of the prices, and the dearer in some.
void noteLevelMakers(std::vector<Option>& candidates);

/// A sentence that names them; empty if there are none.
QString levelText(const Option& option, const QString& subject);

} // namespace millrace
