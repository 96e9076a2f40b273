#include "core/survey/readers/site_readers.h"
#include "core/survey/readers/transformer.h"

#include <yaml-cpp/yaml.h>

namespace millrace::site_readers {
namespace {

/// Takes values by paths such as "train.epochs". One that is not what it should be throws, with its line.
class DlioSettings {
public:
    explicit DlioSettings(const YAML::Node& root) : root_(root.IsMap() && root["workload"] ? root["workload"] : root) {}

    /// The first of the paths that is set. Of a distribution, the mean.
    std::optional<double> number(std::initializer_list<const char*> paths) const {
        constexpr double largest = 1e18;
        for (const char* path : paths) {
            if (const YAML::Node node = at(path); !node.IsNull()) {
                const YAML::Node scalar = node.IsMap() ? at(QString(path) + ".mean") : node;
                bool isNumber = false;
                const double value = QString::fromStdString(scalar.Scalar()).remove(u'_').toDouble(&isNumber);
                if (!isNumber || std::isnan(value) || value < 0 || value > largest) {
                    throw YAML::Exception(node.Mark(), phrase("%1 must be a number", path).toStdString());
                }
                return value > 0 ? std::optional(value) : std::nullopt;
            }
        }
        return std::nullopt;
    }
    QString text(const char* path) const { return QString::fromStdString(at(path).Scalar()); }
    bool flag(const char* path, bool otherwise) const { return at(path).as<bool>(otherwise); }

private:
    YAML::Node at(const QString& path) const {
        YAML::Node node = root_;
        for (const QString& key : path.split(u'.')) {
            const YAML::Node parent = node;
            // Assigning to a node would write into the document.
            node.reset(parent.IsMap() && parent[key.toStdString()] ? parent[key.toStdString()] : YAML::Node());
        }
        return node;
    }

    YAML::Node root_;
};

/// As DLIO counts it: the weights, and three values of the optimizer for each.
std::optional<Bytes> dlioCheckpoint(const DlioSettings& settings) {
    if (const auto size = settings.number({"model.model_size_bytes", "model.model_size", "checkpoint.model_size"});
        size && !settings.number({"model.num_layers", "checkpoint.num_layers"})) {
        return Bytes(*size);
    }
    const auto layers = settings.number({"model.num_layers"});
    const auto width = settings.number({"model.transformer.hidden_size"});
    const auto dense = settings.number({"model.transformer.ffn_hidden_size"});
    const auto vocabulary = settings.number({"model.transformer.vocab_size"});
    if (!layers || !width || !dense || !vocabulary) {
        return std::nullopt;
    }
    const double heads = settings.number({"model.transformer.num_attention_heads"}).value_or(32);
    Transformer shape{.layers = *layers, .width = *width, .vocabulary = *vocabulary, .denseWidth = *dense};
    shape.attention =
        shape.groupedQuery(heads, settings.number({"model.transformer.num_kv_heads"}).value_or(8), *width / heads);
    const auto bytesOf = [&](const char* path, double otherwise) {
        const double bits = settings.text(path).remove(QRegularExpression(R"(\D)")).toDouble();
        return Bytes(bits > 0 ? bits / 8 : otherwise);
    };
    return (bytesOf("model.model_datatype", 2) + bytesOf("model.optimizer_datatype", 4) * 3) *
           shape.parameters().value();
}

void readDlioTraining(const DlioSettings& settings, Workload& workload) {
    const auto record = settings.number({"dataset.record_length_bytes", "dataset.record_length"});
    const auto step = settings.number({"train.computation_time"});
    if (record) {
        workload.dataset.fileSize = Bytes(*record) * settings.number({"dataset.num_samples_per_file"}).value_or(1);
        if (const auto files = settings.number({"dataset.num_files_train"})) {
            workload.dataset.size = *workload.dataset.fileSize * *files;
        }
    }
    workload.dataset.epochs = settings.number({"train.epochs"});
    if (step) {
        workload.stepTime = Seconds(*step);
        if (record) {
            workload.gpuRead = Bytes(*record) * settings.number({"reader.batch_size"}).value_or(1) / Seconds(*step);
        }
        if (const auto steps = settings.number({"checkpoint.steps_between_checkpoints"});
            steps && workload.checkpoint.size) {
            workload.checkpoint.interval = Seconds(*step * *steps);
        }
    }
    if (const auto threads = settings.number({"reader.read_threads"})) {
        workload.readersPerGpu = static_cast<int>(std::clamp(*threads, 1.0, 1e6));
    }
    if (const auto busy = settings.number({"metric.au"})) {
        workload.targets.gpuUtilization = Share(*busy);
    }
}

} // namespace

Outcome<> readDlioWorkload(const Listing& listing, Survey& survey) try {
    const DlioSettings settings(YAML::Load(indentedText(listing).toStdString()));
    const QString name = excerptOf(settings.text("model.name") + settings.text("model"));
    Workload workload{.name = name.isEmpty() ? listing.file : name};
    if (settings.flag("workflow.checkpoint", false)) {
        workload.checkpoint.size = dlioCheckpoint(settings);
        if (!workload.checkpoint.size) {
            survey.warnings << phrase("%1 writes checkpoints, but their size cannot be told from it.", listing.file);
        }
    }
    if (settings.flag("workflow.train", true) || !workload.checkpoint.size) {
        readDlioTraining(settings, workload);
    }
    if (!workload.dataset.size && !workload.checkpoint.size) {
        return cutOff(listing, phrase("it gives neither a dataset (num_files_train and record_length_bytes) nor a "
                                      "model to checkpoint"));
    }
    if (workload.dataset.size) {
        survey.assumed << phrase("The real dataset of %1 is as large as the benchmark's. Enter its size if it is not.",
                                 workload.name);
    }
    survey.workloads.push_back(workload);
    return {};
} catch (const YAML::ParserException& error) {
    return atLine(error.mark.line, phrase("this is not valid YAML, which is indented with spaces: %1.",
                                          QString::fromStdString(error.msg)));
} catch (const YAML::Exception& error) {
    return atLine(std::max(error.mark.line, 0), QString::fromStdString(error.msg) + u'.');
}

} // namespace millrace::site_readers
