#pragma once

#include <functional>
#include <memory>
#include <vector>

class QPainter;

/// Breaking a column of content into pages.
namespace millrace::report {

/// A slice of the column that is never split. It paints with its top left corner at the origin.
struct Strip {
    double height = 0;
    double spaceBefore = 0; ///< Dropped at the top of a page.
    std::function<void(QPainter&)> paint;
    bool withNext = false;                ///< No page may break after it.
    bool nearNext = false;                ///< Better not broken after, if that leaves only a small gap.
    bool flagged = false;                 ///< Shows a dagger, which the page's footer must explain.
    std::shared_ptr<const Strip> heading; ///< Goes above it when it comes first on a page.
    double give = 0;                      ///< How much lower or taller it may be drawn, to fill a page.
    std::function<void(QPainter&, double height)> paintTo; ///< In place of `paint`, for a strip that gives.
};

using Strips = std::vector<Strip>;

struct Placed {
    const Strip* strip = nullptr;
    double top = 0;
    double height = 0;

    void paint(QPainter& painter) const;
};

using Page = std::vector<Placed>;

double heightOf(const Strips& strips);
/// One below the other, at their own heights.
void paintStrips(QPainter& painter, const Strips& strips);

/// Chooses all breaks together, so that no page is left much emptier than the rest; charts and the spaces between
/// blocks then give a little. Strips that are tied together stay on one page, unless they would not fit on any.
std::vector<Page> paginate(const Strips& strips, double pageHeight);

/// All on one page, spread out as far as they give.
Page fillPage(const Strips& strips, double pageHeight);

} // namespace millrace::report
