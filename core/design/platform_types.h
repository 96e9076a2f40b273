#pragma once

#include "core/design/keywords.h"

#include <algorithm>

// One line for each type: its key in files, its name, and the function that its file in core/platforms defines.
// clang-format off
#define MILLRACE_PLATFORMS(type) \
    type("lustre", "Lustre", lustreRules) \
    type("beegfs", "BeeGFS", beegfsRules) \
    type("weka", "WEKA", wekaRules) \
    type("vast", "VAST", vastRules) \
    type("glusterfs", "GlusterFS", glusterfsRules) \
    type("ceph", "Ceph", cephRules) \
    type("storage_scale", "Storage Scale", storageScaleRules) \
    type("daos", "DAOS", daosRules) \
    type("parallel", "Parallel file system", parallelRules) \
    type("nfs", "NFS", nfsRules) \
    type("smb", "SMB", smbRules) \
    type("object", "Object storage", objectRules) \
    type("nvme_of", "NVMe over Fabrics", nvmeOfRules) \
    type("fc_san", "Fibre Channel SAN", fcSanRules) \
    type("iscsi", "iSCSI", iscsiRules) \
    type("local", "Local drives", localRules) \
    type("service", "Cloud service", serviceRules)
// clang-format on

namespace millrace {

inline std::span<const Keyword> platformTypes() {
#define MILLRACE_KEYWORD(key, name, rules) Keyword{key, name},
    static constexpr Keyword types[] = {MILLRACE_PLATFORMS(MILLRACE_KEYWORD)};
    return types;
}

inline QString platformTypeName(const QString& type) {
    return translated(*std::ranges::find(platformTypes(), type, &Keyword::key));
}

} // namespace millrace
