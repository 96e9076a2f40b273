// Fits the model's factors to the published systems and prints the tables of docs/developing.md.
// With --write it also puts the values into resources/model/losses.json.

#include "core/base/files.h"
#include "core/base/phrase.h"
#include "core/present/render.h"
#include "tests/accuracy/fitting.h"
#include "tests/support/text.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <iostream>
#include <set>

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

void printRow(const QString& name, const std::vector<Comparison>& fitted, const std::vector<Comparison>& unseen) {
    const Score seen = scoreOf(fitted);
    const Score left = scoreOf(unseen);
    print(phrase("| %1 | %2 | %3 | %4 | %5 | %6 |", name, seen.rates, percent(seen.error), percent(left.error),
                 percent(left.covered),
                 left.metadataRates > 0 ? QString::number(left.metadataFactor, 'f', 1) + "x" : "none"));
}

std::vector<Comparison> ofType(std::vector<Comparison> comparisons, const QString& type) {
    std::erase_if(comparisons, [&](const Comparison& comparison) { return comparison.type != type; });
    return comparisons;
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

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const std::vector<Published> systems = publishedSystems();
    LossFactors losses = fit(systems, shippedLosses());
    setBand(losses, leaveOneOut(systems, losses));
    const std::vector<Comparison> fitted = compare(systems, losses);
    const std::vector<Comparison> unseen = leaveOneOut(systems, losses);

    print("| factor | prior | fitted | meaning |\n|---|---|---|---|");
    for (const auto& [name, factor] : losses.factors) {
        if (factor.prior) {
            print(phrase("| `%1` | %2 | %3 | %4 |", QString::fromStdString(name), *factor.prior, factor.value,
                         factor.label));
        }
    }
    print("\n| platform | rates | error, fitted | error, left out | in range, left out | metadata, left out "
          "|\n|---|---|---|---|---|---|");
    std::set<QString> types;
    std::ranges::transform(fitted, std::inserter(types, types.end()), &Comparison::type);
    for (const QString& type : types) {
        printRow(type, ofType(fitted, type), ofType(unseen, type));
    }
    printRow("all", fitted, unseen);
    print(phrase("\nFitted: %1 in range, and the range is %2x wide. Left out, beyond the range:",
                 percent(scoreOf(fitted).covered), scoreOf(fitted).width));
    for (const Comparison& comparison : unseen) {
        if (comparison.isRate() && (comparison.measured < comparison.low || comparison.measured > comparison.high)) {
            print(phrase("  %1 %2: measured %3, expected %4", comparison.system, keyOf(comparison.metric),
                         ByteRate(comparison.measured), ByteRate(comparison.expected)));
        }
    }
    if (const Outcome<> written = QCoreApplication::arguments().contains("--write") ? write(losses) : Outcome<>();
        !written) {
        print(written.error());
        return 1;
    }
    return 0;
}
