#include "app/command.h"
#include "core/advise/advice_json.h"
#include "core/advise/advisor.h"
#include "core/advise/cloud_brief.h"
#include "core/base/output_folder.h"
#include "core/base/phrase.h"
#include "core/compare/qualities.h"
#include "core/design/codecs.h"
#include "core/design/design_file.h"
#include "core/solve/solve.h"

namespace millrace {
namespace {

constexpr QLatin1StringView indent("      ");

QString headingOf(const Option& option) {
    return option.objections.empty() ? phrase("%1 (%2)", option.name, labelOf(option.result.verdict).toLower())
                                     : option.name;
}

void addShortlisted(Messages& lines, const Option& option) {
    lines << QString::number(option.place).rightJustified(4) + "  " + headingOf(option);
    Messages qualities;
    for (const Quality& quality : option.qualities) {
        if (!quality.value.isEmpty()) {
            qualities << phrase("%1: %2.", quality.label, quality.value);
        }
    }
    for (const Message& line : {Message(option.chooseWhen), option.makeUp,
                                joined({option.why, option.premises.join(u' ')}), joined(qualities)}) {
        if (!line.isEmpty()) {
            lines << QString(indent) + line;
        }
    }
}

void addOther(Messages& lines, const Option& option, const std::vector<Option>& peers) {
    lines << "   -  " + headingOf(option);
    if (option.sized) {
        lines << QString(indent) + option.makeUp;
    }
    lines << QString(indent) + joined({option.why, option.premises.join(u' ')});
    Messages variants;
    for (const Option& other : peers) {
        if (other.variantOf == option.key && other.sized) {
            variants << phrase("%1 (%2)", other.name, *other.result.cost.total.value);
        }
    }
    if (!variants.isEmpty()) {
        lines << QString(indent) + phrase("Likewise: %1.", listed(variants));
    }
}

Messages rankingOf(const Advice& advice, bool all) {
    Messages lines{advice.summary};
    if (!advice.candidates.empty()) {
        lines << QString() << phrase("Shortlist");
    }
    for (const Option& option : advice.candidates) {
        if (option.place > 0) {
            addShortlisted(lines, option);
        }
    }
    if (!all && !advice.candidates.empty()) {
        return lines << QString()
                     << phrase("Candidates: %1. Rejected: %2. Add --all to see each, and why.",
                               advice.candidates.size(), advice.rejected.size());
    }
    for (const auto& [heading, options] :
         {std::pair("Candidates", &advice.candidates), std::pair("Rejected", &advice.rejected)}) {
        if (!options->empty()) {
            lines << QString() << phrase(heading);
        }
        for (const Option& option : *options) {
            if (option.variantOf.isEmpty()) {
                addOther(lines, option, *options);
            }
        }
    }
    return lines;
}

Messages remedyLines(const std::vector<Remedy>& remedies, const QString& subject) {
    Messages lines;
    if (!remedies.empty()) {
        lines << QString() << phrase("Without a purchase, for %1", subject);
    }
    for (const Remedy& remedy : remedies) {
        lines << phrase("  %1: %2 %3", remedy.fix.label, remedy.effect, remedy.drawback);
    }
    return lines;
}

Messages sensitivityLines(const std::vector<Sensitivity>& inputs) {
    const auto cost = [](std::optional<Money> total) { return total ? Message(*total) : phrase("it cannot pass"); };
    Messages lines;
    Messages crossovers;
    for (const Sensitivity& input : inputs) {
        if (lines.isEmpty()) {
            lines << QString() << phrase("What moves the cost of %1", input.option)
                  << phrase("  With nothing changed, and no budget to keep to: %1.", cost(input.unchanged));
        }
        lines << phrase("  %1 (%2): halved, %3; doubled, %4.", input.input, input.value, cost(input.halved),
                        cost(input.doubled));
        for (const Sensitivity::Crossover& crossover : input.crossovers) {
            crossovers << "  " + crossover.text;
        }
    }
    if (!crossovers.isEmpty()) {
        lines << QString() << phrase("Where the answer changes") << crossovers;
    }
    return lines;
}

Outcome<> saveOptions(const Advice& advice, const QString& folder, const QString& input) {
    std::vector<OutputFile> files;
    for (const auto* options : {&advice.candidates, &advice.rejected}) {
        for (const Option& option : *options) {
            const Design design = options == &advice.candidates ? withAlternatives(option, advice) : option.design;
            files.push_back({fileNameOf(option, files.size() + 1), writeDesign(design)});
        }
    }
    return OutputFolder{.path = folder, .list = ".millrace-options", .input = input}.write(std::move(files));
}

Exit runAdvise(const QStringList& arguments, const QCommandLineParser& options) {
    const CatalogSnapshot stock = catalogForCommands();
    Outcome<Design> design = loadDesign(arguments.first(), stock);
    if (design && options.isSet("cloud")) {
        const Outcome<Cloud> cloud = keyword<Cloud>().parse(options.value("cloud"));
        design = cloud ? briefInCloud(*design, stock, *cloud) : Failure("--cloud: " + cloud.error());
    }
    if (!design) {
        return Failure(design.error());
    }
    const AdviseOptions settings{.today = today()};
    const Outcome<Advice> advice = advise(*design, stock, settings);
    if (!advice) {
        return Failure(phrase("%1: %2", arguments.first(), advice.error()));
    }
    const Outcome<> saved =
        options.isSet("out") ? saveOptions(*advice, options.value("out"), arguments.first()) : Outcome<>();
    if (!saved) {
        return Failure(saved.error());
    }
    const Result drawn = solve(*design, {.today = settings.today});
    const Option* first =
        drawn.verdict == Verdict::Incomplete && !advice->candidates.empty() ? advice->candidates.data() : nullptr;
    const std::vector<Remedy> remedies =
        first ? remediesFor(first->design, first->result, stock) : remediesFor(*design, drawn, stock);
    std::optional<std::vector<Sensitivity>> sensitivity;
    if (options.isSet("sensitivity")) {
        sensitivity = sensitivityOf(*advice, stock, settings).value();
    }
    if (options.isSet("json")) {
        print(adviceJson(*advice, remedies, sensitivity));
        return Ran;
    }
    const Messages lines = rankingOf(*advice, options.isSet("all")) +
                           remedyLines(remedies, first ? first->name : phrase("the design as drawn")) +
                           sensitivityLines(sensitivity.value_or(std::vector<Sensitivity>()));
    printLines(lines, design->currency());
    return Ran;
}

} // namespace

Command adviseCommand() {
    return {"advise",
            "FILE [--all] [--json] [--out DIR] [--sensitivity] [--cloud NAME]",
            "Finds the best designs for the file's workloads.",
            {{"all", phrase("List every option after the shortlist.")},
             {"cloud", phrase("Put the same workloads in this cloud: aws, azure, gcp or oci."), "NAME"},
             {"json", phrase("Print the ranking as JSON.")},
             {"out", phrase("Save each option as a design in this folder."), "DIR"},
             {"sensitivity", phrase("Also find which inputs matter, and where the answer changes.")}},
            runAdvise};
}

} // namespace millrace
