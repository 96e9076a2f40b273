#pragma once

#include "core/present/exhibits.h"
#include "core/present/render.h"

#include <QAbstractButton>

namespace millrace::report {

/// A figure that can be clicked for its working: label and value on one line, its note below.
class FactButton : public QAbstractButton {
public:
    FactButton(Fact fact, const Style& wording);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString worded(const Message& message) const { return millrace::render(message, wording_); }

    Fact fact_;
    Style wording_;
};

} // namespace millrace::report
