#pragma once

#include "core/validate/benchmark.h"

#include <QRegularExpression>

/// One reader for each tool. Each takes text with plain line ends, and returns nothing for another tool's output.
/// A run without figures is returned too, with the reason among its doubts.
namespace millrace::readers {

using Runs = std::vector<BenchmarkRun>;

/// Without the colours, carriage returns, labels, quotation marks and indentation that terminals, launchers and mail
/// programs add. Tabs and other wide spaces become plain ones.
QString plainText(const QByteArray& bytes);

/// The runs of each tool in turn, in the order of the log. Never empty, though its entries may be.
std::vector<Runs> readLog(const QString& text);

Runs readFioJson(const QString& text);
Runs readFioText(const QString& text);
Runs readFioTerse(const QString& text);
Runs readIor(const QString& text);
Runs readMdtest(const QString& text);
Runs readIo500(const QString& text);
Runs readElbencho(const QString& text);
Runs readGdsio(const QString& text);
Runs readWarp(const QString& text);
Runs readDlio(const QString& text);

/// A pattern whose ^ and $ match at each line.
QRegularExpression linePattern(const char* pattern);

/// The first group of the first match; empty if there is none.
QString captured(const QRegularExpression& pattern, const QString& text);

/// None unless it is a finite number above zero: the tools print zero for what they did not measure.
std::optional<double> positive(QStringView number);

template <class Typed>
std::optional<Typed> scaled(std::optional<double> number, Typed unit) {
    return number ? std::optional(unit * *number) : std::nullopt;
}

std::optional<int> wholeNumber(std::optional<double> number);

/// The text from each match of `start` to the next; all of it if there is no match.
QStringList sectionsOf(const QString& text, const QRegularExpression& start);

/// From "Sun Jul 24 20:11:37 2022", "07/24/2022" or "2022-07-24"; else empty.
QString dateIn(const QString& text);

/// What a tool or its launcher says when it gives up, as a doubt; else empty.
QStringList failuresIn(const QString& text);

/// One fio job, or a group that fio has added up already.
struct FioJob {
    QString name;
    int group = 0;
    QString host;
    IoFigures read;
    IoFigures write;
    QStringList doubts;
};

/// The jobs of a group ran together, and the groups one after another.
Runs runsOf(const std::vector<FioJob>& jobs, const QString& date, const QStringList& doubts);

/// With --status-interval, fio reports the same run again and again, and the last report is the whole.
class IntervalReports {
public:
    /// `begun` is when the run began, by any clock.
    void add(Runs reported, std::optional<Seconds> begun);

    Runs runs;

private:
    size_t latest_ = 0;
    std::optional<Seconds> begun_;
};

QString unifiedDoubt();

/// fio's text and terse forms list no options. But with one request in flight, a job that reaches the storage sleeps
/// once for each: this doubts a job with too few `contextSwitches`.
void doubtIfItNeverWaited(FioJob& job, double contextSwitches);

/// Such an engine talks to a server itself.
bool hasNoPageCache(const QString& engine);

/// For a job that is known to have done without direct I/O.
void doubtBuffered(FioJob& job, bool flushed);

/// What fio printed of errors and signals.
QStringList fioTroubles(const QString& text);

} // namespace millrace::readers
