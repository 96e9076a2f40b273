#include "core/base/phrase.h"
#include "core/design/host_list.h"
#include "core/edit/elements.h"
#include "core/survey/site_drawing.h"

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

bool isDrawnAlready(const SiteDrawing& drawing, const SurveyedFabric& fabric) {
    QSet<QString> drawn;
    for (const Node& node : drawing.design.nodes) {
        const QStringList names = expandHosts(node.hosts).value_or(QStringList());
        drawn.unite({names.begin(), names.end()});
    }
    const auto isCabled = [&](int host) {
        return drawing.drawnAs.contains(host) && !cabledTo(drawing.design, drawing.drawnAs.at(host)).isEmpty();
    };
    return std::ranges::any_of(fabric.switches, [&](const SurveyedSwitch& one) { return drawn.contains(one.name); }) ||
           (!fabric.discovered && std::ranges::any_of(fabric.hostEnds(), isCabled));
}

} // namespace

void settleFabrics(SiteDrawing& drawing) {
    SiteReview& review = drawing.review;
    std::erase_if(drawing.survey.fabrics, [&](const SurveyedFabric& fabric) {
        if (fabric.switches.empty() && fabric.cables.empty()) {
            return true;
        }
        if (isDrawnAlready(drawing, fabric)) {
            review.warnings << phrase("The design has the fabric of %1 already. To draw it afresh, delete its switches "
                                      "first.",
                                      fabric.file);
            return true;
        }
        const FabricQuestion& question = review.fabricQuestions.emplace_back(questionOf(drawing, fabric));
        if (const auto answer = drawing.answers.carriesStorage.find(fabric.file);
            answer != drawing.answers.carriesStorage.end()) {
            return !answer->second;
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
        if (!stated && host.named && host.scheduled == anyScheduled && !drawing.duties.contains(index)) {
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
