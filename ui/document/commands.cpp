#include "ui/document/commands.h"

#include "core/base/phrase.h"
#include "core/base/today.h"
#include "core/design/json_fields.h"
#include "core/design/later_phase.h"
#include "core/design/link.h"
#include "core/design/node.h"
#include "core/design/records.h"
#include "core/edit/clipping.h"
#include "core/edit/connect.h"
#include "core/edit/elements.h"
#include "core/edit/phasing.h"
#include "core/edit/remove.h"
#include "core/edit/replace.h"
#include "ui/theme/style.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace millrace {

template <class Edit>
auto Commands::attempt(const QString& label, const Edit& change) const {
    std::invoke_result_t<Edit, Design&> made;
    const Outcome<> edited = document_.edit(label, [&](Design& design) {
        made = change(design);
        return made ? Outcome<>() : Failure(made.error());
    });
    if (!edited) {
        emit document_.noticed(asSentence(edited.error()));
    }
    return edited ? made : Failure(edited.error());
}

void Commands::add(const CatalogItem& item, const DropPoint& drop) const {
    const auto change = [&](Design& design) { return addItem(design, document_.stock(), item, drop); };
    if (const Outcome<QString> added = attempt(tr("Add from the catalog"), change)) {
        document_.select({*added});
    }
}

void Commands::connect(const QString& one, const QString& other) const {
    const Outcome<DrawnConnection> connection = planConnection(document_.design(), one, other);
    if (!connection) {
        emit document_.noticed(connection.error());
        return;
    }
    const Outcome<> made = attempt(connection->label, [&](Design& design) {
        makeConnection(design, *connection);
        return Outcome<>();
    });
    // One new link is selected, because its number of cables is what comes next.
    if (made && connection->sort == DrawnConnection::Sort::Cables && connection->subjects.size() == 1) {
        document_.select({document_.design().links.back().id});
    }
}

void Commands::applyFix(const Fix& fix) const {
    std::ignore = attempt(document_.worded(fix.label), [&](Design& design) {
        Outcome<> applied;
        for (auto change = fix.changes.begin(); applied && change != fix.changes.end(); ++change) {
            applied = applyChange(design, *change);
        }
        return applied;
    });
}

void Commands::deleteSelection() const {
    const size_t measurements = document_.design().measurements.size();
    const size_t quotes = document_.design().quotes.size();
    std::ignore = attempt(tr("Delete"), [&](Design& design) {
        removeElements(design, document_.selection());
        return Outcome<>();
    });
    // The canvas does not show these, so their going would pass unseen.
    QStringList alsoGone;
    if (const auto gone = static_cast<long long>(measurements - document_.design().measurements.size())) {
        alsoGone << counted(gone, QT_TR_NOOP("%1 measurement"), QT_TR_NOOP("%1 measurements"));
    }
    if (const auto gone = static_cast<long long>(quotes - document_.design().quotes.size())) {
        alsoGone << counted(gone, QT_TR_NOOP("%1 quote"), QT_TR_NOOP("%1 quotes"));
    }
    if (!alsoGone.isEmpty()) {
        emit document_.noticed(tr("That also removed %1. Undo brings it all back.").arg(listed(alsoGone)));
    }
}

void Commands::moveSelection(QPointF shift) const {
    document_.arrange(tr("Move"), [&](Design& design) { moveElements(design, document_.selection(), shift); });
}

void Commands::tidy() const {
    document_.arrange(tr("Tidy layout"), tidyLayout);
}

void Commands::align(Alignment alignment) const {
    document_.arrange(tr("Align"), [&](Design& design) { alignElements(design, document_.selection(), alignment); });
}

void Commands::addPhase() const {
    const Outcome<> added = document_.edit(phrase("Add a phase"), [](Design& design) {
        millrace::addPhase(design, today());
        return Outcome<>();
    });
    if (!added) {
        emit document_.noticed(added.error());
        return;
    }
    document_.select({});
    document_.showPhase(document_.design().phases.size());
}

void Commands::addNote(std::optional<QPointF> at) const {
    QString id;
    document_.arrange(tr("Add a note"), [&](Design& design) { id = millrace::addNote(design, at); });
    document_.select({id});
    emit document_.editingWanted();
}

void Commands::replaceWith(const QString& part) const {
    const QString node = document_.selection().value(0);
    const auto change = [&](Design& design) { return replacePart(design, document_.stock(), node, part); };
    if (const Outcome<QStringList> notices = attempt(tr("Replace the part"), change); notices && !notices->isEmpty()) {
        emit document_.noticed(notices->join(u' '));
    }
}

Outcome<> Commands::buildFabric(const LeafSpineOrder& order) const {
    Outcome<LeafSpine> built;
    Outcome<> edited = document_.rebuild(tr("Build a leaf-spine fabric"), [&](Design& design) {
        built = buildLeafSpine(design, document_.stock(), order);
        return built ? Outcome<>() : Failure(built.error());
    });
    if (edited) {
        document_.select(built->switches);
        emit document_.noticed(built->summary);
    }
    return edited;
}

bool Commands::copySelection() const {
    const Design clipping = clippingOf(document_.design(), document_.selection());
    if (clipping.elementIds().isEmpty()) {
        emit document_.noticed(tr("A link is copied with the nodes at both its ends."));
        return false;
    }
    QGuiApplication::clipboard()->setText(QString::fromUtf8(writeFragment(clipping)));
    return true;
}

void Commands::paste(std::optional<QPointF> at) const {
    const Outcome<Design> clipping = readFragment(QGuiApplication::clipboard()->text().toUtf8());
    const auto change = [&](Design& design) { return pasteClipping(design, document_.stock(), *clipping, at); };
    if (!clipping || clipping->elementIds().isEmpty()) {
        emit document_.noticed(tr("The clipboard holds no part of a design, and nothing to import."));
    } else if (const Outcome<QStringList> added = attempt(tr("Paste"), change)) {
        document_.select(*added);
        if (std::ranges::any_of(clipping->nodes, [](const Node& node) { return node.ownedUnits() > 0; })) {
            emit document_.noticed(
                tr("What was owned is pasted as owned, and costs nothing. Duplicate makes a copy to be bought."));
        }
    }
}

void Commands::duplicateSelection() const {
    const auto change = [&](Design& design) {
        return duplicateElements(design, document_.stock(), document_.selection());
    };
    if (const Outcome<QStringList> added = attempt(tr("Duplicate"), change); added && !added->isEmpty()) {
        document_.select(*added);
    }
}

void Commands::failSelection(bool drive) const {
    const LostComponent loss{document_.selection().value(0), drive};
    if (const Outcome<> possible = checkLoss(document_.design(), loss); possible) {
        document_.setScenario(document_.scenario().activity, loss);
    } else {
        emit document_.noticed(possible.error());
    }
}

bool Commands::selectionConnects() const {
    const QStringList& ids = document_.selection();
    return ids.size() == 1 && !findById(document_.design().links, ids[0]) &&
           !findById(document_.design().notes, ids[0]);
}

void Commands::offerConnections(QMenu& menu) const {
    menu.clear();
    const Design& design = document_.design();
    const QString selected = document_.selection().value(0);
    QStringList offered;
    for (const QString& other : design.elementIds()) {
        const Outcome<DrawnConnection> connection = planConnection(design, selected, other);
        if (connection && !offered.contains(connection->label)) {
            offered << connection->label;
            menu.addAction(withoutMnemonic(connection->label), &document_,
                           [*this, selected, other] { connect(selected, other); });
        }
    }
    if (offered.isEmpty()) {
        menu.addAction(selected.isEmpty() ? tr("Select a card or a frame first") : tr("Nothing to connect it to"))
            ->setEnabled(false);
    }
}

void Commands::offerElements(QMenu& menu) const {
    menu.clear();
    menu.addAction(tr("The design as a whole"), &document_, [*this] { document_.select({}); });
    menu.addSeparator();
    for (const QString& id : document_.design().elementIds()) {
        menu.addAction(withoutMnemonic(elementName(document_.design(), id)), &document_,
                       [*this, id] { document_.select({id}); });
    }
}

} // namespace millrace
