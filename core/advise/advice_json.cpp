#include "core/advise/advice_json.h"

#include "core/compare/qualities.h"
#include "core/present/json_values.h"

namespace millrace {
namespace {

Json optionJson(const Option& option, size_t place, const Currency& currency) {
    auto reasons = mapped<QStringList>(option.objections, &Objection::id);
    reasons.removeDuplicates();
    return {{"name", json(option.name)},
            {"key", json(option.key)},
            {"type", json(option.type)},
            {"vendor", json(option.vendor)},
            {"parts", json(option.parts)},
            {"make_up", json(option.makeUp, currency)},
            {"verdict", json(keyOf(option.objections.empty() ? option.result.verdict : Verdict::Fail))},
            {"cost", option.sized ? costJson(option.result.cost) : Json()},
            {"margin", json(option.margin)},
            {"reasons", json(reasons)},
            {"why", json(option.why, currency)},
            {"premises", json(option.premises)},
            {"variant_of", json(option.variantOf)},
            {"file", json(fileNameOf(option, place))}};
}

Json candidateJson(const Option& option, size_t place, const Currency& currency) {
    Json entry = optionJson(option, place, currency);
    const auto idle = option.result.idleCost();
    entry["tied"] = option.tied;
    entry["level_with"] = json(option.levelWith);
    entry["survives"] = option.survives;
    entry["idle_cost"] = idle ? json(*idle, currency) : Json();
    entry["chance_cheapest"] = json(option.chanceCheapest);
    entry["shortlist"] = option.place > 0 ? Json(option.place) : Json();
    entry["choose_when"] = json(option.chooseWhen);
    entry["on_frontier"] = option.onFrontier;
    entry["qualities"] = Json::object();
    for (const Quality& quality : option.qualities) {
        entry["qualities"][quality.id.toStdString()] = json(quality.value, currency);
    }
    return entry;
}

Json sensitivityJson(const Sensitivity& input, const Currency& currency) {
    Json crossovers = Json::array();
    for (const Sensitivity::Crossover& crossover : input.crossovers) {
        crossovers.push_back({{"factor", json(crossover.ofPresent)},
                              {"value", json(crossover.value, currency)},
                              {"option", json(crossover.option)},
                              {"waiving", json(crossover.waiving)},
                              {"text", json(crossover.text, currency)}});
    }
    return {{"input", json(input.input)},
            {"value", json(input.value, currency)},
            {"option", json(input.option, currency)},
            {"halved", json(input.halved, currency)},
            {"doubled", json(input.doubled, currency)},
            {"crossovers", crossovers},
            {"unchanged", json(input.unchanged, currency)}};
}

} // namespace

QString fileNameOf(const Option& option, size_t place) {
    return QStringLiteral("%1-%2.millrace").arg(QString::number(place).rightJustified(3, u'0'), option.key);
}

QByteArray adviceJson(const Advice& advice, const std::vector<Remedy>& remedies,
                      const std::optional<std::vector<Sensitivity>>& sensitivity) {
    const Currency currency = advice.brief.currency();
    Json out{{"summary", json(advice.summary, currency)},
             {"designs_solved", advice.designsSolved},
             {"deciding_prices", json(advice.decidingPrices)},
             {"candidates", Json::array()},
             {"rejected", Json::array()},
             {"fixes", Json::array()},
             {"sensitivity", sensitivity ? Json::array() : Json()}};
    size_t place = 0;
    for (const Option& option : advice.candidates) {
        out["candidates"].push_back(candidateJson(option, ++place, currency));
    }
    for (const Option& option : advice.rejected) {
        out["rejected"].push_back(optionJson(option, ++place, currency));
    }
    for (const Remedy& remedy : remedies) {
        out["fixes"].push_back({{"id", json(remedy.id)},
                                {"name", json(remedy.fix.label, currency)},
                                {"verdict", json(keyOf(remedy.verdict))},
                                {"effect", json(remedy.effect, currency)},
                                {"drawback", json(remedy.drawback, currency)}});
    }
    for (const Sensitivity& input : sensitivity.value_or(std::vector<Sensitivity>())) {
        out["sensitivity"].push_back(sensitivityJson(input, currency));
    }
    return printJson(out);
}

} // namespace millrace
