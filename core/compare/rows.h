#pragma once

#include "core/compare/comparison.h"
#include "core/present/wording.h"

#include <cmath>

/// Turns one figure of each design into a row, with the differences from the baseline.
namespace millrace::rows {

enum class Better { More, Less };

template <class Typed>
std::optional<MeasuredValue> readingOf(const std::optional<Typed>& quantity) {
    return quantity ? std::optional(MeasuredValue(quantity->value())) : std::nullopt;
}

template <class Typed>
ComparedValue valueOf(const Figure<Typed>& figure) {
    return {.text = report::textOf(figure),
            .note = figure.value ? report::qualifierOf(figure, "\n") : figure.working.formula,
            .value = readingOf(figure.value),
            .low = readingOf(figure.low),
            .high = readingOf(figure.high),
            .working = figure.working,
            .known = figure.value.has_value()};
}

/// A sum that leaves something out is only a floor, from which no difference is taken.
template <class Typed>
ComparedValue sumOf(const Figure<Typed>& figure, qsizetype missing, const char* note) {
    if (missing == 0 || !figure.value) {
        return valueOf(figure);
    }
    return {.text = *figure.value > Typed() ? phrase("at least %1", report::textOf(figure)) : report::unknownText(),
            .note = phrase(note, counted(missing, "%1 item", "%1 items")),
            .working = figure.working,
            .known = *figure.value > Typed()};
}

inline ComparedValue absent() {
    return {.text = QStringLiteral("–"), .known = false};
}

/// "+$120,000 (+12 %)", "+129 GB/s (15.3 ×)", "−12 points"
template <class Typed>
Message changeText(Typed before, Typed after) {
    const QString sign = after > before ? QStringLiteral("+") : QStringLiteral("−");
    const Typed size(std::abs((after - before).value()));
    if constexpr (std::same_as<Typed, Share>) {
        return sign + phrase("%1 points", size.value() * 100);
    } else {
        if (std::min(before, after) <= Typed() || std::same_as<Typed, Count>) {
            return sign + Message(size);
        }
        const Share part = size / before;
        return phrase("%1 (%2)", sign + Message(size),
                      part >= unit::whole ? phrase("%1 ×", (after / before).value()) : sign + Message(part));
    }
}

template <class Typed>
void addChanges(ComparedRow& row, size_t baseline, Better better) {
    const ComparedValue& base = row.values[baseline];
    for (ComparedValue& entry : row.values) {
        if (&entry == &base || !entry.value || !base.value) {
            continue;
        }
        const auto before = base.value->as<Typed>();
        const auto after = entry.value->as<Typed>();
        entry.difference = MeasuredValue((after - before).value());
        // Below what three digits show, a difference is only noise.
        if (std::abs((after - before).value()) > std::abs(before.value()) * 5e-4) {
            entry.change = changeText(before, after);
            entry.trend = (after > before) == (better == Better::More) ? Trend::Better : Trend::Worse;
        }
    }
}

/// Collects rows, each in the group that was started last.
class RowTable {
public:
    explicit RowTable(const Comparison& comparison) : comparison_(comparison) {}

    void startGroup(const QString& title, const QString& workload = {}, std::optional<size_t> baseline = {}) {
        groups_.push_back({title});
        workload_ = workload;
        baseline_ = baseline.value_or(comparison_.baseline);
    }

    /// `entryOf` takes a design's index.
    ComparedRow& addText(const QString& id, const Message& label, const std::function<ComparedValue(size_t)>& entryOf) {
        ComparedRow& row = groups_.back().rows.emplace_back(ComparedRow{id, workload_, label});
        for (size_t index = 0; index < comparison_.designs.size(); ++index) {
            row.values.push_back(entryOf(index));
        }
        return row;
    }

    template <class Typed>
    void add(const QString& id, const Message& label, Better better,
             const std::function<ComparedValue(size_t)>& entryOf) {
        ComparedRow& row = addText(id, label, entryOf);
        row.money = std::same_as<Typed, Money> || std::same_as<Typed, MoneyRate>;
        addChanges<Typed>(row, baseline_, better);
    }

    /// Takes the last row back if no design has anything to show in it.
    void dropIfEmpty() {
        const auto empty = [](const ComparedValue& entry) { return !entry.known || entry.value == MeasuredValue(0); };
        if (std::ranges::all_of(groups_.back().rows.back().values, empty)) {
            groups_.back().rows.pop_back();
        }
    }

    void explain(const Message& sentence) { groups_.back().lead = joined({groups_.back().lead, sentence}); }

    /// Those that have rows.
    std::vector<RowGroup> takeGroups() {
        std::erase_if(groups_, [](const RowGroup& group) { return group.rows.empty(); });
        return std::move(groups_);
    }

private:
    const Comparison& comparison_;
    std::vector<RowGroup> groups_;
    QString workload_;
    size_t baseline_ = 0;
};

} // namespace millrace::rows
