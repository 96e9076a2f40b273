#include "core/design/design_file.h"
#include "core/design/records.h"
#include "tests/support/cluster.h"
#include "tests/ui/window/user.h"
#include "ui/theme/style.h"

#include <QAbstractButton>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QTabBar>
#include <QTemporaryDir>

using namespace millrace;
using namespace millrace::test;

namespace {

/// Works the Risks tab of an example with mouse and key events.
class Architect : public User {
public:
    explicit Architect(const QString& path) {
        answerWithPath(path);
        press(QKeySequence::Open);
        auto& bar = dynamic_cast<QTabBar&>(widget("resultTabBar"));
        for (int index = 0; index < bar.count(); ++index) {
            if (bar.tabText(index).startsWith("Risks")) {
                QTest::mouseClick(&bar, Qt::LeftButton, {}, bar.tabRect(index).center());
            }
        }
    }

    /// Clicks the row's link, and works the dialog that opens until it closes.
    void decide(const QString& row, const std::function<void(QDialog&)>& reply) {
        bool answered = false;
        answer([&](QDialog& dialog) {
            reply(dialog);
            answered = true;
        });
        follow(row, "decide");
        QVERIFY(QTest::qWaitFor([&] { return answered; }));
    }

    void decide(const QString& row, const QString& owner, const QString& note) {
        decide(row, [&](QDialog& dialog) { fill(dialog, owner, note); });
    }

    QString risksTab() const {
        const auto& bar = dynamic_cast<QTabBar&>(widget("resultTabBar"));
        return bar.tabText(bar.currentIndex());
    }

    bool cardSays(const QString& text) const {
        return std::ranges::any_of(widget("note").parentWidget()->findChildren<QLabel*>(), [&](const QLabel* label) {
            return label->isVisible() && label->text().contains(text);
        });
    }

    void follow(const QString& row, const QString& link) { click(*widget(row).findChild<QWidget*>(link)); }

    static void fill(QDialog& dialog, const QString& owner, const QString& note) {
        for (const auto& [name, text] : {std::pair("owner", owner), std::pair("decisionNote", note)}) {
            auto* field = dialog.findChild<QLineEdit*>(name);
            QTest::keySequence(field, QKeySequence::SelectAll);
            QTest::keyClick(field, Qt::Key_Delete);
            QTest::keyClicks(field, text);
        }
        QTest::keyClick(&dialog, Qt::Key_Return);
    }
};

} // namespace

class DecisionsWindowTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    QString path() const { return folder_.filePath("seismic.millrace"); }
    static QString today() { return QDate::currentDate().toString(Qt::ISODate); }

private slots:
    void initTestCase() {
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        applyStyle();
        QVERIFY(saveDesign(example("seismic-as-proposed"), path()));
    }

    void aRiskIsAcceptedEditedAndWithdrawnInOneStepEach() {
        Architect user(path());
        const QString verdict = user.verdict();
        const size_t risks = user.document().result()->findings.size();
        user.decide("finding", "Ana <b>Ruiz</b>", "Shards come in May");
        const std::vector<Decision> accepted{
            {"small-files", {"train"}, "Shards come in May", "Ana <b>Ruiz</b>", today()}};
        QVERIFY(user.design().decisions == accepted);
        QVERIFY(user.reads().contains("Accepted by Ana <b>Ruiz</b> on " + today() + ": Shards come in May"));
        QVERIFY(user.reads().contains("90 million small files"));
        QCOMPARE(user.verdict(), verdict);
        QCOMPARE(user.risksTab(), QString("Risks (%1 of %2 open)").arg(risks - 1).arg(risks));
        // Three open risks are as grave and come first, so its card is among those of its workload only.
        user.document().select({"train"});
        QVERIFY(user.cardSays("Accepted by Ana"));
        user.document().select({});
        for (const QLabel* label : user.widget("finding").findChildren<QLabel*>()) {
            QVERIFY(label->text().isEmpty() || label->textFormat() == Qt::PlainText);
        }

        user.decide("finding", "Ben", "");
        QCOMPARE(user.design().decisions.size(), 1U);
        QVERIFY(user.reads().contains("Accepted by Ben on " + today() + '\n'));
        user.follow("finding", "withdraw");
        QVERIFY(user.design().decisions.empty() && !user.reads().contains("Accepted by"));

        QCOMPARE(user.risksTab(), QString("Risks (%1)").arg(risks));
        QCOMPARE(user.document().undoStack().count(), 3);
        user.press(QKeySequence::Undo);
        user.press(QKeySequence::Undo);
        QVERIFY(user.design().decisions == accepted);
        QVERIFY(user.reads().contains("Shards come in May"));
    }

    void anItemNeedsAnOwnerAndCancellingChangesNothing() {
        Architect user(path());
        user.decide("confirm-backup", [](QDialog& dialog) {
            Architect::fill(dialog, " ", "Tape");
            QVERIFY(dialog.isVisible());
            QTest::keyClick(&dialog, Qt::Key_Escape);
        });
        QVERIFY(!user.document().isModified());

        user.decide("confirm-backup", "Ops", "Tape");
        QVERIFY(user.reads().contains("Confirmed by Ops on " + today() + ": Tape"));
        user.decide("confirm-monitoring", [](QDialog& dialog) { QTest::keyClick(&dialog, Qt::Key_Return); });
        QCOMPARE(user.design().decisions.size(), 2U);
        QCOMPARE(user.design().decisions.back().owner, "Ops");
    }
};

QTEST_MAIN(DecisionsWindowTest)
#include "decisions_window_test.moc"
