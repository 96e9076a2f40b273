#include "app/command.h"
#include "core/base/phrase.h"
#include "core/design/design_file.h"
#include "core/design/platform.h"
#include "core/design/records.h"
#include "core/present/render.h"
#include "core/report/sections/measured.h"
#include "core/solve/solve.h"
#include "core/validate/benchmark_json.h"
#include "core/validate/import.h"

#include <QFileInfo>

namespace millrace {
namespace {

template <class Typed>
void addFigure(QStringList& figures, const char* pattern, const std::optional<Typed>& value) {
    if (value) {
        figures << render(phrase(pattern, *value), {});
    }
}

QStringList linesOf(const Benchmark& benchmark) {
    auto tools = mapped<QStringList>(benchmark.runs, &BenchmarkRun::tool);
    tools.removeDuplicates();
    QStringList lines{phrase("%1: %2", listed(tools), counted(std::ssize(benchmark.runs), "%1 run", "%1 runs"))};
    for (const BenchmarkRun& run : benchmark.runs) {
        QStringList figures;
        addFigure(figures, "read %1", run.read.rate);
        addFigure(figures, "read requests %1", run.read.iops);
        addFigure(figures, "read p99 %1", run.read.p99);
        addFigure(figures, "write %1", run.write.rate);
        addFigure(figures, "write requests %1", run.write.iops);
        addFigure(figures, "write p99 %1", run.write.p99);
        addFigure(figures, "creates %1", run.create);
        addFigure(figures, "stats %1", run.stat);
        addFigure(figures, "removals %1", run.remove);
        addFigure(figures, "GPU utilization %1", run.gpuUtilization);
        addFigure(figures, "clients: %1", run.clients);
        lines << "  " + (run.name.isEmpty() ? QString() : run.name + ": ") + figures.join(", ");
    }
    for (const QString& warning : benchmark.warnings) {
        lines << phrase("Warning. %1", warning);
    }
    return lines;
}

QStringList linesOf(const ImportReport& imported) {
    QStringList lines{{}, counted(imported.added, "%1 measurement was added.", "%1 measurements were added.")};
    for (const QString& reason : imported.leftOut) {
        lines << phrase("Left out. %1", reason);
    }
    if (!imported.leftOut.isEmpty()) {
        lines << phrase("Measure again or, if the run is sound after all, add --accept-doubtful.");
    }
    const report::Table table = report::verificationTable(imported.verifications);
    for (const report::Row& row : table.rows) {
        const std::vector<report::Cell>& cells = row.cells;
        const Message outcome = phrase("%1 (%2): measured %3, predicted %4, pass mark %5. %6", cells[0].text,
                                       cells[0].note, cells[3].text, cells[1].text, cells[2].text, row.note);
        lines << "  " + render(cells[4].text, {}).leftJustified(12) + render(outcome, {}).trimmed();
    }
    if (!imported.failed.isEmpty()) {
        lines << phrase("Pass marks missed: %1.", render(joined(imported.failed, "; "), {}));
    }
    return lines << phrase("The verdict was: %1. It is now: %2. %3", labelOf(imported.before),
                           labelOf(imported.after.verdict), imported.after.summary);
}

Outcome<ImportOptions> settingsFor(const Design& design, const Result& result, const QString& file,
                                   const QCommandLineParser& options) {
    constexpr int mostClients = 10'000'000;
    ImportOptions settings{options.value("platform"), QFileInfo(file).fileName()};
    if (settings.platform.isEmpty() && design.platforms.size() != 1) {
        return Failure(phrase("name the platform that was measured, with --platform ID."));
    }
    settings.platform = settings.platform.isEmpty() ? design.platforms.front().id : settings.platform;
    settings.plausible = plausibleOn(result, settings.platform);
    if (options.isSet("clients")) {
        settings.clients = options.value("clients").toInt();
        if (settings.clients < 1 || settings.clients > mostClients) {
            return Failure(phrase("--clients takes a whole number from 1, not '%1'.", options.value("clients")));
        }
    }
    return settings;
}

Outcome<ImportReport> importInto(const QString& path, const Benchmark& benchmark, const QString& file,
                                 const QCommandLineParser& options) {
    Outcome<Design> design = loadDesign(path, catalogForCommands());
    if (!design) {
        return Failure(design.error());
    }
    const Result before = solve(*design);
    const Outcome<ImportOptions> settings = settingsFor(*design, before, file, options);
    if (!settings) {
        return Failure(path + ": " + settings.error());
    }
    const std::vector<Measurement> measurements = measurementsOf(benchmark, *settings);
    const Outcome<int> added = addMeasurements(
        *design, measurements, options.isSet("accept-doubtful") ? Doubtful::Accept : Doubtful::LeaveOut);
    if (!added) {
        return Failure(path + ": " + added.error());
    }
    if (const Outcome<> saved = *added > 0 ? saveWithBasis(*design, path) : Outcome<>(); !saved) {
        return Failure(saved.error());
    }
    const std::vector<Verification> verifications = verify(*design);
    return ImportReport{*added,
                        before.verdict,
                        solve(*design, {.today = today()}),
                        verifications,
                        doubtsAbout(*design, measurements),
                        failedSteps(*design, verifications)};
}

Exit runResults(const QStringList& arguments, const QCommandLineParser& options) {
    if (!options.isSet("into") &&
        (options.isSet("platform") || options.isSet("clients") || options.isSet("accept-doubtful"))) {
        return Failure(phrase("--platform, --clients and --accept-doubtful need --into DESIGN."));
    }
    const Outcome<Benchmark> benchmark = loadBenchmark(arguments.first());
    if (!benchmark) {
        return Failure(benchmark.error());
    }
    std::optional<ImportReport> imported;
    if (options.isSet("into")) {
        Outcome<ImportReport> done = importInto(options.value("into"), *benchmark, arguments.first(), options);
        if (!done) {
            return Failure(done.error());
        }
        imported = *std::move(done);
    }
    const QStringList lines = linesOf(*benchmark) + (imported ? linesOf(*imported) : QStringList());
    print(options.isSet("json") ? benchmarkJson(*benchmark, imported) : lines.join(u'\n').toUtf8() + '\n');
    return Ran;
}

} // namespace

Command resultsCommand() {
    return {
        "results",
        "FILE [--json] [--into DESIGN --platform ID]",
        "Reads the output of fio, IOR and other benchmarks.",
        {{"json", phrase("Print the runs as JSON.")},
         {"into", phrase("Add the runs to this design as measurements, and save it."), "DESIGN"},
         {"platform", phrase("The platform that was measured."), "ID"},
         {"clients", phrase("How many clients took part, where the output does not say."), "N"},
         {"accept-doubtful", phrase("Also add runs that look cached, too small or too short, and let them count.")}},
        runResults};
}

} // namespace millrace
