#include "catalog/examples.h"
#include "core/base/files.h"
#include "core/design/design_file.h"
#include "core/design/link.h"
#include "core/design/node.h"
#include "core/design/platform.h"
#include "core/design/records.h"
#include "core/design/workload.h"
#include "core/edit/arrange.h"
#include "core/solve/solve.h"
#include "tests/support/designs.h"
#include "tests/support/text.h"
#include "tests/ui/window/user.h"
#include "ui/theme/style.h"

#include <QApplication>
#include <QDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QSignalSpy>
#include <QTabBar>
#include <QTemporaryDir>

using namespace millrace;
using namespace millrace::test;

namespace {

void openProposal(User& user) {
    user.choose({"File", "Open example", "Alletra 9000 behind NFS"});
}

Status statusOf(User& user, const QString& check) {
    user.reads();
    return checkIn(*user.document().result(), check).status;
}

QStringList figures(const User& user) {
    QStringList all{user.verdict()};
    for (const char* id : {"read", "write", "metadata", "capacity", "deadline", "cost"}) {
        all << user.headline(id);
    }
    return all;
}

QPoint at(const User& user, double across, double down) {
    return QPointF(user.canvas().width() * across, user.canvas().height() * down).toPoint();
}

/// Adds an E1000 of two flash units to the open proposal, and moves the workload to it.
void moveToClusterStor(User& user) {
    const QString platform = user.drop("ClusterStor E1000", at(user, 0.85, 0.8));
    user.connect(platform, "fabric");
    user.connect("train", platform);
    user.click(findById(user.design().platforms, platform)->data.first());
    user.enter("count", "2");
}

void clickButton(User& user, const QString& text) {
    user.reads();
    for (QPushButton* button : user.window().findChildren<QPushButton*>()) {
        if (button->isVisible() && button->text() == text) {
            user.click(*button);
            return;
        }
    }
    QFAIL(qPrintable("no button " + text));
}

} // namespace

class WindowTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { applyStyle(); }

    void theProposalFailsAndSaysWhy() {
        User user;
        user.window().showWelcome();
        user.click(user.widget("seismic-as-proposed"));
        QCOMPARE(user.window().findChild<QTabBar*>("documents")->count(), 1);
        for (const char* id : {"read", "metadata", "capacity", "deadline"}) {
            QCOMPARE(statusOf(user, id), Status::Fail);
            QVERIFY2(user.verdict().contains(id), id);
            QVERIFY2(user.reads().contains(said(checkIn(*user.document().result(), id).reason)), id);
        }
        QCOMPARE(user.headline("capacity"), "200 TB");

        user.click(*user.widget("verdict").findChild<QWidget*>("capacity"));
        QVERIFY(user.reads().contains("Why 200 TB?"));
        user.click("alletra");
        user.enter("set.usable", "300 TB");
        QVERIFY(user.reads().contains("Why 300 TB?"));
        QCOMPARE(statusOf(user, "capacity"), Status::Pass);
    }

    void aClusterStorTurnsTheVerdict() {
        User user;
        openProposal(user);
        moveToClusterStor(user);
        const Platform& platform = user.design().platforms.back();
        QCOMPARE(user.design().workloads[0].platform, platform.id);
        QCOMPARE(user.design().links.size(), 5);
        for (const char* id : {"read", "write", "metadata", "capacity", "deadline", "buildable"}) {
            QVERIFY2(statusOf(user, id) >= Status::Marginal, id);
        }
        // What was drawn is the shipped example of the same design.
        const Result shipped = solve(example("seismic-e1000"));
        for (const char* id : {"read", "write", "capacity"}) {
            QCOMPARE(user.headline(id), said(findById(shipped.headlines.at("train"), id)->value));
        }
        user.press(Qt::Key_Down);
        QCOMPARE(statusOf(user, "capacity"), Status::Fail);
    }

    void aClusterIsDrawnFromAnEmptyCanvas() {
        User user;
        QVERIFY(user.reads().contains("draw a cluster"));
        const QString gpu = user.drop("Apollo 6500", at(user, 0.55, 0.13));
        user.enter("count", "16");
        const QString fabric = user.drop("SN5600", at(user, 0.55, 0.42));
        user.enter("count", "2");
        const QString platform = user.drop("Lustre", at(user, 0.2, 0.7));
        const QString servers = user.drop("DL385", user.spotOn(platform));
        user.enter("count", "4");
        user.drop("PM1733", user.spotOn(servers));
        user.enter("drives.count", "10");
        user.enter("drives.capacity", "7.68 TB");
        user.connect(gpu, fabric);
        user.connect(servers, fabric);
        const QString workload = user.drop("workloads", at(user, 0.15, 0.13));

        QCOMPARE(user.design().platforms[0].data, QStringList{servers});
        QCOMPARE(user.design().workloads[0].clients, QStringList{gpu});
        QCOMPARE(user.design().workloads[0].platform, platform);
        QCOMPARE(user.document().selection(), QStringList{workload});
        QCOMPARE(statusOf(user, "buildable"), Status::Pass);
        QCOMPARE(user.document().result()->links[0].cables, 32);
        COMPARE_NEAR(user.document().result()->platforms[0].capacity.raw, 4 * 10 * 7.68e12);
        QVERIFY(user.headline("read").endsWith("GB/s"));
    }

    void pickersPointAWorkloadAndChangeItsClients() {
        User user;
        user.window().showWelcome();
        user.click(user.widget("seismic-e1000"));
        user.click("train");
        user.widget("platform").setFocus();
        user.press(Qt::Key_Up);
        QCOMPARE(user.headline("capacity"), "200 TB");

        user.click(user.widget("clients"));
        QWidget* menu = QApplication::activePopupWidget();
        QVERIFY(menu);
        QCOMPARE(menu->actions().size(), 1);
        QTest::keyClick(menu, Qt::Key_Down);
        QTest::keyClick(menu, Qt::Key_Return);
        QVERIFY(user.design().workloads[0].clients.isEmpty());

        user.click(user.widget("needs"));
        auto* needs = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(needs);
        const size_t before = user.design().workloads[0].needs.size();
        for (QAction* need : needs->actions().first(2)) {
            QTest::mouseClick(needs, Qt::LeftButton, {}, needs->actionGeometry(need).center());
            QVERIFY(needs->isVisible() && need->isChecked());
        }
        QCOMPARE(user.design().workloads[0].needs.size(), before + 2);
        needs->close();
    }

    void searchAndMenusDoWhatDragsDo() {
        User user;
        for (const char* search : {"SN5600", "Apollo 6500"}) {
            user.press(QKeySequence::Find);
            user.type(search);
            user.press(Qt::Key_Return);
        }
        user.choose({"Edit", "Connect to", "Cable"});
        QCOMPARE(user.design().links.size(), 1);
        user.choose({"Edit", "Select", "SN5600"});
        user.choose({"Edit", "Delete"});
        QCOMPARE(user.design().elementIds(), QStringList{"gpu"});
    }

    void allIsUndoneRedoneSavedReopenedAndExported() {
        const QTemporaryDir folder;
        User user;
        openProposal(user);
        const QByteArray opened = writeDesign(user.design());
        const QStringList failing = figures(user);
        moveToClusterStor(user);
        const QByteArray edited = writeDesign(user.design());
        const QStringList passing = figures(user);
        QVERIFY(user.window().isWindowModified());

        for (int step = 0; step < 4; ++step) {
            user.press(QKeySequence::Undo);
        }
        QCOMPARE(writeDesign(user.design()), opened);
        QCOMPARE(figures(user), failing);
        QVERIFY(!user.window().isWindowModified());
        for (int step = 0; step < 4; ++step) {
            user.press(QKeySequence("Ctrl+Shift+Z"));
        }
        QCOMPARE(writeDesign(user.design()), edited);

        user.answerWithPath(folder.filePath("plan"));
        user.press(QKeySequence::Save);
        QCOMPARE(readFile(folder.filePath("plan.millrace")).value(), edited);
        user.press(QKeySequence("Ctrl+W"));
        QVERIFY(user.design().nodes.empty());
        user.answerWithPath(folder.filePath("plan.millrace"));
        user.press(QKeySequence::Open);
        QCOMPARE(figures(user), passing);

        user.answer(
            [](QDialog& dialog) { QTest::mouseClick(dialog.findChild<QPushButton*>("write"), Qt::LeftButton); });
        user.answerWithPath(folder.filePath("plan.pdf"));
        user.click(user.widget("export"));
        QVERIFY(readFile(folder.filePath("plan.pdf")).value().startsWith("%PDF"));
    }

    void aFailedOpenOrSaveLosesNothing() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("gone/plan.millrace");
        QVERIFY(QDir(folder.path()).mkdir("gone") && saveDesign(example("seismic-e1000"), path));
        QVERIFY(writeFile(folder.filePath("bad.millrace"), "{\"nodes\": ["));
        User user;
        user.window().open(path);
        user.click("gpu");
        user.enter("count", "3");

        user.answerWithButton(QMessageBox::Ok);
        user.window().open(folder.filePath("bad.millrace"));
        QVERIFY(user.message.contains("bad.millrace"));

        QVERIFY(QDir(folder.filePath("gone")).removeRecursively());
        user.answerWithButton(QMessageBox::Save);
        user.answerWithButton(QMessageBox::Ok);
        QVERIFY(!user.window().close());
        QVERIFY(user.message.contains(path));
        QCOMPARE(user.design().nodes[0].count, 3);
        QVERIFY(user.document().isModified());

        user.answerWithButton(QMessageBox::Cancel);
        QVERIFY(!user.window().close());
        user.answerWithButton(QMessageBox::Discard);
        QVERIFY(user.window().close());
    }

    void aBadEntryIsExplainedInPlaceAndTypingOutlivesAResult() {
        User user;
        openProposal(user);
        user.click("train");
        user.enter("dataset.size", "180 GB/s");
        QVERIFY(!user.widget("dataset.size:error").property("text").toString().isEmpty());
        user.press(Qt::Key_Escape);
        QCOMPARE(user.widget("dataset.size").property("text"), "180 TB");
        user.enter("dataset.size", "180000 GB");
        QCOMPARE(user.document().undoStack().count(), 0);

        user.type("45 T");
        QVERIFY(user.document().edit({}, [](Design& design) { return applyChange(design, {"gpu", "count", {"8"}}); }));
        QVERIFY(user.widget("dataset.size").hasFocus());
        QCOMPARE(user.widget("dataset.size").property("text"), "45 T");
    }

    void onlyTheLatestResultIsShown() {
        User user;
        openProposal(user);
        user.reads();
        const QSignalSpy results(&user.document(), &Document::resultChanged);
        for (const char* size : {"210 TB", "220 TB", "230 TB"}) {
            QVERIFY(user.document().edit(
                {}, [&](Design& design) { return applyChange(design, {"alletra", "set.usable", {size}}); }));
        }
        QCOMPARE(user.headline("capacity"), "230 TB");
        QCOMPARE(results.size(), 1);
    }

    void gesturesAreOneStepEachAndEscapeCancels() {
        User user;
        openProposal(user);
        const QPoint start = user.spotOn("gpu");
        const QPoint fabric = user.spotOn("fabric");
        user.drag(start, start + QPoint(90, 0), Qt::LeftButton, true);
        QCOMPARE(user.spotOn("gpu"), start);
        user.connect("gpu", "fabric");
        QVERIFY(user.reads().contains("cabled already"));
        QCOMPARE(user.document().undoStack().count(), 0);

        user.drag(start, start + QPoint(90, 0));
        QVERIFY((user.spotOn("gpu") - start - QPoint(90, 0)).manhattanLength() <= 1);
        QCOMPARE(user.spotOn("fabric"), fabric);
        QCOMPARE(user.document().undoStack().count(), 1);
        QVERIFY(!user.design().measurements[0].predicted);

        user.drag(at(user, 0.02, 0.9), at(user, 0.02, 0.9) + QPoint(20, 0), Qt::MiddleButton);
        QCOMPARE(user.spotOn("fabric"), fabric + QPoint(20, 0));
        user.drag({2, 2}, user.spotOn("gpu"));
        QCOMPARE(user.document().selection(), (QStringList{"gpu", "train"}));
        user.press(Qt::Key_Delete);
        QCOMPARE(user.design().nodes.size() + user.design().workloads.size(), 3);
        QCOMPARE(user.document().undoStack().count(), 2);
    }

    void aFixIsOneStep() {
        User user;
        openProposal(user);
        user.click("train");
        user.click(user.widget("fix"));
        QCOMPARE(user.document().undoStack().count(), 1);
        QVERIFY(user.design().workloads != example("seismic-as-proposed").workloads);
    }

    void theStripFollowsTheSelectedWorkload() {
        User user;
        user.window().showWelcome();
        user.click(user.widget("seismic-e1000"));
        const QString lustre = user.headline("capacity");
        user.drop("workloads", user.spotOn("nfs"));
        QCOMPARE(user.headline("capacity"), "200 TB");
        user.click("train");
        QCOMPARE(user.headline("capacity"), lustre);
    }

    void aMeasurementIsAddedInADialog() {
        User user;
        openProposal(user);
        user.answer([](QDialog& dialog) {
            auto* value = dialog.findChild<QLineEdit*>("value");
            QTest::keyClick(value, Qt::Key_Return);
            QVERIFY(dialog.isVisible());
            QTest::keyClicks(value, "7 GB/s");
            QTest::keyClick(value, Qt::Key_Return);
        });
        clickButton(user, "Add a measurement…");
        QCOMPARE(user.design().measurements.size(), 3);
        QVERIFY(user.reads().contains("Read bandwidth: 7 GB/s"));
        QVERIFY(user.reads().contains("Read bandwidth: 9 GB/s"));
        clickButton(user, "Remove");
        QVERIFY(!user.reads().contains("Read bandwidth: 9 GB/s"));
    }

    void aUsersTextStaysPlain() {
        User user;
        user.enter("title", "R&D <b>%1</b> [*]");
        QCOMPARE(user.window().findChild<QTabBar*>("documents")->tabText(0), "R&&D <b>%1</b> [*] •");
        QVERIFY(plainToolTip("<b>").contains("&lt;b&gt;"));
    }

    void moreOfWhatIsOwnedIsBought() {
        User user;
        openProposal(user);
        user.click("dl385");
        user.enter("count", "20");
        QCOMPARE(user.document().currentResult().cost.purchase.value, Money());
        user.enter("count", "30");
        QVERIFY(user.reads().contains("To be bought: 10 units of DL385 Gen11"));
        QCOMPARE(findById(user.design().nodes, "dl385")->ownedUnits(), 20);
        QVERIFY(user.document().currentResult().cost.purchase.value > Money(100'000));
        auto* number = user.widget("existing").findChild<QLineEdit*>();
        QVERIFY(number->isVisible() && number->text() == "20");
        QTest::mouseClick(&user.widget("existing"), Qt::LeftButton, {}, {6, user.widget("existing").height() / 2});
        QVERIFY(findById(user.design().nodes, "dl385")->isOwned() && !number->isVisible());
    }

    void noWirePassesBehindACard() {
        Design design = example("seismic-e1000");
        for (int step = 0; step < 12; ++step) {
            const Drawing drawing = drawDesign(design, {}, layOut(design), QFont());
            for (const Drawing::Wire& wire : drawing.wires) {
                const QPainterPath line = QPainterPathStroker().createStroke(wire.path);
                for (const Drawing::Card& card : drawing.cards) {
                    QVERIFY2(!line.intersects(card.box.adjusted(2, 2, -2, -2)), qPrintable(wire.id + '/' + card.id));
                }
            }
            centreOn(design, "lustre", QPointF(std::cos(step), std::sin(step)) * 900);
        }
    }

    void noLabelOverlapsInAnyExample() {
        for (const Example& shipped : examples()) {
            const Design design = example(shipped.id);
            const Drawing drawing = drawDesign(design, solve(design), layOut(design), QFont());
            std::vector<QRectF> boxes;
            std::ranges::transform(drawing.cards, std::back_inserter(boxes), &Drawing::Card::box);
            std::ranges::transform(drawing.frames, std::back_inserter(boxes), &Drawing::Frame::titleBox);
            for (const Drawing::Wire& wire : drawing.wires) {
                QVERIFY2(std::ranges::none_of(boxes, [&](const QRectF& box) { return box.intersects(wire.labelBox); }),
                         qPrintable(wire.id));
                QVERIFY(wire.tie || !wire.labelBox.isEmpty());
                boxes.push_back(wire.labelBox);
            }
        }
    }
};

QTEST_MAIN(WindowTest)
#include "window_test.moc"
