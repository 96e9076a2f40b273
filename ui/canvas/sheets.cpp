#include "ui/canvas/sheets.h"

#include "core/design/link.h"
#include "core/design/node.h"
#include "core/design/platform.h"
#include "core/design/records.h"
#include "core/design/workload.h"
#include "core/edit/elements.h"
#include "core/edit/layout.h"
#include "ui/canvas/diagram.h"
#include "ui/canvas/folding.h"

#include <QSet>

#include <span>

namespace millrace {
namespace {

using Ids = QSet<QString>;

/// Older sheets count as full. To try them all would take time with the square of the design.
constexpr size_t openSheets = 6;

bool within(const QSizeF& size, const QSizeF& room) {
    return size.width() <= room.width() && size.height() <= room.height();
}

/// Sets the sheet's size if it fits. The boxes alone rule most out, and cost far less than the wires.
bool measureWithin(DiagramSheet& sheet, const QSizeF& room) {
    QRectF boxes;
    for (const auto& [id, box] : layOut(sheet.design).boxes) {
        boxes |= findById(sheet.design.notes, id) ? QRectF() : box;
    }
    if (!within(boxes.size(), room)) {
        return false;
    }
    sheet.size = diagramSize(sheet.design, sheet.result);
    return within(sheet.size, room);
}

Throughput limitOf(const Throughput& path) {
    Throughput brief{.expected = {.basis = path.expected.basis}};
    if (path.limit) {
        brief.limit = Stage{.element = path.limit->element, .resource = path.limit->resource};
    }
    return brief;
}

/// Only what a drawing shows of a result.
Result captionsOf(const Design& design, const Result& result) {
    Result captions{.nodes = result.nodes, .links = result.links};
    for (const PlatformResult& platform : result.platforms) {
        PlatformResult caption{.id = platform.id, .name = platform.name, .used = platform.used};
        caption.capacity.usable.value = platform.capacity.usable.value;
        // A sheet without workloads marks each platform's limit, which must then be that of its workload.
        if (design.workloads.empty()) {
            caption.read = limitOf(platform.read);
        } else if (const WorkloadResult* job = findBy(result.workloads, &WorkloadResult::platform, platform.id)) {
            caption.read = limitOf(job->readPath);
        }
        captions.platforms.push_back(std::move(caption));
    }
    for (const WorkloadResult& job : result.workloads) {
        captions.workloads.push_back(
            {.id = job.id, .name = job.name, .facts = job.facts, .readPath = limitOf(job.readPath)});
    }
    return captions;
}

/// Cuts parts out of a design, each in a time that depends on its own size alone.
class SheetCutter {
public:
    explicit SheetCutter(const DiagramSheet& whole) : design_(whole.design), result_(whole.result) {
        const auto index = [](QHash<QString, size_t>& places, const auto& elements) {
            for (size_t place = 0; place < elements.size(); ++place) {
                places[elements[place].id] = place;
            }
        };
        index(nodes_, design_.nodes);
        index(links_, design_.links);
        index(platforms_, design_.platforms);
        index(workloads_, design_.workloads);
        for (const Platform& platform : design_.platforms) {
            for (const Role role : allRoles) {
                for (const QString& node : platform.nodesIn(role)) {
                    roles_[node].emplace_back(platform.id, role);
                }
            }
        }
        for (const Workload& workload : design_.workloads) {
            clients_.emplace_back(workload.clients.begin(), workload.clients.end());
        }
    }

    /// Laid out afresh. A platform comes with any of its nodes.
    DiagramSheet cut(const Ids& ids) const {
        DiagramSheet sheet;
        Design& part = sheet.design;
        Ids platforms = ids;
        for (const size_t place : placesOf(ids, nodes_)) {
            Node& node = part.nodes.emplace_back(design_.nodes[place]);
            node.position.reset();
            sheet.result.nodes.push_back(result_.nodes[place]);
            if (!findById(part.parts, node.part)) {
                part.parts.push_back(*findById(design_.parts, node.part));
            }
            for (const auto& [platform, role] : roles_.value(node.id)) {
                platforms << platform;
            }
        }
        for (const size_t place : placesOf(ids, links_)) {
            part.links.push_back(design_.links[place]);
            sheet.result.links.push_back(result_.links[place]);
        }
        for (const size_t place : placesOf(platforms, platforms_)) {
            const Platform& whole = design_.platforms[place];
            part.platforms.push_back({.id = whole.id, .name = whole.name, .type = whole.type});
            sheet.result.platforms.push_back(result_.platforms[place]);
        }
        for (const Node& node : part.nodes) {
            for (const auto& [platform, role] : roles_.value(node.id)) {
                findById(part.platforms, platform)->nodesIn(role) << node.id;
            }
        }
        for (const size_t place : placesOf(ids, workloads_)) {
            Workload& workload = part.workloads.emplace_back(design_.workloads[place]);
            workload.position.reset();
            workload.clients = QStringList();
            for (const Node& node : part.nodes) {
                if (clients_[place].contains(node.id)) {
                    workload.clients << node.id;
                }
            }
            sheet.result.workloads.push_back(result_.workloads[place]);
        }
        return sheet;
    }

    qsizetype cardsAmong(const Ids& ids) const {
        return std::ranges::count_if(ids, [&](const QString& id) { return !links_.contains(id); });
    }

private:
    static std::vector<size_t> placesOf(const Ids& ids, const QHash<QString, size_t>& places) {
        std::vector<size_t> found;
        for (const QString& id : ids) {
            if (places.contains(id)) {
                found.push_back(places[id]);
            }
        }
        std::ranges::sort(found);
        return found;
    }

    const Design& design_;
    const Result& result_;
    QHash<QString, size_t> nodes_;
    QHash<QString, size_t> links_;
    QHash<QString, size_t> platforms_;
    QHash<QString, size_t> workloads_;
    QHash<QString, std::vector<std::pair<QString, Role>>> roles_; ///< By node.
    std::vector<Ids> clients_;                                    ///< By workload.
};

/// Puts each bundle of elements on the first open sheet that has room for it.
class SheetPacker {
public:
    SheetPacker(const DiagramSheet& whole, const QSizeF& room)
        : design_(whole.design), result_(whole.result), cutter_(whole), room_(room) {
        for (const Link& link : design_.links) {
            cables_[link.from] << link.id << link.to;
            cables_[link.to] << link.id << link.from;
        }
    }

    std::vector<DiagramSheet> run() {
        for (const Workload& workload : design_.workloads) {
            offer(cabled(workload.clients) << workload.id);
            for (const QString& client : workload.clients) {
                offer(cabled({client}) << workload.id);
            }
        }
        for (const bool used : {true, false}) {
            for (const Platform& platform : design_.platforms) {
                const PlatformResult* solved = findById(result_.platforms, platform.id);
                if ((solved && solved->used) == used) {
                    offer(platform.allNodes().isEmpty() ? Ids{platform.id} : cabled(platform.allNodes()));
                }
            }
        }
        for (const Link& link : design_.links) {
            place({link.id, link.from, link.to});
        }
        for (const Node& node : design_.nodes) {
            place({node.id});
        }
        for (const Workload& workload : design_.workloads) {
            place({workload.id});
        }
        return mapped<std::vector<DiagramSheet>>(sheets_, [this](const Ids& ids) {
            DiagramSheet sheet = cutter_.cut(ids);
            sheet.size = diagramSize(sheet.design, sheet.result);
            return sheet;
        });
    }

private:
    /// With their links and what those lead to.
    Ids cabled(const QStringList& nodes) const {
        Ids ids(nodes.begin(), nodes.end());
        for (const QString& node : nodes) {
            ids += cables_.value(node);
        }
        return ids;
    }

    bool fits(const Ids& ids) const {
        if (static_cast<double>(cutter_.cardsAmong(ids)) * cardSize.width() * cardSize.height() >
            room_.width() * room_.height()) {
            return false;
        }
        DiagramSheet sheet = cutter_.cut(ids);
        return measureWithin(sheet, room_);
    }

    /// A bundle that is too large for any sheet is left to be placed piece by piece.
    void offer(const Ids& bundle) {
        if (!placed_.contains(bundle) && fits(bundle)) {
            place(bundle);
        }
    }

    void place(const Ids& bundle) {
        if (placed_.contains(bundle)) {
            return;
        }
        placed_ += bundle;
        const std::span<Ids> open = std::span(sheets_).last(std::min(openSheets, sheets_.size()));
        const auto sheet = std::ranges::find_if(open, [&](const Ids& ids) { return fits(ids + bundle); });
        (sheet == open.end() ? sheets_.emplace_back() : *sheet) += bundle;
    }

    const Design& design_;
    const Result& result_;
    SheetCutter cutter_;
    QSizeF room_;
    QHash<QString, Ids> cables_; ///< By node: its links and their far ends.
    std::vector<Ids> sheets_;
    Ids placed_;
};

} // namespace

std::vector<DiagramSheet> sheetsOf(const Design& design, const Result& result, const QSizeF& room,
                                   const std::optional<QSizeF>& roomOfAPart) {
    DiagramSheet whole{design, captionsOf(design, result)};
    if (measureWithin(whole, room)) {
        return {whole};
    }
    DiagramSheet grouped = folded(whole);
    return measureWithin(grouped, room) ? std::vector{grouped} : SheetPacker(grouped, roomOfAPart.value_or(room)).run();
}

} // namespace millrace
