#include "tests/support/made_fabric.h"

namespace millrace::test {

QString MadeFabric::deviceFor(const QString& name) {
    return name.startsWith("sw") ? "MF0;" + name + ":MQM8700/U1"
                                 : QString("%1 mlx5_%2").arg(name).arg(adapters_[name]++);
}

void MadeFabric::cable(const QString& one, const QString& other, const char* speed) {
    const QString near = deviceFor(one);
    const QString far = deviceFor(other);
    ports_[near].push_back({far, ports_[far].size() + 1, speed});
    ports_[far].push_back({near, ports_[near].size(), speed});
}

QByteArray MadeFabric::printed() const {
    const auto idOf = [](const QString& device) {
        return (device.startsWith("MF0") ? "S-" : "H-") + QString::number(qHash(device, 1), 16);
    };
    QString text;
    for (const auto& [device, ports] : ports_) {
        text += QString("\n%1 \"%2\"\t\t# \"%3\"\n")
                    .arg(device.startsWith("MF0") ? "Switch\t41" : "Ca\t1", idOf(device), device);
        for (int number = 0; const Port& port : ports) {
            text += QString("[%1]\t\"%2\"[%3]\t\t# \"%4\" lid 1 %5\n")
                        .arg(QString::number(++number), idOf(port.peer), QString::number(port.number), port.peer,
                             port.speed);
        }
    }
    return text.toUtf8();
}

MadeFabric leafSpineFabric(int hosts, int cablesEach) {
    MadeFabric fabric;
    QStringList leaves{"sw-store1", "sw-store2"};
    for (int cable = 0; cable < hosts * cablesEach; ++cable) {
        const QString leaf = "sw-leaf" + QString::number((cable / 20) + 1);
        leaves << (cable % 20 == 0 ? QStringList(leaf) : QStringList());
        fabric.cable("gpu" + QString::number((cable % hosts) + 1), leaf);
    }
    for (int cable = 0; cable < 16; ++cable) {
        fabric.cable("oss" + QString::number((cable / 2) + 1), leaves[cable % 2]);
    }
    const qsizetype spines = std::max<qsizetype>(5, (leaves.size() + 3) / 4);
    for (qsizetype cable = 0; cable < leaves.size() * 10; ++cable) {
        fabric.cable(leaves[cable / 10], "sw-spine" + QString::number((cable % spines) + 1));
    }
    return fabric;
}

} // namespace millrace::test
