#include "ui/print/links.h"

#include "core/base/phrase.h"

#define POINTERHOLDER_TRANSITION 4 // Asks for qpdf's interface of standard pointers.
#include <qpdf/QPDF.hh>
#include <qpdf/QPDFWriter.hh>

namespace millrace::report {
namespace {

using PdfObject = QPDFObjectHandle;

PdfObject linkTo(const PdfObject& destination, const QRectF& area) {
    PdfObject link = PdfObject::parse("<< /Type /Annot /Subtype /Link /Border [0 0 0] >>");
    link.replaceKey("/Rect", PdfObject::newFromRectangle({area.left(), area.top(), area.right(), area.bottom()}));
    link.replaceKey("/Dest", destination);
    return link;
}

void addBookmarks(QPDF& pdf, const std::vector<Bookmark>& bookmarks, size_t linkPage) {
    std::vector<PdfObject> pages = pdf.getAllPages();
    PdfObject outline = pdf.makeIndirectObject(PdfObject::parse("<< /Type /Outlines >>"));
    PdfObject links = PdfObject::newArray();
    for (const Bookmark& mark : bookmarks) {
        const PdfObject destination =
            PdfObject::newArray({pages.at(mark.page), PdfObject::newName("/XYZ"), PdfObject::newNull(),
                                 PdfObject::newReal(mark.top, 2), PdfObject::newNull()});
        PdfObject item = pdf.makeIndirectObject(
            PdfObject::newDictionary({{"/Title", PdfObject::newUnicodeString(mark.title.toStdString())},
                                      {"/Parent", outline},
                                      {"/Dest", destination}}));
        if (outline.hasKey("/Last")) {
            item.replaceKey("/Prev", outline.getKey("/Last"));
            outline.getKey("/Last").replaceKey("/Next", item);
        } else {
            outline.replaceKey("/First", item);
        }
        outline.replaceKey("/Last", item);
        if (!mark.link.isNull()) {
            links.appendItem(linkTo(destination, mark.link));
        }
    }
    outline.replaceKey("/Count", PdfObject::newInteger(std::ssize(bookmarks)));
    pdf.getRoot().replaceKey("/Outlines", outline);
    pages.at(linkPage).replaceKey("/Annots", links);
}

} // namespace

Outcome<QByteArray> withBookmarks(const QByteArray& bytes, const std::vector<Bookmark>& bookmarks, size_t linkPage) {
    if (bookmarks.empty()) {
        return bytes;
    }
    try {
        QPDF pdf;
        pdf.setSuppressWarnings(true);
        pdf.processMemoryFile("proposal", bytes.constData(), bytes.size());
        addBookmarks(pdf, bookmarks, linkPage);
        QPDFWriter writer(pdf);
        writer.setOutputMemory();
        writer.setStreamDataMode(qpdf_s_preserve);
        writer.write();
        const std::shared_ptr<Buffer> written = writer.getBufferSharedPointer();
        return QByteArrayView(written->getBuffer(), static_cast<qsizetype>(written->getSize())).toByteArray();
    } catch (const std::exception& error) {
        return Failure(phrase("the bookmarks cannot be added: %1.", error.what()));
    }
}

} // namespace millrace::report
