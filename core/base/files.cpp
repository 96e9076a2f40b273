#include "core/base/files.h"

#include "core/base/operating_system.h"
#include "core/base/parse.h"
#include "core/base/phrase.h"

#include <QCryptographicHash>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>
#include <QStringDecoder>

#include <list>

#include <unicode/ucsdet.h>

namespace millrace {

Outcome<QByteArray> readFile(const QString& path) {
    constexpr Bytes largestFile = unit::mB * 32;
    if (QFileInfo(path).isDir()) {
        return Failure(phrase("%1: this is a folder, not a file.", path));
    }
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return Failure(phrase("%1: cannot be read: %2.", path, file.errorString()));
    }
    // Read in pieces, since a pipe does not tell its size.
    QByteArray bytes;
    for (QByteArray piece; !(piece = file.read(1 << 16)).isEmpty();) {
        bytes += piece;
        if (Bytes(static_cast<double>(bytes.size())) > largestFile) {
            return Failure(phrase("%1: the file is too large; the limit is %2.", path,
                                  spellMeasure(Measure::Size, largestFile.value())));
        }
    }
    if (file.error() != QFile::NoError) {
        return Failure(phrase("%1: cannot be read: %2.", path, file.errorString()));
    }
    return bytes;
}

Outcome<> writeFile(const QString& path, const QByteArray& bytes) {
    return writeFiles(std::array{OutputFile{path, bytes}});
}

Outcome<> writeFiles(std::span<const OutputFile> files) {
    const auto refusal = [](const QSaveFile& file, const QString& cause) {
        return Failure(phrase("%1: cannot be written: %2.", file.fileName(), cause));
    };
    std::list<QSaveFile> drafts;
    for (const auto& [path, bytes] : files) {
        QSaveFile& draft = drafts.emplace_back(path);
        if (!draft.open(QIODevice::WriteOnly)) {
            return refusal(draft, draft.errorString());
        }
        // commit() ignores a failure to flush or to sync, and would put a cut-off file in the old one's place.
        if (draft.write(bytes) != bytes.size() || !draft.flush() || !syncToDisk(draft)) {
            return refusal(draft, qt_error_string(errno));
        }
    }
    for (QSaveFile& draft : drafts) {
        if (!draft.commit()) {
            return refusal(draft, draft.errorString());
        }
    }
    return {};
}

QByteArray digestOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

QByteArray digestOfFile(const QString& path) {
    const Outcome<QByteArray> bytes = QFileInfo(path).isFile() ? readFile(path) : Failure(QString());
    return bytes ? digestOf(*bytes) : QByteArray();
}

QString decodeText(const QByteArray& bytes) {
    // ICU is sure of UTF-8 only from the fourth letter beyond ASCII. With fewer, it takes English prose for Latin-1.
    const QByteArray sample = bytes.repeated(4);
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), sample.data(), static_cast<int>(sample.size()), &status);
    const UCharsetMatch* match = ucsdet_detect(detector.getAlias(), &status);
    return match ? QString(QStringDecoder(ucsdet_getName(match, &status))(bytes)) : QString();
}

} // namespace millrace
