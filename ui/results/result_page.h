#pragma once

#include "core/present/focus.h"
#include "ui/results/result_tabs.h"
#include "ui/widgets/page_pieces.h"

namespace millrace::report {

/// One tab. Its content is built afresh for each result and keeps no pointer into it.
class ResultPage : public QWidget {
public:
    void present(const Focus& focus);

protected:
    explicit ResultPage(ResultTabs& tabs);

    virtual QWidget* build(const Focus& focus) = 0;
    void replaceContent(QWidget* content);
    void paintEvent(QPaintEvent* event) override;
    QString worded(const Message& message) const;
    ResultTabs& tabs() const { return *tabs_; }

private:
    ResultTabs* tabs_;
    QVBoxLayout* column_;
    QWidget* content_ = nullptr;
};

} // namespace millrace::report
