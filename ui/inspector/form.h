#pragma once

#include "ui/inspector/entry.h"

#include <QWidget>

class QGridLayout;

namespace millrace {

/// Entries as labelled rows. Each editor's object name is its field's key.
class Form : public QWidget {
    Q_OBJECT

public:
    enum class Folding { Advanced, None };

    /// An advanced field is folded away unless it is set: nothing that shapes the figures is hidden.
    explicit Form(const std::vector<Entry>& entries, Folding folding = Folding::Advanced, QWidget* parent = nullptr);

    void refresh();
    bool hasErrors() const;

private:
    void addRow(QGridLayout& grid, const Entry& entry);

    std::vector<std::function<void()>> refreshers_;
    std::vector<QWidget*> errors_;
};

} // namespace millrace
