#include "ui/report/pages.h"

namespace millrace::report {
namespace {

/// Of a page: the most that is left empty to keep neighbours together.
constexpr double largestGap = 0.15;

/// The height of the run of joined strips that opens at `first`; zero inside a run.
template <class Joined>
double runHeight(const Strips& strips, size_t first, Joined joined) {
    if (first > 0 && joined(strips[first - 1])) {
        return 0;
    }
    double height = 0;
    for (size_t index = first; index < strips.size(); ++index) {
        height += strips[index].spaceBefore + strips[index].height;
        if (!joined(strips[index])) {
            break;
        }
    }
    return height;
}

} // namespace

std::vector<Page> paginate(const Strips& strips, double pageHeight) {
    std::vector<Page> pages(1);
    double used = 0;
    const auto place = [&](const Strip& strip) {
        used += pages.back().empty() ? 0 : strip.spaceBefore;
        pages.back().push_back({&strip, used});
        used += strip.height;
    };
    for (size_t index = 0; index < strips.size(); ++index) {
        const Strip& strip = strips[index];
        const double room = pageHeight - used;
        const double tied = runHeight(strips, index, [](const Strip& each) { return each.withNext; });
        const double near = runHeight(strips, index, [](const Strip& each) { return each.withNext || each.nearNext; });
        const bool moveGroup = (tied > room && tied <= pageHeight) || (near > room && room < pageHeight * largestGap);
        const bool leaves = strip.leavesFirstPage && pages.size() == 1 && used > pageHeight / 3;
        const bool full = strip.spaceBefore + strip.height > room;
        if (!pages.back().empty() && (moveGroup || full || leaves)) {
            pages.emplace_back();
            used = 0;
            if (strip.heading) {
                place(*strip.heading);
            }
        }
        place(strip);
    }
    return pages;
}

} // namespace millrace::report
