#include "ui/results/result_tabs.h"

#include "core/findings/checklist.h"
#include "ui/document/document.h"
#include "ui/results/risks_page.h"
#include "ui/results/topic_page.h"
#include "ui/results/validation_page.h"

#include <QTabBar>

namespace millrace {

using namespace report;

namespace {

QString risksTitle(const Design& design, const Result& result) {
    const std::vector<Risk> risks = mainRisksOf(design, result, result.findings.size());
    const auto open = std::ranges::count_if(risks, [](const Risk& risk) { return !risk.decision; });
    if (open < std::ssize(risks)) {
        return ResultTabs::tr("Risks (%1 of %2 open)").arg(open).arg(risks.size());
    }
    return risks.empty() ? ResultTabs::tr("Risks") : ResultTabs::tr("Risks (%1)").arg(open);
}

} // namespace

ResultTabs::ResultTabs(QWidget* parent)
    : QWidget(parent), bar_(named(new QTabBar(this), "resultTabBar")), result_(std::make_shared<const Result>()) {
    setObjectName("resultTabs");
    setMinimumSize(360, 130); // On a small screen its pages are squeezed, so that the window still fits.
    bar_->setExpanding(false);
    bar_->setDrawBase(false);
    bar_->setAccessibleName(tr("Results"));
    QVBoxLayout* column = columnIn(this, 0);
    column->addWidget(bar_);

    const auto addPage = [&](const QString& name, ResultPage* page) {
        bar_->addTab(name);
        column->addWidget(pages_.emplace_back(page), 1);
    };
    addPage(tr("Bandwidth"), new TopicPage(*this, bandwidthTopic, true));
    addPage(tr("Capacity"), new TopicPage(*this, capacityTopic));
    addPage(tr("Metadata"), new TopicPage(*this, metadataTopic, true));
    addPage(tr("Timeline"), new TopicPage(*this, timelineTopic, true));
    addPage(tr("Failures"), new TopicPage(*this, failuresTopic));
    addPage(tr("Cost"), new TopicPage(*this, sellersCostTopic));
    risksTab_ = bar_->count();
    addPage(tr("Risks"), new RisksPage(*this));
    addPage(tr("Validation"), new ValidationPage(*this));
    addPage(tr("Phases"), new TopicPage(*this, phasesTopic));
    bar_->setTabVisible(bar_->count() - 1, false);
    connect(bar_, &QTabBar::currentChanged, this, &ResultTabs::refresh);
    refresh();
}

void ResultTabs::showResult(std::shared_ptr<const Result> result, const QString& workloadId, const QString& platformId,
                            std::shared_ptr<const Result> degraded) {
    if (result == result_ && degraded == degraded_ && workloadId == workloadId_ && platformId == platformId_) {
        return;
    }
    result_ = result ? std::move(result) : std::make_shared<const Result>();
    degraded_ = std::move(degraded);
    workloadId_ = workloadId;
    platformId_ = platformId;
    bar_->setTabVisible(bar_->count() - 1, !result_->phases.empty());
    const Design none;
    bar_->setTabText(risksTab_, risksTitle(document() ? document()->design() : none, *result_));
    refresh();
}

Style ResultTabs::wording() const {
    return {result_->cost.currency, document_ && document_->wording().binarySizes};
}

void ResultTabs::refresh() {
    ResultPage* current = pages_[static_cast<size_t>(bar_->currentIndex())];
    for (ResultPage* page : pages_) {
        if (page != current) {
            page->hide();
        }
    }
    Focus focus = focusOn(degraded_ && current->followsLoss() ? *degraded_ : *result_, workloadId_, platformId_);
    focus.style = wording();
    current->present(focus);
    current->show();
}

} // namespace millrace
