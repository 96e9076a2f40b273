#include "core/platforms/registry.h"

#include "core/platforms/rules.h"

namespace millrace {

#define MILLRACE_DECLARE(key, name, rules) const PlatformRules& rules();
MILLRACE_PLATFORMS(MILLRACE_DECLARE)

namespace {

struct Entry {
    const char* key;
    const PlatformRules& (*rules)();
};

#define MILLRACE_ENTRY(key, name, rules) Entry{key, rules},
constexpr Entry entries[] = {MILLRACE_PLATFORMS(MILLRACE_ENTRY)};

} // namespace

const PlatformRules& rulesFor(const QString& type) {
    const auto* found =
        std::ranges::find_if(entries, [&](const Entry& entry) { return type == QLatin1StringView(entry.key); });
    if (found == std::end(entries)) {
        qFatal("unknown platform type %s", qPrintable(type));
    }
    return found->rules();
}

} // namespace millrace
