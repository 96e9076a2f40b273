#include "core/base/digits.h"
#include "core/base/phrase.h"
#include "core/design/platform.h"
#include "core/edit/elements.h"
#include "core/survey/site_drawing.h"

namespace millrace {
namespace {

Workload workloadOfModel(const SurveyedModel& model, bool served) {
    Workload workload{.name = model.name};
    if (served) {
        workload.inference.weights = model.weights;
        workload.inference.kvCache.bytesPerToken = model.kvPerToken;
    } else {
        workload.checkpoint.parameters = model.parameters;
    }
    return workload;
}

/// The file's bytes to the last one would only be harder to read.
void roundFigures(Workload& workload) {
    const auto round = []<class Typed>(std::optional<Typed>& figure) {
        figure = figure ? std::optional(Typed(toThreeDigits(figure->value()))) : std::nullopt;
    };
    Dataset& data = workload.dataset;
    const double files = data.size ? std::round((*data.size / *data.fileSize).value()) : 0;
    round(data.fileSize);
    data.size = data.size ? std::optional(*data.fileSize * files) : std::nullopt;
    round(workload.gpuRead);
    round(workload.checkpoint.size);
    round(workload.checkpoint.parameters);
    round(workload.inference.weights);
}

void noteGapsOf(const Workload& workload, SiteReview& review) {
    if (workload.work() == Work::Serving) {
        review.unknown << phrase("The replicas of %1, its requests a second and the tokens in a prompt.",
                                 workload.name);
        return;
    }
    if (!workload.dataset.size || !workload.gpuRead) {
        review.unknown << phrase("What %1 reads, and how fast.", workload.name);
    }
    if ((workload.checkpoint.size || workload.checkpoint.parameters) && !workload.checkpoint.interval) {
        review.unknown << phrase("How often %1 writes a checkpoint.", workload.name);
    }
}

} // namespace

void drawWorkloads(SiteDrawing& drawing) {
    Design& design = drawing.design;
    SiteReview& review = drawing.review;
    std::vector<Workload> workloads = drawing.survey.workloads;
    review.asksUse = !drawing.survey.models.empty();
    for (const SurveyedModel& model : drawing.survey.models) {
        Workload* trained = firstWhere(workloads, [&](const Workload& one) {
            return !drawing.answers.serve && one.checkpoint == Checkpoint{} && one.dataset.size;
        });
        if (!model.parameters) {
            review.unknown << phrase("The parameters of %1, which cannot be counted from its file.", model.name);
        }
        if (model.parameters && !model.weights && drawing.answers.serve) {
            review.unknown << phrase("The size of the weights of %1. Enter that of its files.", model.name);
        }
        if (trained && model.parameters) {
            trained->checkpoint.parameters = model.parameters;
            review.assumed << phrase("%1 trains the model %2.", trained->name, model.name);
        } else {
            workloads.push_back(workloadOfModel(model, drawing.answers.serve));
        }
    }
    QStringList clients;
    for (const Node& node : design.nodes) {
        const Part* part = findById(design.parts, node.part) ? findById(design.parts, node.part)
                                                             : findById(drawing.stock.parts, node.part);
        clients << ((node.overrides.gpus ? node.overrides.gpus : part->gpus) > 0 ? QStringList(node.id)
                                                                                 : QStringList());
    }
    const auto isIdle = [&](const QString& id) {
        return std::ranges::none_of(design.workloads, [&](const Workload& job) { return job.clients.contains(id); });
    };
    for (const QString& id : workloads.empty() && !design.workloads.empty() ? clients : QStringList()) {
        if (isIdle(id)) {
            review.warnings << phrase("No workload runs on %1 yet. Connect one to it.", elementName(design, id));
        }
    }
    for (Workload& workload : workloads) {
        workload.id = freshId(design.elementIds(), workload.work() == Work::Serving ? "serve" : "train");
        workload.clients = clients;
        workload.platform = design.platforms.size() == 1 ? design.platforms.front().id : QString();
        if (!clients.isEmpty()) {
            review.assumed << phrase("%1 runs on all the GPU nodes.", workload.name);
        }
        roundFigures(workload);
        noteGapsOf(workload, review);
        design.workloads.push_back(workload);
    }
}

} // namespace millrace
