#include "ui/widgets/page_pieces.h"

#include "ui/theme/paint.h"
#include "ui/widgets/marks.h"

#include <QApplication>
#include <QLabel>
#include <QPainter>
#include <QTreeWidget>

namespace millrace::report {

QFont pageFont(int pixels, QFont::Weight weight) {
    return sized(QApplication::font(), pixels, weight);
}

QLabel* textLabel(const QString& text, const QColor& colour, const QFont& font) {
    QLabel* label = plainLabel(text);
    label->setFont(font);
    const Theme& theme = windowTheme();
    // By name where it has one, so that it follows a change of theme.
    const std::pair<const char*, QColor> inks[] = {
        {"text", theme.text}, {"muted", theme.muted}, {"pass", theme.pass}, {"warn", theme.warn}, {"fail", theme.fail}};
    if (const auto* ink = std::ranges::find(inks, colour, &std::pair<const char*, QColor>::second);
        ink != std::end(inks)) {
        label->setProperty("ink", ink->first);
    } else {
        label->setStyleSheet(QString("QLabel { color: %1; }").arg(colour.name()));
    }
    return label;
}

QWidget* emptyState(const QString& advice) {
    QLabel* label = textLabel(advice, windowTheme().muted);
    label->setObjectName("emptyState");
    label->setAlignment(Qt::AlignCenter);
    label->setMargin(24);
    return label;
}

QScrollArea* scrolling(QWidget* content) {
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
    list.setFrameShape(QFrame::NoFrame);
    list.setRootIsDecorated(false);
    list.setUniformRowHeights(true);
    list.setFont(pageFont(12));
    list.setProperty("role", "list");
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
