#include "core/advise/advice_json.h"

#include "core/base/notation.h"
#include "core/compare/qualities.h"
#include "core/present/json_values.h"

namespace millrace {
namespace {

Json optionJson(const Option& option, size_t place) {
    QStringList reasons;
    std::ranges::transform(option.objections, std::back_inserter(reasons), &Objection::id);
    reasons.removeDuplicates();
    return {{"name", json(option.name)},
            {"key", json(option.key)},
            {"type", json(option.type)},
            {"parts", json(option.parts)},
            {"make_up", json(option.makeUp)},
            {"verdict", json(keyOf(option.objections.empty() ? option.result.verdict : Verdict::Fail))},
            {"cost", option.sized ? costJson(option.result.cost) : Json()},
            {"margin", json(option.margin)},
            {"reasons", json(reasons)},
            {"why", json(option.why)},
            {"premises", json(option.premises)},
            {"variant_of", json(option.variantOf)},
            {"file", json(fileNameOf(option, place))}};
}

Json candidateJson(const Option& option, size_t place, const CatalogSnapshot& stock) {
    Json entry = optionJson(option, place);
    entry["tied"] = option.tied;
    entry["on_frontier"] = option.onFrontier;
    entry["qualities"] = Json::object();
    for (const Quality& quality : qualitiesOf(option.design, stock)) {
        entry["qualities"][quality.id.toStdString()] = json(quality.value);
    }
    return entry;
}

Json sensitivityJson(const Sensitivity& input) {
    Json crossovers = Json::array();
    for (const Sensitivity::Crossover& crossover : input.crossovers) {
        crossovers.push_back({{"factor", json(crossover.ofPresent)},
                              {"value", json(crossover.value)},
                              {"option", json(crossover.option)},
                              {"waiving", json(crossover.waiving)},
                              {"text", json(crossover.text)}});
    }
    return {{"input", json(input.input)},        {"value", json(input.value)},     {"option", json(input.option)},
            {"halved", json(input.halved)},      {"doubled", json(input.doubled)}, {"crossovers", crossovers},
            {"unchanged", json(input.unchanged)}};
}

} // namespace

QString fileNameOf(const Option& option, size_t place) {
    return QStringLiteral("%1-%2.millrace").arg(QString::number(place).rightJustified(3, u'0'), option.key);
}

QByteArray adviceJson(const Advice& advice, const CatalogSnapshot& stock, const std::vector<Remedy>& remedies,
                      const std::optional<std::vector<Sensitivity>>& sensitivity) {
    const NotationScope scope(advice.brief.currency());
    Json out{{"summary", json(advice.summary)}, {"designs_solved", advice.designsSolved},
             {"candidates", Json::array()},     {"rejected", Json::array()},
             {"fixes", Json::array()},          {"sensitivity", sensitivity ? Json::array() : Json()}};
    size_t place = 0;
    for (const Option& option : advice.candidates) {
        out["candidates"].push_back(candidateJson(option, ++place, stock));
    }
    for (const Option& option : advice.rejected) {
        out["rejected"].push_back(optionJson(option, ++place));
    }
    for (const Remedy& remedy : remedies) {
        out["fixes"].push_back({{"id", json(remedy.id)},
                                {"name", json(remedy.fix.label)},
                                {"verdict", json(keyOf(remedy.verdict))},
                                {"effect", json(remedy.effect)},
                                {"drawback", json(remedy.drawback)}});
    }
    for (const Sensitivity& input : sensitivity.value_or(std::vector<Sensitivity>())) {
        out["sensitivity"].push_back(sensitivityJson(input));
    }
    return printJson(out);
}

} // namespace millrace
