#include "ui/results/result_page.h"

#include "ui/charts/marks.h"
#include "ui/theme/paint.h"

#include <QApplication>
#include <QBoxLayout>
#include <QLabel>
#include <QPainter>

#include <QScrollArea>
#include <QScrollBar>
#include <QTreeWidget>

namespace millrace::report {

ResultPage::ResultPage(ResultTabs& tabs) : QWidget(&tabs), tabs_(&tabs), column_(columnIn(this, 0)) {
    column_->setContentsMargins(0, 1, 0, 0);
}

void ResultPage::present(const Focus& focus) {
    std::vector<int> positions;
    if (content_) {
        for (const QScrollBar* bar : content_->findChildren<QScrollBar*>()) {
            positions.push_back(bar->value());
        }
    }
    replaceContent(build(focus));

    // The reader keeps their place while they edit. A bar learns its range only once it is laid out.
    const QList<QScrollBar*> bars = content_->findChildren<QScrollBar*>();
    if (std::ssize(positions) == bars.size()) {
        for (size_t index = 0; QScrollBar * bar : bars) {
            if (const int position = positions[index++]; position > 0) {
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

QFont pageFont(int pixels, QFont::Weight weight) {
    return sized(QApplication::font(), pixels, weight);
}

QLabel* textLabel(const QString& text, const QColor& colour, const QFont& font) {
    QLabel* label = plainLabel(text);
    label->setFont(font);
    label->setStyleSheet(QString("QLabel { color: %1; }").arg(colour.name()));
    return label;
}

QWidget* emptyState(const QString& advice) {
    QLabel* label = textLabel(advice, windowTheme().muted);
    label->setObjectName("emptyState");
    label->setAlignment(Qt::AlignCenter);
    label->setMargin(24);
    return label;
}

QWidget* scrolling(QWidget* content) {
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidget(content);
    area->viewport()->setAutoFillBackground(false);
    content->setAutoFillBackground(false);
    return area;
}

void styleList(QTreeWidget& list) {
    const Theme& theme = windowTheme();
    list.setFrameShape(QFrame::NoFrame);
    list.setRootIsDecorated(false);
    list.setUniformRowHeights(true);
    list.setFont(pageFont(12));
    list.setStyleSheet(
        QString("QTreeWidget { background: %1; color: %2; border: none; outline: none; } "
                "QTreeWidget::item { padding: 3px 8px 3px 4px; } "
                "QTreeWidget::item:hover { background: %3; } QTreeWidget::item:selected { background: %3; color: %6; } "
                "QHeaderView::section { background: %1; color: %4; border: none; border-bottom: 1px solid %5; "
                "padding: 2px 10px 3px 6px; }")
            .arg(theme.surface.name(), theme.text.name(), theme.tint.name(), theme.muted.name(), theme.line.name(),
                 theme.accent.name()));
}

QPixmap markPixmap(Mark mark) {
    constexpr int sharpness = 2;
    QPixmap pixmap(markWidth * sharpness, markWidth * sharpness);
    pixmap.setDevicePixelRatio(sharpness);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    paintMark(painter, QPointF(markWidth, markWidth) / 2, mark, windowTheme());
    return pixmap;
}

} // namespace millrace::report
