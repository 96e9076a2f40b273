#include "ui/compare/question.h"

#include "core/base/phrase.h"
#include "core/compare/workloads.h"

namespace millrace {

ComparisonQuestion::Answer ComparisonQuestion::solve() const {
    if (contenders.size() < 2) {
        return Failure(phrase("Tick two designs or more on the left. To get another, add a saved design, or choose "
                              "“Duplicate as variant” beside one and change the copy."));
    }
    std::vector<Contender> judged = contenders;
    for (const auto& [place, lender] : lenders) {
        Outcome<Design> design = underWorkloadsOf(judged[place].design, lender);
        if (!design) {
            return Failure(phrase("“%1” cannot be judged under the workloads of the design that keeps it: %2",
                                  namesOf(judged).at(static_cast<qsizetype>(place)), design.error()));
        }
        judged[place].design = *std::move(design);
    }
    Outcome<Comparison> comparison = compare(judged, {baseline, workloadsOf, date, true});
    return comparison ? Answer(std::make_shared<const Comparison>(*std::move(comparison)))
                      : Failure(comparison.error());
}

} // namespace millrace
