#include "core/present/wording.h"
#include "ui/print/grid.h"
#include "ui/print/office/office.h"
#include "ui/print/office/pandoc.h"
#include "ui/print/office/references.h"
#include "ui/print/typesetter.h"
#include "ui/widgets/marks.h"

#include <QPainter>

#include <numeric>

namespace millrace::report {
namespace {

using namespace pandoc;

/// Pictures are painted this wide, so that their type comes out large.
constexpr QSizeF pictureRoom(620, 205);
constexpr double emuPerPoint = 12'700;
constexpr double noteScale = 0.85;
/// Pandoc gives a caption 40 points.
constexpr double captionPoints = 40;

Strips exhibitStrips(const Slide& slide, const Proposal& proposal) {
    Strips strips = Typesetter(proposal, pictureRoom).set({slide.content});
    if (std::holds_alternative<BarChart>(slide.content)) {
        strips.back().height = pictureRoom.height();
        strips.back().paint = [paint = strips.back().paintTo](QPainter& painter) {
            paint(painter, pictureRoom.height() - 10);
        };
    }
    return strips;
}

bool showsDagger(const Slide& slide, const Proposal& proposal) {
    return isFlagged(slide.caption) || std::ranges::any_of(exhibitStrips(slide, proposal), &Strip::flagged);
}

QString captionOf(const Slide& slide, const Proposal& proposal) {
    return render(joined({slide.caption, showsDagger(slide, proposal) ? daggerLegend() : QString()}), proposal.style);
}

bool hasHeading(const Table& table) {
    return std::ranges::any_of(table.columns, [](const Column& each) { return !each.heading.isEmpty(); });
}

/// The heading is the first row.
std::vector<Row> rowsOf(const Table& table) {
    std::vector<Row> rows = table.rows;
    if (hasHeading(table)) {
        rows.insert(rows.begin(),
                    {mapped<std::vector<Cell>>(table.columns, [](const Column& each) { return Cell{each.heading}; })});
    }
    return rows;
}

Outcome<QJsonObject> contentOf(const Slide& slide, const Proposal& proposal, Pictures& pictures) {
    const QString caption = captionOf(slide, proposal);
    const auto* shown = std::get_if<Table>(&slide.content);
    if (!shown) {
        // A picture's description is its caption.
        const Outcome<QByteArray> png =
            pngOf(pictureOf(exhibitStrips(slide, proposal), pictureRoom.width()), printScale);
        return png ? Outcome<QJsonObject>(node("Para", list(image(pictures, *png, caption)))) : Failure(png.error());
    }
    Grid grid{.columns = fittedColumns(*shown, pictureRoom.width(), proposal.style), .caption = words(caption)};
    for (const Row& row : rowsOf(*shown)) {
        grid.rows.push_back(mapped<std::vector<QJsonArray>>(row.cells, [&](const Cell& cell) {
            const QJsonArray text = words(pandoc::signOf(cell.mark) + render(cell.text, proposal.style));
            QJsonArray inlines = cell.strong || row.total ? list(node("Strong", text)) : text;
            if (!cell.note.isEmpty()) {
                inlines << node("LineBreak");
                extend(inlines, words(render(cell.note, proposal.style)));
            }
            return inlines;
        }));
    }
    if (hasHeading(*shown)) {
        grid.heading = grid.rows.front();
        grid.rows.erase(grid.rows.begin());
    }
    return table(grid);
}

/// In points, as the paper's type would set it. That is no narrower than the usual faces of slides.
double heightOfText(const QString& text, double points, double width, bool bold) {
    constexpr int measured = 20;
    return static_cast<double>(wrapText(text, paperType(measured, {}, bold), width * measured / points).size()) *
           points * 1.2;
}

/// The largest size, from `most` down, at which `heightAt` it fits `room`.
template <class HeightAt>
double fittingSize(double most, double room, HeightAt heightAt) {
    constexpr double least = 6;
    double points = std::round(most);
    while (points > least && heightAt(points) > room) {
        points -= 0.5;
    }
    return points;
}

void setSize(const QDomElement& run, double points) {
    run.firstChildElement("a:rPr").setAttribute("sz", qRound(points * 100));
}

/// Pandoc makes all columns equal, and sets each table in the size of a bullet point, however far it then overflows.
void fitTable(QDomDocument& page, const QDomElement& frame, const Table& table, const Style& style) {
    constexpr QSizeF cellMargins(14.4, 7.2);
    const QDomElement extent = frame.firstChildElement("p:xfrm").firstChildElement("a:ext");
    const QSizeF room = QSizeF(extent.attribute("cx").toDouble(), extent.attribute("cy").toDouble()) / emuPerPoint;
    const std::vector<Column> columns = fittedColumns(table, pictureRoom.width(), style);
    const std::vector<Row> rows = rowsOf(table);
    const auto heightOfRow = [&](const Row& row, double size) {
        double tallest = size;
        for (size_t column = 0; const Cell& cell : row.cells) {
            const double width = (room.width() * columns[column++].share) - cellMargins.width();
            const QString text = pandoc::signOf(cell.mark) + render(cell.text, style);
            tallest = std::max(tallest, heightOfText(text, size, width, cell.strong) +
                                            heightOfText(render(cell.note, style), size * noteScale, width, false));
        }
        return tallest + cellMargins.height();
    };
    const auto heightAt = [&](double size) {
        const auto heights = mapped<std::vector<double>>(rows, [&](const Row& row) { return heightOfRow(row, size); });
        return std::reduce(heights.begin(), heights.end());
    };
    const double points = fittingSize(room.width() / 42, room.height(), heightAt);
    const double stretch = std::clamp(room.height() / heightAt(points), 1.0, 1.6);
    for (size_t row = 0; QDomElement & line : elementsNamed(frame, "a:tr")) {
        line.setAttribute("h", qRound(heightOfRow(rows.at(row++), points) * stretch * emuPerPoint));
    }
    // Without a style of the template's, it would be bare words. This is PowerPoint's usual one.
    if (QDomElement look = elementsNamed(frame, "a:tblPr").at(0); !look.hasChildNodes()) {
        look.appendChild(elementFrom(page, "<a:tableStyleId>{5C22544A-7EE6-4342-B048-85BDC9FD1C3A}</a:tableStyleId>"));
    }
    for (size_t column = 0; QDomElement & width : elementsNamed(frame, "a:gridCol")) {
        width.setAttribute("w", qRound(room.width() * emuPerPoint * columns.at(column++).share));
    }
    for (size_t index = 0; QDomElement & place : elementsNamed(frame, "a:tc")) {
        place.removeChild(place.firstChildElement("a:tcPr"));
        place.appendChild(elementFrom(page, R"(<a:tcPr anchor="ctr"/>)"));
        const Cell& cell = rows.at(index / columns.size()).cells[index % columns.size()];
        ++index;
        const qsizetype lines = render(cell.text, style).split(u'\n', Qt::SkipEmptyParts).size();
        for (qsizetype line = 0; const QDomElement& run : elementsNamed(place, "a:r")) {
            setSize(run, line < lines ? points : points * noteScale);
            if (line++ < lines && cell.mark != Mark::None) {
                run.firstChildElement("a:rPr").appendChild(
                    elementFrom(page, QString(R"(<a:solidFill><a:srgbClr val="%1"/></a:solidFill>)")
                                          .arg(colourOf(cell.mark, printTheme).name().mid(1))));
            }
        }
        // An empty cell would else keep the height of large type.
        for (QDomElement& paragraph : elementsNamed(place, "a:p")) {
            paragraph.removeChild(paragraph.firstChildElement("a:endParaRPr"));
            paragraph.appendChild(elementFrom(page, QString(R"(<a:endParaRPr sz="%1"/>)").arg(qRound(points * 100))));
        }
        for (QDomElement& lineBreak : elementsNamed(place, "a:br")) {
            lineBreak.appendChild(elementFrom(page, QString(R"(<a:rPr sz="%1"/>)").arg(qRound(points * 100))));
        }
    }
}

void fitCaption(const QDomElement& shape) {
    const std::vector<QDomElement> extents = elementsNamed(shape, "a:ext");
    const double width = extents.empty() ? 0 : extents.front().attribute("cx").toDouble() / emuPerPoint;
    const double points = fittingSize(width / 56, captionPoints,
                                      [&](double size) { return heightOfText(shape.text(), size, width, false); });
    std::ranges::for_each(elementsNamed(shape, "a:r"), [&](const QDomElement& run) { setSize(run, points); });
    std::ranges::for_each(elementsNamed(shape, "a:pPr"), [](QDomElement layout) { layout.setAttribute("algn", "l"); });
}

void fitTitle(QDomDocument& page, const QDomElement& shape) {
    constexpr double fitsALine = 42;
    const double scale = std::clamp(fitsALine / static_cast<double>(shape.text().size() + 1), 0.65, 1.0);
    if (scale < 1) {
        shape.firstChildElement("p:txBody")
            .firstChildElement("a:bodyPr")
            .appendChild(
                elementFrom(page, QString(R"(<a:normAutofit fontScale="%1"/>)").arg(qRound(scale * 20) * 5000)));
    }
}

void fitSlide(OfficePackage& deck, const QString& part, const Slide& slide, const Style& style) {
    QDomDocument page = deck.xml(part);
    const auto* shown = std::get_if<Table>(&slide.content);
    if (const auto frames = elementsNamed(page.documentElement(), "p:graphicFrame"); shown && !frames.empty()) {
        fitTable(page, frames.front(), *shown, style);
    }
    for (const QDomElement& shape : elementsNamed(page.documentElement(), "p:sp")) {
        if (const auto holders = elementsNamed(shape, "p:ph"); holders.empty()) {
            fitCaption(shape);
        } else if (holders.front().attribute("type") == "title") {
            fitTitle(page, shape);
        }
    }
    // Pandoc gives a caption the id of another shape.
    for (int id = 0; QDomElement & shape : elementsNamed(page.documentElement(), "p:cNvPr")) {
        shape.setAttribute("id", ++id);
        if (shape.hasAttribute("descr")) {
            shape.setAttribute("descr", render(slide.title, style));
        }
    }
    deck.setXml(part, page);
}

} // namespace

Outcome<QByteArray> pptxOf(const Proposal& proposal, const QString& firmsTemplate) {
    const Outcome<SlideReference> reference = slideReference(firmsTemplate);
    if (!reference) {
        return Failure(reference.error());
    }
    QJsonArray blocks;
    Pictures pictures;
    for (const Slide& slide : proposal.slides) {
        const Outcome<QJsonObject> content = contentOf(slide, proposal, pictures);
        if (!content) {
            return Failure(content.error());
        }
        blocks << node("Header", list(1, attributes(), words(render(slide.title, proposal.style)))) << *content;
        if (!slide.notes.isEmpty()) {
            blocks << node("Div", list(attributes({}, list("notes")),
                                       list(node("Para", words(render(slide.notes, proposal.style))))));
        }
    }
    // A template's title slide may have no place for a date.
    std::map<QString, QString> titles = titlesOf(proposal);
    titles["author"] = render(joined({titles["author"], std::exchange(titles["date"], {})}, " · "), {});
    Outcome<OfficePackage> deck = write("pptx", titles, blocks, pictures, reference->package);
    if (!deck) {
        return Failure(deck.error());
    }
    for (int number = 1; const Slide& slide : proposal.slides) {
        fitSlide(*deck, QString("ppt/slides/slide%1.xml").arg(++number), slide, proposal.style);
    }
    reference->restoreNamesIn(*deck);
    return deck->zipped();
}

std::vector<Picture> slidePictures(const Proposal& proposal) {
    constexpr QSizeF size(700, 394);
    constexpr double margin = (size.width() - pictureRoom.width()) / 2;
    const auto pictureWith = [&](const QString& title, Strips exhibit, const QString& caption) {
        Strips strips = bandOf({Lane{0, pictureRoom.width()}.add(title, paperType(20, printTheme.accent, true))});
        append(strips, std::move(exhibit));
        append(strips, bandOf({Lane{0, pictureRoom.width()}.add(caption, paperType(11, printTheme.muted))}, 12));
        return Picture{size, [=](QPainter& painter) {
                           const double scale = std::min((size.height() - (2 * margin)) / heightOf(strips), 1.0);
                           painter.translate(margin, margin);
                           painter.scale(scale, scale);
                           paintStrips(painter, strips);
                       }};
    };
    std::vector pictures{pictureWith(proposal.title, {}, titlesOf(proposal)["subtitle"])};
    for (Slide slide : proposal.slides) {
        if (auto* shown = std::get_if<Table>(&slide.content)) {
            shown->title = shown->lead = {};
        }
        pictures.push_back(pictureWith(render(slide.title, proposal.style), exhibitStrips(slide, proposal),
                                       captionOf(slide, proposal)));
    }
    return pictures;
}

} // namespace millrace::report
