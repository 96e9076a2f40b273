#include "tests/ui/window/user.h"

#include "catalog/catalog.h"
#include "ui/window/design_view.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QMenu>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QScrollArea>
#include <QTest>
#include <QThread>
#include <QTimer>
#include <QWindow>

namespace millrace::test {
namespace {

void require(bool holds, const QString& what) {
    if (!holds) {
        qFatal("%s", qPrintable(what));
    }
}

QAction* entryOf(const QWidget& menu, const QString& start) {
    for (QAction* action : menu.actions()) {
        if (action->text().remove('&').startsWith(start)) {
            return action;
        }
    }
    qFatal("no menu entry %s", qPrintable(start));
}

/// A new text moves widgets one level of layouts at a time, each in a turn of events of its own.
void finishLayouts() {
    struct Watch : QObject {
        bool asked = true;

        bool eventFilter(QObject* /*watched*/, QEvent* event) override {
            asked = asked || event->type() == QEvent::LayoutRequest;
            return false;
        }
    } watch;
    QCoreApplication::instance()->installEventFilter(&watch);
    while (std::exchange(watch.asked, false)) {
        QCoreApplication::processEvents();
    }
}

} // namespace

User::User() : User(shippedCatalog()) {}

User::User(const CatalogSnapshot& stock, const Preferences& preferences) : window_(stock, preferences) {
    window_.resize(1366, 768);
    window_.show();
    settle();
    auto* watch = new QTimer(&window_);
    QObject::connect(watch, &QTimer::timeout, &window_, [this] {
        // Queued, since a timer does not fire again while a reply waits in a dialog of its own.
        QMetaObject::invokeMethod(&window_, [this] { answerDialog(); }, Qt::QueuedConnection);
    });
    watch->start(20);
}

Document& User::document() const {
    return window_.currentView().document();
}

Canvas& User::canvas() const {
    return window_.currentView().canvas();
}

void User::settle() const {
    const auto ready = [this] {
        QCoreApplication::processEvents();
        // Asked each time, since a menu that has just closed may still take the activation with it.
        if (!window_.isActiveWindow()) {
            window_.windowHandle()->requestActivate();
        }
        return window_.isActiveWindow() && document().resultIsCurrent();
    };
    require(QTest::qWaitFor(ready, 30'000), window_.isActiveWindow() ? "no result" : "the window is not active");
    QThread::msleep(2); // The charts follow the result on a timer of 1 ms.
    finishLayouts();
}

QWidget& User::widget(const QString& name) const {
    settle();
    for (QWidget* found : window_.findChildren<QWidget*>(name)) {
        if (found->isVisible()) {
            return *found;
        }
    }
    qFatal("no widget %s on show", qPrintable(name));
}

QString User::reads() const {
    settle();
    QStringList lines;
    for (const QLabel* label : window_.findChildren<QLabel*>()) {
        if (label->isVisible()) {
            lines << label->text();
        }
    }
    return lines.join('\n');
}

QString User::verdict() const {
    return widget("summary").property("text").toString();
}

QString User::headline(const QString& id) const {
    return widget("verdict").findChild<QAbstractButton*>(id)->text();
}

void User::click(QWidget& target) {
    const auto spot = [&] { return target.mapTo(&window_, QPoint(8, target.height() / 2)); };
    const auto isUnderMouse = [&] {
        for (QScrollArea* area : window_.findChildren<QScrollArea*>()) {
            if (area->isAncestorOf(&target)) {
                area->ensureWidgetVisible(&target);
            }
        }
        finishLayouts();
        return target.isAncestorOf(window_.childAt(spot()));
    };
    require(QTest::qWaitFor(isUnderMouse), "something covers " + target.objectName());
    QTest::mouseClick(window_.windowHandle(), Qt::LeftButton, {}, spot());
}

void User::click(const QString& element, Qt::KeyboardModifiers held) {
    moveMouse(spotOn(element));
    QTest::mouseClick(window_.windowHandle(), Qt::LeftButton, held, canvas().mapTo(&window_, spotOn(element)));
}

void User::chooseAt(QPoint inCanvas, const QString& entry) {
    QContextMenuEvent request(QContextMenuEvent::Mouse, inCanvas, canvas().mapToGlobal(inCanvas));
    QApplication::sendEvent(&canvas(), &request);
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    require(menu != nullptr, "no context menu");
    QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(entryOf(*menu, entry)).center());
}

void User::press(const QKeySequence& keys) {
    settle();
    QTest::keySequence(window_.windowHandle(), keys);
}

void User::type(const QString& text) {
    QTest::keyClicks(window_.focusWidget(), text);
}

void User::enter(const QString& key, const QString& text) {
    click(widget(key));
    press(QKeySequence::SelectAll);
    type(text);
    press(Qt::Key_Return);
}

void User::choose(const QStringList& path) {
    settle();
    QAction* entry = entryOf(*window_.menuBar(), path.first());
    QTest::mouseClick(window_.menuBar(), Qt::LeftButton, {}, window_.menuBar()->actionGeometry(entry).center());
    for (const QString& text : path.mid(1)) {
        QMenu* menu = entry->menu();
        require(QTest::qWaitFor([menu] { return menu->isVisible(); }), "no menu with " + text);
        entry = entryOf(*menu, text);
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(entry).center());
    }
}

QPoint User::spotOn(const QString& element) const {
    settle();
    const Drawing& drawing = canvas().drawing();
    const Drawing::Frame* frame = findById(drawing.frames, element);
    return canvas().view().map((frame ? frame->titleBox : drawing.boxOf(element)).center()).toPoint();
}

void User::moveMouse(QPoint inCanvas) {
    QTest::mouseMove(window_.windowHandle(), canvas().mapTo(&window_, inCanvas));
}

void User::drag(QPoint from, QPoint to, Qt::MouseButton button, bool escape) {
    moveMouse(from);
    QTest::mousePress(window_.windowHandle(), button, {}, canvas().mapTo(&window_, from));
    moveMouse((from + to) / 2);
    moveMouse(to);
    if (escape) {
        press(Qt::Key_Escape);
    }
    QTest::mouseRelease(window_.windowHandle(), button, {}, canvas().mapTo(&window_, to));
}

void User::connect(const QString& from, const QString& to) {
    moveMouse(spotOn(from));
    drag(canvas().handleOf(from).toPoint(), spotOn(to));
}

QString User::drop(const QString& search, QPoint at) {
    press(QKeySequence::Find);
    type(search);
    const auto* list = widget("palette").findChild<QListView*>();
    require(list->currentIndex().isValid(), "nothing in the palette matches " + search);
    // Synthetic mouse events cannot carry a QDrag, so its data is delivered as the window system would.
    const std::unique_ptr<QMimeData> data(list->model()->mimeData({list->currentIndex()}));
    QDragEnterEvent arrival(at, Qt::CopyAction, data.get(), Qt::LeftButton, {});
    QApplication::sendEvent(&canvas(), &arrival);
    require(arrival.isAccepted(), "the canvas refuses " + search);
    QDropEvent release(at, Qt::CopyAction, data.get(), Qt::LeftButton, {});
    QApplication::sendEvent(&canvas(), &release);
    return document().selection().value(0);
}

void User::answer(std::function<void(QDialog&)> reply) {
    replies_.push_back(std::move(reply));
}

void User::answerDialog() {
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (!dialog || dialog->property("answered").toBool()) {
        return;
    }
    require(!replies_.empty(),
            QString("an unexpected ") + dialog->metaObject()->className() + dialog->property("text").toString());
    dialog->setProperty("answered", true);
    const auto reply = replies_.front();
    replies_.erase(replies_.begin());
    reply(*dialog);
}

void User::answerWithPath(const QString& path) {
    answer([path](QDialog& dialog) {
        auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
    });
}

void User::answerWithSearch(const QString& text) {
    answer([text](QDialog& dialog) {
        QTest::keyClicks(dialog.findChild<QLineEdit*>(), text);
        QTest::keyClick(dialog.findChild<QLineEdit*>(), Qt::Key_Return);
    });
}

void User::answerWithButton(int standardButton) {
    answer([this, standardButton](QDialog& dialog) {
        const auto& box = dynamic_cast<QMessageBox&>(dialog);
        message = box.text();
        QTest::mouseClick(box.button(static_cast<QMessageBox::StandardButton>(standardButton)), Qt::LeftButton);
    });
}

} // namespace millrace::test
