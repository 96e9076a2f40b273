#pragma once

#include "ui/theme/style.h"

#include <QStringList>

namespace millrace {

/// What the window remembers from one start to the next.
struct Preferences {
    Shade shade = Shade::System;
    bool binarySizes = false;
    bool snap = true;
    bool catalogShown = true;
    bool resultsShown = true;
    QByteArray geometry;
    int sideWidth = 320;
    int resultsHeight = 0; ///< Zero: a third of the room.
    QStringList recentFiles;

    void noteRecent(const QString& path);
};

/// From the user's settings. What is missing or damaged there takes its default.
Preferences loadPreferences();
/// Writes only what changed, so that two running copies do not undo each other's choices.
void storePreferences(const Preferences& before, const Preferences& after);

} // namespace millrace
