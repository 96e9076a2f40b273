#include "core/base/written_sums.h"

#include <QTest>

using namespace millrace;

class WrittenSumsTest : public QObject {
    Q_OBJECT

private slots:
    void aSumGoesWhole_data() {
        QTest::addColumn<QString>("sum");
        const QString sums =
            "$73,737|$ 73 737.50|111 004 €|111\u00a0004,50\u00a0€|1\u202f250\u202f000 EUR|CHF 1'250'000.–|1’250’000 "
            "CHF|"
            "Fr. 12'500.-|12.500,- €|12.500,-|123 kEUR|123k€|k€ 123|kEUR 123|500 TEUR|1,2 Mio. €|1,2 Mio EUR|EUR 1,2 "
            "Mio|"
            "3 Mrd. Euro|$1.2bn|£1.2m|1.2 M$|1.2 MUSD|US$ 5 million|A$40,000|R$ 1.200,00|40 000 $ CAD|$40,000 CAD|"
            "USD $40|$121-122k|$121k–$122k|$100 to $200|121-122 kEUR|1.1 to 1.3 million dollars|900 - 1,200 €|"
            "€80 000 – 95 000|¥110,000|110,000円|120万元|₹12,50,000|Rs. 12 lakh|2 crore rupees|₩5,000,000|5000 won|"
            "450 000 kr|4,5 Mkr|120 000 zł|90 000 Kč|2 500 000 Ft|NGN 5,000,000|40000usd|eur 500|12€50|$.50|5 cents|"
            "40,000 Swiss francs|2 millions d'euros|two million dollars|half a million euros|fifty thousand pounds|"
            "zwei Millionen Euro|$753/TB|0.10 USD/kWh|$0.021/GB-month|21 €/TB/month|3.81 $/h|≈ $1.4 M†|1e+21 USD";
        for (const QString& sum : sums.split(u'|')) {
            QTest::newRow(qUtf8Printable(sum)) << sum;
        }
    }

    void aSumGoesWhole() {
        QFETCH(const QString, sum);
        for (const QString around : {"%1", "OSS (%1 each)", "DL385 %1, for 16 nodes", "It is %1. Then 400 Gb/s."}) {
            QCOMPARE(withSumsReplaced(around.arg(sum), "#"), around.arg("#"));
        }
    }

    void whatStandsBesideASumStays_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("left");
        const QString cases =
            "between $700,000 and 800,000>between #|$5k/7k/9k>#|777,777 (USD)>#|total: 1,456,423>total: #|"
            "margin 22 %>margin #|at 1.4M all-in>at # all-in|OSS @ 73,737 ea.>OSS @ # ea.|$500 and 20 more># and 20 "
            "more|"
            "8 $30,000>8 #|H100 $30k>H100 #|H100 USD 30000>H100 #|8x5000€>8x#|$500 100 GB/s># 100 GB/s|"
            "500 EUR 8 nodes># 8 nodes|$500 - 8 nodes># - 8 nodes|Option 2 - 500,000 USD>Option 2 - #|"
            "2027 - 80 k€>2027 - #|2026-01-15 500 USD>2026-01-15 #|oss_5000_usd>oss_#|"
            "€12 500 × 8># × 8|$500 B200># B200|a 500-dollar cable>a # cable|between 100 and 120k EUR>between #|$753 "
            "per TB># per TB|"
            "budget 1.2M>budget #|price: 45,000 each>price: # each|costs about 120-130k>costs about #|"
            "price 45 000 €>price #|a 42 % discount>a # discount|42% off list># off list|"
            "discount of 37.5%>discount of #|Rabatt: 30-35 %>Rabatt: #|list less 40 %>list less #|"
            "40 percent volume discount># volume discount|25 % below list># below list";
        for (const QString& each : cases.split(u'|')) {
            QTest::newRow(qUtf8Printable(each)) << each.section(u'>', 0, 0) << each.section(u'>', 1);
        }
    }

    void whatStandsBesideASumStays() {
        QFETCH(const QString, text);
        QFETCH(const QString, left);
        QCOMPARE(withSumsReplaced(text, "#"), left);
    }

    void otherFiguresAreNoSums() {
        const QString texts =
            "16 × 15.36 TB|1 000 000 files|Llama 70B|500k IOPS|2 M files|AMD 9654|TOP 500|ALL 16 nodes|4k rand read|"
            "4096 rand read|Option 2 won|a 3 Ft cable|30 % headroom|a margin of 20 %|budget 2027|power budget 400|"
            "budget of 400 kW|it costs 3 nodes|costs 20 % of the bandwidth|cost over 5 years|prices of 2026-Q3|"
            "EuroHPC 2|eur-west|-np 16 $HOME|3 ${N}|it weighs about 2,000 pounds|quote 4711|10 to 20 % offload|"
            "all prices in EUR|8+2|10.0.0.1|M.2 960 GB|2 data centers|5 km";
        for (const QString& text : texts.split(u'|')) {
            QVERIFY2(!namesASum(text), qUtf8Printable(text + " became " + withSumsReplaced(text, "#")));
        }
    }

    void currenciesAreFoundWithoutANumber() {
        QCOMPARE(currenciesIn("Alle Preise in Euro, or A$, kr or US$"), (QStringList{"Euro", "A$", "US$"}));
        QCOMPARE(currenciesIn("zł"), QStringList{"zł"});
        QCOMPARE(currenciesIn("AMD EPYC, SAS SSD, for Europe"), QStringList());
        QVERIFY(meansUsDollars("US$") && meansUsDollars("usd") && !meansUsDollars("A$") && !meansUsDollars("kUSD"));
    }
};

QTEST_GUILESS_MAIN(WrittenSumsTest)
#include "written_sums_test.moc"
