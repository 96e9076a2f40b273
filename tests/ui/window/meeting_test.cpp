#include "core/design/later_phase.h"
#include "core/design/node.h"
#include "core/design/requirement.h"
#include "core/design/workload.h"
#include "tests/ui/window/user.h"
#include "ui/recovery/recovery.h"
#include "ui/theme/style.h"

#include <QClipboard>
#include <QDialog>
#include <QDir>
#include <QLineEdit>
#include <QTableView>
#include <QTest>

using namespace millrace;
using namespace millrace::test;

class MeetingTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        applyStyle();
        QVERIFY(qEnvironmentVariableIsSet("XDG_DATA_HOME"));
        QDir(recoveryFolder()).removeRecursively();
    }

    void pastedRequirementsAreOneEdit() {
        User user;
        user.choose({"File", "Open example", "ClusterStor E1000"});
        QApplication::clipboard()->setText("No.\tRequirement\tCheck\nR1\tFast reads\tread\nR2\tSurvives a rack\t\n");
        user.answer([](QDialog& dialog) {
            QTest::mouseClick(dialog.findChild<QWidget*>("pasteRequirements"), Qt::LeftButton);
            QAbstractItemModel& table = *dialog.findChild<QTableView*>()->model();
            QVERIFY(!table.setData(table.index(0, 3), "quick"));
            QVERIFY(table.setData(table.index(0, 3), "1 TB/s"));
            QVERIFY(table.index(0, 5).data().toString().startsWith("Not met"));
            QVERIFY(table.setData(table.index(0, 3), "10 GB/s"));
            QTest::mouseClick(dialog.findChild<QWidget*>("keepRequirements"), Qt::LeftButton);
        });
        user.choose({"Design", "Customer's requirements…"});
        QCOMPARE(user.design().requirements.size(), 2);
        QCOMPARE(user.document().undoStack().count(), 1);
        QVERIFY(user.reads().contains("Cannot be judged on the list of requirements."));
    }

    // What a screen of 1920 by 1080 leaves at 200 %.
    void theWindowFitsASmallScreen() {
        constexpr QSize room(944, 476);
        User user;
        const auto least = [&] {
            std::ignore = user.reads();
            return user.window().minimumSizeHint().expandedTo(room);
        };
        user.window().showWelcome();
        QCOMPARE(least(), room);
        user.choose({"File", "New from a brief…"});
        QCOMPARE(least(), room);
        user.choose({"File", "Open example", "ClusterStor E1000"});
        QCOMPARE(least(), room);
        user.click(user.widget("findDesign"));
        QTRY_VERIFY_WITH_TIMEOUT(user.reads().contains("The first choice"), 60'000);
        QCOMPARE(least(), room);
    }

    void aPhaseIsEditedOnTheSameCanvas() {
        User user;
        user.choose({"File", "Open example", "ClusterStor E1000"});
        QVERIFY(!user.reads().contains("Phases"));
        user.choose({"Design", "Add a phase"});
        user.document().select({"gpu"});
        std::ignore = user.reads();
        auto& count = static_cast<QLineEdit&>(user.widget("count"));
        count.selectAll();
        QTest::keyClicks(&count, "20\r");
        QVERIFY(user.reads().contains("20 × Apollo 6500"));
        QCOMPARE(findById(user.design().nodes, "gpu")->units(), 16);
        QCOMPARE(valueInPhase(user.design(), 1, "gpu", "count"), QStringList("20"));
        user.document().undoStack().setIndex(0);
        QVERIFY(user.reads().contains("16 × Apollo 6500"));
    }

    void aSearchStaysInItsTab() {
        User user;
        auto& search = static_cast<QLineEdit&>(user.widget("search"));
        search.setText("weka");
        user.choose({"File", "New"});
        QCOMPARE(search.text(), "");
    }

    void theChartsFollowAFailure() {
        User user;
        user.choose({"File", "Open example", "ClusterStor E1000"});
        const auto summary = [&] {
            std::ignore = user.reads();
            return user.widget("chart").accessibleDescription();
        };
        const QString healthy = summary();
        user.document().setScenario(Activity::Reading, LostComponent{"ssu"});
        QTRY_VERIFY(summary() != healthy);
        QVERIFY(user.reads().contains("Lost: One controller"));
        user.document().setScenario(Activity::Reading, {});
        QTRY_COMPARE(summary(), healthy);
    }

    void answersOutliveACrash() {
        const QString stray = recoveryFolder() + "/stray.millrace";
        {
            User user;
            user.choose({"File", "New from a brief…"});
            user.enter("gpus", "4096");
            user.enter("dataset.size", "7 PB");
            QVERIFY(user.document().findChild<Autosave*>()->writeNow());
            QVERIFY(QFile::copy(QDir(recoveryFolder()).entryInfoList({"*.millrace"}).at(0).filePath(), stray));
        }
        User user;
        user.window().recoverLostWork();
        QCOMPARE(user.widget("gpus").property("text"), "4096");
        user.click(user.widget("sendBrief"));
        QVERIFY(user.design().workloads.at(0).dataset.size == unit::tB * 7000);
        QVERIFY(user.document().unsentAnswers().isEmpty());
    }
};

QTEST_MAIN(MeetingTest)
#include "meeting_test.moc"
