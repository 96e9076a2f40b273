#include "catalog/catalog.h"
#include "core/design/link.h"
#include "core/design/node.h"
#include "core/design/platform.h"
#include "core/design/records.h"
#include "core/design/workload.h"
#include "core/edit/add.h"
#include "core/edit/arrange.h"
#include "core/edit/connect.h"
#include "core/edit/elements.h"
#include "core/edit/records.h"
#include "core/edit/remove.h"
#include "tests/support/designs.h"

using namespace millrace;
using namespace millrace::test;

namespace {

const QByteArray parts = R"("parts": [
    {"id": "host", "kind": "compute", "gpus": 8, "ports": {"count": 2, "speed": "200 Gb/s"}},
    {"id": "leaf", "kind": "switch", "ports": {"count": 32, "speed": "400 Gb/s"}, "networks": ["ethernet", "roce"]},
    {"id": "box", "kind": "server", "drive_bays": 12, "ports": {"count": 4, "speed": "100 Gb/s"}},
    {"id": "array", "kind": "appliance", "role": "metadata", "networks": ["ethernet"]},
    {"id": "disk", "kind": "drive", "capacity": "4 TB"}], )";

/// Eight hosts on two switches, a file system that is not cabled yet, and a loose array.
Design hall() {
    return designFrom(parts + R"(
    "nodes": [{"id": "gpu", "part": "host", "count": 8}, {"id": "net", "part": "leaf", "count": 2},
              {"id": "oss", "part": "box", "count": 4}, {"id": "mds", "part": "box", "existing": true},
              {"id": "admin", "part": "box"}, {"id": "spare", "part": "array"}],
    "links": [{"id": "up", "from": "gpu", "to": "net", "ports": 2, "network": "roce", "mtu": 4200, "lossless": true}],
    "platforms": [{"id": "fs", "type": "lustre", "data": ["oss"], "metadata": ["mds"], "management": ["admin"]}],
    "workloads": [{"id": "job", "clients": ["gpu"], "platform": "fs", "checkpoint": {"platform": "fs"}}],
    "measurements": [{"platform": "fs", "metric": "read", "value": "9 GB/s"},
                     {"workload": "job", "metric": "step_time", "value": "2 s"}],
    "quotes": [{"covers": ["oss", "spare"], "amount": "9 USD"}, {"covers": ["net"], "amount": "5 USD"}])");
}

CatalogSnapshot catalogFor(const Design& design) {
    CatalogSnapshot stock = shippedCatalog();
    stock.parts.insert(stock.parts.end(), design.parts.begin(), design.parts.end());
    return stock;
}

void join(Design& design, const QString& one, const QString& other) {
    const Layout before = layOut(design);
    makeConnection(design, planConnection(design, one, other).value());
    keepPlaces(design, before);
}

/// Ids of cards that stand elsewhere now.
QStringList jumped(const Layout& before, const Design& design) {
    QStringList ids;
    for (const auto& [id, box] : layOut(design).boxes) {
        if (!findById(design.platforms, id) && before.boxes.contains(id) && before.boxes.at(id) != box) {
            ids << id;
        }
    }
    return ids;
}

/// Pairs that overlap, other than a frame and its own cards, and cards outside their frame.
QStringList clashes(const Design& design) {
    const Layout layout = layOut(design);
    QStringList pairs;
    for (const auto& [id, box] : layout.boxes) {
        for (const auto& [other, otherBox] : layout.boxes) {
            const bool inside = layout.frameAround(other) == id;
            if (inside ? !box.contains(otherBox)
                       : id != other && layout.frameAround(id) != other && box.intersects(otherBox)) {
                pairs << id + '/' + other;
            }
        }
    }
    return pairs;
}

} // namespace

class EditTest : public QObject {
    Q_OBJECT

private slots:
    void cablesUseEveryFreePortAndTheFabricsSettings() {
        Design design = hall();
        join(design, "net", "oss");
        const Link expected{.id = "oss-links",
                            .from = "oss",
                            .to = "net",
                            .ports = 4,
                            .network = Network::Roce,
                            .mtu = 4200,
                            .lossless = true};
        QVERIFY(design.links.back() == expected);
    }

    void aPartWithoutPortsReachesEverySwitchOnANetworkThatItRuns() {
        Design design = hall();
        join(design, "spare", "net");
        QCOMPARE(design.links.back().ports, 2);
        QCOMPARE(design.links.back().network, Network::Ethernet);
        QCOMPARE(design.links.back().mtu, 4200);
        COMPARE_NEAR(design.links.back().speed, 25e9);
    }

    void uplinksMatchTheDownlinks() {
        Design design = hall();
        design.nodes.push_back({.id = "spine", .part = "leaf"});
        join(design, "spine", "net");
        // Each leaf carries 8 cables of 200 Gb/s, which is 4 ports of 400 Gb/s.
        QCOMPARE(design.links.back().from, "net");
        QCOMPARE(design.links.back().ports, 4);
    }

    void directCablesAreLimitedByBothEnds() {
        Design design = hall();
        join(design, "mds", "oss");
        // The one server's 4 ports are shared among 4 units.
        QCOMPARE(design.links.back().from, "oss");
        QCOMPARE(design.links.back().ports, 1);
    }

    void aPlatformCablesOnlyTheNodesThatNeedIt() {
        Design design = hall();
        join(design, "mds", "net");
        QCOMPARE(planConnection(design, "net", "fs")->subjects, QStringList{"oss"});
        join(design, "fs", "net");
        QVERIFY(planConnection(design, "fs", "net").error().contains("already"));
    }

    void gpuDrivesServeOnlyAPlatformWithoutOtherStorage() {
        Design design = changed(hall(), {{"gpu", "drives.part", {"disk"}}, {"gpu", "drives.count", {"2"}}});
        QVERIFY(!planConnection(design, "fs", "gpu"));
        design.platforms[0].data.clear();
        join(design, "fs", "gpu");
        QCOMPARE(design.platforms[0].data, QStringList{"gpu"});
    }

    void aServiceCompletesABriefAndItsLinkIsNoLimit() {
        Design design = example("oci-brief");
        const CatalogSnapshot stock = [] {
            CatalogSnapshot all = shippedCatalog();
            all.presets.push_back({.id = "files", .content = designFrom(R"(
                "nodes": [{"id": "target", "part": "oci-fss-hpmt-80"}],
                "platforms": [{"id": "fss", "type": "service", "data": ["target"]}])")});
            return all;
        }();
        QVERIFY(addItem(design, stock, {"files", true}));
        QCOMPARE(design.workloads[0].platform, "fss");
        join(design, "fss", "vcn");
        // Two workers, each with one link of 100 Gb/s.
        QCOMPARE(design.links.back().ports, 2);
        COMPARE_NEAR(design.links.back().speed, 12.5e9);
    }

    void aLooseServiceArrivesInAPlatform() {
        Design design = example("oci-brief");
        const QString id = addItem(design, shippedCatalog(), {"oci-fss-hpmt-80"}, {.at = QPointF(900, 900)}).value();
        QCOMPARE(design.platforms.at(0).type, "service");
        QCOMPARE(design.platforms[0].data, QStringList{id});
        QCOMPARE(design.workloads[0].platform, design.platforms[0].id);
        QVERIFY(layOut(design).boxes.at(id).contains(900, 900));
        QVERIFY(addItem(design, shippedCatalog(), {"oci-fss-hpmt-80"}, {.onto = id}));
        QCOMPARE(design.platforms.size(), 1);
    }

    void aBarePlatformTakesInTheLooseStorageUnderIt() {
        Design design = hall();
        for (const QString& card : QStringList{"spare", "oss", "gpu", "net"}) {
            QVERIFY(addItem(design, shippedCatalog(), {"cloud-service", true},
                            {layOut(design).boxes.at(card).center(), card}));
            QCOMPARE(design.platforms.back().allNodes(), card == "spare" ? QStringList{card} : QStringList());
            QCOMPARE(clashes(design), QStringList());
        }
    }

    void senselessConnectionsAreRefused() {
        const Design design = hall();
        for (const char* pair : {"gpu gpu", "gpu net", "job net", "job gpu", "job oss", "fs gpu", "fs oss", "up net"}) {
            const QStringList ends = QString(pair).split(' ');
            QVERIFY2(!planConnection(design, ends[0], ends[1]), pair);
        }
    }

    void aNodeJoinsInItsUsualRoleAndMovesIntoTheFrame() {
        Design design = hall();
        const Layout before = layOut(design);
        join(design, "spare", "fs");
        QCOMPARE(design.platforms[0].metadata, (QStringList{"mds", "spare"}));
        QCOMPARE(jumped(before, design), QStringList{"spare"});
        QCOMPARE(clashes(design), QStringList());

        assignRole(design.platforms[0], "spare", Role::Gateway);
        QCOMPARE(design.platforms[0].metadata, QStringList{"mds"});
        QCOMPARE(design.platforms[0].gateways, QStringList{"spare"});
    }

    void anEmptyServerFrontsABlockArray() {
        Design design = designFrom(R"("platforms": [{"id": "fs", "type": "nfs", "data": ["array"]}],
            "nodes": [{"id": "array", "part": "hpe-alletra-9080"}, {"id": "heads", "part": "hpe-dl385-gen11"}])");
        join(design, "heads", "fs");
        QCOMPARE(design.platforms[0].gateways, QStringList{"heads"});
    }

    void aPlatformGoesAroundALooseAppliance() {
        Design design = designFrom(R"("nodes": [{"id": "flash", "part": "zk-storage-ws5000"}])");
        QVERIFY(addItem(design, shippedCatalog(), {"nvme-of", true}, {.onto = "flash"}));
        QCOMPARE(design.nodes.size(), 1);
        QCOMPARE(design.platforms.at(0).data, QStringList{"flash"});
    }

    void aTakenPlaceIsLeftSidewaysNotBetweenTiers() {
        const QRectF above({0, 0}, cardSize);
        const QRectF taken = above.translated(0, 128);
        const QRectF place = nearestFreePlace(taken.translated(126, 0), {above, taken});
        QCOMPARE(place.top(), taken.top());
        QVERIFY(place.left() > taken.right());
    }

    void removingAPlatformKeepsWhatIsOwnedAndLeavesNoReference() {
        Design design = hall();
        join(design, "fs", "net");
        removeElements(design, {"fs"});
        QCOMPARE(design.elementIds(), (QStringList{"gpu", "net", "mds", "spare", "up", "mds-links", "job"}));
        QCOMPARE(design.workloads[0].platform + design.workloads[0].checkpoint.platform, "");
        QCOMPARE(design.measurements.size(), 1);
        QCOMPARE(design.quotes.size(), 1);
        QCOMPARE(design.quotes[0].covers, QStringList{"net"});
        QVERIFY(complete(design, shippedCatalog()));
    }

    void anyElementCanBeRemoved() {
        for (const QString& id : hall().elementIds()) {
            Design design = hall();
            const Layout before = layOut(design);
            removeElements(design, {id});
            QVERIFY2(complete(design, shippedCatalog()) && !design.elementIds().contains(id), qPrintable(id));
            keepPlaces(design, before);
            QCOMPARE(jumped(before, design), QStringList());
        }
    }

    void aPresetGetsFreshIdsAndKeepsItsOwnReferences() {
        Design design = hall();
        CatalogSnapshot stock = catalogFor(design);
        stock.presets.push_back({.id = "copy", .name = "Second hall", .content = hall()});
        QCOMPARE(addItem(design, stock, {"copy", true}).value(), "fs-2");
        QCOMPARE(design.platforms[1].name, "Second hall");
        QCOMPARE(design.platforms[1].allNodes(), (QStringList{"oss-2", "mds-2", "admin-2"}));
        QCOMPARE(design.links[1].from + ' ' + design.links[1].to, "gpu-2 net-2");
        QCOMPARE(design.workloads[1].clients, QStringList{"gpu-2"});
        QCOMPARE(design.workloads[1].platform, "fs-2");
    }

    void everyShippedItemCanBeAddedWithoutMovingOrCoveringAnything() {
        Design design = hall();
        for (const Preset& preset : shippedCatalog().presets) {
            const Layout before = layOut(design);
            const Outcome<QString> added = addItem(design, shippedCatalog(), {preset.id, true});
            QVERIFY2(added, qPrintable(added ? "" : added.error()));
            QCOMPARE(jumped(before, design), QStringList());
            QCOMPARE(clashes(design), QStringList());
        }
    }

    void aDropLandsWhereItIsLetGo() {
        Design design = hall();
        const Layout before = layOut(design);
        QCOMPARE(addItem(design, catalogFor(design), {"host"}, {.at = QPointF(2000, 100)}).value(), "gpu-2");
        QCOMPARE(layOut(design).boxes.at("gpu-2").center(), QPointF(2000, 100));
        QVERIFY(addItem(design, catalogFor(design), {"host"}, {.at = QPointF(2010, 110)}));
        QCOMPARE(jumped(before, design), QStringList());
        QCOMPARE(clashes(design), QStringList());
    }

    void drivesFillTheBaysOfAServerAndNothingElse() {
        Design design = hall();
        QVERIFY(addItem(design, catalogFor(design), {"disk"}, {.onto = "oss"}));
        QVERIFY(findById(design.nodes, "oss")->drives == (Drives{.part = "disk", .count = 12}));
        QVERIFY(!addItem(design, catalogFor(design), {"disk"}, {.onto = "net"}));
        QVERIFY(!addItem(design, catalogFor(design), {"disk"}));
    }

    void theAutomaticLayoutRunsFromClientsToStorage() {
        const Design design = hall();
        const Layout layout = layOut(design);
        QVERIFY(layout.boxes.at("gpu").bottom() < layout.boxes.at("net").top());
        QVERIFY(layout.boxes.at("net").bottom() < layout.boxes.at("fs").top());
        QCOMPARE(clashes(design), QStringList());

        Design edited = design;
        keepPlaces(edited, layout);
        QVERIFY(edited == design);
    }

    void aCardWithoutAPlaceStaysNearThoseThatHaveOne() {
        Design design = hall();
        // A hundred cards in a block 2,500 wide; in one row they would take ten times that.
        for (int row = 0; row < 10; ++row) {
            for (int column = 0; column < 10; ++column) {
                design.nodes.push_back({.id = QString("gpu%1%2").arg(row).arg(column),
                                        .part = "host",
                                        .position = Position{column * 250.0, -500 - (row * 130.0)}});
            }
        }
        for (const auto& [id, box] : layOut(design).boxes) {
            QVERIFY2(box.left() > -2500 && box.right() < 5000, qPrintable(id));
        }
        QCOMPARE(clashes(design), QStringList());
    }

    void aFrameMovesWithItsCardsAlone() {
        Design design = hall();
        const Layout before = layOut(design);
        moveElements(design, {"fs", "oss"}, {-300, 40});
        QCOMPARE(jumped(before, design), (QStringList{"admin", "mds", "oss"}));
        QCOMPARE(layOut(design).boxes.at("oss"), before.boxes.at("oss").translated(-300, 40));
        tidyLayout(design);
        QVERIFY(design == hall());
    }

    void aMeasurementsNumberDoesNotOutliveItsUnit() {
        Measurement measurement = hall().measurements[0];
        measurement.predicted = MeasuredValue(12e9);
        const auto& metric = *findField<Measurement>("metric");
        QVERIFY(amendRecord(measurement, metric, {"write"}));
        QCOMPARE(measurement.value->as<double>(), 9e9);
        QVERIFY(!measurement.predicted);

        QVERIFY(amendRecord(measurement, metric, {"metadata_latency"}));
        QVERIFY(!measurement.value);
        std::vector<Measurement> stored;
        QCOMPARE(storeRecord(stored, 0, measurement).error(), "Value cannot be left empty.");
    }

    void likeNodesAreToldApart() {
        QCOMPARE(elementName(hall(), "oss"), "box (data)");
        QCOMPARE(elementName(hall(), "up"), "host to leaf");
        QCOMPARE(freshId({"a", "a-2"}, "a"), "a-3");
    }
};

QTEST_GUILESS_MAIN(EditTest)
#include "edit_test.moc"
