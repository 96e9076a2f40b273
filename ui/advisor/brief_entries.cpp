#include "ui/advisor/brief_entries.h"

#include "core/design/field_table.h"
#include "core/design/fittings.h"
#include "core/design/site.h"
#include "ui/document/document.h"

namespace millrace {
namespace {

const std::vector<Field<BriefAnswers>>& ownFields() {
    static const auto fields = [] {
        using Answers = BriefAnswers;
        FieldTable<Answers> table;
        table.add("gpu_model", &Answers::gpuModel, codec::text(), "GPU node").required();
        table.add("gpus", &Answers::gpus, codec::integer(1, 1'000'000), "GPUs", "Rounded up to whole nodes.");
        table.add("nodes", &Answers::nodes, codec::integer(1, 100'000), "Or nodes");
        table.add("preset", &Answers::preset, codec::text(), "Start from", "It fills in the figures below.").required();
        table.add("switch_model", &Answers::switchModel, codec::text(), "Switches",
                  "Those that the GPU nodes are cabled to.");
        table.add("switches", &Answers::switches, codec::integer(1, 10'000), "How many");
        table.add("spines", &Answers::spines, codec::integer(0, 10'000), "Spines above", "Of the same model.")
            .fallback("0");
        table.add("network", &Answers::network, keyword<Network>(), "Network");
        table.add("lossless", &Answers::lossless, codec::flag(), "Lossless", "PFC and ECN are set up.")
            .fallback("false");
        table.add("server_model", &Answers::serverModel, codec::text(), "Spare servers",
                  "They can be filled with drives.");
        table.add("servers", &Answers::servers, codec::integer(1, 100'000), "How many");
        table
            .add("server_cables", &Answers::serverCables, codec::linkSpeed(), "Cabled at",
                 "The speed of their cables to these switches, such as 200 Gb/s.")
            .fallback("not cabled yet");
        table.add("storage_model", &Answers::storageModel, codec::text(), "Storage",
                  "Using it and growing it are then among the options.");
        table.add("storage_units", &Answers::storageUnits, codec::integer(1, 10'000), "How many");
        return table.take();
    }();
    return fields;
}

const std::vector<Field<OtherJob>>& otherJobFields() {
    return builtOnce<OtherJob>([](FieldTable<OtherJob>& table) {
        table.add("preset", &OtherJob::preset, codec::text(), "Another job");
        table.add("gpu_model", &OtherJob::gpuModel, codec::text(), "On GPU nodes").fallback("the same");
        table.add("nodes", &OtherJob::nodes, codec::integer(1, 100'000), "How many");
        table.add("dataset_size", &OtherJob::datasetSize, codec::size(), "Dataset size").fallback("as in the preset");
        table.add("gpu_read", &OtherJob::gpuRead, codec::rate(), "Read per GPU").fallback("as in the preset");
    });
}

std::vector<Choice> choicesOf(const std::vector<const Part*>& models) {
    auto choices =
        mapped<std::vector<Choice>>(models, [](const Part* part) { return Choice{part->id, part->displayName()}; });
    std::ranges::sort(choices, {}, [](const Choice& choice) { return choice.label.toLower(); });
    return choices;
}

std::vector<Choice> presetChoices(const CatalogSnapshot& stock) {
    return mapped<std::vector<Choice>>(jobPresets(stock),
                                       [](const Preset* preset) { return Choice{preset->id, preset->name}; });
}

template <class Owner>
Entry boundTo(Owner& owner, const Field<Owner>& field, const Document& document) {
    Entry entry = entryFor(document, field);
    entry.values = [&owner, &field] { return field.values(owner); };
    entry.assign = [&owner, &field](const QStringList& values) { return field.assign(owner, values); };
    return entry;
}

} // namespace

Entry then(Entry entry, std::function<void()> next) {
    entry.assign = [assign = entry.assign, next = std::move(next)](const QStringList& values) {
        const Outcome<> assigned = assign(values);
        if (assigned) {
            next();
        }
        return assigned;
    };
    return entry;
}

BriefEntries::BriefEntries(BriefAnswers& answers, const Document& document)
    : answers_(answers), document_(document), stock_(document.stock()) {}

Entry BriefEntries::own(const char* key) const {
    return boundTo(answers_, *findBy(ownFields(), &FieldInfo::key, key), document_);
}

Entry BriefEntries::model(const char* key, std::function<std::vector<const Part*>()> models) const {
    Entry entry = own(key);
    entry.choices = [models = std::move(models)] { return choicesOf(models()); };
    return entry;
}

std::vector<Entry> BriefEntries::gpus() const {
    Entry where = then(site({"cloud"}).front(), [*this] { moveTo(answers_, stock_, answers_.site.cloud); });
    where.info.label = QT_TR_NOOP("Where");
    Entry gpus = then(own("gpus"), [*this] { answers_.nodes = answers_.gpus ? std::nullopt : answers_.nodes; });
    Entry nodes = then(own("nodes"), [*this] { answers_.gpus = answers_.nodes ? std::nullopt : answers_.gpus; });
    const auto shown = [](const auto& number) { return number ? QString::number(*number) : QString(); };
    gpus.fallback = [*this, shown] { return shown(gpusOf(answers_, stock_)); };
    nodes.fallback = [*this, shown] { return shown(gpuNodesOf(answers_, stock_)); };
    return {where, model("gpu_model", [*this] { return gpuModelsFor(stock_, answers_.site.cloud); }), gpus, nodes};
}

Entry BriefEntries::preset() const {
    Entry entry = then(own("preset"), [*this] { startFromPreset(answers_, stock_, QString(answers_.preset)); });
    entry.choices = [*this] {
        // The form asks for the figures of training. Inference and archives can be further jobs.
        std::vector<Choice> choices = presetChoices(stock_);
        std::erase_if(choices, [&](const Choice& choice) {
            return findById(stock_.presets, choice.value)->content.workloads.front().work() != Work::Training;
        });
        choices.insert(choices.begin(), {QString(), tr("My own figures")});
        return choices;
    };
    return entry;
}

std::vector<Entry> BriefEntries::job() const {
    static const QStringList asked{"dataset.size",   "dataset.file_size", "dataset.epochs",  "dataset.reads_per_epoch",
                                   "length",         "deadline",          "gpu_read",        "targets.gpu_utilization",
                                   "targets.read",   "targets.write",     "checkpoint.size", "checkpoint.interval",
                                   "checkpoint.keep"};
    std::vector<Entry> entries;
    for (const QString& key : asked) {
        entries.push_back(boundTo(answers_.job, *findField<Workload>(key), document_));
    }
    for (const Field<Workload>& field : fieldsOf<Workload>()) {
        if (!field.internal && hasField(Work::Training, field.key) && field.refers == Refers::Nothing &&
            !asked.contains(field.key) && field.key != "name" && field.key != "needs" && field.key != "media") {
            entries.emplace_back(boundTo(answers_.job, field, document_)).info.advanced = true;
        }
    }
    return entries;
}

Entry BriefEntries::needs() const {
    return boundTo(answers_.job, *findField<Workload>("needs"), document_);
}

Entry BriefEntries::media() const {
    Entry entry = boundTo(answers_.job, *findField<Workload>("media"), document_);
    entry.info.advanced = false;
    return entry;
}

std::vector<Entry> BriefEntries::otherJob(size_t index) const {
    std::vector<Entry> entries;
    for (const Field<OtherJob>& field : otherJobFields()) {
        entries.emplace_back(boundTo(answers_.otherJobs[index], field, document_))
            .info.key.prepend(QString("job%1.").arg(index + 2));
    }
    entries[0].choices = [*this] { return presetChoices(stock_); };
    entries[1].choices = [*this] { return choicesOf(gpuModelsFor(stock_, answers_.site.cloud)); };
    return entries;
}

Entry BriefEntries::storageModel() const {
    return model("storage_model", [*this] { return ownableModels(stock_, Kind::Appliance); });
}

Entry BriefEntries::switchModel() const {
    return then(model("switch_model", [*this] { return ownableModels(stock_, Kind::Switch); }), [*this] {
        const Part* part = findById(stock_.parts, answers_.switchModel);
        if (part && answers_.network && !runs(*part, *answers_.network)) {
            answers_.network.reset();
        }
    });
}

std::vector<Entry> BriefEntries::switches() const {
    Entry count = own("switches");
    count.fallback = [] { return QString::number(usualOwnedSwitches); };
    Entry network = own("network");
    network.fallback = [*this] { return keyOf(ownedNetworkOf(answers_, stock_).value_or(Network::Ethernet)); };
    network.choices = [*this] {
        std::vector<Choice> choices;
        const Part* part = findById(stock_.parts, answers_.switchModel);
        for (const Network some : {Network::Ethernet, Network::Roce, Network::Infiniband}) {
            if (!part || runs(*part, some)) {
                choices.push_back({keyOf(some), labelOf(some)});
            }
        }
        return choices;
    };
    return {count, own("spines"), network};
}

Entry BriefEntries::serverModel() const {
    return model("server_model", [*this] { return ownableModels(stock_, Kind::Server); });
}

std::vector<Entry> BriefEntries::site(const QStringList& keys) const {
    std::vector<Entry> entries;
    for (const QString& key : keys) {
        entries.emplace_back(boundTo(answers_.site, *findField<Site>(key), document_)).info.advanced = false;
    }
    return entries;
}

} // namespace millrace
