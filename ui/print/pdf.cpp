#include "ui/print/pdf.h"

#include "core/base/files.h"
#include "core/present/wording.h"
#include "core/report/comparison_report.h"
#include "ui/print/front_page.h"
#include "ui/print/grid.h"
#include "ui/print/links.h"
#include "ui/theme/theme.h"

#include <QBuffer>

#include <QDate>
#include <QPainter>
#include <QPdfWriter>

namespace millrace {
namespace {

using namespace report;

constexpr int pixelsPerInch = 96;
constexpr QMarginsF margins(62, 54, 62, 70);

/// The whole proposal as pages. Its strips point into it, so it stays where it is made.
class Layout {
public:
    /// With `front`, the summary has page one to itself; without, it runs on like any section.
    Layout(const Proposal& proposal, const QImage& logo, const Typesetter& typesetter, bool front) {
        const QSizeF column = typesetter.column();
        contents_.entries.reserve(proposal.sections.size());
        for (const Section& section : proposal.sections) {
            contents_.entries.push_back({QString("%1. ").arg(contents_.entries.size() + 1) + section.title});
        }
        if (front) {
            FrontPage page = frontPage(proposal, logo, contents_, typesetter);
            opening_ = std::move(page.strips);
            pages_ = {fillPage(opening_, column.height())};
            body_ = page.hasContents ? Strips() : contentsStrips(contents_, column.width());
            contentsPage_ = page.hasContents ? 0 : 1;
        } else {
            opening_ = titleBlock(proposal, logo, column.width());
            append(opening_, typesetter.set(proposal.summary));
            append(opening_, contentsStrips(contents_, column.width()));
            pages_ = paginate(opening_, column.height());
            contentsPage_ = pages_.size() - 1;
        }
        std::vector<size_t> starts;
        starts.reserve(proposal.sections.size());
        for (const Section& section : proposal.sections) {
            starts.push_back(body_.size());
            append(body_, typesetter.sectionTitle(contents_.entries[starts.size() - 1].title));
            append(body_, typesetter.set(section.blocks));
        }
        std::ranges::move(paginate(body_, column.height()), std::back_inserter(pages_));
        for (size_t index = 0; index < starts.size(); ++index) {
            locate(contents_.entries[index], body_[starts[index]]);
        }
    }
    Q_DISABLE_COPY_MOVE(Layout)

    const std::vector<Page>& pages() const { return pages_; }

    /// Once the pages have been painted.
    Outcome<QByteArray> linked(const QByteArray& pdf, double sheetPoints) const {
        constexpr double points = 72.0 / pixelsPerInch;
        const QTransform toPdf(points, 0, 0, -points, 0, sheetPoints);
        std::vector<Bookmark> marks;
        marks.reserve(contents_.entries.size());
        for (const Contents::Entry& entry : contents_.entries) {
            marks.push_back({entry.title, entry.page, toPdf.map(QPointF(0, entry.top + (margins.top() / 2))).y(),
                             toPdf.mapRect(entry.shownAt)});
        }
        return withBookmarks(pdf, marks, contentsPage_);
    }

private:
    void locate(Contents::Entry& entry, const Strip& title) const {
        for (size_t page = 0; page < pages_.size(); ++page) {
            if (const auto found = std::ranges::find(pages_[page], &title, &Placed::strip);
                found != pages_[page].end()) {
                entry.page = page;
                entry.top = found->top;
            }
        }
    }

    mutable Contents contents_; ///< Painting notes where its entries are.
    size_t contentsPage_ = 0;
    Strips opening_;
    Strips body_;
    std::vector<Page> pages_;
};

void paintPage(QPainter& painter, const Page& page, const QRectF& column) {
    for (const Placed& placed : page) {
        painter.save();
        painter.translate(column.left(), column.top() + placed.top);
        placed.paint(painter);
        painter.restore();
    }
}

void paintFooter(QPainter& painter, const Page& page, const QRectF& column, const QString& title,
                 const QString& folio) {
    const Type type = paperType(10, Theme{}.muted);
    QRectF line(column.left(), column.bottom() + 8, column.width(), type.leading);
    if (std::ranges::any_of(page, [](const Placed& placed) { return placed.strip->flagged; })) {
        type.paint(painter, line, daggerLegend());
    }
    painter.fillRect(QRectF(line.left(), line.bottom() + 3, line.width(), 0.75), Theme{}.line);
    line.translate(0, type.leading + 8);
    type.paint(painter, line, QFontMetricsF(type.font).elidedText(title, Qt::ElideRight, line.width() * 0.8));
    type.paint(painter, line, folio, Qt::AlignRight);
}

/// No larger than prints sharply.
QImage logoOf(const Proposal& proposal) {
    constexpr QSize largest(900, 280);
    const QImage logo = QImage::fromData(proposal.logo);
    return logo.size().boundedTo(largest) == logo.size()
               ? logo
               : logo.scaled(logo.size().scaled(largest, Qt::KeepAspectRatio).expandedTo({1, 1}), Qt::IgnoreAspectRatio,
                             Qt::SmoothTransformation);
}

QPageLayout paperOf(const Proposal& proposal, QPageLayout::Orientation orientation) {
    return {QPageSize(proposal.paper == Paper::Letter ? QPageSize::Letter : QPageSize::A4), orientation, {}};
}

QRectF columnOf(const QPageLayout& paper) {
    return QRectF(paper.fullRectPixels(pixelsPerInch)).marginsRemoved(margins);
}

std::shared_ptr<const Layout> layoutOf(const Proposal& proposal, const QPageLayout& paper) {
    return std::make_shared<const Layout>(proposal, logoOf(proposal), Typesetter(proposal, columnOf(paper).size()),
                                          paper.orientation() == QPageLayout::Portrait);
}

std::vector<Picture> picturesOf(const std::shared_ptr<const Layout>& layout, const Proposal& proposal,
                                const QPageLayout& paper) {
    const QString footer = render(joined({proposal.title, proposal.customer, proposal.revision}, " · "), {});
    const size_t count = layout->pages().size();
    std::vector<Picture> pictures;
    pictures.reserve(count);
    for (size_t index = 0; index < count; ++index) {
        pictures.push_back(
            {paper.fullRectPixels(pixelsPerInch).size(), [=, column = columnOf(paper)](QPainter& painter) {
                 const Page& page = layout->pages()[index];
                 paintPage(painter, page, column);
                 paintFooter(painter, page, column, footer, phrase("Page %1 of %2", index + 1, count));
             }});
    }
    return pictures;
}

Outcome<QByteArray> documentOf(const Proposal& proposal, QPageLayout::Orientation orientation) {
    const QPageLayout paper = paperOf(proposal, orientation);
    const std::shared_ptr<const Layout> layout = layoutOf(proposal, paper);
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    QPdfWriter writer(&bytes);
    writer.setTitle(proposal.title);
    writer.setCreator("Millrace");
    writer.setResolution(pixelsPerInch);
    writer.setPageLayout(paper);
    QPainter painter;
    if (!painter.begin(&writer)) {
        return Failure(phrase("The PDF could not be started."));
    }
    painter.setRenderHint(QPainter::LosslessImageRendering);
    for (size_t number = 0; const Picture& page : picturesOf(layout, proposal, paper)) {
        if (++number > 1) {
            writer.newPage();
        }
        page.paint(painter);
    }
    painter.end();
    return layout->linked(bytes.data(), paper.fullRectPoints().height());
}

Outcome<> write(const Outcome<QByteArray>& pdf, const QString& path) {
    return pdf ? writeFile(path, *pdf) : Failure(phrase("%1: %2", path, pdf.error()));
}

} // namespace

Outcome<QByteArray> pdfOf(const Proposal& proposal) {
    if (!proposal.subject.design.proposal.logo.isEmpty() && QImage::fromData(proposal.logo).isNull()) {
        return Failure(phrase("The proposal's logo is not a PNG or JPEG picture. Choose another, or remove it."));
    }
    return documentOf(proposal, QPageLayout::Portrait);
}

std::vector<Picture> pagesOf(const Proposal& proposal) {
    const QPageLayout paper = paperOf(proposal, QPageLayout::Portrait);
    return picturesOf(layoutOf(proposal, paper), proposal, paper);
}

Outcome<> exportComparison(const Proposal& document, const QString& path) {
    return write(documentOf(document, QPageLayout::Landscape), path);
}

} // namespace millrace
