#include "core/result/rack_plan.h"

#include "core/base/abridged.h"
#include "core/base/phrase.h"

namespace millrace {

QString RackPlan::labelOf(const RackedUnit& unit) const {
    const Equipment& like = equipmentOf(unit);
    return like.hosts.value(unit.number, like.node + (like.shelf ? "-shelf-" : "-") +
                                             QString::number(unit.number + 1).rightJustified(2, u'0'));
}

int RackPlan::newRacks() const {
    return static_cast<int>(std::ranges::count(racks, false, &Rack::owned));
}

QString portName(const CableRun& cable, const CableEnd& end) {
    if (cable.link < 0) {
        return QString(&end == &cable.from ? "shelf %1" : "host %1").arg(end.port);
    }
    return end.leg > 0 ? QString("%1/%2").arg(end.port).arg(end.leg) : QString::number(end.port);
}

QString rackNames(const RackPlan& plan, const std::vector<int>& racks) {
    QStringList names;
    for (size_t first = 0; first < racks.size();) {
        size_t last = first;
        while (last + 1 < racks.size() && racks[last + 1] == racks[last] + 1) {
            ++last;
        }
        last = last == first + 1 ? first : last;
        const QString& from = plan.racks[racks[first]].id;
        names << (last == first ? from : phrase("%1 to %2", from, plan.racks[racks[last]].id));
        first = last + 1;
    }
    return listed(abridged(names, 6));
}

} // namespace millrace
