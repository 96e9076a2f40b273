#include "core/base/phrase.h"
#include "core/design/host_list.h"
#include "core/survey/site_drawing.h"

#include <QRegularExpression>

namespace millrace {

Part partOfSwitch(const CatalogSnapshot& stock, const SurveyedSwitch& device) {
    // The last two digits tell only how it is powered and managed.
    const QRegularExpression family(
        "\\b" + QRegularExpression::escape(device.model.chopped(std::min<qsizetype>(device.model.size(), 2))) +
        R"(\d\d\b)");
    const Part* stocked = firstWhere(stock.parts, [&](const Part& part) {
        return device.model.size() > 4 && part.kind == Kind::Switch && part.name.contains(family);
    });
    if (stocked) {
        return *stocked;
    }
    Part part = unknownPart(Kind::Switch);
    if (!device.model.isEmpty()) {
        part.id += u'-' + device.model.toLower();
        part.name = device.model;
    }
    if (device.ports) {
        part.id += u'-' + QString::number(*device.ports);
        part.portCount = device.ports;
    }
    return part;
}

Part partOfHost(const CatalogSnapshot& stock, const SurveyedHost& host) {
    // Slurm names the GPU, and only a DGX is known by that.
    static const QRegularExpression dgx(R"(DGX (\w+))");
    const QString said = host.name + u' ' + host.features + u' ' + host.gpuType;
    const Part* stocked =
        !said.contains("dgx", Qt::CaseInsensitive) ? nullptr : firstWhere(stock.parts, [&](const Part& part) {
            const QRegularExpressionMatch match = dgx.match(part.name);
            return part.kind == Kind::Compute && match.hasMatch() &&
                   said.contains(match.captured(1), Qt::CaseInsensitive) && (!host.gpus || host.gpus == part.gpus);
        });
    return stocked ? *stocked : unknownPart(Kind::Compute);
}

QString stemOf(const QString& host) {
    return host.toLower().removeIf([](QChar letter) { return letter.isDigit(); });
}

QStringList inNaturalOrder(QStringList names) {
    static const QRegularExpression digits(R"(\d+)");
    std::vector<std::pair<QString, QString>> keyed;
    for (const QString& name : names) {
        QString key;
        qsizetype done = 0;
        for (const QRegularExpressionMatch& match : digits.globalMatch(name)) {
            key += name.sliced(done, match.capturedStart() - done) + match.captured().rightJustified(12, u'0');
            done = match.capturedEnd();
        }
        keyed.emplace_back(key + name.sliced(done), name);
    }
    std::ranges::sort(keyed);
    std::ranges::transform(keyed, names.begin(), [](const auto& entry) { return entry.second; });
    return names;
}

QString briefList(const QStringList& hosts) {
    constexpr qsizetype longest = 26;
    const QString whole = compressHosts(hosts);
    return whole.size() <= longest || hosts.size() == 1 ? whole : hosts.first() + u'…';
}

} // namespace millrace
