#include "core/report/racks/netbox.h"

#include "core/base/csv.h"
#include "core/base/lists.h"
#include "core/base/output_folder.h"
#include "core/base/phrase.h"
#include "core/design/presentation.h"
#include "core/report/racks/cable_list.h"
#include "core/report/spreadsheet/cell_text.h"

#include <QRegularExpression>
#include <QSet>

namespace millrace::report {
namespace {

/// NetBox takes 64 letters for a device's name, and 100 for most others.
constexpr qsizetype longestName = 58;

QString netboxName(const QString& text) {
    return withFormulaGuard(printable(text).simplified().left(longestName).trimmed());
}

/// Gives out names that differ in any case, as NetBox demands.
class UniqueNames {
public:
    QString operator()(const QString& wanted) {
        QString name = wanted;
        for (int number = 2; taken_.contains(name.toLower()); ++number) {
            name = wanted + u'-' + QString::number(number);
        }
        taken_ << name.toLower();
        return name;
    }

private:
    QSet<QString> taken_;
};

QString slugOf(const QString& name) {
    static const QRegularExpression unfit("[^a-z0-9]+");
    const QString slug = name.toLower().replace(unfit, " ").trimmed().replace(u' ', u'-');
    return slug.isEmpty() ? "unnamed" : slug;
}

/// An Ethernet or Fibre Channel type would name a form factor, which the catalog does not know.
QString interfaceTypeOf(const LinkResult* link) {
    const std::map<long long, const char*> infiniband{
        {56, "fdr"}, {100, "edr"}, {200, "hdr"}, {400, "ndr"}, {800, "xdr"}};
    const auto found = link && link->network == Network::Infiniband && link->speed
                           ? infiniband.find(std::llround((*link->speed / unit::gbps).value()))
                           : infiniband.end();
    return found == infiniband.end() ? QString("other") : QString("infiniband-") + found->second;
}

class NetboxWriter {
public:
    NetboxWriter(const Design& design, const Result& result, const RackPlan& plan)
        : result_(result), plan_(plan), devices_(plan.units.size()) {
        const QString& customer = design.proposal->customer;
        site_ = netboxName(customer.trimmed().isEmpty() ? design.title : customer);
        site_ = site_.isEmpty() ? phrase("Site") : site_;
    }

    std::vector<OutputFile> run() {
        for (const Rack& rack : plan_.racks) {
            const QString name = rackNames_(netboxName(rack.id));
            racks_.push_back({site_, name, rack.owned ? "active" : "planned", "19", QString::number(rack.units)});
            for (const int unit : rack.contents) {
                addDevice(unit, name);
            }
        }
        for (size_t cable = 0; cable < plan_.cables.size(); ++cable) {
            addCable(cable);
        }
        return {{"1-site.csv", joinCsv({{"name", "slug", "status"}, {site_, slugOf(site_), "planned"}})},
                {"2-racks.csv", joinCsv(racks_)},
                {"3-manufacturers.csv", joinCsv(makers_)},
                {"4-device-types.csv", joinCsv(types_)},
                {"5-device-roles.csv", joinCsv(roles_)},
                {"6-devices.csv", joinCsv(deviceRows_)},
                {"7-interfaces.csv", joinCsv(interfaces_)},
                {"8-cables.csv", joinCsv(cables_)}};
    }

private:
    using Rows = std::vector<QStringList>;

    /// Adds a row of a name, its slug and `more`, unless the name is there.
    QString listIn(Rows& rows, const QString& name, const QStringList& more = {}) {
        const auto* known = firstWhere(rows, [&](const QStringList& row) {
            return &row != rows.data() && row[0].compare(name, Qt::CaseInsensitive) == 0;
        });
        return (known ? *known : rows.emplace_back(QStringList{name, slugs_(slugOf(name))} + more))[0];
    }

    void addDevice(int index, const QString& rack) {
        const RackedUnit& unit = plan_.units[index];
        const Equipment& like = plan_.equipmentOf(unit);
        const QString maker =
            listIn(makers_, like.vendor.trimmed().isEmpty() ? phrase("Generic") : netboxName(like.vendor));
        const QString height = QString::number(unit.takes.height);
        // A node may override its part's height, and NetBox keeps that with the type.
        QString& type = typeOf_[{maker, like.model, unit.takes.height}];
        if (type.isEmpty()) {
            type = listIn(types_, typeNames_(netboxName(like.model)),
                          {maker, height, netboxName(like.partNumber).left(50)});
        }
        devices_[index] = deviceNames_(netboxName(plan_.labelOf(unit)));
        deviceRows_.push_back({devices_[index], listIn(roles_, labelOf(like.kind), {"9e9e9e"}), maker, type,
                               unit.owned ? "active" : "planned", site_, rack, QString::number(unit.position),
                               "front"});
    }

    void addCable(size_t index) {
        constexpr const char* types[] = {"dac-passive", "dac-active", "aoc", "mmf", "smf"};
        const CableRun& cable = plan_.cables[index];
        if (!cable.length) {
            return;
        }
        const LinkResult* link = cable.link < 0 ? nullptr : &result_.links[cable.link];
        const QString kbps =
            link && link->speed ? QString::number(std::llround((*link->speed / unit::gbps).value() * 1e6)) : QString();
        QStringList row;
        for (const CableEnd* end : {&cable.from, &cable.to}) {
            interfaces_.push_back({devices_[end->unit], portName(cable, *end), interfaceTypeOf(link), kbps});
            row << site_ << devices_[end->unit] << "dcim.interface" << portName(cable, *end);
        }
        cables_.push_back(row << (cable.kind < 0 ? "" : types[static_cast<size_t>(plan_.cableKinds[cable.kind].type)])
                              << (cable.owned ? "connected" : "planned")
                              << withFormulaGuard(printable(cableLabel(plan_, index)).right(99))
                              << QString::number(cable.length->value()) << "m");
    }

    const Result& result_;
    const RackPlan& plan_;
    QString site_;
    std::vector<QString> devices_; ///< By unit.
    std::map<std::tuple<QString, QString, int>, QString> typeOf_;
    UniqueNames rackNames_;
    UniqueNames deviceNames_;
    UniqueNames typeNames_;
    UniqueNames slugs_;
    Rows racks_{{"site", "name", "status", "width", "u_height"}};
    Rows makers_{QStringList{"name", "slug"}};
    Rows types_{{"model", "slug", "manufacturer", "u_height", "part_number"}};
    Rows roles_{{"name", "slug", "color"}};
    Rows deviceRows_{{"name", "role", "manufacturer", "device_type", "status", "site", "rack", "position", "face"}};
    Rows interfaces_{{"device", "name", "type", "speed"}};
    Rows cables_{{"side_a_site", "side_a_device", "side_a_type", "side_a_name", "side_b_site", "side_b_device",
                  "side_b_type", "side_b_name", "type", "status", "label", "length", "length_unit"}};
};

} // namespace

std::vector<OutputFile> netboxFiles(const Design& design, const Result& result, const RackPlan& plan) {
    return NetboxWriter(design, result, plan).run();
}

Outcome<> writeForNetbox(const Design& design, const Result& result, const RackPlan& plan, const QString& folder) {
    return OutputFolder{.path = folder, .list = ".millrace-netbox"}.write(netboxFiles(design, result, plan));
}

} // namespace millrace::report
