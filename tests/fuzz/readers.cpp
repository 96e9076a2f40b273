#include "tests/fuzz/readers.h"

#include "catalog/catalog.h"
#include "catalog/price_list.h"
#include "core/base/files.h"
#include "core/base/local_digits.h"
#include "core/base/parse.h"
#include "core/design/design_file.h"
#include "core/design/node.h"
#include "core/edit/requirement_list.h"
#include "core/solve/solve.h"
#include "core/survey/import_site.h"
#include "core/validate/benchmark.h"

#include <cmath>

namespace millrace::test {
namespace {

void require(bool holds, const char* what) {
    if (!holds) {
        qFatal("%s", what);
    }
}

bool usable(double number) {
    return std::isfinite(number) && number >= 0;
}

const CatalogSnapshot& stock() {
    static const CatalogSnapshot shipped = shippedCatalog();
    return shipped;
}

void quantity(const QByteArray& bytes) {
    const QString text = QString::fromUtf8(bytes);
    for (int index = 0; index <= static_cast<int>(Measure::Length); ++index) {
        const auto measure = static_cast<Measure>(index);
        if (const Outcome<double> value = parseMeasure(measure, text)) {
            require(usable(*value), "a quantity is not a usable number");
            // No field takes more, or less but for zero.
            const bool storable = *value <= 1e21 && (*value == 0 || *value >= 1e-9);
            require(!storable || parseMeasure(measure, spellMeasure(measure, *value)) == value,
                    "a quantity does not read back");
        }
    }
    const Outcome<Price> price = parsePrice(text);
    require(!price || (usable(price->amount.value()) && parsePrice(spellPrice(*price)) == price),
            "a price does not read back");
    const Outcome<Currency> currency = parseCurrency(text);
    require(!currency || parseCurrency(spellCurrency(*currency)) == currency, "a currency does not read back");
    const Outcome<Protection> protection = parseProtection(text);
    require(!protection || parseProtection(spellProtection(*protection)) == protection,
            "a protection does not read back");
    std::ignore = fromLocalDigits(text, QLocale(QLocale::German));
}

void design(const QByteArray& bytes) {
    const Outcome<Design> read = readDesign(bytes, stock());
    if (!read) {
        require(!read.error().isEmpty(), "a design is refused without a cause");
        return;
    }
    const QByteArray saved = writeDesign(*read);
    const Outcome<Design> again = readDesign(saved, {});
    require(again && writeDesign(*again) == saved, "a saved design does not open whole");
    // Larger ones are only slower.
    if (std::ranges::all_of(read->nodes, [](const Node& node) { return node.units() <= 200; })) {
        require(!solve(*read).summary.isEmpty(), "a design has no verdict");
    }
}

void csv(const QByteArray& bytes) {
    static const CatalogContents catalog{.stock = stock(), .stored = stock()};
    for (const OwnPrice& own : readPriceList(bytes, catalog, {}).value_or(CatalogChange()).prices) {
        require(!own.price || (usable(own.price->amount.value()) && !own.price->foreign),
                "a price is no sum of dollars");
        require(!own.discount || (usable(own.discount->value()) && own.discount <= unit::whole),
                "a discount is no share");
    }
}

void benchmark(const QByteArray& bytes) {
    const auto sound = [](const auto&... figures) { return ((!figures || usable(figures->value())) && ...); };
    for (const BenchmarkRun& run : readBenchmark(bytes).value_or(Benchmark()).runs) {
        require(sound(run.read.rate, run.read.iops, run.read.p99, run.write.rate, run.write.iops, run.write.p99,
                      run.create, run.stat, run.remove),
                "a result is not a usable number");
        require(run.clients.value_or(1) > 0, "a run has no clients");
    }
}

void site(const QByteArray& bytes) {
    const Outcome<Survey> survey = readSurvey({{"file", bytes}});
    // Larger ones are only slower.
    if (!survey || survey->hosts.size() > 200) {
        return;
    }
    for (const SurveyedFileSystem& system : survey->fileSystems) {
        require(usable(system.size().value_or(Bytes()).value()), "a size is not a usable number");
    }
    for (const bool serve : {false, true}) {
        Design drawn;
        if (importSite(drawn, stock(), *survey, {.serve = serve})) {
            design(writeDesign(drawn));
            std::ignore = importSite(drawn, stock(), *survey, {.serve = serve});
        }
    }
}

void requirements(const QByteArray& bytes) {
    Design design;
    design.requirements = readRequirements(decodeText(bytes)).value_or(design.requirements);
    const Outcome<Design> again = readDesign(writeDesign(design), {});
    require(again && again->requirements.size() == design.requirements.size(), "requirements do not open again");
}

} // namespace

const std::map<QString, void (*)(const QByteArray&)>& readers() {
    static const std::map<QString, void (*)(const QByteArray&)> all{
        {"quantity", quantity}, {"design", design},       {"csv", csv},
        {"site", site},         {"benchmark", benchmark}, {"requirements", requirements}};
    return all;
}

} // namespace millrace::test
