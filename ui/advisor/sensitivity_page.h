#pragma once

#include "core/advise/advice.h"
#include "ui/document/document.h"
#include "ui/widgets/background.h"
#include "ui/widgets/page_pieces.h"

namespace millrace {

/// Which inputs move the winner's cost, and where another option takes the lead. It is worked out in the background.
class SensitivityPage : public QWidget {
    Q_OBJECT

public:
    explicit SensitivityPage(const Document& document) : document_(document) {}

    void present(const std::shared_ptr<const Advice>& advice, const QString& today);
    /// Also stops the work.
    void say(const QString& text);

private:
    void list(const std::vector<Sensitivity>& inputs, const Advice& advice);

    const Document& document_;
    QVBoxLayout* column_ = columnIn(this, 0);
    Background background_;
};

} // namespace millrace
