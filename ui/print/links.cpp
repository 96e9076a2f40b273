#include "ui/print/links.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace millrace::report {
namespace {

/// In hexadecimal, so that no letter of it is syntax.
QString pdfText(const QString& text) {
    QString hex = "<FEFF";
    for (const QChar letter : text) {
        hex += QString("%1").arg(static_cast<int>(letter.unicode()), 4, 16, QChar(u'0'));
    }
    return hex + '>';
}

QString reference(const char* key, int object) {
    return QString(" /%1 %2 0 R").arg(key).arg(object);
}

void appendUpdate(QByteArray& pdf, const std::map<int, QString>& objects, const QString& trailer) {
    QString table = "xref\n";
    for (const auto& [number, body] : objects) {
        table += QString("%1 1\n%2 00000 n \n").arg(number).arg(pdf.size(), 10, 10, QChar(u'0'));
        pdf += QString("%1 0 obj\n%2\nendobj\n").arg(number).arg(body).toLatin1();
    }
    pdf += (table + "trailer\n<<" + trailer + ">>\nstartxref\n" + QString::number(pdf.size()) + "\n%%EOF\n").toLatin1();
}

} // namespace

QByteArray withBookmarks(QByteArray pdf, const std::vector<Bookmark>& bookmarks, size_t linkPage) {
    static const QRegularExpression pagePattern(R"(\n(\d+) 0 obj\s*<<\s*/Type /Page\s[^>]*/Annots (\d+) 0 R)");
    static const QRegularExpression catalogPattern(R"(\n(\d+) 0 obj\s*<<(\s*/Type /Catalog\s[^<>]*)>>)");
    static const QRegularExpression trailerPattern(R"((?s)\ntrailer\s*<<\s*/Size (\d+)(.*)>>\s*startxref\s*(\d+))");
    const QString file = QString::fromLatin1(pdf);
    std::vector<QRegularExpressionMatch> pages;
    for (auto found = pagePattern.globalMatch(file); found.hasNext();) {
        pages.push_back(found.next());
    }
    const QRegularExpressionMatch catalog = catalogPattern.match(file);
    const QRegularExpressionMatch trailer = trailerPattern.match(file, file.lastIndexOf("\ntrailer"));
    if (bookmarks.empty() || !catalog.hasMatch() || !trailer.hasMatch() ||
        pages.size() <= std::max(linkPage, std::ranges::max(bookmarks, {}, &Bookmark::page).page)) {
        return pdf;
    }
    const int outline = trailer.captured(1).toInt();
    const int last = outline + static_cast<int>(bookmarks.size());
    std::map<int, QString> objects;
    QString links;
    for (int item = outline + 1; const Bookmark& mark : bookmarks) {
        const QString target =
            QString(" /Dest [%1 0 R /XYZ null %2 null]").arg(pages[mark.page].captured(1)).arg(mark.top);
        objects[item] = "<< /Title " + pdfText(mark.title) + reference("Parent", outline) + target +
                        (item > outline + 1 ? reference("Prev", item - 1) : QString()) +
                        (item < last ? reference("Next", item + 1) : QString()) + " >>";
        if (const QRectF& area = mark.link; !area.isNull()) {
            links += QString("<< /Type /Annot /Subtype /Link /Border [0 0 0] /Rect [%1 %2 %3 %4]%5 >>\n")
                         .arg(area.left())
                         .arg(area.top())
                         .arg(area.right())
                         .arg(area.bottom())
                         .arg(target);
        }
        ++item;
    }
    objects[outline] = QString("<< /Type /Outlines /Count %1").arg(bookmarks.size()) + reference("First", outline + 1) +
                       reference("Last", last) + " >>";
    objects[catalog.captured(1).toInt()] = "<<" + catalog.captured(2) + reference("Outlines", outline) + " >>";
    objects[pages[linkPage].captured(2).toInt()] = '[' + links + ']';
    appendUpdate(pdf, objects,
                 " /Size " + QString::number(last + 1) + trailer.captured(2) + " /Prev " + trailer.captured(3) + ' ');
    return pdf;
}

} // namespace millrace::report
