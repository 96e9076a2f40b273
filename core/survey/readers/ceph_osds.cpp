#include "core/base/abridged.h"
#include "core/survey/readers/site_readers.h"

#include <QSet>
#include <nlohmann/json.hpp>

namespace millrace::site_readers {
namespace {

struct Osd {
    SurveyedTarget target;
    double weight = 0; ///< By custom, its size in TiB.
};

std::optional<Media> mediaOfClass(const QString& deviceClass) {
    for (const Media media : {Media::Nvme, Media::Ssd, Media::Hdd}) {
        if (deviceClass.contains(keyOf(media), Qt::CaseInsensitive)) {
            return media;
        }
    }
    return std::nullopt;
}

void addCluster(const Listing& listing, const std::vector<Osd>& osds, Survey& survey) {
    SurveyedFileSystem cluster{.type = "ceph", .name = "Ceph"};
    QSet<QString> seen;
    QStringList hosts;
    QStringList down;
    bool byWeight = false;
    for (Osd osd : osds) {
        // An OSD may hang under several roots.
        if (seen.contains(osd.target.name)) {
            continue;
        }
        seen << osd.target.name;
        if (!osd.target.size) {
            byWeight = true;
            osd.target.size = unit::tiB * osd.weight;
        }
        if (!isPlainName(osd.target.host)) {
            osd.target.host.clear();
        } else if (osd.target.size > Bytes()) {
            hosts << survey.hosts[survey.enrol(osd.target.host)].name;
        }
        down << (osd.target.down ? QStringList(osd.target.name) : QStringList());
        cluster.data.push_back(osd.target);
    }
    hosts.removeDuplicates();
    hosts.sort();
    cluster.identity = "ceph " + hosts.join(u' ');
    survey.add(cluster);
    if (byWeight) {
        survey.assumed << phrase("%1 gives no sizes, so each OSD's weight is taken as its size in TiB.", listing.file);
    }
    if (!down.isEmpty()) {
        survey.warnings << phrase("In %1, these OSDs are down, and are not drawn: %2.", listing.file,
                                  listed(abridged(down)));
    }
}

/// A row of `ceph osd df tree`, or else of `ceph osd tree`.
std::optional<Osd> osdOfRow(const QString& line, bool withSizes) {
    static const QString start = R"(^(\d+) +(?:([a-z][\w-]*) +)?([\d.]+) +)";
    static const QRegularExpression sized =
        patternOf(start + QString(R"([\d.]+ +(%1) +(%1) .* osd\.\1$)").arg(sizePattern));
    static const QRegularExpression plain = patternOf(start + R"(osd\.\1 +(?:up|down|destroyed|DNE)\b)");
    static const QRegularExpression down = patternOf(R"( (?:down|destroyed|DNE)\b)");
    const QRegularExpressionMatch match = (withSizes ? sized : plain).match(line);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    Osd osd{{.name = "osd." + match.captured(1), .media = mediaOfClass(match.captured(2)), .down = line.contains(down)},
            match.captured(3).toDouble()};
    if (withSizes) {
        osd.target.size = Bytes(amountOf(match.captured(4)));
        osd.target.used = Bytes(amountOf(match.captured(5)));
    }
    return osd;
}

} // namespace

Outcome<> readCephText(const Listing& listing, Survey& survey) {
    static const QRegularExpression heading = patternOf(R"(^(?:# *)?ID +(?:CLASS +)?WEIGHT )");
    static const QRegularExpression row = patternOf(R"(^-?\d+(?: |$))");
    static const QRegularExpression bucket = patternOf(R"(^-\d+ +(?:[a-z]\S* +)?([\d.]+) +(?:.* )?([a-z]+) (\S+)$)");
    static const QRegularExpression gap = patternOf(R"(^(?:\W*|\[?\.\.\..*)$)");
    std::vector<Osd> osds;
    std::optional<bool> withSizes; // Set while a table lasts.
    QString host;
    double unlisted = 0;
    for (qsizetype index = 0; index < listing.lines.size(); ++index) {
        const QString& line = listing.lines[index];
        if (line.contains(heading)) {
            if (!line.contains("NAME", Qt::CaseInsensitive)) {
                return atLine(index, phrase("this table names no hosts. Run ceph osd df tree."));
            }
            withSizes = line.contains("SIZE", Qt::CaseInsensitive);
        } else if (!withSizes || !line.contains(row)) {
            withSizes = line.contains(gap) ? withSizes : std::nullopt;
        } else if (const QRegularExpressionMatch match = bucket.match(line); match.hasMatch()) {
            host = match.captured(2).toLower() == "host" ? match.captured(3) : QString();
            unlisted += match.captured(2).toLower() == "root" ? match.captured(1).toDouble() * 0.995 : 0;
        } else if (std::optional<Osd> osd = osdOfRow(line, *withSizes)) {
            osd->target.host = host;
            unlisted -= osd->weight;
            osds.push_back(*osd);
        } else {
            return brokenLine(listing, index);
        }
    }
    if (osds.empty() || unlisted > 0) {
        return cutOff(listing, phrase("the OSDs weigh less than their root"));
    }
    // Of two tables in one file, the one with sizes counts.
    std::ranges::stable_partition(osds, [](const Osd& osd) { return osd.target.size.has_value(); });
    addCluster(listing, osds, survey);
    return {};
}

Outcome<> readCephJson(const Listing& listing, Survey& survey) {
    const Outcome<Json> json = jsonOf(listing);
    if (!json) {
        return Failure(json.error());
    }
    const Json nodes = json->contains("nodes") ? (*json)["nodes"] : Json::array();
    std::map<Json, QString> hostOf;
    for (const Json& node : nodes) {
        if (textIn(node, "type").toLower() == "host" && node.contains("children")) {
            for (const Json& child : node["children"]) {
                hostOf[child] = textIn(node, "name");
            }
        }
    }
    std::vector<Osd> osds;
    for (const Json& node : nodes) {
        if (textIn(node, "type").toLower() != "osd" || !node.contains("id")) {
            continue;
        }
        Osd& osd = osds.emplace_back(SurveyedTarget{excerptOf(textIn(node, "name")), hostOf[node["id"]],
                                                    mediaOfClass(textIn(node, "device_class"))},
                                     numberIn(node, {"crush_weight"}).value_or(0));
        osd.target.down = textIn(node, "status") == "down";
        if (node.contains("kb")) {
            osd.target.size = unit::kiB * numberIn(node, {"kb"}).value_or(0);
            osd.target.used = unit::kiB * numberIn(node, {"kb_used"}).value_or(0);
        }
    }
    if (osds.empty() || std::ranges::all_of(osds, [](const Osd& osd) { return osd.target.host.isEmpty(); })) {
        return atLine(0, phrase("it lists no hosts with OSDs. Run ceph osd df tree --format json."));
    }
    addCluster(listing, osds, survey);
    return {};
}

} // namespace millrace::site_readers
