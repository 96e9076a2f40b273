#include "catalog/catalog.h"
#include "core/design/design_file.h"
#include "core/design/node.h"
#include "core/design/site.h"
#include "tests/support/designs.h"
#include "tests/ui/window/user.h"
#include "ui/theme/paint.h"
#include "ui/theme/style.h"
#include "ui/theme/wrapping_label.h"
#include "ui/window/design_view.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QMenuBar>
#include <QPixmap>
#include <QTemporaryDir>
#include <QTextBrowser>
#include <QTreeWidget>

#include <cmath>

using namespace millrace;
using namespace millrace::test;

namespace {

/// As WCAG 2 defines it.
double contrastOf(const QColor& one, const QColor& other) {
    const auto luminance = [](const QColor& colour) {
        const auto linear = [](double part) {
            return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
        };
        return (0.2126 * linear(colour.redF())) + (0.7152 * linear(colour.greenF())) +
               (0.0722 * linear(colour.blueF()));
    };
    return (std::max(luminance(one), luminance(other)) + 0.05) / (std::min(luminance(one), luminance(other)) + 0.05);
}

QString moveOf(const User& user, const char* cell) {
    return user.widget("verdict").findChild<QWidget*>(cell)->accessibleDescription();
}

} // namespace

class DesktopTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        applyStyle();
        QLocale::setDefault(QLocale::c());
    }

    void theWelcomeLeadsEverywhere() {
        const QTemporaryDir folder;
        QVERIFY(saveDesign(example("lustre-256"), folder.filePath("plan.millrace")));
        User user(shippedCatalog(),
                  {.recentFiles = {folder.filePath("gone.millrace"), folder.filePath("plan.millrace")}});
        user.window().showWelcome();
        user.click(user.widget("recent"));
        QCOMPARE(user.document().path(), folder.filePath("plan.millrace"));
        user.choose({"Help", "Welcome"});
        user.click(user.widget("emptyCanvas"));
        QVERIFY(user.reads().contains("Drag GPU nodes") && user.design().nodes.empty());
        user.choose({"Help", "Welcome"});
        user.click(user.widget("newBrief"));
        QVERIFY(user.widget("briefPage").isVisible());
    }

    void theStripSaysWhatMoved() {
        User user;
        user.window().openDesign(example("seismic-as-proposed"));
        user.click("alletra");
        user.enter("set.usable", "300 TB");
        QCOMPARE(moveOf(user, "capacity"), "+50 %: it was 200 TB");
        QCOMPARE(moveOf(user, "read"), "");
        QVERIFY(user.widget("set.usable").accessibleDescription().contains("in place of the catalog's"));
        user.press(QKeySequence::Undo);
        QCOMPARE(moveOf(user, "capacity"), "−33 %: it was 300 TB");
    }

    void aRiskSelectsItsElements() {
        User user;
        user.window().openDesign(example("seismic-as-proposed"));
        user.click(user.widget("concerned"));
        QCOMPARE(user.document().selection(), user.document().result()->findings.front().elements);
    }

    void aSweptValueCanBeTaken() {
        User user;
        user.window().openDesign(example("seismic-e1000"));
        user.click("ssu");
        user.answer([](QDialog& dialog) {
            auto* values = dialog.findChild<QTreeWidget*>("sweepValues");
            QTRY_COMPARE_WITH_TIMEOUT(values->topLevelItemCount(), 12, 30'000);
            QVERIFY(dialog.findChild<QLabel*>("sweepSummary")->text().contains("The knee is at"));
            QTest::keyClick(values, Qt::Key_Down);
            QTest::mouseClick(dialog.findChild<QWidget*>("use"), Qt::LeftButton);
        });
        user.click(user.widget("count"));
        QTest::mouseClick(user.widget("count").findChild<QAbstractButton*>(), Qt::LeftButton);
        QTRY_COMPARE_WITH_TIMEOUT(findById(user.design().nodes, "ssu")->count, 3, 30'000);
        QCOMPARE(user.document().undoStack().count(), 1);
    }

    void severalAreEditedInOneStep() {
        User user;
        user.window().openDesign(example("lustre-256"));
        user.click("oss");
        user.click("mds", Qt::ShiftModifier);
        QCOMPARE(user.widget("count").property("placeholderText"), "Several values");
        user.enter("count", "4");
        user.click(user.widget("existing"));
        for (const char* id : {"oss", "mds"}) {
            QVERIFY(findById(user.design().nodes, id)->count == 4 &&
                    findById(user.design().nodes, id)->existing == true);
        }
        QCOMPARE(user.document().undoStack().count(), 2);
    }

    void fieldsSpeakTheLocale() {
        QLocale::setDefault(QLocale(QLocale::German));
        User user;
        user.window().openDesign(example("lustre-256"));
        user.click("oss");
        QCOMPARE(user.widget("drives.capacity").property("text"), "15,36 TB");
        user.enter("drives.capacity", "7,680 TB");
        COMPARE_NEAR(findById(user.design().nodes, "oss")->drives.capacity, 7.68e12);
        user.enter("drives.capacity", "3.840 GB");
        QVERIFY(user.reads().contains("could mean 3840 or 3.84"));
    }

    void sizesAreAPreferenceAndTheCurrencyIsTheDesigns() {
        User user;
        user.window().openDesign(example("oci-hpmt"));
        QCOMPARE(user.headline("cost").left(1), "$");
        user.enter("currency", "1 USD = 0.5 EUR");
        QCOMPARE(user.headline("cost").left(1), "€");
        user.enter("budget", "7000 EUR");
        user.enter("currency", "1 USD = 150 JPY");
        QCOMPARE(user.design().site->budget, Money(14'000));
        QCOMPARE(user.headline("cost").left(3), "JPY");
        user.window().openDesign(example("seismic-as-proposed"));
        user.choose({"View", "Sizes", "TiB"});
        QCOMPARE(user.headline("capacity"), "182 TiB");
        QVERIFY(!user.reads().contains(u'€') && !user.document().isModified());
    }

    void aCommandIsFoundByItsWords() {
        User user;
        user.window().openDesign(example("lustre-256"));
        user.answerWithSearch("select mds");
        user.press(QKeySequence("Ctrl+K"));
        QCOMPARE(user.document().selection(), QStringList("mds"));
        user.answerWithSearch("add SN5600");
        user.press(QKeySequence("Ctrl+K"));
        QCOMPARE(user.design().nodes.back().part, "nvidia-sn5600");
        user.answerWithSearch("currency");
        user.press(QKeySequence("Ctrl+K"));
        QTRY_VERIFY(user.widget("currency").hasFocus());
    }

    void bothThemesAreLegible() {
        User user;
        user.window().openDesign(example("seismic-e1000"));
        for (const char* name : {"Dark", "Light"}) {
            user.choose({"View", "Theme", name});
            user.reads();
            const Theme& theme = windowTheme();
            QCOMPARE(user.canvas().grab().toImage().pixelColor(1, 1).lightness() < 60, QString(name) == "Dark");
            for (const QColor& ink : {theme.text, theme.muted, theme.accent, theme.pass, theme.warn, theme.fail}) {
                QVERIFY2(contrastOf(ink, theme.surface) >= 4.5, qPrintable(ink.name()));
            }
        }
    }

    void aRememberedHeightFollowsTextFontAndMargins() {
        WrappingLabel remembering;
        QLabel plain;
        const std::function<void(QLabel&)> changes[] = {
            [](QLabel& label) { label.setText(QString("Some words to wrap. ").repeated(5)); },
            [](QLabel& label) { label.setWordWrap(true); },
            [](QLabel& label) { label.setText(label.text().repeated(2)); },
            [](QLabel& label) { label.setFont(sized(label.font(), 22)); },
            [](QLabel& label) { label.setContentsMargins(30, 5, 0, 0); },
            [](QLabel& label) { label.setMargin(9); }};
        for (const auto& change : changes) {
            change(remembering);
            change(plain);
            for (const int width : {120, 300, 120}) {
                QCOMPARE(remembering.heightForWidth(width), plain.heightForWidth(width));
            }
        }
    }

    void choicesOutlastTheWindow() {
        storePreferences(loadPreferences(), {});
        {
            User user;
            connect(&user.window(), &MainWindow::preferencesChanged, storePreferences);
            user.choose({"View", "Theme", "Dark"});
            user.press(QKeySequence("Ctrl+1"));
            QWidget* handle = user.window().currentView().handle(1);
            QTest::mousePress(handle, Qt::LeftButton);
            QTest::mouseMove(handle, handle->rect().center() - QPoint(100, 0));
            QTest::mouseRelease(handle, Qt::LeftButton);
            QVERIFY(user.window().close());
        }
        const Preferences kept = loadPreferences();
        QVERIFY(kept.shade == Shade::Dark && !kept.catalogShown && !kept.geometry.isEmpty());
        User user(shippedCatalog(), kept);
        QVERIFY(!user.window().findChild<QWidget*>("palette")->isVisible());
        COMPARE_WITHIN(1.0 * user.window().currentView().widget(1)->width(), 420, 0.01);
    }

    void everyControlHasANameAndFitsASmallScreen() {
        User user;
        user.window().openDesign(example("seismic-e1000"));
        for (const QString& id : user.design().elementIds() + QStringList(QString())) {
            user.document().select({id});
            user.reads();
            QVERIFY(user.window().minimumSizeHint().width() <= 1366 && user.window().minimumSizeHint().height() <= 700);
            for (QWidget* control : user.window().findChildren<QWidget*>()) {
                if (control->isVisible() && (control->focusPolicy() & Qt::TabFocus) != 0) {
                    QVERIFY2(!QAccessible::queryAccessibleInterface(control)->text(QAccessible::Name).isEmpty(),
                             qPrintable(control->parent()->metaObject()->className() + control->objectName()));
                }
            }
        }
    }

    void noTwoEntriesShareAKey() {
        User user;
        QStringList shortcuts;
        for (const QMenu* menu : user.window().menuBar()->findChildren<QMenu*>()) {
            QStringList letters;
            for (const QAction* action : menu->actions()) {
                letters << QKeySequence::mnemonic(action->text()).toString();
                std::ranges::transform(action->shortcuts(), std::back_inserter(shortcuts),
                                       [](const QKeySequence& keys) { return keys.toString(); });
            }
            letters.removeAll(QString());
            QVERIFY2(letters.removeDuplicates() == 0, qPrintable(menu->title()));
        }
        QCOMPARE(shortcuts.removeDuplicates(), 0);
    }

    void theManualIsUnderHelp() {
        User user;
        user.press(QKeySequence::HelpContents);
        auto* text = user.window().findChild<QTextBrowser*>();
        QVERIFY(text->isVisible() && text->toPlainText().startsWith("The window"));
        emit text->anchorClicked(QUrl("advisor.md"));
        QVERIFY(text->toPlainText().startsWith("The advisor"));
    }

    void theManualFitsItsPicturesToThePage() {
        User user;
        user.press(QKeySequence::HelpContents);
        auto* text = user.window().findChild<QTextBrowser*>();
        const auto widthOf = [&](const QString& picture) {
            return text->document()->resource(QTextDocument::ImageResource, QUrl(picture)).value<QPixmap>().width();
        };
        const auto room = [&] { return text->viewport()->width() - qRound(2 * text->document()->documentMargin()); };
        QVERIFY(text->toPlainText().contains(QChar::ObjectReplacementCharacter));
        const int before = widthOf("window.png");
        QCOMPARE(before, room());
        text->window()->resize(text->window()->size() - QSize(100, 0));
        QTRY_COMPARE(widthOf("window.png"), before - 100);

        // A small one is not blown up.
        emit text->anchorClicked(QUrl("model.md"));
        const int small = QPixmap(":/docs/working.png").width();
        QVERIFY(small > 0 && small < room());
        QCOMPARE(widthOf("working.png"), small);
    }

    void tabReachesEveryControl() {
        User user;
        user.window().openDesign(example("seismic-e1000"));
        user.document().select({user.design().nodes.front().id});
        user.reads();
        QSet<const QWidget*> reached;
        for (int step = 0; step < 200; ++step) {
            user.press(Qt::Key_Tab);
            reached << QApplication::focusWidget();
        }
        for (const QWidget* control : user.window().findChildren<QWidget*>()) {
            if (control->isVisible() && control->isEnabled() && !control->focusProxy() &&
                (control->focusPolicy() & Qt::TabFocus) != 0) {
                QVERIFY2(reached.contains(control),
                         qPrintable(control->metaObject()->className() + control->objectName()));
            }
        }
    }

    void theKeyboardReturnsToTheCanvasWhenItsFieldGoes() {
        User user;
        user.window().openDesign(example("seismic-as-proposed"));
        user.click("alletra");
        user.click(user.widget("name"));
        user.document().select({"gpu"});
        QVERIFY(user.canvas().hasFocus());
    }

    void aShortTabOpensAtTheLimit() {
        User user;
        user.window().resize(1366, 700);
        user.window().openDesign(example("seismic-as-proposed"));
        user.reads();
        const QWidget& chart = user.widget("chart");
        QTRY_COMPARE(chart.geometry().bottom(), chart.parentWidget()->rect().bottom());
        QCOMPARE_LT(chart.y(), 0);
    }

    void theCatalogHandsTheKeyboardBack() {
        User user;
        user.press(QKeySequence::Find);
        user.type("DGX H100");
        user.press(Qt::Key_Return);
        QCOMPARE(user.design().nodes.size(), 1);
        user.press(Qt::Key_Delete);
        QVERIFY(user.design().nodes.empty());
    }
};

QTEST_MAIN(DesktopTest)
#include "desktop_test.moc"
