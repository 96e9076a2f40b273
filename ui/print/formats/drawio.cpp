#include "ui/print/formats/drawio.h"

#include "core/report/spreadsheet/cell_text.h"
#include "ui/canvas/drawing.h"
#include "ui/print/type.h"

#include <QXmlStreamWriter>

namespace millrace::report {
namespace {

/// A label is HTML.
QString drawioLabel(const QString& title, const QString& detail = {}) {
    const auto escaped = [](const QString& text) { return printable(text).toHtmlEscaped().replace(u'\n', "<br>"); };
    const QString small =
        QString(R"(<font style="font-size:11px" color="%1">%2</font>)").arg(printTheme.muted.name(), escaped(detail));
    return title.isEmpty() ? small : "<b>" + escaped(title) + "</b>" + (detail.isEmpty() ? QString() : "<br>" + small);
}

QString boxStyle(const QColor& fill, const QColor& edge) {
    return QString("rounded=1;absoluteArcSize=1;arcSize=16;whiteSpace=wrap;html=1;fillColor=%1;strokeColor=%2;"
                   "fontColor=%3;")
        .arg(fill.name(), edge.name(), printTheme.text.name());
}

class DrawioPage {
public:
    DrawioPage(QXmlStreamWriter& xml, const SolvedDesign& subject, const Style& style)
        : xml_(xml), layout_(layOut(subject.design)),
          drawing_(drawDesign(subject.design, subject.result, layout_, paperType(12, {}).font, {}, style)) {}

    void write() {
        xml_.writeEmptyElement("mxCell");
        xml_.writeAttribute("id", "0");
        xml_.writeEmptyElement("mxCell");
        xml_.writeAttribute("id", "1");
        xml_.writeAttribute("parent", "0");
        for (const millrace::Drawing::Frame& frame : drawing_.frames) {
            vertex(frame.id, drawioLabel(frame.title, frame.capacity), frame.box,
                   boxStyle(printTheme.tint, printTheme.accentSoft) +
                       "container=1;collapsible=0;verticalAlign=top;align=left;spacingLeft=12;");
        }
        for (const millrace::Drawing::Card& card : drawing_.cards) {
            const bool bought = !card.owned && !card.workload;
            vertex(card.id, drawioLabel(card.title, card.detail), card.box,
                   boxStyle(card.owned ? printTheme.panel : printTheme.surface,
                            bought ? printTheme.accent : printTheme.border),
                   layout_.frameAround(card.id));
        }
        for (const millrace::Drawing::Memo& memo : drawing_.memos) {
            vertex(memo.id, drawioLabel({}, memo.text), memo.box,
                   boxStyle(printTheme.note, printTheme.border) + "align=left;spacing=8;");
        }
        for (int number = 0; const millrace::Drawing::Wire& wire : drawing_.wires) {
            edge(wire, ++number);
        }
    }

private:
    /// The design's own ids may give away what a customer should not see.
    QString idOf(const QString& element) {
        return "shape" + QString::number(ids_.try_emplace(element, ids_.size()).first->second);
    }

    void open(const QString& id, const QString& label, const QString& style, const QString& parent) {
        xml_.writeStartElement("mxCell");
        xml_.writeAttribute("id", id);
        xml_.writeAttribute("value", label);
        xml_.writeAttribute("style", style);
        xml_.writeAttribute("parent", parent);
    }

    /// One inside a frame moves with it.
    void vertex(const QString& element, const QString& label, QRectF box, const QString& style,
                const QString& frame = {}) {
        constexpr QPointF margin(20, 20);
        open(idOf(element), label, style, frame.isEmpty() ? "1" : idOf(frame));
        xml_.writeAttribute("vertex", "1");
        box.translate(frame.isEmpty() ? margin - origin_ : -drawing_.boxOf(frame).topLeft());
        xml_.writeEmptyElement("mxGeometry");
        for (const auto& [name, value] :
             {std::pair("x", box.x()), {"y", box.y()}, {"width", box.width()}, {"height", box.height()}}) {
            xml_.writeAttribute(name, QString::number(qRound(value)));
        }
        xml_.writeAttribute("as", "geometry");
        xml_.writeEndElement();
    }

    void edge(const millrace::Drawing::Wire& wire, int number) {
        const QString look = wire.tie ? "dashed=1;endArrow=oval;strokeColor=" + printTheme.muted.name()
                                      : "strokeWidth=2;endArrow=none;strokeColor=" + printTheme.accent.name();
        open("link" + QString::number(number), wire.label.isEmpty() ? QString() : drawioLabel({}, wire.label),
             look + ";html=1;labelBackgroundColor=#ffffff;", "1");
        xml_.writeAttribute("edge", "1");
        xml_.writeAttribute("source", idOf(wire.from));
        xml_.writeAttribute("target", idOf(wire.to));
        xml_.writeEmptyElement("mxGeometry");
        xml_.writeAttribute("relative", "1");
        xml_.writeAttribute("as", "geometry");
        xml_.writeEndElement();
    }

    QXmlStreamWriter& xml_;
    Layout layout_;
    millrace::Drawing drawing_;
    QPointF origin_ = drawing_.bounds().topLeft();
    std::map<QString, size_t> ids_;
};

} // namespace

QByteArray drawioOf(const std::vector<Drawings::Entry>& designs, const Style& style) {
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement("mxfile");
    for (int number = 0; const Drawings::Entry& entry : designs) {
        xml.writeStartElement("diagram");
        xml.writeAttribute("id", "design" + QString::number(++number));
        xml.writeAttribute("name", printable(render(entry.title, style)));
        xml.writeStartElement("mxGraphModel");
        xml.writeAttribute("page", "0");
        xml.writeStartElement("root");
        DrawioPage(xml, entry.subject, style).write();
        xml.writeEndElement();
        xml.writeEndElement();
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return bytes;
}

} // namespace millrace::report
