#pragma once

#include "core/present/render.h"
#include "core/result/result.h"

#include <QWidget>

#include <memory>

class QTabBar;

namespace millrace {

class Document;

namespace report {
class ResultPage;
}

/// The tabs under the canvas. Only the page in view follows a new result.
class ResultTabs : public QWidget {
    Q_OBJECT

public:
    explicit ResultTabs(QWidget* parent = nullptr);

    /// Either id may be empty; then the first sensible workload or platform is shown. A null result clears the tabs.
    void showResult(std::shared_ptr<const Result> result, const QString& workloadId, const QString& platformId,
                    std::shared_ptr<const Result> degraded = {});

    /// Where the pages record what the user decides. Without one they only show.
    void setDocument(Document& document) { document_ = &document; }
    Document* document() const { return document_; }
    Style wording() const;

signals:
    void elementsChosen(const QStringList& ids);
    void fixChosen(const millrace::Fix& fix);
    void workingChosen(const QString& title, const millrace::Working& working);

private:
    void refresh();

    QTabBar* bar_;
    Document* document_ = nullptr;
    std::vector<report::ResultPage*> pages_;
    int risksTab_ = 0;
    std::shared_ptr<const Result> result_;
    std::shared_ptr<const Result> degraded_; ///< After a loss, for the tabs of speed and time.
    QString workloadId_;
    QString platformId_;
};

} // namespace millrace
