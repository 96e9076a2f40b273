#include "catalog/examples.h"
#include "core/design/node.h"
#include "core/design/workload.h"
#include "core/present/result_json.h"
#include "core/solve/scenario.h"
#include "tests/support/cluster.h"

#include <thread>

using namespace millrace;
using namespace millrace::test;

class ConcurrencyTest : public QObject {
    Q_OBJECT

private slots:
    // The threads come first, so that they race to set up whatever is static.
    void threadsThatShareDesignsAgreeWithOneAlone() {
        std::vector<Design> designs{
            plus(clusterWithJob({"job.needs=no_single_failure"}), R"("site": {"currency": "1 USD = 0.9 EUR"})")};
        for (const Example& shipped : examples()) {
            designs.push_back(example(shipped.id));
        }
        const auto solveAll = [&designs](std::vector<Result>& results) {
            for (const Design& design : designs) {
                results.push_back(solve(design));
                results.push_back(solveScenario(design, {Activity::Checkpointing, design.workloads[0].id,
                                                         LostComponent{design.nodes.back().id}})
                                      .result);
            }
        };
        std::array<std::vector<Result>, 4> together;
        {
            std::array<std::jthread, 4> threads;
            for (size_t index = 0; index < threads.size(); ++index) {
                threads[index] = std::jthread(solveAll, std::ref(together[index]));
            }
        }
        std::vector<Result> alone;
        solveAll(alone);
        for (const std::vector<Result>& results : together) {
            QVERIFY(std::ranges::equal(results, alone, {}, resultJson, resultJson));
        }
    }
};

QTEST_APPLESS_MAIN(ConcurrencyTest)
#include "concurrency_test.moc"
