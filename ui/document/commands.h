#pragma once

#include "core/edit/add.h"
#include "core/edit/arrange.h"
#include "core/edit/leaf_spine.h"
#include "ui/document/document.h"

#include <QCoreApplication>

class QMenu;

namespace millrace {

/// What the canvas, the menus and the panels do to a document. Each is one undo step, or says why it is none.
class Commands {
    Q_DECLARE_TR_FUNCTIONS(Commands)

public:
    explicit Commands(Document& document) : document_(document) {}

    void add(const CatalogItem& item, const DropPoint& drop) const;
    void connect(const QString& one, const QString& other) const;
    void applyFix(const Fix& fix) const;
    void deleteSelection() const;
    void moveSelection(QPointF shift) const;
    void tidy() const;
    void align(Alignment alignment) const;
    /// And turns to it.
    void addPhase() const;
    void addNote(std::optional<QPointF> at) const;
    void replaceWith(const QString& part) const;
    Outcome<> buildFabric(const LeafSpineOrder& order) const;

    /// Through the system's clipboard, so that it works between designs and between running copies.
    bool copySelection() const;
    void paste(std::optional<QPointF> at) const;
    void duplicateSelection() const;

    /// Shows the design without one unit, drive or cable of the selection. It is no edit.
    void failSelection(bool drive) const;

    /// Whether it is one element of a kind that can be connected.
    bool selectionConnects() const;
    /// Replaces a menu's entries with all that the selected element can be connected to.
    void offerConnections(QMenu& menu) const;
    /// The same with every element, to select it.
    void offerElements(QMenu& menu) const;

private:
    /// Makes `change` an edit and returns its outcome. A failure is told to the user.
    template <class Edit>
    auto attempt(const QString& label, const Edit& change) const;

    Document& document_;
};

} // namespace millrace
