#pragma once

#include "core/present/exhibits.h"
#include "core/present/render.h"
#include "ui/print/pages.h"
#include "ui/print/type.h"

/// Text in columns, cut into a strip for each line: paragraphs, tables and lists of figures.
namespace millrace::report {

struct Line {
    QString text;
    Type type;
    Mark mark = Mark::None;
    double indent = 0;
    bool flagged = false;
};

/// A column of lines within a band.
struct Lane {
    double left = 0;
    double width = 0;
    Qt::Alignment side = Qt::AlignLeft;
    std::vector<Line> lines;

    Lane& add(const QString& text, const Type& type, Mark mark = Mark::None);
    Lane& add(const Message& text, const Style& style, const Type& type, Mark mark = Mark::None);
};

/// Lanes side by side, all tied together.
Strips bandOf(const std::vector<Lane>& lanes, double spaceBefore = 0);

/// A thin line, or with a clear colour only space.
Strip ruleStrip(double width, const QColor& colour, double spaceBefore);

void append(Strips& strips, Strips more);

/// Its columns, each with the share of `width` that suits its content.
std::vector<Column> fittedColumns(const Table& table, double width, const Style& style);

Strips tableStrips(const Table& table, double width, const Style& style);
Strips figureStrips(const std::vector<Fact>& facts, double width, const Style& style);

} // namespace millrace::report
