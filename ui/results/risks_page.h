#pragma once

#include "ui/results/result_page.h"

namespace millrace {
struct Confirmation;
struct DecisionPrompt;
struct Risk;
} // namespace millrace

namespace millrace::report {

/// Every finding, gravest first, then the items to confirm. A click selects a row's elements. Its links apply its
/// remedy, where one edit does it, and record or withdraw a decision.
class RisksPage : public ResultPage {
public:
    using ResultPage::ResultPage;

protected:
    QWidget* build(const Focus& focus) override;

private:
    QWidget* riskRow(const Risk& risk);
    QWidget* itemRow(const Confirmation& item);
    QWidget* rowOf(const QStringList& elements, Mark mark, const QString& standing, const QString& title);
    void addDecisionLinks(QHBoxLayout& links, const QString& offer, const DecisionPrompt& prompt, const Decision& draft,
                          bool decided);
};

} // namespace millrace::report
