#pragma once

#include "core/design/design.h"
#include "core/design/part.h"

#include <QVarLengthArray>

/// The parts that a design needs without naming them, and the defaults that choose them.
namespace millrace {

/// A link with its defaults resolved.
struct Cabling {
    std::optional<ByteRate> speed; ///< Unknown when neither the link nor its ends state one.
    Network network = Network::Ethernet;
    int mtu = 0;
};

Cabling cablingOf(const Link& link, const Part& from, const Part& to);

bool isEthernet(Network network);
bool carries(Network network, Transport transport);

/// Whether the part's ports can run this network.
bool runs(const Part& part, Network network);

/// Into how many cables of this speed one of the part's ports splits: 1, 2 or 4.
int cablesPerPort(const Part& part, std::optional<ByteRate> speed);

constexpr int dividedUp(long long amount, long long piece) {
    return static_cast<int>((amount + piece - 1) / piece);
}

/// Counts the ports that cables take on one unit. Slower cables of one speed share a switch's port.
class PortTally {
public:
    explicit PortTally(const Part& part) : part_(part) {}

    PortTally& add(long long cables, std::optional<ByteRate> speed);
    long long ports() const;

private:
    const Part& part_;
    QVarLengthArray<std::pair<std::optional<ByteRate>, long long>, 4> cables_; ///< By speed.
};

/// The catalog's servers come without adapters, unless they list ports.
bool lacksAdapters(const Part& part, bool fromCatalog);
int adaptersFor(const Part& adapter, long long cables);

/// A pair of units shares its shelves.
int shelvesFor(const Part& shelf, int drivesPerUnit, int units = 2);

/// An appliance's draw is stated with its drives.
bool powersItsDrives(const Part& host);

/// The slowest cable or adapter (`kind`) that carries this link, and of those the cheapest; null if there is none.
const Part* fittingFor(const std::vector<Part>& parts, Kind kind, const Cabling& cabling);

/// The types of cable of the lowest speed that carries this link, the cheapest first.
std::vector<const Part*> cablesByReach(const std::vector<Part>& parts, const Cabling& cabling);

/// The typical drive of this one's media, from its year or the nearest before it.
const Part* typicalDrive(const std::vector<Part>& parts, const Part& drive);

} // namespace millrace
