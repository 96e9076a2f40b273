#include "core/platforms/registry.h"

#include "core/platforms/rules.h"

namespace millrace {

#define MILLRACE_DECLARE(key, name, rules) std::unique_ptr<PlatformRules> rules();
MILLRACE_PLATFORMS(MILLRACE_DECLARE)

const PlatformRules& rulesFor(const QString& type) {
#define MILLRACE_ENTRY(key, name, rules) {key, rules()},
    static const std::map<QString, std::shared_ptr<PlatformRules>> byType{MILLRACE_PLATFORMS(MILLRACE_ENTRY)};
    const auto found = byType.find(type);
    if (found == byType.end()) {
        qFatal("unknown platform type %s", qPrintable(type));
    }
    return *found->second;
}

} // namespace millrace
