#include "catalog/catalog.h"
#include "core/advise/search/options.h"
#include "core/advise/search/search.h"
#include "tests/support/cluster.h"
#include "tests/support/text.h"

#include <QRandomGenerator>

using namespace millrace;
using namespace millrace::test;

namespace {

constexpr int mostTried = 9;

/// One server of six bays, two drives and one appliance, for a job that a handful of them can do.
Design randomBrief(QRandomGenerator& random) {
    const auto number = [&](int least, int most) { return QString::number(random.bounded(least, most + 1)); };
    const auto either = [&](const QString& one, const QString& other) { return random.bounded(2) == 0 ? one : other; };
    const QString parts =
        QString("'parts': [{'id': 'client', 'kind': 'compute', 'gpus': 8, 'ports': {'count': 2, 'speed': '100G'}},"
                "{'id': 'switch', 'kind': 'switch', 'ports': {'count': %1, 'speed': '100G'}, 'price': '9000 USD', "
                "'power': '300 W', 'rack_units': 1},"
                "{'id': 'box', 'kind': 'server', 'drive_bays': 6, 'ports': {'count': 4, 'speed': '100G'}, 'price': "
                "'%2 USD', 'power': '500 W', 'rack_units': 2},"
                "{'id': 'fast', 'kind': 'drive', 'capacity': '4 TB', 'read': '%3 GB/s', 'write': '3 GB/s', 'price': "
                "'%4 USD', 'power': '20 W', 'dwpd': 1},"
                "{'id': 'large', 'kind': 'drive', 'capacity': '16 TB', 'read': '2 GB/s', 'write': '%5 MB/s', "
                "'price': '%6 USD', 'power': '15 W', 'dwpd': 0.5},"
                "{'id': 'unit', 'kind': 'appliance', 'platform_type': 'lustre', 'read': '%7 GB/s', 'write': '10 GB/s', "
                "'usable': '60 TB',"
                " 'ports': {'count': 8, 'speed': '100G'}, 'price': '90000 USD', 'power': '1 kW', 'rack_units': 2}],")
            .arg(either("64", "20"), number(4000, 20000), number(4, 8), number(800, 2000), number(500, 1500),
                 number(1500, 4000), number(15, 40));
    const QString job = QString("'workloads': [{'id': 'job', 'clients': ['gpu'], 'dataset': {'size': '%1 TB', "
                                "'file_size': '%2', 'epochs': 10},"
                                " 'targets': {'read': '%3 GB/s', 'write': '%4 GB/s'} %5 %6 %7}]")
                            .arg(number(5, 90), either("1 GB", "4 MB"), number(3, 30), number(1, 8),
                                 either("", ", 'checkpoint': {'size': '1 TB', 'interval': '20 min', 'blocking': " +
                                                either("true", "false") + "}"),
                                 either("", ", 'deadline': '" + number(10, 40) + " h'"),
                                 random.bounded(4) == 0 ? ", 'needs': ['no_single_failure']" : "");
    const QString site =
        QString("'site': {'allow': ['box', 'fast', 'large', 'unit', 'switch'], 'accept_single_failure': true %1},")
            .arg(random.bounded(4) == 0 ? ", 'rack_units': " + number(8, 20) : QString());
    const QString hall = "'nodes': [{'id': 'gpu', 'part': 'client', 'count': 12, 'existing': true},"
                         "{'id': 'net', 'part': 'switch', 'count': 2, 'existing': true}],"
                         "'links': [{'id': 'gpu-net', 'from': 'gpu', 'to': 'net', 'ports': 2, 'network': 'roce', "
                         "'lossless': true, 'existing': true}],";
    return designFrom(QString(parts + site + hall + job).replace(u'\'', u'"').toUtf8());
}

std::vector<Configuration> allConfigurations(const OptionFamily& family) {
    std::vector<Configuration> configs;
    const CountRange helpers = family.helper ? family.helper->units : CountRange{0, 0};
    for (const DriveLayout& build : family.builds) {
        for (const int ports : family.ports) {
            for (int help = helpers.least; help <= std::min(helpers.most, helpers.least + helpers.step);
                 help += helpers.step) {
                for (int units = build.units.least; units <= std::min(build.units.most, mostTried);
                     units += build.units.step) {
                    for (int drives = build.drives.least; drives <= std::min(build.drives.most, 6);
                         drives += build.drives.step) {
                        configs.push_back({&build, units, drives, ports, help});
                    }
                }
            }
        }
    }
    return configs;
}

/// Solves every configuration in full, and knows nothing of how the search prunes or prices.
std::optional<Money> cheapestByTryingAll(const Brief& brief, const OptionFamily& family) {
    std::map<bool, Money> cheapest; // By whether it has enough to spare.
    for (const Configuration& config : allConfigurations(family)) {
        Design design = assemble(brief, family, config).design;
        complete(design, brief.stock()).value();
        if (const Result result = solve(design, {.failures = false}); result.verdict == Verdict::Pass) {
            const bool roomy = std::ranges::none_of(result.checks, [](const Check& check) {
                return check.isAnyOf({CheckKind::Capacity, CheckKind::Endurance}) &&
                       check.margin.value_or(unit::whole) < leastToSpare;
            });
            Money& least = cheapest.try_emplace(roomy, HUGE_VAL).first->second;
            least = std::min(least, *result.cost.total.value);
        }
    }
    return cheapest.empty() ? std::nullopt : std::optional(cheapest.rbegin()->second);
}

} // namespace

class ExhaustiveTest : public QObject {
    Q_OBJECT

private slots:
    void theSearchFindsWhatTryingEverythingFinds() {
        const QStringList types{"lustre", "beegfs", "weka", "ceph", "daos", "glusterfs", "storage_scale", "nfs"};
        const int briefs =
            qEnvironmentVariableIsSet("MILLRACE_BRIEFS") ? qEnvironmentVariableIntValue("MILLRACE_BRIEFS") : 16;
        int equal = 0;
        for (int seed = 0; seed < briefs; ++seed) {
            QRandomGenerator random(seed);
            const Design drawn = randomBrief(random);
            const Brief brief(briefOf(drawn, shippedCatalog()).value(), drawn, shippedCatalog());
            const FabricPlanners planners(brief);
            for (const OptionFamily& family : familiesFor(brief, planners)) {
                if (family.type != types[seed % types.size()] && family.data.part->kind != Kind::Appliance) {
                    continue;
                }
                int solved = 0;
                const Option found = optionsOf(brief, {family}, {}, solved).front();
                const auto cheapest = cheapestByTryingAll(brief, family);
                if (!cheapest) {
                    continue;
                }
                const QString what = QString("seed %1, %2: %3").arg(seed).arg(found.name, said(found.makeUp));
                QVERIFY2(found.result.verdict == Verdict::Pass, qPrintable(what));
                // The search may go past the sizes that were tried, and so do better.
                QVERIFY2(*found.result.cost.total.value <= *cheapest * (1 + 1e-9),
                         qPrintable(what + QString(" costs %1, not %2")
                                               .arg(found.result.cost.total.value->value())
                                               .arg(cheapest->value())));
                equal += *found.result.cost.total.value >= *cheapest * (1 - 1e-9) ? 1 : 0;
            }
        }
        QVERIFY2(equal > briefs, qPrintable(QString::number(equal)));
    }
};

QTEST_GUILESS_MAIN(ExhaustiveTest)
#include "exhaustive_test.moc"
