#pragma once

#include "ui/widgets/section.h"

class QLabel;

namespace millrace {

class Document;
class Form;

/// The later phase in view: its name, its date and what it changes. Hidden for the first, and beside a selection.
class PhaseSettings : public Section {
public:
    explicit PhaseSettings(Document& document);

private:
    void refresh();
    void rebuild();
    void removePhase();

    Document& document_;
    size_t phase_ = 0;
    Form* form_ = nullptr;
    QLabel* changes_ = nullptr;
};

} // namespace millrace
