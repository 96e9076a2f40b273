#include "ui/print/pdf.h"

#include "core/present/wording.h"
#include "ui/print/front_page.h"
#include "ui/print/grid.h"
#include "ui/print/links.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace millrace {
namespace {

using namespace report;

constexpr int pixelsPerInch = 96;
constexpr QMarginsF margins(62, 54, 62, 70);

/// No larger than prints sharply.
QImage logoOf(const Proposal& proposal) {
    constexpr QSize largest(900, 280);
    const QImage logo = QImage::fromData(proposal.logo);
    return logo.size().boundedTo(largest) == logo.size()
               ? logo
               : logo.scaled(logo.size().scaled(largest, Qt::KeepAspectRatio).expandedTo({1, 1}), Qt::IgnoreAspectRatio,
                             Qt::SmoothTransformation);
}

/// The whole proposal as pages. Its strips point into it, so it stays where it is made.
class PagedProposal {
public:
    /// In portrait, the summary has page one to itself; in landscape, it runs on like any section.
    explicit PagedProposal(const Proposal& proposal)
        : paper_(QPageSize(proposal.paper == Paper::Letter ? QPageSize::Letter : QPageSize::A4),
                 proposal.compares ? QPageLayout::Landscape : QPageLayout::Portrait, {}),
          column_(QRectF(paper_.fullRectPixels(pixelsPerInch)).marginsRemoved(margins)),
          footer_(render(joined({proposal.title, proposal.customer, proposal.revision}, " · "), {})) {
        const Typesetter typesetter(proposal, column_.size());
        const QImage logo = logoOf(proposal);
        contents_.entries.reserve(proposal.sections.size());
        for (const QString& title : proposal.numberedTitles()) {
            contents_.entries.push_back({title});
        }
        if (!proposal.compares) {
            FrontPage page = frontPage(proposal, logo, contents_, typesetter);
            opening_ = std::move(page.strips);
            pages_ = {fillPage(opening_, column_.height())};
            body_ = page.hasContents ? Strips() : contentsStrips(contents_, column_.width());
            contentsPage_ = page.hasContents ? 0 : 1;
        } else {
            opening_ = titleBlock(proposal, logo, column_.width());
            append(opening_, typesetter.set(proposal.summary));
            append(opening_, contentsStrips(contents_, column_.width()));
            pages_ = paginate(opening_, column_.height());
            contentsPage_ = pages_.size() - 1;
        }
        std::vector<size_t> starts;
        starts.reserve(proposal.sections.size());
        for (const Section& section : proposal.sections) {
            Strips& part = section.appendix ? appendices_ : body_;
            starts.push_back(part.size());
            append(part, typesetter.sectionTitle(contents_.entries[starts.size() - 1].title));
            append(part, typesetter.set(section.blocks));
        }
        for (const Strips* part : {&body_, &appendices_}) {
            std::ranges::move(paginate(*part, column_.height()), std::back_inserter(pages_));
        }
        for (size_t index = 0; index < starts.size(); ++index) {
            locate(contents_.entries[index], (proposal.sections[index].appendix ? appendices_ : body_)[starts[index]]);
        }
    }
    Q_DISABLE_COPY_MOVE(PagedProposal)

    const QPageLayout& paper() const { return paper_; }
    size_t count() const { return pages_.size(); }

    void paint(QPainter& painter, size_t page) const {
        for (const Placed& placed : pages_[page]) {
            painter.save();
            painter.translate(column_.left(), column_.top() + placed.top);
            placed.paint(painter);
            painter.restore();
        }
        paintFooter(painter, page);
    }

    /// Once the pages have been painted.
    Outcome<QByteArray> linked(const QByteArray& pdf) const {
        constexpr double points = 72.0 / pixelsPerInch;
        const QTransform toPdf(points, 0, 0, -points, 0, paper_.fullRectPoints().height());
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
            if (const Placed* found = findBy(pages_[page], &Placed::strip, &title)) {
                entry.page = page;
                entry.top = found->top;
            }
        }
    }

    void paintFooter(QPainter& painter, size_t page) const {
        const Type type = paperType(10, printTheme.muted);
        QRectF line(column_.left(), column_.bottom() + 8, column_.width(), type.leading);
        if (std::ranges::any_of(pages_[page], &Strip::flagged, &Placed::strip)) {
            type.paint(painter, line, daggerLegend());
        }
        painter.fillRect(QRectF(line.left(), line.bottom() + 3, line.width(), 0.75), printTheme.line);
        line.translate(0, type.leading + 8);
        type.paint(painter, line, QFontMetricsF(type.font).elidedText(footer_, Qt::ElideRight, line.width() * 0.8));
        type.paint(painter, line, phrase("Page %1 of %2", page + 1, count()), Qt::AlignRight);
    }

    QPageLayout paper_;
    QRectF column_;
    QString footer_;
    mutable Contents contents_; ///< Painting notes where its entries are.
    size_t contentsPage_ = 0;
    Strips opening_;
    Strips body_;
    Strips appendices_; ///< They start a page, so that the body can be printed alone.
    std::vector<Page> pages_;
};

} // namespace

Outcome<QByteArray> pdfOf(const Proposal& proposal) {
    const PagedProposal pages(proposal);
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    QPdfWriter writer(&bytes);
    writer.setTitle(proposal.title);
    writer.setCreator("Millrace");
    writer.setResolution(pixelsPerInch);
    writer.setPageLayout(pages.paper());
    QPainter painter;
    if (!painter.begin(&writer)) {
        return Failure(phrase("The PDF could not be started."));
    }
    painter.setRenderHint(QPainter::LosslessImageRendering);
    for (size_t page = 0; page < pages.count(); ++page) {
        if (page > 0) {
            writer.newPage();
        }
        pages.paint(painter, page);
    }
    painter.end();
    return pages.linked(bytes.data());
}

std::vector<Picture> pagesOf(const Proposal& proposal) {
    const auto pages = std::make_shared<const PagedProposal>(proposal);
    const QSizeF size = pages->paper().fullRectPixels(pixelsPerInch).size();
    std::vector<Picture> pictures(pages->count());
    for (size_t page = 0; page < pages->count(); ++page) {
        pictures[page] = {size, [pages, page](QPainter& painter) { pages->paint(painter, page); }};
    }
    return pictures;
}

} // namespace millrace
