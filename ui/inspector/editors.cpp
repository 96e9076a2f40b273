#include "ui/inspector/editors.h"

#include "core/base/local_digits.h"
#include "core/base/phrase.h"
#include "ui/theme/icons.h"
#include "ui/theme/style.h"
#include "ui/widgets/typed_text.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QComboBox>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QStyle>
#include <QStylePainter>
#include <QTimer>

namespace millrace {
namespace {

using Report = std::function<void(const QString&)>;

/// Sets a property that the style sheet selects by.
void mark(QWidget& widget, const char* property, bool on) {
    if (widget.property(property).toBool() != on) {
        widget.setProperty(property, on);
        widget.style()->polish(&widget);
    }
}

/// What every editor shares.
struct Binding {
    Entry entry;
    Report report;

    bool commit(const QStringList& values) const {
        const Outcome<> assigned = entry.assign(values);
        report(assigned ? QString() : assigned.error());
        return assigned.has_value();
    }

    static QString labelFor(const std::vector<Choice>& choices, const QString& value) {
        const Choice* found = findBy(choices, &Choice::value, value);
        return found ? found->label : value;
    }

    QString unsetLabel(const std::vector<Choice>& choices) const {
        if (entry.isMixed()) {
            return phrase("Several values");
        }
        const QString fallback = entry.fallback();
        return fallback.isEmpty() ? phrase("None") : phrase("%1 (default)", asSentence(labelFor(choices, fallback)));
    }
};

class TextEditor : public DeferredLineEdit {
public:
    explicit TextEditor(Binding binding) : binding_(std::move(binding)) {
        connect(this, &QLineEdit::editingFinished, this, [this] {
            if (isModified()) {
                commit();
            }
        });
        if (binding_.entry.sweep) {
            sweep_ = addAction(quietIcon("sweep"), QLineEdit::TrailingPosition);
            sweep_->setText(phrase("Sweep into a chart…"));
            sweep_->setVisible(false);
            // Queued, since applying typed text may take this editor away.
            connect(sweep_, &QAction::triggered, this, [sweep = binding_.entry.sweep] {
                commitTypedText();
                QTimer::singleShot(0, sweep);
            });
        }
    }

    void refresh() {
        const Entry& entry = binding_.entry;
        const QString fallback = localized(entry.fallback());
        const bool unverified = !fallback.isEmpty() && entry.fallbackUnverified && entry.fallbackUnverified();
        setPlaceholderText(entry.isMixed() ? phrase("Several values")
                           : unverified    ? phrase("≈ %1", fallback)
                                           : fallback);
        if (binding_.entry.values() != stored_) {
            revert();
        }
    }

protected:
    bool event(QEvent* event) override {
        if (sweep_ && (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)) {
            sweep_->setVisible(event->type() == QEvent::FocusIn);
        }
        // Refused text would else come back beside a value that it never was.
        if (event->type() == QEvent::Hide && !event->spontaneous() && property("invalid").toBool() &&
            !signalsBlocked()) {
            revert();
        }
        // With nothing typed, Undo and Redo belong to the document.
        if (event->type() == QEvent::ShortcutOverride && !isModified()) {
            const auto* press = static_cast<QKeyEvent*>(event);
            if (press->matches(QKeySequence::Undo) || press->matches(QKeySequence::Redo)) {
                event->ignore();
                return true;
            }
        }
        return QLineEdit::event(event);
    }

    void keyPressEvent(QKeyEvent* event) override {
        bool whole = false;
        const int number = (text().isEmpty() ? placeholderText() : text()).toInt(&whole);
        if (event->key() == Qt::Key_Escape && isModified()) {
            revert();
        } else if (whole && (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)) {
            setText(QString::number(static_cast<qint64>(number) + (event->key() == Qt::Key_Up ? 1 : -1)));
            setModified(true);
            commit();
        } else {
            QLineEdit::keyPressEvent(event);
        }
    }

private:
    QString localized(const QString& stored) const {
        return binding_.entry.isNumeric() ? toLocalDigits(stored, locale()) : stored;
    }

    void commit() {
        QStringList values = binding_.entry.info.list ? text().split(';') : QStringList(text());
        for (QString& value : values) {
            const Outcome<QString> plain = binding_.entry.isNumeric() ? fromLocalDigits(value, locale()) : value;
            if (!plain) {
                binding_.report(plain.error());
                mark(*this, "invalid", true);
                return;
            }
            value = plain->trimmed();
        }
        values.removeAll(QString());
        if (binding_.commit(values)) {
            revert();
        } else {
            mark(*this, "invalid", true);
        }
    }

    void revert() {
        stored_ = binding_.entry.values();
        setText(localized(stored_.join("; ")));
        if (hasFocus()) {
            selectAll();
        } else {
            setCursorPosition(0);
        }
        binding_.report({});
        mark(*this, "invalid", false);
    }

    Binding binding_;
    QStringList stored_;
    QAction* sweep_ = nullptr;
};

/// A check box, for which choosing the default unsets the field. Where only some units are owned, their number stands
/// beside it.
class FlagEditor : public QCheckBox {
public:
    explicit FlagEditor(Binding binding) : binding_(std::move(binding)) {
        if (binding_.entry.info.shape == Shape::FlagOrInteger) {
            constexpr int besideBox = 26;
            auto* row = new QHBoxLayout(this);
            row->setContentsMargins(besideBox, 0, 0, 0);
            row->addWidget(number_ = new TextEditor(binding_));
            number_->setAccessibleName(phrase("How many are owned"));
        }
        connect(this, &QCheckBox::clicked, this, [this](bool on) {
            const QString value = on ? "true" : "false";
            binding_.commit(value == fallback() ? QStringList() : QStringList(value));
            refresh();
        });
    }

    void refresh() {
        const bool mixed = binding_.entry.isMixed();
        const QString value = binding_.entry.values().value(0, fallback());
        const bool some = number_ && !mixed && value != "true" && value != "false";
        setCheckState(mixed || some ? Qt::PartiallyChecked : value == "true" ? Qt::Checked : Qt::Unchecked);
        if (number_) {
            number_->refresh();
            number_->setVisible(some);
            setMinimumHeight(some ? number_->sizeHint().height() : 0);
        }
    }

protected:
    void nextCheckState() override { setCheckState(checkState() == Qt::Checked ? Qt::Unchecked : Qt::Checked); }

private:
    /// A plain flag gets this editor only if its default is the same in every design.
    QString fallback() const { return number_ ? binding_.entry.fallback() : binding_.entry.info.fallback; }

    Binding binding_;
    TextEditor* number_ = nullptr;
};

class ChoiceEditor : public QComboBox {
public:
    explicit ChoiceEditor(Binding binding) : binding_(std::move(binding)) {
        setFocusPolicy(Qt::StrongFocus);
        setMaxVisibleItems(20);
        connect(this, &QComboBox::activated, this, [this] {
            // "Several values" is no choice.
            if (const QString value = currentData().toString(); !value.isEmpty() || !binding_.entry.isMixed()) {
                binding_.commit(value.isEmpty() ? QStringList() : QStringList(value));
            }
            refresh();
        });
    }

    void refresh() {
        std::vector<Choice> choices = binding_.entry.choices();
        if (!binding_.entry.info.required || binding_.entry.isMixed()) {
            choices.insert(choices.begin(), {QString(), binding_.unsetLabel(choices)});
        }
        if (choices != listed_) {
            listed_ = choices;
            clear();
            for (const Choice& choice : choices) {
                addItem(choice.label, choice.value);
            }
        }
        const QString value = binding_.entry.values().value(0);
        setCurrentIndex(findData(value));
        mark(*this, "unset", value.isEmpty());
    }

    void showPopup() override {
        view()->setMinimumWidth(std::min(480, view()->sizeHintForColumn(0) + 24));
        QComboBox::showPopup();
    }

protected:
    /// Scrolling the panel must never change the design.
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }

    void paintEvent(QPaintEvent* /*event*/) override {
        QStylePainter painter(this);
        QStyleOptionComboBox option;
        initStyleOption(&option);
        option.currentText = fontMetrics().elidedText(option.currentText, Qt::ElideRight, width() - 36);
        painter.drawComplexControl(QStyle::CC_ComboBox, option);
        painter.drawControl(QStyle::CE_ComboBoxLabel, option);
    }

private:
    Binding binding_;
    std::vector<Choice> listed_;
};

class ListEditor : public QPushButton {
public:
    explicit ListEditor(Binding binding) : binding_(std::move(binding)) {
        makePicker(*this, [this](QMenu& choices) { fill(choices); });
    }

    void refresh() {
        const std::vector<Choice> choices = binding_.entry.choices();
        QStringList labels = binding_.entry.values();
        for (QString& label : labels) {
            label = Binding::labelFor(choices, label);
        }
        const QString all = labels.isEmpty() ? binding_.unsetLabel(choices) : labels.join(", ");
        setText(withoutMnemonic(fontMetrics().elidedText(all, Qt::ElideRight, width() - 32)));
        mark(*this, "unset", labels.isEmpty());
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { refresh(); }

    /// The menu stays open while entries are ticked by mouse or with Space.
    bool eventFilter(QObject* watched, QEvent* event) override {
        const auto* menu = qobject_cast<QMenu*>(watched);
        if (!menu) {
            return false;
        }
        QAction* ticked = nullptr;
        if (event->type() == QEvent::MouseButtonRelease) {
            ticked = menu->actionAt(static_cast<QMouseEvent*>(event)->position().toPoint());
        } else if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Space) {
            ticked = menu->activeAction();
        }
        if (ticked) {
            ticked->trigger();
        }
        return ticked != nullptr;
    }

private:
    void fill(QMenu& choices) {
        choices.setProperty("role", "ticks");
        choices.installEventFilter(this);
        for (const Choice& choice : binding_.entry.choices()) {
            QAction* action = choices.addAction(withoutMnemonic(choice.label));
            connect(action, &QAction::triggered, this, [this, action, value = choice.value] {
                QStringList values = binding_.entry.values();
                if (!values.removeOne(value)) {
                    values << value;
                }
                binding_.commit(values);
                action->setChecked(binding_.entry.values().contains(value));
                refresh();
            });
            action->setCheckable(true);
            action->setChecked(binding_.entry.values().contains(choice.value));
        }
        if (choices.isEmpty()) {
            choices.addAction(phrase("The design has none yet"))->setEnabled(false);
        }
    }

    Binding binding_;
};

template <class Widget>
Editor make(const Entry& entry, const Report& report) {
    auto* widget = new Widget(Binding{entry, report});
    return {widget, [widget] { widget->refresh(); }};
}

} // namespace

Editor editorFor(const Entry& entry, const Report& report) {
    if (entry.info.shape == Shape::FlagOrInteger) {
        return make<FlagEditor>(entry, report);
    }
    if (!entry.choices) {
        return make<TextEditor>(entry, report);
    }
    if (entry.info.list) {
        return make<ListEditor>(entry, report);
    }
    const bool fixedDefault = !entry.info.fallback.isEmpty() && !entry.info.key.startsWith("set.");
    return entry.info.shape == Shape::Flag && fixedDefault ? make<FlagEditor>(entry, report)
                                                           : make<ChoiceEditor>(entry, report);
}

} // namespace millrace
