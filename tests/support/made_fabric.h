#pragma once

#include <QByteArray>
#include <QStringList>

#include <map>
#include <vector>

namespace millrace::test {

/// A fabric of QM8700s, to print as `ibnetdiscover` does.
class MadeFabric {
public:
    /// A name that starts with "sw" is a switch. A host gets an adapter for each cable.
    void cable(const QString& one, const QString& other, const char* speed = "4xHDR");
    QByteArray printed() const;

private:
    struct Port {
        QString peer;
        size_t number;
        QString speed;
    };

    QString deviceFor(const QString& name);

    std::map<QString, std::vector<Port>> ports_; ///< By description.
    std::map<QString, int> adapters_;
};

/// `hosts` named gpu1 and up, twenty to a leaf, with ten uplinks each. oss1 to oss8 are on both of two more leaves.
MadeFabric leafSpineFabric(int hosts, int cablesEach = 1);

} // namespace millrace::test
