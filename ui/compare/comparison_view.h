#pragma once

#include "core/compare/comparison.h"

#include <QWidget>

class QScrollArea;
class QTabWidget;
class QVBoxLayout;

namespace millrace {

class TextGrid;

/// The recommendation and the warnings, over a tab each for figures, ranking, charts, diagrams and differences.
class ComparisonView : public QWidget {
    Q_OBJECT

public:
    explicit ComparisonView(int page = 0);

    int page() const;
    void present(std::shared_ptr<const Comparison> comparison);

private:
    void fillBanner();
    void fillPage();
    QWidget* charts() const;
    QWidget* diagrams() const;

    std::shared_ptr<const Comparison> comparison_;
    QVBoxLayout* banner_;
    QTabWidget* pages_;
    TextGrid* figures_;
    TextGrid* ranking_;
    QScrollArea* charts_;
    QScrollArea* diagrams_;
    TextGrid* differences_;
};

} // namespace millrace
