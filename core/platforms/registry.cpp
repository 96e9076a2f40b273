#include "core/platforms/registry.h"

#include "core/platforms/rules.h"

namespace millrace {

// One line for each type: its key in files, and the function that its own file defines.
// clang-format off
#define MILLRACE_PLATFORMS(type) \
    type("lustre", lustreRules) \
    type("beegfs", beegfsRules) \
    type("weka", wekaRules) \
    type("vast", vastRules) \
    type("glusterfs", glusterfsRules) \
    type("ceph", cephRules) \
    type("storage_scale", storageScaleRules) \
    type("daos", daosRules) \
    type("parallel", parallelRules) \
    type("nfs", nfsRules) \
    type("smb", smbRules) \
    type("object", objectRules) \
    type("nvme_of", nvmeOfRules) \
    type("fc_san", fcSanRules) \
    type("iscsi", iscsiRules) \
    type("local", localRules) \
    type("service", serviceRules)
// clang-format on

#define MILLRACE_DECLARE(key, rules) const PlatformRules& rules();
MILLRACE_PLATFORMS(MILLRACE_DECLARE)

namespace {

struct Entry {
    const char* key;
    const PlatformRules& (*rules)();
};

#define MILLRACE_ENTRY(key, rules) Entry{key, rules},
constexpr Entry entries[] = {MILLRACE_PLATFORMS(MILLRACE_ENTRY)};

} // namespace

std::span<const Keyword> platformTypes() {
    static const std::vector<Keyword> types = [] {
        std::vector<Keyword> all;
        for (const Entry& entry : entries) {
            all.push_back({entry.key, entry.rules().traits().name});
        }
        return all;
    }();
    return types;
}

const PlatformRules& rulesFor(const QString& type) {
    const auto* found =
        std::ranges::find_if(entries, [&](const Entry& entry) { return type == QLatin1StringView(entry.key); });
    if (found == std::end(entries)) {
        qFatal("unknown platform type %s", qPrintable(type));
    }
    return found->rules();
}

} // namespace millrace
