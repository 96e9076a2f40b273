#pragma once

#include <QFileSystemWatcher>
#include <QWidget>

namespace millrace {

class Document;

/// Lines above a design that stay until they are dealt with: its file changed on disk, the catalog has newer values,
/// or it was recovered.
class Banners : public QWidget {
    Q_OBJECT

public:
    explicit Banners(Document& document);

    /// Offers the catalog's values where they differ, even if an earlier offer was declined.
    void offerCatalog();
    /// `changedFile` is the design's file, where that has changed since and the work is therefore kept apart from it.
    void noteRecovery(const QString& changedFile);

private:
    QWidget* addBanner(const char* name, const QString& action, const std::function<void()>& act,
                       const QString& decline);
    void followFile();
    void checkFile();
    void reloadFile();
    void checkCatalog();

    Document& document_;
    QFileSystemWatcher watcher_;
    QByteArray onDisk_; ///< As it was when last opened, saved or seen.
    bool catalogDeclined_ = false;
    QWidget* file_;
    QWidget* catalog_;
    QWidget* recovery_;
};

} // namespace millrace
