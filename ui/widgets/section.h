#pragma once

#include "ui/theme/style.h"

#include <QFrame>
#include <QVBoxLayout>

namespace millrace {

/// One block of the side panel: a padded column, ruled off from the next.
class Section : public QFrame {
public:
    Section() : column_(columnIn(this, 8, {16, 14, 14, 14})) { setObjectName("section"); }

    QVBoxLayout& column() const { return *column_; }

private:
    QVBoxLayout* column_;
};

} // namespace millrace
