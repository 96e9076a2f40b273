#include "tests/support/benchmark_outputs.h"

#include <QString>

namespace millrace::test {

QByteArray fioJob(const char* name, int group, double bytesPerSecond, double requestBytes, int seconds,
                  const char* more) {
    return QString(R"({"jobname" : "%1", "groupid" : %2, "error" : 0, "job options" : {"rw" : "read"},
        "read" : {"bw_bytes" : %3, "bw" : 1, "iops" : %4, "runtime" : %5, "bw_dev" : -nan,
                  "clat_ns" : {"percentile" : {"90.000000" : 1000000, "99.000000" : 2000000, "99.900000" : 9000000}}},
        "write" : {"bw_bytes" : 0, "bw" : 0, "iops" : 0.0, "runtime" : 0} %6})")
        .arg(name, QString::number(group), QString::number(bytesPerSecond, 'f', 0),
             QString::number(bytesPerSecond / requestBytes, 'f', 3), QString::number(seconds * 1000), more)
        .toUtf8();
}

QByteArray fioJson(const QByteArray& jobs, const char* list) {
    return R"({
  "fio version" : "fio-3.33", "timestamp" : 1790000000, "time" : "Mon Mar  2 10:00:00 2026",
  "global options" : {"direct" : "1", "bs" : "4k", "bs" : "1m"}, ")" +
           QByteArray(list) + R"(" : [)" + jobs + "]\n}\n";
}

QByteArray oldFioJson() {
    return R"({"fio version" : "fio-2.1.3", "jobs" : [{"jobname" : "old", "groupid" : 0, "error" : 0,
        "read" : {"io_bytes" : 0, "bw" : 0, "iops" : 0, "runtime" : 0},
        "write" : {"io_bytes" : 122880, "bw" : 2048, "iops" : 512, "runtime" : 60000,
                   "clat" : {"percentile" : {"99.000000" : 1500, "0.00" : 0, "0.00" : 0}}}}]})";
}

QByteArray fioText() {
    const QByteArray reader = R"(reader: (groupid=0, jobs=1): err= 0: pid=7: Mon Mar  2 10:00:00 2026
   read: IOPS=3072, BW=11.0MiB/s (12.6MB/s)(1200MiB/100000msec)
    clat percentiles (usec):
     |  1.00th=[  100], 90.00th=[  400],
     | 99.00th=[ 1234], 99.90th=[ 9999]
     issued rwts: total=307200,0,0,0 short=0,0,0,0 dropped=0,0,0,0
)";
    return "fio-3.1\nJobs: 2 (f=2): [R(2)][50.0%][r=99.0MiB/s][r=25.3k IOPS][eta 00m:50s]\r" + reader + reader +
           R"(writer: (groupid=1, jobs=4): err= 0: pid=9: Mon Mar  2 10:02:00 2026
  write: IOPS=2048, BW=2048MiB/s (2147MB/s)(120GiB/60000msec); 0 zone resets
    slat percentiles (nsec):
     | 99.00th=[   77]
    clat percentiles (msec):
     | 99.00th=[   25]

Run status group 0 (all jobs):
   READ: bw=23.0MiB/s (25.2MB/s), io=2400MiB (2517MB), run=100000-100000msec
)";
}

QByteArray iorText(int read, bool summary, const char* ordering) {
    const QString text = R"(IOR-4.0.0: MPI Coordinated Test of Parallel I/O
Began               : Mon Mar  2 10:00:00 2026
Command line        : ior -w -r -e -t 1m -i 2
TestID              : 0
test filename       : /mnt/fs/data
ordering inter file : %2
nodes               : 4
repetitions         : 2

access    bw(MiB/s)  IOPS       Latency(s)  block(KiB) xfer(KiB)  open(s)    wr/rd(s)   close(s)   total(s)   iter
------    ---------  ----       ----------  ---------- ---------  --------   --------   --------   --------   ----
WARNING: Using actual aggregate bytes moved = 1
write     100.00     100.00     0.1         1048576    1024.00    0.01       120        0.01       120        0
read      %1         %1         0.1         1048576    1024.00    0.01       60         0.01       60         0
write     300.00     300.00     0.1         1048576    1024.00    0.01       40         0.01       40         1
read      %1         %1         0.1         1048576    1024.00    0.01       60         0.01       60         1
)";
    const QString means = R"(Max Write: 300.00 MiB/sec (314.57 MB/sec)

Summary of all tests:
Operation   Max(MiB)   Min(MiB)  Mean(MiB)     StdDev   Max(OPs)   Min(OPs)  Mean(OPs)     StdDev    Mean(s) Stonewall(s) Test# #Tasks tPN    xsize
write         300.00     100.00     200.00     100.00     300.00     100.00     200.00     100.00   80.00000           NA     0     16   4  1048576
read              %1         %1         %1       0.00         %1         %1         %1       0.00   60.00000           NA     0     16   4  1048576
)";
    return (summary ? text + means : text).arg(QString::number(read), ordering).toUtf8();
}

QByteArray oldIorText() {
    return R"(IOR-2.10.3: MPI Coordinated Test of Parallel I/O

Run began: Mon Mar  2 10:00:00 2026
Summary:
	test filename      = testFile
	clients            = 8 (4 per node)
	xfersize           = 1 MiB

Operation  Max (MiB)  Min (MiB)  Mean (MiB)   Std Dev  Max (OPs)  Min (OPs)  Mean (OPs)   Std Dev  Mean (s)
---------  ---------  ---------  ----------   -------  ---------  ---------  ----------   -------  --------
write         200.00     100.00      150.00     50.00     200.00     100.00      150.00     50.00  54.00000   EXCEL
)";
}

QByteArray iorJson() {
    return R"({
  "Version": "3.3.0", "Began": "Mon Mar  2 10:00:00 2026", "Command line": "ior -w -e", "tests": [{"TestID": 0, "Used Inodes" : "-nan%",
    "Parameters": {"testID": 0, "nodes": 2, "repetitions": 2}, "Options": {"test filename": "/mnt/fs/data"}, "Results": [[
WARNING: Stat() of aggregate file size      = 1
      {"access": "write", "bwMiB": 100.0, "xferKiB": 2048.0, "totalTime": 90.0}],
     [{"access": "write", "bwMiB": 300.0, "xferKiB": 2048.0, "totalTime": 30.0}]]}],
  "summary": [{"operation": "write", "TestID": 0, "transferSize": 2097152, "transferSize": 2097152, "bwMaxMIB": 300.0,
               "bwMeanMIB": 200.0, "MeanTime": 60.0}]})";
}

QByteArray mdtestText() {
    return R"(-- started at 03/02/2026 10:00:00 --

mdtest-4.0.0 was launched with 12 total task(s) on 3 node(s)
12 tasks, 120000 files
V-1:   File creation     :          1.000 sec,       777.000 ops/sec

SUMMARY rate: (of 2 iterations)
   Operation                     Max            Min           Mean        Std Dev
   ---------                     ---            ---           ----        -------
   Directory creation           9000.000       9000.000       9000.000          0.000
   File creation                3000.000       1000.000       2000.000       1000.000
   File stat         :          6000.000       4000.000       5000.000       1000.000
   File removal                    0.000          0.000          0.000          0.000

SUMMARY time: (of 2 iterations)
   Operation                     Max            Min           Mean        Std Dev
   File creation                  90.000         30.000         60.000         30.000
-- finished at 03/02/2026 10:05:00 --
)";
}

QByteArray io500Summary(const char* read, const char* ending) {
    return QByteArray(R"(IO500 version io500-sc25 (standard)
[RESULT]       ior-easy-write        2.000000 GiB/s : time 310.000 seconds
[RESULT]    mdtest-easy-write       10.000000 kIOPS : time 310.000 seconds
[      ]            timestamp        0.000000 kIOPS : time 0.001 seconds
[RESULT]       ior-hard-write        0.100000 GiB/s : time 310.000 seconds
[RESULT]        ior-easy-read        )") +
           read + R"( GiB/s : time 200.000 seconds
[RESULT]     mdtest-easy-stat       30.000000 kIOPS : time 100.000 seconds
[RESULT]   mdtest-easy-delete        5.000000 kIOPS : time 600.000 seconds
)" + ending;
}

QByteArray io500Sections() {
    return "[run]\nprocs = 8\n\n[ior-easy-write]\nthroughput-stonewall = 9.99\nscore = 2.000000\nt_delta = 310\n\n"
           "[ior-hard-write]\nscore = 0.1\n\n[mdtest-easy-write]\nrate-stonewall = 99\nscore = 10.0\n\n[SCORE]\nMD = "
           "1\n";
}

} // namespace millrace::test
