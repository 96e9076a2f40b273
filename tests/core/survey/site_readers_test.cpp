#include "core/base/files.h"
#include "core/design/host_list.h"
#include "core/survey/survey.h"
#include "tests/support/designs.h"

#include <QStringEncoder>

using namespace millrace;
using namespace millrace::test;

namespace {

QByteArray kept(const QString& name) {
    return readFile(MILLRACE_SOURCE "/tests/fuzz/corpus/site/" + name).value();
}

Survey surveyOf(const QByteArray& bytes) {
    const Outcome<Survey> survey = readSurvey({{"f", bytes}});
    if (!survey) {
        qFatal("%s", qPrintable(survey.error()));
    }
    return *survey;
}

QString refusalOf(const QByteArray& bytes) {
    const Outcome<Survey> survey = readSurvey({{"f", bytes}});
    return survey ? "read" : survey.error();
}

QString figuresOf(const Survey& survey) {
    QString text = QString("%1 %2").arg(survey.hosts.size()).arg(survey.gpus().value_or(-1));
    for (const SurveyedFabric& fabric : survey.fabrics) {
        text += QString(" %1 %2").arg(fabric.switches.size()).arg(fabric.cables.size());
    }
    for (const SurveyedFileSystem& system : survey.fileSystems) {
        text += QString(" %1 %2").arg(numberOf(system.size())).arg(numberOf(system.used()));
    }
    return text + QString(" %1 %2").arg(survey.workloads.size()).arg(survey.models.size());
}

} // namespace

class SiteReadersTest : public QObject {
    Q_OBJECT

private slots:
    void eachCableCountsOnce() {
        const Survey survey = surveyOf(kept("fabric.txt"));
        const SurveyedFabric& fabric = survey.fabrics.at(0);
        QCOMPARE(mapped<QStringList>(survey.hosts, &SurveyedHost::name),
                 QStringList({"n1", "N2", "n3", "H-00000000000000b4"}));
        QVERIFY(!survey.hosts[3].named);
        QCOMPARE(fabric.cables.size(), 5U);
        QCOMPARE(fabric.switches.at(0).model, "QM8790");
        QCOMPARE(fabric.switches[0].ports, 40);
        COMPARE_NEAR(fabric.cables[0].speed, 25e9);
        COMPARE_NEAR(fabric.cables[2].speed, 6.25e9);
    }

    void aPortWithoutAPeerIsNoCable() {
        const SurveyedFabric fabric = surveyOf(kept("ports.txt")).fabrics.at(0);
        QCOMPARE(fabric.switches.size(), 2U);
        QCOMPARE(fabric.cables.size(), 2U);
        COMPARE_NEAR(fabric.cables[0].speed, 54e9 / 8);
    }

    void slurmGivesGpusAndMemory() {
        const Survey survey = surveyOf(kept("slurm.conf"));
        QCOMPARE(survey.hosts.size(), 8U);
        QCOMPARE(survey.gpus(), 12);
        COMPARE_NEAR(survey.hosts[0].memory, unit::giB * 256);
        COMPARE_NEAR(survey.hosts[*survey.placeOf("cpu09")].memory, unit::tiB);
        QCOMPARE(survey.hosts.back().gpus, 0);
        QCOMPARE(surveyOf("NodeName=n[1-4] CPUs=96").gpus(), std::nullopt);
        QCOMPARE(surveyOf("NodeName=a Gres=gpu\nNodeName=b Gres=gpu:t4\nNodeName=c Gres=gpu:4090:2").gpus(), 4);
    }

    void filesMergeByHostName() {
        const Survey survey =
            readSurvey({{"a", kept("topology.conf")}, {"b", kept("fabric.txt")}, {"c", kept("slurm.conf")}}).value();
        QCOMPARE(survey.hosts.size(), 9U);
        QCOMPARE(survey.fabrics.size(), 1U);
        QVERIFY(survey.fabrics[0].discovered);
        QCOMPARE(figuresOf(surveyOf(kept("fabric.txt") + kept("slurm.conf") + kept("topology.conf"))),
                 figuresOf(survey));
    }

    void lustreIsTheSumOfItsOsts() {
        const Survey survey = surveyOf(kept("lfs.txt"));
        QCOMPARE(survey.fileSystems.size(), 1U);
        const SurveyedFileSystem& lustre = survey.fileSystems[0];
        COMPARE_NEAR(lustre.size(), unit::tiB * 200);
        COMPARE_NEAR(lustre.used(), unit::tiB * 132);
        COMPARE_NEAR(lustre.files, 150e6);
        QVERIFY(survey.warnings.at(0).contains("OST0002"));
        QCOMPARE(surveyOf(kept("lfs.txt").sliced(kept("lfs.txt").indexOf("$ lfs df -i"))).fileSystems.at(0).size(),
                 std::nullopt);
        COMPARE_NEAR(surveyOf(kept("lfs.txt").replace("df -h", "df -H")).fileSystems.at(0).size(), 200e12);
    }

    void beegfsGivesWhatIsFree() {
        const SurveyedFileSystem beegfs = surveyOf(kept("beegfs.txt")).fileSystems.at(0);
        COMPARE_NEAR(beegfs.size(), unit::tiB * 2);
        COMPARE_NEAR(beegfs.used(), unit::giB * 512);
        COMPARE_NEAR(beegfs.files, 50e6);
    }

    void cephCountsItsOsdsAndNotItsBuckets() {
        COMPARE_NEAR(surveyOf(kept("ceph-df.txt")).fileSystems.at(0).size(), unit::tiB * 31);
        COMPARE_NEAR(surveyOf(kept("ceph-df.txt")).fileSystems.at(0).used(), unit::tiB * 9);
        COMPARE_NEAR(surveyOf("$ ceph osd df tree -f json\n" + kept("ceph.json")).fileSystems.at(0).size(),
                     unit::tiB * 2);
        const Survey tree = surveyOf(kept("ceph-tree.txt"));
        COMPARE_NEAR(tree.fileSystems.at(0).size(), unit::tiB * 6);
        QCOMPARE(tree.fileSystems[0].used(), std::nullopt);
        QVERIFY(tree.warnings.at(0).contains("osd.1"));
    }

    // 400 samples of 150 kB in each quarter of a second.
    void aDlioWorkloadGivesThePace() {
        const Workload job = surveyOf(kept("images.yaml")).workloads.at(0);
        COMPARE_NEAR(job.gpuRead, 240e6);
        COMPARE_NEAR(job.dataset.fileSize, 15e6);
        COMPARE_NEAR(job.dataset.size, 15e9);
        COMPARE_NEAR(job.checkpoint.size, 2e9);
        COMPARE_NEAR(job.checkpoint.interval, 600);
        QVERIFY(!surveyOf(kept("images.yaml").replace("checkpoint: True", "checkpoint: False"))
                     .workloads.at(0)
                     .checkpoint.size);
    }

    // Against the counts that the models' makers publish.
    void modelsAreCountedFromTheirLayers() {
        const SurveyedModel mixtral = surveyOf(kept("config.json")).models.at(0);
        COMPARE_WITHIN(mixtral.parameters, 46.7e9, 0.001);
        COMPARE_NEAR(mixtral.kvPerToken, 2 * 32 * 8 * 128 * 2);
        COMPARE_WITHIN(
            surveyOf(R"({"model_type": "gpt2", "n_embd": 1600, "n_head": 25, "n_layer": 48, "vocab_size": 50257})")
                .models.at(0)
                .parameters,
            1.558e9, 0.003);
        const SurveyedModel latent = surveyOf(R"({"hidden_act": "silu", "hidden_size": 2048, "intermediate_size": 10944,
            "num_hidden_layers": 27, "num_attention_heads": 16, "num_key_value_heads": 16, "kv_lora_rank": 512, "q_lora_rank": null,
            "qk_nope_head_dim": 128, "qk_rope_head_dim": 64, "v_head_dim": 128, "n_routed_experts": 64, "n_shared_experts": 2,
            "moe_intermediate_size": 1408, "first_k_dense_replace": 1, "vocab_size": 102400})")
                                         .models.at(0);
        COMPARE_WITHIN(latent.parameters, 15.7e9, 0.002);
        COMPARE_NEAR(latent.kvPerToken, 27 * (512 + 64) * 2);
        const auto packed = [](const QByteArray& how) {
            return surveyOf(kept("config.json").replace("{", "{\"quantization_config\": " + how + ","))
                .models.at(0)
                .weights;
        };
        // 262 million parameters of the embeddings stay at 2 bytes.
        COMPARE_WITHIN(packed(R"({"config_groups": {"a": {"weights": {"num_bits": 4}}}})"),
                       (46.44e9 * 4.25 / 8) + 0.524e9, 0.001);
        QCOMPARE(packed(R"({"quant_method": "other"})"), std::nullopt);
        QCOMPARE(packed(R"({"quant_method": "fp8", "ignore": ["model.layers.0.self_attn"]})"), std::nullopt);
        QVERIFY(!surveyOf(kept("config.json").replace("num_local_experts", "mamba_d_state")).models.at(0).parameters);
    }

    void aFileReadsTheSameHoweverItWasSaved() {
        for (const char* name : {"fabric.txt", "ports.txt", "slurm.conf", "topology.conf", "lfs.txt", "beegfs.txt",
                                 "ceph-df.txt", "ceph-tree.txt", "ceph.json", "images.yaml", "config.json"}) {
            const QString clean = figuresOf(surveyOf(kept(name)));
            QCOMPARE(figuresOf(surveyOf("```\r" + kept(name).replace('\n', '\r') + "```\r")), clean);
            QCOMPARE(figuresOf(surveyOf("\n# From the site\n" + kept(name).replace("\n", "\r\n"))), clean);
            QCOMPARE(figuresOf(surveyOf(
                         QStringEncoder(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom)(QString(kept(name))))),
                     clean);
        }
    }

    void aFaultyFileIsRefusedWithItsLine() {
        const auto upTo = [](const char* name, const char* end) { return kept(name).first(kept(name).indexOf(end)); };
        const std::pair<QByteArray, const char*> cases[] = {
            {upTo("fabric.txt", "Switch\t36"), "line 12: the file is cut off"},
            {upTo("fabric.txt", "ple.org"), "line 8: '[2]"},
            {upTo("ports.txt", " - 'top"), "line 3: 'SW"},
            {upTo("slurm.conf", "11],big"), "line 5: 'cpu[08-'"},
            {upTo("topology.conf", "SwitchName=s2"), "line 1: the switch 's2'"},
            {upTo("lfs.txt", "demo-OST0001"), "line 4: the file is cut off"},
            {kept("lfs.txt").replace("demo-OST0001_UUID         1", "..."), "line 8: the OSTs above"},
            {upTo("beegfs.txt", "STORAGE"), "line 4: the file is cut off"},
            {upTo("ceph-df.txt", "-4 "), "line 7: the file is cut off"},
            {upTo("ceph.json", "\"var"), "line 3"},
            {kept("images.yaml").replace("400", "many"), "line 12: reader.batch_size must be a number"},
            {"NodeName=n[1-999999999]", "the limit is 100,000"},
            {"NodeName=a[1-60000]\nNodeName=b[1-60000]", "line 2: 'b[1-60000]' names too many"},
            {"NodeName=n1 Name=gpu File=/dev/nvidia0", "gres.conf"},
            {"\nDear customer,", "line 2: 'Dear customer,' begins nothing"}};
        for (const auto& [bytes, words] : cases) {
            QVERIFY2(refusalOf(bytes).contains(words), qPrintable(refusalOf(bytes) + " lacks " + words));
        }
    }

    void hostListsReadBack() {
        QCOMPARE(expandHosts("r[1-2]n[08-10],x").value().join(u' '), "r1n08 r1n09 r1n10 r2n08 r2n09 r2n10 x");
        for (const char* list : {"n[1-12,14],login", "a[098-101]", "n[9-10,011]"}) {
            QCOMPARE(compressHosts(expandHosts(list).value()), list);
        }
    }
};

QTEST_GUILESS_MAIN(SiteReadersTest)
#include "site_readers_test.moc"
