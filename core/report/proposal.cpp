#include "core/report/proposal.h"

#include "core/base/phrase.h"
#include "core/design/presentation.h"
#include "core/report/prices.h"
#include "core/report/revisions/issue.h"
#include "core/report/sections/measured.h"
#include "core/report/sections/sections.h"
#include "core/report/sections/slides.h"
#include "core/report/sections/topic_blocks.h"

#include <QDate>
#include <QLocale>

#include <map>

namespace millrace::report {
namespace {

Blocks inTurn(std::initializer_list<Blocks> parts) {
    Blocks blocks;
    for (const Blocks& part : parts) {
        blocks.insert(blocks.end(), part.begin(), part.end());
    }
    return blocks;
}

QString titleOf(const Design& design, const Result& result) {
    if (!design.title.trimmed().isEmpty()) {
        return design.title.simplified();
    }
    auto jobs = mapped<QStringList>(result.workloads, &WorkloadResult::name);
    auto platforms =
        mapped<QStringList>(platformFocuses(result), [](const Focus& focus) { return focus.platform->name; });
    jobs.removeDuplicates();
    platforms.removeDuplicates();
    if (jobs.isEmpty() || platforms.isEmpty()) {
        return jobs == platforms ? phrase("Untitled design") : listed(jobs + platforms).simplified();
    }
    return phrase("%1 on %2", listed(jobs), listed(platforms)).simplified();
}

/// Nothing is fetched: only what the design itself holds can be a logo.
QByteArray logoOf(const QString& uri) {
    for (const QByteArray opening : {"data:image/png;base64,", "data:image/jpeg;base64,"}) {
        if (uri.startsWith(opening)) {
            return QByteArray::fromBase64(uri.sliced(opening.size()).toLatin1());
        }
    }
    return {};
}

Blocks noteBlocks(const QString& notes) {
    Blocks blocks;
    for (const QString& text : QString(notes).remove('\r').split("\n\n")) {
        if (!text.trimmed().isEmpty()) {
            blocks.emplace_back(Paragraph{text.trimmed()});
        }
    }
    return blocks;
}

} // namespace

void addIfFilled(Blocks& blocks, Table table) {
    if (!table.rows.empty()) {
        blocks.emplace_back(std::move(table));
    }
}

QString dateText(const QDate& date) {
    return QLocale::c().toString(date, u"d MMMM yyyy");
}

QStringList Proposal::numberedTitles() const {
    int number = 0;
    char letter = 'A';
    return mapped<QStringList>(sections, [&](const Section& section) {
        return section.appendix ? phrase("Appendix %1. %2", QString(QLatin1Char(letter++)), section.title)
                                : phrase("%1. %2", ++number, section.title);
    });
}

std::vector<SectionName> sectionNames() {
    return {{"changes", phrase("What changed")},
            {"notes", phrase("The architect's notes")},
            {"compliance", phrase("Your requirements")},
            {"workload", phrase("The workload and its needs")},
            {"design", phrase("The design")},
            {"performance", phrase("Performance")},
            {"capacity", phrase("Capacity")},
            {"metadata", phrase("Metadata and latency")},
            {"run", phrase("The run")},
            {"failures", phrase("Failures")},
            {"phases", phrase("Growth in phases")},
            {"racks", phrase("Racks and cables")},
            {"alternatives", phrase("Options side by side")},
            {"cost", phrase("Cost and bill of materials")},
            {"measured", phrase("Measured against predicted")},
            {"risks", phrase("Risk checklist")},
            {"validation", phrase("Acceptance tests")},
            {"rollout", phrase("Procurement and rollout")},
            {"details", phrase("Further figures"), true},
            {"procedure", phrase("Test procedure"), true},
            {"operation", phrase("Tuning and alerts"), true},
            {"assumptions", phrase("Working and sources"), true}};
}

Proposal proposalOf(const Design& typed, const Result& solved, const QDate& date, bool binarySizes) {
    SolvedDesign subject = subjectOf(typed, solved, date.toString(Qt::ISODate));
    const Design& design = subject.design;
    const Result& result = subject.result;
    // No GPU reads an archive, so it has no path and no run.
    std::vector<Focus> jobs;
    std::ranges::copy_if(workloadFocuses(result), std::back_inserter(jobs),
                         [](const Focus& focus) { return focus.workload->work != Work::Archive; });
    const std::vector<Focus> platforms = platformFocuses(result);
    const std::vector<Focus>& paths = jobs.empty() ? platforms : jobs;
    const Presentation& asked = *design.proposal;
    const auto wanted = [&](const QString& key) { return !asked.omit.contains(key); };
    const Alternatives judged = judgeAlternatives(design);
    const Alternatives alternatives = wanted("alternatives") ? judged : Alternatives();
    const Blocks expired = expiredQuoteBlocks(design, date);
    Proposal proposal{.title = titleOf(design, result),
                      .date = dateText(date),
                      .summary = summaryBlocks(design, result, inTurn({expired, runnerUpBlocks(alternatives, asked)})),
                      .kind = phrase("Storage proposal"),
                      .customer = asked.customer.simplified(),
                      .author = asked.author.simplified(),
                      .logo = logoOf(asked.logo),
                      .paper = asked.paper.value_or(Paper::A4),
                      .style = {design.currency(), binarySizes, asked.hidePrices == true},
                      .discountsShown = showsDiscounts(asked),
                      .forAuthor = outrankedWarning(judged)};

    std::map<QString, Blocks> body;
    // Revisions hold the names as they were typed.
    const ChangeSection changes = changeSection(typed, solved, date, binarySizes);
    proposal.revision = changes.revision;
    body["changes"] = changes.blocks;
    body["notes"] = noteBlocks(asked.notes);
    body["compliance"] = complianceBlocks(result);
    body["workload"] = workloadBlocks(design, result);
    body["design"] = inTurn({designBlocks(design, result), pathBlocks(design, result)});
    Blocks& details = body["details"] = wanted("workload") ? requirementBlocks(design, result) : Blocks();
    const std::vector<SectionName> names = sectionNames();
    const auto addTopic = [&](const QString& key, Topic (*describe)(const Focus&), const std::vector<Focus>& focuses) {
        if (wanted(key)) {
            TopicBlocks blocks =
                topicBlocks(describe, focuses, proposal.style, findBy(names, &SectionName::key, key)->title);
            body[key] = std::move(blocks.body);
            std::ranges::move(blocks.appendix, std::back_inserter(details));
        }
    };
    addTopic("performance", bandwidthTopic, paths);
    if (const auto chart = limitChart(result, 6); chart && jobs.size() > 1) {
        body["performance"].emplace_back(*chart);
    }
    addTopic("capacity", capacityTopic, platforms);
    addTopic("metadata", metadataTopic, paths);
    addTopic("run", timelineTopic, jobs);
    addTopic("failures", failuresTopic, platforms);
    addTopic("phases", phasesTopic, {focusOn(result, {}, {})});
    body["racks"] = rackBlocks(result);
    body["alternatives"] = alternativeBlocks(alternatives, asked);
    body["cost"] =
        inTurn({expired,
                proposal.style.hidePrices ? unpricedBillBlocks(result)
                                          : topicBlocks(costTopic, {focusOn(result, {}, {})}, proposal.style, {}).body,
                proposal.discountsShown ? discountBlocks(result) : Blocks(), quoteBlocks(design, date)});
    body["measured"] = measuredBlocks(design);
    body["risks"] = riskBlocks(design, result);
    const Plan plan = wanted("validation") ? wholeValidationPlan(resultBeforeTests(design, result), design) : Plan();
    body["validation"] = acceptanceBlocks(plan, wanted("procedure"));
    body["procedure"] = procedureBlocks(plan);
    body["rollout"] = rolloutBlocks(result);
    body["operation"] = wanted("rollout") ? operationBlocks(result) : Blocks();
    body["assumptions"] = assumptionBlocks(design, result);

    for (const auto& [key, title, appendix] : names) {
        if (!body[key].empty() && wanted(key)) {
            const bool billOnly = key == "cost" && proposal.style.hidePrices;
            const QString& usual = key == "changes" ? changes.title : title;
            proposal.sections.push_back(
                {billOnly ? phrase("Bill of materials") : usual, std::move(body[key]), key, appendix});
        }
    }
    proposal.slides = slidesOf(design, result, alternatives, plan);
    if (proposal.style.hidePrices) {
        hidePrices(proposal);
    }
    proposal.subject = std::move(subject);
    return proposal;
}

} // namespace millrace::report
