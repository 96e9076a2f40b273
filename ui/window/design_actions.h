#pragma once

#include <QObject>

#include <functional>

class QAction;
class QKeySequence;
class QMenu;

namespace millrace {

class Commands;
class DesignView;

/// The entries of the Edit and Design menus that work on the current tab's canvas.
class DesignActions : public QObject {
    Q_OBJECT

public:
    DesignActions(std::function<DesignView&()> current, QObject* parent);

    void addEditingTo(QMenu& menu);
    void addDesigningTo(QMenu& menu);
    void addViewingTo(QMenu& menu);

    /// Enables what applies to the current page and selection.
    void update();
    /// For each canvas's context menu.
    const QList<QAction*>& contextual() const { return contextual_; }

signals:
    /// The clipboard holds the output of one of a site's tools.
    void siteTextPasted(const QString& text);

private:
    enum class Needs { Canvas, Elements, Selection, Several, Node, Drives, NodeOrLink };

    bool holds(Needs needs) const;
    QAction* add(QMenu& menu, const QString& text, const QKeySequence& keys, Needs needs,
                 const std::function<void(const Commands&)>& act);
    QMenu* addMenu(QMenu& menu, const QString& title, Needs needs, const std::function<void(QMenu&)>& fill = {});
    void addAlignments(QMenu& menu);
    void offerSweeps(QMenu& menu) const;
    void askForReplacement() const;

    std::function<DesignView&()> current_;
    std::vector<std::pair<QAction*, Needs>> conditions_;
    QList<QAction*> contextual_;
    QList<QAction*> activities_;
};

} // namespace millrace
