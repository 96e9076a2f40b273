#pragma once

#include "ui/widgets/section.h"

class QLabel;

namespace millrace {

class Document;
class Form;

/// The fields of the selected element. It is rebuilt only for another element, so results never disturb typing.
class Inspector : public Section {
    Q_OBJECT

public:
    explicit Inspector(Document& document);

signals:
    /// The control that had the keyboard is gone.
    void focusFreed();

private:
    void refresh();
    void rebuild();

    Document& document_;
    QStringList subject_; ///< All that decides which rows there are.
    QLabel* title_ = nullptr;
    QLabel* subtitle_ = nullptr;
    std::vector<Form*> forms_;
};

} // namespace millrace
