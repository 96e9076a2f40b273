#include "core/base/phrase.h"
#include "core/design/host_list.h"
#include "core/design/later_phase.h"
#include "core/design/link.h"
#include "core/edit/elements.h"
#include "core/edit/remove.h"
#include "core/survey/site_drawing.h"

#include <QSet>
#include <ranges>

namespace millrace {
namespace {

/// A storage network has a cable or two for each host, and a compute fabric one for each GPU.
FabricQuestion questionOf(const SiteDrawing& drawing, const SurveyedFabric& fabric) {
    constexpr int fewestRails = 4;
    std::map<int, int> cables;
    bool storage = false;
    for (const int host : fabric.hostEnds()) {
        storage |= drawing.duties.contains(host);
        if (drawing.survey.hosts[host].named) {
            ++cables[host];
        }
    }
    auto counts = mapped<std::vector<int>>(cables | std::views::values, std::identity());
    std::ranges::sort(counts);
    const int usual = counts.empty() ? 0 : counts[counts.size() / 2];
    return {fabric.file, static_cast<int>(fabric.switches.size()), usual, usual >= fewestRails && !storage};
}

/// The nodes that have some of its switches.
QStringList drawnSwitchesOf(const Design& design, const SurveyedFabric& fabric) {
    const auto names = mapped<QStringList>(fabric.switches, &SurveyedSwitch::name);
    QStringList ids;
    for (const Node& node : design.nodes) {
        const QStringList own = kindOfNode(design, node.id) == Kind::Switch
                                    ? expandHosts(node.hosts).value_or(QStringList())
                                    : QStringList();
        if (QSet(own.begin(), own.end()).intersects({names.begin(), names.end()})) {
            ids << node.id;
        }
    }
    return ids;
}

/// Whether drawing the switches afresh would lose nothing that the user has planned.
bool canBeRedrawn(const SiteDrawing& drawing, const QStringList& switches) {
    const Design& design = drawing.design;
    const auto isListed = [&](const QString& id) {
        const Node& node = *findById(design.nodes, id);
        const QStringList names = expandHosts(node.hosts).value_or(QStringList());
        return node.isOwned() && node.units() == names.size() &&
               (switches.contains(id) ? node.pins.empty() : drawing.survey.placeOf(names.first()).has_value());
    };
    return std::ranges::all_of(design.links,
                               [&](const Link& link) {
                                   return (!switches.contains(link.from) && !switches.contains(link.to)) ||
                                          (link.existing == Owned(true) && isListed(link.from) && isListed(link.to));
                               }) &&
           design.phases.empty();
}

bool hasCabledHosts(const SiteDrawing& drawing, const SurveyedFabric& fabric) {
    return std::ranges::any_of(fabric.hostEnds(), [&](int host) {
        return drawing.drawnAs.contains(host) && !cabledTo(drawing.design, drawing.drawnAs.at(host)).isEmpty();
    });
}

} // namespace

void settleFabrics(SiteDrawing& drawing) {
    SiteReview& review = drawing.review;
    const Survey& survey = drawing.survey;
    // Then figures would rest on a fabric that storage may not be able to use.
    const bool hasMoreThanFabrics = !drawing.design.nodes.empty() || drawing.design.workloadCount() > 0 ||
                                    survey.gpus() || !drawing.answers.gpus.empty() || !survey.fileSystems.empty() ||
                                    !survey.workloads.empty() || !survey.models.empty();
    std::erase_if(drawing.survey.fabrics, [&](const SurveyedFabric& fabric) {
        if (fabric.switches.empty() && fabric.cables.empty()) {
            return true;
        }
        const QStringList drawn = drawnSwitchesOf(drawing.design, fabric);
        if (fabric.discovered ? !canBeRedrawn(drawing, drawn) : !drawn.isEmpty() || hasCabledHosts(drawing, fabric)) {
            review.warnings << phrase("The design has the fabric of %1 already, so none of that file's switches and "
                                      "cables is added. To draw it afresh, delete its switches first.",
                                      fabric.file);
            return true;
        }
        if (!drawn.isEmpty()) {
            removeElements(drawing.design, drawn);
            review.assumed << phrase("%1 takes the place of the switches and cables that the design had for it.",
                                     fabric.file);
        }
        const FabricQuestion& question = review.fabricQuestions.emplace_back(questionOf(drawing, fabric));
        if (const auto answer = drawing.answers.carriesStorage.find(fabric.file);
            answer != drawing.answers.carriesStorage.end()) {
            return !answer->second;
        }
        if (question.looksLikeCompute && hasMoreThanFabrics && drawn.isEmpty()) {
            review.assumed << phrase("%1 is the GPUs' compute fabric, with %2 cables for each host, and is left out. "
                                     "Say so if it does carry storage traffic.",
                                     fabric.file, question.cablesPerHost);
            return true;
        }
        if (question.looksLikeCompute) {
            review.warnings << phrase("%1 looks like the GPUs' compute fabric, with %2 cables for each host. Say "
                                      "whether it carries storage traffic before you cable any storage to it.",
                                      fabric.file, question.cablesPerHost);
        } else {
            review.assumed << phrase("The fabric of %1 carries storage traffic.", fabric.file);
        }
        return false;
    });
}

void settleGpus(SiteDrawing& drawing) {
    Survey& survey = drawing.survey;
    const bool anyScheduled = std::ranges::any_of(survey.hosts, &SurveyedHost::scheduled);
    std::map<std::pair<QString, std::optional<Bytes>>, QStringList> unknown;
    for (int index = 0; const SurveyedHost& host : survey.hosts) {
        const auto drawn = drawing.drawnAs.find(index);
        const bool stated = host.gpus || partOfHost(drawing.stock, host).gpus ||
                            (drawn != drawing.drawnAs.end() &&
                             partOf(drawing.design, *findById(drawing.design.nodes, drawn->second)).gpus);
        if (!stated && host.named && !host.absent && host.scheduled == anyScheduled &&
            !drawing.duties.contains(index)) {
            unknown[{stemOf(host.name), host.memory}] << host.name;
        }
        ++index;
    }
    for (const auto& [hosts, gpus] : drawing.answers.gpus) {
        for (const QString& host : hosts) {
            survey.hosts[*survey.placeOf(host)].gpus = gpus;
        }
    }
    std::vector<GpuQuestion>& questions = drawing.review.gpuQuestions;
    long long open = 0;
    for (const QStringList& hosts : unknown | std::views::values) {
        questions.push_back({inNaturalOrder(hosts)});
        open += std::ranges::count_if(hosts,
                                      [&](const QString& host) { return !survey.hosts[*survey.placeOf(host)].gpus; });
    }
    std::ranges::stable_sort(questions, std::greater(), [](const GpuQuestion& one) { return one.hosts.size(); });
    if (open > 0) {
        drawing.review.unknown << counted(open, "Whether one host has GPUs, and how many.",
                                          "Which of %1 hosts have GPUs, and how many.");
    }
}

} // namespace millrace
