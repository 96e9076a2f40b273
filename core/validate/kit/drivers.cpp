#include "core/validate/kit/drivers.h"

#include <algorithm>

namespace millrace::report {

CsiDriver csiDriverNamed(const QString& name) {
    // Only what each driver needs to reach the storage.
    static const std::vector<CsiDriver> drivers{
        {"fss.csi.oraclecloud.com",
         {R"(availabilityDomain: "${AVAILABILITY_DOMAIN}")", R"(compartmentOcid: "${COMPARTMENT_OCID}")",
          R"(mountTargetOcid: "${MOUNT_TARGET_OCID}")"},
         "${FILE_SYSTEM_OCID}:${SERVER%1}:${EXPORT}"},
        {"lustre.csi.oraclecloud.com",
         {},
         "${MGS%1}@tcp:/${FSNAME%1}",
         {"fsType: lustre", R"(volumeAttributes: {setupLnet: "true"})"}},
        {"blockvolume.csi.oraclecloud.com", {R"(vpusPerGB: "${VPUS_PER_GB}")", "attachment-type: iscsi"}},
        {"efs.csi.aws.com", {}, "${FILE_SYSTEM_ID%1}"},
        {"fsx.csi.aws.com",
         {},
         "${FILE_SYSTEM_ID%1}",
         {R"(volumeAttributes: {dnsname: "${MGS%1}", mountname: "${FSNAME%1}"})"}},
        {"ebs.csi.aws.com", {R"(type: "${VOLUME_TYPE}")"}},
        {"azurelustre.csi.azure.com",
         {},
         "millrace-${MGS%1}",
         {R"(volumeAttributes: {mgs-ip-address: "${MGS%1}", fs-name: "${FSNAME%1}"})"}},
        {"disk.csi.azure.com", {R"(skuName: "${VOLUME_TYPE}")"}},
        {"filestore.csi.storage.gke.io",
         {},
         "modeInstance/${LOCATION}/${INSTANCE%1}/${SHARE}",
         {R"(volumeAttributes: {ip: "${SERVER%1}", volume: "${SHARE}"})"}},
        {"lustre.csi.storage.gke.io",
         {},
         "${PROJECT}/${LOCATION}/${INSTANCE%1}",
         {R"(volumeAttributes: {ip: "${MGS%1}", filesystem: "${FSNAME%1}"})"}},
        {"pd.csi.storage.gke.io", {R"(type: "${VOLUME_TYPE}")"}},
        {"nfs.csi.k8s.io",
         {R"(server: "${SERVER}")", R"(share: "${EXPORT}")"},
         "${SERVER%1}#${EXPORT%1}#",
         {R"(volumeAttributes: {server: "${SERVER%1}", share: "${EXPORT%1}"})"}},
        {"smb.csi.k8s.io", {R"(source: "//${SERVER}/${SHARE}")"}, {}, {}, {"provisioner", "node-stage"}},
        {"lustre-csi.hpe.com", {}, "${MGS_NID}:/${FSNAME}", {"fsType: lustre"}},
        {"beegfs.csi.netapp.com", {R"(sysMgmtdHost: "${SERVER}")", "volDirBasePath: millrace-volumes"}},
        {"cephfs.csi.ceph.com",
         {R"(clusterID: "${CLUSTER_ID}")", R"(fsName: "${FSNAME}")"},
         {},
         {},
         {"provisioner", "controller-expand", "node-stage"}},
        {"csi.weka.io",
         {"volumeType: dir/v1", R"(filesystemName: "${FSNAME}")"},
         {},
         {},
         {"provisioner", "controller-publish", "controller-expand", "node-stage", "node-publish"}},
        {"csi.vastdata.com",
         {R"(vip_pool_name: "${VIP_POOL}")", R"(root_export: "${EXPORT}")", R"(view_policy: "${VIEW_POLICY}")"},
         {},
         {},
         {"provisioner", "controller-publish", "controller-expand", "node-publish"}},
        {.name = "spectrumscale.csi.ibm.com",
         .parameters = {R"(volBackendFs: "${FSNAME}")"},
         .fileLimit = "inodeLimit"}};
    const auto found = std::ranges::find(drivers, name, &CsiDriver::name);
    return found == drivers.end() ? CsiDriver() : *found;
}

} // namespace millrace::report
