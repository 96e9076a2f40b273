#include "ui/results/result_page.h"

#include "ui/charts/marks.h"

#include <QApplication>
#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QTreeWidget>

namespace millrace::report {

ResultPage::ResultPage(ResultTabs& tabs) : QWidget(&tabs), tabs_(&tabs) {
    (new QVBoxLayout(this))->setContentsMargins(0, 1, 0, 0);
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
    if (content_) {
        layout()->removeWidget(content_);
        content_->hide();
        // A click in the old content may be what brought the new.
        content_->deleteLater();
    }
    content_ = content;
    layout()->addWidget(content_);
    content_->show();
}

void ResultPage::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), pageTheme().surface);
    painter.fillRect(0, 0, width(), 1, pageTheme().line);
}

Theme pageTheme() {
    return {};
}

QFont pageFont(int pixels, QFont::Weight weight) {
    QFont font = QApplication::font();
    font.setPixelSize(pixels);
    font.setWeight(weight);
    return font;
}

QLabel* textLabel(const QString& text, const QColor& colour, const QFont& font) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    label->setFont(font);
    label->setStyleSheet(QString("QLabel { color: %1; }").arg(colour.name()));
    return label;
}

QWidget* emptyState(const QString& advice) {
    QLabel* label = textLabel(advice, pageTheme().muted);
    label->setObjectName("emptyState");
    label->setAlignment(Qt::AlignCenter);
    label->setMargin(24);
    return label;
}

QPushButton* linkButton(const QString& text) {
    auto* button = new QPushButton(QString(text).replace('&', "&&"));
    button->setCursor(Qt::PointingHandCursor);
    button->setFont(pageFont(13, QFont::Medium));
    button->setFocusPolicy(Qt::TabFocus);
    button->setStyleSheet(
        QString("QPushButton { color: %1; background: transparent; border: none; padding: 0; "
                "min-height: 0; } QPushButton:hover, QPushButton:focus { text-decoration: underline; }")
            .arg(pageTheme().accent.name()));
    return button;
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
    const Theme theme = pageTheme();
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
            .arg(theme.surface.name(), theme.text.name(), theme.canvas.name(), theme.muted.name(), theme.line.name(),
                 theme.accent.name()));
}

QPixmap markPixmap(Mark mark) {
    constexpr int sharpness = 2;
    QPixmap pixmap(markWidth * sharpness, markWidth * sharpness);
    pixmap.setDevicePixelRatio(sharpness);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    paintMark(painter, QPointF(markWidth, markWidth) / 2, mark, pageTheme());
    return pixmap;
}

QString plainTip(const QString& text) {
    return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped() + "</qt>";
}

} // namespace millrace::report
