#include "ui/report/pages.h"

namespace millrace::report {
namespace {

/// Of a page: the most that is left empty to keep strips together.
constexpr double largestGap = 0.4;

/// The height of the strip at `first` and of those tied to it.
double tiedHeight(const Strips& strips, size_t first) {
    double height = 0;
    for (size_t index = first; index < strips.size(); ++index) {
        height += strips[index].spaceBefore + strips[index].height;
        if (!strips[index].withNext) {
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
        const bool opensGroup = index == 0 || !strips[index - 1].withNext;
        const double group = opensGroup ? tiedHeight(strips, index) : 0;
        // A heading with one tall picture cannot be split, so it moves whatever gap it leaves.
        const bool divisible =
            index + 3 < strips.size() && strip.withNext && strips[index + 1].withNext && strips[index + 2].withNext;
        const bool moveGroup = group > room && (room < pageHeight * largestGap || !divisible);
        const bool full = strip.spaceBefore + strip.height > room;
        if (!pages.back().empty() && (moveGroup || full || (strip.leavesFirstPage && pages.size() == 1))) {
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
