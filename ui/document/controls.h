#pragma once

#include "ui/theme/style.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QLabel>
#include <QTimer>

/// What the views of a document build their widgets with.
namespace millrace {

/// The style sheet and the tests find a widget by its name.
template <class Widget>
Widget* named(Widget* widget, const QString& name) {
    widget->setObjectName(name);
    return widget;
}

template <class Button, class Receiver, class Slot>
Button* onClick(Button* button, Receiver* receiver, Slot slot) {
    QObject::connect(button, &QAbstractButton::clicked, receiver, std::move(slot));
    return button;
}

/// A timer that calls `slot` once, `delay` after it was last started.
template <class Owner, class Slot>
QTimer* delayTimer(std::chrono::milliseconds delay, Owner* owner, Slot slot) {
    auto* timer = new QTimer(owner);
    timer->setSingleShot(true);
    timer->setInterval(delay);
    QObject::connect(timer, &QTimer::timeout, owner, std::move(slot));
    return timer;
}

inline QLabel* oneLineLabel(const QString& text, TextRole role) {
    QLabel* label = plainLabel(text, role);
    label->setWordWrap(false);
    return label;
}

inline QHBoxLayout* rowIn(QWidget* parent, int spacing, const QMargins& margins = {}) {
    auto* row = new QHBoxLayout(parent);
    row->setContentsMargins(margins);
    row->setSpacing(spacing);
    return row;
}

} // namespace millrace
