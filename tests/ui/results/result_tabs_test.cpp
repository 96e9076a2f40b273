#include "core/solve/solve.h"
#include "tests/support/designs.h"
#include "tests/support/text.h"
#include "ui/results/result_tabs.h"
#include "ui/theme/style.h"

#include <QAbstractButton>
#include <QChart>
#include <QClipboard>
#include <QFileDialog>
#include <QGraphicsView>
#include <QLabel>
#include <QMessageBox>
#include <QTabBar>
#include <QTemporaryDir>
#include <QTimer>
#include <QTreeWidget>

using namespace millrace;
using test::said;

class ResultTabsTest : public QObject {
    Q_OBJECT

    void show(const Result& result) { tabs_->showResult(std::make_shared<const Result>(result), {}, {}); }

    void open(const QString& name) {
        for (int index = 0; index < bar().count(); ++index) {
            if (bar().tabText(index).startsWith(name)) {
                QTest::mouseClick(&bar(), Qt::LeftButton, {}, bar().tabRect(index).center());
            }
        }
        QCoreApplication::processEvents();
    }

    QTabBar& bar() { return *tabs_->findChild<QTabBar*>(); }

    template <class Widget>
    QList<Widget*> visible(const QString& name = {}) {
        QList<Widget*> widgets = tabs_->findChildren<Widget*>(name);
        widgets.removeIf([](const QWidget* widget) { return !widget->isVisible(); });
        return widgets;
    }

    std::unique_ptr<ResultTabs> tabs_;
    QStringList elements_;
    QString explained_;
    Working working_;
    QString fix_;

private slots:
    void initTestCase() { applyStyle(); }

    void init() {
        tabs_ = std::make_unique<ResultTabs>();
        connect(tabs_.get(), &ResultTabs::elementsChosen, [this](const QStringList& ids) { elements_ = ids; });
        connect(tabs_.get(), &ResultTabs::fixChosen, [this](const Fix& fix) { fix_ = said(fix.label); });
        connect(tabs_.get(), &ResultTabs::workingChosen, [this](const QString& title, const Working& working) {
            explained_ = title;
            working_ = working;
        });
        tabs_->resize(950, 260);
        tabs_->show();
    }

    void cleanup() { tabs_.reset(); }

    void everyTabAdvisesOnAnEmptyDesign() {
        show(solve(Design()));
        for (const char* name : {"Bandwidth", "Capacity", "Metadata", "Timeline", "Failures", "Cost", "Validation"}) {
            open(name);
            QVERIFY2(visible<QLabel>("emptyState").size() == 1, name);
        }
    }

    void onlyTheTabInViewIsBuilt() {
        show(solve(test::example("seismic-e1000")));
        QCOMPARE(tabs_->findChildren<QWidget*>("chart").size(), 1);
        for (const char* name : {"Capacity", "Metadata", "Timeline", "Failures", "Cost"}) {
            open(name);
            QVERIFY2(visible<QWidget>("chart").size() == 1, name);
        }
    }

    void aFigureGivesItsWorking() {
        show(solve(test::example("seismic-e1000")));
        open("Capacity");
        QTest::mouseClick(visible<QAbstractButton>("aspect").last(), Qt::LeftButton);
        QAbstractButton* required = visible<QAbstractButton>("fact").first();
        // (180 TB of data + 12 TB of checkpoints) × 1.25
        QVERIFY(required->accessibleDescription().startsWith("240 TB; "));
        QTest::mouseClick(required, Qt::LeftButton);
        QCOMPARE(explained_, "Required, with headroom");
        QVERIFY(said(working_.steps.back().value).startsWith("240 TB"));
    }

    void aBarSelectsItsElement() {
        Result result;
        result.platforms = {{.id = "fs"}};
        result.platforms[0].read = {.expected = {unit::gBps * 10},
                                    .stages = {{"Links", "links", Resource::Network, unit::gBps * 40},
                                               {"Drives", "box", Resource::Drives, unit::gBps * 10}}};
        show(result);
        open("Bandwidth");
        QGraphicsView* view = visible<QGraphicsView>("chart").first();
        const auto* chart = dynamic_cast<const QChart*>(view->scene()->items(Qt::AscendingOrder).first());
        const QPoint lowerRow = chart->plotArea().bottomLeft().toPoint() + QPoint(5, -10);
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, lowerRow);
        QCOMPARE(elements_, QStringList{"box"});
        QCOMPARE(explained_, "Drives");
    }

    void aRiskSelectsItsElementsAndOffersItsFix() {
        Result result;
        result.findings = {{.elements = {"a", "b"}, .title = "<b>Bold</b>", .fix = Fix{"Add a unit"}},
                           {.title = "Second"}};
        show(result);
        open("Risks (2)");
        QTest::mouseClick(visible<QAbstractButton>("finding").first(), Qt::LeftButton);
        QCOMPARE(elements_, QStringList({"a", "b"}));
        QCOMPARE(visible<QAbstractButton>("fix").size(), 1);
        QTest::mouseClick(visible<QAbstractButton>("fix").first(), Qt::LeftButton);
        QCOMPARE(fix_, "Add a unit");
        for (const QLabel* label : visible<QLabel>()) {
            QVERIFY(label->text().isEmpty() || label->textFormat() == Qt::PlainText);
        }
    }

    void theKitIsWrittenToTheChosenFolder() {
        const QTemporaryDir folder;
        show(solve(test::example("seismic-e1000")));
        open("Validation");
        QString message;
        QTimer replies;
        connect(&replies, &QTimer::timeout, [&] {
            if (auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
                dialog->setDirectory(folder.path());
                static_cast<QDialog*>(dialog)->accept();
            } else if (auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
                message = box->text();
                box->accept();
            }
        });
        replies.start(20);
        QTest::mouseClick(visible<QAbstractButton>("writeKit").first(), Qt::LeftButton);
        QTRY_VERIFY(message.contains(folder.path()));
        QVERIFY(QFileInfo(folder.filePath("run.sh")).isExecutable());
    }

    void theChosenStepOutlastsAnEditAndCanBeCopied() {
        const Result result = solve(test::example("seismic-e1000"));
        show(result);
        open("Validation");
        QTreeWidget* steps = visible<QTreeWidget>().first();
        steps->setCurrentItem(steps->findItems("One MTU", Qt::MatchContains).first());
        show(result);
        QTest::mouseClick(visible<QAbstractButton>("copyCommand").first(), Qt::LeftButton);
        QCOMPARE(QGuiApplication::clipboard()->text(), "ping -M do -s 8972 -c 20 \"$SERVER\"");
    }
};

QTEST_MAIN(ResultTabsTest)
#include "result_tabs_test.moc"
