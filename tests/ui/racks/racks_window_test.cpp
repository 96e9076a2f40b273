#include "core/design/node.h"
#include "core/design/site.h"
#include "core/result/rack_plan.h"
#include "tests/support/designs.h"
#include "tests/ui/window/user.h"
#include "ui/racks/rack_view.h"
#include "ui/theme/style.h"

#include <QApplication>
#include <QContextMenuEvent>
#include <QMenu>

using namespace millrace;
using namespace millrace::test;

class RacksWindowTest : public QObject {
    Q_OBJECT

    static RackView& planned(User& user) {
        user.window().openDesign(example("lustre-256"));
        user.press(QKeySequence("Ctrl+3"));
        user.click(user.widget("rackPower"));
        user.type("40 kW");
        user.click(user.widget("planRacks"));
        user.document().currentResult();
        user.document().select({"oss"});
        return *qobject_cast<RackView*>(&user.widget("racks"));
    }

    static RackedUnit firstServer(User& user) {
        const RackPlan& plan = *user.document().currentResult().racks;
        return *firstWhere(plan.units, [&](const RackedUnit& unit) { return plan.equipmentOf(unit).node == "oss"; });
    }

    static QPoint spotIn(const RackView& view, int rack, int position) {
        return view.geometryOf(rack).slot(position, 1).center().toPoint();
    }

private slots:
    void initTestCase() { applyStyle(); }

    void aDraggedUnitIsPinnedInOneEdit() {
        User user;
        const RackView& view = planned(user);
        COMPARE_NEAR(user.design().site->rack.power, 40e3);
        const Design before = user.design();
        const RackedUnit server = firstServer(user);
        user.document().select({});
        QTest::mousePress(view.viewport(), Qt::LeftButton, {}, spotIn(view, server.rack, server.position));
        QCOMPARE(user.document().selection(), QStringList("oss"));
        QTest::mouseMove(view.viewport(), spotIn(view, server.rack, 36));
        QTest::mouseRelease(view.viewport(), Qt::LeftButton, {}, spotIn(view, server.rack, 36));
        QVERIFY(firstServer(user).pinned);
        QCOMPARE(firstServer(user).position, 36);
        user.press(QKeySequence::Undo);
        QVERIFY(user.design() == before);
    }

    void failingARackShowsWhatIsLeft() {
        User user;
        const RackView& view = planned(user);
        QContextMenuEvent event(QContextMenuEvent::Mouse, spotIn(view, firstServer(user).rack, 1), {});
        QApplication::sendEvent(view.viewport(), &event);
        auto* menu = view.findChild<QMenu*>();
        menu->actions().first()->trigger();
        menu->close();
        QVERIFY2(user.reads().contains("Lustre stops"), qPrintable(user.reads()));
        QCOMPARE(user.headline("read"), "stopped");
    }
};

QTEST_MAIN(RacksWindowTest)
#include "racks_window_test.moc"
