#include "core/analysis/checks.h"
#include "core/base/phrase.h"

namespace millrace {
namespace {

/// The findings of the worst status decide the check.
template <class Judge>
Check gathered(CheckKind kind, const Result& result, const Judge& statusOf) {
    constexpr qsizetype mostReasons = 3;
    Check check{.kind = kind, .title = labelOf(kind), .status = Status::Pass};
    for (const Finding& finding : result.findings) {
        check.status = std::min(check.status, statusOf(finding));
    }
    Messages reasons;
    for (const Finding& finding : result.findings) {
        if (check.status != Status::Pass && statusOf(finding) == check.status) {
            check.elements << finding.elements;
            reasons << finding.message;
        }
    }
    check.reason = joined(reasons.mid(0, mostReasons));
    return check;
}

auto failsOn(QStringList rules) {
    return [rules = std::move(rules)](const Finding& finding) {
        return rules.contains(finding.rule) ? Status::Fail : Status::Pass;
    };
}

/// What is known not to work fails. What only the figures may not hold for cannot pass.
Status supportFor(const Finding& finding, const Model& model) {
    static const QStringList doubts{"shared-drives", "mixed-networks", "lossy-fabric", "cloud-from-premises",
                                    "measurement-above-ceiling"};
    if (finding.rule != "unsupported-transport" && finding.rule != "mtu-mismatch") {
        return doubts.contains(finding.rule) ? Status::Unknown : Status::Pass;
    }
    // Where owned cables of that network lead to an owned unit of that part, the catalog may be what is wrong.
    const auto link = std::ranges::find(model.wires, finding.elements.value(0),
                                        [](const CableBundle& wire) { return wire.link->id; });
    const auto unit = std::ranges::find(model.groups, finding.elements.value(1), &NodeGroup::id);
    const bool inService = link != model.wires.end() && unit != model.groups.end() &&
                           std::ranges::any_of(model.wires, [&](const CableBundle& wire) {
                               return wire.ownedCables() > 0 && wire.cabling.network == link->cabling.network &&
                                      std::ranges::any_of(std::array{wire.from, wire.to}, [&](const NodeGroup* end) {
                                          return end->node->ownedUnits() > 0 && end->part.id == unit->part.id;
                                      });
                           });
    return inService ? Status::Unknown : Status::Fail;
}

} // namespace

std::vector<Check> findingChecksOf(const Analysis& analysis) {
    const Result& result = analysis.result;
    std::vector checks{gathered(CheckKind::FileSize, result, failsOn({"file-too-large"})),
                       gathered(CheckKind::ModelFit, result,
                                [](const Finding& finding) {
                                    return finding.rule == "model-too-large" && finding.severity == Severity::High
                                               ? Status::Fail
                                               : Status::Pass;
                                }),
                       gathered(CheckKind::Supported, result,
                                [&](const Finding& finding) { return supportFor(finding, analysis.model); })};
    std::erase_if(checks, [](const Check& check) { return check.status == Status::Pass; });
    Check& buildable =
        checks.emplace_back(gathered(CheckKind::Buildable, result,
                                     failsOn({"unreachable", "ports-exceeded", "unplaceable-protection", "missing-part",
                                              "wrong-platform", "too-many-units", "too-large", "unsupported-media"})));
    if (buildable.status == Status::Pass) {
        buildable.reason = phrase("What is drawn is connected and whole, and its cables fit its ports.");
    }
    return checks;
}

} // namespace millrace
