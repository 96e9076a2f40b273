#include "ui/inspector/sweep_dialog.h"

#include "core/base/local_digits.h"
#include "core/base/parse.h"
#include "core/base/phrase.h"
#include "core/base/today.h"
#include "core/report/sweep_chart.h"
#include "ui/charts/charts.h"
#include "ui/document/controls.h"
#include "ui/document/document.h"
#include "ui/theme/paint.h"
#include "ui/theme/style.h"
#include "ui/widgets/background.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QCoreApplication>
#include <QDate>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace millrace {
namespace {

class SweepDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(SweepDialog)

public:
    SweepDialog(Document& document, Entry entry, TypedNumber present, const QString& subject)
        : QDialog(qobject_cast<QWidget*>(document.parent())), document_(document), entry_(std::move(entry)),
          present_(std::move(present)) {
        setWindowTitle(tr("Sweep"));
        resizeWithinScreen(*this, {980, 560});
        values_->setAccessibleName(tr("Values"));
        values_->setRootIsDecorated(false);
        values_->setFrameShape(QFrame::NoFrame);
        values_->setFixedWidth(380);
        values_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        use_ = named(buttons->addButton(tr("Use this value"), QDialogButtonBox::ActionRole), "use");
        for (QAbstractButton* button : buttons->buttons()) {
            static_cast<QPushButton*>(button)->setAutoDefault(false);
        }
        auto* body = new QHBoxLayout;
        body->addLayout(chart_, 1);
        body->addWidget(values_);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(18, 16, 18, 14);
        column->setSpacing(10);
        column->addWidget(plainLabel(tr("%1, of %2").arg(phrase(entry_.info.label), subject), TextRole::Heading));
        column->addLayout(makeControls());
        column->addWidget(summary_);
        column->addLayout(body, 1);
        QLabel* verdict = named(plainLabel({}, TextRole::Muted), "sweepVerdict");
        verdict->setAlignment(Qt::AlignRight);
        column->addWidget(verdict);
        column->addWidget(buttons);
        connect(values_, &QTreeWidget::currentItemChanged, verdict, [verdict](const QTreeWidgetItem* row) {
            verdict->setText(row ? tr("At %1: %2").arg(row->text(0), row->data(0, Qt::UserRole).toString())
                                 : QString());
        });
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(use_, &QPushButton::clicked, this, [this] { use(); });
        connect(values_, &QTreeWidget::itemActivated, this, [this] { use(); });
        run();
    }

private:
    bool whole() const { return entry_.info.shape == Shape::Integer; }

    QLayout* makeControls() {
        for (const Headline& cell : headlinesFor(document_.currentResult(), document_.workloadInFocus())) {
            figure_->addItem(document_.worded(cell.title), cell.id);
        }
        figure_->setCurrentIndex(figure_->findData(entry_.info.money ? "cost" : "read"));
        figure_->setAccessibleName(tr("Figure"));
        connect(figure_, &QComboBox::currentIndexChanged, this, [this] { present(); });
        auto* row = new QHBoxLayout;
        row->addWidget(figure_);
        const SweepRange range = usualRange(present_.number, whole());
        for (const auto& [end, name, value] :
             {std::tuple(from_, tr("from"), range.from), std::tuple(to_, tr("to"), range.to)}) {
            end->setText(
                toLocalDigits(spellMeasure(Measure::Number, QString::number(value, 'g', 6).toDouble()), locale()));
            end->setAccessibleName(name);
            end->setFixedWidth(96);
            connect(end, &QLineEdit::editingFinished, this, [this, field = end] {
                if (field->isModified()) {
                    field->setModified(false);
                    run();
                }
            });
            row->addWidget(oneLineLabel(name, TextRole::Muted));
            row->addWidget(end);
        }
        row->addWidget(oneLineLabel(present_.unit.trimmed(), TextRole::Muted));
        row->addStretch(1);
        row->addWidget(oneLineLabel(tr("All else stays as drawn."), TextRole::Muted));
        return row;
    }

    Outcome<double> numberIn(const QLineEdit& field) const {
        const Outcome<QString> plain = fromLocalDigits(field.text(), locale());
        return plain ? parseMeasure(Measure::Number, *plain) : Failure(plain.error());
    }

    void run() {
        const Outcome<double> from = numberIn(*from_);
        const Outcome<double> to = numberIn(*to_);
        background_.stop();
        points_ = Failure(!from ? from.error() : !to ? to.error() : tr("Calculating…"));
        present();
        if (from && to) {
            const SweepOrder order{entry_.change, present_, {*from, *to}, whole(), document_.workloadInFocus(),
                                   today()};
            background_.run([design = document_.design(), stock = document_.stock(),
                             order](const std::stop_token& stop) { return sweep(design, stock, order, stop); },
                            [this](Outcome<std::vector<SweepPoint>> points) {
                                points_ = std::move(points);
                                present();
                            });
        }
    }

    void present() {
        clearColumn(*chart_);
        values_->clear();
        use_->setEnabled(points_.has_value());
        if (!points_) {
            summary_->setText(asSentence(points_.error()));
            return;
        }
        const QString id = figure_->currentData().toString();
        const report::LineChart chart =
            report::sweepChart(*points_, phrase(entry_.info.label), present_, id, document_.wording());
        summary_->setText(document_.worded(chart.summary));
        chart_->addWidget(chart.points.empty()
                              ? new QWidget
                              : report::chartWidget(chart, {windowTheme(), sized(font(), 12), document_.wording()}));
        values_->setHeaderLabels({tr("Value"), figure_->currentText(), tr("Cost"), tr("Verdict")});
        values_->setColumnHidden(2, id == "cost");
        for (const SweepPoint& point : *points_) {
            const auto text = [&](const QString& figure) {
                const QString known = document_.worded(Message(point.figures.at(figure).value));
                return known.isEmpty() ? tr("unknown") : known;
            };
            auto* row =
                new QTreeWidgetItem(values_, {point.input.text(), text(id), text("cost"), labelOf(point.verdict)});
            row->setData(0, Qt::UserRole, point.summary);
            row->setToolTip(3, plainToolTip(point.summary));
            if (point.input == present_ || !values_->currentItem()) {
                values_->setCurrentItem(row);
            }
        }
    }

    void use() {
        const Outcome<> assigned = entry_.assign({values_->currentItem()->text(0)});
        if (assigned) {
            accept();
        } else {
            summary_->setText(asSentence(assigned.error()));
        }
    }

    Document& document_;
    Entry entry_;
    TypedNumber present_;
    QComboBox* figure_ = named(new QComboBox, "figure");
    QLineEdit* from_ = named(new QLineEdit, "from");
    QLineEdit* to_ = named(new QLineEdit, "to");
    QLabel* summary_ = named(plainLabel({}), "sweepSummary");
    QVBoxLayout* chart_ = new QVBoxLayout;
    QTreeWidget* values_ = named(new QTreeWidget, "sweepValues");
    QPushButton* use_ = nullptr;
    Outcome<std::vector<SweepPoint>> points_;
    Background background_;
};

} // namespace

void showSweep(Document& document, const Entry& entry, const QString& subject) {
    document.currentResult();
    if (const auto present = typedNumberIn(entry.values().value(0, entry.isMixed() ? QString() : entry.fallback()))) {
        SweepDialog(document, entry, *present, subject).exec();
    } else {
        emit document.noticed(SweepDialog::tr("Give “%1” a value first: a sweep runs around it, in its unit.")
                                  .arg(phrase(entry.info.label)));
    }
}

} // namespace millrace
