#pragma once

#include "core/present/focus.h"
#include "ui/results/result_tabs.h"
#include "ui/widgets/page_pieces.h"

#include <QCoreApplication>

namespace millrace::report {

/// One tab. Its content is built afresh for each result and keeps no pointer into it.
class ResultPage : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(millrace::ResultTabs)

public:
    explicit ResultPage(ResultTabs& tabs) : QWidget(&tabs), tabs_(&tabs), column_(columnIn(this, 0, {0, 1, 0, 0})) {}

    void present(const Focus& focus);
    /// Whether it shows what is left while something is lost.
    virtual bool followsLoss() const { return false; }

protected:
    virtual QWidget* build(const Focus& focus) = 0;
    void replaceContent(QWidget* content);
    void paintEvent(QPaintEvent* event) override;
    QString worded(const Message& message) const { return millrace::render(message, tabs_->wording()); }
    ResultTabs& tabs() const { return *tabs_; }

private:
    ResultTabs* tabs_;
    QVBoxLayout* column_;
    QWidget* content_ = nullptr;
};

} // namespace millrace::report
