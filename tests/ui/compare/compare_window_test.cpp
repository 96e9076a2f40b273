#include "core/base/files.h"
#include "core/design/design_file.h"
#include "core/design/platform.h"
#include "core/design/records.h"
#include "core/design/site.h"
#include "tests/support/cluster.h"
#include "tests/ui/window/user.h"
#include "ui/compare/compare_window.h"
#include "ui/theme/style.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QMessageBox>
#include <QTabBar>
#include <QTableWidget>
#include <QTemporaryDir>
#include <QToolButton>

using namespace millrace;
using namespace millrace::test;

namespace {

Design titled(Design design, const QString& title) {
    design.title = title;
    return design;
}

/// Works the comparison with mouse and key events, and reads it once it is up to date.
class Comparer : public User {
public:
    void open() { User::click(widget("compare")); }

    /// Offscreen, a menu takes the activation only with the next events, which must come before it is asked back.
    void chooseInFileMenu(const QString& text) {
        choose({"File", text});
        QCoreApplication::processEvents();
    }

    CompareWindow& pane() {
        auto* found = window().findChild<CompareWindow*>();
        if (!found || !QTest::qWaitFor([found] { return found->isCurrent(); }, 30'000)) {
            qFatal("no comparison");
        }
        QCoreApplication::processEvents();
        return *found;
    }

    template <class Widget = QWidget>
    QList<Widget*> shown(const QString& name = {}) {
        QList<Widget*> all = pane().findChildren<Widget*>(name);
        all.removeIf([](const Widget* each) { return !each->isVisible(); });
        return all;
    }

    void hit(QWidget* target) {
        QTest::mouseClick(pane().windowHandle(), Qt::LeftButton, {},
                          target->mapTo(&pane(), QPoint(8, target->height() / 2)));
    }
    void hit(const QString& name) { hit(shown(name).at(0)); }

    void pick(const QString& name, int index) {
        QComboBox* box = shown<QComboBox>(name).at(0);
        for (int steps = index - box->currentIndex(); steps != 0; steps += steps > 0 ? -1 : 1) {
            QTest::keyClick(box, steps > 0 ? Qt::Key_Down : Qt::Key_Up);
        }
    }

    static void pickFromMenu(const QString& text) {
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        for (QAction* action : menu ? menu->actions() : QList<QAction*>()) {
            if (action->text() == text) {
                QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
                return;
            }
        }
        qFatal("no menu entry %s", qPrintable(text));
    }

    void more(qsizetype row, const QString& text) {
        hit(shown<QCheckBox>().at(row)->parentWidget()->findChild<QToolButton*>());
        pickFromMenu(text);
    }

    void turnTo(int page) {
        QTabBar* bar = shown<QTabBar>().at(0);
        QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(page).center());
    }

    /// The table on show: a line for each row, with the first line of each cell.
    QString table() {
        const QTableWidget* grid = shown<QTableWidget>().at(0);
        QStringList lines;
        for (int row = 0; row < grid->rowCount(); ++row) {
            QStringList cells;
            for (int column = 0; column < grid->columnCount() && grid->item(row, column); ++column) {
                cells << grid->item(row, column)->text().section('\n', 0, 0);
            }
            lines << cells.join('|');
        }
        return lines.join('\n');
    }

    QString says() {
        QStringList lines;
        for (const QLabel* label : shown<QLabel>()) {
            lines << label->text();
        }
        return lines.join('\n');
    }
};

} // namespace

#define VERIFY_SAYS(text, words) QVERIFY2((text).contains(words), qPrintable(text))

class CompareWindowTest : public QObject {
    Q_OBJECT

    const Design old_ = titled(example("seismic-as-proposed"), "Old");
    const Design new_ = titled(example("seismic-e1000"), "New");
    QTemporaryDir folder_;

private slots:
    void initTestCase() {
        QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        applyStyle();
    }

    void comparesTheOpenDesigns() {
        Comparer user;
        user.window().openDesign(old_);
        user.window().openDesign(new_);
        user.open();
        VERIFY_SAYS(user.says(), "“New” ranks first");
        VERIFY_SAYS(user.table(), "Verdict|Fails|Passes");
        user.turnTo(1);
        VERIFY_SAYS(user.table(), "9 GB/s against 60 GB/s needed");
        user.turnTo(2);
        const QWidgetList charts = user.shown("chart");
        QVERIFY(charts.size() > 3 && !charts[0]->geometry().intersects(charts[2]->geometry()));
        user.turnTo(3);
        const QWidgetList diagrams = user.shown("diagram");
        QVERIFY(diagrams.size() == 2 && diagrams[0]->y() == diagrams[1]->y());
        user.turnTo(4);
        VERIFY_SAYS(user.table(), "Platform|NFS|Lustre");
        user.pick("baseline", 1);
        VERIFY_SAYS(user.table(), "Platform|Lustre|NFS");
        for (const char* theme : {"Dark", "Light"}) {
            user.choose({"View", "Theme", theme});
            VERIFY_SAYS(user.table(), "Platform|Lustre|NFS");
        }
        QVERIFY(user.pane().width() <= 1366 && user.pane().height() <= 768);

        const QString pdf = folder_.filePath("both.pdf");
        user.answerWithPath(pdf);
        user.hit("exportComparison");
        QVERIFY(readFile(pdf).value().startsWith("%PDF"));
        VERIFY_SAYS(user.says(), pdf);
    }

    void aVariantIsFollowedAsItIsEdited() {
        Comparer user;
        user.window().openDesign(new_);
        user.chooseInFileMenu("Duplicate as variant");
        QCOMPARE(user.design().title, "New, variant");
        user.chooseInFileMenu("Compare");
        VERIFY_SAYS(user.table(), "Verdict|Passes|Passes");
        user.User::click("ssu");
        user.enter("count", "1");
        VERIFY_SAYS(user.table(), "Verdict|Passes|Fails");
        user.press(QKeySequence::Undo);
        VERIFY_SAYS(user.table(), "Verdict|Passes|Passes");
        user.press(QKeySequence("Ctrl+W"));
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        VERIFY_SAYS(user.says(), "Tick two designs or more");
        QVERIFY(!user.shown("exportComparison").at(0)->isEnabled());
    }

    void aVariantStandsAgainstItsOriginalUnderItsOwnWorkloads() {
        Design design = new_;
        for (int number = 1; number <= 5; ++number) {
            design.alternatives.push_back(titled(edited(new_, {"train.dataset.size=9 PB"}), QString::number(number)));
        }
        Comparer user;
        user.window().openDesign(design);
        user.open();
        VERIFY_SAYS(user.table(), "Verdict|Passes|Passes|Passes|Passes|Passes|Passes\n");
        user.more(0, "Duplicate as variant");
        VERIFY_SAYS(user.table(), "Verdict|Passes|Passes\n");
        QVERIFY(user.shown<QCheckBox>().at(0)->isChecked() && user.shown<QCheckBox>().at(6)->isChecked());
        user.User::click("train");
        user.enter("dataset.size", "2 PB");
        VERIFY_SAYS(user.table(), "Verdict|Passes|Fails\n");
        QVERIFY(user.shown("whoseWorkloads").isEmpty());

        user.hit(user.shown<QCheckBox>().at(1));
        VERIFY_SAYS(user.table(), "Verdict|Passes|Passes|Fails\n");
        VERIFY_SAYS(user.says(), "Kept alternatives are judged under");
        user.pick("workloads", 1);
        VERIFY_SAYS(user.table(), "Verdict|Passes|Passes|Passes\n");
        VERIFY_SAYS(user.says(), "All are judged under the workloads of “New”");
    }

    void aBriefIsNotTickedUnasked() {
        Comparer user;
        user.window().openDesign(old_);
        user.window().openDesign(new_);
        user.window().openDesign(designFrom(R"("nodes": [{"id": "gpu", "part": "nvidia-dgx-h100"}])"));
        user.open();
        VERIFY_SAYS(user.table(), "Verdict|Fails|Passes\n");
    }

    void measurementsAreShownRoundedAndComparedExactly() {
        const auto measured = [&](double rate) {
            Design design = new_;
            design.measurements = {{.platform = new_.platforms.at(0).id, .value = MeasuredValue(rate)}};
            return design;
        };
        Comparer user;
        user.window().openDesign(measured(2850570868));
        user.window().openDesign(measured(2850570869));
        user.open();
        user.turnTo(4);
        QCOMPARE(user.table().simplified().count(": 2.85 GB/s"), 2);
    }

    void savedFilesJoinAndCanTakeOthersWorkloads() {
        const QString path = folder_.filePath("small.millrace");
        QVERIFY(saveDesign(edited(old_, {"train.dataset.size=1 TB"}), path));
        QVERIFY(writeFile(folder_.filePath("bad.millrace"), "{"));
        Comparer user;
        user.window().openDesign(new_);
        user.open();
        user.answerWithPath(folder_.filePath("bad.millrace"));
        user.answerWithButton(QMessageBox::Ok);
        user.hit("addFiles");
        VERIFY_SAYS(user.message, "bad.millrace");
        user.answerWithPath(path);
        user.hit("addFiles");
        VERIFY_SAYS(user.says(), "Dataset size 1 TB against 180 TB");
        user.pick("workloads", 1);
        QVERIFY(!user.says().contains("Dataset size"));
        VERIFY_SAYS(user.table(), "Capacity|6.86 % to spare|16.8 % short");
        user.more(1, "Open in a tab");
        QCOMPARE(user.document().path(), path);
        QCOMPARE(user.shown<QCheckBox>().size(), 2);
        VERIFY_SAYS(user.table(), "Verdict|Passes|Fails");
    }

    void markingTodayShowsBeforeAndAfter() {
        Comparer user;
        user.window().openDesign(
            plus(old_, R"("measurements": [{"workload": "train", "metric": "step_time", "value": "4 s"}])"));
        Document& today = user.document();
        user.window().openDesign(new_);
        user.open();
        QVERIFY(!user.table().contains("Step time"));
        user.pick("today", 1);
        QCOMPARE(today.design().site->today, true);
        VERIFY_SAYS(user.table(), "Step time|4 s|unknown");
        user.pick("today", 2);
        QVERIFY(!today.design().site->today && user.design().site->today == true);
    }

    void alternativesAreKeptOpenedAndRemoved() {
        Comparer user;
        user.window().openDesign(old_);
        user.window().openDesign(new_);
        Document& keeper = user.document();
        user.open();
        user.hit("keep");
        user.pickFromMenu("New");
        QVERIFY(keeper.design().alternatives == std::vector{old_});
        QCOMPARE(keeper.undoStack().count(), 1);
        user.hit("undo");
        QVERIFY(keeper.design() == new_);
        user.press(QKeySequence("Ctrl+Y"));
        user.more(2, "Open in a tab");
        QVERIFY(user.design() == old_ && user.document().path().isEmpty());
        user.more(2, "Remove this alternative");
        QVERIFY(keeper.design().alternatives.empty());
    }

    void aDesignOpensWithItsAlternativesAndSixIsTheMost() {
        Design design = new_;
        for (int number = 1; number <= 6; ++number) {
            design.alternatives.push_back(titled(old_, QString("<b>%1</b>").arg(number)));
        }
        Comparer user;
        user.window().openDesign(design);
        user.open();
        VERIFY_SAYS(user.table(), "Verdict|Passes|Fails|Fails|Fails|Fails|Fails\n");
        QVERIFY(!user.shown<QCheckBox>().at(6)->isEnabled());
        user.hit(user.shown<QCheckBox>().at(0));
        VERIFY_SAYS(user.says(), "No design can be recommended");
        QVERIFY(user.shown<QCheckBox>().at(6)->isEnabled());
        for (const QLabel* label : user.shown<QLabel>()) {
            QVERIFY(!label->text().contains('<') || label->textFormat() == Qt::PlainText);
        }
    }
};

QTEST_MAIN(CompareWindowTest)
#include "compare_window_test.moc"
