#include "core/base/abridged.h"
#include "core/design/host_list.h"
#include "core/survey/readers/site_readers.h"

#include <set>

namespace millrace::site_readers {
namespace {

/// A line of KEY=VALUE pairs, with the keys in lower case.
struct SlurmLine {
    qsizetype index;
    QHash<QString, QString> values;
};

/// Those that begin with `key`. A backslash continues a line.
std::vector<SlurmLine> slurmLines(const Listing& listing, const char* key) {
    static const QRegularExpression pair(
        R"re((\w+) *= *(?:"([^"]*)"|(?!\w+ *=)((?:\[[^\]=]*\]|, +(?!\w+ *=)|\S)*)))re");
    const QRegularExpression start = patternOf(QString("^%1 *=").arg(key));
    std::vector<SlurmLine> lines;
    for (qsizetype index = 0; index < listing.lines.size(); ++index) {
        const qsizetype first = index;
        QString text = listing.lines[index].section(u'#', 0, 0).trimmed();
        while (text.endsWith(u'\\')) {
            text.chop(1);
            const QString next = listing.lines.value(++index).section(u'#', 0, 0).trimmed();
            text += (next.section(u' ', 0, 0).contains(u'=') ? " " : "") + next;
        }
        if (text.contains(start)) {
            SlurmLine& line = lines.emplace_back(first);
            for (const QRegularExpressionMatch& match : pair.globalMatch(text)) {
                line.values[match.captured(1).toLower()] = match.captured(2) + match.captured(3);
            }
        }
    }
    return lines;
}

/// Expands the lists of one file, which together must keep to the limit.
class NameLists {
public:
    Outcome<QStringList> of(const SlurmLine& line, const char* key) {
        const Outcome<QStringList> names = expandHosts(line.values.value(key), left_);
        if (!names) {
            return atLine(line.index, names.error());
        }
        left_ -= names->size();
        const QString* odd = firstWhere(*names, std::not_fn(isPlainName));
        return odd ? atLine(line.index, phrase("'%1' is no name of a host or a switch.", excerptOf(*odd))) : names;
    }

private:
    qsizetype left_ = mostHosts;
};

/// From "gpu:a100:4(S:0-1),mps:400". Fails on a count that is no number.
bool readGres(QString gres, SurveyedHost& host) {
    static const QRegularExpression sockets(R"(\([^)]*\))");
    static const QRegularExpression gpu = patternOf(R"(^gpu(?::(?!\d+$)([^:]+))?(?::no_consume)?(?::(\d{1,3}))?$)");
    QStringList types;
    for (const QString& resource : gres.remove(sockets).remove(u' ').split(u',')) {
        if (const QRegularExpressionMatch match = gpu.match(resource); match.hasMatch()) {
            host.gpus = host.gpus.value_or(0) + (match.hasCaptured(2) ? match.captured(2).toInt() : 1);
            types << match.captured(1);
        } else if (resource.startsWith("gpu:", Qt::CaseInsensitive)) {
            return false;
        }
    }
    types.removeAll(QString());
    types.removeDuplicates();
    host.gpuType = types.join(" + ").left(60);
    return true;
}

Outcome<SurveyedHost> hostOfLine(const SlurmLine& line) {
    SurveyedHost host{.scheduled = true, .features = line.values.value("feature") + line.values.value("features")};
    host.absent = line.values.value("state").contains(patternOf("^(?:CLOUD|FUTURE)"));
    if (line.values.contains("name") || line.values.contains("autodetect")) {
        return atLine(line.index, phrase("this is gres.conf. Import slurm.conf, which names every node."));
    }
    if (!readGres(line.values.value("gres"), host)) {
        return atLine(line.index,
                      phrase("'%1' is no list of resources such as gpu:a100:4.", excerptOf(line.values.value("gres"))));
    }
    bool isNumber = true;
    const Bytes memory = unit::miB * line.values.value("realmemory", "0").toUInt(&isNumber);
    if (!isNumber) {
        return atLine(line.index, phrase("RealMemory must be a number of MiB."));
    }
    // Slurm's default of 1 MiB says nothing of the host.
    host.memory = memory >= unit::giB ? std::optional(memory) : std::nullopt;
    return host;
}

void noteWhatSlurmLeavesOut(const Listing& listing, const std::vector<int>& nodes, Survey& survey) {
    static const QRegularExpression slice(R"(\dg\.\d+gb)");
    const auto someNode = [&](auto holds) {
        return std::ranges::any_of(nodes, [&](int node) { return holds(survey.hosts[node]); });
    };
    if (someNode([](const SurveyedHost& host) { return host.gpus > 0; }) &&
        someNode([](const SurveyedHost& host) { return !host.gpus; })) {
        for (const int node : nodes) {
            survey.hosts[node].gpus = survey.hosts[node].gpus.value_or(0);
        }
        survey.assumed << phrase("Nodes without GPUs in their Gres have none, since others in %1 do state theirs.",
                                 listing.file);
    }
    if (const auto absent = std::ranges::count_if(nodes, [&](int node) { return survey.hosts[node].absent; });
        absent > 0) {
        survey.warnings << phrase("Of the nodes in %1, those in the state CLOUD or FUTURE are not drawn: %2 in all.",
                                  listing.file, absent);
    }
    if (someNode([](const SurveyedHost& host) { return host.gpuType.contains(slice); })) {
        survey.warnings << phrase("%1 lists MIG slices, and each counts as a GPU here.", listing.file);
    }
    for (const QString& line : listing.lines.filter(patternOf("^Include +"))) {
        survey.warnings << phrase("%1 includes %2. If that lists nodes, import it too.", listing.file,
                                  excerptOf(line.section(u' ', 1)));
    }
}

} // namespace

Outcome<> readSlurmNodes(const Listing& listing, Survey& survey) {
    NameLists lists;
    QHash<QString, QString> defaults;
    std::vector<int> nodes;
    for (SlurmLine line : slurmLines(listing, "NodeName")) {
        QHash<QString, QString> values = defaults;
        values.insert(line.values);
        line.values = values;
        const Outcome<SurveyedHost> host = hostOfLine(line);
        const Outcome<QStringList> names = host ? lists.of(line, "nodename") : Failure(host.error());
        if (!names || names->isEmpty()) {
            return names ? brokenLine(listing, line.index) : Failure(names.error());
        }
        if (names->first().toUpper() == "DEFAULT") {
            defaults = values;
            continue;
        }
        const QStringList hostNames = NameLists().of(line, "nodehostname").value_or(QStringList());
        const bool renamed = hostNames.size() == names->size() && !hostNames.contains("localhost");
        for (qsizetype index = 0; const QString& name : *names) {
            const int place = nodes.emplace_back(survey.enrol(renamed ? hostNames[index++] : name));
            survey.alias(name, place);
            SurveyedHost& held = survey.hosts[place];
            const QString spelling = held.name;
            held = *host;
            held.name = spelling;
        }
    }
    noteWhatSlurmLeavesOut(listing, nodes, survey);
    return nodes.empty() ? cutOff(listing, phrase("it names no node")) : Outcome<>();
}

Outcome<> readSlurmTopology(const Listing& listing, Survey& survey) {
    NameLists lists;
    SurveyedFabric tree{.file = listing.file};
    const std::vector<SlurmLine> lines = slurmLines(listing, "SwitchName");
    QHash<QString, int> places;
    for (const SlurmLine& line : lines) {
        const QString name = line.values.value("switchname");
        if (!isPlainName(name) || (line.values.value("nodes") + line.values.value("switches")).isEmpty()) {
            return brokenLine(listing, line.index);
        }
        if (!places.contains(name)) {
            places[name] = static_cast<int>(tree.switches.size());
            tree.switches.push_back({.name = name});
        }
    }
    std::set<int> placed;
    QStringList twice;
    for (const SlurmLine& line : lines) {
        const SurveyedPort parent{true, places[line.values.value("switchname")]};
        const Outcome<QStringList> hosts = lists.of(line, "nodes");
        const Outcome<QStringList> children = hosts ? lists.of(line, "switches") : hosts;
        if (!children) {
            return Failure(children.error());
        }
        for (const QString& host : *hosts) {
            tree.cables.push_back({{false, survey.enrol(host)}, parent});
            twice << (placed.insert(survey.enrol(host)).second ? QStringList() : QStringList(host));
        }
        for (const QString& child : *children) {
            if (!places.contains(child)) {
                return atLine(line.index,
                              phrase("the switch '%1' has no line of its own. Is the file cut off?", child));
            }
            tree.cables.push_back({{true, places[child]}, parent});
        }
    }
    if (!twice.isEmpty()) {
        survey.warnings << phrase("%1 lists %2 under more than one switch.", listing.file, listed(abridged(twice)));
    }
    const std::vector<SlurmLine> blocks = slurmLines(listing, "BlockName");
    for (const SlurmLine& line : blocks) {
        const Outcome<QStringList> hosts = lists.of(line, "nodes");
        if (!hosts) {
            return Failure(hosts.error());
        }
        std::ranges::for_each(*hosts, [&](const QString& host) { survey.enrol(host); });
    }
    if (!blocks.empty()) {
        survey.assumed << phrase("The blocks in %1 are taken to be NVLink domains, and not switches.", listing.file);
    }
    survey.fabrics.push_back(std::move(tree));
    return {};
}

} // namespace millrace::site_readers
