#include "ui/measured/results_dialog.h"

#include "core/design/platform.h"
#include "core/design/records.h"
#include "core/edit/elements.h"
#include "core/report/sections/measured.h"
#include "core/solve/solve.h"
#include "ui/document/document.h"
#include "ui/theme/style.h"
#include "ui/widgets/page_pieces.h"
#include "ui/widgets/text_grid.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QSpinBox>

namespace millrace {
namespace {

void showTable(TextGrid& grid, report::Table table) {
    constexpr double shares[] = {0.44, 0.17, 0.13, 0.13, 0.13};
    for (size_t column = 0; column < table.columns.size(); ++column) {
        table.columns[column].share = shares[column];
    }
    std::vector<TextGrid::Line> lines;
    for (report::Row& row : table.rows) {
        row.cells.front().note += row.note.isEmpty() ? QString() : ". " + row.note;
        lines.push_back(TextGrid::lineOf(row.cells));
    }
    grid.present(std::move(table.columns), std::move(lines), {});
}

} // namespace

ResultsDialog::ResultsDialog(Document& document, const QStringList& paths, QWidget* parent)
    : QDialog(parent), document_(document), platform_(named(new QComboBox, "measuredPlatform")),
      clients_(named(new QSpinBox, "measuredClients")), warnings_(named(plainLabel({}, TextRole::Error), "warnings")),
      insist_(named(new QCheckBox(tr("Add the doubtful results too, and let them count")), "acceptDoubtful")),
      verdict_(named(plainLabel({}, TextRole::Strong), "verdictChange")), grid_(named(new TextGrid, "verifications")) {
    setWindowTitle(tr("Benchmark results"));
    resizeWithinScreen(*this, {940, 560});
    connect(insist_, &QCheckBox::toggled, this, &ResultsDialog::refresh);
    grid_->setAccessibleName(tr("Measured against predicted"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->button(QDialogButtonBox::Close)->setIcon({});
    add_ = named(buttons->addButton(tr("Add to the design"), QDialogButtonBox::AcceptRole), "addMeasurements");
    add_->setProperty("role", "primary");
    connect(buttons, &QDialogButtonBox::accepted, this, &ResultsDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* column = new QVBoxLayout(this);
    column->setSpacing(10);
    addAll(column, {makeChoices(), warnings_, insist_, {grid_, 1}, verdict_, buttons});
    load(paths);
}

QLayout* ResultsDialog::makeChoices() {
    constexpr int mostClients = 10'000'000;
    for (const Platform& platform : document_.design().platforms) {
        platform_->addItem(elementName(document_.design(), platform.id), platform.id);
    }
    platform_->setCurrentIndex(std::max(platform_->findData(document_.platformInFocus()), 0));
    clients_->setRange(0, mostClients);
    clients_->setSpecialValueText(tr("as the output says"));
    connect(platform_, &QComboBox::currentIndexChanged, this, &ResultsDialog::refresh);
    connect(clients_, &QSpinBox::valueChanged, this, &ResultsDialog::refresh);

    auto* row = new QHBoxLayout;
    for (const auto& [name, field] :
         {std::pair<QString, QWidget*>(tr("Measured on"), platform_), {tr("Clients"), clients_}}) {
        field->setAccessibleName(name);
        addAll(row, {oneLineLabel(name, TextRole::Muted), field});
        row->addSpacing(12);
    }
    row->addStretch();
    row->addWidget(onClick(plainButton(tr("Start again")), this, [this] {
        files_.clear();
        remarks_.clear();
        refresh();
    }));
    row->addWidget(onClick(plainButton(tr("Choose files…")), this, [this] {
        load(QFileDialog::getOpenFileNames(this, tr("Output of %1").arg(benchmarkTools)));
    }));
    return row;
}

void ResultsDialog::load(const QStringList& paths) {
    // The choice was made for the files before these.
    insist_->setChecked(insist_->isChecked() && paths.isEmpty());
    for (const QString& path : paths) {
        const QString name = QFileInfo(path).fileName();
        if (Outcome<Benchmark> benchmark = loadBenchmark(path, name)) {
            // Where they concern a measurement, they are shown with it.
            const bool shown = !doubtsAbout({}, measurementsOf(*benchmark, {})).isEmpty();
            for (const QString& warning : shown ? QStringList() : benchmark->warnings) {
                remarks_ << tr("%1. %2").arg(name, warning);
            }
            files_.push_back({name, *std::move(benchmark)});
        } else {
            remarks_ << benchmark.error();
        }
    }
    refresh();
}

std::vector<Measurement> ResultsDialog::measurements() const {
    const QString platform = platform_->currentData().toString();
    const HardwareLimits plausible = plausibleOn(document_.currentResult(), platform);
    std::vector<Measurement> all;
    for (const File& file : files_) {
        const ImportOptions options{platform, file.name,
                                    clients_->value() > 0 ? std::optional(clients_->value()) : std::nullopt, plausible};
        std::ranges::move(measurementsOf(file.benchmark, options), std::back_inserter(all));
    }
    return all;
}

Doubtful ResultsDialog::doubtful() const {
    return insist_->isChecked() ? Doubtful::Accept : Doubtful::LeaveOut;
}

void ResultsDialog::refresh() {
    constexpr int mostRemarks = 5;
    Design design = document_.design();
    const std::vector<Measurement> found = measurements();
    const QStringList doubts = doubtsAbout(design, found);
    const QStringList remarks = doubts + remarks_;
    const qsizetype more = remarks.size() - mostRemarks;
    warnings_->setText(remarks.mid(0, mostRemarks).join(u'\n') +
                       (more > 0 ? tr("\nAnd %1 more.").arg(more) : QString()));
    warnings_->setVisible(!remarks.isEmpty());
    insist_->setVisible(!doubts.isEmpty());

    const int added = addMeasurements(design, found, doubtful()).value_or(0);
    add_->setEnabled(added > 0);
    add_->setVisible(!files_.empty());
    const QString standing = design.platforms.empty()
                                 ? tr("This design has no platform that the results could be of. Draw it first.")
                             : added > 0         ? QString()
                             : !doubts.isEmpty() ? tr("Doubtful results are left out, and there are no others to add.")
                             : !files_.empty()   ? tr("The design holds these results already.")
                                                 : QString();
    verdict_->setText(standing);
    background_.run([design](const std::stop_token&) { return std::pair(verify(design), solve(design).verdict); },
                    [this, design, added, standing](std::pair<std::vector<Verification>, Verdict> judged) {
                        auto& [verifications, verdict] = judged;
                        // What is new comes first.
                        std::ranges::rotate(verifications, verifications.end() - added);
                        showTable(*grid_, report::verificationTable(verifications));
                        if (added > 0) {
                            const QString failed =
                                document_.worded(joined(failedSteps(design, verifications).mid(0, 3), "; "));
                            verdict_->setText((failed.isEmpty() ? QString() : tr("Missed: %1. ").arg(failed)) +
                                              tr("The verdict is: %1. With these results it becomes: %2.")
                                                  .arg(labelOf(document_.currentResult().verdict), labelOf(verdict)));
                        } else if (standing.isEmpty()) {
                            verdict_->setText(
                                verifications.empty()
                                    ? tr("Choose the output of %1, or drop it on the main window.").arg(benchmarkTools)
                                    : report::verificationSentence(verifications));
                        }
                    });
}

void ResultsDialog::accept() {
    const Outcome<> done = document_.edit(tr("Add benchmark results"), [this](Design& design) -> Outcome<> {
        const Outcome<int> added = addMeasurements(design, measurements(), doubtful());
        return added ? Outcome<>() : Failure(added.error());
    });
    if (done) {
        QDialog::accept();
    } else {
        verdict_->setText(asSentence(done.error()));
    }
}

} // namespace millrace
