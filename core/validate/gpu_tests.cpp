#include "core/present/wording.h"
#include "core/validate/commands.h"
#include "core/validate/steps.h"

namespace millrace::report {
namespace {

constexpr double gpuTestShare = 0.05;

QString dlioOptions(Bytes file, long long files, int batch, Seconds step, int readers, bool direct) {
    const QStringList settings{"workflow.generate_data=True",
                               "workflow.evaluation=False",
                               "dataset.num_files_eval=0",
                               "dataset.num_subfolders_train=" + QString::number(std::max(files / 10'000, 1LL)),
                               "dataset.num_files_train=" + QString::number(files),
                               "dataset.record_length_bytes=" + QString::number(std::llround(file.value())),
                               "reader.batch_size=" + QString::number(batch),
                               "reader.read_threads=" + QString::number(readers),
                               direct ? "reader.odirect=True" : "reader.odirect=False",
                               "train.computation_time=" + QString::number(step.value(), 'f', 5),
                               "train.epochs=3"};
    return "++workload." + settings.join(" ++workload.");
}

/// One emulated GPU for each real one reads a batch of whole files, and sleeps while the real one would compute.
void addEmulatedTraining(Plan& steps, const TestBench& data) {
    constexpr Seconds shortestStep = unit::millisecond * 100;
    constexpr double fewestSteps = 10;
    constexpr double mostFiles = 2e7;
    const WorkloadResult& job = data.job();
    if (job.serving || job.gpus < data.clients() || !job.fileSize || !(job.pace.value > ByteRate())) {
        return;
    }
    const Bytes file = std::clamp(*job.fileSize, unit::kiB, unit::giB);
    const int perClient = job.gpus / data.clients();
    const double ranks = 1.0 * perClient * data.clients();
    const ByteRate each = *job.pace.value / ranks;
    const double batch = std::ceil((each * shortestStep / file).value());
    const Bytes wanted = std::max(*job.pace.value * unit::minute * 2, file * ranks * batch * fewestSteps);
    const double files = std::floor(std::min((data.fitting(wanted, gpuTestShare) / file).value(), mostFiles));
    if (files < ranks * batch * fewestSteps - 1) {
        return;
    }
    ToolRun run = data.run(Tool::Dlio, "dlio", {data.own("dataset/dlio"), perClient, data.clients()});
    run.options = dlioOptions(file, std::llround(files), static_cast<int>(batch), file * batch / each,
                              std::max(job.readers / job.gpus, 1), true);
    run.quickOptions = dlioOptions(unit::kiB * 4, 16LL * data.clients(), 1, unit::millisecond, 1, false);
    run.writes = file * files;
    run.makes = Count(files);
    const Focus& focus = data.focus();
    const auto busy = focus.asked(CheckKind::GpuUtilization, focus.required<Share>(CheckKind::GpuUtilization));
    steps.push_back(data.test(
        {.id = "dlio",
         .title = phrase("Emulated training"),
         .purpose = phrase("DLIO reads files of %1 at the job's pace of %2, and needs no GPUs. Its rate is what the "
                           "job asked for, so it is a floor and not a peak.",
                           file, *job.pace.value),
         .passMark = joined({busy ? phrase("Accelerator utilization (AU) is at least %1.", *busy) : noPassMark(),
                             job.readPath.expected.value < job.pace.value && job.readPath.expected.value
                                 ? phrase("It uses no cache, and the storage is expected to give only %1.",
                                          qualified(job.readPath.expected))
                                 : Message()}),
         .working = job.pace.working},
        {run}));
    steps.back().script = Script::NamedTest;
}

void addDirectReads(Plan& steps, const TestBench& data) {
    const Bytes size =
        unit::miB *
        std::max(std::floor((data.fitting(unit::giB * 64, gpuTestShare / data.place().folders()) / unit::miB).value()),
                 16.0);
    const auto runOf = [&](const char* id, const char* direction) {
        ToolRun run = data.run(Tool::Gdsio, id, {data.own("dataset/gdsio")});
        run.options =
            QString("-d 0 -w 16 -s %1M -i 1M -x 0 %2").arg(std::llround((size / unit::miB).value())).arg(direction);
        run.quickOptions = QString("-d 0 -w 1 -s 4M -i 1M -x 0 ") + QString(direction).section(" -T", 0, 0);
        return run;
    };
    ToolRun layout = runOf("layout", "-I 1");
    layout.writes = size;
    steps.push_back(data.test(
        {.id = "gdsio",
         .title = phrase("Reads straight into a GPU"),
         .purpose = phrase("gdsio writes a file of %1, and reads it into GPU 0 for a minute. First set "
                           "allow_compat_mode to false in cufile.json, or reads may pass through host memory unseen.",
                           size),
         .passMark =
             joined({phrase("It ends without an error, and reports XferType GPUD."),
                     phrase("Look into a rate below that of the same run with -x 2, which goes through the host.")})},
        {layout, runOf("gdsio", "-I 0 -T 60")}));
    steps.back().script = Script::NamedTest;
}

} // namespace

void addGpuTests(Plan& steps, const TestBench& data) {
    if (!data.mounted() || !data.reads()) {
        return;
    }
    // DLIO takes one folder, and so would load only one of several mounts.
    if (data.shared() && data.place().distinctMounts().size() == 1) {
        addEmulatedTraining(steps, data);
    }
    if (data.needs(Need::Gpudirect)) {
        addDirectReads(steps, data);
    }
}

} // namespace millrace::report
