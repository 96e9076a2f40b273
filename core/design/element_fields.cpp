#include "core/design/field_table.h"
#include "core/design/link.h"
#include "core/design/node.h"
#include "core/design/platform.h"
#include "core/design/platform_types.h"
#include "core/design/records.h"
#include "core/design/workload.h"

#include <cmath>

namespace millrace {
namespace {

/// Less than these has lost a letter of its unit, as "70B" has where a size is asked for.
constexpr Bounds bulk{.least = unit::mB.value()};
constexpr Bounds bandwidth{.least = 1e3, .most = 1e18};

template <class Owner>
void addIdAndName(FieldTable<Owner>& table) {
    table.add("id", &Owner::id, codec::text(), "Id").required().internal();
    table.add("name", &Owner::name, codec::text(), "Name");
}

Outcome<> assignPosition(std::optional<Position>& position, const QStringList& texts) {
    constexpr double farthest = 1e7;
    bool validX = false;
    bool validY = false;
    const Position parsed{texts.value(0).toDouble(&validX), texts.value(1).toDouble(&validY)};
    const bool valid = texts.size() == 2 && validX && validY && std::hypot(parsed.x, parsed.y) < farthest;
    if (!texts.isEmpty() && !valid) {
        return Failure(phrase("a position is two numbers, such as [120, 40]."));
    }
    position = valid ? std::optional(parsed) : std::nullopt;
    return {};
}

template <class Owner>
void addDiscount(FieldTable<Owner>& table, const char* help) {
    table.add("discount", &Owner::discount, codec::share(1), "Discount", help)
        .fallback("the site's")
        .advanced()
        .unlisted();
}

template <class Owner>
void addPosition(FieldTable<Owner>& table) {
    table.add({{.key = "position", .label = "Position", .shape = Shape::Number, .list = true, .internal = true},
               [](const Owner& owner) {
                   return owner.position ? QStringList{spellMeasure(Measure::Number, owner.position->x),
                                                       spellMeasure(Measure::Number, owner.position->y)}
                                         : QStringList();
               },
               [](Owner& owner, const QStringList& texts) { return assignPosition(owner.position, texts); }});
}

void addDataset(FieldTable<Workload>& table) {
    constexpr auto data = &Workload::dataset;
    table.add("dataset.size", data, &Dataset::size, codec::size(bulk), "Dataset size");
    table.add("dataset.file_size", data, &Dataset::fileSize, codec::size(), "Mean file size");
    table
        .add("dataset.file_sizes", data, &Dataset::fileSizes, codec::sizeBin(), "File sizes",
             "In place of the mean: shares of the files, such as 60 % at 4 kB, that add up to 100 %.")
        .advanced();
    table.add("dataset.reads_per_epoch", data, &Dataset::readsPerEpoch, codec::number({1e-6, 1e6}), "Reads per epoch")
        .fallback("1");
    table.add("dataset.epochs", data, &Dataset::epochs, codec::number({1e-6, 1e6}), "Epochs").fallback("1");
    table
        .add("dataset.cache", data, &Dataset::cache, keyword<Cache>(), "Cache",
             "Where each node keeps its share of the data after the first pass.")
        .fallback("none")
        .advanced();
    table
        .add("dataset.sharing", data, &Dataset::sharing, keyword<Sharing>(), "Sharing",
             "How several clients get at the data on block storage or local drives.")
        .fallback("shared")
        .advanced();
    table.add("dataset.access", data, &Dataset::access, keyword<Access>(), "Access").fallback("file").advanced();
    table.add("dataset.growth", data, &Dataset::growth, codec::share(100), "Growth a year").fallback("0 %").advanced();
    table
        .add("dataset.load_rate", data, &Dataset::loadRate, codec::rate(bandwidth), "Loaded at",
             "What the data's present home can deliver.")
        .advanced();
}

void addCheckpoint(FieldTable<Workload>& table) {
    constexpr auto save = &Workload::checkpoint;
    table.add("checkpoint.size", save, &Checkpoint::size, codec::size(bulk), "Checkpoint size");
    table
        .add("checkpoint.parameters", save, &Checkpoint::parameters, codec::count({1e6, 1e14}), "Model parameters",
             "Such as 70B. In place of the size, at 14 bytes each.")
        .advanced();
    table.add("checkpoint.interval", save, &Checkpoint::interval, codec::time(unit::second), "Checkpoint every",
              "From start to start.");
    table.add("checkpoint.keep", save, &Checkpoint::keep, codec::integer(1, 1'000'000), "Checkpoints kept")
        .fallback("1");
    table.add("checkpoint.blocking", save, &Checkpoint::blocking, codec::flag(), "GPUs wait for it").fallback("true");
    table.add("checkpoint.files", save, &Checkpoint::files, codec::integer(1, 100'000'000), "Files per checkpoint")
        .fallback("one per GPU")
        .advanced();
    table.add("checkpoint.platform", save, &Checkpoint::platform, codec::text(), "Checkpoint tier")
        .refers(Refers::Platform)
        .fallback("the workload's platform")
        .advanced();
    table.add("checkpoint.restore", save, &Checkpoint::restore, keyword<Restore>(), "Restore")
        .fallback("sharded")
        .advanced();
    table
        .add("checkpoint.save_rate", save, &Checkpoint::saveRate, codec::rate({1e3, 1e12}), "Save rate per GPU",
             "What the framework can hand to storage, however fast that is.")
        .advanced();
}

void addRunLength(FieldTable<Workload>& table) {
    table.add("length", &Workload::length, codec::time(unit::second), "Length of the run",
              "With the GPUs always busy. With a read rate, it overrules the epochs.");
    table.add("tokens", &Workload::tokens, codec::count({1e6, 1e18}), "Tokens", "Such as 15T. In place of the length.")
        .advanced();
    table
        .add("tokens_per_gpu", &Workload::tokensPerGpu, codec::operations(), "Tokens per GPU",
             "What one busy GPU trains on in a second.")
        .advanced();
    table.add("deadline", &Workload::deadline, codec::time(unit::second), "Deadline", "For the whole run.");
}

void addIoProfile(FieldTable<Workload>& table) {
    constexpr auto io = &Workload::io;
    table
        .add("io.iops", io, &IoProfile::iops, codec::operations(), "I/O operations",
             "Steady I/O, for inference or a legacy application.")
        .advanced();
    table.add("io.size", io, &IoProfile::size, codec::size(), "I/O size").usually(usualIoSize.value()).advanced();
    table.add("io.read_share", io, &IoProfile::readShare, codec::share(1), "Share of reads")
        .fallback("100 %")
        .advanced();
    table.add("io.pattern", io, &IoProfile::pattern, keyword<Pattern>(), "I/O pattern").fallback("random").advanced();
    table.add("io.working_set", io, &IoProfile::workingSet, codec::size(bulk), "Working set").advanced();
}

} // namespace

template <>
const std::vector<Field<Node>>& fieldsOf<Node>() {
    return builtOnce<Node>([](FieldTable<Node>& table) {
        const std::vector holders{Kind::Compute, Kind::Server, Kind::Appliance};
        addIdAndName(table);
        table.add("part", &Node::part, codec::text(), "Part").required().refers(Refers::Part);
        table.add("count", &Node::count, codec::integer(1, 100'000), "Units").fallback("1");
        table
            .add("existing", &Node::existing, codec::owned(), "Owned already",
                 "All its units, or so many of them. They cost nothing and count against no limit.")
            .fallback("false");
        addDriveFields(table, holders);
        table
            .add("drives.existing", &Node::drives, &Drives::existing, codec::owned(), "Drives owned already",
                 "All, or so many in each unit.")
            .fallback("false")
            .only(holders);
        table
            .add("drives.enclosure", &Node::drives, &Drives::enclosure, codec::text(), "Drive shelf",
                 "Each pair of units shares its drives in these, and can fail over.")
            .refers(Refers::Enclosure)
            .only({Kind::Compute, Kind::Server});
        addDiscount(table, "Off the list price of its units, drives, shelves and adapters.");
        addPosition(table);
    });
}

template <>
const std::vector<Field<Link>>& fieldsOf<Link>() {
    return builtOnce<Link>([](FieldTable<Link>& table) {
        table.add("id", &Link::id, codec::text(), "Id").required().internal();
        table.add("from", &Link::from, codec::text(), "From").required().refers(Refers::Node);
        table.add("to", &Link::to, codec::text(), "To").required().refers(Refers::Node);
        table
            .add("ports", &Link::ports, codec::integer(1, 10'000), "Cables per unit",
                 "Of the first end. They go to the units of the other end in turn.")
            .fallback("1");
        table.add("speed", &Link::speed, codec::linkSpeed(), "Speed", "Left out: that of the slower end.");
        table.add("network", &Link::network, keyword<Network>(), "Network");
        table.add("mtu", &Link::mtu, codec::integer(256, 65'520), "MTU");
        table.add("lossless", &Link::lossless, codec::flag(), "Lossless", "PFC and ECN are set up.").fallback("false");
        table.add("price", &Link::price, codec::price(), "Price per cable", "Optics included.");
        table.add("existing", &Link::existing, codec::owned(), "Owned already", "All its cables, or so many of them.")
            .fallback("false");
        addDiscount(table, "Off the list price of its cables.");
    });
}

template <>
const std::vector<Field<Platform>>& fieldsOf<Platform>() {
    return builtOnce<Platform>([](FieldTable<Platform>& table) {
        addIdAndName(table);
        table.add("type", &Platform::type, codec::oneOf(platformTypes()), "Type").required();
        table.add("data", &Platform::data, codec::text(), "Data nodes").refers(Refers::Node);
        table
            .add("metadata", &Platform::metadata, codec::text(), "Metadata nodes", "Left out: the data nodes serve it.")
            .refers(Refers::Node);
        table
            .add("gateways", &Platform::gateways, codec::text(), "Gateways",
                 "NFS heads, CNodes or LNet routers that clients go through.")
            .refers(Refers::Node);
        table.add("management", &Platform::management, codec::text(), "Management nodes", "They need no links.")
            .refers(Refers::Node);
        table.add("protection", &Platform::protection, codec::protection(), "Protection",
                  "8+2, 3x, raid5, raid6, raid10 or none.");
        table.add("protect_across", &Platform::protectAcross, keyword<Across>(), "Protect across").advanced();
        table.add("spares", &Platform::spares, codec::integer(0, 10'000), "Spares",
                  "Drives per unit, or whole units where protection is across servers.");
        table
            .add("failover", &Platform::failover, codec::flag(), "Failover pairs",
                 "Servers stand in pairs on shared drives.")
            .advanced();
        table.add("pairing", &Platform::pairing, keyword<Pairing>(), "Pairs run").fallback("active_active").advanced();
        table.add("transport", &Platform::transport, keyword<Transport>(), "Transport");
        table
            .add("stripe_count", &Platform::stripeCount, codec::integer(-1, 2000), "Stripe count",
                 "Targets per file; -1 for all.")
            .fallback("progressive")
            .advanced();
        table
            .add("stripe_size", &Platform::stripeSize, codec::size({(unit::kiB * 64).value(), (unit::giB * 4).value()}),
                 "Stripe size")
            .usually(usualStripeSize.value())
            .advanced();
        table
            .add("data_on_mdt", &Platform::dataOnMdt, codec::size({(unit::kiB * 64).value(), unit::giB.value()}),
                 "Data on MDT", "Lustre keeps this much of each file on the metadata target.")
            .advanced();
        table.add("backend", &Platform::backend, keyword<Backend>(), "Lustre backend").fallback("ldiskfs").advanced();
        table.add("nconnect", &Platform::nconnect, codec::integer(1, 64), "Connections", "Per NFS mount.")
            .usually(usualConnections)
            .advanced();
        table
            .add("data_reduction", &Platform::dataReduction, codec::ratio({1, 100}), "Data reduction",
                 "2 for 2:1. State it only if it was measured on this data.")
            .fallback("1")
            .advanced();
        table
            .add("existing", &Platform::existing, codec::flag(), "Runs already",
                 "It then pays no staff, and licence and installation only for what is added.")
            .fallback("if it has owned nodes with owned drives")
            .advanced();
        table.add("licence", &Platform::licence, codec::price(), "Licence").advanced();
        table.add("installation", &Platform::installation, codec::price(), "Installation").advanced();
        table.add("operation", &Platform::operation, codec::price(), "Operation", "The staff who run it.").advanced();
        addDiscount(table, "Off its licence and installation.");
        addPosition(table);
    });
}

template <>
const std::vector<Field<Workload>>& fieldsOf<Workload>() {
    return builtOnce<Workload>([](FieldTable<Workload>& table) {
        addIdAndName(table);
        table.add("clients", &Workload::clients, codec::text(), "Runs on").refers(Refers::Node);
        table.add("platform", &Workload::platform, codec::text(), "Platform").refers(Refers::Platform);
        addDataset(table);
        table.add("gpu_read", &Workload::gpuRead, codec::rate({1e3, 1e12}), "Read per GPU",
                  "What one busy GPU consumes.");
        table
            .add("readers_per_gpu", &Workload::readersPerGpu, codec::integer(1, 10'000), "Readers per GPU",
                 "Loader processes.")
            .usually(usualReadersPerGpu)
            .advanced();
        table
            .add("step_time", &Workload::stepTime, codec::time(Seconds(1e-4)), "Training step",
                 "On a busy GPU. The shorter it is, the more the loader's wait between steps counts.")
            .advanced();
        table
            .add("weight", &Workload::weight, codec::number({1e-3, 1e3}), "Weight", "Its share when workloads contend.")
            .fallback("1")
            .advanced();
        addRunLength(table);
        addCheckpoint(table);
        addIoProfile(table);
        table.add("media", &Workload::media, keyword<Medium>(), "Keep it on", "What the advisor may put its data on.")
            .fallback("any")
            .advanced()
            .unlisted();
        table.add("targets.read", &Workload::targets, &Targets::read, codec::rate(bandwidth), "Read target");
        table.add("targets.write", &Workload::targets, &Targets::write, codec::rate(bandwidth), "Write target");
        table.add("targets.gpu_utilization", &Workload::targets, &Targets::gpuUtilization, codec::share(1),
                  "GPU utilization target", "How busy the GPUs must be, such as 90 %. It needs the read rate per GPU.");
        table.add("targets.latency_p99", &Workload::targets, &Targets::latencyP99, codec::time(), "p99 latency target")
            .advanced();
        table
            .add("targets.latency_mean", &Workload::targets, &Targets::latencyMean, codec::time(),
                 "Mean latency target")
            .advanced();
        table.add("needs", &Workload::needs, keyword<Need>(), "Needs");
        table.add("headroom", &Workload::headroom, codec::share(100), "Headroom", "On top of the data.")
            .usually(usualHeadroom.value());
        table
            .add("gpu_price", &Workload::gpuPrice, codec::price(), "Price per GPU",
                 "By the hour, for the cost of waiting. Left out: the node's price over the term.")
            .advanced();
        table
            .add("node_mtbf", &Workload::nodeMtbf, codec::time(unit::hour), "Node fails every",
                 "Each failure restarts the run from a checkpoint.")
            .advanced();
        table.add("egress", &Workload::egress, codec::size(), "Egress a month", "Data that leaves the cloud.")
            .advanced();
        addPosition(table);
    });
}

template <>
const std::vector<Field<Note>>& fieldsOf<Note>() {
    return builtOnce<Note>([](FieldTable<Note>& table) {
        table.add("id", &Note::id, codec::text(), "Id").required().internal();
        table.add("text", &Note::text, codec::text(), "Text");
        table.add("printed", &Note::printed, codec::flag(), "In the proposal", "Shows it in the exported diagram too.")
            .fallback("false");
        addPosition(table);
    });
}

} // namespace millrace
