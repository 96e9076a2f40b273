#include "catalog/catalog.h"
#include "core/compare/qualities.h"
#include "core/platforms/registry.h"
#include "tests/support/cluster.h"

using namespace millrace;
using namespace millrace::test;

namespace {

Quality qualityOf(const Design& design, const QString& id, const CatalogSnapshot& stock = shippedCatalog()) {
    const std::vector<Quality> all = qualitiesOf(design, stock);
    return *findById(all, id);
}

Design service(const QByteArray& fields) {
    return plus(clusterWithJob(),
                R"("parts": [{"id": "rented", "kind": "service", "cloud": "oci", "read": "5 GB/s", )" + fields + R"(}],
                   "nodes": [{"id": "share", "part": "rented"}], "links": [{"id": "up", "from": "share", "to": "net"}],
                   "platforms": [{"id": "cloud", "type": "service", "data": ["share"]}])",
                {"job.platform=cloud"});
}

} // namespace

class QualitiesTest : public QObject {
    Q_OBJECT

private slots:
    void thereAreNoneWithoutAPlatform() {
        QVERIFY(qualitiesOf(cluster(), shippedCatalog()).empty());
        QVERIFY(qualitiesOf(example("oci-brief"), shippedCatalog()).empty());
    }

    void everyTypeAgreesWithItsChecks() {
        for (const Keyword& type : platformTypes()) {
            Design design = clusterWithJob({"job.needs=scale_down;gpudirect;kubernetes;multi_tenant"});
            design = type.key == QString("service") ? edited(service(R"("can_shrink": true)"),
                                                             {"job.needs=scale_down;gpudirect;kubernetes;multi_tenant"})
                                                    : changed(design, {{"fs", "type", {type.key}}});
            QStringList ids;
            for (const Quality& quality : qualitiesOf(design, shippedCatalog())) {
                ids << quality.id;
                QVERIFY2(!quality.value.isEmpty(), type.key);
            }
            QCOMPARE(ids.join(' '), "integration skills growth shrinks multi_site gpudirect csi multi_tenant extras");
            const Result result = solve(design);
            for (const auto& [id, check] : std::map<QString, QString>{{"shrinks", "scale_down"},
                                                                      {"gpudirect", "gpudirect"},
                                                                      {"csi", "kubernetes"},
                                                                      {"multi_tenant", "multi_tenant"}}) {
                QCOMPARE(qualityOf(design, id).value.startsWith("Yes"), statusOf(result, check) == Status::Pass);
            }
        }
    }

    void gpudirectFollowsTheTransport() {
        QCOMPARE(qualityOf(clusterWithJob(), "gpudirect").value, "Yes");
        QVERIFY(qualityOf(clusterWithJob({"fs.transport=tcp"}), "gpudirect").value.startsWith("Not as drawn"));
        QCOMPARE(qualityOf(clusterWithJob({"fs.type=ceph"}), "gpudirect").value, "Not listed");
    }

    void anApplianceIsLessWork() {
        QCOMPARE(qualityOf(clusterWithJob(), "integration").value, "High");
        QCOMPARE(qualityOf(example("seismic-e1000"), "integration").value, "Medium");
        QVERIFY(qualityOf(example("seismic-e1000"), "integration").source.unverified());
        QVERIFY(qualityOf(example("seismic-e1000"), "skills").value.contains("the maker builds"));
        QCOMPARE(qualityOf(example("seismic-as-proposed"), "skills").value, "General Linux and NFS");
    }

    void aServiceFollowsItsPart() {
        const Design files = service(R"("can_shrink": true, "commitment": "30 d")");
        QCOMPARE(qualityOf(files, "integration").value, "Low");
        QCOMPARE(qualityOf(files, "growth").value, "With its data");
        QCOMPARE(qualityOf(files, "shrinks").value, "Yes; billed 30 days at a time");
        QCOMPARE(qualityOf(files, "csi").value, "Yes: fss.csi.oraclecloud.com");
        const Design lustre = service(R"("protocol": "lustre", "can_shrink": false, "size_step": "10 TB")");
        QCOMPARE(qualityOf(lustre, "integration").value, "Medium");
        QCOMPARE(qualityOf(lustre, "growth").value, "In steps of 10 TB");
        QCOMPARE(qualityOf(lustre, "shrinks").value, "No");
        QCOMPARE(qualityOf(service(R"("protocol": "block")"), "shrinks").value, "");
    }

    void theStockFillsInForAnOlderProfile() {
        Design design = clusterWithJob();
        design.profiles = {{.id = "lustre", .skills = "Ours"}};
        QCOMPARE(qualityOf(design, "skills").value, "Ours");
        QCOMPARE(qualityOf(design, "skills").source.grade, Grade::Entered);
        QCOMPARE(qualityOf(design, "integration").value, "High");
        QCOMPARE(qualityOf(design, "integration").source.grade, Grade::Estimate);
        QCOMPARE(qualityOf(design, "integration", {}).value, "");
    }
};

QTEST_GUILESS_MAIN(QualitiesTest)
#include "qualities_test.moc"
