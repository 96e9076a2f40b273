#pragma once

#include <QApplication>
#include <QLineEdit>

namespace millrace {

/// A line whose text is applied when it is left.
class DeferredLineEdit : public QLineEdit {};

/// Makes the one with the focus apply what has been typed into it, as leaving it would.
inline void commitTypedText() {
    if (auto* editor = dynamic_cast<DeferredLineEdit*>(QApplication::focusWidget())) {
        emit editor->editingFinished();
    }
}

} // namespace millrace
