#pragma once

#include <QCoreApplication>

class QFileDialog;
class QWidget;

namespace millrace {

class Document;

/// Asks for paths, writes files, and says why when that fails. A failure leaves the document as it was.
class FileDialogs {
    Q_DECLARE_TR_FUNCTIONS(FileDialogs)

public:
    explicit FileDialogs(QWidget* window);

    QStringList askWhatToOpen();
    /// Each of these three returns whether the work is safe, or knowingly given up.
    bool save(Document& document);
    bool saveAs(Document& document);
    bool mayClose(Document& document);
    /// Asks about answers in the brief form that are in no design yet.
    bool mayDiscardAnswers() const;
    QString askWhereToWrite(QWidget* parent, const Document& document, const QString& title, const QString& filter,
                            const QString& suffix);
    /// The path for a file that belongs to no one design; empty if the user cancels. Each filter has its suffix.
    QString askWhereToExport(const QString& title, const QString& name, const QStringList& filters,
                             const QStringList& suffixes);

    void complain(const QString& what, const QString& cause) const;

private:
    QString askForPath(QFileDialog& dialog, const QString& name, const QString& suffix);
    bool write(Document& document, const QString& path) const;

    QWidget* window_;
    QString folder_;
};

} // namespace millrace
