#include "core/base/csv.h"
#include "core/design/design_file.h"
#include "core/design/node.h"
#include "core/report/racks/netbox.h"
#include "core/solve/scenario.h"
#include "tests/support/briefs.h"
#include "tests/support/cluster.h"
#include "tests/support/text.h"

#include <QRandomGenerator>

#include <ranges>
#include <set>

using namespace millrace;
using namespace millrace::test;

namespace {

/// Clients of 8 U, 10 kW and 100 kg; servers of 2 U, 1 kW and 30 kg; two switches; and racks of 42 U and 35 kW.
Design hall(Edits edits = {}) {
    static const Design plain = designFrom(R"(
        "site": {"rack": {"power": "35 kW"}},
        "parts": [{"id": "client", "kind": "compute", "gpus": 8, "rack_units": 8, "power": "10 kW", "weight": "100 kg"},
                  {"id": "box", "kind": "server", "rack_units": 2, "power": "1 kW", "weight": "30 kg"},
                  {"id": "switch", "kind": "switch", "rack_units": 1, "power": "500 W", "weight": "10 kg"},
                  {"id": "disk", "kind": "drive", "media": "hdd", "capacity": "10 TB", "read": "0.25 GB/s", "write": "0.2 GB/s",
                   "power": "10 W", "weight": "1 kg"},
                  {"id": "shelf", "kind": "enclosure", "drive_bays": 24, "rack_units": 4, "power": "200 W", "weight": "40 kg"}],
        "nodes": [{"id": "gpu", "part": "client", "count": 6}, {"id": "net", "part": "switch", "count": 2},
                  {"id": "oss", "part": "box", "count": 12, "drives": {"part": "disk", "count": 10}}],
        "links": [{"id": "gpu-net", "from": "gpu", "to": "net", "ports": 2, "speed": "400 Gb/s", "network": "infiniband"},
                  {"id": "oss-net", "from": "oss", "to": "net", "ports": 2, "speed": "400 Gb/s", "network": "infiniband"}],
        "platforms": [{"id": "fs", "type": "ceph", "data": ["oss"], "protection": "3x"}],
        "workloads": [{"id": "job", "clients": ["gpu"], "platform": "fs", "dataset": {"size": "10 TB", "file_size": "1 GB"}}])");
    return edited(plain, edits);
}

RackPlan planOf(const Design& design) {
    return *solve(design, {.failures = false}).racks;
}

std::vector<RackedUnit> unitsOf(const RackPlan& plan, const QString& node, bool shelves = false) {
    std::vector<RackedUnit> units = plan.units;
    std::erase_if(units, [&](const RackedUnit& unit) {
        return plan.equipmentOf(unit).node != node || plan.equipmentOf(unit).shelf != shelves;
    });
    return units;
}

std::map<int, int> countByRack(const std::vector<RackedUnit>& units) {
    std::map<int, int> counts;
    std::ranges::for_each(units, [&](const RackedUnit& unit) { ++counts[unit.rack]; });
    return counts;
}

QString reasonOf(const Design& design, const char* check) {
    return said(checkIn(solve(design), check).reason);
}

} // namespace

class RacksTest : public QObject {
    Q_OBJECT

private slots:
    void aDesignWithoutRacksHasNone() {
        const Result result = solve(hall({".rack.power="}));
        QVERIFY(!result.racks && !statusOf(result, "rack_fit"));
    }

    void theFirstLimitFillsARack() {
        QCOMPARE(countByRack(unitsOf(planOf(hall()), "gpu")).size(), 2U);
        QCOMPARE(countByRack(unitsOf(planOf(hall({".rack.units=20"})), "gpu")).size(), 3U);
        QCOMPARE(countByRack(unitsOf(planOf(hall({".rack.weight=150 kg"})), "gpu")).size(), 6U);
    }

    void everyUnitHasAPlaceOfItsOwnWithinTheLimits() {
        for (quint32 seed = 1; seed <= 60; ++seed) {
            QRandomGenerator random(seed);
            const auto any = [&](int least, int most, const char* unit = "") {
                return QStringList(QString::number(random.bounded(least, most)) + unit);
            };
            const Design design =
                changed(hall(), {{"", "rack.units", any(12, 48)},
                                 {"", "rack.power", any(11, 60, " kW")},
                                 {"", "rack.weight", any(200, 900, " kg")},
                                 {"gpu", "count", any(1, 40)},
                                 {"oss", "count", any(3, 40)},
                                 {"oss", "drives.count", any(4, 40)},
                                 {"oss", "drives.enclosure", seed % 2 ? QStringList("shelf") : QStringList()}});
            const RackPlan plan = planOf(design);
            QCOMPARE(said(joined(mapped<Messages>(plan.problems, &RackProblem::text))), "");
            size_t placed = 0;
            for (const Rack& rack : plan.racks) {
                int top = 0;
                for (const int index : rack.contents) {
                    QVERIFY(plan.units[index].position > top);
                    top = plan.units[index].position + plan.units[index].takes.height - 1;
                }
                placed += rack.contents.size();
                QVERIFY(top <= rack.units && rack.load.power <= *rack.mostPower &&
                        rack.load.weight <= *rack.mostWeight);
            }
            QCOMPARE(placed, plan.units.size());
            std::set<std::pair<int, QString>> ports;
            for (const CableRun& cable : plan.cables) {
                QVERIFY(ports.emplace(cable.from.unit, portName(cable, cable.from)).second);
                QVERIFY(ports.emplace(cable.to.unit, portName(cable, cable.to)).second);
            }
        }
    }

    void whatStandsInForAnotherStandsApart() {
        const RackPlan plan = planOf(hall());
        QCOMPARE(countByRack(unitsOf(plan, "net")).size(), 2U);
        QCOMPARE(countByRack(unitsOf(plan, "oss")).size(), 3U);
    }

    void aPairStandsOnItsShelf() {
        const RackPlan plan = planOf(hall({"fs.type=lustre", "fs.protection=8+2", "oss.drives.enclosure=shelf"}));
        const RackedUnit shelf = unitsOf(plan, "oss", true).at(2);
        const RackedUnit server = unitsOf(plan, "oss").at(4);
        QCOMPARE(server.rack, shelf.rack);
        QCOMPARE(server.position, shelf.position + 4);
        COMPARE_NEAR(shelf.takes.power, 200 + (20 * 10));
        COMPARE_NEAR(shelf.takes.weight, 40 + 20);
    }

    void aUnitThatFitsNoRackIsNamedWithTheLimit() {
        QCOMPARE(statusOf(solve(hall({".rack.power=9 kW"})), "rack_fit"), Status::Fail);
        QCOMPARE(reasonOf(hall({".rack.power=9 kW"}), "rack_fit"),
                 "client fits no rack: it draws 10 kW with its drives and optics, and a rack takes 9 kW.");
        QVERIFY(reasonOf(hall({".rack.units=6"}), "rack_fit").contains("8 U high, and a rack has 6 U"));
        QVERIFY(reasonOf(hall({".rack.most_new=4"}), "rack_fit").contains("takes 5 new racks"));
    }

    void unknownIsNotZero() {
        const Design design =
            plus(hall(),
                 R"("parts": [{"id": "bare", "kind": "compute", "rack_units": 1}, {"id": "flat", "kind": "compute"}])");
        QCOMPARE(statusOf(solve(edited(design, {"gpu.part=bare"})), "rack_fit"), Status::Unknown);
        QVERIFY(reasonOf(edited(design, {"gpu.part=flat"}), "rack_fit").contains("height of flat is not known"));
    }

    void anOwnedRackHasOnlyItsSpareRoom() {
        const RackPlan plan = planOf(hall({".rack.owned=A01: U21-U32 / 3 kW"}));
        const Rack& spare = *findById(plan.racks, "A01");
        QCOMPARE(plan.units[spare.contents.at(0)].position, 21);
        QCOMPARE(countByRack(unitsOf(plan, "oss")).at(0), 2);
    }

    void aPinIsSavedAndOthersMakeWay() {
        const Design design = readDesign(writeDesign(hall({"oss.pins=unit 3 in R1 at U2"})), {}).value();
        const RackPlan plan = planOf(design);
        const RackedUnit pinned = unitsOf(plan, "oss").at(2);
        QVERIFY(pinned.pinned && pinned.position == 2 && plan.racks[pinned.rack].id == "R1");
        QCOMPARE(unitsOf(plan, "gpu").at(0).position, 4);
        QCOMPARE(statusOf(solve(hall({"oss.pins=unit 3 in R1 at U2;unit 4 in R1 at U3"})), "rack_fit"), Status::Fail);
    }

    void aLaterPhaseMovesNothing() {
        const Result result = solve(example("two-tiers"));
        const RackPlan& later = *result.phases.at(1).racks;
        for (const char* node : {"flash", "b200", "leaves"}) {
            const std::vector<RackedUnit> grown = unitsOf(later, node);
            for (const RackedUnit& unit : unitsOf(*result.racks, node)) {
                QCOMPARE(later.racks[grown.at(unit.number).rack].id, result.racks->racks[unit.rack].id);
                QCOMPARE(grown[unit.number].position, unit.position);
            }
            QCOMPARE(grown.back().phase, 1);
        }
    }

    void anNvl72IsAWholeRack() {
        const Design design = hall({"gpu.part=nvidia-gb200-nvl72-tray", "gpu.count=36", "gpu-net.speed=200 Gb/s"});
        QCOMPARE(countByRack(unitsOf(planOf(design), "gpu")).size(), 2U);
        QCOMPARE(statusOf(solve(design), "rack_fit"), Status::Fail);
        QCOMPARE(statusOf(solve(edited(design, {".rack.system_power=150 kW"})), "rack_fit"), Status::Pass);
    }

    // From the middle of U1 and U2 to that of U42: 1.8 m up, 0.8 m at the ends. Five racks on, it is 1.4 m at the ends,
    // 1.84 m to the top of the racks and 3 m along. In the next row, 2.4 m more.
    void aCableIsTheCheapestThatReaches() {
        const auto firstCable = [](const char* pins, const char* row) {
            const RackPlan plan = planOf(hall({"oss.pins=unit 1 in R20 at U1", pins, row}));
            const CableRun& cable = *findBy(plan.cables, &CableRun::link, 1);
            return QString::number(cable.length->value()) + u' ' + keyOf(plan.cableKinds[cable.kind].type);
        };
        QCOMPARE(firstCable("net.pins=unit 1 in R20 at U42", ".rack.in_row=30"), "3 dac");
        QCOMPARE(firstCable("net.pins=unit 1 in R21 at U42", ".rack.in_row=30"), "4 acc");
        QCOMPARE(firstCable("net.pins=unit 1 in R25 at U42", ".rack.in_row=30"), "7 multimode");
        QCOMPARE(firstCable("net.pins=unit 1 in R25 at U42", ".rack.in_row=10"), "10 multimode");
        QCOMPARE(firstCable("net.pins=unit 1 in R120 at U42", ".rack.in_row=200"), "75 single_mode");
    }

    void theBillHasEachCableOnce() {
        const Result result = solve(hall({"oss-net.existing=4"}));
        std::map<QString, long long> listed;
        for (const CableRun& cable : result.racks->cables) {
            listed[result.racks->cableKinds[cable.kind].part] += cable.owned ? 0 : 1;
        }
        long long billed = 0;
        for (const BillLine& line : result.cost.bill) {
            if (line.element.endsWith("-net")) {
                listed[line.part] -= line.quantity;
                billed += line.quantity;
            }
        }
        QCOMPARE(billed, 12 + 24 - 4);
        QVERIFY(std::ranges::all_of(listed, [](const auto& entry) { return entry.second == 0; }));
    }

    void netboxGetsEverythingThatItsRowsName() {
        const Design design = hall({"oss.drives.enclosure=shelf", "gpu.hosts=n[1-6]", "net.name==SUM(A1)"});
        const Result result = solve(design);
        const std::vector<OutputFile> files = report::netboxFiles(design, result, *result.racks);
        const auto rowsOf = [&](size_t file) {
            return splitCsv(decodeText(files.at(file).bytes).trimmed(), u',').value();
        };
        std::set<QString> known;
        for (const CsvRow& row : rowsOf(5)) {
            QVERIFY(known.insert(row.cells[0]).second && !row.cells[0].startsWith(u'='));
        }
        QCOMPARE(known.size(), 1U + 6 + 2 + 12 + 6);
        QVERIFY(known.contains("n6"));
        for (const CsvRow& row : rowsOf(6) | std::views::drop(1)) {
            QVERIFY(known.contains(row.cells[0]) && known.insert(row.cells[0] + u' ' + row.cells[1]).second);
        }
        QCOMPARE(rowsOf(7).size(), 1U + 36 + 12);
        for (const CsvRow& row : rowsOf(7) | std::views::drop(1)) {
            QVERIFY(known.erase(row.cells[1] + u' ' + row.cells[3]) && known.erase(row.cells[5] + u' ' + row.cells[7]));
        }
    }

    void onlyStripesOverRacksOutlastOne() {
        const auto statusWith = [](Edits edits) {
            return statusOf(solve(edited(hall({"job.needs=no_rack_failure"}), edits)), "no_rack_failure");
        };
        QCOMPARE(statusWith({}), Status::Pass);
        QCOMPARE(statusWith({"fs.type=lustre", "fs.protection=8+2", "oss.drives.enclosure=shelf"}), Status::Fail);
        QCOMPARE(statusWith({"fs.protection=8+3", "fs.per_rack=6"}), Status::Fail);
        QCOMPARE(statusWith({"net.pins=unit 1 in R1 at U41;unit 2 in R1 at U42"}), Status::Fail);
        QCOMPARE(statusWith({"oss.existing=true"}), Status::Unknown);
        QCOMPARE(statusWith({"net.existing=true"}), Status::Unknown);
        QCOMPARE(statusWith({"net.existing=true", "net.pins=unit 1 in A at U1;unit 2 in B at U1"}), Status::Pass);
    }

    // Room to rebuild three servers of twelve, and not one.
    void outlastingARackCostsCapacity() {
        const Figure<Bytes> plain = platformOf(hall()).capacity.safe;
        COMPARE_NEAR(platformOf(hall({"job.needs=no_rack_failure"})).capacity.safe, *plain.value * 9 / 11);
        const char* four = "oss.pins=unit 1 in A at U1;unit 2 in A at U3;unit 3 in A at U5;unit 4 in A at U7";
        COMPARE_NEAR(platformOf(hall({"job.needs=no_rack_failure", four})).capacity.safe, *plain.value * 8 / 11);
    }

    // 24 of 28 servers with 100 TB each are left, at 8+2, whatever spares there are.
    void sparesDoNotStandInForTheRoomOfARack() {
        for (const char* spares : {"fs.spares=", "fs.spares=1"}) {
            const Capacity space = platformOf(hall({"job.needs=no_rack_failure", "fs.type=storage_scale",
                                                    "fs.protection=8+2", "oss.count=28", "fs.per_rack=4", spares}))
                                       .capacity;
            COMPARE_NEAR(*space.safe.value / *space.usable.value * *space.protectedSpace.value, 2400e12 * 0.8);
        }
    }

    void twoRacksCannotHoldThreeCopies() {
        const Result result = solve(hall({"job.needs=no_rack_failure", "fs.per_rack=4"}));
        QVERIFY(said(checkIn(result, "no_rack_failure").reason).contains("With one rack more"));
        QVERIFY(std::ranges::none_of(result.domainFailures,
                                     [](const Outage& outage) { return outage.rebuild.has_value(); }));
    }

    void theLargestServersStandApart() {
        const Design design = plus(hall({"oss.count=9", "job.needs=no_rack_failure"}), R"(
            "nodes": [{"id": "big", "part": "box", "count": 3, "drives": {"part": "disk", "count": 20}}],
            "links": [{"id": "big-net", "from": "big", "to": "net", "ports": 2, "speed": "400 Gb/s", "network": "infiniband"}])",
                                   {"fs.data=oss;big"});
        QCOMPARE(countByRack(unitsOf(planOf(design), "big")).size(), 3U);
        QCOMPARE(statusOf(solve(design), "no_rack_failure"), Status::Pass);
    }

    // 300 TB are read and written again, at 22 % of 90 drives of 0.2 GB/s; with a switch gone, of 9 cables of 1.25.
    void aRackIsRebuiltOverTheCablesThatAreLeft() {
        const Design design = hall({"job.needs=no_rack_failure", "oss-net.speed=10 Gb/s"});
        const Result result = solve(design);
        std::set<long long> hours;
        for (const Outage& outage : result.domainFailures) {
            hours.insert(std::llround((outage.rebuild.value_or(Seconds()) / unit::hour).value()));
        }
        QCOMPARE(QList<long long>(hours.begin(), hours.end()), QList<long long>({0, 42, 67}));
        const Outage& worst = *std::ranges::max_element(result.domainFailures, {}, &Outage::rebuild);
        const Result left =
            solveScenario(design, {.loss = LostComponent{.element = worst.element, .rack = true}}).result;
        COMPARE_NEAR(left.platforms[0].read.expected, *result.platforms[0].read.expected.value * *worst.readShare);
    }

    void theRequestForProposalIsAnsweredInFull() {
        const Result result = solve(example("two-tiers"));
        QVERIFY(result.requirements.size() == 4 && std::ranges::all_of(result.requirements, &Compliance::isMet));
        QVERIFY(std::ranges::all_of(result.phases,
                                    [](const PhaseResult& phase) { return phase.verdict == Verdict::Pass; }));
    }

    void theAdvisorSpreadsWhatItBuys() {
        const Advice advice =
            adviceFor(smallBrief({".allow=unit;box;flash", ".rack.power=40 kW", "job.needs=no_rack_failure",
                                  "gpu.set.rack_units=4", "gpu.set.power=5 kW", "net.set.rack_units=1",
                                  "net.set.power=500 W", "net.pins=unit 1 in A at U1;unit 2 in B at U1"}));
        QVERIFY(!advice.candidates.empty());
        for (const Option& option : advice.candidates) {
            QVERIFY(!option.parts.contains("unit") && statusOf(option.result, "no_rack_failure") != Status::Fail);
        }
    }
};

QTEST_GUILESS_MAIN(RacksTest)
#include "racks_test.moc"
