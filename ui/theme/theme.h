#pragma once

#include "core/result/result.h"

#include <QColor>

namespace millrace {

/// One accent; red, amber and green are kept for status, and always go with a word or a shape.
struct Theme {
    QColor surface{0xffffff};
    QColor panel{0xf9fafc};
    QColor canvas{0xf4f6f9};
    QColor line{0xe3e7ee};
    QColor border{0xcbd3df};
    QColor text{0x1b2433};
    QColor muted{0x5f6d85};
    QColor accent{0x2257d6};
    QColor accentSoft{0xb6c8f2};
    QColor tint{0xe9effc}; ///< Behind what is hovered or chosen.
    QColor pass{0x0b7f55};
    QColor warn{0xb25e09};
    QColor fail{0xc62f36};

    QColor note{0xfdf8e6};

    QColor colourOf(Status status) const {
        return status == Status::Pass ? pass : status == Status::Fail ? fail : warn;
    }
};

} // namespace millrace
