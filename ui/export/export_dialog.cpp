#include "ui/export/export_dialog.h"

#include "core/base/phrase.h"
#include "core/report/revisions/issue.h"
#include "core/report/spreadsheet/bill.h"
#include "core/report/spreadsheet/workbook.h"
#include "ui/document/document.h"
#include "ui/export/export_form.h"
#include "ui/export/preview.h"
#include "ui/print/pdf.h"
#include "ui/theme/style.h"

#include <QBoxLayout>
#include <QDate>
#include <QFileInfo>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QScrollArea>

namespace millrace::report {

ExportDialog::ExportDialog(Document& document, AskForPath askForPath, QWidget* parent)
    : QDialog(parent), document_(document), askForPath_(std::move(askForPath)),
      result_(std::make_shared<const Result>(document.currentResult())),
      form_(new ExportForm(document.design(), [this] { pause_.start(); })), preview_(new Preview),
      status_(plainLabel({}, TextRole::Muted)), error_(plainLabel({}, TextRole::Error)) {
    setWindowTitle(tr("Export proposal"));
    auto* side = new QScrollArea;
    side->setWidget(form_);
    side->setWidgetResizable(true);
    side->setFrameShape(QFrame::NoFrame);
    side->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    side->setFixedWidth(form_->minimumSizeHint().width() + 12);
    auto* row = new QHBoxLayout;
    row->addWidget(side);
    row->addWidget(preview_, 1);
    QVBoxLayout* column = columnIn(this, 0);
    column->addLayout(row, 1);
    column->addWidget(footer());
    resize(QSize(1240, 900).boundedTo(parent->window()->size() - QSize(100, 80)).expandedTo({800, 500}));

    pause_.setSingleShot(true);
    pause_.setInterval(250);
    connect(&pause_, &QTimer::timeout, this, &ExportDialog::updatePreview);
    say(tr("Setting the pages…"), false);
    pause_.stop();
    updatePreview();
}

QWidget* ExportDialog::footer() {
    auto* bar = new QFrame;
    bar->setObjectName("footer");
    status_->setObjectName("exportStatus");
    error_->setObjectName("exportError");
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(18, 10, 18, 10);
    row->setSpacing(8);
    row->addWidget(status_, 1);
    row->addWidget(error_, 1);
    const auto add = [&](const QString& text, const char* name, auto action) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, action);
        row->addWidget(button);
        return button;
    };
    add(tr("Cancel"), "cancel", [this] { reject(); });
    add(tr("&Keep settings"), "keep", [this] {
        keep({});
    })->setToolTip(tr("Puts these choices into the design, without exporting"));
    add(tr("Export…"), "write", [this] { exportNow(); })->setDefault(true);
    return bar;
}

void ExportDialog::reject() {
    if (form_->presentation() == document_.design().proposal) {
        QDialog::reject();
        return;
    }
    QMessageBox box(QMessageBox::Warning, QString(), tr("Keep what you typed and chose here in the design?"),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, this);
    box.button(QMessageBox::Save)->setText(tr("&Keep settings"));
    box.button(QMessageBox::Discard)->setText(tr("&Discard"));
    box.button(QMessageBox::Cancel)->setText(tr("Go back"));
    if (const int answer = box.exec(); answer == QMessageBox::Save) {
        keep({});
    } else if (answer == QMessageBox::Discard) {
        QDialog::reject();
    }
}

Design ExportDialog::presented() const {
    Design design = document_.design();
    design.proposal = form_->presentation();
    // A file that was saved under the name on offer says no more than no name.
    if (const QString name = QFileInfo(document_.path()).completeBaseName();
        design.title.trimmed().isEmpty() && name != Document::tr("Untitled")) {
        design.title = name;
    }
    return design;
}

void ExportDialog::updatePreview() {
    background_.run(
        [design = presented(), result = result_, name = form_->revision().value_or(QString()),
         binary = document_.wording().binarySizes](const std::stop_token&) {
            return issueOf(design, *result, QDate::currentDate(), name, binary);
        },
        [this](const Outcome<IssuedProposal>& issue) {
            if (issue) {
                preview(issue->proposal);
            } else {
                say(asSentence(issue.error()), true);
            }
        });
}

void ExportDialog::preview(const Proposal& proposal) {
    const Format format = form_->format().format;
    say({}, false);
    if (format == Format::Csv) {
        preview_->showText(QString::fromUtf8(billCsv(proposal)));
        return;
    }
    if (format == Format::Xlsx) {
        preview_->showSheets(workbookOf(proposal));
        return;
    }
    std::vector<Picture> pages =
        format <= Format::Html
            ? pagesOf(proposal)
            : std::vector{diagramPicture(proposal.subject.design, proposal.subject.result, proposal.style)};
    std::erase_if(pages, [](const Picture& page) { return !page.paint; });
    if (format == Format::Pdf) {
        say(counted(std::ssize(pages), "%1 page", "%1 pages"), false);
    }
    preview_->showPages(std::move(pages));
}

void ExportDialog::exportNow() {
    // A preview that came in later would clear the message of a failure.
    pause_.stop();
    background_.stop();
    if (form_->revision() == QString()) {
        say(tr("Give the revision a name, such as A."), true);
        return;
    }
    const Outcome<IssuedProposal> issue =
        awaited([&, design = presented(), name = form_->revision().value_or(QString())] {
            return issueOf(design, *result_, QDate::currentDate(), name, document_.wording().binarySizes);
        });
    if (!issue) {
        say(asSentence(issue.error()), true);
        return;
    }
    preview(issue->proposal);
    const QString path = askForPath_(this, form_->format());
    if (path.isEmpty()) {
        return;
    }
    if (const Outcome<> written = exportFile(issue->proposal, path); !written) {
        say(tr("Nothing was written. %1").arg(written.error()), true);
        return;
    }
    keep(issue->revision);
    emit document_.noticed(
        issue->revision
            ? tr("The proposal is in %1. Save the design to keep revision %2.").arg(path, issue->revision->name)
            : tr("The proposal is in %1.").arg(path));
}

void ExportDialog::keep(const std::optional<Revision>& revision) {
    // Not an edit: measurements still stand as measured.
    document_.arrange(revision ? tr("Record revision %1").arg(revision->name) : tr("Change the proposal's settings"),
                      [&](Design& design) {
                          design.proposal = form_->presentation();
                          if (revision) {
                              design.revisions.push_back(*revision);
                          }
                      });
    accept();
}

void ExportDialog::say(const QString& text, bool error) {
    (error ? error_ : status_)->setText(text);
    error_->setVisible(error);
    status_->setVisible(!error);
}

} // namespace millrace::report
