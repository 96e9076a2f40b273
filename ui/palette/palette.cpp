#include "ui/palette/palette.h"

#include "ui/palette/item_mime.h"
#include "ui/theme/icons.h"
#include "ui/theme/paint.h"
#include "ui/theme/style.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QStyledItemDelegate>
#include <QVBoxLayout>

namespace millrace {
namespace {

constexpr int shownWhenFolded = 2;

enum RowData { IdData = Qt::UserRole, PresetData, DetailData, IconData, SearchData };

bool isHeading(const QListWidgetItem* row) {
    return row->data(IdData).isNull();
}

CatalogItem catalogItemOf(const QListWidgetItem* row) {
    return {row->data(IdData).toString(), row->data(PresetData).toBool()};
}

class RowPainter : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const override {
        return {0, index.data(IdData).isNull() ? 28 : 38};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Theme& theme = windowTheme();
        const QRectF row = QRectF(option.rect).adjusted(0, 1, -2, -1);
        const QString icon = index.data(IconData).toString();
        const QString detail = index.data(DetailData).toString();
        const QFont small = sized(option.font, 11);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (option.state & (QStyle::State_MouseOver | QStyle::State_Selected)) {
            paintBox(*painter, row, 6, theme.tint);
        }
        if (index.data(IdData).isNull()) {
            const QRectF line = row.adjusted(6, 4, -18, 0);
            paintLine(*painter, line, index.data().toString().toUpper(), sized(small, 11, QFont::DemiBold),
                      theme.muted);
            paintLine(*painter, line, detail, small, theme.accent, Qt::AlignRight);
            if (!detail.isEmpty()) {
                paintIcon(*painter, icon, {line.right() + 2, line.center().y() - 6, 12, 12}, theme.accent);
            }
        } else {
            const QRectF line(row.left() + 36, row.top() + 2, row.width() - 38, 17);
            paintIcon(*painter, icon, {row.left() + 6, row.center().y() - 11, 22, 22}, theme.muted);
            paintLine(*painter, line, index.data().toString(), option.font, theme.text);
            paintLine(*painter, line.translated(0, 16), detail, small, theme.muted);
        }
        painter->restore();
    }
};

class DragSource : public QListWidget {
protected:
    QMimeData* mimeData(const QList<QListWidgetItem*>& rows) const override {
        return mimeDataOf(catalogItemOf(rows.first()));
    }
    Qt::DropActions supportedDropActions() const override { return Qt::CopyAction; }
};

} // namespace

Palette::Palette(const CatalogSnapshot& stock)
    : search_(new QLineEdit), list_(new DragSource),
      nothingFound_(plainLabel(tr("Nothing in the catalog matches."), TextRole::Muted)) {
    setObjectName("palette");
    setFixedWidth(228);
    search_->setObjectName("search");
    search_->setPlaceholderText(tr("Search the catalog"));
    search_->setAccessibleName(search_->placeholderText());
    search_->setClearButtonEnabled(true);
    list_->setAccessibleName(tr("Catalog"));
    list_->setItemDelegate(new RowPainter(list_));
    list_->setDragDropMode(QAbstractItemView::DragOnly);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list_->viewport()->setAttribute(Qt::WA_Hover);

    auto* column = columnIn(this, 4);
    column->setContentsMargins(8, 12, 2, 0);
    auto* searchRow = new QHBoxLayout;
    searchRow->setContentsMargins(4, 0, 10, 0);
    searchRow->addWidget(search_);
    column->addLayout(searchRow);
    nothingFound_->setMargin(6);
    column->addWidget(nothingFound_);
    column->addWidget(list_, 1);

    search_->installEventFilter(this);
    list_->installEventFilter(this);
    connect(search_, &QLineEdit::textChanged, this, &Palette::filter);
    connect(list_, &QListWidget::itemClicked, this, &Palette::toggle);
    connect(list_, &QListWidget::itemDoubleClicked, this, &Palette::choose);
    showCatalog(stock);
}

void Palette::showCatalog(const CatalogSnapshot& stock) {
    list_->clear();
    for (const Shelf& shelf : shelvesOf(stock)) {
        (new QListWidgetItem(shelf.title, list_))->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable);
        for (const Shelf::Entry& entry : shelf.entries) {
            auto* row = new QListWidgetItem(entry.name, list_);
            row->setData(IdData, entry.item.id);
            row->setData(PresetData, entry.item.preset);
            row->setData(DetailData, entry.detail);
            row->setData(IconData, shelf.icon);
            row->setData(SearchData,
                         QStringList{entry.name, entry.fullName, entry.detail, entry.item.id, shelf.title}.join(' '));
            row->setToolTip(plainToolTip(
                tr("%1\n%2\nDrag it onto the canvas, or double-click.").arg(entry.fullName, entry.detail)));
        }
    }
    filter();
}

void Palette::startSearch() {
    search_->setFocus();
    search_->selectAll();
}

void Palette::clearSearch() {
    search_->clear();
}

bool Palette::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::KeyPress) {
        return false;
    }
    const auto* press = static_cast<QKeyEvent*>(event);
    const int key = press->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        toggle(list_->currentItem());
        choose(list_->currentItem());
        return true;
    }
    if (watched == search_ && (key == Qt::Key_Down || key == Qt::Key_Up)) {
        QKeyEvent forwarded(QEvent::KeyPress, key, press->modifiers());
        QCoreApplication::sendEvent(list_, &forwarded);
        return true;
    }
    if (key == Qt::Key_Escape) {
        search_->clear();
        emit left();
    }
    return false;
}

void Palette::filter() {
    const QStringList words = search_->text().split(' ', Qt::SkipEmptyParts);
    QListWidgetItem* best = nullptr;
    // An entry's own name counts for more than a word in its detail, and a whole name most.
    const auto closeness = [typed = words.join(' ')](const QListWidgetItem* row) {
        return std::pair(row->text().compare(typed, Qt::CaseInsensitive) == 0,
                         row->text().contains(typed, Qt::CaseInsensitive));
    };
    for (int index = 0; index < list_->count();) {
        QListWidgetItem* heading = list_->item(index);
        const bool folded = words.isEmpty() && !unfolded_.contains(heading->text());
        int matches = 0;
        for (++index; index < list_->count() && !isHeading(list_->item(index)); ++index) {
            QListWidgetItem* row = list_->item(index);
            const bool match = matchesSearch(row->data(SearchData).toString(), search_->text());
            matches += match ? 1 : 0;
            row->setHidden(!match || (folded && matches > shownWhenFolded));
            if (match && (!best || closeness(row) > closeness(best))) {
                best = row;
            }
        }
        const bool foldable = words.isEmpty() && matches > shownWhenFolded;
        heading->setHidden(matches == 0);
        heading->setData(DetailData, !foldable ? QString() : folded ? tr("all %1").arg(matches) : tr("fewer"));
        heading->setData(IconData, folded ? "closed" : "open");
    }
    nothingFound_->setVisible(best == nullptr);
    if (!words.isEmpty() || (list_->currentItem() && !isHeading(list_->currentItem()))) {
        list_->setCurrentItem(words.isEmpty() ? nullptr : best);
    }
}

void Palette::choose(const QListWidgetItem* row) {
    if (row && !isHeading(row)) {
        emit itemChosen(catalogItemOf(row));
    }
}

void Palette::toggle(const QListWidgetItem* heading) {
    if (heading && isHeading(heading) && search_->text().trimmed().isEmpty()) {
        if (!unfolded_.remove(heading->text())) {
            unfolded_.insert(heading->text());
        }
        filter();
    }
}

} // namespace millrace
