#pragma once

#include "core/advise/brief_form.h"
#include "ui/inspector/entry.h"
#include "ui/widgets/page_pieces.h"

#include <QJsonArray>

namespace millrace {

class AllowedParts;
class BriefEntries;

/// The guided form. Once it is sent, its answers become the document's design, as one edit.
class BriefPage : public QFrame {
    Q_OBJECT

public:
    BriefPage(Document& document, QWidget* parent);

    /// Whether the design is still what the answers make, but for its limits and its title; else sending them again
    /// would undo what was drawn.
    bool describesDesign() const;
    /// Takes over the design's limits, which can be changed elsewhere.
    void resume();
    /// Or says why the answers cannot be sent.
    void send();
    bool hasUnsentAnswers() const { return unsent_; }

signals:
    void sent();
    void left();

private:
    using Condition = std::function<bool()>;

    void addForm(QVBoxLayout& card, std::vector<Entry> entries, Condition shown = {});
    void addProblem(QVBoxLayout& card, BriefProblem::Topic topic);
    void addQuestions(const std::array<QVBoxLayout*, 3>& columns);
    void addOtherJobs(QVBoxLayout& column, const BriefEntries& entries);
    QWidget* makeFooter();
    void noteAnswer(const QString& key, const QStringList& values);
    void replay(const QByteArray& journal);
    void restoreTypedFigures();
    void showJob();
    void refresh();

    Document& document_;
    BriefAnswers answers_;
    std::optional<Design> sent_;
    bool unsent_ = false;
    QJsonArray journal_; ///< Each answer in turn, as a key and its values, so that a crash loses none.
    std::map<QString, std::function<Outcome<>(const QStringList&)>> assigners_;
    std::map<QString, QStringList> typed_; ///< The user's own figures of the job, by key. They outlast a preset.
    std::vector<std::pair<QWidget*, Condition>> conditional_;
    std::map<BriefProblem::Topic, QLabel*> problems_;
    QVBoxLayout* job_ = nullptr;
    AllowedParts* allowed_;
    QLabel* refusal_;
    QLabel* kept_;
};

} // namespace millrace
