#include "core/base/lists.h"
#include "core/design/node.h"
#include "core/design/platform.h"
#include "core/model/track_record.h"
#include "tests/accuracy/fitting.h"
#include "tests/support/designs.h"

using namespace millrace;
using namespace millrace::test;

/// The limits are the figures of docs/model.md, with a point to spare. Lower them when the model improves.
class AccuracyTest : public QObject {
    Q_OBJECT

    const std::vector<Published> systems_ = publishedEvidence();
    const std::vector<Comparison> unseen_ =
        compareUnseen(systems_, fitWithoutEach(systems_, shippedLosses()), shippedLosses());

private slots:
    void predictsWhatItWasFittedTo() {
        const Score score = scoreOf(compare(systems_, shippedLosses()));
        QCOMPARE(score.rates, 99);
        QCOMPARE_LE(score.error.value(), 0.16);
        QCOMPARE_GE(score.covered.value(), 0.8);
        QCOMPARE_LE(score.width, 2.2);
        QCOMPARE_LE(score.metadataFactor, 1.6);
        QCOMPARE_LE(score.wronglyFailed.value(), 0.2);
        QCOMPARE_LE(score.saturatedError.value(), 0.06);
        QCOMPARE_LE(score.utilizationError.value(), 0.06);
        QCOMPARE_LE(score.checkpointError.value(), 0.14);
        QCOMPARE(overloadsCaught(systems_, shippedLosses()), unit::whole);
    }

    void predictsClustersThatWereLeftOut() {
        const Score score = scoreOf(unseen_);
        QCOMPARE_LE(score.error.value(), 0.19);
        QCOMPARE_GE(score.covered.value(), 0.8);
        QCOMPARE_LE(score.metadataFactor, 1.9);
        QCOMPARE_LE(score.wronglyFailed.value(), 0.27);
        QCOMPARE_LE(score.saturatedError.value(), 0.11);
        QCOMPARE_LE(score.utilizationError.value(), 0.07);
        QCOMPARE_LE(score.checkpointError.value(), 0.17);
        QCOMPARE_LE(scoreOf(ofKind(unseen_, SystemKind::Rated)).error.value(), 0.05);
        QCOMPARE_LE(scoreOf(ofKind(unseen_, SystemKind::Flash)).error.value(), 0.2);
        QCOMPARE_LE(scoreOf(ofKind(unseen_, SystemKind::Disk)).error.value(), 0.29);
    }

    void metadataDoesNotDriftAsServersAreAdded() {
        std::map<bool, std::vector<double>> ratios;
        for (const Comparison& one : unseen_) {
            if (one.observed == Observed::Metadata) {
                const Design& design = one.system->design;
                const Platform& platform = design.platforms.front();
                const QStringList& ids = platform.metadata.isEmpty() ? platform.data : platform.metadata;
                ratios[findById(design.nodes, ids.first())->units() >= 10].push_back(one.expected / one.measured);
            }
        }
        QCOMPARE(ratios.size(), 2U);
        for (auto& [many, some] : ratios) {
            std::ranges::sort(some);
            QCOMPARE_LE(some[some.size() / 2], 1.5);
            QCOMPARE_GE(some[some.size() / 2], 1 / 1.5);
        }
    }

    // These two fail after a change to the model until `packaging/dev fit --write` is run.
    void theShippedFactorsAreTheFittedOnes() {
        const LossFactors fitted = fit(systems_, shippedLosses());
        for (const auto& [name, factor] : fitted.factors) {
            COMPARE_WITHIN(shippedLosses()[name].value, factor.value, 0.03);
        }
    }

    void theTrackRecordIsWhatTheModelSaysOfUnseenSystems() {
        for (const Comparison& one : unseen_) {
            if (one.isRate()) {
                const Precedent* shown = findBy(trackRecord(), &Precedent::title, one.system->design.title);
                QVERIFY2(shown, qPrintable(one.system->id));
                const Precedent::Rate rate = (one.observed == Observed::Read ? shown->read : shown->write).value();
                COMPARE_NEAR(rate.measured, one.measured);
                COMPARE_WITHIN(rate.expected, one.expected, 0.03);
            }
        }
    }

    void theFitFindsAFactorThatWasPlanted() {
        LossFactors truth = shippedLosses();
        truth.factors["rdma_write"].value = 0.5;
        std::vector<Published> systems = systems_;
        std::erase_if(systems, [](const Published& system) { return system.of != Published::Of::Benchmark; });
        for (Published& system : systems) {
            for (const Comparison& one : compare({&system, 1}, truth)) {
                if (one.isRate()) {
                    system.measured[one.observed == Observed::Read ? "read" : "write"] = one.expected;
                }
            }
        }
        LossFactors start = shippedLosses();
        for (auto& [name, factor] : start.factors) {
            factor.prior = name == "rdma_write" || name == "flash_write" ? factor.prior : std::nullopt;
        }
        COMPARE_WITHIN(fit(systems, start)["rdma_write"].value, 0.5, 0.04);
    }
};

QTEST_GUILESS_MAIN(AccuracyTest)
#include "accuracy_test.moc"
