#include "catalog/catalog.h"
#include "core/base/files.h"
#include "core/design/design_file.h"
#include "core/design/node.h"
#include "tests/support/designs.h"
#include "tests/ui/window/user.h"
#include "ui/catalog/catalog_store.h"
#include "ui/catalog/part_table.h"
#include "ui/recovery/recovery.h"
#include "ui/theme/style.h"

#include <QApplication>
#include <QDialog>
#include <QDir>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QProcess>
#include <QPushButton>
#include <QTemporaryDir>

using namespace millrace;
using namespace millrace::test;

namespace {

constexpr int patience = 60'000;

bool shows(User& user, const QString& name) {
    return std::ranges::any_of(user.window().findChildren<QWidget*>(name), &QWidget::isVisible);
}

void pressIn(User& user, const QString& banner, const QString& button) {
    QTest::mouseClick(user.widget(banner).findChild<QPushButton*>(button), Qt::LeftButton);
}

void typeInto(User& user, const QString& field, const QString& text) {
    const auto lines = user.widget("catalogEditor").findChildren<QLineEdit*>(field);
    const auto shown = std::ranges::find_if(lines, &QWidget::isVisible);
    QVERIFY2(shown != lines.end(), qPrintable(field));
    QLineEdit& line = **shown;
    line.selectAll();
    QTest::keyClicks(&line, text);
    QTest::keyClick(&line, Qt::Key_Return);
    QTest::qWait(0);
}

QStringList keptCopies() {
    return QDir(recoveryFolder()).entryList({"*.millrace"});
}

int serversIn(const Design& design) {
    return findById(design.nodes, "oss")->units();
}

} // namespace

class KeepingTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        QVERIFY(qEnvironmentVariableIsSet("XDG_DATA_HOME"));
        QDir(recoveryFolder()).removeRecursively();
    }

    void workOutlivesAKill() {
        const QString file = saved("killed.millrace");
        QProcess victim;
        victim.start(QCoreApplication::applicationFilePath(), {"--edit", file});
        QTRY_COMPARE_WITH_TIMEOUT(keptCopies().size(), 1, patience);

        User user;
        user.window().recoverLostWork();
        QVERIFY2(user.design().nodes.empty(), "the work of a running program is its own");
        victim.kill();
        QVERIFY(victim.waitForFinished());
        user.window().recoverLostWork();
        QCOMPARE(serversIn(user.design()), 12);
        QVERIFY(user.document().isModified() && user.document().path() == file);
        QTRY_VERIFY(shows(user, "recoveryBanner"));
        QCOMPARE(serversIn(loadDesign(file, shippedCatalog()).value()), 8);
        QCOMPARE(keptCopies().size(), 1);
        user.press(QKeySequence::Save);
        QCOMPARE(serversIn(loadDesign(file, shippedCatalog()).value()), 12);
        QTRY_COMPARE_WITH_TIMEOUT(keptCopies(), QStringList(), patience);
    }

    void recoveredWorkSparesAFileThatHasChanged() {
        const QString file = saved("moved-on.millrace");
        QProcess victim;
        victim.start(QCoreApplication::applicationFilePath(), {"--edit", file});
        QTRY_COMPARE_WITH_TIMEOUT(keptCopies().size(), 1, patience);
        victim.kill();
        QVERIFY(victim.waitForFinished());
        QVERIFY(saveDesign(changed(example("lustre-256"), {{"oss", "count", {"14"}}}), file));

        User user;
        user.window().recoverLostWork();
        QCOMPARE(serversIn(user.design()), 12);
        QVERIFY(user.document().path().isEmpty());
        QTRY_VERIFY(user.reads().contains("moved-on.millrace has changed since"));
    }

    void savingKeepsCommentsAndAsksBeforeItReplacesAChange() {
        const QString file = folder_.filePath("commented.millrace");
        QVERIFY(writeFile(file, "// agreed on 3 May\n" + writeDesign(example("lustre-256"))));
        User user;
        user.window().open(file);
        user.click("oss");
        user.enter("count", "10");
        user.press(QKeySequence::Save);
        QVERIFY(readFile(file)->startsWith("// agreed on 3 May\n{"));

        QVERIFY(saveDesign(changed(user.design(), {{"oss", "count", {"14"}}}), file));
        user.answerWithButton(QMessageBox::Cancel);
        user.press(QKeySequence::Save);
        QVERIFY(user.message.contains("has changed on disk"));
        QCOMPARE(serversIn(loadDesign(file, shippedCatalog()).value()), 14);
    }

    void aCopyThatCannotBeReadIsKept() {
        QDir().mkpath(recoveryFolder());
        QVERIFY(writeFile(recoveryFolder() + "/old.millrace", "{\"format\""));
        User user;
        user.answerWithButton(QMessageBox::Ok);
        user.window().recoverLostWork();
        QVERIFY(user.message.contains("old.millrace.damaged"));
        QVERIFY(QFile::remove(recoveryFolder() + "/old.millrace.damaged"));
    }

    void aFileThatChangesOnDiskIsOffered() {
        const QString file = saved("shared.millrace");
        User user;
        user.window().open(file);
        user.click("oss");
        user.enter("count", "10");
        user.press(QKeySequence::Save);
        QTest::qWait(500);
        QVERIFY2(!shows(user, "fileBanner"), "its own save is no news");

        QVERIFY(saveDesign(changed(user.design(), {{"oss", "count", {"14"}}}), file));
        QTRY_VERIFY_WITH_TIMEOUT(shows(user, "fileBanner"), patience);
        pressIn(user, "fileBanner", "act");
        QCOMPARE(serversIn(user.design()), 14);
        QVERIFY(!user.document().isModified());
        user.press(QKeySequence::Undo);
        QCOMPARE(serversIn(user.design()), 10);

        user.press(QKeySequence::Save);
        QVERIFY(QFile::remove(file));
        QTRY_VERIFY_WITH_TIMEOUT(shows(user, "fileBanner"), patience);
        QVERIFY(user.document().isModified());
    }

    void aNewPriceIsOfferedToAnOpenDesign() {
        CatalogStore store(folder_.filePath("prices.sqlite"));
        User user(store.stock());
        user.window().editCatalogIn(store);
        user.window().openDesign(example("lustre-256"));
        const Money before = *user.document().currentResult().cost.purchase.value;
        QVERIFY(!shows(user, "catalogBanner"));

        user.choose({"File", "Edit the catalog"});
        typeInto(user, "partSearch", "nvidia qm97");
        typeInto(user, "own_price", "30000");
        QVERIFY2(store.contents().prices.empty(), "a price needs its currency");
        typeInto(user, "own_price", "30000 USD");
        typeInto(user, "discount", "10 %");
        QVERIFY(dynamic_cast<QLabel&>(user.widget("sources")).text().contains("discount of 10 %"));
        user.widget("catalogEditor").close();
        QCOMPARE(user.document().currentResult().cost.purchase.value, before);

        QString effect;
        user.answer([&](QDialog& dialog) {
            effect = dialog.findChild<QLabel*>("updateEffect")->text();
            QTest::mouseClick(dialog.findChild<QPushButton*>("takeUpdates"), Qt::LeftButton);
        });
        pressIn(user, "catalogBanner", "act");
        QVERIFY2(effect.contains("The total goes from"), qPrintable(effect));
        COMPARE_NEAR(before - *user.document().currentResult().cost.purchase.value, 2 * (34'662 - 27'000));
        QVERIFY(!shows(user, "catalogBanner"));
        user.document().undoStack().undo();
        QCOMPARE(user.document().currentResult().cost.purchase.value, before);
    }

    void partsAreClonedEditedSortedAndRemoved() {
        CatalogStore store(folder_.filePath("parts.sqlite"));
        User user(store.stock());
        user.window().editCatalogIn(store);
        user.choose({"File", "Edit the catalog"});
        auto& table = dynamic_cast<PartTable&>(user.widget("parts"));
        const QHeaderView& header = *table.header();
        const QPoint priceHeading(header.sectionViewportPosition(3) + 40, 8);
        QTest::mouseClick(header.viewport(), Qt::LeftButton, {}, priceHeading);
        QCOMPARE(table.topLevelItem(0)->text(3), "$0");

        typeInto(user, "partSearch", "exos x24");
        QTest::mouseClick(&user.widget("clonePart"), Qt::LeftButton);
        QTest::qWait(0);
        typeInto(user, "capacity", "48 TB");
        const Part* clone = findById(store.stock().parts, "seagate-exos-x24-copy");
        COMPARE_NEAR(clone->price->amount, 48 * 40.5);
        QVERIFY(!clone->sources.contains("capacity"));
        COMPARE_NEAR(findById(store.stock().parts, "seagate-exos-x24")->capacity, unit::tB * 24);

        QTest::keyClick(&user.widget("onlyOwn"), Qt::Key_Space);
        table.selectAll();
        QCOMPARE(table.selectedIds(), QStringList{"seagate-exos-x24-copy"});
        user.answerWithButton(QMessageBox::Discard);
        QTest::mouseClick(&user.widget("resetPart"), Qt::LeftButton);
        QVERIFY(store.stock() == shippedCatalog());
    }

    void aPriceListIsImportedAndAnotherCopySeesIt() {
        const QString path = folder_.filePath("both.sqlite");
        CatalogStore store(path);
        const CatalogStore other(path);
        User user(store.stock());
        user.window().editCatalogIn(store);
        user.choose({"File", "Edit the catalog"});
        QVERIFY(writeFile(folder_.filePath("list.csv"), "id;price (EUR)\ndell-r760;4.750,00\n"));
        user.answerWithPath(folder_.filePath("list.csv"));
        user.answer([](QDialog& preview) {
            auto* go = preview.findChild<QWidget*>("confirmImport");
            QVERIFY(!go->isEnabled());
            preview.findChild<QLineEdit*>("importRate")->setText("1 EUR = 2 USD");
            QVERIFY(preview.findChild<QPlainTextEdit*>()->toPlainText().contains("$20,000 becomes $9,500"));
            QTest::mouseClick(go, Qt::LeftButton);
        });
        QTest::mouseClick(&user.widget("importCatalog"), Qt::LeftButton);
        QVERIFY(dynamic_cast<QLabel&>(user.widget("catalogStatus")).text().contains("1 price"));
        QTRY_COMPARE_WITH_TIMEOUT(findById(other.stock().parts, "dell-r760")->price->amount, Money(9500), patience);

        user.answer([](QDialog& basis) {
            auto* server = basis.findChild<QLineEdit*>("server");
            server->selectAll();
            QTest::keyClicks(server, "31000 USD");
            QTest::keyClick(server, Qt::Key_Return);
            basis.reject();
        });
        QTest::mouseClick(&user.widget("editBasis"), Qt::LeftButton);
        QCOMPARE(findById(store.stock().parts, "dell-r7625")->price->amount, Money(31'000));
    }

    void aDamagedCatalogIsSetAside() {
        const QString path = folder_.filePath("damaged.sqlite");
        QVERIFY(writeFile(path, QByteArray(5000, 'x')));
        CatalogStore store(path);
        QVERIFY(store.trouble().contains(path + ".damaged"));
        QVERIFY(store.change({.prices = {{"dell-r760", Price{Money(1)}}}}));
    }

private:
    QString saved(const QString& name) {
        saveDesign(example("lustre-256"), folder_.filePath(name)).value();
        return folder_.filePath(name);
    }

    QTemporaryDir folder_;
};

/// With `--edit FILE` it makes one edit and waits, so that a test can kill it.
int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    applyStyle();
    if (const QStringList arguments = QApplication::arguments(); arguments.value(1) == "--edit") {
        User user;
        user.window().open(arguments.value(2));
        user.click("oss");
        user.enter("count", "12");
        QTest::qWait(patience * 2);
        return 1;
    }
    KeepingTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "keeping_test.moc"
