#include "ui/results/fact_button.h"

#include "core/report/wording.h"
#include "ui/charts/marks.h"
#include "ui/results/result_page.h"

#include <QPainter>

namespace millrace::report {
namespace {

constexpr int padding = 6;
constexpr int lineHeight = 22;
constexpr int noteHeight = 13;

} // namespace

FactButton::FactButton(Fact fact) : fact_(std::move(fact)) {
    setObjectName("fact");
    setAccessibleName(fact_.label);
    setAccessibleDescription(joined({fact_.value, fact_.note}, "; "));
    setToolTip(plainTip(fact_.known ? joined({fact_.note, fact_.working.formula}, ". ") : fact_.note));
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

QSize FactButton::sizeHint() const {
    return {0, lineHeight + (fact_.note.isEmpty() ? 0 : noteHeight)};
}

void FactButton::paintEvent(QPaintEvent*) {
    const Theme theme = pageTheme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (underMouse() || hasFocus()) {
        painter.setPen(hasFocus() ? QPen(theme.accent) : QPen(Qt::NoPen));
        painter.setBrush(theme.canvas);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    }
    const auto write = [&](const QRect& box, Qt::AlignmentFlag side, const QString& text) {
        painter.drawText(box, static_cast<int>(side) | Qt::AlignVCenter | Qt::TextSingleLine | Qt::TextDontClip,
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, box.width()));
    };
    const QRect line(padding, 0, width() - (2 * padding), lineHeight);
    painter.setFont(pageFont(13, fact_.known ? QFont::DemiBold : QFont::Normal));
    painter.setPen(fact_.known ? theme.text : theme.muted);
    write(line, Qt::AlignRight, fact_.value);
    const int valueWidth = painter.fontMetrics().horizontalAdvance(fact_.value);

    painter.setFont(pageFont(13));
    painter.setPen(theme.text);
    write(line.adjusted(0, 0, -valueWidth - padding, 0), Qt::AlignLeft, fact_.label);

    QRect note(padding, lineHeight - 3, line.width(), noteHeight);
    if (fact_.mark != Mark::None && !fact_.note.isEmpty()) {
        paintMark(painter, QPointF(note.left() + 5, note.center().y() + 1), fact_.mark, theme);
        note.adjust(markWidth - 2, 0, 0, 0);
    }
    painter.setFont(pageFont(11));
    painter.setPen(fact_.mark == Mark::None ? theme.muted : colourOf(fact_.mark, theme));
    write(note, Qt::AlignLeft, fact_.note);
}

} // namespace millrace::report
