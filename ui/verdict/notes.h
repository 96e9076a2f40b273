#pragma once

#include "core/result/check.h"
#include "ui/widgets/section.h"

namespace millrace {

class Document;

/// Every check with its reason, failures first.
class CheckList : public Section {
    Q_OBJECT

public:
    explicit CheckList(Document& document);

signals:
    void checkChosen(CheckKind kind, const QString& workload);

private:
    void refresh();

    Document& document_;
};

/// The gravest findings about the selection, or about the design, each with its fix if it has one.
class RiskList : public Section {
    Q_OBJECT

public:
    explicit RiskList(Document& document);

private:
    void refresh();

    Document& document_;
};

} // namespace millrace
