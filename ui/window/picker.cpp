#include "ui/window/picker.h"

#include "core/base/phrase.h"
#include "ui/theme/paint.h"
#include "ui/theme/style.h"

#include <QBoxLayout>
#include <QDialog>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QPointer>
#include <QStyledItemDelegate>

namespace millrace {
namespace {

enum PickData { IndexData = Qt::UserRole, DetailData, KeysData };

class PickPainter : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return {0, 30};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Theme& theme = windowTheme();
        painter->setRenderHint(QPainter::Antialiasing);
        if (option.state.testFlag(QStyle::State_Selected)) {
            paintBox(*painter, option.rect, 6, theme.tint);
        }
        const QFont small = sized(option.font, 12);
        const QString text = index.data().toString();
        const QString keys = index.data(KeysData).toString();
        QRectF line = QRectF(option.rect).adjusted(10, 0, -10, 0);
        paintLine(*painter, line, keys, small, theme.muted, Qt::AlignRight);
        line.setRight(line.right() - widthOf(keys, small) - 10);
        paintLine(*painter, line, text, option.font, theme.text);
        line.setLeft(line.left() + widthOf(text, option.font) + 10);
        paintLine(*painter, line, index.data(DetailData).toString(), small, theme.muted);
    }
};

class Picker : public QDialog {
public:
    Picker(QWidget* parent, const QString& prompt, const std::vector<Pick>& picks) : QDialog(parent), picks_(picks) {
        setWindowTitle(prompt);
        resize(580, 420);
        search_->setPlaceholderText(prompt);
        search_->setAccessibleName(prompt);
        list_->setAccessibleName(phrase("Matches"));
        list_->setFrameShape(QFrame::NoFrame);
        list_->setItemDelegate(new PickPainter(list_));
        list_->setFocusPolicy(Qt::NoFocus);
        auto* column = new QVBoxLayout(this);
        column->addWidget(search_);
        column->addWidget(none_);
        column->addWidget(list_);
        connect(search_, &QLineEdit::textChanged, this, [this] { filter(); });
        connect(search_, &QLineEdit::returnPressed, this, [this] {
            if (list_->currentItem()) {
                accept();
            }
        });
        connect(list_, &QListWidget::itemClicked, this, &QDialog::accept);
        filter();
    }

    const Pick& chosen() const { return picks_[list_->currentItem()->data(IndexData).toUInt()]; }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        const int step = event->key() == Qt::Key_Down ? 1 : event->key() == Qt::Key_Up ? -1 : 0;
        if (step != 0 && list_->count() > 0) {
            list_->setCurrentRow((list_->currentRow() + step + list_->count()) % list_->count());
        } else {
            QDialog::keyPressEvent(event);
        }
    }

private:
    void filter() {
        const QString typed = search_->text().simplified();
        const QStringList words = typed.split(u' ');
        std::vector<std::pair<int, uint>> matches;
        for (uint index = 0; index < picks_.size(); ++index) {
            const Pick& pick = picks_[index];
            const auto allIn = [&](const QString& text) {
                return std::ranges::all_of(
                    words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
            };
            if (allIn(pick.text + u' ' + pick.detail)) {
                matches.emplace_back(pick.text.compare(typed, Qt::CaseInsensitive) == 0 ? 0
                                     : pick.text.startsWith(typed, Qt::CaseInsensitive) ? 1
                                     : allIn(pick.text)                                 ? 2
                                                                                        : 3,
                                     index);
            }
        }
        std::ranges::sort(matches);
        list_->clear();
        for (const auto& [rank, index] : matches) {
            auto* row = new QListWidgetItem(picks_[index].text, list_);
            row->setData(IndexData, index);
            row->setData(DetailData, picks_[index].detail);
            row->setData(KeysData, picks_[index].keys);
        }
        list_->setCurrentRow(0);
        none_->setVisible(matches.empty());
    }

    const std::vector<Pick>& picks_;
    QLineEdit* search_ = new QLineEdit;
    QListWidget* list_ = new QListWidget;
    QLabel* none_ = plainLabel(phrase("Nothing matches."), TextRole::Muted);
};

} // namespace

void showPicker(QWidget* parent, const QString& prompt, const std::vector<Pick>& picks) {
    if (Picker picker(parent, prompt, picks); picker.exec() == QDialog::Accepted) {
        picker.chosen().act();
    }
}

std::vector<Pick> commandsIn(const QWidget& menus, const QString& path) {
    std::vector<Pick> picks;
    for (QAction* action : menus.actions()) {
        const QString text = action->text().replace("&&", "\n").remove(u'&').replace(u'\n', u'&');
        if (QMenu* menu = action->menu(); menu && action->isEnabled()) {
            emit menu->aboutToShow(); // Some are filled only then.
            std::ranges::move(commandsIn(*menu, path.isEmpty() ? text : path + " › " + text),
                              std::back_inserter(picks));
        } else if (action->isEnabled() && !action->isSeparator()) {
            picks.push_back(
                {text, path, action->shortcut().toString(QKeySequence::NativeText), [alive = QPointer(action)] {
                     if (alive) {
                         alive->trigger();
                     }
                 }});
        }
    }
    return picks;
}

} // namespace millrace
