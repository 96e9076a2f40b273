#include "ui/window/design_view.h"

#include "ui/advisor/advisor_pane.h"
#include "ui/canvas/canvas.h"
#include "ui/document/commands.h"
#include "ui/recovery/banners.h"
#include "ui/results/result_tabs.h"
#include "ui/theme/style.h"
#include "ui/verdict/verdict_strip.h"
#include "ui/widgets/typed_text.h"
#include "ui/window/canvas_pane.h"
#include "ui/window/preferences.h"
#include "ui/window/side_panel.h"

#include <QTimer>
#include <QVBoxLayout>

namespace millrace {

DesignView::DesignView(Document* document, QWidget* parent)
    : QSplitter(parent), document_(document), banners_(new Banners(*document)), pane_(new CanvasPane(*document)),
      results_(new ResultTabs), advisor_(new AdvisorPane(*document)), stack_(new QSplitter(Qt::Vertical)) {
    auto* strip = new VerdictStrip(*document_);
    auto* side = new SidePanel(*document_);

    // From the outside in, because a change of parent restyles every widget inside.
    auto* middle = new QWidget;
    addWidget(middle);
    QVBoxLayout* column = columnIn(middle, 0);
    column->addWidget(banners_);
    column->addWidget(strip);
    column->addWidget(stack_, 1);
    stack_->addWidget(pane_);
    stack_->addWidget(results_);
    addWidget(side);
    addWidget(advisor_);
    advisor_->hide();
    setStretchFactor(0, 1);

    for (QSplitter* splitter : {static_cast<QSplitter*>(this), stack_}) {
        splitter->setHandleWidth(1);
        splitter->setChildrenCollapsible(false);
        connect(splitter, &QSplitter::splitterMoved, this,
                [this, side] { emit layoutDragged(side->width(), results_->height()); });
    }
    // Adopted last, so that it is deleted after the views that refer to it.
    document_->setParent(this);

    results_->setDocument(*document_);
    // The verdict is painted first, and the charts follow.
    connect(document_, &Document::resultChanged, this,
            [this] { QTimer::singleShot(1, this, &DesignView::updateResults); });
    connect(document_, &Document::selectionChanged, this, &DesignView::updateResults);

    connect(pane_, &CanvasPane::briefWanted, this, &DesignView::showBriefForm);
    connect(advisor_, &AdvisorPane::left, this, &DesignView::showCanvas);
    connect(side, &SidePanel::focusFreed, this, &DesignView::takeFocus);
    connect(strip, &VerdictStrip::headlineChosen, side, &SidePanel::explainHeadline);
    connect(results_, &ResultTabs::workingChosen, side, &SidePanel::explain);
    connect(results_, &ResultTabs::elementsChosen, document_, [this](const QStringList& ids) {
        commitTypedText();
        document_->select(ids);
    });
    connect(results_, &ResultTabs::fixChosen, this, [this](const Fix& fix) { Commands(*document_).applyFix(fix); });
}

Canvas& DesignView::canvas() const {
    return pane_->canvas();
}

void DesignView::follow(const Preferences& preferences) {
    results_->setVisible(preferences.resultsShown);
    canvas().setSnapping(preferences.snap);
    // Only the canvas stretches, so the other size holds whatever this one is.
    constexpr int rest = 10'000;
    const bool dragged = preferences.resultsHeight > 0;
    stack_->setStretchFactor(0, dragged ? 1 : 0);
    stack_->setSizes(dragged ? QList{rest, preferences.resultsHeight} : QList{2 * rest, rest});
    setSizes({rest, preferences.sideWidth});
}

void DesignView::showCanvas() {
    advisor_->cancelSearch();
    turnTo(nullptr);
}

void DesignView::toggleRacks() {
    pane_->toggleRacks();
}

void DesignView::showBriefForm() {
    advisor_->showForm();
    turnTo(advisor_);
}

void DesignView::showAdvisor() {
    advisor_->showAdvice();
    turnTo(advisor_);
}

void DesignView::showWelcome(QWidget* welcome) {
    QWidget* earlier = count() > indexOf(advisor_) + 1 ? widget(count() - 1) : nullptr;
    addWidget(welcome);
    turnTo(welcome);
    if (earlier) {
        earlier->deleteLater();
    }
}

// With a focus proxy in its place, Tab would come back to the canvas before it had been everywhere.
void DesignView::takeFocus() {
    (page_ ? page_ : &canvas())->setFocus(Qt::ShortcutFocusReason);
}

void DesignView::editSetting(const QString& key) {
    showCanvas();
    document_->select({});
    findChild<SidePanel*>()->focusField(key);
}

void DesignView::turnTo(QWidget* page) {
    page_ = page;
    // Hiding comes first, lest the window grow to hold both.
    for (const bool shown : {false, true}) {
        for (int index = 0; index < count(); ++index) {
            if ((page ? widget(index) == page : index < indexOf(advisor_)) == shown) {
                widget(index)->setVisible(shown);
            }
        }
    }
    takeFocus();
    emit pageChanged();
}

void DesignView::updateResults() {
    if (document_->resultIsCurrent()) {
        results_->showResult(document_->resultOfPhase(), document_->workloadInFocus(), document_->platformInFocus(),
                             document_->resultWithLoss());
    }
}

} // namespace millrace
