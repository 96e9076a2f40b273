#pragma once

#include "ui/widgets/section.h"

namespace millrace {

class Document;

struct Explanation {
    QString title; ///< "Why 138 GB/s?"
    QString subject;
    Working working;
};

/// A figure's working, line by line, with the source and grade of each input.
class WorkingView : public Section {
    Q_OBJECT

public:
    /// Finds the figure in a result. It is asked again for each new result; given nothing, the view closes.
    using Finder = std::function<std::optional<Explanation>(const Result&)>;

    explicit WorkingView(Document& document);

    void follow(Finder finder);

private:
    void refresh();
    void addStep(const Step& step);

    Document& document_;
    Finder finder_;
};

} // namespace millrace
