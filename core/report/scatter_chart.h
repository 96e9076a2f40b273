#pragma once

#include "core/present/exhibits.h"

namespace millrace::report {

/// Places on it run from 0 to 1, whatever its scale.
struct Axis {
    Message title;
    std::vector<Threshold> ticks;
};

struct Dot {
    QString key;
    QString label;
    Message figures; ///< Its place, in words.
    double across = 0;
    double up = 0;
    std::optional<Span> range; ///< Across.
    bool named = false;        ///< Its label is written beside it, where there is room.
    Mark mark = Mark::Good;
    Tone tone = Tone::Plain; ///< The strong ones make up the frontier.
};

struct ScatterChart {
    Axis across;
    Axis up;
    std::vector<Dot> dots;              ///< Best first.
    std::optional<Threshold> threshold; ///< Across.
    Message note;                       ///< What is left out; without dots, why there are none.
};

} // namespace millrace::report
