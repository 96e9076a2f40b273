#include "ui/theme/style_sheet.h"

#include "ui/theme/paint.h"

namespace millrace {
namespace {

constexpr auto styleSheet = R"(
QMenuBar { background: @canvas; border-bottom: 1px solid @line; padding: 1px 4px; }
QMenuBar::item { padding: 4px 10px; border-radius: 4px; background: transparent; }
QMenuBar::item:selected, QMenu::item:selected { background: @tint; color: @text; }
QMenu { background: @surface; border: 1px solid @border; padding: 4px; }
QMenu::item { padding: 5px 22px 5px 14px; border-radius: 4px; }
QMenu::item:disabled { color: @faint; }
QMenu[role="ticks"]::indicator { margin-left: 8px; }
QMenu::separator { height: 1px; background: @line; margin: 4px 6px; }
QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0; }
QToolTip { background: @text; color: @surface; border: none; padding: 5px; }

#palette, #sidebar { background: @panel; border-right: 1px solid @line; }
#palette QListView { background: transparent; border: none; outline: none; }
#header, #verdict, #section { background: @surface; border: none; border-bottom: 1px solid @line; }
#note { border: 1px solid @line; border-radius: 8px; }
QFrame[role="banner"] { background: @tint; border-bottom: 1px solid @line; }
#rule { background: @line; }
#briefPage { background: @canvas; }
#card { background: @surface; border: 1px solid @line; border-radius: 10px; }
#footer { background: @surface; border-top: 1px solid @line; }
#advice { background: @tint; border-radius: 8px; }
#searchProgress { background: @line; border: none; border-radius: 3px; }
#searchProgress::chunk { background: @accent; border-radius: 3px; }
#notice { background: @text; color: @surface; border-radius: 8px; padding: 9px 14px; }
QSplitter::handle { background: @line; }

QTabBar::tab { padding: 8px 3px 6px; margin: 0 9px; color: @muted; border: none; border-bottom: 2px solid transparent; }
QTabBar::tab:hover { color: @text; }
QTabBar::tab:selected { color: @text; border-bottom-color: @accent; }
#documents::tab { padding: 11px 2px 9px 4px; }
#resultTabBar::tab { margin-left: 16px; padding: 9px 4px 8px; }
#activities QToolButton { padding: 3px 8px; font-size: 12px; }
#activities QToolButton:checked, #showRacks:checked { background: @tint; color: @accent; }
#sweepValues::item, QListWidget#sidebar::item { border: none; padding: 3px 7px; }
QListWidget#sidebar { border: none; outline: none; }
#sweepValues::item:selected, QListWidget#sidebar::item:selected { background: @tint; color: @text; }
QHeaderView::section { background: @surface; color: @muted; border: none; border-bottom: 1px solid @line; padding: 4px 8px; }
QTreeWidget[role="list"] { background: @surface; color: @text; border: none; outline: none; }
QTreeWidget[role="list"]::item { padding: 3px 8px 3px 4px; }
QTreeWidget[role="list"]::item:hover { background: @tint; }
QTreeWidget[role="list"]::item:selected { background: @tint; color: @accent; }
QTreeWidget[role="list"] QHeaderView::section { padding: 2px 10px 3px 6px; }
#canvasBar { background: @canvas; }
#welcome, #welcome > QWidget > QWidget { background: @canvas; }
#lossBanner { background: @alarm; }
QCheckBox::indicator, QMenu[role="ticks"]::indicator { width: 14px; height: 14px; border: 1px solid @muted; border-radius: 4px; background: @surface; }
QCheckBox::indicator:checked, QMenu[role="ticks"]::indicator:checked { background: @tint; border-color: @accent; image: url(:/icons/ticked.svg); }
QCheckBox::indicator:indeterminate { background: @border; }
QCheckBox::indicator:focus { border: 2px solid @accent; width: 12px; height: 12px; }
QCheckBox::indicator:disabled { border-color: @line; }

QLabel[ink="text"] { color: @text; }
QLabel[ink="muted"] { color: @muted; }
QLabel[ink="pass"] { color: @pass; }
QLabel[ink="warn"] { color: @warn; }
QLabel[ink="fail"] { color: @fail; }
QLabel[role="1"] { font-weight: 600; }
QLabel[role="2"] { font-weight: 600; font-size: 14px; }
QLabel[role="3"] { color: @muted; }
QLabel[role="4"] { color: @muted; font-size: 12px; }
QLabel[role="5"] { color: @fail; font-size: 12px; }
QLabel[role="6"] { font-weight: 600; font-size: 19px; }

QLineEdit, QComboBox, QPushButton { background: @surface; border: 1px solid @border; border-radius: 6px; padding: 4px 7px; }
QLineEdit:focus, QComboBox:focus, QPushButton:focus { border-color: @accent; }
QLineEdit[invalid="true"] { border-color: @fail; }
QComboBox { combobox-popup: 0; padding-left: 9px; }
QComboBox[unset="true"], QPushButton[unset="true"] { color: @muted; }
QComboBox::drop-down { border: none; width: 20px; }
QComboBox::down-arrow { image: url(:/icons/dropdown.svg); width: 20px; height: 14px; }
QComboBox QAbstractItemView { color: @text; selection-background-color: @tint; selection-color: @text; }
QPushButton { padding: 5px 14px; font-weight: 500; }
QPushButton:hover { background: @panel; }
QPushButton[role="picker"] { text-align: left; padding: 5px 20px 5px 9px; font-weight: 400; outline: none;
    background: @surface url(:/icons/dropdown.svg) no-repeat right center; background-origin: padding; }
QPushButton[role="primary"], QPushButton:default { background: @accent; border-color: @accent; color: @surface; }
QPushButton[role="primary"]:focus, QPushButton:default:focus { border-color: @text; }
QPushButton[role="primary"]:disabled, QPushButton:default:disabled { background: @surface; border-color: @muted; color: @muted; }
QPushButton[role="link"] { border: none; background: none; color: @accent; padding: 1px 0; font-size: 12px; text-align: left; }
QPushButton[role="link"]:hover, QPushButton[role="link"]:focus { text-decoration: underline; }
#aspect { color: @muted; background: transparent; border: 1px solid transparent; border-radius: 4px; padding: 2px 8px; }
#aspect:checked { color: @accent; background: @tint; }
#aspect:hover { color: @accent; }
#aspect:focus { border-color: @accent; }
QToolButton { border: none; border-radius: 5px; padding: 3px; color: @muted; }
#ScrollLeftButton, #ScrollRightButton { background: @surface; border-radius: 0; padding: 0; }
QToolButton:hover, QToolButton:focus { background: @tint; }

QScrollBar { background: transparent; }
QScrollBar:vertical { width: 9px; }
QScrollBar:horizontal { height: 9px; }
QScrollBar::handle:hover { background: @border; }
QScrollBar::handle { background: @line; border-radius: 2px; margin: 2px; min-height: 24px; min-width: 5px; }
QScrollBar::add-line, QScrollBar::sub-line, QScrollBar::add-page, QScrollBar::sub-page { background: none; width: 0; height: 0; }
)";

} // namespace

QColor faintOf(const Theme& theme) {
    return blend(theme.muted, theme.surface, 0.25F);
}

QString styleSheetOf(const Theme& theme) {
    const std::pair<const char*, QColor> colours[] = {
        {"@surface", theme.surface}, {"@panel", theme.panel},
        {"@canvas", theme.canvas},   {"@line", theme.line},
        {"@border", theme.border},   {"@text", theme.text},
        {"@muted", theme.muted},     {"@accent", theme.accent},
        {"@fail", theme.fail},       {"@faint", faintOf(theme)},
        {"@pass", theme.pass},       {"@warn", theme.warn},
        {"@tint", theme.tint},       {"@alarm", blend(theme.surface, theme.fail, 0.12F)}};
    QString sheet = styleSheet;
    for (const auto& [name, colour] : colours) {
        sheet.replace(name, colour.name());
    }
    return sheet;
}

} // namespace millrace
