#pragma once

#include "ui/print/formats/export.h"
#include "ui/widgets/background.h"

#include <QCoreApplication>
#include <QDialog>
#include <QTimer>

class QLabel;

namespace millrace {
class Document;
}

namespace millrace::report {

class ExportForm;
class Preview;

/// The choices for an export beside a preview. It changes the document once, when it is accepted.
class ExportDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(ExportDialog)

public:
    /// Returns an empty path if the user cancels.
    using AskForPath = std::function<QString(QWidget* parent, const FileFormat& format)>;

    ExportDialog(Document& document, AskForPath askForPath, QWidget* parent);

    /// Asks first, if that would lose a choice or typed text.
    void reject() override;

private:
    QWidget* footer();
    Design presented() const;
    void updatePreview();
    void preview(const Proposal& proposal);
    void exportNow();
    void keep(const std::optional<Revision>& revision);
    void say(const QString& text, bool error);

    Document& document_;
    AskForPath askForPath_;
    std::shared_ptr<const Result> result_;
    QTimer pause_; ///< Lets the user finish typing before the pages are set again.
    ExportForm* form_;
    Preview* preview_;
    QLabel* status_;
    QLabel* error_;
    Background background_;
};

} // namespace millrace::report
