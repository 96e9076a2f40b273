#include "ui/document/document.h"

#include "core/base/files.h"
#include "core/base/phrase.h"
#include "core/design/design_file.h"
#include "core/edit/arrange.h"
#include "core/edit/elements.h"
#include "core/edit/owned_growth.h"
#include "core/solve/solve.h"
#include "ui/theme/style.h"

#include <QDate>
#include <QFileInfo>
#include <QFutureWatcher>
#include <QSet>
#include <QTimer>
#include <QtConcurrentRun>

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

Document::Document(const CatalogSnapshot& stock, Design design, QString path, QObject* parent)
    : QObject(parent), stock_(stock), design_(std::make_shared<const Design>(std::move(design))),
      result_(std::make_shared<const Result>()), former_(result_), binarySizes_(millrace::notation().binarySizes),
      path_(std::move(path)), fileDigest_(digestOfFile(path_)) {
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
    Design unchanged = *design_;
    recordBasis(unchanged);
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
    {
        const NotationScope scope(notation());
        select(selection_);
        stage(scenario_.activity, scenario_.loss);
        emit designChanged();
    }
    emit stateChanged();
}

void Document::stage(Activity activity, std::optional<Loss> loss) {
    scenario_ = {activity, activity == Activity::Reading ? QString() : workloadInFocus(), std::move(loss)};
    solveInBackground();
}

void Document::restyle(bool binarySizes) {
    binarySizes_ = binarySizes;
    ++style_;
    solveInBackground();
}

std::function<Document::Solution()> Document::solver() const {
    const bool onlyStaged = solved_.design == design_ && solved_.style == style_;
    return [wanted = order(), chosen = notation(), kept = onlyStaged ? result_ : nullptr] {
        const NotationScope scope(chosen);
        const QString today = QDate::currentDate().toString(Qt::ISODate);
        return Solution{kept ? kept : std::make_shared<const Result>(solve(*wanted.design, {.today = today})),
                        wanted.scenario.isUsual() ? nullptr
                                                  : std::make_shared<const ScenarioResult>(
                                                        solveScenario(*wanted.design, wanted.scenario, today))};
    };
}

void Document::solveInBackground() {
    // One solve at a time: a burst of edits costs the one under way and one more.
    if (solving_ || resultIsCurrent()) {
        return;
    }
    solving_ = true;
    auto* watcher = new QFutureWatcher<Solution>(this);
    connect(watcher, &QFutureWatcherBase::finished, this, [this, watcher, snapshot = order()] {
        watcher->deleteLater();
        solving_ = false;
        if (snapshot == order() && !resultIsCurrent()) {
            adopt(watcher->result());
        } else if (snapshot != order() && resultIsCurrent()) {
            emit resultChanged(); // An undo came back to what was solved, while the views waited.
        }
        solveInBackground();
    });
    watcher->setFuture(QtConcurrent::run(solver()));
}

void Document::adopt(Solution solution) {
    if (solved_.design != design_) {
        former_ = result_;
    }
    result_ = std::move(solution.result);
    scene_ = std::move(solution.scene);
    solved_ = order();
    const NotationScope scope(notation());
    emit resultChanged();
}

const Result& Document::currentResult() {
    if (!resultIsCurrent()) {
        adopt(solver()());
    }
    return *result_;
}

QString Document::displayName() const {
    if (!design_->title.isEmpty()) {
        return design_->title.simplified();
    }
    return path_.isEmpty() ? tr("Untitled") : QFileInfo(path_).completeBaseName();
}

Outcome<> Document::saveAs(const QString& path) {
    Outcome<> saved = saveWithBasis(*design_, path);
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
    const auto user = std::ranges::find(design_->workloads, platform, &Workload::platform);
    if (findById(design_->workloads, ids.value(0))) {
        lastWorkload_ = ids.first();
    } else if (!platform.isEmpty() && user != design_->workloads.end() && inFocus->platform != platform) {
        lastWorkload_ = user->id;
    }
    stage(scenario_.activity, scenario_.loss);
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
