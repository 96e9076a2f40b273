#pragma once

#include <QStringList>

namespace millrace::report {

/// How a CSI driver is told of the storage. `${NAME}` is for the user to fill in; `%1` tells endpoints apart.
struct CsiDriver {
    QString name;
    QStringList parameters; ///< Of its StorageClass, as lines of YAML.
    QString handle;         ///< Of a volume for storage that exists. Without one, the class makes the volume.
    QStringList volume;     ///< The volume's other lines under `csi`.
    QStringList secrets;    ///< The calls that need credentials.
    QString fileLimit;      ///< The parameter that lifts a volume's limit on files.
};

/// Without a name for a driver that is not known.
CsiDriver csiDriverNamed(const QString& name);

} // namespace millrace::report
