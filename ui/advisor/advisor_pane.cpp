#include "ui/advisor/advisor_pane.h"

#include "ui/advisor/advisor_view.h"
#include "ui/advisor/brief_page.h"
#include "ui/document/document.h"

namespace millrace {

AdvisorPane::AdvisorPane(Document& document) : document_(document) {
    connect(&document_, &Document::designChanged, this, &AdvisorPane::followDesign);
}

void AdvisorPane::showForm() {
    cancelSearch();
    if (!form_) {
        form_ = new BriefPage(document_, this);
        addWidget(form_);
        connect(form_, &BriefPage::sent, this, &AdvisorPane::turnToAdvisor);
        connect(form_, &BriefPage::left, this, &AdvisorPane::left);
    }
    form_->resume();
    turnTo(form_);
}

void AdvisorPane::showAdvice() {
    if (form_ && form_->isVisible()) {
        form_->send();
    } else if (document_.design() == Design()) {
        showForm();
    } else {
        turnToAdvisor();
    }
}

void AdvisorPane::turnToAdvisor() {
    if (!advisor_) {
        advisor_ = new AdvisorView(document_, this);
        addWidget(advisor_);
        connect(advisor_, &AdvisorView::left, this, &AdvisorPane::left);
        connect(advisor_, &AdvisorView::answersWanted, this, &AdvisorPane::showForm);
        connect(advisor_, &AdvisorView::newBriefWanted, this, &AdvisorPane::newBriefWanted);
        connect(advisor_, &AdvisorView::designChosen, this, &AdvisorPane::designChosen);
    }
    advisor_->offerAnswers(form_ && form_->describesDesign());
    turnTo(advisor_);
    advisor_->start();
}

void AdvisorPane::cancelSearch() {
    if (advisor_) {
        advisor_->cancel();
    }
}

void AdvisorPane::searchAgain() {
    if (advisor_) {
        advisor_->outdate();
    }
}

std::optional<Design> AdvisorPane::selectedDesign() const {
    return advisor_ && advisor_->isVisible() ? advisor_->selectedDesign() : std::nullopt;
}

bool AdvisorPane::hasUnsentAnswers() const {
    return form_ && form_->hasUnsentAnswers();
}

void AdvisorPane::turnTo(QWidget* page) {
    setCurrentWidget(page);
    setFocusProxy(page);
    page->setFocus(Qt::ShortcutFocusReason);
}

void AdvisorPane::followDesign() {
    if (!advisor_ || !isVisible() || currentWidget() != advisor_) {
        return;
    }
    if (document_.design() == Design()) {
        showForm();
    } else {
        advisor_->offerAnswers(form_ && form_->describesDesign());
    }
}

} // namespace millrace
