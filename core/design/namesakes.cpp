#include "core/design/namesakes.h"

#include "core/base/phrase.h"
#include "core/design/fields.h"
#include "core/design/platform.h"

namespace millrace {

QString nameAmongNamesakes(const Design& design, const QString& name, const QString& id, const QStringList& ids) {
    // So many are hosts drawn one by one, whose ids are the names that their site knows them by.
    constexpr qsizetype mostGroups = 12;
    if (ids.size() > mostGroups) {
        return phrase("%1 (%2)", name, id);
    }
    QStringList roles(ids.size());
    QStringList platforms(ids.size());
    QStringList both(ids.size());
    for (const Platform& platform : design.platforms) {
        const Keyword* type = findBy(findField<Platform>("type")->choices, &Keyword::key, platform.type);
        for (const Role role : {Role::Management, Role::Gateway, Role::Metadata, Role::Data}) {
            for (const QString& member : platform.nodesIn(role)) {
                if (const qsizetype place = ids.indexOf(member); place >= 0) {
                    roles[place] = labelOf(role);
                    platforms[place] = platform.name.isEmpty() && type ? translated(*type) : platform.name;
                    both[place] = phrase("%1 %2", platforms[place], roles[place]);
                }
            }
        }
    }
    const qsizetype own = ids.indexOf(id);
    for (const QStringList& words : {platforms, roles, both}) {
        if (!words[own].isEmpty() && words.count(words[own]) == 1) {
            return phrase("%1 (%2)", name, words[own]);
        }
    }
    return phrase("%1 (group %2)", name, own + 1);
}

} // namespace millrace
