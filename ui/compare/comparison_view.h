#pragma once

#include "core/compare/comparison.h"
#include "ui/widgets/page_pieces.h"

#include <QTabWidget>

namespace millrace {

class TextGrid;

/// The recommendation and the warnings, over a tab each for figures, ranking, charts, diagrams and differences.
class ComparisonView : public QWidget {
    Q_OBJECT

public:
    explicit ComparisonView(bool binarySizes, int page = 0);

    bool binarySizes() const { return wording_.binarySizes; }
    int page() const { return pages_->currentIndex(); }

    void present(std::shared_ptr<const Comparison> comparison);

private:
    QString worded(const Message& message) const { return millrace::render(message, wording_); }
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
