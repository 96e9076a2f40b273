#include "core/compare/json.h"

#include "core/present/json_values.h"
#include "core/present/result_json.h"

namespace millrace {
namespace {

Json rowJson(const ComparedRow& row, const Currency& currency) {
    const auto number = [&](const std::optional<MeasuredValue>& reading) {
        return !reading ? Json() : row.money ? json(reading->as<Money>(), currency) : Json(reading->as<double>());
    };
    Json values = Json::array();
    for (const ComparedValue& entry : row.values) {
        values.push_back({{"value", number(entry.value)},
                          {"low", number(entry.low)},
                          {"high", number(entry.high)},
                          {"difference", number(entry.difference)},
                          {"status", entry.status ? json(keyOf(*entry.status)) : Json()},
                          {"text", json(entry.text, currency)},
                          {"note", json(entry.note, currency)}});
    }
    return {{"id", json(row.id)},
            {"workload", json(row.workload)},
            {"label", json(row.label, currency)},
            {"values", values}};
}

} // namespace

QByteArray comparisonJson(const Comparison& comparison, const QStringList& files) {
    const Currency currency = comparison.currency();
    const auto file = [&](std::optional<size_t> index) {
        return index ? json(files[static_cast<qsizetype>(*index)]) : Json();
    };
    Json out{{"best", file(comparison.best)},
             {"summary", json(comparison.summary, currency)},
             {"baseline", file(comparison.baseline)},
             {"today", file(comparison.today)},
             {"workloads_of", file(comparison.workloadsOf)},
             {"term", comparison.term.value()},
             {"currency", currency.code.data()},
             {"warnings", Json::array()},
             {"designs", Json::array()},
             {"figures", Json::array()}};
    for (const ComparisonWarning& warning : comparison.warnings) {
        out["warnings"].push_back({{"id", json(warning.id)}, {"message", json(warning.text, currency)}});
    }
    for (size_t index = 0; index < comparison.designs.size(); ++index) {
        const ComparedDesign& entry = comparison.designs[index];
        Json differences = Json::array();
        for (const Difference& difference : entry.differences) {
            differences.push_back({{"subject", json(difference.subject)},
                                   {"what", json(difference.what)},
                                   {"before", json(difference.before, currency)},
                                   {"after", json(difference.after, currency)}});
        }
        out["designs"].push_back(
            {{"file", file(index)},
             {"name", json(entry.name)},
             {"rank", std::ranges::find(comparison.ranking, index) - comparison.ranking.begin() + 1},
             {"tied", entry.tied},
             {"chance_cheapest", json(entry.chanceCheapest)},
             {"idle_cost", entry.idle ? json(*entry.idle, currency) : Json()},
             {"why", json(entry.why, currency)},
             {"differences", differences},
             {"result", Json::parse(resultJson(entry.result).toStdString())}});
    }
    for (const RowGroup& group : comparison.groups) {
        for (const ComparedRow& row : group.rows) {
            out["figures"].push_back(rowJson(row, currency));
        }
    }
    return printJson(out);
}

} // namespace millrace
