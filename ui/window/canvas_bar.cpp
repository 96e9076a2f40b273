#include "ui/window/canvas_bar.h"

#include "core/design/later_phase.h"
#include "ui/canvas/canvas.h"
#include "ui/document/controls.h"
#include "ui/document/document.h"
#include "ui/widgets/typed_text.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QComboBox>
#include <QLabel>
#include <QToolButton>

namespace millrace {
namespace {

/// It shows only for a design with later phases.
QWidget* phaseChooser(Document& document) {
    auto* chooser = named(new QComboBox, "phase");
    chooser->setAccessibleName(CanvasBar::tr("Phase"));
    chooser->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    chooser->setMaximumWidth(180);
    QObject::connect(chooser, &QComboBox::activated, &document, [&document](int phase) {
        commitTypedText();
        document.showPhase(static_cast<size_t>(phase));
    });
    const auto follow = [&document, chooser] {
        const Design& design = document.design();
        chooser->clear();
        for (size_t phase = 0; phase <= design.phases.size(); ++phase) {
            chooser->addItem(phaseName(design, phase));
        }
        chooser->setCurrentIndex(static_cast<int>(document.scenario().phase));
        chooser->setHidden(design.phases.empty());
    };
    chooser->hide();
    QObject::connect(&document, &Document::resultChanged, chooser, follow);
    return chooser;
}

} // namespace

QStringList CanvasBar::activityNames() {
    return {tr("Reading"), tr("Checkpointing"), tr("Restoring"), tr("Metadata")};
}

CanvasBar::CanvasBar(Canvas& canvas) {
    setObjectName("canvasBar");
    setMinimumWidth(410); // On a small screen some buttons go, so that the window still fits.
    Document& document = canvas.document();
    QHBoxLayout* row = rowIn(this, 0, {8, 2, 6, 4});
    auto* activities = named(new QWidget, "activities");
    QHBoxLayout* choices = rowIn(activities, 0, {0, 0, 12, 0});
    auto* group = new QButtonGroup(this);
    for (const QString& name : activityNames()) {
        auto* button = named(new QToolButton, "activity" + QString::number(choices->count()));
        button->setText(name);
        button->setToolTip(
            tr("Shows the load on each node and link, and the first limit, for: %1").arg(name.toLower()));
        button->setCheckable(true);
        group->addButton(button, choices->count());
        choices->addWidget(button);
    }
    connect(group, &QButtonGroup::idClicked, this,
            [&document](int id) { document.setScenario(static_cast<Activity>(id), document.scenario().loss); });
    QLabel* caption = oneLineLabel({}, TextRole::Caption);
    row->addWidget(phaseChooser(document));
    row->addSpacing(2);
    row->addWidget(activities);
    row->addWidget(caption, 1);

    auto* racks = named(new QToolButton, "showRacks");
    racks->setText(tr("Racks"));
    racks->setToolTip(tr("Shows the racks beside the drawing"));
    racks->setCheckable(true);
    connect(racks, &QToolButton::toggled, this, &CanvasBar::racksToggled);
    row->addWidget(racks);
    const auto addZoom = [&](const QString& text, const QString& name, void (Canvas::*zoom)()) {
        auto* button = new QToolButton;
        button->setText(text);
        button->setToolTip(name);
        button->setAccessibleName(name);
        button->setFocusPolicy(Qt::NoFocus);
        row->addWidget(onClick(button, &canvas, zoom));
    };
    addZoom("−", tr("Zoom out"), &Canvas::zoomOut);
    addZoom("+", tr("Zoom in"), &Canvas::zoomIn);
    addZoom(tr("Fit"), tr("Zoom to fit"), &Canvas::zoomToFit);

    const auto follow = [&document, group, caption] {
        const Activity activity = document.scenario().activity;
        group->button(static_cast<int>(activity))->setChecked(true);
        const ScenarioResult* solved = document.scenarioResult();
        caption->setText(solved && activity != Activity::Reading ? document.worded(solved->activity)
                                                                 : tr("To connect, drag the + of a card or frame."));
        caption->setToolTip(plainToolTip(caption->text()));
    };
    connect(&document, &Document::resultChanged, this, follow);
    follow();
}

// The View menu has them all.
void CanvasBar::resizeEvent(QResizeEvent* /*event*/) {
    constexpr int leastForAll = 560;
    constexpr int alwaysShown = 2;
    for (int index = alwaysShown; index < activityNames().size(); ++index) {
        findChild<QToolButton*>("activity" + QString::number(index))->setHidden(isVisible() && width() < leastForAll);
    }
}

} // namespace millrace
