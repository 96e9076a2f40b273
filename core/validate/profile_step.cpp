#include "core/design/workload.h"
#include "core/present/wording.h"
#include "core/validate/import.h"
#include "core/validate/steps.h"

#include <cmath>

namespace millrace::report {
namespace {

/// As `measurementsOf` files them: large requests by their bandwidth, and small ones by their number.
void addMarks(ValidationStep& step, const TestBench& data, int clients, OpRate rate, Bytes size, Share reads) {
    const bool large = size >= largeRequest;
    for (const auto& [share, bandwidth, requests] :
         {std::tuple(reads, Metric::Read, Metric::ReadIops),
          std::tuple(unit::whole - reads, Metric::Write, Metric::WriteIops)}) {
        if (share > Share()) {
            const double limit = large ? rateOf(rate * share, size).value() : (rate * share).value();
            step.marks.push_back({large ? bandwidth : requests, data.platform().id, clients, MeasuredValue(limit)});
        }
    }
}

} // namespace

void addProfileTest(Plan& steps, const TestBench& data, const IoProfile& profile) {
    if (!data.mounted() || !profile.iops) {
        return;
    }
    // Direct I/O takes whole pages.
    const Bytes page = unit::kiB * 4;
    const Bytes size = page * std::ceil((std::min(profile.size.value_or(page), unit::miB * 4) / page).value());
    // A larger request is sent in pieces. One that is rounded up is held to no more bytes than the model gives.
    const Share pieces = profile.size.value_or(page) / size;
    const std::optional<OpRate>& expected = data.job().iops.value;
    const bool missed = expected && *profile.iops > *expected;
    const Share reach = data.job().evenness * data.platform().access.reach;
    const OpRate rate = std::min(*profile.iops * std::max(pieces, unit::whole),
                                 std::max(*profile.iops, expected.value_or(*profile.iops)) * pieces * reach);
    const Share reads(std::round(profile.readShare.value_or(unit::whole).value() * 100) / 100);
    const bool random = profile.pattern != Pattern::Sequential;
    const int clients = data.clients();
    ValidationStep step{
        .id = "profile",
        .title = phrase("The workload's own I/O"),
        .purpose = phrase(
            random ? "Random requests of %1, of which %2 are reads. Start it as the random reads are started."
                   : "Sequential requests of %1, of which %2 are reads. Start it as the random reads are started.",
            inBinary(size), reads),
        .passMark =
            joined({clients > 1 ? phrase("At least %1 in all, or %2 from one client alone, reads and writes together.",
                                         rate, rate / clients)
                                : phrase("At least %1, reads and writes together.", rate),
                    shouldFailIf(missed), expected ? phrase("Expected: %1.", qualified(data.job().iops)) : QString()}),
        .acceptance = phrase("Requests of the workload's own size and mix reach %1 or more.", rate),
        .working = data.job().iops.working};
    addMarks(step, data, clients, rate, size, reads);
    if (clients > 1) {
        addMarks(step, data, 1, rate / clients, size, reads);
    }
    const FileSet files = data.randomFiles();
    const QString options = QString("rw=%1 rwmixread=%2 bs=%3k iodepth=%4 norandommap")
                                .arg(random ? "randrw" : "rw")
                                .arg(std::llround(reads.value() * 100))
                                .arg(std::llround((size / unit::kiB).value()))
                                .arg(depthFor(data.platform(), std::min(rate, expected.value_or(rate)) / clients, size,
                                              files.perClient, 32));
    steps.push_back(data.test(step, {data.fio("profile", files, options)}));
}

} // namespace millrace::report
