#pragma once

#include "core/advise/advice.h"
#include "ui/widgets/background.h"
#include "ui/widgets/page_pieces.h"

class QProgressBar;
class QStackedWidget;

namespace millrace {

class AdviceBoard;
class Document;

/// The search for a document's design: its brief and limits, the progress, and the result. While it is on show, it
/// searches again after every edit.
class AdvisorView : public QWidget {
    Q_OBJECT

public:
    AdvisorView(Document& document, QWidget* parent);

    /// Searches, unless the result or the search under way is of the design as it stands.
    void start();
    /// Ends a search under way. A result stays.
    void cancel();
    /// Drops the result, and searches again if it is on show.
    void outdate();
    void offerAnswers(bool offered) { answers_->setVisible(offered); }
    std::optional<Design> selectedDesign() const;

signals:
    void left();
    void answersWanted();
    void newBriefWanted();
    void designChosen(const Design& design, const std::optional<Fix>& fix);

protected:
    void showEvent(QShowEvent* event) override;

private:
    enum class State { Outdated, Searching, Cancelled, Failed, Done };

    QWidget* makeSidebar();
    void addLimits(QVBoxLayout& column);
    QWidget* makeWaitingPage();
    void showBrief();

    void enter(State state, const QString& title = {}, const QString& text = {});

    Document& document_;
    State state_ = State::Outdated;
    QStackedWidget* pages_;
    AdviceBoard* board_;
    QVBoxLayout* brief_ = nullptr;
    QPushButton* answers_;
    QLabel* title_;
    QLabel* text_;
    QProgressBar* progress_;
    QPushButton* cancel_;
    QPushButton* again_;
    QPushButton* newBrief_;
    Background search_;
};

} // namespace millrace
