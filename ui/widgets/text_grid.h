#pragma once

#include "core/present/exhibits.h"
#include "core/present/render.h"

#include <QColor>
#include <QTableWidget>

namespace millrace {

/// A table whose cells wrap and hold several kinds of line, under headings that stay in view.
class TextGrid : public QTableWidget {
public:
    struct Entry {
        report::Cell cell;
        Message change; ///< Between the cell's text and its note.
        QColor changeColour;
        Message toolTip; ///< Plain text.
    };
    struct Line {
        std::vector<Entry> entries; ///< A single one spans the table.
        bool heading = false;
    };

    TextGrid();

    static Line lineOf(const std::vector<report::Cell>& cells);

    /// The columns' shares add up to one. The reader keeps their place.
    void present(std::vector<report::Column> columns, std::vector<Line> lines, const Style& wording);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    class Painter;

    void fit();

    std::vector<report::Column> columns_;
    std::vector<Line> lines_;
    Style wording_;
    int fittedWidth_ = 0;
};

} // namespace millrace
