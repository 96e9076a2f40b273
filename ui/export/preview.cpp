#include "ui/export/preview.h"

#include "core/base/currencies.h"
#include "ui/widgets/marks.h"
#include "ui/widgets/page_pieces.h"

#include <QHeaderView>
#include <QPaintEvent>
#include <QPainter>
#include <QPlainTextEdit>
#include <QTabWidget>
#include <QTableWidget>

namespace millrace::report {
namespace {

constexpr int gap = 18;

QString shownText(const SheetCell& cell, const Sheet& sheet) {
    if (!cell.number) {
        return sheet.textOf(cell);
    }
    const QLocale locale(QLocale::English);
    return cell.look == Look::Money ? signOf(sheet.style.currency.code) + locale.toString(*cell.number, 'f', 2)
                                    : locale.toString(*cell.number, 'g', 12);
}

QTableWidget* tableOf(const Sheet& sheet) {
    auto* table = new QTableWidget(static_cast<int>(sheet.rows.size()), static_cast<int>(sheet.widths.size()));
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setTabKeyNavigation(false);
    table->setFrameShape(QFrame::NoFrame);
    table->setShowGrid(false);
    table->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    table->horizontalHeader()->hide();
    table->verticalHeader()->hide();
    for (int column = 0; const double letters : sheet.widths) {
        table->setColumnWidth(column++, qRound(letters * 6.3));
    }
    for (int row = 0; const SheetRow& cells : sheet.rows) {
        for (int column = 0; const SheetCell& cell : cells) {
            auto* item = new QTableWidgetItem(shownText(cell, sheet));
            QFont font = table->font();
            font.setPixelSize(12);
            font.setBold(cell.strong || cell.look == Look::Title || cell.look == Look::Heading);
            item->setFont(font);
            if (cell.look == Look::Heading) {
                item->setBackground(windowTheme().tint);
            }
            item->setForeground(colourOf(cell.mark, windowTheme()));
            item->setTextAlignment(Qt::AlignTop | (cell.number ? Qt::AlignRight : Qt::AlignLeft));
            table->setItem(row, column, item);
            if (cell.span > 1) {
                table->setSpan(row, column, 1, cell.span);
            }
            column += cell.span;
        }
        table->setRowHeight(row++, qRound(heightOf(cells, sheet) * 1.35));
    }
    return table;
}

} // namespace

class Preview::Pages : public QWidget {
public:
    void set(std::vector<Picture> pages) {
        pages_ = std::move(pages);
        setAccessibleDescription(Preview::tr("Pages: %1").arg(pages_.size()));
        fit();
        update();
    }

protected:
    void resizeEvent(QResizeEvent*) override { fit(); }

    void paintEvent(QPaintEvent* event) override {
        QPainter painter(this);
        painter.fillRect(event->rect(), windowTheme().line);
        for (size_t index = 0; index < pages_.size(); ++index) {
            if (places_[index].intersects(event->rect())) {
                painter.drawImage(places_[index].topLeft(), imageOf(index));
            }
        }
    }

private:
    void fit() {
        places_.clear();
        places_.reserve(pages_.size());
        int top = gap;
        for (const Picture& page : pages_) {
            const QSize size = (page.size * std::min((width() - (2 * gap)) / page.size.width(), 1.25)).toSize();
            places_.emplace_back(QPoint((width() - size.width()) / 2, top), size.expandedTo({1, 1}));
            top += size.height() + gap;
        }
        images_.assign(pages_.size(), {});
        setMinimumHeight(top);
    }

    const QImage& imageOf(size_t index) {
        QImage& image = images_[index];
        if (image.isNull()) {
            // Painted large and scaled down, so that small type keeps its spacing.
            const QSize size = places_[index].size() * devicePixelRatio();
            QImage large(size * 2, QImage::Format_RGB32);
            large.fill(Qt::white);
            QPainter painter(&large);
            painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
            const double scale = large.width() / pages_[index].size.width();
            painter.scale(scale, scale);
            pages_[index].paint(painter);
            painter.end();
            image = large.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
            image.setDevicePixelRatio(devicePixelRatio());
        }
        return image;
    }

    std::vector<Picture> pages_;
    std::vector<QRect> places_;
    std::vector<QImage> images_;
};

Preview::Preview()
    : pages_(named(new Pages, "previewPages")), scroller_(new QScrollArea), sheets_(new QTabWidget),
      text_(named(new QPlainTextEdit, "previewText")) {
    pages_->setAccessibleName(tr("Preview"));
    scroller_->setWidget(pages_);
    scroller_->setWidgetResizable(true);
    scroller_->setFrameShape(QFrame::NoFrame);
    scroller_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    sheets_->setDocumentMode(true);
    text_->setReadOnly(true);
    text_->setFrameShape(QFrame::NoFrame);
    text_->setLineWrapMode(QPlainTextEdit::NoWrap);
    addWidget(scroller_);
    addWidget(sheets_);
    addWidget(text_);
}

void Preview::showPages(std::vector<Picture> pages) {
    pages_->set(std::move(pages));
    setCurrentWidget(scroller_);
}

void Preview::showSheets(const std::vector<Sheet>& sheets) {
    const int current = sheets_->currentIndex();
    while (sheets_->count() > 0) {
        delete sheets_->widget(0);
    }
    for (const Sheet& sheet : sheets) {
        sheets_->addTab(tableOf(sheet), sheet.name);
    }
    sheets_->setCurrentIndex(current);
    setCurrentWidget(sheets_);
}

void Preview::showText(const QString& text) {
    text_->setPlainText(text);
    setCurrentWidget(text_);
}

} // namespace millrace::report
