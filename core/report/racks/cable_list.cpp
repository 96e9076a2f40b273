#include "core/report/racks/cable_list.h"

#include "core/base/phrase.h"
#include "core/present/render.h"

#include <set>

namespace millrace::report {

QString cableLabel(const RackPlan& plan, size_t cable) {
    const CableRun& run = plan.cables[cable];
    return plan.labelOf(plan.units[run.from.unit]) + (run.link < 0 ? ":s" : ":") + QString::number(run.ordinal);
}

QString cableTypeName(const RackPlan& plan, const CableRun& cable) {
    return cable.kind >= 0 ? labelOf(plan.cableKinds[cable.kind].type)
                           : phrase(cable.link < 0 ? "with the shelf" : "not chosen");
}

std::vector<CableOrderLine> cableOrderOf(const Result& result, const RackPlan& plan) {
    enum class Piece { Assembly, Optic, Fibre };
    std::map<std::tuple<CableType, Piece, ByteRate, int, Metres>, long long> counts;
    std::set<std::pair<int, int>> fitted;
    for (const CableRun& cable : plan.cables) {
        if (cable.kind < 0 || cable.owned) {
            continue;
        }
        const CableKind& kind = plan.cableKinds[cable.kind];
        const auto fit = [&](Piece piece, const CableEnd& end, Metres length) {
            if (fitted.emplace(end.unit, end.port).second) {
                ++counts[{kind.type, piece, *result.links[cable.link].speed, end.legs, length}];
            }
        };
        if (kind.isAssembly()) {
            fit(Piece::Assembly, cable.to.legs > 1 ? cable.to : cable.from, *cable.length);
        } else {
            fit(Piece::Optic, cable.from, {});
            fit(Piece::Optic, cable.to, {});
            ++counts[{kind.type, Piece::Fibre, {}, 1, *cable.length}];
        }
    }
    std::vector<CableOrderLine> lines;
    for (const auto& [key, count] : counts) {
        const auto& [type, piece, each, legs, length] = key;
        const Message speed = legs > 1 ? phrase("%1 × %2", legs, asLinkSpeed(each)) : asLinkSpeed(each);
        const Message item = piece == Piece::Fibre   ? Message(phrase("%1 fibre, %2", labelOf(type), length))
                             : piece == Piece::Optic ? phrase("%1 optic, %2", labelOf(type), speed)
                                                     : phrase(legs > 1 ? "%1 breakout, %2, %3" : "%1 cable, %2, %3",
                                                              labelOf(type), speed, length);
        lines.push_back({capitalised(render(item, {})), count});
    }
    return lines;
}

QString cableSentence(const RackPlan& plan) {
    std::map<QString, long long> types;
    std::optional<Metres> longest;
    long long all = 0;
    for (const CableRun& cable : plan.cables) {
        if (cable.link >= 0) {
            ++types[cable.kind >= 0 ? cableTypeName(plan, cable) : phrase("of no chosen type")];
            longest = std::max(longest, cable.length);
            ++all;
        }
    }
    QStringList counts;
    for (const auto& [type, count] : types) {
        counts << phrase("%1 %2", count, type);
    }
    return !longest ? QString()
                    : phrase("The network has %1 of up to %2: %3.", counted(all, "%1 cable", "%1 cables"), *longest,
                             listed(counts));
}

} // namespace millrace::report
