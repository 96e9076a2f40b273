#pragma once

#include "core/report/spreadsheet/sheet.h"
#include "ui/print/formats/pictures.h"

#include <QStackedWidget>

class QPlainTextEdit;
class QScrollArea;
class QTabWidget;

namespace millrace::report {

/// Shows what an export would hold: pages, sheets or plain text.
class Preview : public QStackedWidget {
public:
    Preview();

    /// Keeps its place in them. A page is painted only when it comes into view.
    void showPages(std::vector<Picture> pages);
    void showSheets(const std::vector<Sheet>& sheets);
    void showText(const QString& text);

private:
    class Pages;

    Pages* pages_;
    QScrollArea* scroller_;
    QTabWidget* sheets_;
    QPlainTextEdit* text_;
};

} // namespace millrace::report
