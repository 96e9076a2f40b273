#include "catalog/catalog.h"
#include "core/design/design_file.h"
#include "core/design/records.h"
#include "core/design/workload.h"
#include "core/model/losses.h"
#include "core/report/proposal.h"
#include "core/validate/import.h"
#include "core/validate/plan.h"
#include "core/validate/verification.h"
#include "tests/support/benchmark_outputs.h"
#include "tests/support/cluster.h"
#include "tests/support/text.h"

#include <QDate>
#include <QRandomGenerator>
#include <QStringEncoder>

using namespace millrace;
using namespace millrace::test;

namespace {

constexpr double mebibyte = 1'048'576;
constexpr double gibibyte = 1024 * mebibyte;

Benchmark read(const QByteArray& text) {
    return readBenchmark(text).value();
}

QString warningsOf(const QByteArray& text) {
    return read(text).warnings.join(u'\n');
}

QByteArray replaced(QByteArray text, const char* before, const char* after) {
    return text.replace(before, after);
}

/// The test cluster, whose job must read 10 GB/s, with this output imported.
Design imported(const QByteArray& text, std::optional<int> clients = {}) {
    Design design = clusterWithJob({"job.targets.read=10 GB/s"});
    addMeasurements(design, measurementsOf(read(text), {"fs", "out.txt", clients})).value();
    return design;
}

Verification verificationOf(const std::vector<Verification>& all, const QString& step) {
    return *std::ranges::find_if(all, [&](const Verification& one) { return one.step.contains(step); });
}

} // namespace

class ResultsTest : public QObject {
    Q_OBJECT

private slots:
    void fioJobsOfAGroupAreAddedAndGroupsAreNot() {
        const Benchmark fio = read(fioJson(fioJob("a", 0, 1e9, mebibyte, 60) + ',' + fioJob("a", 0, 2e9, mebibyte, 60) +
                                           ',' + fioJob("b", 1, 4e6, 4096, 60)));
        QCOMPARE(fio.tool, "fio");
        QCOMPARE(fio.runs.size(), 2U);
        QCOMPARE(fio.warnings, QStringList());
        COMPARE_NEAR(fio.runs[0].read.rate, 3e9);
        COMPARE_NEAR(fio.runs[0].read.size, mebibyte);
        COMPARE_NEAR(fio.runs[1].read.iops, 4e6 / 4096);
        COMPARE_NEAR(fio.runs[1].read.p99, 0.002);
        QVERIFY(!fio.runs[0].write.rate);
        QCOMPARE(fio.runs[0].date, "2026-03-02");
        QCOMPARE(fio.runs[0].clients, 1);
    }

    void aJobThatEndsEarlyCountsForItsTimeOnly() {
        // 60 GB and 30 GB in a minute.
        COMPARE_NEAR(read(fioJson(fioJob("a", 0, 1e9, mebibyte, 60) + ',' + fioJob("b", 0, 1e9, mebibyte, 30)))
                         .runs[0]
                         .read.rate,
                     1.5e9);
    }

    void theTotalOfAllClientsIsNotAddedToThem() {
        const QByteArray jobs = fioJob("a", 0, 1e9, mebibyte, 60, R"(, "hostname": "one")") + ',' +
                                fioJob("a", 0, 1e9, mebibyte, 60, R"(, "hostname": "two")") + ',' +
                                fioJob("All clients", 0, 2e9, mebibyte, 60);
        const BenchmarkRun run = read("hostname=one, be=0\nJobs: 2 (f=2)\r" + fioJson(jobs, "client_stats")).runs.at(0);
        COMPARE_NEAR(run.read.rate, 2e9);
        QCOMPARE(run.clients, 2);
    }

    void interimReportsGiveWayToTheLast() {
        const QByteArray interim = fioJson(fioJob("a", 0, 5e9, mebibyte, 30, ", \"elapsed\": 30"));
        const QByteArray whole = fioJson(fioJob("a", 0, 1e9, mebibyte, 60, ", \"elapsed\": 60"));
        const Benchmark once = read(interim + replaced(whole, "1790000000", "1790000030"));
        QCOMPARE(once.runs.size(), 1U);
        COMPARE_NEAR(once.runs[0].read.rate, 1e9);
        QCOMPARE(read(interim + replaced(whole, "1790000000", "1790000061")).runs.size(), 2U);
    }

    void interimReportsInTextToo() {
        const QByteArray first =
            "a: (groupid=0, jobs=1): err= 0: pid=7: Mon Mar  2 10:00:20 2026\n"
            "  read: IOPS=100, BW=100MiB/s (105MB/s)(2000MiB/20000msec)\n\nRun status group 0 (all jobs):\n";
        const Benchmark fio =
            read(first + replaced(replaced(first, "10:00:20", "10:00:40"), "2000MiB/20000", "4000MiB/40000"));
        QCOMPARE(fio.runs.size(), 1U);
        COMPARE_NEAR(fio.runs[0].read.time, 40);
    }

    void aLogOfTotalsHoldsARunForEach() {
        const QByteArray total = "All clients: (groupid=0, jobs=3): err= 0: pid=0: Mon Mar  2 10:01:00 2026\n"
                                 "  read: IOPS=3000, BW=3000Mi (3146M)(176GiB/60000msec)\n";
        const Benchmark fio = read(total + replaced(total, "10:01", "10:03"));
        QCOMPARE(fio.runs.size(), 2U);
        COMPARE_WITHIN(fio.runs[1].read.rate, 3000 * mebibyte, 0.005);
        QVERIFY(!fio.runs[1].clients);
        const QByteArray oneServer =
            "a: (groupid=0, jobs=1): err= 0: pid=7: Mon Mar  2 10:01:00 2026\n"
            "  read: IOPS=1000, BW=1000MiB/s (1049MB/s)(58.6GiB/60000msec)\nRun status group 0 (all jobs):\n";
        COMPARE_WITHIN(read(oneServer + total).runs.at(0).read.rate, 3000 * mebibyte, 0.005);
    }

    void oldFioHasOtherUnits() {
        const IoFigures writes = read(oldFioJson()).runs.at(0).write;
        COMPARE_NEAR(writes.rate, 2048 * 1024);
        COMPARE_NEAR(writes.p99, 0.0015);
        COMPARE_NEAR(writes.size, 4096);
        const IoFigures text = read("old: (groupid=0, jobs=1): err= 0: pid=1\n  read : io=1200.0MB, bw=20480KB/s, "
                                    "iops=5120, runt= 60000msec\n")
                                   .runs.at(0)
                                   .read;
        COMPARE_NEAR(text.rate, 20 * mebibyte);
        COMPARE_NEAR(text.iops, 5120);
    }

    void fioTextSurvivesItsRoundingSlip() {
        const Benchmark fio = read(fioText());
        QCOMPARE(fio.runs.size(), 2U);
        COMPARE_NEAR(fio.runs[0].read.rate, 24 * mebibyte);
        COMPARE_NEAR(fio.runs[0].read.iops, 6144);
        COMPARE_NEAR(fio.runs[0].read.p99, 0.001234);
        COMPARE_NEAR(fio.runs[1].write.rate, 2 * gibibyte);
        COMPARE_NEAR(fio.runs[1].write.p99, 0.025);
        QCOMPARE(read(fioText() + replaced(fioText(), " 10:0", " 11:0")).runs.size(), 4U);
    }

    void iorGivesMeansAndNotTheBest() {
        for (const bool summary : {true, false}) {
            const Benchmark ior = read(iorText(400, summary));
            QCOMPARE(ior.tool, "ior");
            QCOMPARE(ior.warnings, QStringList());
            COMPARE_NEAR(ior.runs.at(0).write.rate, 200 * mebibyte);
            COMPARE_NEAR(ior.runs[0].read.rate, 400 * mebibyte);
            COMPARE_NEAR(ior.runs[0].read.iops, 400);
            QCOMPARE(ior.runs[0].clients, 4);
        }
        QCOMPARE(read(iorText(400) + "harness noise\n" + iorText(500)).runs.size(), 2U);
        COMPARE_NEAR(read(oldIorText()).runs.at(0).write.rate, 150 * mebibyte);
        QCOMPARE(read(oldIorText()).runs[0].clients, 2);
        COMPARE_NEAR(read(iorJson()).runs.at(0).write.rate, 200 * mebibyte);
        COMPARE_NEAR(read(iorJson()).runs[0].write.size, 2 * mebibyte);
        QCOMPARE(read(iorJson()).runs[0].clients, 2);
    }

    void mdtestGivesRatesOfFiles() {
        const Benchmark mdtest = read(mdtestText());
        QCOMPARE(mdtest.tool, "mdtest");
        QCOMPARE(mdtest.runs.size(), 1U);
        COMPARE_NEAR(mdtest.runs[0].create, 2000);
        COMPARE_NEAR(mdtest.runs[0].stat, 5000);
        QVERIFY(!mdtest.runs[0].remove);
        QCOMPARE(mdtest.runs[0].clients, 3);
        QCOMPARE(mdtest.runs[0].date, "2026-03-02");
    }

    void theKitsOutputIsJudgedByItsStepsMark() {
        // The job reads 10 GB/s in files of 2 MB: 5,000 a second.
        Design design = clusterWithJob({"job.targets.read=10 GB/s", "job.dataset.file_size=2 MB"});
        const auto readsOf = [&](const char* rate) {
            QByteArray text = replaced(mdtestText(), "on 3 node(s)",
                                       "on 32 node(s)\nCommand line used: mdtest '-N' '1' '-e' '2000000'");
            text.replace("File stat         :          6000.000       4000.000       5000.000",
                         QByteArray("File read 9999 1 ") + rate);
            design.measurements = measurementsOf(read("# millrace step=file-size clients=32 quick=0\n" + text), {"fs"});
            return verificationOf(verify(design), "Read bandwidth");
        };
        COMPARE_NEAR(std::get<ByteRate>(readsOf("5100").mark), 10e9);
        QCOMPARE(readsOf("5100").status, Status::Pass);
        QCOMPARE(readsOf("4900").status, Status::Fail);
        QCOMPARE(solve(design).verdict, Verdict::Fail);
        Design grown = design;
        recordBasis(grown);
        QCOMPARE(solve(edited(grown, {"oss.count=8"})).verdict, Verdict::Pass);
        QVERIFY(!readsOf("5100").counts);
        QCOMPARE(solve(design).verdict, Verdict::Pass);
    }

    void io500GivesItsEasyPhases() {
        for (const QByteArray& text :
             {io500Summary(), io500Sections(),
              replaced(replaced(io500Summary(), "-easy-", "_easy_"), "[RESULT] ", "[RESULT] BW phase 1")}) {
            const Benchmark io500 = read(text);
            QCOMPARE(io500.tool, "io500");
            QCOMPARE(io500.warnings, QStringList());
            COMPARE_NEAR(io500.runs.at(0).write.rate, 2 * gibibyte);
            COMPARE_NEAR(io500.runs[0].create, 10'000);
        }
        COMPARE_NEAR(read(io500Summary()).runs[0].remove, 5000);
    }

    void everyToolInALogIsRead() {
        const QByteArray json = fioJson(fioJob("other", 0, 5e9, mebibyte, 30));
        const std::pair<QString, QByteArray> outputs[] = {{"fio", fioText()},
                                                          {"fio", json},
                                                          {"ior", iorText(9000)},
                                                          {"mdtest", mdtestText()},
                                                          {"io500", io500Summary()}};
        for (const auto& [firstTool, first] : outputs) {
            for (const auto& [secondTool, second] : outputs) {
                if (first == second) {
                    continue;
                }
                const Benchmark both = read(first + '\n' + second);
                QCOMPARE(both.runs.size(), read(first).runs.size() + read(second).runs.size());
                QCOMPARE(both.runs.front().tool, firstTool);
                QCOMPARE(both.runs.back().tool, secondTool);
                QVERIFY(both.runs.front().read.rate == read(first).runs.front().read.rate);
                QVERIFY(both.runs.back().stat == read(second).runs.back().stat);
            }
        }
    }

    void aKitLineSpeaksOnlyForTheToolBelowIt() {
        const Benchmark log =
            read(fioText() + "\n# millrace step=read clients=4 quick=1\n" + iorText(9000) + mdtestText());
        QStringList steps;
        for (const BenchmarkRun& run : log.runs) {
            steps << run.tool + ':' + run.step;
        }
        steps.removeDuplicates();
        QCOMPARE(steps, (QStringList{"fio:", "ior:read", "mdtest:"}));
    }

    void aRunPrintedInBothFormsCountsOnce() {
        const QByteArray text = "a: (groupid=0, jobs=1): err= 0: pid=7: Mon Mar  2 10:00:20 2026\n"
                                "  read: IOPS=100, BW=100MiB/s (105MB/s)(2000MiB/20000msec)\n";
        QCOMPARE(read(fioJson(fioJob("a", 0, 100 * mebibyte, mebibyte, 20)) + '\n' + text).runs.size(), 1U);
        QCOMPARE(read(fioJson(fioJob("a", 0, 200 * mebibyte, mebibyte, 20)) + '\n' + text).runs.size(), 2U);
    }

    void labelsBeforeEachLineArePassedOver() {
        for (const QByteArray label : {" 0: ", "[1,0]<stdout>:", "2026-03-02T10:00:20.123456789Z "}) {
            for (const QByteArray& text : {fioText(), iorText(9000), mdtestText()}) {
                const BenchmarkRun plain = read(text).runs.front();
                const BenchmarkRun labelled = read(label + QByteArray(text).replace('\n', '\n' + label)).runs.front();
                QVERIFY(labelled.read.rate == plain.read.rate && labelled.stat == plain.stat);
            }
        }
    }

    void warns_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("words");
        const QByteArray job = fioJob("a", 0, 1e9, mebibyte, 60);
        QTest::newRow("error") << fioJson(replaced(job, "\"error\" : 0", "\"error\" : 28")) << "error 28";
        QTest::newRow("signal") << QByteArray("fio: terminating on signal 2\n" + fioJson(job)) << "interrupted";
        QTest::newRow("early") << fioJson(replaced(job, "\"rw\"", R"("time_based": "", "runtime": "300", "rw")"))
                               << "cut short";
        QTest::newRow("short") << fioJson(fioJob("a", 0, 1e9, mebibyte, 2)) << "lasted only 2 s";
        QTest::newRow("buffered") << replaced(fioJson(job), R"("direct" : "1")", R"("direct" : "0")") << "cache";
        QTest::newRow("own writes") << iorText(900, true, "no tasks offsets") << "cache";
        QTest::newRow("too fast") << iorText(9000) << "45 times as fast";
        QTest::newRow("abort") << QByteArray(iorText(400, false) + "ERROR: write(3) failed, No space left on device\n")
                               << "No space left";
        QTest::newRow("iterations") << replaced(iorText(400, false), "repetitions         : 2",
                                                "repetitions         : 5")
                                    << "5 iterations";
        QTest::newRow("a dead run") << QByteArray(mdtestText() +
                                                  "mdtest-4.0.0 was launched with 1 total task(s) on 1 node(s)\n")
                                    << "Run 2: it left no figures";
        QTest::newRow("invalid") << io500Summary("3.0", "[SCORE ] Bandwidth 1.0 GiB/s [INVALID]\n") << "invalid";
        QTest::newRow("no score") << io500Summary("3.0", "") << "before its score";
        QTest::newRow("quick") << QByteArray("# millrace step=burst clients=4 quick=1\n" + iorText(400)) << "quick run";
    }

    void warns() {
        QFETCH(const QByteArray, text);
        QFETCH(const QString, words);
        QVERIFY2(warningsOf(text).contains(words), qPrintable(warningsOf(text)));
    }

    void refusesWhatHoldsNoResult() {
        QVERIFY(readBenchmark(fioJson(replaced(fioJob("a", 0, 1e9, 4096, 60), "\"read\" :", "\"mixed\" :")))
                    .error()
                    .contains("unified_rw_reporting"));
        QVERIFY(readBenchmark("").error().contains("no results of fio"));
        QVERIFY(readBenchmark("{\"format\": \"millrace-design\"}").error().contains("no results of fio"));
        QVERIFY(readBenchmark(fioJson(fioJob("a", 0, 1e9, mebibyte, 60)).left(300)).error().contains("ends too soon"));
        QVERIFY(readBenchmark("fio: pid=1, err=13/file:filesetup.c:1, func=open, error=Permission denied\n")
                    .error()
                    .contains("Permission denied"));
    }

    void encodingsAndLineEndsMakeNoDifference() {
        for (const QByteArray& text : {fioText(), iorText(400), mdtestText(), io500Summary(), oldFioJson()}) {
            const BenchmarkRun plain = read(text).runs.front();
            const QByteArray utf16 =
                QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString(text));
            for (const QByteArray& other : {replaced(text, "\n", "\r\n"), utf16, QByteArray("\xef\xbb\xbf" + text),
                                            QByteArray("caf\xe9 \x1b[0m\n" + text)}) {
                const BenchmarkRun run = read(other).runs.front();
                QVERIFY(run.read.rate == plain.read.rate && run.write.rate == plain.write.rate &&
                        run.create == plain.create);
            }
        }
    }

    void damagedOutputIsRefusedOrImportsCleanly() {
        QRandomGenerator random(5);
        const QByteArray wholes[] = {fioText(),    iorText(400),   iorJson(),
                                     mdtestText(), io500Summary(), fioJson(fioJob("a", 0, 1e9, 4096, 60))};
        const QByteArray scraps[] = {"",   "0", "-1", "1e308", "0.0000001",           "nan",
                                     "\"", "{", "}",  "\n",    "99999999999999999999"};
        int accepted = 0;
        for (int round = 0; round < 600; ++round) {
            QByteArray text = wholes[random.bounded(static_cast<int>(std::size(wholes)))];
            text.replace(random.bounded(text.size()), random.bounded(12),
                         scraps[random.bounded(static_cast<int>(std::size(scraps)))]);
            if (readBenchmark(text)) {
                const Outcome<Design> again = readDesign(writeDesign(imported(text)), shippedCatalog());
                QVERIFY2(again.has_value(), again ? "" : qPrintable(again.error()));
                ++accepted;
            }
        }
        QVERIFY(accepted > 300);
    }

    void aRunFromAllClientsReplacesThePrediction() {
        const Design design = imported(iorText(400), 32);
        QCOMPARE(solve(clusterWithJob({"job.targets.read=10 GB/s"})).verdict, Verdict::Pass);
        QCOMPARE(solve(design).verdict, Verdict::Fail);
        COMPARE_NEAR(platformOf(design).read.expected, 400 * mebibyte);
        const std::vector<Verification> all = verify(design);
        const Verification reads = verificationOf(all, "Read bandwidth");
        QVERIFY(reads.counts);
        QCOMPARE(reads.status, Status::Fail);
        COMPARE_NEAR(std::get<ByteRate>(reads.predicted), platformOf(clusterWithJob()).read.expected);
    }

    void smallFilesStillCostTheirShareOfAMeasuredPeak() {
        const Design modelled = clusterWithJob({"job.targets.read=10 GB/s", "job.dataset.file_size=2 MB"});
        Design design = modelled;
        addMeasurements(design, measurementsOf(read(iorText(10'000, true)), {"fs", "out.txt", 32}), Doubtful::Accept)
            .value();
        const double peak = 10'000 * mebibyte;
        COMPARE_NEAR(platformOf(design).read.expected, peak);
        COMPARE_NEAR(jobOf(design).readPath.expected, peak * 2e6 / (2e6 + shippedLosses()["half_speed_file"].value));
        design.measurements.front().ioSize.reset();
        COMPARE_NEAR(jobOf(design).readPath.expected, peak);
    }

    void noResultMovesAPassMark() {
        const auto markOf = [](const Design& design) {
            const std::vector<report::ValidationStep> plan =
                report::wholeValidationPlan(resultBeforeTests(design, solve(design)));
            return findById(plan, "large-reads")->marks.at(0).limit;
        };
        QVERIFY(markOf(imported(iorText(400), 32)) == markOf(clusterWithJob({"job.targets.read=10 GB/s"})));
    }

    void aMissedMarkHoldsBackAcceptanceUntilItIsMet() {
        const auto oneClient = [](double rate, const char* day) {
            return measurementsOf(read("# millrace step=one-client clients=1 quick=0\n" +
                                       replaced(fioJson(fioJob("a", 0, rate, mebibyte, 60)), "Mar  2", day)),
                                  {"fs", "out.txt"});
        };
        Design design = clusterWithJob({"job.targets.read=10 GB/s"});
        const auto headline = [&] {
            return std::get<report::Recommendation>(
                       report::proposalOf(design, solve(design), QDate(2026, 3, 9)).summary.front())
                .headline;
        };
        // Its share of the need is 0.31 GB/s.
        QVERIFY(addMeasurements(design, oneClient(0.3e9, "Mar  2")) &&
                addMeasurements(design, oneClient(22e9, "Mar  2")));
        QVERIFY2(said(headline()).startsWith("Do not accept it yet"), qPrintable(said(headline())));
        QVERIFY(addMeasurements(design, oneClient(21e9, "Mar  3")));
        QVERIFY2(said(headline()).startsWith("Proceed"), qPrintable(said(headline())));
    }

    void aRunFromFewerIsSetAgainstThePredictionForThatMany() {
        // One client has one 200 Gb/s cable, so 24 GB/s is all that could be hoped for, and a quarter of the servers'
        // links.
        const Design design = imported(fioJson(fioJob("a", 0, 24e9, mebibyte, 60)));
        QCOMPARE(platformOf(design).read.expected.basis, Basis::Modelled);
        const Verification one = verify(design).at(0);
        QVERIFY(!one.counts && said(one.note).contains("1 of 32"));
        QVERIFY(one.status == Status::Unknown && !said(one.note).contains("look into it"));
        COMPARE_NEAR(std::get<ByteRate>(one.predicted), platformOf(clusterWithJob({"gpu.count=1"})).read.expected);
        QVERIFY(std::get<ByteRate>(one.predicted) <= unit::gBps * 25);
        QVERIFY(said(verify(imported(fioJson(fioJob("a", 0, 1e8, mebibyte, 60)))).at(0).note).contains("look into it"));
    }

    void aDoubtfulRunChangesNoFigure() {
        Design design = imported(iorText(9000), 32);
        QCOMPARE(platformOf(design).read.expected.basis, Basis::Modelled);
        COMPARE_NEAR(platformOf(design).write.expected, 200 * mebibyte);
        QCOMPARE(design.measurements.size(), 1U);
        QVERIFY(!findingOf(solve(design), "measurement-doubtful"));

        // A design may hold one that is set aside.
        design.measurements = measurementsOf(read(iorText(9000)), {"fs", "out.txt", 32});
        QCOMPARE(platformOf(design).read.expected.basis, Basis::Modelled);
        QVERIFY(findingOf(solve(design), "measurement-doubtful"));
        const std::vector<Verification> all = verify(design);
        QCOMPARE(verificationOf(all, "Read bandwidth").status, Status::Unknown);
    }

    void aRunBesideOtherLoadIsNoPeak() {
        const Design design = imported("# millrace step=together clients=32 quick=0\n" + iorText(400), 32);
        QCOMPARE(design.measurements.front().step, "together");
        QCOMPARE(platformOf(design).read.expected.basis, Basis::Modelled);
    }

    void smallRequestsGiveIopsAndLatency() {
        const Design design = imported(fioJson(fioJob("a", 0, 4096e3, 4096, 60)), 32);
        QCOMPARE(platformOf(design).read.expected.basis, Basis::Modelled);
        COMPARE_NEAR(platformOf(design).readIops, 1000);
        COMPARE_NEAR(platformOf(design).p99Latency, 0.002);
    }

    void likeRunsGiveTheirMedianOnce() {
        const QByteArray log = iorText(500) + iorText(300) + iorText(9000) + iorText(400);
        Design design = imported(log, 32);
        COMPARE_NEAR(platformOf(design).read.expected, 400 * mebibyte);
        QCOMPARE(design.measurements.front().source, "ior, out.txt, median of 3 runs");
        QCOMPARE(addMeasurements(design, measurementsOf(read(log), {"fs", "copy.txt", 32})), 0);
        QVERIFY(addMeasurements(design, measurementsOf(read(log), {"fss"})).error().contains("Did you mean 'fs'"));
    }

    void afterAnEditItIsNotJudgedByTheNewMarks() {
        Design design = imported(iorText(400), 32);
        recordBasis(design);
        const std::vector<Verification> all = verify(edited(design, {"oss.count=8"}));
        const Verification reads = verificationOf(all, "Read bandwidth");
        QCOMPARE(reads.status, Status::Unknown);
        COMPARE_NEAR(std::get<ByteRate>(reads.predicted), platformOf(clusterWithJob()).read.expected);
    }
};

QTEST_GUILESS_MAIN(ResultsTest)
#include "results_test.moc"
