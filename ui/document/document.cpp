#include "ui/document/document.h"

#include "core/base/files.h"
#include "core/base/today.h"
#include "core/design/design_file.h"
#include "core/design/later_phase.h"
#include "core/design/link.h"
#include "core/design/platform.h"
#include "core/design/records.h"
#include "core/design/workload.h"
#include "core/edit/arrange.h"
#include "core/edit/elements.h"
#include "core/edit/owned_growth.h"
#include "core/solve/solve.h"
#include "core/validate/verification.h"
#include "ui/theme/style.h"

#include <QDate>
#include <QFileInfo>
#include <QSet>
#include <QTimer>

namespace millrace {

/// Designs are immutable values, so every edit is undone in the same way.
class Document::Swap : public QUndoCommand {
public:
    Swap(Document& document, const QString& label, Design after)
        : QUndoCommand(withoutMnemonic(label)), document_(document), before_(document.design_),
          after_(std::make_shared<const Design>(std::move(after))) {}

    void undo() override { document_.show(before_); }
    void redo() override { document_.show(after_); }

private:
    Document& document_;
    std::shared_ptr<const Design> before_;
    std::shared_ptr<const Design> after_;
};

Document::Document(const CatalogSnapshot& stock, Design design, QString path)
    : stock_(stock), design_(std::make_shared<const Design>(std::move(design))), path_(std::move(path)),
      fileDigest_(digestOfFile(path_)) {
    connect(&undoStack_, &QUndoStack::cleanChanged, this, &Document::stateChanged);
    // Its views are laid out and painted first, so that no one turn of events does everything.
    QTimer::singleShot(1, this, &Document::solveInBackground);
}

Document::~Document() {
    undoStack_.disconnect(this);
}

Outcome<> Document::edit(const QString& label, const std::function<Outcome<>(Design&)>& change) {
    return apply(label, change, [this](Design& design) { keepPlaces(design, layOut(*design_)); });
}

Outcome<> Document::rebuild(const QString& label, const std::function<Outcome<>(Design&)>& change) {
    return apply(label, change, tidyLayout);
}

Outcome<> Document::apply(const QString& label, const std::function<Outcome<>(Design&)>& change,
                          const std::function<void(Design&)>& place) {
    const Design unchanged = withBasis();
    Design changed = unchanged;
    if (Outcome<> applied = change(changed); !applied || changed == unchanged) {
        return applied;
    }
    if (Outcome<> completed = complete(changed, stock_); !completed) {
        return completed;
    }
    if (changed == unchanged) {
        return {}; // A price in another currency equals its old self only once it is converted.
    }
    const QString notice = buyWhatIsAdded(*design_, changed);
    // The cables that are now to be bought need their parts.
    if (Outcome<> completed = notice.isEmpty() ? Outcome<>() : complete(changed, stock_); !completed) {
        return completed;
    }
    place(changed);
    undoStack_.push(new Swap(*this, label, std::move(changed)));
    if (!notice.isEmpty()) {
        emit noticed(notice);
    }
    return {};
}

void Document::arrange(const QString& label, const std::function<void(Design&)>& change) {
    Design changed = *design_;
    change(changed);
    if (changed != *design_) {
        undoStack_.push(new Swap(*this, label, std::move(changed)));
    }
}

void Document::show(std::shared_ptr<const Design> design) {
    design_ = std::move(design);
    if (scenario_.loss && !checkLoss(*design_, *scenario_.loss)) {
        scenario_.loss.reset();
    }
    scenario_.phase = std::min(scenario_.phase, design_->phases.size());
    select(selection_);
    setScenario(scenario_.activity, scenario_.loss);
    emit designChanged();
    emit stateChanged();
}

void Document::setScenario(Activity activity, std::optional<LostComponent> loss) {
    scenario_ = {activity, activity == Activity::Reading ? QString() : workloadInFocus(), std::move(loss),
                 scenario_.phase};
    solveInBackground();
}

void Document::showPhase(size_t phase) {
    scenario_.phase = std::min(phase, design_->phases.size());
    solveInBackground();
}

void Document::restyle(bool binarySizes) {
    binarySizes_ = binarySizes;
    // Views keep what they made of a result that they know.
    solved_.result = std::make_shared<const Result>(*result());
    if (resultIsCurrent()) {
        emit resultChanged();
    }
}

void Document::solveInBackground() {
    // One solve at a time: a burst of edits costs the one under way and one more.
    if (solving_.valid() || resultIsCurrent()) {
        return;
    }
    const Solution known =
        solved_.order.design == design_ ? Solution{order(), result(), solved_.untested} : Solution{order()};
    solving_ = std::async(std::launch::async, [this, solution = known, number = ++solves_]() mutable {
        const auto& [design, scenario] = solution.order;
        const QString today = millrace::today();
        if (!solution.result) {
            solution.result = std::make_shared<const Result>(solve(*design, {.today = today}));
            solution.untested = design->measurements.empty()
                                    ? solution.result
                                    : std::make_shared<const Result>(resultBeforeTests(*design, *solution.result));
        }
        if (!scenario.isUsual()) {
            solution.inScenario = std::make_shared<const ScenarioResult>(solveScenario(*design, scenario, today));
        }
        const auto tell = [this, number] {
            // `currentResult` may have waited for it already.
            if (number == solves_ && solving_.valid()) {
                collect();
            }
        };
        QMetaObject::invokeMethod(this, tell, Qt::QueuedConnection);
        return solution;
    });
}

void Document::collect() {
    Solution solution = solving_.get();
    if (solution.order == order() && !resultIsCurrent()) {
        former_ = solved_.order.design == design_ ? former_ : result();
        solved_ = std::move(solution);
    }
    // An undo may also have come back to what was solved, while the views waited.
    if (resultIsCurrent()) {
        emit resultChanged();
    }
    solveInBackground();
}

std::shared_ptr<const Result> Document::resultOfPhase() const {
    const std::shared_ptr<const ScenarioResult>& scene = solved_.inScenario;
    return scene && solved_.order.scenario.phase > 0 ? std::shared_ptr<const Result>(scene, &scene->result) : result();
}

std::shared_ptr<const Result> Document::resultWithLoss() const {
    const std::shared_ptr<const ScenarioResult>& scene = solved_.inScenario;
    return scene && !scene->result.lost.isEmpty() ? std::shared_ptr<const Result>(scene, &scene->result)
                                                  : resultOfPhase();
}

void Document::setUnsentAnswers(const QByteArray& answers) {
    unsentAnswers_ = answers;
    emit stateChanged();
}

const Result& Document::currentResult() {
    while (!resultIsCurrent()) {
        solveInBackground();
        collect();
    }
    return *result();
}

Design Document::withBasis() {
    Design design = *design_;
    if (lacksBasis(design)) {
        recordBasis(design, currentResult());
    }
    return design;
}

QString Document::displayName() const {
    if (!design_->title.isEmpty()) {
        return design_->title.simplified();
    }
    return path_.isEmpty() ? tr("Untitled") : QFileInfo(path_).completeBaseName();
}

Outcome<> Document::saveAs(const QString& path) {
    Outcome<> saved = saveDesign(withBasis(), path);
    if (saved) {
        path_ = QFileInfo(path).absoluteFilePath();
        fileDigest_ = digestOfFile(path_);
        undoStack_.setClean();
        emit stateChanged();
    }
    return saved;
}

bool Document::fileHasChanged() const {
    return QFileInfo(path_).isFile() && digestOfFile(path_) != fileDigest_;
}

Outcome<> Document::reload() {
    Outcome<Design> loaded = loadDesign(path_, stock_);
    if (!loaded) {
        return Failure(loaded.error());
    }
    fileDigest_ = digestOfFile(path_);
    undoStack_.push(new Swap(*this, tr("Load the changed file"), *std::move(loaded)));
    undoStack_.setClean();
    return {};
}

void Document::select(QStringList ids) {
    const QStringList all = design_->elementIds();
    const QSet<QString> present(all.begin(), all.end());
    ids.removeIf([&](const QString& id) { return !present.contains(id); });
    ids.removeDuplicates();
    if (ids == selection_) {
        return;
    }
    selection_ = ids;
    const QString platform = selectedPlatform();
    const Workload* inFocus = findById(design_->workloads, workloadInFocus());
    const Workload* user = findBy(design_->workloads, &Workload::platform, platform);
    if (findById(design_->workloads, ids.value(0))) {
        lastWorkload_ = ids.first();
    } else if (!platform.isEmpty() && user && inFocus->platform != platform) {
        lastWorkload_ = user->id;
    }
    setScenario(scenario_.activity, scenario_.loss);
    emit selectionChanged();
}

QString Document::selectedPlatform() const {
    const Link* link = findById(design_->links, selection_.value(0));
    return platformOf(*design_, link ? link->from : selection_.value(0));
}

QString Document::workloadInFocus() const {
    if (findById(design_->workloads, lastWorkload_)) {
        return lastWorkload_;
    }
    return design_->workloads.empty() ? QString() : design_->workloads.front().id;
}

QString Document::platformInFocus() const {
    if (QString selected = selectedPlatform(); !selected.isEmpty()) {
        return selected;
    }
    const Workload* workload = findById(design_->workloads, workloadInFocus());
    if (workload && !workload->platform.isEmpty()) {
        return workload->platform;
    }
    return design_->platforms.empty() ? QString() : design_->platforms.front().id;
}

} // namespace millrace
