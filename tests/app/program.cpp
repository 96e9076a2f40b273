#include "tests/app/program.h"

#include "core/base/files.h"

#include <QProcess>
#include <QTest>

#include <sys/resource.h>

namespace millrace::test {

Ran Program::run(const QStringList& arguments, qint64 fileLimit) const {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.remove("QT_QPA_PLATFORM");
    environment.remove("DISPLAY");
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder_.path());
    if (fileLimit >= 0) {
        process.setChildProcessModifier([fileLimit] {
            const rlimit limit{static_cast<rlim_t>(fileLimit), static_cast<rlim_t>(fileLimit)};
            setrlimit(RLIMIT_FSIZE, &limit);
        });
    }
    process.start(MILLRACE_PROGRAM, arguments);
    const bool ended = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

QByteArray Program::read(const QString& name) const {
    return readFile(path(name)).value_or(QByteArray());
}

void Program::write(const QString& name, const QByteArray& bytes) const {
    QVERIFY(writeFile(path(name), bytes));
}

} // namespace millrace::test
