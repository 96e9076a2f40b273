#include "tests/accuracy/fitting.h"
#include "tests/support/designs.h"

using namespace millrace;
using namespace millrace::test;

class AccuracyTest : public QObject {
    Q_OBJECT

private slots:
    void predictsThePublishedSystems() {
        const Score score = scoreOf(compare(publishedSystems(), shippedLosses()));
        QCOMPARE(score.rates, 46);
        QVERIFY2(score.error <= Share(0.15), qPrintable(QString::number(score.error.value())));
        QVERIFY(score.covered >= Share(0.75));
        QVERIFY(score.width <= 2.2);
        QVERIFY(score.metadataFactor <= 3);
    }

    // Fails after a change to the model until `packaging/dev fit --write` is run.
    void theShippedFactorsAreTheFittedOnes() {
        const LossFactors fitted = fit(publishedSystems(), shippedLosses());
        for (const auto& [name, factor] : fitted.factors) {
            COMPARE_WITHIN(shippedLosses()[name].value, factor.value, 0.02);
        }
    }

    void theFitFindsAFactorThatWasPlanted() {
        LossFactors truth = shippedLosses();
        truth.factors["rdma_write"].value = 0.5;
        std::vector<Published> systems = publishedSystems();
        for (Published& system : systems) {
            for (const Comparison& comparison : compare({system}, truth)) {
                system.measured[comparison.metric] = comparison.expected;
            }
        }
        COMPARE_WITHIN(fit(systems, shippedLosses())["rdma_write"].value, 0.5, 0.04);
    }
};

QTEST_GUILESS_MAIN(AccuracyTest)
#include "accuracy_test.moc"
