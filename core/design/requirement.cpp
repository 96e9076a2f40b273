#include "core/design/requirement.h"

#include "core/design/field_table.h"

namespace millrace {
namespace {

/// Its unit follows from the check, which the table therefore lists before it.
Field<Requirement> figureField() {
    const auto measureIn = [](const Requirement& requirement) {
        return requirement.check ? measureOf(*requirement.check) : std::nullopt;
    };
    return {
        {.key = "figure", .label = "Figure", .help = "In place of what the check asks for.", .shape = Shape::Quantity},
        [=](const Requirement& requirement) {
            const auto measure = measureIn(requirement);
            return requirement.figure && measure ? QStringList(spellMeasure(*measure, requirement.figure->as<double>()))
                                                 : QStringList();
        },
        [=](Requirement& requirement, const QStringList& texts) -> Outcome<> {
            const auto measure = measureIn(requirement);
            if (texts.isEmpty()) {
                requirement.figure.reset();
                return {};
            }
            if (!measure) {
                return Failure(requirement.check ? phrase("the check '%1' takes no figure.", keyOf(*requirement.check))
                                                 : phrase("a figure needs a check to be set against."));
            }
            const Outcome<double> value =
                parseBounded(*measure, texts.first(), {.most = measure == Measure::Percent ? 1 : 1e21});
            if (!value) {
                return Failure(value.error());
            }
            requirement.figure = MeasuredValue(*value);
            return {};
        }};
}

} // namespace

std::optional<Measure> measureOf(CheckKind kind) {
    using enum CheckKind;
    switch (kind) {
    case Read:
    case Write:
        return Measure::Rate;
    case Metadata:
    case Iops:
        return Measure::Operations;
    case Capacity:
        return Measure::Size;
    case Files:
    case RackSpace:
        return Measure::Number;
    case Latency:
    case MeanLatency:
    case Deadline:
    case ColdStart:
        return Measure::Time;
    case GpuUtilization:
    case Stall:
        return Measure::Percent;
    case Power:
        return Measure::Power;
    default:
        return std::nullopt;
    }
}

template <>
const std::vector<Field<Requirement>>& fieldsOf<Requirement>() {
    return builtOnce<Requirement>([](FieldTable<Requirement>& table) {
        table.add("number", &Requirement::number, codec::text(), "Number");
        table.add("text", &Requirement::text, codec::text(), "Requirement").required();
        table.add("check", &Requirement::check, keyword<CheckKind>(), "Check");
        // No reference: a requirement outlives its workload, and is then open.
        table.add("workload", &Requirement::workload, codec::text(), "Workload");
        table.add(figureField());
        table.add("answer", &Requirement::answer, codec::text(), "Answer");
        table.add("met", &Requirement::met, codec::flag(), "Met");
    });
}

} // namespace millrace
