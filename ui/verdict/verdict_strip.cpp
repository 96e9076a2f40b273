#include "ui/verdict/verdict_strip.h"

#include "core/edit/elements.h"
#include "core/present/headline_figures.h"
#include "ui/document/controls.h"
#include "ui/document/document.h"
#include "ui/theme/icons.h"
#include "ui/theme/paint.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QLabel>
#include <QTimer>

namespace millrace {
namespace {

constexpr int cellHeight = 68;
/// Figures that are this far behind the design are greyed out. Quicker solves would only flicker.
constexpr std::chrono::milliseconds longestLag(150);

Status statusOf(Verdict verdict) {
    constexpr Status byVerdict[] = {Status::Unknown, Status::Fail, Status::Marginal, Status::Pass};
    return byVerdict[static_cast<size_t>(verdict)];
}

/// The largest font, from `font` down to `least` pixels, in which the text fits.
QFont shrunkToFit(QFont font, const QString& text, double width, int least) {
    while (font.pixelSize() > least && widthOf(text, font) > width) {
        font.setPixelSize(font.pixelSize() - 1);
    }
    return font;
}

} // namespace

class HeadlineCell : public QAbstractButton {
public:
    explicit HeadlineCell(bool ruled) : ruled_(ruled) {
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
        setFocusPolicy(Qt::TabFocus);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }

    /// `move` and `was` are empty unless the figure moved.
    void present(const Headline& headline, const QString& move, const QString& was, const Style& wording) {
        headline_ = headline;
        title_ = millrace::render(headline.title, wording);
        note_ = millrace::render(headline.note, wording);
        move_ = move;
        setAccessibleDescription(move.isEmpty() ? move : VerdictStrip::tr("%1: it was %2").arg(move, was));
        setObjectName(headline.id);
        setText(millrace::render(headline.value, wording));
        setAccessibleName(QStringList{title_, text(), note_}.join(", "));
        const QString hint = headline.working.unverified()
                                 ? VerdictStrip::tr("† It rests on an unverified input. Click for its working.")
                                 : VerdictStrip::tr("Click for its working.");
        setToolTip(plainToolTip((accessibleName() + '\n' + accessibleDescription()).trimmed() + '\n' + hint));
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme& theme = windowTheme();
        QPainter painter(this);
        if (ruled_) {
            painter.fillRect(0, 6, 1, height() - 14, theme.line);
        }
        painter.setRenderHint(QPainter::Antialiasing);
        if (underMouse() || hasFocus()) {
            paintBox(painter, QRectF(rect()).adjusted(4, 0, -3, -2), 6, theme.tint);
        }
        painter.setOpacity(isEnabled() ? 1 : 0.3);
        const double room = width() - 16;
        const QFont small = sized(font(), 10, QFont::DemiBold);
        // A word gives way to the title; an amount does not.
        const double titleWidth = widthOf(title_ + " †", sized(font(), 12));
        const bool crowds = titleWidth + widthOf(move_, small) + 8 > room;
        const QString move = crowds && move_ == unmeasuredMove() ? QStringLiteral("•") : move_;
        const double chipWidth = move.isEmpty() ? 0 : widthOf(move, small) + 8;
        if (!move.isEmpty()) {
            const QRectF chip(std::min(12 + titleWidth + 4, width() - chipWidth - 3), 4, chipWidth, 15);
            paintBox(painter, chip, 7, theme.tint);
            paintLine(painter, chip, move, small, theme.accent, Qt::AlignHCenter);
        }
        paintLine(painter, {12, 3, room - chipWidth, 16}, title_ + (headline_.working.unverified() ? " †" : ""),
                  sized(font(), 12), theme.muted);
        paintLine(painter, {12, 19, room, 27}, text(),
                  shrunkToFit(sized(font(), 21, QFont::DemiBold), text(), room, 13),
                  headline_.status == Status::Fail ? theme.fail : theme.text);
        QRectF note(12, 46, room, 16);
        QColor colour = theme.muted;
        if (headline_.status) {
            colour = theme.colourOf(*headline_.status);
            paintIcon(painter, iconOf(*headline_.status), {note.left(), note.top() + 2.5, 11, 11}, colour);
            note.setLeft(note.left() + 14);
        }
        paintLine(painter, note, note_, shrunkToFit(sized(font(), 12), note_, note.width(), 10), colour);
    }

private:
    bool ruled_;
    Headline headline_;
    QString title_;
    QString note_;
    QString move_;
};

VerdictStrip::VerdictStrip(Document& document)
    : document_(document), icon_(iconLabel("unknown", windowTheme().muted)),
      word_(named(oneLineLabel({}, TextRole::Strong), "word")), summary_(named(plainLabel({}), "summary")),
      former_(oneLineLabel({}, TextRole::Caption)), workload_(oneLineLabel({}, TextRole::Caption)),
      figures_(new QWidget) {
    setObjectName("verdict");
    workload_->setMaximumWidth(240);
    QHBoxLayout* sentence = rowIn(nullptr, 5, {12, 0, 10, 0});
    sentence->addWidget(icon_);
    sentence->addWidget(word_);
    sentence->addWidget(summary_, 1);
    sentence->addWidget(former_);
    sentence->addWidget(workload_);

    figures_->setFixedHeight(cellHeight);
    rowIn(figures_, 0);
    auto* column = columnIn(this, 5);
    column->setContentsMargins(4, 9, 4, 2);
    column->addLayout(sentence);
    column->addWidget(figures_);

    QTimer* lag = delayTimer(longestLag, this, &VerdictStrip::refresh);
    connect(&document_, &Document::designChanged, lag, [lag] {
        if (!lag->isActive()) {
            lag->start();
        }
    });
    connect(&document_, &Document::resultChanged, lag, &QTimer::stop);
    connect(&document_, &Document::resultChanged, this, &VerdictStrip::refresh);
    connect(&document_, &Document::selectionChanged, this, [this] {
        if (document_.resultIsCurrent()) {
            refresh();
        }
    });
    refresh();
}

void VerdictStrip::resizeEvent(QResizeEvent* /*event*/) {
    showCellsThatFit();
}

// On a small screen four whole figures say more than six that are cut short.
void VerdictStrip::showCellsThatFit() {
    constexpr int leastForAll = 500;
    for (size_t index = 0; HeadlineCell * cell : cells_) {
        cell->setHidden(width() < leastForAll && isVisible() && (index == 2 || index == 4));
        ++index;
    }
}

void VerdictStrip::refresh() {
    const Theme& theme = windowTheme();
    const Result& result = document_.shown();
    // A loss is set against the healthy design, a later phase against the first, and an edit against the design before
    // it.
    const bool degraded = document_.scenario().loss.has_value();
    const Result& before = degraded || document_.scenario().phase > 0 ? *document_.result() : document_.formerResult();
    const bool current = document_.resultIsCurrent();
    const Status status = current ? statusOf(result.verdict) : Status::Unknown;
    const QColor colour = status == Status::Unknown ? theme.muted : theme.colourOf(status);
    icon_->setPixmap(themedIcon(iconOf(status), colour).pixmap(14));
    word_->setText(current ? labelOf(result.verdict) : tr("Calculating…"));
    // Setting a sheet lays out the window, even if it is the same sheet.
    if (const QString sheet = "color: " + colour.name(); sheet != word_->styleSheet()) {
        word_->setStyleSheet(sheet);
    }
    // "Fails" and "on capacity." read as one sentence.
    summary_->setText(!current                          ? QString()
                      : result.verdict == Verdict::Fail ? tr("on %1.").arg(result.failsOn)
                                                        : tr("– %1").arg(result.summary));
    figures_->setEnabled(current);
    const bool turned =
        current && document_.scenario().phase == 0 && !before.checks.empty() && before.verdict != result.verdict;
    former_->setText(
        !turned ? QString() : (degraded ? tr("Healthy: %1") : tr("Before: %1")).arg(labelOf(before.verdict).toLower()));
    former_->setVisible(turned);

    const auto headlines = result.headlines.find(document_.workloadInFocus());
    if (headlines == result.headlines.end()) {
        return;
    }
    const Design& design = document_.design();
    workload_->setText(design.workloadCount() > 1
                           ? (turned ? "· " : "") + tr("Figures for %1").arg(elementName(design, headlines->first))
                           : QString());
    while (cells_.size() < headlines->second.size()) {
        auto* cell = new HeadlineCell(!cells_.empty());
        connect(cell, &QAbstractButton::clicked, this, [this, cell] { emit headlineChosen(cell->objectName()); });
        figures_->layout()->addWidget(cell);
        cells_.push_back(cell);
    }
    showCellsThatFit();
    const Style formerWording{before.cost.currency, document_.wording().binarySizes};
    for (size_t index = 0; index < headlines->second.size(); ++index) {
        const Headline& cell = headlines->second[index];
        const QString move = headlineMove(before, result, headlines->first, cell.id);
        const Message was =
            move.isEmpty() ? Message() : findById(before.headlines.at(headlines->first), cell.id)->value;
        cells_[index]->present(cell, move, millrace::render(was, formerWording), document_.wording());
    }
}

} // namespace millrace
