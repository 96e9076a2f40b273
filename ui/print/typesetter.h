#pragma once

#include "core/report/proposal.h"
#include "ui/print/formats/pictures.h"
#include "ui/print/pages.h"

#include <QSizeF>

namespace millrace::report {

/// What the bars and colours of a diagram mean.
QString drawingLegend();

/// A drawing's smallest type is 10 pixels, which is 6 points at this scale.
inline constexpr double leastDiagramScale = 0.8;

/// One below the other, from the top of the first.
Picture pictureOf(Strips strips, double width);

/// Turns the proposal's blocks into strips of one width.
class Typesetter {
public:
    Typesetter(const Proposal& proposal, const QSizeF& column);

    QSizeF column() const { return {width_, pageHeight_}; }
    Typesetter resized(const QSizeF& column) const { return {proposal_, column}; }

    Strips sectionTitle(const QString& title) const;
    Strips set(const Blocks& blocks) const;

private:
    Strips strips(const Heading& heading) const;
    Strips strips(const Paragraph& paragraph) const;
    Strips strips(const Recommendation& recommendation) const;
    Strips strips(const Figures& figures) const;
    Strips strips(const Table& table) const;
    Strips strips(const BarChart& chart) const;
    Strips strips(const StepChart& chart) const;
    Strips strips(const Command& command) const;
    Strips strips(const Drawing& drawing) const;
    Strips strips(const Drawings& drawings) const;
    Strips strips(const Paths& paths) const;
    Strips strips(const Elevations& row) const;
    Strips caption(const Message& title, const Message& unit) const;

    const Proposal& proposal_;
    Style style_;
    double width_;
    double pageHeight_;
};

} // namespace millrace::report
