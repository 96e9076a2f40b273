#pragma once

#include "core/design/stock.h"
#include "core/solve/result.h"

#include <QObject>
#include <QUndoStack>

#include <memory>

namespace millrace {

/// One open design: its file, its undo stack, its latest result, and what is selected in it.
class Document : public QObject {
    Q_OBJECT

public:
    /// The design is complete. Without a path it has no file yet. The stock outlives the document.
    Document(const Stock& stock, Design design, QString path = {}, QObject* parent = nullptr);
    ~Document() override;

    const Design& design() const { return *design_; }
    const Stock& stock() const { return stock_; }
    QUndoStack& undoStack() { return undoStack_; }

    /// Applies `change` to a copy and makes that one undo step; none if it changed nothing. A failure changes nothing.
    Outcome<> edit(const QString& label, const std::function<Outcome<>(Design&)>& change);
    /// The same for a change of positions alone, after which measurements still stand as measured.
    void arrange(const QString& label, const std::function<void(Design&)>& change);

    /// Empty until the first solve ends, and one or more edits behind while a solve is under way.
    const std::shared_ptr<const Result>& result() const { return result_; }
    bool resultIsCurrent() const { return solved_ == design_; }
    /// Solves now, on this thread, if the result is behind.
    const Result& currentResult();

    const QString& path() const { return path_; }
    QString displayName() const;
    bool isModified() const { return !undoStack_.isClean(); }
    Outcome<> saveAs(const QString& path);

    const QStringList& selection() const { return selection_; }
    void select(QStringList ids);
    /// The workload that was last selected, itself or through its platform; else the first.
    QString workloadInFocus() const;
    /// The platform of the selection; else that of the workload in focus; else the first.
    QString platformInFocus() const;

signals:
    void designChanged();
    void resultChanged();
    void selectionChanged();
    /// Its name, its file or whether it is modified.
    void stateChanged();
    /// Something that the user should know: why a gesture did nothing, or what else it did.
    void noticed(const QString& message);

private:
    class Swap;

    void show(std::shared_ptr<const Design> design);
    void solveInBackground();
    void adopt(std::shared_ptr<const Result> result);
    QString selectedPlatform() const;

    const Stock& stock_;
    std::shared_ptr<const Design> design_;
    std::shared_ptr<const Design> solved_; ///< What `result_` is of.
    std::shared_ptr<const Result> result_;
    bool solving_ = false;
    QString path_;
    QStringList selection_;
    QString lastWorkload_;
    QUndoStack undoStack_;
};

} // namespace millrace
