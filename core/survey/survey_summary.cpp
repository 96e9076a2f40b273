#include "core/base/phrase.h"
#include "core/design/platform_types.h"
#include "core/model/model.h"
#include "core/present/json_values.h"
#include "core/survey/site_drawing.h"

namespace millrace {
namespace {

/// Unknown without a fabric that says it.
std::optional<long long> tallyOfFabrics(const Survey& survey, bool cables) {
    std::optional<long long> total;
    for (const SurveyedFabric& fabric : survey.fabrics) {
        if (fabric.discovered || !cables) {
            total = total.value_or(0) + (cables ? std::ssize(fabric.cables) : std::ssize(fabric.switches));
        }
    }
    return total;
}

template <class Value>
void addFact(Messages& facts, const char* pattern, const std::optional<Value>& value) {
    if (value) {
        facts << phrase(pattern, *value);
    }
}

Message hostsFound(const Survey& survey) {
    std::map<QString, long long> byType;
    for (const SurveyedHost& host : survey.hosts) {
        if (host.gpus > 0) {
            byType[host.gpuType] += *host.gpus;
        }
    }
    QStringList gpus;
    for (const auto& [type, count] : byType) {
        gpus << counted(count, "%1 GPU", "%1 GPUs") + (type.isEmpty() ? type : phrase(" (%1)", type));
    }
    const auto unnamed = std::ranges::count(survey.hosts, false, &SurveyedHost::named);
    return counted(std::ssize(survey.hosts), "%1 host", "%1 hosts") +
           (gpus.isEmpty() ? QString() : phrase(" with %1", listed(gpus))) + u'.' +
           (unnamed > 0 ? counted(unnamed, " One is an adapter without a host name.",
                                  " %1 of them are adapters without a host name.")
                        : QString());
}

Message fileSystemFound(const SurveyedFileSystem& system) {
    Messages facts{counted(std::ssize(system.data), "%1 data target", "%1 data targets")};
    if (!system.metadata.empty()) {
        facts << counted(std::ssize(system.metadata), "%1 metadata target", "%1 metadata targets");
    }
    addFact(facts, system.isRaw() ? "%1 raw" : "%1 of space", system.size());
    addFact(facts, "%1 used", system.used());
    addFact(facts, "%1 inodes", system.inodes);
    addFact(facts, "%1 of them used", system.files);
    const QString type = platformTypeName(system.type);
    return phrase("%1: %2.", system.name == type ? type : phrase("%1 at %2", type, system.name), joined(facts, ", "));
}

Json countJson(std::optional<long long> count) {
    return count ? Json(*count) : Json();
}

Json fileSystemJson(const SurveyedFileSystem& system) {
    return {{"type", json(system.type)},
            {"name", json(system.name)},
            {"data_targets", system.data.size()},
            {"metadata_targets", system.metadata.empty() ? Json() : Json(system.metadata.size())},
            {"size", json(system.size())},
            {"used", json(system.used())},
            {"inodes", json(system.inodes)},
            {"files", json(system.files)}};
}

} // namespace

Messages whatWasFound(const Survey& survey) {
    Messages found;
    if (!survey.hosts.empty()) {
        found << hostsFound(survey);
    }
    for (const SurveyedFabric& fabric : survey.fabrics) {
        const QString switches = counted(std::ssize(fabric.switches), "%1 switch", "%1 switches");
        if (fabric.discovered) {
            found << phrase("An InfiniBand fabric of %1 and %2.", switches,
                            counted(std::ssize(fabric.cables), "%1 cable", "%1 cables"));
        } else if (!fabric.switches.empty()) {
            found << phrase("A tree of %1.", switches);
        }
    }
    found << mapped<Messages>(survey.fileSystems, fileSystemFound);
    for (const Workload& workload : survey.workloads) {
        Messages facts;
        addFact(facts, "a dataset of %1", workload.dataset.size);
        addFact(facts, "files of %1", workload.dataset.fileSize);
        addFact(facts, "%1 for each GPU", workload.gpuRead);
        addFact(facts, "checkpoints of %1", workload.checkpoint.size);
        found << phrase("The workload %1: %2.", workload.name, joined(facts, ", "));
    }
    for (const SurveyedModel& model : survey.models) {
        Messages facts;
        addFact(facts, "%1 parameters", model.parameters);
        addFact(facts, "weights of %1", model.weights);
        if (model.parameters) {
            facts << phrase("checkpoints of %1", bytesPerParameter * model.parameters->value());
        }
        addFact(facts, "a KV cache of %1 a token", model.kvPerToken);
        found << (facts.isEmpty() ? Message(phrase("The model %1.", model.name))
                                  : phrase("The model %1: %2.", model.name, joined(facts, ", ")));
    }
    return found;
}

QByteArray surveyJson(const Survey& survey, const SiteReview& review) {
    Json workload;
    if (!survey.workloads.empty()) {
        const Workload& first = survey.workloads.front();
        workload = {{"file_size", json(first.dataset.fileSize)},
                    {"dataset_size", json(first.dataset.size)},
                    {"gpu_read", json(first.gpuRead)},
                    {"checkpoint_size", json(first.checkpoint.size)}};
    }
    Json model;
    if (!survey.models.empty()) {
        model = {{"parameters", json(survey.models.front().parameters)},
                 {"kv_bytes_per_token", json(survey.models.front().kvPerToken)}};
    }
    return printJson(
        {{"switches", countJson(tallyOfFabrics(survey, false))},
         {"hosts", survey.hosts.empty() ? Json() : Json(survey.hosts.size())},
         {"cables", countJson(tallyOfFabrics(survey, true))},
         {"gpus", countJson(survey.gpus())},
         {"file_systems",
          survey.fileSystems.empty() ? Json() : Json(mapped<std::vector<Json>>(survey.fileSystems, fileSystemJson))},
         {"workload", workload},
         {"model", model},
         {"assumed", json(review.assumed)},
         {"unknown", json(review.unknown)},
         {"warnings", json(review.warnings)}});
}

} // namespace millrace
