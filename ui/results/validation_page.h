#pragma once

#include "core/validate/plan.h"
#include "ui/results/result_page.h"

namespace millrace::report {

/// The steps of the validation plan, with the purpose, pass mark and command of the chosen one.
class ValidationPage : public ResultPage {
public:
    using ResultPage::ResultPage;

protected:
    QWidget* build(const Focus& focus) override;

private:
    QWidget* stepView(const ValidationStep& step);

    QString chosen_; ///< By title, since steps come and go with edits.
};

} // namespace millrace::report
