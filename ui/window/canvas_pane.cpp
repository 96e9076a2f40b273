#include "ui/window/canvas_pane.h"

#include "ui/canvas/canvas.h"
#include "ui/document/controls.h"
#include "ui/document/document.h"
#include "ui/racks/rack_pane.h"
#include "ui/window/canvas_bar.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QSplitter>
#include <QTimer>
#include <QToolButton>

namespace millrace {

CanvasPane::CanvasPane(Document& document) : canvas_(new Canvas(document)) {
    auto* bar = new CanvasBar(*canvas_);
    QVBoxLayout* column = columnIn(this, 0);
    auto* sides = new QSplitter;
    sides->setHandleWidth(1);
    sides->setChildrenCollapsible(false);
    sides->addWidget(canvas_);
    column->addWidget(sides, 1);
    connect(bar, &CanvasBar::racksToggled, this, [this, &document, sides](bool shown) {
        if (sides->count() == 1) {
            sides->addWidget(new RackPane(document));
            sides->setSizes({sides->width() * 2 / 5, sides->width() * 3 / 5});
        }
        sides->widget(1)->setVisible(shown);
        QTimer::singleShot(0, canvas_, &Canvas::zoomToFit);
    });
    column->addWidget(bar);

    QWidget* guide = makeGuide();

    QLabel* notice = named(plainLabel({}), "notice");
    notice->setAttribute(Qt::WA_TransparentForMouseEvents);

    // As children of the canvas they pass drops on to it.
    auto* overlay = new QGridLayout(canvas_);
    overlay->setSizeConstraint(QLayout::SetNoConstraint);
    overlay->setContentsMargins(8, 8, 6, 2);
    overlay->addWidget(guide, 0, 0, Qt::AlignCenter);

    overlay->addWidget(notice, 0, 0, Qt::AlignHCenter | Qt::AlignTop);

    QTimer* expiry = delayTimer(std::chrono::seconds(8), notice, &QWidget::hide);
    connect(&document, &Document::noticed, this, [this, notice, expiry](const QString& message) {
        notice->setFixedWidth(std::clamp(canvas_->width() - 20, 200, 420));
        notice->setText(message);
        notice->setFixedHeight(notice->heightForWidth(notice->width()));
        notice->show();
        expiry->start();
    });
    const auto followDesign = [&document, guide, bar, notice] {
        const bool empty = document.design().elementIds().isEmpty();
        guide->setVisible(empty);
        bar->setVisible(!empty);
        notice->hide();
    };
    connect(&document, &Document::designChanged, this, followDesign);
    followDesign();
}

void CanvasPane::toggleRacks() {
    findChild<QToolButton*>("showRacks")->toggle();
}

QWidget* CanvasPane::makeGuide() {
    auto* guide = named(new QWidget, "guide");
    QVBoxLayout* column = columnIn(guide, 6);
    const auto say = [&](const QString& text, TextRole role) { column->addWidget(oneLineLabel(text, role)); };
    say(tr("Start from the job"), TextRole::Heading);
    say(tr("Say what must run on how many GPUs, and get the designs that do it, ranked by cost."), TextRole::Muted);
    auto* brief = named(new QPushButton(tr("New from a brief…")), "newBrief");
    brief->setProperty("role", "primary");
    column->addWidget(onClick(brief, this, &CanvasPane::briefWanted), 0, Qt::AlignLeft);
    column->addSpacing(10);
    say(tr("Or draw a cluster"), TextRole::Heading);
    say(tr("1.  Drag GPU nodes, a switch and a platform here from the catalog."), TextRole::Muted);
    say(tr("2.  Cable them to the switch: drag the + handle of a card or frame onto it."), TextRole::Muted);
    say(tr("3.  Add a workload. The verdict above follows every edit."), TextRole::Muted);
    return guide;
}

} // namespace millrace
