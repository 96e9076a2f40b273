#pragma once

#include "core/advise/advice.h"
#include "core/design/catalog_snapshot.h"
#include "core/report/scatter_chart.h"

/// The advisor's answer as tables, a chart and sentences.
namespace millrace::report {

/// Each row's one element is the key of its option.
struct OptionTable {
    Table table;
    std::map<QString, QString> leads; ///< For the key of a variant: that of the row that it folds under.
};

OptionTable shortlistTable(const Advice& advice);
OptionTable candidateTable(const Advice& advice);
OptionTable rejectedTable(const Advice& advice);

/// A candidate or a rejected option, or null.
const Option* findOption(const Advice& advice, const QString& key);

/// Of the candidates; without any, of the rejected options that are sized. Both axes are logarithmic.
ScatterChart costAgainstMargin(const Advice& advice);

/// All that is said of one option. In a cell, `text` is a title or a sentence and `note` what stands under it.
struct OptionSheet {
    struct Part {
        QString title;
        std::vector<Cell> lines;
    };

    Cell standing;
    std::vector<Cell> reasons;
    std::vector<Fact> figures;
    std::vector<Fact> qualities;
    std::vector<Part> parts; ///< Premises, checks and risks; none is empty.
    Message legend;
};

OptionSheet sheetOf(const Option& option, const Advice& advice);

/// The jobs, what is owned and, where the design has storage, how it does as drawn.
std::vector<Cell> briefLines(const Design& design, const Result& result);

Table sensitivityTable(const std::vector<Sensitivity>& inputs, const Advice& advice);
/// Never empty: it says so where the winner does not change.
Messages crossoverSentences(const std::vector<Sensitivity>& inputs);

Cell verdictCell(Verdict verdict);

/// The total over the term with its range. A total that leaves out unpriced items is shown as a floor.
Cell costCell(const Option& option);
Cell marginCell(const Option& option);
/// "5-year cost"
Message costTitle(const Advice& advice);

} // namespace millrace::report
