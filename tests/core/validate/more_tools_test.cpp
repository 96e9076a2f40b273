#include "core/base/files.h"
#include "core/design/records.h"
#include "core/validate/import.h"
#include "tests/support/cluster.h"

using namespace millrace;
using namespace millrace::test;

class MoreToolsTest : public QObject {
    Q_OBJECT

    static Benchmark log() {
        return loadBenchmark(MILLRACE_SOURCE "/tests/fuzz/corpus/benchmark/more-tools.txt").value();
    }

private slots:
    void eachToolOfOneLogIsRead() {
        const std::vector<BenchmarkRun> runs = log().runs;
        QCOMPARE(mapped<QStringList>(runs, &BenchmarkRun::tool).join(u' '), "elbencho elbencho gdsio warp dlio");
        COMPARE_NEAR(runs[0].write.rate, unit::miB * 2000);
        COMPARE_NEAR(runs[0].write.time, 100);
        COMPARE_NEAR(runs[1].read.rate, unit::miB * 4000);
        COMPARE_NEAR(runs[2].read.rate, unit::giB * 10);
        COMPARE_NEAR(runs[3].read.rate, unit::miB * 1536);
        COMPARE_NEAR(runs[3].write.rate, unit::miB * 512);
        QVERIFY(runs[3].mixed);
        COMPARE_NEAR(runs[4].read.rate, unit::giB * 2);
        COMPARE_NEAR(runs[4].gpuUtilization, 0.935);
        QCOMPARE(log().warnings, QStringList("Run 2: its reads lasted only 4.5 s."));
    }

    void elbenchosTableIsReadByItsHeadings() {
        const QByteArray table =
            "ISO date,label,hosts,block size,direct IO,operation,time ms [last],MiB/s [last],MiB [last],command\n"
            "2026-12-01T10:00:00.000+0100,a,4,1048576,1,READ,20000,50,1010,\"elbencho\" \"--hosts\" \"a,b\"\n";
        for (const QByteArray& text : {table, QByteArray(table).replace(",4,", ",4.0,").replace("1010", "1010.00"),
                                       QByteArray(table).replace(',', "; ").replace("20000", "20.000")}) {
            const BenchmarkRun run = readBenchmark(text).value().runs.at(0);
            COMPARE_NEAR(run.read.rate, unit::miB * 50.5);
            QCOMPARE(run.clients, 4);
            QCOMPARE(run.date, "2026-12-01");
        }
        QVERIFY(readBenchmark(QByteArray(table).replace(",1,READ", ",0,READ"))->warnings.at(0).contains("cache"));
    }

    void warpsUploadIsARunOfItsOwn() {
        const Benchmark both = readBenchmark("Operation: PUT\n* Average: 100.00 MiB/s, 10.00 obj/s\n\n"
                                             "Operation: GET\n* Average: 300.00 MiB/s, 30.00 obj/s\n")
                                   .value();
        QCOMPARE(both.runs.size(), 2U);
        QVERIFY(!both.runs[1].mixed);
        QVERIFY(readBenchmark("Operation: GET\nErrors: 12\n* Average: 300.00 MiB/s, 30.00 obj/s\n")
                    ->warnings.at(0)
                    .contains("failed"));
    }

    void gdsiosFirstWordIsNoHostName() {
        const QByteArray line = "IoType: WRITE XferType: GPUD Threads: 1 DataSetSize: 1/2097152(KiB) IOSize: 1024(KiB) "
                                "Throughput: 2.0 GiB/sec, "
                                "Avg_Latency: 1 usecs ops: 20480 total_time 10.0 secs\n";
        QCOMPARE(readBenchmark(line.repeated(3)).value().runs.size(), 3U);
    }

    void aDlioRunIsNoPeak() {
        const Benchmark run = readBenchmark(R"({"num_accelerators": 256, "num_hosts": 32, "metric":
            {"train_au_mean_percentage": 97.0, "train_io_mean_MB_per_second": 1024.0}, "potential_caching": [0, 0]})")
                                  .value();
        Design design = clusterWithJob();
        const Figure<ByteRate> before = platformOf(design).read.expected;
        QCOMPARE(addMeasurements(design, measurementsOf(run, {"fs", "summary.json"}), Doubtful::LeaveOut).value(), 1);
        QCOMPARE(design.measurements[0].source, "dlio with its GPUs 97 % busy, summary.json");
        COMPARE_NEAR(platformOf(design).read.expected, before);
    }
};

QTEST_GUILESS_MAIN(MoreToolsTest)
#include "more_tools_test.moc"
