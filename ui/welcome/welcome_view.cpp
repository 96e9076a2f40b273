#include "ui/welcome/welcome_view.h"

#include "catalog/examples.h"
#include "core/design/design_file.h"
#include "core/solve/solve.h"
#include "ui/canvas/diagram.h"
#include "ui/canvas/sheets.h"
#include "ui/document/controls.h"
#include "ui/theme/paint.h"

#include <QDir>
#include <QFileInfo>
#include <QFutureWatcher>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QtConcurrentRun>

namespace millrace {
namespace {

class ExampleCard : public QAbstractButton {
public:
    ExampleCard(const Example& example, const CatalogSnapshot& stock) : example_(example) {
        setObjectName(example.id);
        setAccessibleName(example.name);
        setAccessibleDescription(example.summary);
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
        setFocusPolicy(Qt::TabFocus);
        setMinimumSize(220, 226);
        auto* watcher = new QFutureWatcher<DiagramSheet>(this);
        connect(watcher, &QFutureWatcherBase::finished, this, [this, watcher] {
            thumbnail_ = watcher->result();
            update();
        });
        watcher->setFuture(QtConcurrent::run([design = loadDesign(example.path, stock).value_or(Design())] {
            return DiagramSheet{design, solve(design, {.failures = false})};
        }));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme& theme = windowTheme();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const QRectF box = QRectF(rect()).adjusted(1, 1, -1, -1);
        paintBox(painter, box, 10, theme.surface,
                 underMouse() || hasFocus() ? QPen(theme.accent, 1.5) : QPen(theme.line, 1));
        paintDiagram(painter, box.adjusted(14, 14, -14, -76), thumbnail_.design, thumbnail_.result, theme);
        const QRectF line(14, box.bottom() - 64, width() - 28, 20);
        paintLine(painter, line, example_.name, sized(font(), 13, QFont::DemiBold), theme.text);
        painter.setFont(sized(font(), 12));
        painter.setPen(theme.muted);
        painter.drawText(line.adjusted(0, 21, 0, 38), Qt::TextWordWrap, example_.summary);
    }

private:
    Example example_;
    DiagramSheet thumbnail_;
};

} // namespace

WelcomeView::WelcomeView(const CatalogSnapshot& stock, const QStringList& recentFiles) {
    setObjectName("welcome");
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    auto* sheet = new QWidget;
    sheet->setMaximumWidth(1240);
    auto* halves = new QHBoxLayout(sheet);
    halves->setSpacing(44);
    halves->addWidget(makeBeginnings(recentFiles));
    halves->addWidget(makeExamples(stock), 1);
    auto* page = new QWidget;
    auto* centred = new QGridLayout(page);
    centred->setContentsMargins(28, 20, 28, 20);
    centred->addWidget(sheet, 1, 1);
    centred->setRowStretch(0, 1);
    centred->setRowStretch(2, 2);
    centred->setColumnStretch(0, 1);
    centred->setColumnStretch(1, 1000);
    centred->setColumnStretch(2, 1);
    setWidget(page);
}

QWidget* WelcomeView::makeBeginnings(const QStringList& recentFiles) {
    auto* side = new QWidget;
    side->setFixedWidth(290);
    QVBoxLayout* column = columnIn(side, 8);
    column->addWidget(plainLabel(tr("Millrace"), TextRole::Title));
    column->addWidget(
        plainLabel(tr("Will this storage keep these GPUs busy, and what will it cost?"), TextRole::Muted));
    column->addSpacing(10);
    const auto add = [&](const char* name, const QString& text, void (WelcomeView::*wanted)()) {
        auto* button = onClick(named(new QPushButton(text), name), this, wanted);
        button->setMinimumHeight(34);
        column->addWidget(button);
        return button;
    };
    QPushButton* brief = add("newBrief", tr("New from a brief…"), &WelcomeView::briefWanted);
    brief->setProperty("role", "primary");
    setFocusProxy(brief);
    add("emptyCanvas", tr("Draw on an empty canvas"), &WelcomeView::canvasWanted);
    add("importSite", tr("Import what the site has…"), &WelcomeView::importWanted);
    add("openFile", tr("Open a design…"), &WelcomeView::openWanted);
    column->addSpacing(18);
    column->addWidget(plainLabel(tr("Recent"), TextRole::Heading));
    const int headed = column->count();
    for (const QString& path : recentFiles.mid(0, 6)) {
        if (const QFileInfo file(path); file.isFile()) {
            QPushButton* link = named(linkButton(file.completeBaseName()), "recent");
            link->setToolTip(plainToolTip(path));
            auto* entry = new QWidget;
            QVBoxLayout* lines = columnIn(entry, 0);
            lines->addWidget(onClick(link, this, [this, path] { emit fileChosen(path); }));
            lines->addWidget(
                plainLabel(fontMetrics().elidedText(QDir::toNativeSeparators(file.path()), Qt::ElideMiddle, 280),
                           TextRole::Caption));
            column->addWidget(entry);
        }
    }
    if (column->count() == headed) {
        column->addWidget(
            plainLabel(tr("Designs that you open or save will be listed here. You can also drop one on this window."),
                       TextRole::Caption));
    }
    column->addStretch(1);
    return side;
}

QWidget* WelcomeView::makeExamples(const CatalogSnapshot& stock) {
    constexpr int across = 3;
    auto* gallery = new QWidget;
    auto* grid = new QGridLayout(gallery);
    grid->setContentsMargins(0, 4, 0, 0);
    grid->setSpacing(14);
    grid->addWidget(plainLabel(tr("Examples"), TextRole::Heading), 0, 0, 1, across);
    for (int index = 0; const Example& example : examples()) {
        auto* card =
            onClick(new ExampleCard(example, stock), this, [this, path = example.path] { emit fileChosen(path); });
        grid->addWidget(card, 1 + (index / across), index % across);
        ++index;
    }
    grid->setRowStretch(grid->rowCount(), 1);
    return gallery;
}

} // namespace millrace
