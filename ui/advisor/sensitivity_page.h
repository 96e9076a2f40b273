#pragma once

#include "core/advise/advice.h"
#include "core/design/catalog_snapshot.h"
#include "ui/document/document.h"
#include "ui/widgets/background.h"

#include <QWidget>

class QVBoxLayout;

namespace millrace {

/// Which inputs move the winner's cost, and where another option takes the lead. It is worked out in the background.
class SensitivityPage : public QWidget {
    Q_OBJECT

public:
    explicit SensitivityPage(const Document& document, QWidget* parent = nullptr);

    void present(const std::shared_ptr<const Advice>& advice, const QString& today);
    /// Also stops the work.
    void say(const QString& text);

private:
    void list(const std::vector<Sensitivity>& inputs, const Advice& advice);

    const Document& document_;
    QVBoxLayout* column_;
    Background background_;
};

} // namespace millrace
