#include "ui/canvas/folding.h"

#include "core/base/phrase.h"
#include "core/design/link.h"
#include "core/design/node.h"
#include "core/design/platform.h"
#include "core/design/records.h"
#include "core/design/workload.h"
#include "core/edit/elements.h"

#include <QHash>

namespace millrace {
namespace {

/// Up to here a reader can still follow each node.
constexpr size_t mostDrawnSingly = 60;

template <class Owner>
QString settingsOf(const Owner& owner, const QStringList& ignored = {}) {
    QStringList settings;
    for (const Field<Owner>& field : fieldsOf<Owner>()) {
        if (const QStringList values = field.values(owner); !values.isEmpty() && !ignored.contains(field.key)) {
            settings << field.key << values;
        }
    }
    return settings.join(u'\n');
}

QString settingsOfLink(const Link& link) {
    return settingsOf(link, {"id", "from", "to"});
}

/// By node: its cables, its roles and its workloads.
QHash<QString, QStringList> tiesOf(const Design& design) {
    QHash<QString, QStringList> ties;
    for (const Link& link : design.links) {
        const QString settings = settingsOfLink(link);
        ties[link.from] << "to " + link.to + u'\n' + settings;
        ties[link.to] << "from " + link.from + u'\n' + settings;
    }
    for (const Platform& platform : design.platforms) {
        for (const Role role : allRoles) {
            for (const QString& node : platform.nodesIn(role)) {
                ties[node] << keyOf(role) + u' ' + platform.id;
            }
        }
    }
    for (const Workload& workload : design.workloads) {
        for (const QString& node : workload.clients) {
            ties[node] << "runs " + workload.id;
        }
    }
    return ties;
}

class NodeGrouper {
public:
    explicit NodeGrouper(const DiagramSheet& whole) : design_(whole.design), result_(whole.result), sheet_(whole) {}

    DiagramSheet run() {
        foldNodes();
        foldLinks();
        for (Platform& platform : sheet_.design.platforms) {
            platform.position.reset();
            for (const Role role : allRoles) {
                regroup(platform.nodesIn(role));
            }
        }
        for (Workload& workload : sheet_.design.workloads) {
            workload.position.reset();
            regroup(workload.clients);
        }
        for (Note& note : sheet_.design.notes) {
            note.position.reset();
        }
        for (PlatformResult& platform : sheet_.result.platforms) {
            regroup(platform.read);
        }
        for (WorkloadResult& job : sheet_.result.workloads) {
            regroup(job.readPath);
        }
        return std::move(sheet_);
    }

private:
    void foldNodes() {
        std::vector<Node>& groups = sheet_.design.nodes;
        std::vector<NodeResult>& captions = sheet_.result.nodes;
        groups.clear();
        captions.clear();
        QHash<QString, QStringList> ties = tiesOf(design_);
        QHash<QStringList, size_t> places;
        for (size_t index = 0; index < design_.nodes.size(); ++index) {
            const Node& node = design_.nodes[index];
            const NodeResult& solved = result_.nodes[index];
            QStringList nature = ties.value(node.id);
            nature.sort();
            nature << settingsOf(node, {"id", "name", "count", "position"}) << settingsOf(node.overrides)
                   << (node.units() > 1 ? node.id : QString());
            const size_t place = places.value(nature, groups.size());
            places.insert(nature, place);
            if (place == groups.size()) {
                groups.emplace_back(node).position.reset();
                captions.push_back(solved);
            } else {
                add(groups[place], captions[place], node, solved);
            }
            groupOf_[node.id] = groups[place].id;
        }
    }

    void add(Node& group, NodeResult& caption, const Node& node, const NodeResult& solved) const {
        group.count = group.units() + 1;
        const bool namesakes = group.name == node.name;
        const bool named = namesakes && !node.name.isEmpty();
        caption.title =
            phrase("%1 × %2", group.units(), named ? node.name : findById(design_.parts, node.part)->briefName());
        caption.detail = namesakes || group.name.isEmpty() || node.name.isEmpty()
                             ? phrase("each %1", solved.detail)
                             : phrase("%1 … %2", group.name, node.name);
        caption.load = std::max(caption.load, solved.load);
    }

    void foldLinks() {
        std::vector<Link>& bundles = sheet_.design.links;
        std::vector<LinkResult>& captions = sheet_.result.links;
        bundles.clear();
        captions.clear();
        QHash<QStringList, size_t> places;
        for (size_t index = 0; index < design_.links.size(); ++index) {
            Link link = design_.links[index];
            const LinkResult& solved = result_.links[index];
            link.from = groupOf_.value(link.from);
            link.to = groupOf_.value(link.to);
            const QStringList nature{link.from, link.to, settingsOfLink(link)};
            const size_t place = places.value(nature, bundles.size());
            places.insert(nature, place);
            if (place == bundles.size()) {
                bundles.push_back(link);
                captions.push_back(solved);
            } else {
                LinkResult& caption = captions[place];
                caption.cables += solved.cables;
                caption.load = std::max(caption.load, solved.load);
                caption.title = phrase("%1 × %2", caption.cables,
                                       caption.speed ? asLinkSpeed(*caption.speed) : phrase("unknown speed"));
            }
            groupOf_[link.id] = bundles[place].id;
        }
    }

    void regroup(QStringList& nodes) const {
        for (QString& node : nodes) {
            node = groupOf_.value(node);
        }
        nodes.removeDuplicates();
    }

    void regroup(Throughput& path) const {
        if (path.limit) {
            path.limit->element = groupOf_.value(path.limit->element, path.limit->element);
        }
    }

    const Design& design_;
    const Result& result_;
    DiagramSheet sheet_;
    QHash<QString, QString> groupOf_; ///< Of nodes and links.
};

} // namespace

DiagramSheet folded(const DiagramSheet& whole) {
    return whole.design.nodes.size() > mostDrawnSingly ? NodeGrouper(whole).run() : whole;
}

} // namespace millrace
