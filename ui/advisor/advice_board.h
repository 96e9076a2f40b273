#pragma once

#include "core/advise/advice.h"
#include "ui/widgets/page_pieces.h"

#include <QSplitter>

class QTabBar;

namespace millrace {

namespace report {
class ScatterView;
}

class CellList;
class Document;
class FixesPage;
class OptionDetails;
class SensitivityPage;

/// The result of a search: the summary, both lists, the chart, fixes, sensitivity and the selected option.
class AdviceBoard : public QSplitter {
    Q_OBJECT

public:
    explicit AdviceBoard(Document& document);

    /// The advice is for the document's design as it stands.
    void present(std::shared_ptr<const Advice> advice, const QString& today);
    /// Stops what is still being worked out for it.
    void retire();
    /// The selected option with its alternatives, unless the advice is retired.
    std::optional<Design> selectedDesign() const;

signals:
    /// To be opened in a tab, with the fix applied there.
    void designChosen(const Design& design, const std::optional<Fix>& fix);

private:
    QWidget* makeLists();
    QWidget* makeStudies();
    CellList& shownList() const;
    bool fixesAreForDrawn() const;
    void select(const QString& key);
    void showSelected();
    void open(const std::optional<Fix>& fix);

    Document& document_;
    std::shared_ptr<const Advice> advice_;
    QLabel* summary_;
    QTabBar* listTabs_ = nullptr;
    CellList* shortlist_;
    CellList* candidates_;
    CellList* rejected_;
    report::ScatterView* chart_;
    FixesPage* fixes_;
    SensitivityPage* sensitivity_;
    OptionDetails* details_;
};

} // namespace millrace
