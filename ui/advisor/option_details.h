#pragma once

#include "core/advise/advice.h"
#include "ui/widgets/page_pieces.h"

namespace millrace {

/// One option in full: why it stands where it does, its diagram, figures, qualities, risks and checks.
class OptionDetails : public QWidget {
    Q_OBJECT

public:
    OptionDetails() { setMinimumWidth(300); }

    /// Null empties it.
    void present(const Option* option, const Advice& advice, const Style& wording);

signals:
    void openChosen();

private:
    QVBoxLayout* column_ = columnIn(this, 0);
};

} // namespace millrace
