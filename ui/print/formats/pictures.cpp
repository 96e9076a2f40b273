#include "ui/print/formats/pictures.h"

#include "core/base/files.h"
#include "core/base/phrase.h"
#include "core/report/spreadsheet/cell_text.h"
#include "ui/canvas/diagram.h"
#include "ui/canvas/sheets.h"
#include "ui/print/type.h"

#include <QBuffer>
#include <QImageReader>
#include <QPainter>
#include <QRegularExpression>
#include <QSvgGenerator>
#include <QSvgRenderer>

#include <cmath>

namespace millrace::report {
namespace {

constexpr QSize largestLogo(900, 300);
constexpr Bytes largestLogoFile = unit::mB * 5;

QByteArray encoded(const QImage& image, const char* format) {
    QBuffer bytes;
    return image.save(&bytes, format, QByteArrayView(format) == "jpeg" ? 90 : -1) ? bytes.data() : QByteArray();
}

QImage renderedSvg(const QByteArray& bytes) {
    QSvgRenderer renderer(bytes);
    if (!renderer.isValid() || renderer.defaultSize().isEmpty()) {
        return {};
    }
    QImage image(renderer.defaultSize().scaled(largestLogo, Qt::KeepAspectRatio).expandedTo({1, 1}),
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    renderer.render(&painter);
    return image;
}

} // namespace

Picture diagramPicture(const Design& design, const Result& result, const Style& style) {
    constexpr double margin = 12;
    constexpr double gutter = 48;
    constexpr QSizeF room(12'000, 12'000);
    constexpr QSizeF roomOfAPart(1100, 1100);
    const auto sheets = std::make_shared<const std::vector<DiagramSheet>>(sheetsOf(design, result, room, roomOfAPart));
    const auto across = static_cast<size_t>(std::ceil(std::sqrt(static_cast<double>(sheets->size()) / 2)));
    std::vector<QRectF> areas;
    QRectF drawn;
    for (const DiagramSheet& sheet : *sheets) {
        const QPointF corner = areas.empty()                ? QPointF(margin, margin)
                               : areas.size() % across == 0 ? QPointF(margin, drawn.bottom() + gutter)
                                                            : areas.back().topRight() + QPointF(gutter, 0);
        drawn |= areas.emplace_back(corner, sheet.size);
    }
    if (drawn.isEmpty()) {
        return {};
    }
    const QRectF whole = drawn.marginsAdded({margin, margin, margin, margin});
    return {whole.size(), [style, sheets, areas, whole](QPainter& painter) {
                painter.fillRect(whole, Qt::white);
                painter.setFont(paperType(12, {}).font);
                for (size_t index = 0; index < areas.size(); ++index) {
                    paintDiagram(painter, areas[index], (*sheets)[index].design, (*sheets)[index].result, {}, style);
                }
            }};
}

QString svgOf(const Picture& picture, const QString& title) {
    QBuffer bytes;
    QSvgGenerator generator;
    generator.setOutputDevice(&bytes);
    generator.setResolution(96);
    generator.setSize(picture.size.toSize());
    QPainter painter(&generator);
    picture.paint(painter);
    painter.end();

    // Qt opens a group for every change of state, and most stay empty.
    static const QRegularExpression emptyGroup(R"(<g [^>]*>\s*</g>\s*)");
    static const QRegularExpression family(R"( font-family="[^"<>]*"(?=[^<>]*>))");
    QString body = printable(QString::fromUtf8(bytes.data()));
    body = body.mid(body.indexOf("<defs>")).remove(emptyGroup).remove(family);
    return QString(R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" role="img" )"
                   R"(width="%1" height="%2" viewBox="0 0 %1 %2" font-family="Liberation Sans, Arial, sans-serif">)")
               .arg(qCeil(picture.size.width()))
               .arg(qCeil(picture.size.height())) +
           "\n<title>" + printable(title).toHtmlEscaped() + "</title>\n" + body;
}

Outcome<QByteArray> pngOf(const Picture& picture, double largest) {
    constexpr double longestSide = 16'000;
    constexpr double mostPixels = 50e6;
    const QSizeF size = picture.size;
    const double scale = std::min({largest, longestSide / std::max(size.width(), size.height()),
                                   std::sqrt(mostPixels / (size.width() * size.height()))});
    QImage image((size * scale).toSize().expandedTo({1, 1}), QImage::Format_RGB32);
    if (image.isNull()) {
        return Failure(phrase("there is not enough memory for the picture."));
    }
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    painter.scale(scale, scale);
    picture.paint(painter);
    painter.end();
    const QByteArray bytes = encoded(image, "png");
    return bytes.isEmpty() ? Outcome<QByteArray>(Failure(phrase("the picture cannot be encoded."))) : bytes;
}

Outcome<QString> logoFrom(const QString& path) {
    Outcome<QByteArray> bytes = readFile(path);
    if (!bytes) {
        return Failure(bytes.error());
    }
    if (Bytes(static_cast<double>(bytes->size())) > largestLogoFile) {
        return Failure(
            phrase("%1: the file is too large; the limit for a logo is %2.", path, render(largestLogoFile, {})));
    }
    QBuffer buffer(&*bytes);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    const QByteArray format = reader.format();
    QImage image = format == "png" || format == "jpeg" ? reader.read() : renderedSvg(*bytes);
    if (image.isNull()) {
        return Failure(phrase("%1: this is not a PNG, JPEG or SVG picture that can be read.", path));
    }
    if (image.width() > largestLogo.width() || image.height() > largestLogo.height()) {
        image = image.scaled(largestLogo, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    }
    const char* kept = format == "jpeg" ? "jpeg" : "png";
    return QString("data:image/%1;base64,").arg(kept) + encoded(image, kept).toBase64();
}

} // namespace millrace::report
