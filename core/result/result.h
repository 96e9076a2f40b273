#pragma once

#include "core/design/fields.h"
#include "core/result/check.h"
#include "core/result/compliance.h"
#include "core/result/cost_result.h"
#include "core/result/workload_result.h"

#include <memory>

/// All that is known of a design. Views show it and compute nothing. `keyOf` and `labelOf` know these enumerations.
namespace millrace {

enum class Verdict { Incomplete, Fail, Marginal, Pass };
enum class Severity { High, Medium, Low };

/// One cell of the verdict strip.
struct Headline {
    QString id;    ///< That of its check, where it has one: "read", "capacity", "cold_start". Else such as "cost".
    Message title; ///< "Finishes in"
    Message value; ///< "4.2 days", or "unknown"
    Message note;  ///< "deadline 10 days"
    std::optional<Status> status;
    Working working;
};

/// A remedy that can be applied as one edit.
struct Fix {
    Message label; ///< "Pack into 1 GB shards"
    std::vector<Change> changes;
};

struct Finding {
    QString rule;
    Severity severity = Severity::Medium;
    QStringList elements;
    Message title; ///< A few words: "90 million small files"
    Message message;
    Message remedy;
    Message test; ///< What would settle it; may be empty.
    std::optional<Fix> fix;
};

struct RackPlan;

/// What is left when one unit, controller, drive or cable is lost, or a failure domain of several.
struct Outage {
    enum class Domain { None, Shelf, Appliance, Rack };

    QString element;
    QString platform;
    QString what; ///< "One controller of 2 × E1000 flash unit"
    bool drive = false;
    bool controller = false; ///< One of several in an appliance.
    bool available = false;  ///< To all the GPU nodes that use it, but for one that is itself lost.
    int clientsCutOff = 0;   ///< Where it goes on for the others.
    std::optional<Share> readShare;
    std::optional<Share> writeShare;
    std::optional<bool> deadlineHolds; ///< Were it never mended.
    std::optional<Seconds> rebuild;    ///< The shares hold while it runs.
    Domain domain = Domain::None;      ///< For a rack, `element` is its id.
};

struct NodeResult {
    QString id;
    QString title;  ///< "16 × Apollo 6500"
    Message detail; ///< "128 GPUs · owned"
    Kind kind = Kind::Server;
    std::optional<Share> load; ///< Of its busiest resource while the workloads read.
};

struct LinkResult {
    QString id;
    Message title; ///< "32 × 200 Gb/s"
    long long cables = 0;
    std::optional<ByteRate> speed;
    Network network = Network::Ethernet;
    int mtu = 0;
    std::optional<Share> load;
    long long ownedCables = 0;
};

/// The estate from one date on.
struct PhaseResult {
    struct Space {
        QString platform;
        Capacity capacity;
    };

    QString name;
    QString date;
    Seconds start; ///< After that of the first.
    Seconds length;
    Verdict verdict = Verdict::Incomplete;
    QString summary;
    std::vector<Check> checks;
    int gpus = 0;
    std::vector<Space> spaces;  ///< Of the platforms in use.
    std::vector<BillLine> bill; ///< What it adds.
    Money purchase;
    Watts power; ///< Of all that has been added by then.
    int rackUnits = 0;
    std::shared_ptr<const RackPlan> racks;
};

struct Result {
    Verdict verdict = Verdict::Incomplete;
    QString summary; ///< "Fails on read bandwidth, metadata, capacity and deadline."
    QString failsOn; ///< That list alone.
    std::vector<Check> checks;
    std::vector<Compliance> requirements; ///< The customer's own, in their order.
    QString lost;                         ///< In a scenario: what has failed, "One controller of 2 × E1000 flash unit".
    /// Six cells for each workload id; under the empty id, those of a design without workloads.
    std::map<QString, std::vector<Headline>> headlines;
    std::vector<NodeResult> nodes; ///< These four lists are in the design's order.
    std::vector<LinkResult> links;
    std::vector<PlatformResult> platforms;
    std::vector<WorkloadResult> workloads;
    std::vector<Outage> failures;
    std::vector<Outage> domainFailures;    ///< Of each shelf, whole appliance and rack. None is a single failure.
    std::shared_ptr<const RackPlan> racks; ///< Null until they are asked for.
    Cost cost;
    std::vector<PhaseResult> phases; ///< The first included; none for a design without later ones.
    std::vector<Finding> findings;   ///< Gravest first.
    /// What unset fields came to, by element id and field key: "8+2" for a platform's "protection".
    std::map<QString, std::map<QString, Message>> defaults;
    /// For each of the design's measurements: what the model alone says, and the platform's make-up.
    struct Prediction {
        std::optional<MeasuredValue> value;
        QString measuredOn;
        bool partial = false;
        QString layout{};
        std::optional<Bytes> shard{}; ///< For a timed save: what each GPU saved.
    };
    std::vector<Prediction> predictions;

    /// What all workloads waste over the term; none if that is known of none.
    std::optional<Money> idleCost() const;
};

} // namespace millrace
