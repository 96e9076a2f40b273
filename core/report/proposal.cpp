#include "core/report/proposal.h"

#include "core/base/phrase.h"
#include "core/design/presentation.h"
#include "core/report/prices.h"
#include "core/report/revisions/issue.h"
#include "core/report/sections/measured.h"
#include "core/report/sections/sections.h"
#include "core/report/topics/topics.h"

#include <QDate>
#include <QLocale>

#include <map>

namespace millrace::report {
namespace {

/// A chart follows its words at once, so that the two share a page; a table may run on, and comes last.
void addAspect(Blocks& blocks, const Aspect& aspect) {
    const bool figures = aspect.facts.size() > 1 && std::ranges::any_of(aspect.facts, &Fact::known);
    if (!aspect.summary.isEmpty()) {
        blocks.emplace_back(Paragraph{.text = aspect.summary, .withNext = figures});
    }
    // A lone bar with nothing to stand against says no more than its number.
    if (const auto* chart = std::get_if<BarChart>(&aspect.exhibit);
        chart && (chart->bars.size() > 1 || chart->threshold)) {
        blocks.emplace_back(*chart);
    } else if (const auto* steps = std::get_if<StepChart>(&aspect.exhibit)) {
        blocks.emplace_back(*steps);
    }
    if (figures) {
        blocks.emplace_back(Figures{aspect.facts});
    }
    if (const auto* table = std::get_if<Table>(&aspect.exhibit)) {
        blocks.emplace_back(*table);
    }
}

Blocks inTurn(std::initializer_list<Blocks> parts) {
    Blocks blocks;
    for (const Blocks& part : parts) {
        blocks.insert(blocks.end(), part.begin(), part.end());
    }
    return blocks;
}

/// The topic once for each focus, under its subject's name where there are several.
Blocks topicBlocks(Topic (*describe)(const Focus&), const std::vector<Focus>& focuses, const Style& style) {
    Blocks blocks;
    for (Focus focus : focuses) {
        focus.style = style;
        const Topic topic = describe(focus);
        QString subject = focuses.size() > 1 ? topic.subject : QString();
        for (const Aspect& aspect : topic.aspects) {
            if (!aspect.inProposal) {
                continue;
            }
            if (const Message heading = joined({subject, aspect.heading}, ": "); !heading.isEmpty()) {
                blocks.emplace_back(Heading{heading});
            }
            if (aspect.heading.isEmpty()) {
                subject.clear();
            }
            addAspect(blocks, aspect);
        }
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

std::vector<SectionName> sectionNames() {
    return {{"changes", phrase("What changed")},
            {"notes", phrase("The architect's notes")},
            {"workload", phrase("The workload and what it needs")},
            {"design", phrase("The design")},
            {"performance", phrase("Performance")},
            {"capacity", phrase("Capacity")},
            {"metadata", phrase("Metadata and latency")},
            {"run", phrase("The run")},
            {"failures", phrase("Failures")},
            {"alternatives", phrase("Alternatives")},
            {"cost", phrase("Cost and bill of materials")},
            {"measured", phrase("Measured against predicted")},
            {"risks", phrase("Risk checklist")},
            {"validation", phrase("Validation plan")},
            {"rollout", phrase("Procurement and rollout")},
            {"assumptions", phrase("Assumptions and sources")}};
}

Proposal proposalOf(const Design& typed, const Result& solved, const QDate& date, bool binarySizes) {
    SolvedDesign subject = subjectOf(typed, solved, date.toString(Qt::ISODate));
    const Design& design = subject.design;
    const Result& result = subject.result;
    const std::vector<Focus> jobs = workloadFocuses(result);
    const std::vector<Focus> platforms = platformFocuses(result);
    const std::vector<Focus>& paths = jobs.empty() ? platforms : jobs;
    const Alternatives alternatives = judgeAlternatives(design);
    const Presentation& asked = *design.proposal;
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
                      .discountsShown = showsDiscounts(asked)};

    std::map<QString, Blocks> body;
    // Revisions hold the names as they were typed.
    const ChangeSection changes = changeSection(typed, solved, date, binarySizes);
    proposal.revision = changes.revision;
    body["changes"] = changes.blocks;
    body["notes"] = noteBlocks(asked.notes);
    body["workload"] = inTurn({workloadBlocks(result), requirementBlocks(design, result)});
    body["design"] = inTurn({designBlocks(design, result), pathBlocks(design, result)});
    body["performance"] = topicBlocks(bandwidthTopic, paths, proposal.style);
    body["capacity"] = topicBlocks(capacityTopic, platforms, proposal.style);
    body["metadata"] = topicBlocks(metadataTopic, paths, proposal.style);
    body["run"] = topicBlocks(timelineTopic, jobs, proposal.style);
    body["failures"] = topicBlocks(failuresTopic, platforms, proposal.style);
    body["alternatives"] = alternativeBlocks(alternatives, asked);
    body["cost"] =
        inTurn({expired,
                proposal.style.hidePrices ? unpricedBillBlocks(result)
                                          : topicBlocks(costTopic, {focusOn(result, {}, {})}, proposal.style),
                proposal.discountsShown ? discountBlocks(result) : Blocks(), quoteBlocks(design, date)});

    body["measured"] = measuredBlocks(design);
    body["risks"] = riskBlocks(design, result);

    body["validation"] = validationBlocks(resultBeforeTests(design, result), design);
    body["rollout"] = rolloutBlocks(result);

    body["assumptions"] = assumptionBlocks(design, result);
    for (const auto& [key, title] : sectionNames()) {
        if (!body[key].empty() && !asked.omit.contains(key)) {
            const bool billOnly = key == "cost" && proposal.style.hidePrices;
            const QString& usual = key == "changes" ? changes.title : title;
            proposal.sections.push_back({billOnly ? phrase("Bill of materials") : usual, std::move(body[key]), key});
        }
    }
    if (proposal.style.hidePrices) {
        hidePrices(proposal);
    }
    proposal.subject = std::move(subject);
    return proposal;
}

} // namespace millrace::report
