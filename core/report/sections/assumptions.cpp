#include "core/cost/cost.h"
#include "core/design/presentation.h"
#include "core/design/records.h"
#include "core/design/site.h"
#include "core/design/workload.h"
#include "core/present/citation.h"
#include "core/present/wording.h"
#include "core/report/prices.h"
#include "core/report/sections/sections.h"

namespace millrace::report {
namespace {

/// Numbers each reference at its first use.
class References {
public:
    /// "Maker [2]"
    Message cite(const Source& source) {
        Message grade = flagged(capitalised(labelOf(source.grade)), source.unverified());
        if (source.reference.isEmpty()) {
            return grade;
        }
        auto found = std::ranges::find(sources_, source.reference, &Source::reference);
        if (found == sources_.end()) {
            found = sources_.insert(found, source);
        }
        return phrase("%1 [%2]", grade, found - sources_.begin() + 1);
    }

    Table table() const {
        Table table{.title = phrase("Sources"), .columns = {{}, {}}};
        for (const Source& source : sources_) {
            QString number = phrase("[%1]", &source - sources_.data() + 1);
            for (const Citation& citation : citationsOf(source.reference)) {
                table.add({{std::exchange(number, {})},
                           {.text = withoutLink(citation, source.date), .note = citation.link, .noteIsLink = true}});
            }
        }
        return table;
    }

private:
    std::vector<Source> sources_;
};

/// A default as people read it, and not as a file spells it.
QString readable(const FieldInfo& field, const QString& value) {
    if (const Keyword* choice = findBy(field.choices, &Keyword::key, value)) {
        return translated(*choice);
    }
    return field.shape < Shape::Flag ? value : value == "true" ? phrase("yes") : phrase("no");
}

template <class Owner>
void addDefaults(Table& table, const QString& name, const Owner& owner, std::map<QString, Message> resolved) {
    // A group of which nothing is set, such as the checkpoint of a job without one, assumes nothing.
    const auto inUse = [&](const QString& key) {
        return !key.contains('.') || std::ranges::any_of(fieldsOf<Owner>(), [&](const Field<Owner>& other) {
            return other.key.section('.', 0, 0) == key.section('.', 0, 0) && !other.values(owner).isEmpty();
        });
    };
    Messages taken;
    for (const Field<Owner>& field : fieldsOf<Owner>()) {
        // Many of a platform's fields are for other types; the result lists those that apply.
        const QString fallback = std::same_as<Owner, Platform> ? QString() : field.fallback;
        const Message value = resolved.contains(field.key) ? resolved[field.key] : fallback;
        if (!value.isEmpty() && !field.unlisted && field.key != "name" && field.key != "today" &&
            field.values(owner).isEmpty() && inUse(field.key)) {
            taken << phrase("%1: %2", phrase(field.label),
                            value.holdsQuantity() ? value : readable(field, value.plainText()));
        }
    }
    if (!taken.isEmpty()) {
        table.add({{.text = name, .strong = true}, {joined(taken, "; ")}});
    }
}

Table defaultsTable(const Design& design, const Result& result) {
    Table table{.title = phrase("Assumed, where the design is silent"), .columns = {{}, {}}};
    auto resolved = result.defaults;
    for (const WorkloadResult& job : result.workloads) {
        // An empty value is not listed, and these say nothing where there is no choice.
        if (result.workloads.size() == 1) {
            resolved[job.id]["weight"] = {};
        }
        if (platformFocuses(result).size() == 1) {
            resolved[job.id]["checkpoint.platform"] = {};
        }
        addDefaults(table, job.name, *findById(design.workloads, job.id), resolved[job.id]);
    }
    for (const Focus& focus : platformFocuses(result)) {
        const QString& id = focus.platform->id;
        addDefaults(table, focus.platform->name, *findById(design.platforms, id), resolved[id]);
    }
    if (!result.cost.bill.empty() && design.proposal->hidePrices != true) {
        addDefaults(table, phrase("Site"), *design.site, {{"power_price", Message(usualPowerPrice)}});
    }
    return table;
}

Table measurementTable(const Design& design, const Result& result) {
    Table table{.title = phrase("Measurements supplied"),
                .columns = {{phrase("On")}, {phrase("Figure")}, {phrase("Value")}, {phrase("Source")}}};
    const Field<Measurement>* value = findField<Measurement>("value");
    for (const Measurement& measurement : design.measurements) {
        const PlatformResult* platform = findById(result.platforms, measurement.platform);
        const WorkloadResult* job = findById(result.workloads, measurement.workload);
        const Message source = joined({measurement.source, measurement.date}, ", ");
        const QString on = platform ? platform->name : job ? job->name : QString();
        table.add({{on},
                   {labelOf(measurement.metric)},
                   {value->values(measurement).join(' ')},
                   {source.isEmpty() ? phrase("Not stated") : source}});
    }
    return table;
}

Table priceTable(const Cost& cost, bool discountsShown, References& references) {
    Table table{.title = phrase("Where the prices come from"),
                .columns = {{phrase("Item")}, {phrase("Basis")}, {phrase("Source")}}};
    Messages seen;
    for (const BillLine& line : cost.bill) {
        if (line.amount && line.source.grade != Grade::Entered && !seen.contains(line.name)) {
            seen << line.name;
            Source source = line.source;
            if (line.resold() || (source.discount && !discountsShown)) {
                // They may state the list price, or lead to it.
                source.note = withheld(source.note);
                source.reference.clear();
            }
            table.add({{line.name}, {source.note}, {references.cite(source)}});
        }
    }
    return table;
}

Table workingTable(const Message& title, const Working& working, References& references) {
    Table table{.title = title,
                .lead = working.formula,
                .columns = {{.share = 0.56}, {.numeric = true, .share = 0.2}, {.share = 0.24}}};
    for (const Step& step : working.steps) {
        const Message source = step.source ? references.cite(*step.source) : QString();
        table.add({{step.label, step.note}, {step.value}, {source}}).total = step.total;
    }
    return table;
}

void addWorkings(Blocks& blocks, const Result& result, bool priced, References& references) {
    const auto add = [&](const char* title, const Message& subject, const auto& figure) {
        if (figure.value) {
            addIfFilled(blocks, workingTable(phrase(title, subject), figure.working, references));
        }
    };
    for (const Focus& focus : workloadFocuses(result)) {
        const WorkloadResult& job = *focus.workload;
        add("Read bandwidth for %1", job.name, job.readPath.expected);
        if (focus.check(CheckKind::Write) || job.checkpointSize.value) {
            add("Write bandwidth for %1", job.name, job.writePath.expected);
        }
        add("File opens for %1", job.name, job.opens);
        add("Duration of %1", job.name, job.duration);
    }
    for (const Focus& focus : platformFocuses(result)) {
        add("Usable capacity of %1", focus.platform->name, focus.platform->capacity.usable);
    }
    if (priced && !result.cost.bill.empty()) {
        add("Cost over %1", result.cost.term, result.cost.total);
    }
}

} // namespace

Blocks assumptionBlocks(const Design& design, const Result& result) {
    if (result.platforms.empty()) {
        return {};
    }
    Blocks blocks{Paragraph{phrase(
        "The figures are predictions, except where they say that they were measured. A ceiling is what the ratings "
        "allow without losses. An expected figure is what a good benchmark should show, and its range is meant to "
        "hold about four results in five. Where the range is wide, the figure is marked ≈, and its last digits mean "
        "little. A TB is 1,000 GB; a TiB, which many tools print as T, is a tenth "
        "larger.")}};
    References references;
    addIfFilled(blocks, defaultsTable(design, result));
    addIfFilled(blocks, measurementTable(design, result));
    const bool priced = design.proposal->hidePrices != true;
    addWorkings(blocks, result, priced, references);
    if (priced) {
        addIfFilled(blocks, priceTable(result.cost, showsDiscounts(*design.proposal), references));
    }
    addIfFilled(blocks, references.table());
    return blocks;
}

} // namespace millrace::report
