#pragma once

#include "core/compare/comparison.h"
#include "tests/support/cluster.h"
#include "tests/support/text.h"

namespace millrace::test {

/// Round numbers to compare by hand. 100 owned GPUs in the node `gpu` want 40 GB/s for the workload `job`, 144 TB read
/// once, from the service `store` in the platform `fs`. It holds 500 TB, and its reads are measured. Only its rent
/// costs money: 60 months of it. Without a rent it is unpriced.
inline Design rented(const QByteArray& title, int gBps, std::optional<int> rent, Edits edits = {}) {
    const QByteArray price = rent ? R"(, "price": ")" + QByteArray::number(*rent) + R"( USD/month")" : "";
    return edited(designFrom(R"("title": ")" + title + R"(",
        "parts": [{"id": "client", "kind": "compute", "gpus": 10},
                  {"id": "files", "kind": "service", "name": "Files", "read": "200 GB/s", "write": "200 GB/s", "usable": "500 TB")" +
                             price + R"(}],
        "nodes": [{"id": "gpu", "part": "client", "count": 10, "existing": true},
                  {"id": "net", "part": "generic-fabric", "existing": true}, {"id": "store", "part": "files"}],
        "links": [{"id": "gpu-net", "from": "gpu", "to": "net", "speed": "400 Gb/s", "existing": true},
                  {"id": "store-net", "from": "store", "to": "net", "ports": 8, "speed": "400 Gb/s", "existing": true}],
        "platforms": [{"id": "fs", "type": "service", "data": ["store"]}],
        "workloads": [{"id": "job", "name": "Job", "clients": ["gpu"], "platform": "fs", "gpu_read": "400 MB/s",
                       "dataset": {"size": "144 TB", "file_size": "10 GB"}}],
        "measurements": [{"platform": "fs", "metric": "read", "value": ")" +
                             QByteArray::number(gBps) + R"( GB/s"}])"),
                  edits);
}

inline Comparison compared(const std::vector<Design>& designs, const ComparisonSettings& settings = {}) {
    std::vector<Contender> contenders;
    contenders.reserve(designs.size());
    for (const Design& design : designs) {
        contenders.push_back({design});
    }
    Outcome<Comparison> comparison = compare(contenders, settings);
    if (!comparison) {
        qFatal("%s", qPrintable(comparison.error()));
    }
    return *std::move(comparison);
}

inline ComparedValue entryOf(const Comparison& comparison, const QString& id, size_t design,
                             const QString& job = "Job") {
    const ComparedRow* row = comparison.row(id) ? comparison.row(id) : comparison.row(id, job);
    if (!row) {
        qFatal("no row %s", qPrintable(id));
    }
    return row->values[design];
}

inline double number(const std::optional<MeasuredValue>& reading) {
    return reading ? reading->as<double>() : std::nan("");
}

inline QString warningsIn(const Comparison& comparison) {
    QStringList lines;
    for (const ComparisonWarning& warning : comparison.warnings) {
        lines << warning.id + ": " + said(warning.text);
    }
    return lines.join('\n');
}

} // namespace millrace::test

#define VERIFY_SAYS(text, words) QVERIFY2(said(text).contains(words), qPrintable(said(text)))
