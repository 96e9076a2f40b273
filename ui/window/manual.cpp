#include "ui/window/manual.h"

#include "core/base/files.h"
#include "ui/document/controls.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDir>
#include <QEvent>
#include <QListWidget>
#include <QPixmap>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

#include <algorithm>

namespace millrace {
namespace {

QString textOf(const QString& page) {
    return QString::fromUtf8(readFile(":/docs/" + page).value_or(QByteArray()));
}

/// After a block of code, Qt 6.4 leaves an empty line in a table's first cell, and its heading plain.
void mendFirstHeading(const QTextTable& table) {
    QTextCursor cursor = table.cellAt(0, 0).firstCursorPosition();
    if (cursor.atBlockEnd() && cursor != table.cellAt(0, 0).lastCursorPosition()) {
        cursor.deleteChar();
    }
    cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
    QTextCharFormat bold;
    bold.setFontWeight(QFont::Bold);
    cursor.mergeCharFormat(bold);
}

/// Shrinks the pictures to the page's width. Qt would scale them as it paints, too coarsely to read their text.
void fitPictures(const QTextBrowser& text) {
    QTextDocument* document = text.document();
    const int room = std::max(1, text.viewport()->width() - qRound(2 * document->documentMargin()));
    const qreal ratio = text.devicePixelRatio();
    for (const QTextFormat& format : document->allFormats()) {
        if (format.isImageFormat()) {
            const QString name = format.toImageFormat().name();
            const QPixmap whole(":/docs/" + name);
            QPixmap fitted =
                whole.scaledToWidth(qRound(std::min(whole.width(), room) * ratio), Qt::SmoothTransformation);
            fitted.setDevicePixelRatio(ratio);
            document->addResource(QTextDocument::ImageResource, QUrl(name), fitted);
        }
    }
    document->markContentsDirty(0, document->characterCount());
}

class Manual : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(Manual)

public:
    explicit Manual(QWidget& owner) : QWidget(&owner, Qt::Window) {
        setObjectName("manual");
        setWindowTitle(tr("Millrace manual"));
        setAttribute(Qt::WA_DeleteOnClose);
        resize(QSize(1060, 760).boundedTo(owner.size()));
        pages_->setAccessibleName(tr("Pages"));
        pages_->setFixedWidth(220);
        pages_->setSpacing(2);
        text_->setAccessibleName(tr("Page"));
        text_->setOpenLinks(false);
        // A bar that came and went would resize the pictures, whose height decides whether it is needed.
        text_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
        text_->viewport()->installEventFilter(this);
        text_->setFrameShape(QFrame::NoFrame);
        pages_->setFrameShape(QFrame::NoFrame);
        pages_->setWordWrap(true);
        pages_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        QStringList pages{"tutorial.md", "window.md",     "advisor.md", "tiers.md",    "inference.md",    "phases.md",
                          "racks.md",    "import.md",     "compare.md", "proposal.md", "requirements.md", "export.md",
                          "risks.md",    "validation.md", "results.md", "catalog.md",  "model.md"};
        pages += QDir(":/docs").entryList({"*.md"});
        pages.removeDuplicates();
        for (const QString& page : pages) {
            auto* row = new QListWidgetItem(textOf(page).section(u'\n', 0, 0).mid(2), pages_);
            row->setData(Qt::UserRole, page);
        }
        QHBoxLayout* row = rowIn(this, 0);
        row->addWidget(pages_);
        row->addWidget(text_, 1);
        connect(pages_, &QListWidget::currentItemChanged, this,
                [this](const QListWidgetItem* item) { load(item->data(Qt::UserRole).toString()); });
        connect(text_, &QTextBrowser::anchorClicked, this,
                [this](const QUrl& link) { turnTo(link.path(), link.fragment()); });
    }

    void turnTo(const QString& page, const QString& heading) {
        for (int index = 0; index < pages_->count(); ++index) {
            if (pages_->item(index)->data(Qt::UserRole) == page) {
                pages_->setCurrentRow(index);
            }
        }
        for (QTextBlock block = text_->document()->begin(); block.isValid(); block = block.next()) {
            if (block.blockFormat().headingLevel() > 0 && block.text().toLower().replace(u' ', u'-') == heading) {
                text_->moveCursor(QTextCursor::End);
                text_->setTextCursor(QTextCursor(block));
            }
        }
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::Resize) {
            fitPictures(*text_);
        }
        return QWidget::eventFilter(watched, event);
    }

private:
    void load(const QString& page) {
        text_->setMarkdown(textOf(page));
        text_->document()->setDocumentMargin(22);
        fitPictures(*text_);
        for (QTextFrame* frame : text_->document()->rootFrame()->childFrames()) {
            if (auto* table = qobject_cast<QTextTable*>(frame)) {
                QTextTableFormat format = table->format();
                format.setBorderCollapse(true);
                format.setBorderBrush(windowTheme().border);
                format.setCellPadding(5);
                format.setCellSpacing(0);
                format.setMargin(6);
                table->setFormat(format);
                mendFirstHeading(*table);
            }
        }
        for (QTextBlock block = text_->document()->begin(); block.isValid(); block = block.next()) {
            if (QTextBlockFormat format = block.blockFormat();
                !QTextCursor(block).currentTable() && !format.hasProperty(QTextFormat::BlockCodeLanguage)) {
                format.setTopMargin(format.headingLevel() > 1 ? 18 : 6);
                format.setBottomMargin(6);
                QTextCursor(block).setBlockFormat(format);
            }
        }
    }

    QListWidget* pages_ = named(new QListWidget, "sidebar");
    QTextBrowser* text_ = new QTextBrowser;
};

} // namespace

void showManual(QWidget& owner, const QString& page) {
    auto* manual = dynamic_cast<Manual*>(owner.findChild<QWidget*>("manual"));
    manual = manual ? manual : new Manual(owner);
    manual->turnTo(page, {});
    manual->show();
    manual->activateWindow();
}

} // namespace millrace
