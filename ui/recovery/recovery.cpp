#include "ui/recovery/recovery.h"

#include "core/base/files.h"
#include "core/design/design_file.h"
#include "ui/document/controls.h"
#include "ui/document/document.h"

#include <QDir>
#include <QStandardPaths>
#include <QUrl>
#include <QUuid>

namespace millrace {
namespace {

/// The first line of a copy names its file and that file's digest, and holds any unsent answers. It is a comment, so
/// that the copy opens as any design does.
const QByteArray pathComment = "// Unsaved changes to: ";

QString lockPathOf(const QString& copy) {
    return copy + ".lock";
}

} // namespace

QString recoveryFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/millrace/recovery";
}

Autosave::Autosave(Document& document)
    : QObject(&document), document_(document),
      path_(recoveryFolder() + u'/' + QUuid::createUuid().toString(QUuid::Id128) + ".millrace"),
      lock_(lockPathOf(path_)) {
    QTimer* timer = delayTimer(std::chrono::milliseconds(500), this, &Autosave::writeNow);
    connect(&document, &Document::stateChanged, timer, [timer] {
        // Not restarted by each edit, or steady work would never be written.
        if (!timer->isActive()) {
            timer->start();
        }
    });
    timer->start();
}

Autosave::~Autosave() {
    QFile::remove(path_);
}

bool Autosave::writeNow() {
    if (!document_.isModified() && document_.unsentAnswers().isEmpty()) {
        QFile::remove(path_);
        return true;
    }
    QDir().mkpath(recoveryFolder());
    const Outcome<> written =
        lock_.isLocked() || lock_.tryLock()
            ? writeFile(path_, pathComment + QUrl::toPercentEncoding(document_.path(), "/ ") + '#' +
                                   document_.fileDigest() + '#' + document_.unsentAnswers().toBase64() + '\n' +
                                   writeDesign(document_.design()))
            : Failure(tr("%1 cannot be written to.").arg(recoveryFolder()));
    if (!written && !std::exchange(complained_, true)) {
        emit document_.noticed(tr("Unsaved work cannot be kept for recovery, so save often. %1").arg(written.error()));
    }
    return written.has_value();
}

void recoverStrays(const CatalogSnapshot& stock, const std::function<bool(const Stray&)>& recover) {
    for (const QFileInfo& file :
         QDir(recoveryFolder()).entryInfoList({"*.millrace"}, QDir::Files, QDir::Time | QDir::Reversed)) {
        const QString copy = file.absoluteFilePath();
        QLockFile lock(lockPathOf(copy));
        // Only the death of its holder frees a lock, however old it is.
        lock.setStaleLockTime(0);
        if (!lock.tryLock() || !QFile::exists(copy)) {
            continue;
        }
        const QByteArray bytes = readFile(copy).value_or(QByteArray());
        const QByteArray first = bytes.startsWith(pathComment) ? bytes.left(bytes.indexOf('\n')) : QByteArray();
        const QByteArrayList fields = first.mid(pathComment.size()).split('#');
        const QString path = QUrl::fromPercentEncoding(fields.first());
        const bool outdated = QFileInfo(path).isFile() && digestOfFile(path) != fields.value(1);
        if (recover({copy, path, readDesign(bytes.mid(first.size()), stock), QByteArray::fromBase64(fields.value(2)),
                     outdated})) {
            QFile::remove(copy);
        }
    }
}

} // namespace millrace
