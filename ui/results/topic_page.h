#pragma once

#include "core/report/topics/topics.h"
#include "ui/results/result_page.h"

namespace millrace::report {

/// A chart or table with its figures beside it, and a switch between the topic's aspects.
class TopicPage : public ResultPage {
public:
    using Describe = Topic (*)(const Focus&);

    TopicPage(ResultTabs& tabs, Describe describe, bool followsLoss = false)
        : ResultPage(tabs), describe_(describe), followsLoss_(followsLoss) {}

    bool followsLoss() const override { return followsLoss_; }

protected:
    QWidget* build(const Focus& focus) override;

private:
    QWidget* topicView();
    QLayout* heading(const Aspect& aspect);
    QWidget* exhibitView(const Aspect& aspect);
    QWidget* tableView(const Table& table);
    QWidget* factList(const std::vector<Fact>& facts);
    void explain(const QString& title, const QStringList& elements, const Working& working);

    Describe describe_;
    bool followsLoss_;
    Topic topic_;
    size_t chosen_ = 0;
};

} // namespace millrace::report
