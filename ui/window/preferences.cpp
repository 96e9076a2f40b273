#include "ui/window/preferences.h"

#include "core/base/files.h"

#include <QDir>
#include <QSettings>

namespace millrace {
namespace {

QSettings settingsFile() {
    return QSettings(QSettings::IniFormat, QSettings::UserScope, "millrace", "window");
}

const QStringList shadeNames{"system", "light", "dark"};

template <class Visit>
void forEachPlainSetting(Visit visit) {
    visit("binary_sizes", &Preferences::binarySizes);
    visit("snap", &Preferences::snap);
    visit("catalog_shown", &Preferences::catalogShown);
    visit("results_shown", &Preferences::resultsShown);
    visit("geometry", &Preferences::geometry);
    visit("side_width", &Preferences::sideWidth);
    visit("results_height", &Preferences::resultsHeight);
    visit("recent_files", &Preferences::recentFiles);
}

} // namespace

void Preferences::noteRecent(const QString& path) {
    constexpr int mostRecent = 8;
    recentFiles.removeAll(path);
    recentFiles = QStringList(path) + recentFiles.mid(0, mostRecent - 1);
}

Preferences loadPreferences() {
    const QSettings settings = settingsFile();
    Preferences preferences;
    preferences.shade =
        static_cast<Shade>(std::max<qsizetype>(shadeNames.indexOf(settings.value("theme").toString()), 0));
    forEachPlainSetting([&]<class Value>(const char* key, Value Preferences::* member) {
        preferences.*member = settings.value(key, preferences.*member).template value<Value>();
    });
    return preferences;
}

void storePreferences(const Preferences& before, const Preferences& after) {
    QSettings settings = settingsFile();
    // QSettings would leave an empty file on a full disk.
    constexpr qsizetype plenty = 32'000;
    const QString trial = settings.fileName() + ".room";
    QDir().mkpath(QFileInfo(trial).path());
    if (const Outcome<> room = writeFile(trial, QByteArray(plenty, ' ')); !room) {
        qWarning("The preferences were not saved. %s", qUtf8Printable(room.error()));
        return;
    }
    QFile::remove(trial);
    Preferences merged = after;
    if (!after.recentFiles.isEmpty() && after.recentFiles != before.recentFiles) {
        merged.recentFiles = settings.value("recent_files").toStringList();
        merged.noteRecent(after.recentFiles.first());
    }
    if (after.shade != before.shade) {
        settings.setValue("theme", shadeNames[static_cast<qsizetype>(after.shade)]);
    }
    forEachPlainSetting([&](const char* key, auto member) {
        if (after.*member != before.*member) {
            settings.setValue(key, merged.*member);
        }
    });
}

} // namespace millrace
