#include "ui/theme/style.h"

#include "ui/theme/icons.h"
#include "ui/theme/paint.h"
#include "ui/theme/style_sheet.h"
#include "ui/theme/wrapping_label.h"

#include <QApplication>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QScreen>
#include <QVBoxLayout>

namespace millrace {
namespace {

Theme darkTheme() {
    return {.surface = 0x1b212c,
            .panel = 0x171c26,
            .canvas = 0x12161e,
            .line = 0x2b3442,
            .border = 0x404c60,
            .text = 0xe4e9f2,
            .muted = 0x9aa7bc,
            .accent = 0x7da6ff,
            .accentSoft = 0x3c5488,
            .tint = 0x24314d,
            .pass = 0x4fc998,
            .warn = 0xeaa94e,
            .fail = 0xff8086,
            .note = 0x2c2a1f};
}

Theme chosenTheme;

} // namespace

const Theme& windowTheme() {
    return chosenTheme;
}

void applyStyle(Shade shade) {
    // Qt 6.4 tells of a dark desktop only through the palette that the program starts with.
    static const bool darkDesktop = QApplication::palette().window().color().lightness() < 128;
    const Theme& theme = chosenTheme =
        shade == Shade::Dark || (shade == Shade::System && darkDesktop) ? darkTheme() : Theme();
    const QColor faint = faintOf(theme);
    if (qApp->styleSheet().isEmpty()) {
        QApplication::setStyle("Fusion");
    }

    static const QString systemFamily = QApplication::font().family();
    QFont font = sized(QApplication::font(), 13);
    font.setFamilies({"Inter", "Noto Sans", systemFamily});
    QApplication::setFont(font);

    QPalette palette(theme.surface, theme.surface);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, faint);
    }
    palette.setColor(QPalette::PlaceholderText, faint);
    palette.setColor(QPalette::Base, theme.surface);
    palette.setColor(QPalette::AlternateBase, theme.panel);
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(QPalette::HighlightedText, theme.surface);
    palette.setColor(QPalette::Link, theme.accent);
    // Widgets keep the palette that they had under the old sheet, unless it goes first.
    qApp->setStyleSheet({});
    QApplication::setPalette(palette);

    qApp->setStyleSheet(styleSheetOf(theme));
}

QLabel* plainLabel(const QString& text, TextRole role) {
    auto* label = new WrappingLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    // A long word is cut off rather than widening its panel.
    label->setMinimumWidth(1);
    label->setProperty("role", static_cast<int>(role));
    return label;
}

QLabel* iconLabel(const QString& icon, const QColor& colour) {
    auto* label = new QLabel;
    label->setPixmap(themedIcon(icon, colour).pixmap(13));
    label->setFixedSize(14, 17);
    return label;
}

QPushButton* linkButton(const QString& text) {
    auto* button = new QPushButton(withoutMnemonic(text));
    button->setProperty("role", "link");
    button->setCursor(Qt::PointingHandCursor);
    button->setFocusPolicy(Qt::TabFocus);
    button->setMinimumWidth(1);
    return button;
}

void makePicker(QPushButton& button, const std::function<void(QMenu&)>& fill) {
    button.setProperty("role", "picker");
    button.setAutoDefault(false);
    // Not setMenu: Qt 6.4 drops the padding of a styled button that has one.
    QObject::connect(&button, &QPushButton::clicked, &button, [&button, fill] {
        auto* menu = new QMenu(&button);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        fill(*menu);
        menu->popup(button.mapToGlobal(button.rect().bottomLeft()));
    });
}

void resizeWithinScreen(QWidget& window, QSize wanted) {
    // The title bar and borders cannot be measured until the window is shown.
    constexpr QSize frame(16, 64);
    window.resize(wanted.boundedTo(window.screen()->availableSize() - frame));
}

QString plainToolTip(const QString& text) {
    return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

QString withoutMnemonic(QString text) {
    return text.replace('&', "&&");
}

bool matchesSearch(const QString& text, const QString& typed) {
    return std::ranges::all_of(typed.split(u' '),
                               [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

QString asSentence(const QString& cause) {
    return capitalised(cause);
}

QVBoxLayout* columnIn(QWidget* parent, int spacing, const QMargins& margins) {
    auto* column = new QVBoxLayout(parent);
    column->setContentsMargins(margins);
    column->setSpacing(spacing);
    return column;
}

void clearColumn(QVBoxLayout& column) {
    while (const QLayoutItem* item = column.takeAt(0)) {
        if (QWidget* widget = item->widget()) {
            // Hiding an editor takes its focus, which must not count as an edit.
            for (QWidget* child : widget->findChildren<QWidget*>()) {
                child->blockSignals(true);
            }
            widget->hide();
            widget->deleteLater();
        }
        delete item;
    }
}

QVBoxLayout& refillColumn(QVBoxLayout& column) {
    clearColumn(column);
    auto* rows = new QWidget;
    column.addWidget(rows);
    return *columnIn(rows, column.spacing());
}

} // namespace millrace
