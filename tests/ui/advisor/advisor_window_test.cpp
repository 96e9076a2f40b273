#include "core/design/node.h"
#include "core/design/site.h"
#include "core/design/workload.h"
#include "core/report/advice_exhibits.h"
#include "tests/support/designs.h"
#include "tests/support/text.h"
#include "tests/ui/window/user.h"
#include "ui/advisor/cell_list.h"
#include "ui/charts/scatter_view.h"
#include "ui/theme/style.h"
#include "ui/window/design_view.h"

#include <QAbstractButton>
#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QTabBar>

using namespace millrace;
using namespace millrace::test;

namespace {

bool onShow(User& user, const QString& name) {
    return std::ranges::any_of(user.window().findChildren<QWidget*>(name), &QWidget::isVisible);
}

template <class Widget = QWidget>
Widget& appeared(User& user, const QString& name) {
    std::ignore = QTest::qWaitFor([&] { return onShow(user, name); }, 120'000);
    return dynamic_cast<Widget&>(user.widget(name));
}

void pick(User& user, const QString& field, const QString& text) {
    auto& box = dynamic_cast<QComboBox&>(user.widget(field));
    user.click(box);
    const QModelIndex item = box.model()->index(box.findText(text, Qt::MatchContains), 0);
    QVERIFY2(item.isValid(), qPrintable(text));
    box.view()->setCurrentIndex(item);
    QTest::keyClick(box.view(), Qt::Key_Return);
}

void turnTo(User& user, const QString& bar, int tab) {
    auto& tabs = appeared<QTabBar>(user, bar);
    QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(tab).center());
}

void allowOnly(User& user, const QStringList& searches) {
    user.answer([searches](QDialog& dialog) {
        auto* search = dialog.findChild<QLineEdit*>();
        auto* tree = dialog.findChild<QTreeWidget*>();
        for (const QString& text : searches) {
            search->selectAll();
            QTest::keyClicks(search, text);
            for (QTreeWidgetItem* item : tree->findItems({}, Qt::MatchContains | Qt::MatchRecursive)) {
                if (item->parent() && !item->isHidden()) {
                    tree->setCurrentItem(item);
                    QTest::keyClick(tree, Qt::Key_Space);
                }
            }
        }
        QTest::keyClick(search, Qt::Key_Return);
    });
    user.click(user.widget("allow"));
}

/// Few parts keep the search short.
Design withFewParts(const QString& id) {
    Design design = example(id);
    design.site->allow = {"hpe-e1000-ssu-f", "hpe-e1000-mdu", "hpe-e1000-smu", "ddn-ai400x2"};
    return changed(design, {});
}

int openTabs(User& user) {
    return user.window().findChild<QTabBar*>("documents")->count();
}

} // namespace

class AdvisorWindowTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { applyStyle(); }

    void fromAnEmptyWindowToADesignThatPasses() {
        User user;
        user.click(user.widget("newBrief"));
        QVERIFY(!onShow(user, "palette"));
        user.enter("gpus", "60");
        user.enter("dataset.size", "150 TB");
        allowOnly(user, {"E1000", "AI400X2"});
        user.click(user.widget("sendBrief"));
        const auto& list = appeared<CellList>(user, "shortlist");
        QCOMPARE(user.design().nodes.at(0).units(), 8);
        QVERIFY(user.design().site->allow.contains("ddn-ai400x2"));
        const report::Row winner = list.table().rows.at(0);
        QVERIFY(said(winner.cells.at(0).note).startsWith("Choose it"));
        QCOMPARE("1. " + appeared<QLabel>(user, "optionName").text(), said(winner.cells.at(0).text));
        QCOMPARE(user.window().size(), QSize(1366, 768));

        user.click(user.widget("openOption"));
        QCOMPARE(openTabs(user), 2);
        QVERIFY(onShow(user, "palette"));
        QCOMPARE(user.headline("cost"), said(winner.cells.at(1).text));
        QCOMPARE(user.document().result()->verdict, Verdict::Pass);
        COMPARE_NEAR(user.design().workloads.at(0).dataset.size, 150e12);
        QVERIFY(!user.design().alternatives.empty());

        user.press(QKeySequence("Ctrl+PgUp"));
        QVERIFY(onShow(user, "shortlist"));
        user.click(user.widget("changeAnswers"));
        QCOMPARE(appeared<QLineEdit>(user, "gpus").text(), "60");
    }

    void theFormSaysWhatIsWrongInPlace() {
        User user;
        user.choose({"File", "New from a brief"});
        user.enter("dataset.size", "plenty");
        QVERIFY(onShow(user, "dataset.size:error"));
        user.click(user.widget("sendBrief"));
        QVERIFY(user.design() == Design());
        user.enter("dataset.size", "1 PB");

        // 40 nodes bring 80 cables of 400 Gb/s to 2 switches of 32 ports.
        user.enter("nodes", "40");
        pick(user, "switch_model", "SN4700");
        QVERIFY(appeared<QLabel>(user, "problem").text().contains("40 ports"));
        user.click(user.widget("sendBrief"));
        QVERIFY(user.design() == Design());

        pick(user, "cloud", "OCI");
        QVERIFY(!onShow(user, "problem") && !onShow(user, "switch_model"));
        pick(user, "preset", "U-Net");
        QCOMPARE(appeared<QLineEdit>(user, "dataset.epochs").text(), "5");
        user.click(user.widget("sendBrief"));
        QCOMPARE(partOf(user.design(), user.design().nodes.at(0)).cloud, Cloud::Oci);
    }

    void typedAnswersAreKeptOrAskedAbout() {
        User user;
        user.click(user.widget("newBrief"));
        user.enter("dataset.size", "123 TB");
        pick(user, "preset", "U-Net");
        QCOMPARE(appeared<QLineEdit>(user, "dataset.size").text(), "123 TB");
        QCOMPARE(appeared<QLineEdit>(user, "dataset.epochs").text(), "5");
        QVERIFY(user.reads().contains("Kept as you typed: Dataset size."));

        user.window().openDesign(example("lustre-256"));
        QCOMPARE(openTabs(user), 2);
        user.answerWithButton(QMessageBox::Cancel);
        QVERIFY(!user.window().close());
        QVERIFY(user.message.contains("brief form"));
        user.answerWithButton(QMessageBox::Cancel);
        user.press(QKeySequence("Ctrl+W"));
        QCOMPARE(appeared<QLineEdit>(user, "dataset.size").text(), "123 TB");
        user.answerWithButton(QMessageBox::Discard);
        user.press(QKeySequence("Ctrl+W"));
        QCOMPARE(openTabs(user), 1);
    }

    void exportAndCompareTakeTheSelectedOption() {
        User user;
        Design brief = withFewParts("seismic-as-proposed");
        brief.workloads.at(0).platform.clear();
        user.window().openDesign(brief);
        user.click(user.widget("findDesign"));
        const QString cost = said(appeared<CellList>(user, "shortlist").table().rows.at(0).cells.at(1).text);
        user.answer([](QDialog& dialog) { dialog.reject(); });
        user.click(user.widget("export"));
        QCOMPARE(openTabs(user), 2);
        QCOMPARE(user.headline("cost"), cost);
        QVERIFY(!user.design().alternatives.empty());

        user.press(QKeySequence("Ctrl+PgUp"));
        user.click(user.widget("compare"));
        QCOMPARE(openTabs(user), 2);
        const QWidget* comparison = user.window().findChild<QWidget*>("baseline")->window();
        QTRY_VERIFY(comparison->findChildren<QCheckBox*>().size() > 2);
        const QList<QCheckBox*> boxes = comparison->findChildren<QCheckBox*>();
        QVERIFY(!boxes.at(0)->isChecked() && boxes.at(1)->isChecked() && boxes.at(2)->isChecked());
    }

    void aMarginalRowNamesItsCause() {
        Option option{.key = "a", .margin = Share(0.04)};
        option.tightest.title = "Capacity";
        option.result.verdict = Verdict::Marginal;
        option.result.checks = {{.title = "Capacity", .status = Status::Pass},
                                {.title = "Budget", .status = Status::Marginal},
                                {.title = "Latency", .status = Status::Unknown}};
        const report::Cell cell = report::candidateTable({.candidates = {option}}).table.rows.at(0).cells.at(1);
        QCOMPARE(said(cell.text), "Marginal, recommended");
        QCOMPARE(said(cell.note), "cause: Budget, Latency unknown");
    }

    void cancelLeavesTheDesignAndCanBeFollowedByAnotherSearch() {
        User user;
        const Design design = withFewParts("seismic-as-proposed");
        user.window().openDesign(design);
        // No event is handled between the two clicks, so the search cannot report first.
        QTest::mouseClick(&user.widget("findDesign"), Qt::LeftButton);
        auto* cancel = user.window().currentView().findChild<QWidget*>("cancelSearch");
        QVERIFY(cancel->isVisible());
        QTest::mouseClick(cancel, Qt::LeftButton);
        QVERIFY(user.reads().contains("cancelled"));
        QVERIFY(!onShow(user, "shortlist"));
        QVERIFY(user.design() == design);
        user.click(user.widget("searchAgain"));
        QVERIFY(appeared<CellList>(user, "shortlist").topLevelItemCount() > 0);
    }

    void aTabOrTheWindowCanCloseDuringASearch() {
        User user;
        user.window().openDesign(example("lustre-256"));
        user.window().openDesign(example("seismic-as-proposed"));
        user.click(user.widget("findDesign"));
        user.press(QKeySequence("Ctrl+W"));
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QCOMPARE(openTabs(user), 1);
        QVERIFY(onShow(user, "palette"));
        user.click(user.widget("findDesign"));
        QVERIFY(user.window().close());
    }

    void aFixIsOneUndoStep() {
        User user;
        const Design design = withFewParts("seismic-as-proposed");
        user.window().openDesign(design);
        user.choose({"Design", "Find a design"});
        turnTo(user, "studyTabs", 1);
        user.click(appeared(user, "remedy:shards"));
        QCOMPARE(user.document().undoStack().count(), 1);
        QVERIFY(user.design().workloads.at(0).dataset.fileSize > unit::mB * 100);
        user.choose({"Edit", "Undo"});
        QVERIFY(user.design() == design);
    }

    void aFixForAnOptionGoesIntoTheDesignThatOpens() {
        User user;
        Design brief = withFewParts("seismic-as-proposed");
        brief.workloads.at(0).platform.clear();
        user.window().openDesign(brief);
        user.click(user.widget("findDesign"));
        turnTo(user, "studyTabs", 1);
        user.click(appeared(user, "remedy:background_checkpoints"));
        QCOMPARE(openTabs(user), 2);
        QCOMPARE(user.design().workloads.at(0).checkpoint.blocking, false);
        user.choose({"Edit", "Undo"});
        QVERIFY(user.design().workloads.at(0).checkpoint.blocking != false);
    }

    void theChartSelectsAndALimitSearchesAgain() {
        User user;
        user.window().openDesign(withFewParts("seismic-as-proposed"));
        user.click(user.widget("findDesign"));
        auto& chart = appeared<report::ScatterView>(user, "costAgainstMargin");
        turnTo(user, "optionTabs", 1);
        const report::Dot dot = chart.chart().dots.at(1);
        QTest::mouseClick(&chart, Qt::LeftButton, {}, chart.centreOf(dot).toPoint());
        QCOMPARE(appeared<CellList>(user, "candidates").currentKey(), dot.key);
        QCOMPARE(appeared<QLabel>(user, "optionName").text(), dot.label);
        turnTo(user, "studyTabs", 2);
        QVERIFY(!appeared<CellList>(user, "sensitivity").findItems("Dataset size", Qt::MatchExactly).isEmpty());

        user.enter("budget", "3000000 USD");
        QCOMPARE(appeared<QLineEdit>(user, "budget").text().simplified(), "$3 M");
        user.enter("budget", "3000001 USD");
        QCOMPARE(appeared<QLineEdit>(user, "budget").text(), "$3,000,001");
        user.enter("budget", "1000 USD");
        const std::vector<report::Row> rejected = appeared<CellList>(user, "rejected").table().rows;
        QVERIFY(std::ranges::any_of(rejected, [](const report::Row& row) {
            return said(row.cells.at(1).text).startsWith("Budget") && said(row.cells.at(1).text).contains("$1,000") &&
                   said(row.cells.at(2).text).startsWith('$');
        }));
    }

    void withNothingToSizeByItSaysWhatToDo() {
        User user;
        user.window().openDesign(designFrom(R"("nodes": [{"id": "gpu", "part": "nvidia-dgx-h100"}])"));
        user.click(user.widget("findDesign"));
        QWidget& offer = appeared(user, "newBrief");
        QVERIFY(user.reads().contains("a workload that runs on them"));
        user.click(offer);
        QCOMPARE(openTabs(user), 2);
        QTRY_VERIFY(onShow(user, "sendBrief"));
    }
};

QTEST_MAIN(AdvisorWindowTest)
#include "advisor_window_test.moc"
