#pragma once

#include "core/result/result.h"

#include <QStackedWidget>

namespace millrace {

class AdvisorView;
class BriefPage;
class Document;

/// What takes the place of a tab's canvas: the guided form or the advisor. Each is built when it is first wanted.
class AdvisorPane : public QStackedWidget {
    Q_OBJECT

public:
    explicit AdvisorPane(Document& document);

    /// For an empty design, or one that the form made.
    void showForm();
    /// Sends the form if that is on show, and shows it for an empty design.
    void showAdvice();
    void cancelSearch();
    /// After a change to the catalog or the notation; at once, or when the advisor is next shown.
    void searchAgain();
    /// The option that is selected in the ranking, with its alternatives. None unless the ranking is on show.
    std::optional<Design> selectedDesign() const;
    bool hasUnsentAnswers() const;

signals:
    void left();
    void newBriefWanted();
    /// To be opened in a tab, with the fix applied there.
    void designChosen(const Design& design, const std::optional<Fix>& fix);

private:
    void turnToAdvisor();
    void turnTo(QWidget* page);
    void followDesign();

    Document& document_;
    BriefPage* form_ = nullptr;
    AdvisorView* advisor_ = nullptr;
};

} // namespace millrace
