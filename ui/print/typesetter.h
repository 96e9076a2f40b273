#pragma once

#include "core/report/proposal.h"
#include "ui/print/pages.h"

#include <QSizeF>

namespace millrace::report {

/// Turns the proposal's blocks into strips of one width.
class Typesetter {
public:
    Typesetter(const Design& design, const Result& result, const QSizeF& column);

    QSizeF column() const { return {width_, pageHeight_}; }
    Typesetter resized(const QSizeF& column) const { return {design_, result_, column}; }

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
    Strips caption(const QString& title, const QString& unit) const;

    const Design& design_;
    const Result& result_;
    double width_;
    double pageHeight_;
};

} // namespace millrace::report
