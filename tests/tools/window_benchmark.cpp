#include "catalog/catalog.h"
#include "catalog/examples.h"
#include "core/base/phrase.h"
#include "core/design/link.h"
#include "core/design/node.h"
#include "core/design/workload.h"
#include "core/result/rack_plan.h"
#include "tests/support/cluster.h"
#include "tests/support/text.h"
#include "ui/canvas/canvas.h"
#include "ui/catalog/catalog_store.h"
#include "ui/document/commands.h"
#include "ui/results/result_page.h"
#include "ui/theme/style.h"
#include "ui/window/design_view.h"
#include "ui/window/main_window.h"

#include <QAction>
#include <QApplication>
#include <QElapsedTimer>
#include <QTabBar>
#include <QTemporaryDir>
#include <QThreadPool>
#include <QTimer>

#include <QAbstractScrollArea>
#include <QScrollBar>
#include <iostream>

using namespace millrace;
using test::said;

namespace {

Seconds since(const QElapsedTimer& clock) {
    return Seconds(static_cast<double>(clock.nsecsElapsed()) / 1e9);
}

void printRow(const QString& what, std::vector<Seconds> times) {
    std::ranges::sort(times);
    std::cout << said(phrase("| %1 | %2 | %3 |\n", what, times[times.size() / 2], times.back())).toStdString();
}

/// Handles events until the result is solved and painted.
void settle(MainWindow& window) {
    for (int quiet = 0; quiet < 3; quiet += window.currentView().document().resultIsCurrent() ? 1 : 0) {
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

/// The longest that the GUI thread goes without a turn of its events, from the action until `patience` after it.
/// Dialogs are then closed.
Seconds blockedBy(const std::function<void()>& action, int patience = 150) {
    Seconds longest;
    QElapsedTimer clock;
    QTimer pulse;
    QEventLoop loop;
    QObject::connect(&pulse, &QTimer::timeout, [&] {
        longest = std::max(longest, since(clock));
        clock.restart();
    });
    QTimer::singleShot(0, action);
    QTimer::singleShot(patience, &loop, [&] {
        longest = std::max(longest, since(clock));
        if (QWidget* dialog = QApplication::activeModalWidget()) {
            dialog->close();
        }
        loop.quit();
    });
    clock.start();
    pulse.start(1);
    loop.exec();
    return longest;
}

void trigger(MainWindow& window, const QString& keys) {
    for (QAction* action : window.findChildren<QAction*>()) {
        if (action->shortcut() == QKeySequence(keys)) {
            action->trigger();
            return;
        }
    }
    qFatal("no action on %s", qPrintable(keys));
}

void setCount(Document& document, const QString& node, int count) {
    document.edit({}, [&](Design& design) { return applyChange(design, {node, "count", {QString::number(count)}}); })
        .value();
}

/// Notes the end of the turns of events in which the verdict and the chart are painted with the current result.
class PaintWatch : public QObject {
public:
    explicit PaintWatch(DesignView& view) : view_(view), strip_(view.findChild<QWidget*>("verdict")) {
        clock_.start();
        qApp->installEventFilter(this);
    }

    std::pair<Seconds, Seconds> awaitBoth() {
        std::optional<Seconds> verdict;
        while (!verdict || !pagePainted_) {
            QCoreApplication::processEvents();
            if (!verdict && verdictPainted_) {
                verdict = since(clock_);
            }
        }
        return {*verdict, since(clock_)};
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::Paint && view_.document().resultIsCurrent()) {
            verdictPainted_ = verdictPainted_ || watched == strip_;
            pagePainted_ = pagePainted_ || dynamic_cast<report::ResultPage*>(watched) != nullptr;
        }
        return false;
    }

private:
    DesignView& view_;
    QWidget* strip_;
    QElapsedTimer clock_;
    bool verdictPainted_ = false;
    bool pagePainted_ = false;
};

void timeEdits(MainWindow& window) {
    std::vector<Seconds> verdicts;
    std::vector<Seconds> charts;
    for (const Example& shipped : examples()) {
        window.open(shipped.path);
        Document& document = window.currentView().document();
        const Node node = document.design().nodes.front();
        document.select({node.id});
        settle(window);
        for (int round = 0; round < 20; ++round) {
            QTest::qWait(30); // Lets the window come to rest.
            PaintWatch watch(window.currentView());
            setCount(document, node.id, node.units() + 1 - (round % 2));
            const auto [verdict, chart] = watch.awaitBoth();
            verdicts.push_back(verdict);
            charts.push_back(chart);
        }
    }
    printRow("Edit to repainted verdict, all examples", verdicts);
    printRow("Edit to repainted chart, all examples", charts);
}

void timeActions(MainWindow& window) {
    std::vector<Seconds> times;
    for (const Example& shipped : examples()) {
        times.push_back(blockedBy([&] { window.open(shipped.path); }));
    }
    printRow("Blocked: opening an example", std::exchange(times, {}));
    Document& document = window.currentView().document();
    for (const QString& id : document.design().elementIds() + QStringList(QString())) {
        times.push_back(blockedBy([&] { document.select({id}); }));
    }
    printRow("Blocked: selecting", std::exchange(times, {}));
    auto* tabs = window.currentView().findChild<QTabBar*>("resultTabBar");
    for (int index = tabs->count() - 1; index >= 0; --index) {
        times.push_back(blockedBy([&] { tabs->setCurrentIndex(index); }));
    }
    printRow("Blocked: turning to a chart", std::exchange(times, {}));
    const std::pair<const char*, const char*> commands[] = {
        {"the command search", "Ctrl+K"},       {"the fabric dialog", "Ctrl+B"},    {"the export dialog", "Ctrl+P"},
        {"the catalog editor", "Ctrl+Shift+K"}, {"the comparison", "Ctrl+Shift+C"}, {"the advisor", "Ctrl+Shift+F"},
        {"the brief form", "Ctrl+Shift+N"}};
    for (const auto& [name, keys] : commands) {
        printRow(phrase("Blocked: %1", name), {blockedBy([&, pressed = keys] { trigger(window, pressed); }, 3000)});
    }
}

/// 240 groups of clients on 8 leaves, with their links and the storage, in rows.
Design crowd() {
    Design design = test::clusterWithJob();
    for (int leaf = 0; leaf < 8; ++leaf) {
        const QString name = "leaf" + QString::number(leaf);
        design.nodes.push_back({.id = name, .part = "switch", .position = Position{leaf * 800.0, -300}});
        design.links.push_back({.id = name + "-up", .from = name, .to = "net", .speed = unit::gbps * 400});
        for (int row = 0; row < 10; ++row) {
            for (int column = 0; column < 3; ++column) {
                const QString id = QString("gpu%1-%2-%3").arg(leaf).arg(row).arg(column);
                design.nodes.push_back({.id = id,
                                        .part = "client",
                                        .position = Position{(leaf * 800.0) + (column * 250), -500.0 - (row * 130)}});
                design.links.push_back({.id = id + "-up", .from = id, .to = name, .speed = unit::gbps * 200});
                design.workloads[0].clients << id;
            }
        }
    }
    return test::edited(design, {});
}

void timeDrags(MainWindow& window, const QString& what, Qt::MouseButton button) {
    Canvas& canvas = window.currentView().canvas();
    const QRectF card = canvas.drawing().boxOf("leaf4");
    // Well away from the handle on its right.
    QPoint at = canvas.view().map(card.center() - QPointF(card.width() / 4, 0)).toPoint();
    canvas.panBy(canvas.rect().center() - at);
    at = canvas.rect().center();
    const int edits = canvas.document().undoStack().count();
    QTest::mousePress(&canvas, button, {}, at);
    settle(window);
    std::vector<Seconds> times;
    for (int frame = 0; frame < 100; ++frame) {
        at += QPoint(frame < 60 ? 2 : -2, frame % 2);
        QMouseEvent move(QEvent::MouseMove, at, canvas.mapToGlobal(at), Qt::NoButton, button, {});
        QElapsedTimer clock;
        clock.start();
        QCoreApplication::sendEvent(&canvas, &move);
        canvas.repaint();
        times.push_back(since(clock));
    }
    printRow(what + ", a frame", times);
    printRow(what + ", blocked on release", {blockedBy([&] { QTest::mouseRelease(&canvas, button, {}, at); }, 1500)});
    if (button == Qt::LeftButton && canvas.document().undoStack().count() == edits) {
        qFatal("nothing was moved");
    }
}

void timeCrowd(MainWindow& window) {
    const Design design = crowd();
    const QString size = phrase("%1 items", design.elementIds().size());
    printRow(size + ": blocked on opening", {blockedBy([&] { window.openDesign(design); }, 2500)});
    settle(window);
    timeDrags(window, size + ": moving one, all in view", Qt::LeftButton);
    for (int step = 0; step < 8; ++step) {
        window.currentView().canvas().zoomIn();
    }
    timeDrags(window, size + ": moving one, zoomed in", Qt::LeftButton);
    timeDrags(window, size + ": panning", Qt::MiddleButton);
    window.currentView().document().select(design.elementIds());
    timeDrags(window, size + ": moving all", Qt::LeftButton);
    printRow(size + ": blocked by an edit",
             {blockedBy([&] { setCount(window.currentView().document(), "oss", 6); }, 2500)});
}

void timeRacks(MainWindow& window) {
    window.openDesign(test::edited(test::example("lustre-256"), {".rack.power=40 kW", "gpu.count=3000"}));
    const size_t racks = window.currentView().document().currentResult().racks->racks.size();
    printRow(phrase("%1 racks: blocked on showing", racks), {blockedBy([&] { trigger(window, "Ctrl+3"); })});
    auto* view = window.currentView().findChild<QAbstractScrollArea*>("racks");
    std::vector<Seconds> times;
    for (int frame = 0; frame < 100; ++frame) {
        QElapsedTimer clock;
        clock.start();
        view->horizontalScrollBar()->setValue(view->horizontalScrollBar()->maximum() * frame / 99);
        view->viewport()->repaint();
        times.push_back(since(clock));
    }
    printRow(phrase("%1 racks: scrolling, a frame", racks), times);
}

} // namespace

int main(int argc, char** argv) {
    const QTemporaryDir home;
    qputenv("XDG_DATA_HOME", home.path().toLocal8Bit());
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    std::cout << "| What | Median | Worst |\n|---|---|---|\n";
    QElapsedTimer clock;
    clock.start();
    const QApplication application(argc, argv);
    applyStyle();
    CatalogStore catalog(userCatalogPath());
    MainWindow window(catalog.stock());
    window.editCatalogIn(catalog);
    window.showWelcome();
    window.resize(1500, 940);
    window.show();
    if (!QTest::qWaitForWindowExposed(&window)) {
        return 1;
    }
    QThreadPool::globalInstance()->waitForDone();
    settle(window);
    printRow("Window ready on a first start, with its thumbnails", {since(clock)});
    timeEdits(window);
    timeActions(window);
    timeCrowd(window);
    timeRacks(window);
    return 0;
}
