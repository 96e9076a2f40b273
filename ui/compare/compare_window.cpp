#include "ui/compare/compare_window.h"

#include "core/base/today.h"
#include "core/design/site.h"
#include "core/report/comparison_report.h"
#include "core/report/naming.h"
#include "ui/compare/comparison_view.h"
#include "ui/compare/roster_panel.h"
#include "ui/document/document.h"
#include "ui/print/formats/export.h"
#include "ui/widgets/background.h"
#include "ui/widgets/page_pieces.h"

#include <QComboBox>
#include <QDate>
#include <QFutureWatcher>
#include <QMenu>
#include <QShortcut>
#include <QStackedWidget>
#include <QtConcurrentRun>

namespace millrace {
namespace {

std::optional<size_t> placeOf(const QString& key, const std::vector<Roster::Entry>& entries) {
    const auto found = std::ranges::find(entries, key, &Roster::Entry::key);
    return found == entries.end() ? std::nullopt : std::optional(static_cast<size_t>(found - entries.begin()));
}

/// The design whose workloads an alternative takes unasked, as in that design's proposal. Null for any other entry.
const Design* lenderTo(const Roster::Entry& entry, const Roster& roster) {
    const std::optional<Roster::Entry> owner = entry.owner.isEmpty() ? std::nullopt : roster.find(entry.owner);
    return owner && owner->design->workloadCount() > 0 ? owner->design : nullptr;
}

/// The place of the design that keeps all the others, if one does.
std::optional<size_t> keeperOfAll(const std::vector<Roster::Entry>& chosen) {
    const bool kept = chosen.size() > 1 && chosen.front().design->workloadCount() > 0 &&
                      std::ranges::count(chosen, chosen.front().key, &Roster::Entry::owner) == std::ssize(chosen) - 1;
    return kept ? std::optional<size_t>(0) : std::nullopt;
}

} // namespace

CompareWindow::CompareWindow(Roster& roster, QWidget* parent, bool binarySizes)
    : QWidget(parent, Qt::Window), roster_(roster), dialogs_(this), panel_(new RosterPanel(roster)),
      stack_(new QStackedWidget), view_(new ComparisonView(binarySizes)), message_(plainLabel({}, TextRole::Muted)),
      baseline_(new QComboBox), workloads_(new QComboBox), today_(new QComboBox),
      whose_(named(plainLabel({}, TextRole::Strong), "whoseWorkloads")), notice_(plainLabel({}, TextRole::Caption)),
      undo_(named(linkButton(tr("Undo")), "undo")),
      keep_(named(new QPushButton(tr("Keep the others as alternatives of…")), "keep")),
      export_(named(primaryButton(tr("Export…")), "exportComparison")) {
    setWindowTitle(tr("Compare – Millrace"));
    resize(parent->size() * 0.96);
    message_->setAlignment(Qt::AlignCenter);
    message_->setMargin(60);
    whose_->setContentsMargins(18, 8, 14, 0);
    whose_->hide();
    stack_->addWidget(message_);
    stack_->addWidget(view_);
    auto* right = new QWidget;
    addAll(columnIn(right, 0), {makeControls(), whose_, {stack_, 1}, makeFooter()});
    addAll(rowIn(this, 0), {panel_, {right, 1}});

    soon_.setSingleShot(true);
    soon_.setInterval(std::chrono::milliseconds(10)); // The window that was edited is painted first.
    connect(&soon_, &QTimer::timeout, this, &CompareWindow::refresh);
    connect(&roster_, &Roster::changed, this, &CompareWindow::invalidate);
    connect(panel_, &RosterPanel::filesWanted, this, &CompareWindow::addFiles);
    connect(panel_, &RosterPanel::removalWanted, this,
            [this](const QString& key) { apply(key, &Roster::remove, tr("“%1” is removed.")); });
    connect(new QShortcut(tr("Ctrl+W"), this), &QShortcut::activated, this, &QWidget::close);
    connect(new QShortcut(tr("Ctrl+P"), this), &QShortcut::activated, export_, &QPushButton::click);
    connect(new QShortcut(QKeySequence::Open, this), &QShortcut::activated, this, &CompareWindow::addFiles);
}

QWidget* CompareWindow::makeControls() {
    auto* header = named(new QFrame, "header");
    auto* row = new QHBoxLayout(header);
    row->setContentsMargins(18, 8, 14, 8);
    const auto add = [&](QComboBox* box, const char* name, const QString& title, const QString& help) {
        QLabel* label = oneLineLabel(title, TextRole::Muted);
        label->setMinimumWidth(0);
        box->setAccessibleName(title);
        box->setToolTip(help);
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        row->addSpacing(row->count() > 0 ? 10 : 0);
        addAll(row, {label, {named(box, name), 1}});
    };
    add(baseline_, "baseline", tr("Baseline"), tr("The design that differences are taken from."));
    add(workloads_, "workloads", tr("Workloads"), tr("Judges every design under one design's workloads."));
    add(today_, "today", tr("Today's"),
        tr("The design that runs now. With its measured GPU utilization, step time or "
           "inference P90, the others show before and after."));
    connect(baseline_, &QComboBox::activated, this, [this] {
        baselineKey_ = baseline_->currentData().toString();
        invalidate();
    });
    connect(workloads_, &QComboBox::activated, this, [this] {
        workloadsKey_ = workloads_->currentData().toString();
        invalidate();
    });
    connect(today_, &QComboBox::activated, this, [this] {
        const QString key = today_->currentData().toString();
        const std::optional<Roster::Entry> entry = roster_.find(key);
        if (const Outcome<> marked = roster_.markToday(key); !marked) {
            dialogs_.complain(tr("The mark was not moved."), asSentence(marked.error()));
        } else if (entry && !entry->document) {
            notice(tr("The mark holds for this comparison only: the file is not changed."));
        }
    });
    return header;
}

QWidget* CompareWindow::makeFooter() {
    undo_->setMinimumWidth(0);
    undo_->hide();
    connect(undo_, &QPushButton::clicked, this, [this] {
        if (edited_) {
            edited_->undoStack().undo();
        }
    });
    keep_->setToolTip(tr("Stores copies in an open design, so that its proposal names the runner-up."));
    makePicker(*keep_, [this](QMenu& menu) { offerKeepers(menu); });
    connect(export_, &QPushButton::clicked, this, &CompareWindow::exportFile);

    auto* footer = new QWidget;
    addAll(columnIn(footer, 0),
           {rule(), addAll(rowIn(nullptr, 10, {18, 8, 14, 8}), {undo_, {notice_, 1}, keep_, export_})});
    return footer;
}

void CompareWindow::showFor(const Document& current) {
    if (roster_.suggestFor(current)) {
        baselineKey_ = roster_.keyOf(current);
        workloadsKey_.clear();
    }
    setWindowState(windowState() & ~Qt::WindowMinimized);
    show();
    raise();
    activateWindow();
}

void CompareWindow::restyle(bool binarySizes) {
    // The views hold colours, so they are made anew.
    const int page = view_->page();
    delete std::exchange(view_, new ComparisonView(binarySizes, page));
    stack_->addWidget(view_);
    answered_.reset();
    invalidate();
}

void CompareWindow::showEvent(QShowEvent* event) {
    if (!isCurrent()) {
        soon_.start();
    }
    QWidget::showEvent(event);
}

void CompareWindow::invalidate() {
    ++wanted_;
    // After any other change, the link might undo the wrong edit.
    notice({});
    if (isVisible()) {
        soon_.start();
    }
}

void CompareWindow::refresh() {
    const std::vector<Roster::Entry> chosen = roster_.chosen();
    ComparisonQuestion question{.date = today()};
    for (const Roster::Entry& entry : chosen) {
        question.contenders.push_back({*entry.design, entry.label()});
    }
    panel_->refresh();
    const QStringList names = namesOf(question.contenders);
    fillChoices(chosen, names);
    sayWhoseWorkloads(chosen, names);
    keep_->setEnabled(chosen.size() > 1 && std::ranges::any_of(chosen, &Roster::Entry::isTab));
    const std::optional<size_t> source = placeOf(workloadsKey_, chosen);
    question.baseline = placeOf(baselineKey_, chosen);
    question.workloadsOf = source ? source : keeperOfAll(chosen);
    for (size_t place = 0; place < chosen.size() && !question.workloadsOf; ++place) {
        if (const Design* lender = lenderTo(chosen[place], roster_)) {
            question.lenders[place] = *lender;
        }
    }
    ask(std::move(question));
}

void CompareWindow::ask(ComparisonQuestion question) {
    asked_ = std::make_shared<const ComparisonQuestion>(std::move(question));
    // Tabs that are not compared open, close and change too.
    if (answered_ && *answered_ == *asked_) {
        shown_ = wanted_;
        return;
    }
    auto* watcher = new QFutureWatcher<Answer>(this);
    connect(watcher, &QFutureWatcherBase::finished, this, [this, watcher, asked = asked_, change = wanted_] {
        watcher->deleteLater();
        if (change == wanted_) {
            answered_ = asked;
            adopt(watcher->result());
        }
    });
    watcher->setFuture(QtConcurrent::run([asked = asked_] { return asked->solve(); }));
}

void CompareWindow::fillChoices(const std::vector<Roster::Entry>& chosen, const QStringList& names) {
    const auto* today =
        firstWhere(chosen, [](const Roster::Entry& entry) { return entry.design->site->today == true; });
    const QString todayKey = today ? today->key : QString();
    const auto fill = [&](QComboBox& box, const QString& none, const QString& key) {
        box.clear();
        if (!none.isEmpty()) {
            box.addItem(none, QString());
        }
        for (qsizetype index = 0; const Roster::Entry& entry : chosen) {
            box.addItem(names[index++], entry.key);
        }
        box.setCurrentIndex(std::max(box.findData(key), 0));
        box.setEnabled(chosen.size() > 1);
    };
    fill(*baseline_, {}, placeOf(baselineKey_, chosen) ? baselineKey_ : todayKey);
    fill(*workloads_, tr("Each design's own"), workloadsKey_);
    fill(*today_, tr("None"), todayKey);
}

void CompareWindow::sayWhoseWorkloads(const std::vector<Roster::Entry>& chosen, const QStringList& names) {
    if (const std::optional<size_t> source = placeOf(workloadsKey_, chosen)) {
        whose_->setText(tr("All are judged under the workloads of “%1”. The others' own workloads, and any edits to "
                           "them, do not count here.")
                            .arg(names.at(static_cast<qsizetype>(*source))));
    } else if (std::ranges::any_of(
                   chosen, [this](const Roster::Entry& entry) { return lenderTo(entry, roster_) != nullptr; })) {
        whose_->setText(tr("Kept alternatives are judged under the workloads of the design that keeps them."));
    } else {
        whose_->clear();
    }
    whose_->setVisible(chosen.size() > 1 && !whose_->text().isEmpty());
}

void CompareWindow::adopt(const Answer& answer) {
    shown_ = wanted_;
    export_->setEnabled(answer.has_value());
    if (answer) {
        stack_->setCurrentWidget(view_);
        view_->present(*answer);
    } else {
        message_->setText(asSentence(answer.error()));
        stack_->setCurrentWidget(message_);
    }
}

void CompareWindow::addFiles() {
    for (const QString& path : dialogs_.askWhatToOpen()) {
        if (const Outcome<> added = roster_.addFile(path); !added) {
            dialogs_.complain(tr("The design could not be added."), added.error());
        }
    }
}

void CompareWindow::offerKeepers(QMenu& menu) {
    for (const Roster::Entry& entry : roster_.chosen()) {
        if (entry.isTab()) {
            // As the other controls name it.
            const QString name = baseline_->itemText(baseline_->findData(entry.key));
            menu.addAction(withoutMnemonic(name), this, [this, key = entry.key] {
                apply(key, &Roster::keepOthersIn, tr("“%1” keeps the others, and its proposal names the runner-up."));
            });
        }
    }
}

void CompareWindow::apply(const QString& key, Outcome<> (Roster::*edit)(const QString&), const QString& done) {
    const std::optional<Roster::Entry> entry = roster_.find(key);
    if (!entry) {
        return;
    }
    const auto steps = [&] { return entry->document ? entry->document->undoStack().index() : 0; };
    const int before = steps();
    if (const Outcome<> applied = (roster_.*edit)(key)) {
        notice(done.arg(entry->name), steps() == before ? nullptr : entry->document);
    } else {
        dialogs_.complain(tr("Nothing was changed."), asSentence(applied.error()));
    }
}

void CompareWindow::notice(const QString& text, Document* edited) {
    notice_->setText(text);
    edited_ = edited;
    undo_->setVisible(edited != nullptr);
}

void CompareWindow::exportFile() {
    const auto filters = mapped<QStringList>(report::fileFormats(true), [](const report::FileFormat& each) {
        return tr("%1 (*.%2)").arg(each.name, each.suffix);
    });
    const QString path =
        dialogs_.askWhereToExport(tr("Export comparison"), tr("Comparison"), filters,
                                  mapped<QStringList>(report::fileFormats(true), &report::FileFormat::suffix));
    if (path.isEmpty()) {
        return;
    }
    soon_.stop();
    refresh();
    const auto document = awaited([asked = asked_, binary = view_->binarySizes()] {
        ComparisonQuestion plain = *asked;
        plain.contenders = report::withPlainNames(plain.contenders);
        const Answer answer = plain.solve();
        return answer ? Outcome<report::Proposal>(report::comparisonDocument(**answer, QDate::currentDate(), binary))
                      : Failure(answer.error());
    });
    const QString firms = report::rememberedTemplate(report::formatOf(path).value_or(report::FileFormat()));
    if (const Outcome<> written = document ? report::exportFile(*document, path, firms) : Failure(document.error())) {
        notice(tr("The comparison is in %1. %2").arg(path, millrace::render(document->forAuthor, {})).trimmed());
    } else {
        dialogs_.complain(tr("The comparison was not written."), written.error());
    }
}

} // namespace millrace
