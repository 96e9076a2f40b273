#include "core/report/sections/measured.h"

#include "core/present/wording.h"

namespace millrace::report {

Table verificationTable(const std::vector<Verification>& verifications) {
    Table table{.columns = {{phrase("Test")},
                            {phrase("Predicted"), true},
                            {phrase("Pass mark"), true},
                            {phrase("Measured"), true},
                            {phrase("Result")}}};
    const auto orNone = [](const AnyQuantity& quantity) {
        return quantity.index() == 0 ? phrase("none") : Message(quantity);
    };
    for (const Verification& one : verifications) {
        const QString clients = one.clients ? counted(*one.clients, "%1 client", "%1 clients") : QString();
        const char* outcome = one.status == Status::Pass   ? "Passes"
                              : one.status == Status::Fail ? "Fails"
                                                           : "Not judged";
        table.rows.push_back({.cells = {{one.step, joined({one.platform, clients, one.source}, ", ")},
                                        {orNone(one.predicted),
                                         one.low == one.high ? Message() : spanOf(Message(one.low), Message(one.high))},
                                        {orNone(one.mark)},
                                        {.text = Message(one.measured), .strong = true},
                                        {.text = phrase(outcome), .mark = markOf(one.status)}},
                              .note = one.note});
    }
    return table;
}

QString verificationSentence(const std::vector<Verification>& verifications) {
    const auto count = [&](Status status) { return std::ranges::count(verifications, status, &Verification::status); };
    const auto standing = std::ranges::count_if(verifications, &Verification::counts);
    return phrase("Against the pass marks: %1 passed, %2 failed, %3 not judged.", count(Status::Pass),
                  count(Status::Fail), count(Status::Unknown)) +
           u' ' +
           (standing == 0 ? phrase("None stands in for the model.")
                          : counted(standing, "One stands in for the model.", "%1 stand in for the model."));
}

Blocks measuredBlocks(const Design& design) {
    std::vector<Verification> verifications = verify(design);
    // What a platform that is left idle once did says nothing of this design.
    std::erase_if(verifications, [](const Verification& one) { return !one.inUse; });
    if (verifications.empty()) {
        return {};
    }
    return {
        Paragraph{.text = phrase("Each measurement is set against what the model alone predicts for as many clients.") +
                          u' ' + verificationSentence(verifications),
                  .withNext = true},
        verificationTable(verifications)};
}

} // namespace millrace::report
