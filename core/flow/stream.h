#pragma once

#include "core/flow/max_min.h"
#include "core/model/losses.h"
#include "core/network/placement.h"
#include "core/result/platform_result.h"

#include <QVarLengthArray>

/// Translates hardware into the columns that the fair-share solver knows.
namespace millrace {

enum class Direction { Read, Write };

/// With rated figures; with losses; and at either end of the range.
enum class Outlook { Ceiling, Expected, Low, High };

/// A factor as it applies in one place; some are worked out from the MTU or the file size.
struct Derating {
    const Factor* factor;
    double value;
};

/// One stage of a stream's path: what each member (cable, unit or drive set) can carry.
struct StageRating {
    /// In the order of the path from the clients to the drives.
    enum class Of { Readers, Client, Bus, Wire, Gateway, Server, Controller, Shelf, Drives, Metadata, Measurement };

    Of of = Of::Wire;
    int element = 0;                ///< The index of a wire for `CableBundle`, of a job for `Readers`, else of a group.
    std::optional<ByteRate> each{}; ///< None: the rating is unknown.
    const Source* source = nullptr;
    bool physical = true;    ///< Counts towards the ceiling.
    bool byRequests = false; ///< `each` comes from a limit on requests, not on bytes.
    QVarLengthArray<Derating, 4> deratings{};
    double low = 1;
    double high = 1;

    /// Infinite where this stage sets no limit.
    ByteRate capacity(Outlook outlook) const;
};

struct Stream {
    struct Use {
        int resource;
        int rating;
        double load; ///< Bytes on each member of the resource, for each byte of the stream.
    };
    std::vector<StageRating> ratings;
    std::vector<Use> uses;
    Basis basis = Basis::Modelled;
    ByteRate most{HUGE_VAL}; ///< A limit of its own, which it shares with no other.

    /// Without every rating the solved rate is only an upper bound, unless a measurement stands in.
    bool known() const;
    Column column(Outlook outlook) const;
    /// Adds another stream's uses, scaled. Stages that both have must be rated alike if `alike` is set.
    void add(const Stream& other, double share, bool alike);
};

/// Clients with their shares of the traffic, and the way from the platform's front to them.
struct ClientSet {
    Weights clients;
    LaneLoads lanes;
};

ClientSet clientSetOf(const StorageSystem& system, const Fabric& fabric, const Placement& placement, Weights clients);

/// What a measurement makes of a platform's peak.
struct Calibration {
    Basis basis = Basis::Modelled;
    ByteRate peak;
    double ratio = 1; ///< Against the model.
    double doubt = 1; ///< Without a measurement: the share of the model that other evidence hints at.
};

struct Traffic {
    Direction direction = Direction::Read;
    std::optional<Bytes> fileSize{}; ///< Whole files of this size are opened and read. None: large files.
    std::optional<Bytes> ioSize{};   ///< Requests of this size. None: large ones.
    bool random = false;
    bool byLoaders = false;   ///< A training framework reads it, not a benchmark.
    double concentration = 1; ///< All targets over those that it touches.
    Calibration calibration{};
};

/// The resources that streams share.
class SharedResources {
public:
    SharedResources(const Model& model, const Fabric& fabric);

    int count() const { return count_; }
    int ofVertex(int vertex, StageRating::Of of, bool outward = false) const;
    int ofSystem(const StorageSystem& system, StageRating::Of of, Direction direction) const;
    int ofReaders(const Job& job, Direction direction) const;

private:
    int vertices_;
    int systems_;
    int jobs_;
    int count_;
};

struct Route {
    const Model& model;
    const StorageSystem& system;
    const Fabric& fabric;
    const Placement& placement;
    const ClientSet& clientSet;
};

/// Charges each byte of the traffic to everything on its way, copies and parity included.
Stream streamOf(const Route& route, const Traffic& traffic);

/// Of the slowest WAN on its way; zero without one.
Seconds roundTripOf(const Model& model, const Stream& stream);

/// Payload over bytes on the wire.
Share payloadShare(Network network, Transport transport, int mtu);

} // namespace millrace
