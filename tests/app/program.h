#pragma once

#include <QStringList>
#include <QTemporaryDir>

namespace millrace::test {

struct Ran {
    int status = -1;
    QByteArray output;
    QString errors;
};

/// The built program, run without a display in a folder of its own.
class Program {
public:
    /// `fileLimit` is the most bytes that it may write to one file.
    Ran run(const QStringList& arguments, qint64 fileLimit = -1) const;

    QString path(const QString& name) const { return folder_.filePath(name); }
    QByteArray read(const QString& name) const;
    void write(const QString& name, const QByteArray& bytes) const;

private:
    QTemporaryDir folder_;
};

} // namespace millrace::test
