#include "ui/export/export_proposal.h"

#include "core/base/phrase.h"
#include "core/design/presentation.h"
#include "core/report/revisions/issue.h"
#include "core/report/spreadsheet/bill.h"
#include "core/report/spreadsheet/workbook.h"
#include "ui/document/document.h"
#include "ui/export/export_form.h"
#include "ui/export/preview.h"
#include "ui/print/office/office.h"
#include "ui/print/pdf.h"
#include "ui/widgets/background.h"
#include "ui/widgets/page_pieces.h"
#include "ui/widgets/typed_text.h"

#include <QDate>
#include <QDialog>
#include <QFileInfo>
#include <QMessageBox>
#include <QTimer>

namespace millrace {
namespace {

using namespace report;

/// The choices for an export beside a preview. It changes the document once, when it is accepted.
class ExportDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(ExportDialog)

public:
    ExportDialog(Document& document, FileDialogs& dialogs, QWidget* parent);

    /// Asks first, if that would lose a choice or typed text.
    void reject() override;

private:
    QWidget* footer();
    Design presented() const;
    void updatePreview();
    void preview(const Proposal& proposal);
    /// Empty if the user cancels.
    QString askForPath();
    void exportNow();
    void keep(const std::optional<Revision>& revision);
    void say(const QString& text, bool error);

    Document& document_;
    FileDialogs& dialogs_;
    std::shared_ptr<const Result> result_;
    QTimer pause_; ///< Lets the user finish typing before the pages are set again.
    ExportForm* form_;
    Preview* preview_;
    QLabel* status_;
    QLabel* error_;
    Background background_;
};

ExportDialog::ExportDialog(Document& document, FileDialogs& dialogs, QWidget* parent)
    : QDialog(parent), document_(document), dialogs_(dialogs),
      result_(std::make_shared<const Result>(document.currentResult())),
      form_(new ExportForm(document.design(), [this] { pause_.start(); })), preview_(new Preview),
      status_(plainLabel({}, TextRole::Muted)), error_(plainLabel({}, TextRole::Error)) {
    setWindowTitle(tr("Export proposal"));
    addAll(columnIn(this, 0), {{addAll(new QHBoxLayout, {form_, {preview_, 1}}), 1}, footer()});
    resize(QSize(1240, 900).boundedTo(parent->window()->size() - QSize(100, 80)).expandedTo({800, 440}));

    pause_.setSingleShot(true);
    pause_.setInterval(250);
    connect(&pause_, &QTimer::timeout, this, &ExportDialog::updatePreview);
    say(tr("Setting the pages…"), false);
    pause_.stop();
    updatePreview();
}

QWidget* ExportDialog::footer() {
    QPushButton* cancel = onClick(named(plainButton(tr("Cancel")), "cancel"), this, &ExportDialog::reject);
    QPushButton* keepOnly = onClick(named(plainButton(tr("&Keep settings")), "keep"), this, [this] { keep({}); });
    keepOnly->setToolTip(tr("Puts these choices into the design, without exporting"));
    QPushButton* write = onClick(named(plainButton(tr("Export…")), "write"), this, &ExportDialog::exportNow);
    auto* bar = named(new QFrame, "footer");
    addAll(rowIn(bar, 8, {18, 10, 18, 10}),
           {{named(status_, "exportStatus"), 1}, {named(error_, "exportError"), 1}, cancel, keepOnly, write});
    write->setDefault(true);
    return bar;
}

void ExportDialog::reject() {
    if (form_->presentation() == *document_.design().proposal) {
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
    *design.proposal = form_->presentation();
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
        format <= Format::Html ? pagesOf(proposal)
        : format == Format::Pptx
            ? slidePictures(proposal)
            : std::vector{diagramPicture(proposal.subject.design, proposal.subject.result, proposal.style)};
    std::erase_if(pages, [](const Picture& page) { return !page.paint; });
    const QString extent = format == Format::Pdf ? counted(std::ssize(pages), "%1 page.", "%1 pages.")
                           : format == Format::Pptx
                               ? tr("%1 slides. The template gives them their look.").arg(pages.size())
                           : format == Format::Docx ? tr("This shows the content. Word sets its own pages.")
                                                    : QString();
    say(document_.worded(joined(
            {extent, proposal.forAuthor.isEmpty() ? Message() : phrase("Before you send it: %1", proposal.forAuthor)})),
        false);
    preview_->showPages(std::move(pages));
}

QString ExportDialog::askForPath() {
    const FileFormat format = form_->format();
    const QString path = dialogs_.askWhereToWrite(this, document_, tr("Export proposal"),
                                                  tr("%1 (*.%2)").arg(format.name, format.suffix), format.suffix);
    // The file dialog takes the end of "Plan 1.2" for an extension, and so has not asked about the longer name.
    const QString longer = path + u'.' + format.suffix;
    return path.isEmpty() || formatOf(path) || QFileInfo::exists(longer) ? path : longer;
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
    const QString path = askForPath();
    if (path.isEmpty()) {
        return;
    }
    if (const Outcome<> written = exportFile(issue->proposal, path, form_->firmsTemplate()); !written) {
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
                          *design.proposal = form_->presentation();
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

} // namespace

void exportProposal(Document& document, FileDialogs& dialogs, QWidget* window) {
    commitTypedText();
    ExportDialog(document, dialogs, window).exec();
}

} // namespace millrace
