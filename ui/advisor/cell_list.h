#pragma once

#include "core/present/exhibits.h"
#include "core/present/render.h"

#include <QTreeWidget>

namespace millrace {

/// A table whose cells take two lines. A row goes by the first of its elements, and can fold under another.
class CellList : public QTreeWidget {
    Q_OBJECT

public:
    CellList();

    /// `leads` gives, for the key of a row that folds, the key of the row above it.
    void present(report::Table table, const Style& wording, const std::map<QString, QString>& leads = {});
    QString currentKey() const;
    /// Makes the row current and brings it into view; false if there is none.
    bool select(const QString& key);

    QString worded(const Message& message) const { return millrace::render(message, wording_); }
    const report::Table& table() const { return table_; }
    const report::Row& rowAt(const QModelIndex& index) const;
    /// At which it needs no scroll bar, with nothing unfolded.
    int fullHeight() const;

protected:
    void resizeEvent(QResizeEvent* event) override;
    void drawBranches(QPainter* painter, const QRect& area, const QModelIndex& index) const override;

private:
    void shareOutWidth();

    report::Table table_;
    Style wording_;
    std::vector<QTreeWidgetItem*> items_; ///< By row of the table.
};

} // namespace millrace
