// Fits the model's factors to the published systems and runs, and prints the tables of docs/model.md.
// With --write it also puts the values and the track record into resources/model.

#include "core/base/files.h"
#include "core/base/phrase.h"
#include "core/design/platform.h"
#include "core/present/render.h"
#include "tests/accuracy/fitting.h"
#include "tests/support/text.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <QJsonDocument>
#include <iostream>

using namespace millrace;
using namespace millrace::test;

namespace {

void print(const Message& message) {
    const QString line = render(message, {});
    std::cout << line.toStdString() << '\n';
}

QString percent(Share share) {
    return QString::number(100 * share.value(), 'f', 0) + " %";
}

QString multiple(double factor) {
    return QString::number(factor, 'f', 1) + "x";
}

void printRow(const QString& name, const std::vector<Comparison>& fitted, const std::vector<Comparison>& unseen) {
    const Score seen = scoreOf(fitted);
    const Score left = scoreOf(unseen);
    print(phrase("| %1 | %2 | %3 | %4 | %5 | %6 | %7 |", name, seen.rates, percent(seen.error), percent(left.error),
                 percent(left.covered), multiple(left.width), multiple(left.metadataFactor)));
}

void printTables(const std::vector<Comparison>& fitted, const std::vector<Comparison>& unseen) {
    print("| System | Rates | Error, fitted | Error, left out | In range, left out | Range | Metadata, left out |\n"
          "|---|---|---|---|---|---|---|");
    for (const SystemKind kind : {SystemKind::Rated, SystemKind::Flash, SystemKind::Disk}) {
        printRow(labelOf(kind), ofKind(fitted, kind), ofKind(unseen, kind));
    }
    printRow("All", fitted, unseen);
    print("\n| MLPerf Storage runs | Fitted | Left out |\n|---|---|---|");
    const Score seen = scoreOf(fitted);
    const Score left = scoreOf(unseen);
    for (const auto& [name, figure] :
         {std::pair("Passed, but are told that they fail", &Score::wronglyFailed),
          std::pair("Error in the read rate, where storage was saturated", &Score::saturatedError),
          std::pair("Error in GPU utilization", &Score::utilizationError),
          std::pair("Error in the time to write or restore a checkpoint", &Score::checkpointError)}) {
        print(phrase("| %1 | %2 | %3 |", QString(name), percent(seen.*figure), percent(left.*figure)));
    }
    print(phrase("\nFitted: %1 in range, and metadata off by %2.", percent(seen.covered), seen.metadataFactor));
}

Outcome<> writeTrackRecord(const std::vector<Published>& systems, const std::vector<Comparison>& unseen) {
    QByteArrayList lines;
    for (const Published& system : systems) {
        QJsonObject entry;
        for (const Comparison& one : unseen) {
            if (one.system == &system && one.isRate()) {
                entry["kind"] = keyOf(one.kind);
                entry[one.observed == Observed::Read ? "read" : "write"] = QJsonObject{
                    {"measured", one.measured}, {"expected", QString::number(one.expected, 'g', 3).toDouble()}};
            }
        }
        if (!entry.isEmpty()) {
            entry["title"] = system.design.title;
            entry["cluster"] = system.cluster;
            entry["type"] = system.design.platforms.front().type;
            entry["source"] = system.source;
            lines << QJsonDocument(entry).toJson(QJsonDocument::Compact);
        }
    }
    return writeFile(MILLRACE_SOURCE "/resources/model/track_record.json",
                     "// Written by packaging/dev fit --write.\n{\"systems\": [\n" + lines.join(",\n") + "\n]}\n");
}

Outcome<> write(const LossFactors& losses) {
    const QString path = MILLRACE_SOURCE "/resources/model/losses.json";
    QString text = QString::fromUtf8(readFile(path).value());
    for (const auto& [name, factor] : losses.factors) {
        if (factor.prior) {
            const QRegularExpression entry("(\"" + QRegularExpression::escape(QString::fromStdString(name)) +
                                           R"(": \{"value":) [^,]+)");
            text.replace(entry, "\\1 " + QString::number(factor.value, 'g', 3));
        }
    }
    return writeFile(path, text.toUtf8());
}

Outcome<> writeAll(const LossFactors& losses, const std::vector<Published>& systems,
                   const std::vector<Comparison>& unseen) {
    const Outcome<> factors = write(losses);
    return factors ? writeTrackRecord(systems, unseen) : factors;
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const std::vector<Published> systems = publishedEvidence();
    LossFactors losses = fit(systems, shippedLosses());
    const auto without = fitWithoutEach(systems, losses);
    setRanges(losses, compareUnseen(systems, without, losses));
    const std::vector<Comparison> unseen = compareUnseen(systems, without, losses);

    printTables(compare(systems, losses), unseen);
    print(
        phrase("Doubled loads that fail: %1. Left out, beyond the range:", percent(overloadsCaught(systems, losses))));
    for (const Comparison& one : unseen) {
        if (one.isRate() && (one.measured < one.low || one.measured > one.high)) {
            print(phrase("  %1: measured %2, expected %3", one.system->id, ByteRate(one.measured),
                         ByteRate(one.expected)));
        }
    }
    if (!QCoreApplication::arguments().contains("--write")) {
        return 0;
    }
    if (const Outcome<> written = writeAll(losses, systems, unseen); !written) {
        print(written.error());
        return 1;
    }
    return 0;
}
