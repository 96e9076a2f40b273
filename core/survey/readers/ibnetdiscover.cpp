#include "core/survey/readers/site_readers.h"

#include <set>

namespace millrace::site_readers {
namespace {

struct FabricDevice {
    QString guid;
    bool isSwitch = false;
    QString description;
    std::optional<int> ports;
    bool recorded = false; ///< Else it is known only as a peer.
};

/// Of data, so less the line code.
std::optional<ByteRate> speedOfLanes(const QString& lanes, const QString& generation) {
    static const std::map<QString, double> gbpsALane{
        {"SDR", 2},  {"DDR", 4},  {"QDR", 8},   {"FDR10", 10}, {"FDR", 14.0625 * 64 / 66},
        {"EDR", 25}, {"HDR", 50}, {"NDR", 100}, {"XDR", 200}};
    const auto found = gbpsALane.find(generation.toUpper());
    return found == gbpsALane.end() || lanes.toInt() < 1
               ? std::nullopt
               : std::optional(unit::gbps * std::floor(found->second * lanes.toInt()));
}

/// Empty where the adapter still has its factory's description, or its host the name that it was installed with.
QString hostOfAdapter(const QString& description) {
    static const QRegularExpression nameless =
        patternOf(R"(Mellanox Technologies|ConnectX|InfiniHost|BlueField-?\d* +(?:Mellanox|HCA$)|)"
                  R"(^(?:MT\d{4,5}|QLogic|Intel|Voltaire|NVIDIA|localhost|ubuntu|HCA-\d+|mlx\d_\d+)(?:[ .]|$))");
    const QString host = description.trimmed().section(u' ', 0, 0);
    return description.contains(nameless) || !isPlainName(host) ? QString() : host;
}

/// A managed switch says "MF0;leaf-04:MQM9700/U1", and a director's module "MF0;core:MCS8500/L01/U1".
SurveyedSwitch switchOf(const FabricDevice& device) {
    static const QRegularExpression managed(R"(^\w+;([^:]+):M?([A-Z]+\d+)[^/]*(?:/([LS]\d+))?)");
    const QRegularExpressionMatch match = managed.match(device.description);
    const QString name = !match.hasMatch()      ? device.description
                         : match.hasCaptured(3) ? match.captured(1) + u'-' + match.captured(3)
                                                : match.captured(1);
    // A port beyond the even number leads to the switch's own aggregation node.
    return {isPlainName(name) ? name : "S-" + device.guid, device.guid, match.captured(2),
            device.ports > 1 ? std::optional(*device.ports / 2 * 2) : std::nullopt};
}

class FabricReader {
public:
    explicit FabricReader(const Listing& listing) : listing_(listing) {}

    Outcome<> read() {
        static const QRegularExpression own = patternOf(R"(^(?:(Switch|Ca|Hca|Rt) +\d+ +"|(\[\d)|(?:SW|CA|RT) +\d+ ))");
        for (qsizetype index = 0; index < listing_.lines.size(); ++index) {
            const QString& line = listing_.lines[index];
            const QRegularExpressionMatch match = own.match(line);
            if (match.hasMatch() && !(match.hasCaptured(1)   ? readRecord(line)
                                      : match.hasCaptured(2) ? !current_ || readPort(line)
                                                             : readPortLine(line))) {
                return brokenLine(listing_, index);
            }
        }
        if (const FabricDevice* missing = current_ ? findBy(devices_, &FabricDevice::recorded, false) : nullptr) {
            return cutOff(listing_, phrase("a cable leads to '%1', which has no record",
                                           excerptOf(missing->description + u' ' + missing->guid)));
        }
        return devices_.empty() ? cutOff(listing_, phrase("it lists no switch and no adapter")) : Outcome<>();
    }

    void addTo(Survey& survey) const {
        if (const SurveyedFabric* same = firstWhere(survey.fabrics, [&](const SurveyedFabric& fabric) {
                return std::ranges::any_of(fabric.switches,
                                           [&](const auto& one) { return places_.contains(one.guid); });
            })) {
            survey.warnings << phrase("%1 lists the same fabric as %2, and is left out.", listing_.file, same->file);
            return;
        }
        SurveyedFabric fabric{.file = listing_.file, .discovered = true};
        std::vector<std::optional<int>> places;
        for (const FabricDevice& device : devices_) {
            if (device.isSwitch) {
                places.emplace_back(fabric.switches.size());
                fabric.switches.push_back(switchOf(device));
            } else if (device.description.contains("Aggregation Node", Qt::CaseInsensitive)) {
                places.emplace_back();
            } else {
                const QString host = hostOfAdapter(device.description);
                places.emplace_back(survey.enrol(host.isEmpty() ? "H-" + device.guid : host));
                survey.hosts[*places.back()].named = !host.isEmpty();
            }
        }
        for (SurveyedCable cable : cables_) {
            if (places[cable.one.device] && places[cable.other.device]) {
                cable.one.device = *places[cable.one.device];
                cable.other.device = *places[cable.other.device];
                fabric.cables.push_back(cable);
            }
        }
        survey.fabrics.push_back(std::move(fabric));
    }

private:
    int deviceOf(const QString& guid, bool isSwitch, const QString& description) {
        const QString key = guid.toLower();
        if (!places_.contains(key)) {
            places_[key] = static_cast<int>(devices_.size());
            devices_.push_back({key, isSwitch, description});
        }
        return places_[key];
    }

    /// Each cable is listed from both ends.
    void addCable(int one, int port, int other, int otherPort, std::optional<ByteRate> speed) {
        if (taken_.emplace(one, port).second && taken_.emplace(other, otherPort).second) {
            cables_.push_back(
                {{devices_[one].isSwitch, one, port}, {devices_[other].isSwitch, other, otherPort}, speed});
        }
    }

    bool readRecord(const QString& line) {
        static const QRegularExpression record = patternOf(R"re(^(\w+) +(\d{1,4}) +"[SHR]-(\w+)"(?: *# *"(.*)"|$))re");
        const QRegularExpressionMatch match = record.match(line);
        if (match.hasMatch()) {
            current_ = deviceOf(match.captured(3), match.captured(1).toLower() == "switch", {});
            FabricDevice& device = devices_[*current_];
            device.description = match.captured(4);
            device.ports = match.captured(2).toInt();
            device.recorded = true;
        }
        return match.hasMatch();
    }

    bool readPort(const QString& line) {
        static const QRegularExpression port =
            patternOf(R"re(^\[(\d{1,4})\][^"]*"([SHR])-(\w+)"\[(\d{1,4})\](?:[^"#]*#[^"]*"(.*)" +lid +\d+)re"
                      R"re((?: +(\d{1,2})x(\w{3,5}|\?+)(?: .*)?)?|[^"#]*)$)re");
        const QRegularExpressionMatch match = port.match(line);
        if (match.hasMatch()) {
            addCable(*current_, match.captured(1).toInt(),
                     deviceOf(match.captured(3), match.captured(2).toUpper() == "S", match.captured(5)),
                     match.captured(4).toInt(), speedOfLanes(match.captured(6), match.captured(7)));
        }
        return match.hasMatch();
    }

    /// Of `ibnetdiscover -p`, where a port without a peer has only its own description.
    bool readPortLine(const QString& line) {
        static const QRegularExpression port =
            patternOf(R"(^(\w\w) +\d+ +(\d{1,4}) +0x(\w+) +(\S+?)x? +(\S+) +)"
                      R"((?:- +(\w\w) +\d+ +(\d{1,4}) +0x(\w+) +\( *'(.*)' +- +'(.*)' *\)|'(.*)')$)");
        const QRegularExpressionMatch match = port.match(line);
        if (!match.hasMatch()) {
            return false;
        }
        const auto isSwitch = [&](int group) { return match.captured(group).toUpper() == "SW"; };
        if (match.hasCaptured(6)) {
            const int one = deviceOf(match.captured(3), isSwitch(1), match.captured(9));
            addCable(one, match.captured(2).toInt(), deviceOf(match.captured(8), isSwitch(6), match.captured(10)),
                     match.captured(7).toInt(), speedOfLanes(match.captured(4), match.captured(5)));
        } else if (isSwitch(1)) {
            deviceOf(match.captured(3), true, match.captured(11));
        }
        return true;
    }

    const Listing& listing_;
    std::vector<FabricDevice> devices_;
    QHash<QString, int> places_;
    std::vector<SurveyedCable> cables_; ///< Between `devices_`.
    std::set<std::pair<int, int>> taken_;
    std::optional<int> current_; ///< Whose record is being read.
};

} // namespace

Outcome<> readIbnetdiscover(const Listing& listing, Survey& survey) {
    FabricReader reader(listing);
    Outcome<> read = reader.read();
    if (read) {
        reader.addTo(survey);
    }
    return read;
}

} // namespace millrace::site_readers
