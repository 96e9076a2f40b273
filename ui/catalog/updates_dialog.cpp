#include "ui/catalog/updates_dialog.h"

#include "core/base/phrase.h"
#include "core/edit/catalog_updates.h"
#include "core/solve/solve.h"
#include "ui/document/controls.h"
#include "ui/document/document.h"
#include "ui/theme/style.h"
#include "ui/widgets/background.h"
#include "ui/widgets/text_grid.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace millrace {
namespace {

TextGrid* gridOf(const std::vector<CatalogUpdate>& updates) {
    const auto shown = [](const QString& value) { return value.isEmpty() ? phrase("not set") : value; };
    auto lines = mapped<std::vector<TextGrid::Line>>(updates, [&](const CatalogUpdate& update) {
        return TextGrid::Line{{{{update.entry}},
                               {{update.field}},
                               {{shown(update.held)}},
                               {{.text = shown(update.offered), .strong = true}}}};
    });
    auto* grid = new TextGrid;
    grid->setAccessibleName(phrase("What would change"));
    grid->present({{phrase("Entry"), false, 0.36},
                   {phrase("Figure"), false, 0.2},
                   {phrase("In the design"), false, 0.22},
                   {phrase("In the catalog"), false, 0.22}},
                  std::move(lines), {});
    return grid;
}

QString effectOf(const Result& before, const Result& after, const Style& wording) {
    const auto totalOf = [&](const Cost& cost) {
        const QString sum = render(inFull(*cost.total.value), wording);
        return cost.unpriced.isEmpty() ? sum : phrase("at least %1", sum);
    };
    const QString was = totalOf(before.cost);
    const QString would = totalOf(after.cost);
    return (before.verdict == after.verdict ? phrase("The verdict stays: %1.", labelOf(after.verdict))
                                            : phrase("The verdict changes from “%1” to “%2”. %3",
                                                     labelOf(before.verdict), labelOf(after.verdict), after.summary)) +
           u' ' +
           (was == would ? phrase("The total stays at %1.", was) : phrase("The total goes from %1 to %2.", was, would));
}

} // namespace

void reviewCatalogUpdates(Document& document, QWidget* parent) {
    const auto take = [&document](Design& design) {
        takeCatalogUpdates(design, document.stock());
        return complete(design, document.stock());
    };
    Design updated = document.design();
    recordBasis(updated, document.currentResult());
    const Outcome<> whole = take(updated);
    const Result after = whole ? awaited([&] { return solve(updated); }) : Result();
    QLabel* effect = plainLabel(whole ? effectOf(document.currentResult(), after, document.wording())
                                      : phrase("The design cannot take them: %1", whole.error()),
                                TextRole::Strong);

    QDialog dialog(parent);
    dialog.setWindowTitle(phrase("Newer catalog values"));
    resizeWithinScreen(dialog, {860, 460});
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* accept = buttons->addButton(phrase("Take the catalog's values"), QDialogButtonBox::AcceptRole);
    accept->setObjectName("takeUpdates");
    accept->setEnabled(whole.has_value());
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(gridOf(catalogUpdatesFor(document.design(), document.stock())), 1);
    column->addWidget(named(effect, "updateEffect"));
    column->addWidget(buttons);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    if (const Outcome<> done = document.edit(phrase("Take the catalog's values"), take); !done) {
        emit document.noticed(asSentence(done.error()));
    }
}

} // namespace millrace
