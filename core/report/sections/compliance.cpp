#include "core/present/wording.h"
#include "core/report/sections/sections.h"

namespace millrace::report {

Message complianceSentence(const Result& result) {
    const Check* check = findBy(result.checks, &Check::kind, CheckKind::Requirements);
    return check ? check->reason : Message();
}

Table complianceTable(const std::vector<Compliance>& requirements, const Result& result) {
    Table table{.columns = {{.heading = phrase("No."), .share = 0.08},
                            {.heading = phrase("Requirement"), .share = 0.36},
                            {.heading = phrase("Our answer"), .share = 0.38},
                            {.heading = phrase("Result"), .share = 0.18}}};
    for (const Compliance& each : requirements) {
        table.add(
            {{each.number}, {each.text}, {joined({evidenceOf(each, result), each.answer}, "\n")}, standingOf(each)});
    }
    return table;
}

Blocks complianceBlocks(const Result& result) {
    if (result.requirements.empty()) {
        return {};
    }
    const Message method =
        phrase("Where an answer gives a calculated figure, that figure decides the result. The other "
               "answers are our own statements.");
    return {Paragraph{.text = joined({complianceSentence(result), method}), .withNext = true},
            complianceTable(result.requirements, result)};
}

} // namespace millrace::report
