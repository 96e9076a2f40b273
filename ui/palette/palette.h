#pragma once

#include "ui/palette/shelves.h"

#include <QFrame>
#include <QSet>

class QLabel;
class QLineEdit;
class QListWidget;
class QListWidgetItem;

namespace millrace {

/// The catalog in groups, to search and to drag from. A folded group shows only its first entries.
class Palette : public QFrame {
    Q_OBJECT

public:
    explicit Palette(const CatalogSnapshot& stock);

    void startSearch();
    void clearSearch();
    void showCatalog(const CatalogSnapshot& stock);

signals:
    void left();
    /// By Enter or a double click, in place of a drag.
    void itemChosen(const millrace::CatalogItem& item);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void filter();
    void choose(const QListWidgetItem* row);
    void toggle(const QListWidgetItem* heading);

    QLineEdit* search_;
    QListWidget* list_;
    QLabel* nothingFound_;
    QSet<QString> unfolded_;
};

} // namespace millrace
