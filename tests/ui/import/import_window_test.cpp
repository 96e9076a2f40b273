#include "core/base/files.h"
#include "core/design/node.h"
#include "tests/support/made_fabric.h"
#include "tests/ui/window/user.h"
#include "ui/theme/style.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QDropEvent>
#include <QLabel>
#include <QMimeData>
#include <QPushButton>
#include <QSpinBox>
#include <QTemporaryDir>
#include <QTest>

using namespace millrace;
using namespace millrace::test;

class ImportWindowTest : public QObject {
    Q_OBJECT

    static QPushButton* importIn(const QDialog& dialog) { return dialog.findChild<QPushButton*>("import"); }

private slots:
    void initTestCase() { applyStyle(); }

    void pastedOutputIsReviewedAndBecomesOneEdit() {
        User user;
        QApplication::clipboard()->setText(leafSpineFabric(20, 4).printed());
        bool waited = false;
        user.answer([&](QDialog& dialog) {
            waited = !importIn(dialog)->isEnabled();
            dialog.findChild<QComboBox*>("fabricUse")->setCurrentIndex(0);
            dialog.findChild<QSpinBox*>("hostGpus")->setValue(8);
            importIn(dialog)->click();
        });
        user.press(QKeySequence::Paste);
        QVERIFY(waited);
        QCOMPARE(findBy(user.design().nodes, &Node::hosts, "gpu[1-20]")->overrides.gpus, 8);
        user.press(QKeySequence::Undo);
        QVERIFY(user.design().nodes.empty());
    }

    void aDroppedFileThatIsCutOffChangesNothing() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("slurm.conf"), "NodeName=a\nNodeName=gpu[1-").value();
        User user;
        std::optional<QString> error;
        user.answer([&](QDialog& dialog) {
            error = importIn(dialog)->isEnabled() ? QString() : dialog.findChild<QLabel*>("importError")->text();
            dialog.reject();
        });
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(folder.filePath("slurm.conf"))});
        QDragEnterEvent arrival({50, 50}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&user.canvas(), &arrival);
        QDropEvent release({50, 50}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&user.canvas(), &release);
        QTRY_VERIFY_WITH_TIMEOUT(error.has_value(), 60'000);
        QVERIFY2(error->startsWith("slurm.conf: line 2: "), qPrintable(*error));
        QCOMPARE(user.document().undoStack().count(), 0);
    }
};

QTEST_MAIN(ImportWindowTest)
#include "import_window_test.moc"
