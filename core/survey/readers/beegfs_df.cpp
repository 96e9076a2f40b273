#include "core/survey/readers/site_readers.h"

namespace millrace::site_readers {

Outcome<> readBeegfsDf(const Listing& listing, Survey& survey) {
    static const QRegularExpression heading = patternOf(R"(^(?:(METADATA SERVERS)|STORAGE TARGETS):)");
    static const QRegularExpression start = patternOf(R"(^\d+(?: |$))");
    static const QRegularExpression aside = patternOf(R"(^(?:TargetID|=|\[ERROR|$))");
    static const QRegularExpression row =
        patternOf(QString(R"(^(\d+) +(?:\S+ +)?(%1) +(%1) +\d+% +(%1) +(%1) +\d+%)").arg(sizePattern));
    std::vector<SurveyedFileSystem> systems;
    SurveyedTargets* table = nullptr;
    for (qsizetype index = 0; index < listing.lines.size(); ++index) {
        const QString& line = listing.lines[index];
        if (const QRegularExpressionMatch head = heading.match(line); head.hasMatch()) {
            if (systems.empty() || !systems.back().data.empty()) {
                systems.push_back({.type = "beegfs", .name = "BeeGFS", .identity = "beegfs"});
            }
            table = head.hasCaptured(1) ? &systems.back().metadata : &systems.back().data;
        } else if (table && line.contains(start)) {
            const QRegularExpressionMatch match = row.match(line);
            if (!match.hasMatch()) {
                return brokenLine(listing, index);
            }
            SurveyedFileSystem& system = systems.back();
            const Bytes size(amountOf(match.captured(2)));
            const Bytes free = std::min(Bytes(amountOf(match.captured(3))), size);
            table->push_back({.name = phrase("target %1", match.captured(1)), .size = size, .used = size - free});
            system.identity += u' ' + match.captured(1) + u' ' + match.captured(2);
            if (size == Bytes()) {
                survey.warnings << phrase("In %1, %2 did not answer, so its space is not counted.", listing.file,
                                          table->back().name);
            }
            if (table == &system.metadata) {
                const Count inodes(amountOf(match.captured(4), 1000));
                system.inodes = system.inodes.value_or(Count()) + inodes;
                system.files = system.files.value_or(Count()) + inodes - Count(amountOf(match.captured(5), 1000));
            }
        } else if (!line.contains(aside)) {
            table = nullptr;
        }
    }
    if (systems.empty() || systems.back().data.empty()) {
        return cutOff(listing, phrase("it lists no storage targets"));
    }
    std::ranges::for_each(systems, [&](const SurveyedFileSystem& system) { survey.add(system); });
    return {};
}

} // namespace millrace::site_readers
