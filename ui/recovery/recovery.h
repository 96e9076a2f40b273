#pragma once

#include "core/design/catalog_snapshot.h"

#include <QLockFile>
#include <QObject>

/// Keeps unsaved work on disk, apart from its file, so that it outlives a crash.
namespace millrace {

class Document;

/// Belongs to its document. It writes shortly after each edit, and leaves nothing behind once the document is saved
/// or closed.
class Autosave : public QObject {
    Q_OBJECT

public:
    explicit Autosave(Document& document);
    ~Autosave() override;

    /// Returns whether the work is safe on disk.
    bool writeNow();

private:
    Document& document_;
    QString path_;
    QLockFile lock_;
    bool complained_ = false;
};

/// The work of a program that did not end in order.
struct Stray {
    QString copy; ///< Where it was kept.
    QString path; ///< The design's own file; empty if it had none.
    Outcome<Design> design;
    QByteArray unsentAnswers;
    bool outdated = false; ///< That file has changed since.
};

QString recoveryFolder();

/// Hands each to `recover`, and deletes its copy if that returns true. Those of running programs are left alone.
void recoverStrays(const CatalogSnapshot& stock, const std::function<bool(const Stray&)>& recover);

} // namespace millrace
