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
    bool leavesFirstPage = false;         ///< Starts the second page, unless the first is bare or has overflowed.
    std::shared_ptr<const Strip> heading; ///< Goes above it when it comes first on a page.
};

using Strips = std::vector<Strip>;

struct Placed {
    const Strip* strip = nullptr;
    double top = 0;
};

using Page = std::vector<Placed>;

/// Strips that are tied together stay on one page, unless they would not fit on any.
std::vector<Page> paginate(const Strips& strips, double pageHeight);

} // namespace millrace::report
