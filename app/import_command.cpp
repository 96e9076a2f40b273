#include "app/command.h"
#include "core/base/files.h"
#include "core/base/phrase.h"
#include "core/design/codecs.h"
#include "core/design/design_file.h"
#include "core/design/host_list.h"
#include "core/solve/solve.h"
#include "core/survey/import_site.h"

#include <QFileInfo>

namespace millrace {
namespace {

Outcome<SiteAnswers> siteAnswersIn(const QCommandLineParser& options) {
    SiteAnswers answers{.serve = options.isSet("serve")};
    for (const QString& value : options.values("gpus")) {
        const Outcome<QStringList> hosts = expandHosts(value.section(u'=', 0, -2));
        const Outcome<int> gpus = codec::integer(0, 1000).parse(value.section(u'=', -1));
        if (!hosts || !gpus || hosts->isEmpty()) {
            return Failure(phrase("--gpus takes hosts and the GPUs in each, as in 'gpu[001-200]=4'. %1",
                                  hosts ? QString() : hosts.error())
                               .trimmed());
        }
        answers.gpus.emplace_back(*hosts, *gpus);
    }
    for (const auto& [option, carries] : {std::pair("storage-fabric", true), std::pair("compute-fabric", false)}) {
        for (const QString& file : options.values(option)) {
            answers.carriesStorage[QFileInfo(file).fileName()] = carries;
        }
    }
    return answers;
}

Messages reviewLines(const SiteReview& review) {
    Messages lines;
    const auto add = [&](const QString& heading, const auto& sentences) {
        if (!sentences.isEmpty()) {
            lines << heading;
            std::ranges::for_each(sentences, [&](const auto& sentence) { lines << "  " + sentence; });
        }
    };
    add(phrase("Found"), review.found);
    add(phrase("Assumed"), review.assumed);
    add(phrase("Unknown"), review.unknown);
    add(phrase("Warnings"), review.warnings);
    return lines;
}

Outcome<Survey> surveyOfFiles(const QStringList& paths, const QString& output) {
    std::vector<SiteFile> files;
    for (const QString& path : paths) {
        const Outcome<QByteArray> bytes = readFile(path);
        if (!bytes) {
            return Failure(bytes.error());
        }
        if (QFileInfo(path) == QFileInfo(output)) {
            return Failure(phrase("%1: the design would replace a file that it is made from.", path));
        }
        files.push_back({path, *bytes});
    }
    return readSurvey(files);
}

Exit runImport(const QStringList& arguments, const QCommandLineParser& options) {
    const Outcome<QString> output =
        options.isSet("into") && !options.isSet("o") ? options.value("into") : outputPath(options);
    const Outcome<SiteAnswers> answers = output ? siteAnswersIn(options) : Failure(output.error());
    const Outcome<Survey> survey = answers ? surveyOfFiles(arguments, *output) : Failure(answers.error());
    if (!survey) {
        return Failure(survey.error());
    }
    const CatalogSnapshot stock = catalogForCommands();
    Outcome<Design> design = options.isSet("into") ? loadDesign(options.value("into"), stock) : Design();
    const Outcome<SiteReview> review = design ? importSite(*design, stock, *survey, *answers) : Failure(design.error());
    const Outcome<> saved = review ? saveWithBasis(*design, *output) : Failure(review.error());
    if (!saved) {
        return Failure(saved.error());
    }
    if (options.isSet("json")) {
        print(surveyJson(*survey, *review));
    } else {
        printLines(reviewLines(*review));
    }
    return Ran;
}

} // namespace

Command importCommand() {
    return {"import",
            "FILE... -o DESIGN [--json]",
            "Draws a site from ibnetdiscover, Slurm's files, lfs df and the like.",
            {outputOption(),
             {"json", phrase("Print what was found as JSON.")},
             {"into", phrase("Add to this design, and save it there unless -o names another file."), "DESIGN"},
             {"gpus", phrase("The GPUs in each of some hosts, as in 'gpu[001-200]=4'."), "HOSTS=N"},
             {"storage-fabric", phrase("The fabric in this file carries storage traffic."), "FILE"},
             {"compute-fabric", phrase("It only joins the GPUs, so leave it out."), "FILE"},
             {"serve", phrase("A model's config.json is for inference, and not for training.")}},
            runImport,
            1,
            INT_MAX};
}

} // namespace millrace
