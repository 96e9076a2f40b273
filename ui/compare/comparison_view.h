#pragma once

#include "core/compare/comparison.h"
#include "core/present/render.h"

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
    explicit ComparisonView(bool binarySizes, int page = 0);

    bool binarySizes() const { return wording_.binarySizes; }

    int page() const;
    void present(std::shared_ptr<const Comparison> comparison);

private:
    void fillBanner();
    void fillPage();
    QWidget* charts() const;
    QWidget* diagrams() const;

    std::shared_ptr<const Comparison> comparison_;
    Style wording_;
    QVBoxLayout* banner_;
    QTabWidget* pages_;
    TextGrid* figures_;
    TextGrid* ranking_;
    QScrollArea* charts_;
    QScrollArea* diagrams_;
    TextGrid* differences_;
};

} // namespace millrace
