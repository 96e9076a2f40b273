#include "ui/widgets/file_dialogs.h"

#include "ui/document/document.h"
#include "ui/widgets/typed_text.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>
#include <QStandardPaths>

namespace millrace {
namespace {

int ask(QWidget* window, const QString& text, QMessageBox::StandardButtons buttons) {
    QMessageBox box(QMessageBox::Warning, QString(), text, buttons, window);
    box.setTextFormat(Qt::PlainText);
    return box.exec();
}

QString designFilter() {
    return FileDialogs::tr("Millrace designs (*.millrace)");
}

} // namespace

FileDialogs::FileDialogs(QWidget* window)
    : window_(window), folder_(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)) {
    if (!QFileInfo::exists(folder_)) {
        folder_ = QDir::homePath();
    }
}

QStringList FileDialogs::askWhatToOpen() {
    const QStringList paths =
        QFileDialog::getOpenFileNames(window_, tr("Open"), folder_, designFilter() + ";;" + tr("All files (*)"));
    if (!paths.isEmpty()) {
        folder_ = QFileInfo(paths.first()).absolutePath();
    }
    return paths;
}

QString FileDialogs::askWhereToWrite(QWidget* parent, const Document& document, const QString& title,
                                     const QString& filter, const QString& suffix) {
    static const QRegularExpression unfit(R"([\s/\\:*?"<>|]+)");
    const QFileInfo file(document.path());
    const bool saved = !document.path().isEmpty();
    const QString name = saved ? file.completeBaseName() : document.displayName().replace(unfit, " ").trimmed();
    QFileDialog dialog(parent, title, saved ? file.absolutePath() : folder_, filter);
    return askForPath(dialog, name, suffix);
}

QString FileDialogs::askWhereToExport(const QString& title, const QString& name, const QStringList& filters,
                                      const QStringList& suffixes) {
    QFileDialog dialog(window_, title, folder_, filters.join(";;"));
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog,
                     [&](const QString& filter) { dialog.setDefaultSuffix(suffixes.value(filters.indexOf(filter))); });
    return askForPath(dialog, name, suffixes.first());
}

QString FileDialogs::askForPath(QFileDialog& dialog, const QString& name, const QString& suffix) {
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile(name + '.' + suffix);
    if (dialog.exec() != QDialog::Accepted) {
        return {};
    }
    folder_ = dialog.directory().absolutePath();
    return dialog.selectedFiles().value(0);
}

bool FileDialogs::write(Document& document, const QString& path) const {
    const Outcome<> saved = document.saveAs(path);
    if (!saved) {
        complain(tr("The design was not saved. It is still open, and you can save it elsewhere."), saved.error());
    }
    return saved.has_value();
}

bool FileDialogs::save(Document& document) {
    commitTypedText();
    if (document.fileHasChanged()) {
        QMessageBox box(QMessageBox::Warning, QString(),
                        tr("%1 has changed on disk since it was opened. Saving over it would lose those changes.")
                            .arg(QFileInfo(document.path()).fileName()),
                        QMessageBox::Cancel, window_);
        box.setTextFormat(Qt::PlainText);
        box.setDefaultButton(box.addButton(tr("Save as…"), QMessageBox::AcceptRole));
        box.addButton(tr("Replace it"), QMessageBox::DestructiveRole);
        box.exec();
        if (const auto role = box.buttonRole(box.clickedButton()); role != QMessageBox::DestructiveRole) {
            return role == QMessageBox::AcceptRole && saveAs(document);
        }
    }
    return document.path().isEmpty() ? saveAs(document) : write(document, document.path());
}

bool FileDialogs::saveAs(Document& document) {
    commitTypedText();
    const QString path = askWhereToWrite(window_, document, tr("Save as"), designFilter(), "millrace");
    return !path.isEmpty() && write(document, path);
}

bool FileDialogs::mayClose(Document& document) {
    if (!document.isModified()) {
        return true;
    }
    const int answer = ask(window_, tr("Save the changes to “%1”?").arg(document.displayName()),
                           QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(document));
}

bool FileDialogs::mayDiscardAnswers() const {
    return ask(window_,
               tr("Discard your answers in the brief form?\n\nTo keep them, choose “Find designs” there and save the "
                  "design."),
               QMessageBox::Discard | QMessageBox::Cancel) == QMessageBox::Discard;
}

void FileDialogs::complain(const QString& what, const QString& cause) const {
    ask(window_, what + "\n\n" + cause, QMessageBox::Ok);
}

} // namespace millrace
