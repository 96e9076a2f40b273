#pragma once

#include <QScrollArea>

namespace millrace {

struct CatalogSnapshot;

/// The first page: ways to begin, recent files, and the examples as thumbnails.
class WelcomeView : public QScrollArea {
    Q_OBJECT

public:
    /// The stock outlives the view.
    WelcomeView(const CatalogSnapshot& stock, const QStringList& recentFiles);

signals:
    void briefWanted();
    void canvasWanted();
    void importWanted();
    void openWanted();
    void fileChosen(const QString& path);

private:
    QWidget* makeBeginnings(const QStringList& recentFiles);
    QWidget* makeExamples(const CatalogSnapshot& stock);
};

} // namespace millrace
