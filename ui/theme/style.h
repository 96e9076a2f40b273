#pragma once

#include "ui/theme/theme.h"

#include <QMargins>

class QLabel;
class QMenu;
class QPushButton;
class QSize;
class QVBoxLayout;
class QWidget;

/// The look of the window's widgets, and the only ways in which a user's text gets into them.
namespace millrace {

const Theme& windowTheme();

enum class Shade { System, Light, Dark };

/// Sets the application's font, palette and style sheet. Views that hold colours must then be refreshed.
void applyStyle(Shade shade = Shade::Light);

enum class TextRole { Body, Strong, Heading, Muted, Caption, Error, Title };

/// Wraps, and never reads its text as markup.
QLabel* plainLabel(const QString& text, TextRole role = TextRole::Body);
QLabel* iconLabel(const QString& icon, const QColor& colour);
QPushButton* linkButton(const QString& text);
/// Makes a button look like a choice, and drop a menu that `fill` fills each time.
void makePicker(QPushButton& button, const std::function<void(QMenu&)>& fill);

QString plainToolTip(const QString& text);
/// For menus, buttons and tabs, where & would mark a shortcut.
QString withoutMnemonic(QString text);
/// Causes come worded to follow a place and a colon.
QString asSentence(const QString& cause);
/// Whether every word that was typed into a search box occurs in `text`.
bool matchesSearch(const QString& text, const QString& typed);

/// `wanted`, or as much of it as the window's screen has room for.
void resizeWithinScreen(QWidget& window, QSize wanted);

QVBoxLayout* columnIn(QWidget* parent, int spacing, const QMargins& margins = {});
/// Takes a column's widgets away at once, but deletes them later: one of them may be sending the present signal.
void clearColumn(QVBoxLayout& column);
/// Clears the column and returns one within it, whose rows appear together. A row added to a column in view lays out
/// the whole window.
QVBoxLayout& refillColumn(QVBoxLayout& column);

} // namespace millrace
