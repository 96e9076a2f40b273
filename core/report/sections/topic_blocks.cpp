#include "core/report/sections/topic_blocks.h"

#include "core/base/phrase.h"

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

Messages sentencesOf(const Message& summary) {
    const Message::Compound* compound = summary.compound();
    return compound && compound->separator == " " ? compound->parts
           : summary.isEmpty()                    ? Messages()
                                                  : Messages{summary};
}

using Digest = std::pair<QString, Messages>;

/// What holds for all of them is said once, above the rest.
void addDigests(Blocks& blocks, const std::vector<Digest>& digests) {
    Messages common = digests.size() > 1 ? digests.front().second : Messages();
    common.removeIf([&](const Message& sentence) {
        return !std::ranges::all_of(digests, [&](const Digest& digest) { return digest.second.contains(sentence); });
    });
    Table table{.columns = {{.share = 0.22}, {.share = 0.78}}};
    for (Digest digest : digests) {
        digest.second.removeIf([&](const Message& sentence) { return common.contains(sentence); });
        if (!digest.second.isEmpty()) {
            table.add({{.text = digest.first, .strong = true}, {joined(digest.second)}});
        }
    }
    if (!common.isEmpty()) {
        blocks.emplace_back(Paragraph{.text = joined(common), .withNext = !table.rows.empty()});
    }
    addIfFilled(blocks, table);
}

} // namespace

TopicBlocks topicBlocks(Topic (*describe)(const Focus&), const std::vector<Focus>& focuses, const Style& style,
                        const QString& title) {
    const bool several = focuses.size() > 1;
    TopicBlocks blocks;
    std::vector<Digest> digests;
    QStringList recorded;
    for (Focus focus : focuses) {
        focus.style = style;
        const Topic topic = describe(focus);
        Messages sentences;
        Message last;
        for (const Aspect& aspect : topic.aspects) {
            // Workloads on one platform share its track record.
            const bool shared = aspect.ofPlatform && recorded.contains(focus.platform->id);
            if (aspect.place == Aspect::Place::WindowOnly || shared) {
                continue;
            }
            const bool main = aspect.place == Aspect::Place::Body;
            if (main && !several) {
                if (!aspect.heading.isEmpty()) {
                    blocks.body.emplace_back(Heading{aspect.heading});
                }
                addAspect(blocks.body, aspect);
                continue;
            }
            sentences << (main ? sentencesOf(aspect.summary) : Messages());
            const QString subject = !several ? QString() : aspect.ofPlatform ? focus.platform->name : topic.subject;
            const Message heading = joined({aspect.heading.isEmpty() ? title : aspect.heading, subject}, ": ");
            if (std::exchange(last, heading) != heading) {
                blocks.appendix.emplace_back(Heading{heading});
            }
            addAspect(blocks.appendix, aspect);
        }
        recorded << (focus.platform ? focus.platform->id : QString());
        if (!sentences.isEmpty()) {
            digests.emplace_back(topic.subject, sentences);
        }
    }
    addDigests(blocks.body, digests);
    return blocks;
}

} // namespace millrace::report
