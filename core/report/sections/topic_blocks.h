#pragma once

#include "core/report/proposal.h"
#include "core/report/topics/topics.h"

namespace millrace::report {

struct TopicBlocks {
    Blocks body;
    Blocks appendix;
};

/// A result tab's topic for each focus. Of several, the body has only a few sentences for each, so that it stays short.
TopicBlocks topicBlocks(Topic (*describe)(const Focus&), const std::vector<Focus>& focuses, const Style& style,
                        const QString& title);

} // namespace millrace::report
