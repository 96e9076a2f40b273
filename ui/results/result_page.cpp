#include "ui/results/result_page.h"

#include <QPainter>
#include <QScrollBar>

namespace millrace::report {

void ResultPage::present(const Focus& focus) {
    std::vector<int> positions;
    if (content_) {
        for (const QScrollBar* bar : content_->findChildren<QScrollBar*>()) {
            positions.push_back(bar->value() > 0 || bar->isVisible() ? bar->value() : -1);
        }
    }
    replaceContent(build(focus));

    // The reader keeps their place while they edit. A bar learns its range only once it is laid out.
    const QList<QScrollBar*> bars = content_->findChildren<QScrollBar*>();
    if (std::ssize(positions) == bars.size()) {
        for (size_t index = 0; QScrollBar * bar : bars) {
            if (const int position = positions[index++]; position >= 0) {
                bar->setValue(position);
                QMetaObject::invokeMethod(bar, [bar, position] { bar->setValue(position); }, Qt::QueuedConnection);
            }
        }
    }
}

void ResultPage::replaceContent(QWidget* content) {
    clearColumn(*column_);
    content_ = content;
    column_->addWidget(content_);
    content_->show();
}

void ResultPage::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), windowTheme().surface);
    painter.fillRect(0, 0, width(), 1, windowTheme().line);
}

} // namespace millrace::report
