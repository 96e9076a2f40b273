#pragma once

#include "ui/results/result_page.h"

namespace millrace::report {

/// Every finding, gravest first. A click selects its elements; its remedy is a link where one edit does it.
class RisksPage : public ResultPage {
public:
    explicit RisksPage(ResultTabs& tabs) : ResultPage(tabs) {}

protected:
    QWidget* build(const Focus& focus) override;

private:
    QWidget* findingRow(const Finding& finding);
};

} // namespace millrace::report
