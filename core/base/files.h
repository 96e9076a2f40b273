#pragma once

#include "core/base/outcome.h"

#include <QByteArray>

#include <span>

namespace millrace {

/// Errors name the file and the cause.
Outcome<QByteArray> readFile(const QString& path);

/// Replaces the file in one step, or leaves it as it was.
Outcome<> writeFile(const QString& path, const QByteArray& bytes);

struct OutputFile {
    QString path;
    QByteArray bytes;
};

/// The same for several: none is replaced until all are on the disk.
Outcome<> writeFiles(std::span<const OutputFile> files);

QByteArray digestOf(const QByteArray& bytes);
/// Empty if it cannot be read.
QByteArray digestOfFile(const QString& path);

/// A user's file, in whichever encoding it was saved. Empty for bytes that are no text.
QString decodeText(const QByteArray& bytes);

} // namespace millrace
