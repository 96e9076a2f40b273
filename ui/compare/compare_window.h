#pragma once

#include "ui/compare/question.h"
#include "ui/compare/roster.h"
#include "ui/widgets/file_dialogs.h"

#include <QTimer>
#include <QWidget>

class QComboBox;
class QLabel;
class QMenu;
class QPushButton;
class QStackedWidget;

namespace millrace {

class ComparisonView;
class RosterPanel;

/// Compares the roster's chosen designs, in a window of its own so that it can stand beside the one being edited.
class CompareWindow : public QWidget {
    Q_OBJECT

public:
    CompareWindow(Roster& roster, QWidget* parent, bool binarySizes = false);

    void showFor(const Document& current);
    /// Follows a change of theme or of sizes, and keeps every choice.
    void restyle(bool binarySizes);
    /// What is on show is of the designs as they stand.
    bool isCurrent() const { return shown_ == wanted_; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    using Answer = ComparisonQuestion::Answer;

    QWidget* makeControls();
    QWidget* makeFooter();
    void invalidate();
    void refresh();
    void ask(ComparisonQuestion question);
    void fillChoices(const std::vector<Roster::Entry>& chosen, const QStringList& names);
    void sayWhoseWorkloads(const std::vector<Roster::Entry>& chosen, const QStringList& names);
    void adopt(const Answer& answer);
    void addFiles();
    void offerKeepers(QMenu& menu);
    /// Runs an edit of the entry's design, and says what came of it.
    void apply(const QString& key, Outcome<> (Roster::*edit)(const QString&), const QString& done);
    void notice(const QString& text, Document* edited = nullptr);
    void exportFile();

    Roster& roster_;

    FileDialogs dialogs_;
    RosterPanel* panel_;
    QStackedWidget* stack_;
    ComparisonView* view_;
    QLabel* message_;
    QComboBox* baseline_;
    QComboBox* workloads_;
    QComboBox* today_;
    QLabel* whose_; ///< Says so wherever a design is not judged under its own workloads.
    QLabel* notice_;
    QPushButton* undo_;
    QPushButton* keep_;
    QPushButton* export_;
    QPointer<Document> edited_; ///< What `undo_` takes an edit back from.
    QString baselineKey_;
    QString workloadsKey_; ///< Only ever the user's choice.
    QTimer soon_;
    int wanted_ = 0; ///< Counts changes, so that the answer to an older question is dropped.
    int shown_ = -1;
    std::shared_ptr<const ComparisonQuestion> asked_;
    std::shared_ptr<const ComparisonQuestion> answered_; ///< What is on show.
};

} // namespace millrace
