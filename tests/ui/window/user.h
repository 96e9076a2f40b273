#pragma once

#include "ui/canvas/canvas.h"
#include "ui/document/document.h"
#include "ui/window/main_window.h"

class QDialog;

namespace millrace::test {

/// Works a window with mouse, key and drop events, and reads what it shows.
class User {
public:
    User();
    explicit User(const CatalogSnapshot& stock, const Preferences& preferences = {});

    MainWindow& window() { return window_; }
    Document& document() const;
    Canvas& canvas() const;
    const Design& design() const { return document().design(); }

    /// The widget of this name that is on show. Its absence ends the test program.
    QWidget& widget(const QString& name) const;
    /// Every label on show, a line each, once the result is up to date.
    QString reads() const;
    QString verdict() const;
    QString headline(const QString& id) const;

    void click(QWidget& target);
    void click(const QString& element, Qt::KeyboardModifiers held = {});
    /// Opens the canvas's context menu there, and clicks an entry.
    void chooseAt(QPoint inCanvas, const QString& entry);
    void press(const QKeySequence& keys);
    void type(const QString& text);
    /// Replaces the text of an inspector field and presses Enter.
    void enter(const QString& key, const QString& text);
    /// Opens each menu of the path in turn, and clicks the last entry.
    void choose(const QStringList& path);

    /// In the canvas's coordinates.
    QPoint spotOn(const QString& element) const;
    void drag(QPoint from, QPoint to, Qt::MouseButton button = Qt::LeftButton, bool escape = false);
    void connect(const QString& from, const QString& to);
    /// Searches the palette, and drops the entry that it offers. Returns the element that this selects.
    QString drop(const QString& search, QPoint at);

    /// Queues what to do with the next dialog that opens.
    void answer(std::function<void(QDialog&)> reply);
    void answerWithPath(const QString& path);
    /// Types into a searchable list, and takes its first match.
    void answerWithSearch(const QString& text);
    /// Keeps the message's text in `message`.
    void answerWithButton(int standardButton);

    QString message;

private:
    void settle() const;
    void moveMouse(QPoint inCanvas);
    void answerDialog();

    MainWindow window_;
    std::vector<std::function<void(QDialog&)>> replies_;
};

} // namespace millrace::test
