#pragma once

#include <QSplitter>

namespace millrace {

class Canvas;
class CanvasPane;
class Document;
class ResultTabs;

/// The page of one tab: a document with its verdict, canvas, results and side panel.
class DesignView : public QSplitter {
    Q_OBJECT

public:
    /// Takes the document over.
    explicit DesignView(Document* document, QWidget* parent = nullptr);

    Document& document() const { return *document_; }
    Canvas& canvas() const;
    void setResultsShown(bool shown);

signals:
    void exampleChosen(const QString& path);

private:
    void updateResults();

    Document* document_;
    CanvasPane* pane_;
    ResultTabs* results_;
};

} // namespace millrace
