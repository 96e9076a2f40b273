#pragma once

#include "core/result/check.h"
#include "ui/verdict/working_view.h"

#include <QScrollArea>

namespace millrace {

/// Right of the canvas: the selection's fields and risks, or else the design's checks and settings; and the working
/// of the figure that was last clicked.
class SidePanel : public QScrollArea {
    Q_OBJECT

public:
    explicit SidePanel(Document& document);

    /// These two follow the figure through later edits.
    void explainHeadline(const QString& id);
    void explainCheck(CheckKind kind, const QString& workload);
    /// This one closes when the result that it is from is replaced.
    void explain(const QString& title, const Working& working);
    void focusField(const QString& key);

signals:
    void focusFreed();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showWorking(WorkingView::Finder finder);

    Document& document_;
    WorkingView* working_;
    QWidget* settings_;
};

} // namespace millrace
