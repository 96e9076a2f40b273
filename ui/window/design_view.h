#pragma once

#include <QSplitter>

namespace millrace {

class AdvisorPane;
class Banners;
class Canvas;
class CanvasPane;
class Document;
class ResultTabs;
struct Preferences;

/// The page of one tab: a document with its verdict, canvas, results and side panel; or its advisor; or the welcome.
class DesignView : public QSplitter {
    Q_OBJECT

public:
    /// Takes the document over.
    explicit DesignView(Document* document, QWidget* parent = nullptr);

    Document& document() const { return *document_; }
    Canvas& canvas() const;
    Banners& banners() const { return *banners_; }
    /// The layout and the snapping.
    void follow(const Preferences& preferences);

    AdvisorPane& advisor() const { return *advisor_; }
    bool showsCanvas() const { return page_ == nullptr; }
    void showCanvas();
    void toggleRacks();
    void takeFocus();
    /// Puts the keyboard in the field of the title, or of one of the site's settings.
    void editSetting(const QString& key);
    void showBriefForm();
    void showAdvisor();
    /// Takes the view over, and shows it until another page is asked for.
    void showWelcome(QWidget* welcome);

signals:
    void layoutDragged(int sideWidth, int resultsHeight);
    void pageChanged();

private:
    void updateResults();
    /// Null is the canvas with its panels.
    void turnTo(QWidget* page);

    Document* document_;
    Banners* banners_;
    CanvasPane* pane_;
    ResultTabs* results_;
    AdvisorPane* advisor_;
    QSplitter* stack_;
    QWidget* page_ = nullptr;
};

} // namespace millrace
