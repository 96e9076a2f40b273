#include "core/base/output_folder.h"

#include "core/base/phrase.h"

#include <QDir>
#include <QRegularExpression>

#include <map>

namespace millrace {
namespace {

using Digests = std::map<QString, QByteArray>;

bool holdsExactly(const QFileInfo& file, const QByteArray& digest) {
    return !file.isSymLink() && digestOfFile(file.filePath()) == digest;
}

/// The listed files that are still as they were written.
Digests untouchedIn(const OutputFolder& folder) {
    static const QRegularExpression entry(R"(^(\w{64})  ((?:\w+/)?\w[\w.-]*)$)", QRegularExpression::MultilineOption);
    const QDir root(folder.path);
    const QString list = QString::fromUtf8(readFile(root.filePath(folder.list)).value_or(QByteArray()));
    Digests files;
    for (const QRegularExpressionMatch& match : entry.globalMatch(list)) {
        const QFileInfo file(root.filePath(match.captured(2)));
        if (file != QFileInfo(folder.input) && holdsExactly(file, match.captured(1).toLatin1())) {
            files.emplace(match.captured(2), match.captured(1).toLatin1());
        }
    }
    return files;
}

} // namespace

Outcome<> OutputFolder::write(std::vector<OutputFile> files) const {
    const QDir root(path);
    Digests earlier = untouchedIn(*this);
    Digests listed;
    for (OutputFile& file : files) {
        const QFileInfo there(root.filePath(file.path));
        const QByteArray& digest = listed[file.path] = digestOf(file.bytes);
        if ((there.exists() || there.isSymLink()) && earlier.erase(file.path) == 0 && !holdsExactly(there, digest)) {
            return Failure(phrase(there == QFileInfo(input)
                                      ? "%1: this is the input, so nothing was written. Choose another folder."
                                      : "%1: this file has been edited, or is not Millrace's own, so nothing was "
                                        "written. Move it, or choose another folder.",
                                  there.filePath()));
        }
        file.path = there.filePath();
    }
    for (const OutputFile& file : files) {
        if (const QFileInfo parent(QFileInfo(file.path).path()); !QDir().mkpath(parent.filePath())) {
            return Failure(phrase(parent.exists() ? "%1: this is a file, where a folder is needed."
                                                  : "%1: this folder cannot be made.",
                                  parent.filePath()));
        }
    }
    if (!dropsOutdated) {
        listed.merge(earlier);
    }
    QByteArray sums;
    for (const auto& [name, digest] : listed) {
        sums += digest + "  " + name.toUtf8() + '\n';
    }
    files.push_back({root.filePath(list), sums});
    if (Outcome<> written = writeFiles(files); !written) {
        return written;
    }
    for (const auto& [name, digest] : earlier) {
        QFile::remove(root.filePath(name));
    }
    return {};
}

} // namespace millrace
