#include "core/findings/checklist.h"

#include "core/base/phrase.h"
#include "core/findings/confirmations.h"

#include <QSet>

namespace millrace {
namespace {

bool concerns(const Decision& decision, const QString& rule, const QStringList& elements) {
    const auto asSet = [](const QStringList& ids) { return QSet<QString>(ids.begin(), ids.end()); };
    return decision.rule == rule && asSet(decision.elements) == asSet(elements);
}

std::optional<Decision> decisionOn(const Design& design, const QString& rule, const QStringList& elements) {
    const auto* found =
        firstWhere(design.decisions, [&](const Decision& one) { return concerns(one, rule, elements); });
    return found ? std::optional(*found) : std::nullopt;
}

std::vector<Risk> risksOf(const Design& design, const Result& result) {
    return mapped<std::vector<Risk>>(result.findings, [&](const Finding& finding) {
        return Risk{finding, decisionOn(design, finding.rule, finding.elements)};
    });
}

QString worded(QString text, const Decision& decision) {
    if (!decision.owner.isEmpty()) {
        text = phrase("%1 by %2", text, decision.owner);
    }
    if (!decision.date.isEmpty()) {
        text = phrase("%1 on %2", text, decision.date);
    }
    return decision.note.isEmpty() ? text : phrase("%1: %2", text, decision.note);
}

/// Many rules are silent on a design that lacks a workload, a part or a cable, and speak again once it has them.
bool isHalfDrawn(const Result& result) {
    return result.verdict == Verdict::Incomplete || std::ranges::any_of(result.checks, [](const Check& check) {
               return check.kind == CheckKind::Buildable && check.status == Status::Fail;
           });
}

void prune(Design& design, const Result& result) {
    if (isHalfDrawn(result)) {
        return;
    }
    const std::vector<Confirmation> items = confirmationsOf(design, result);
    std::erase_if(design.decisions, [&](const Decision& decision) {
        return std::ranges::none_of(result.findings,
                                    [&](const Finding& one) { return concerns(decision, one.rule, one.elements); }) &&
               std::ranges::none_of(items,
                                    [&](const Confirmation& one) { return concerns(decision, one.id, one.elements); });
    });
}

} // namespace

Checklist checklistOf(const Design& design, const Result& result) {
    Checklist checklist{risksOf(design, result), confirmationsOf(design, result)};
    for (Confirmation& item : checklist.items) {
        item.decision = decisionOn(design, item.id, item.elements);
    }
    return checklist;
}

std::vector<Risk> mainRisksOf(const Design& design, const Result& result, size_t most) {
    std::vector<Risk> risks = risksOf(design, result);
    std::ranges::stable_sort(
        risks, {}, [](const Risk& risk) { return std::pair(risk.finding.severity, risk.decision.has_value()); });
    risks.resize(std::min(risks.size(), most));
    return risks;
}

QString decisionText(const Risk& risk) {
    return risk.decision ? worded(phrase("Accepted"), *risk.decision) : QString();
}

QString decisionText(const Confirmation& item) {
    return item.decision ? worded(phrase("Confirmed"), *item.decision) : QString();
}

void recordDecision(Design& design, const Result& result, const Decision& decision) {
    const auto same = [&](const Decision& one) { return concerns(one, decision.rule, decision.elements); };
    if (Decision* earlier = firstWhere(design.decisions, same)) {
        *earlier = decision;
    } else {
        design.decisions.push_back(decision);
    }
    prune(design, result);
}

void withdrawDecision(Design& design, const Result& result, const Decision& decision) {
    // `decision` may be one of the design's own, which erasing would move.
    std::erase_if(design.decisions, [rule = decision.rule, elements = decision.elements](const Decision& one) {
        return concerns(one, rule, elements);
    });
    prune(design, result);
}

} // namespace millrace
