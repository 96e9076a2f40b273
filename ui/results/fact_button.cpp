#include "ui/results/fact_button.h"

#include "ui/theme/paint.h"
#include "ui/widgets/marks.h"
#include "ui/widgets/page_pieces.h"

namespace millrace::report {
namespace {

constexpr int padding = 6;
constexpr int lineHeight = 22;
constexpr int noteHeight = 13;

} // namespace

FactButton::FactButton(Fact fact, const Style& wording) : fact_(std::move(fact)), wording_(wording) {
    setObjectName("fact");
    setAccessibleName(worded(fact_.label));
    setAccessibleDescription(worded(joined({fact_.value, fact_.note}, "; ")));
    setToolTip(plainToolTip(worded(fact_.known ? joined({fact_.note, fact_.working.formula}, ". ") : fact_.note)));
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

QSize FactButton::sizeHint() const {
    return {0, lineHeight + (fact_.note.isEmpty() ? 0 : noteHeight)};
}

void FactButton::paintEvent(QPaintEvent*) {
    const Theme& theme = windowTheme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (underMouse() || hasFocus()) {
        paintBox(painter, QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, theme.tint,
                 hasFocus() ? QPen(theme.accent) : QPen(Qt::NoPen));
    }
    const QRectF line(padding, 0, width() - (2 * padding), lineHeight);
    const QFont valueFont = pageFont(13, fact_.known ? QFont::DemiBold : QFont::Normal);
    paintLine(painter, line, worded(fact_.value), valueFont, fact_.known ? theme.text : theme.muted, Qt::AlignRight);
    paintLine(painter, line.adjusted(0, 0, -widthOf(worded(fact_.value), valueFont) - padding, 0), worded(fact_.label),
              pageFont(13), theme.text);

    QRectF note(padding, lineHeight - 3, line.width(), noteHeight);
    if (fact_.mark != Mark::None && !fact_.note.isEmpty()) {
        paintMark(painter, QPointF(note.left() + 5, note.center().y()), fact_.mark, theme);
        note.adjust(markWidth - 2, 0, 0, 0);
    }
    paintLine(painter, note, worded(fact_.note), pageFont(11), noteColourOf(fact_.mark, theme));
}

} // namespace millrace::report
