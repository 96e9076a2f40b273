#pragma once

#include "core/result/figure.h"

#include <QStringList>

#include <variant>

/// Figures, tables and charts as plain data, ready for the window or for paper. They hold no markup.
namespace millrace::report {

/// A shape that goes with a word, so that colour never stands alone.
enum class Mark { None, Good, Caution, Bad, Unknown, Note };

/// One figure, worded.
struct Fact {
    Message label;
    Message value;
    Message note; ///< Its range and basis, or why it is unknown.
    Working working;
    Mark mark = Mark::None;
    bool known = true;
};

struct Column {
    Message heading; ///< A table whose columns have none has no heading row.
    bool numeric = false;
    double share = 0; ///< Of the width, to line a table up with others; zero fits the content.
};

struct Cell {
    Message text;
    Message note; ///< Smaller, under the text.
    Mark mark = Mark::None;
    bool strong = false;
    bool noteIsLink = false; ///< To a page on the web.
};

struct Row {
    std::vector<Cell> cells; ///< One for each column.
    Message note;            ///< Under the row, across all its columns.
    QStringList elements;
    Working working;
    bool total = false;
};

struct Table {
    Message title;
    Message lead; ///< A sentence under the title.
    std::vector<Column> columns;
    std::vector<Row> rows;

    Row& add(std::vector<Cell> cells) { return rows.emplace_back(Row{std::move(cells)}); }
};

/// A stretch of an axis, in the chart's unit.
struct Span {
    double from = 0;
    double to = 0;
};

enum class Tone { Plain, Strong, Faint, Limit, Failed };

struct Bar {
    Message label;
    Span span;
    Message text; ///< At its end.
    Tone tone = Tone::Plain;
    std::optional<Span> range;
    QString element;
    Working working;
};

struct Threshold {
    double at = 0;
    Message label;
};

struct BarChart {
    Message title;
    Message unit;
    std::vector<Bar> bars;
    std::optional<Threshold> threshold;
    std::optional<double> cutAt; ///< Longer bars are drawn broken, so that the short ones stay legible.
};

struct Trace {
    Message label;
    std::vector<double> levels; ///< One for each of the chart's steps.
};

/// Rates that hold for a while and then change.
struct StepChart {
    Message title;
    Message unit;
    Message timeUnit;
    std::vector<Span> steps;
    std::vector<Trace> traces;
};

using Exhibit = std::variant<std::monostate, BarChart, StepChart, Table>;

} // namespace millrace::report
