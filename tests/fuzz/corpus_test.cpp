#include "core/base/files.h"
#include "tests/fuzz/readers.h"

#include <QDir>
#include <QTest>

using namespace millrace;
using namespace millrace::test;

class CorpusTest : public QObject {
    Q_OBJECT

private slots:
    // The seeds, and every input with which the fuzzer once found a fault. A reader ends the program on one.
    void everyKeptInputHolds() {
        for (const auto& [name, reader] : readers()) {
            const QFileInfoList inputs = QDir(MILLRACE_SOURCE "/tests/fuzz/corpus/" + name).entryInfoList(QDir::Files);
            QVERIFY2(!inputs.isEmpty(), qPrintable(name));
            for (const QFileInfo& input : inputs) {
                qInfo("%s", qPrintable(input.filePath()));
                reader(readFile(input.filePath()).value());
            }
        }
    }
};

QTEST_GUILESS_MAIN(CorpusTest)
#include "corpus_test.moc"
