#include "core/report/revisions/record.h"

#include "core/base/files.h"
#include "core/base/parse.h"
#include "core/design/json_fields.h"
#include "core/design/part.h"
#include "core/design/presentation.h"
#include "core/design/records.h"
#include "core/design/requirement.h"
#include "core/present/wording.h"

#include <QCryptographicHash>

#include <nlohmann/json.hpp>

namespace millrace::report {
namespace {

constexpr std::array verdicts{Verdict::Incomplete, Verdict::Fail, Verdict::Marginal, Verdict::Pass};

template <class Typed>
Json figureJson(const Figure<Typed>& figure) {
    if (!figure.value) {
        return {};
    }
    Json json{{"value", figure.value->value()}};
    if (figure.low && figure.high) {
        json["low"] = figure.low->value();
        json["high"] = figure.high->value();
    }
    if (figure.basis == Basis::Measured) {
        json["measured"] = true;
    } else if (figure.working.unverified()) {
        json["unverified"] = true;
    }
    return json;
}

Json headlineJson(const Result& result) {
    Json json{{"verdict", keyOf(result.verdict).toStdString()}, {"workloads", Json::object()}};
    for (const WorkloadResult& job : result.workloads) {
        const PlatformResult* platform = findById(result.platforms, job.platform);
        json["workloads"][job.id.toStdString()] = {
            {"name", job.name.toStdString()},
            {"read", figureJson(job.mostRead)},
            {"write", figureJson(job.writePath.expected)},
            {"opens", figureJson(job.opens)},
            {"safe_capacity", platform ? figureJson(platform->capacity.safe) : Json()},
            {"duration", figureJson(job.duration)}};
    }
    json["cost"] = {{"purchase", figureJson(result.cost.purchase)},
                    {"total", figureJson(result.cost.total)},
                    {"unpriced", result.cost.unpriced.size()},
                    {"currency", spellCurrency(result.cost.currency).toStdString()}};
    return json;
}

template <class Entry>
void dropCitations(std::vector<Entry>& entries) {
    for (Entry& entry : entries) {
        for (auto& [key, source] : entry.sources) {
            source.reference.clear();
            source.note.clear();
        }
    }
}

/// Without what no figure depends on.
Design essenceOf(Design design) {
    design.revisions.clear();
    design.alternatives.clear();
    design.decisions.clear();
    for (Requirement& requirement : design.requirements) {
        requirement.answer.clear();
    }
    design.notes.clear();
    *design.proposal = {};
    dropCitations(design.parts);
    dropCitations(design.profiles);
    dropCitations(design.tariffs);
    return design;
}

/// Null where anything is missing or of another shape: the file may hold any JSON here.
const Json& memberOf(const Json& object, const char* key) {
    static const Json none;
    return object.is_object() && object.contains(key) ? object[key] : none;
}

template <class Typed>
Figure<Typed> figureFrom(const Json& json) {
    const auto number = [&](const char* key) {
        const Json& member = memberOf(json, key);
        return member.is_number() ? std::optional(Typed(member.get<double>())) : std::nullopt;
    };
    return {number("value"), number("low"), number("high"),
            memberOf(json, "measured") == true ? Basis::Measured : Basis::Modelled};
}

template <class Typed>
RecordedFigure recorded(const Json& owner, const char* key, const char* label, const Style& style) {
    const Json& json = memberOf(owner, key);
    const Figure<Typed> figure = figureFrom<Typed>(json);
    return {.key = key,
            .label = phrase(label),
            .text = render(textOf(figure), style),
            .range = render(qualifierOf(figure), style),
            .unverified = memberOf(json, "unverified") == true,
            .known = figure.value.has_value()};
}

RecordedFigure recordedCost(const Json& cost, const char* key, const char* label, const Style& style) {
    // As the reader of that revision saw it, whatever the rate is now; but sums in two currencies would not compare.
    const Json& spelt = memberOf(cost, "currency");
    const Currency then =
        parseCurrency(QString::fromStdString(spelt.is_string() ? spelt.get<std::string>() : "")).value_or(Currency{});
    RecordedFigure figure =
        recorded<Money>(cost, key, label, {then.code == style.currency.code ? then : style.currency});
    figure.price = true;
    if (memberOf(cost, "unpriced") != 0) {
        figure.known = figureFrom<Money>(memberOf(cost, key)).value.value_or(Money()) > Money();
        figure.text = figure.known ? phrase("at least %1", figure.text) : unknownText();
    }
    return figure;
}

std::vector<RecordedFigure> figuresFrom(const Json& json, const Style& style) {
    const Json& jobs = memberOf(json, "workloads");
    const Json& cost = memberOf(json, "cost");
    const Verdict* verdict =
        firstWhere(verdicts, [&](Verdict each) { return memberOf(json, "verdict") == keyOf(each).toStdString(); });
    if (!verdict || !jobs.is_object() || !memberOf(cost, "unpriced").is_number()) {
        return {};
    }
    std::vector<RecordedFigure> figures{
        {.key = "verdict", .label = phrase("Verdict"), .text = labelOf(*verdict), .mark = markOf(*verdict)}};
    for (const auto& [id, job] : jobs.items()) {
        const Json& name = memberOf(job, "name");
        for (RecordedFigure figure : {recorded<ByteRate>(job, "read", "Read bandwidth", style),
                                      recorded<ByteRate>(job, "write", "Write bandwidth", style),
                                      recorded<OpRate>(job, "opens", "File opens", style),
                                      recorded<Bytes>(job, "safe_capacity", "Safe capacity", style),
                                      recorded<Seconds>(job, "duration", "Length of the run", style)}) {
            figure.key += u'/' + QString::fromStdString(id);
            figure.subject = QString::fromStdString(name.is_string() ? name.get<std::string>() : id);
            figures.push_back(std::move(figure));
        }
    }
    figures.push_back(recordedCost(cost, "purchase", "Purchase", style));
    figures.push_back(recordedCost(cost, "total", "Total cost over the term", style));
    return figures;
}

Json parsed(const Revision& revision) {
    return parseJson(revision.figures.toUtf8()).value_or(Json());
}

} // namespace

QString modelVersion() {
    const QByteArray factors = readFile(":/model/losses.json").value().simplified();
    return MILLRACE_VERSION "+" + QCryptographicHash::hash(factors, QCryptographicHash::Sha256).toHex().left(8);
}

Revision revisionOf(const Design& design, const Result& result, const QString& name, const QString& date) {
    Json figures = headlineJson(result);
    figures["design"] = designToJson(essenceOf(design));
    return {name, date, modelVersion(), QString::fromStdString(figures.dump())};
}

std::optional<Design> designIn(const Revision& revision) {
    const Json figures = parsed(revision);
    const Json& copy = memberOf(figures, "design");
    if (!copy.is_object()) {
        return std::nullopt;
    }
    Outcome<Design> design = designFromJson(copy);
    return design && complete(*design, CatalogSnapshot{}) ? std::optional(*std::move(design)) : std::nullopt;
}

std::vector<RecordedFigure> figuresIn(const Revision& revision, const Style& style) {
    return figuresFrom(parsed(revision), style);
}

std::vector<RecordedFigure> figuresIn(const Result& result, const Style& style) {
    return figuresFrom(headlineJson(result), style);
}

} // namespace millrace::report
