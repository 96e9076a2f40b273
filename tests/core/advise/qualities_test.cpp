#include "catalog/catalog.h"
#include "core/compare/qualities.h"
#include "core/design/part.h"
#include "core/platforms/registry.h"
#include "tests/support/cluster.h"
#include "tests/support/text.h"

using namespace millrace;
using namespace millrace::test;

namespace {

Quality qualityOf(const Design& design, const QString& id) {
    const std::vector<Quality> all = qualitiesOf(design);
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
        QVERIFY(qualitiesOf(cluster()).empty());
        QVERIFY(qualitiesOf(example("oci-brief")).empty());
    }

    void everyTypeAgreesWithItsChecks() {
        for (const Keyword& type : platformTypes()) {
            Design design = clusterWithJob({"job.needs=scale_down;gpudirect;kubernetes;multi_tenant"});
            design = type.key == QString("service") ? edited(service(R"("can_shrink": true)"),
                                                             {"job.needs=scale_down;gpudirect;kubernetes;multi_tenant"})
                                                    : changed(design, {{"fs", "type", {type.key}}});
            QStringList ids;
            for (const Quality& quality : qualitiesOf(design)) {
                ids << quality.id;
                QVERIFY2(!quality.value.isEmpty(), type.key);
            }
            QCOMPARE(ids.join(' '), "integration skills growth shrinks multi_site gpudirect csi multi_tenant extras");
            const Result result = solve(design);
            for (const auto& [id, check] : std::map<QString, QString>{{"shrinks", "scale_down"},
                                                                      {"gpudirect", "gpudirect"},
                                                                      {"csi", "kubernetes"},
                                                                      {"multi_tenant", "multi_tenant"}}) {
                QCOMPARE(said(qualityOf(design, id).value).startsWith("Yes"), statusOf(result, check) == Status::Pass);
            }
        }
    }

    void gpudirectFollowsTheTransport() {
        QCOMPARE(said(qualityOf(clusterWithJob(), "gpudirect").value), "Yes");
        QVERIFY(said(qualityOf(clusterWithJob({"fs.transport=tcp"}), "gpudirect").value).startsWith("Not as drawn"));
        QCOMPARE(said(qualityOf(clusterWithJob({"fs.type=ceph"}), "gpudirect").value), "Not listed");
    }

    void anApplianceIsLessWork() {
        QCOMPARE(said(qualityOf(clusterWithJob(), "integration").value), "High");
        QCOMPARE(said(qualityOf(example("seismic-e1000"), "integration").value), "Medium");
        QVERIFY(qualityOf(example("seismic-e1000"), "integration").source.unverified());
        QVERIFY(said(qualityOf(example("seismic-e1000"), "skills").value).contains("the maker builds"));
        QCOMPARE(said(qualityOf(example("seismic-as-proposed"), "skills").value), "General Linux and NFS");
    }

    void aServiceFollowsItsPart() {
        const Design files = service(R"("can_shrink": true, "commitment": "30 d")");
        QCOMPARE(said(qualityOf(files, "integration").value), "Low");
        QCOMPARE(said(qualityOf(files, "growth").value), "With its data");
        QCOMPARE(said(qualityOf(files, "shrinks").value), "Yes; billed 30 days at a time");
        QCOMPARE(said(qualityOf(files, "csi").value), "Yes: fss.csi.oraclecloud.com");
        const Design lustre = service(R"("protocol": "lustre", "can_shrink": false, "size_step": "10 TB")");
        QCOMPARE(said(qualityOf(lustre, "integration").value), "Medium");
        QCOMPARE(said(qualityOf(lustre, "growth").value), "In steps of 10 TB");
        QCOMPARE(said(qualityOf(lustre, "shrinks").value), "No");
        QCOMPARE(said(qualityOf(service(R"("protocol": "block")"), "shrinks").value), "");
    }

    void theDesignsOwnProfileSpeaks() {
        Design design = clusterWithJob();
        design.profiles = {{.id = "lustre", .skills = "Ours"}};
        QCOMPARE(said(qualityOf(design, "skills").value), "Ours");
        QCOMPARE(qualityOf(design, "skills").source.grade, Grade::Entered);
        QCOMPARE(said(qualityOf(design, "integration").value), "");
    }
};

QTEST_GUILESS_MAIN(QualitiesTest)
#include "qualities_test.moc"
