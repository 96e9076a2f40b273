#pragma once

#include "core/validate/plan.h"
#include "core/validate/reach.h"

namespace millrace::report {

/// How far a drill, a job in a crowd or a training step may fall short of what is predicted for it.
inline constexpr Share tolerance(0.1);

/// The tests are sized to last this long at the high end of the prediction, so that their results are trusted.
inline constexpr Seconds shortestRun = unit::second * 15;

/// Files of equal size, one for each process of a test.
struct FileSet {
    QString name; ///< Inside the test folder.
    int perClient = 1;
    int clients = 1;
    Bytes each;                 ///< Whole MiB.
    bool smallRequests = false; ///< Of 1 MiB, however large the files are.

    Bytes total() const { return each * perClient * clients; }
};

/// One workload's clients and one platform, as a test bench: how large its tests are and how they are started.
class TestBench {
public:
    /// `focus` must have a workload.
    TestBench(const Focus& focus, const PlatformResult& platform);

    const Focus& focus() const { return focus_; }
    const WorkloadResult& job() const { return *focus_.workload; }
    const PlatformResult& platform() const { return platform_; }
    const TestLocation& place() const { return place_; }
    /// Names the mount point in the shell.
    QString variable() const { return place_.variable(); }
    int clients() const { return place_.clients; }
    bool mounted() const { return platform_.presents != Presents::Objects; }
    /// Whether one client can read what another wrote.
    bool shared() const { return place_.shared; }
    bool needs(Need need) const { return focus_.check(checkKindOf(need)) != nullptr; }
    bool reads() const;
    bool writes() const;
    Expectation reading() const;
    Expectation writing() const;
    /// What one client reads with the platform to itself.
    std::optional<ByteRate> readsAlone() const;

    /// Twice the clients' memory, and two minutes of reading, as far as the capacity allows.
    FileSet largeFiles() const;
    FileSet singleClientFiles() const;
    FileSet randomFiles() const;
    /// A file for each GPU or more, and enough whole checkpoints for a run that can be timed; without any, a minute of
    /// writing.
    FileSet burstFiles() const;
    /// `wanted`, cut down to `share` of this workload's part of the safe capacity.
    Bytes fitting(Bytes wanted, double share) const;
    /// At least `wanted` processes for each client, and as many for each share of the mounts.
    int evenly(int wanted) const;
    /// `name`, told apart from that of other workloads.
    QString own(const QString& name) const { return name + suffix_; }

    /// No mark without a limit.
    template <class Typed>
    std::vector<PassMark> marks(Metric metric, int clients, std::optional<Typed> limit) const {
        return limit ? std::vector<PassMark>{{metric, platform_.id, clients, MeasuredValue(limit->value())}}
                     : std::vector<PassMark>();
    }

    ToolRun run(Tool tool, const QString& id, const FileSet& files) const;
    /// `posix` chooses that interface, and gives way to the platform's own if it has one.
    QString api(const QString& posix) const;
    ToolRun iorWrite(const QString& id, const FileSet& files) const;
    ToolRun iorRead(const QString& id, const FileSet& files, const QString& options = {}) const;
    /// Reads what `iorWrite` wrote, and compares every byte.
    ToolRun iorVerify(const QString& id, const FileSet& files) const;
    /// Goes over the files again if they would be done too soon at the `expected` rate.
    static ToolRun timed(ToolRun run, const FileSet& files, const Figure<ByteRate>& expected);
    ToolRun fio(const QString& id, const FileSet& files, const QString& options) const;
    /// The step as a test of this workload, with the command that its runs make.
    ValidationStep test(ValidationStep step, std::vector<ToolRun> runs) const;

private:
    ToolRun ior(const QString& id, const FileSet& files, const QString& options) const;
    /// At least `least` for each client, and enough for them all to ask for `rate`.
    int processes(std::optional<ByteRate> rate, int clients, int least) const;
    FileSet split(const QString& name, Bytes total, int clients, int perClient) const;

    Focus focus_;
    const PlatformResult& platform_;
    TestLocation place_;
    QString suffix_;
    int tenants_ = 1; ///< Workloads that keep test files on the platform.
};

/// Whether the workload reaches a platform, and so can be tested.
bool isTestable(const Result& result, const WorkloadResult& job);

/// IOR goes over its files again until `time` is up, and stops a read then. The run starts alongside the next.
ToolRun lasting(ToolRun run, Seconds time);

/// "60 GB/s (57,221 MiB/s)": the benchmarks print MiB/s. Rounded up, so that a pass in one unit is a pass in both.
Message rateMark(ByteRate rate);

/// In place of a pass mark that nobody asked for.
QString noPassMark();
Message bandwidthMark(const Expectation& expectation);

/// For a mark that is a requirement: says so if the prediction misses it.
QString shouldFailIf(bool missed);

} // namespace millrace::report
