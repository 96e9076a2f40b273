#pragma once

#include "core/advise/advice.h"
#include "core/design/catalog_snapshot.h"
#include "core/present/render.h"

#include <QWidget>

class QVBoxLayout;

namespace millrace {

/// One option in full: why it stands where it does, its diagram, figures, qualities, risks and checks.
class OptionDetails : public QWidget {
    Q_OBJECT

public:
    explicit OptionDetails(QWidget* parent = nullptr);

    /// Null empties it.
    void present(const Option* option, const Advice& advice, const Style& wording);

signals:
    void openChosen();

private:
    QVBoxLayout* column_;
};

} // namespace millrace
