#include "core/base/files.h"
#include "core/design/part.h"
#include "core/design/presentation.h"
#include "core/design/records.h"
#include "tests/ui/window/user.h"
#include "ui/theme/style.h"

#include <QDialog>
#include <QLabel>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QTemporaryDir>
#include <QTest>

using namespace millrace;
using namespace millrace::test;

namespace {

QWidget* in(const QDialog& dialog, const char* name) {
    return dialog.findChild<QWidget*>(name);
}

void click(QDialog& dialog, const char* name) {
    QWidget* target = in(dialog, name);
    QTest::mouseClick(dialog.windowHandle(), Qt::LeftButton, {},
                      target->mapTo(&dialog, QPoint(8, target->height() / 2)));
}

QString textOf(const QDialog& dialog, const char* name) {
    return in(dialog, name)->isVisible() ? in(dialog, name)->property("text").toString() : QString();
}

int pagesIn(const QDialog& dialog) {
    return textOf(dialog, "exportStatus").section(u' ', 0, 0).toInt();
}

/// Opens the dialog and lets `work` use it. A dialog that a failed check leaves open is closed.
void exporting(User& user, const std::function<void(QDialog&)>& work, const QStringList& paths = {}) {
    user.answer([&](QDialog& dialog) {
        work(dialog);
        if (dialog.isVisible()) {
            dialog.done(QDialog::Rejected);
            QFAIL("the dialog stayed open");
        }
    });
    for (const QString& path : paths) {
        user.answerWithPath(path);
    }
    user.click(user.widget("export"));
}

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { applyStyle(); }

    void theChoicesAndTheRevisionAreOneEdit() {
        const QTemporaryDir folder;
        QVERIFY(writeFile(folder.filePath("bad.png"), "words"));
        QVERIFY(writeFile(folder.filePath("logo.svg"), "<svg viewBox='0 0 9 9'><rect width='9' height='9'/></svg>"));
        User user;
        user.choose({"File", "Open example", "ClusterStor E1000"});
        const Design before = user.design();
        const auto work = [&](QDialog& dialog) {
            QVERIFY(dialog.width() <= 1366 && dialog.height() <= 700);
            QTest::keyClicks(in(dialog, "customer"), "R&D <b>");
            QTest::keyClicks(in(dialog, "notes"), "Ask about the lease.");
            QTest::keyClick(in(dialog, "paper"), Qt::Key_Down);
            QTest::keyClicks(in(dialog, "format"), "Web");
            click(dialog, "section.failures");
            click(dialog, "record");
            click(dialog, "chooseLogo");
            QVERIFY(textOf(dialog, "logoError").contains("not a PNG, JPEG or SVG"));
            click(dialog, "chooseLogo");
            QCOMPARE(textOf(dialog, "logoError"), "");
            QVERIFY(user.design() == before);
            click(dialog, "write");
        };
        exporting(user, work, {folder.filePath("bad.png"), folder.filePath("logo.svg"), folder.filePath("plan 1.2")});

        const QByteArray html = readFile(folder.filePath("plan 1.2.html")).value_or(QByteArray());
        for (const char* text : {"R&amp;D &lt;b&gt;", "Ask about the lease.", "<dd>A</dd>", "data:image/png"}) {
            QVERIFY2(html.contains(text), text);
        }
        QCOMPARE(user.design().proposal->omit, QStringList{"failures"});
        QVERIFY(user.design().proposal->paper == Paper::Letter);
        QCOMPARE(user.design().revisions.size(), 1);
        QCOMPARE(user.document().undoStack().count(), 1);
        user.press(QKeySequence::Undo);
        QVERIFY(user.design() == before);
    }

    void thePreviewFollowsTheChoices() {
        User user;
        user.choose({"File", "Open example", "ClusterStor E1000"});
        exporting(user, [](QDialog& dialog) {
            QTRY_VERIFY_WITH_TIMEOUT(pagesIn(dialog) > 5, 20'000);
            QVERIFY(!in(dialog, "previewPages")->grab({40, 40, 400, 300}).toImage().allGray());
            const int all = pagesIn(dialog);
            click(dialog, "section.validation");
            QTRY_VERIFY_WITH_TIMEOUT(pagesIn(dialog) < all, 20'000);
            QVERIFY(dialog.findChild<QWidget*>("showDiscounts")->isHidden());
            click(dialog, "hidePrices");
            QTest::keyClicks(in(dialog, "format"), "Bill");
            const auto* text = dialog.findChild<QPlainTextEdit*>("previewText");
            QTRY_VERIFY_WITH_TIMEOUT(text->toPlainText().contains("Price not shown"), 20'000);
            click(dialog, "keep");
        });
        QVERIFY(user.design().proposal->hidePrices == true);
    }

    void aDesignWithADiscountOffersToShowIt() {
        User user;
        user.choose({"File", "Open example", "ClusterStor E1000"});
        user.document().arrange("Discount",
                                [](Design& design) { design.parts.front().sources["price"].discount = Share(0.2); });
        exporting(user, [](QDialog& dialog) {
            QVERIFY(!dialog.findChild<QWidget*>("showDiscounts")->isHidden());
            click(dialog, "showDiscounts");
            click(dialog, "keep");
        });
        QVERIFY(user.design().proposal->showDiscounts == true);
    }

    void escapeAsksAboutTypedNotes() {
        User user;
        exporting(user, [](QDialog& dialog) { QTest::keyClick(&dialog, Qt::Key_Escape); });
        exporting(user, [&](QDialog& dialog) {
            QTest::keyClicks(in(dialog, "notes"), "Ask about the lease.");
            user.answerWithButton(QMessageBox::Cancel);
            QTest::keyClick(&dialog, Qt::Key_Escape);
            QVERIFY(dialog.isVisible());
            user.answerWithButton(QMessageBox::Save);
            QTest::keyClick(&dialog, Qt::Key_Escape);
        });
        QCOMPARE(user.design().proposal->notes, "Ask about the lease.");
    }

    void aFailedExportChangesNothing() {
        const QTemporaryDir folder;
        User user;
        const auto work = [&](QDialog& dialog) {
            QTest::keyClicks(in(dialog, "author"), "Typed");
            click(dialog, "record");
            click(dialog, "write");
            QVERIFY(textOf(dialog, "exportError").contains("there is no diagram"));
            QCOMPARE(textOf(dialog, "author"), "Typed");
            user.answerWithButton(QMessageBox::Discard);
            click(dialog, "cancel");
        };
        exporting(user, work, {folder.filePath("empty.svg")});
        QCOMPARE(user.document().undoStack().count(), 0);
    }
};

QTEST_MAIN(ExportTest)
#include "export_test.moc"
