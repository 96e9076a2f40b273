#pragma once

#include "ui/inspector/entry.h"

class QWidget;

namespace millrace {

/// The widget for an entry: a line of text, a check box, a choice of one, or a choice of several.
struct Editor {
    QWidget* widget = nullptr;
    /// Shows the entry's present value and default. Text that is being typed stays, unless the value changed under it.
    std::function<void()> refresh;
};

/// `report` is told why a value was refused, and given an empty text when that no longer holds.
Editor editorFor(const Entry& entry, const std::function<void(const QString&)>& report);

} // namespace millrace
