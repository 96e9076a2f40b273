#pragma once

#include "core/design/catalog_snapshot.h"
#include "core/present/render.h"
#include "core/solve/scenario.h"

#include <QObject>
#include <QUndoStack>

#include <future>
#include <memory>

namespace millrace {

/// One open design: its file, its undo stack, its latest result, and what is selected in it.
class Document : public QObject {
    Q_OBJECT

public:
    /// The design is complete. Without a path it has no file yet. The stock outlives the document.
    Document(const CatalogSnapshot& stock, Design design, QString path = {});
    ~Document() override;

    const Design& design() const { return *design_; }
    const CatalogSnapshot& stock() const { return stock_; }
    QUndoStack& undoStack() { return undoStack_; }

    /// Applies `change` to a copy and makes that one undo step; none if it changed nothing. A failure changes nothing.
    Outcome<> edit(const QString& label, const std::function<Outcome<>(Design&)>& change);
    /// The same for a change that leaves no room for the old positions: all is laid out anew.
    Outcome<> rebuild(const QString& label, const std::function<Outcome<>(Design&)>& change);
    /// The same for a change of positions alone, after which measurements still stand as measured.
    void arrange(const QString& label, const std::function<void(Design&)>& change);

    /// Empty until the first solve ends, and one or more edits behind while a solve is under way.
    const std::shared_ptr<const Result>& result() const { return solved_.result; }
    /// What the validation plan is made from.
    const Result& untestedResult() const { return *solved_.untested; }
    /// The result before the last edit, undo or redo.
    const Result& formerResult() const { return *former_; }
    bool resultIsCurrent() const { return solved_.order == order(); }
    /// Waits for the solve under way, if the result is behind.
    const Result& currentResult();

    /// What the canvas and the verdict show: an activity, and perhaps a loss. It is no part of the design.
    const Scenario& scenario() const { return scenario_; }
    void setScenario(Activity activity, std::optional<LostComponent> loss);
    void showPhase(size_t phase);
    /// Null for the usual scenario.
    const ScenarioResult* scenarioResult() const { return solved_.inScenario.get(); }
    /// The scenario's result, else the healthy one.
    const Result& shown() const { return solved_.inScenario ? solved_.inScenario->result : *result(); }

    /// What the result tabs show: the result of the phase in view. Those of speed and time also follow a loss.
    std::shared_ptr<const Result> resultOfPhase() const;
    std::shared_ptr<const Result> resultWithLoss() const;

    Style wording() const { return {design_->currency(), binarySizes_}; }
    QString worded(const Message& message) const { return render(message, wording()); }
    /// Makes every view word and colour its figures anew.
    void restyle(bool binarySizes);

    const QString& path() const { return path_; }
    QString displayName() const;
    /// What was typed into the brief's form and is in no design yet. It is kept for recovery alone.
    const QByteArray& unsentAnswers() const { return unsentAnswers_; }
    void setUnsentAnswers(const QByteArray& answers);
    bool isModified() const { return !undoStack_.isClean(); }
    Outcome<> saveAs(const QString& path);
    /// Of its file, as that was when last opened, saved or loaded again.
    const QByteArray& fileDigest() const { return fileDigest_; }
    /// Whether saving would replace what something else has written since.
    bool fileHasChanged() const;
    /// Takes the file's present content, as an edit that can be undone.
    Outcome<> reload();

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
    /// The user wants to type into the selection's first field.
    void editingWanted();
    /// Its name, its file or whether it is modified.
    void stateChanged();
    /// Something that the user should know: why a gesture did nothing, or what else it did.
    void noticed(const QString& message);

private:
    class Swap;
    /// All that a solve depends on.
    struct Order {
        std::shared_ptr<const Design> design;
        Scenario scenario;

        bool operator==(const Order&) const = default;
    };
    struct Solution {
        Order order;
        std::shared_ptr<const Result> result;
        std::shared_ptr<const Result> untested;
        std::shared_ptr<const ScenarioResult> inScenario;
    };

    Order order() const { return {design_, scenario_}; }
    /// With what its measurements and quotes are for.
    Design withBasis();

    Outcome<> apply(const QString& label, const std::function<Outcome<>(Design&)>& change,
                    const std::function<void(Design&)>& place);
    void show(std::shared_ptr<const Design> design);
    void solveInBackground();
    void collect();
    QString selectedPlatform() const;

    const CatalogSnapshot& stock_;
    std::shared_ptr<const Design> design_;
    std::shared_ptr<const Result> former_ = std::make_shared<const Result>();
    Solution solved_{.result = former_, .untested = former_};
    Scenario scenario_;
    bool binarySizes_ = false;
    QString path_;
    QByteArray fileDigest_;
    QByteArray unsentAnswers_;
    QStringList selection_;
    QString lastWorkload_;
    QUndoStack undoStack_;
    int solves_ = 0;
    std::future<Solution> solving_;
};

} // namespace millrace
