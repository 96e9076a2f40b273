#pragma once

#include "core/result/check.h"

namespace millrace {

/// How the design stands against one of the customer's requirements.
struct Compliance {
    QString number;
    QString text;
    QString answer;
    bool ownFigure = false; ///< Its checks are set against a figure that it states itself.
    Status status = Status::Unknown;
    std::vector<Check> checks; ///< That decide it, worst first.
    Message whyOpen;           ///< Where it is tied to a check that is not made.

    bool isMet() const { return status >= Status::Marginal; }
};

} // namespace millrace
