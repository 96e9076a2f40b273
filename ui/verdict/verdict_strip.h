#pragma once

#include <QFrame>

#include <vector>

class QLabel;

namespace millrace {

class Document;
class HeadlineCell;

/// The verdict in a word and a sentence, above the headline figures of the workload in focus, and what moved.
class VerdictStrip : public QFrame {
    Q_OBJECT

public:
    explicit VerdictStrip(Document& document);

signals:
    void headlineChosen(const QString& id);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    void showCellsThatFit();

    Document& document_;
    QLabel* icon_;
    QLabel* word_;
    QLabel* summary_;
    QLabel* former_;
    QLabel* workload_;
    QWidget* figures_;
    std::vector<HeadlineCell*> cells_;
};

} // namespace millrace
