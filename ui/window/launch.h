#pragma once

#include <QStringList>

namespace millrace {

/// Opens the window on these files and returns the exit status when it closes. Needs a QApplication.
int runWindow(const QStringList& files);

} // namespace millrace
