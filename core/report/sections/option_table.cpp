#include "core/present/wording.h"
#include "core/report/naming.h"
#include "core/report/sections/sections.h"

namespace millrace::report {
namespace {

/// Of each platform in use; with several, under its name.
template <class Describe>
Cell byPlatform(const Result& result, Describe describe) {
    const std::vector<Focus> platforms = platformFocuses(result);
    return {joined(mapped<Messages>(platforms,
                                    [&](const Focus& focus) {
                                        const Message text = describe(*focus.platform);
                                        return platforms.size() > 1 ? phrase("%1: %2", focus.platform->name, text)
                                                                    : text;
                                    }),
                   "\n")};
}

Message afterFailure(const Result& result, const PlatformResult& platform) {
    std::optional<Share> least;
    for (const Outage& outage : result.failures) {
        if (outage.platform == platform.id && !outage.available) {
            return phrase("can stop");
        }
        if (outage.platform == platform.id && outage.readShare) {
            least = std::min(least.value_or(*outage.readShare), *outage.readShare);
        }
    }
    return platform.managed ? phrase("left to the provider")
           : least          ? phrase("keeps %1 of its reads", *least)
                            : unknownText();
}

Cell risksOf(const Result& result, bool brief) {
    constexpr qsizetype mostNamed = 3;
    Messages counts;
    for (const Severity severity : {Severity::High, Severity::Medium, Severity::Low}) {
        if (const auto count = std::ranges::count(result.findings, severity, &Finding::severity); count > 0) {
            counts << phrase("%1 %2", count, labelOf(severity).toLower());
        }
    }
    const Messages titles = withoutRepeats(mapped<Messages>(result.findings, &Finding::title));
    return {counts.isEmpty() ? phrase("none found") : joined(counts, ", "),
            brief ? Message() : joined(titles.mid(0, mostNamed), "; ")};
}

} // namespace

Table optionTable(const Comparison& comparison, std::span<const size_t> designs, OptionForm form) {
    const bool brief = form.brief;
    constexpr double labels = 0.17;
    Table table{.columns = {{.share = labels}}};
    for (const size_t index : designs) {
        const QString name = form.proposesFirst && index == 0 ? phrase("Our proposal") : comparison.designs[index].name;
        table.columns.push_back({.heading = comparison.today == index ? phrase("%1 (today)", name) : name,
                                 .share = (1 - labels) / static_cast<double>(designs.size())});
    }
    const auto add = [&](const Message& label, const std::function<Cell(size_t, const Result&)>& cellOf) {
        Row& row = table.add({{.text = label, .strong = true}});
        for (const size_t index : designs) {
            row.cells.push_back(cellOf(index, comparison.designs[index].result));
        }
    };
    const auto addCompared = [&](const char* id) {
        if (const ComparedRow* row = comparison.row(id); row && !(row->money && form.hidePrices)) {
            add(row->label, [&](size_t index, const Result&) {
                return Cell{row->values[index].text, brief ? Message() : row->values[index].note};
            });
        }
    };
    const auto addFigure = [&](const char* label, const auto& describe) {
        add(phrase(label), [&](size_t, const Result& result) { return byPlatform(result, describe); });
    };
    add(phrase("Verdict"), [&](size_t, const Result& result) {
        QStringList causes;
        for (const Check& check : result.checks) {
            if (!brief && check.status != Status::Pass &&
                (check.status == Status::Fail || result.verdict != Verdict::Fail)) {
                causes << inSentence(check.title);
            }
        }
        causes.removeDuplicates();
        return Cell{labelOf(result.verdict), causes.isEmpty() ? QString() : phrase("on %1", listed(causes)),
                    markOf(result.verdict)};
    });
    if (!brief) {
        add(phrase("Made of"), [&](size_t index, const Result& result) {
            const Design& design = comparison.designs[index].design;
            const auto types =
                mapped<QStringList>(platformFocuses(result), [](const Focus& each) { return each.platform->typeName; });
            return Cell{listed(types), makeUpLines(design, result).join(u'\n')};
        });
    }
    addFigure("Peak reads", [](const PlatformResult& each) { return expectedText(each.read.expected); });
    addFigure("Peak writes", [](const PlatformResult& each) { return expectedText(each.write.expected); });
    addFigure("Usable capacity", [](const PlatformResult& each) { return textOf(each.capacity.usable); });
    if (!brief) {
        add(phrase("Worst single failure"), [](size_t, const Result& result) {
            return byPlatform(result, [&](const PlatformResult& each) { return afterFailure(result, each); });
        });
    }
    addCompared("power");
    addCompared("rack_units");
    add(phrase("Risks"), [&](size_t, const Result& result) { return risksOf(result, brief); });
    if (!brief) {
        addCompared("purchase");
    }
    if (!form.hidePrices &&
        std::ranges::any_of(designs, [&](size_t index) { return !comparison.designs[index].result.phases.empty(); })) {
        add(phrase("Later phases add"), [](size_t, const Result& result) {
            return Cell{result.cost.laterPhases.value ? textOf(result.cost.laterPhases) : Message(phrase("nothing"))};
        });
    }
    addCompared("total_cost");
    if (!brief) {
        addCompared("idle_cost");
    }
    return table;
}

} // namespace millrace::report
