#include "core/base/parse.h"
#include "core/base/phrase.h"
#include "core/design/codecs.h"
#include "core/design/protection.h"
#include "tests/support/designs.h"
#include "tests/support/text.h"

#include <QRandomGenerator>

using namespace millrace;
using namespace millrace::test;
using namespace millrace::unit;

class UnitsTest : public QObject {
    Q_OBJECT

private slots:
    void readsSpellings() {
        for (const char* text :
             {"100Gbps", "100 gbps", "100 Gbit/s", "100GbE", "100G", "12.5 GB/s", "12,5 GB/s", " 100\u00a0Gb/s ",
              "12500 MB/s", "EDR", "100Gb", "HDR 100", "EDR InfiniBand", "12 500 MB/s", "12.5 gigabytes/s"}) {
            COMPARE_NEAR(parseMeasure(Measure::LinkSpeed, text).value_or(0), 12.5e9);
        }
        COMPARE_NEAR(*parseMeasure(Measure::LinkSpeed, "32GFC"), 3.2e9);
        COMPARE_NEAR(*parseMeasure(Measure::LinkSpeed, "FC32"), 3.2e9);
        COMPARE_NEAR(*parseMeasure(Measure::Energy, "$0.125/kWh"), (usdPerKwh * 0.125).value());
        COMPARE_NEAR(*parseMeasure(Measure::Size, "512Gi"), 549'755'813'888.0);
        COMPARE_NEAR(*parseMeasure(Measure::Size, "1\u00a0250,5 GB"), 1.2505e12);
        COMPARE_NEAR(*parseMeasure(Measure::Size, "512 GiB"), 549'755'813'888.0);
        COMPARE_NEAR(*parseMeasure(Measure::Size, "1,250,000 kB"), 1.25e9);
        COMPARE_NEAR(*parseMeasure(Measure::Time, "5 y"), 157'680'000.0);
        COMPARE_NEAR(*parseMeasure(Measure::Time, "1 month"), 2'628'000.0);
        COMPARE_NEAR(*parseMeasure(Measure::Percent, "25 %"), 0.25);
        COMPARE_NEAR(*parseMeasure(Measure::Operations, "200k IOPS"), 2e5);
        COMPARE_NEAR(*parseMeasure(Measure::Number, "70 B"), 7e10);
    }

    void milliwattsAreNotMegawatts() {
        QVERIFY(!parseMeasure(Measure::Power, "2 mW"));
        QCOMPARE(parseMeasure(Measure::Power, "2 MW").value(), 2e6);
    }

    void refusesWhatIsDoubtful_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("cause");
        for (const auto& [text, cause] : {std::pair{"100 gb/s", "bits or bytes"},
                                          {"100 G", "bits or bytes"},
                                          {"100 GBPS", "bits or bytes"},
                                          {"$100 GB/s", "not a rate"},
                                          {"1 25 GB/s", "not a rate"},
                                          {"1,250 GB/s", "1250 or 1.25;"},
                                          {"100", "no unit"},
                                          {"100 TB", "not a rate"},
                                          {"-1 GB/s", "negative"},
                                          {"nan GB/s", "not a rate"},
                                          {"1e999 GB/s", "usable number"},
                                          {"1.2.3 GB/s", "usable number"}}) {
            QTest::newRow(text) << text << cause;
        }
    }

    void refusesWhatIsDoubtful() {
        QFETCH(QString, text);
        QFETCH(QString, cause);
        const Outcome<double> value = parseMeasure(Measure::Rate, text);
        QVERIFY(!value);
        QVERIFY2(value.error().contains(cause), qPrintable(value.error()));
    }

    void readsPrices() {
        QCOMPARE(*parsePrice("$32,000.50"), Price{Money(32'000.5)});
        QCOMPARE(*parsePrice("33.000,25 USD"), Price{Money(33'000.25)});
        QCOMPARE(*parsePrice("$1.5M"), Price{Money(1.5e6)});
        COMPARE_NEAR(parsePrice("80 USD/h")->recurring() * month, 58'400);
        COMPARE_NEAR(parsePrice("1200 USD/year")->recurring() * month, 100);
        QVERIFY(!parsePrice("9500"));
        QVERIFY(!parsePrice("9500 ABC"));
        QVERIFY(!parsePrice("2e18M USD"));
        QCOMPARE(parsePrice("2e21k EUR").error(), "'2e21k EUR' is too large for a price.");
    }

    void aPointThatMayGroupThousandsIsRefused() {
        QCOMPARE(parsePrice("450.000 USD").error(), "'450.000' could mean 450000 or 450; write one of those.");
        QVERIFY(!parsePrice("$1.500/month"));
        QVERIFY(!parseCurrency("1 USD = 1.350 KRW"));
        QVERIFY(!codec::integer(1, 10'000).parse("1.000"));
        COMPARE_NEAR(parsePrice("3.060 USD/h")->amount, 3.06);
        COMPARE_NEAR(parsePrice("$1.250M")->amount, 1.25e6);
        COMPARE_NEAR(parsePrice(spellPrice({Money(9.125)}))->amount, 9.125);
        QCOMPARE(parseCurrency("1 USD = 1.350 CAD")->rate, 1.35);
    }

    void readsRatios() {
        for (const char* text : {"2.5", "2.5:1", "2,5 : 1", "2.5x"}) {
            QCOMPARE(codec::ratio({1, 100}).parse(text).value(), 2.5);
        }
        QVERIFY(!codec::ratio({1, 100}).parse("3:2"));
    }

    void suggestsOnlyWhatIsNear() {
        const QStringList known{"nfs", "ceph", "nvidia-dgx-h100", "nvidia-dgx-h200"};
        QCOMPARE(suggestion("GPFS", known), "");
        QCOMPARE(suggestion("cpeh", known), " Did you mean 'ceph'?");
        QCOMPARE(suggestion("dgx-h100", known), " Did you mean 'nvidia-dgx-h100'?");
    }

    void keepsTheUnitThatWasTyped() {
        for (const auto& [measure, text] : {std::pair{Measure::Size, "512 GiB"},
                                            {Measure::Size, "7.68 TB"},
                                            {Measure::Rate, "500 MB/s"},
                                            {Measure::LinkSpeed, "400 Gb/s"},
                                            {Measure::Time, "20 min"},
                                            {Measure::Time, "14 d"},
                                            {Measure::Percent, "7 %"},
                                            {Measure::Energy, "0.1 USD/kWh"}}) {
            QCOMPARE(spellMeasure(measure, *parseMeasure(measure, text)), text);
        }
    }

    void spellingLosesNothing() {
        QRandomGenerator random(1);
        for (int trial = 0; trial < 300; ++trial) {
            const double value = std::pow(10.0, random.bounded(21.0) - 6);
            for (const Measure measure : {Measure::Size, Measure::Rate, Measure::LinkSpeed, Measure::Time,
                                          Measure::Power, Measure::Operations, Measure::Number}) {
                QVERIFY2(parseMeasure(measure, spellMeasure(measure, value)) == value,
                         qPrintable(spellMeasure(measure, value)));
            }
        }
    }

    void longSharesAndEnergyPricesSaveAsTheyAreRead() {
        QVERIFY(parseMeasure(Measure::Percent, "33.333333333333336 %") == 33.3333333333333 / 100);
        QRandomGenerator random(1);
        for (int trial = 0; trial < 300; ++trial) {
            const QString digits = QString::number(random.bounded(100.0), 'f', 17);
            for (const auto& [measure, suffix] :
                 {std::pair{Measure::Percent, " %"}, {Measure::Energy, " USD/kWh"}, {Measure::Energy, " USD/MWh"}}) {
                const double value = *parseMeasure(measure, digits + suffix);
                QVERIFY2(parseMeasure(measure, spellMeasure(measure, value)) == value, qPrintable(digits + suffix));
            }
        }
    }

    void readsProtectionsAsWritten() {
        for (const char* text : {"none", "RAID 0", "1x", "1×"}) {
            QVERIFY2(parseProtection(text) == Protection{}, text);
        }
        QVERIFY(parseProtection("3 ×") == Protection::copies(3));
        QVERIFY(parseProtection("8 + 2P") == Protection::parity(8, 2));
        QVERIFY(!parseProtection("0x"));
    }

    void formatsForPeople() {
        QCOMPARE(said(inBothUnits(tB * 256.82)), "257 TB (234 TiB)");
        QCOMPARE(said(gB * 999.7), "1 TB");
        QCOMPARE(said(inBothUnits(tB * 1)), "1 TB (0.909 TiB)");
        QCOMPARE(said(second * 166.67), "167 s");
        QCOMPARE(said(day * 27.78), "27.8 days");
        QCOMPARE(said(Count(9e7)), "90 million");
        QCOMPARE(said(Money(1'141'250)), "$1.14 M");
        QCOMPARE(said(inFull(Money(1'141'250))), "$1,141,250");
    }

    // A published write-up took 43.43 GiB/s for 347 Gb/s.
    void convertsBinaryRatesExactly() {
        QCOMPARE(said(asLinkSpeed(giB * 43.43 / second)), "373 Gb/s");
        COMPARE_NEAR(gbps * 400 * second / miB, 47'683.71582);
    }

    void aUsersTextIsNoPlaceholder() { QCOMPARE(phrase("%1 of %2", "50 %2", 1200), "50 %2 of 1,200"); }
};

QTEST_GUILESS_MAIN(UnitsTest)
#include "units_test.moc"
