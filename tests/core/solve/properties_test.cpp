#include "catalog/catalog.h"
#include "catalog/examples.h"
#include "core/design/design_file.h"
#include "core/flow/stream.h"
#include "core/present/result_json.h"
#include "tests/core/solve/random_designs.h"
#include "tests/core/solve/reference_flows.h"

#include <QRegularExpression>

using namespace millrace;
using namespace millrace::test;

namespace {

/// Nothing is overdrawn, and each stream has its demand or a full resource on which no other gets more for its weight.
void expectMaxMin(int resources, const std::vector<Column>& columns) {
    const FairShares filling = fillProgressively(resources, columns);
    std::vector<double> used(resources, 0);
    std::vector<double> topLevel(resources, 0);
    for (size_t stream = 0; stream < columns.size(); ++stream) {
        for (const Column::Entry& entry : columns[stream].entries) {
            used[entry.resource] += entry.share * filling.rates[stream];
            topLevel[entry.resource] =
                std::max(topLevel[entry.resource], filling.rates[stream] / columns[stream].weight);
        }
    }
    QVERIFY(std::ranges::max(used) <= 1 + 1e-9);
    for (size_t stream = 0; stream < columns.size(); ++stream) {
        if (const int stop = filling.stoppedBy[stream]; stop < 0) {
            QCOMPARE(filling.rates[stream], columns[stream].demand);
        } else {
            QVERIFY(filling.rates[stream] <= columns[stream].demand);
            COMPARE_NEAR(used[stop], 1);
            COMPARE_NEAR(filling.rates[stream] / columns[stream].weight, topLevel[stop]);
        }
    }
}

/// The ceiling of the one stream in which all clients read at one pace.
ByteRate pacedCeiling(const Design& design) {
    const Model model(design, shippedLosses());
    const Fabric fabric(model, {});
    const StorageSystem& system = model.systems[0];
    const Placement placement = place(system, fabric);
    Weights clients;
    for (const int vertex : placement.clients) {
        clients.push_back({vertex, static_cast<double>(fabric.vertices()[vertex].members) / model.jobs[0].clientUnits});
    }
    const Stream stream =
        streamOf({model, system, fabric, placement, clientSetOf(system, fabric, placement, clients)}, {});
    return ByteRate(
        fillProgressively(SharedResources(model, fabric).count(), {stream.column(Outlook::Ceiling)}).rates[0]);
}

void expectSameFigures(const Design& one, const Design& other) {
    const Result left = solve(one, {.failures = false});
    const Result right = solve(other, {.failures = false});
    for (const auto path : {&PlatformResult::read, &PlatformResult::write}) {
        COMPARE_NEAR((left.platforms[0].*path).ceiling, (right.platforms[0].*path).ceiling);
        COMPARE_NEAR((left.platforms[0].*path).expected, (right.platforms[0].*path).expected);
    }
    COMPARE_NEAR(left.platforms[0].capacity.safe, right.platforms[0].capacity.safe);
    COMPARE_NEAR(left.platforms[0].stat, right.platforms[0].stat);
    COMPARE_NEAR(left.workloads[0].duration, right.workloads[0].duration);
    COMPARE_NEAR(left.cost.total, right.cost.total);
    QCOMPARE(left.verdict, right.verdict);
}

} // namespace

class PropertiesTest : public QObject {
    Q_OBJECT

private slots:
    // Two streams share a resource of 10; the first also has one of 3 to itself.
    void fillsByHand() {
        const FairShares filling = fillProgressively(2, {{{{0, 0.1}, {1, 1 / 3.0}}}, {{{0, 0.1}}}});
        COMPARE_NEAR(filling.rates[0], 3);
        COMPARE_NEAR(filling.rates[1], 7);
        QCOMPARE(filling.stoppedBy, (std::vector{1, 0}));
    }

    void sharesAreFeasibleAndFair() {
        QRandomGenerator random(7);
        for (int trial = 0; trial < 500; ++trial) {
            const int resources = random.bounded(1, 9);
            std::vector<Column> columns(random.bounded(1, trial % 2 == 0 ? 8 : 60));
            for (Column& column : columns) {
                for (int entries = random.bounded(1, 5); entries > 0; --entries) {
                    column.entries.push_back({random.bounded(resources), std::pow(10.0, random.bounded(4.0) - 12)});
                }
                column.weight = random.bounded(1, 5);
                column.demand = random.bounded(2) == 0 ? HUGE_VAL : std::pow(10.0, random.bounded(4.0) + 7);
            }
            expectMaxMin(resources, columns);
        }
    }

    void agreesWithGlpkWhereThereIsOneWay() {
        QRandomGenerator random(11);
        for (int trial = 0; trial < 40; ++trial) {
            const Design design = randomFabric(random, false);
            COMPARE_NEAR(pacedCeiling(design), byLinearProgram(unitByUnit(design)));
        }
    }

    void agreesWithListedPathsAndNeverBeatsGlpk() {
        QRandomGenerator random(12);
        for (int trial = 0; trial < 40; ++trial) {
            const Design design = randomFabric(random, true);
            COMPARE_NEAR(pacedCeiling(design), byListingPaths(unitByUnit(design)));
            QVERIFY(pacedCeiling(design) <= byLinearProgram(unitByUnit(design)) * (1 + 1e-9));
        }
    }

    void aGroupEqualsItsUnits() {
        QRandomGenerator random(13);
        for (int trial = 0; trial < 60; ++trial) {
            const Design design = withRandomType(randomFabric(random, true), random);
            expectSameFigures(design, unitByUnit(design));
        }
    }

    void orderAndNamesChangeNothing() {
        QRandomGenerator random(14);
        for (int trial = 0; trial < 60; ++trial) {
            const Design design = unitByUnit(withRandomType(randomFabric(random, true), random));
            Design other = readDesign(writeDesign(design)
                                          .replace("\"oss", "\"aaa")
                                          .replace("\"gpu-", "\"z-")
                                          .replace("\"net", "\"leaf")
                                          .replace("\"leafwork", "\"network"),
                                      shippedCatalog())
                               .value();
            std::ranges::shuffle(other.nodes, random);
            std::ranges::shuffle(other.links, random);
            std::ranges::shuffle(other.platforms[0].data, random);
            expectSameFigures(design, other);
        }
    }

    void figuresKeepTheirOrder() {
        QRandomGenerator random(15);
        for (int trial = 0; trial < 150; ++trial) {
            const Result result = solve(withRandomType(randomFabric(random, true), random));
            const PlatformResult& platform = result.platforms[0];
            for (const Throughput* path : {&platform.read, &platform.write}) {
                const Figure<ByteRate>& rate = path->expected;
                QVERIFY(ByteRate() < rate.lowest() && rate.lowest() <= rate.value && rate.value <= rate.highest() &&
                        rate.highest() <= path->ceiling);
                COMPARE_NEAR(path->limit->carries, rate);
            }
            QVERIFY(platform.capacity.safe.value > Bytes() && result.workloads[0].read.value > ByteRate());
            QVERIFY(platform.capacity.safe.value <= platform.capacity.usable.value &&
                    platform.capacity.usable.value < platform.capacity.raw.value);
            QVERIFY(result.workloads[0].read.value <= *platform.read.expected.value * (1 + 1e-9));
        }
    }

    // Whatever is typed into whatever field, the design is refused or solved: no crash, and no figure that is not a
    // number.
    void anyEditIsRefusedOrSolved() {
        QRandomGenerator random(16);
        int solved = 0;
        for (const Example& shipped : examples()) {
            Design design = example(shipped.id);
            for (int step = 0; step < 1200; ++step) {
                Design next = design;
                if (!applyChange(next, randomChange(next, random)) || !complete(next, shippedCatalog())) {
                    continue;
                }
                design = next;
                const QByteArray json = resultJson(solve(design));
                static const QRegularExpression broken(R"(\b(nan|inf)\b|: -\d)");
                QVERIFY2(!broken.match(json).hasMatch(),
                         qPrintable(
                             QString(json).mid(std::max<qsizetype>(broken.match(json).capturedStart() - 200, 0), 300)));
                ++solved;
            }
        }
        QVERIFY(solved > 1000);
    }
};

QTEST_GUILESS_MAIN(PropertiesTest)
#include "properties_test.moc"
