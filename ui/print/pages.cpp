#include "ui/print/pages.h"

#include <QPainter>

#include <algorithm>
#include <cmath>
#include <span>

namespace millrace::report {
namespace {

/// Smaller spaces are within a block, and stay as they are.
constexpr double leastElasticSpace = 9;
constexpr double spaceShrink = 0.25;
constexpr double spaceStretch = 0.7;

/// What breaks cost, on a scale where a page with the share s left empty costs s².
constexpr double pageCost = 0.02;
constexpr double partingCost = 0.07;
constexpr double tearingCost = 10;
constexpr double strainCost = 0.004;
constexpr double lastPageWeight = 0.03;

double elasticSpace(const Strip& strip) {
    return strip.spaceBefore >= leastElasticSpace ? strip.spaceBefore : 0;
}

/// The strips of one page, summed.
struct Extent {
    double height = 0;
    double shrink = 0;
    double stretch = 0;

    void add(const Strip& strip, bool first) {
        if (first && strip.heading) {
            height += strip.heading->height;
        }
        const bool spaced = !first || strip.heading;
        const double space = spaced ? elasticSpace(strip) : 0;
        height += strip.height + (spaced ? strip.spaceBefore : 0);
        shrink += strip.give + (space * spaceShrink);
        stretch += strip.give + (space * spaceStretch);
    }

    /// From -1, as tight as it goes, to 1, as loose.
    double strain(double pageHeight) const {
        const double spare = pageHeight - height;
        return std::clamp(spare / std::max(spare < 0 ? shrink : stretch, 1e-9), -1.0, 1.0);
    }

    double cost(double pageHeight, bool last) const {
        const double empty = std::max(pageHeight - height - stretch, 0.0) / pageHeight;
        return pageCost + (empty * empty * (last ? lastPageWeight : 1)) +
               (strainCost * std::pow(strain(pageHeight), 2));
    }
};

Extent extentOf(std::span<const Strip> strips) {
    Extent extent;
    for (const Strip& strip : strips) {
        extent.add(strip, &strip == strips.data());
    }
    return extent;
}

Page pageOf(std::span<const Strip> strips, double pageHeight, bool stretched) {
    const double strain = std::min(extentOf(strips).strain(pageHeight), stretched ? 1.0 : 0.0);
    Page page;
    double used = 0;
    const auto place = [&](const Strip& strip) {
        if (!page.empty()) {
            used += strip.spaceBefore + (elasticSpace(strip) * strain * (strain < 0 ? spaceShrink : spaceStretch));
        }
        page.push_back({&strip, used, strip.height + (strip.give * strain)});
        used += page.back().height;
    };
    if (!strips.empty() && strips.front().heading) {
        place(*strips.front().heading);
    }
    std::ranges::for_each(strips, place);
    return page;
}

double costOfBreakAfter(const Strip& strip) {
    if (strip.withNext) {
        return tearingCost;
    }
    return strip.nearNext ? partingCost : 0;
}

} // namespace

void Placed::paint(QPainter& painter) const {
    if (strip->paintTo) {
        strip->paintTo(painter, height);
    } else {
        strip->paint(painter);
    }
}

double heightOf(const Strips& strips) {
    return extentOf(strips).height;
}

void paintStrips(QPainter& painter, const Strips& strips) {
    for (const Strip& strip : strips) {
        painter.translate(0, strip.spaceBefore);
        painter.save();
        strip.paint(painter);
        painter.restore();
        painter.translate(0, strip.height);
    }
}

std::vector<Page> paginate(const Strips& strips, double pageHeight) {
    // For a page that opens at each strip: the least cost of all that follows, and where the next page then opens.
    const size_t count = strips.size();
    std::vector<double> least(count + 1, 0);
    std::vector<size_t> next(count);
    for (size_t first = count; first-- > 0;) {
        least[first] = HUGE_VAL;
        Extent extent;
        for (size_t end = first + 1; end <= count; ++end) {
            extent.add(strips[end - 1], end == first + 1);
            if (end > first + 1 && extent.height - extent.shrink > pageHeight) {
                break;
            }
            const double cost = extent.cost(pageHeight, end == count) +
                                (end == count ? 0 : costOfBreakAfter(strips[end - 1])) + least[end];
            if (cost <= least[first]) {
                least[first] = cost;
                next[first] = end;
            }
        }
    }
    std::vector<Page> pages;
    for (size_t first = 0; first < count; first = next[first]) {
        pages.push_back(pageOf(std::span(strips).subspan(first, next[first] - first), pageHeight, next[first] < count));
    }
    return pages;
}

Page fillPage(const Strips& strips, double pageHeight) {
    return pageOf(strips, pageHeight, true);
}

} // namespace millrace::report
