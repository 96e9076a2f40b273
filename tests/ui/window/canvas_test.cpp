#include "catalog/catalog.h"
#include "core/design/design_file.h"
#include "core/design/node.h"
#include "core/design/platform.h"
#include "core/edit/replace.h"
#include "tests/support/designs.h"
#include "tests/ui/window/user.h"
#include "ui/canvas/diagram.h"
#include "ui/document/commands.h"
#include "ui/inspector/entry.h"
#include "ui/palette/shelves.h"
#include "ui/theme/style.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QRandomGenerator>

using namespace millrace;
using namespace millrace::test;

namespace {

QRectF boxOf(const User& user, const char* id) {
    return layOut(user.design()).boxes.at(id);
}

/// Does whatever the window can do to a design, at random.
class Monkey {
public:
    explicit Monkey(Document& document)
        : document_(document), commands_(document), shelves_(shelvesOf(document.stock())) {}

    void act() {
        const QStringList ids = document_.design().elementIds() << QString();
        document_.select(random_.bounded(3) == 0 ? QStringList{anyOf(ids), anyOf(ids), anyOf(ids)}
                                                 : QStringList{anyOf(ids)});
        const std::function<void()> acts[] = {
            [&] { commands_.add(anyOf(anyOf(shelves_).entries).item, {.onto = anyOf(ids)}); },
            [&] { commands_.add(anyOf(anyOf(shelves_).entries).item, {.at = anywhere()}); },
            [&] { commands_.connect(anyOf(ids), anyOf(ids)); },
            [&] { commands_.connect(anyOf(ids), anyOf(ids)); },
            [&] { commands_.moveSelection(anywhere()); },
            [&] { commands_.align(static_cast<Alignment>(random_.bounded(8))); },
            [&] { commands_.tidy(); },
            [&] { commands_.addNote(anywhere()); },
            [&] {
                commands_.copySelection();
                commands_.paste(anywhere());
            },
            [&] { commands_.duplicateSelection(); },
            [&] { commands_.failSelection(random_.bounded(2) == 0); },
            [&] { replace(); },
            [&] { setField(); },
            [&] { setField(); },
            [&] {
                std::ignore =
                    commands_.buildFabric({hostsAmong(document_.design(), document_.selection()), "nvidia-sn5600", 2});
            },
        };
        if (constexpr int mostElements = 30; ids.size() > mostElements) {
            commands_.deleteSelection();
        } else {
            acts[random_.bounded(static_cast<int>(std::size(acts)))]();
        }
    }

private:
    template <class List>
    typename List::value_type anyOf(const List& list) {
        return list[random_.bounded(static_cast<int>(list.size()))];
    }
    QPointF anywhere() { return QPoint(random_.bounded(-600, 600), random_.bounded(-600, 600)); }

    void replace() {
        if (const auto parts = replacementsFor(document_.design(), document_.stock(), document_.selection().value(0));
            !parts.empty()) {
            commands_.replaceWith(anyOf(parts)->id);
        }
    }

    void setField() {
        static const QStringList texts{"3", "16", "20 TB", "5 GB/s", "100 Gb/s", "2 h", "900 USD", "10 %", "4+2"};
        if (const std::vector<Entry> entries = entriesOfSeveral(document_, document_.selection()); !entries.empty()) {
            const Entry entry = anyOf(entries);
            const std::vector<Choice> choices = entry.choices ? entry.choices() : std::vector<Choice>();
            std::ignore = entry.assign({choices.empty() ? anyOf(texts) : anyOf(choices).value});
        }
    }

    Document& document_;
    Commands commands_;
    std::vector<Shelf> shelves_;
    QRandomGenerator random_{7};
};

} // namespace

class CanvasTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { applyStyle(); }

    void copiesBetweenDesigns() {
        User user;
        user.window().openDesign(example("lustre-256"));
        user.click("scratch");
        user.press(QKeySequence::Copy);
        user.press(QKeySequence::New);
        user.press(QKeySequence::Paste);
        QCOMPARE(user.design().elementIds(), (QStringList{"oss", "mds", "scratch"}));
        user.press(QKeySequence::Cut);
        QVERIFY(user.design().nodes.empty());
        QApplication::clipboard()->setText("Dear customer");
        user.press(QKeySequence::Paste);
        QVERIFY(user.reads().contains("holds no part of a design"));
        QCOMPARE(user.document().undoStack().count(), 2);
    }

    void duplicatesAndReplacesFromTheContextMenu() {
        User user;
        user.window().openDesign(example("lustre-256"));
        user.chooseAt(user.spotOn("oss"), "Duplicate");
        QCOMPARE(user.design().platforms[0].data, (QStringList{"oss", "oss-2"}));
        user.answerWithSearch("R7625");
        user.chooseAt(user.spotOn("oss-2"), "Replace the part");
        QVERIFY(findById(user.design().nodes, "oss-2")->part.contains("r7625"));
        QCOMPARE(findById(user.design().nodes, "oss-2")->count, 8);
        QCOMPARE(user.document().undoStack().count(), 2);
    }

    void aCardSnapsToItsNeighbourUnlessThatIsOff() {
        User user;
        user.window().openDesign(example("lustre-256"));
        user.drag(user.spotOn("gpu"), user.spotOn("gpu") + QPoint(3, -30));
        QCOMPARE(boxOf(user, "gpu").left(), boxOf(user, "fabric").left());
        user.choose({"View", "Snap"});
        user.drag(user.spotOn("gpu"), user.spotOn("gpu") + QPoint(3, 20));
        QVERIFY(boxOf(user, "gpu").left() > boxOf(user, "fabric").left());
        user.click("fabric", Qt::ShiftModifier);
        user.choose({"Edit", "Align", "Right edges"});
        QCOMPARE(boxOf(user, "gpu").right(), boxOf(user, "fabric").right());
        user.press(QKeySequence("Ctrl+L"));
        QVERIFY(user.design() == example("lustre-256"));
    }

    void aNoteIsTypedAtOnceAndPrintedOnlyOnRequest() {
        User user;
        user.window().openDesign(example("lustre-256"));
        const QSizeF printed = diagramSize(user.design(), {});
        user.chooseAt(QPoint(user.canvas().width() - 40, 40), "Add a note");
        QTRY_VERIFY(user.widget("text").hasFocus());
        user.type("Ask about <b>rack 7</b>");
        user.press(Qt::Key_Return);
        QCOMPARE(user.canvas().drawing().memos.at(0).text, "Ask about <b>rack 7</b>");
        QCOMPARE(diagramSize(user.design(), {}), printed);
        user.click(user.widget("printed"));
        QVERIFY(diagramSize(user.design(), {}).width() > printed.width());
        QVERIFY(readDesign(writeDesign(user.design()), shippedCatalog()) == user.design());
    }

    void buildsAFabricInOneStep() {
        User user;
        user.window().openDesign(changed(example("lustre-256"), {{"gpu", "count", {"128"}}}));
        QVERIFY(user.verdict().contains("cabling"));
        user.answer([](QDialog& dialog) {
            QTest::keyClicks(dialog.findChild<QComboBox*>("ratio"), "3");
            QVERIFY(dialog.findChild<QLabel*>("outcome")->text().startsWith("8 leaves and 2 spines"));
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        user.press(QKeySequence("Ctrl+B"));
        QVERIFY(!user.verdict().contains("cabling"));
        QCOMPARE(user.document().undoStack().count(), 1);
    }

    void theOverlayFollowsTheActivity() {
        User user;
        user.window().openDesign(example("seismic-e1000"));
        const auto load = [&] {
            user.reads();
            return findById(user.canvas().drawing().cards, "ssu")->load;
        };
        QVERIFY(load() < Share(0.7));
        user.click(user.widget("activity1"));
        COMPARE_NEAR(load(), 1);
        QVERIFY(user.reads().contains("Writing 2 TB takes"));
        user.press(QKeySequence("Alt+3"));
        QVERIFY(user.reads().contains("Restoring 2 TB takes"));
        user.press(QKeySequence("Alt+4"));
        QVERIFY(!load() && user.reads().contains("opens files at 30,000/s"));
        QCOMPARE(user.canvas().drawing().badges.at(0).element, "mdu");
    }

    void failingIsNoEditAndFollowsEdits() {
        User user;
        user.window().openDesign(example("seismic-e1000"));
        user.chooseAt(user.spotOn("ssu"), "Fail this");
        QVERIFY(user.reads().contains("One controller of 2 × E1000 flash unit is lost"));
        QVERIFY(user.widget("verdict").findChild<QWidget*>("read")->accessibleDescription().startsWith("−50 %"));
        QVERIFY(user.canvas().drawing().badges.at(0).lost && !user.document().isModified());
        QCOMPARE(user.document().result()->verdict, Verdict::Pass);
        user.enter("count", "4");
        QVERIFY(user.reads().contains("One controller of 4 ×"));
        user.click(*user.widget("lossBanner").findChild<QWidget*>("decline"));
        QVERIFY(!user.reads().contains("is lost."));
        user.chooseAt(user.spotOn("ssu-links"), "Fail this");
        QVERIFY(user.reads().contains("One cable of the"));
        user.press(Qt::Key_Delete);
        QVERIFY(!user.reads().contains("is lost."));
    }

    void theKeyboardReachesEveryElement() {
        User user;
        user.window().openDesign(example("lustre-256"));
        QStringList reached;
        for (qsizetype step = 0; step < user.design().elementIds().size(); ++step) {
            user.press(Qt::Key_PageDown);
            reached << user.document().selection();
        }
        QCOMPARE(reached, user.design().elementIds());
        user.press(Qt::Key_Return);
        QTRY_VERIFY(user.widget("name").hasFocus());
    }

    void aThousandRandomEditsAreAllUndone() {
        User user;
        user.window().openDesign(example("seismic-as-proposed"));
        Document& document = user.document();
        const QByteArray opened = writeDesign(document.design());
        Monkey monkey(document);
        while (document.undoStack().count() < 1000) {
            monkey.act();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            if (document.undoStack().count() % 20 == 0) {
                user.reads();
                QVERIFY(readDesign(writeDesign(document.design()), document.stock()) == document.design());
            }
        }
        const QByteArray edited = writeDesign(document.design());
        document.select({});
        document.undoStack().setIndex(0);
        QCOMPARE(writeDesign(document.design()), opened);
        document.undoStack().setIndex(document.undoStack().count());
        QCOMPARE(writeDesign(document.design()), edited);
    }
};

QTEST_MAIN(CanvasTest)
#include "canvas_test.moc"
