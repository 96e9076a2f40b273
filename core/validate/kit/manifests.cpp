#include "core/base/phrase.h"
#include "core/validate/commands.h"
#include "core/validate/kit/drivers.h"
#include "core/validate/kit/parts.h"

#include <cmath>

namespace millrace::report {
namespace {

/// One platform as pods see it.
struct PodStorage {
    const PlatformResult* platform;
    TestLocation place;
    CsiDriver driver;
    Bytes space;    ///< That the tests need of one claim.
    Bytes fioSpace; ///< The part of it that the launcher needs of a volume of its own.
    Count files;    ///< That the tests have in one claim at once.

    QString name(const QString& mount) const { return "millrace-" + mount.toLower().replace(u'_', u'-'); }
    QString className() const { return driver.name.isEmpty() ? "\"${STORAGE_CLASS}\"" : name(place.variable()); }
};

QString nested(const QStringList& lines, int depth) {
    return mapped<QStringList>(lines, [&](const QString& line) { return QString(depth, u' ') + line; }).join(u'\n');
}

/// A claim's size is its quota. It allows for the file system's own records and a block for each file, unless the
/// design gives the size of a volume, on which its speed may depend.
QString claimSize(const PodStorage& storage, Bytes space) {
    const Bytes needed = space * 1.05 + unit::kiB * 8 * storage.files.value() + unit::giB;
    const Bytes size = storage.platform->access.volumeSize.value_or(needed);
    return QString("%1Gi").arg(std::llround(std::ceil((size / unit::giB).value() - 1e-6)));
}

QString linesOf(QStringList lines) {
    lines.removeAll(QString());
    return lines.join(u'\n');
}

QString optionsLine(const PodStorage& storage) {
    const auto* mount =
        firstWhere(storage.platform->setup, [](const auto& each) { return !each.mountOptions.isEmpty(); });
    return mount ? "mountOptions: [" + mount->mountOptions.join(", ") + ']' : QString();
}

QString storageClass(const PodStorage& storage) {
    const CsiDriver& driver = storage.driver;
    QStringList parameters = driver.parameters;
    if (!driver.fileLimit.isEmpty()) {
        parameters
            << QString("%1: \"%2\"").arg(driver.fileLimit).arg(std::llround(storage.files.value() * 1.1) + 100'000);
    }
    for (const QString& call : driver.secrets) {
        parameters << QString("csi.storage.k8s.io/%1-secret-name: \"${SECRET}\"").arg(call)
                   << QString("csi.storage.k8s.io/%1-secret-namespace: \"${SECRET_NAMESPACE}\"").arg(call);
    }
    return linesOf({"apiVersion: storage.k8s.io/v1", "kind: StorageClass",
                    "metadata:", "  name: " + storage.className(),
                    "provisioner: " + (parameters.isEmpty() ? "kubernetes.io/no-provisioner" : driver.name),
                    storage.place.shared ? "reclaimPolicy: Retain" : "volumeBindingMode: WaitForFirstConsumer",
                    optionsLine(storage), parameters.isEmpty() ? QString() : "parameters:\n" + nested(parameters, 2)});
}

QString volume(const PodStorage& storage, const QString& mount) {
    const QStringList csi =
        QStringList{"driver: " + storage.driver.name, "volumeHandle: " + quoted(storage.driver.handle)} +
        storage.driver.volume;
    return linesOf({"apiVersion: v1", "kind: PersistentVolume", "metadata:", "  name: " + storage.name(mount),
                    "spec:", "  storageClassName: " + storage.className(),
                    "  capacity: {storage: " + claimSize(storage, storage.space) + '}',
                    "  accessModes: [ReadWriteMany]", "  persistentVolumeReclaimPolicy: Retain",
                    optionsLine(storage).isEmpty() ? QString() : "  " + optionsLine(storage),
                    "  csi:", nested(csi, 4).replace("%1", mount.mid(storage.place.variable().size()))});
}

QStringList claimSpec(const PodStorage& storage, Bytes space) {
    return {"storageClassName: " + storage.className(),
            storage.place.shared ? "accessModes: [ReadWriteMany]" : "accessModes: [ReadWriteOnce]",
            "resources: {requests: {storage: " + claimSize(storage, space) + "}}"};
}

QString claim(const PodStorage& storage, const QString& mount) {
    return linesOf({"apiVersion: v1", "kind: PersistentVolumeClaim", "metadata:", "  name: " + storage.name(mount),
                    "spec:", nested(claimSpec(storage, storage.space), 2),
                    storage.driver.handle.isEmpty() ? QString() : "  volumeName: " + storage.name(mount)});
}

/// What a pod's specification needs to reach the storage.
struct Attachments {
    QStringList paths;
    QStringList variables;
    QStringList mounts;
    QStringList volumes;

    /// `space` is the size of a volume that the pod has to itself.
    void add(const PodStorage& storage, Bytes space) {
        for (const QString& mount : storage.place.distinctMounts()) {
            const QString name = storage.name(mount);
            paths << "/mnt/" + name;
            variables << QString("- {name: %1, value: %2}").arg(mount, paths.back());
            mounts << QString("- {name: %1, mountPath: %2}").arg(name, paths.back());
            volumes << "- name: " + name;
            if (storage.place.shared) {
                volumes << "  persistentVolumeClaim: {claimName: " + name + '}';
            } else {
                volumes << "  # Kubernetes makes a PersistentVolumeClaim for each pod, and deletes it with the pod."
                        << "  ephemeral:" << "    volumeClaimTemplate:" << "      spec:"
                        << nested(claimSpec(storage, space), 8).split(u'\n');
            }
        }
    }
};

QString claimJob(const PodStorage& storage, const QString& name) {
    Attachments pod;
    pod.add(storage, Bytes());
    return shipped("claim-job.yaml")
        .trimmed()
        .arg(name, QString::number(storage.place.clients), storage.place.shared ? "1" : "0", pod.paths.join(u' '),
             nested(pod.mounts, 12), nested(pod.volumes, 8));
}

QString storageFile(const PodStorage& storage, const ValidationStep& step) {
    QStringList documents;
    if (!storage.driver.name.isEmpty()) {
        documents << storageClass(storage);
    }
    for (const QString& mount : storage.place.shared ? storage.place.distinctMounts() : QStringList()) {
        if (!storage.driver.handle.isEmpty()) {
            documents << volume(storage, mount);
        }
        documents << claim(storage, mount);
    }
    documents << claimJob(storage, storage.name(storage.place.variable()));
    return comment(step.title) + comment(phrase("Pass mark: %1", step.passMark)) + documents.join("\n---\n") + u'\n';
}

QString benchFile(const std::vector<PodStorage>& storages, const std::vector<ToolRun>& runs) {
    Attachments launcher;
    Attachments worker;
    int clients = 1;
    for (const PodStorage& storage : storages) {
        launcher.add(storage, storage.fioSpace);
        worker.add(storage, storage.space);
        clients = std::max(clients, storage.place.clients);
    }
    return shipped("bench.yaml")
        .arg(QString::number(std::ranges::max(runs, {}, &ToolRun::perClient).perClient), QString::number(clients),
             nested(launcher.variables, 16), nested(launcher.mounts, 16), nested(launcher.volumes, 12),
             nested(worker.volumes, 12));
}

} // namespace

void addManifests(Kit& kit, const Result& result, const Plan& steps) {
    std::vector<PodStorage> storages;
    for (const ValidationStep& step : steps) {
        if (step.id == "claim") {
            const PlatformResult* platform = findById(result.platforms, step.place.platform);
            const std::vector<ToolRun> runs = runsOf(steps, platform->id);
            std::vector<ToolRun> fioRuns = runs;
            std::erase_if(fioRuns, [](const ToolRun& run) { return run.tool != Tool::Fio; });
            storages.push_back({platform, step.place, csiDriverNamed(platform->csiDriver), spaceFor(runs),
                                spaceFor(fioRuns), filesFor(runs)});
            kit.push_back(
                {"kubernetes/" + step.place.variable().toLower() + ".yaml", storageFile(storages.back(), step)});
        }
    }
    if (storages.empty()) {
        return;
    }
    kit.push_back({"kubernetes/fill.sh", shipped("fill.sh")});
    if (const std::vector<ToolRun> runs = runsOf(steps); !runs.empty()) {
        kit.push_back({"kubernetes/bench.yaml", benchFile(storages, runs)});
    }
    if (std::ranges::any_of(storages,
                            [](const PodStorage& each) { return each.driver.name.endsWith("oraclecloud.com"); })) {
        kit.push_back({"kubernetes/oci-bv.yaml", shipped("oci-bv.yaml")});
    }
}

} // namespace millrace::report
