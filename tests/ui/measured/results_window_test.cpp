#include "core/base/files.h"
#include "core/design/records.h"
#include "tests/support/benchmark_outputs.h"
#include "tests/support/designs.h"
#include "tests/ui/window/user.h"
#include "ui/theme/style.h"

#include <QApplication>
#include <QCheckBox>
#include <QDialog>
#include <QDropEvent>
#include <QLabel>
#include <QMimeData>
#include <QPushButton>
#include <QTemporaryDir>

using namespace millrace;
using namespace millrace::test;

class ResultsWindowTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { applyStyle(); }

    void droppedOutputChangesTheVerdictAsOneEdit() {
        User user;
        user.window().openDesign(example("seismic-e1000"));
        const Design before = user.design();
        QCOMPARE(user.document().currentResult().verdict, Verdict::Pass);
        const QString promise = drop(user, {file("io500.txt", io500Summary())}, "verdictChange");
        QVERIFY2(promise.contains("becomes: Fails"), qPrintable(promise));
        QCOMPARE(user.document().currentResult().verdict, Verdict::Fail);
        COMPARE_NEAR(findById(user.document().currentResult().platforms, "lustre")->read.expected, unit::giB * 3);
        QVERIFY(drop(user, {file("again.txt", io500Summary())}, "verdictChange").contains("already"));
        user.press(QKeySequence::Undo);
        QVERIFY(user.design() == before);
    }

    void aDoubtfulRunIsAddedOnlyIfTheUserInsists() {
        User user;
        user.window().openDesign(example("seismic-e1000"));
        const QUrl brief = file("brief.json", fioJson(fioJob("a", 0, 1e9, 1 << 20, 2)));
        QVERIFY(drop(user, {brief}, "warnings").contains("lasted only 2 s"));
        QCOMPARE(user.document().undoStack().count(), 0);
        drop(user, {brief}, "warnings", true);
        QVERIFY(user.design().measurements.back().source.contains("accepted although"));
    }

    void otherFilesAreRefusedByName() {
        User user;
        user.window().openDesign(example("seismic-e1000"));
        QVERIFY(
            drop(user, {file("<b>notes.txt", "hello")}, "warnings").startsWith("<b>notes.txt: it holds no results"));
        QCOMPARE(user.document().undoStack().count(), 0);
    }

private:
    QUrl file(const QString& name, const QByteArray& content) {
        writeFile(folder_.filePath(name), content).value();
        return QUrl::fromLocalFile(folder_.filePath(name));
    }

    /// Drops files on the canvas, adds them if the dialog lets it, and returns what one of its labels said.
    static QString drop(User& user, const QList<QUrl>& urls, const QString& label, bool insist = false) {
        std::optional<QString> said;
        user.answer([&](QDialog& dialog) {
            // The verdict is worked out in the background.
            const auto* verdict = dialog.findChild<QLabel*>("verdictChange");
            std::ignore = QTest::qWaitFor([&] { return !verdict->text().isEmpty(); }, 60'000);
            said = dialog.findChild<QLabel*>(label)->text();
            if (insist) {
                QTest::keyClick(dialog.findChild<QCheckBox*>("acceptDoubtful"), Qt::Key_Space);
            }
            auto* add = dialog.findChild<QPushButton*>("addMeasurements");
            add->isEnabled() ? QTest::mouseClick(add, Qt::LeftButton) : QTest::keyClick(&dialog, Qt::Key_Escape);
        });
        QMimeData data;
        data.setUrls(urls);
        QDragEnterEvent arrival({50, 50}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&user.canvas(), &arrival);
        QDropEvent release({50, 50}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&user.canvas(), &release);
        std::ignore = QTest::qWaitFor([&] { return said.has_value(); }, 60'000);
        return said.value_or("no dialog");
    }

    QTemporaryDir folder_;
};

QTEST_MAIN(ResultsWindowTest)
#include "results_window_test.moc"
