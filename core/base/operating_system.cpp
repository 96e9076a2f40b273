#include "core/base/operating_system.h"

#include <QFileDevice>

#include <cerrno>
#include <csignal>
#include <unistd.h>

namespace millrace {

bool syncToDisk(const QFileDevice& file) {
    // Some file systems have nothing to sync, and say so with EINVAL.
    return fsync(file.handle()) == 0 || errno == EINVAL;
}

void surviveFileSizeLimit() {
    std::signal(SIGXFSZ, SIG_IGN);
}

} // namespace millrace
