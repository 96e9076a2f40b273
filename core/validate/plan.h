#pragma once

#include "core/design/design.h"
#include "core/present/focus.h"

namespace millrace::report {

/// Larger files read like those of the large-file test, and need no packing.
inline constexpr Bytes smallFile = unit::mB * 64;

/// A number of a pass mark, to set a measurement against.
struct PassMark {
    Metric metric;
    QString platform;
    int clients;
    MeasuredValue limit; ///< The least that passes; for a latency, the most.
};

/// Where the tests of one platform keep their files.
struct TestLocation {
    QString platform;
    /// The shell variables that name its mount points, each once for every share of the traffic that it takes.
    QStringList mounts;
    bool shared = true; ///< Else each client has a volume of its own.
    int clients = 1;
    bool slurm = false; ///< Else Open MPI starts what runs on several of them.

    QString variable() const { return mounts.value(0); }
    /// Of the clients, how many have a test folder of their own.
    int folders() const { return shared ? 1 : clients; }
    QStringList distinctMounts() const {
        QStringList distinct = mounts;
        distinct.removeDuplicates();
        return distinct;
    }
};

enum class Tool { Fio, Ior, Mdtest, Dlio, Gdsio };

/// One start of a benchmark. The proposal's command and the kit's script are both made from it.
struct ToolRun {
    Tool tool = Tool::Ior;
    QString id;   ///< The step that its figures belong to; "layout" where they belong to none.
    QString name; ///< Of its job file and its output.
    TestLocation place;
    QString file; ///< Inside the test folder: "dataset/large".
    int perClient = 1;
    QString options;
    QString quickOptions;   ///< The same test, for a second and on a few megabytes.
    Bytes writes;           ///< By all its clients.
    Count makes;            ///< mdtest's files, from all its clients.
    QString preload;        ///< A library for a full run of fio.
    bool alongside = false; ///< The next run starts without waiting for it.
    int copies = 1;         ///< Started at once. The options tell them apart by `$job`.
};

/// What the kit makes of a step.
enum class Script {
    None,       ///< It is done by hand.
    Check,      ///< Looks at the machine, and changes nothing.
    Folder,     ///< Makes the test folder.
    AsRoot,     ///< Prepares the test folder further. The kit tries it, and goes on if it is refused.
    Test,       ///< Starts its `runs`.
    NamedTest,  ///< The same, but only when it is named, since few sites have its tool.
    Inspection, ///< Looks at the test files.
    CleanUp
};

struct ValidationStep {
    QString id; ///< Saved with measurements, so it never changes.
    QString title;
    Message purpose;
    QString command;    ///< Shell lines. Those of a test work only in a folder of their own.
    Message passMark;   ///< With this design's numbers. Empty only for setting up and clearing away.
    Message acceptance; ///< The pass mark in a buyer's words. Empty unless it is something that they asked for.
    Working working;    ///< Of the figure that the pass mark rests on.
    std::vector<PassMark> marks;
    Script script = Script::None;
    std::vector<ToolRun> runs;
    TestLocation place;     ///< For a step that concerns one platform's test folder.
    QString workload;       ///< Empty for a step that serves them all.
    bool asRoot = false;    ///< An inspection that an ordinary user may be refused.
    bool namesPort = false; ///< Its command uses the variable NIC.
};

using Plan = std::vector<ValidationStep>;

/// The tests that would prove the design for each workload that reaches a platform, in the order to run them and with
/// what they share done once. `design` gives the workloads' I/O profiles.
Plan wholeValidationPlan(const Result& result, const Design& design = {});

} // namespace millrace::report
