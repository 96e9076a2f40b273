#include "ui/window/design_actions.h"

#include "core/advise/sweep.h"
#include "core/base/phrase.h"
#include "core/design/json_fields.h"
#include "core/design/link.h"
#include "core/design/node.h"
#include "core/edit/elements.h"
#include "core/edit/replace.h"
#include "core/survey/survey.h"
#include "ui/canvas/canvas.h"
#include "ui/document/commands.h"
#include "ui/inspector/entry.h"
#include "ui/palette/shelves.h"
#include "ui/theme/style.h"
#include "ui/widgets/typed_text.h"
#include "ui/window/canvas_bar.h"
#include "ui/window/design_view.h"
#include "ui/window/fabric_dialog.h"
#include "ui/window/picker.h"

#include <QActionGroup>
#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace millrace {

DesignActions::DesignActions(std::function<DesignView&()> current, QObject* parent)
    : QObject(parent), current_(std::move(current)) {}

bool DesignActions::holds(Needs needs) const {
    const Design& design = current_().document().design();
    const QStringList& selection = current_().document().selection();
    const Node* node = selection.size() == 1 ? findById(design.nodes, selection.first()) : nullptr;
    switch (needs) {
    case Needs::Canvas:
        return true;
    case Needs::Elements:
        return !design.elementIds().isEmpty();
    case Needs::Selection:
        return !selection.isEmpty();
    case Needs::Several:
        return selection.size() > 1;
    case Needs::Node:
        return node != nullptr;
    case Needs::Drives:
        return node && !partOf(design, *node).drives.part.isEmpty();
    case Needs::NodeOrLink:
        break;
    }
    return node || (selection.size() == 1 && findById(design.links, selection.first()));
}

void DesignActions::update() {
    for (const auto& [action, needs] : conditions_) {
        action->setEnabled(current_().showsCanvas() && holds(needs));
    }
    activities_[static_cast<qsizetype>(current_().document().scenario().activity)]->setChecked(true);
}

QAction* DesignActions::add(QMenu& menu, const QString& text, const QKeySequence& keys, Needs needs,
                            const std::function<void(const Commands&)>& act) {
    QAction* action = menu.addAction(text, keys, this, [this, act] {
        commitTypedText();
        act(Commands(current_().document()));
    });
    conditions_.emplace_back(action, needs);
    return action;
}

QMenu* DesignActions::addMenu(QMenu& menu, const QString& title, Needs needs, const std::function<void(QMenu&)>& fill) {
    QMenu* inner = menu.addMenu(title);
    conditions_.emplace_back(inner->menuAction(), needs);
    if (fill) {
        connect(inner, &QMenu::aboutToShow, this, [inner, fill] { fill(*inner); });
    }
    return inner;
}

void DesignActions::addEditingTo(QMenu& menu) {
    QAction* cut = add(menu, tr("Cu&t"), QKeySequence::Cut, Needs::Selection, [](const Commands& commands) {
        if (commands.copySelection()) {
            commands.deleteSelection();
        }
    });
    QAction* copy = add(menu, tr("Cop&y"), QKeySequence::Copy, Needs::Selection, &Commands::copySelection);
    QAction* paste = add(menu, tr("&Paste"), QKeySequence::Paste, Needs::Canvas, [this](const Commands& commands) {
        const QString text = QGuiApplication::clipboard()->text();
        if (isSiteFile(text.toUtf8()) && !readFragment(text.toUtf8())) {
            emit siteTextPasted(text);
        } else {
            commands.paste(current_().canvas().spot());
        }
    });
    QAction* duplicate = add(menu, tr("Dupl&icate"), tr("Ctrl+D"), Needs::Selection, &Commands::duplicateSelection);
    QAction* remove = add(menu, tr("&Delete"), {}, Needs::Selection, &Commands::deleteSelection);
    remove->setShortcuts({QKeySequence::Delete, Qt::Key_Backspace});
    // Only with the focus on the canvas: in a panel, these keys must not take away what the panel shows.
    for (QAction* action : {cut, copy, remove}) {
        action->setShortcutContext(Qt::WidgetShortcut);
    }
    contextual_ << cut << copy << paste << duplicate << remove << menu.addSeparator();
    addMenu(menu, tr("&Connect to"), Needs::Elements,
            [this](QMenu& offers) { Commands(current_().document()).offerConnections(offers); });
    addMenu(menu, tr("&Select"), Needs::Elements, [this](QMenu& offers) {
        Commands(current_().document()).offerElements(offers);
        for (QAction* offer : offers.actions()) {
            connect(offer, &QAction::triggered, this, [this] { current_().takeFocus(); });
        }
    });
    add(menu, tr("Select a&ll"), QKeySequence::SelectAll, Needs::Elements, [this](const Commands& /*commands*/) {
        current_().document().select(current_().document().design().elementIds());
    });
    menu.addSeparator();
    addAlignments(menu);
    contextual_ << add(menu, tr("Tidy lay&out"), tr("Ctrl+L"), Needs::Elements, [this](const Commands& commands) {
        commands.tidy();
        current_().canvas().zoomToFit();
    });
}

void DesignActions::addAlignments(QMenu& menu) {
    QMenu* aligning = addMenu(menu, tr("Ali&gn"), Needs::Several);
    contextual_ << aligning->menuAction();
    const QStringList names{tr("&Left edges"),        tr("&Centres, in a column"), tr("&Right edges"),
                            tr("&Top edges"),         tr("&Middles, in a row"),    tr("&Bottom edges"),
                            tr("Equal gaps &across"), tr("Equal gaps &down")};
    for (int index = 0; index < names.size(); ++index) {
        add(*aligning, names[index], {}, Needs::Several,
            [index](const Commands& commands) { commands.align(static_cast<Alignment>(index)); });
        if (index % 3 == 2) {
            aligning->addSeparator();
        }
    }
}

void DesignActions::addDesigningTo(QMenu& menu) {
    const QList<QAction*> first{
        add(menu, tr("&Replace the part…"), tr("Ctrl+Shift+R"), Needs::Node,
            [this](const Commands& /*commands*/) { askForReplacement(); }),
        addMenu(menu, tr("&Sweep"), Needs::Elements, [this](QMenu& offers) { offerSweeps(offers); })->menuAction(),
        add(menu, tr("Fail &this"), tr("Ctrl+E"), Needs::NodeOrLink,
            [](const Commands& commands) { commands.failSelection(false); }),
        add(menu, tr("Fail one of its &drives"), tr("Ctrl+Shift+E"), Needs::Drives,
            [](const Commands& commands) { commands.failSelection(true); }),
        menu.addSeparator()};
    contextual_ = first + contextual_;
    contextual_ << add(menu, tr("Add a &note"), tr("Ctrl+T"), Needs::Canvas,
                       [this](const Commands& commands) { commands.addNote(current_().canvas().spot()); })
                << add(menu, tr("Build a &leaf-spine fabric…"), tr("Ctrl+B"), Needs::Elements,
                       [this](const Commands& /*commands*/) { askForFabric(current_().document(), &current_()); });
    add(menu, tr("Add a &phase"), {}, Needs::Elements, &Commands::addPhase);
}

void DesignActions::addViewingTo(QMenu& menu) {
    const auto zoom = [&](const QString& text, const QKeySequence& keys, void (Canvas::*how)()) {
        return add(menu, text, keys, Needs::Canvas,
                   [this, how](const Commands& /*commands*/) { (current_().canvas().*how)(); });
    };
    zoom(tr("Zoom &in"), {}, &Canvas::zoomIn)->setShortcuts({QKeySequence::ZoomIn, tr("Ctrl+=")});
    zoom(tr("Zoom &out"), QKeySequence::ZoomOut, &Canvas::zoomOut);
    contextual_ << zoom(tr("Zoom to &fit"), tr("Ctrl+0"), &Canvas::zoomToFit);
    menu.addSeparator();
    add(menu, tr("R&acks"), tr("Ctrl+3"), Needs::Elements,
        [this](const Commands& /*commands*/) { current_().toggleRacks(); });
    QMenu* loads = menu.addMenu(tr("Show the &load of"));
    auto* group = new QActionGroup(this);
    for (const QString& name : CanvasBar::activityNames()) {
        const auto activity = static_cast<Activity>(activities_.size());
        const auto show = [this, activity](const Commands& /*commands*/) {
            current_().document().setScenario(activity, current_().document().scenario().loss);
        };
        activities_ << group->addAction(
            add(*loads, name, tr("Alt+%1").arg(activities_.size() + 1), Needs::Elements, show));
        activities_.last()->setCheckable(true);
    }
}

void DesignActions::offerSweeps(QMenu& menu) const {
    Document& document = current_().document();
    const QStringList& ids = document.selection();
    const std::vector<Entry> entries = ids.isEmpty() ? entriesOfDesign(document) : entriesOfSeveral(document, ids);
    menu.clear();
    for (const Entry& entry : entries) {
        if (entry.sweep && typedNumberIn(entry.values().value(0, entry.fallback()))) {
            menu.addAction(withoutMnemonic(phrase(entry.info.label)), &document, entry.sweep);
        }
    }
    if (menu.isEmpty()) {
        menu.addAction(tr("The selection has no number to sweep"))->setEnabled(false);
    }
}

void DesignActions::askForReplacement() const {
    Document& document = current_().document();
    const QString node = document.selection().first();
    const std::vector<const Part*> parts = replacementsFor(document.design(), document.stock(), node);
    std::vector<Pick> picks;
    for (const Shelf& shelf : shelvesOf(document.stock())) {
        for (const Shelf::Entry& entry : shelf.entries) {
            if (!entry.item.preset && std::ranges::count(parts, entry.item.id, &Part::id) > 0) {
                const auto replace = [&document, id = entry.item.id] { Commands(document).replaceWith(id); };
                picks.push_back({entry.fullName, entry.detail, {}, replace});
            }
        }
    }
    showPicker(&current_(), tr("Replace %1 with").arg(elementName(document.design(), node)), picks);
}

} // namespace millrace
