#pragma once

#include <QString>

#include <vector>

namespace millrace {

struct Example {
    QString id;   ///< "seismic-as-proposed"
    QString name; ///< "Alletra 9000 behind NFS"
    QString summary;
    QString path; ///< A resource that `loadDesign` opens.
};

std::vector<Example> examples();

} // namespace millrace
