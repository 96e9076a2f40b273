#include "core/design/part.h"
#include "core/design/records.h"
#include "core/validate/import.h"
#include "tests/support/benchmark_outputs.h"
#include "tests/support/cluster.h"

using namespace millrace;
using namespace millrace::test;

namespace {

constexpr double mebibyte = 1'048'576;

Benchmark read(const QByteArray& text) {
    return readBenchmark(text).value();
}

/// Two nodes read 1,000 MiB/s for `seconds`.
QByteArray iorReading(const char* options, const char* size, int seconds = 20,
                      const char* ordering = "no tasks offsets") {
    return QString("IOR-4.0.0: MPI Coordinated Test of Parallel I/O\nCommand line        : ior -r -F %1\n"
                   "Machine             : Linux\nordering inter file : %4\nnodes               : 2\n"
                   "aggregate filesize  : %2\n\naccess    bw(MiB/s)  xfer(KiB)  total(s)\nread      1000       1024.00 "
                   "   %3\n")
        .arg(options, size, QString::number(seconds), ordering)
        .toUtf8();
}

/// 1,000 creates and 2,000 stats a second.
QByteArray mdtestOf(int files, const char* options = "'-N' '1'", int nodes = 4) {
    return QString("mdtest-4.0.0 was launched with 8 total task(s) on %3 node(s)\nCommand line used: mdtest %2\n"
                   "8 tasks, %1 files\n\nSUMMARY rate: (of 1 iterations)\n   File creation  1000.0 1000.0 1000.0 0.0\n"
                   "   File stat  2000.0 2000.0 2000.0 0.0\n")
        .arg(QString::number(files), options, QString::number(nodes))
        .toUtf8();
}

/// A job that reads `kibps` KiB/s in 4 KiB requests for a minute, with a p99 of 700 microseconds, and writes nothing.
QByteArray terse(int version, int kibps, int percentOfGroup = 100, const char* name = "job",
                 int switches = 99'999'999) {
    const auto direction = [&](int rate) {
        return QString("%1;%2;%3;60000;0;0;0.0;0.0;1;9;5.0;1.0;50.000000%=300;99.000000%=700;")
                   .arg(rate * 60)
                   .arg(rate)
                   .arg(rate / 4) +
               QString("0%=0;").repeated(18) +
               QString("1;9;5.0;1.0;1;9;%1.000000%;%2.0;0.0;").arg(percentOfGroup).arg(rate) +
               (version == 5 ? "1;1;1;1.0;0.0;1;" : "");
    };
    return (QString::number(version) + (version == 2 ? ";" : ";fio-3.33;") + name + ";0;0;" + direction(kibps) +
            direction(0) + (version == 3 ? QString() : direction(0)) +
            QString("1.0%;2.0%;%1;0;9;100.0%;0.0%\n").arg(switches))
        .toUtf8();
}

QByteArray fioReport(const char* before, int switches) {
    return before +
           QByteArray("\na: (groupid=0, jobs=1): err= 0: pid=7: Mon Mar  2 10:00:20 2026\n"
                      "  read: IOPS=1000, BW=1000MiB/s (1049MB/s)(58.6GiB/60000msec)\n  cpu : usr=1%, sys=9%, ctx=") +
           QByteArray::number(switches) + ", majf=0, minf=9\n  IO depths    : 1=100.0%, 2=0.0%\n";
}

QByteArray fioWith(const char* options) {
    return fioJson(fioJob("a", 0, 1e9, mebibyte, 60).replace("\"rw\"", options + QByteArray(", \"rw\"")));
}

} // namespace

class DoubtsTest : public QObject {
    Q_OBJECT

private slots:
    void pastedOutputReadsAsTheOriginal() {
        const std::pair<QByteArray, QByteArray> manglings[] = {
            {"\n", "\n\t"}, {"\n", "\n> "},    {"\n", "\n> >\t"}, {"\n", "\n>>"},     {"\n", "  \r\n"},
            {"    ", "\t"}, {" ", "\xc2\xa0"}, {"\n   ", "\n"},   {"\n", "\n>  0: "}, {"\n", "\nnode01: "}};
        for (const QByteArray& text : {fioText(), fioJson(fioJob("a", 0, 1e9, 4096, 60)), terse(3, 4000), iorText(400),
                                       iorJson(), oldIorText(), mdtestText(), io500Summary(), io500Sections()}) {
            const Benchmark plain = read(text);
            for (const auto& [before, after] : manglings) {
                const Benchmark pasted = read(QByteArray('\n' + text).replace(before, after));
                QCOMPARE(pasted.warnings, plain.warnings);
                QVERIFY2(measurementsOf(pasted, {}) == measurementsOf(plain, {}), (after + text.left(30)).constData());
            }
        }
    }

    void everyTerseVersionIsRead() {
        for (const int version : {2, 3, 4, 5}) {
            const Benchmark fio = read(terse(version, 4000));
            QCOMPARE(fio.tool, "fio");
            QCOMPARE(fio.warnings, QStringList());
            COMPARE_NEAR(fio.runs.at(0).read.rate, 4000 * 1024);
            COMPARE_NEAR(fio.runs[0].read.iops, 1000);
            COMPARE_NEAR(fio.runs[0].read.p99, 0.0007);
            QVERIFY(!fio.runs[0].write.rate);
        }
        QVERIFY(readBenchmark(terse(3, 4000).left(200)).error().contains("cut short"));
    }

    void terseLinesAreAddedOnlyIfTheyRanTogether() {
        QCOMPARE(read(terse(3, 4000) + terse(3, 4000)).runs.size(), 2U);
        const QByteArray pair = terse(3, 1000, 25) + terse(3, 3000, 75);
        const Benchmark twice = read(pair + pair);
        QCOMPARE(twice.runs.size(), 2U);
        COMPARE_NEAR(twice.runs[1].read.rate, 4000 * 1024);
        const Benchmark servers = read(terse(3, 4000) + terse(3, 4000) + terse(3, 8000, 100, "All clients"));
        QCOMPARE(servers.runs.size(), 1U);
        COMPARE_NEAR(servers.runs[0].read.rate, 8000 * 1024);
    }

    void iorTwoGivesItsRequestSize() {
        const QByteArray verbose =
            oldIorText().replace("Mean (s)", "Mean (s)Op grep #Tasks tPN xsize").replace("  EXCEL", "8 4 4096 EXCEL");
        COMPARE_NEAR(read(verbose).runs.at(0).write.size, 4096);
        COMPARE_NEAR(read(verbose).runs[0].write.time, 54);
        COMPARE_NEAR(read(oldIorText().replace("= 1 MiB", "= 4096 bytes")).runs.at(0).write.iops, 150 * 256);
    }

    void eachServerOfFioHasItsOwnOptions() {
        const auto warnings = [](const QByteArray& second) {
            const QByteArray jobs = fioJob("a", 0, 1e9, mebibyte, 60, R"(, "hostname": "one")") + ',' +
                                    fioJob("a", 0, 1e9, mebibyte, 60, R"(, "hostname": "two")");
            return read(R"({"fio version": "fio-3.41", "global options": [{"hostname": "one", "direct": "1"},
                            {"hostname": "two", "direct": ")" +
                        second + R"("}], "client_stats": [)" + jobs + "]}")
                .warnings.size();
        };
        QCOMPARE(warnings("1"), 0);
        QCOMPARE(warnings("0"), 1);
    }

    void doubts_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("words"); // Empty for a sound run.
        QTest::newRow("direct") << iorReading("--posix.odirect", "19.53 GiB") << "";
        QTest::newRow("direct in IOR 2") << iorReading("-vB", "19.53 GiB") << "";
        QTest::newRow("another node's files") << iorReading("-C", "19.53 GiB", 20, "constant task offset") << "";
        QTest::newRow("buffered") << iorReading("", "19.53 GiB") << "client's cache";
        QTest::newRow("read again") << iorReading("-C", "2 GiB", 20, "constant task offset") << "client's cache";
        QTest::newRow("tiny") << iorReading("--posix.odirect", "64 MiB") << "the same 64 MiB";
        QTest::newRow("not flushed") << iorText(400).replace(" -e", "") << "client's cache";
        QTest::newRow("large file") << fioWith(R"("size": "256m", "numjobs": "16")") << "";
        QTest::newRow("tiny file") << fioWith(R"("size": "256m")") << "the same 256 MiB";
        QTest::newRow("tiny in text") << fioReport("a: Laying out IO file (1 file / 64MiB)", 60'000)
                                      << "the same 64 MiB";
        QTest::newRow("waited") << fioReport("", 60'000) << "";
        QTest::newRow("never waited") << fioReport("", 90) << "hardly ever waited";
        QTest::newRow("terse, never waited") << terse(3, 4000, 100, "job", 90) << "hardly ever waited";
        QTest::newRow("typed direct") << fioReport("$ fio --rw=read \\\n  --direct=1", 90) << "";
        QTest::newRow("typed and wrapped") << fioReport("$ fio --rw=read\n--bs=1m\n--direct=1", 90) << "";
        QTest::newRow("wrapped table") << iorReading("-B", "19.53 GiB").replace("1024.00 ", "1024.00\n") << "wrapped";
        QTest::newRow("typed buffered") << fioReport("$ fio --name=a --rw=read", 60'000) << "not direct";
        QTest::newRow("enough files") << mdtestOf(40'000) << "";
        QTest::newRow("few files") << mdtestOf(100) << "only 100 files";
        QTest::newRow("brief") << mdtestOf(12'000) << "stats lasted only 6 s";
        QTest::newRow("stonewall") << mdtestOf(40'000).replace("files\n",
                                                               "files\nContinue stonewall hit min: 9 max: 50\n")
                                   << "only 400 files";
        QTest::newRow("the table alone") << mdtestOf(40'000).replace("8 tasks, ", "") << "how many files";
        QTest::newRow("own files") << mdtestOf(40'000, "'-F'") << "just made";
        QTest::newRow("one node") << mdtestOf(40'000, "'-N' '1'", 1) << "just made";
        QTest::newRow("paused") << mdtestOf(40'000, "'--run-cmd-before-phase=sleep 61'") << "";
        QTest::newRow("not made") << QByteArray(mdtestOf(40'000) + "WARNING: unable to create file /a\n") << "failed";
    }

    void doubts() {
        QFETCH(const QByteArray, text);
        QFETCH(const QString, words);
        const QString warnings = read(text).warnings.join(u' ');
        QVERIFY2(words.isEmpty() ? warnings.isEmpty() : warnings.contains(words), qPrintable(warnings));
        const std::vector<Measurement> found = measurementsOf(read(text), {"fs"});
        Design design = clusterWithJob();
        QCOMPARE(addMeasurements(design, found) == std::ssize(found), words.isEmpty());
    }

    void theDesignKnowsMoreOfWhatIsPlausible() {
        const auto warningOn = [](const QByteArray& text, Bytes memory) {
            Design design = clusterWithJob();
            findById(design.parts, "client")->memory = memory;
            return measurementsOf(read(text), {.platform = "fs", .plausible = plausibleOn(solve(design), "fs")})
                .at(0)
                .warning;
        };
        // 195 GiB on each node.
        QCOMPARE(warningOn(iorReading("", "390.6 GiB", 400), unit::giB * 128), QString());
        QVERIFY(warningOn(iorReading("", "390.6 GiB", 400), unit::tiB).contains("client's cache"));
        // The four servers' cables carry 100 GB/s.
        QCOMPARE(warningOn(fioJson(fioJob("a", 0, 99e9, mebibyte, 60)), unit::tiB), QString());
        QVERIFY(warningOn(fioJson(fioJob("a", 0, 200e9, mebibyte, 60)), unit::tiB).contains("as drawn"));
    }

    void aDoubtfulRunCountsOnceTheUserInsists() {
        const std::vector<Measurement> found = measurementsOf(read(iorReading("", "64 MiB")), {"fs", "out.txt", 32});
        Design design = clusterWithJob();
        QCOMPARE(addMeasurements(design, found), 0);
        QVERIFY(design == clusterWithJob());
        QCOMPARE(doubtsAbout(design, found).size(), 1);
        design.measurements = found;
        QCOMPARE(addMeasurements(design, found, Doubtful::Accept), 1);
        QCOMPARE(design.measurements.size(), 1U);
        COMPARE_NEAR(platformOf(design).read.expected, 1000 * mebibyte);
        QVERIFY(design.measurements[0].source.startsWith("ior, out.txt, accepted although it went over"));
        QCOMPARE(addMeasurements(design, found, Doubtful::Accept), 0);
        QCOMPARE(doubtsAbout(design, found), QStringList());
    }
};

QTEST_GUILESS_MAIN(DoubtsTest)
#include "doubts_test.moc"
